Feature: Resolving a reference against a base
  Resolution keeps the base up to the first component that the reference gives, and takes the rest
  from the reference. A relative path replaces the last segment of the base path. The algorithm is
  the same for every scheme, and any other must give the same results.

  Some resolvers work only under schemes that they know, which would hide their other faults. So
  most bases here are `http`. Those that `http` forbids are `svn`, which is widely known and which no
  RFC restricts.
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
        | base           | reference           | target       |
        | http://h/a/b?q | x://g/c             | x://g/c      |
        | http://h/a/b?q | x://g               | x://g        |
        | http://h/a/b?q | x:/c                | x:/c         |
        | http://h/a/b?q | x:                  | x:           |
        | http://h/a/b?q | x:?y                | x:?y         |
        | http://h/a/b?q | x:#s                | x:#s         |
        | http://h/a/b?q | x:/                 | x:/          |
        | http://h/a/b?q | x://                | x://         |
        | http://h/a/b?q | x:////c             | x:////c      |
        | http://h/a/b?q | x:////u@g           | x:////u@g    |
        | http://h/a/b?q | svn:/c              | svn:/c       |
        | http://h/a/b?q | svn:c               | svn:c        |
        | http://h/a/b?q | ftp://g             | ftp://g      |
        | http://h/a/b?q | x:///c              | x:///c       |
        | http://h/a/b?q | x://g/c/../d/./e    | x://g/d/e    |
        | http://h/a/b?q | x:/c/../d           | x:/d         |
        | http://h/a/b?q | x:c/./d             | x:c/d        |
        | http://h/a/b?q | x:../c              | x:c          |
        | svn://u@h:1/a  | svn://g/c           | svn://g/c    |
        | http://h/a/b?q | http://g/c/../d/./e | http://g/d/e |
        | http://h/a/b   | https://g/c         | https://g/c  |

    Scenario Outline: A parser that is not strict may ignore the scheme of the base
      See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.2
      See https://www.rfc-editor.org/rfc/rfc3986#section-5.4.2

      When the URI "<reference>" is resolved against "<base>"
      Then the result is "<reference>"
      And the result may also be "<lenient>"

      Examples:
        | base               | reference | lenient        |
        | http://a/b/c/d;p?q | http:g    | http://a/b/c/g |
        | svn://h/a/b?q      | svn:g     | svn://h/a/g    |
        | svn://h/a/b?q      | svn:/g    | svn://h/g      |
        | svn://h/a/b?q      | svn:?y    | svn://h/a/b?y  |
        | svn://h/a/b?q      | svn:      | svn://h/a/b?q  |

  Rule: A reference with an authority takes only the scheme
    See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.2

    Scenario Outline: The user information and port of the base do not carry over
      When the URI "<reference>" is resolved against "<base>"
      Then the result is "<target>"

      Examples:
        | base              | reference  | target         |
        | svn://u:p@h:1/a?q | //g/c      | svn://g/c      |
        | svn://u:p@h:1/a?q | //h/c      | svn://h/c      |
        | svn://u:p@h:1/a?q | //v@g:2/c  | svn://v@g:2/c  |
        | svn://u:p@h:1/a?q | //@g/c     | svn://@g/c     |
        | http://h:1/a      | //h/c      | http://h/c     |
        | svn://:1/a        | ///        | svn:///        |
        | svn:///           | //         | svn://         |
        | svn:///           | ////g      | svn:////g      |
        | svn:///           | ////u@g    | svn:////u@g    |
        | svn://?q          | //         | svn://         |
        | svn:/             | ///        | svn:///        |
        | svn:///a          | //         | svn://         |
        | svn://u:p@h:1/a?q | //g?y      | svn://g?y      |
        | svn://u:p@h:1/a?q | //g#s      | svn://g#s      |
        | svn://u:p@h:1/a?q | //         | svn://         |
        | svn://u:p@h:1/a?q | ///c       | svn:///c       |
        | svn://u:p@h:1/a?q | ////c      | svn:////c      |
        | svn://u:p@h:1/a?q | //g/../c   | svn://g/c      |
        | svn://u:p@h:1/a?q | //g/.//c   | svn://g//c     |
        | svn://u:p@h:1/a?q | //g/.      | svn://g/       |
        | svn://u:p@h:1/a?q | //g/c/d/.. | svn://g/c/     |
        | svn://u:p@h:1/a?q | //../c     | svn://../c     |
        | svn://u:p@h:1/a?q | //[v1.a]/c | svn://[v1.a]/c |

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
        | http://h   | g         | http://h/g        |
        | http://h   | .         | http://h/         |
        | http://h   | ../g      | http://h/g        |
        | http://h:1 | 2         | http://h:1/2      |
        | http://h   | @g        | http://h/@g       |
        | http://h   | .example  | http://h/.example |
        | svn://     | g         | svn:///g          |

    Scenario Outline: No scheme is opaque
      When the URI "<reference>" is resolved against "<base>"
      Then the result is "<target>"

      Examples:
        | base                   | reference       | target                 |
        | urn:example:a/b        | c               | urn:example:a/c        |
        | mailto:joe@example.com | ann@example.com | mailto:ann@example.com |
        | jar:file:/a.jar!/b/c   | ../d            | jar:file:/a.jar!/d     |

    Scenario: The root of an ftp server is a path like any other
      When the URI "/" is resolved against "ftp://h/"
      Then the result is "ftp://h/"

    Scenario Outline: So is the root of the local files
      `file:/` is the same URI in its shortest form.
      See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.2
      See https://www.rfc-editor.org/rfc/rfc8089#section-2

      When the URI "<reference>" is resolved against "<base>"
      Then the result is "file:///"
      And the result may also be "file:/"

      Examples:
        | base       | reference |
        | file:///a  | /         |
        | file://h/a | ///       |
        | file://h/a | file:///  |
        | http://h/a | file:///  |

    Scenario: A drive letter is not special
      See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.2
      See https://www.rfc-editor.org/rfc/rfc8089#section-2

      Given ${reference} is each of ["../../b", "/b"]
      When the URI "${reference}" is resolved against "file:///c:/a"
      Then the result is "file:///b"
      And the result may also be "file:/b"

    Scenario Outline: A target that its own scheme forbids may be refused
      See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.3
      See https://www.rfc-editor.org/rfc/rfc3986#section-3.1

      When the URI "<reference>" is resolved against "<base>"
      Then the result is "<target>"
      And it may also be rejected

      Examples:
        | base                     | reference      | target         |
        | urn:example:a            | b              | urn:b          |
        | tag:example.com,2027:a/b | /c             | tag:/c         |
        | http://h/a               | file:          | file:          |
        | http://h/a               | file://g:1/c   | file://g:1/c   |
        | http://h/a               | file://u@g/c   | file://u@g/c   |
        | http://h/a               | file:///c?y    | file:///c?y    |
        | http://h/a               | https:/        | https:/        |
        | http://h/a               | https:////     | https:////     |
        | http://h/a               | mailto://g/c?y | mailto://g/c?y |
        | http://h/a               | ftp:           | ftp:           |
        | file://u@h/a             | /              | file://u@h/    |
        | file://h:1/a             | c              | file://h:1/c   |
        | http://h/a               | https://       | https://       |
        | http://h/a               | https:////c    | https:////c    |

  Rule: Each kind of reference does the same to each kind of base
    In these tables `root` is the scheme and authority of the base, `here` is its path up to the
    last `/`, and `up` is what remains of that after `../`.
    See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.2

    Scenario: References with a path, an authority or a scheme
      Given each row of:
        | root          | rest     | here  | up  |
        | svn://h       | /a/b/c?q | /a/b/ | /a/ |
        | svn://h       | /a/b/    | /a/b/ | /a/ |
        | svn://h       | /a//b    | /a//  | /a/ |
        | svn://h       | /?       | /     | /   |
        | svn://h       | ?q       | /     | /   |
        | svn://u:p@h:1 | /a       | /     | /   |
        | svn://        | /a/b     | /a/   | /   |
        | svn:          | /a/b/c?q | /a/b/ | /a/ |
        | svn:          | /a/      | /a/   | /   |
        | svn:          | /        | /     | /   |
        | svn:          | a/b/c    | a/b/  | a/  |
        | svn:          | a?q      |       |     |
        | svn:          |          |       |     |
      And each row of:
        | reference | target             |
        | x:g?y#s   | x:g?y#s            |
        | //g/i     | svn://g/i          |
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
        | start            | normalized       |
        | svn://h/a/b      | svn://h/a/b      |
        | svn://u:p@h:1/a/ | svn://u:p@h:1/a/ |
        | svn://h          | svn://h/         |
        | svn:/a           | svn:/a           |
        | svn:a            | svn:a            |
        | svn:             | svn:             |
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

  Rule: A resolver need not know the scheme
    See https://www.rfc-editor.org/rfc/rfc3986#section-1.1.1
    See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.2

    Scenario: Each kind of reference resolves alike under any scheme
      Given ${scheme} is each of ["demo", "a+b.c-1", "https", "ws", "ftp", "rtsp"]
      And each row of:
        | reference | target              |
        | x://g/i   | x://g/i             |
        | //g/i     | ${scheme}://g/i     |
        | /g        | ${scheme}://h/g     |
        | g         | ${scheme}://h/a/b/g |
        | ../g      | ${scheme}://h/a/g   |
      When the URI "${reference}" is resolved against "${scheme}://h/a/b/c"
      Then the result is "${target}"

  Rule: Components are copied, not rewritten
    A reserved character and its triplet differ in meaning, so neither may replace the other.
    See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.2
    See https://www.rfc-editor.org/rfc/rfc3986#section-2.2

    Scenario: A sub-delimiter stays wherever it stands, even at the end of a component
      Given ${c} is each code point of "!$&'()*+,;="
      And each row of:
        | base                       | reference            | target                       |
        | http://h/a/b               | ${c}                 | http://h/a/${c}              |
        | http://h/a/b               | g${c}?y${c}#s${c}    | http://h/a/g${c}?y${c}#s${c} |
        | http://h/a/b               | http://g/i${c}?y${c} | http://g/i${c}?y${c}         |
        | http://h/a${c}/b${c}?q${c} | #s                   | http://h/a${c}/b${c}?q${c}#s |
        | svn://u${c}:p${c}@h/a      | g                    | svn://u${c}:p${c}@h/g        |
        | svn://h${c}/a              | g                    | svn://h${c}/g                |
      When the URI "${reference}" is resolved against "${base}"
      Then the result is "${target}"

    Scenario: So does the triplet of a delimiter, of "%" or of a space
      Given ${c} is each code point of U+0020 and ":/?#[]@!$&'()*+,;=%"
      And ${t} is "${percent(c)}"
      When the URI "g${t}?y${t}#s${t}" is resolved against "svn://u${t}@h/a${t}/b"
      Then the result is "svn://u${t}@h/a${t}/g${t}?y${t}#s${t}"

    Scenario: An authority stays, whether the base or the reference gives it
      Given ${authority} is each of ["[::1]", "[2001:db8::7]:8", "[::ffff:192.0.2.1]", "192.0.2.1", "127.1", "a_b", "b%C3%BCcher", "h:0", "@h", "u:@h", ":p@h", "u:p:q@h"]
      When the URI "g" is resolved against "svn://${authority}/a"
      Then the result is "svn://${authority}/g"
      And the result may also be "svn://${lower(authority)}/g"
      Given ${start} is each of ["", "svn:"]
      When the URI "${start}//${authority}/g" is resolved against "svn://h/a"
      Then the result is "svn://${authority}/g"
      And the result may also be "svn://${lower(authority)}/g"

    Scenario Outline: What every producer of a URI is advised to do is allowed
      See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.3
      See https://www.rfc-editor.org/rfc/rfc3986#section-6.2.2

      When the URI "<reference>" is resolved against "http://h/a/b"
      Then the result is "<target>"
      And the result may also be "<advised>"

      Examples:
        | reference   | target          | advised         |
        | //g:80/c    | http://g:80/c   | http://g/c      |
        | //g:/c      | http://g:/c     | http://g/c      |
        | //G/C       | http://G/C      | http://g/C      |
        | HTTPS://g/C | HTTPS://g/C     | https://g/C     |
        | %7Eg        | http://h/a/%7Eg | http://h/a/~g   |
        | g%2f        | http://h/a/g%2f | http://h/a/g%2F |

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
        | http://example.com/#/            |           | http://example.com/            |
        | http://example.com/#/            | g         | http://example.com/g           |
        | http://example.com/doc#a?b       | #s        | http://example.com/doc#s       |
        | urn:example:a#f                  |           | urn:example:a                  |

    @optional
    Scenario Outline: A base without a scheme should be an error
      Whoever establishes the base must make it absolute. The RFC does not say what a resolver does
      when that was not done, and lets an application fall back on a base of its own.
      See https://www.rfc-editor.org/rfc/rfc3986#section-5.1
      See https://www.rfc-editor.org/rfc/rfc3986#section-5.1.4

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
        | http://h/a b | g         | a space in the part that is replaced |
        | http://h:x/  | g         | a bad port                           |
        | http://h/é/  | g         | an IRI as the base                   |
        | http://h/    | a b       | a space                              |
        | http://h/    | %         | a bare "%"                           |
        | http://h/    | 1:2       | a colon in the first segment         |
        | http://h/    | é         | an IRI                               |
        | http://h/    | //[::1    | an open bracket                      |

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
        | HTTP://h/a      | g         | HTTP://h/g       | http://h/g     |
        | http://H/a      | g         | http://H/g       | http://h/g     |
        | http://h/%7Ea/b | g         | http://h/%7Ea/g  | http://h/~a/g  |
        | http://h/%2f/b  | g         | http://h/%2f/g   | http://h/%2F/g |
        | http://h:/a     | g         | http://h:/g      | http://h/g     |
        | http://h:80/a   | g         | http://h:80/g    | http://h/g     |
        | file:/a/b       | c         | file:/a/c        | file:///a/c    |
        | http://h/a/../b |           | http://h/a/../b  | http://h/b     |
        | http://h/a/./b  | ?y        | http://h/a/./b?y | http://h/a/b?y |
        | http://h/..     | ?y        | http://h/..?y    | http://h/?y    |
        | http://h/..     | #s        | http://h/..#s    | http://h/#s    |
        | http://h/.      | #         | http://h/.#      | http://h/#     |
        | http://h/..//   |           | http://h/..//    | http://h//     |
        | http://h/.?     |           | http://h/.?      | http://h/?     |
        | http://h/a/b/.. | g         | http://h/a/b/g   | http://h/a/g   |
