# Those who may not talk.

hushed = You can't talk in the game's chat just now. If you are out, /dead reaches the others who are.
talked = { $seat } talked while silenced, and I have no right to delete messages.
talked-deleted = { $seat } talked while silenced, and I couldn't mute them. I'm deleting their messages instead.
cannot-mute = I can't mute { $seat }, who may be an admin. I'll delete their messages if I'm allowed to.
freed = I'm giving back the rights of everyone I muted here ({ $count }), and will mute nobody else in this game.
cannot-unmute = I can't give { $name } the right to talk back yet. Please check that I'm an admin who may restrict members. I'll keep trying.
refusal-changing-too-fast = That wasn't sent: you can change your team's move { $most } times a minute. Your last one stands.
hushed-today = You're silenced today, so you can't talk in the game's chat. You can still vote, with the buttons or /vote here.
refusal-silenced-today = That wasn't posted: you're silenced today. You can still vote.
hushed-bystander = I deleted your message: only players post in that chat until the game ends.
bystanders-keep-quiet = 🤫 Only players may post here.
bystanders-need-delete = ⚠️ To keep bystanders quiet, I need the right to delete messages.
option-bystanders = Bystanders talk
    .about = People without a seat may post here during the game. When it is off I delete what they post, admins and directors aside.

## Commands

command-free = Admins: lift all my mutes
