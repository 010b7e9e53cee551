import pytest
from telegram.error import BadRequest

from bot.tools.botapi import errors
from bot.tools.botapi.markup import parse_html


@pytest.mark.parametrize(
    ("source", "entity"),
    [
        ("<b>x</b>", {"type": "bold"}),
        ("<I>x</i>", {"type": "italic"}),
        ("<u>x</u>", {"type": "underline"}),
        ("<s>x</s>", {"type": "strikethrough"}),
        ("<code>x</code>", {"type": "code"}),
        ("<pre>x</pre>", {"type": "pre"}),
        ('<pre><code class="language-c">x</code></pre>', {"type": "pre", "language": "c"}),
        ("<a href='tg://a?b&amp;c'>x</a>", {"type": "text_link", "url": "tg://a?b&c"}),
        ("<blockquote>x</blockquote>", {"type": "blockquote"}),
        ("<blockquote expandable>x</blockquote>", {"type": "expandable_blockquote"}),
        ("<tg-spoiler>x</tg-spoiler>", {"type": "spoiler"}),
        ('<span class="tg-spoiler">x</span>', {"type": "spoiler"}),
        (
            '<tg-time unix="99" format="r">x</tg-time>',
            {"type": "date_time", "unix_time": 99, "date_time_format": "r"},
        ),
    ],
)
def test_tags(source, entity):
    assert parse_html(source, {}) == ("x", [entity | {"offset": 0, "length": 1}])


@pytest.mark.parametrize(
    "source",
    [
        "<b>Kit",
        "Kit</b>",
        "<b><i>x</b></i>",
        "1 < 2",
        "x<",
        "<br>",
        "<b",
        "<b>x</b",
        '<a href="x>y</a>',
        "<span>x</span>",
        "<tg-time>x</tg-time>",
        '<tg-time unix="1" format="rt">x</tg-time>',
    ],
)
def test_what_cannot_be_parsed(source):
    with pytest.raises(errors.BadRequest, match="can't parse entities"):
        parse_html(source, {})


def test_only_four_named_references_are_known():
    text, _ = parse_html("&lt;&gt;&amp;lt;&quot;&#65;&#x42; A&B &nbsp; >", {})
    assert text == '<>&lt;"AB A&B &nbsp; >'


async def test_the_library_reads_back_what_it_sent(bot, alice):
    source = f'🐺 <b>狼<i>人</i></b> &lt; <a href="tg://user?id={alice.id}">Alice</a>'
    sent = await bot.send_message(alice.id, f"\n {source}<b> </b>", parse_mode="HTML")
    assert sent.text_html == source
    assert alice.chat.last.text == "🐺 狼人 < Alice"
    assert source in alice.chat.last.html


async def test_without_a_parse_mode_tags_are_text(bot, alice):
    await bot.send_message(alice.id, "<b>Kit")
    assert (alice.chat.last.text, alice.chat.last.html) == ("<b>Kit", "&lt;b&gt;Kit")


@pytest.mark.parametrize(
    ("fits", "too_much", "error"),
    [
        (f"<b>{'&amp;' * 4096}</b>", "x" * 4097, "message is too long"),
        ("<b>x</b>" * 100, "<b>x</b>" * 101, "entities_too_long"),
        ("x", "<b> </b>", "message text is empty"),
        ("&lt;b>", "<b>", "can't parse entities"),
    ],
    ids=["length", "entities", "empty", "syntax"],
)
async def test_limits(server, bot, alice, fits, too_much, error):
    await bot.send_message(alice.id, fits, parse_mode="HTML")
    with pytest.raises(BadRequest, match=f"(?i){error}"):
        await bot.send_message(alice.id, too_much, parse_mode="HTML")
    assert len(alice.chat.messages) == 1
    if error == "can't parse entities":
        assert "Telegram's parser" in server.violations.pop()
