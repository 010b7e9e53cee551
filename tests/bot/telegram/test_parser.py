"""What the bot makes of an update, including kinds that it has never seen."""

import pytest

from bot.core.updates import Reply, TopicChange
from bot.telegram import parser

ANN = {"id": 7, "is_bot": False, "first_name": "Ann"}
BO = {"id": 8, "is_bot": False, "first_name": "Bo"}


def read(kind="message", **fields):
    message = {"message_id": 5, "date": 100, "chat": {"id": -1, "type": "supergroup"}, "from": ANN}
    return parser.read({"update_id": 31, kind: message | fields}, None, 900, reads_all=True)


def test_a_caption_is_the_text_and_its_mention_is_found_after_an_emoji():
    link = {"type": "text_mention", "offset": 9, "length": 3, "user": BO}
    said = read(photo=[{}], caption="/vote 🐺 Sam!", caption_entities=[link], media_group_id="a")
    (mention,) = said.mentions
    assert (said.text[mention.start : mention.end], mention.account.id) == ("Sam", 8)
    assert (said.is_command, said.is_text, said.album, said.update) == (True, False, "a", 31)


def test_an_edit_has_both_dates_and_is_no_post():
    said = read("edited_message", text="hi", edit_date=160)
    assert (said.is_edit, said.first_sent, said.sent, said.is_post) == (True, 100, 160, False)
    assert read("edited_message", text="hi") is None


def test_a_reply_names_its_message_unless_that_only_opens_the_topic():
    answered = {"message_id": 2, "from": BO}
    assert read(text="no", reply_to_message=answered | {"text": "hi"}).reply == Reply(2, 8, "hi")
    assert read(text="no", reply_to_message=answered | {"forum_topic_created": {}}).reply is None


def test_an_unknown_kind_of_message_is_talk_and_an_unknown_kind_of_update_is_nothing():
    said = read(hologram={"depth": 3}, forward_origin={"type": "martian"})
    assert (said.user.id, said.is_post, said.is_text) == (7, True, False)
    assert read("message_from_mars") is None


@pytest.mark.parametrize("note", ["pinned_message", "new_chat_members", "video_chat_started"])
def test_a_service_message_is_nobodys_talk(note):
    assert read(**{note: {}}) is None


def test_a_closed_topic_is_noticed_though_its_field_is_empty():
    closed = read(forum_topic_closed={}, message_thread_id=4, is_topic_message=True)
    assert closed == TopicChange(-1, 4, closed=True)
