/// A value that a pattern names, and where links have it.
struct PatternValue: Sendable {
  enum Place: Sendable {
    case host
    /// A whole segment, by its position in the pattern's path.
    case segment(Int)
    /// The first value of a segment that has fixed text too, as `id` is in `/:id-:slug`.
    indirect case firstPiece(of: MixedSegment, segment: Int)
    /// Another value of that segment.
    case nextPiece
    case rest(fromSegment: Int)
    /// A position in ``TablePattern/keys``.
    case key(Int)
    case fragment
  }

  let name: String
  let place: Place
  /// How much of ``TablePattern/fixedPath`` is printed before the value.
  var offset: Int = 0

  var isRest: Bool { if case .rest = place { true } else { false } }
  var isKey: Bool { if case .key = place { true } else { false } }
}

extension LinkPattern {
  /// The values of the host and the path, in order, and the path as it prints without them.
  var addressValues: (values: [PatternValue], fixedPath: [UInt8]) {
    var values: [PatternValue] = []
    var path: [UInt8] = []
    path.reserveCapacity(32)
    func add(_ name: Name, at place: PatternValue.Place) {
      values.append(PatternValue(name: name.text, place: place, offset: path.count))
    }
    if let host { add(host, at: .host) }
    for (position, segment) in segments.enumerated() {
      // The segments of a `*` bring their own slashes.
      if case .rest = segment {} else { path.append(UInt8(ascii: "/")) }
      switch segment {
      case .literal(let literal): PercentCoding.encode(literal, into: &path)
      case .parameter(let name): add(name, at: .segment(position))
      case .rest(let name): add(name, at: .rest(fromSegment: position))
      case .mixed(let mixed):
        path += mixed.texts[0].spelling.utf8
        for (number, name) in mixed.names.enumerated() {
          add(name, at: number == 0 ? .firstPiece(of: mixed, segment: position) : .nextPiece)
          path += mixed.texts[number + 1].spelling.utf8
        }
      }
    }
    return (values, path)
  }
}
