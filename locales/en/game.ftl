# What every rule set shares. No role is named here.
# A message of the same name in rulesets/NAME.ftl replaces one of these, attributes and all.
# $text arrives as a quotation on a line of its own, so it comes last, straight after a colon.

## Seats, lists, moves and times

seat = { $number }. { $name }
list-separator = { ", " }
list-empty = none
order = { $move } → { $arguments }
order-whoever = whoever it turns out to be
order-lead = Lead
order-led = { $order } ({ $lead }: { $seat })
time =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    } { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $clock } { $zone } ({ $relative })
time-live = { $clock } ({ $relative })
time-of-city = { $city } time
duration-hours = { $count } h
duration-minutes = { $count } min
duration-seconds = { $count } s

## Windows

word-day = Day
    .aliases = daytime
    .about = Talk it over, then vote or abstain. You can change your vote until the day closes.
word-dusk = Dusk
    .about = The night begins with dusk. If you have a move to make, I'll ask you in private.
word-night = Night
    .aliases = nighttime
    .about = If you have a night move, send it to me in private. You can change it until the close.
word-late = Late night
    .about = The night's last moves are made. This part always runs, so it gives nobody away.
word-dawn = Dawn
    .about = The night's moves are settled. The news comes when the day opens.

## Other words

word-draw = Draw
    .aliases = tie
word-immune = being immune to it
word-reprieved = spared by the director
word-nothing = no result
word-stage1 = Shorter day
word-stage2 = Early close
word-delay = Longer day
word-blue = blue card
    .aliases = blue
word-yellow = yellow card
    .aliases = yellow
word-red = red card
    .aliases = red
word-few-posts = too few posts
word-no-ballot = no vote
word-both = too few posts and no vote
word-owed = no vote yet
word-in = vote cast
word-by = by
    .aliases = lead, led by
word-director = director
    .aliases = host, judge, moderator, mod, gm
word-anyone = anyone
    .aliases = any, anybody, whoever

move-vote = Vote
    .aliases = ballot
    .hint = Vote for one player.
move-abstain = Abstain
    .aliases = pass
    .hint = Vote for nobody.
move-unvote = Take back vote
    .hint = Take your vote or your abstention back.
move-card = Card
    .aliases = penalty, foul
    .hint = The director gives a player a blue, yellow or red card.

## Blows, as noun phrases

blow-exile = the exile vote
blow-followed = the loss of the player they are bound to
blow-red-card = a red card
blow-director = the director's ruling

## Settings of every table

option-two_reds = Two reds lose
    .about = A camp loses when two of its players have been sent off with a red card.
option-lurking = Lurking cards
    .about = A player gets a yellow card for too few posts, and another for not voting. None is given on a shortened day.
option-posts = Posts a day
    .about = With lurking cards on, each player owes this many posts every day.
option-last_words = Last words
    .about = How many of the first players to go out get last words.
    .usual = As the rules say
    .all = Everyone
option-reveal = Reveal roles
    .about = A player's role is announced when they go out.

## Public: the day and the night

event-window-opens =
    { $window_id ->
        [day] ☀️ The day begins.
        [dusk] 🌆 Dusk falls.
        [night] 🌙 Night falls.
        [late] 🌌 The night deepens.
       *[dawn] 🌅 Dawn is near.
    }
event-day-closes = 🔔 The day is over.
event-votes =
    { $seat }: { $count ->
        [one] 1 vote
       *[other] { $count } votes
    } ← { $voters }
event-nobody-exiled = Nobody is exiled today.
event-peaceful-night = 🕊 A peaceful night: nobody went out.
event-out = 💀 { $seat } is out.
event-out-revealed = 💀 { $seat } is out. Role: { $role }.
event-will = 📜 Last words from { $seat }:{ $text }
event-no-will = { $seat } leaves no last words.
event-won =
    { $winner_id ->
        [draw] 🤝 The game ends in a draw. Well played, everyone.
       *[other] 🏆 Victory goes to the { $winner }! Well played, everyone.
    }
event-aborted = The game has been called off, with no winner. Thanks for playing.

## Public: the clock

event-motion-passed =
    { $motion_id ->
        [delay] ⏳ Agreed: Longer day. The day closes { $at }.
        [stage2] ⏩ Agreed: { $motion }. Voting closes { $at }, or once everyone has voted, except on a longer day.
       *[stage1] ⏩ Agreed: { $motion }. The day closes { $at }.
    }
event-motion-vetoed = The director has ruled this out for today: { $motion }. Voting closes { $at }.
event-countdown = ⏱ All the votes are in, so voting closes { $at }. Last chance for second thoughts!
event-countdown-stopped = The countdown is off. Voting closes { $at }.
event-deadline-moved = ⏰ The close has moved to { $at }.
event-paused = ⏸ The game is paused, with { $left } on the clock. Votes and night moves are still taken.
in-pause-deadline-moved = ⏰ The time that is left has changed.
in-pause-motion-passed = ✅ Agreed: { $motion }.
in-pause-motion-vetoed = The director has ruled this out for today: { $motion }.
in-pause-countdown = ⏱ All the votes are in. The countdown starts when the game resumes.
in-pause-countdown-stopped = The countdown is off.
event-resumed = ▶️ We're back on. The next close is { $at }.
event-held = ⏳ Time's up. The director is looking over the result, and you'll have it by { $at }.
event-outage = 🔌 Sorry, I was offline for a while. If you pressed a button meanwhile, please press it again. You have until { $at }.
event-messages-lost = I was away for over 24 hours, so typed messages may be lost too. Please send again any that I haven't answered.
event-outage-in-pause = 🔌 Sorry, I was offline for a while. If you pressed a button meanwhile, please press it again. The game is still paused.

## Public: cards and the director

event-carded =
    { $colour_id ->
        [blue] 🟦
        [yellow] 🟨
       *[red] 🟥
    } { $seat } gets { $count ->
        [one] a { $colour }
       *[other] { $count } { $colour }s
    }.
event-card-reason = The reason:{ $text }
event-cards-make-red = 🟥 That adds up to a red card for { $seat }.
event-card-taken-back = The director takes back a { $colour } from { $seat }.
event-lurked =
    🟨 Lurking earns { $seat } { $count ->
        [one] a yellow card
       *[other] { $count } yellow cards
    }: { $fault }.
event-red-waits = That would make a red card for { $seat }, so the director gets a say first.
event-red-waived = The director lets { $seat } off: those lurking cards don't count.
event-brought-back = The director has brought { $seat } back into the game.
event-mark-given = The director gives { $seat } a status: { $mark }.
event-mark-taken = The director takes a status from { $seat }: { $mark }.

## Private: receipts, also shown as toasts. Those with a sender go to the sender's whole team.

event-ballot-taken = 🗳 Your vote is on { $seat }.
event-abstention-taken = 🗳 You're abstaining.
event-ballot-withdrawn = ↩️ Your vote is taken back. You can vote again until the close.
event-request-taken = ✅ Your request is in: { $motion }.
event-request-withdrawn = Your request is withdrawn.
event-order-taken = ✅ { $order }. Sent by { $seat }; it can be changed until the close.
event-draft-taken = 📝 { $order }. Drafted by { $seat }; I'll send it when its time comes.
event-standing-taken = 📌 { $order }. That stands until you change it.
event-order-withdrawn = ↩️ Withdrawn by { $seat }: { $order }.
event-will-taken = 📜 Saved. If you get last words, these are the ones I'll read:{ $text }
event-will-waived = Understood: you'll leave no last words.
receipt-replaced = { $receipt } This replaces: { $replaced }.

## Private: news and reminders

event-by-proxy = 🎬 The director has acted on behalf of { $seat }.
event-ballot-cleared = The director has cleared your vote. You can vote again.
event-ballot-dropped = Your vote for { $seat } no longer counts, as they can't be voted for now. Please vote again.
event-draft-sent = ✅ The draft has gone in: { $order }. It can be changed until the close.
event-draft-refused =
    ⚠️ Your draft couldn't go in: { $order }
    { $refusal }
event-order-dropped =
    ⚠️ This move is cancelled, and nothing was spent: { $order }
    { $refusal }
event-drawn = 🎲 No move came in time, so one was drawn by lot: { $order }.
event-remind-move = ⏰ { $move } is still waiting for your choice. You have until { $at }.
event-remind-ballot = ⏰ You haven't voted yet, and abstaining counts too. Voting closes { $at }.
event-remind-posts = ⏰ So far today: { $posts } of { $least } posts, { $ballot }. Catch up by { $at } to avoid a yellow card.
event-you-are-carded = ⚠️ The director has given you a { $colour }.
event-you-lurked =
    🟨 You get { $count ->
        [one] a yellow card
       *[other] { $count } yellow cards
    } for today: { $fault }.
event-one-card-from-red =
    { $colour_id ->
        [blue] One more card of any colour makes a red, and puts you out.
       *[yellow] One more yellow card makes a red, and puts you out.
    }
event-your-red-waits = That makes a red card. Unless the director waives it, you will soon be out.
event-you-are-out = 🕯 Sorry, you're out. Thanks for playing! Do stay and watch, but keep what you know to yourself until the end.
event-last-words = 📜 You may leave last words: send me /will TEXT before the next day opens. Or tap “No last words”.
event-you-are-back = Welcome back! The director has returned you to the game.
event-role-changed = The director has changed your role. You are now: { $role }.
event-camp-changed = The director has changed your camp. You now play for the { $camp }.
event-uses-changed =
    The director has adjusted { $move }: you have { $count ->
        [0] no uses
        [one] 1 use
       *[other] { $count } uses
    } left.

## The director's notes, read step by step

event-moved = { $seat } acts: { $order }.
event-void = { $seat } acts in vain, { $why }: { $order }.
event-turned = The move is turned onto { $seats }.
event-struck = { $seat } is hit by { $blow }.
event-blow-failed = { $seat } is unharmed by { $blow }, { $why }.
event-blow-lifted = { $seat } is spared from { $blow } after all.
event-fell = { $seat } ({ $role }) is put out by { $blow }.
event-debuffed = { $seat } now has a status: { $mark }.
event-debuff-failed = { $seat } is spared a status ({ $mark }), { $why }.
event-debuff-cleared = { $seat } is rid of a status: { $mark }.
event-ballot-lapsed = The vote of { $seat } no longer counts.
event-weighted = With weights counted, the total for { $seat } is { $total }.
event-red-to-rule-on = Lurking cards would make a red for { $seat }. The director can give it or waive it.

## Refusals: short enough for a toast, hint included, and never a secret

refusal-game-over = This game is over.
refusal-late = Sorry, that came in after the close.
refusal-window-closed = Too late: that has already closed.
refusal-you-are-out = You're out, so you can only watch now.
refusal-paused = The game is paused. That move has to wait until it resumes.
refusal-no-such-seat = There's no seat { $number } in this game.
refusal-target-out = { $seat } is already out.
refusal-not-yourself = You can't choose yourself for that.
refusal-nothing-to-withdraw = There's nothing to withdraw.
refusal-too-long = That's { $count } characters, and the limit is { $most }.
refusal-no-last-words = You have no last words to give now.

refusal-no-vote-at-night = Voting is closed for the night. It opens again with the day.
refusal-no-posts-at-night = Posts only count during the day.
refusal-vote-called-off = There's no vote today: it was called off.
refusal-no-candidate = { $seat } isn't a candidate.
refusal-not-a-voter = You can't vote in this round.
refusal-fixed-length = This phase has a fixed length, so it can't be made shorter or longer.
refusal-no-ballot = You have no vote to take back.
refusal-no-motion-at-night = Only a day can be made shorter or longer. Ask again when it opens.
refusal-vetoed = The director has ruled this out for today: { $motion }.
refusal-idle-motion = Asking for “{ $motion }” would change nothing now.

refusal-no-such-skill = You don't have { $move } right now. /act shows what you can do.
refusal-wrong-window = It isn't the time for { $move }. Wait for: { $window }.
refusal-used-up = You have no uses of { $move } left.
refusal-not-ready =
    You can't use { $move } just now.
    { $hint }
refusal-cannot-now = { $move } can't be used right now.
refusal-argument-count =
    That's not how { $move } is sent.
    { $hint }
refusal-bad-target =
    You can't pick { $seat }.
    { $hint }
refusal-bad-choice =
    That isn't one of your choices.
    { $hint }
refusal-one-target = Name just one player for { $move }.
refusal-same-seat-twice = You've named the same player twice.
refusal-same-as-last-night = You chose { $seat } last night. Pick someone else this time.
refusal-nobody-fits = Nobody fits it tonight.
refusal-no-lead = { $move } has no lead, so name only its target.
refusal-bad-lead = { $seat } can't lead: the lead must be a living member of your team.
refusal-lead-is-target = The lead can't also be the target. Change one of them.

refusal-no-clock = This game runs without a clock.
refusal-bad-deadline = The new close must be in the future, and within 30 days.
refusal-already-paused = The game is already paused.
refusal-not-paused = The game isn't paused.
refusal-no-such-card = { $seat } has no { $colour } to take back.
refusal-no-red-waiting = No red card is waiting for { $seat }.
refusal-not-out = { $seat } is still in the game.
refusal-has-red-card = { $seat } has a red card. Take that back first.
refusal-no-change = That's how it is already.
refusal-bad-uses = Pick one of their moves that has limited uses, and a number from 0 to { $most }.
refusal-bad-mark = You can only give or remove a harmful or a public status.
refusal-immune = { $seat } is immune to that: { $mark }.
refusal-hand-it-on = { $mark } can't just be removed. Give it to another player instead.

refusal-table-size = These rules take { $least } to { $most } players, and this table has { $count }.
refusal-table-needs-role = The table needs at least one { $role }.
refusal-table-needs-camp = The table needs at least one player for the { $camp }.
refusal-table-already-won = With that table, one camp would have won before the game began.
refusal-role-twice = A table can have only one { $role }.
refusal-unknown-role = These rules have no role called “{ $typed }”.
refusal-unknown-camp = These rules have no camp called “{ $typed }”.
refusal-bad-option = “{ $typed }” isn't a setting these rules allow.

## Leave

event-on-leave = 🏖 { $seat } is on leave until { $at }.
event-back-from-leave = { $seat } is back from leave.
event-leave-refused = The director has turned down the leave of { $seat }.
refusal-bad-leave = Leave must end in the future, and within { $most } days.
refusal-not-on-leave = { $seat } is not on leave.

## Phases, and the posts that open and close them

phase-day = Day { $day }
phase-night = Night { $day }
phase-of-day = { $day } · { $phase }
post-day-opens = ☀️ { $phase }
post-day-closes = 🔔 { $phase } is over
post-night-falls = 🌙 { $phase }
post-vote-opens = 🗳 { $phase }
post-until = { $window } closes { $at }.
post-living = Still in: { $seats }
