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
lobby-page-zone = For any other zone, type /set zone=Europe/Paris
lobby-page-rules = Tap a house rule to change it.
lobby-page-pace =
    • Forum: a game day spans two calendar days.
    • Daily: one day and one night every 24 hours.
    • Live: minutes, for playing in one sitting.
    Other hours: /set opens=10:00 closes=22:00
    At live pace: /set unit=2m
lobby-page-table = Tap to add or remove a role. A table set here is public, and needs exactly as many players as it has seats.

table-usual = The original table of { $count }. With { $least } to { $most } players I fit one to those who join.
table-ours = Our own table for { $count } (the original is for { $usual }):
table-custom = Custom table, { $count } seats
table-secret = The line-up is drawn in secret. The original is for { $usual }; for { $least } to { $most } players I use a table of our own.
table-camp = { $camp } ({ $count }): { $roles }

pace-forum = Forum
    .aliases = slow
    .about = 🕘 Forum pace: a day runs from { $opens } to { $closes } the next date ({ $zone }).
pace-daily = Daily
    .about = 🕘 Daily pace: a day runs from { $opens } to { $closes } ({ $zone }).
pace-live = Live
    .aliases = quick
    .about = ⚡ Live pace: a day lasts { $day }, a night { $night }.

zone-shanghai = Beijing
zone-taipei = Taipei
zone-hong_kong = Hong Kong
zone-singapore = Singapore
zone-tokyo = Tokyo
zone-sydney = Sydney
zone-london = London
zone-berlin = Berlin
zone-new_york = New York
zone-chicago = Chicago
zone-los_angeles = Los Angeles
zone-utc = UTC

setting = { $name }: { $value }
setting-on = on
setting-off = off
setting-no-limit = no limit
option-hold = Approve results
    .about = A vote or a night waits for the director's approval, for up to an hour (live: a minute) unless set otherwise.
option-mute = Mute the out
    .about = Players who are out can't talk here until the game ends.
option-quiet_nights = Quiet nights
    .about = No player can talk here at night, except during a pause.
option-masked = Masks
    .about = Everyone plays under an alias, and speaks and votes through me in private.
option-secret_ballots = Secret ballots
    .about = Who voted for whom is shown only when the day closes.

button-join = ✋ Join
button-unlist = Take { $name } off the list
button-leave = Leave
button-begin = ▶️ Begin
button-cancel-game = Call off
button-open-game = Open the game
button-page-ruleset = 📖 Rule set
button-page-pace = 🕘 Pace
button-page-language = 🌐 Language
button-page-zone = 🗺 Time zone
button-page-rules = ⚙️ House rules
button-page-table = 🪑 Table
button-explain-rules = ❓ What they mean
button-usual-table = Back to the usual table
button-computer = ➕ 🤖
button-no-computer = ➖ 🤖
button-start-countdown = ⏱ Countdown
button-countdown = ⏱ +1 min
button-rematch = 🔁 Rematch
button-next-game = 🔔 Next game
button-substitute = 🪑 Be a substitute

joined = You're in, which makes { $number }. Your seat and role will come in private.
joined-as-host = You're in. As you now play, you're only the host: you'll see no secrets and can't overrule anything.
left = You've left the sign-up.
unlisted = { $name } is off the list. Begin when you're ready.
start-me-first = I can't write to you in private yet. Tap below and press Start, and I'll take it from there.
settings-changed = Settings saved.
countdown-left = We begin in { $left }.
countdown-failed = The countdown has run out, but we can't begin yet. { $why }
next-game-noted = I'll write to you when the next game opens here.
next-game-open = 🔔 Sign-up is open for a game of { $ruleset }.
# A letter, since the seat's own number stands beside it.
computer-name =
    Bot { $number ->
        [1] A
        [2] B
        [3] C
        [4] D
        [5] E
        [6] F
        [7] G
        [8] H
        [9] I
        [10] J
        [11] K
        [12] L
        [13] M
        [14] N
        [15] O
        [16] P
        [17] Q
        [18] R
        [19] S
        [20] T
        [21] U
        [22] V
        [23] W
        [24] X
       *[other] { $number }
    }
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
refusal-too-many-games = You're in { $most } games already, which is as many as I allow.
refusal-no-table-for = { $count } joined, and I have tables for { $least } to { $most }. Wait for more, add computer players, or set your own table.
refusal-table-mismatch = The table has { $most } seats, and { $count } joined. Change one to fit the other.
refusal-cannot-reach = I can't write to { $typed } in private. They need to open my chat and press Start.
refusal-too-few-aliases = There are { $count } aliases for { $least } players. Send me more with /aliases.
refusal-too-many-aliases = I take up to { $most } aliases.
refusal-unknown-word = I don't know “{ $typed }”. Try: { $literal }
refusal-unknown-setting = There's no setting “{ $typed }”. Try: { $literal }
refusal-bad-setting = I can't use “{ $typed }”. Try: { $literal }
refusal-unit-needs-live = The unit is a setting of the live pace. At the other paces, set opens and closes.
refusal-opens-after-closes = The hour at which a day opens must come before the one at which it closes.
