# /whatif

whatif-title = 🔮 What if…
whatif-which = Try out some moves on a made-up table, and I'll give the ruling. Which rules?
whatif-first = Who moves first? Pick a role. You can also type it all: /whatif ROLE MOVE ROLE; ROLE MOVE ROLE
whatif-who = Who else moves? Pick a seat, or add a role with ＋. Nobody acts unless you say so.
whatif-pick = 👉 { $so_far } → ?
whatif-table = The made-up table: { $seats }
whatif-out-before = Already out, to make these moves possible: { $seats }
whatif-rules-about = Tap a house rule to change it, for this question only.
whatif-back = ↩️ Take back
whatif-to-day = ☀️ On to the day
whatif-to-night = 🌙 On to the night
whatif-rules = ⚙️ House rules
whatif-again = 🔄 Start again
whatif-done = ✅ Done
refusal-whatif = { $literal }
refusal-whatif-full = That's more than fits in one question. For a long game, use bansha judge.
refusal-whatif-no-move = That role has no move at night.
whatif-setups = 📚 Set-ups…
whatif-secret = Your game's set-up is secret, so it isn't offered here.
whatif-cards = Spare cards: { $cards }
whatif-to-vote = 🗳 { $phase }
whatif-outs-wait = The night's outs wait for the next vote.
whatif-cut-off = The game is over, so the later moves aren't played.
whatif-in-line = Line { $line }: { $why }
refusal-whatif-not-due = { $phase } isn't played at that point, with these moves and house rules.

command-whatif = Try out a night and see the ruling
