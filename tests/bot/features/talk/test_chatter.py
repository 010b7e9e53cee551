"""Albums, captions, edits and newer kinds of message: which of them is a post (C12)."""

from tests.reading import FIVE


async def test_an_album_is_one_post_and_commands_stickers_and_edits_are_none(world):
    game = await world.game(FIVE, "lurking=on")
    ann, group = game.seats[0], game.group

    async def posts():
        await world.settle()
        return (await game.state()).seat(1).posts

    ann.send_album(5, group)
    assert await posts() == 1
    ann.send_album(2, group, caption="look")
    ann.send_unknown(group)
    hello = ann.say("hello", group)
    assert await posts() == 4
    ann.edit(hello, "hello again")
    ann.send_sticker(group)
    ann.send_photo(group, caption="/roll")
    ann.send_album(3, group, caption="/vote 2")
    assert await posts() == 4
