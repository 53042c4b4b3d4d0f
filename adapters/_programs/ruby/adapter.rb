# frozen_string_literal: true

# The adapter for Ruby's uri library. Its parser names RFC 3986, its classes name their schemes'
# RFCs, and its form functions name the URL Standard.

require 'uri'
require 'uri/wss'
require_relative 'protocol'

def parser(&block) = Protocol.reject_on(URI::Error, &block)

def split(text)
  scheme, userinfo, host, port, _registry, path, opaque, query, fragment = parser { URI.split(text) }
  { scheme:, userinfo:, host:, port:, path: opaque || path, query:, fragment: }
end

def valid?(text, rule)
  raise Protocol::Unsupported, 'no IRIs' if rule.start_with?('IRI')

  parts = split(text)
  rule == 'URI-reference' || (!parts[:scheme].nil? && (rule == 'URI' || parts[:fragment].nil?))
rescue Protocol::Rejected
  false
end

def parse_as(type, input)
  uri = parser { URI.parse(input[:uri]) }
  raise Protocol::Rejected unless uri.is_a?(type)
  raise Protocol::Unsupported, 'a port too large for the protocol' if uri.port.to_i.bit_length > 53

  uri
end

def decode(text) = text && URI::RFC2396_Parser.new.unescape(text)

def port(input)
  uri = parse_as(URI::Generic, input)
  raise Protocol::Unsupported, 'a scheme that has no class' if uri.instance_of?(URI::Generic)

  { port: uri.port }
end

def http(input)
  uri = parse_as(URI::HTTP, input)
  { host: uri.host, port: uri.port, target: uri.request_uri }
end

def ws(input)
  uri = parse_as(URI::WS, input)
  { host: uri.host, port: uri.port, resource: uri.request_uri, secure: uri.is_a?(URI::WSS) }
end

def ftp(input)
  uri = parse_as(URI::FTP, input)
  { host: uri.host, port: uri.port, type: uri.typecode }
end

def mailto(input)
  uri = parse_as(URI::MailTo, input)
  { to: uri.to.split(',', -1).map { decode(_1) }, headers: uri.headers.map { |field| field.map { decode(_1) } } }
end

def file(input)
  uri = parse_as(URI::File, input)
  { host: uri.host, path: uri.path }
end

def parse_form(input)
  raise Protocol::Unsupported, 'decode_www_form takes only ASCII' unless input[:text].ascii_only?

  { pairs: URI.decode_www_form(input[:text]) }
end

Protocol.serve(
  {
    'uri.parse' => ->(input) { split(input[:uri]) },
    'uri.validate' => ->(input) { { valid: valid?(input[:text], input[:rule]) } },
    'uri.resolve' => ->(input) { { uri: parser { URI.join(input[:base], input[:uri]) }.to_s } },
    'scheme.port' => method(:port),
    'http.parse' => method(:http),
    'ws.parse' => method(:ws),
    'ftp.parse' => method(:ftp),
    'mailto.parse' => method(:mailto),
    'file.parse' => method(:file),
    'form.parse' => method(:parse_form),
    'form.serialize' => ->(input) { { text: URI.encode_www_form(input[:pairs]) } }
  },
  name: 'ruby',
  version: "#{RUBY_VERSION} (uri #{URI::VERSION})",
  fields: { 'ftp.parse' => %w[host port type], 'file.parse' => %w[host path] },
  emptyIsAbsent: { 'uri.parse' => %w[host], 'file.parse' => %w[host] }
)
