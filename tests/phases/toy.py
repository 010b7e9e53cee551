"""A small rule set that uses each of the engine's ideas once, and owes nothing to a real one."""

from phases import (
    ANOTHER,
    ANYONE,
    DAWN,
    DUSK,
    NIGHT,
    Day,
    DayCloses,
    Followed,
    Mark,
    Night,
    Option,
    Outs,
    Parting,
    Poll,
    Role,
    Round,
    RuleSet,
    Team,
    Timing,
    Victory,
    Vote,
)
from phases.declare.holders import Holder
from phases.rulebook import Rulebook
from tests.phases.table import Table

TIED = Mark("tied", until=DayCloses)
GAGGED = Mark("gagged", public="always", no_ballot=True, no_voice=True)
GANG, PAIR = Team("gang", has_lead=False), Team("pair", lasting=True)


def exile(tally):
    leaders = [seat for seat in tally.leaders(tally.living) if tally.total(seat)]
    if len(leaders) > 1 and tally.phase.name == "day":
        for seat in leaders:
            tally.mark(seat, TIED)
        tally.add_phase(RUNOFF)
    elif len(leaders) == 1:
        tally.exile(leaders)


def has_majority(scene):
    return scene.option("majority") and len(scene.game.ballots) > len(scene.living) / 2


def winner(scene):
    camps = {seat.camp for seat in scene.living}
    return camps.pop() if len(camps) == 1 else None


DAY = Day("day", Vote(exile, settled=has_majority))
RUNOFF = Poll(
    "runoff",
    Vote(
        exile,
        candidates=lambda scene, _: scene.holding(TIED),
        voters=lambda scene: [seat for seat in scene.living if seat not in TIED],
    ),
    lasts=(3600, 45),
)
MEETING = Poll("meeting", exiles=False, lasts="unit")
SMALL_HOURS = Night("small-hours", lasts=(600, 20))
TOY = RuleSet(
    "toy",
    camps=("good", "bad"),
    winner=winner,
    round=Round(
        first=[
            DAY.when(first="day"),
            DUSK,
            NIGHT,
            SMALL_HOURS,
            MEETING.when(meeting=True),
            DAWN,
            DAY,
        ],
        each=[DUSK, NIGHT, SMALL_HOURS, DAWN, DAY],
        added=[RUNOFF],
    ),
    line_up=lambda size, roles, lots: ["thug", *["plain"] * (size - 1)],
    usual_size=8,
    default_sizes=range(4, 9),
    sizes=range(4, 12),
    options=(
        Option("first", ("night", "day")),
        Option("meeting", (False, True)),
        Option("majority", (False, True)),
    ),
    outs=Outs(by_seat=True, victory_first=True, partings_wait=True),
)

plain = Role("plain", camp="good", unique=False)
thug = Role("thug", camp="bad", team=GANG, unique=False)
juggler, spy, gunner, friend = (
    Role(name, camp="good") for name in ("juggler", "spy", "gunner", "friend")
)
veteran = Role("veteran", camp="good", like=gunner)

GANG.move("kill", ANYONE, step=5, uses=2)(lambda act, target: act.strike(target, "kill"))
juggler.move("swap", ANYONE, ANYONE, step=1)(lambda act, one, other: act.swap(one, other))
juggler.move("turn", ANYONE, ANYONE, step=2)(lambda act, seat, to: act.redirect(seat, to))
juggler.move("gag", ANYONE, step=2, unseen=True)(lambda act, seat: act.mark(seat, GAGGED))
spy.move("enlist", ANOTHER, window=SMALL_HOURS)(lambda act, seat: act.join(seat, GANG))
gunner.move("shoot", ANOTHER, timing=Timing.STANDING)


@spy.move("watch", ANYONE, step=3)
def watch(act, target):
    def report():
        act.tell(act.actor, "watched", seat=act.named[0], seats=act.visitors_of(target))

    act.after_the_steps(report)


@friend.move("pair", ANYONE, ANYONE, window=DUSK)
def pair(act, *seats):
    for seat in seats:
        act.join(seat, PAIR, act.game.day)


@thug.move("boom", timing=Timing.INSTANT, window=DAY.window)
def boom(act):
    act.strike(act.actor, "boom")
    act.end_day()


@PAIR.on(Followed)
def go_together(followed, seat):
    pairs = {team for team in seat.teams if team != GANG.name}
    followed.take([other for other in followed.living if pairs & set(other.teams)])


@gunner.on(Parting)
def shoot(parting, seat):
    if target := parting.target_of(seat, "shoot"):
        parting.strike(target, "shot")


@friend.on(Victory)
def win_with_anyone(victory, seat):
    victory.winners.add(seat)


BOOK = Rulebook(TOY, [one for one in list(globals().values()) if isinstance(one, Holder)], "data")


def toy(roles="thug thug juggler spy gunner friend plain plain", pace="forum", **options):
    return Table("toy", pace, roles=roles, options=options, books={"toy": BOOK}, begin="Mon 21:00")
