# The waiting list, and seats that change hands.

desk-owed-leaving = 🪑 Need a substitute: { $seats }
desk-replace = 🪑 Substitute
desk-replace-about = Who takes over from { $seat }? They get the seat as it stands. People join the waiting list from the status board.
first-in-line = the first on the waiting list
button-first-in-line = 🪑 The first on the waiting list
button-give-to-computer = 🤖 A computer player
action-replace = Give the seat of { $seat } to { $name }
desk-waiting = Waiting for a seat: { $names }
button-replace = 🪑 Find a substitute
waiting-listed = You're on the waiting list. I'll write if a seat is yours.
waiting-new = { $name } is willing to be a substitute.
leave-asked = I've asked for a substitute. The seat is yours until there is one.
leave-request = { $seat } asks for a substitute.
substituted = 🪑 { $name } takes over the seat of { $seat }.
substituted-masked = 🪑 A substitute now wears the mask of { $seat }.
seat-handed-on = Your seat has gone to a substitute. Thanks for playing, and please keep what you know to yourself.
seat-taken-over = 🪑 You have a seat! Here is what it has been told. Read /log before you act: its earlier moves are there.
seat-letters = ✉️ This seat's messages so far
still-hosting = You stay the host, without a seat and still without secrets: a new host would show which mask was yours. The game runs by itself, and a group admin can /takeover.
chronicle-predecessor = 🪑 { $name } until { $at }
refusal-knows-secrets = Nobody who has seen this game's secrets can take a seat in it.
refusal-already-waiting = You're on the waiting list already.
refusal-waiting-list-full = The waiting list is full.
refusal-nobody-waiting = Nobody that I can reach is on the waiting list.
