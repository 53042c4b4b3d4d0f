Feature: Windows drive letters
  A drive letter is an ASCII letter and a colon or a bar, such as `C:` or `C|`. As the first segment
  of a file URL's path it acts as a root. These rules hold on every operating system, and for no
  other scheme.

  Rule: A drive letter that starts a file path is written with a colon
    The letter keeps its case.
    See https://url.spec.whatwg.org/#windows-drive-letter
    See https://url.spec.whatwg.org/#path-state

    Scenario Outline: The bar becomes a colon
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                        | href                 | why                     |
        | file:///C\u{7C}/a          | file:///C:/a         |                         |
        | file:///c\u{7C}/a          | file:///c:/a         |                         |
        | file:///C:/a               | file:///C:/a         |                         |
        | file:///C\u{7C}            | file:///C:           | no slash is added       |
        | file:C:\u{5C}a\u{5C}b      | file:///C:/a/b       |                         |
        | file://localhost/C\u{7C}/a | file:///C:/a         |                         |
        | file:///./C\u{7C}/a        | file:///C:/a         | the path is still empty |
        | file:///a/../C\u{7C}/b     | file:///C:/b         | the path is empty again |
        | file:///../C\u{7C}         | file:///C:           |                         |
        | file:///C\u{7C}/D\u{7C}/a  | file:///C:/D\u{7C}/a |                         |

    Scenario: Each letter
      Given ${letter} is each code point of U+0041 to U+005A and U+0061 to U+007A
      When the URL "file:///${letter}|/a" is parsed
      Then the href is "file:///${letter}:/a"

    Scenario: After each number of slashes, before each delimiter
      Given ${slashes} is each of ["", "/", "\u{5C}", "///"]
      And ${mark} is each of [":", "|"]
      And each row of:
        | next    | rest |
        |         |      |
        | /a      | /a   |
        | \u{5C}a | /a   |
        | ?q      | ?q   |
        | #f      | #f   |
      When the URL "file:${slashes}d${mark}${next}" is parsed
      Then the href is "file:///d:${rest}"

    Scenario Outline: Also when a reference puts it first
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url          | base         | href         |
        | D\u{7C}/x    | file:///a    | file:///D:/x |
        | ./D\u{7C}/x  | file:///a    | file:///D:/x |
        | ../D\u{7C}/x | file:///a/b  | file:///D:/x |
        | /./D\u{7C}   | file:///a/b  | file:///D:   |
        | ///D\u{7C}/x | file:///C:/a | file:///D:/x |

    Scenario Outline: Anything else keeps its bar
      When the URL "<url>" is parsed
      Then the href is "<url>"

      Examples:
        | url                   | why                    |
        | file:///a/C\u{7C}/b   | not the first segment  |
        | file:///C\u{7C}a      |                        |
        | file:///C\u{7C}\u{7C} |                        |
        | file:///CC\u{7C}/a    |                        |
        | file:///\u{7C}/a      |                        |
        | file:///1\u{7C}/a     |                        |
        | file:///@\u{7C}/a     | the character before A |
        | file:///[\u{7C}/a     | the character after Z  |
        | file:///C%7C/a        |                        |
        | file:///%43\u{7C}/a   |                        |
        | http://host/C\u{7C}/a |                        |
        | demo:///C\u{7C}/a     |                        |
        | demo:/C\u{7C}/a       |                        |

    Scenario Outline: Only an ASCII letter names a drive
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                      | href                      | why                                 |
        | file:///`\u{7C}/a        | file:///%60\u{7C}/a       | the character before a              |
        | file:///{\u{7C}/a        | file:///%7B\u{7C}/a       | the character after z               |
        | file:///é\u{7C}/a        | file:///%C3%A9\u{7C}/a    |                                     |
        | file:///\u{212A}\u{7C}/a | file:///%E2%84%AA\u{7C}/a | the Kelvin sign                     |
        | file:///Ń\u{7C}/a        | file:///%C5%83\u{7C}/a    | the low byte of U+0143 is that of C |

    Scenario: A dot segment before it does not make one in another scheme
      Given ${start} is each of ["http://h", "demo://h", "demo:"]
      And ${dots} is each of [".", "..", "a/.."]
      When the URL "${start}/${dots}/C|/b" is parsed
      Then the href is "${start}/C|/b"

    Scenario: A spare double dot before it changes nothing
      Given each row of:
        | path       | href        |
        | ../C\u{7C} | file:///C:  |
        | ../C:/..   | file:///C:/ |
      When the URL "${path}" is parsed against "file:///"
      Then the href is "${href}"
      Given the URL "file:///p"
      When its pathname is set to "${path}"
      Then the href is "${href}"

  Rule: A drive letter in place of a file host starts the path
    See https://url.spec.whatwg.org/#file-host-state

    Scenario: The host is left empty
      Given ${drive} is each of ["A", "Z", "a", "z"]
      And ${mark} is each of [":", "|"]
      And each row of:
        | next    | rest |
        |         |      |
        | /a      | /a   |
        | \u{5C}a | /a   |
        | ?q      | ?q   |
        | #f      | #f   |
      When the URL "file://${drive}${mark}${next}" is parsed
      Then the href is "file:///${drive}:${rest}"

    Scenario Outline: Also in a reference
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url                                | base            | href         |
        | //C:/x                             | file:///D:/a    | file:///C:/x |
        | //C\u{7C}/x                        | file://server/a | file:///C:/x |
        | \u{5C}\u{5C}C\u{7C}\u{5C}..\u{5C}x | file://server/a | file:///C:/x |
        | file://C:                          | file://server/a | file:///C:   |

    Scenario Outline: Anything longer, or escaped, is a bad host
      When the URL "<url>" is parsed
      Then it is rejected

      Examples:
        | url          |
        | file://C:a/  |
        | file://C:8/  |
        | file://C::/  |
        | file://CC:/  |
        | file://1:/   |
        | file://_:/   |
        | file://@:/   |
        | file://[:/   |
        | file://`:/   |
        | file://{:/   |
        | file://é:/   |
        | file://C%3A/ |
        | file://%43:/ |

    @revision-2021-03-22
    Scenario Outline: A host with a bar that is no drive letter is a failure
      When the URL "<url>" is parsed
      Then it is rejected

      Examples:
        | url              |
        | file://C\u{7C}a/ |
        | file://CC\u{7C}/ |
        | file://1\u{7C}/  |
        | file://C%7C/     |
        | http://C\u{7C}/a |

    Scenario Outline: Without the mark, or in another scheme, it is a host
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url         | href        |
        | file://C/a  | file://c/a  |
        | file://C;/a | file://c;/a |
        | http://C:/a | http://c/a  |
        | demo://C:/a | demo://C/a  |

    Scenario: A base written that way gains no empty segment
      Given ${base} is each of ["file://C\u{7C}/.", "file://C:/.", "file://C\u{7C}\u{5C}"]
      When the URL "file:x" is parsed against "${base}"
      Then the href is "file:///C:/x"

  Rule: A double dot does not remove a drive letter
    A double dot does nothing once a file URL's path is down to its drive letter. A drive letter
    further along is an ordinary segment.
    See https://url.spec.whatwg.org/#shorten-a-urls-path

    Scenario Outline: The drive is the root
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                       | href                 |
        | file:///C:/..             | file:///C:/          |
        | file:///C:/../a           | file:///C:/a         |
        | file:///C:/a/../../../b   | file:///C:/b         |
        | file:///C\u{7C}/../a      | file:///C:/a         |
        | file:///C:/%2e%2E/a       | file:///C:/a         |
        | file:///C:\u{5C}..\u{5C}a | file:///C:/a         |
        | file://C:/../a            | file:///C:/a         |
        | file:///C:/..?q           | file:///C:/?q        |
        | file:///C:/.              | file:///C:/          |
        | file:///C:/../D\u{7C}/a   | file:///C:/D\u{7C}/a |
        | file:///C://../a          | file:///C:/a         |
        | file:///A:/..             | file:///A:/          |
        | file:///Z:/..             | file:///Z:/          |
        | file:///a:/..             | file:///a:/          |
        | file:///z:/..             | file:///z:/          |

    Scenario Outline: Any other segment is removed
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                    | href           |
        | file:///a/C:/../b      | file:///a/b    |
        | file:///C:/D:/../a     | file:///C:/a   |
        | file:///C:a/../b       | file:///b      |
        | file:///C::/../b       | file:///b      |
        | file:///C\u{7C}a/../b  | file:///b      |
        | file:///CC:/../b       | file:///b      |
        | file:///C/../b         | file:///b      |
        | file:///C;/../b        | file:///b      |
        | file:///1:/../b        | file:///b      |
        | file:///@:/../b        | file:///b      |
        | file:///[:/../b        | file:///b      |
        | file:///C%3A/../b      | file:///b      |
        | http://host/C:/../b    | http://host/b  |
        | http://host/C\u{7C}/.. | http://host/   |
        | http://host/a/C:/..    | http://host/a/ |
        | file:///a/C\u{7C}/..   | file:///a/     |
        | demo:/C\u{7C}/..       | demo:/         |
        | demo:///C:/../b        | demo:///b      |
        | demo:/C:/..            | demo:/         |

    Scenario Outline: A reference cannot remove the drive of its base
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url        | base              | href          |
        | ..         | file:///C:/a      | file:///C:/   |
        | ../../../x | file:///C:/a/b    | file:///C:/x  |
        | x          | file:///C:        | file:///C:/x  |
        | .          | file:///C:        | file:///C:/   |
        | ..         | file:///C\u{7C}?q | file:///C:/   |
        | ?r         | file:///C:        | file:///C:?r  |
        | x          | file:///C:a       | file:///x     |
        | x          | file:///a/C:      | file:///a/x   |
        | x          | http://host/C:    | http://host/x |
        | x          | demo:/C:          | demo:/x       |
        | file:x     | file:///C:        | file:///C:/x  |
        | file:x     | file://C:         | file:///C:/x  |
        | file:x     | file:///a/C:      | file:///a/x   |
        | x          | file://h/C:       | file://h/C:/x |
        | ../        | http://host/C:/   | http://host/  |
        | x          | file://C:/.       | file:///C:/x  |
        | /..        | file://C:/        | file:///C:/   |
        | x          | file://C:\u{5C}   | file:///C:/x  |

    Scenario Outline: What only looks like a drive is removed, also by a reference that repeats the scheme
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url             | base              | href        | why                   |
        | file:x          | file:///a/C:      | file:///a/x | not the first segment |
        | file:x          | file://h/C:a      | file://h/x  | three code points     |
        | file:C:a/..     | file:///          | file:///    |                       |
        | http:../        | http://h/C:/      | http://h/   | not a file URL        |
        | http:C:/..      | http://h/         | http://h/   |                       |
        | http:C\u{7C}/.. | http://h/         | http://h/   |                       |
        | http:../        | http://h/C\u{7C}/ | http://h/   |                       |

    Scenario: The drive stays if no slash comes before it
      When the URL "file:C:/.." is parsed
      Then the href is "file:///C:/"
      When the URL "file:/" is parsed against "file:C:"
      Then the href is "file:///C:/"

  Rule: A reference with one slash stays on the drive of its base
    See https://url.spec.whatwg.org/#file-slash-state

    Scenario Outline: The drive is copied from the base
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url          | base                | href                 |
        | /x           | file:///C:/a/b      | file:///C:/x         |
        | \u{5C}x      | file:///c\u{7C}/a/b | file:///c:/x         |
        | /            | file:///C:/a/b?q    | file:///C:/          |
        | /?r          | file:///C:/a        | file:///C:/?r        |
        | /#g          | file:///C:/a        | file:///C:/#g        |
        | /x           | file:///C:          | file:///C:/x         |
        | /../x        | file:///C:/a        | file:///C:/x         |
        | file:/x      | file:///C:/a        | file:///C:/x         |
        | /./D\u{7C}/x | file:///C:/a        | file:///C:/D\u{7C}/x |

    Scenario Outline: No drive is copied if the base has none, or the reference has two slashes
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url       | base             | href           |
        | /x        | file:///a/C:/b   | file:///x      |
        | /x        | file:///C:a/b    | file:///x      |
        | /x        | file:///CC:/b    | file:///x      |
        | /x        | file:///C/b      | file:///x      |
        | /x        | file:///C;/b     | file:///x      |
        | /x        | file:///1:/b     | file:///x      |
        | /x        | file:///         | file:///x      |
        | /x        | http://host/C:/a | http://host/x  |
        | /x        | demo:///C:/a     | demo:///x      |
        | file:/x   | http://host/C:/a | file:///x      |
        | ///x      | file:///C:/a     | file:///x      |
        | //other/x | file:///C:/a     | file://other/x |

  Rule: A reference that starts with a drive letter drops the path of its base
    The drive letter must be the whole reference or be followed by a slash, a backslash, a question
    mark or a number sign.
    See https://url.spec.whatwg.org/#start-with-a-windows-drive-letter
    See https://url.spec.whatwg.org/#file-state
    See https://url.spec.whatwg.org/#file-slash-state

    Scenario: With or without one slash, before each delimiter
      Given ${base} is each of ["file:///C:/a/b?q", "file:///a/b"]
      And ${drive} is each of ["D|", "/D|", "/D:", "\u{5C}D:", "file:D:", "file:/D|"]
      And each row of:
        | next    | rest |
        |         |      |
        | /x      | /x   |
        | \u{5C}x | /x   |
        | ?r      | ?r   |
        | #g      | #g   |
      When the URL "${drive}${next}" is parsed against "${base}"
      Then the href is "file:///D:${rest}"

    Scenario: The first and last letters
      Given ${letter} is each of ["A", "Z", "a", "z"]
      And ${slash} is each of ["", "/"]
      When the URL "${slash}${letter}|/x" is parsed against "file:///C:/a/b"
      Then the href is "file:///${letter}:/x"

    Scenario Outline: A near miss is an ordinary segment
      When the URL "file:<path>" is parsed against "file:///C:/a/b"
      Then the href is "file:///C:/a/<path>"
      When the URL "/<path>" is parsed against "file:///C:/a/b"
      Then the href is "file:///C:/<path>"

      Examples:
        | path          |
        | D             |
        | D/x           |
        | D\u{7C}x      |
        | D:x           |
        | D:.           |
        | D\u{7C}\u{7C} |
        | D:%2F         |
        | D;/x          |
        | DD\u{7C}/x    |
        | D%7C/x        |
        | 1\u{7C}/x     |
        | @\u{7C}/x     |
        | [:/x          |
        | \u{7C}        |

    Scenario Outline: A letter and a colon alone are a scheme, and other bases know no drives
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url       | base            | href                    |
        | D:/x      | file:///C:/a    | d:/x                    |
        | D:\u{5C}x | file:///C:/a    | d:\u{5C}x               |
        | D:        | file:///C:/a    | d:                      |
        | ./D:/x    | file:///C:/a    | file:///C:/D:/x         |
        | D\u{7C}/x | http://host/a/b | http://host/a/D\u{7C}/x |
        | D\u{7C}/x | demo:///a/b     | demo:///a/D\u{7C}/x     |

    Scenario: A reference that repeats the scheme drops it too
      Given ${drive} is each of ["C:", "C\u{7C}"]
      When the URL "file:${drive}" is parsed against "file:///a/"
      Then the href is "file:///C:"

  Rule: A drive letter does not remove the host
    See https://url.spec.whatwg.org/#path-state
    See https://url.spec.whatwg.org/#file-state
    See https://url.spec.whatwg.org/#file-slash-state

    @revision-2020-09-30
    Scenario Outline: In an absolute URL
      When the URL "<url>" is parsed
      Then the href is "<href>"
      And before revision 2020-09-30 the href was "<before>"

      Examples:
        | url                        | href                  | before       |
        | file://server/C:/a         | file://server/C:/a    | file:///C:/a |
        | file://server/C\u{7C}      | file://server/C:      | file:///C:   |
        | file://server/C:/../a      | file://server/C:/a    | file:///C:/a |
        | file://192.0.2.1/C\u{7C}/a | file://192.0.2.1/C:/a | file:///C:/a |
        | file://[::1]/C:/a          | file://[::1]/C:/a     | file:///C:/a |

    @revision-2020-09-30
    Scenario Outline: In a reference or its base
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"
      And before revision 2020-09-30 the href was "<before>"

      Examples:
        | url               | base               | href               | before       |
        | D\u{7C}/x         | file://server/a/b  | file://server/D:/x | file:///D:/x |
        | /D:/x             | file://server/a/b  | file://server/D:/x | file:///D:/x |
        | file:D:           | file://server/C:/a | file://server/D:   | file:///D:   |
        | /x                | file://server/C:/a | file://server/C:/x | file:///C:/x |
        | ../../x           | file://server/C:/a | file://server/C:/x | file:///C:/x |
        | //other/D\u{7C}/x | file:///C:/a       | file://other/D:/x  | file:///D:/x |

    @revision-2020-09-30
    Scenario: The host of the base stays, however the reference starts
      Given each row of:
        | url           | base        | path  |
        | file:C:       | file://h/   | /C:   |
        | file:/C\u{7C} | file://h/   | /C:   |
        | \u{5C}C:/x    | file://h/   | /C:/x |
        | \u{5C}x       | file://h/C: | /C:/x |
        | file:x        | file://h/C: | /C:/x |
      When the URL "${url}" is parsed against "${base}"
      Then the href is "file://h${path}"
      And before revision 2020-09-30 the href was "file://${path}"
