Feature: ws and wss
  A WebSocket URI is an http URI with less in it: a host, a port, a path and a query. The client
  sends the path and query, as the resource name, in its opening handshake.

  Rule: The defaults are those of http and https, and wss is secure
    See https://www.rfc-editor.org/rfc/rfc6455#section-3

    Scenario Outline: Host, port and secure flag
      When the WebSocket URI "<uri>" is parsed
      Then the host is "<host>"
      And the port is <port>
      And the secure flag is <secure>

      Examples:
        | uri                    | host          | port | secure |
        | ws://example.com/chat  | example.com   | 80   | false  |
        | wss://example.com/chat | example.com   | 443  | true   |
        | WSS://example.com/chat | example.com   | 443  | true   |
        | Ws://example.com/chat  | example.com   | 80   | false  |
        | ws://example.com:443/  | example.com   | 443  | false  |
        | wss://example.com:80/  | example.com   | 80   | true   |
        | wss://example.com:/    | example.com   | 443  | true   |
        | ws://192.0.2.1:8080    | 192.0.2.1     | 8080 | false  |
        | wss://[2001:db8::1]/   | [2001:db8::1] | 443  | true   |

  Rule: The resource name is the path and any query that is not empty
    An empty path becomes `/`. Unlike in HTTP, an empty query loses its `?`.
    See https://www.rfc-editor.org/rfc/rfc6455#section-3

    Scenario Outline: Resource names
      When the WebSocket URI "<uri>" is parsed
      Then the resource is "<resource>"

      Examples:
        | uri                          | resource     |
        | ws://example.com             | /            |
        | ws://example.com/            | /            |
        | ws://example.com/chat        | /chat        |
        | ws://example.com/chat?room=1 | /chat?room=1 |
        | ws://example.com?room=1      | /?room=1     |
        | ws://example.com/chat?       | /chat        |
        | ws://example.com?            | /            |
        | ws://example.com/chat??      | /chat??      |
        | ws://example.com//chat/      | //chat/      |
        | ws://example.com/chat;v=2    | /chat;v=2    |
        | ws://example.com/a%23b?c%23d | /a%23b?c%23d |
        | wss://example.com/A%20b?c+d  | /A%20b?c+d   |

  Rule: A WebSocket URI has no fragment and no userinfo
    A client must fail the connection if the host, port or resource name is not valid. A fragment
    must not be used, but is none of those, so a client that drops it breaks no rule.
    See https://www.rfc-editor.org/rfc/rfc6455#section-3
    See https://www.rfc-editor.org/rfc/rfc6455#section-4.1

    Scenario Outline: A fragment never reaches the resource name
      When the WebSocket URI "<uri>" is parsed
      Then it is rejected
      And the resource may also be "<resource>"

      Examples:
        | uri                       | resource |
        | ws://example.com/chat#top | /chat    |
        | ws://example.com/chat#    | /chat    |
        | ws://example.com#top      | /        |
        | ws://example.com/?q#top   | /?q      |

    @optional
    Scenario Outline: A fragment, even an empty one, should be an error
      When the WebSocket URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                        |
        | wss://example.com/chat#top |
        | wss://example.com/chat#    |

    Scenario Outline: An invalid host or port is an error
      When the WebSocket URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                 |
        | ws://example.com:x/ |
        | ws://[::1/          |

    @optional
    Scenario Outline: Forms that a client may map to valid components should be refused too
      When the WebSocket URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                          | why                                                     |
        | ws://joe:secret@example.com/ | not in the grammar; some clients send it as credentials |
        | wss://@example.com/          |                                                         |
        | http://example.com/          | another scheme                                          |
        | ws:example.com               | no authority                                            |
        | ws:/chat                     |                                                         |
        | ws://example.com/a b         |                                                         |
        | ws:///chat                   | in the grammar, but names no server                     |
        | ws://example.com:65536/      | no TCP port                                             |
