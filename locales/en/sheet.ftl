# The ruling sheet, on which the director settles a night's manual moves.

command-sheet = Rule on tonight's special moves
command-name-sheet = sheet
sheet-button = ⚖️ Sheet
sheet-title = ⚖️ Ruling sheet · { $phase }
sheet-held = ⏳ The night waits for you until { $at }. A move with no ruling by then does nothing. For more time, pause under Clock.
sheet-early = You can start now, but players may still change their moves.
sheet-progress = Moves dealt with: { $done } of { $count }
sheet-no-moves = There is no move for you to rule on.
sheet-line = { $seat } ({ $role }): { $order }
sheet-void = 🚫 Blocked: { $why }
sheet-turned = ↪️ Turned onto { $seats }
sheet-has-no-effect = No effect
sheet-worked-out = What I have worked out
sheet-others = Your other rulings
sheet-orphans = ⚠️ A player has changed a move that you had ruled on. That ruling still stands, among your other rulings.
sheet-outcome = As it stands, the group will hear
sheet-waiting = ⚖️ Rulings waiting for the night's results: { $count }
sheet-open-moves = ⚠️ Moves that you haven't ruled on: { $count }. If the night closes now, they do nothing. Rule on them with /sheet.
sheet-next = ▶️ Rule on the next move
sheet-add = ➕ Other ruling
sheet-taken-back = ↩️ Taken back: { $ruling }

## One move

sheet-move-title = Move { $place } of { $count }
sheet-nearby = Also aimed at them tonight
sheet-ruled = Your rulings
sheet-out-so-far = Going out so far: { $seats }
sheet-legend = 💬 answers the sender; a camp or role is what a check would see. 💀 puts a player out, and only your 🛡 stops it. All of it waits for the night's results.
sheet-answer-yes = Yes
sheet-answer-no = No
sheet-answer-worked = It worked
sheet-answer-failed = It failed
sheet-write = ✍️ Own answer
sheet-more = ➕ More
sheet-no-effect = ➖ No effect
sheet-clear = ↩️ Rule again
sheet-previous = ‹ Previous
sheet-skip = Next ›
sheet-day-move = 🔔 A day move for you to rule on
    .about = It does nothing by itself. Answer, announce, or tap a player to put them out or change them; all of that happens at once.

## One seat

sheet-which-seat = Which player is the ruling about?
sheet-seat-hint = All of this waits for the night's results. A label is public, and stays beside the player's name.
sheet-strike = 💀 Strike
sheet-tell = ✉️ Tell
sheet-label = 🏷 Label
sheet-unlabel = 🏷 Remove label
sheet-camp = Change camp
sheet-role = Change role
sheet-ask-answer = What is your answer to { $seat }? It goes out with the night's results.
sheet-ask-tell = What should I tell { $seat } with the night's results?
sheet-ask-label = What label should { $seat } get? Everyone will see it. Keep it to 20 characters.
sheet-ask-announce = What should I announce when the day opens?
sheet-out-at-dawn = 🌙 Out at dawn
    .about = Nobody hears of it until then, and it is announced like any other out of the night. No role can stop it.
sheet-not-at-dawn = 🌙 Keep them in

## Refusals

refusal-sheet-closed = That night's results are settled. To change them, use Undo on the desk.
refusal-sheet-move-gone = That move has been changed or withdrawn. Send /sheet to see the night as it is now.
