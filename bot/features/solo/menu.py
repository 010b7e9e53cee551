"""The pages on which a solo game is chosen. Each button carries the choice so far."""

from bot.core import hooks, saved_setups, settings_text
from bot.core.access import Where
from bot.core.request import Request
from bot.features.lobby.settings.rules import Rules, setup_in, shipped, whole_games
from bot.features.solo import choosing, feature
from bot.features.solo.buttons import DealButton, MenuButton
from bot.features.solo.choosing import Choice
from bot.store.mail import Button, Screen
from bot.text.layout import lines, packed, paragraphs
from bot.text.markup import bold, to_plain
from phases import Lots

_MOST_OWN_SETUPS, _MOST_ROLES = 12, 60
_DRAWS_LOOKED_AT = 30


@feature.on(hooks.START_BUTTONS)
def offer(request: Request) -> list[Button]:
    play = Button(request.say("solo-offer"), DealButton().pack(), style="primary")
    return [play, Button(request.say("solo-offer-choice"), MenuButton("new").pack())]


@feature.general_button(MenuButton, Where.PRIVATE)
async def turn_page(request: Request, button: MenuButton) -> None:
    if button.page in ("rules", "boards"):
        request.show(await _list_of_rules(request, boards=button.page == "boards"))
        return
    choice = await choosing.of_button(request, button.rules)
    page = _roles_page if button.page == "roles" else front_page
    (request.reply if button.page == "new" else request.show)(page(choice, button.rules))


def front_page(choice: Choice, rules: str | None) -> Screen:
    say, book = choice.room.say, choice.room.book
    table = [] if book.ruleset.secret_line_up else book.line_up(choice.seats, Lots(0))
    text = paragraphs(
        say("solo-about"),
        lines(
            bold(say("solo-table", ruleset=say("ruleset"), count=choice.seats)),
            settings_text.roles_by_camp(say, book, table),
        ),
    )
    play = Button(say("solo-deal"), DealButton(rules).pack(), style="primary")
    roles = Button(say("solo-pick-role"), MenuButton("roles", rules).pack())
    return Screen(
        text, [[play], [roles, Button(say("solo-pick-rules"), MenuButton("rules").pack())]]
    )


def _roles_page(choice: Choice, rules: str | None) -> Screen:
    say, book = choice.room.say, choice.room.book
    drawn = {role for n in range(_DRAWS_LOOKED_AT) for role in book.line_up(choice.seats, Lots(n))}
    roles = [role for role in book.roles if role in drawn][:_MOST_ROLES]
    buttons = [Button(say.role(one), DealButton(rules, book.code(one)).pack()) for one in roles]
    back = Button(say("button-back"), MenuButton("front", rules).pack())
    return Screen(say("solo-which-role"), [*packed(buttons), [back]])


async def _list_of_rules(request: Request, *, boards: bool) -> Screen:
    say, library = request.say, request.tx.services.library
    games, ours = whole_games(library), shipped(library)
    usual = {choosing.USUAL_GAME: ours[choosing.USUAL_GAME]}
    listed = {name: one for name, one in ours.items() if name not in games} if boards else games
    titles = {
        name: to_plain(rules.title(library, say.language))
        for name, rules in (usual | listed).items()
        if _plays_itself(rules)
    }
    own = [] if boards else await saved_setups.playable_setups(request.tx, request.user.id)
    for entry in own[:_MOST_OWN_SETUPS]:
        titles[choosing.OWN + entry.id] = "📜 " + saved_setups.title_of(entry, say.language)
    buttons = [Button(title, MenuButton("front", name).pack()) for name, title in titles.items()]
    if boards:
        last = Button(say("button-back"), MenuButton("rules").pack())
    else:
        last = Button(say("solo-more-boards"), MenuButton("boards").pack())
    return Screen(say("solo-which-rules"), [*packed(buttons), [last]])


def _plays_itself(rules: Rules) -> bool:
    return not setup_in(rules.setup).needs_director
