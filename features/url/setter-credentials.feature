Feature: The username and password setters
  These two setters do not run the parser. They percent-encode the whole value and store it, so
  nothing in it can act as a delimiter and not even tabs are removed.

  Rule: Setting one credential leaves the other alone
    The `@` is written only if either is non-empty, and the colon only if the password is.
    See https://url.spec.whatwg.org/#dom-url-username
    See https://url.spec.whatwg.org/#dom-url-password
    See https://url.spec.whatwg.org/#concept-url-serializer

    Scenario Outline: The username is added, replaced or removed
      Given the URL "<url>"
      When its username is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url                     | value | href                 |
        | http://h/               | me    | http://me@h/         |
        | http://u@h/             | me    | http://me@h/         |
        | http://:p@h/            | me    | http://me:p@h/       |
        | http://user:p@h:8/a?q#f | x     | http://x:p@h:8/a?q#f |
        | http://u@h/             |       | http://h/            |
        | http://u:p@h/           |       | http://:p@h/         |
        | http://h/               |       | http://h/            |
        | a://h                   | Me    | a://Me@h             |
        | http://[::1]/           | me    | http://me@[::1]/     |

    Scenario Outline: The password is added, replaced or removed
      Given the URL "<url>"
      When its password is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url                     | value | href                 |
        | http://h/               | pw    | http://:pw@h/        |
        | http://u@h/             | pw    | http://u:pw@h/       |
        | http://u:pass@h:8/a?q#f | x     | http://u:x@h:8/a?q#f |
        | http://u:p@h/           |       | http://u@h/          |
        | http://:p@h/            |       | http://h/            |
        | http://u@h/             |       | http://u@h/          |
        | a://h                   | Pw    | a://:Pw@h            |

  Rule: Credentials are encoded with the userinfo percent-encode set
    A percent sign is not in the set, so escapes stay as written, well-formed or not.
    See https://url.spec.whatwg.org/#set-the-username
    See https://url.spec.whatwg.org/#set-the-password
    See https://url.spec.whatwg.org/#userinfo-percent-encode-set

    Scenario: Each ASCII code point and each UTF-8 boundary
      Given ${c} is each code point of U+0000 to U+0080, U+07FF, U+0800, U+FFFF, U+10000 and U+10FFFF
      And ${out} is "${c}" with U+0000 to U+0020, U+007F to U+10FFFF and "\u{22}#/:;<=>?@[\u{5C}]^`{|}" percent-encoded
      Given the URL "http://h/"
      When its username is set to "a${c}b"
      Then the href is "http://a${out}b@h/"
      Given the URL "a://h/"
      When its password is set to "a${c}b"
      Then the href is "a://:a${out}b@h/"

    Scenario: The scheme makes no difference
      Given ${scheme} is each of ["http", "a"]
      Given the URL "${scheme}://h/"
      When its username is set to "a :é"
      And its password is set to "b @é"
      Then the href is "${scheme}://a%20%3A%C3%A9:b%20%40%C3%A9@h/"

    Scenario Outline: Nothing is trimmed or decoded
      Given the URL "<url>"
      When its username is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url       | value         | href                 | why                             |
        | http://h/ | \u{20}a\u{20} | http://%20a%20@h/    |                                 |
        | http://h/ | \u{9}         | http://%09@h/        |                                 |
        | http://h/ | %41%4a%zz%    | http://%41%4a%zz%@h/ |                                 |
        | http://h/ | a:b@c         | http://a%3Ab%40c@h/  |                                 |
        | http://h/ | \u{D800}      | http://%EF%BF%BD@h/  | a lone surrogate becomes U+FFFD |

    Scenario Outline: The same holds for the password
      Given the URL "<url>"
      When its password is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url       | value     | href                    |
        | http://h/ | \u{A}     | http://:%0A@h/          |
        | http://h/ | :         | http://:%3A@h/          |
        | http://h/ | %c3%A9é   | http://:%c3%A9%C3%A9@h/ |
        | http://h/ | \u{DFFF}x | http://:%EF%BF%BDx@h/   |

  Rule: Without a host, or in a file URL, there are no credentials or port to set
    See https://url.spec.whatwg.org/#cannot-have-a-username-password-port

    Scenario: The three setters do nothing
      Given ${url} is each of ["file:///p", "file://h/p", "a:/p", "a:/.//p", "a:///p", "a://", "a:p", "a:"]
      And ${setter} is each of ["username", "password", "port"]
      And ${value} is each of ["8", ""]
      Given the URL "${url}"
      When its ${setter} is set to "${value}"
      Then the href is "${url}"
