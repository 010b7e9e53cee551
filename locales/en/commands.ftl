# What any command or press may be answered with.
# A command's line in the menus is `command-X`, in its feature's file. `command-name-X` holds other
# ways to type /X, separated by commas.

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

## Typing that is nearly right

did-you-mean-command = I don't know that command, so nothing has changed. Did you mean /{ $command }?
edit-ignored = I don't act on that edit, so nothing has changed. Send it as a new message instead.
refusal-edit-of-another-day = That message is from earlier in the game, so editing it changes nothing. Send a new one.
refusal-account-has-no-seat = “{ $typed }” has no seat in this game.
refusal-masked-accounts = This game is masked, so a mention names no seat. Use the number or the alias.

## Updates that come late or too fast

refusal-overtaken = A later message or press of yours reached me before this one, so the later one stands.
refusal-still-working = I'm still working on your earlier requests. Ask again once I've answered them.

## Answers and buttons that every feature uses

noted = Done.
cancelled = Never mind, then.
picked = Got it.
button-back = ‹ Back
button-cancel = Cancel
button-confirm = Yes, do it
which-game = Which game is /{ $command } for?
refusal-stale = That button is out of date.
refusal-not-playing = You have no seat in this game.
refusal-no-game-of-yours = You have no seat in a game under way.
refusal-no-seat-named = Nobody here is called “{ $typed }”. Try the seat's number.
refusal-which-seat = Which one: { $seats }? Nothing has changed yet.
