/// The locked screens that a plan would remove.
@MainActor
struct Locks {
  private let attempt: Attempt
  /// Bottom first.
  private var locked: [(screen: Screen, edit: Edit)] = []

  init(in plan: Plan, of attempt: Attempt) {
    self.attempt = attempt
    for index in plan.edits.indices {
      for screen in plan.edits[index].removed where !screen.locks.isEmpty {
        // Asked only at a lock, since reading the options copies the request.
        if attempt.request.options.contains(.ignoresLocks) { return }
        // What a wait showed goes when that wait ends, whatever its locks.
        let isOwn = attempt.interims.contains { $0 === screen.interim && $0.isForWait }
        if !isOwn { locked.append((screen, plan.edits[index])) }
      }
    }
  }

  /// Nil if every lock in the way is one that asks.
  var refusal: NavigationRefusal? {
    locked.last { !$0.screen.asksBeforeLeaving }.map { Self.refusal($0.screen) }
  }

  /// The next question to ask the user. Nil if every locked screen may be left.
  func pause() throws(NavigationRefusal) -> Pause? {
    if let refusal { throw refusal }
    guard !locked.isEmpty, !attempt.request.options.contains(.skipsLockQuestions) else {
      return nil
    }
    for (screen, edit) in locked.reversed() {
      // A lock's own closure may remove the screen, as after saving, and is not asked again.
      guard let mayLeave = screen.locks.last?.question, attempt.answer(to: .lock(screen)) == nil,
        attempt.maker?.questions.contains(.lock(screen)) != true
      else { continue }
      return Pause(
        kind: .wait { await mayLeave() ? .allow : .deny }, question: .lock(screen), edit: edit,
        refusal: NavigationRefusal(.held, "\(Self.name(screen)) asks before it is left."))
    }
    return nil
  }

  static func refusal(_ screen: Screen) -> NavigationRefusal {
    NavigationRefusal(.locked, "\(name(screen)) is locked, so it cannot be removed.")
  }

  private static func name(_ screen: Screen) -> String {
    screen.route.map { String(forMessage: $0) } ?? "The root"
  }
}
