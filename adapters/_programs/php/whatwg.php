<?php

// The adapter for PHP's Uri\WhatWg\Url, which has neither an origin nor a host with its port.

declare(strict_types=1);

use Uri\UriComparisonMode;
use Uri\WhatWg\InvalidUrlException;
use Uri\WhatWg\Url;
use Uri\WhatWg\UrlValidationError;

require __DIR__ . '/require-uri.php';
require __DIR__ . '/protocol.php';

/** @return array<string, string> */
function getters(Url $url): array
{
    $prefixed = fn (string $delimiter, ?string $part): string => (string) $part === '' ? '' : $delimiter . $part;
    return [
        'href' => $url->toAsciiString(),
        'protocol' => $url->getScheme() . ':',
        'username' => (string) $url->getUsername(),
        'password' => (string) $url->getPassword(),
        'hostname' => (string) $url->getAsciiHost(),
        'port' => (string) $url->getPort(),
        'pathname' => $url->getPath(),
        'search' => $prefixed('?', $url->getQuery()),
        'hash' => $prefixed('#', $url->getFragment()),
    ];
}

function parse(string $url, ?string $base = null, ?string $encoding = null): Url
{
    if ($encoding !== null) {
        throw new Unsupported('no legacy encodings');
    }
    return new Url($url, $base === null ? null : new Url($base));
}

/** @param array{string, string} $change */
function assign(Url $url, array $change): Url
{
    [$setter, $value] = $change;
    try {
        return match ($setter) {
            'protocol' => $url->withScheme($value),
            'username' => $url->withUsername($value),
            'password' => $url->withPassword($value),
            'hostname' => $url->withHost($value),
            'port' => $url->withPort(port($value)),
            'pathname' => $url->withPath($value),
            'search' => $url->withQuery($value === '' ? null : $value),
            'hash' => $url->withFragment($value === '' ? null : $value),
            default => throw new Unsupported("no $setter setter"),
        };
    } catch (InvalidUrlException) {
        // PHP throws where the standard's setters fail silently.
        return $url;
    }
}

function port(string $value): ?int
{
    if ($value !== '' && $value !== (string) (int) $value) {
        throw new Unsupported('a port can only be set as a number');
    }
    return $value === '' ? null : (int) $value;
}

/** Spells an error as the standard does: Ipv4InIpv6TooFewParts is IPv4-in-IPv6-too-few-parts. */
function errorName(UrlValidationError $error): string
{
    $words = strtolower(implode('-', preg_split('/(?<=.)(?=[A-Z])/', $error->type->name)));
    return strtr($words, [
        'ipv' => 'IPv', 'url' => 'URL', 'ascii' => 'ASCII', 'unicode' => 'Unicode', 'windows' => 'Windows',
        'soldius' => 'solidus',
    ]);
}

/** @return list<string> */
function errors(string $url, ?string $base = null): array
{
    $errors = [];
    try {
        new Url($url, $base === null ? null : parseBase($base), $errors);
    } catch (InvalidUrlException $failure) {
        $errors = $failure->errors;
    }
    $names = array_unique(array_map(errorName(...), $errors));
    sort($names, SORT_STRING);
    return $names;
}

function parseBase(string $base): Url
{
    return Url::parse($base) ?? throw new Unsupported('validation needs a base that parses');
}

function equals(string $url, string $other, bool $excludeFragments = false): bool
{
    $mode = $excludeFragments ? UriComparisonMode::ExcludeFragment : UriComparisonMode::IncludeFragment;
    return parse($url)->equals(parse($other), $mode);
}

function hostToUnicode(string $host): ?string
{
    if (preg_match('~[\t\n\r/\\\\?#@]|^[^[].*:|^:|\].~s', $host)) {
        throw new Unsupported('a host can only be parsed as part of a URL');
    }
    return parse("https://$host/")->getUnicodeHost();
}

$shown = array_keys(getters(parse('about:blank')));
serve([
    'name' => 'php-whatwg',
    'version' => PHP_VERSION,
    'fields' => ['url.parse' => $shown, 'url.set' => $shown, 'url.validate' => ['errors']],
], [
    'url.parse' => fn (array $input): array => getters(parse(...$input)),
    'url.set' => fn (array $input): array => getters(array_reduce($input['changes'], 'assign', parse($input['url']))),
    'url.validate' => fn (array $input): array => ['errors' => errors(...$input)],
    'url.equals' => fn (array $input): array => ['equal' => equals(...$input)],
    'host.toUnicode' => fn (array $input): array => ['host' => hostToUnicode($input['host'])],
], InvalidUrlException::class);
