"""`/stats`: a player's own in private, the group's in a group; and erasing one's own."""

from collections.abc import Iterator

from bot.hosting import stats
from bot.hosting.stats import GroupStats, PersonStats, Score, Scores
from bot.incoming.ask import Ask
from bot.incoming.registry import Where, command, loose_press
from bot.screens.view import lines, paragraphs
from bot.store.mail import Button, Screen
from bot.words.markup import bold, name
from bot.words.voice import Voice
from phases import Refusal

_MOST_MEMBERS, _MOST_AWARDS = 15, 20


@command("stats", Where.BOTH)
async def show(ask: Ask) -> None:
    if ask.private:
        ask.show(_own(ask, await stats.of_person(ask.work, ask.user.id)))
    else:
        ask.reply(_groups(ask, await stats.of_group(ask.work, ask.said.place.chat)))


@loose_press("stats", Where.PRIVATE)
async def press(ask: Ask) -> None:
    say = ask.say
    match ask.word(0):
        case "show":
            await show(ask)
        case "ask":
            erase = Button(say("stats-erase-yes"), "stats::erase", style="danger")
            keep = Button(say("stats-erase-no"), "stats::show")
            ask.show(Screen(say("stats-erase-sure"), [[erase, keep]]))
        case "erase":
            await stats.erase(ask.work, ask.user.id)
            ask.show(Screen(say("stats-erased")))
        case _:
            raise Refusal("stale")


def _own(ask: Ask, person: PersonStats) -> Screen:
    say = ask.say
    if not person.rulesets:
        return Screen(say("stats-none"))
    total = Score()
    for scores in person.rulesets.values():
        for score in scores.camps.values():
            total.add(score)
    awards = [
        say("stats-award", name=name(award), count=count)
        for award, count in sorted(person.awards.items(), key=lambda one: -one[1])[:_MOST_AWARDS]
    ]
    text = paragraphs(
        lines(bold(say("stats-own")), say("stats-total", games=total.games, wins=total.wins)),
        *_rulesets(ask, person.rulesets),
        lines(bold(say("stats-awards")), awards) if awards else "",
    )
    return Screen(text, [[Button(say("stats-erase"), "stats::ask")]])


def _groups(ask: Ask, group: GroupStats) -> str:
    say = ask.say
    if not group.rulesets:
        return say("stats-none")
    best = sorted(group.members.values(), key=lambda one: (-one.wins, -one.awards, one.games))
    members = [
        say("stats-member", score=_score(say, name(one.name, 24), one), awards=one.awards)
        for one in best[:_MOST_MEMBERS]
    ]
    games = sum(scores.games for scores in group.rulesets.values())
    return paragraphs(
        lines(bold(say("stats-group")), say("stats-games", games=games)),
        *_rulesets(ask, group.rulesets),
        lines(bold(say("stats-members")), members) if members else "",
    )


def _rulesets(ask: Ask, rulesets: dict[str, Scores]) -> Iterator[str]:
    for ruleset, scores in rulesets.items():
        # A plugin may be gone, and its words with it.
        say = Voice(ask.work.host.shelf.catalog(ask.say.language, ruleset))
        title = say("stats-ruleset", ruleset=say.maybe("ruleset") or ruleset, games=scores.games)
        yield lines(
            bold(title),
            say("stats-by-camp"),
            _scores(say, "word", scores.camps),
            say("stats-by-role"),
            _scores(say, "role", scores.roles),
        )


def _scores(say: Voice, kind: str, scores: dict[str, Score]) -> Iterator[str]:
    for key, score in sorted(scores.items(), key=lambda one: (-one[1].wins, -one[1].games)):
        yield _score(say, say.maybe(f"{kind}-{key}") or key, score)


def _score(say: Voice, what: str, score: Score) -> str:
    return say("stats-score", name=what, wins=score.wins, games=score.games)
