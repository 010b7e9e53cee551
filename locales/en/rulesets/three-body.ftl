ruleset = Three-Body 4.0
    .aliases = three-body, 3body, 3-body, santi
    .summary =
        The Town hunts the Killers hidden among them.
        After a prologue with a trial vote, nights and days take turns.
        By night, moves are sent in private. Most are compulsory, and a missed one is drawn by lot.
        By day, the most-voted player is out if they reach 40%. If two tie for that, both go.
        The first three players to go out at night get last words.
        Whoever goes out has their role revealed, but not the cause.

word-prologue = Prologue
    .aliases = opening
    .about = Say hello and size each other up. Today's vote is only a trial: it is shown, and puts nobody out.
word-day = Day
    .aliases = daytime
    .about = Vote for another player, or abstain. The most-voted is out if they reach 40%; if two tie for that, both go.

## Camps and teams

word-killers = Killers
    .aliases = killer camp, mafia, evil
    .goal = Put out five specials (Town players other than Civilians; all of them, if there are fewer), or every Civilian. If both camps get there at once, the Killers win.
word-town = Town
    .aliases = good, village, townsfolk
    .goal = Put out everyone in the Killers' camp, before five specials (Town players other than Civilians; all of them, if there are fewer) or all the Civilians are out.

team-pack = Killers' chat
team-police = Police chat

## Roles

role-killer = Killer
    .aliases = pack killer, assassin
    .skill =
        You know your pack, share a chat, and must kill one player between you each night.
        The last choice sent stands. Its sender is the lead, who carries it out, unless they name another of you.
        If the Butterfly hugs the lead, the kill fails.
        If your knife finds the Loner, or his finds one of you, it does no harm and he joins you.
    .trap = You don't know the Loner, the Angel or the Mine, so your knife can kill your own Angel.
role-loner = Loner
    .aliases = lone killer, solo killer
    .skill =
        You're on the Killers' side, but you don't know them and they don't know you.
        You lie dormant, and check as a Civilian, until a night begins with a Killer out.
        From then on you must kill one player each night.
        If the pack's knife finds you, or yours finds a Killer, it does no harm: you join them and share their knife.
    .trap = Once you wake or join the pack, the Police see you for what you are.
role-angel = Angel
    .skill =
        You're on the Killers' side, but you don't know them and they don't know you.
        Once per game, at night, you may purify a role.
        Butterfly or Doctor: that night's move is cancelled, and you learn its target. Sniper: that night's bullet harms nobody.
        Once every Killer and the Loner are out, you lose Purify and must kill each night.
    .trap = Purify is spent even if that role does nothing that night, or you are hugged.
role-mine = Mine
    .aliases = landmine, bomb
    .skill =
        You're on the Killers' side, but you don't know them and they don't know you. Knives can't hurt you.
        Whoever hugs, protects or shoots you goes out with you. The Sapper's visit puts you out alone.
        If you're voted out, the first and the last of your voters go with you.
        At any time you may detonate in public and name a player: you're out, and so are they if they're the Butterfly.
    .trap = Detonate on anyone but the Butterfly and you go out alone.
role-police = Police
    .aliases = cop, policeman, officer, detective
    .skill =
        You know the other Police, share a chat, and must check one player's role between you each night.
        The last choice sent stands. Its sender is the lead, who carries it out, unless they name another of you.
        If the Butterfly hugs the lead, you get no result.
    .trap = “Civilian” is not proof: the Sapper and a dormant Loner both show as one.
role-sniper = Sniper
    .skill =
        You have one bullet for the whole game, to fire at another player on any night.
        It is spent even if you're hugged or purified, or your target is protected.
    .trap = Shoot the Mine and you go out with it.
role-butterfly = Butterfly
    .aliases = hugger
    .skill =
        Each night you must hug another player, never the same one two nights running. Their move that night does nothing.
        They share your fate: if an attack kills you they go too, and the Doctor's needle on you covers them as well.
        Hug the Mine and you both go out. You also go if it detonates and names you.
    .trap = A hug protects nobody, and it stops the Town's moves as surely as a knife.
role-sapper = Sapper
    .aliases = engineer, minesweeper
    .skill =
        While the Mine is in play, you must visit another player each night. You're never told what you found.
        Visit the Mine and it's out, with no harm to you. Visit anyone with a knife and you're out.
        The Police see you as a Civilian, but you always count as a special.
    .trap = Don't visit someone you take for a Killer: if you're right, it's you who goes out.
role-doctor = Doctor
    .aliases = doc, medic
    .skill =
        Each night you must protect one player from knives and the bullet. You may pick yourself, but nobody two nights running.
        If no attack comes, your needle is wasted on them: an empty needle. Empty needles on two nights running put them out.
        Protecting the Butterfly also covers the player she hugs.
        Protect the Mine and you both go out.
    .trap = A needle on the Butterfly can give the player she hugs a second empty needle, which is fatal.
role-civilian = Civilian
    .aliases = villager, citizen, civ, vanilla
    .skill =
        You have no night move. Your voice and your vote are your weapons.
        Draw fire away from the specials, and vote out the Killers.
    .trap = If the Mine is voted out, its first and last voters go with it.

## Moves

move-kill = Kill
    .aliases = knife, attack, murder, stab
    .hint = Attack one player tonight: anyone but whoever holds the knife.
    .lead = Lead
move-check = Check
    .aliases = investigate, inspect, verify
    .hint = Learn one player's role tonight: anyone but whoever leads the check.
    .lead = Lead
move-purify = Purify
    .aliases = cleanse
    .hint = Once per game, foil the Butterfly, Doctor or Sniper tonight. Name a role that is still alive.
move-detonate = Detonate
    .aliases = explode, blow up, boom
    .hint = Go out at once, in public, and name another player. If it's the Butterfly, she goes too.
    .confirm = You will go out at once, and everyone will see whom you named. They go with you only if they are the Butterfly. This can't be undone.
move-snipe = Snipe
    .aliases = shoot, fire
    .hint = Fire your only bullet at another player tonight.
move-hug = Hug
    .aliases = embrace, block
    .hint = Cancel another player's move tonight and tie their fate to yours. Not last night's pick.
move-visit = Visit
    .aliases = sweep, probe, defuse
    .hint = Look for the Mine at another player's door. If they have a knife, you're out.
move-protect = Protect
    .aliases = save, heal, needle, guard
    .hint = Shield one player from attacks tonight. You may pick yourself, but not last night's pick.

mark-empty-needle = Empty needle

## Why a move was void, or an attack harmless

word-covered = covered by the Doctor's needle
word-hugged = being hugged by the Butterfly
word-purified = thanks to the Angel's purifying
word-already-fallen = as the mover or the target has already fallen
word-own-pack = as the pack's knife spares its own
word-knives-meet = as the Loner and the pack have found each other
word-knife-on-mine = as knives do nothing to the Mine

## Blows

blow-knife = a knife
blow-bullet = the Sniper's bullet
blow-link = the attack on the Butterfly who hugs them
blow-empty-needles = a second empty needle in a row
blow-detonation = their own detonation
blow-blast = the Mine's blast
blow-set-off = the explosion that another player set off
blow-defused = the Sapper's visit
blow-met-a-knife = the knife of the player they visited

## House rules

option-vote_base = 40% of what
    .about = Whether the 40% needed for an exile is of the living players, or of the votes that name someone.
    .living = Living players
    .cast = Votes cast
option-needle_stops = A needle stops
    .about = How many attacks on one player the Doctor's needle stops in a night.
    .all = Every attack
    .one = One attack
option-night_deaths = Night deaths
    .about = Whether everyone acts, or a move is void once its mover or target has fallen at an earlier step.
    .together = All at once
    .in-order = Step by step
option-missed_skill = Missed moves
    .about = What becomes of a compulsory move that isn't sent in time.
    .lot = Drawn by lot
    .skip = Skipped

## Public

event-trial-vote = That was only a trial vote, so nobody goes out.
event-short-of-votes =
    Nobody reached the { $count ->
        [one] 1 vote
       *[other] { $count } votes
    } needed.
event-detonated = 💥 { $seat } is the Mine, and detonates, naming { $target }!

## Private

event-checked =
    { $result_id ->
        [nothing] 🔍 Your check on { $seat } gave no result.
       *[other] 🔍 Your check on { $seat } says: { $result }.
    }
event-learned = ✨ The move you cancelled was aimed at { $seat }.
event-armed = 🔪 The other knives are all gone, so it falls to you. Purify is no more; from now on you kill each night.
event-awakened = 🔪 A Killer is out, and you wake. From now on you kill each night, on your own.
event-joined = 🤝 You and the pack have found each other. From now on you share their chat and their knife.
event-pack-grows = 🤝 { $seat } is the Loner, and has joined your pack.

## The director's notes

event-hug-undone = The hug on { $seat } is undone, as if it had never happened.
event-harmless = The attack does { $seat } no harm, { $why }.
