"""What must hold at every step of any game, checked over one that is played at random."""

from collections import Counter

import msgspec

from phases import Refusal, Scene, Window, engine
from phases import commands as do
from phases.clock import deadlines, timetable
from phases.resolve.offers import choices, offers
from phases.resolve.teams import teammates
from phases.state import Event, Game

CODECS = (msgspec.json, msgspec.msgpack)


def stored(game):
    """Loaded once, since a whole number in a float field comes back as a float."""
    return msgspec.msgpack.encode(game.copy())


def play_checked(play):
    """Play a game to its end, and count the occasions on which the rarer checks applied."""
    seen, out = Counter(), set()
    for step, (command, offered) in enumerate(play.commands()):
        game, codec = play.game, CODECS[step % 2]
        saved, turn = codec.encode(game), game.turn
        past_deadline = _is_past_deadline(play)
        result = play.apply(command)

        loaded = codec.decode(saved, type=Game)
        if isinstance(result, Refusal):
            seen["refused"] += 1
            assert codec.encode(game) == saved, command
            if offered:
                _check_refused_button(play, command, result, past_deadline)
            continue
        assert engine.apply(play.book, loaded, command, play.now) == result, command
        assert stored(loaded) == stored(game), command
        assert codec.decode(codec.encode(result), type=list[Event]) == result

        _check_outs(play, command, result, out)
        if game.clock and not game.over:
            _check_clock(play, command, turn, past_deadline)
        if game.window is Window.DAY and game.blows and game.turn != turn:
            seen["dying"] += _check_a_vote_gives_no_blow_away(play)
        if game.window is Window.DAWN and not game.over and game.turn != turn:
            seen["secret outs"] += _check_dawn_gives_nothing_away(play)
    assert play.game.over, "the game does not end"
    announced = [event for event in play.events if event.kind in ("out", "out-revealed")]
    assert out <= {event.details["seat"][0] for event in announced}
    return seen + Counter(event.kind for event in play.events)


def _is_past_deadline(play):
    timer = play.game.clock
    return timer is not None and (timer.paused_at or play.now) >= timer.deadline


def _check_refused_button(play, command, refusal, past_deadline):
    if refusal.reason == "late":
        assert past_deadline
    else:
        # A seat is not told of a burn (M17), so it keeps the button.
        assert refusal.reason == "cannot-now", (command, refusal.reason)
        assert play.book.silencing & play.game.seat(command.seat).marks.keys()


def _check_outs(play, command, events, out):
    if isinstance(command, do.BringBack):
        out.remove(command.seat)
    for event in events:
        if event.kind == "fell":
            (number,) = event.details["seat"]
            assert number not in out, "a seat goes out twice"
            out.add(number)
    assert out == {seat.number for seat in play.game.seats if not seat.alive}


def _check_clock(play, command, turn, was_past_deadline):
    game, timer = play.game, play.game.clock
    assert game.turn <= turn + 1
    if game.turn != turn or not was_past_deadline:
        assert not _is_past_deadline(play), command
    if isinstance(command, do.Tick) and not game.paused:
        assert deadlines.next_due(game) > play.now
    # Only the director's own choice of time may fall in sleeping hours (C1).
    if game.window is Window.DAY and not play.overrides:
        assert not timetable.is_sleeping(timer.pace, timer.deadline), command


def _check_dawn_gives_nothing_away(play):
    unharmed = play.game.copy()
    secret = [seat for seat in unharmed.seats if seat.seems_alive and not seat.alive]
    for seat in secret:
        seat.out = None
    for seat in play.scene.living:
        assert _view(play.book, play.game, seat.number) == _view(play.book, unharmed, seat.number)
    return len(secret)


def _check_a_vote_gives_no_blow_away(play):
    """A night's outs may wait for an election, in which the dying must not be able to tell."""
    unharmed = play.game.copy()
    unharmed.blows = []
    for seat in play.scene.living:
        assert _view(play.book, play.game, seat.number) == _view(play.book, unharmed, seat.number)
    return len(play.scene.dying)


def _view(book, game, number):
    scene, seat = Scene.of(book, game), game.seat(number)
    buttons = [
        (offer, offer.move.params and choices(scene, seat, offer.move, [], seat, draft=offer.draft))
        for offer in offers(scene, seat)
    ]
    return (
        buttons,
        [mate.number for mate in teammates(scene, seat)],
        engine.briefing(book, game, seat),
    )
