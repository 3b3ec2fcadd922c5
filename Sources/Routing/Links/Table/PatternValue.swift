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
  /// What a path prints between the value before and this one, escaped: `/posts/` and then `-` for
  /// `/posts/:id-:slug`. The segments of a `*` bring their own slashes.
  var textBefore: String = ""

  var isRest: Bool { if case .rest = place { true } else { false } }
  var isKey: Bool { if case .key = place { true } else { false } }
}

extension LinkPattern {
  /// The values of the host and the path, in order, and what a path prints after the last.
  var addressValues: (values: [PatternValue], textAfter: String) {
    var values: [PatternValue] = []
    var text = ""
    func add(_ name: Name, at place: PatternValue.Place) {
      values.append(PatternValue(name: name.text, place: place, textBefore: text))
      text = ""
    }
    if let host { add(host, at: .host) }
    for (position, segment) in segments.enumerated() {
      switch segment {
      case .literal(let literal):
        text += "/" + PercentCoding.encoded(literal)
      case .parameter(let name):
        text += "/"
        add(name, at: .segment(position))
      case .rest(let name):
        add(name, at: .rest(fromSegment: position))
      case .mixed(let mixed):
        text += "/" + mixed.texts[0].spelling
        for (number, name) in mixed.names.enumerated() {
          add(name, at: number == 0 ? .firstPiece(of: mixed, segment: position) : .nextPiece)
          text = mixed.texts[number + 1].spelling
        }
      }
    }
    return (values, text)
  }
}
