Feature: Where RFC 3986 and the URL Standard disagree
  RFC 3986 is a grammar: it accepts or refuses text, treats all schemes alike and changes nothing.
  The URL Standard is the algorithm that browsers run: it repairs what it can, has rules of its
  own for the special schemes (http, https, ws, wss, ftp and file) and returns a canonical form.
  Each example gives one input to both. When one program checks a link by one standard and another
  follows it by the other, these are the inputs on which they part.
  See https://url.spec.whatwg.org/#goals

  Rule: Only the URL Standard reads a backslash as a slash
    The RFC allows no backslash at all. Browsers took it for `/`, as Windows does, in special URLs.
    See https://www.rfc-editor.org/rfc/rfc3986#section-2
    See https://url.spec.whatwg.org/#special-authority-ignore-slashes-state

    Scenario Outline: A backslash is an error or a slash
      When the URI "<input>" is parsed
      Then it is rejected
      When the URL "<input>" is parsed
      Then the href is "<href>"

      Examples:
        | input                             | href                         | why                                     |
        | http://example.com\u{5C}a\u{5C}b  | http://example.com/a/b       | in the path                             |
        | http:\u{5C}\u{5C}example.com/     | http://example.com/          | before the host                         |
        | http://a.example\u{5C}@b.example/ | http://a.example/@b.example/ | a lax splitter finds the host b.example |
        | demo://h/a\u{5C}b                 | demo://h/a\u{5C}b            | data in a scheme that is not special    |

    Scenario: A reference that looks like a path names another host
      When the URI "/\u{5C}other.example/" is parsed
      Then it is rejected
      When the URL "/\u{5C}other.example/" is parsed against "http://example.com/"
      Then the href is "http://other.example/"

  Rule: Only the URL Standard strips whitespace
    It trims spaces and controls from both ends, and removes tabs and newlines everywhere.
    See https://www.rfc-editor.org/rfc/rfc3986#appendix-C
    See https://url.spec.whatwg.org/#concept-basic-url-parser

    Scenario Outline: Whitespace is an error or is dropped
      When the URI "<input>" is parsed
      Then it is rejected
      When the URL "<input>" is parsed
      Then the href is "<href>"

      Examples:
        | input                           | href                  | why                    |
        | \u{20}http://example.com/\u{20} | http://example.com/   | spaces at the ends     |
        | \u{1}http://example.com/        | http://example.com/   | a control at the start |
        | ht\u{9}tp://example.com/        | http://example.com/   | a tab in the scheme    |
        | http://exam\u{A}ple.com/a\u{D}b | http://example.com/ab | newlines inside        |

    @misconception
    Scenario: A space after "//" does not make a URL under either standard
      See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.2
      See https://url.spec.whatwg.org/#forbidden-host-code-point

      When the URI "http:// www.example.com/" is parsed
      Then it is rejected
      When the URL "http:// www.example.com/" is parsed
      Then it is rejected
      When the URL "http:// www.example.com/" is parsed against "http://example.org/"
      Then it is rejected

  Rule: The URL Standard encodes or keeps characters that the RFC refuses
    So what it returns is not always a URI.
    See https://www.rfc-editor.org/rfc/rfc3986#section-2
    See https://url.spec.whatwg.org/#percent-encoded-bytes

    Scenario Outline: Some are percent-encoded
      When the URI "<input>" is parsed
      Then it is rejected
      When the URL "<input>" is parsed
      Then the href is "<href>"

      Examples:
        | input                             | href                                    | why                       |
        | http://example.com/a b            | http://example.com/a%20b                | a space                   |
        | http://example.com/{a}            | http://example.com/%7Ba%7D              | braces in a path          |
        | http://example.com/?\u{22}\u{3C}> | http://example.com/?%22%3C%3E           | quotes and angle brackets |
        | http://example.com/é?é#é          | http://example.com/%C3%A9?%C3%A9#%C3%A9 | text outside ASCII        |
        | http://a@b@example.com/           | http://a%40b@example.com/               | the last "@" wins         |

    Scenario Outline: Others are kept, and the result is still no URI
      When the URI "<input>" is parsed
      Then it is rejected
      When the URL "<input>" is parsed
      Then the href is "<input>"

      Examples:
        | input                        | why                                           |
        | http://example.com/100%      | a bare "%"                                    |
        | http://example.com/%zz       | a malformed triplet                           |
        | http://example.com/[a]?b[]=1 | square brackets                               |
        | http://example.com/a\u{7C}b  | a bar                                         |
        | http://example.com/?{a}^`    | braces, a caret and a grave accent in a query |
        | http://example.com/#a#b      | a second "#"                                  |
        | http://a{b}.example/         | braces in a host                              |
        | demo:a b                     | a space in an opaque path                     |

    Scenario Outline: It also encodes a few characters that the RFC allows
      To the RFC the two spellings are not equivalent, since these characters are reserved.

      When the URI "<input>" is normalized
      Then the result is "<rfc>"
      When the URL "<input>" is parsed
      Then the href is "<whatwg>"

      Examples:
        | input                     | rfc                       | whatwg                        |
        | http://example.com/?a='b' | http://example.com/?a='b' | http://example.com/?a=%27b%27 |
        | demo://a;b=c@h/           | demo://a;b=c@h/           | demo://a%3Bb%3Dc@h/           |
        | demo://a:b:c@h/           | demo://a:b:c@h/           | demo://a:b%3Ac@h/             |

    @misconception
    Scenario: A full-width colon ends no scheme
      With U+FF1A in place of `:` the text is a relative path, which needs a base.
      See https://www.rfc-editor.org/rfc/rfc3986#section-3.1
      See https://url.spec.whatwg.org/#scheme-state

      When the URI "mailto：joe@example.com" is parsed
      Then it is rejected
      When "mailto：joe@example.com" is matched against the rule "IRI"
      Then it is not valid
      When "mailto：joe@example.com" is matched against the rule "IRI-reference"
      Then it is valid
      When the URL "mailto：joe@example.com" is parsed
      Then it is rejected
      When the URL "mailto：joe@example.com" is parsed against "http://example.org/a/b"
      Then the href is "http://example.org/a/mailto%EF%BC%9Ajoe@example.com"

  Rule: A host of numbers is a name to the RFC and an address to the URL Standard
    In special URLs browsers accept every form that `inet_aton` does.
    See https://www.rfc-editor.org/rfc/rfc3986#section-7.4
    See https://url.spec.whatwg.org/#concept-ipv4-parser

    Scenario Outline: The same text is a registered name and an IPv4 address
      When the structure of the URI "http://<host>/" is read
      Then the authority is "<host>"
      And the hostKind is "reg-name"
      When the URL "http://<host>/" is parsed
      Then the href is "http://<address>/"

      Examples:
        | host        | address   | why                     |
        | 3221225985  | 192.0.2.1 | one number              |
        | 192.513     | 192.0.2.1 | two numbers             |
        | 0xc0.0.2.1  | 192.0.2.1 | hexadecimal             |
        | 192.0.2.010 | 192.0.2.8 | octal                   |
        | 192.0.2.1.  | 192.0.2.1 | a last dot              |
        | 192.0.2.%31 | 192.0.2.1 | a percent-encoded digit |

    Scenario Outline: A name that ends in a number must be an address
      When "<input>" is matched against the rule "URI"
      Then it is valid
      When the URL "<input>" is parsed
      Then it is rejected

      Examples:
        | input               | why                      |
        | http://192.0.2.256/ | out of range             |
        | http://1.2.3.4.5/   | five numbers             |
        | http://example.1/   | a name before the number |
        | http://192.0.2.09/  | not octal                |

  Rule: The URL Standard rewrites and restricts hosts
    The RFC leaves the meaning of a name to the resolver. The URL Standard decodes the host of a
    special URL and applies IDNA to it, and writes every IPv6 address in its shortest form.
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.2
    See https://url.spec.whatwg.org/#host-parsing

    Scenario Outline: The host is kept or rewritten
      When the URI "http://<host>/" is parsed
      Then the host is "<host>"
      And the host may also be "<also>"
      When the URL "http://<host>/" is parsed
      Then the href is "http://<rewritten>/"

      Examples:
        | host                | rewritten             | also                |
        | b%C3%BCcher.example | xn--bcher-kva.example | b%c3%bccher.example |
        | a%21b.example       | a!b.example           | a%21b.example       |
        | [0:0:0:0:0:0:0:1]   | [::1]                 | [::1]               |
        | [::ffff:192.0.2.1]  | [::ffff:c000:201]     | [::ffff:c000:201]   |
        | [1:2:3:4:5:6:7::]   | [1:2:3:4:5:6:7:0]     | [1:2:3:4:5:6:7:0]   |

    Scenario: A host outside ASCII makes an IRI, or becomes Punycode
      When the URI "http://bücher.example/" is parsed
      Then it is rejected
      When the URL "http://bücher.example/" is parsed
      Then the href is "http://xn--bcher-kva.example/"

    Scenario Outline: Some hosts of the generic grammar are refused
      When "<input>" is matched against the rule "URI"
      Then it is valid
      When the URL "<input>" is parsed
      Then it is rejected

      Examples:
        | input          | why                                 |
        | http://[v1.a]/ | no IPvFuture                        |
        | demo://[v1.a]/ | in any scheme                       |
        | http://a%2Fb/  | decodes to a forbidden code point   |
        | http://a%20b/  | decodes to a space                  |
        | demo://u@/     | user information with an empty host |
        | demo://:1/     | a port with an empty host           |
        | file://u@h/    | user information in a file URL      |
        | file://h:1/    | a port in a file URL                |

  Rule: The two standards fold case in different places
    The RFC's normalization lower-cases every host and tidies triplets. The URL Standard
    lower-cases only the hosts of special URLs, and never touches a triplet outside a host.
    See https://www.rfc-editor.org/rfc/rfc3986#section-6.2.2
    See https://url.spec.whatwg.org/#concept-opaque-host-parser

    Scenario Outline: A normal form under one is not one under the other
      When the URI "<input>" is normalized
      Then the result is "<rfc>"
      When the URL "<input>" is parsed
      Then the href is "<whatwg>"

      Examples:
        | input                     | rfc                       | whatwg                    |
        | DEMO://HOST/              | demo://host/              | demo://HOST/              |
        | demo://%68/               | demo://h/                 | demo://%68/               |
        | http://example.com/%7ea   | http://example.com/~a     | http://example.com/%7ea   |
        | http://example.com/%c3%a9 | http://example.com/%C3%A9 | http://example.com/%c3%a9 |

    Scenario: So they disagree on which links are the same
      When the URI "http://example.com/%7E" is compared with "http://example.com/~"
      Then the result is true
      When the URL "http://example.com/%7E" is compared with "http://example.com/~"
      Then the result is false

  Rule: A port is digits to the RFC and a 16-bit number to the URL Standard
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.3
    See https://url.spec.whatwg.org/#port-state

    Scenario Outline: An empty or default port is kept or dropped
      When the URI "<input>" is parsed
      Then the port is "<port>"
      When the URL "<input>" is parsed
      Then the href is "<href>"

      Examples:
        | input                  | port | href                |
        | http://example.com:/   |      | http://example.com/ |
        | demo://example.com:/   |      | demo://example.com/ |
        | http://example.com:80/ | 80   | http://example.com/ |
        | wss://example.com:443/ | 443  | wss://example.com/  |

    Scenario Outline: Only the URL Standard has a largest port
      When "<input>" is matched against the rule "URI"
      Then it is valid
      When the URL "<input>" is parsed
      Then it is rejected

      Examples:
        | input                     | why              |
        | http://example.com:65536/ | a special scheme |
        | demo://example.com:65536/ | any other scheme |

  Rule: The URL Standard drops empty credentials and adds a missing path
    See https://www.rfc-editor.org/rfc/rfc3986#section-6.2.3
    See https://url.spec.whatwg.org/#concept-url-serializer

    Scenario Outline: Empty parts are kept or tidied
      When the URI "<input>" is parsed
      Then the userinfo is <userinfo>
      And the path is <path>
      When the URL "<input>" is parsed
      Then the href is "<href>"

      Examples:
        | input                    | userinfo | path | href                    |
        | demo://@example.com/     | ""       | "/"  | demo://example.com/     |
        | demo://:@example.com/    | ":"      | "/"  | demo://example.com/     |
        | demo://joe:@example.com/ | "joe:"   | "/"  | demo://joe@example.com/ |
        | http://example.com       | null     | ""   | http://example.com/     |
        | http://example.com?q     | null     | ""   | http://example.com/?q   |

    @misconception
    Scenario: Both parse a user and password in an http URL
      The URL Standard calls them a validation error, and HTTP forbids senders to generate them,
      but they are split off like any others.
      See https://url.spec.whatwg.org/#invalid-credentials
      See https://www.rfc-editor.org/rfc/rfc9110#section-4.2.4

      When the URI "http://joe:pw@example.com/" is parsed
      Then the userinfo is "joe:pw"
      And the host is "example.com"
      And it may also be rejected
      When the URL "http://joe:pw@example.com/" is parsed
      Then the href is "http://joe:pw@example.com/"
      When the URL "http://joe:pw@example.com/" is validated
      Then the errors are ["invalid-credentials"]

  Rule: The RFC counts slashes, and the URL Standard finds a host in a special URL however many there are
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.3
    See https://url.spec.whatwg.org/#special-authority-slashes-state

    Scenario Outline: The same text is a path and a host
      Such a URI breaks the rules of http, so a parser that knows them may refuse it.

      When the URI "<input>" is parsed
      Then the host is <host>
      And the path is <path>
      And it may also be rejected
      When the URL "<input>" is parsed
      Then the href is "http://example.com/a"

      Examples:
        | input                  | host | path              |
        | http:example.com/a     | null | "example.com/a"   |
        | http:/example.com/a    | null | "/example.com/a"  |
        | http:///example.com/a  | ""   | "/example.com/a"  |
        | http:////example.com/a | ""   | "//example.com/a" |

    Scenario Outline: A special URL other than file needs a host
      When "<input>" is matched against the rule "URI"
      Then it is valid
      When the URL "<input>" is parsed
      Then it is rejected

      Examples:
        | input     | why                            |
        | http:     | no authority                   |
        | http://   | an empty authority             |
        | http://?q | an empty authority and a query |

    Scenario: Three slashes start a path or a host
      When the URI "///other.example/" is resolved against "http://example.com/"
      Then the result is "http:///other.example/"
      And it may also be rejected
      When the URL "///other.example/" is parsed against "http://example.com/"
      Then the href is "http://other.example/"

    Scenario: "http:foo" is absolute to a strict parser, and relative to an http base in a browser
      See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.2
      See https://url.spec.whatwg.org/#special-relative-or-authority-state

      When the URI "http:foo" is resolved against "http://example.com/a/b"
      Then the result is "http:foo"
      And the result may also be "http://example.com/a/foo"
      When the URL "http:foo" is parsed against "http://example.com/a/b"
      Then the href is "http://example.com/a/foo"
      When the URL "http:foo" is parsed against "https://example.com/a/b"
      Then the href is "http://foo/"

  Rule: The URL Standard removes dot-segments while it parses, and never from an opaque path
    The RFC removes them in resolution and normalization, from any path.
    See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.4
    See https://url.spec.whatwg.org/#path-state

    Scenario Outline: Parsing keeps or removes them
      When the URI "http://example.com<path>" is parsed
      Then the path is "<path>"
      And the path may also be "<decoded>"
      When the URL "http://example.com<path>" is parsed
      Then the href is "http://example.com<removed>"

      Examples:
        | path        | decoded | removed |
        | /a/../b     | /a/../b | /b      |
        | /a/./b      | /a/./b  | /a/b    |
        | /a/%2E%2E/b | /a/../b | /b      |

    Scenario Outline: A path without a leading slash is opaque only to the URL Standard
      When the URI "<input>" is normalized
      Then the result is "<rfc>"
      When the URL "<input>" is parsed
      Then the href is "<whatwg>"

      Examples:
        | input         | rfc      | whatwg        |
        | demo:a/./b    | demo:a/b | demo:a/./b    |
        | demo:a/b/../c | demo:a/c | demo:a/b/../c |

  Rule: The two standards accept different references and bases
    A relative reference is a value of its own to the RFC, and any URI can be its base. The URL
    Standard has only absolute URLs, and resolves nothing but a fragment against an opaque path.
    See https://www.rfc-editor.org/rfc/rfc3986#section-4.2
    See https://url.spec.whatwg.org/#no-scheme-state

    Scenario Outline: Without a base a relative reference is no URL
      When "<input>" is matched against the rule "URI-reference"
      Then it is valid
      When the URL "<input>" is parsed
      Then it is rejected

      Examples:
        | input           |
        | //example.com/a |
        | /a              |
        | a               |
        | #f              |
        |                 |

    Scenario Outline: An opaque path is no base
      When the URI "<input>" is resolved against "demo:a/b"
      Then the result is "<target>"
      When the URL "<input>" is parsed against "demo:a/b"
      Then it is rejected

      Examples:
        | input | target     |
        | c     | demo:a/c   |
        | /c    | demo:/c    |
        | //h/c | demo://h/c |
        | ?q    | demo:a/b?q |
        |       | demo:a/b   |

    Scenario: A colon in the first segment is an error or data
      When the URI "12:30" is parsed
      Then it is rejected
      When the URL "12:30" is parsed against "http://example.com/a/b"
      Then the href is "http://example.com/a/12:30"

  Rule: Only the URL Standard knows drive letters and localhost
    See https://www.rfc-editor.org/rfc/rfc3986#section-5.2
    See https://url.spec.whatwg.org/#file-state

    Scenario Outline: A drive letter is a segment like any other, or a root
      When the URI "<input>" is resolved against "<base>"
      Then the result is "<rfc>"
      And the result may also be "file:/d"
      When the URL "<input>" is parsed against "<base>"
      Then the href is "<whatwg>"

      Examples:
        | base           | input      | rfc       | whatwg       |
        | file:///c:/a/b | ../../../d | file:///d | file:///c:/d |
        | file:///c:/a/b | /d         | file:///d | file:///c:/d |

    Scenario Outline: The authority of a file URL is kept or rewritten
      When the URI "<input>" is parsed
      Then the host is <host>
      And the path is "/a"
      When the URL "<input>" is parsed
      Then the href is "<href>"

      Examples:
        | input              | host        | href      |
        | file://localhost/a | "localhost" | file:///a |
        | file:/a            | null        | file:///a |

    Scenario: A drive letter after two slashes is a host or a path
      When the structure of the URI "file://c:/a" is read
      Then the authority is "c:"
      When the URL "file://c:/a" is parsed
      Then the href is "file:///c:/a"

    Scenario Outline: A bar after a drive letter is an error or a colon
      When the URI "<input>" is parsed
      Then it is rejected
      When the URL "<input>" is parsed
      Then the href is "<href>"

      Examples:
        | input             | href         | why                            |
        | file:///c\u{7C}/a | file:///c:/a | the spelling of early browsers |
