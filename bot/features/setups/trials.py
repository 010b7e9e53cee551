"""Having computers play a set-up, as a job, and saying what that shows."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from bot.core import jobs
from bot.core.access import Where
from bot.core.request import Request
from bot.core.transaction import Transaction
from bot.features.computers.trials import Totals, try_out
from bot.features.setups import feature
from bot.features.setups.attention import attend
from bot.features.setups.buttons import PageButton, TrialButton, button
from bot.features.setups.controls import back
from bot.features.setups.draft import open_draft
from bot.store.mail import Lane, Rank, Screen, TextMessage
from bot.text.layout import grid, lines, paragraphs
from bot.text.library import RuleLibrary
from bot.text.markup import bold
from bot.text.translator import Translator
from phases import DRAW
from phases.rulebook import Rulebook
from roles.setups.format import from_text

GAMES = 300
# The lower end of the interval, so that a few lucky games raise no alarm.
_NEARLY_ALWAYS = 0.8


class SetupTrial(Struct):
    user: int
    language: str
    setup_id: str
    text: str
    seats: int


@feature.general_button(TrialButton, Where.PRIVATE)
async def ask_for_trial(request: Request, pressed: TrialButton) -> None:
    await attend(request)
    draft = await open_draft(request, pressed.setup)
    draft.require_finished()
    say, sizes = draft.say, draft.reader.book(draft.setup).ruleset.default_sizes
    seats = sizes[0] if len(sizes) == 1 else pressed.seats
    if seats is None or seats not in sizes:
        buttons = [button(str(size), TrialButton(pressed.setup, size)) for size in sizes]
        request.show(
            Screen(say("setups-trial-size"), [*grid(buttons, 6), [back(say, draft.page())]])
        )
        return
    user = request.user.id
    trial = SetupTrial(user, request.language, pressed.setup, draft.saved.text, seats)
    await jobs.submit(request.tx, user, trial, asker=(user, request.language))
    request.answer(say("setups-trial-begun"))


@feature.job("setup-trial", SetupTrial)
async def run_trial(tx: Transaction, trial: SetupTrial) -> None:
    library = tx.services.library
    book = library.book(from_text(trial.text).base, trial.text)
    totals = await jobs.compute_long(partial(_play, trial, GAMES, tx.services.new_seed()))
    say = Translator(library.catalog(trial.language, book), book)
    text = report(say, book, totals, trial.seats)
    screen = Screen(text, [[back(say, PageButton(trial.setup_id, 0))]])
    tx.send(trial.user, TextMessage(screen, is_answer=True), Lane.ANNOUNCEMENT, Rank.URGENT)


def _play(trial: SetupTrial, games: int, seed: int) -> Totals:
    book = RuleLibrary().book(from_text(trial.text).base, trial.text)
    return try_out(book, seats=trial.seats, games=games, seed=seed)


def report(say: Translator, book: Rulebook, totals: Totals, seats: int) -> str:
    shares = [
        say(
            "setups-trial-share",
            side=say.word(side),
            share=f"{one.share:.0%}",
            low=f"{one.low:.0%}",
            high=f"{one.high:.0%}",
        )
        for side, one in totals.shares(book).items()
    ]
    return paragraphs(
        lines(bold(say("ruleset")), say("setups-trial", games=totals.games, seats=seats), shares),
        lines(_warnings(say, book, totals)),
        say("setups-trial.how-to-read") if shares else "",
    )


def _warnings(say: Translator, book: Rulebook, totals: Totals) -> Iterator[str]:
    for side, share in totals.shares(book).items():
        if share.low >= _NEARLY_ALWAYS:
            is_draw = side == DRAW
            yield (
                say("setups-trial.drawn")
                if is_draw
                else say("setups-trial.lopsided", side=say.word(side))
            )
    if idle := totals.never_able(book):
        yield say("setups-trial.idle", roles=say.listed([say.role(role) for role in idle]))
    if totals.cut_off:
        yield say("setups-trial.endless", count=totals.cut_off)
    if from_text(book.setup).needs_director:
        yield say("setups-trial.manual")
