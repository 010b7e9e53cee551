# Help, the language and the rules.

## /start, /help and /language

help-group = I referee hidden-role games. Open one with /newgame; everything after that has a button. Roles and night moves are in my private chat.
help-private = I referee hidden-role games, such as Werewolf and Mafia. To play with friends, add me to a group and send /newgame there. Here you get your role, make your moves and talk to your team.
help-more = /rules explains the games, and /help lists what you can send me.
help-directors = For the director
command-rules = The rules, or one role's
command-language = Change the language
command-help = What I can do here
command-name-rules = rules
command-name-help = help
language-which = Which language?
language-set = I'll speak English here.
language-of-games = Each game still speaks the language that its group chose.

## /rules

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
