/// Plans a request, and asks the locks and the guards about the plan. It changes no screen.
@MainActor
struct Review {
  enum Decision {
    /// The alteration says how the plan differs from what was asked.
    case apply(Plan, alteration: NavigationRefusal?)
    case perform(@MainActor () async -> Void)
    case pause(Pause)
  }

  private static let maximumRedirects: Int = 16

  private let window: Window
  private let attempt: Attempt
  private let options: RequestOptions
  private let state: PlanningState
  private var plan: Plan
  private var alteration: NavigationRefusal?
  /// What guards want done for single stacks of a divisible request, once the rest is applied.
  private var followUps: [() -> Void] = []

  static func decide(_ attempt: Attempt, in window: Window) throws(NavigationRefusal) -> Decision {
    let (state, request) = (window.planningState(for: attempt), attempt.request)
    var review = Review(
      window: window, attempt: attempt, options: request.options, state: state,
      plan: try request.plan(in: state))
    return try review.decide()
  }

  private mutating func decide() throws(NavigationRefusal) -> Decision {
    try attempt.checkIsStillWanted(in: state)
    if !window.guards.isEmpty, !options.contains(.skipsGuards) {
      let lock = Locks(in: state.completing(plan), of: attempt).refusal
      if let lock, !options.contains(.reachesGuardsWhenLocked) { throw lock }
      for stack in plan.edits.map({ $0.stack }) {
        if let decision = try askGuards(about: stack, blockedBy: lock) { return decision }
      }
    }
    if let stack = plan.selection, stack.flow.hasEnded { throw .tabIsAbsent(stack.name) }
    let whole = state.completing(plan)
    if let pause = try Locks(in: whole, of: attempt).pause() { return .pause(pause) }
    for followUp in followUps { window.queue.post(followUp) }
    return .apply(whole, alteration: alteration)
  }

  /// - Returns: Nil if the review goes on.
  private mutating func askGuards(
    about stack: Stack, blockedBy lock: NavigationRefusal?
  ) throws(NavigationRefusal) -> Decision? {
    guard let index = plan.edits.firstIndex(where: { $0.stack === stack }) else { return nil }
    // What was asked for, and then each thing that it was redirected to.
    var steps = [plan.edits[index].addedRoutes]
    while let objection = nextObjection(toEditAt: index, redirects: steps.dropFirst()) {
      let isDivisible = options.contains(.isDivisible)
      switch (objection.verdict, lock) {
      case (.replace(let makeRequest), _):
        let made = makeRequest(attempt.request)
        if isDivisible, case .failure(let refusal) = made {
          alteration = refusal
          return dropEdit(at: index)
        }
        let other = try made.get()
        guard !isDivisible else {
          return dropEdit(at: index) { [window] in window.commit(other) }
        }
        try checkRedirectCount(steps.count, "\(objection.name) is the last")
        attempt.replaceRequest(with: other, afterRedirects: steps.count)
        return try Self.decide(attempt, in: window)
      case (.perform(let action), _):
        guard isDivisible else { return .perform(action) }
        return dropEdit(at: index) { [window] in window.perform(action) }
      case (_, let lock?):
        throw lock
      case (.redirect(let routes), _):
        try redirect(editAt: index, to: routes, by: objection.asker, steps: &steps)
      case (.hold(let route, let style), _):
        return .pause(objection.pause(.hold(showing: route, style), about: plan.edits[index]))
      case (.wait(let closure), _):
        return .pause(objection.pause(.wait(closure), about: plan.edits[index]))
      case (.deny, _), (.allow, _):
        let refusal = NavigationRefusal(.denied, "A guard denied \(objection.name).")
        guard isDivisible, !objection.wasAwaited else { throw refusal }
        alteration = refusal
        return dropEdit(at: index)
      }
    }
    return nil
  }

  /// Finishing a redirect can keep a flow's screens and add to them, so its guards are then asked.
  private mutating func nextObjection(
    toEditAt index: Int, redirects: ArraySlice<[ErasedRoute]>
  ) -> Objection? {
    let edit = plan.edits[index]
    let objection = firstObjection(of: window.guards, to: edit, redirects: redirects)
    guard objection == nil, !redirects.isEmpty else { return objection }
    plan.edits[index] = attempt.request.finishRedirect(edit, in: state)
    let unasked = window.guards.filter { !$0.covers(edit, of: attempt) }
    return firstObjection(of: unasked, to: plan.edits[index], redirects: redirects)
  }

  /// The first answer that is not `.allow`. One that a guard's closure gave stands in for its own.
  private func firstObjection(
    of guards: [Guard], to edit: Edit, redirects: ArraySlice<[ErasedRoute]>
  ) -> Objection? {
    let selectsStack = edit.stack === plan.selection && edit.stack !== state.selection
    guard edit.addsRoutes || edit.isArrival || selectsStack else { return nil }
    let change = edit.change(window.labels(for: attempt), selectsStack: selectsStack)
    for asker in guards where asker.covers(edit, of: attempt) {
      let question = Wait.Question.guard(
        asker, redirects: redirects,
        stack: options.contains(.isDivisible) ? ObjectIdentifier(edit.stack) : nil)
      let answer = attempt.answer(to: question)
      let verdict = answer ?? asker.check(change)
      if case .allow = verdict { continue }
      return Objection(
        asker: asker, question: question, verdict: verdict, wasAwaited: answer != nil,
        destination: change.destination)
    }
    return nil
  }

  private mutating func redirect(
    editAt index: Int, to routes: [ErasedRoute], by asker: Guard, steps: inout [[ErasedRoute]]
  ) throws(NavigationRefusal) {
    let count = steps.contains(routes) ? Self.maximumRedirects + 1 : steps.count
    steps.append(routes)
    let chain = steps.map { "[\($0.map(\.description).joined(separator: ", ").printable())]" }
      .joined(separator: " → ")
    try checkRedirectCount(count, chain)
    alteration = NavigationRefusal(.redirected, "A guard redirected \(chain).")
    let guardedBy = plan.edits[index].guardedBy + [asker.owner].compactMap { $0 }
    // Screens that were to get new routes still stay, if the guard gives a route for each of them.
    var staying = plan.edits[index].updates.map { $0.screen }
    if routes.starts(with: staying, by: { $1.canShow($0) }) {
      plan.edits[index].updates = []
    } else {
      staying = []
    }
    attempt.request.redirect(&plan, editAt: index, to: Array(routes[staying.count...]), in: state)
    plan.edits[index].updates = zip(staying, routes).filter { $0.route != $1 }
    plan.edits[index].guardedBy = guardedBy
  }

  private func checkRedirectCount(_ count: Int, _ chain: String) throws(NavigationRefusal) {
    guard attempt.redirectCount + count > Self.maximumRedirects else { return }
    throw NavigationRefusal(.redirectLoop, "Guards redirect without end: \(chain).")
  }

  /// - Returns: Nil, since the review goes on with the other stacks.
  private mutating func dropEdit(at index: Int, then followUp: (() -> Void)? = nil) -> Decision? {
    if plan.edits.remove(at: index).stack === plan.selection { plan.selection = nil }
    if let followUp { followUps.append(followUp) }
    return nil
  }
}

/// What one guard said against an edit.
@MainActor
private struct Objection {
  let asker: Guard
  let question: Wait.Question
  let verdict: Verdict
  /// Whether the verdict came from a closure that the guard waited for.
  let wasAwaited: Bool
  let destination: ErasedRoute?

  var name: String { destination.map { String(forMessage: $0) } ?? "the root" }

  func pause(_ kind: Pause.Kind, about edit: Edit) -> Pause {
    Pause(
      kind: kind, question: question, edit: edit,
      refusal: NavigationRefusal(.held, "A guard holds \(name)."))
  }
}
