Feature: Equivalence
  Two URLs are equal if they serialize to the same string. Parsing removes many differences of
  spelling, but not all that a server might ignore.

  Rule: URLs are equal when their serializations are
    See https://url.spec.whatwg.org/#url-equivalence

    Scenario Outline: Differences that parsing removes do not count
      When the URL "<url>" is compared with "<other>"
      Then the result is <equal>

      Examples:
        | url                      | other                         | equal |
        | http://example.com       | HTTP://EXAMPLE.COM:80/        | true  |
        | http://h/a/../b          | http://h/b                    | true  |
        | http://h/a b             | http://h/a%20b                | true  |
        | http://127.1/            | http://127.0.0.1/             | true  |
        | http://[::1]/            | http://[0:0:0:0:0:0:0:1]/     | true  |
        | http://bücher.example/   | http://xn--bcher-kva.example/ | true  |
        | http://:@h/              | http://h/                     | true  |
        | file://localhost/C\u{7C} | file:///C:                    | true  |
        | a:b#f                    | A:b#f                         | true  |

    Scenario Outline: Differences that survive parsing count
      When the URL "<url>" is compared with "<other>"
      Then the result is <equal>

      Examples:
        | url             | other           | equal |
        | http://h/a      | https://h/a     | false |
        | http://h/a      | http://h/A      | false |
        | http://h/a      | http://h/%61    | false |
        | http://h/%c3%a9 | http://h/%C3%A9 | false |
        | http://h/a      | http://h/a/     | false |
        | http://h./      | http://h/       | false |
        | http://u@h/     | http://h/       | false |
        | http://h/?      | http://h/       | false |
        | http://h/#      | http://h/       | false |
        | http://h/#a     | http://h/#b     | false |
        | http://h/?a&b   | http://h/?b&a   | false |
        | a://H/          | a://h/          | false |
        | a://h           | a://h/          | false |
        | a:/p            | a:///p          | false |

    Scenario Outline: A URL that does not parse cannot be compared
      When the URL "<url>" is compared with "<other>"
      Then it is rejected

      Examples:
        | url        | other     |
        | /a         | /a        |
        | http://h/a | /a        |
        | http://    | http://h/ |

  Rule: The comparison can leave fragments out
    See https://url.spec.whatwg.org/#url-equivalence

    Scenario Outline: Only what precedes the first number sign counts
      When the URL "<url>" is compared with "<other>", excluding fragments
      Then the result is <equal>

      Examples:
        | url           | other        | equal |
        | http://h/#a   | http://h/#b  | true  |
        | http://h/     | http://h/#b  | true  |
        | http://h/?q#  | http://h/?q  | true  |
        | a:b#c#d       | a:b#e        | true  |
        | http://h/?#a  | http://h/#a  | false |
        | http://h/a#f  | http://h/b#f | false |
        | http://h/%23a | http://h/    | false |
