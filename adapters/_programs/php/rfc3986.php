<?php

// The adapter for PHP's Uri\Rfc3986\Uri.

declare(strict_types=1);

use Uri\InvalidUriException;
use Uri\Rfc3986\Uri;
use Uri\UriComparisonMode;

require __DIR__ . '/require-uri.php';
require __DIR__ . '/protocol.php';

/** @return array<string, ?string> */
function components(Uri $uri): array
{
    return [
        'scheme' => $uri->getRawScheme(),
        'userinfo' => $uri->getRawUserInfo(),
        'host' => $uri->getRawHost(),
        'port' => (string) $uri->getPort(),
        'path' => $uri->getRawPath(),
        'query' => $uri->getRawQuery(),
        'fragment' => $uri->getRawFragment(),
    ];
}

function isValid(string $text, string $rule): bool
{
    $uri = Uri::parse($text);
    return match ($rule) {
        'URI-reference' => $uri !== null,
        'URI' => $uri?->getRawScheme() !== null,
        'absolute-URI' => $uri?->getRawScheme() !== null && $uri->getRawFragment() === null,
        default => throw new Unsupported('no IRIs'),
    };
}

serve([
    'name' => 'php-rfc3986',
    'version' => PHP_VERSION,
    'emptyIsAbsent' => ['uri.parse' => ['port']],
], [
    'uri.parse' => fn (array $input): array => components(new Uri($input['uri'])),
    'uri.validate' => fn (array $input): array => ['valid' => isValid($input['text'], $input['rule'])],
    'uri.resolve' => fn (array $input): array => [
        'uri' => (new Uri($input['base']))->resolve($input['uri'])->toRawString(),
    ],
    'uri.normalize' => fn (array $input): array => ['uri' => (new Uri($input['uri']))->toString()],
    'uri.equivalent' => fn (array $input): array => [
        'equivalent' => (new Uri($input['uri']))->equals(new Uri($input['other']), UriComparisonMode::IncludeFragment),
    ],
], InvalidUriException::class);
