# /rules.

rules-which = Which rule set?
rules-goal = 🎯 { $camp }: { $goal }
rules-this-game = In this game
rules-pick-role = Tap a role to read it in private.
rules-role = { $role } · { $camp } · { $ruleset }
rules-usage = You can also ask for a role or a clause: /rules doctor, /rules m202 doctor, /rules T24
rules-clause = The exact rule: /rules { $clause }
rules-tables = For { $seats } players, one of these { $count } tables is drawn in secret:
refusal-no-such-clause = There is no clause “{ $typed }”. A role's card names its clause.
refusal-nothing-to-explain = I know no role, rule set or clause called “{ $typed }”. /rules alone lists what there is.
