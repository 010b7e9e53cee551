import asyncio
import base64
import contextlib
import socket
from types import SimpleNamespace

import pytest
from aiohttp import web
from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import BadRequest, Forbidden, NetworkError, TimedOut

from bot.runtime.config import Config
from bot.telegram.transport import AiohttpRequest, make_bot

TOKEN = "123456:very-secret"
RESULTS = {
    "getMe": {"id": 123456, "is_bot": True, "first_name": "Judge", "username": "judge_bot"},
    "getUpdates": [],
    "getFile": {"file_id": "f", "file_unique_id": "u", "file_path": "documents/a.txt"},
}
MESSAGE = {"message_id": 7, "date": 1, "chat": {"id": 1, "type": "private"}}


@pytest.fixture
async def api():
    """Records each call's fields. A test may set `answer` to a handler of its own."""
    api = SimpleNamespace(calls=[], answer=None)

    async def call(request):
        is_json = request.content_type == "application/json"
        fields = dict(await (request.json() if is_json else request.post()))
        for name, field in fields.items():
            if isinstance(field, web.FileField):
                with field.file:
                    fields[name] = (field.filename, field.file.read())
        api.calls.append(fields)
        if api.answer:
            return await api.answer(request)
        result = RESULTS.get(request.match_info["method"], MESSAGE)
        return web.json_response({"ok": True, "result": result})

    async def download(request):
        return web.Response(body=b"\xff\x00")

    app = web.Application()
    app.router.add_post(f"/bot{TOKEN}/{{method}}", call)
    app.router.add_get(f"/file/bot{TOKEN}/documents/a.txt", download)
    runner = web.AppRunner(app, handler_cancellation=True)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    api.port = runner.addresses[0][1]
    api.url = f"http://127.0.0.1:{api.port}"
    yield api
    await runner.cleanup()


@pytest.fixture
async def bot(api):
    async with make_bot(Config(token=TOKEN, api_url=api.url)) as bot:
        yield bot


@pytest.fixture
def silent_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


async def greet_http(reader, writer):
    head = (await reader.readuntil(b"\r\n\r\n")).decode()
    writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
    return head.split()[1], base64.b64decode(head.partition("Basic ")[2].split()[0]).decode()


async def greet_socks5(reader, writer):
    async def read_counted():
        return await reader.readexactly((await reader.readexactly(1))[0])

    await reader.readexactly(1)
    await read_counted()
    writer.write(b"\x05\x02")
    await reader.readexactly(1)
    login = await read_counted() + b":" + await read_counted()
    writer.write(b"\x01\x00")
    assert await reader.readexactly(4) == b"\x05\x01\x00\x03", "the proxy should get a name"
    host, port = await read_counted(), int.from_bytes(await reader.readexactly(2))
    writer.write(b"\x05\x00\x00\x01" + bytes(6))
    return f"{host.decode()}:{port}", login.decode()


async def relay(reader, writer):
    with contextlib.closing(writer):
        while data := await reader.read(65536):
            writer.write(data)


def assert_hides_the_token(error):
    while error is not None:
        assert "very-secret" not in f"{error} {error!r}"
        error = error.__cause__ or error.__context__


async def test_text_and_keyboards_arrive_as_sent(api, bot):
    keyboard = InlineKeyboardMarkup([[InlineKeyboardButton("投票", callback_data="v:1")]])
    message = await bot.send_message(1, "天黑 & a+b=100%\n🌙\ud83d", reply_markup=keyboard)
    assert message.message_id == 7
    assert api.calls[-1]["text"] == "天黑 & a+b=100%\n🌙?"
    assert api.calls[-1]["reply_markup"] == keyboard.to_dict()


async def test_files_go_both_ways(api, bot):
    await bot.send_document(1, b"\x00\xff", filename="复盘 1.html", caption="终局")
    assert api.calls[-1] == {
        "chat_id": "1",
        "caption": "终局",
        "document": ("复盘 1.html", b"\x00\xff"),
    }
    assert await (await bot.get_file("f")).download_as_bytearray() == b"\xff\x00"


@pytest.mark.parametrize(("status", "error"), [(400, BadRequest), (403, Forbidden)])
async def test_refusals_keep_their_type(api, bot, status, error):
    async def refuse(request):
        return web.json_response({"ok": False, "description": "Not today"}, status=status)

    api.answer = refuse
    with pytest.raises(error, match="Not today"):
        await bot.send_message(1, "hello")


async def test_calls_run_side_by_side(api, bot):
    everyone = asyncio.Barrier(150)

    async def answer_together(request):
        await everyone.wait()
        return web.json_response({"ok": True, "result": MESSAGE})

    api.answer = answer_together
    sent = await asyncio.gather(*(bot.send_message(1, "hi", read_timeout=5) for _ in range(150)))
    assert [message.message_id for message in sent] == [7] * 150


async def test_the_read_time_out_grows_by_a_long_polls_length(api, bot):
    async def dawdle(request):
        await asyncio.sleep(0.3)
        return web.json_response({"ok": True, "result": []})

    api.answer = dawdle
    with pytest.raises(TimedOut) as raised:
        await bot.get_updates(read_timeout=0.05)
    assert_hides_the_token(raised.value)
    assert await bot.get_updates(timeout=2, read_timeout=0.05) == ()


async def test_an_upload_that_nobody_reads_times_out(silent_port):
    bot = make_bot(Config(token=TOKEN, api_url=f"http://127.0.0.1:{silent_port}"))
    limits = {f"{step}_timeout": 0.05 for step in ("pool", "connect", "write", "read")}
    async with bot.request, asyncio.timeout(3):
        with pytest.raises(TimedOut):
            await bot.send_message(1, "x" * 10_000_000, **limits)


async def hang_up(request):
    request.transport.close()
    return web.Response()


async def babble(request):
    request.transport.write(f"no such page as {request.path}\r\n\r\n".encode())
    return await hang_up(request)


async def quote_the_url(request):
    return web.Response(status=502, text=f"<p>Cannot fetch {request.url}</p>")


async def redirect(request):
    raise web.HTTPFound(request.url)


@pytest.mark.parametrize("answer", [hang_up, babble, quote_the_url, redirect])
async def test_a_broken_server_is_a_network_error_without_the_token(api, bot, answer):
    api.answer = answer
    api.calls.clear()
    with pytest.raises(NetworkError) as raised:
        await bot.send_message(1, "hello")
    assert type(raised.value) is NetworkError
    assert_hides_the_token(raised.value)
    assert len(api.calls) == 1


@pytest.mark.parametrize(
    ("scheme", "greet"), [("http", greet_http), ("socks5", greet_socks5), ("socks5h", greet_socks5)]
)
async def test_calls_and_polls_both_go_through_the_proxy(api, scheme, greet):
    greetings, tunnels = [], []

    async def tunnel(reader, writer):
        tunnels.append(asyncio.current_task())
        greetings.append(await greet(reader, writer))
        api_reader, api_writer = await asyncio.open_connection("127.0.0.1", api.port)
        await asyncio.gather(relay(reader, api_writer), relay(api_reader, writer))

    async with await asyncio.start_server(tunnel, "127.0.0.1", 0) as server:
        proxy = f"{scheme}://me:p%40ss@127.0.0.1:{server.sockets[0].getsockname()[1]}"
        config = Config(token=TOKEN, api_url=f"http://localhost:{api.port}", proxy=proxy)
        async with make_bot(config) as bot:
            assert bot.username == "judge_bot"
            assert await bot.get_updates() == ()
        await asyncio.gather(*tunnels)
    assert greetings == [(f"localhost:{api.port}", "me:p@ss")] * 2


async def test_a_silent_proxy_times_out(api, silent_port):
    async with AiohttpRequest(TOKEN, f"socks5://127.0.0.1:{silent_port}") as request:
        with pytest.raises(TimedOut):
            async with asyncio.timeout(3):
                await request.post(f"{api.url}/bot{TOKEN}/getMe", connect_timeout=0.05)


async def test_a_dead_proxy_is_not_gone_around(api):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        proxy = f"http://me:very-secret@127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(NetworkError, match="proxy") as raised:
            async with make_bot(Config(token=TOKEN, api_url=api.url, proxy=proxy)):
                pass
    assert_hides_the_token(raised.value)
    assert api.calls == []
