"""The bot's clock, on a machine whose own clock jumps."""

from types import SimpleNamespace

import pytest

from bot.runtime import clock as module
from bot.runtime.clock import SETTLING_SECONDS, Clock
from bot.runtime.config import Config
from bot.telegram.transport import make_bot
from bot.tools.botapi import BotApiServer

START, HOUR = 1_800_000_000, 3600


@pytest.fixture
def machine(monkeypatch):
    """`passed` is true time, and `error` is how wrong the machine's clock is."""
    machine = SimpleNamespace(passed=0, error=0)
    wall = SimpleNamespace(time=lambda: START + machine.passed + machine.error)
    monkeypatch.setattr(module, "time", wall)
    monkeypatch.setattr(module, "ticks", lambda: machine.passed)
    return machine


def run(machine, clock, seconds, telegram=None):
    """Gives the clock's error at each second. `telegram` is the error in the answers' dates."""
    errors = []
    for _ in range(int(seconds)):
        machine.passed += 1
        if telegram is not None:
            clock.compare(START + machine.passed + telegram, machine.passed)
        errors.append(clock.now() - START - machine.passed)
    return errors


@pytest.mark.parametrize("jump", [24 * HOUR, -8 * HOUR, 10])
@pytest.mark.parametrize("telegram", [False, True])
def test_a_brief_jump_is_logged_and_never_shown(machine, caplog, jump, telegram):
    clock = Clock()
    errors = []
    # The server is on the same machine, so its dates jump too.
    for machine.error, seconds in (0, 5), (jump, 2), (0, 60):
        errors += run(machine, clock, seconds, machine.error if telegram else None)
    assert set(errors) == {0}
    assert f"jumped {abs(jump)} seconds" in caplog.text
    assert not clock.in_doubt


@pytest.mark.parametrize("jump", [24 * HOUR, -8 * HOUR])
def test_a_lasting_jump_is_not_followed_against_telegram(machine, jump):
    clock = Clock()
    run(machine, clock, 5, telegram=0)
    machine.error = jump
    assert set(run(machine, clock, 100) + run(machine, clock, 100, telegram=0)) == {0}
    assert not clock.in_doubt


@pytest.mark.parametrize("jump", [24 * HOUR, -8 * HOUR])
def test_with_no_word_from_telegram_a_lasting_jump_is_followed(machine, caplog, jump):
    clock = Clock()
    machine.error = jump
    assert set(run(machine, clock, SETTLING_SECONDS)) == {0}
    assert clock.in_doubt
    assert run(machine, clock, 1) == [jump]
    assert not clock.in_doubt
    assert clock.elapsed() == machine.passed + max(0, jump)
    assert "to the machine's time" in caplog.text


def test_a_frozen_machine_catches_up_with_telegram(machine):
    clock = Clock()
    run(machine, clock, 5, telegram=0)
    assert run(machine, clock, 40, telegram=HOUR)[-1] == HOUR


def test_a_slow_answer_is_not_taken_for_a_wrong_clock(machine):
    clock = Clock()
    machine.passed = 20
    clock.compare(START + 1, asked=0)
    assert set(run(machine, clock, 60)) == {0}


@pytest.mark.parametrize("error", [24 * HOUR, -8 * HOUR])
async def test_a_machine_that_starts_wrong_takes_the_time_of_the_first_answer(monkeypatch, error):
    real = module.time
    wrong = SimpleNamespace(**vars(real) | {"time": lambda: real.time() + error})
    monkeypatch.setattr(module, "time", wrong)
    clock = Clock()
    assert clock.now() == pytest.approx(real.time() + error, abs=60)
    async with (
        BotApiServer(clock) as server,
        make_bot(Config(token=server.token, api_url=server.url), clock),
    ):
        assert clock.now() == pytest.approx(real.time(), abs=60)
