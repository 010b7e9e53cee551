"""Which remarks are spoken, and where. One round's talk at the table is one message."""

from dataclasses import replace

from bot.core.play import play
from bot.core.room import Room
from bot.features.computers.progress import Turns
from bot.features.computers.thinking.player import Computers
from bot.features.computers.thinking.remarks import Remark
from bot.features.computers.wording import Wording
from bot.features.posts import keeping
from bot.features.posts.records import Post
from bot.features.talk import chats
from bot.features.talk.drafts import Draft
from bot.text.layout import lines, paragraphs
from bot.text.markup import bold
from phases.commands import Will

_LINES_A_DAY = 2
_ANSWER, _OPENING = "answer", "opening"


class TableTalk:
    """It gathers one round's claims and remarks, until `post` sends them."""

    def __init__(self, room: Room, turns: Turns, computers: Computers, rounds_left: int) -> None:
        view = room.view()
        if turns.day != view.day:
            turns.day, turns.said = view.day, {}
        is_secret = computers.history.lore.is_secret
        self._word = Wording(room.say, computers.hunches, turns.points_made, own_words=is_secret)
        self._room, self._said = room, turns.said
        self.claims: list[str] = []
        self._remarks: list[Remark] = []
        # Those who have not spoken yet share out the rounds, so that the talk runs through the day.
        quiet = [seat for seat in computers.seats if seat in view.living and seat not in self._said]
        self._first_lines = max(3, -(-len(quiet) // rounds_left))

    async def hear(self, remark: Remark) -> None:
        room = self._room
        if remark.purpose == "will":
            await play(room, Will(remark.speaker, self._word(remark)))
        elif remark.purpose == "team":
            await chats.tell_team(room, remark.speaker, remark.team, Draft(self._word(remark)))
        else:
            # A seat that has thought again says only what it thinks now.
            key = remark.speaker, remark.purpose
            self._remarks = [one for one in self._remarks if (one.speaker, one.purpose) != key]
            self._remarks.append(remark)

    async def post(self) -> None:
        room, spoken = self._room, []
        for remark in self._chosen():
            words = self._word(remark)
            await keeping.add(room, Post(room.now, remark.speaker, room.view().day, words))
            speaker = bold(room.label(remark.speaker))
            spoken.append(room.say("talk-line", speaker=speaker, words=words))
        self._remarks = []
        self.post_claims(*spoken)

    def post_claims(self, *then: str) -> None:
        if text := paragraphs(lines(self.claims), lines(then)):
            self._room.post(text, silent=not self.claims)
        self.claims = []

    def _chosen(self) -> list[Remark]:
        """All that are pressing, and as many others as the round has room for."""
        chosen: list[Remark] = []
        for remark in sorted(
            self._remarks, key=lambda one: (not one.is_pressing, one.purpose == "answer")
        ):
            said, topic = self._said.get(remark.speaker, []), _topic(remark)
            is_due = remark.purpose == "answer" or len(set(said) - {_OPENING}) < _LINES_A_DAY
            has_spoken = any(one.speaker == remark.speaker for one in chosen)
            is_full = len(chosen) >= self._first_lines and not remark.is_pressing
            if is_due and topic not in said and not (has_spoken or is_full):
                self._said[remark.speaker] = [*said, topic]
                is_a_switch = topic.isdigit() and any(map(str.isdigit, said))
                chosen.append(replace(_seconding(remark, chosen), is_a_switch=is_a_switch))
        # An answer to ballots reads best after the reasons for them.
        return sorted(
            chosen, key=lambda one: one.purpose == "answer" and one.point != "deny-result"
        )


def _topic(remark: Remark) -> str:
    """It speaks again of its ballot only when that has moved."""
    if remark.point.startswith(("elect", "greet")):
        return _OPENING
    return _ANSWER if remark.purpose == "answer" else str(remark.seat)


def _seconding(remark: Remark, before: list[Remark]) -> Remark:
    """A reason that has just been given is agreed with, and not given again."""
    for one in () if remark.point.startswith(("hunch", "greet")) else before:
        is_same = (one.point, one.seat, one.other) == (remark.point, remark.seat, remark.other)
        if is_same and remark.purpose == "ballot" and not remark.is_pressing:
            point = "elect-agree" if remark.point.startswith("elect") else "agree"
            return replace(remark, point=point, other=one.speaker)
    return remark
