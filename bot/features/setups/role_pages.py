"""The pages of roles, teams and their abilities."""

from bot.features.moves.role_card import role_text
from bot.features.setups.buttons import OptionsButton, PageButton, RemoveButton, button
from bot.features.setups.controls import asker, back, paged, picker
from bot.features.setups.draft import Draft
from bot.features.setups.options import limits_of
from bot.store.mail import Button, Screen
from bot.text.layout import fitted, lines, packed, paragraphs
from bot.text.markup import bold
from phases.declare.moves import Move


def card(draft: Draft, role: str) -> str:
    """As its player will get it, but for his seat and his team-mates."""
    say, camp = draft.say, draft.book.roles[role].camp
    goal = "" if say.maybe(f"role-{role}.goal") else say(f"word-{camp}.goal")
    return paragraphs(
        lines(bold(say.role(role)), role_text(say, role)),
        say("card-goal", camp=say.word(camp), goal=goal).strip(),
    )


def roles_page(draft: Draft, spot: PageButton) -> Screen:
    say, names = draft.say, draft.role_names
    shown, turns = paged(draft.roles_in_use, spot.start, lambda start: spot.to(PageButton, start))
    roles = [button(say.role(name), draft.page("role", names.index(name))) for name in shown]
    new = [asker(say("setups-new-role"), spot, "name")]
    table = draft.page("table", 0 if len(draft.setup.tables) == 1 else None)
    new += [button(say("setups-part-table"), table)]
    about = say("setups-roles.on-base") if draft.base.roles else ""
    text = lines(bold(say("setups-part-role")), say("setups-roles"), about)
    return Screen(text, [*fitted(roles), *turns, new, [back(say, draft.page())]])


def role_page(draft: Draft, spot: PageButton) -> Screen:
    say, name, up = draft.say, draft.name_at(spot), draft.page("role")
    if (role := draft.setup.roles.get(name)) is None:
        adopt = asker(say("setups-adopt-role"), spot, "name")
        return Screen(card(draft, name), [[adopt], [back(say, up)]])
    keys = [] if role.like else ["camp"]
    keys += ["teams", "immune", "weight", "wins", "shows-camp", "shows-role"]
    if role.shows:
        keys.append("hidden")
    rows = [
        [asker(say("setups-rename"), spot, "name"), asker(say("setups-describe"), spot, "text")],
        *_ability_rows(draft, spot),
        *packed([picker(draft, spot, key) for key in keys]),
        [back(say, up), button(say("setups-delete"), spot.to(RemoveButton))],
    ]
    return Screen(card(draft, name), rows)


def teams_page(draft: Draft, spot: PageButton) -> Screen:
    say = draft.say
    teams = [
        button(say(f"team-{name}"), draft.page("team", index))
        for index, name in enumerate(draft.setup.teams)
    ]
    last = [back(say, draft.page()), asker(say("setups-new-team"), spot, "name")]
    return Screen(lines(bold(say("setups-part-team")), say("setups-teams")), [*fitted(teams), last])


def team_page(draft: Draft, spot: PageButton) -> Screen:
    say, name = draft.say, draft.name_at(spot)
    members = [say.role(one) for one, role in draft.setup.roles.items() if name in role.teams]
    text = lines(
        bold(say(f"team-{name}")),
        say("setups-members", roles=say.listed(members)) if members else say("setups-no-members"),
        [say("setup-move", move=say.move(one), does=say.hint(one)) for one in _moves(draft, spot)],
    )
    rows = [
        [asker(say("setups-rename"), spot, "name")],
        *_ability_rows(draft, spot),
        [back(say, draft.page("team")), button(say("setups-delete"), spot.to(RemoveButton))],
    ]
    return Screen(text, rows)


def ability_page(draft: Draft, spot: PageButton) -> Screen:
    say, ability, name = draft.say, draft.ability_at(spot), draft.name_at(spot)
    move = next((one for one in _moves(draft, spot) if one.name == ability.move_name), None)
    title = say.move(move) if move else say(f"ability-{ability.do}")
    hint = say.hint(move) if move else say(f"does-{ability.do}")
    texts = [asker(say("setups-rename"), spot, "name"), asker(say("setups-describe"), spot, "text")]
    up = draft.page(spot.part, spot.index)
    rows = [
        *([texts] if move else []),
        *packed([picker(draft, spot, key) for key in limits_of(ability)]),
        [back(say, up), button(say("setups-delete"), spot.to(RemoveButton))],
    ]
    return Screen(lines(bold(f"{say(f'{spot.part}-{name}')} · {title}"), hint), rows)


def _ability_rows(draft: Draft, spot: PageButton) -> list[list[Button]]:
    say, labels = draft.say, {move.name: draft.say.move(move) for move in _moves(draft, spot)}
    buttons = [
        button(
            f"⚡ {labels.get(ability.move_name) or say(f'ability-{ability.do}')}",
            draft.page(spot.part, spot.index, place),
        )
        for place, ability in enumerate(draft.holder_at(spot).abilities)
    ]
    return fitted([*buttons, button(say("setups-new-ability"), spot.to(OptionsButton, "ability"))])


def _moves(draft: Draft, spot: PageButton) -> list[Move]:
    holders = draft.book.teams if spot.part == "team" else draft.book.roles
    return holders[draft.name_at(spot)].moves
