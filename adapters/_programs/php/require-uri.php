<?php

declare(strict_types=1);

if (!extension_loaded('uri')) {
    fwrite(STDERR, 'This is PHP ' . PHP_VERSION . ". Install PHP 8.5 or later, or set URLSPEC_PHP to its path.\n");
    exit(1);
}
