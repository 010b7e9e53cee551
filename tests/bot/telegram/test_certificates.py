"""Which certificates the bot trusts."""

import ssl
import subprocess

import certifi
import pytest
from aiohttp import web
from telegram.error import NetworkError

from bot.telegram import transport
from bot.telegram.transport import AiohttpRequest


@pytest.fixture
async def site(tmp_path):
    """A server on loopback, and the certificate that it has signed for itself."""
    key, certificate = tmp_path / "key", tmp_path / "certificate"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext"
    files = ["-keyout", key, "-out", certificate]
    subprocess.run(
        [*make.split(), "subjectAltName=IP:127.0.0.1", *files], check=True, capture_output=True
    )
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)

    async def answer(_):
        return web.json_response({"ok": True, "result": True})

    application = web.Application()
    application.router.add_post("/", answer)
    runner = web.AppRunner(application)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=context).start()
    transport._tls.cache_clear()
    yield f"https://127.0.0.1:{runner.addresses[0][1]}/", str(certificate)
    transport._tls.cache_clear()
    await runner.cleanup()


async def call(url):
    async with AiohttpRequest("1:secret") as request:
        return await request.post(url)


async def test_certifis_certificates_are_trusted(site, monkeypatch):
    url, certificate = site
    monkeypatch.setattr(certifi, "where", lambda: certificate)
    assert await call(url)


async def test_the_systems_certificates_are_trusted(site, monkeypatch):
    url, certificate = site
    monkeypatch.setenv("SSL_CERT_FILE", certificate)
    assert await call(url)


async def test_any_other_is_refused(site):
    with pytest.raises(NetworkError, match="certificate"):
        await call(site[0])
