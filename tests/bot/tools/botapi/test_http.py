import aiohttp
import pytest
from telegram.error import NetworkError


async def test_get_me(server, bot):
    assert (bot.id, bot.username) == (server.bot.id, "bansha_bot")
    assert bot.can_read_all_group_messages is False


async def test_a_wrong_token_is_unauthorized(post, alice):
    reply = await post("sendMessage", token="1:wrong", json={"chat_id": alice.id, "text": "hi"})
    assert reply == {"ok": False, "error_code": 401, "description": "Unauthorized"}
    assert alice.chat.messages == []


async def test_an_unknown_method_is_not_found(post):
    assert (await post("logOut"))["error_code"] == 404


@pytest.mark.parametrize("encoding", ["json", "form", "multipart", "query"])
async def test_every_encoding_gives_the_same_call(server, post, alice, encoding):
    fields = {"chat_id": str(alice.id), "text": "3", "protect_content": "True"}
    request = {
        "json": {"json": {"chat_id": alice.id, "text": "3", "protect_content": True}},
        "form": {"data": fields},
        "multipart": {"data": aiohttp.FormData(fields, default_to_multipart=True)},
        "query": {"params": fields},
    }[encoding]
    await post("SENDMESSAGE", **request)
    [call] = server.calls_to("sendMessage")
    assert call.params == {"chat_id": alice.id, "text": "3", "protect_content": True}
    assert (call.status, call.result["text"]) == (200, "3")


@pytest.mark.parametrize("body", ["{", "[]"])
async def test_a_broken_body_is_a_bad_request(post, body):
    reply = await post("getMe", data=body, headers={"Content-Type": "application/json"})
    assert reply["error_code"] == 400


@pytest.mark.parametrize(
    "fields",
    [
        {"chat_id": [1]},
        {"text": 3},
        {"reply_markup": "{"},
        {"reply_markup": {"inline_keyboard": [1]}},
        {"reply_markup": {"inline_keyboard": [[1]]}},
        {"entities": [{"type": "bold"}]},
    ],
)
async def test_an_ill_typed_parameter_is_a_bad_request(server, post, alice, fields):
    reply = await post("sendMessage", json={"chat_id": alice.id, "text": "hi"} | fields)
    assert reply["error_code"] == 400
    server.violations.clear()


async def test_until_gives_the_value_or_names_the_last_calls(server, bot):
    assert await server.until(lambda: server.calls_to("getMe")) == server.calls
    with pytest.raises(TimeoutError, match="getMe"):
        await server.until(lambda: False, timeout=0.01)


async def test_an_outage_loses_nothing(server, bot, alice):
    await server.stop()
    alice.say("anyone?")
    with pytest.raises(NetworkError):
        await bot.get_updates()
    await server.start()
    assert [update.message.text for update in await bot.get_updates()] == ["anyone?"]
