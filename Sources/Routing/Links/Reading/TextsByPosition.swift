/// What a link has for each value of its pattern, in the pattern's order.
///
/// The first two are stored in place, which spares most links an allocation.
struct TextsByPosition {
  private(set) var count: Int = 0
  private var first: ValueTexts = .one("")
  private var second: ValueTexts = .one("")
  private var others: [ValueTexts] = []

  /// A value past the end is absent.
  subscript(position: Int) -> ValueTexts {
    guard position < count else { return .many([]) }
    switch position {
    case 0: return first
    case 1: return second
    default: return others[position - 2]
    }
  }

  mutating func append(_ texts: ValueTexts) {
    switch count {
    case 0: first = texts
    case 1: second = texts
    default: others.append(texts)
    }
    count += 1
  }

  mutating func keep(first wanted: Int) {
    count = min(count, wanted)
    if !others.isEmpty { others.removeLast(others.count - max(count - 2, 0)) }
  }
}
