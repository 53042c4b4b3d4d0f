Feature: Origins
  An origin is what browsers compare to decide whether one page may read another's data. It is a
  tuple of scheme, host and port. Most schemes have none to compare. Their origin is opaque, and is
  written `null`. The standard leaves the origin of a `file:` URL open, so no case here judges it.

  Rule: Five schemes have a tuple origin
    They are http, https, ws, wss and ftp. It is written as the scheme, `://`, the host, and the
    port unless that is the default. Credentials and path play no part.
    See https://url.spec.whatwg.org/#concept-url-origin
    See https://html.spec.whatwg.org/multipage/browsers.html#ascii-serialisation-of-an-origin

    Scenario Outline: The origin is the scheme, host and port
      When the URL "<url>" is parsed
      Then the origin is "<origin>"

      Examples:
        | url                            | origin                        | why                                   |
        | http://example.com/a?q#f       | http://example.com            |                                       |
        | HTTPS://me:pw@EXAMPLE.com:443/ | https://example.com           |                                       |
        | https://example.com:80/a       | https://example.com:80        |                                       |
        | ws://example.com:0/            | ws://example.com:0            |                                       |
        | wss://example.com./            | wss://example.com.            | the final dot makes it another origin |
        | ftp://me@example.com:2121/     | ftp://example.com:2121        |                                       |
        | http://0x7F.1:8/               | http://127.0.0.1:8            |                                       |
        | http://[0::1]:8/               | http://[::1]:8                |                                       |
        | https://bücher.example/a       | https://xn--bcher-kva.example | never the Unicode form                |

  Rule: Every other scheme has an opaque origin
    See https://url.spec.whatwg.org/#concept-url-origin

    Scenario Outline: The origin is null, with or without a host
      When the URL "<url>" is parsed
      Then the origin is "<origin>"

      Examples:
        | url                                        | origin |
        | data:text/plain,hi                         | null   |
        | about:blank                                | null   |
        | javascript:f()                             | null   |
        | mailto:me@example.com                      | null   |
        | ssh://example.com:22/                      | null   |
        | gopher://example.com/                      | null   |
        | ftps://example.com/                        | null   |
        | httpx://example.com/                       | null   |
        | web+https://example.com/                   | null   |
        | view-source:https://example.com/           | null   |
        | filesystem:https://example.com/temporary/a | null   |
        | blobs:https://example.com/                 | null   |

  Rule: A blob URL takes the origin of the http or https URL in its path
    The path is parsed as a URL of its own, with no base. This is the answer for a blob URL that no
    browser has registered.
    See https://url.spec.whatwg.org/#concept-url-origin

    Scenario Outline: The inner URL gives the origin
      When the URL "<url>" is parsed
      Then the origin is "<origin>"

      Examples:
        | url                                       | origin                        | why                                                 |
        | blob:https://example.com/3f2a             | https://example.com           |                                                     |
        | blob:http://example.com:8080/3f2a         | http://example.com:8080       |                                                     |
        | BLOB:HTTPS://me:pw@EXAMPLE.com:443        | https://example.com           |                                                     |
        | blob:http://0x7F.1/                       | http://127.0.0.1              |                                                     |
        | blob:http://[0::1]/                       | http://[::1]                  |                                                     |
        | blob:https:example.com                    | https://example.com           |                                                     |
        | blob:https:\u{5C}\u{5C}example.com\u{5C}a | https://example.com           |                                                     |
        | blob:https://bücher.example/              | https://xn--bcher-kva.example | encoded by the outer parse and decoded by the inner |
        | blob: https://example.com/                | https://example.com           | the inner parse trims the space                     |
        | blob:https://example.com?@other.example   | https://example.com           | the query is not in the path                        |
        | blob:https://example.com#:1               | https://example.com           |                                                     |
        | blob:http://-a_..ß/3f2a                   | http://-a_..xn--zca           | the host is converted leniently, as in any URL      |
        | blob:http://xn--0/3f2a                    | http://xn--0                  |                                                     |

    Scenario Outline: An inner URL that fails to parse gives an opaque origin
      When the URL "<url>" is parsed
      Then the origin is "<origin>"

      Examples:
        | url                             | origin | why                                           |
        | blob:                           | null   |                                               |
        | blob:3f2a                       | null   |                                               |
        | blob:null/3f2a                  | null   |                                               |
        | blob:https://                   | null   |                                               |
        | blob:https://example.com:65536/ | null   |                                               |
        | blob://example.com/a            | null   |                                               |
        | blob:/https://example.com/      | null   |                                               |
        | blob:?https://example.com/      | null   |                                               |
        | blob:https%3A//example.com/     | null   |                                               |
        | blob:\u{1}https://example.com/  | null   | the control was encoded, so it is not trimmed |
        | blob:http://a\u{200D}b/3f2a     | null   |                                               |
        | blob:http://1\u{5D0}/3f2a       | null   |                                               |

    Scenario: An inner URL with an opaque origin gives an opaque origin
      Given ${inner} is each of ["data:,x", "ssh://example.com/"]
      When the URL "blob:${inner}" is parsed
      Then the origin is "null"

    @revision-2023-05-24
    Scenario Outline: An inner URL of another scheme gives an opaque origin, even if it has a tuple origin
      When the URL "blob:<inner>/3f2a" is parsed
      Then the origin is "null"
      But before revision 2023-05-24 the origin was "<former>"

      Examples:
        | inner                    | former              |
        | ws://example.com         | ws://example.com    |
        | wss://example.com        | wss://example.com   |
        | ftp://example.com        | ftp://example.com   |
        | blob:https://example.com | https://example.com |
