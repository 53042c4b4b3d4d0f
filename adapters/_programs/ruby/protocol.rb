# frozen_string_literal: true

require 'json'

# The urlspec adapter protocol. There is nothing to edit here.
module Protocol
  # The parser refuses the input. Any other exception is a crash.
  class Rejected < StandardError; end

  # The parser has no answer to such a request; the message says why.
  class Unsupported < StandardError; end

  # Rejects the input if the parser, called in the block, raises its own error.
  def self.reject_on(error)
    yield
  rescue error
    raise Rejected
  end

  # Completes the handshake and answers requests until stdin closes.
  def self.serve(operations, **handshake)
    puts JSON.generate(protocol: 1, ops: operations.keys, **handshake)
    each_line do |line|
      request = JSON.parse(line, symbolize_names: true)
      puts JSON.generate(id: request[:id], **answer(operations[request[:op]], request[:input]))
    end
  end

  def self.answer(operation, input)
    raise Unsupported, 'no such operation' unless operation

    { output: operation.call(input).transform_values { to_wire(_1) } }
  rescue Rejected
    { rejected: true }
  rescue Unsupported => e
    { unsupported: e.message }
  rescue StandardError => e
    { error: e.inspect.scrub }
  end

  # JSON cannot hold bytes that are not UTF-8, so each is shown as a lone surrogate.
  def self.to_wire(value)
    return value.map { to_wire(_1) } if value.is_a?(Array)
    return value if !value.is_a?(String) || value.valid_encoding?

    { utf16: value.chars.flat_map { _1.valid_encoding? ? _1.encode('UTF-16BE').unpack('n*') : 0xDC00 + _1.getbyte(0) } }
  end

  # Yields the lines of stdin, sending the pending replies before each wait.
  def self.each_line(&block)
    unfinished = ''.b
    until $stdout.flush && $stdin.eof?
      *lines, unfinished = (unfinished + $stdin.readpartial(1 << 16)).split("\n", -1)
      lines.each(&block)
    end
  end
end
