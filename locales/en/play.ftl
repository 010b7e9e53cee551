# The boards, the posts and a player's private chat.

phase-day = Day { $day }
phase-night = Night { $day }
phase-of-day = { $day } · { $phase }
noted = Done.
cancelled = Never mind, then.
picked = Got it.
button-back = ‹ Back
button-cancel = Cancel
button-confirm = Yes, do it

## Posts

post-day-opens = ☀️ { $phase }
post-day-closes = 🔔 { $phase } is over
post-night-falls = 🌙 { $phase }
post-vote-opens = 🗳 { $phase }
post-until = { $window } closes { $at }.
post-living = Still in: { $seats }
tally-line =
    { $seat } { $bar } { $count ->
        [one] 1 vote
       *[other] { $count } votes
    } ← { $voters }
reveal-title = 🎭 Who was who
reveal-masked = { $seat }, masked as { $alias }
reveal-alive = { $seat }: { $role }, survived
reveal-out = { $seat }: { $role }, out ({ $when }: { $cause })

## The status board

status-title = 📋 { $ruleset } · { $phase }
status-closes = { $window } closes { $at }
status-paused = ⏸ Paused, with { $left } on the clock
status-held = ⏳ The director has the result until { $at }
status-over = The game is over.
status-living = { $living } of { $seats } still in
status-seat-role = { $seat }: { $role }
status-went-out = out { $when }
status-away = 🏖 away until { $until }
status-directors = Run by { $names }
button-my-seat = 🔒 My role
button-rules = 📖 Rules

## A seat

card-title = You are { $seat }: { $role }
card-worn = You are wearing: { $role }
card-trap = ⚠️ { $trap }
card-goal = 🎯 { $camp }. { $goal }
card-team = 👥 { $team }: { $seats }. Write to them with /team.
card-out = 💀 You are out.
me-in-lobby = You're signed up. Your role will come here when the game begins.
me-uses = { $move }: { $count } left
me-cards = Cards: { $cards }
me-posts = Posts today: { $posts } of { $least }
me-will = Your last words:{ $text }
me-results = What you've been told
me-result = { $when }: { $result }
button-me = 🪪 My role
button-panel = 🎛 My moves
button-ballot = 🗳 Vote

## The panel

panel-title = { $phase } · { $seat } · { $role }
panel-idle = You have no move to make now. Sleep well.
panel-nothing-due = You don't have to do anything now, but you can:
panel-nothing = You have no move to make now.
panel-rest = Nothing is needed from you until then.
called-too-late = ⚠️ Telegram held up my message to { $seat } for { $late }, and the time for his move was over when it arrived. Waiting would have shown that he has one. If it matters, use Undo on the /desk.
last-words-read = 📜 You went out just as last words were being read, so only what you had written in advance could count.
panel-by-proxy = 🎬 You are acting in this player's name.
panel-uses = { $move } ({ $count } left)
panel-sent = ✅ { $order }
panel-drafted = 📝 Draft: { $order }
panel-draft = 📝 Not yet, but leave a draft and I'll send it for you ({ $window }).
panel-compulsory = ❗ You haven't chosen yet.
panel-pick-below = 👇 Choose below for { $move }.
panel-rank = Pick players in order of preference. I'll use the first who can be chosen when the time comes.
panel-chosen = So far: { $chosen }
panel-unsent = Nothing is sent until you finish.
panel-retired = These buttons are out of date. Send /act for the current ones.
panel-silenced = 🤐 You can't talk today, but you still vote.
panel-lead = { $lead }: the one of you who carries it out. To hand that to a teammate, tap “{ $lead } →” first.
button-nobody = ✅ Name nobody
button-rank = 🔢 Add backup choices
button-draft = 📝 { $move }
button-withdraw = ↩️ Withdraw { $move }
button-enough = ✅ That's all
button-lead = { $lead } →
confirm-title = { $order }: are you sure?
confirm-instant = It happens at once, in public, and can't be taken back.
own-order-taken = ✅ { $order }. It can be changed until the close.
own-draft-taken = 📝 { $order }. I'll send it when its time comes.
own-order-withdrawn = ↩️ Withdrawn: { $order }.

## Free text

which-game = Which game is /{ $command } for?

## Refusals

refusal-stale = That button is out of date.
refusal-not-playing = You have no seat in this game.
refusal-no-game-of-yours = You have no seat in a game under way.
refusal-vote-for-whom = For whom? Send /vote 3, reply to a player with /vote, or tap a name on the ballot board.
refusal-no-seat-named = Nobody here is called “{ $typed }”. Try the seat's number.
refusal-which-seat = Which one: { $seats }? Nothing has changed yet.
refusal-unknown-move = There's no move called “{ $typed }”. Send /act alone to see yours.
refusal-ranking-too-late = Only a draft can list backup choices. Now just name who you mean for { $move }.

## The end

end-won = You won, as the { $role }. 🎉
end-lost = You played the { $role }, and didn't win this time.
end-over = You played the { $role }.
end-see-group = See the group for who was who.
