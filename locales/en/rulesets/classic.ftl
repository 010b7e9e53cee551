ruleset = Classic Werewolf
    .aliases = werewolf, werewolves, classic werewolf
    .summary =
        Wolves hide in a Village of gods (roles with a skill) and plain villagers. The list of roles is public.
        The game starts by night, which runs through dusk, night, late night and dawn. Moves are private, and all optional.
        { house-sheriff }
        By day, the player with the most votes is exiled. { house-tie }
        By day a wolf may explode, owning up in public: that wolf is out, and night falls with no vote.
        Those who go out by day, or on the first night, get last words. Roles and causes are not revealed.
        { house-victory }

word-election = Election
    .aliases = sheriff election
    .about = Run for sheriff if you like. Only those who never ran may vote. The sheriff's exile vote counts 1.5. The night's news comes afterwards.
word-election-runoff = Election run-off
word-runoff = Run-off
    .aliases = pk, run off, tiebreak
    .about = Only the tied can be voted for, and they don't vote. If it's a tie again, nobody is chosen.
word-day = Day
    .aliases = daytime
    .about = Vote to exile a player, or abstain. The highest total goes.

## Camps and teams

word-village = Village
    .aliases = villagers, villager, town, good
    .goal = Put out every wolf.
word-wolves = Wolves
    .aliases = wolf, werewolf, werewolves
    .goal = { house-wolves-goal }
word-piper = Piper
    .aliases = pied piper
    .goal = Stay alive until every other living player is enchanted.
word-lovers = Lovers
    .aliases = couple
    .goal = A couple of one wolf and one non-wolf wins, with Cupid, when nobody else is left.

team-pack = Pack
team-lovers = Lovers

## Gods

role-seer = Seer
    .aliases = prophet
    .skill = Each night you may check another player, and learn whether they show as a wolf.
    .trap = The Hidden Wolf shows as one of the Village, and a Magician's swap gives you another player's answer.
role-witch = Witch
    .skill =
        You have one antidote and one poison, and may use one a night, late at night.
        While you have the antidote, you learn whom the pack attacked. { house-self-save }
        If you'd rather not stay up, leave a draft, such as saving whoever is attacked.
    .trap = { house-guard-and-save }
role-hunter = Hunter
    .skill =
        When the attack, exile, a shot or a blast puts you out, you shoot the player you have named, in public.
        Name them at any time, and change your mind until the dusk or dawn after you go out.
        If you are shot, yours follows at once, so name someone beforehand.
    .trap = There's no shot if you're poisoned, if you follow another player out, or if your going has already lost the game.
role-idiot = Idiot
    .aliases = fool, village idiot
    .skill = If you're exiled, your role is shown and you stay in. From then on you can talk, but you can't vote or be voted for.
    .trap = Only exile spares you. You're still a god whom the Wolves need to kill.
role-guard = Guard
    .aliases = bodyguard, defender, savior
    .skill = Each night you may protect one player, yourself included, from the pack's attack. Never the same one two nights running.
    .trap = { house-guard-and-save }
role-knight = Knight
    .skill =
        Once per game, in a day's first vote, you may duel another player, at once and in public.
        A wolf is out, with no shot and no charm, and night falls. Against anyone else, you are out and the day goes on.
    .trap = If you're the last god, a lost duel can lose the game.
role-psychic = Psychic
    .aliases = medium
    .skill = Each night you may check another player, and learn their role.
    .trap = A Wild Child who has turned wolf still shows as the Wild Child.
role-dreamer = Dreamer
    .aliases = dreamcatcher, dream weaver
    .skill =
        Each night you may put another player in a dream, where nothing of that night can hurt them.
        If you dream of the same player two nights running, they die. If you die in the night, they go with you.
    .trap = No antidote or guard saves a player from your second dream.
role-magician = Magician
    .skill =
        Each night you may swap two players: every move of that night that names one acts on the other.
        You may name each player, yourself included, once in the game.
    .trap = Your swap turns the Seer's check and the Witch's poison too, and neither is told.
role-crow = Crow
    .aliases = raven
    .skill =
        Each night you may slander another player, but not the same one two nights running.
        It is announced the next day, and they start with one vote against them.
    .trap = Your one vote exiles them if everybody abstains, but it doesn't count in a run-off.
role-silencer = Silencer
    .aliases = silent elder, elder
    .skill =
        Each night you may silence one player, yourself included, but not the same one two nights running.
        It is announced the next day. They can't talk that day, and still vote.
    .trap = Silence the Seer, and the Village loses a day's news.
role-gravekeeper = Gravekeeper
    .aliases = grave keeper, undertaker
    .skill = On the night after an exile, you learn whether the exiled player showed as a wolf. You have no move to send.
    .trap = You learn nothing of a player who went out by a shot, a duel or an explosion.
role-demon-hunter = Demon Hunter
    .aliases = witcher
    .skill =
        From the second night, you may hunt another player each night. A wolf dies; against anyone else, you do.
        Poison can't hurt you.
    .trap = One wrong hunt puts you out, and you may pass.
role-bear = Bear Tamer
    .aliases = tamer
    .skill = As each day opens, everyone hears your bear growl if one of your two living neighbours shows as a wolf.
    .trap = The bear is silent beside the Hidden Wolf, and silent once you're out.
role-cupid = Cupid
    .skill =
        At the first dusk you may make two players lovers, and may be one of them. When one goes out, so does the other.
        If just one is a wolf, you three win only as the last ones left. If both are wolves, you win with the Wolves.
    .trap = You aren't told their camps, so you may not know which side you're on.

## Villagers, and those of no camp yet

role-villager = Villager
    .aliases = civilian, townie
    .skill = You have no skill: only your voice and your vote.
    .trap = { house-villagers-life }
role-wild-child = Wild Child
    .aliases = child
    .skill =
        At the first dusk you may name an idol. You are a villager while they are in.
        When they go out, you become a wolf of the pack, and may explode.
    .trap = A check that cleared you before you turned won't clear you again.
role-half-blood = Half-Blood
    .aliases = hybrid, mongrel
    .skill = At the first dusk you may name an idol. You win exactly when they do. You count as a villager, and show as one.
    .trap = You aren't told your idol's camp.
role-thief = Thief
    .skill =
        At the first dusk you take one of two spare cards, and are that role from then on.
        If one is a Werewolf you must take it. With no pick, you get the Werewolf, or else the first card.
    .trap = The card that you leave is out of the game, and only you know which it is.
role-piper = Piper
    .aliases = pied piper
    .skill =
        Each night you may enchant one or two other players, for good. They are told, and know each other.
        You win alone when you're alive and every other living player is enchanted.
    .trap = The enchanted know that you aren't one of them, and the list of suspects shrinks each night.

## Wolves

role-werewolf = Werewolf
    .aliases = wolf
    .skill =
        You know the pack and share its chat. Each night it has one attack: the last one sent stands.
        By day you may explode, owning up in public: you are out, and night falls with no vote.
    .trap = A packmate's later choice replaces yours, so agree on it in the chat.
role-wolf-king = Wolf King
    .aliases = black wolf king, alpha wolf
    .skill =
        You are one of the pack, and may explode.
        When the attack, exile, a shot or a blast puts you out, you shoot the player you have named, in public.
        If you are shot, yours follows at once, so name someone beforehand.
    .trap = There's no shot if you explode, are poisoned or lose a duel, nor if you're the last wolf.
role-white-wolf-king = White Wolf King
    .aliases = white wolf
    .skill = You are one of the pack. When you explode, you may take another player with you.
    .trap = Only your own explosion takes anyone along, and a Hunter whom you blast shoots back.
role-wolf-beauty = Wolf Beauty
    .aliases = beauty
    .skill =
        You are one of the pack, which can't attack you. You can't explode.
        Each night you may charm another player, but not the same one two nights running. If you go out before the next night, so do they.
    .trap = The Knight's duel breaks your charm.
role-nightmare = Nightmare
    .skill =
        You are one of the pack, and may explode.
        Each night you may frighten another player, but not the same one two nights running. They are told, and lose that night's skill.
    .trap = Frighten one of the pack, and there's no attack that night.
role-gargoyle = Gargoyle
    .skill =
        You are a wolf outside the pack: you don't know them, and they don't know you. You can't explode.
        Each night you may check another player, and learn their role. Once the pack is gone, you have its attack too.
    .trap = The pack may attack you, and the Seer sees you as a wolf.
role-hidden-wolf = Hidden Wolf
    .skill =
        You know the pack, but it doesn't know you. You show as one of the Village, and can't explode.
        Once the pack is gone, you have its attack.
    .trap = The Knight's duel and the Demon Hunter's hunt aren't fooled.
role-evil-knight = Evil Knight
    .aliases = ghost rider, spirit knight
    .skill =
        You are one of the pack, and no attack, poison or hunt can kill you. You can't explode.
        Once per game, the first Seer or Psychic who checks you, or the Witch who poisons you, goes out instead.
    .trap = The check still gets its answer, and a shot at dawn still kills you.
role-blood-moon = Blood Moon
    .aliases = blood moon apostle, apostle
    .skill =
        You are one of the pack. If you explode, nobody but the wolves has a skill the next night.
        If you're exiled as the last wolf, you stay for one more night, and go out when it ends.
    .trap = Being exiled seals nothing: only your explosion does.

## Moves

move-run = Run for sheriff
    .aliases = stand, nominate
    .hint = Become a candidate, once, in the election. You give up your vote in it.
move-withdraw = Stand down
    .aliases = drop out, step down
    .hint = Leave the race before any run-off. You can't run again, and still can't vote.
move-heir = Name heir
    .aliases = successor, badge
    .hint = Name who gets your badge when you go out. With nobody named, it's lost, and a shot leaves you no time.
move-take = Take a card
    .aliases = steal, pick
    .hint = At the first dusk, take one of the spare cards: the Werewolf, if there is one.
move-link = Link
    .aliases = couple, match
    .hint = At the first dusk, make two players lovers.
move-admire = Pick an idol
    .aliases = idol, worship
    .hint = At the first dusk, name another player as your idol.
move-swap = Swap
    .aliases = switch, exchange
    .hint = Swap two players for tonight. Each can be named once in the game.
move-fear = Frighten
    .aliases = scare, block
    .hint = Take another player's skill for tonight, but not last night's pick.
move-dream = Dream
    .hint = Keep another player safe tonight. A second night running kills them.
move-protect = Protect
    .aliases = guard, defend
    .hint = Guard any one player from tonight's attack, but not last night's pick.
move-slander = Slander
    .aliases = smear, curse
    .hint = Put one vote against another player tomorrow, but not last night's pick.
move-silence = Silence
    .aliases = mute, gag
    .hint = Keep any one player from talking tomorrow, but not last night's pick.
move-kill = Kill
    .aliases = attack, knife, bite
    .hint = Name the pack's victim tonight: anyone, though never a Wolf Beauty or an Evil Knight.
move-charm = Charm
    .aliases = seduce
    .hint = Name another player to go out with you, but not last night's pick.
move-check = Check
    .aliases = see, investigate, inspect
    .hint = Check another player tonight.
move-hunt = Hunt
    .hint = From the second night, name another player. A wolf dies; otherwise you do.
move-enchant = Enchant
    .aliases = pipe, play
    .hint = Enchant one or two other players.
move-save = Save
    .aliases = antidote, rescue, cure
    .hint = Save the pack's victim, but not while frightened. { house-self-save }
    .whoever = whoever is attacked
move-poison = Poison
    .hint = Poison any one player. One potion a night, and not while frightened.
move-shoot = Shoot
    .aliases = shot, aim, gun
    .hint = Name another player to be shot when you go out.
move-duel = Duel
    .aliases = challenge
    .hint = Once per game, in a day's first vote, challenge another player in public.
    .confirm = Everyone will see this duel at once. A wolf is out and night falls; against anyone else, you are out. It can't be undone.
move-explode = Explode
    .aliases = self-destruct, boom, blow up
    .hint = Own up as a wolf: you go out at once, and the day ends. Only the White Wolf King names a player.
    .confirm = Everyone will see at once that you're a wolf. { house-explosion } It can't be undone.

# What players type to leave a move unused.
pass-kill = no kill
pass-protect = no guard
pass-save = no save
pass-poison = no poison
pass-shoot = hold fire
pass-heir = tear badge

## Marks

mark-badge = Sheriff
    .sign = ⭐
mark-candidate = Candidate
    .sign = ✋
mark-tied = In the run-off
    .sign = 🆚
mark-slandered = Slandered
    .sign = 🗯
mark-silenced = Silenced
    .sign = 🤐
mark-enchanted = Enchanted
mark-charmed = Charmed
mark-flipped = Flipped, with no vote
    .sign = 🃏
mark-last-night = One night left
    .sign = 🌘

## Results, and why a move or a blow failed

word-won = won
word-lost = lost
word-guarded = protected by the Guard
word-dreaming = being in a dream
word-feared = being frightened
word-pack-feared = as one of the pack is frightened
word-flipped = flipping their card instead

## Blows

blow-attack = the pack's attack
blow-poison = the Witch's poison
blow-shot = a shot
blow-duel = the duel
blow-explosion = their own explosion
blow-blast = the White Wolf King's blast
blow-second-dream = a second dream running
blow-hunt = the Demon Hunter's hunt
blow-missed-hunt = a hunt that found no wolf
blow-backlash = the Evil Knight's backlash
blow-last-night = the end of the Blood Moon's last night

## House rules

option-sheriff = Sheriff
    .about = A sheriff is elected after the first night, before its news.
option-wolves_need = The Wolves' goal
    .about = Whom the Wolves must put out to win.
    .one-side = All gods or all villagers
    .all = All gods and villagers
    .parity = Until numbers are equal
option-tie = A tied exile
    .about = What follows when the exile vote is tied. A tied election always has a run-off.
    .runoff = Run-off
    .none = Nobody is exiled
option-self_save = The Witch saves herself
    .about = When the Witch may use the antidote on herself.
    .never = Never
    .first-night = First night only
    .always = Always
option-guard_and_save = Guarded and saved
    .about = What becomes of the pack's victim when the Guard protects them and the Witch saves them too.
    .dies = Dies
    .lives = Lives

## What the house rules change: NAME--OPTION-VALUE takes the place of NAME

house-sheriff = Before the first night's news you elect a sheriff, whose vote counts 1.5.
house-sheriff--sheriff-off = This game has no sheriff.
house-tie = A tie goes to a run-off (PK).
house-tie--tie-none = A tie exiles nobody.
house-victory = The Village wins when every wolf is out; the Wolves, when every god or every villager is.
house-victory--wolves_need-all = The Village wins when every wolf is out; the Wolves, when every god and every villager is.
house-victory--wolves_need-parity = The Village wins when every wolf is out; the Wolves, when they are as many as the other living players.
house-wolves-goal = Put out every god (a village role with a skill), or else every plain villager.
house-wolves-goal--wolves_need-all = Put out every god (a village role with a skill) and every plain villager.
house-wolves-goal--wolves_need-parity = Become as many as the other living players.
house-villagers-life = The Wolves win once every villager is out, so your life counts as much as a god's.
house-villagers-life--wolves_need-all = The Wolves need every god and villager out, so your life counts as much as a god's.
house-villagers-life--wolves_need-parity = The Wolves win once they are half of the living, so your life counts as much as a god's.
house-self-save = You can't save yourself.
house-self-save--self_save-first-night = You can save yourself on the first night only.
house-self-save--self_save-always = You can save yourself.
house-guard-and-save = A player whom a Guard protects and a Witch saves dies all the same.
house-guard-and-save--guard_and_save-lives = A player whom a Guard protects and a Witch saves lives, but the antidote is spent.
house-explosion = You are out, and night falls with no vote; in the election, there will be no sheriff.
house-explosion--sheriff-off = You are out, and night falls with no vote.

## Public

event-day-closes = 🔔 Voting has closed.
event-runs = ✋ { $seat } is running for sheriff.
event-withdraws = { $seat } stands down from the election.
event-sheriff = ⭐ { $seat } is now the sheriff.
event-no-sheriff = Nobody is elected, so this game has no sheriff.
event-badge-lost = ⭐ { $seat } hands the badge to nobody. There's no sheriff from now on.
event-runoff = 🆚 It's a tie. In the run-off: { $seats }
event-exploded = 💥 { $seat } explodes: a wolf! There's no vote, and night comes next.
event-blasted = 💥 { $seat } is the White Wolf King, and takes { $target } along.
event-sealed = 🌑 That was the Blood Moon. Tonight only the wolves have their skills.
event-shot = 🔫 { $seat } shoots { $target }.
event-flipped = 🃏 { $seat } flips their card, and isn't exiled.
event-loses-ballot = { $seat } is the Idiot, and can no longer vote or be voted for.
event-one-more-night = { $seat } is the Blood Moon and the last wolf, and goes out after one more night.
event-challenged = ⚔️ { $seat } steps forward as the Knight, and challenges { $target } to a duel!
event-duel =
    { $result_id ->
        [won] The Knight wins: { $seat } is a wolf! There's no vote, and night comes next.
       *[lost] The Knight loses: { $seat } is no wolf. The day goes on.
    }
event-slandered = 🗯 { $seat } has been slandered, and starts today with one vote against them.
event-silenced = 🤐 { $seat } has been silenced: no talk today, but they still vote.
event-growls = 🐻 The bear growls.

## Private

event-last-words = 📜 You may leave last words: send me /will TEXT before the next dusk or dawn closes. Or tap “No last words”.
event-checked =
    { $result_id ->
        [nothing] 🔍 Your check on { $seat } gave no result.
        [village] 🔍 { $seat } shows as one of the Village.
        [wolves] 🔍 { $seat } shows as a wolf!
       *[other] 🔍 Your check on { $seat } says: { $result }.
    }
event-buried =
    { $result_id ->
        [wolves] 🪦 { $seat }, who was exiled, showed as a wolf.
       *[other] 🪦 { $seat }, who was exiled, showed as one of the { $result }.
    }
event-attacked = 🩸 The pack attacked { $seat } tonight.
event-feared = 😱 The Nightmare has come to you. You have no skill tonight.
event-loves = 💘 You and { $seat } are lovers, and share a chat. When one of you goes out, so does the other.
event-beloved = 💘 If just one of you lovers is a wolf, you win only by outliving everyone but Cupid.
event-linked = 💘 You have made lovers of { $couple }.
event-admires = 🌟 Your idol is { $seat }.
event-converted = 🐺 Your idol is out. You're now a wolf of the pack, and win with the Wolves.
event-pack-grows = 🐺 { $seat } has turned wolf, and joins the pack.
event-joined-pack = 🐺 Nobody is left of the pack. From tonight, its attack is yours.
event-your-side = 🐺 You and the pack, who don't know you: { $seats }
event-no-prey = The pack can't attack: { $wolves }
event-enchanted = 🎶 The Piper has enchanted you. Your role card lists the others.
event-the-enchanted = 🎶 Enchanted: { $enchanted }
event-piped-to = 🎶 You, and those you have played to: { $seats }
event-spare-card = 🃏 Spare card: { $role }
event-took = 🃏 You have taken your card. You are now: { $role }.

## The director's notes

event-no-shot = { $seat } can't shoot, having gone out that way or on a night of fear.
event-guarded-and-saved = { $seat } is both guarded and saved, so the attack stands.

## Refusals

refusal-bad-cards = A Thief needs two spare cards, from Werewolf (one at most), Villager, Seer, Witch, Hunter, Idiot and Guard. No god comes twice, and a wolf must be seated.

# No one table is the original, so the lobby calls none so.
table-usual = The table for { $count }. With { $sizes } players I fit one to those who join.
table-ours = The table for { $count }. With { $sizes } players I fit one to those who join.
