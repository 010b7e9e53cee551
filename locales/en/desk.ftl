# The director's desk, and what others hear of it.

button-desk = 🎬 Desk
button-refresh = 🔄 Refresh
desk-title = 🎬 Desk · { $phase }
desk-hint = Tap a seat to act for it or change it.
desk-in-lobby =
    The game hasn't begun: set it up with the buttons in the group.
    To add a co-director, send them this link:
    { $link }
desk-host-in-lobby = The game hasn't begun: set it up with the buttons in the group. You have a seat, so you'll be its host and see no secrets.
desk-for-host = You have a seat, so you're the host: you can pause, resume and extend. Closing early or aborting needs half the living to agree.
desk-preview = 🔮 Preview
desk-table = 👁 Table
desk-clock = ⏱ Clock
desk-undo = ↩️ Undo
desk-inbox = 📥 Inbox
desk-diaries = 🌳 Tree holes
desk-announce = 📣 Announce
desk-people = 👥 People
desk-end = 🏁 End
desk-awards = 🏅 Awards
desk-owed-moves = Owe a move: { $seats }
desk-owed-ballots = Owe a ballot: { $seats }
desk-owed-posts = Owe posts: { $seats }
desk-owed-reds = 🟥 A red waits for your word: { $seats }
desk-owed-wills = 📜 Last words that you can still edit: { $seats }
desk-owed-unreachable = 📵 I can't reach: { $seats }
desk-owed-leaving = 🪑 Need a substitute: { $seats }
desk-questions = 📥 Open questions: { $count }
desk-confirm = { $deed }?
desk-done = Done: { $deed }.

## A seat

desk-dying = dying
desk-spared = spared
desk-ballot-on = 🗳 Ballot: { $target }
desk-posts = Posts today: { $count }
desk-will-text = Last words:{ $text }
desk-queued = To be posted when the day opens:{ $text }
desk-ballot = 🗳 Ballot
desk-clear-ballot = Clear ballot
desk-post = 💬 Post for this seat
button-unqueue = Cancel queued posts
desk-spare = 🛡 Spare
desk-out = 💀 Put out
desk-out-quietly = 💀 Out quietly
desk-bring-back = ✨ Bring back
desk-role = Role
desk-camp = Camp
desk-uses = Uses
desk-marks = Statuses
desk-cards = Cards
desk-write = ✉️ Write to
desk-replace = 🪑 Substitute
desk-will = 📜 Edit words
desk-reject-will = Reject words
desk-nothing-to-change = This seat has nothing of that kind.
desk-replace-about = Who takes over from { $seat }? They get the seat as it stands. People join the waiting list from the status board.
first-in-line = the first on the waiting list
button-first-in-line = 🪑 The first on the waiting list
button-give-to-computer = 🤖 A computer player
button-give-red = 🟥 Give the red
button-waive-red = Waive it

## The clock and the end

button-close-now = ⏭ Close now
button-pause = ⏸ Pause
button-resume = ▶️ Resume
button-set-deadline = Set the close…
button-grant = ✅ { $motion }
button-veto = 🚫 { $motion }
desk-motion-hint = ✅ grants a motion, and 🚫 vetoes it for today.
button-winner = 🏆 { $camp }
button-abort = Abort the game
button-keep-playing = No, keep it
button-close-for-good = 🔒 Close for good
desk-end-about = Declare a winner or a draw, or abort. Every role is revealed either way.
desk-finish-about = Awards, tree holes and statistics come out, and nothing can be undone any more.
abort-confirm = Aborting ends the game with no winner, and reveals every role.
just-opened = The last window has only just closed, and it is now { $phase }. Close this one too?
director-unreachable = 🎬 { $name }, I can't write to you yet. Open my private chat and press Start, to get your desk and the players' questions.
cancel-confirm = Call off this sign-up?
ended-for-director = The game is over. You can give awards or undo the ending until I close it for good, { $at }.

consent-next = The host would like to close this window now. That takes { $needed } of the living, and has { $count }.
consent-abort = The host would like to abort the game. That takes { $needed } of the living, and has { $count }.
consent-count = Agreed: { $count } of { $needed }.
consent-asked = As you have a seat, I've asked the table. It takes half the living.
button-agree = 👍 I agree

## Rulings

preview-title = 🔮 { $phase }, if nothing changes
preview-nothing = Nothing would happen.
preview-no-moves = So far there is no move to resolve.
preview-held = ⏳ This result waits for you until { $at }, and then goes out as it stands.
button-approve = ✅ Approve
account-title = 📖 How I ruled

## What the director does, as it is confirmed and as it is listed after the game

overrides-title = 🎬 What the director changed
deed-line = { $at } { $name }: { $deed }
deed-send = Move for { $seat }: { $order }
deed-withdraw = Withdraw { $move } for { $seat }
deed-cast = Vote for { $seat } → { $target }
deed-clearballot = Clear the ballot of { $seat }
deed-will = Edit the last words of { $seat }
deed-will-rejected = Reject the last words of { $seat }
deed-close = Close this window now
deed-pause = Pause the game
deed-resume = Resume the game
deed-extend = Extend this window by { $left }
deed-setdeadline = Move the close to { $at }
deed-givecard = Give { $seat } a { $colour }
deed-takecard = Take back a { $colour } from { $seat }
deed-ruleoncard = Give { $seat } the red for lurking
deed-ruleoncard-waived = Waive the lurking red of { $seat }
deed-ruleonmotion = Grant: { $motion }
deed-ruleonmotion-vetoed = Veto for today: { $motion }
deed-spare = Spare { $seat } from every blow of this vote or night
deed-putout = Put { $seat } out, with all that it sets off
deed-putout-quietly = Put { $seat } out, setting nothing off
deed-bringback = Bring { $seat } back
deed-setrole = Change the role of { $seat } to { $role }
deed-setcamp = Move { $seat } to the { $camp }
deed-setuses = Leave { $seat } with { $count } × { $move }
deed-setmark = Give { $seat } a status: { $mark }
deed-setmark-cleared = Take a status from { $seat }: { $mark }
deed-end = Declare the result: { $winner }
deed-end-aborted = Abort the game
deed-announce = Make an announcement
deed-post = Post for { $seat }
deed-unqueue = Cancel the posts queued for { $seat }
deed-write = Write to { $seat }
deed-replace = Give the seat of { $seat } to { $name }
deed-codirector = Make { $name } a co-director, who will see every secret
deed-handover = Hand the game over to { $name }
deed-stepdown = Step down as director
deed-finish = Close the game for good
deed-undo-override = Undo “{ $what }”
deed-undo-window = Go back to the start of { $what }

## Undo

desk-undo-about = Undo your last override, or go back to the start of a window. I'll first show you what people have already seen.
undo-seen-group = The group has already seen
undo-seen-private = Players have already been told
undo-seen-reveal = Every role, in the final reveal
undo-seen-nothing = Nobody has seen anything of it.
undo-overrides-too = These overrides go too, but for moves that you keep
undo-more = (and { $count } earlier)
undo-takes-windows = ⚠️ That override was made in { $phase }, so everything since its window closed goes too.
undo-afterwards = Afterwards: { $phase }. { $clock }
undo-afterwards-keeping = If you keep the moves: { $clock }
button-undo-afresh = Go back, and clear that window's moves
button-undo-keeping = Go back, and keep that window's moves
button-older = Older ›
undone-window = ↩️ The director has taken the game back to { $phase }. Please disregard what I announced since, and check your ballots and moves.
undone-ruling = ↩️ The director has taken back their last ruling. Please disregard what I announced of it.
undone-for-you = ↩️ The director has undone something. This is how your seat stands now.
day-taken-back = ↩️ { $phase } was taken back, and its ballots no longer count.

## Writing

type-announce = What should I announce to the group?
type-deadline = When should this window close? Like 21:30, 12-31 21:30 ({ $zone }) or 45m.
type-award = What is the award called?
type-post = What should I post for { $seat }? At night, it waits until the day opens.
type-will = What should the last words of { $seat } be?
type-write = What should I tell { $seat }?
type-answer = What is your answer? Only the asker will see it.
type-answer-public = What is your answer? I'll publish it with the question, without the asker's name.
director-announces = 📣 From the director:{ $text }
director-writes = ✉️ From the director:{ $text }
director-answers =
    🙋 You asked:{ $question }
    The director answers:{ $text }
director-answers-all =
    🙋 Someone asked:{ $question }
    The director answers:{ $text }
posted-for-you = 🎬 The director has posted this in your name, and it counts as yours:{ $text }
queued-for-you = 🎬 The director will post this in your name when the day opens:{ $text }
unqueued-for-you = 🎬 The director has cancelled the posts queued in your name.
desk-post-waits = It goes out when the day opens. Until then you can cancel it on the seat's page.
question = 🙋 { $seat } asks:{ $text }
button-answer = Answer
button-answer-all = Answer for all
button-dismiss = Dismiss
desk-diaries-about = Whose tree hole?
desk-no-diaries = Nobody has written in a tree hole yet.
diary-entry = { $seat }, { $at }:{ $text }
tree-holes-title = 🌳 The tree holes are open
tree-holes-in-chronicle = 🌳 The tree holes are open. They are long, so you'll find them in the chronicle.

## People

desk-invite =
    To add a co-director or hand over, send them this link. I'll ask you before they see anything.
    { $link }
desk-waiting = Waiting for a seat: { $names }
applied = I've asked the director, and will write when you have the desk.
applicant = { $name } has followed your invitation to direct.
button-co-direct = Co-direct
button-hand-over = Hand over
button-step-down = Step down
button-take-over = Take over
button-replace = 🪑 Find a substitute
you-direct = 🎬 You now run this game.
co-director = 🎬 { $by } has made { $name } a co-director.
handed-over = 🎬 { $by } has handed the game over to { $name }.
stepped-down = 🎬 { $name } has stepped down as director.
taken-over = 🎬 { $name }, an admin of this group, has taken the game over from { $former }.
takeover-confirm = If the director has vanished, an admin can take the game over. Everyone will be told. An admin with no seat will see every secret, and can never play in this game.
waiting-listed = You're on the waiting list. I'll write if a seat is yours.
waiting-new = { $name } is willing to be a substitute.
leave-asked = I've asked for a substitute. The seat is yours until there is one.
leave-request = { $seat } asks for a substitute.
unreachable = 📵 I can't write to { $seat }, who may have blocked me. The game goes on.
left-group = { $seat } has left the group. The game goes on.
substituted = 🪑 { $name } takes over the seat of { $seat }.
substituted-masked = 🪑 A substitute now wears the mask of { $seat }.
seat-handed-on = Your seat has gone to a substitute. Thanks for playing, and please keep what you know to yourself.
seat-taken-over = 🪑 You have a seat! Here is all that it knows.
seat-letters = ✉️ This seat's messages so far
bot-removed = ⏸ I can no longer post in the group, so I've paused the game. Check that I'm a member and may send messages. It goes on once I can; /resume makes me try at once.
fault-paused = ⏸ I've run into a fault in this game's rules, and paused it. Nothing is lost.
fault-for-director = A role's code failed, so I paused the game as it stood just before. Tell my operator; once it is mended or overruled, send /resume.
fault-cause = Cause: { $cause }

## Awards

awards-title = 🏅 Awards
awards-about = They are announced when the game is closed for good. A yellow card leaves a player only honorary awards, and a red none.
award-hint = Tap a name to give it, and again to take it back. Several can share it.
award-barred = Ruled out by their cards: { $seats }
award-given = { $name }: { $seats }
award-honorary = { " " }(honorary)
award-voting = { $award } (votes so far: { $count })
award-vote = 🏅 Who deserves “{ $name }”? Players, tap a name. The result comes when the game is closed.
button-new-award = ➕ Award
button-new-honorary = ➕ Honorary award
button-award-vote = 🗳 Put it to a vote

## Refusals

refusal-director-only = Only this game's director can do that.
refusal-not-directing = You aren't directing a game.
refusal-host-cannot = You have a seat, so you're only the host and can't do that.
refusal-admins-only = Only an admin of this group can do that.
refusal-takeover-lapsed = That offer has run out. Send /takeover again if it's still needed.
refusal-already-asked = The table has been asked already.
refusal-desk-changed = That's done already, or the game has moved on. Open /desk again.
refusal-closed-for-good = This game has been closed for good.
refusal-group-has-moved-on = The group has opened another game since, so this one can't go on until that is over.
refusal-would-end-again = With those moves kept, the game would end again at once. Go back and clear them instead.
refusal-knows-secrets = Nobody who has seen this game's secrets can take a seat in it.
refusal-already-waiting = You're on the waiting list already.
refusal-waiting-list-full = The waiting list is full.
refusal-nobody-waiting = Nobody that I can reach is on the waiting list.
refusal-players-cannot-direct = A player can't become a director of the same game.
refusal-already-directing = That person already runs this game.
refusal-too-many-directors = A game can have up to { $most } directors.
refusal-last-director = You're the only director. Hand the game over instead.
refusal-awards-after-the-game = Awards come after the game.
refusal-too-many-awards = A game can have up to { $most } awards.
refusal-cards-bar-award = The cards of { $seat } rule out this award.
