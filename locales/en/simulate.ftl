# `bansha simulate`.

simulate-playing = Playing
simulate-title = { $ruleset } · seats: { $count } · games: { $games } · seed: { $seed }
simulate-plain = The computers of { $name } ignore all talk and make none.
simulate-camp = Camp
simulate-wins = Wins
simulate-share = Share
simulate-95 = 95% interval
simulate-length = Nights in a game: { $mean } on average, from { $least } to { $most }.
simulate-role = Role
simulate-dealt = Dealt
simulate-lived = Survives
simulate-won = Wins
simulate-cut-off = Games that came to no end, and are left out of the shares: { $count }.
simulate-shared = Seats of { $name } were also among the winners of other results: { $count }.
simulate-never-able = { $name } never had a chance to move.
simulate-footer = { $commands } commands in { $seconds } s. Computers are not people: use these figures to compare tables.

refusal-simulate-ruleset = There's no rule set, set-up or file “{ $typed }”. Try: { $literal }
refusal-simulate-games = --games must be at least 1.
refusal-simulate-size = There are default tables for { $least } to { $most } seats, and none for { $count }. Give your own with table=.
refusal-simulate-mismatch = The table has { $most } seats, and --seats asks for { $count }. Leave --seats out.
refusal-simulate-sizes = There is no table for { $count } seats. The sizes that have one: { $literal }.
refusal-simulate-no-table = This set-up has no table. Give one with table=.
refusal-simulate-camp = There's no camp “{ $typed }”. Try: { $literal }
