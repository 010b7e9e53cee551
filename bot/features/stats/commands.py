"""`/stats`: a player's own in private, the group's in a group; and erasing one's own."""

from collections.abc import Iterator

from bot.core.access import Where
from bot.core.declarations import Menu
from bot.core.request import Request
from bot.features.stats import counting, feature
from bot.features.stats.counting import GroupStats, PersonStats, Score, Scores
from bot.store.mail import Button, Screen
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold, name
from bot.text.translator import Translator
from phases import Refusal

_MOST_MEMBERS, _MOST_AWARDS = 15, 20


@feature.general_command("stats", Where.BOTH, menu=Menu.GROUP | Menu.PRIVATE)
async def show(request: Request) -> None:
    if request.private:
        request.show(_own(request, await counting.of_person(request.tx, request.user.id)))
    else:
        request.reply(
            _groups(request, await counting.of_group(request.tx, request.update.place.chat))
        )


@feature.untyped_general_button("stats", Where.PRIVATE)
async def press(request: Request) -> None:
    say = request.say
    match request.word(0):
        case "show":
            await show(request)
        case "ask":
            erase = Button(say("stats-erase-yes"), "stats::erase", style="danger")
            keep = Button(say("stats-erase-no"), "stats::show")
            request.show(Screen(say("stats-erase-sure"), [[erase, keep]]))
        case "erase":
            await counting.erase(request.tx, request.user.id)
            request.show(Screen(say("stats-erased")))
        case _:
            raise Refusal("stale")


def _own(request: Request, person: PersonStats) -> Screen:
    say = request.say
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
        *_rulesets(request, person.rulesets),
        lines(bold(say("stats-awards")), awards) if awards else "",
    )
    return Screen(text, [[Button(say("stats-erase"), "stats::ask")]])


def _groups(request: Request, group: GroupStats) -> str:
    say = request.say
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
        *_rulesets(request, group.rulesets),
        lines(bold(say("stats-members")), members) if members else "",
    )


def _rulesets(request: Request, rulesets: dict[str, Scores]) -> Iterator[str]:
    for ruleset, scores in rulesets.items():
        # A plugin may be gone, and its words with it.
        say = Translator(request.tx.services.library.catalog(request.say.language, ruleset))
        title = say("stats-ruleset", ruleset=say.maybe("ruleset") or ruleset, games=scores.games)
        yield lines(
            bold(title),
            say("stats-by-camp"),
            _scores(say, "word", scores.camps),
            say("stats-by-role"),
            _scores(say, "role", scores.roles),
        )


def _scores(say: Translator, kind: str, scores: dict[str, Score]) -> Iterator[str]:
    for key, score in sorted(scores.items(), key=lambda one: (-one[1].wins, -one[1].games)):
        yield _score(say, say.maybe(f"{kind}-{key}") or key, score)


def _score(say: Translator, what: str, score: Score) -> str:
    return say("stats-score", name=what, wins=score.wins, games=score.games)
