Feature: Resolving a reference against a base
  Resolution keeps the base up to the first component that the reference gives, and takes the rest
  from the reference. A relative path replaces the last segment of the base path. The algorithm is
  the same for every scheme, and any other must give the same results.
  See https://www.rfc-editor.org/rfc/rfc3986#section-5.2

  Rule: The examples of RFC 3986 hold
    Section 5.4 resolves 42 references against one base.
    See https://www.rfc-editor.org/rfc/rfc3986#section-5.4

    Scenario Outline: Normal examples
      See https://www.rfc-editor.org/rfc/rfc3986#section-5.4.1

      When the URI "<reference>" is resolved against "http://a/b/c/d;p?q"
      Then the result is "<target>"

      Examples:
        | reference | target               |
        | g:h       | g:h                  |
        | g         | http://a/b/c/g       |
        | ./g       | http://a/b/c/g       |
        | g/        | http://a/b/c/g/      |
        | /g        | http://a/g           |
        | //g       | http://g             |
        | ?y        | http://a/b/c/d;p?y   |
        | g?y       | http://a/b/c/g?y     |
        | #s        | http://a/b/c/d;p?q#s |
        | g#s       | http://a/b/c/g#s     |
        | g?y#s     | http://a/b/c/g?y#s   |
        | ;x        | http://a/b/c/;x      |
        | g;x       | http://a/b/c/g;x     |
        | g;x?y#s   | http://a/b/c/g;x?y#s |
        |           | http://a/b/c/d;p?q   |
        | .         | http://a/b/c/        |
        | ./        | http://a/b/c/        |
        | ..        | http://a/b/          |
        | ../       | http://a/b/          |
        | ../g      | http://a/b/g         |
        | ../..     | http://a/            |
        | ../../    | http://a/            |
        | ../../g   | http://a/g           |

    Scenario Outline: Abnormal examples
      See https://www.rfc-editor.org/rfc/rfc3986#section-5.4.2

      When the URI "<reference>" is resolved against "http://a/b/c/d;p?q"
      Then the result is "<target>"

      Examples:
        | reference     | target                |
        | ../../../g    | http://a/g            |
        | ../../../../g | http://a/g            |
        | /./g          | http://a/g            |
        | /../g         | http://a/g            |
        | g.            | http://a/b/c/g.       |
        | .g            | http://a/b/c/.g       |
        | g..           | http://a/b/c/g..      |
        | ..g           | http://a/b/c/..g      |
        | ./../g        | http://a/b/g          |
        | ./g/.         | http://a/b/c/g/       |
        | g/./h         | http://a/b/c/g/h      |
        | g/../h        | http://a/b/c/h        |
        | g;x=1/./y     | http://a/b/c/g;x=1/y  |
        | g;x=1/../y    | http://a/b/c/y        |
        | g?y/./x       | http://a/b/c/g?y/./x  |
        | g?y/../x      | http://a/b/c/g?y/../x |
        | g#s/./x       | http://a/b/c/g#s/./x  |
        | g#s/../x      | http://a/b/c/g#s/../x |

  Rule: A reference with a scheme takes nothing from the base
    See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.2

    Scenario Outline: It only loses its dot-segments
      When the URI "<reference>" is resolved against "<base>"
      Then the result is "<target>"

      Examples:
        | base           | reference        | target      |
        | demo://h/a/b?q | x://g/c          | x://g/c     |
        | demo://h/a/b?q | x://g            | x://g       |
        | demo://h/a/b?q | x:/c             | x:/c        |
        | demo://h/a/b?q | x:               | x:          |
        | demo://h/a/b?q | x:?y             | x:?y        |
        | demo://h/a/b?q | x:#s             | x:#s        |
        | demo://h/a/b?q | x:///c           | x:///c      |
        | demo://h/a/b?q | x://g/c/../d/./e | x://g/d/e   |
        | demo://h/a/b?q | x:/c/../d        | x:/d        |
        | demo://h/a/b?q | x:c/./d          | x:c/d       |
        | demo://h/a/b?q | x:../c           | x:c         |
        | demo://u@h:1/a | demo://g/c       | demo://g/c  |
        | http://h/a/b   | https://g/c      | https://g/c |

    Scenario Outline: A parser that is not strict may ignore the scheme of the base
      See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.2
      See https://www.rfc-editor.org/rfc/rfc3986#section-5.4.2

      When the URI "<reference>" is resolved against "<base>"
      Then the result is "<reference>"
      And the result may also be "<lenient>"

      Examples:
        | base               | reference | lenient        |
        | http://a/b/c/d;p?q | http:g    | http://a/b/c/g |
        | demo://h/a/b?q     | demo:g    | demo://h/a/g   |
        | demo://h/a/b?q     | demo:/g   | demo://h/g     |
        | demo://h/a/b?q     | demo:?y   | demo://h/a/b?y |
        | demo://h/a/b?q     | demo:     | demo://h/a/b?q |

  Rule: A reference with an authority takes only the scheme
    See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.2

    Scenario Outline: The user information and port of the base do not carry over
      When the URI "<reference>" is resolved against "<base>"
      Then the result is "<target>"

      Examples:
        | base               | reference  | target          |
        | demo://u:p@h:1/a?q | //g/c      | demo://g/c      |
        | demo://u:p@h:1/a?q | //h/c      | demo://h/c      |
        | demo://u:p@h:1/a?q | //v@g:2/c  | demo://v@g:2/c  |
        | demo://u:p@h:1/a?q | //@g/c     | demo://@g/c     |
        | demo://u:p@h:1/a?q | //g?y      | demo://g?y      |
        | demo://u:p@h:1/a?q | //g#s      | demo://g#s      |
        | demo://u:p@h:1/a?q | //         | demo://         |
        | demo://u:p@h:1/a?q | ///c       | demo:///c       |
        | demo://u:p@h:1/a?q | ////c      | demo:////c      |
        | demo://u:p@h:1/a?q | //g/../c   | demo://g/c      |
        | demo://u:p@h:1/a?q | //g/.//c   | demo://g//c     |
        | demo://u:p@h:1/a?q | //../c     | demo://../c     |
        | demo://u:p@h:1/a?q | //[v1.a]/c | demo://[v1.a]/c |
        | demo://u:p@h:1/a?q | //g/.      | demo://g/       |
        | demo://u:p@h:1/a?q | //g/c/d/.. | demo://g/c/     |

  Rule: A reference with an empty path keeps the path, and the query unless it has its own
    See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.2

    Scenario Outline: An empty query or fragment is still one of its own
      When the URI "<reference>" is resolved against "<base>"
      Then the result is "<target>"

      Examples:
        | base                        | reference | target                      |
        | http://h/a?q                | ?         | http://h/a?                 |
        | http://h/a?q                | #         | http://h/a?q#               |
        | http://h/a?q                | ?#        | http://h/a?#                |
        | http://h/a?                 |           | http://h/a?                 |
        | http://h/a?                 | #s        | http://h/a?#s               |
        | http://h/a?                 | g         | http://h/g                  |
        | http://h/a?q                | a         | http://h/a                  |
        | http://h/a?q                | .         | http://h/                   |
        | urn:example:a               | #s        | urn:example:a#s             |
        | mailto:joe@example.com?cc=a | ?cc=b     | mailto:joe@example.com?cc=b |

  Rule: A relative path replaces what follows the last "/" of the base path
    See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.3

    Scenario Outline: Only a literal "/" in the path counts
      When the URI "<reference>" is resolved against "<base>"
      Then the result is "<target>"

      Examples:
        | base                                  | reference       | target                                 |
        | http://example.com/top/x%2Fy/page     | ../other        | http://example.com/top/other           |
        | http://example.com/top/x%2Fy/page     | other           | http://example.com/top/x%2Fy/other     |
        | http://example.com/top/x%2Fy          | other           | http://example.com/top/other           |
        | http://example.com/top/page           | x%2Fy/..        | http://example.com/top/                |
        | http://example.com/top/page           | %2Fother        | http://example.com/top/%2Fother        |
        | http://example.com/v;rate=2/list.m3u8 | part1.ts        | http://example.com/v;rate=2/part1.ts   |
        | http://example.com/v;rate=2/list.m3u8 | ../part1.ts     | http://example.com/part1.ts            |
        | http://example.com/v;a/w;b/list;c     | ;d              | http://example.com/v;a/w;b/;d          |
        | http://example.com/v;a/list;c         | ?y              | http://example.com/v;a/list;c?y        |
        | http://example.com/a?b/c              | g               | http://example.com/g                   |
        | http://example.com?b/c                | g               | http://example.com/g                   |
        | http://example.com/a//                | g               | http://example.com/a//g                |
        | http://example.com//a                 | g               | http://example.com//g                  |
        | http://example.com/a/b                | ./c:d           | http://example.com/a/c:d               |
        | http://example.com/a/b                | g//h            | http://example.com/a/g//h              |
        | http://example.com/a/b                | www.example.org | http://example.com/a/www.example.org   |
        | http://example.com/a/b                | g/x://h         | http://example.com/a/g/x://h           |
        | http://example.com/a%20b/c            | d%3Fe?%26#%23   | http://example.com/a%20b/d%3Fe?%26#%23 |

    Scenario Outline: An authority with an empty path counts as having the path "/"
      When the URI "<reference>" is resolved against "<base>"
      Then the result is "<target>"

      Examples:
        | base       | reference | target            |
        | demo://h   | g         | demo://h/g        |
        | demo://h   | .         | demo://h/         |
        | demo://h   | ../g      | demo://h/g        |
        | demo://h:1 | 2         | demo://h:1/2      |
        | demo://h   | @g        | demo://h/@g       |
        | demo://h   | .example  | demo://h/.example |
        | demo://    | g         | demo:///g         |

    Scenario Outline: No scheme is opaque
      When the URI "<reference>" is resolved against "<base>"
      Then the result is "<target>"

      Examples:
        | base                   | reference       | target                 |
        | urn:example:a/b        | c               | urn:example:a/c        |
        | mailto:joe@example.com | ann@example.com | mailto:ann@example.com |
        | jar:file:/a.jar!/b/c   | ../d            | jar:file:/a.jar!/d     |
        | file:///c:/a           | ../../b         | file:///b              |
        | file:///c:/a           | /b              | file:///b              |

    Scenario Outline: A target that its own scheme forbids may be refused
      See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.3
      See https://www.rfc-editor.org/rfc/rfc3986#section-3.1

      When the URI "<reference>" is resolved against "<base>"
      Then the result is "<target>"
      And it may also be rejected

      Examples:
        | base                     | reference | target |
        | urn:example:a            | b         | urn:b  |
        | tag:example.com,2027:a/b | /c        | tag:/c |

  Rule: Each kind of reference does the same to each kind of base
    In these tables `root` is the scheme and authority of the base, `here` is its path up to the
    last `/`, and `up` is what remains of that after `../`.
    See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.2

    Scenario: References with a path, an authority or a scheme
      Given each row of:
        | root           | rest     | here  | up  |
        | demo://h       | /a/b/c?q | /a/b/ | /a/ |
        | demo://h       | /a/b/    | /a/b/ | /a/ |
        | demo://h       | /a//b    | /a//  | /a/ |
        | demo://h       | /?       | /     | /   |
        | demo://h       | ?q       | /     | /   |
        | demo://u:p@h:1 | /a       | /     | /   |
        | demo://        | /a/b     | /a/   | /   |
        | demo:          | /a/b/c?q | /a/b/ | /a/ |
        | demo:          | /        | /     | /   |
        | demo:          | a/b/c    | a/b/  | a/  |
        | demo:          | a?q      |       |     |
        | demo:          |          |       |     |
      And each row of:
        | reference | target             |
        | x:g?y#s   | x:g?y#s            |
        | //g/i     | demo://g/i         |
        | /         | ${root}/           |
        | /g?y#s    | ${root}/g?y#s      |
        | g         | ${root}${here}g    |
        | g/?#      | ${root}${here}g/?# |
        | .         | ${root}${here}     |
        | ./g       | ${root}${here}g    |
        | ..        | ${root}${up}       |
        | ../g      | ${root}${up}g      |
      When the URI "${reference}" is resolved against "${root}${rest}"
      Then the result is "${target}"

    Scenario: References with none of these
      A resolver may first normalize the base, which gives an empty path after an authority a `/`.
      See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.1
      See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.2

      Given each row of:
        | start             | normalized        |
        | demo://h/a/b      | demo://h/a/b      |
        | demo://u:p@h:1/a/ | demo://u:p@h:1/a/ |
        | demo://h          | demo://h/         |
        | demo:/a           | demo:/a           |
        | demo:a            | demo:a            |
        | demo:             | demo:             |
      And ${query} is each of ["", "?", "?q"]
      And each row of:
        | reference | end        |
        |           | ${query}   |
        | #         | ${query}#  |
        | #s        | ${query}#s |
        | ?         | ?          |
        | ?y#s      | ?y#s       |
      When the URI "${reference}" is resolved against "${start}${query}"
      Then the result is "${start}${end}"
      And the result may also be "${normalized}${end}"

  Rule: The base is a URI, and its fragment plays no part
    See https://www.rfc-editor.org/rfc/rfc3986#section-5.1

    Scenario Outline: The fragment of the base never reaches the target
      It has to be stripped before the base is used, and a resolver may leave that to its caller.

      When the URI "<reference>" is resolved against "<base>"
      Then the result is "<target>"
      And it may also be rejected

      Examples:
        | base                             | reference | target                         |
        | http://example.com/doc?v=2#intro |           | http://example.com/doc?v=2     |
        | http://example.com/doc#intro     |           | http://example.com/doc         |
        | http://example.com/doc#          |           | http://example.com/doc         |
        | http://example.com/doc?v=2#intro | ?v=3      | http://example.com/doc?v=3     |
        | http://example.com/doc?v=2#intro | #         | http://example.com/doc?v=2#    |
        | http://example.com/doc?v=2#intro | #end      | http://example.com/doc?v=2#end |
        | http://example.com/doc#a/b       | g         | http://example.com/g           |
        | http://example.com/doc#a?b       | #s        | http://example.com/doc#s       |
        | urn:example:a#f                  |           | urn:example:a                  |

    Scenario Outline: A base without a scheme is an error
      When the URI "<reference>" is resolved against "<base>"
      Then it is rejected

      Examples:
        | base          | reference | why                |
        |               | g         | an empty base      |
        | /a/b          | g         | a path as the base |
        | //h/a         | g         | no scheme          |
        | example.com/a | #s        | no scheme          |

    @optional
    Scenario Outline: Malformed input should be an error too
      The algorithm needs only the five components, which a non-validating parser finds in any text.
      See https://www.rfc-editor.org/rfc/rfc3986#section-4.1
      See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.1

      When the URI "<reference>" is resolved against "<base>"
      Then it is rejected

      Examples:
        | base         | reference | why                                  |
        | demo://h/a b | g         | a space in the part that is replaced |
        | demo://h:x/  | g         | a bad port                           |
        | demo://h/é/  | g         | an IRI as the base                   |
        | demo://h/    | a b       | a space                              |
        | demo://h/    | %         | a bare "%"                           |
        | demo://h/    | 1:2       | a colon in the first segment         |
        | demo://h/    | é         | an IRI                               |
        | demo://h/    | //[::1    | an open bracket                      |

    @optional
    Scenario: The base is checked even when the reference does not need it
      When the URI "x://g/" is resolved against "/a"
      Then it is rejected

  Rule: A resolver may normalize the base first
    See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.1

    Scenario Outline: The base is used as written or in a normal form
      When the URI "<reference>" is resolved against "<base>"
      Then the result is "<target>"
      And the result may also be "<normalized>"

      Examples:
        | base            | reference | target           | normalized     |
        | DEMO://h/a      | g         | DEMO://h/g       | demo://h/g     |
        | demo://H/a      | g         | demo://H/g       | demo://h/g     |
        | demo://h/%7Ea/b | g         | demo://h/%7Ea/g  | demo://h/~a/g  |
        | demo://h/%2f/b  | g         | demo://h/%2f/g   | demo://h/%2F/g |
        | demo://h:/a     | g         | demo://h:/g      | demo://h/g     |
        | http://h:80/a   | g         | http://h:80/g    | http://h/g     |
        | file:/a/b       | c         | file:/a/c        | file:///a/c    |
        | demo://h/a/../b |           | demo://h/a/../b  | demo://h/b     |
        | demo://h/a/./b  | ?y        | demo://h/a/./b?y | demo://h/a/b?y |
        | demo://h/a/b/.. | g         | demo://h/a/b/g   | demo://h/a/g   |
