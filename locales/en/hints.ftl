# Short pointers on panels and in the lobby.

panel-pick-below = 👇 Choose below for { $move }.
panel-nothing = You have no move to make now.
panel-unsent = Nothing is sent until you finish.
button-start-countdown = ⏱ Countdown
line-up-changed = The line-up has changed since this message. Here is the current one.
language-of-games = Each game still speaks the language that its group chose.
