"""Pairs of games that one seat cannot tell apart by the rules, found by search on the engine.

Both have the same ballots and the same public outcomes up to their last night. That night puts
out different seats, and the pair stops at its dawn, before the table is told.
"""

import contextlib
import random
from dataclasses import dataclass, field

from phases import Choice, Lots, Refusal, Scene, Text, Timing, Window, engine
from phases import commands as do
from phases.resolve.offers import choices, offers, params_now, vocabulary
from phases.resolve.teams import teammates
from phases.state import Game, Pace
from tests.world import MONDAY_AT_NINE

SEATS, DEAL_SEED = 9, 7
THREE_BODY = "killer killer mine police police doctor butterfly civilian civilian"


@dataclass
class Turn:
    """One window."""

    own: list
    """What the viewer and his team send, legal or not."""
    others: list
    instants: list
    """Made in public, and so by the same seat in both games."""
    heard: list
    """What the rules have the table told of the instant moves."""
    ballots: list
    before: Game
    after: Game


@dataclass
class Plan:
    roles: list[str]
    turns: list[Turn] = field(default_factory=list)
    setup: str = ""


@dataclass(frozen=True)
class Story:
    """What both games of a pair must have in them."""

    nights: int = 1
    secret_ballots: bool = False
    reveal: bool | None = None
    exiled: bool = False
    """The viewer is voted out on day 1."""
    instant: bool = False
    """Someone makes an instant move on day 1."""
    lurker: bool = False
    """A seat, of another camp in each game, lurks its way to a red on the first day."""


def twins(book, seed, viewer, story):
    """Two plans. Seat `viewer` has the same role and the same knowledge in both."""
    for attempt in range(200):
        search = _Search(book, f"{seed}/{attempt}", viewer, story)
        if (first := search.play(search.line_up())) is None:
            continue
        for _ in range(6):
            roles = search.other_roles(first)
            if roles != first.roles and (second := search.play(roles, like=first)):
                return first, second
    raise AssertionError(f"no twins for seed {seed}")


def dying(game):
    return {seat.number for seat in game.seats if seat.seems_alive and not seat.alive}


class _Search:
    def __init__(self, book, seed, viewer, story):
        self.book, self.seed, self.viewer, self.story = book, seed, viewer, story
        self.dice = random.Random(seed)
        self.lurker = viewer % SEATS + 1

    def line_up(self):
        if self.book.ruleset.secret_line_up:
            roles = self.book.line_up(SEATS, Lots(self.dice.getrandbits(32)))
        else:
            roles = THREE_BODY.split()
        return self.dice.sample(roles, SEATS)

    def other_roles(self, plan):
        """Dealt afresh, but for the roles that the viewer knows or is going to be shown."""
        last = plan.turns[-1].after
        known = {seat.number for seat in teammates(self._scene(last), last.seat(self.viewer))}
        known |= {self.viewer, *(one.seat for turn in plan.turns for one in turn.instants)}
        if last.options["reveal"]:
            known |= {seat.number for seat in last.seats if not seat.seems_alive}
        for roles in [self.line_up(), self.dice.sample(plan.roles, SEATS)]:
            with contextlib.suppress(ValueError):
                for number in known:
                    roles.remove(plan.roles[number - 1])
                for number in sorted(known):
                    roles.insert(number - 1, plan.roles[number - 1])
                break
        return roles

    def play(self, roles, like=None):
        story, options = self.story, {"lurking": self.story.lurker}
        if story.reveal is not None:
            options["reveal"] = story.reveal
        game, _ = engine.deal(
            self.book, roles, seed=DEAL_SEED, options=options, pace=Pace(), now=MONDAY_AT_NINE
        )
        plan = Plan(roles)
        camp = game.seat(self.lurker).camp
        if story.lurker and like and camp == like.turns[0].before.seat(self.lurker).camp:
            return None
        if like and self._knowledge(game) != self._knowledge(like.turns[0].before):
            return None
        for day in range(story.nights):
            expected = like and like.turns[len(plan.turns) :]
            tries = (self._round(game, day == story.nights - 1, expected) for _ in range(25))
            if (turns := next(filter(None, tries), None)) is None:
                return None
            plan.turns += turns
            game = turns[-1].after
        return plan

    def _round(self, game, is_last, expected):
        """A day and its night, or None if they turn out unfit."""
        turns = []
        while not turns or game.window is not Window.DAY:
            stops = is_last and game.window is Window.DAWN
            like = expected and expected[len(turns)]
            if (turn := self._turn(game, like, closes=not stops)) is None:
                return None
            game, model = turn.after, like and like.after
            is_out = self.story.exiled and game.day > 1
            if game.over or game.seat(self.viewer).alive == is_out:
                return None
            if like and (
                turn.heard != like.heard or self._knowledge(game) != self._knowledge(model)
            ):
                return None
            turns.append(turn)
            if stops:
                differs = dying(game) != dying(model) if model else dying(game)
                return turns if differs else None
        return turns

    def _turn(self, before, like, *, closes):
        game = before.copy()
        scene, common = self._scene(game), random.Random(f"{self.seed}/{game.turn}")
        me = game.seat(self.viewer)
        team = teammates(scene, me) if me.alive else [me]
        own = [one for seat in team for one in self._moves(scene, seat, common)]
        own = [*self._attempts(common, game), *own]
        others = [
            one
            for seat in game.seats
            if seat not in team
            for one in self._moves(scene, seat, self.dice)
        ]
        others += [do.Will(number, f"farewell from {number}") for number in sorted(dying(game))]
        if self.story.lurker and (game.day, game.window) == (0, Window.DAY):
            others += [do.GiveCard(self.lurker, "yellow")] * 2
        self._apply(game, others + own)
        cast, instants, heard = [], [], []
        if self.story.instant and (game.day, game.window) == (1, Window.DAY):
            instants = like.instants if like else self._instant(scene)
            heard = self._proclaim(game, instants)
            if not heard or game.over or not me.alive:
                return None
        if game.window is Window.DAY:
            if self.book.ruleset.opening == "election":
                cast = [do.Send(1, "run"), do.Send(2, "run")]
                self._apply(game, cast)
            if self.story.secret_ballots:
                others += self._apply(game, self._ballots(scene, self.dice, but=self.viewer))
                # Their order is shown at the close, so each is changed once more for certain.
                others += self._apply(game, [do.Cast(s.number, None) for s in scene.living])
            cast += self._apply(game, self._ballots(scene, common))
        if closes:
            engine.apply(self.book, game, do.Tick(), game.clock.deadline)
        return Turn(own, others, instants, heard, cast, before, game)

    def _instant(self, scene):
        possible = [
            do.Send(seat.number, offer.move.name, [target])
            for seat in scene.living
            for offer in offers(scene, seat)
            if offer.move.timing is Timing.INSTANT
            for target in choices(scene, seat, offer.move, [], seat, draft=False)
        ]
        return self.dice.sample(possible, min(1, len(possible)))

    def _proclaim(self, game, instants):
        events = []
        for command in instants:
            with contextlib.suppress(Refusal):
                events += engine.apply(self.book, game, command, game.clock.opened)
        return [(one.kind, one.details) for one in events if one.kind in ("duel", "detonated")]

    def _attempts(self, dice, game):
        """The viewer aims moves, his or not, at seats that may be dying."""
        moves = [
            move
            for move in self.book.moves.values()
            if move.timing in (Timing.AT_ITS_STEP, Timing.STANDING)
            if len(move.params) == 1 and not isinstance(move.params[0], Text | Choice)
        ]
        held = [
            move for move in self._scene(game).moves_of(game.seat(self.viewer)) if move in moves
        ]
        names = [move.name for move in [dice.choice(moves), *held]]
        count = SEATS if game.window is Window.DAWN else 1
        return [
            do.Send(self.viewer, name, [number])
            for name in names[-1:] + names[:1] * (count == 1)
            for number in dice.sample(range(1, SEATS + 1), count)
        ]

    def _moves(self, scene, seat, dice):
        for offer in offers(scene, seat):
            move, args = offer.move, []
            is_secret = move.timing in (Timing.AT_ITS_STEP, Timing.STANDING)
            if not is_secret or dice.random() < (0.7 if offer.draft else 0.3):
                continue
            for param in params_now(scene, seat, move):
                if isinstance(param, Text):
                    args.append("beware")
                elif legal := choices(scene, seat, move, args, seat, draft=offer.draft):
                    args.append(dice.choice(legal))
                else:
                    args.append(vocabulary(scene, param)[0] if isinstance(param, Choice) else 1)
            yield do.Send(seat.number, move.name, args)

    def _ballots(self, scene, dice, but=None):
        candidates = scene.phase.vote.candidates
        falls = self.story.exiled and scene.game.day == 1
        favourite = dice.choice([s for s in scene.living if (s.number == self.viewer) == falls])
        for voter in scene.living:
            legal = list(candidates(scene, voter))
            if legal and voter.number != but:
                follows = favourite in legal and dice.random() < 0.7
                yield do.Cast(voter.number, (favourite if follows else dice.choice(legal)).number)

    def _apply(self, game, commands):
        commands = list(commands)
        for command in commands:
            with contextlib.suppress(Refusal):
                engine.apply(self.book, game, command, game.clock.opened)
        return commands

    def _scene(self, game):
        return Scene.of(self.book, game, game.clock.opened)

    def _knowledge(self, game):
        """What the rules let the viewer know. It is read from the state, not from audiences."""
        scene, me = self._scene(game), game.seat(self.viewer)
        by_day = game.window is Window.DAY
        shown = sorted((s for s in game.seats if not s.seems_alive), key=lambda s: s.out.rank)
        if self.book.ruleset.outs_in_seat_order:
            shown.sort(key=lambda seat: seat.number)
        return (
            [(s.number, s.role * game.options["reveal"], s.last_words, s.will) for s in shown],
            [
                (seat.number, mark)
                for seat in game.seats
                for mark in sorted(seat.marks)
                if (public := self.book.marks[mark].public) == "always" or (by_day and public)
            ],
            (me.role, me.camp, me.worn, me.hand, me.spent),
            [(seat.number, seat.role) for seat in teammates(scene, me)],
            [(one.kind, one.details) for one in me.told + engine.briefing(self.book, game, me)],
            [e.details for e in game.held_events if e.kind == "proclaimed"],
        )
