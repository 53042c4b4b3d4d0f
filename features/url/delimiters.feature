Feature: Delimiters
  The parser reads one part at a time, and each part has its own list of characters that end it. A
  parser that misses one of them in one place finds a different host from everyone else. These
  scenarios end each part with each delimiter.

  Rule: A slash, question mark or number sign ends the authority
    So does a backslash, if the URL is special. Whatever follows, even an at sign or a colon, is no
    part of the authority.
    See https://url.spec.whatwg.org/#authority-state
    See https://url.spec.whatwg.org/#host-state
    See https://url.spec.whatwg.org/#port-state
    See https://url.spec.whatwg.org/#file-host-state

    Scenario: In a special URL
      Given each row of:
        | written          | authority      |
        | http://h         | http://h       |
        | http://h.        | http://h.      |
        | http://%68       | http://h       |
        | http://1.2.3.4   | http://1.2.3.4 |
        | http://0x1       | http://0.0.0.1 |
        | http://[::1]     | http://[::1]   |
        | http://u@h       | http://u@h     |
        | http://u:p@h:8   | http://u:p@h:8 |
        | http://h:        | http://h       |
        | http://h:80      | http://h       |
        | http://[::1]:8   | http://[::1]:8 |
        | file://h         | file://h       |
        | file://[::1]     | file://[::1]   |
        | file://localhost | file://        |
      And each row of:
        | delimiter | then |
        | /         | /    |
        | \u{5C}    | /    |
        | ?         | /?   |
        | #         | /#   |
      And ${rest} is each of ["", "v:9@o]/x"]
      When the URL "${written}${delimiter}${rest}" is parsed
      Then the href is "${authority}${then}${rest}"

    Scenario: In any other URL
      Given each row of:
        | written | authority |
        |         |           |
        | h       | h         |
        | h%      | h%        |
        | [::1]   | [::1]     |
        | u@h     | u@h       |
        | u:p@h:8 | u:p@h:8   |
        | h:      | h         |
        | [::1]:8 | [::1]:8   |
      And ${delimiter} is each of ["/", "?", "#"]
      And ${rest} is each of ["", "v:9@o]/x"]
      When the URL "demo://${written}${delimiter}${rest}" is parsed
      Then the href is "demo://${authority}${delimiter}${rest}"

  Rule: A question mark or number sign ends a path of any kind
    See https://url.spec.whatwg.org/#path-state
    See https://url.spec.whatwg.org/#cannot-be-a-base-url-path-state

    Scenario: Whatever the path ends in
      Given ${start} is each of ["http://h/", "file:///", "demo://h/", "demo:/", "demo:"]
      And each row of:
        | written | path   |
        |         |        |
        | p/      | p/     |
        | p%      | p%     |
        | p%4     | p%4    |
        | p.      | p.     |
        | é       | %C3%A9 |
      And ${end} is each of ["?a/../{#b", "#a/../{?b"]
      When the URL "${start}${written}${end}" is parsed
      Then the href is "${start}${path}${end}"

  Rule: Only a number sign ends a query
    See https://url.spec.whatwg.org/#query-state

    Scenario: Whatever the query ends in
      Given ${start} is each of ["http://h/", "file:///", "demo://h", "demo:p"]
      And each row of:
        | written | query   |
        |         |         |
        | ?       | ?       |
        | q%      | q%      |
        | q%4     | q%4     |
        | q\u{5C} | q\u{5C} |
        | q\u{20} | q%20    |
        | é       | %C3%A9  |
      When the URL "${start}?${written}#'`" is parsed
      Then the href is "${start}?${query}#'%60"
