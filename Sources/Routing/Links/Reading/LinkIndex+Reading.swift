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
    var reader = LinkReader(index: self, pattern: pattern)
    reader.takeTexts(from: &link)
    do {
      try body(&reader)
    } catch {
      throw LinkError(refusing: link.text.bytes.text(in: whole), for: error)
    }
  }
}

extension LinkReader {
  /// Decodes what a link has for each of the pattern's values.
  fileprivate mutating func takeTexts(from link: inout ScannedLink) {
    let values = pattern.values
    let start = pattern.hasOwnOrigin ? 0 : link.baseLength
    for number in values.indices {
      switch values[number].place {
      case .host:
        texts.append(.one(link.text.bytes.text(in: link.hostValue).lowercased()))
      case .segment(let position):
        texts.append(.one(link.text.bytes.text(in: link.segments[start + position])))
      case .firstPiece(let mixed, let position):
        let pieces = mixed.values(in: link.segments[start + position], of: link.text.bytes)
        for piece in pieces ?? [] { texts.append(.one(link.text.bytes.text(in: piece))) }
      case .nextPiece:
        break
      case .rest(let position):
        let rest = link.segments.indices.from(start + position)
        texts.append(.many(rest.map { link.text.bytes.text(in: link.segments[$0]) }))
      case .key(let key):
        texts.append(link.texts(under: key))
      case .fragment:
        texts.append(link.textOfFragment())
      }
    }
  }
}
