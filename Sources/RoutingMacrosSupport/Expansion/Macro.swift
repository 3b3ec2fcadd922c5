/// The macros, by the type names that their declarations give to `#externalMacro`.
enum Macro: String, CaseIterable {
  case routable = "RoutableMacro"
  case deepLink = "DeepLinkMacro"
  case mount = "MountMacro"

  /// The module that declares the macros and re-exports `Routing` and `Swift`. Expansions name
  /// types through it, because an app may well have a `LinkRule` or a `Routing` of its own.
  static let module: String = "RoutingMacrosSupport"

  /// The name after the `@`.
  var name: String { String(rawValue.dropLast("Macro".count)) }

  /// Why the macro cannot be attached to a declaration, or nil if it can.
  ///
  /// - Parameters:
  ///   - declaration: The source text that the macro is attached to.
  ///   - parent: The declaration around that one, if the compiler says.
  /// - Returns: The message of the error.
  func misplacement(on declaration: String, in parent: String?) -> String? {
    let keyword: String? = DeclarationHead(Tokens(declaration)).keyword
    guard self != .routable else {
      return keyword == "enum"
        ? nil : "'@Routable' needs an enum; for another type, write the conformance by hand"
    }
    guard keyword == "case" else { return "'@\(name)' belongs on a case of a '@Routable' enum" }
    guard let parent, !DeclarationHead(Tokens(parent)).macros.contains(.routable) else {
      return nil
    }
    return "'@\(name)' has no effect here; add '@Routable' to the enum"
  }
}
