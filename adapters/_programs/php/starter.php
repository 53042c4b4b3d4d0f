<?php

// A urlspec adapter. Replace parse_url with your parser, and add the operations that it has.

declare(strict_types=1);

require __DIR__ . '/protocol.php';

/**
 * @param array<string, mixed> $input
 * @return array<string, mixed>
 */
function parse(array $input): array
{
    $parts = parse_url($input['uri']);
    if ($parts === false) {
        // Only the parser's own failure is a rejection. Throw Unsupported to leave a case unjudged.
        throw new Rejected();
    }
    return [
        'scheme' => $parts['scheme'] ?? null,
        'host' => $parts['host'] ?? null,
        'path' => $parts['path'] ?? '',
        'query' => $parts['query'] ?? null,
        'fragment' => $parts['fragment'] ?? null,
    ];
}

serve([
    'name' => 'my-parser',
    'version' => '0.1.0',
    // The outputs that the parser can show, where not all.
    'fields' => ['uri.parse' => ['scheme', 'host', 'path', 'query', 'fragment']],
    // The outputs for which it cannot tell "" from null.
    'emptyIsAbsent' => ['uri.parse' => ['host']],
], ['uri.parse' => 'parse']);
