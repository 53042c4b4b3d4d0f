Feature: The characters of each component
  Each component admits the unreserved characters (letters, digits and `-._~`), the sub-delimiters
  `!$&'()*+,;=`, triplets, and those general delimiters that cannot end it. These sweeps put every
  ASCII character in every component, between two letters that are not hex digits. Each character
  is data, or ends the component, or is an error.
  See https://www.rfc-editor.org/rfc/rfc3986#appendix-A

  Rule: A scheme admits letters, and after the first also digits and "+-."
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.1

    Scenario: A letter starts a scheme
      Given ${c} is each code point of U+0041 to U+005A and U+0061 to U+007A
      When the URI "${c}z:p" is parsed
      Then the scheme is "${c}z"
      And the scheme may also be "${lower(c)}z"

    Scenario: No other character starts one
      Given ${c} is each code point of U+0000 to U+007F except U+0041 to U+005A, U+0061 to U+007A and "/?#"
      When the URI "${c}z:p" is parsed
      Then it is rejected

    Scenario: These characters continue a scheme
      Given ${c} is each code point of U+0030 to U+0039, U+0041 to U+005A, U+0061 to U+007A and "+-."
      When the URI "x${c}z:p" is parsed
      Then the scheme is "x${c}z"
      And the scheme may also be "x${lower(c)}z"

    Scenario: No other character continues one
      Given ${c} is each code point of U+0000 to U+007F except U+0030 to U+0039, U+0041 to U+005A, U+0061 to U+007A and "+-.:/?#"
      When the URI "x${c}z:p" is parsed
      Then it is rejected

  Rule: User information also admits ":"
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.1

    Scenario: These characters are data in user information
      Given ${c} is each code point of U+0030 to U+0039, U+0041 to U+005A, U+0061 to U+007A and "-._~!$&'()*+,;=:"
      When the URI "demo://x${c}z@h/" is parsed
      Then the userinfo is "x${c}z"
      And the host is "h"

    Scenario: The others end the authority or are errors in user information
      Given ${c} is each code point of U+0000 to U+0020, U+007F, "\u{22}\u{3C}>\u{5C}^`{|}" and "%@[]"
      When the URI "demo://x${c}z@h/" is parsed
      Then it is rejected

  Rule: A registered name admits no general delimiter
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.2

    Scenario: These characters are data in a name
      Given ${c} is each code point of U+0030 to U+0039, U+0041 to U+005A, U+0061 to U+007A and "-._~!$&'()*+,;="
      When the URI "demo://x${c}z/" is parsed
      Then the host is "x${c}z"
      And the host may also be "x${lower(c)}z"

    Scenario: The others delimit a name or are errors in it
      Given ${c} is each code point of U+0000 to U+0020, U+007F, "\u{22}\u{3C}>\u{5C}^`{|}" and "%:[]"
      When the URI "demo://x${c}z/" is parsed
      Then it is rejected

  Rule: An IP literal admits hex digits, and a future one what user information does but for triplets
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.2

    Scenario: A hex digit makes a piece or a version
      Given ${c} is each code point of "0123456789ABCDEFabcdef"
      And ${host} is each of ["[1::1${c}]", "[v${c}.x]"]
      When the URI "demo://${host}/" is parsed
      Then the host is "${host}"
      And the host may also be "${lower(host)}"

    Scenario: The neighbours of the hex digits do not
      Given ${c} is each code point of U+0010, U+0019, "/:@G`g" and U+FF11
      And ${host} is each of ["[1::${c}]", "[v${c}.x]"]
      When the URI "demo://${host}/" is parsed
      Then it is rejected

    Scenario: These characters are data in a future address
      Given ${c} is each code point of U+0030 to U+0039, U+0041 to U+005A, U+0061 to U+007A and "-._~!$&'()*+,;=:"
      When the URI "demo://[v1.x${c}z]/" is parsed
      Then the host is "[v1.x${c}z]"
      And the host may also be "[v1.x${lower(c)}z]"

    Scenario: The others are errors in a future address
      Given ${c} is each code point of U+0000 to U+0020, U+007F, "\u{22}\u{3C}>\u{5C}^`{|}" and "%/?#@[]"
      When the URI "demo://[v1.x${c}z]/" is parsed
      Then it is rejected

    Scenario: No other character does
      Given ${c} is each code point of U+0000, U+0009, U+000A, U+000D, U+001F to U+002E, U+003B to U+003F, U+005A to U+005F and U+007A to U+007F
      When the URI "demo://[1::${c}]/" is parsed
      Then it is rejected

  Rule: A port admits digits
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.3

    Scenario: A digit continues a port
      Given ${c} is each code point of U+0030 to U+0039
      When the URI "demo://h:1${c}2/" is parsed
      Then the port is "1${c}2"

    Scenario: Three delimiters end a port
      Given ${c} is each code point of "/?#"
      When the URI "demo://h:1${c}2/" is parsed
      Then the port is "1"

    Scenario: An "@" turns what precedes it into user information
      When the URI "demo://h:1@2/" is parsed
      Then the userinfo is "h:1"
      And the host is "2"
      And the port is null

    Scenario: The others are errors in a port
      Given ${c} is each code point of U+0000 to U+007F except U+0030 to U+0039 and "/?#@"
      When the URI "demo://h:1${c}2/" is parsed
      Then it is rejected

    Scenario: After user information, an "@" is an error too
      When the URI "demo://u@h:1@2/" is parsed
      Then it is rejected

  Rule: A path also admits ":", "@" and "/"
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.3

    Scenario: These characters are data in a path
      Given ${c} is each code point of U+0030 to U+0039, U+0041 to U+005A, U+0061 to U+007A and "-._~!$&'()*+,;=:@/"
      When the URI "demo://h/x${c}z" is parsed
      Then the path is "/x${c}z"

    Scenario: They are data after an empty authority too, and make no host there
      Given ${c} is each code point of "!$&'()*+,;=:@"
      When the URI "demo:///${c}" is parsed
      Then the userinfo is null
      And the host is ""
      And the path is "/${c}"
      When the URI "demo:///x${c}z" is parsed
      Then the userinfo is null
      And the host is ""
      And the path is "/x${c}z"

    Scenario: Nor do they after a single "/"
      Given ${c} is each code point of "!$&'()*+,;=:@"
      And ${path} is each of ["/${c}", "/x${c}z"]
      When the URI "demo:${path}" is parsed
      Then the userinfo is null
      And the host is null
      And the path is "${path}"

    Scenario: A triplet stays one, even where it is the whole path
      Given ${c} is each code point of U+0001, U+0009, U+0020 and "!\u{22}#$%&'()*+,/:;=?@[]{}"
      When the URI "${percent(c)}" is parsed
      Then the path is "${percent(c)}"
      When the URI "demo:///${percent(c)}" is parsed
      Then the host is ""
      And the path is "/${percent(c)}"

    Scenario: These characters are data in the first segment of a relative path
      Given ${c} is each code point of U+0030 to U+0039, U+0041 to U+005A, U+0061 to U+007A and "-._~!$&'()*+,;=@"
      When the URI "x${c}z" is parsed
      Then the path is "x${c}z"

    Scenario: The others end a path or are errors in it
      Given ${c} is each code point of U+0000 to U+0020, U+007F, "\u{22}\u{3C}>\u{5C}^`{|}" and "%[]"
      And ${before} is each of ["demo://h/", "demo:", ""]
      When the URI "${before}x${c}z" is parsed
      Then it is rejected

  Rule: A query and a fragment also admit "?"
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.4
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.5

    Scenario: These characters are data in a query and in a fragment
      Given ${c} is each code point of U+0030 to U+0039, U+0041 to U+005A, U+0061 to U+007A and "-._~!$&'()*+,;=:@/?"
      When the URI "demo://h/?x${c}z" is parsed
      Then the query is "x${c}z"
      When the URI "demo://h/#x${c}z" is parsed
      Then the fragment is "x${c}z"

    Scenario: Apart from "#", the others are errors in both
      Given ${c} is each code point of U+0000 to U+0020, U+007F, "\u{22}\u{3C}>\u{5C}^`{|}" and "%[]"
      And ${delimiter} is each code point of "?#"
      When the URI "demo://h/${delimiter}x${c}z" is parsed
      Then it is rejected

  Rule: No component of a URI admits a character outside ASCII
    See https://www.rfc-editor.org/rfc/rfc3986#section-2

    Scenario: The first and last code point of each UTF-8 length are errors, as are look-alikes
      The low byte of U+0161 is that of `a`, and the lower case of U+212A is `k`.

      Given ${c} is each code point of U+0080, U+00FF, U+0161, U+07FF, U+0800, U+212A, U+FFFF, U+10000 and U+10FFFF
      And ${uri} is each of ["x${c}:", "demo://${c}@h", "demo://${c}", "demo://h:${c}", "demo:/${c}", "demo:?${c}", "demo:#${c}", "demo://h/?${c}", "demo://h/#${c}"]
      When the URI "${uri}" is parsed
      Then it is rejected

  Rule: The length of a component makes no difference
    Fast parsers read 16, 32 or 64 bytes at a time, and build results in buffers of a fixed size.
    See https://www.rfc-editor.org/rfc/rfc3986#appendix-A

    Scenario: Each delimiter is found on each side of a block's edge
      Given ${n} is each of [14, 15, 16, 17, 30, 31, 32, 33, 62, 63, 64, 65, 254]
      And ${run} is "${repeat(`x`, n)}"
      When the URI "${run}://${run}@${run}:1/${run}?${run}#${run}" is parsed
      Then the scheme is "${run}"
      And the userinfo is "${run}"
      And the host is "${run}"
      And the port is "1"
      And the path is "/${run}"
      And the query is "${run}"
      And the fragment is "${run}"
      When the URI "${run}X://${run}%58/${run}/../${run}%2f?${run}%7e" is normalized
      Then the result is "${run}x://${run}x/${run}%2F?${run}~"
      When the URI "${run}/../../y" is resolved against "http://h/a/${run}/b"
      Then the result is "http://h/a/y"

    Scenario: An error is found on each side of a block's edge
      Given ${n} is each of [15, 16, 31, 32, 63, 64]
      And ${before} is each of ["//", "/", "?", "#"]
      And ${run} is "${repeat(`x`, n)}"
      And ${rest} is each of ["^", "^${run}", "%4"]
      When the URI "${before}${run}${rest}" is parsed
      Then it is rejected

    Scenario: A triplet may straddle a block's edge
      Given ${n} is each of [13, 14, 15, 29, 30, 31, 61, 62, 63]
      When the URI "/${repeat(`x`, n)}%2F${repeat(`z`, n)}" is parsed
      Then the path is "/${repeat(`x`, n)}%2F${repeat(`z`, n)}"

    Scenario: Thousands of characters and segments are allowed
      When the URI "demo://h${repeat(`/a`, 1100)}?${repeat(`%20`, 700)}" is parsed
      Then the path is "${repeat(`/a`, 1100)}"
      And the query is "${repeat(`%20`, 700)}"
      When the URI "${repeat(`../`, 299)}b" is resolved against "http://h${repeat(`/a`, 300)}/"
      Then the result is "http://h/a/b"
