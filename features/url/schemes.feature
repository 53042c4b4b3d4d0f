Feature: Schemes
  The scheme is the name before the first colon. It decides how the rest is read. Text that does not
  start with a scheme is a relative reference, and means nothing without a base.

  Rule: A scheme starts with an ASCII letter
    See https://url.spec.whatwg.org/#scheme-start-state

    Scenario: Each letter can start one
      Given ${c} is each code point of U+0041 to U+005A and U+0061 to U+007A
      When the URL "${c}x:p" is parsed
      Then the href is "${lower(c)}x:p"

    Scenario: No other visible ASCII character can start one
      Given ${c} is each code point of U+0021 to U+007F except U+0041 to U+005A and U+0061 to U+007A
      When the URL "${c}x:p" is parsed
      Then it is rejected

    Scenario Outline: The scheme cannot be empty or start outside ASCII
      When the URL "<url>" is parsed
      Then it is rejected

      Examples:
        | url                   | why                                    |
        | :                     |                                        |
        | :p                    |                                        |
        | ://example.com/       |                                        |
        | 1:p                   |                                        |
        | éa:p                  |                                        |
        | \u{212A}a:p           | the Kelvin sign, whose lower case is k |
        | ｈttp://example.com/  | a full-width letter                    |
        | %68ttp://example.com/ | escapes are not decoded                |

  Rule: A scheme goes on with letters, digits, plus, hyphen and dot
    See https://url.spec.whatwg.org/#scheme-state

    Scenario Outline: Schemes of every shape
      When the URL "<url>" is parsed
      Then the href is "<url>"

      Examples:
        | url                        |
        | a:                         |
        | a:p                        |
        | z9:p                       |
        | git+ssh://example.com/repo |
        | view-source:p              |
        | com.example.app:/done      |
        | a+:p                       |
        | a-:p                       |
        | a.:p                       |
        | a..--++0:p                 |

    Scenario: Each allowed character
      Given ${c} is each code point of U+0030 to U+0039, U+0041 to U+005A, U+0061 to U+007A and "+-."
      When the URL "a${c}b:p" is parsed
      Then the href is "a${lower(c)}b:p"

    Scenario: Any other character means that there is no scheme
      Given ${c} is each code point of U+0000 to U+0080 except U+0009, U+000A, U+000D, U+0030 to U+0039, U+0041 to U+005A, U+0061 to U+007A and "+-.:"
      When the URL "a${c}b:p" is parsed
      Then it is rejected

    Scenario Outline: Look-alikes outside ASCII do not count
      When the URL "<url>" is parsed
      Then it is rejected

      Examples:
        | url                  | why                                 |
        | httpſ://example.com/ | a long s, whose upper case is S     |
        | fİle:///a            |                                     |
        | a\u{212A}:p          |                                     |
        | a１:p                |                                     |
        | aš:p                 | the low byte of U+0161 is that of a |

  Rule: A scheme ends at the first colon
    See https://url.spec.whatwg.org/#scheme-state

    Scenario Outline: Later colons belong to the rest
      When the URL "<url>" is parsed
      Then the href is "<url>"
      And the protocol is "<protocol>"

      Examples:
        | url                            | protocol     |
        | a:b:c                          | a:           |
        | a::                            | a:           |
        | a:://host/                     | a:           |
        | jdbc:postgresql://host:5432/db | jdbc:        |
        | view-source:http://host/       | view-source: |
        | c:/windows                     | c:           |

  Rule: A scheme is lower-cased
    This happens before it is compared with the special schemes.
    See https://url.spec.whatwg.org/#scheme-state

    Scenario Outline: Only the scheme changes case
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                    | href                   |
        | HTTP://host/Path       | http://host/Path       |
        | HtTpS://host           | https://host/          |
        | Ws://host              | ws://host/             |
        | wsS://host             | wss://host/            |
        | FTP://host             | ftp://host/            |
        | FILE:/Path             | file:///Path           |
        | filE://Server          | file://server/         |
        | DEMO://Host/Path       | demo://Host/Path       |
        | MailTo:Joe@Example.COM | mailto:Joe@Example.COM |
        | A+B-C.D9:E             | a+b-c.d9:E             |

  Rule: Exactly six schemes are special
    A special URL has a lower-cased host and at least the path `/`. Any other keeps its host as
    written and may have no path.
    See https://url.spec.whatwg.org/#special-scheme

    Scenario: http, https, ws, wss, ftp and file
      Given ${scheme} is each of ["http", "https", "ws", "wss", "ftp", "file"]
      When the URL "${scheme}://HOST" is parsed
      Then the href is "${scheme}://host/"
      When the URL "${scheme}://host/a\u{5C}b?'" is parsed
      Then the href is "${scheme}://host/a/b?%27"

    Scenario: Names that resemble them are not special
      Given ${scheme} is each of ["h", "ht", "htt", "httq", "hxtp", "httpx", "httpss", "htxps", "xhttp", "ttp", "http2", "http+unix", "https.", "w", "wx", "xs", "wsx", "wxs", "wsss", "f", "ft", "ftx", "fxp", "ftps", "sftp", "fil", "filx", "fxle", "files", "filesystem"]
      When the URL "${scheme}://HOST" is parsed
      Then the href is "${scheme}://HOST"

    Scenario: Other well-known schemes are not special
      Given ${scheme} is each of ["about", "blob", "chrome", "data", "git", "javascript", "ldap", "mailto", "rtsp", "ssh", "telnet", "urn"]
      When the URL "${scheme}://HOST/a/../b\u{5C}c" is parsed
      Then the href is "${scheme}://HOST/b\u{5C}c"

    @revision-2019-10-18
    Scenario Outline: gopher is no longer special
      When the URL "<url>" is parsed
      Then the href is "<url>"
      And before revision 2019-10-18 the href was "<before>"

      Examples:
        | url               | before         |
        | gopher://HOST     | gopher://host/ |
        | gopher://host:70/ | gopher://host/ |
        | gopher:host       | gopher://host/ |

    Scenario: The schemes that browsers and systems keep for themselves have opaque hosts
      Given ${scheme} is each of ["android-app", "chrome", "chrome-extension", "chrome-untrusted", "devtools", "filesystem", "isolated-app", "moz-extension", "resource", "view-source"]
      And ${host} is each of ["A", "%61", "0x1"]
      When the URL "${scheme}://${host}/" is parsed
      Then the href is "${scheme}://${host}/"

    Scenario: A browser's own schemes have no other trait of a special URL
      Given ${scheme} is each of ["chrome", "chrome-extension", "chrome-untrusted", "isolated-app"]
      And each row of:
        | written      | rest         |
        | //h          | //h          |
        | //h/         | //h/         |
        | ///          | ///          |
        | ///a         | ///a         |
        | /a           | /a           |
        | a/..         | a/..         |
        | //h/a\u{5C}b | //h/a\u{5C}b |
        | //h/?'       | //h/?'       |
        | //u:p@h/     | //u:p@h/     |
        | //u@h/       | //u@h/       |
        | //h:8/       | //h:8/       |
        | //é/         | //%C3%A9/    |
        | //%/         | //%/         |
        | //a.1/       | //a.1/       |
      When the URL "${scheme}:${written}" is parsed
      Then the href is "${scheme}:${rest}"
      And the origin is "null"

    Scenario: A browser's own schemes follow the other rules for URLs that are not special
      Given ${scheme} is each of ["chrome", "chrome-extension", "chrome-untrusted", "isolated-app"]
      When the URL "${scheme}:// /" is parsed
      Then it is rejected
      When the URL "${scheme}://h\u{5C}/" is parsed
      Then it is rejected
      When the URL "${scheme}://h:a/" is parsed
      Then it is rejected
      When the URL "${scheme}://h:65536/" is parsed
      Then it is rejected
      When the URL "${scheme}:a" is parsed against "${scheme}://h/"
      Then the href is "${scheme}:a"
      Given the URL "${scheme}://h/"
      When its protocol is set to "a"
      Then the href is "a://h/"
      Given the URL "${scheme}://h/"
      When its protocol is set to "http"
      Then the href is "${scheme}://h/"
      Given the URL "${scheme}://h/"
      When its host is set to "A"
      Then the href is "${scheme}://A/"
      Given the URL "${scheme}://h/"
      When its host is set to ""
      Then the href is "${scheme}:///"
      Given the URL "${scheme}://h/"
      When its pathname is set to ""
      Then the href is "${scheme}://h"

  Rule: Input without a scheme needs a base
    See https://url.spec.whatwg.org/#no-scheme-state

    Scenario Outline: Alone, it is a failure
      When the URL "<url>" is parsed
      Then it is rejected

      Examples:
        | url                  | why                              |
        |                      |                                  |
        | \u{20}               |                                  |
        | a                    |                                  |
        | http                 |                                  |
        | example.com          |                                  |
        | www.example.com/a    |                                  |
        | example.com/a:b      | the slash comes before the colon |
        | 192.0.2.1:80         |                                  |
        | [::1]:80             |                                  |
        | ann@example.com:repo |                                  |
        | //example.com/       |                                  |
        | /a                   |                                  |
        | \u{5C}a              |                                  |
        | .                    |                                  |
        | ?q                   |                                  |
        | #f                   |                                  |
        | a?b:c                |                                  |
        | a#b:c                |                                  |

    @misconception
    Scenario: A full-width colon does not end a scheme
      When the URL "mailto：joe@example.com" is parsed
      Then it is rejected
      When the URL "mailto：joe@example.com" is parsed against "http://host/a/"
      Then the href is "http://host/a/mailto%EF%BC%9Ajoe@example.com"

    Scenario Outline: With a base, a false start is read again as a path, in its own case
      When the URL "<url>" is parsed against "http://host/a/b"
      Then the href is "<href>"

      Examples:
        | url            | href                         |
        | Name           | http://host/a/Name           |
        | A_B:c          | http://host/a/A_B:c          |
        | A B:c          | http://host/a/A%20B:c        |
        | A/B:c          | http://host/a/A/B:c          |
        | A?B:c          | http://host/a/A?B:c          |
        | A#B:c          | http://host/a/A#B:c          |
        | 1A:c           | http://host/a/1A:c           |
        | +a:c           | http://host/a/+a:c           |
        | :c             | http://host/a/:c             |
        | ://other/      | http://host/a/://other/      |
        | ./A:c          | http://host/a/A:c            |
        | Aé:c           | http://host/a/A%C3%A9:c      |
        | HTTP           | http://host/a/HTTP           |
        | http%3A//other | http://host/a/http%3A//other |
