import os
import re
from pathlib import Path

import pytest

from bot.runtime.config import TELEGRAM_API_URL, Config
from bot.runtime.errors import StartupError


@pytest.fixture(autouse=True)
def no_settings(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if re.match(r"(?i)BANSHA_|\w+_PROXY", name)]:
        monkeypatch.delenv(name)


def test_defaults():
    config = Config.load()
    assert (config.token, config.redis_url, config.proxy, config.clock_file) == (None,) * 4
    assert config.api_url == TELEGRAM_API_URL
    assert config.data_dir.is_absolute()
    assert config.data_dir.name == "bansha"


def test_a_file_saved_on_windows(tmp_path):
    Path(".env").write_bytes(
        "\ufeffBANSHA_TOKEN=1:a\r\n# 注释\r\nBANSHA_API_URL=http://127.0.0.1:8081/\r\n"
        "BANSHA_DATA_DIR=数据\r\nBANSHA_CLOCK_FILE=~/clock\r\nBANSHA_PROXY=\r\n".encode()
    )
    assert Config.load() == Config(
        token="1:a",
        api_url="http://127.0.0.1:8081",
        data_dir=tmp_path / "数据",
        clock_file=Path.home() / "clock",
    )


@pytest.mark.parametrize(("environment", "token"), [("2:b", "2:b"), ("", "1:a"), (" ", "1:a")])
def test_the_environment_wins_unless_empty(monkeypatch, environment, token):
    Path(".env").write_text("BANSHA_TOKEN=1:a")
    monkeypatch.setenv("BANSHA_TOKEN", environment)
    assert Config.load().require_token() == token


def test_a_parent_folders_file_is_not_read(monkeypatch):
    Path(".env").write_text("BANSHA_TOKEN=1:a")
    Path("below").mkdir()
    monkeypatch.chdir("below")
    assert Config.load().token is None


def test_a_file_in_another_encoding():
    Path(".env").write_text("BANSHA_TOKEN=1:a", encoding="utf-16")
    with pytest.raises(StartupError, match="UTF-8"):
        Config.load()


@pytest.mark.parametrize("token", [None, "hunter2", "bot1:hunter2", "1:hunter2/x", "1：hunter2"])
def test_a_bad_token_is_refused_without_being_shown(token):
    with pytest.raises(StartupError, match="BANSHA_TOKEN") as raised:
        Config(token=token).require_token()
    assert "hunter2" not in str(raised.value)


def test_repr_shows_no_secret():
    url = "//me:hunter2@127.0.0.1:1"
    config = Config("1:hunter2", f"redis:{url}", api_url=f"http:{url}", proxy=f"http:{url}")
    assert "hunter2" not in repr(config)


@pytest.mark.parametrize(
    ("setting", "url"),
    [
        ("redis_url", "redis://localhost"),
        ("redis_url", "rediss://me:p${x}%2F@[::1]:6380/2?socket_timeout=9"),
        ("redis_url", "unix:///run/redis.sock?db=1"),
        ("api_url", "https://localhost/telegram"),
        ("proxy", "http://127.0.0.1:7890/"),
        ("proxy", "socks5h://me:pw@127.0.0.1:1080"),
    ],
)
def test_good_urls_are_kept_as_written(setting, url):
    Path(".env").write_text(f"BANSHA_{setting.upper()}={url}")
    assert getattr(Config.load(), setting) == url


@pytest.mark.parametrize(
    ("name", "url"),
    [
        ("BANSHA_REDIS_URL", "localhost:6379"),
        ("BANSHA_REDIS_URL", "http://:hunter2@localhost"),
        ("BANSHA_REDIS_URL", "redis://:hunter2/x@localhost"),
        ("BANSHA_REDIS_URL", "redis://me:12#hunter2@localhost"),
        ("BANSHA_REDIS_URL", "redis://:hunter2@localhost/games"),
        ("BANSHA_REDIS_URL", "unix://run/redis.sock"),
        ("BANSHA_API_URL", "127.0.0.1:8081"),
        ("BANSHA_API_URL", "http://me:hunter2@[::1"),
        ("BANSHA_PROXY", "socks5://me:hunter2@127.0.0.1"),
        ("BANSHA_PROXY", "ss://hunter2@127.0.0.1:1080"),
        ("BANSHA_PROXY", "http://me:hunter2@127.0.0.1:99999"),
    ],
)
def test_a_bad_url_is_named_but_not_shown(monkeypatch, name, url):
    monkeypatch.setenv(name, url)
    with pytest.raises(StartupError, match=name) as raised:
        Config.load()
    assert "hunter2" not in str(raised.value)
    assert raised.value.__context__ is None


@pytest.mark.parametrize(
    ("settings", "proxy"),
    [
        ({"HTTPS_PROXY": "http://127.0.0.1:1"}, "http://127.0.0.1:1"),
        ({"https_proxy": "127.0.0.1:1", "NO_PROXY": "localhost"}, "http://127.0.0.1:1"),
        ({"HTTPS_PROXY": "nonsense", "BANSHA_PROXY": "socks5://[::1]:2"}, "socks5://[::1]:2"),
        ({"HTTPS_PROXY": "http://127.0.0.1:1", "no_proxy": "localhost, .telegram.org"}, None),
        ({"HTTPS_PROXY": "http://127.0.0.1:1", "NO_PROXY": "*"}, None),
        ({"HTTPS_PROXY": "http://127.0.0.1:1", "BANSHA_API_URL": "http://127.0.0.1:8081"}, None),
    ],
)
def test_the_usual_proxy_settings_are_followed(monkeypatch, settings, proxy):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    assert Config.load().chosen_proxy() == proxy


def test_an_unusable_https_proxy_is_named_only_when_it_is_needed(monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", "ftp://127.0.0.1:1")
    config = Config.load()
    with pytest.raises(StartupError, match="HTTPS_PROXY is not a usable URL"):
        config.chosen_proxy()
