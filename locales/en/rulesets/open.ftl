# The base for a host's own games. A set-up on any other base reads this file too, after all others.

ruleset = Open rules
    .summary =
        Nights and days take turns. By night, moves are sent in private; by day, the table votes one player out.
        All of a night's moves are made before anyone goes out, so a player who is killed still acts.

## House rules

option-first = Starts with
    .about = Whether the game opens with a night or with a day.
    .night = Night
    .day = Day
option-vote = Exile by
    .about = Most votes at the close; or more than half the living, which ends the day at once; or whichever comes first.
    .plurality = Most votes
    .majority = Majority only
    .either = Majority, or most votes
option-tie = A tie
    .about = What happens when several players have the most votes.
    .none = Exiles nobody
    .runoff = Goes to a run-off
    .lot = Is drawn by lot
    .all = Exiles them all
option-self_vote = Self-votes
    .about = A player may vote for themselves.
option-sheriff = Sheriff
    .about = A sheriff is elected, whose vote counts 1.5.

## The sheriff and run-offs

word-election = Election
    .about = Run for sheriff, or vote for a candidate. Only those who never ran may vote.
word-election-runoff = Election run-off
word-runoff = Run-off
    .aliases = runoff
    .about = The vote was tied. Everyone else now chooses between the tied; if it's a tie again, nobody is chosen.
move-run = Run
    .hint = Stand for sheriff. You give up your own vote in the election.
move-withdraw = Withdraw
    .hint = Stop standing for sheriff. You still have no vote in the election.
move-heir = Heir
    .hint = Name who gets the badge when you go out. With no heir, it is lost.
mark-badge = Sheriff
    .sign = ⭐
mark-candidate = Candidate
    .sign = 🙋
mark-tied = In the run-off
    .sign = ⚖️
mark-silenced = Silenced
    .sign = 🤐
team-lovers = Lovers
event-runs = 🙋 { $seat } stands for sheriff.
event-withdraws = { $seat } no longer stands for sheriff.
event-sheriff = ⭐ The badge goes to { $seat }.
event-no-sheriff = Nobody is elected, so there is no sheriff.
event-badge-lost = { $seat } has no heir, so the badge is lost.
event-runoff = ⚖️ It's a tie. In the run-off: { $seats }

## How a camp wins

goal-outlast = Be the only camp left with a living player, bystanders aside.
goal-parity = Make up at least half of the living, once any rival camp with this same goal is gone.
goal-manual = The director decides when this camp has won.
goal-bystanders = Bystanders never win as a camp, and stand in no one's way.

## What each ability does

does-swap = At night, name two players. Other moves aimed at one of them act on the other.
does-block = At night, name a player. Their moves that night fail, except a swap or a block.
does-jail = At night, name a player. Night kills fail on them, and their moves fail too, except a swap, a block or a jail.
does-redirect = At night, name two players. The first one's moves are turned onto the second, except a swap, a block, a jail or a redirect.
does-protect = At night, name a player. Every night kill fails on them.
does-shield = At night, name a player. The first kill that would strike them strikes you instead.
does-kill = At night, name a player to kill.
does-kill-by-day = Once a day, in its first vote, shoot a player. It is at once and public, and nothing stops it.
does-convert = At night, name a player. If they survive the night and are of another camp, they join your camp and your teams.
does-link = At night, make two players lovers. They know each other and share a chat, and when one goes out the other follows.
does-inspect = At night, name a player, and learn the camp that they show.
does-inspect-role = At night, name a player, and learn the role that they show.
does-track = At night, name a player, and learn whom they visited.
does-watch = At night, name a player, and learn who visited them.
does-greet = At night, name a player. They learn your true camp.
does-silence = At night, name a player. They may not talk the next day, but still vote.
does-autopsy = On the night after an exile, you learn the camp that the exiled player shows.
does-manual = Send it at night, and the director rules on it.
does-manual-by-day = Send it by day, once a day, in the first vote, and the director rules on it.
does-shoot = Name a player in advance. When you go out, you shoot them in public, unless you go by a red card or by following someone.
does-confirm = Once per game, in a day's first vote, have your true camp announced to all.

## An ability's limits

limit-targets =
    { $count ->
        [one] It names one player.
       *[other] It names { $count } players.
    }
limit-words = It takes a line of your own words.
limit-uses =
    { $count ->
        [one] Once per game.
       *[other] { $count } times per game.
    }
limit-nights =
    { $which ->
        [odd] Odd nights only.
        [even] Even nights only.
        [first] Night 1 only.
       *[later] From night 2 on.
    }
limit-days =
    { $which ->
        [odd] Odd days only.
        [even] Even days only.
        [first] Day 1 only.
       *[later] From day 2 on.
    }
limit-self = You may name yourself.
limit-no-repeat = Not the same player twice running.
limit-unseen = Nobody can see you make it.
limit-compulsory = If none is sent, it is drawn by lot.

## A role's card

setup-sentences = { $first } { $second }
setup-move = • { $move }: { $does }
setup-like = You play by the rules of the { $role }:
setup-no-ability = You have no special move. Your voice and your vote are your weapons.
setup-team = You're in a team, { $team }: you know each other and share a chat.
setup-team-moves = The team has these moves once between you. The last one sent stands:
setup-immune = Night kills fail on you.
setup-immune-count =
    { $count ->
        [one] You survive the first night kill that would put you out.
       *[other] You survive the first { $count } night kills that would put you out.
    }
setup-shows-camp = To checks, your camp shows as: { $camp }.
setup-shows-role = To checks, your role shows as: { $role }.
setup-weight =
    { $count ->
        [0] Your vote counts for nothing.
       *[other] Your vote counts as { $count }.
    }
setup-wins-survives = You win if you are alive at the end, whichever camp wins, and only then.
setup-wins-exiled = You win if you are exiled by a vote, whichever camp wins, and only then. The game goes on.
setup-wins-with = You count as one of your own camp, but you win only with: { $camp }.
setup-confirm-kill = They go out at once, and everyone will see that you shot them. This can't be undone.
setup-confirm-confirm = Everyone will learn your true camp at once. This can't be undone.

## A set-up's rules

setup-on-base = It is played by these rules: { $ruleset }.
setup-is-secret = The rest of this set-up is secret until the game is over.
setup-stalemate = Five nights running in which nobody goes out, by night or day, are a draw.
setup-heading-settings = House rules
setup-heading-camps = Camps
setup-heading-table = Table
setup-heading-roles = Roles
setup-entry = • { $name }: { $value }
setup-on = on
setup-off = off
setup-unlimited = no limit
setup-count = { $role } ×{ $count }
setup-seats = { $count } players
setup-table-drawn = One table is drawn in secret, among those for the number of players.
setup-role = { $role } ({ $camp })

## In place of the base's own words, which would say too much

setup-no-such-move = You have no such move right now.
setup-converted = 🌀 You have been won over to another side.

## Results and announcements

word-nobody = nobody
event-checked = 🔍 Your check on { $seat }: { $result }.
event-buried = 🪦 The exiled { $seat } shows as: { $result }.
event-loves = 💞 You and { $seat } are lovers now. If one of you goes out, so does the other.
event-silenced = 🤐 { $seat } may not talk today, but still votes.
event-shot = 💥 { $seat } shoots { $target }!
event-tracked = 👣 Whom { $seat } visited tonight: { $found }.
event-watched = 👁 Who visited { $seat } tonight: { $found }.
event-greeted = 👋 { $seat } shows you their true camp: { $result }.
event-converted = { setup-converted }
event-new-side = Your camp is now: { $camp }. You keep your role.
event-confirmed = ✅ { $seat } reveals their true camp: { $result }.
event-tie-by-lot = 🎲 The vote is tied between { $seats }, so a lot decides.
event-manual-taken = ✅ { $order }. Sent by { $seat }; the director will rule on it.
event-manual-to-rule-on = { $seat } has made a move for the director to rule on: { $order }.

## For the director

event-no-shot = { $seat } went out as a follower, and cannot shoot.
blow-shot = a parting shot
blow-night-kill = a night kill
blow-day-kill = a shot by day
word-ability-blocked = being blocked
word-ability-protected = being protected
word-ability-shielded = as another player steps in
