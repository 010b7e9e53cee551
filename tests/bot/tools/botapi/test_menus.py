import pytest
from telegram import BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeChatMember
from telegram.error import BadRequest


async def test_each_scope_and_language_has_its_own_menu(bot, alice, group):
    places = [
        {},
        {"language_code": "zh"},
        {"scope": BotCommandScopeAllGroupChats()},
        {"scope": BotCommandScopeChatMember(group.id, alice.id)},
    ]
    menus = [(BotCommand(name, "Do it"),) for name in "abcd"]
    for place, menu in zip(places, menus, strict=True):
        await bot.set_my_commands(menu, **place)
    await bot.delete_my_commands()
    assert [await bot.get_my_commands(**place) for place in places] == [(), *menus[1:]]


@pytest.mark.parametrize(
    ("command", "language", "error"),
    [
        (("投票", "Vote"), None, "bot_command_invalid"),
        (("vote", ""), None, "description_invalid"),
        (("vote", "Vote"), "zh-hans", "invalid language code"),
    ],
)
async def test_what_a_menu_cannot_hold(bot, command, language, error):
    with pytest.raises(BadRequest, match=f"(?i){error}"):
        await bot.set_my_commands([command], language_code=language)
