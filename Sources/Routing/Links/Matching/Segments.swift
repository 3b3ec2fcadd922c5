/// Where a link's decoded segments are in its text.
///
/// The first eight are stored in place, which spares nearly every link an allocation. `InlineArray`
/// needs iOS 26.
struct Segments: RandomAccessCollection {
  /// A process's first `[Range<Int>]` makes the runtime search every loaded library for a
  /// conformance, which slows the first link. An array of this does not.
  private struct Other {
    let range: Range<Int>
  }

  private var starts: SIMD8<UInt16> = .zero
  private var ends: SIMD8<UInt16> = .zero
  private var countInPlace: Int = 0
  private var others: [Other] = []

  var startIndex: Int { 0 }
  var endIndex: Int { countInPlace + others.count }

  subscript(position: Int) -> Range<Int> {
    guard position < countInPlace else { return others[position - countInPlace].range }
    return Int(starts[position])..<Int(ends[position])
  }

  mutating func append(_ range: Range<Int>) {
    guard countInPlace < starts.scalarCount, others.isEmpty,
      let end = UInt16(exactly: range.upperBound)
    else { return others.append(Other(range: range)) }
    (starts[countInPlace], ends[countInPlace]) = (UInt16(range.lowerBound), end)
    countInPlace += 1
  }
}
