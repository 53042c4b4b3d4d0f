Feature: file
  A file URI is an absolute path and, optionally, the machine that has it. These are the rules of
  RFC 8089; browsers follow the URL Standard, which adds drive letters and backslashes.

  Rule: A file is local if the host is absent, empty or localhost
    See https://www.rfc-editor.org/rfc/rfc8089#section-2
    See https://www.rfc-editor.org/rfc/rfc8089#section-3

    Scenario Outline: The forms of a file URI
      When the file URI "<uri>" is parsed
      Then the host is <host>
      And the path is "<path>"
      And the local flag is <local>

      Examples:
        | uri                                  | host                    | path          | local | why                      |
        | file:///path/to/file                 | ""                      | /path/to/file | true  |                          |
        | file:/path/to/file                   | null                    | /path/to/file | true  |                          |
        | FILE:///Path                         | ""                      | /Path         | true  |                          |
        | file:///                             | ""                      | /             | true  |                          |
        | file:/                               | null                    | /             | true  |                          |
        | file://host.example.com/path/to/file | "host.example.com"      | /path/to/file | false |                          |
        | file://etc/hosts                     | "etc"                   | /hosts        | false | two slashes start a host |
        | file://localhost.example.com/a       | "localhost.example.com" | /a            | false |                          |
        | file:///localhost/a                  | ""                      | /localhost/a  | true  |                          |
        | file://192.0.2.1/a                   | "192.0.2.1"             | /a            | false |                          |
        | file://[2001:db8::1]/a               | "[2001:db8::1]"         | /a            | false |                          |

    Scenario Outline: localhost, in any case, is as if there were no authority
      When the file URI "file://<host>/etc/hosts" is parsed
      Then the host is "<host>"
      And the host may also be "localhost"
      And the host may also be ""
      And the host may also be null
      And the path is "/etc/hosts"
      And the local flag is true

      Examples:
        | host      |
        | localhost |
        | LocalHost |

  Rule: The path is absolute and keeps its case
    See https://www.rfc-editor.org/rfc/rfc8089#section-2

    Scenario Outline: Paths stay as written
      When the file URI "file://<path>" is parsed
      Then the path is "<path>"

      Examples:
        | path                    | why                     |
        | /Docs/README.txt        |                         |
        | /my%20dir/no%231%3F.txt |                         |
        | /a%2Fb                  |                         |
        | /a//b/                  |                         |
        | /~/notes                | a tilde is only a tilde |
        | /a;b=c+d                |                         |
        | /caf%C3%A9              |                         |

    Scenario: A drive letter is the first segment, and ignores case
      See https://www.rfc-editor.org/rfc/rfc8089#appendix-E.2

      When the file URI "file:///c:/path/to/file" is parsed
      Then the host is ""
      And the path is "/c:/path/to/file"
      And the path may also be "/C:/path/to/file"

    Scenario: A fragment is no part of the path
      See https://www.rfc-editor.org/rfc/rfc3986#section-3.5

      When the file URI "file:///doc.html#intro" is parsed
      Then the path is "/doc.html"

    @optional
    Scenario Outline: The grammar has no relative path, port or query
      The RFC does not say what a reader does with them.

      When the file URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                          |
        | file:                        |
        | file://                      |
        | file:notes.txt               |
        | file:./notes.txt             |
        | file://host.example.com      |
        | file://host.example.com:80/a |
        | file://host.example.com:/a   |
        | file:///a?q                  |
        | file:///a?                   |
        | file:///my dir               |
        | http://example.com/a         |

  Rule: The variations of Appendix E are not standard
    The RFC describes them because they occur, so a parser is free to take them.
    See https://www.rfc-editor.org/rfc/rfc8089#appendix-E

    @optional
    Scenario Outline: Userinfo, bare drive letters, bars, UNC paths and backslashes
      When the file URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                                     |
        | file://joe@host.example.com/a           |
        | file:c:/path/to/file                    |
        | file://c:/path/to/file                  |
        | file:///c\u{7C}/path/to/file            |
        | file:////host.example.com/path/to/file  |
        | file://///host.example.com/path/to/file |
        | file:///c:\u{5C}path                    |
