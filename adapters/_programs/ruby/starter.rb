# frozen_string_literal: true

# A urlspec adapter. Replace URI with your parser, and add the operations that it has.

require 'uri'
require_relative 'protocol'

def parse(input)
  # Only the parser's own error is a rejection. Raise Protocol::Unsupported to leave a case unjudged.
  uri = Protocol.reject_on(URI::Error) { URI.parse(input[:uri]) }
  { scheme: uri.scheme, userinfo: uri.userinfo, host: uri.host, fragment: uri.fragment }
end

def resolve(input)
  { uri: Protocol.reject_on(URI::Error) { URI.join(input[:base], input[:uri]) }.to_s }
end

Protocol.serve(
  { 'uri.parse' => method(:parse), 'uri.resolve' => method(:resolve) },
  name: 'my-parser',
  version: '0.1.0',
  # The outputs that the parser can show, where not all.
  fields: { 'uri.parse' => %w[scheme userinfo host fragment] },
  # The outputs for which it cannot tell "" from null.
  emptyIsAbsent: { 'uri.parse' => %w[host] }
)
