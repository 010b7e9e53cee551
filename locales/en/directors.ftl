# Who directs a game, and how that changes hands.

desk-people = 👥 People
director-unreachable = 🎬 { $name }, I can't write to you yet. Open my private chat and press Start, to get your desk and the players' questions.
action-codirector = Make { $name } a co-director, who will see every secret
action-handover = Hand the game over to { $name }
action-stepdown = Step down as director
desk-invite =
    To add a co-director or hand over, send them this link. I'll ask you before they see anything.
    { $link }
applied = I've asked the director, and will write when you have the desk.
applicant = { $name } has followed your invitation to direct.
button-co-direct = Co-direct
button-hand-over = Hand over
button-step-down = Step down
button-take-over = Take over
you-direct = 🎬 You now run this game.
co-director = 🎬 { $by } has made { $name } a co-director.
handed-over = 🎬 { $by } has handed the game over to { $name }.
stepped-down = 🎬 { $name } has stepped down as director.
taken-over = 🎬 { $name }, an admin of this group, has taken the game over from { $former }.
takeover-confirm = If the director has vanished, an admin can take the game over. Everyone will be told. An admin with no seat will see every secret, and can never play in this game.
refusal-admins-only = Only an admin of this group can do that.
refusal-takeover-lapsed = That offer has run out. Send /takeover again if it's still needed.
refusal-players-cannot-direct = A player can't become a director of the same game.
refusal-already-directing = That person already runs this game.
refusal-too-many-directors = A game can have up to { $most } directors.
refusal-last-director = You're the only director. Hand the game over instead.
refusal-last-to-rule = This set-up needs a director who isn't playing, and you're the only one. Hand the game over instead.

## Commands

command-takeover = Admins: replace a director who has vanished
