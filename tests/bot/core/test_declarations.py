"""What follows from declaring a command, a button, a setting or a hook on a feature."""

from typing import Annotated, Literal

import pytest
from msgspec import Meta

from bot.core import hooks
from bot.core.access import PLAYER, SEEING_DIRECTOR, Where
from bot.core.buttons import ButtonData
from bot.core.declarations import Menu
from bot.core.feature import Feature
from bot.core.registry import Features, feature_in
from bot.features import NAMES
from bot.store.matches import Settings
from phases import Refusal

TABLE = "killer,police,civilian:3"


class WaveButton(ButtonData, tag="wave"):
    times: Annotated[int, Meta(ge=1, le=9)]
    hand: Literal["left", "right"] | None = None
    both: bool = False


@pytest.fixture
def install(world):
    def install(feature):
        ours = [feature_in(f"bot.features.{name}") for name in NAMES]
        world.services.features = Features([*ours, feature])

    return install


@pytest.mark.parametrize("data", [WaveButton(1), WaveButton(9, "left", True)])
def test_a_button_comes_back_as_it_was_sent(data):
    verb, game, *words = data.pack("abc234").split(":")
    assert (verb, game, WaveButton.unpack(words)) == ("wave", "abc234", data)


@pytest.mark.parametrize("words", ["", "0", "10", "x", "1.5", "1:foot", "1:left:2", "1:left:1:1"])
def test_data_that_does_not_fit_its_class_is_stale(words):
    with pytest.raises(Refusal) as raised:
        WaveButton.unpack(words.split(":"))
    assert raised.value.reason == "stale"


def test_a_name_cannot_be_declared_twice():
    one, other = Feature(), Feature()
    for feature in one, other:
        feature.setting("fog")
    with pytest.raises(ValueError, match="setting fog is declared twice"):
        Features([one, other])


def test_order_comes_from_the_list_and_the_source_not_from_what_ran_first():
    async def upper(request): ...

    async def lower(request): ...

    first, second = Feature(), Feature()
    second.general_command("c", Where.GROUP, menu=Menu.GROUP)(upper)
    first.general_command("b", Where.GROUP, menu=Menu.GROUP)(lower)
    first.general_command("a", Where.GROUP, menu=Menu.GROUP)(upper)
    first.general_command("unlisted", Where.GROUP)(upper)
    assert Features([first, second]).menu(Menu.GROUP) == ["a", "b", "c"]


async def test_authority_is_checked_before_the_handler_runs(world, install):
    feature, ran = Feature(), []

    @feature.command("wave", Where.GROUP, SEEING_DIRECTOR)
    async def wave(request, room):
        ran.append(request.user.id)

    @feature.button(WaveButton, Where.GROUP, PLAYER)
    async def wave_by_button(request, room, button):
        ran.append((request.user.id, button.times))

    install(feature)
    game = await world.game(TABLE)
    director, player = game.director, game.people[0]
    for person in player, director:
        await game.say(person, "/wave")
        await world.press(person, game.board("wait"), data=game.data("wave", 3))
    assert ran == [(player.id, 3), director.id]


async def test_a_new_setting_is_typed_and_stored_with_no_field_of_its_own(world, install):
    feature = Feature()
    fog = feature.setting("fog", (0, 1, 2))
    install(feature)
    assert fog.of(Settings("three-body", "en")) == 0
    # It has no words, which the lobby's post would report.
    world.expects_errors = True
    game = await world.lobby("fog=2")
    await game.say(game.director, "/set fog=7")
    assert fog.of((await game.match()).settings) == 2
    await world.press(game.director, game.board("join"), data=game.data("set", "fog", 0))
    assert fog.of((await game.match()).settings) == 0


async def test_a_feature_adds_to_screens_and_its_keys_go_with_the_game(world, install):
    feature = Feature(game_keys=[lambda match_id: f"bansha:fog:{match_id}"])

    @feature.on(hooks.LOBBY_LINES)
    def forecast(room):
        return ["Fog is expected."]

    install(feature)
    game = await world.lobby()
    assert "Fog is expected." in game.board("join").text
    await world.store.redis.set(key := f"bansha:fog:{game.id}", 1)
    while await game.match():
        await world.wait(8 * 24 * 3600)
    assert not await world.store.redis.exists(key)
