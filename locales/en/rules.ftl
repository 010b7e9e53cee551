# /rules.

rules-which = Which rule set?
rules-goal = 🎯 { $camp }: { $goal }
rules-this-game = In this game
rules-pick-role = Tap a role to read it in private.
rules-role = { $role } · { $camp } · { $ruleset }
rules-usage = You can also ask about one role, or one numbered rule: /rules doctor, /rules m202 doctor, /rules T24
rules-clause = The exact rule: /rules { $clause }
rules-tables = For { $seats } players, one of these { $count } tables is drawn in secret:
refusal-no-such-clause = There's no rule numbered “{ $typed }”. Each role's page in /rules gives its number.
refusal-nothing-to-explain = I can't find a role, a game or a rule called “{ $typed }”. Send /rules alone to see what there is.
