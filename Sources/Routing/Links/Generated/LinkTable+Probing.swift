/// What a rule shows of its values' types when it is given made-up links.
///
/// A rule is a closure, so the table cannot see types. But each refusal names a value and says what
/// would do, and the next try has that.
struct PatternProbe<Route> {
  /// By the name of the value. One that takes any text has none.
  var forms: [String: ValueExpectation.Form] = [:]
  /// Whether the rule refuses a link that has only a path.
  var needsQuery: Bool = false
  /// What the route states. Nil too if a type of the user's own accepts none of the made-up texts.
  var backStack: [Route]?
}

extension LinkTable {
  func probe(_ pattern: TablePattern) -> PatternProbe<Route> {
    var probe = PatternProbe<Route>()
    var texts: [String: String] = [:]
    while true {
      do {
        probe.backStack = try statedStack(of: pattern, with: texts)
        return probe
      } catch {
        guard let wanted = (error as? LinkError)?.expectation, texts[wanted.name] == nil else {
          return probe
        }
        texts[wanted.name] = wanted.example
        probe.forms[wanted.name] = wanted.form
        if pattern.position(of: wanted.name) ?? -1 >= pattern.addressCount {
          probe.needsQuery = true
        }
      }
    }
  }

  private func statedStack(of pattern: TablePattern, with texts: [String: String]) throws
    -> [Route]?
  {
    var reader = LinkReader(index: index, pattern: pattern)
    for (position, value) in pattern.values.enumerated() {
      let text = texts[value.name]
      // A host or a path cannot leave a value out, but a `*` can.
      if value.isRest {
        reader.texts.append(.many([]))
      } else if position < pattern.addressCount {
        reader.texts.append(.one(text.flatMap { $0.isEmpty ? nil : $0 } ?? "~"))
      } else {
        reader.texts.append(.many(text.map { [$0] } ?? []))
      }
    }
    let rule = rules.readers[pattern.caseIndex]
    return rule.statedStack(try rule.read(reader))
  }
}
