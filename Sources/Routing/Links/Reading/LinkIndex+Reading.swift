extension LinkIndex {
  /// Matches a link, and hands its values to `body`, which is not called for a bare origin.
  ///
  /// - Throws: Why the link is refused. What `body` throws refuses it too.
  func read(
    _ bytes: consuming [UInt8], isPath: Bool = false, _ body: (inout LinkReader) throws -> Void
  ) throws(LinkError) {
    let whole = bytes.indices
    var link = ScannedLink(text: try LinkText(bytes))
    guard let pattern = try isPath ? match(path: &link) : match(&link) else { return }
    var reader = LinkReader(index: self, pattern: pattern, texts: [])
    reader.takeTexts(from: link)
    do {
      try body(&reader)
    } catch {
      throw LinkError(refusing: link.text.bytes.text(in: whole), for: error)
    }
  }
}

extension LinkReader {
  /// Decodes what a link has for each of the pattern's values.
  fileprivate mutating func takeTexts(from link: ScannedLink) {
    guard !pattern.values.isEmpty else { return }
    texts.reserveCapacity(pattern.values.count)
    let (bytes, start) = (link.text.bytes, pattern.hasOwnOrigin ? 0 : link.baseLength)
    var pieces: [Range<Int>]?
    for value in pattern.values {
      switch value.place {
      case .host:
        texts.append(.one(bytes.text(in: link.hostValue).lowercased()))
      case .segment(let position):
        texts.append(.one(bytes.text(in: link.segments[start + position])))
      case .piece(let number, let position):
        if number == 0, case .mixed(let mixed) = pattern.parsed.segments[position] {
          pieces = mixed.values(in: link.segments[start + position], of: bytes)
        }
        texts.append(pieces.map { .one(bytes.text(in: $0[number])) } ?? .many([]))
      case .rest(let position):
        texts.append(.many(link.segments.dropFirst(start + position).map(bytes.text)))
      case .key(let position):
        var repeats: [String] = []
        for item in link.items(under: pattern.keys[position]) {
          guard let text = link.text.validText(in: item.value) else {
            notUTF8[texts.count] = bytes.text(in: item.rawValue)
            break
          }
          repeats.append(text)
        }
        texts.append(.many(repeats))
      case .fragment:
        let text = PercentCoding.text(
          validating: PercentCoding.decoded(bytes, in: link.text.fragment))
        if text == nil { notUTF8[texts.count] = bytes.text(in: link.text.fragment) }
        texts.append(.many(text.map { $0.isEmpty ? [] : [$0] } ?? []))
      }
    }
  }
}
