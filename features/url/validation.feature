Feature: Validation errors
  The parser accepts much that an author should not write. Each such thing is a named validation
  error. Most are repaired and parsing goes on; some end it. A separate grammar says which strings
  are valid URL strings. Errors of hosts are in `validation-hosts.feature`.

  Rule: A valid URL string raises no error
    Valid does not mean canonical: case, dot segments, default ports and non-ASCII text are all
    allowed.
    See https://url.spec.whatwg.org/#valid-url-string
    See https://url.spec.whatwg.org/#absolute-url-string

    Scenario Outline: Absolute URLs
      When the URL "<url>" is validated
      Then the errors are []
      And it is valid

      Examples:
        | url                              |
        | https://example.com/a/b?c=d#e    |
        | https://example.com              |
        | HTTPS://EXAMPLE.COM:443/./a/../b |
        | http://example.com:/             |
        | http://example.com:0065535/      |
        | http://example.com//a//          |
        | http://example.com?q             |
        | http://example.com#f             |
        | http://example.com/??/#?/        |
        | http://example.com/%00%2e%fF     |
        | http://example.com/中?é#🌲         |
        | http://example.com/a:b@c         |
        | file:///C:/a                     |
        | file://localhost/a               |
        | file://server                    |
        | file://                          |
        | file:////a                       |
        | a://h:1/p                        |
        | a://h:                           |
        | a://                             |
        | a:///p                           |
        | a:/                              |
        | a:/.//p                          |
        | a:                               |
        | a:?q#f                           |
        | a+b-c.1:p/q//r                   |
        | mailto:me@example.com            |
        | ftp://h                          |
        | ws://h                           |
        | wss://h                          |
        | http://h:1?q                     |
        | http://h:#f                      |
        | file://?q                        |
        | file://h#f                       |
        | a://h:1                          |
        | a://h?a@b                        |
        | a://h#a@b                        |
        | a://h/p#f                        |
        | a://$:1                          |
        | a:#f                             |
        | a:///@                           |
        | http://h?a@b                     |
        | http://h:1                       |
        | a://h:1?q                        |
        | a://h:1#f                        |
        | a://[::1]:1                      |
        | http://h#a@b                     |
        | a://h:65535                      |
        | a://h/p/q#f                      |

    Scenario Outline: Relative URLs
      When the URL "<url>" is validated against "<base>"
      Then the errors are []
      And it is valid

      Examples:
        | url           | base                  | why                                 |
        |               | http://h/a            |                                     |
        | b             | http://h/a            |                                     |
        | ../b/./c      | http://h/a            |                                     |
        | /b            | http://h/a            |                                     |
        | /             | http://h/a            |                                     |
        | ?q            | http://h/a            |                                     |
        | #f            | http://h/a            |                                     |
        | //other:1/b   | http://h/a            |                                     |
        | ./b:c         | http://h/a            |                                     |
        | 1b:c          | http://h/a            | it does not start with a scheme     |
        | b/c:d         | http://h/a            |                                     |
        | http://other/ | http://h/a            |                                     |
        | //            | a://h/                |                                     |
        | //other       | a:/p                  |                                     |
        | //            | file:///a             |                                     |
        | ///b          | file:///a             |                                     |
        | /C:/b         | file:///D:/a          |                                     |
        | #f            | mailto:me@example.com |                                     |
        | b:c           | mailto:me@example.com |                                     |
        | b             | http://u:p@h/a b      | the base's own errors do not count  |
        | //1           | a://h/                | an opaque host, not an IPv4 address |
        | //h:1         | a://h/                |                                     |
        | a:b           | a://h/                | the same scheme, but not special    |
        | %41           | http://h/a            |                                     |

  Rule: invalid-URL-unit: a code point that URLs may not hold, or a stray percent sign
    The URL code points are the ASCII letters and digits, `!$&'()*+,-./:;=?@_~`, and everything from
    U+00A0 up but surrogates and noncharacters.
    See https://url.spec.whatwg.org/#invalid-url-unit
    See https://url.spec.whatwg.org/#url-code-points

    Scenario: URL code points are valid in every component
      Given ${start} is each of ["http://h/", "a:p", "http://h/?", "http://h/#"]
      And ${c} is each code point of "09AZaz!$&'()*+,-./:;=?@_~", U+00A0, U+D7FF, U+E000, U+FDCF, U+FDF0, U+FFFD, U+10000, U+1FFFD and U+10FFFD
      When the URL "${start}x${c}y" is validated
      Then the errors are []
      And it is valid

    Scenario: An escape is valid in every component but a domain
      Given ${start} is each of ["http://h/", "a:/", "a:p", "http://h/?", "http://h/#", "a://h"]
      And ${escape} is each of ["%09", "%90", "%aF", "%Af"]
      When the URL "${start}${escape}" is validated
      Then the errors are []
      And it is valid

    Scenario: Any other code point is an error in every component
      Given ${start} is each of ["a:/", "a:p", "http://h/?", "http://h/#"]
      And ${c} is each code point of U+0000, U+0008 to U+000E, U+001F, " \u{22}%<>[\u{5C}]^`{|}", U+007F, U+0080, U+009F, U+FDD0, U+FDEF, U+FFFE, U+FFFF, U+1FFFE and U+10FFFF
      When the URL "${start}x${c}y" is validated
      Then the errors are ["invalid-URL-unit"]
      And it is not valid

    Scenario: Only a percent sign starts an escape
      Given ${start} is each of ["http://h/", "a:/", "a://h/", "a:p", "http://h/?", "http://h/#", "a://h"]
      When the URL "${start}{41" is validated
      Then the errors are ["invalid-URL-unit"]
      And it is not valid

    Scenario: A percent sign needs two hex digits
      Given ${start} is each of ["http://h/", "a:p", "http://h/?", "http://h/#", "a://h"]
      And ${escape} is each of ["%", "%4", "%4G", "%G4", "%%41", "%41%"]
      When the URL "${start}${escape}" is validated
      Then the errors are ["invalid-URL-unit"]
      And it is not valid

    Scenario: An escape is valid in file and non-special URLs too
      Given ${root} is each of ["file://h", "a://h"]
      And ${mark} is each of ["/", "?", "#", "/p?", "/p#", "?q#"]
      When the URL "${root}${mark}%41" is validated
      Then the errors are []
      And it is valid

    Scenario: A bad unit is an error in file and non-special URLs too
      Given ${root} is each of ["file://h", "a://h"]
      And ${mark} is each of ["/", "?", "#"]
      And ${bad} is each of ["{", "%G4", "%4G", "##"]
      When the URL "${root}${mark}${bad}" is validated
      Then the errors are ["invalid-URL-unit"]
      And it is not valid

    Scenario Outline: A relative path is checked like any other
      When the URL "<url>" is validated against "http://h/a"
      Then the errors are ["invalid-URL-unit"]
      And it is not valid

      Examples:
        | url |
        | {41 |
        | %4G |
        | %G4 |

    Scenario Outline: Whatever the parser strips is reported too
      When the URL "<url>" is validated
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url               | errors               |
        | \u{20}http://h/   | ["invalid-URL-unit"] |
        | http://h/\u{20}   | ["invalid-URL-unit"] |
        | \u{0}http://h/    | ["invalid-URL-unit"] |
        | http://h\u{1F}    | ["invalid-URL-unit"] |
        | ht\u{9}tp://h/    | ["invalid-URL-unit"] |
        | http://h\u{A}ost/ | ["invalid-URL-unit"] |
        | http://h:8\u{D}0/ | ["invalid-URL-unit"] |
        | a:\u{9}/          | ["invalid-URL-unit"] |

    Scenario Outline: The check is made on the input, not on what the parser makes of it
      When the URL "<url>" is validated
      Then the errors are ["invalid-URL-unit"]
      And it is not valid

      Examples:
        | url                  | why                                    |
        | http://h/#a#b        | a second number sign                   |
        | a://h##              |                                        |
        | a:p ?q               |                                        |
        | a:%                  | the first code point of the path       |
        | http://h/%4?1        |                                        |
        | http://h/\u{7C}/../a | even in a segment that is then removed |
        | file:///C\u{7C}/a    |                                        |
        | http://h?\u{5C}      | not a slash in a query                 |
        | http://h#\u{5C}      | or in a fragment                       |
        | file://h?\u{5C}      |                                        |
        | file://h#\u{5C}      |                                        |

    Scenario: A lone surrogate is no URL code point
      The parser sees only the U+FFFD that replaces it, so the errors are not judged.

      When the URL "http://h/\u{D800}" is validated
      Then it is not valid

    Scenario: Each letter and digit is a URL code point
      Given ${text} is each of ["abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "x0123456789"]
      And ${start} is each of ["http://h/", "a:", "a://", "http://h/?", "http://h/#"]
      When the URL "${start}${text}" is validated
      Then the errors are []
      And it is valid

    Scenario: A tab or newline is an error anywhere in a scheme
      Given ${c} is each code point of U+0009, U+000A and U+000D
      And ${scheme} is each of ["d${c}emo", "demo${c}"]
      When the URL "${scheme}://h/" is validated
      Then the errors are ["invalid-URL-unit"]
      And it is not valid

    Scenario: A backslash is no slash in the query or fragment after a dot segment
      Given ${delimiter} is each of ["?", "#"]
      And ${dots} is each of [".", ".."]
      When the URL "${dots}${delimiter}\u{5C}" is validated against "http://h/"
      Then the errors are ["invalid-URL-unit"]
      When the URL "http:${dots}${delimiter}\u{5C}" is validated against "http://h/"
      Then the errors are ["invalid-URL-unit", "special-scheme-missing-following-solidus"]

    Scenario: A backslash in a query or fragment adds no error to that of a trimmed control
      Given ${delimiter} is each of ["?", "#"]
      When the URL "\u{1}.${delimiter}\u{5C}" is validated against "http://h/"
      Then the errors are ["invalid-URL-unit"]

  Rule: special-scheme-missing-following-solidus: a special scheme is not followed by exactly two slashes
    See https://url.spec.whatwg.org/#special-scheme-missing-following-solidus

    Scenario Outline: Too few or too many
      When the URL "<url>" is validated
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url               | errors                                       | why                                        |
        | http:h            | ["special-scheme-missing-following-solidus"] |                                            |
        | https:/h          | ["special-scheme-missing-following-solidus"] |                                            |
        | ws:///h           | ["special-scheme-missing-following-solidus"] |                                            |
        | ftp:\u{5C}\u{5C}h | ["special-scheme-missing-following-solidus"] | no invalid-reverse-solidus in these states |
        | http:/\u{5C}h     | ["special-scheme-missing-following-solidus"] |                                            |
        | http://\u{5C}h    | ["special-scheme-missing-following-solidus"] |                                            |
        | file:             | ["special-scheme-missing-following-solidus"] |                                            |
        | file:a            | ["special-scheme-missing-following-solidus"] |                                            |
        | file:/a           | ["special-scheme-missing-following-solidus"] |                                            |
        | file:C:/a         | ["special-scheme-missing-following-solidus"] |                                            |
        | wss:h             | ["special-scheme-missing-following-solidus"] |                                            |
        | ws:h/             | ["special-scheme-missing-following-solidus"] | a slash in second place is not enough      |
        | file:a/           | ["special-scheme-missing-following-solidus"] |                                            |

    Scenario Outline: Against a base
      When the URL "<url>" is validated against "<base>"
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url       | base        | errors                                                       |
        | http:b    | http://h/a  | ["special-scheme-missing-following-solidus"]                 |
        | http:/b   | http://h/a  | ["special-scheme-missing-following-solidus"]                 |
        | http:     | http://h/a  | ["special-scheme-missing-following-solidus"]                 |
        | https:b   | http://h/a  | ["special-scheme-missing-following-solidus"]                 |
        | http:///b | http://h/a  | ["special-scheme-missing-following-solidus"]                 |
        | ///b      | http://h/a  | ["special-scheme-missing-following-solidus"]                 |
        | //\u{5C}b | http://h/a  | ["special-scheme-missing-following-solidus"]                 |
        | file:b    | file:///a   | ["special-scheme-missing-following-solidus"]                 |
        | http:b/   | http://h/a  | ["special-scheme-missing-following-solidus"]                 |
        | ws:       | http://h/a  | ["host-missing", "special-scheme-missing-following-solidus"] |
        | ftp:      | ftp://h/a   | ["special-scheme-missing-following-solidus"]                 |
        | https:    | https://h/a | ["special-scheme-missing-following-solidus"]                 |
        | file:b    | a:p         | ["special-scheme-missing-following-solidus"]                 |
        | file:/    | a://h       | ["special-scheme-missing-following-solidus"]                 |
        | ws:       | ws://h/a    | ["special-scheme-missing-following-solidus"]                 |
        | wss:      | wss://h/a   | ["special-scheme-missing-following-solidus"]                 |

    Scenario: A scheme is special in any case
      Given ${scheme} is each of ["HTTP", "httpS", "Ws", "wSs", "FTP", "File"]
      When the URL "${scheme}:a" is validated
      Then the errors are ["special-scheme-missing-following-solidus"]
      And it is not valid

  Rule: invalid-reverse-solidus: a backslash stands for a slash in a special URL
    See https://url.spec.whatwg.org/#invalid-reverse-solidus

    Scenario Outline: In a path or a file URL's start
      When the URL "<url>" is validated
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url                 | errors                                                                  |
        | http://h\u{5C}      | ["invalid-reverse-solidus"]                                             |
        | http://h:1\u{5C}a   | ["invalid-reverse-solidus"]                                             |
        | http://h/a\u{5C}b   | ["invalid-reverse-solidus"]                                             |
        | http://h/..\u{5C}b  | ["invalid-reverse-solidus"]                                             |
        | file://h\u{5C}a     | ["invalid-reverse-solidus"]                                             |
        | file://\u{5C}a      | ["invalid-reverse-solidus"]                                             |
        | file:\u{5C}a        | ["invalid-reverse-solidus", "special-scheme-missing-following-solidus"] |
        | file:/\u{5C}h/a     | ["invalid-reverse-solidus", "special-scheme-missing-following-solidus"] |
        | http://h/a/b\u{5C}c | ["invalid-reverse-solidus"]                                             |
        | http://h\u{5C}@a    | ["invalid-reverse-solidus"]                                             |
        | file:///a/b\u{5C}c  | ["invalid-reverse-solidus"]                                             |

      @revision-2026-06-30
      Examples: With a domain that fails the strict check
        | url            | errors                                                                                     |
        | file:/\u{5C}h_ | ["domain-to-ASCII", "invalid-reverse-solidus", "special-scheme-missing-following-solidus"] |
        | file:\u{5C}/h_ | ["domain-to-ASCII", "invalid-reverse-solidus", "special-scheme-missing-following-solidus"] |

    Scenario Outline: At the start of a relative URL
      When the URL "<url>" is validated against "<base>"
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url          | base       | errors                                                                  | why                                |
        | \u{5C}b      | http://h/a | ["invalid-reverse-solidus"]                                             |                                    |
        | /\u{5C}other | http://h/a | ["invalid-reverse-solidus"]                                             |                                    |
        | \u{5C}/other | http://h/a | ["invalid-reverse-solidus"]                                             |                                    |
        | http:\u{5C}b | http://h/a | ["invalid-reverse-solidus", "special-scheme-missing-following-solidus"] |                                    |
        | \u{5C}b      | file:///a  | ["invalid-reverse-solidus"]                                             |                                    |
        | /\u{5C}other | file:///a  | ["invalid-reverse-solidus"]                                             |                                    |
        | \u{5C}b      | a://h/     | ["invalid-URL-unit"]                                                    | not a slash here                   |
        | /\u{5C}b     | a://h/     | ["invalid-URL-unit"]                                                    |                                    |
        | /\u{5C}      | http://h/a | ["host-missing", "invalid-reverse-solidus"]                             | two slashes, so a host must follow |
        | \u{5C}/      | http://h/a | ["host-missing", "invalid-reverse-solidus"]                             |                                    |

    Scenario: After a dot segment that starts a relative path
      Given ${dots} is each of [".", "..", "%2e"]
      And ${scheme} is each of ["http", "file"]
      When the URL "${dots}\u{5C}" is validated against "${scheme}://h/"
      Then the errors are ["invalid-reverse-solidus"]
      When the URL "${scheme}:${dots}\u{5C}" is validated against "${scheme}://h/"
      Then the errors are ["invalid-reverse-solidus", "special-scheme-missing-following-solidus"]

  Rule: missing-scheme-non-relative-URL: a relative URL has nothing to resolve against
    This one is a failure.
    See https://url.spec.whatwg.org/#missing-scheme-non-relative-url

    Scenario Outline: With no base
      When the URL "<url>" is validated
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url            | errors                                                  | why                            |
        |                | ["missing-scheme-non-relative-URL"]                     |                                |
        | example.com    | ["missing-scheme-non-relative-URL"]                     |                                |
        | //example.com/ | ["missing-scheme-non-relative-URL"]                     |                                |
        | #f             | ["missing-scheme-non-relative-URL"]                     |                                |
        | 1a://h/        | ["missing-scheme-non-relative-URL"]                     |                                |
        | a b            | ["missing-scheme-non-relative-URL"]                     | parsing stops before the space |
        | \u{20}a        | ["invalid-URL-unit", "missing-scheme-non-relative-URL"] |                                |

    Scenario Outline: With a base whose path is opaque
      When the URL "<url>" is validated against "<base>"
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url  | base | errors                              |
        | b    | a:p  | ["missing-scheme-non-relative-URL"] |
        |      | a:p  | ["missing-scheme-non-relative-URL"] |
        | ?q   | a:p  | ["missing-scheme-non-relative-URL"] |
        | /b   | a:p  | ["missing-scheme-non-relative-URL"] |
        | //h/ | a:p  | ["missing-scheme-non-relative-URL"] |
        | b#f  | a:p  | ["missing-scheme-non-relative-URL"] |
        | ?q#f | a:p  | ["missing-scheme-non-relative-URL"] |

    @optional
    Scenario: A base that fails to parse is reported as that failure
      When the URL "http://h/ a" is validated against "http://u@h:x/"
      Then the errors are ["port-invalid"]
      And it is not valid

    Scenario: Against an opaque path, nothing may come before the fragment
      Given ${start} is each of ["a", "/", "?", "?q", "//h"]
      When the URL "${start}#f" is validated against "demo:p"
      Then the errors are ["missing-scheme-non-relative-URL"]
      And it is not valid

  Rule: invalid-credentials: the authority holds an at sign
    No valid URL string has a username or password, even an empty one.
    See https://url.spec.whatwg.org/#invalid-credentials

    Scenario Outline: The credentials' own characters are not checked
      When the URL "<url>" is validated
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url              | errors                  |
        | http://u@h/      | ["invalid-credentials"] |
        | http://u:p@h/    | ["invalid-credentials"] |
        | http://@h/       | ["invalid-credentials"] |
        | http://a@b@h/    | ["invalid-credentials"] |
        | ssh://u@h/       | ["invalid-credentials"] |
        | http://a b%:[@h/ | ["invalid-credentials"] |
        | a://\u{5C}@h/    | ["invalid-credentials"] |

    Scenario: A reference can bring credentials too
      When the URL "//u@h/" is validated against "a://other/"
      Then the errors are ["invalid-credentials"]
      And it is not valid

  Rule: host-missing: a host is needed and there is none
    This one is a failure.
    See https://url.spec.whatwg.org/#host-missing

    Scenario Outline: In a special URL, or beside credentials or a port
      When the URL "<url>" is validated
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url         | errors                                                       |
        | http://     | ["host-missing"]                                             |
        | http://?q   | ["host-missing"]                                             |
        | http://#f   | ["host-missing"]                                             |
        | http://:80/ | ["host-missing"]                                             |
        | a://:80/    | ["host-missing"]                                             |
        | a://:       | ["host-missing"]                                             |
        | http://u@/  | ["host-missing", "invalid-credentials"]                      |
        | a://u@      | ["host-missing", "invalid-credentials"]                      |
        | a://@:1     | ["host-missing", "invalid-credentials"]                      |
        | http:       | ["host-missing", "special-scheme-missing-following-solidus"] |
        | http:///    | ["host-missing", "special-scheme-missing-following-solidus"] |

  Rule: port-out-of-range and port-invalid: the port is not a number up to 65535
    Both are failures. The range is checked only once the port has ended.
    See https://url.spec.whatwg.org/#port-out-of-range
    See https://url.spec.whatwg.org/#port-invalid

    Scenario Outline: The first problem met is the one reported
      When the URL "<url>" is validated
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url                        | errors                |
        | http://h:65536/            | ["port-out-of-range"] |
        | a://h:99999999999999999999 | ["port-out-of-range"] |
        | http://h:65536\u{5C}       | ["port-out-of-range"] |
        | http://h:x/                | ["port-invalid"]      |
        | http://h:-1/               | ["port-invalid"]      |
        | http://h:1:2/              | ["port-invalid"]      |
        | http://h:8 /               | ["port-invalid"]      |
        | http://h:65536x/           | ["port-invalid"]      |
        | a://h:1\u{5C}              | ["port-invalid"]      |
        | http://[::1]:x/            | ["port-invalid"]      |
        | a://h:65536                | ["port-out-of-range"] |

    Scenario: What is no port is not part of an opaque host either
      Given ${port} is each of ["x", "+1", "1x", ":1", "1:"]
      When the URL "demo://h:${port}/" is validated
      Then the errors are ["port-invalid"]
      And it is not valid

  Rule: The two drive letter errors: a Windows drive stands where a relative path or a host belongs
    See https://url.spec.whatwg.org/#file-invalid-windows-drive-letter
    See https://url.spec.whatwg.org/#file-invalid-windows-drive-letter-host

    Scenario Outline: A relative URL starts with a drive
      When the URL "<url>" is validated against "<base>"
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url            | base         | errors                                                                               | why                              |
        | C\u{7C}/b      | file:///D:/a | ["file-invalid-Windows-drive-letter", "invalid-URL-unit"]                            |                                  |
        | C\u{7C}        | file:///a    | ["file-invalid-Windows-drive-letter", "invalid-URL-unit"]                            |                                  |
        | file:C:/b      | file:///a    | ["file-invalid-Windows-drive-letter", "special-scheme-missing-following-solidus"]    |                                  |
        | file:C:?q      | file:///a    | ["file-invalid-Windows-drive-letter", "special-scheme-missing-following-solidus"]    |                                  |
        | C\u{7C}b       | file:///a    | ["invalid-URL-unit"]                                                                 | not a drive                      |
        | /C\u{7C}/b     | file:///a    | ["invalid-URL-unit"]                                                                 |                                  |
        | C\u{7C}/b      | http://h/    | ["invalid-URL-unit"]                                                                 |                                  |
        | 1\u{7C}/b      | file:///a    | ["invalid-URL-unit"]                                                                 | not a letter                     |
        | C;/{           | file:///a    | ["invalid-URL-unit"]                                                                 | neither a colon nor a bar        |
        | //C:/b         | file:///a    | ["file-invalid-Windows-drive-letter-host"]                                           | after two slashes it is the host |
        | C\u{7C}\u{5C}b | file:///a    | ["file-invalid-Windows-drive-letter", "invalid-URL-unit", "invalid-reverse-solidus"] |                                  |
        | C\u{7C}#f      | file:///a    | ["file-invalid-Windows-drive-letter", "invalid-URL-unit"]                            |                                  |

    Scenario Outline: The host is a drive
      When the URL "<url>" is validated
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url              | errors                                                                | why                                   |
        | file://C:/a      | ["file-invalid-Windows-drive-letter-host"]                            |                                       |
        | file://c:        | ["file-invalid-Windows-drive-letter-host"]                            |                                       |
        | file://C\u{7C}/a | ["file-invalid-Windows-drive-letter-host"]                            | the path state never examines the bar |
        | file://C:\u{5C}a | ["file-invalid-Windows-drive-letter-host", "invalid-reverse-solidus"] |                                       |

      @revision-2026-06-30
      Examples: A digit makes no drive
        | url         | errors              | why                           |
        | file://1:/a | ["domain-to-ASCII"] | not a letter, so a bad domain |

  Rule: Errors add up until a failure
    See https://url.spec.whatwg.org/#validation-error

    Scenario Outline: Every error before the end of parsing is reported
      When the URL "<url>" is validated
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url                      | errors                                                                                                             |
        | \u{20}http:/u@h\u{5C}a b | ["invalid-URL-unit", "invalid-credentials", "invalid-reverse-solidus", "special-scheme-missing-following-solidus"] |
        | http:u@h:x\u{5C}a b      | ["invalid-credentials", "port-invalid", "special-scheme-missing-following-solidus"]                                |
        | http://a\u{200D}b/{      | ["domain-to-ASCII"]                                                                                                |
        | http://a\u{5D0}/{        | ["domain-to-ASCII"]                                                                                                |
        | a://a^b:x/               | ["host-invalid-code-point"]                                                                                        |
        | a://a^b/{                | ["host-invalid-code-point"]                                                                                        |
        | http://xn--0/{           | ["domain-to-ASCII", "invalid-URL-unit"]                                                                            |
        | http://255.2.3.4/{       | ["invalid-URL-unit"]                                                                                               |
        | a://h:1/{                | ["invalid-URL-unit"]                                                                                               |
        | a://h:/{                 | ["invalid-URL-unit"]                                                                                               |
        | http://256.2.3.4/{       | ["IPv4-out-of-range-part"]                                                                                         |

      @revision-2026-06-30
      Examples: With a domain that fails the strict check
        | url           | errors                                  |
        | http://a^b:x/ | ["domain-to-ASCII"]                     |
        | http://a^b/{  | ["domain-to-ASCII"]                     |
        | file://a^b/{  | ["domain-to-ASCII"]                     |
        | http://a_b/{  | ["domain-to-ASCII", "invalid-URL-unit"] |
        | http://é_b/{  | ["domain-to-ASCII", "invalid-URL-unit"] |
        | http://-é/{   | ["domain-to-ASCII", "invalid-URL-unit"] |

      @revision-2026-07-01
      Examples: With an address of fewer than four parts
        | url                  | errors                                           |
        | http://1:x/          | ["IPv4-too-few-parts", "port-invalid"]           |
        | http://4294967296:x/ | ["IPv4-out-of-range-part", "IPv4-too-few-parts"] |
