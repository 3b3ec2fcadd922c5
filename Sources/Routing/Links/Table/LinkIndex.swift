/// The part of a link table that does not depend on the route type.
final class LinkIndex: Sendable {
  /// A case that has a link.
  struct Case: Sendable {
    let main: TablePattern
    let aliases: [TablePattern]

    var patterns: [TablePattern] { [main] + aliases }
  }

  /// The origins as the app spelled them.
  let listedOrigins: [String]
  let origins: [LinkOrigin]
  /// The origin that links print with: the first that has no `*`.
  let defaultOrigin: LinkOrigin
  let plusIsSpace: Bool
  let cases: [Case]
  /// For each case, the pattern of the route that its link puts directly below it.
  let parents: [TablePattern?]
  /// The most exact host first.
  let sites: [LinkSite]
  /// Where a path with no origin is matched.
  let placeOfPaths: LinkPlace

  /// The listed origins, and then the patterns' own.
  var allOrigins: [LinkOrigin] { origins + cases.flatMap(\.patterns).compactMap(\.parsed.origin) }

  init(origins: [String], plusIsSpace: Bool, cases: [Case]) throws(LinkError) {
    guard !origins.isEmpty else {
      throw LinkError(.invalidTable, "A table needs an origin, such as \"myapp://\".")
    }
    var tries = PatternsByOrigin()
    for item in cases { try tries.insert(item.main) }
    for item in cases { for alias in item.aliases { try tries.insert(alias) } }
    listedOrigins = origins
    self.origins = try origins.map(LinkOrigin.listed)
    defaultOrigin = self.origins.first { $0.reach == .exact } ?? self.origins[0]
    self.plusIsSpace = plusIsSpace
    self.cases = cases
    parents = tries.parents(caseCount: cases.count)
    sites = LinkSite.sites(of: try tries.places(listing: self.origins))
    placeOfPaths = try LinkPlace(shared: tries.shared)
  }
}

/// A trie for each origin that patterns name, and one for the patterns that name none.
private struct PatternsByOrigin {
  private(set) var shared: PatternTrie = PatternTrie()
  private var own: [(shape: String, origin: LinkOrigin, trie: PatternTrie)] = []

  mutating func insert(_ pattern: TablePattern) throws(LinkError) {
    guard let origin = pattern.parsed.origin else { return try shared.insert(pattern) }
    let shape = origin.shape
    let position = own.firstIndex { $0.shape == shape } ?? own.count
    if position == own.count { own.append((shape, origin, PatternTrie())) }
    try own[position].trie.insert(pattern)
  }

  func parents(caseCount: Int) -> [TablePattern?] {
    var parents = [TablePattern?](repeating: nil, count: caseCount)
    func add(_ trie: PatternTrie) {
      for (pattern, node) in trie.patterns where !pattern.isAlias {
        parents[pattern.caseIndex] = trie.parent(of: pattern, at: node)
      }
    }
    add(shared)
    for group in own { add(group.trie) }
    return parents
  }

  /// An origin that is listed and that patterns name gets two places. The listed one has both kinds
  /// of pattern, so it comes first.
  func places(
    listing origins: [LinkOrigin]
  ) throws(LinkError) -> [(origin: LinkOrigin, place: LinkPlace)] {
    var places: [(origin: LinkOrigin, place: LinkPlace)] = []
    func add(_ origin: LinkOrigin, shared: PatternTrie?, own: PatternTrie?) throws(LinkError) {
      let place = try LinkPlace(
        base: origin.base, isInFragment: origin.isInFragment, shared: shared, own: own)
      places.append((origin, place))
    }
    for origin in origins {
      // A pattern's own origin has a base path only before a `#/`.
      var written = origin
      if !origin.isInFragment { written.base = [] }
      try add(origin, shared: shared, own: own.first { $0.shape == written.shape }?.trie)
    }
    for group in own { try add(group.origin, shared: nil, own: group.trie) }
    return places
  }
}
