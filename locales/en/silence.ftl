# Giving rights back, and the pace of relayed talk.

cannot-unmute = I can't give { $name } the right to talk back yet. Please check that I'm an admin who may restrict members. I'll keep trying.
hushed-standing-by = This game is masked. While it runs, substitutes and former players keep quiet in the group too, so that nobody can tell who has a seat.
refusal-talking-too-fast = That wasn't sent: I pass on { $most } messages a minute for each player. Try again in a moment.
refusal-changing-too-fast = That wasn't sent: you can change your team's move { $most } times a minute. Your last one stands.
