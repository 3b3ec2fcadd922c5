extension Window {
  /// The one way that navigation changes: plan the request, review the plan, and apply it or wait.
  @discardableResult
  func commit(_ request: any Request) -> Attempt {
    let attempt = Attempt(request, isAnimated: isAnimated, maker: Wait.current(in: self))
    queue.batch {
      if let refusal = refusalToCommit() {
        attempt.refusal = refusal
        request.didEnd(wasApplied: false)
      } else {
        committing { if !ignoreIfRepeated(attempt) { carryOut(attempt) } }
      }
    }
    return attempt
  }

  /// Why nothing can be committed now. It has been reported.
  func refusalToCommit() -> NavigationRefusal? {
    guard isCommitting else { return isClosed ? .screenHasLeft : nil }
    return report(NavigationRefusal(.insideGuard, "A guard cannot navigate; it can redirect."))
  }

  /// Runs the work of one commit, and then delivers its notifications.
  func committing(_ work: () -> Void) {
    queue.batch {
      isCommitting = true
      work()
      dropHandlersOfEndedFlows()
      for observer in observers { observer.windowDidCommit() }
      isCommitting = false
    }
  }

  /// Takes a request as far as it can go now. It is new, or one that has waited.
  func carryOut(_ attempt: Attempt) {
    attempt.refusal = nil
    do throws(NavigationRefusal) {
      switch try Review.decide(attempt, in: self) {
      case .apply(let plan, let alteration):
        let displaced = attempts(cancelledBy: attempt)
        apply(plan, for: attempt)
        for other in displaced { end(other, wasApplied: false) }
        end(attempt, wasApplied: true)
        if let alteration { setRefusal(of: attempt, to: alteration) }
      case .perform(let action):
        drop(attempt)
        perform(action)
      case .pause(let pause):
        setRefusal(of: attempt, to: try self.pause(attempt, for: pause))
      }
    } catch {
      refuse(attempt, for: error)
    }
  }

  func refuse(_ attempt: Attempt, for refusal: NavigationRefusal) {
    // A lock can be released, so a held request is kept for another try.
    if attempt.isHeld, refusal.kind == .locked { stopWait(of: attempt) } else { drop(attempt) }
    setRefusal(of: attempt, to: refusal)
  }

  /// What guards and observers are told of a request. With none, it is a call.
  func labels(for attempt: Attempt?) -> ChangeLabels {
    guard let request = attempt?.request else { return ChangeLabels(cause: .call, link: nil) }
    return ChangeLabels(cause: request.cause, link: request.link)
  }

  func planningState(for attempt: Attempt) -> PlanningState {
    PlanningState(
      selection: selection,
      interims: attempt.interims + attempts(cancelledBy: attempt).flatMap { $0.interims })
  }

  func perform(_ action: @escaping @MainActor () async -> Void) {
    Wait.outsideAnyWait {
      Task { [weak self] in
        await action()
        // An empty commit, so that `wait(until:)` sees what the action did to the app's own state.
        self?.committing {}
      }
    }
  }

  private func setRefusal(of attempt: Attempt, to refusal: NavigationRefusal) {
    attempt.refusal = refusal
    if !attempt.request.options.contains(.isQuiet) { report(refusal) }
  }

  private func attempts(cancelledBy attempt: Attempt) -> [Attempt] {
    guard waitingForGuard != nil || waitingForLock != nil else { return [] }
    let options = attempt.request.options
    return waitingAttempts.filter {
      $0 !== attempt
        && (options.contains(.cancelsEveryWait)
          || options.contains(.cancelsWaiting) && $0 !== attempt.runningMaker?.attempt)
    }
  }
}
