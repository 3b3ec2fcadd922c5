extension ScannedLink {
  /// Decodes what the link has for each value of the pattern that it matched.
  func decodeValues(of pattern: TablePattern, into texts: inout TextsByPosition) {
    let start = pattern.hasOwnOrigin ? 0 : baseLength
    for number in pattern.values.indices {
      switch pattern.values[number].place {
      case .host:
        texts.append(.one(text.bytes.text(in: hostValue).lowercased()))
      case .segment(let position):
        texts.append(.one(text.bytes.text(in: segments[start + position])))
      case .firstPiece(let mixed, let position):
        let pieces = mixed.values(in: segments[start + position], of: text.bytes)
        for piece in pieces ?? [] { texts.append(.one(text.bytes.text(in: piece))) }
      case .nextPiece:
        break
      case .rest(let position):
        let rest = segments.indices.from(start + position)
        texts.append(.many(rest.map { text.bytes.text(in: segments[$0]) }))
      case .key(let position):
        texts.append(repeats(of: pattern.keys[position]))
      case .fragment:
        texts.append(fragment)
      }
    }
  }

  private func repeats(of key: TablePattern.Key) -> ValueTexts {
    var texts = ValueTexts.many([])
    for item in candidates(for: key) where has(key, item) {
      guard let decoded = text.validText(in: item.value) else {
        return .cutShort(texts.all, at: text.bytes.text(in: item.rawValue))
      }
      texts.append(decoded)
    }
    return texts
  }

  /// An empty fragment is an absent one.
  private var fragment: ValueTexts {
    guard !text.fragment.isEmpty else { return .many([]) }
    return PercentCoding.text(validating: PercentCoding.decoded(text.bytes, in: text.fragment))
      .map { .one($0) } ?? .cutShort([], at: text.bytes.text(in: text.fragment))
  }
}
