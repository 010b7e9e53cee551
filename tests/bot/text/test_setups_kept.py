"""Built set-ups are kept by their size, and the latest used stay longest."""

from msgspec.structs import replace

from bot.text import library
from bot.text.setup_reader import SetupReader
from roles.setups.format import to_text


def test_the_least_lately_used_gives_way(monkeypatch):
    kept = library.RuleLibrary()
    setup = SetupReader(kept).shipped("newd3")
    a, b, c = (to_text(replace(setup, title=title)) for title in "abc")
    monkeypatch.setattr(library, "_CHARACTERS_KEPT", 2 * (len(a) + library._CHARACTERS_MORE))
    first, second = kept.book("open", a), kept.book("open", b)
    assert kept.book("open", a) is first
    kept.book("open", c)
    assert kept.book("open", a) is first
    assert kept.book("open", b) is not second
