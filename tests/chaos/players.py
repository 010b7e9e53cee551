"""The people of one game, who send only what is legal and write down all that they send."""

from bot.screens import panel
from bot.screens.view import View
from phases import Refusal, Scene, Text, Timing, Window, ballots, engine
from phases.commands import Cast, Send, Withdraw
from phases.offers import offers
from tests.chaos.evidence import Move, Story
from tests.phases.random_play import press

# Nearer the deadline than this, a move that waits for a restart might rightly be refused.
_MARGIN = 120


class Players:
    def __init__(self, game, book, table, shelf, rng):
        self.game, self.story = game, Story(game.id, table)
        self._book, self._shelf, self._rng = book, shelf, rng
        self._server = game.world.server
        self._turn = None

    def begin(self):
        self.game.director.say("/begin", self.game.group)
        self.story.begin = self._server.updates.log[-1]

    def play(self, match):
        """Everything for a window that has just opened, without waiting for any answer."""
        state, now = match.game, self._server.clock.now()
        if state.over or state.turn == self._turn:
            return
        self._turn = state.turn
        self.story.windows.append((state.day, state.window))
        if state.clock.deadline - now < _MARGIN:
            return
        # `match` is this side's own copy, kept up with the moves so that the next is legal too.
        view = View(match, self._shelf, self._server.bot.username, now)
        favourite = self._rng.choice([seat.number for seat in state.seats if seat.alive])
        for seat in self._rng.sample(state.seats, len(state.seats)):
            if self._rng.random() < 0.6 and "team" in panel.destinations(view, seat):
                text = f"Plan {len(self.story.moves)}"
                self.game.seats[seat.number - 1].say(f"/team {text}")
                self._write_down(seat, text)
            for command, move in self._wishes(Scene.of(self._book, state, now), seat, favourite):
                round_ = view.round
                try:
                    engine.apply(self._book, state, command, now)
                except Refusal:
                    continue
                self._send(command, move, state.day, round_)
                self._write_down(seat, command)
                if state.over or state.turn != self._turn:
                    return

    def _wishes(self, scene, seat, favourite):
        rng, state = self._rng, scene.game
        if offered := offers(scene, seat):
            offer = rng.choice(offered)
            move = offer.move
            is_plain = not any(isinstance(param, Text) for param in move.params)
            if is_plain and rng.random() < (0.2 if move.timing is Timing.INSTANT else 0.7):
                if offer.order and rng.random() < 0.3:
                    yield Withdraw(seat.number, move.name), move
                else:
                    yield press(scene, seat, offer, rng), move
        if state.window is Window.DAY and seat.alive and not state.vote_called_off:
            names = [one.number for one in ballots.todays_vote(scene).candidates(scene, seat)]
            if rng.random() < 0.2:
                yield Cast(seat.number, rng.choice([*names, None])), None
            if names:
                yield Cast(seat.number, favourite if favourite in names else names[0]), None

    def _send(self, command, move, day, round_):
        game, rng = self.game, self._rng
        person = game.seats[command.seat - 1]
        match command:
            case Cast(target=target) if rng.random() < 0.6:
                person.press(game.board("vote"), data=game.data("vote", day, target or 0))
            case Cast(target=target):
                where = rng.choice([game.group, person.chat])
                person.say(f"/vote {target}" if target else "/abstain", where)
            case Withdraw():
                person.say(f"/act {move.name} off")
            case Send():
                words = list(map(str, command.ranked or command.args))
                if words and move.timing is not Timing.INSTANT and rng.random() < 0.5:
                    lead = f" by {command.lead}" if command.lead else ""
                    person.say(f"/act {move.name} {' '.join(words)}{lead}")
                    return
                which = round_, command.seat, move.name, command.lead or command.seat
                shown = next(one for one in reversed(person.chat.bot_messages) if one.buttons)
                person.press(shown, data=game.data("send", *which, ",".join(words)))

    def _write_down(self, seat, what):
        self.story.moves.append(Move(seat.number, self._turn, what, self._server.updates.log[-1]))
