import Observation

/// What a view knows of the screen that it is in: one router for each flow around it.
///
/// The environment carries it, so it is not generic over the route types. It is `Equatable` so that
/// the views which read it are not redrawn with their stack.
struct ScreenContext: Equatable {
  /// Whether a `NavigationLink` here would push on the stack that shows this screen's pushes. That
  /// is not so in a split view's leading column, a sheet without a stack, or UIKit.
  let isInStack: Bool
  /// A `RouterScreen` for each flow, outermost first.
  private let screens: [AnyHashable]
  /// The router of each flow, outermost first.
  let routers: [any AnyObject & Observable]

  static func == (first: ScreenContext, second: ScreenContext) -> Bool {
    first.isInStack == second.isInStack && first.screens == second.screens
      && first.routers.elementsEqual(second.routers) { $0 === $1 }
  }
}

@MainActor
extension ScreenContext {
  /// The context around a stack's screens.
  init(isInStack: Bool) {
    self.init(isInStack: isInStack, screens: [], routers: [])
  }

  /// The context of a first screen that has no route.
  init<Route: Hashable>(_ router: Router<Route>, isInStack: Bool = false) {
    self.init(isInStack: isInStack, screens: [], routers: [router])
  }

  init<Route: Hashable>(_ screen: RouterScreen<Route>, inside outer: ScreenContext? = nil) {
    self.init(
      isInStack: outer?.isInStack ?? false, screens: (outer?.screens ?? []) + [screen],
      routers: (outer?.routers ?? []) + [screen.router])
  }

  /// The screen as the innermost flow of a route type sees it.
  func screen<Route: Hashable>(of _: Route.Type) -> RouterScreen<Route>? {
    screens.last { $0.base is RouterScreen<Route> }?.base as? RouterScreen<Route>
  }

  /// The action that pushes a value on the innermost router that can hold it, if one can.
  func push<Value: Hashable>(_ value: Value) -> (@MainActor () -> Void)? {
    for router in routers.reversed() {
      if let router = router as? Router<Value> { return { router.pushUnlessOnTop(value) } }
      if let router = router as? Router<AnyRoute> {
        return { router.pushUnlessOnTop(value) }
      }
    }
    return nil
  }
}
