"""Set-ups that come as a file or as pasted text."""

from bot.features.setups import draft, importing
from tests.bot.features.setups.hosting import Host
from tests.roles.setups.samples import IN_CHINESE, READER, WALLFACER, changed


async def test_a_file_from_windows_and_a_pasted_text_are_the_same_setup(world):
    host = Host(world)
    assert "Ready to play" in await host.send_file(
        WALLFACER.replace("\n", "\r\n").encode("gb18030")
    )
    assert "this very set-up already" in await host.say(f"```yaml\n{IN_CHINESE}```")
    assert await host.setups() == [READER.read(WALLFACER)]
    assert "it is kept" in await host.send_file(changed("市民: 5", "市民: 6"))
    assert [setup.tables[0]["市民"] for setup in await host.setups()] == [6, 5]


async def test_mistakes_come_with_their_lines_in_his_language(world):
    host = Host(world, language="zh-hans")
    answer = await host.say(changed("[kill]", "[kil]", changed("市民: 5", "<i>: 5")))
    assert "第 8 行" in answer
    assert "第 15 行：没有“<i>”" in answer
    assert "第 10 行" in await host.say(changed("  市民", "\t市民"))
    assert await host.setups() == []


async def test_a_paste_that_telegram_cuts_in_two_is_said_to_be_cut(world):
    host = Host(world)
    await host.say(changed("Nine seats", "x" * 2500))
    assert "it is incomplete" in await host.say("labels: {ETO: Rebels}")
    await world.wait(10)
    assert "it is kept" in await host.say(WALLFACER.replace(": ", "："))


async def test_a_first_part_that_is_sound_alone_is_added_with_a_warning(world):
    host = Host(world)
    assert "cuts a long message" in await host.say(changed("Nine seats", "x" * 2500))
    await world.wait(10)
    assert "cuts a long message" not in await host.say(WALLFACER)


async def test_what_is_too_big_or_no_yaml_is_not_downloaded(world):
    host = Host(world)
    await host.say("/setups")
    assert "400 kB" in await host.send_file(b"#" * (importing.MOST_BYTES + 1))
    assert "isn't a YAML file" in await host.send_file(b"PK", "rules.docx")
    assert world.server.calls_to("getFile") == []


async def test_a_file_is_fetched_only_by_a_job_and_a_failure_is_told(world):
    host = Host(world)
    host.person.send_document("game.yaml", WALLFACER.encode())
    await world.take_updates()
    assert world.server.calls_to("getFile") == []
    world.server.world.files._files.clear()
    await world.settle()
    assert "send it again" in host.last.text


async def test_a_person_keeps_only_so_many(world, monkeypatch):
    monkeypatch.setattr(draft, "MOST_SETUPS", 1)
    host = Host(world)
    await host.say(WALLFACER)
    assert "which is the limit" in (await host.tap("Copy")).toast
    assert "which is the limit" in await host.say(changed("市民: 5", "市民: 6"))
    assert len(await host.setups()) == 1
