# The desk: undo's warnings, queued posts, a substitute's letters and awards.

day-taken-back = ↩️ { $phase } was taken back, and its ballots no longer count.
undo-takes-windows = ⚠️ That override was made in { $phase }, so everything since its window closed goes too.
undo-afterwards-keeping = If you keep the moves: { $clock }
desk-host-in-lobby = The game hasn't begun: set it up with the buttons in the group. You have a seat, so you'll be its host and see no secrets.
desk-owed-wills = 📜 Last words that you can still edit: { $seats }
desk-queued = To be posted when the day opens:{ $text }
desk-post-waits = It goes out when the day opens. Until then you can cancel it on the seat's page.
button-unqueue = Cancel queued posts
deed-unqueue = Cancel the posts queued for { $seat }
unqueued-for-you = 🎬 The director has cancelled the posts queued in your name.
seat-letters = ✉️ This seat's messages so far
award-hint = Tap a name to give it, and again to take it back. Several can share it.
award-barred = Ruled out by their cards: { $seats }
refusal-takeover-lapsed = That offer has run out. Send /takeover again if it's still needed.
refusal-already-directing = That person already runs this game.
first-in-line = the first on the waiting list
button-first-in-line = 🪑 The first on the waiting list
refusal-nobody-waiting = Nobody that I can reach is on the waiting list.
desk-motion-hint = ✅ grants a motion, and 🚫 vetoes it for today.
undo-overrides-too = These overrides go too, but for moves that you keep
