/// The decoded texts of one value, as a link gives them or as a route prints them.
enum ValueTexts: Sendable {
  /// Most values are one segment, which this case spares an array.
  case one(String)
  /// The segments of a `*`, or the repeats of a query key. None for a value that is absent.
  case many([String])
  /// Repeats that stop at one whose escapes are not UTF-8. That refuses a link only if its rule
  /// reads the value.
  indirect case cutShort([String], at: String)

  var all: [String] {
    switch self {
    case .one(let text): [text]
    case .many(let texts), .cutShort(let texts, _): texts
    }
  }

  /// The escaped text that is not UTF-8, if there is one.
  var undecoded: String? { if case .cutShort(_, let text) = self { text } else { nil } }

  mutating func append(_ text: String) {
    var texts = all
    // With the old value gone, the array grows in place, so that 1,024 repeats take linear time.
    self = .one(text)
    guard !texts.isEmpty else { return }
    texts.append(text)
    self = .many(texts)
  }
}
