"""The people of one game, who send only what is legal and write down all that they send."""

from bot.core.read_only_room import ReadOnlyRoom
from bot.features import load_features
from bot.features.moves.buttons import SendButton, WithdrawButton
from phases import Refusal, Scene, Text, Timing, Window, engine
from phases.commands import Cast, Send, Withdraw
from phases.resolve.ballots import voters
from phases.resolve.offers import offers
from roles.abilities.election import BADGE
from tests.chaos.evidence import BALLOT_LINES, Move, Story
from tests.phases.random_play import press

# Nearer the deadline than this, a move that waits for a restart might rightly be refused.
_MARGIN = 120


class Players:
    def __init__(self, game, book, table, library, rng):
        self.game, self.story = game, Story(game.id, table)
        self._book, self._library, self._rng = book, library, rng
        self._server = game.world.server
        self._turn, self._volley, self._has_played = None, 0, False

    def begin(self):
        self.game.director.say("/begin", self.game.group)
        self.story.begin = self._server.updates.log[-1]

    def play(self, match):
        """Everything for a window that has just opened, without waiting for any answer.

        It yields where a move's legality depends on its order, for updates that may overtake.
        """
        state, now = match.game, self._server.clock.now()
        if not state.over and state.turn != self._turn:
            self._turn, self._has_played = state.turn, False
            self.story.windows.append((state.day, state.window))
            self.story.phases.append(self._book.phase_of(state).name)
        # A ballot that raced that timer might be announced in either of two posts.
        if state.over or self._has_played or BALLOT_LINES in match.timers:
            return
        self._has_played = True
        if state.clock.deadline - now < _MARGIN:
            return
        self._volley += 1
        # `match` is this side's own copy, kept up with the moves so that the next is legal too.
        view = ReadOnlyRoom(match, self._library, load_features(), self._server.bot.username, now)
        favourite = self._rng.choice([seat.number for seat in state.seats if seat.alive])
        for seat in self._rng.sample(state.seats, len(state.seats)):
            if self._rng.random() < 0.6 and any(
                mates[1:] for mates in view.view(seat.number).own.teams.values()
            ):
                text = f"Plan {len(self.story.moves)}"
                self.game.seats[seat.number - 1].say(f"/team {text}")
                self._write_down(seat, text)
            scene = Scene.of(self._book, state, now)
            for command, move, may_be_refused in self._wishes(scene, seat, favourite):
                turn, round_ = state.turn, view.view().tonight
                try:
                    engine.apply(self._book, state, command, now)
                except Refusal:
                    continue
                is_done_at_once = move and move.timing in (Timing.INSTANT, Timing.ON_THE_SPOT)
                is_own_undoing = isinstance(command, Withdraw) and may_be_refused
                if is_done_at_once or (move and move.shared and not is_own_undoing):
                    yield from self._end_volley()
                # A refused press gets only a toast, so every chat is owed the same either way.
                self._send(command, move, turn, round_, by_button=may_be_refused)
                self._write_down(seat, command)
                if state.over or state.turn != self._turn:
                    return
                if is_done_at_once:
                    yield from self._end_volley()

    def _end_volley(self):
        self._volley += 1
        if self._server.webhook.url:
            yield

    def _wishes(self, scene, seat, favourite):
        """Commands, each with its move and with whether overtaking may get it refused."""
        rng, state = self._rng, scene.game
        if offered := offers(scene, seat):
            offer = rng.choice(offered)
            move = offer.move
            is_plain = not any(isinstance(param, Text) for param in move.params)
            if is_plain and rng.random() < self._eagerness(scene, move):
                if offer.order and rng.random() < 0.3:
                    yield Withdraw(seat.number, move.name), move, False
                else:
                    repents = move.timing is Timing.AT_ITS_STEP and rng.random() < 0.2
                    yield (command := press(scene, seat, offer, rng)), move, repents
                    if repents and self.story.moves and self.story.moves[-1].what is command:
                        yield Withdraw(seat.number, move.name), move, True
        if state.window is Window.DAY and seat in voters(scene) and not state.vote_called_off:
            names = [one.number for one in scene.phase.vote.candidates(scene, seat)]
            if self._wants_a_tie(scene):
                yield Cast(seat.number, _tying_choice(scene, seat)), None, False
            elif names:
                choice = favourite if favourite in names else names[0]
                if rng.random() < 0.4:
                    others = [name for name in (*names, None) if name != choice]
                    yield Cast(seat.number, rng.choice(others)), None, True
                yield Cast(seat.number, choice), None, False

    def _wants_a_tie(self, scene):
        """Where the rules have a run-off, the first vote to exile leads to one."""
        has_runoff = "runoff" in self._book.phases
        return has_runoff and scene.phase.name == "day" and "runoff" not in self.story.phases

    def _eagerness(self, scene, move):
        if move.timing is not Timing.INSTANT or move.name == "run":
            return 0.7
        return 0 if self._wants_a_tie(scene) else 0.2

    def _send(self, command, move, turn, round_, *, by_button):
        game, rng = self.game, self._rng
        person = game.seats[command.seat - 1]
        shown = next((one for one in reversed(person.chat.bot_messages) if one.buttons), None)
        match command:
            case Cast(target=target) if by_button or rng.random() < 0.6:
                person.press(game.board("vote"), data=game.ballot(target or 0))
            case Cast(target=target):
                where = rng.choice([game.group, person.chat])
                person.say(f"/vote {target}" if target else "/abstain", where)
            case Withdraw() if by_button:
                button = WithdrawButton(round_, command.seat, self._book.code(move.name))
                person.press(shown, data=button.pack(game.id))
            case Withdraw():
                person.say(f"/act {move.name} off")
            case Send():
                is_instant = move.timing is Timing.INSTANT
                can_type = command.args and command.ranked is None and not (is_instant or by_button)
                if can_type and rng.random() < 0.5:
                    lead = f" by {command.lead}" if command.lead else ""
                    person.say(f"/act {move.name} {_joined(command.args, ' ')}{lead}")
                    return
                chosen = [a if isinstance(a, int) else self._book.code(a) for a in command.args]
                button = SendButton(
                    *(round_, command.seat, self._book.code(move.name)),
                    lead=command.lead or command.seat,
                    chosen=_joined(chosen) or None,
                    ranked=None if command.ranked is None else f">{_joined(command.ranked)}",
                    confirmed_in=turn if is_instant else None,
                )
                person.press(shown, data=button.pack(game.id))

    def _write_down(self, seat, what):
        # Updates that are polled for keep their order.
        self._volley += not self._server.webhook.url
        window, update = len(self.story.windows), self._server.updates.log[-1]
        self.story.moves.append(Move(seat.number, window, self._volley, what, update))


def _joined(values, by=","):
    return by.join(map(str, values))


def _tying_choice(scene, seat):
    """Two seats vote for each other. The rest abstain, and so does the sheriff, who weighs more."""
    first, second, *_ = [one for one in voters(scene) if one not in BADGE]
    return {first.number: second.number, second.number: first.number}.get(seat.number)
