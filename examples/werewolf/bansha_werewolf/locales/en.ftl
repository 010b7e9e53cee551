ruleset = Werewolf
    .aliases = classic, langrensha
    .summary =
        The Village looks for the Wolves hidden in it.
        By night the Wolves kill, and the Guard, the Seer and the Witch make their moves in private.
        By day the most-voted player is out. A tie puts nobody out.
        The first three players to go out get last words.

word-gathering = Gathering
    .about = Say hello. Today's vote is a straw poll, and puts nobody out.
word-village = Village
    .goal = Put out every Wolf.
word-wolves = Wolves
    .goal = Be as many as the Village. Under the house rule “One side”, put out all its Villagers or all its other roles.
team-pack = Wolves' chat

## Roles

role-werewolf = Werewolf
    .aliases = wolf
    .skill = You know the other Wolves and share a chat. Each night you may kill one player between you; the last choice sent stands.
role-seer = Seer
    .skill = Each night you may learn another player's camp.
role-witch = Witch
    .skill = You have one antidote and one poison, and may use one of them a night. While you have the antidote, you are told whom the Wolves attacked.
    .trap = You are told of the attack even if the Guard stopped it.
role-hunter = Hunter
    .skill = When you go out you may shoot another player. You can change your aim until the dusk or dawn that follows is over.
    .trap = If you are poisoned, you can't shoot.
role-guard = Guard
    .skill = Each night you may protect one player from the Wolves, yourself included, but nobody two nights running.
role-villager = Villager
    .skill = You have no night move. Talk, listen and vote.

## Moves

move-kill = Kill
    .hint = Attack one player tonight.
move-check = Check
    .hint = Learn another player's camp tonight.
move-save = Save
    .hint = Give your only antidote to the player whom the Wolves attacked.
    .whoever = Whoever is attacked
move-poison = Poison
    .hint = Put another player out with your only poison.
move-shoot = Shoot
    .hint = Name the player whom you will take with you if you go out.
move-protect = Protect
    .hint = Keep the Wolves from one player tonight. Not last night's pick.

## House rules

option-wolves_need = Wolves need
    .about = Whether the Wolves win by being as many as the Village, or by putting out all its Villagers or all its other roles.
    .parity = Equal numbers
    .one-side = One side

## Blows and events

blow-bite = the Wolves' bite
blow-poison = the Witch's poison
blow-shot = the Hunter's shot

event-straw-poll = That was a straw poll, so nobody goes out.
event-checked = 🔍 { $seat } is with the { $result }.
event-attacked = 🩸 The Wolves attacked { $seat } tonight.
event-shot = 🔫 { $seat } is the Hunter, and shoots { $target }.
