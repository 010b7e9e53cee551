# A vote's board, and the lines that the group gets about ballots.

ballots-title = 🗳 { $phase }: ballots
ballots-closed = 🗳 { $phase }: ballots at the close
ballots-needed = Votes needed to exile: { $count }
ballots-called-off = There is no vote today.
ballots-none = No votes.
ballots-night-outs = 💀 Out last night: { $seats }
ballots-secret = Voted today: { $count }. Votes stay secret until the close.
ballots-proxy = { " " }(by the director)
ballots-waiting = Yet to vote: { $seats }
ballots-mark = { $sign } { $mark }: { $seats }
pace-passed = Agreed: { $motion }.
pace-automatic = { $motion }: automatic, as so few are left.
pace-backers = { $count } (seats { $seats })
button-no-request = Withdraw my request
lurking-rule = Make { $posts } posts and vote today (abstaining counts), or it's a yellow card for each.
lurking-blind = I can't see all of today's posts, so only not voting earns a yellow card.
pace-count = { $count } of { $needed } needed
pace-request-stage1 = ⏩ { $motion }: { $count }
pace-request-stage2 = ⏭ { $motion }, once all have voted: { $count }
pace-request-delay = ⏳ { $motion }: { $count }
ballots-majority = { $count } votes on one player exile them at once.
ballots-abstaining = Abstaining: { $seats }
ballots-by-proxy = 🎬 Cast by the director
ballots-moved = 🔁 Seat { $voter } moved: { $trail }
trail-abstained = abstained
trail-no-ballot = no vote
ticker-vote = 🗳 { $voter } votes for { $seat }.
ticker-abstain = 🗳 { $voter } abstains.
ticker-unvote = ↩️ { $voter } takes their vote back.
close-warning = ⏰ { $phase } closes { $at }.
close-warning-owing = Yet to vote: { $seats }
refusal-vote-is-over = That vote has closed, so this button no longer counts.

## Commands

command-vote = Vote for a seat, by number or name
command-abstain = Vote for nobody
command-speedup = Ask for a shorter day (1) or an early close (2)
command-delay = Ask for a longer day
command-name-vote = vote
command-name-abstain = abstain
command-name-speedup = speedup
command-name-delay = delay
command-unvote = Take my vote back
command-name-unvote = unvote, retract

## Typed and edited votes

button-my-ballot = 👁 My vote
own-ballot-none = You haven't voted yet.
not-a-ballot = If your last message in the group was meant for me, it changed nothing. A command has to come first, like /vote 3 or /unvote.
edit-keeps-ballot = You edited the message that you voted with, but your vote stands. /unvote takes it back.
refusal-edit-overruled = You've changed your vote since that message, so editing it changes nothing. Send a new one.
refusal-other-request = What you asked for is “{ $motion }”, and that request stands.

## Tallies, and voting in private

tally-line =
    { $seat } { $bar } { $count ->
        [one] 1 vote
       *[other] { $count } votes
    } ← { $voters }
button-ballot = 🗳 Vote
refusal-vote-for-whom = For whom? Send /vote 3, reply to a player with /vote, or tap a name on the ballot board.
