# Giving rights back, and the pace of relayed talk.

cannot-unmute = I can't give { $name } the right to talk back yet. Please check that I'm an admin who may restrict members. I'll keep trying.
hushed-standing-by = This game is masked. While it runs, substitutes and former players keep quiet in the group too, so that nobody can tell who has a seat.
refusal-talking-too-fast = That wasn't sent: I pass on { $most } messages a minute for each player. Try again in a moment.
refusal-changing-too-fast = That wasn't sent: you can change your team's move { $most } times a minute. Your last one stands.

## Silenced seats and bystanders

hushed-today = You're silenced today, so you can't talk in the game's chat. You can still vote, with the buttons or /vote here.
refusal-silenced-today = That wasn't posted: { $seat } is silenced today, and can vote but not talk.
hushed-spectator = You know this game's secrets, so you can't talk in its chat until it ends.
hushed-bystander = I deleted your message: only players post in that chat until the game ends.
bystanders-keep-quiet = 🤫 Only players may post here.
bystanders-need-delete = ⚠️ To keep bystanders quiet, I need the right to delete messages.
option-bystanders = Bystanders talk
    .about = People without a seat may post here during the game. When it is off I delete what they post, admins and directors aside.
