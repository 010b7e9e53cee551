# Help, the command menus, /rules, and answers that any command may get.
# `command-name-X` holds other ways to type /X, separated by commas.

help-group = I referee hidden-role games. Open one with /newgame; everything after that has a button. Roles and night moves are in my private chat.
help-private = I referee hidden-role games, such as Werewolf and Mafia. To play with friends, add me to a group and send /newgame there. Here you get your role, make your moves and talk to your team.
help-more = /rules explains the games, and /help lists what you can send me.
help-directors = For the director

command-newgame = Open a game
command-join = Take a seat
command-leave = Leave, or ask for a substitute
command-begin = Deal the roles and begin
command-vote = Vote for a seat, by number or name
command-abstain = Vote for nobody
command-speedup = Ask for a shorter day (1) or an early close (2)
command-delay = Ask for a longer day
command-status = How the game stands
command-rules = The rules, or one role's
command-stats = Games and wins so far
command-language = Change the language
command-help = What I can do here
command-me = My role, uses and results
command-act = My moves
command-team = Write to my team
command-will = Write my last words
command-diary = Write in my diary
command-ask = Ask the director
command-say = Speak under my mask
command-dead = Write in the dead chat, once out
command-whatif = Try out a night and see the ruling
command-desk = The director's desk
command-next = Close this phase now
command-pause = Stop the clock
command-resume = Start the clock again
command-abort = End the game with no winner
command-set = Change a setting before the game: name=value
command-card = Reply to a player with /card blue, yellow or red
command-takeover = Admins: replace a director who has vanished
command-free = Admins: lift all my mutes

command-name-newgame = newgame
command-name-join = join
command-name-leave = leave
command-name-begin = begin
command-name-vote = vote
command-name-abstain = abstain
command-name-speedup = speedup
command-name-delay = delay
command-name-status = status
command-name-rules = rules
command-name-help = help
command-name-me = me
command-name-act = act
command-name-team = team
command-name-will = will
command-name-diary = diary
command-name-ask = ask
command-name-say = say
command-name-card = card

language-which = Which language?
language-set = I'll speak English here.
language-of-games = Each game still speaks the language that its group chose.

private-only = That command belongs in my private chat, whoever you are.
button-private = Open my private chat
anonymous = You're posting anonymously, so I can't tell who you are. Please use a button instead.
refusal-forwarded = That command was forwarded, so I haven't acted on it. If you mean it, type it yourself.
refusal-anonymous = You're posting anonymously, so I can't tell who you are. Use the buttons on the pinned boards, or send me that in private.

refusal-group-only = That command belongs in the group.
refusal-unknown-command = I don't know that command. /help lists them.
refusal-usage = Send it like this: { $literal }
refusal-slow-down = That's a lot at once. Give me a minute, then try again.
refusal-telegram-unsure = Telegram didn't answer when I asked about admin rights. Please try again.
refusal-fault = Something went wrong on my side, and nothing was changed. My operator has been told.
refusal-unreadable = I can't read what is stored for this game. It has been kept, and my operator has been told.
