"""Which page shows a part of a set-up; and the pages of camps, house rules and options."""

from bot.features.setups import role_pages, table_pages
from bot.features.setups.buttons import (
    ChooseButton,
    OptionsButton,
    PageButton,
    RemoveButton,
    button,
)
from bot.features.setups.controls import asker, back, paged, picker
from bot.features.setups.draft import Draft
from bot.features.setups.options import options_of
from bot.features.setups.overview import overview
from bot.store.mail import Screen
from bot.text.layout import fitted, lines, packed, paragraphs
from bot.text.markup import bold


def page_at(draft: Draft, spot: PageButton) -> Screen:
    if spot.part == "setup":
        return overview(draft)
    if spot.ability is not None:
        return role_pages.ability_page(draft, spot)
    of_all, of_one = {
        "role": (role_pages.roles_page, role_pages.role_page),
        "team": (role_pages.teams_page, role_pages.team_page),
        "table": (table_pages.tables_page, table_pages.table_page),
        "camp": (_camps_page, _camp_page),
        "rule": (_house_rules_page, _house_rules_page),
    }[spot.part]
    return (of_all if spot.index is None else of_one)(draft, spot)


def options_page(draft: Draft, spot: OptionsButton) -> Screen:
    if spot.part == "table":
        return table_pages.base_roles_page(draft, spot)
    say, key, options = draft.say, spot.key, options_of(draft, spot, spot.key)
    buttons = [
        button(
            f"✓ {label}" if options.is_chosen(value) else label, spot.to(ChooseButton, key, place)
        )
        for place, (value, label) in enumerate(options.choices)
    ]
    shown, turns = paged(buttons, spot.start, lambda start: spot.to(OptionsButton, key, start))
    message = f"option-{draft.name_at(spot)}" if spot.part == "rule" else f"setups-key-{key}"
    text = lines(bold(say(message)), say.maybe(f"{message}.about"))
    if key in ("ability", "goal"):
        prefix = "setups-does" if key == "ability" else "goal"
        explained = [
            say("setup-entry", name=label, value=say(f"{prefix}-{value}"))
            for value, label in options.choices
        ]
        text = paragraphs(text, lines(explained))
    return Screen(text, [*packed(shown), *turns, [back(say, spot.to(PageButton))]])


def other_settings(draft: Draft) -> str:
    """Those that are no house rules, as `/set` takes them."""
    settings = draft.setup.settings
    return " ".join(f"{one}={settings[one]}" for one in settings if one not in draft.base.options)


def _camps_page(draft: Draft, spot: PageButton) -> Screen:
    say, camps = draft.say, draft.camp_names
    goals = [say("setup-entry", name=say.word(one), value=say(f"word-{one}.goal")) for one in camps]
    buttons = [button(say.word(one), draft.page("camp", at)) for at, one in enumerate(camps)]
    last = [back(say, draft.page())]
    if draft.setup.camps:
        last.append(asker(say("setups-new-camp"), spot, "name"))
    return Screen(lines(bold(say("setups-part-camp")), goals), [*fitted(buttons), last])


def _camp_page(draft: Draft, spot: PageButton) -> Screen:
    say, camp = draft.say, draft.name_at(spot)
    members = [say.role(one) for one in draft.roles_in_use if draft.book.roles[one].camp == camp]
    rows = [[asker(say("setups-rename"), spot, "name")], [back(say, draft.page("camp"))]]
    if camp in draft.setup.camps:
        rows.insert(1, [picker(draft, spot, "goal")])
        rows[-1].append(button(say("setups-delete"), spot.to(RemoveButton)))
    roles = say("setups-members", roles=say.listed(members)) if members else ""
    return Screen(lines(bold(say.word(camp)), say(f"word-{camp}.goal"), roles), rows)


def _house_rules_page(draft: Draft, spot: PageButton) -> Screen:
    say, others = draft.say, other_settings(draft)
    rules = [
        picker(draft, draft.page("rule", index), "value", say(f"option-{name}"))
        for index, name in enumerate(draft.book.options)
    ]
    text = lines(
        bold(say("setups-part-rule")),
        say("setups-house-rules"),
        say("setups-other-settings", settings=others) if others else "",
    )
    last = [back(say, draft.page()), asker(say("setups-ask-settings"), draft.page(), "settings")]
    return Screen(text, [*packed(rules), last])
