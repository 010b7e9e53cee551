"""`/rules`: a rule set, this game's house rules, and any role."""

from bot.screens import settings
from bot.screens.lobby import open_table
from bot.screens.seat import role_text
from bot.screens.view import View, grid, lines, paragraphs
from bot.store.mail import Button, Screen
from bot.words.markup import bold
from bot.words.voice import Voice
from phases.rulebook import Rulebook


def overview(say: Voice, book: Rulebook, view: View | None) -> Screen:
    goals = [
        say("rules-goal", camp=say.word(camp), goal=say(f"word-{camp}.goal"))
        for camp in book.ruleset.camps
    ]
    text = paragraphs(
        lines(bold(say("ruleset")), say("ruleset.summary")),
        lines(goals),
        _this_game(view) if view else "",
        say("rules-pick-role"),
    )
    roles = sorted(book.roles.values(), key=lambda role: book.ruleset.camps.index(role.camp))
    buttons = [
        Button(say.role(role.name), f"rules::{book.name}:{role.name}:{say.language}")
        for role in roles
    ]
    house = [[Button(say("button-page-rules"), url=view.link("house"))]] if view else []
    return Screen(text, grid(buttons) + house)


def role_page(say: Voice, book: Rulebook, role: str) -> Screen:
    camp, clause = book.roles[role].camp, book.roles[role].clause
    title = say("rules-role", role=say.role(role), camp=say.word(camp))
    goal = say("rules-goal", camp=say.word(camp), goal=say(f"word-{camp}.goal"))
    return Screen(paragraphs(lines(f"{bold(title)} {clause}", role_text(say, role)), goal))


def _this_game(view: View) -> str:
    say = view.say
    return lines(
        bold(say("rules-this-game")),
        settings.pace_line(view),
        settings.roles_by_camp(say, view.book, open_table(view)),
        settings.changed_rules(view),
    )
