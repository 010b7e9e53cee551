"""`/setups`, and starting a set-up from a rule set, a shipped set-up or one of his own."""

from collections import Counter
from itertools import count

from bot.core import saved_setups
from bot.core.access import Where
from bot.core.declarations import Menu
from bot.core.request import Request
from bot.core.setup_reading import setup_reader
from bot.features.setups import feature, importing, questions
from bot.features.setups.attention import attend
from bot.features.setups.buttons import ActionButton, AskButton, ListButton, NewButton, button
from bot.features.setups.controls import back, paged
from bot.features.setups.draft import new_draft, nth, open_draft, require_space
from bot.features.setups.listing import list_page
from bot.features.setups.overview import overview
from bot.store.mail import Button, Screen
from bot.store.setups import SetupEntry
from bot.text.layout import fitted, grid
from bot.text.setup_words import in_language
from bot.text.translator import Translator
from phases import Lots
from phases.rulebook import Rulebook
from roles.abilities.declaring import Ability
from roles.setups import limits
from roles.setups.format import OPEN, Setup, SetupRole, SetupTeam, from_text, to_text
from roles.setups.shipped import shipped_files


@feature.general_command("setups", Where.PRIVATE, menu=Menu.PRIVATE)
async def show_setups(request: Request) -> None:
    await attend(request)
    if request.update.document:
        await importing.take_file(request, request.update.document)
    elif "\n" in request.text:
        await importing.take_text(request, request.text)
    elif entry := await saved_setups.setup_titled(request.tx, request.user.id, request.text):
        request.reply(overview(await open_draft(request, entry.id)))
    else:
        request.reply(await list_page(request))


@feature.general_button(ListButton, Where.PRIVATE)
async def show_list(request: Request, pressed: ListButton) -> None:
    await attend(request)
    request.show(await list_page(request, pressed.start))


@feature.general_button(NewButton, Where.PRIVATE)
async def start_new(request: Request, pressed: NewButton) -> None:
    await attend(request)
    await require_space(request.tx, request.user.id)
    library = request.tx.services.library
    if pressed.choice is None:
        request.show(await _sources_page(request, pressed))
    elif pressed.source == "shipped":
        name = nth(list(shipped_files()), pressed.choice)
        await start_from(request, setup_reader(library, request.features).shipped(name))
    else:
        base = nth(list(library.bases.values()), pressed.choice)
        say = Translator(library.catalog(request.language, base.name))
        await start_from(request, _starter(say) if base.name == OPEN else _usual_game(say, base))


async def start_from(request: Request, source: Setup, readers: tuple[int, ...] = ()) -> None:
    """It is kept at once, under a title that the host is then asked to replace."""
    setup = from_text(to_text(source))
    setup.title = await _free_title(request, in_language(source.title, request.language))
    draft = await new_draft(request.tx, request.user.id, request.language, setup, readers)
    await questions.ask(request, draft, draft.page().to(AskButton, "title"))


async def _free_title(request: Request, title: str) -> str:
    tx, free, numbers = request.tx, title, count(2)
    reader = setup_reader(tx.services.library, request.features)
    while reader.is_public_name(free) or await saved_setups.setup_titled(tx, request.user.id, free):
        # Half the limit, since a character may count as two.
        free = f"{title[: limits.TITLE // 2 - 2]} {next(numbers)}"
    return free


def _usual_game(say: Translator, base: Rulebook) -> Setup:
    table = Counter(base.line_up(base.ruleset.usual_size, Lots(0)))
    return Setup(title=say("ruleset"), base=base.name, tables=[dict(table)])


def _starter(say: Translator) -> Setup:
    """The least that makes a game, in the host's language."""
    good, evil, team, plain, attacker = (
        say(f"setups-starter.{one}") for one in ("good", "evil", "team", "plain", "attacker")
    )
    return Setup(
        title=say("setups-starter"),
        camps={good: "outlast", evil: "parity"},
        teams={team: SetupTeam(abilities=[Ability(do="kill")])},
        roles={plain: SetupRole(camp=good), attacker: SetupRole(camp=evil, teams=[team])},
        tables=[{plain: 5, attacker: 2}],
    )


async def _sources_page(request: Request, pressed: NewButton) -> Screen:
    say, library, source = request.say, request.tx.services.library, pressed.source
    own = (await saved_setups.setup_list(request.tx, request.user.id)).entries
    if source == "base":
        bases = [
            button(
                library.catalog(request.language, name).say("ruleset", {}), NewButton(source, at)
            )
            for at, name in enumerate(library.bases)
        ]
        others = [button(say("setups-from-shipped"), NewButton("shipped"))]
        if own:
            others.append(button(say("setups-from-own"), NewButton("own")))
        rows = [*grid(bases, 2), *grid(others, 1), [back(say, ListButton())]]
        return Screen(say("setups-start-from"), rows)
    buttons = _shipped(request) if source == "shipped" else _copies(request, own)
    shown, turns = paged(buttons, pressed.start, lambda start: NewButton(source, None, start))
    return Screen(say("setups-start-from.copy"), [*fitted(shown), *turns, [back(say, NewButton())]])


def _shipped(request: Request) -> list[Button]:
    reader = setup_reader(request.tx.services.library, request.features)
    setups = sorted(
        enumerate(map(reader.shipped, shipped_files())), key=lambda one: one[1].base != OPEN
    )
    return [
        button(in_language(setup.title, request.language), NewButton("shipped", place))
        for place, setup in setups
    ]


def _copies(request: Request, own: list[SetupEntry]) -> list[Button]:
    return [
        button(saved_setups.title_of(entry, request.language), ActionButton(entry.id, "copy"))
        for entry in own
    ]
