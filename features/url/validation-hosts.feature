Feature: Validation errors in hosts
  A host can parse and still be invalid. A valid host is a domain that DNS could hold, four decimal
  numbers, or an IPv6 address without leading zeros. A URL that is not special has an opaque host in
  place of the first two.

  Rule: A valid host raises no error
    See https://url.spec.whatwg.org/#valid-host-string
    See https://url.spec.whatwg.org/#valid-opaque-host-string

    Scenario Outline: Domains, addresses and opaque hosts
      When the URL "<url>" is validated
      Then the errors are []
      And it is valid

      Examples:
        | url                                   |
        | http://a-1.example/                   |
        | http://1.example/                     |
        | http://1.2.3.a/                       |
        | http://0xg/                           |
        | http://0.0.0.0/                       |
        | http://255.255.255.255/               |
        | http://1.10.100.200/                  |
        | file://1.2.3.4/                       |
        | http://[::]/                          |
        | http://[::1]:8/                       |
        | http://[1::]/                         |
        | http://[0:0:0:0:0:0:0:0]/             |
        | http://[F:10:fF:100:FFF:1000:FFFF:0]/ |
        | http://[1:2:3:4:5:6:7::]/             |
        | http://[::2:3:4:5:6:7:8]/             |
        | http://[::1.2.3.4]/                   |
        | http://[1:2:3:4:5::0.0.0.255]/        |
        | http://[1:2:3:4:5:6:1.2.3.4]/         |
        | a://[::1]/                            |
        | a://-A_b!$&'()*+,;=~/                 |
        | a://%41é/                             |
        | a://1.2.3.256/                        |
        | http://h1/                            |

    Scenario: The largest piece is valid on each side of a compression
      Given ${address} is each of ["ffff::", "::ffff", "FFFF::FFFF:1.2.3.4", "ffff:1:1:1:1:1:1:ffff"]
      When the URL "http://[${address}]/" is validated
      Then the errors are []
      And it is valid

  Rule: domain-to-ASCII: the domain fails the strict form of IDNA processing
    Strictly, an ASCII label is 1 to 63 letters, digits and inner hyphens. Failing that is only an
    error, unless the domain holds a forbidden code point: then it is a failure too. Other domains
    are in `idna-validity.feature`.
    See https://url.spec.whatwg.org/#validation-error-domain-to-ascii
    See https://url.spec.whatwg.org/#concept-domain-to-ascii

    Scenario Outline: Hosts that parse all the same
      When the URL "<url>" is validated
      Then the errors are <errors>
      And it is not valid
      And before revision 2026-06-30 the errors were []

      Examples:
        | url                 | errors              |
        | http://a_b.example/ | ["domain-to-ASCII"] |
        | http://-a.example/  | ["domain-to-ASCII"] |
        | http://a..example/  | ["domain-to-ASCII"] |
        | http://a.example./  | ["domain-to-ASCII"] |
        | file://a$/          | ["domain-to-ASCII"] |
        | http://0_/          | ["domain-to-ASCII"] |

    Scenario Outline: Hosts that fail
      When the URL "<url>" is validated
      Then the errors are <errors>
      And it is not valid
      And before revision 2026-06-30 the errors were ["domain-invalid-code-point"]

      Examples:
        | url            | errors              | why                                          |
        | http://a b/    | ["domain-to-ASCII"] |                                              |
        | http://a<b/    | ["domain-to-ASCII"] |                                              |
        | http://a%zz/   | ["domain-to-ASCII"] | not an escape, so not domain-percent-encoded |
        | http://a[::1]/ | ["domain-to-ASCII"] |                                              |
        | file://h:1/    | ["domain-to-ASCII"] |                                              |
        | file://u@h/    | ["domain-to-ASCII"] |                                              |
        | http://a%4z/   | ["domain-to-ASCII"] |                                              |
        | http://a%z4/   | ["domain-to-ASCII"] |                                              |
        | http://a^b:1/  | ["domain-to-ASCII"] |                                              |

    Scenario: A control, bracket or bar in a domain raises this error alone
      Given ${c} is each code point of U+0000, U+0001, U+001F, U+007F and ">[]\u{7C}"
      When the URL "http://a${c}b/" is validated
      Then the errors are ["domain-to-ASCII"]
      And it is not valid
      And before revision 2026-06-30 the errors were ["domain-invalid-code-point"]

  Rule: domain-percent-encoded: a domain is written with escapes
    See https://url.spec.whatwg.org/#domain-percent-encoded

    @revision-2026-06-30
    Scenario Outline: Even needless or harmless ones
      When the URL "<url>" is validated
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url                         | errors                                        |
        | http://%61.example/         | ["domain-percent-encoded"]                    |
        | http://b%C3%BCcher.example/ | ["domain-percent-encoded"]                    |
        | http://1.2.3.%34/           | ["domain-percent-encoded"]                    |
        | file://loc%61lhost/         | ["domain-percent-encoded"]                    |
        | http://a%2Fb/               | ["domain-percent-encoded", "domain-to-ASCII"] |
        | http://%zz%61/              | ["domain-percent-encoded", "domain-to-ASCII"] |
        | http://%FF/                 | ["domain-percent-encoded", "domain-to-ASCII"] |
        | file://h:%61/               | ["domain-percent-encoded", "domain-to-ASCII"] |
        | file://%61@h/               | ["domain-percent-encoded", "domain-to-ASCII"] |
        | file://u:%61@h/             | ["domain-percent-encoded", "domain-to-ASCII"] |
        | file://%61:8/               | ["domain-percent-encoded", "domain-to-ASCII"] |
        | file://%61@h:8/             | ["domain-percent-encoded", "domain-to-ASCII"] |

  Rule: An opaque host holds URL units, less the forbidden host code points
    A forbidden one is host-invalid-code-point, a failure.
    See https://url.spec.whatwg.org/#host-invalid-code-point
    See https://url.spec.whatwg.org/#concept-opaque-host-parser

    Scenario: Forbidden host code points
      Given ${c} is each code point of U+0000 and " <>[\u{5C}]^|"
      When the URL "a://x${c}y/" is validated
      Then the errors are ["host-invalid-code-point"]
      And it is not valid

    Scenario Outline: Others that are not URL code points
      When the URL "<url>" is validated
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url            | errors                      | why                        |
        | a://x\u{1}y/   | ["invalid-URL-unit"]        |                            |
        | a://x\u{22}y/  | ["invalid-URL-unit"]        |                            |
        | a://x`y/       | ["invalid-URL-unit"]        |                            |
        | a://{x}/       | ["invalid-URL-unit"]        |                            |
        | a://x\u{FFFF}/ | ["invalid-URL-unit"]        |                            |
        | a://{x}^/      | ["host-invalid-code-point"] | the failure is found first |
        | a://x}/        | ["invalid-URL-unit"]        |                            |
        | a://x\u{7F}/   | ["invalid-URL-unit"]        |                            |

  Rule: An IPv4 address in any form but four decimal bytes is an error
    See https://url.spec.whatwg.org/#concept-ipv4-parser
    See https://url.spec.whatwg.org/#ipv4-non-ascii-input

    Scenario Outline: Forms that still parse
      When the URL "<url>" is validated
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url               | errors                    |
        | http://0x1.2.3.4/ | ["IPv4-non-decimal-part"] |
        | http://1.2.3.04/  | ["IPv4-non-decimal-part"] |
        | http://1.00.3.4/  | ["IPv4-non-decimal-part"] |
        | http://1.2.0X.4/  | ["IPv4-non-decimal-part"] |

      @revision-2026-06-30
      Examples: With an empty label
        | url              | errors                                 |
        | http://1.2.3.4./ | ["IPv4-empty-part", "domain-to-ASCII"] |

      @revision-2026-07-01
      Examples: With fewer than four parts
        | url                | errors                                                                                |
        | http://1.2.3/      | ["IPv4-too-few-parts"]                                                                |
        | http://1/          | ["IPv4-too-few-parts"]                                                                |
        | http://1.2.255/    | ["IPv4-too-few-parts"]                                                                |
        | http://1.2.256/    | ["IPv4-out-of-range-part", "IPv4-too-few-parts"]                                      |
        | http://4294967295/ | ["IPv4-out-of-range-part", "IPv4-too-few-parts"]                                      |
        | http://1.2.3./     | ["IPv4-empty-part", "IPv4-too-few-parts", "domain-to-ASCII"]                          |
        | http://0x100/      | ["IPv4-non-decimal-part", "IPv4-out-of-range-part", "IPv4-too-few-parts"]             |
        | http://0x./        | ["IPv4-empty-part", "IPv4-non-decimal-part", "IPv4-too-few-parts", "domain-to-ASCII"] |

    Scenario Outline: Forms that fail
      When the URL "<url>" is validated
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url                         | errors                                              | why                                         |
        | http://1.2.3.4.5/           | ["IPv4-too-many-parts"]                             |                                             |
        | http://a.0x1.3.4.5/         | ["IPv4-too-many-parts"]                             | counted before any part is read             |
        | http://a.2.3.4/             | ["IPv4-non-numeric-part"]                           |                                             |
        | http://1.2.3.08/            | ["IPv4-non-numeric-part"]                           |                                             |
        | http://01.a.3.4/            | ["IPv4-non-decimal-part", "IPv4-non-numeric-part"]  |                                             |
        | http://a.01.3.4/            | ["IPv4-non-numeric-part"]                           |                                             |
        | http://256.a.3.4/           | ["IPv4-non-numeric-part"]                           | ranges are checked after all parts are read |
        | http://1.2.3.256/           | ["IPv4-out-of-range-part"]                          |                                             |
        | http://256.2.3.4/           | ["IPv4-out-of-range-part"]                          |                                             |
        | http://256.2.3.04/          | ["IPv4-non-decimal-part", "IPv4-out-of-range-part"] |                                             |
        | http://0xg.2.3.4/           | ["IPv4-non-numeric-part"]                           |                                             |
        | http://0x1.2.3.4.5/         | ["IPv4-too-many-parts"]                             |                                             |
        | http://1.2.3.04.5/          | ["IPv4-too-many-parts"]                             |                                             |
        | http://0x100.a.3.4/         | ["IPv4-non-decimal-part", "IPv4-non-numeric-part"]  |                                             |
        | http://9999999999a.2.3.4/   | ["IPv4-non-numeric-part"]                           | digits are checked before size              |
        | http://0xfffffffffg.2.3.4/  | ["IPv4-non-numeric-part"]                           |                                             |
        | http://0777777777778.2.3.4/ | ["IPv4-non-numeric-part"]                           |                                             |

      @revision-2026-06-30
      Examples: With an empty label
        | url                | errors                                                        | why |
        | http://1.2.3.4.5./ | ["IPv4-empty-part", "IPv4-too-many-parts", "domain-to-ASCII"] |     |
        | http://1..3.4/     | ["IPv4-non-numeric-part", "domain-to-ASCII"]                  |     |

      @revision-2026-07-01
      Examples: With fewer than four parts
        | url                | errors                                           | why |
        | http://a.1/        | ["IPv4-non-numeric-part", "IPv4-too-few-parts"]  |     |
        | http://4294967296/ | ["IPv4-out-of-range-part", "IPv4-too-few-parts"] |     |

    @revision-2026-09-10
    Scenario Outline: Digits or dots that are not ASCII
      This error is newer than July 2, 2026. The tag names the pinned revision.

      When the URL "<url>" is validated
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url                     | errors                                                         |
        | http://１.2.3.4/         | ["IPv4-non-ASCII-input"]                                       |
        | http://1。2。3。4/         | ["IPv4-non-ASCII-input"]                                       |
        | http://1.2.3.4\u{AD}/   | ["IPv4-non-ASCII-input"]                                       |
        | http://%EF%BC%91.2.3.4/ | ["IPv4-non-ASCII-input", "domain-percent-encoded"]             |
        | http://é.2.3.4/         | ["IPv4-non-ASCII-input", "IPv4-non-numeric-part"]              |
        | http://１.2.3.4./        | ["IPv4-empty-part", "IPv4-non-ASCII-input", "domain-to-ASCII"] |

    @revision-2026-07-01
    Scenario Outline: A broken xn-- label does not stop the IPv4 parser from running
      When the URL "<url>" is validated
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url                 | errors                                                                                      |
        | http://xn--a.1/     | ["IPv4-non-numeric-part", "IPv4-too-few-parts", "domain-to-ASCII"]                          |
        | http://xn--1-.1/    | ["IPv4-non-numeric-part", "IPv4-too-few-parts", "domain-to-ASCII"]                          |
        | http://0x1.xn--a.1/ | ["IPv4-non-decimal-part", "IPv4-non-numeric-part", "IPv4-too-few-parts", "domain-to-ASCII"] |

  Rule: Each way for an IPv6 address to be malformed has its own error
    All are failures, except a leading zero in a piece.
    See https://url.spec.whatwg.org/#concept-ipv6-parser

    Scenario Outline: Brackets, colons and pieces
      When the URL "<url>" is validated
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url                         | errors                        |
        | http://[::1/                | ["IPv6-unclosed"]             |
        | http://[/                   | ["IPv6-unclosed"]             |
        | http://[::1]x/              | ["IPv6-unclosed"]             |
        | a://[::1:8/                 | ["IPv6-unclosed"]             |
        | http://[:1]/                | ["IPv6-invalid-compression"]  |
        | http://[:]/                 | ["IPv6-invalid-compression"]  |
        | http://[1:2:3:4:5:6:7:8:9]/ | ["IPv6-too-many-pieces"]      |
        | http://[1:2:3:4:5:6:7:8::]/ | ["IPv6-too-many-pieces"]      |
        | http://[::1:2:3:4:5:6:7:8]/ | ["IPv6-too-many-pieces"]      |
        | http://[1::2::3]/           | ["IPv6-multiple-compression"] |
        | http://[:::]/               | ["IPv6-multiple-compression"] |
        | http://[1:::2]/             | ["IPv6-multiple-compression"] |
        | http://[::g]/               | ["IPv6-invalid-code-point"]   |
        | http://[::12345]/           | ["IPv6-invalid-code-point"]   |
        | http://[::1:]/              | ["IPv6-invalid-code-point"]   |
        | http://[1:2:3:4:5:6:7:8:]/  | ["IPv6-invalid-code-point"]   |
        | http://[::1%25eth0]/        | ["IPv6-invalid-code-point"]   |
        | http://[]/                  | ["IPv6-too-few-pieces"]       |
        | http://[1:2:3:4:5:6:7]/     | ["IPv6-too-few-pieces"]       |
        | http://[1.2.3.4]/           | ["IPv6-too-few-pieces"]       |
        | a://[::11/                  | ["IPv6-unclosed"]             |

    @revision-2026-07-01
    Scenario Outline: Leading zeros
      When the URL "<url>" is validated
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url               | errors                                             | why                  |
        | http://[::01]/    | ["IPv6-piece-leading-zero"]                        |                      |
        | http://[00::]/    | ["IPv6-piece-leading-zero"]                        |                      |
        | http://[::0f]/    | ["IPv6-piece-leading-zero"]                        |                      |
        | http://[::0ff:1]/ | ["IPv6-piece-leading-zero"]                        |                      |
        | a://[::0fff]/     | ["IPv6-piece-leading-zero"]                        |                      |
        | http://[01:2]/    | ["IPv6-piece-leading-zero", "IPv6-too-few-pieces"] |                      |
        | http://[::01x]/   | ["IPv6-invalid-code-point"]                        | the piece never ends |
        | http://[::01:]/   | ["IPv6-invalid-code-point"]                        |                      |

    Scenario Outline: An IPv4 address at the end
      When the URL "<url>" is validated
      Then the errors are <errors>
      And it is not valid

      Examples:
        | url                             | errors                              |
        | http://[1:2:3:4:5:6:7:1.2.3.4]/ | ["IPv4-in-IPv6-too-many-pieces"]    |
        | http://[1:2:3:4:5:6::1.2.3.4]/  | ["IPv4-in-IPv6-too-many-pieces"]    |
        | http://[::.2.3.4]/              | ["IPv4-in-IPv6-invalid-code-point"] |
        | http://[1:2:3:4:5:6:7:.2]/      | ["IPv4-in-IPv6-invalid-code-point"] |
        | http://[::a.2.3.4]/             | ["IPv4-in-IPv6-invalid-code-point"] |
        | http://[::1..3.4]/              | ["IPv4-in-IPv6-invalid-code-point"] |
        | http://[::01.2.3.4]/            | ["IPv4-in-IPv6-invalid-code-point"] |
        | http://[::1.2.3.00]/            | ["IPv4-in-IPv6-invalid-code-point"] |
        | http://[::1.2.3.]/              | ["IPv4-in-IPv6-invalid-code-point"] |
        | http://[::1.2.3.4.5]/           | ["IPv4-in-IPv6-invalid-code-point"] |
        | http://[::1.2.3.4:5]/           | ["IPv4-in-IPv6-invalid-code-point"] |
        | http://[::1.2:3.4]/             | ["IPv4-in-IPv6-invalid-code-point"] |
        | http://[::256.2.3.4]/           | ["IPv4-in-IPv6-out-of-range-part"]  |
        | http://[::1.2.3.256x]/          | ["IPv4-in-IPv6-out-of-range-part"]  |
        | http://[::1.2.3]/               | ["IPv4-in-IPv6-too-few-parts"]      |
        | http://[::1.2]/                 | ["IPv4-in-IPv6-too-few-parts"]      |
        | http://[1.2.3.4::]/             | ["IPv4-in-IPv6-invalid-code-point"] |

    Scenario: A fifth digit is an error on each side of a compression
      Given ${address} is each of ["10000::", "::10000", "10000:1:1:1:1:1:1:1"]
      When the URL "http://[${address}]/" is validated
      Then the errors are ["IPv6-invalid-code-point"]
      And it is not valid

    Scenario: Without its opening bracket an address is a host and a bad port
      When the URL "http://a::1]/" is validated
      Then the errors are ["port-invalid"]
      And it is not valid
