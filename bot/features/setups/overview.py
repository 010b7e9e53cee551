"""A set-up's front page: whether it can be played, and the way to all else."""

from collections.abc import Iterator

from bot.features.setups.buttons import (
    Action,
    ActionButton,
    ListButton,
    Part,
    RemoveButton,
    TrialButton,
    button,
)
from bot.features.setups.controls import asker, back, picker
from bot.features.setups.draft import Draft
from bot.store.mail import Button, Screen
from bot.text import markup
from bot.text.layout import lines, paragraphs
from bot.text.setup_rules import table_line
from bot.text.setup_words import in_language

_TABLES_SHOWN = 3
_ABOUT_SHOWN = 200


def overview(draft: Draft) -> Screen:
    say, setup, here = draft.say, draft.setup, draft.page()
    base = draft.library.catalog(draft.language, setup.base).say("ruleset", {})
    about = in_language(setup.about, draft.language)
    more = len(setup.tables) - _TABLES_SHOWN
    text = paragraphs(
        lines(
            markup.bold(say("ruleset")),
            say("setups-base", ruleset=base),
            markup.name(about, _ABOUT_SHOWN) if about else "",
        ),
        lines(
            [table_line(say, draft.book, table) for table in setup.tables[:_TABLES_SHOWN] if table],
            say("setups-more-tables", count=more) if more > 0 else "",
        ),
        lines(status(draft)),
    )

    def to(part: Part, index: int | None = None) -> Button:
        return button(say(f"setups-part-{part}"), draft.page(part, index))

    def do(action: Action) -> Button:
        return button(say(f"setups-do-{action}"), ActionButton(here.setup, action))

    rows = [
        [to("role"), to("table", 0 if len(setup.tables) == 1 else None)],
        [to("camp"), to("team")],
        [to("rule"), picker(draft, here, "secret")],
        [
            asker(say("setups-ask-title"), here, "title"),
            asker(say("setups-ask-about"), here, "about"),
        ],
        [do("cards"), do("rules")],
        [do("whatif"), button(say("setups-do-trial"), TrialButton(here.setup))],
        [do("file"), do("share"), do("copy")],
        [back(say, ListButton()), button(say("setups-delete"), here.to(RemoveButton))],
    ]
    return Screen(text, rows)


def status(draft: Draft) -> Iterator[str]:
    say, setup = draft.say, draft.setup
    if draft.faults:
        yield say("setups-unfinished")
    elif draft.reader.is_public_name(title := say("ruleset")):
        yield say("setups-ready.name-taken", title=title)
    else:
        yield say("setups-ready", title=title)
    for place, refusal in list(draft.faults.items())[:_TABLES_SHOWN]:
        reason = say.refusal(refusal)
        several = len(setup.tables) > 1
        yield say("setups-table-fault", number=place + 1, reason=reason) if several else reason
    unused = [name for name in setup.roles if all(name not in table for table in setup.tables)]
    if unused:
        yield say("setups-unused", roles=say.listed([say.role(name) for name in unused]))
    if setup.needs_director:
        yield say("setups-needs-director")
    if setup.secret:
        yield say("setups-is-secret", count=len(draft.saved.readers))
