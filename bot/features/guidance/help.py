"""`/start` and `/help`."""

from bot.core import hooks
from bot.core.access import Where
from bot.core.declarations import Menu
from bot.core.request import Request
from bot.core.which_game import room_with_id
from bot.features.guidance import feature
from bot.store.mail import Screen
from bot.text.layout import grid, lines, paragraphs
from bot.text.markup import bold


@feature.general_command("start", Where.BOTH)
async def start(request: Request) -> None:
    purpose, _, rest = request.text.partition("_")
    if request.private and purpose in request.features.start_links:
        await request.features.start_links[purpose](request, await room_with_id(request, rest))
    elif request.private and purpose in request.features.general_start_links:
        await request.features.general_start_links[purpose](request, rest)
    elif request.private:
        greeting = paragraphs(request.say("help-private"), request.say("help-more"))
        request.reply(Screen(greeting, grid(hooks.START_BUTTONS(request), 1)))
    else:
        await show_help(request)


@feature.general_command("help", Where.BOTH, menu=Menu.GROUP | Menu.PRIVATE, anonymous=True)
async def show_help(request: Request) -> None:
    say = request.say

    def listed(menu: Menu) -> str:
        return lines(f"/{name} — {say(f'command-{name}')}" for name in request.features.menu(menu))

    if request.private:
        intro, menu, directors = say("help-private"), Menu.PRIVATE, Menu.DIRECTORS_IN_PRIVATE
    else:
        intro, menu, directors = say("help-group"), Menu.GROUP, Menu.DIRECTORS_IN_GROUP
    for_directors = lines(bold(say("help-directors")), listed(directors))
    buttons = hooks.START_BUTTONS(request) if request.private else []
    request.reply(Screen(paragraphs(intro, listed(menu), for_directors), grid(buttons, 1)))
