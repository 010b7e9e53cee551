## Choosing a game

command-solo = Play now, against computers
solo-title = Solo
solo-offer = 🎲 Play now, against computers
solo-offer-choice = Choose the game or my role
solo-about = 🎲 A whole game in this chat, against computer players who talk and lie. There is no clock: it moves on when you do.
solo-table = { $ruleset } · { $count } seats
solo-deal = ▶ Deal me in
solo-pick-role = Pick my role
solo-pick-rules = Other games
solo-more-boards = More Werewolf boards
solo-which-role = Which role would you like? The computers won't know.
solo-which-rules = What shall we play? You can type it too, as in /solo m202 or /solo standard seer.
solo-how = Take your time: nothing happens until you press ▶. /rules explains the game, and /leave gives it up.
solo-under-way = You have a solo game under way. Give it up first if you'd like another.
solo-give-up-sure = Give this game up? You'll see who was who, and it won't count.
solo-resume = Back to it
solo-give-up = Give it up
solo-again = 🔁 Play again
solo-other-game = Other games
refusal-solo-members-only = This bot is kept for certain groups, and only their members can play solo here.
refusal-solo-needs-director = That set-up has moves that a director must rule on, so it can't be played solo.
refusal-solo-role-not-dealt = This table has no { $typed }. Pick another role, or another game.

## Playing

solo-first-vote = Tap a name to vote, and hear what they say to that. Under 🙋 you can claim a role, truly or not.
solo-turned = ⚠️ Things have moved. Change your vote if you like, then count.
solo-last-words = 🕯 You're out. Type your last words if you have any; a /claim still counts with them.
solo-parting-move = 🕯 You're out, but you have one last move.
solo-listen = 💬 Hear more
solo-count = ▶ Count votes
solo-go-on = ▶ Go on
solo-pass = ▶ Go on without a move
solo-watch = ▶ Watch a day
solo-skip = ⏭ To the end
solo-out = You're out, but your side can still win.
solo-heard = 💬 Noted for the chronicle. Computers don't read sentences: to sway them, vote or /claim.
solo-nothing-to-add = Nobody has more to say.
write-table = 💬 Speak
    .prompt = What would you like to say at the table?
refusal-solo-asleep = It's night, and nobody at the table is listening.
refusal-solo-moved-on = The game has moved on since that button.
refusal-solo-no-clock = A solo game has no clock. It waits for you, and /next moves it on.
refusal-solo-no-company = Only computers are out with you, and they don't chat.
