ruleset = M202
    .aliases = 202, eddsworld
    .summary =
        One wolf leader, who can convert others, and a Fox Spirit hide in a Village where everyone has a skill.
        First you elect a sheriff, whose vote counts 1.5. Then nights and days take turns.
        A night runs through dusk, night, late night and dawn. Moves are private, and all optional.
        By day, the player with the most votes is exiled. A tie exiles nobody.
        Some skills can save a player who would go out.
        The first two players to go out get last words.
        The line-up is secret, and neither roles nor causes are revealed.
        When the Village or the Wolves fall, the other wins, unless the Fox Spirit is alive to steal the game.

word-election = Election
    .aliases = sheriff election, election day
    .about = Run for sheriff if you like, then vote for a candidate or abstain. The sheriff's exile vote counts 1.5. Nobody is exiled today.
word-day = Day
    .aliases = daytime
    .about = Vote to exile another player, or abstain. The highest total goes, with the sheriff's vote counting 1.5. A tie exiles nobody.

## Camps and teams

word-village = Village
    .aliases = villagers, villager, town, good
    .goal = Put out the Fox Spirit and every wolf. If the Wolves fall while the Fox Spirit lives, it wins instead.
word-wolves = Wolves
    .aliases = wolf, werewolf, werewolves
    .goal = Leave nobody in the Village, with the Fox Spirit out too. If the Village falls while it lives, it wins instead.
word-spirit = Fox Spirit
    .aliases = third party, independent, neutral
    .goal = Be alive when either the Village or the Wolves fall.

team-wolves = Wolves' chat

## The checkers

role-medium = Medium
    .aliases = psychic
    .skill =
        Each night you may check one player and learn their role.
        Checking the Fox Spirit puts it out, though what you see may be its disguise.
    .trap = A convert still shows their old role, so a village role doesn't prove a village player.
role-fox = Fox
    .skill =
        Each night you may sniff one player together with their two living neighbours.
        You learn whether all three are of the Village, none is, or they are mixed.
        If the Fox Spirit is among them it goes out, though its disguise can fool your nose.
    .trap = A clean scent holds only for that night: any of the three might be converted later.
role-seer = Seer
    .aliases = prophet
    .skill =
        Each night you may check whether one player is of the Village.
        Checking the Fox Spirit puts it out, though what you see may be its disguise.
        Once per game, if an outsider you found is exiled with your vote on them, you may check two players the next night.
    .trap = Someone you cleared can be converted afterwards, so old results go stale.

## The rest of the village

role-hunter = Hunter
    .skill =
        When you go out, you shoot the player you have named.
        Name them at any time, and change your mind until the dusk or dawn after you go out.
        There is no shot if a village skill or a red card put you out, if you're burnt, or if you were frozen that night.
    .trap = Shooting the wolf leader while the Fox Spirit lives hands it the game.
role-official = Official
    .skill =
        Each night you may give one player an extra vote for the next day. They aren't told.
        You may pick yourself, but nobody two nights running.
    .trap = The player you trusted yesterday may be a convert today, voting with your extra weight.
role-general = General
    .skill =
        You have no move to send.
        Each morning you learn whether the living Village outnumbers the Wolves, is outnumbered, or is level.
        You learn nothing if you're burnt or were frozen that night.
    .trap = Being ahead isn't being safe: exiling the wolf leader while the Fox Spirit lives hands it the game.
role-alchemist = Alchemist
    .aliases = pharmacist, apothecary
    .skill =
        You have one daze and one restoring potion, and may use both in one night.
        A dazed player is told, and their vote counts for nothing until the daze is cleared.
        Restore gives the Tai Chi Master, Demon Hunter or Witch one more use. On anyone else, it gives you another daze.
        The Wolves can convert you.
    .trap = A daze doesn't wear off, so a wrong guess can cost your own side a vote for good.
role-taichi = Tai Chi Master
    .aliases = tai chi, taiji, grandmaster
    .skill =
        Twice per game, at night, you may cleanse one player, yourself included.
        They lose every debuff (daze, burn, empty needle, freeze, bleeding) and can never take another.
        The Wolves can convert you.
    .trap = Cleansing stops only debuffs, not an attack, poison or conversion.
role-stalker = Stalker
    .skill =
        Once per game, at night, you may kill the player your exile vote was on that day, if they're still alive.
        The Wolves can convert you.
    .trap = Your target is wherever your vote stood at the close: abstain, and you have nobody to kill.
role-arsonist = Arsonist
    .aliases = arso
    .skill =
        Once per game, at night, you may burn one player. They lose all their skills, and aren't told.
        If the Wolves attack that same player that night, the attack fails and their leader goes out instead.
        The Wolves can convert you.
    .trap = The wolf leader can't be burnt, while a villager you burn will go on trusting skills that no longer work.
role-tea-master = Tea Master
    .aliases = tea, tea lady
    .skill =
        While both your living neighbours are of your camp, they are shielded, with no move needed.
        They lose their debuffs, take no new ones, and survive every attack, skill and exile.
        You aren't shielded yourself, and the Wolves can convert you.
    .trap = The shield doesn't stop conversion, and if one neighbour changes camp, both lose it without a word.
role-crow = Crow
    .aliases = raven
    .skill =
        Each night you may slander one player. The next day it is announced, and they start with one vote against them.
        The Wolves can convert you.
    .trap = Your one extra vote can make a tie, or exile someone on a day when everyone abstains.
role-knight = Knight
    .skill =
        Once per game, on any day but the election, you may duel another player, at once and in public.
        A wolf goes out, and there's no vote that day. Against a villager, you go out instead.
        Against the Fox Spirit, nothing happens.
        The Wolves can convert you, and the duel works just the same.
    .trap = Beating the wolf leader while the Fox Spirit lives hands it the game.
role-doctor = Doctor
    .aliases = doc, medic
    .skill =
        Each night you may protect one player, yourself included, from the Wolves' attack.
        If they aren't attacked, your needle is wasted on them: an empty needle. A second one puts them out.
        The Wolves can convert you.
    .trap = Empty needles never fade, so guarding the same player twice for nothing kills them, however many nights apart.
role-demon-hunter = Demon Hunter
    .aliases = dh, witcher
    .skill =
        You have 3 charges. Each night you may spend 1 to hunt a player: a wolf goes out.
        By the usual rule, the Fox Spirit costs you 2 more and a villager 3 more. Drop below zero and you go out.
        Poison can't hurt you. The Wolves can convert you.
    .trap = By the usual rule, one hunt on a villager is enough to put you out, even with all 3 charges.
role-witch = Witch
    .skill =
        Late each night you learn whom the Wolves attacked.
        You have one antidote, which saves that player, and one poison, which kills any one player. Use one a night at most.
        If you'd rather not stay up, leave a draft, such as saving whoever is attacked.
        Frozen or burnt, you learn nothing and your potions don't work.
    .trap = Poisoning the wolf leader while the Fox Spirit lives hands it the game.
role-penguin = Penguin
    .skill =
        Each night you may freeze one player, never the same one two nights running.
        They are told, and most of their night moves fail until morning.
        Freeze a convert who is in the Wolves' chat, and there's no attack that night.
    .trap = By the usual rule the wolf leader can't be frozen, so you're far likelier to stop a friend than a foe.
role-agent = Agent
    .aliases = secret agent, spy
    .skill =
        At night, the Wolves' attack and skills can't put you out.
        Once per game you may ambush another player: a wolf goes out, and anyone else is unharmed.
        Your immunity ends after the night of your ambush.
    .trap = An ambush costs you your immunity even when it misses.
role-swordsman = Swordsman
    .aliases = fencer
    .skill =
        Each night you may slash one player. A second slash puts them out.
        Or instead, proclaim up to 50 characters, published unsigned in the morning.
        You may also name a stand-in, who stays until you change them. Once per game, when you would go out, they go in your place.
    .trap = Your stand-in takes your exile too, so naming a friend can cost your side its best player.
role-face-changer = Face-Changer
    .aliases = changer, shapeshifter
    .skill =
        You hold up to three cards: village roles that weren't dealt.
        At dusk you may wear one, and have its skills for that night and the next day. Each card is worn only once.
        The Medium sees the role you're wearing. You can't be converted.
    .trap = Cards go on only at dusk: miss it and you have no skill until the next one.

## Wolves and the fox spirit

role-whisperer = Whisperer
    .skill =
        You lead the Wolves. You know who can be converted, though not their roles, and you're immune to debuffs.
        At dusk you may convert one of them. Converts keep their skills and know the Wolves, but you share no chat.
        Each night you may attack one player.
        If you go out, every wolf goes with you.
    .trap = Your attack can't hurt the Fox Spirit, and if the Village falls while it lives, it wins and you lose.
role-sorcerer = Sorcerer
    .aliases = wizard, warlock
    .skill =
        You lead the Wolves. You know who can be converted, though not their roles, and you're immune to debuffs.
        Each night you may attack one player.
        Late at night you learn who is dying, and may revive one who can be converted. They become a wolf and join your chat.
        If you go out, every wolf goes with you. You can't revive yourself.
    .trap = Attacking someone doesn't convert them: you must also revive them late that night, or leave a draft that does.
role-fox-spirit = Fox Spirit
    .aliases = spirit, kitsune, demon fox
    .skill =
        You play alone, and win if you're alive when the Village or the Wolves fall.
        Only a check, an exile or a red card can put you out.
        Until the first dusk closes, you may choose the camp and role that checks will show.
        If you're burnt, you lose both disguise and immunity, and aren't told.
    .trap = A disguise changes what a check shows, but the check still puts you out.

## Moves

move-run = Run for sheriff
    .aliases = stand, nominate
    .hint = Become a candidate for sheriff. Election day only.
move-withdraw = Stand down
    .aliases = drop out, step down
    .hint = Leave the race for sheriff. A candidate's votes are dropped.
move-heir = Name heir
    .aliases = successor, badge
    .hint = As sheriff, name another player to get the badge when you go out.
move-disguise = Disguise
    .aliases = pose, pretend
    .hint = Choose a camp, then a role, for checks to show. Only until the first dusk closes.
move-wear = Wear
    .aliases = change face, change
    .hint = At dusk, put on one of your unused cards for this night and the next day.
move-convert = Convert
    .aliases = whisper, recruit, turn
    .hint = At dusk, make a wolf of one player from your list of those who can be converted.
move-kill = Kill
    .aliases = attack, knife, bite, murder
    .hint = Attack any one player tonight.
move-revive = Revive
    .aliases = raise, resurrect
    .hint = Late at night, bring back as a wolf one dying player who can be converted.
    .whoever = whoever is dying and can be converted
move-cleanse = Cleanse
    .aliases = purify
    .hint = Rid any one player of debuffs, now and for good.
move-burn = Burn
    .aliases = ignite, torch
    .hint = Once per game, burn away any one player's skills.
move-freeze = Freeze
    .aliases = ice
    .hint = Freeze any one player for tonight, but not last night's pick.
move-stand-in = Stand-in
    .aliases = scapegoat, decoy
    .hint = Name another player to go out in your place. It works once per game.
move-slash = Slash
    .aliases = cut, wound
    .hint = Make any one player bleed; a second wound puts them out. Replaces tonight's proclamation.
move-proclaim = Proclaim
    .aliases = announce, message
    .hint = Write up to 50 characters, published unsigned in the morning. Replaces tonight's slash.
move-protect = Protect
    .aliases = heal, needle, guard
    .hint = Guard any one player from tonight's attack. If none comes, they take an empty needle.
move-check = Check
    .aliases = see, investigate, inspect
    .hint = Check any one player tonight.
move-sniff = Sniff
    .aliases = smell, scent
    .hint = Test any one player together with their two living neighbours.
move-daze = Daze
    .aliases = drug, bewitch
    .hint = Make any one player's vote count for nothing from now on. They are told.
move-restore = Restore
    .aliases = replenish, recharge
    .hint = Give a Tai Chi Master, Demon Hunter or Witch one more use. Anyone else earns you a daze.
move-empower = Empower
    .aliases = boost, promote
    .hint = Give any one player an extra vote tomorrow, but not last night's pick.
move-slander = Slander
    .aliases = smear, curse
    .hint = Put one extra vote against any one player tomorrow. It is announced.
move-stalk = Stalk
    .aliases = assassinate
    .hint = Name nobody: it kills the player your exile vote was on today, who must still be alive.
move-hunt = Hunt
    .hint = Spend a charge on any one player. A wolf goes out; anyone else costs you more charges.
move-ambush = Ambush
    .hint = Once per game, name another player: a wolf goes out. Your immunity ends after tonight.
move-save = Save
    .aliases = antidote, rescue, cure
    .hint = Use your antidote on the player you were told was attacked. Not while frozen.
    .whoever = whoever is attacked
move-poison = Poison
    .hint = Use your poison on any one player. One potion a night, and not while frozen.
move-refill = Refill
    .aliases = restock
    .hint = After a restoring potion, pick an extra antidote or poison. If you don't, it's an antidote.
move-shoot = Shoot
    .aliases = shot, aim, gun
    .hint = Name another player to be shot when you go out.
move-duel = Duel
    .aliases = challenge
    .hint = Once per game, on any day but the election, challenge another player in public.
    .confirm = Everyone will see this duel at once. A wolf goes out and today's vote is off; against a villager, you go out instead, unless something saves you. It's your only duel, and it can't be undone.

## Marks

mark-badge = Sheriff
    .sign = ⭐
mark-candidate = Candidate
    .sign = ✋
mark-slandered = Slandered
    .sign = 🗯
mark-dazed = Dazed
mark-burnt = Burnt
mark-frozen = Frozen
mark-empty-needle = Empty needle
mark-bleeding = Bleeding

## Potions, results, and why a move was void

word-antidote = antidote
    .aliases = save, cure
word-poison = poison
    .aliases = venom
word-outsider = not of the Village
word-mixed = mixed
word-ahead = ahead
word-behind = behind
word-even = level
word-won = won
word-lost = lost
word-void = undecided
word-protected = protected by the Doctor
word-ablaze = as the Arsonist chose the same seat
word-shielded = shielded by the Tea Master
word-cleansed = having been cleansed
word-burnt = being burnt
word-frozen = being frozen

## Blows

blow-attack = the Wolves' attack
blow-followed = the fall of the wolf leader
blow-fire = the Arsonist's fire around their victim
blow-empty-needle = a second empty needle
blow-bleeding = a second bleeding wound
blow-check = a check
blow-stalk = the Stalker's strike
blow-hunt = the Demon Hunter's hunt
blow-overdrawn = a hunt that cost more charges than they had
blow-ambush = the Agent's ambush
blow-poison = the Witch's poison
blow-stand-in = a blow meant for the Swordsman
blow-shot = the Hunter's shot
blow-duel = the duel

## House rules

option-max_conversions = Conversion limit
    .about = How many players the Whisperer may convert in the whole game. With no limit, it's one every night.
option-hunt_cost = Cost of a missed hunt
    .about = Whether the 2 charges for the Fox Spirit and 3 for a villager come on top of the hunt's own 1, or include it.
    .added = On top
    .total = In all
option-ice_stops_leader = Ice stops the leader
    .about = Freezing the wolf leader stops that night's attack, unless they are cleansed or shielded.

## Public

event-runs = ✋ { $seat } is running for sheriff.
event-withdraws = { $seat } stands down from the election.
event-badge-by-lot = 🎲 There's no clear winner, so the badge is drawn by lot.
event-sheriff = ⭐ { $seat } is now the sheriff.
event-slandered = 🗯 { $seat } has been slandered, and starts today with one vote against them.
event-proclaimed = 📣 An unsigned message was left in the night:{ $text }
event-challenged = ⚔️ { $seat } steps forward as the Knight, and challenges { $target } to a duel!
event-duel =
    { $result_id ->
        [won] The Knight wins: { $seat } is a wolf! All votes are dropped, and there's no vote today.
        [lost] The Knight loses: { $seat } is of the Village. The day goes on.
       *[void] The duel with { $seat } ends with nobody hurt. The day goes on.
    }

## Private

event-checked =
    { $result_id ->
        [nothing] 🔍 Your check on { $seat } gave no result.
       *[other] 🔍 Your check on { $seat } says: { $result }.
    }
event-sniffed =
    { $result_id ->
        [village] 🐾 { $seat } and both neighbours all smell of the Village.
        [outsider] 🐾 Neither { $seat } nor their neighbours smell of the Village.
        [mixed] 🐾 The scent of { $seat } and their neighbours is mixed: some are of the Village, some aren't.
       *[nothing] 🐾 You caught no scent from { $seat } or their neighbours.
    }
event-bonus = 🔮 You helped exile an outsider you had found. For this one night, you may check two players.
event-balance =
    { $result_id ->
        [ahead] ⚖️ The Village is ahead: it outnumbers the Wolves.
        [behind] ⚖️ The Village is behind: the Wolves outnumber it.
       *[even] ⚖️ The Village and the Wolves are level in number.
    }
event-dazed = 💫 You've been dazed. Your vote counts for nothing until that is cleared.
event-undazed = Your head clears, and your vote counts again.
event-refilled = 🧪 You've been given a restoring potion: one more use of your skill.
event-frozen = 🧊 You've been frozen for the night. You thaw when the day opens.
event-attacked = 🩸 The Wolves attacked { $seat } tonight.
event-dying = 🩸 { $seat } is dying tonight.
event-spared = 🗡 You would have gone out, but the blow passed to your stand-in. That won't work again.
event-wearing = 🎭 You're wearing the { $role } card, and have its skills until the next day is over.
event-card-held = 🎭 Card in hand: { $role }
event-converted = 🐺 You've been converted, and now win with the Wolves. You keep your role and skills. If your leader goes out, so do you.
event-convert-made = 🐺 { $seat } is now one of your wolves.
event-convertible = Can be converted: { $seats }
event-wolves-are = 🐺 Wolves: { $seats }. Their leader: { $leader }.
event-wolves-grow = 🐺 { $seat } has joined the Wolves.
event-chat-grows = 🐺 { $seat } rises as a wolf, and joins your chat.

## The director's notes

event-attack-frozen = A wolf in the Wolves' chat is frozen, so no attack is made.
event-no-shot = { $seat } can't shoot, having been frozen that night or put out by a village skill.
event-convertible-count =
    This line-up has { $count ->
        [0] nobody
        [one] 1 player
       *[other] { $count } players
    } whom the Wolves can convert.

## Refusals

refusal-one-leader = The table needs exactly one wolf leader: the Whisperer or the Sorcerer.
refusal-one-checker = A table can have only one of Medium, Fox and Seer.
refusal-witch-and-sorcerer = The Witch and the Sorcerer can't be in the same game.
refusal-wolves-need-leader = The leader must stay a wolf, and there can be no wolves without a living leader.
refusal-bad-cards = The Face-Changer's cards must be { $count } different village roles that weren't dealt, with no Medium, Fox, Seer or Witch.
