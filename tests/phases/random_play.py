"""A seeded player who presses the buttons on offer, and now and then does something else."""

import random
from collections import Counter
from contextlib import suppress

from phases import Lots, Refusal, Scene, Target, Text, Timing, Window, engine
from phases import commands as do
from phases.clock import deadlines, motions
from phases.resolve import ballots
from phases.resolve.offers import choices, may_draft_whoever, offers, params_now, rankable
from phases.resolve.teams import sharers
from phases.state import Pace

# Just before summer time begins in Berlin.
START = 1_806_000_000


def press(scene, seat, offer, rng):
    """The move that some path through an offer's buttons sends."""
    move, draft = offer.move, offer.draft
    lead = seat
    if move.has_lead and move.targets:
        leads = sharers(scene, seat, move)
        lead = rng.choice(
            [one for one in leads if choices(scene, seat, move, [], one, draft=draft)]
        )
    send = do.Send(seat.number, move.name, [], None if lead is seat else lead.number)
    if draft and move.targets_known_late:
        send.ranked = _rank(scene, seat, move, lead, 0 if may_draft_whoever(move) else 1, rng)
        return send
    params = params_now(scene, seat, move)[: move.least_args + rng.randint(0, 1)]
    for param in params:
        if isinstance(param, Text):
            send.args.append("字" * rng.randint(1, param.limit))
        elif legal := choices(scene, seat, move, send.args, lead, draft=draft):
            send.args.append(rng.choice(legal))
    if draft and move.targets and rng.random() < 0.3:
        ranked = _rank(scene, seat, move, lead, max(1, move.least_targets), rng)
        if len(ranked) >= max(1, move.least_targets) and len(params) == len(move.params):
            words = zip(params, send.args, strict=False)
            send.args = [arg for param, arg in words if not isinstance(param, Target)]
            send.ranked = ranked
    return send


def _rank(scene, seat, move, lead, least, rng):
    ranked = []
    for _ in range(rng.randint(least, 3)):
        if legal := rankable(scene, seat, move, ranked, lead):
            ranked.append(rng.choice(legal))
    return ranked


def any_table(book, options, rng, seed):
    """A default table, with other roles in some places where the rules allow that."""
    table = book.line_up(rng.choice(book.ruleset.default_sizes), Lots(seed))
    for role in rng.sample(sorted(book.roles), min(len(book.roles), rng.choice([0, 3, 8]))):
        changed = [*table]
        changed[rng.randrange(len(table))] = role
        with suppress(Refusal):
            book.check_table(changed)
            roles, hand = book.deal(changed, Lots(seed))
            engine.deal(book, roles, seed=seed, options=options, hand=hand)
            table = changed
    return book.deal(table, Lots(seed))


class RandomPlay:
    def __init__(self, book, seed, *, timed, overrides=False):
        self.book, self.overrides = book, overrides
        self.rng = rng = random.Random(seed)
        self.now = float(START + rng.randrange(5 * 86400))
        options = {name: rng.choice(one.values) for name, one in book.options.items()}
        roles, hand = any_table(book, options, rng, seed)
        pace = Pace(
            rng.choice(["forum", "daily", "live"]),
            rng.choice(["Asia/Shanghai", "Europe/Berlin"]),
            hold=rng.choice([0, 0, 300]),
            long_nights=rng.random() < 0.2,
        )
        self.game, self.events = engine.deal(
            book,
            roles,
            seed=seed,
            options=options,
            pace=pace if timed else None,
            now=self.now,
            hand=hand,
        )
        self.refusals = Counter()

    @property
    def scene(self):
        return Scene.of(self.book, self.game, self.now)

    def apply(self, command):
        """Its events, or its refusal."""
        try:
            events = engine.apply(self.book, self.game, command, self.now)
        except Refusal as refusal:
            self.refusals[refusal.reason] += 1
            return refusal
        self.events += events
        return events

    def commands(self, most=5000):
        """Each command, and whether a button offered it. The caller applies it."""
        for _ in range(most):
            if self.game.over:
                return
            roll = self.rng.random()
            if roll < 0.62 and (button := self._button()):
                yield button, True
            elif roll < 0.72:
                yield self._nonsense(), False
            elif roll < 0.75:
                yield self._ruling(), False
            elif roll < 0.78 and self.overrides:
                yield self._override(), False
            elif roll < 0.87 and self.game.clock:
                yield self._interruption(), False
            elif roll >= 0.87:
                yield self._move_on(), False

    def _button(self):
        rng, scene, game = self.rng, self.scene, self.game
        seat = rng.choice(game.seats)
        if game.window is Window.DAY and seat.alive:
            roll = rng.random()
            if roll < 0.1 and game.clock and (open_to := motions.on_offer(scene)):
                return do.Request(seat.number, rng.choice(open_to))
            if roll < 0.7 and (voters := ballots.not_voted(scene) or ballots.voters(scene)):
                voter = rng.choice(voters)
                names = [one.number for one in scene.phase.vote.candidates(scene, voter)]
                # Bunched, or nobody would ever reach the votes for an exile.
                return do.Cast(voter.number, rng.choice([*names[:1] * 6, *names[:3], None]))
        for seat in rng.sample(game.seats, 3):
            if offered := offers(scene, seat):
                offer = rng.choice(offered)
                # Or hardly a day would come to its vote.
                if offer.move.timing is Timing.INSTANT and rng.random() < 0.7:
                    continue
                if offer.order and rng.random() < 0.2:
                    return do.Withdraw(seat.number, offer.move.name)
                return press(scene, seat, offer, rng)
        return None

    def _any_seat(self):
        return self.rng.randint(0, len(self.game.seats) + 1)

    def _nonsense(self):
        rng, seat = self.rng, self._any_seat
        move = rng.choice([*(move.name for move in self.book.moves.values()), "dance"])
        sender = rng.choice(self.game.seats)
        if (held := self.scene.moves_of(sender)) and rng.random() < 0.7:
            move = rng.choice(held).name
        words = [seat(), seat(), seat(), -1, "", "x" * 60, rng.choice(list(self.book.roles))]
        return rng.choice(
            [
                do.Send(sender.number, move, rng.sample(words, rng.randint(0, 3))),
                do.Send(sender.number, move, [seat()], lead=seat(), proxy=True),
                do.Send(sender.number, move, ranked=[seat() for _ in range(rng.randint(0, 2))]),
                do.Withdraw(seat(), move),
                do.Cast(seat(), seat()),
                do.Request(seat(), rng.choice([*motions.MOTIONS, None])),
                do.Will(seat(), rng.choice(["", "Farewell.", "x" * 1001])),
                do.Post(seat()),
                do.Close(self.game.turn - 1),
            ]
        )

    def _ruling(self):
        rng, seat = self.rng, self._any_seat()
        waiting = [card.seat for card in self.game.held_cards]
        colour = rng.choice(["blue", "yellow", "yellow", "red"])
        return rng.choice(
            [
                do.GiveCard(seat, colour),
                do.TakeCard(seat, colour),
                do.RuleOnCard(rng.choice([*waiting, seat]), give=rng.random() < 0.5),
                do.RuleOnMotion(rng.choice(motions.MOTIONS), grant=rng.random() < 0.7),
                do.ClearBallot(seat),
                do.Excuse(seat),
                do.TakeLeave(seat, self.now + rng.choice([-1, 600, 100_000])),
                rng.choice([do.EndLeave, do.RefuseLeave])(seat),
            ]
        )

    def _override(self):
        rng, book, seat = self.rng, self.book, self._any_seat()
        marks = [mark.name for mark in book.settable_marks]
        return rng.choice(
            [
                do.Spare(seat),
                do.PutOut(seat, quiet=rng.random() < 0.5),
                do.BringBack(seat),
                do.SetRole(seat, rng.choice(list(book.roles))),
                do.SetCamp(seat, rng.choice(book.ruleset.camps)),
                do.SetUses(seat, rng.choice(list(book.moves.values())).name, rng.randint(0, 2)),
                do.SetMark(seat, rng.choice([*marks, "halo"]), rng.randint(0, 1)),
                do.AddRuling(rng.choice(["strike", "spare", "tell", "label"]), seat, "so"),
                do.DropRuling(rng.choice(["strike", "spare"]), seat),
            ]
        )

    def _interruption(self):
        rng = self.rng
        span = rng.choice([5, 100, 4000, 40_000]) * rng.random()
        if self.game.paused:
            self.now += span
            return do.Resume()
        if rng.random() < 0.1:
            self.now += span
            return do.Outage(self.now - span, self.now)
        self.now += max(0, deadlines.next_due(self.game) - self.now) * rng.random()
        rarer = [do.Pause(), do.Extend(span), do.PanelsLate(self.game.turn)]
        if self.overrides:
            rarer += [do.SetDeadline(self.now + span), do.SeePosts(rng.random() < 0.5)]
        return rng.choice([do.Tick()] * 3 + rarer)

    def _move_on(self):
        if self.game.clock is None or self.rng.random() < 0.15:
            return do.Close(self.game.turn)
        if not self.game.paused:
            self.now = max(self.now, deadlines.next_due(self.game) + self.rng.choice([0, 0.4]))
        return do.Tick()
