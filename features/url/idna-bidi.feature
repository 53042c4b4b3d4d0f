Feature: International domains: right-to-left text
  Hebrew and Arabic run from right to left, and digits and punctuation take their direction from the
  text around them. In a careless mix, two different domains are displayed alike, or a character
  seems to belong to the next label. The "bidi rule" of RFC 5893 rejects such mixes.

  It speaks of Unicode's bidi classes: L (left-to-right letters), R (Hebrew and others), AL (Arabic
  letters), EN (European and Persian digits), AN (Arabic-Indic digits), NSM (non-spacing marks), and
  the neutral ES (`+`, `-`), CS (`,`), ET (`$`), ON (other symbols) and BN (the joiners).

  The examples use U+05D0 and U+05D1 (R), U+0627 and U+0628 (AL), U+0661 (AN), U+06F1 (EN) and
  U+05B0 (NSM), written as escapes so that they are displayed in the order in which they are stored.

  Rule: The rule applies to every label, once the domain has right-to-left text
    One character of class R, AL or AN anywhere makes a "bidi domain". Then even its ASCII labels
    must obey the rule, which `1a` and `a-` do not.
    See https://www.unicode.org/reports/tr46/#Validity_Criteria
    See https://www.rfc-editor.org/rfc/rfc5893#section-1.4
    See https://www.rfc-editor.org/rfc/rfc5893#section-2

    Scenario Outline: Without such a character nothing is checked
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host        | ascii        | why                          |
        | 1a.é        | 1a.xn--9ca   |                              |
        | a-.é        | a-.xn--9ca   |                              |
        | 1é          | xn--1-bga    |                              |
        | é☕          | xn--9ca641q  |                              |
        | 1a.۱        | 1a.xn--emb   | a Persian digit is EN        |
        | 1a.a\u{5B0} | 1a.xn--a-6fc | a Hebrew point is NSM        |
        | 1a.،        | 1a.xn--ufb   | the Arabic comma is CS       |
        | 1a.۞        | 1a.xn--ulb   | an Arabic symbol of class ON |

    Scenario Outline: With one, a label elsewhere can fail
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host           | why                              |
        | 1.\u{5D0}      | R                                |
        | 1a.\u{627}     | AL                               |
        | \u{5D0}.1a     | the failing label comes last     |
        | a-.\u{5D0}     |                                  |
        | \u{5D0}.a-     |                                  |
        | _a.\u{5D0}     |                                  |
        | 1a.b.c.\u{5D0} | far apart                        |
        | \u{5D0}.b.1a.c |                                  |
        | 1a.\u{5D0}.b   | a left-to-right label comes last |
        | 1é.\u{5D0}     |                                  |
        | ☕.\u{5D0}      |                                  |
        | 1a.\u{10800}   | R, beyond U+FFFF                 |
        | 1a.\u{1E922}   | Adlam                            |

    Scenario Outline: Labels of both directions can share a domain
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host                       | ascii                | why                           |
        | \u{5D0}.example            | xn--4db.example      |                               |
        | www.\u{5D0}\u{5D1}.example | www.xn--4dbc.example |                               |
        | a1.\u{627}                 | a1.xn--mgb           |                               |
        | \u{5D0}.\u{627}            | xn--4db.xn--mgb      |                               |
        | é.\u{5D0}                  | xn--9ca.xn--4db      |                               |
        | \u{5D0}.                   | xn--4db.             | an empty label is not checked |
        | .\u{5D0}                   | .xn--4db             |                               |
        | \u{5D0}..a                 | xn--4db..a           |                               |

    Scenario: A domain that keeps the rule is still rejected for any other fault
      Given ${label} is each of ["xn--0", "xn--wca", "a\u{FFFD}b", "a\u{200D}b"]
      And ${host} is each of ["\u{5D0}.${label}", "${label}.\u{5D0}"]
      When the URL "http://${host}/" is parsed
      Then it is rejected

  Rule: Classes are those of the mapped and decoded text
    See https://www.unicode.org/reports/tr46/#Processing
    See https://www.rfc-editor.org/rfc/rfc5893#section-2

    Scenario Outline: Mapping or decoding can bring in right-to-left text
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host              | why                                               |
        | aℵ                | the alef symbol is L, but maps to a Hebrew letter |
        | 1a.ℵ              |                                                   |
        | a\u{FDFC}         | the rial sign maps to Arabic letters              |
        | 1é.xn--4db        | the Hebrew is in Punycode                         |
        | xn--4db.é-        |                                                   |
        | \u{5D0}.xn--1-bga | the failing label is in Punycode                  |
        | \u{5D0}™          | ON, but maps to Latin letters                     |

    Scenario Outline: Mapping or decoding can also make a label pass
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host                | ascii             | why                                        |
        | ℵ\u{5D1}            | xn--4dbc          |                                            |
        | \u{5D0}.™           | xn--4db.tm        |                                            |
        | \u{5D0}①            | xn--1-zhc         | ON, but maps to a digit                    |
        | \u{AD}\u{5D0}\u{AD} | xn--4db           | the soft hyphens are gone                  |
        | é.xn--4db           | xn--9ca.xn--4db   | as ASCII, the label would be left-to-right |
        | é.xn--1-zhc         | xn--9ca.xn--1-zhc |                                            |

  Rule: Condition 1: a label starts with a letter
    The first character is L, which makes a left-to-right label, or R or AL, which makes a
    right-to-left one.
    See https://www.rfc-editor.org/rfc/rfc5893#section-2

    Scenario Outline: L, R and AL can start a label
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host      | ascii           | why                     |
        | a.\u{5D0} | a.xn--4db       | L                       |
        | 中.\u{5D0} | xn--fiq.xn--4db | L                       |
        | \u{5D0}   | xn--4db         | R                       |
        | \u{7CA}   | xn--lsb         | R, in N’Ko              |
        | \u{7C1}   | xn--csb         | an N’Ko digit is R      |
        | \u{10800} | xn--lc9c        | R, beyond U+FFFF        |
        | \u{628}   | xn--ngb         | AL                      |
        | \u{710}   | xn--9mb         | AL, in Syriac           |
        | १.\u{5D0} | xn--e4b.xn--4db | a Devanagari digit is L |

    Scenario Outline: No other class can start a right-to-left label
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host             | why                     |
        | 1\u{628}         | EN                      |
        | ۱\u{628}         | EN                      |
        | \u{661}\u{628}   | AN                      |
        | \u{66B}\u{628}   | AN, a decimal separator |
        | \u{10E60}\u{628} | AN, beyond U+FFFF       |
        | -\u{628}         | ES                      |
        | +\u{628}         | ES                      |
        | −\u{628}         | ES                      |
        | ,\u{628}         | CS                      |
        | ،\u{628}         | CS                      |
        | $\u{628}         | ET                      |
        | ٪\u{628}         | ET                      |
        | _\u{628}         | ON                      |
        | ☕\u{628}         | ON                      |

    Scenario Outline: No other class can start a left-to-right label in a bidi domain
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host       | why |
        | 1a.\u{5D0} | EN  |
        | ۱a.\u{5D0} | EN  |
        | -a.\u{5D0} | ES  |
        | −a.\u{5D0} | ES  |
        | ،a.\u{5D0} | CS  |
        | ٪a.\u{5D0} | ET  |
        | ☕a.\u{5D0} | ON  |
        | ,a.\u{5D0} | CS  |
        | $a.\u{5D0} | ET  |

    Scenario Outline: Arabic-Indic digits alone make a bidi domain, and fail
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host                   |
        | \u{661}                |
        | \u{661}\u{662}.example |
        | 1.2.3.\u{664}          |

  Rule: Condition 2: a right-to-left label has no left-to-right letter
    It may hold R, AL, AN, EN, NSM and the neutral classes.
    See https://www.rfc-editor.org/rfc/rfc5893#section-2

    Scenario Outline: Every other class can stand inside
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host                          | ascii           | why                     |
        | \u{5D0}\u{5D0}\u{5D1}         | xn--4dbad       | R                       |
        | \u{5D0}\u{628}\u{5D1}         | xn--4dbc4x      | AL                      |
        | \u{5D0}1\u{5D1}               | xn--1-zhce      | EN                      |
        | \u{5D0}۱\u{5D1}               | xn--4dbc77f     | EN                      |
        | \u{5D0}\u{661}\u{5D1}         | xn--4dbc54b     | AN                      |
        | \u{5D0}\u{66B}\u{5D1}         | xn--4dbc57b     | AN, a decimal separator |
        | \u{5D0}\u{10E60}\u{5D1}       | xn--4dbc4924r   | AN, beyond U+FFFF       |
        | \u{5D0}-\u{5D1}               | xn----zhce      | ES                      |
        | \u{5D0}+\u{5D1}               | xn--+-zhce      | ES                      |
        | \u{5D0}−\u{5D1}               | xn--4dbc218s    | ES                      |
        | \u{5D0},\u{5D1}               | xn--,-zhce      | CS                      |
        | \u{5D0}،\u{5D1}               | xn--4dbc0p      | CS                      |
        | \u{5D0}$\u{5D1}               | xn--$-zhce      | ET                      |
        | \u{5D0}٪\u{5D1}               | xn--4dbc27b     | ET                      |
        | \u{5D0}_\u{5D1}               | xn--_-zhce      | ON                      |
        | \u{5D0}☕\u{5D1}               | xn--4dbc398v    | ON                      |
        | \u{5D0}\u{5B0}\u{5D1}         | xn--7cb7de      | NSM                     |
        | \u{5D0}\u{94D}\u{200D}\u{5D1} | xn--4dbc98xvz6a | BN, after a virama      |
        | \u{628}\u{5D0}\u{628}         | xn--4db9ob      | R among AL              |

    Scenario Outline: L cannot stand inside a right-to-left label
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host                  | why                       |
        | \u{5D0}a\u{5D1}       |                           |
        | \u{628}a\u{628}       |                           |
        | \u{5D0}中\u{5D1}       |                           |
        | \u{5D0}१\u{5D1}       | a digit of class L        |
        | \u{5D0}\u{903}\u{5D1} | a spacing mark of class L |
        | \u{5D0}a1             |                           |

  Rule: Condition 3: a right-to-left label ends with a letter or digit
    The last character is R, AL, EN or AN. Non-spacing marks after it do not count.
    See https://www.rfc-editor.org/rfc/rfc5893#section-2

    Scenario Outline: R, AL, EN and AN can end it, with or without marks
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host                                       | ascii         | why                                |
        | \u{5D0}\u{5D1}                             | xn--4dbc      | R                                  |
        | \u{5D0}\u{628}                             | xn--4db0p     | AL                                 |
        | \u{5D0}1                                   | xn--1-zhc     | EN                                 |
        | \u{5D0}۱                                   | xn--4db29c    | EN                                 |
        | \u{5D0}\u{661}                             | xn--4db40a    | AN                                 |
        | \u{5D0}\u{5B0}                             | xn--7cb7d     | one mark                           |
        | \u{5D0}\u{5B0}\u{5BC}                      | xn--7cbyzd    | two marks                          |
        | \u{5D0}1\u{5B0}                            | xn--1-6fc8g   | EN and a mark                      |
        | \u{5D0}\u{661}\u{5B0}                      | xn--7cb7drw   | AN and a mark                      |
        | \u{78B}\u{7A8}\u{788}\u{7AC}\u{780}\u{7A8} | xn--hqbpi0jcw | Dhivehi, whose words end in a mark |

    Scenario Outline: The neutral classes cannot end a right-to-left label
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host                   | why                             |
        | \u{5D0}-               | ES                              |
        | \u{5D0}+               | ES                              |
        | \u{5D0}−               | ES                              |
        | \u{5D0},               | CS                              |
        | \u{5D0}،               | CS                              |
        | \u{5D0}$               | ET                              |
        | \u{5D0}٪               | ET                              |
        | \u{5D0}_               | ON                              |
        | \u{5D0}☕               | ON                              |
        | \u{5D0}a               | nor can L                       |
        | \u{5D0}\u{94D}\u{200D} | BN                              |
        | \u{5D0}-\u{5B0}        | ES and a mark                   |
        | \u{5D0}☕\u{5B0}\u{5B0} | ON and two marks                |
        | \u{628}-               | after AL                        |
        | \u{5D0}-.example       | in a label that is not the last |

  Rule: Condition 4: a right-to-left label has one kind of digit
    It may hold EN or AN, but not both.
    See https://www.rfc-editor.org/rfc/rfc5893#section-2

    Scenario Outline: Digits of one class can be mixed
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host                    | ascii               | why                                     |
        | \u{628}12               | xn--12-etd          |                                         |
        | \u{628}\u{661}\u{662}   | xn--ngb8id          |                                         |
        | \u{628}1۱               | xn--1-0mc81d        | European and Persian digits are both EN |
        | \u{628}1.\u{628}\u{661} | xn--1-0mc.xn--ngb8i | each label is judged by itself          |
        | \u{628}\u{661}.a1       | xn--ngb8i.a1        |                                         |

    Scenario Outline: EN and AN cannot be mixed
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host                          | why                                |
        | \u{628}1\u{661}               |                                    |
        | \u{628}\u{661}1               |                                    |
        | \u{5D0}1\u{661}               | after R                            |
        | \u{628}1\u{628}\u{661}\u{628} | apart                              |
        | \u{628}۱\u{661}               | Persian and Arabic-Indic           |
        | \u{628}1\u{66B}2              | the Arabic decimal separator is AN |
        | \u{628}\u{661}１               | EN after mapping                   |

  Rule: Condition 5: a left-to-right label has no right-to-left character
    It may hold L, EN, NSM and the neutral classes.
    See https://www.rfc-editor.org/rfc/rfc5893#section-2

    Scenario Outline: Those classes can stand inside
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host                      | ascii                  | why                |
        | q1b.\u{5D0}               | q1b.xn--4db            | EN                 |
        | q۱b.\u{5D0}               | xn--qb-nbe.xn--4db     | EN                 |
        | q-b.\u{5D0}               | q-b.xn--4db            | ES                 |
        | q+b.\u{5D0}               | q+b.xn--4db            | ES                 |
        | q−b.\u{5D0}               | xn--qb-xbv.xn--4db     | ES                 |
        | q,b.\u{5D0}               | q,b.xn--4db            | CS                 |
        | q،b.\u{5D0}               | xn--qb-0qd.xn--4db     | CS                 |
        | q$b.\u{5D0}               | q$b.xn--4db            | ET                 |
        | q٪b.\u{5D0}               | xn--qb-2yd.xn--4db     | ET                 |
        | q_b.\u{5D0}               | q_b.xn--4db            | ON                 |
        | q☕b.\u{5D0}               | xn--qb-ytx.xn--4db     | ON                 |
        | q\u{5B0}b.\u{5D0}         | xn--qb-4id.xn--4db     | NSM                |
        | q\u{94D}\u{200D}b.\u{5D0} | xn--qb-fsf014u.xn--4db | BN, after a virama |

    Scenario Outline: R, AL and AN cannot stand inside a left-to-right label
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host        | why                     |
        | a\u{5D0}b   | R                       |
        | a\u{628}b   | AL                      |
        | a\u{10800}b | R, beyond U+FFFF        |
        | a\u{661}b   | AN                      |
        | a\u{66B}b   | AN, a decimal separator |
        | a\u{10E60}b | AN, beyond U+FFFF       |
        | a\u{5D0}1   |                         |

  Rule: Condition 6: a left-to-right label ends with a letter or European digit
    The last character is L or EN. Non-spacing marks after it do not count.
    See https://www.rfc-editor.org/rfc/rfc5893#section-2

    Scenario Outline: L and EN can end it, with or without marks
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host                    | ascii               | why                       |
        | qb.\u{5D0}              | qb.xn--4db          | L                         |
        | q\u{903}.\u{5D0}        | xn--q-ttd.xn--4db   | a spacing mark of class L |
        | q1.\u{5D0}              | q1.xn--4db          | EN                        |
        | q۱.\u{5D0}              | xn--q-jyc.xn--4db   | EN                        |
        | q\u{301}.\u{5D0}        | xn--q-xbb.xn--4db   | one mark                  |
        | q\u{316}\u{301}.\u{5D0} | xn--q-xbb6d.xn--4db | two marks                 |
        | q1\u{301}.\u{5D0}       | xn--q1-9tb.xn--4db  | EN and a mark             |

    Scenario Outline: No other class can end a left-to-right label
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host                     | why              |
        | q-.\u{5D0}               | ES               |
        | q+.\u{5D0}               | ES               |
        | q−.\u{5D0}               | ES               |
        | q,.\u{5D0}               | CS               |
        | q،.\u{5D0}               | CS               |
        | q$.\u{5D0}               | ET               |
        | q٪.\u{5D0}               | ET               |
        | q_.\u{5D0}               | ON               |
        | q☕.\u{5D0}               | ON               |
        | q\u{94D}\u{200D}.\u{5D0} | BN               |
        | q-\u{301}.\u{5D0}        | ES and a mark    |
        | q☕\u{316}\u{301}.\u{5D0} | ON and two marks |
        | a\u{5D0}                 | R                |
        | a\u{628}                 | AL               |
        | a\u{661}                 | AN               |

    Scenario: A left-to-right label cannot end in punctuation, even one that a parser might escape
      Given ${c} is each code point of "*!~"
      When the URL "http://a${c}.\u{5D0}/" is parsed
      Then it is rejected
