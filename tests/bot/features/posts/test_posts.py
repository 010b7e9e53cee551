"""What a seat has said is kept, and `/posts` reads it back."""

import re

from bot.app import backup
from bot.features.posts import keys
from bot.features.posts.reading import in_order, open_posts
from tests.bot.features.muting.test_silence import put_out
from tests.reading import FIVE, labels, latest
from tests.world import heard


def links(message):
    return [one["url"] for one in message.entities if one["type"] == "text_link"]


def link_to(message, topic=None):
    place = f"{topic}/" if topic else ""
    return f"https://t.me/c/{str(message.chat.id).removeprefix('-100')}/{place}{message.id}"


async def test_a_seats_posts_come_with_links_media_and_first_wordings(world):
    game = await world.game(FIVE, "lurking=off missed_skill=skip", kind="forum", topic="Game")
    (ann, bo, *_), group, here = game.seats, game.group, {"topic": game.topic}
    first = ann.say("Bo is <b>fine</b>", group, **here)
    ann.say("in another topic", group)
    album = ann.send_album(3, group, caption="my notes", **here)
    sticker = ann.send_sticker(group, **here)
    ann.say("/status", group, **here)
    bo.say("not Ann's", group, **here)
    await world.settle()
    for wording in "Bo is odd", "Bo is the killer":
        ann.edit(first, wording)
    await world.settle()
    await game.until("day")
    later = ann.say("a new day", group, **here)
    await world.settle()

    posted = len(group.bot_messages)
    await game.say(bo, "/posts Ann")
    page = bo.chat.last
    assert len(group.bot_messages) == posted
    assert re.findall(r"^(?!.* · )(?!The Club|✏️).+$", page.text, re.MULTILINE) == [
        "Bo is <b>fine</b>",
        "Bo is the killer",
        "[photo] my notes",
        "[sticker] 🐺",
        "a new day",
    ]
    assert links(page) == [link_to(one, game.topic) for one in (first, album[0], sticker, later)]
    for typed in "1 1", "1号第一天", "Ann day 1":
        (page,) = await world.say(bo, f"/posts {typed}")
        assert "a new day" in page.text and "notes" not in page.text
    assert "no day 7" in (await world.say(bo, "/posts 1 7"))[0].text

    await world.say(game.director, "/posts")
    await game.tap(game.director, "Counts", "Prologue")
    assert "1. Ann: 2 posts, avg 12 chars (+1)" in game.director.chat.last.text
    (seats,) = await world.say(bo, "/posts")
    assert "1. Ann: 4 posts" in seats.text and not any("Counts" in one for one in labels(seats))


async def test_pages_hold_every_post_once_in_both_directions(world):
    game = await world.game(FIVE, "lurking=off")
    ann, bo, *_ = game.seats
    for number in range(24):
        ann.say(f"line{number} " + "x" * (1500 if number in (4, 5, 6) else 0), game.group)
    await world.say(bo, "/posts 1")
    page, shown = bo.chat.last, []
    while True:
        shown += map(int, re.findall(r"line(\d+)", page.text))
        if "▶" not in labels(page):
            break
        await world.press(bo, page, "▶")
    assert shown == list(range(24))
    shown = re.findall(r"line(\d+)", page.text)
    while "◀" in labels(page):
        await world.press(bo, page, "◀")
        shown = re.findall(r"line(\d+)", page.text) + shown
    assert shown == [str(number) for number in range(24)]

    longest = bo.say("甲" * 4096, game.group)
    bo.edit(longest, "🐺" * 4096)
    whole = "".join(one.text for one in await world.say(ann, "/posts 2"))
    assert (whole.count("甲"), whole.count("🐺")) == (4096, 4096)


async def test_what_is_deleted_is_not_kept_and_outsiders_read_nothing(world):
    game = await world.game(FIVE, kind="forum")
    out = game.the("civilian")
    earlier = out.say("alive and well", game.group)
    await put_out(game, out)
    out.say("it was Bo", game.group)
    out.edit(earlier, "it was Bo")
    await world.settle()
    (page,) = await world.say(game.director, f"/posts {game.number(out)}")
    assert "alive and well" in page.text and "it was Bo" not in page.text

    stranger = world.server.user("Stranger")
    stranger.start(f"posts_{game.id}")
    await world.settle()
    await world.press(
        stranger, stranger.chat.last, data=game.data("posts", "page", game.number(out))
    )
    assert "alive and well" not in heard(stranger) and "Ann" not in heard(stranger)


async def test_behind_masks_a_link_leads_to_the_bots_message_and_no_account_is_stored(world):
    game = await world.game(FIVE, "masked=on")
    one, two, *_ = game.seats
    one.say("oops, as myself", game.group)
    await world.say(one, "/say under my mask")
    await world.say(game.director, "/for 1 post by proxy")
    await world.wait(10)
    (page,) = await world.say(two, "/posts 1")
    said = [latest(game.group, words) for words in ("under my mask", "by proxy")]
    assert links(page) == list(map(link_to, said))
    assert "oops" not in page.text and "by the director" in page.text
    stored = str(await world.store.fields(keys.posts(game.id)))
    assert "under my mask" in stored and str(one.id) not in stored and one.first_name not in stored


async def test_posts_are_in_backups_and_go_with_their_game(world):
    game = await world.game(FIVE)
    await game.say(game.seats[0], "for the record")
    archive = await backup.take(world.store, world.clock.now())
    kept = [key.name for key in archive.keys if "post" in key.name]
    assert keys.posts(game.id) in kept
    posts = await open_posts(world.services, await game.match())
    (post,) = in_order([stretch async for stretch in posts.as_stored()])
    assert (post.seat, post.text) == (1, "for the record")

    async def erase(tx):
        tx.erase(await tx.room(game.id))

    await world.services.run(erase)
    assert [key for key in kept if await world.store.exists(key)] == []


async def test_a_bot_that_cannot_read_the_group_says_so(world):
    game = await world.lobby(f"table={FIVE}", 5, bot="member", kind="basic")
    assert "can't read this group" in game.board("join").text
    game.director.say("/begin", game.group)
    await world.settle()
    await game.learn_the_deal()
    ann = game.seats[0]
    ann.say("an answer to the bot", reply_to=game.group.last)
    (page,) = await world.say(ann, "/posts 1")
    assert "an answer to the bot" in page.text and "can't read this group" in page.text
    assert links(page) == []
    other = await world.lobby()
    assert "I keep players' posts" in other.board("join").text
