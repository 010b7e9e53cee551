# Opening a game, signing up and setting it up.

language = English
welcome =
    Hello! I referee hidden-role games: I deal the roles, keep the clock, take night moves in private and rule on every night.
    Send /newgame to open a table, or /rules to see what I play.

rights-missing = ⚠️ Make me an admin with these rights, or we'll manage without:
right-pin = Pin messages: the boards won't be pinned.
right-delete = Delete messages: I can't remove talk by players who are out, or secrets typed here.
right-restrict = Ban users (in a supergroup): I can't mute players who are out.
right-read = Any admin right: I can't see ordinary messages, so posts aren't counted and nobody is carded for too few.

## The sign-up post

lobby-title = 🎲 { $ruleset }: sign-up is open
lobby-director = Director: { $name }
lobby-host = Host: { $name } (playing, so sees no secrets)
lobby-joined = Players: { $count }
lobby-nobody = Nobody yet. Tap Join!
lobby-countdown = ⏱ We begin { $at }.
lobby-reviewing = The director is looking over the line-up.
lobby-closed = 🎲 { $ruleset } has begun, with { $count } players
lobby-cancelled = This sign-up is closed, and there was no game. /newgame opens another.
lobby-idle = Nothing has happened at the sign-up for { $ruleset } in { $hours ->
        [168] a week
       *[other] { $hours } hours
    }, so I've closed it. /newgame opens another.
lobby-privacy-mode = ⚠️ Telegram's privacy mode may hide a bare /vote from me. Use the buttons, or type /vote@{ $bot }
lobby-page-typed = Or type your own: /set { $example }
lobby-page-rules = Tap a house rule to change it.
boards-title = Boards for { $sizes } players
boards-about = A board is a ready-made table of roles. Tap one to see it.
lobby-by-hand = ✍️ Some moves are ruled on by hand, so every night waits for the director.
refusal-line-up-unsound = The rules don't allow the director's line-up. I've said why in private.

table-usual = The original table of { $count }. With { $sizes } players I fit one to those who join.
table-fitted = The table for { $count }. I have one for { $sizes } players.
table-only = The table, { $count } seats:
table-ours = Our own table for { $count } (the original is for { $usual }):
table-custom = Custom table, { $count } seats
table-secret = The line-up is drawn in secret. The original is for { $usual }; for { $sizes } players I use a table of our own.
table-drawn = For { $sizes } players. One of this set-up's tables is drawn in secret; /rules lists them.
table-of-secret-setup = 🔒 A secret set-up for { $sizes } players. Until the end you know only your own role.
table-spare = { $count } of these cards are dealt to nobody, and lie spare.
sizes-range = { $least } to { $most }
table-camp = { $camp } ({ $count }): { $roles }

button-join = ✋ Join
button-unlist = Take { $name } off the list
button-leave = Leave
button-begin = ▶️ Begin
button-cancel-game = Call off
button-open-game = Open the game
button-page-ruleset = 📖 Rule set
button-page-boards = 🃏 Boards
button-page-starts = 📅 Start time
button-all-boards = All boards
button-no-board = No board
button-page-pace = 🕘 Pace
button-page-language = 🌐 Language
button-page-zone = 🗺 Time zone
button-page-rules = ⚙️ House rules
button-page-table = 🪑 Table
button-explain-rules = ❓ What they mean
button-usual-table = Back to the usual table
button-computer = ➕ 🤖 Computer
button-no-computer = ➖ 🤖 Computer
button-start-countdown = ⏱ Countdown
button-countdown = ⏱ +1 min
button-rematch = 🔁 Rematch
button-next-game = 🔔 Next game
button-substitute = 🪑 Be a substitute

joined = You're in, which makes { $number }. Your seat and role will come in private.
joined-as-host = You're in. As you now play, you're only the host: you'll see no secrets and can't overrule anything.
left = You've left the sign-up.
unlisted = { $name } is off the list. Begin when you're ready.
unseated-reader = { $name } is off the list: whoever can read a secret set-up can't play in it.
start-me-first = I can't write to you in private yet. Tap below and press Start, and I'll take it from there.
countdown-left = We begin in { $left }.
countdown-failed = The countdown has run out, but we can't begin yet. { $why }
start-failed =
    ⏱ It's time, but we can't begin.
    { $why }
    Sign-up stays open. The director can press Begin, or set a new start time.
next-game-noted = I'll write to you when the next game opens here.
next-game-open = 🔔 Sign-up is open for a game of { $ruleset }.
a-computer = a computer player
aliases = Alder, Birch, Cedar, Dune, Ember, Fern, Gale, Heron, Iris, Juniper, Kestrel, Lark, Maple, Nettle, Otter, Pebble, Quartz, Reed, Sorrel, Thistle, Umber, Violet, Willow, Yarrow, Zephyr, Comet, Harbour, Lantern, Meadow, Tide
aliases-set =
    { $count ->
        [0] I'll use my own list of aliases.
       *[other] I'll deal the masks from your { $count } aliases.
    }

## A secret line-up

line-up-sent = The line-up is with the director, in private. Roles go out once it is approved.
line-up-title = Line-up: { $count } seats, { $players } players
line-up-editing = Tap a role to add or remove it.
line-up-changed = The line-up has changed since this message. Here is the current one.
line-up-dealt = The roles have gone out.
button-deal = ✅ Deal these roles
button-draw-again = 🎲 Draw again
button-by-hand = ✏️ Pick by hand
dealt-title = The deal
dealt-hint = I'll run the game by myself. Open /desk to see everything or overrule anything.

## Refusals

refusal-no-game-here = There's no game here. /newgame opens one.
refusal-game-running = A game is already under way here. /status shows how it stands.
refusal-lobby-open = Sign-up is already open here. Send /join, or /status to see it.
refusal-group-not-allowed = Sorry, my operator hasn't allowed this group ({ $chat }).
refusal-sign-up-over = Sign-up for this game is over.
refusal-not-begun = The game hasn't begun yet.
refusal-already-joined = You're already in.
refusal-not-in-group = This game is for members of its group. Join the group first, then tap the link again.
refusal-not-joined = You haven't joined this game.
refusal-table-full = Sorry, all { $count } seats are taken.
refusal-fill-too-many = This table seats at most { $most }, so I can't fill it to { $count }.
refusal-too-many-games = You're in { $most } games already, which is as many as I allow.
refusal-no-table-for = { $count } joined, and I have tables for { $literal }. Wait for more, add computer players, or set your own table.
refusal-too-many-players = { $count } joined, and this game seats at most { $most }. Someone must leave, or pick other rules or a larger table.
refusal-needs-director = This set-up is ruled on by hand, so it needs a director who doesn't play.
refusal-has-read-setup = You can read this secret set-up, so you can't play in it.
refusal-player-has-read-setup = { $typed } can read this secret set-up, and must leave before we begin.
refusal-start-missed = I was offline at the set time, and the players may have gone.
refusal-table-mismatch = The table has { $most } seats, and { $count } joined. Change one to fit the other.
refusal-cannot-reach = I can't write to { $typed } in private. They need to open my chat and press Start.
refusal-too-few-aliases = There are { $count } aliases for { $least } players. Send me more with /aliases.
refusal-too-many-aliases = I take up to { $most } aliases.

## Commands

command-newgame = Open a game
command-join = Take a seat
command-leave = Leave, or ask for a substitute
command-begin = Deal the roles and begin
command-set = Change a setting before the game: name=value
command-name-newgame = newgame
command-name-join = join
command-name-leave = leave
command-name-begin = begin
