# Settings: `option-NAME` is a setting's name, and its `.aliases` are other ways to type that.

setting = { $name }: { $value }
setting-on = on
    .aliases = true, yes
setting-off = off
    .aliases = false, no
setting-no-limit = no limit
settings-changed = Settings saved.
settings-set-aside = Your table and house rules for { $ruleset } are kept: choose it again to get them back.
settings-help = Change any of these with the buttons on the sign-up post, or type its name, or the short one after the dot: /set pace=live zone=Berlin
settings-entry = { $setting } · { $name }

## What is played

option-ruleset = Rule set
    .aliases = rules, game, board, set-up
    .about = Pick the game. For one of your own, send me /setups in private, and it will be offered here.
option-table = Table
    .aliases = roles
    .about = Tap to add or remove a role. A table set here is public, and needs exactly as many players as it has seats.
    .usual = the usual one
option-language = Language
    .about = 🌐 请选择语言 · 請選擇語言 · Choose a language
    .zh-Hans = Chinese, Simplified, Simplified Chinese, Mandarin, cn
    .zh-Hant = Traditional, Traditional Chinese, tw
    .en = English

## The clock

option-starts = Start time
    .aliases = start, begins
    .about = Pick a time, and I'll deal the roles then by myself. If the table isn't ready, I'll say so and keep sign-up open.
    .off = When the director begins
    .examples = 20:00, tomorrow 9am, Fri 20:00, Jan 8 20:00, in 2h, off
option-pace = Pace
    .aliases = speed
    .about =
        • Forum: a game day spans two calendar days.
        • Daily: one day and one night every 24 hours.
        • Live: minutes, for playing in one sitting.
        Tap a time to change it.
option-opens = Day opens
    .about = The hour at which a day opens.
option-closes = Day closes
    .about = The hour at which a day's vote closes.
option-unit = Half a day
    .about = A day lasts twice this. A shorter day loses this much, and a longer day gains it.
option-nights = Nights
    .about = With long nights, each part of the night lasts three hours or more, and none lies wholly between 23:00 and 08:00.
    .usual = usual
    .long = long
option-dusk = Dusk
    .about = The first part of the night, for moves that come before the rest. It lasts at least this long.
option-night = Night
    .about = The main part of the night, when most moves are made. It lasts at least this long.
option-late = Late night
    .about = The part of the night for moves that answer an attack. It lasts at least this long.
option-dawn = Dawn
    .about = The last part of the night, for the parting moves of those who go out. It lasts at least this long.
option-hold = Approve results
    .about = A vote or a night waits for the director's approval, for up to an hour (live: a minute) unless set otherwise.
    .unattended = off, since the director is playing
option-zone = Time zone
    .aliases = timezone, tz
    .about = All of the game's times are in this zone.
    .city = { $city } ({ $zone })
timetable-night = 🌙 Then night moves close in turn:
timetable-part = • { $window } { $closes }
pace-forum = Forum
    .aliases = slow
    .about = 🕘 Forum pace: a day runs from { $opens } to { $closes } the next date.
pace-daily = Daily
    .about = 🕘 Daily pace: a day runs from { $opens } to { $closes }.
pace-live = Live
    .aliases = quick
    .about = ⚡ Live pace: a day lasts { $day }, a night { $night }.
zone-shanghai = Beijing
    .aliases = China, Peking
refusal-size-follows-players = There's no need to give a number: I fit the table to those who join. Send it again without one.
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

## Switches

option-mute = Mute the dead
    .aliases = Mute the out
    .about = Players who are out can't talk here until the game ends.
option-quiet_nights = Quiet nights
    .about = No player can talk here at night, except during a pause.
option-masked = Masks
    .about = Everyone plays under an alias, and speaks and votes through me in private.
option-secret_ballots = Secret ballots
    .about = Who voted for whom is shown only when the day closes.

## Refusals

refusal-unknown-word = I don't know “{ $typed }”. Try: { $literal }
refusal-unknown-setting = There's no setting “{ $typed }”. Try: { $literal }
refusal-bad-setting = I can't use “{ $typed }”. Try: { $literal }
refusal-unit-needs-live = The unit is a setting of the live pace. At the other paces, set opens and closes.
refusal-opens-after-closes = The day must open at an earlier hour than it closes.
refusal-long-nights-live = Long nights are for the forum and daily paces. At live pace, set each part's length: /set night=2m
refusal-too-many-settings = That is too much at once. Send the settings a few at a time.
refusal-starts-in-the-past = That time has gone by, in this game's time zone.
refusal-starts-too-late = A game can be set to begin up to { $most } days ahead.
refusal-open-needs-setup = The open rules need a set-up, with roles of your own. Send me /setups in private to make one, or try /newgame mafia
refusal-secret-table = This set-up is secret, so its table can't be set here. The director can change it in private, after Begin.
refusal-role-of-other-rules = “{ $typed }” is a role of { $literal }, which this game doesn't play. Change the rule set first.
refusal-no-such-role-try = These rules have no role called “{ $typed }”. Try: { $literal }
