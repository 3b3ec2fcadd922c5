/// A case that has been checked, and what it is to links.
struct RouteCase {
  enum Role {
    case link(CaseLink)
    /// The prefix is nil if there is none, or if it has a mistake.
    case mount(CaseValue, prefix: String?)
    case unlinked
  }

  let name: Identifier
  let role: Role
  let isDeprecated: Bool
  /// Whether the case is inside an `#if`.
  let isConditional: Bool
}
