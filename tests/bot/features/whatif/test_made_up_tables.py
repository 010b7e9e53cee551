"""Whatever the buttons of `/whatif` offer can be staged, in a plugin's rule set too."""

import pytest

from bot.features.whatif import picking, typed
from bot.features.whatif.draft import Draft
from bot.features.whatif.screens import Page
from bot.features.whatif.staging import stage
from bot.script.lexicon import Lexicon
from bot.text.library import RuleLibrary
from tests.bot.features.chronicle.live_games import book_of
from tests.bot.script.test_plugins import OWL
from tests.plugins.installing import example, installed


@pytest.fixture(scope="module")
def library():
    with installed(example(), OWL):
        yield RuleLibrary()


@pytest.mark.parametrize("ruleset", ["three-body", "m202", "werewolf", "classic", "own"])
def test_every_role_can_be_asked_about(library, ruleset, caplog):
    book = book_of(library, ruleset)
    lexicon = Lexicon(library, book)
    house = {name: option.default for name, option in book.options.items()}
    for role in book.roles:
        draft = Draft()
        draft.start(book.name, book.setup)
        choice = picking.NEW + role
        while choice:
            picking.pick(book, draft, choice)
            screen = Page(library, "zh-Hant", lexicon, draft, house).question()
            assert all(len(one.data.encode()) <= 64 for row in screen.rows for one in row)
            offered = picking.choices(book, draft) if draft.picking else [None]
            # Not every role can be a spare card.
            choice = (
                "villager" if "villager" in offered else next(one for one in offered if one != "1")
            )
        assert screen.text.count(library.catalog("zh-Hant", book).say(f"role-{role}", {}))
    assert not caplog.records


@pytest.mark.parametrize(
    ("ruleset", "question", "out"),
    [
        ("three-body", "angel kill police", [2]),
        ("three-body", "sapper visit killer", [1]),
        ("three-body", "civilian; doctor protect civilian; night; doctor protect doctor", []),
        ("three-body", "day; mine detonate butterfly", [1, 2]),
        ("three-body", "owl watch killer", []),
        ("m202", "face-changer wear doctor; face-changer protect crow; whisperer kill crow", []),
        ("m202", "seer check fox-spirit", [2]),
        ("m202", "seer check fox spirit", [2]),
        (
            "m202",
            "election; doctor run; crow vote doctor; day; doctor vote crow; crow vote doctor",
            [2],
        ),
        (
            "classic",
            "demon hunter; werewolf kill villager; night; demon hunter hunt wolf king",
            [4],
        ),
        ("classic", "werewolf kill hunter; hunter shoot werewolf", [2, 1]),
        ("classic", "thief take witch; werewolf kill seer; thief poison werewolf", [2, 3]),
        ("classic", "werewolf kill seer; election: white wolf king explode witch", [3, 4, 2]),
        ("classic", "day; seer vote witch; witch vote seer; runoff; werewolf vote witch", [2]),
        (
            "classic",
            "cupid link seer witch; werewolf kill seer; day; night 2; werewolf kill cupid",
            [1],
        ),
        ("mafia", "bus driver swap cop doctor; goon kill cop", [3]),
        ("own", "红娘 <u>lead astray 信徒 市民; 信徒 kill 枪手", [3]),
        ("werewolf", "werewolf kill villager; witch poison seer", [2, 4]),
    ],
)
def test_the_table_is_made_to_fit_the_moves(library, ruleset, question, out):
    lexicon = Lexicon(library, book_of(library, ruleset))
    staged = stage(lexicon, typed.read(lexicon, question), {})
    assert (staged.refusals, staged.unplayed, staged.phases[-1].out) == ([], 0, out)
