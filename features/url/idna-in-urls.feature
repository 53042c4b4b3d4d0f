Feature: International domains: where the conversion happens
  Only the host of a special URL (http, https, ws, wss, ftp or file) is a domain. It is converted
  however it gets there: written out or percent-encoded, through the parser or through a setter.

  Rule: Only the host of a special URL is converted
    Other schemes have opaque hosts, which are percent-encoded and keep their case.
    See https://url.spec.whatwg.org/#concept-host-parser
    See https://url.spec.whatwg.org/#concept-opaque-host-parser

    Scenario: Every special scheme converts its host
      Given ${scheme} is each of ["http", "https", "ws", "wss", "ftp", "file"]
      When the URL "${scheme}://Bücher。example/" is parsed
      Then the href is "${scheme}://xn--bcher-kva.example/"
      When the URL "${scheme}://a\u{200D}b/" is parsed
      Then it is rejected

    Scenario Outline: Everything else is percent-encoded
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                     | href                                                 | why                |
        | http://ü:ü@ü:81/ü?ü#ü   | http://%C3%BC:%C3%BC@xn--tda:81/%C3%BC?%C3%BC#%C3%BC |                    |
        | git://Bücher.example/   | git://B%C3%BCcher.example/                           |                    |
        | git://a。b/              | git://a%E3%80%82b/                                   | no mapping         |
        | git://a\u{AD}b/         | git://a%C2%ADb/                                      |                    |
        | git://a／b/              | git://a%EF%BC%8Fb/                                   |                    |
        | git://1.\u{5D0}/        | git://1.%D7%90/                                      | no bidi rule       |
        | git://\u{FFFD}/         | git://%EF%BF%BD/                                     |                    |
        | git://XN--0/            | git://XN--0/                                         |                    |
        | mailto:a@bücher.example | mailto:a@b%C3%BCcher.example                         | a path, not a host |

    Scenario Outline: The host ends where it always does
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                   | href                        | why                                            |
        | http://ü              | http://xn--tda/             |                                                |
        | http://ü:80           | http://xn--tda/             |                                                |
        | http://ü?q            | http://xn--tda/?q           |                                                |
        | http://ü#f            | http://xn--tda/#f           |                                                |
        | http://ü\u{5C}p       | http://xn--tda/p            |                                                |
        | http:ü                | http://xn--tda/             |                                                |
        | http://u\u{9}\u{308}/ | http://xn--tda/             | a tab is removed before the letter is composed |
        | http://ü/\u{301}      | http://xn--tda/%CC%81       |                                                |
        | http://a@\u{338}b@ü/  | http://a%40%CC%B8b@xn--tda/ |                                                |

    Scenario Outline: Nothing is mapped outside a domain
      When the URL "<url>" is parsed
      Then it is rejected

      Examples:
        | url                 | why                                           |
        | http://a:８０/        | a port                                        |
        | http://[：：1]/       | an IPv6 address                               |
        | http://[::１]/       |                                               |
        | http://\u{AD}[::1]/ | the bracket is not first, so this is a domain |
        | ｈｔｔｐ://a/           | a scheme                                      |

    Scenario Outline: A file host that maps to localhost is dropped
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                      | href                      | why                           |
        | file://ｌｏｃａｌｈｏｓｔ/a       | file:///a                 |                               |
        | file://LOCAL\u{AD}HOST/a | file:///a                 |                               |
        | file://localhost。/a      | file://localhost./a       | the dot makes it another host |
        | file://löcalhost/a       | file://xn--lcalhost-n4a/a |                               |

    Scenario Outline: A file host that maps to nothing, or to a drive letter, is rejected
      When the URL "<url>" is parsed
      Then it is rejected

      Examples:
        | url             |
        | file://\u{AD}/a |
        | file://%C2%AD/a |
        | file://Ｃ:/a     |
        | file://C｜/a     |

    Scenario Outline: A reference or a base can bring the domain
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url   | base                 | href              |
        | //Ü/a | https://example.com/ | https://xn--tda/a |
        | //Ü/a | git://example.com/   | git://%C3%9C/a    |
        | //Ü/a | file:///b            | file://xn--tda/a  |
        | a     | https://Ü/           | https://xn--tda/a |

    Scenario: The origin of a blob URL has the converted host
      When the URL "blob:https://Bücher.example/id" is parsed
      Then the href is "blob:https://B%C3%BCcher.example/id"
      And the origin is "https://xn--bcher-kva.example"

  Rule: A domain is percent-decoded first
    The bytes are read as UTF-8. Bytes that are not UTF-8 become U+FFFD, which is disallowed.
    Decoding happens once, before mapping.
    See https://url.spec.whatwg.org/#concept-host-parser

    Scenario Outline: Percent-encoded UTF-8 is converted like the text itself
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host                | ascii                 | why                                     |
        | b%C3%BCcher.example | xn--bcher-kva.example |                                         |
        | b%c3%bccher.example | xn--bcher-kva.example |                                         |
        | B%C3%9CCHER.example | xn--bcher-kva.example |                                         |
        | %E4%B8%AD           | xn--fiq               |                                         |
        | %F0%9F%92%A9        | xn--ls8h              |                                         |
        | u%CC%88             | xn--tda               | the mark is encoded                     |
        | %75\u{308}          | xn--tda               | the letter is                           |
        | é%2Eè               | xn--9ca.xn--8ca       | an encoded dot separates labels         |
        | é%E3%80%82è         | xn--9ca.xn--8ca       |                                         |
        | a%C2%ADb            | ab                    |                                         |
        | %EF%BB%BFa          | a                     | a byte order mark is ignored by mapping |
        | %EF%BD%81           | a                     |                                         |
        | é.%78n--tda         | xn--9ca.xn--tda       | an encoded prefix                       |

    Scenario Outline: Bytes that are not UTF-8 are rejected
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host               | why                                                    |
        | %FC                | Latin-1                                                |
        | %C3                | cut short                                              |
        | %C3A               | a letter for the second byte                           |
        | %C3%41             |                                                        |
        | %C3.%BC            |                                                        |
        | %C3ü               | a whole character for the second byte                  |
        | ü%BC               | one byte too many                                      |
        | %80                |                                                        |
        | %E4%B8             |                                                        |
        | %E4%B8a            |                                                        |
        | %E4a%AD            |                                                        |
        | %F0%9F%92          |                                                        |
        | %F0%9F%92a         |                                                        |
        | %C1%A1             | an overlong a                                          |
        | a%C0%AEb           | an overlong dot                                        |
        | %E0%83%BC          | an overlong ü                                          |
        | %F0%84%B8%AD       | an overlong 中                                          |
        | %ED%A0%BD%ED%B2%A9 | two encoded surrogates                                 |
        | %F4%90%80%80       | beyond U+10FFFF                                        |
        | %F8%88%80%80%80    | five bytes                                             |
        | %FF                |                                                        |
        | %C3\u{AD}%BC       | the soft hyphen is still there when the bytes are read |

    Scenario Outline: Encoding does not get anything past the checks
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host         | why                              |
        | %C2%AD       | nothing is left                  |
        | %EF%BF%BD    |                                  |
        | a%EF%BC%8Fb  | a full-width slash               |
        | %CC%81a      | a leading mark                   |
        | a%E2%80%8Db  | a joiner                         |
        | 1.%D7%90     | the bidi rule                    |
        | %C3%A9.xn--0 | not ASCII once it is decoded     |
        | %25C3%25BC   | encoded twice                    |
        | é%           | a lone percent sign              |
        | %４１          | full-width digits make no escape |
        | %\u{AD}41    |                                  |

  Rule: The host and hostname setters convert in the same way
    A value that the host parser rejects leaves the URL as it was.
    See https://url.spec.whatwg.org/#dom-url-host
    See https://url.spec.whatwg.org/#dom-url-hostname

    Scenario: A domain is converted
      Given ${setter} is each of ["host", "hostname"]
      And each row of:
        | value            | ascii                 |
        | Bücher.example   | xn--bcher-kva.example |
        | faß.example      | xn--fa-hia.example    |
        | ｅｘａｍｐｌｅ。org      | example.org           |
        | ê\u{323}         | xn--qlg               |
        | 가\u{11A8}        | xn--p39a              |
        | a\u{AD}b         | ab                    |
        | b%C3%BCcher      | xn--bcher-kva         |
        | \u{5D0}.example  | xn--4db.example       |
        | क\u{94D}\u{200D} | xn--11b6iy14e         |
        | é.XN--TDA        | xn--9ca.xn--tda       |
        | １。２。３。４          | 1.2.3.4               |
        | ü/path           | xn--tda               |
      And the URL "https://example.com:81/p"
      When its ${setter} is set to "${value}"
      Then the href is "https://${ascii}:81/p"

    Scenario: A domain that fails changes nothing
      Given ${setter} is each of ["host", "hostname"]
      And ${value} is each of ["\u{AD}", "a\u{FFFD}", "a／b", "a：82", "\u{301}a", "a\u{200D}b", "1.\u{5D0}", "é.xn--0", "é.1", "%C3A"]
      And the URL "https://example.com:81/p"
      When its ${setter} is set to "${value}"
      Then the href is "https://example.com:81/p"

    Scenario: A broken xn-- label is set if the host is all ASCII
      Given ${setter} is each of ["host", "hostname"]
      And the URL "https://example.com/"
      When its ${setter} is set to "XN--0"
      Then the href is "https://xn--0/"
      And before revision 2026-06-25 the href was "https://example.com/"

    Scenario Outline: The scheme and the port play their usual parts
      Given the URL "<url>"
      When its <setter> is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url        | setter   | value       | href               | why                            |
        | http://a/  | host     | ü:81        | http://xn--tda:81/ |                                |
        | http://a/  | hostname | ü:81        | http://a/          |                                |
        | http://a/  | host     | \u{FFFD}:81 | http://a/          | the port is not reached        |
        | git://a/   | host     | Ü           | git://%C3%9C/      |                                |
        | git://a/   | hostname | \u{AD}      | git://%C2%AD/      |                                |
        | file://a/p | host     | Ü           | file://xn--tda/p   |                                |
        | file://a/p | hostname | ｌocalhost   | file:///p          |                                |
        | file://a/p | host     | \u{AD}      | file://a/p         | not the same as an empty value |
        | http://a/  | href     | ws://Ü      | ws://xn--tda/      |                                |

    Scenario: Tabs and escapes are dealt with before the conversion
      Given ${setter} is each of ["host", "hostname"]
      And each row of:
        | value   | ascii     |
        | é\u{9}  | xn--9ca   |
        | \u{A}é  | xn--9ca   |
        | é%61    | xn--a-9fa |
        | é%C3%A9 | xn--9caa  |
      Given the URL "http://h/p"
      When its ${setter} is set to "${value}"
      Then the href is "http://${ascii}/p"

    Scenario: A code point that maps to a delimiter voids the change, and ends nothing
      Given ${c} is each code point of "＃／：？＠＼"
      And ${url} is each of ["http://h/p", "file:///p"]
      Given the URL "${url}"
      When its host is set to "a${c}8"
      Then the href is "${url}"
      Given the URL "${url}"
      When its hostname is set to "${c}"
      Then the href is "${url}"

    Scenario: Non-ASCII text inside an escape spoils it
      Given ${value} is each of ["%4é1", "%é41", "%😀4a"]
      Given the URL "http://h/p"
      When its hostname is set to "${value}"
      Then the href is "http://h/p"
