/// The decoded texts of one value, as a link gives them or as a route prints them.
enum ValueTexts: Sendable {
  /// Most values are one segment, which this case spares an array.
  case one(String)
  /// The segments of a `*`, or the repeats of a query key. None for a value that is absent.
  case many([String])

  var all: [String] {
    switch self {
    case .one(let text): [text]
    case .many(let texts): texts
    }
  }
}
