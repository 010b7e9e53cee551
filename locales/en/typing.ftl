# Answers to what people type: seats, edits, and commands that are nearly right.

command-unvote = Take my vote back
command-name-unvote = unvote, retract
button-my-ballot = 👁 My vote
own-ballot-none = You haven't voted yet.

did-you-mean-command = I don't know that command, so nothing has changed. Did you mean /{ $command }?
not-a-ballot = If your last message in the group was meant for me, it changed nothing. A command has to come first, like /vote 3 or /unvote.

edit-ignored = I don't act on that edit, so nothing has changed. Send it as a new message instead.
edit-keeps-ballot = You edited the message that you voted with, but your vote stands. /unvote takes it back.
refusal-edit-of-another-day = That message is from earlier in the game, so editing it changes nothing. Send a new one.
refusal-edit-overruled = You've changed your vote since that message, so editing it changes nothing. Send a new one.

refusal-account-has-no-seat = “{ $typed }” has no seat in this game.
refusal-masked-accounts = This game is masked, so a mention names no seat. Use the number or the alias.
refusal-other-request = What you asked for is “{ $motion }”, and that request stands.
