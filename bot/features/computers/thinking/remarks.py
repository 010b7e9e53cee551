"""What a computer player has to say, as data. The words are in `wording`.

Its public reasons come from public facts alone, by the same rules for every role. So an honest
seat gives its real reason where the table can check it, and a liar gives the best that it can find.
"""

from dataclasses import dataclass
from typing import Literal

from bot.features.computers.thinking.beliefs import Mind
from bot.features.computers.thinking.targets import appeal, importance
from bot.features.computers.thinking.voting import leads_the_vote
from phases import Aim, Inspects, Move
from phases.commands import Send
from phases.declare.holders import team_name
from phases.resolve.claims import BAD, GOOD

Purpose = Literal["ballot", "answer", "team", "will"]
# Chances that a seat is an outsider, as the table sees it.
_TRUSTED, _SEEN_THROUGH = 0.15, 0.8


@dataclass(frozen=True, slots=True)
class Remark:
    speaker: int
    purpose: Purpose
    point: str
    """It is worded by the message `talk-POINT`."""
    seat: int = 0
    """The one that it is about."""
    other: int = 0
    """One that is a part of the reason."""
    role: str = ""
    move: Move | None = None
    team: str = ""
    is_a_switch: bool = False
    """It has spoken for another ballot today."""

    @property
    def is_pressing(self) -> bool:
        """It answers for itself, or speaks for a claim of its own."""
        return self.purpose == "answer" or self.point in ("my-result", "my-rival")


def on_its_ballot(mind: Mind, target: int) -> Remark:
    knows = mind.knows
    if knows.public.elects:
        story = knows.facts.stories.get(target)
        if story and importance(mind, target) == 1:
            return Remark(knows.seat, "ballot", "elect-claimant", target, role=story.role)
        return Remark(knows.seat, "ballot", "elect", target)
    if not knows.public.phase.exiles:
        return Remark(knows.seat, "ballot", f"greet-{mind.temperament.name}", target)
    point, other, role = _case_against(mind, target) or _lesser_case_against(mind, target)
    return Remark(knows.seat, "ballot", point, target, other, role)


def answer(mind: Mind) -> Remark | None:
    """To a result that was given against it today, or else to the ballots on it."""
    knows, facts = mind.knows, mind.knows.facts
    if mind.seeks_exile:
        return None
    for claim in reversed(facts.claims):
        is_news = claim.day == facts.day and any(one.seat == knows.seat for one in claim.findings)
        is_proved = facts.roles.get(claim.seat) == claim.role
        if is_news and not is_proved and facts.verdicts[claim.seat].get(knows.seat) == BAD:
            return Remark(knows.seat, "answer", "deny-result", claim.seat, role=claim.role)
    voters = [voter for voter in knows.voters_for(knows.seat) if voter != knows.seat]
    if not (voters and knows.public.phase.exiles):
        return None
    # One computer's ballot is not worth an answer, but a person likes to get one.
    people = [voter for voter in voters if voter in knows.public.people]
    if not (people or leads_the_vote(mind)):
        return None
    loudest = max(people or voters, key=mind.repute.__getitem__)
    if importance(mind, knows.seat):
        role = facts.stories[knows.seat].role
        return Remark(knows.seat, "answer", "deny-with-role", loudest, role=role)
    for speaker, verdicts in facts.verdicts.items():
        if verdicts.get(knows.seat) == GOOD and mind.repute[speaker] < 0.5:
            return Remark(knows.seat, "answer", "deny-cleared", loudest, speaker)
    return Remark(
        knows.seat, "answer", "deny-ballots" if leads_the_vote(mind) else "why-me", loudest
    )


def proposal(mind: Mind, move: Move, sent: Send) -> Remark | None:
    """For its team's chat, where it can be frank."""
    knows, facts = mind.knows, mind.knows.facts
    target = next((arg for arg in sent.args if isinstance(arg, int)), None)
    team = next(team for team in knows.teams if team_name(team) == move.team)
    if target is None or len(knows.teams[team]) < 2:
        return None
    point, role = "propose", ""
    if isinstance(move.aim, Inspects):
        point = "propose-unknown"
    elif move.aim is not Aim.HELPS and not mind.of_the_crowd:
        if importance(mind, target):
            point, role = "propose-claimant", facts.stories[target].role
        elif mind.repute[target] < _TRUSTED:
            point = "propose-trusted"
    return Remark(knows.seat, "team", point, target, role=role, move=move, team=team)


def reply(mind: Mind, team: str) -> Remark:
    """To a team-mate who has written: what the team has sent, or else whom it would name."""
    knows = mind.knows
    for opening in knows.openings:
        if opening.move.team == team_name(team) and opening.order:
            for seat in (arg for arg in opening.order.args if isinstance(arg, int)):
                return Remark(knows.seat, "team", "reply-sent", seat, move=opening.move, team=team)
    others = [seat for seat in knows.facts.living if seat not in mind.allies]
    moves = [move for move in knows.lore.book.teams[team_name(team)].moves if move.targets]
    if not (others and moves):
        return Remark(knows.seat, "team", "reply", team=team)
    target = max(others, key=lambda seat: appeal(mind, moves[0], seat))
    return Remark(knows.seat, "team", "reply-next", target, move=moves[0], team=team)


def last_words(mind: Mind) -> Remark:
    """It stands by what it has said in public: a result, a rival, or its last ballot."""
    knows, facts = mind.knows, mind.knows.facts
    if not mind.of_the_crowd and (knows.public.reveals_outs or knows.seat in facts.sides):
        return Remark(knows.seat, "will", "parting-caught")
    said = mind.findings if mind.of_the_crowd else facts.verdicts.get(knows.seat, {})
    suspects = [seat for seat, verdict in said.items() if verdict == BAD]
    suspects += facts.rivals_of(knows.seat)
    suspects += [count.seat for count in reversed(facts.counts) if knows.seat in count.voters]
    still_in = [seat for seat in suspects if seat in facts.living and seat != knows.seat]
    if still_in:
        return Remark(knows.seat, "will", "parting-suspect", still_in[0])
    return Remark(knows.seat, "will", "parting")


def _case_against(mind: Mind, seat: int) -> tuple[str, int, str] | None:
    """The point, the other seat and the role of the strongest that rests on a claim."""
    facts, me = mind.knows.facts, mind.knows.seat
    story, verdicts = facts.stories.get(seat), facts.verdicts.get(seat, {})
    rivals = facts.rivals_of(seat)
    if facts.sides.get(seat):
        return "proved", 0, ""
    if story and me in rivals:
        return "my-rival", 0, story.role
    if facts.verdicts.get(me, {}).get(seat) == BAD:
        return "my-result", 0, ""
    if story:
        if verdicts.get(me) == BAD:
            return "accused-me", 0, story.role
        for other, verdict in verdicts.items():
            if facts.sides.get(other) == (verdict != BAD):
                return "wrong-result", other, story.role
        if not facts.room_for(story.role):
            return "role-is-gone", 0, story.role
        for other in rivals:
            if other in facts.nights:
                return "rival-fell", other, story.role
        for other in rivals:
            if not (facts.sides.get(other) or _has_accused_it(mind, other)):
                if other not in facts.living:
                    return "rival-exiled", other, story.role
                is_cleared = facts.verdicts[other].get(me) == GOOD
                return "rival-cleared-me" if is_cleared else "two-claims", other, story.role
        if any(claim.seat == seat and claim.role != story.role for claim in facts.claims):
            return "changed-story", 0, story.role
    for other, said in facts.verdicts.items():
        if said.get(seat) == BAD and _may_be_believed(mind, other):
            point = "their-result" if other in facts.living else "their-last-result"
            return point, other, facts.stories[other].role
    return ("doubt-claim", 0, story.role) if story and importance(mind, seat) else None


def _lesser_case_against(mind: Mind, seat: int) -> tuple[str, int, str]:
    knows, facts = mind.knows, mind.knows.facts
    for count in reversed(facts.counts):
        if seat in count.voters and count.seat != seat and knows.seat not in count.voters:
            if count.seat == knows.seat:
                return "voted-for-me", 0, ""
            if mind.repute[count.seat] < _TRUSTED:
                return "voted-for-good", count.seat, ""
    for other, said in facts.verdicts.items():
        if said.get(seat) == GOOD and mind.repute[other] > _SEEN_THROUGH:
            return "cleared-by-a-liar", other, ""
    if len(set(knows.voters_for(seat)) - {knows.seat}) >= 2:
        return "bandwagon", 0, ""
    cleared = sum(mind.repute[other] < _TRUSTED for other in facts.living)
    are_few_left = 2 * cleared >= len(facts.living) - 1 and mind.repute[seat] >= _TRUSTED
    if are_few_left or mind.repute[seat] > 0.5:
        return "elimination", 0, ""
    return "hunch", 0, ""


def _may_be_believed(mind: Mind, seat: int) -> bool:
    return mind.repute[seat] < _SEEN_THROUGH and not _has_accused_it(mind, seat)


def _has_accused_it(mind: Mind, seat: int) -> bool:
    facts, me = mind.knows.facts, mind.knows.seat
    return facts.verdicts.get(seat, {}).get(me) == BAD or seat in facts.rivals_of(me)
