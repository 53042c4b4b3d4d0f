Feature: Serializing and round trips
  The `href` joins a URL's parts with their delimiters. It is always ASCII, and for a URL that came
  from the parser, parsing it gives the same URL again. A program can therefore check a URL, store
  its `href`, and trust that the next reader sees what it saw.

  Rule: A path that starts with two slashes cannot be mistaken for a host
    If a URL has no host and its path starts with an empty segment and has more, the `href` has `/.`
    before the path. The `pathname` does not.
    See https://url.spec.whatwg.org/#concept-url-serializer

    @revision-2020-08-24
    Scenario Outline: The href gains a dot segment
      When the URL "<url>" is parsed
      Then the href is "<href>"
      And the pathname is "<pathname>"
      And before revision 2020-08-24 the href was "<before>"

      Examples:
        | url              | href             | pathname  | before         |
        | demo:/.//p       | demo:/.//p       | //p       | demo://p       |
        | demo:/.//        | demo:/.//        | //        | demo://        |
        | demo:/.///p      | demo:/.///p      | ///p      | demo:///p      |
        | demo:/..//p      | demo:/.//p       | //p       | demo://p       |
        | demo:/%2e//p     | demo:/.//p       | //p       | demo://p       |
        | demo:/a/..//p/q  | demo:/.//p/q     | //p/q     | demo://p/q     |
        | demo:/././/p?q#f | demo:/.//p?q#f   | //p       | demo://p?q#f   |
        | demo:/.//?q      | demo:/.//?q      | //        | demo://?q      |
        | demo:/.//.       | demo:/.//        | //        | demo://        |
        | demo:/.//p/..    | demo:/.//        | //        | demo://        |
        | demo:/.//ann@p:8 | demo:/.//ann@p:8 | //ann@p:8 | demo://ann@p:8 |
        | demo:/.//{       | demo:/.//%7B     | //%7B     | demo://%7B     |

    @revision-2020-08-24
    Scenario Outline: The result of a reference gains the dot segment too
      When the URL "<url>" is parsed against "<base>"
      Then the href is "demo:/.<path>"
      And before revision 2020-08-24 the href was "demo:<path>"

      Examples:
        | url   | base           | path  |
        | /.//x | demo:/a        | //x   |
        | .//x  | demo:/a        | //x   |
        | ..//x | demo:/a/b      | //x   |
        | x     | demo:/.//p     | //x   |
        | .     | demo:/.//p     | //    |
        | ../x  | demo:/.//p/q   | //x   |
        |       | demo:/.//p?q#f | //p?q |
        | ?r    | demo:/.//p     | //p?r |
        | #g    | demo:/.//      | //#g  |

    Scenario Outline: Not with a host, or a path that starts otherwise
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url              | href           | why                           |
        | demo://host/.//p | demo://host//p |                               |
        | demo:///.//p     | demo:////p     | an empty host is a host       |
        | demo:/./         | demo:/         | one empty segment and no more |
        | demo:/./p        | demo:/p        |                               |
        | demo:/p//        | demo:/p//      |                               |
        | demo:/.//..      | demo:/         |                               |
        | demo:/.//../p    | demo:/p        |                               |
        | demo:.//p        | demo:.//p      | an opaque path                |

    Scenario Outline: A first segment that starts with a dot is not taken for the added one
      When the URL "demo:<path>" is parsed
      Then the href is "demo:<path>"
      And the pathname is "<path>"

      Examples:
        | path   |
        | /.a    |
        | /.a/b  |
        | /.a//b |
        | /..a   |
        | /...   |
        | /.%2F  |

    Scenario Outline: The dot segment is not inherited
      When the URL "<url>" is parsed against "demo:/.//p"
      Then the href is "<href>"

      Examples:
        | url       | href           |
        | /x        | demo:/x        |
        | ../x      | demo:/x        |
        | ..        | demo:/         |
        | //host    | demo://host    |
        | //host//x | demo://host//x |

  Rule: Repairing one part does not disturb the others
    A repair changes the length of its part, and so moves every part after it.
    See https://url.spec.whatwg.org/#concept-basic-url-parser
    See https://url.spec.whatwg.org/#concept-url-serializer

    Scenario Outline: Several parts need repair at once
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                                                           | href                                       |
        | HTTP:\u{5C}\u{5C}A b:c@d@Host:080\u{5C}x\u{5C}..\u{5C}é y?'#` | http://A%20b:c%40d@host/%C3%A9%20y?%27#%60 |
        | https:0x7F.1:0443?#                                           | https://127.0.0.1/?#                       |
        | ws://[0:0:0:0:0:FFFF:1.2.3.4]:00                              | ws://[::ffff:102:304]:0/                   |
        | ftp://:@%41.:/%2e/%252e/%%                                    | ftp://a./%252e/%%                          |
        | http://host/%2\u{9}e%2\u{A}e/%\u{1} ? # !                     | http://host/%%01%20?%20#%20!               |
        | FILE:c\u{7C}\u{5C}a\u{5C}..\u{5C}..\u{5C}b                    | file:///c:/b                               |
        | file://LOCALHOST                                              | file:///                                   |
        | Demo://:@É:08/./a/..                                          | demo://%C3%89:8/                           |
        | Demo://?\u{22}#\u{22}                                         | demo://?%22#%22                            |
        | Demo:/a/../..                                                 | demo:/                                     |
        | Demo: a\u{7F} b\u{20}                                         | demo: a%7F b                               |

  Rule: Parsing an href gives the same URL
    See https://url.spec.whatwg.org/#concept-url-serializer
    See https://url.spec.whatwg.org/#urls

    Scenario Outline: A second parse changes nothing, with or without a base
      When the URL "<href>" is parsed
      Then the href is "<href>"
      When the URL "<href>" is parsed against "http://ann@base:8/a/b?q#f"
      Then the href is "<href>"

      Examples:
        | href                                       |
        | http://A%20b:c%40d@host/%C3%A9%20y?%27#%60 |
        | https://127.0.0.1/?#                       |
        | ws://[::ffff:102:304]:0/                   |
        | ftp://a./%252e/%%                          |
        | http://host/%%01%20?%20#%20!               |
        | file:///c:/b                               |
        | file:///                                   |
        | demo://%C3%89:8/                           |
        | demo://?%22#%22                            |
        | demo:/                                     |
        | demo: a%7F b                               |
