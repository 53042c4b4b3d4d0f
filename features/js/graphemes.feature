Feature: Graphemes
  What a reader takes for one character may be many code points. Unicode calls it an extended
  grapheme cluster, and `Intl.Segmenter` finds them. These cases follow the default rules of UAX 29.
  The rules and their data change between Unicode versions, so a tag names the version that an
  answer needs.

  Rule: Code points stand apart unless a rule joins them
    A carriage return joins a line feed. Nothing else joins a control.
    See https://www.unicode.org/reports/tr29/#GB3
    See https://www.unicode.org/reports/tr29/#GB999

    Scenario Outline: Letters, line ends and controls
      When the string "<text>" is measured
      Then the graphemes are <graphemes>

      Examples:
        | text              | graphemes | why                                  |
        |                   | 0         |                                      |
        | hello             | 5         |                                      |
        | 山水              | 2         |                                      |
        | 𠮷                | 1         | a surrogate pair is never split      |
        | 😀😀              | 2         |                                      |
        | ﬁ                 | 1         | a ligature is one code point         |
        | \u{D}\u{A}        | 1         |                                      |
        | \u{A}\u{D}        | 2         |                                      |
        | a\u{D}\u{D}\u{A}b | 4         |                                      |
        | \u{A}\u{301}      | 2         | a mark does not join a line end      |
        | a\u{0}\u{301}     | 3         | nor a control                        |
        | a\u{200B}b        | 3         | a zero-width space is a control here |
        | \u{D83D}a         | 2         | a lone surrogate is one cluster      |
        | \u{DE00}\u{D83D}  | 2         |                                      |

    @unicode-12.0
    Scenario: A lone surrogate takes marks like any other code point
      When the string "\u{D800}\u{301}" is measured
      Then the graphemes are 1
      And before Unicode 12.0 the graphemes were 2

  Rule: Marks join what precedes them
    See https://www.unicode.org/reports/tr29/#GB9
    See https://www.unicode.org/reports/tr29/#GB9a
    See https://www.unicode.org/reports/tr29/#GB9b

    Scenario Outline: Combining marks, spacing marks and selectors
      When the string "<text>" is measured
      Then the graphemes are <graphemes>

      Examples:
        | text                    | graphemes | why                                |
        | e\u{301}                | 1         |                                    |
        | q\u{323}\u{307}\u{301}x | 2         | any number of marks                |
        | \u{301}a                | 2         | a mark at the start stands alone   |
        | \u{20}\u{301}           | 1         |                                    |
        | \u{915}\u{93F}          | 1         | a Devanagari vowel sign            |
        | \u{E01}\u{E33}          | 1         | a Thai vowel                       |
        | ｶ\u{FF9E}               | 1         | a half-width voicing mark          |
        | 葛\u{E0100}             | 1         | a supplementary variation selector |
        | ❤\u{FE0F}               | 1         |                                    |
        | 1\u{FE0F}\u{20E3}       | 1         | a keycap                           |
        | a\u{200C}b              | 2         |                                    |
        | a\u{200D}b              | 2         | a joiner does not join letters     |

    @unicode-9.0
    Scenario: A prefixed sign joins what follows it
      When the string "\u{600}\u{661}" is measured
      Then the graphemes are 1

    Scenario: A mark that Unicode 17.0 added
      When the string "a\u{1AE6}" is measured
      Then the graphemes are 1
      And before Unicode 17.0 the graphemes were 2

  Rule: Hangul jamo join into syllables
    A syllable is leading consonants, vowels and trailing consonants, in that order.
    See https://www.unicode.org/reports/tr29/#GB6

    Scenario Outline: Composed and decomposed syllables
      When the string "<text>" is measured
      Then the graphemes are <graphemes>

      Examples:
        | text                     | graphemes | why                                        |
        | 한글                     | 2         |                                            |
        | \u{1112}\u{1161}\u{11AB} | 1         | 한, decomposed                             |
        | 하\u{11AB}               | 1         | partly composed                            |
        | 한\u{11AB}               | 1         |                                            |
        | \u{1112}한               | 1         |                                            |
        | 한\u{1161}               | 2         | a vowel cannot follow a trailing consonant |
        | \u{1112}\u{11AB}         | 2         | no vowel                                   |
        | \u{1161}\u{1112}         | 2         |                                            |

  Rule: An emoji sequence is one grapheme
    See https://www.unicode.org/reports/tr29/#GB11
    See https://www.unicode.org/reports/tr29/#GB12

    @unicode-9.0
    Scenario Outline: Skin tones and flags
      Regional indicators pair up from the start of their run.

      When the string "<text>" is measured
      Then the length is <length>
      And the codePoints are <codePoints>
      And the graphemes are <graphemes>

      Examples:
        | text                                                     | length | codePoints | graphemes | why               |
        | 👍\u{1F3FD}                                              | 4      | 2          | 1         |                   |
        | \u{1F1EF}\u{1F1F5}                                       | 4      | 2          | 1         | the flag of Japan |
        | \u{1F1EF}\u{1F1F5}\u{1F1EB}                              | 6      | 3          | 2         |                   |
        | \u{1F1EF}\u{1F1F5}\u{1F1EB}\u{1F1F7}                     | 8      | 4          | 2         |                   |
        | \u{1F1EF}a\u{1F1F5}\u{1F1EB}                             | 7      | 4          | 3         |                   |
        | 🏴\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F} | 14     | 7          | 1         | the flag of Wales |

    @unicode-11.0
    Scenario Outline: A zero-width joiner between two pictographs
      When the string "<text>" is measured
      Then the length is <length>
      And the codePoints are <codePoints>
      And the graphemes are <graphemes>

      Examples:
        | text                             | length | codePoints | graphemes | why                       |
        | 👨\u{200D}👩\u{200D}👧\u{200D}👦 | 11     | 7          | 1         | a family                  |
        | 👩\u{1F3FD}\u{200D}🌾            | 7      | 4          | 1         | a farmer with a skin tone |
        | 🏳\u{FE0F}\u{200D}🌈              | 6      | 4          | 1         |                           |
        | 😀\u{200D}😀                     | 5      | 3          | 1         | no font needs to have it  |
        | 😀\u{200D}a                      | 4      | 3          | 2         |                           |
        | a\u{200D}😀                      | 4      | 3          | 2         |                           |
        | 😀\u{200D}\u{200D}😀             | 6      | 4          | 2         | exactly one joiner        |

    @unicode-17.0
    Scenario: A symbol that is no emoji is not a pictograph
      When the string "✁\u{200D}✁" is measured
      Then the graphemes are 2
      And before Unicode 17.0 the graphemes were 1

  Rule: In some Indic scripts a virama joins two consonants
    See https://www.unicode.org/reports/tr29/#GB9c

    @unicode-15.1
    Scenario: A Devanagari conjunct
      When the string "\u{915}\u{94D}\u{937}" is measured
      Then the graphemes are 1
      And before Unicode 15.1 the graphemes were 2
      When the string "\u{915}\u{94D}\u{937}\u{915}" is measured
      Then the graphemes are 2
      And before Unicode 15.1 the graphemes were 3

    @unicode-17.0
    Scenario Outline: Stacked consonants
      When the string "<text>" is measured
      Then the graphemes are 1
      And before Unicode 17.0 the graphemes were 2

      Examples:
        | text                     | why     |
        | \u{1000}\u{1039}\u{1000} | Myanmar |
        | \u{1780}\u{17D2}\u{1780} | Khmer   |

    Scenario: The Tamil virama joins no consonants
      When the string "\u{B95}\u{BCD}\u{B95}" is measured
      Then the graphemes are 2

    @unicode-changed
    Scenario: A virama joins nothing unless a consonant precedes it
      Unicode 18.0 drops that condition.

      Given ${text} is each of ["\u{94D}\u{915}", "a\u{94D}\u{924}", "\u{17D2}\u{1780}"]
      When the string "${text}" is measured
      Then the graphemes are 2
