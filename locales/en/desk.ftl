# The director's desk, and what others hear of it.

button-desk = 🎬 Desk
button-refresh = 🔄 Refresh
desk-title = 🎬 Desk · { $phase }
desk-hint = Tap a seat to act for it or change it.
desk-in-lobby =
    The game hasn't begun: set it up with the buttons in the group.
    To add a co-director, send them this link:
    { $link }
desk-host-in-lobby = The game hasn't begun: set it up with the buttons in the group. As you're playing, you'll be its host and see no secrets.
desk-for-host = Here you're the host, and see no secrets. You can pause, resume and add time. Closing early or aborting needs half the living to agree.
desk-preview = 🔮 Preview
desk-table = 👁 Table
desk-undo = ↩️ Undo
desk-inbox = 📥 Inbox
desk-diaries = 🌳 Diaries
    .about = Only you can read the players' diaries until the game is closed.
desk-announce = 📣 Announce
desk-owed-moves = Yet to move: { $seats }
desk-owed-ballots = Yet to vote: { $seats }
desk-owed-posts = Too few posts: { $seats }
desk-owed-reds = 🟥 A red card waits for your decision: { $seats }
desk-owed-wills = 📜 Last words that you can still edit: { $seats }
desk-owed-unreachable = 📵 I can't reach: { $seats }
desk-questions = 📥 Open questions: { $count }
desk-confirm = { $action }?
desk-done = Done: { $action }.
desk-then = Then, unless a move is changed first:
desk-outcome-changed = ⚠️ Players have moved since you looked, and the outcome is different. I've done nothing yet.

## A seat

desk-dying = dying
desk-spared = spared
desk-ballot-on = 🗳 Vote: { $target }
desk-posts = Posts today: { $count }
desk-will-text = Last words:{ $text }
desk-queued = To be posted when the day opens:{ $text }
desk-ballot = 🗳 Vote
    .ask = Who gets this seat's vote?
desk-clear-ballot = Clear vote
desk-post = 💬 Post for them
button-unqueue = Cancel queued
desk-spare = 🛡 Spare
desk-out = 💀 Put out
desk-out-quietly = 💀 Out quietly
desk-bring-back = ✨ Bring back
desk-role = Role
    .ask = Which role should it have? The player is told at once.
desk-camp = Camp
    .ask = Which camp should it join? The player is told at once.
desk-uses = Uses
    .ask = How many uses should be left?
desk-marks = Statuses
    .ask = ➕ gives a status, and ➖ takes it away.
desk-cards = Cards
    .ask = ➕ gives a card, and ➖ takes one back. Three blues make a yellow, three yellows a red, and a red puts the player out.
desk-write = ✉️ Message
desk-will = 📜 Edit last words
desk-reject-will = Reject last words
desk-nothing-to-change = This seat has nothing of that kind.
button-give-red = 🟥 Give the red
button-waive-red = Waive it

## Rulings

preview-title = 🔮 { $phase }, if nothing changes
preview-nothing = Nothing would happen.
preview-no-moves = So far there is no move to resolve.
preview-held = ⏳ This result waits for you until { $at }, and then goes out as it stands.
button-approve = ✅ Approve
account-title = 📖 How I ruled

## What the director does, as it is confirmed and as it is listed after the game

overrides-title = 🎬 What the director changed
action-line = { $at } { $name }: { $action }
action-send = Move on behalf of { $seat }: { $order }
action-withdraw = Withdraw { $move } for { $seat }
action-cast = Vote on behalf of { $seat } → { $target }
action-clearballot = Clear the vote of { $seat }
action-will = Edit the last words of { $seat }
action-will-rejected = Reject the last words of { $seat }
action-close = Close this phase now
action-pause = Pause the game
action-resume = Resume the game
action-extend = Add { $left } to the clock
action-setdeadline = Move the close to { $at }
action-givecard = Give { $seat } a { $colour }
action-takecard = Take back a { $colour } from { $seat }
action-ruleoncard = Give { $seat } the red for lurking
action-ruleoncard-waived = Waive the lurking red of { $seat }
action-ruleonmotion = Grant: { $motion }
action-ruleonmotion-vetoed = Veto for today: { $motion }
action-spare = Spare { $seat } from going out in this vote or night
action-putout = Put { $seat } out, with all that follows from it
action-putout-quietly = Put { $seat } out, setting nothing off
action-bringback = Bring { $seat } back
action-setrole = Change the role of { $seat } to { $role }
action-setcamp = Move { $seat } to the { $camp }
action-setuses = Leave { $seat } with { $count } × { $move }
action-setmark = Give { $seat } a status: { $mark }
action-setmark-cleared = Take a status from { $seat }: { $mark }
action-end = Declare the result: { $winner }
action-end-aborted = Abort the game
action-announce = Make an announcement
action-post = Post for { $seat }
action-unqueue = Cancel the posts queued for { $seat }
action-write = Write to { $seat }

button-older = Older ›

## Writing

type-announce = What should I announce to the group?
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
desk-diaries-about = Whose diary?
desk-no-diaries = Nobody has written a diary yet.
diary-entry = { $seat }, { $at }:{ $text }
tree-holes-title = 🌳 The diaries are open
tree-holes-in-chronicle = 🌳 The diaries are open. They are long, so you'll find them in the chronicle.

## Trouble

unreachable = 📵 I can't write to { $seat }, who may have blocked me. The game goes on.
left-group = { $seat } has left the group. The game goes on.
bot-removed = ⏸ I can no longer post in the group, so I've paused the game. Check that I'm a member and may send messages. It goes on once I can; /resume makes me try at once.
fault-paused = ⏸ I've run into a fault in this game's rules, and paused it. Nothing is lost.
fault-for-director = A role's code failed, so I paused the game as it stood just before. Tell my operator; once it is fixed or overruled, send /resume.
fault-cause = Cause: { $cause }

## Refusals

refusal-director-only = Only this game's director can do that.
refusal-not-directing = You aren't directing a game.
refusal-host-cannot = You're only the host here, and that takes a director who isn't playing.
refusal-desk-changed = That's done already, or the game has moved on. Open /desk again.
refusal-answered-already = Another director, { $typed }, has answered this already, so I've sent nothing. The answer was:{ $text }

## What else the desk says

desk-head-count = Alive: { $camps }
desk-owed-dying = 🩸 Out once the election is over, and not told yet: { $seats }
desk-post-lapsed = I haven't made your post for { $seat }, who is out or may not talk today.
refusal-post-for-the-silenced = { $seat } may not talk today, so nothing can be posted for them.

## Commands

command-desk = The director's desk
command-card = Reply to a player with /card blue, yellow or red
command-name-card = card
