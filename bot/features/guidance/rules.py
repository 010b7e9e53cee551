"""`/rules`: a rule set, this game's house rules, and any role."""

from bot.core import settings_text
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.lobby.screens import open_table
from bot.features.moves.role_card import role_text
from bot.store.mail import Button, Screen
from bot.text.layout import grid, lines, paragraphs
from bot.text.markup import bold
from bot.text.translator import Translator
from phases.rulebook import Rulebook


def overview(say: Translator, book: Rulebook, room: ReadOnlyRoom | None) -> Screen:
    goals = [
        say("rules-goal", camp=say.word(camp), goal=say(f"word-{camp}.goal"))
        for camp in book.ruleset.camps
    ]
    text = paragraphs(
        lines(bold(say("ruleset")), say("ruleset.summary")),
        lines(goals),
        _this_game(room) if room else "",
        say("rules-pick-role"),
    )
    roles = sorted(book.roles.values(), key=lambda role: book.ruleset.camps.index(role.camp))
    buttons = [
        Button(say.role(role.name), f"rules::{book.name}:{role.name}:{say.language}")
        for role in roles
    ]
    house = [[Button(say("button-page-rules"), url=room.link("house"))]] if room else []
    return Screen(text, grid(buttons) + house)


def role_page(say: Translator, book: Rulebook, role: str) -> Screen:
    camp, clause = book.roles[role].camp, book.roles[role].clause
    title = say("rules-role", role=say.role(role), camp=say.word(camp))
    goal = say("rules-goal", camp=say.word(camp), goal=say(f"word-{camp}.goal"))
    return Screen(paragraphs(lines(f"{bold(title)} {clause}", role_text(say, role)), goal))


def _this_game(room: ReadOnlyRoom) -> str:
    say = room.say
    return lines(
        bold(say("rules-this-game")),
        settings_text.pace_line(room),
        settings_text.roles_by_camp(say, room.book, open_table(room)),
        settings_text.changed_rules(room),
    )
