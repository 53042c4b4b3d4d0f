<?php

// The urlspec adapter protocol. There is nothing to edit here.

declare(strict_types=1);

/** The parser refuses the input. Any other exception is a crash. */
final class Rejected extends Exception
{
}

/** The parser has no answer to such a request; the message says why. */
final class Unsupported extends Exception
{
}

/**
 * Completes the handshake and answers requests until stdin closes.
 *
 * @param array<string, mixed> $handshake
 * @param array<string, callable(array<string, mixed>): array<string, mixed>> $operations
 * @param class-string<Throwable> $parserError What the parser throws to refuse an input.
 */
function serve(array $handshake, array $operations, string $parserError = Rejected::class): void
{
    ini_set('display_errors', 'stderr');
    ob_start();
    send(['protocol' => 1, 'ops' => array_keys($operations)] + $handshake);
    foreach (lines() as $line) {
        $request = json_decode($line, true, flags: JSON_THROW_ON_ERROR);
        try {
            $operation = $operations[$request['op']] ?? throw new Unsupported("no {$request['op']}");
            $reply = ['output' => $operation($request['input'])];
        } catch (Unsupported $reason) {
            $reply = ['unsupported' => $reason->getMessage()];
        } catch (Throwable $error) {
            $refused = $error instanceof Rejected || $error instanceof $parserError;
            $reply = $refused ? ['rejected' => true] : ['error' => $error::class . ': ' . $error->getMessage()];
        }
        send(['id' => $request['id']] + $reply);
    }
}

/** @param array<string, mixed> $message */
function send(array $message): void
{
    $line = json_encode($message, JSON_UNESCAPED_SLASHES);
    echo $line ?: json_encode(['id' => $message['id'], 'error' => 'in the answer: ' . json_last_error_msg()]), "\n";
}

/**
 * Yields the lines of stdin, sending the pending replies before each wait.
 *
 * @return Generator<string>
 */
function lines(): Generator
{
    $unfinished = '';
    while (ob_flush() && !feof(STDIN)) {
        $lines = explode("\n", $unfinished . fread(STDIN, 8192));
        $unfinished = array_pop($lines);
        yield from $lines;
    }
}
