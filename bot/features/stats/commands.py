"""`/stats`: a player's own in private, the group's in a group; and erasing one's own."""

from collections.abc import Iterator
from typing import Literal

from bot.core.access import Where
from bot.core.buttons import ButtonData
from bot.core.declarations import Menu
from bot.core.request import Request
from bot.features.stats import counting, feature
from bot.features.stats.counting import GroupStats, PersonStats, Score, Scores
from bot.store.mail import Button, Screen
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold, name
from bot.text.translator import Translator

_MOST_MEMBERS, _MOST_AWARDS, _MOST_RULESETS = 15, 20, 6


class StatsButton(ButtonData, tag="stats"):
    step: Literal["show", "ask", "erase"]


@feature.general_command("stats", Where.BOTH, menu=Menu.GROUP | Menu.PRIVATE)
async def show(request: Request) -> None:
    if request.private:
        request.show(_own(request, await counting.of_person(request.tx, request.user.id)))
    else:
        request.reply(
            _groups(request, await counting.of_group(request.tx, request.update.place.chat))
        )


@feature.general_button(StatsButton, Where.PRIVATE)
async def press(request: Request, button: StatsButton) -> None:
    say = request.say
    match button.step:
        case "show":
            await show(request)
        case "ask":
            erase = Button(say("stats-erase-yes"), StatsButton("erase").pack(), style="danger")
            keep = Button(say("stats-erase-no"), StatsButton("show").pack())
            request.show(Screen(say("stats-erase-sure"), [[erase, keep]]))
        case "erase":
            await counting.erase(request.tx, request.user.id)
            request.show(Screen(say("stats-erased")))


def _own(request: Request, person: PersonStats) -> Screen:
    say = request.say
    if not (person.rulesets or person.solo.games):
        return Screen(say("stats-none"))
    total = Score()
    for scores in person.rulesets.values():
        for score in scores.camps.values():
            total.add(score)
    awards = [
        say("stats-award", name=name(award), count=count)
        for award, count in sorted(person.awards.items(), key=lambda one: -one[1])[:_MOST_AWARDS]
    ]
    solo = say("stats-solo", games=person.solo.games, wins=person.solo.wins)
    text = paragraphs(
        lines(bold(say("stats-own")), say("stats-total", games=total.games, wins=total.wins)),
        solo if person.solo.games else "",
        *_rulesets(request, person.rulesets),
        lines(bold(say("stats-awards")), awards) if awards else "",
    )
    return Screen(text, [[Button(say("stats-erase"), StatsButton("ask").pack())]])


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
    """The latest first. A group that plays a new set-up every week has too many to spell out."""
    library, language = request.tx.services.library, request.say.language
    latest = list(reversed(rulesets.items()))
    for ruleset, scores in latest[:_MOST_RULESETS]:
        # A plugin may be gone, and its words with it.
        say = Translator(library.catalog(language, "" if scores.words else ruleset))
        title = _word(say, scores, "ruleset") or ruleset
        yield lines(
            bold(say("stats-ruleset", ruleset=title, games=scores.games)),
            say("stats-by-camp"),
            _scores(say, scores, "word", scores.camps),
            say("stats-by-role"),
            _scores(say, scores, "role", scores.roles),
        )
    if earlier := latest[_MOST_RULESETS:]:
        yield request.say("stats-earlier", games=sum(scores.games for _, scores in earlier))


def _scores(say: Translator, of: Scores, kind: str, scores: dict[str, Score]) -> Iterator[str]:
    for key, score in sorted(scores.items(), key=lambda one: (-one[1].wins, -one[1].games)):
        yield _score(say, _word(say, of, f"{kind}-{key}") or key, score)


def _word(say: Translator, scores: Scores, key: str) -> str:
    return scores.words.get(key) or say.maybe(key)


def _score(say: Translator, what: str, score: Score) -> str:
    return say("stats-score", name=what, wins=score.wins, games=score.games)
