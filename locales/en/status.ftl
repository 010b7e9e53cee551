# The status board.

command-status = How the game stands
command-name-status = status

status-title = 📋 { $ruleset } · { $phase }
status-closes = { $window } closes { $at }
status-daybreak = Day breaks at about { $at }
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
