# The director's hand on the clock, and what a host needs the table's consent for.

desk-clock = ⏱ Clock
button-close-now = ⏭ Close now
button-pause = ⏸ Pause
button-resume = ▶️ Resume
button-set-deadline = Set the deadline…
button-grant = ✅ { $motion }
button-veto = 🚫 { $motion }
desk-motion-hint = Players can ask for a shorter day, an early close once all have voted, or a longer day. ✅ grants that at once, and 🚫 rules it out for today.
button-abort = Abort the game
button-keep-playing = No, keep it
abort-confirm = Aborting ends the game with no winner, and reveals every role.
just-opened = The last phase has only just closed, and it is now { $phase }. Close this one too?
cancel-confirm = Call off this sign-up?
consent-next = The host would like to close this phase now. { $needed } living players must agree, and { $count } have.
consent-abort = The host would like to abort the game. { $needed } living players must agree, and { $count } have.
consent-count = Agreed: { $count } of { $needed }.
consent-asked = A host can't decide that alone, so I've asked the table. It takes half the living.
button-agree = 👍 I agree
type-deadline = When should this phase close? Like 21:30, tomorrow 9:00 or 45m. Times are in { $zone }.
refusal-deadline-in-pause = A paused game has no closing time. Send /resume first, or add time on the desk's Clock page.
refusal-already-asked = The table has been asked already.
refusal-take-over-first = Only this game's director can abort it. If the director has vanished, you can send /takeover as an admin, and then /abort.

## Commands

command-next = Close this phase now
command-pause = Stop the clock
command-resume = Start the clock again
command-abort = End the game with no winner
