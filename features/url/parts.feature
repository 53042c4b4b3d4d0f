Feature: The parts of a URL
  The URL Standard describes how browsers read a URL. Its parser takes any string, with an optional
  base URL, and either fails or gives a record of eight parts:
  `scheme://username:password@host:port/path?query#fragment`. Only the scheme and the path are
  always there, and the path may be empty.

  The parser repairs much of what it reads, so the record is written back in one canonical form, the
  `href`. The getters show pieces of that string. Wherever these features state an `href`, the
  getters that follow from it are expected too.

  Six schemes are "special": http, https, ws, wss, ftp and file. They have stricter hosts and looser
  slashes than the rest, for which `demo` stands in these features.

  Rule: Delimiters cut a URL into its parts
    The `protocol` getter includes the colon, `search` the question mark and `hash` the number sign.
    The `host` is the `hostname` with the port, if there is one.
    See https://url.spec.whatwg.org/#url-representation
    See https://url.spec.whatwg.org/#url-class

    Scenario: A URL with every part
      When the URL "abc://username:password@example.com:123/path/data?key=value&key2=value2#fragid1" is parsed
      Then the href is "abc://username:password@example.com:123/path/data?key=value&key2=value2#fragid1"
      And the protocol is "abc:"
      And the username is "username"
      And the password is "password"
      And the host is "example.com:123"
      And the hostname is "example.com"
      And the port is "123"
      And the pathname is "/path/data"
      And the search is "?key=value&key2=value2"
      And the hash is "#fragid1"

    Scenario Outline: A part that is left out reads as the empty string
      When the URL "<url>" is parsed
      Then the href is "<url>"
      And the hostname is "<hostname>"
      And the port is "<port>"
      And the pathname is "<pathname>"
      And the search is "<search>"
      And the hash is "<hash>"

      Examples:
        | url                                                     | hostname        | port | pathname    | search       | hash  |
        | http://www.example.com:8042/over/there?name=ferret#nose | www.example.com | 8042 | /over/there | ?name=ferret | #nose |
        | https://example.com/                                    | example.com     |      | /           |              |       |
        | https://example.com/guide#top                           | example.com     |      | /guide      |              | #top  |
        | wss://example.com:8443/feed?since=1                     | example.com     | 8443 | /feed       | ?since=1     |       |
        | ftp://192.0.2.1/pub/                                    | 192.0.2.1       |      | /pub/       |              |       |
        | http://[2001:db8::1]:8080/                              | [2001:db8::1]   | 8080 | /           |              |       |
        | file:///etc/hosts                                       |                 |      | /etc/hosts  |              |       |
        | ssh://example.com:22                                    | example.com     | 22   |             |              |       |
        | demo:?id=9                                              |                 |      |             | ?id=9        |       |

    Scenario: The optional parts combine freely
      Given ${scheme} is each of ["https", "demo"]
      And ${login} is each of ["", "ann@", "ann:pw@", ":pw@"]
      And ${port} is each of ["", ":8"]
      And ${query} is each of ["", "?", "?q"]
      And ${fragment} is each of ["", "#", "#f"]
      When the URL "${scheme}://${login}host${port}/p${query}${fragment}" is parsed
      Then the href is "${scheme}://${login}host${port}/p${query}${fragment}"

  Rule: A URL need not have a host
    Unless its scheme is special, a URL has a host only if two slashes follow the colon.
    See https://url.spec.whatwg.org/#scheme-state
    See https://url.spec.whatwg.org/#path-or-authority-state

    @misconception
    Scenario Outline: Without two slashes, what follows the scheme is a path
      When the URL "<url>" is parsed
      Then the href is "<url>"
      And the host is ""
      And the pathname is "<pathname>"

      Examples:
        | url                                  | pathname                         | why                               |
        | urn:example:mammal:monotreme:echidna | example:mammal:monotreme:echidna | the scheme is urn alone           |
        | mailto:joe@example.com               | joe@example.com                  | no username and no host           |
        | tel:+1-202-555-0100                  | +1-202-555-0100                  |                                   |
        | news:comp.lang.go                    | comp.lang.go                     |                                   |
        | unix:/run/app.sock                   | /run/app.sock                    |                                   |
        | localhost:8080                       | 8080                             | localhost is taken for the scheme |
        | example.com:80/a                     | 80/a                             | so is example.com                 |

  Rule: Parameters after a semicolon are not a part of their own
    RFC 1808 cut `;params` off the path. To this parser a semicolon is an ordinary character.
    See https://url.spec.whatwg.org/#path-state

    @misconception
    Scenario Outline: A semicolon and what follows it stay in the path
      When the URL "<url>" is parsed
      Then the href is "<url>"
      And the pathname is "<pathname>"

      Examples:
        | url                                | pathname          |
        | http://example.com/a;v=1           | /a;v=1            |
        | http://example.com/a;v=1/b;w=2?q   | /a;v=1/b;w=2      |
        | ftp://example.com/notes.txt;type=a | /notes.txt;type=a |
        | demo://example.com/;a;b            | /;a;b             |
