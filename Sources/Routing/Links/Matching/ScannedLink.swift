import Foundation

/// The parts of a link that a pattern reads, as ranges of its text.
struct ScannedLink {
  var text: LinkText
  /// What stands before the site's fixed labels.
  var hostValue: Range<Int> = 0..<0
  /// The decoded path.
  var segments: Segments = Segments()
  /// How many of the segments are the origin's base path.
  var baseLength: Int = 0
  var query: [LinkText.Item] = []
  /// Split only for a pattern that names keys there.
  var fragmentItems: [LinkText.Item] = []
  /// The `utm=a` of `https://a.example/?utm=a#/room`. No pattern reads it.
  var outerQuery: [LinkText.Item] = []

  func meetsConditions(of pattern: TablePattern) -> Bool {
    pattern.keys.allSatisfy(meetsCondition)
  }

  /// The query items that a pattern does not name. A bare origin has no pattern.
  func queryItems(ignoredBy pattern: TablePattern?) -> [URLQueryItem] {
    let keys = pattern?.keys.filter { !$0.isInFragment } ?? []
    return (outerQuery + query.filter { item in !keys.contains { has($0, item) } }).map {
      URLQueryItem(
        name: text.bytes.text(in: $0.mendedKey ?? $0.key), value: text.bytes.text(in: $0.value))
    }
  }

  /// The items among which a key is looked for.
  func candidates(for key: TablePattern.Key) -> [LinkText.Item] {
    key.isInFragment ? fragmentItems : query
  }

  func has(_ key: TablePattern.Key, _ item: LinkText.Item) -> Bool {
    if text.bytes.has(key.lowercased, in: item.key) { return true }
    guard key.takesMendedKey, let mended = item.mendedKey else { return false }
    return text.bytes.has(key.lowercased, in: mended)
  }

  private func items(under key: TablePattern.Key) -> [LinkText.Item] {
    candidates(for: key).filter { has(key, $0) }
  }

  private func meetsCondition(of key: TablePattern.Key) -> Bool {
    switch key.item {
    case .value(_, _, let isCondition):
      return !isCondition || items(under: key).contains { !$0.value.isEmpty }
    case .fixed(_, let value):
      // As for any single value, repeats must agree.
      let (wanted, items) = (ASCII.lowercased(value), items(under: key))
      return !items.isEmpty && items.allSatisfy { text.bytes.has(wanted, in: $0.value) }
    }
  }
}
