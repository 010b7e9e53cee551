# A player's role card, and the panel of moves.

command-me = My role, uses and results
command-act = My moves
command-name-me = me
command-name-act = act

## The role card and /me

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
panel-lead = { $lead }: who carries it out. Tap “{ $lead } →” to hand that over.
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
draft-for-later = ⚠️ This is for { $night }: last night's moves are closed.
own-order-withdrawn = ↩️ Withdrawn: { $order }.
refusal-unknown-move = There's no move called “{ $typed }”. Send /act alone to see yours.
refusal-ranking-too-late = Only a draft can list backup choices. Now just name who you mean for { $move }.
move-passed = ✅ { $move }: nobody is named, so it won't be used.
not-a-move = What you just wrote in the group did nothing by itself. If you meant it, press here.
