"""The manual has one home for each command and setting in each language, and no dead link."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest

from bot.features import load_features

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [*ROOT.glob("*.md"), *DOCS.rglob("*.md")]
ONLY_BY_BUTTON = {"answer"}
"""The inbox's prompt sends it, with arguments that nobody is shown."""

in_each_language = pytest.mark.parametrize("ending", [".md", ".zh.md"])


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text("utf-8"))


def first_cells(page):
    return re.findall(r"(?m)^\|((?:\\\||[^|\n])*)\|", prose(page))


def rows_for(name, page):
    return sum(f"`{name}`" in cell for cell in first_cells(page))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings]


def links(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    found = re.findall(r'(?:\]\(|src=")([^)"\s]+)', text)
    return [unquote(link) for link in found if "://" not in link]


@in_each_language
def test_each_command_has_its_rows_on_one_page(ending):
    homes = {name: set() for name in load_features().commands.keys() - ONLY_BY_BUTTON}
    for page in DOCS.glob("*.md"):
        if "".join(page.suffixes) == ending:
            for name in re.findall(r"`/(\w+)", " ".join(first_cells(page))):
                # The limits name some commands again.
                if page.name != f"limits{ending}":
                    homes.setdefault(name, set()).add(page.name)
    assert {name: pages for name, pages in homes.items() if len(pages) != 1} == {}
    assert homes.keys() <= load_features().commands.keys()


@in_each_language
def test_each_setting_and_house_rule_has_one_row(ending, library):
    lobby = DOCS / f"lobby{ending}"
    assert [name for name in load_features().settings if rows_for(name, lobby) != 1] == []
    for ruleset in "classic", "three-body", "m202":
        pages = lobby, DOCS / "rules" / f"{ruleset}{ending}"
        for name in library.book(ruleset).options:
            assert sum(rows_for(name, page) for page in pages) == 1, (ruleset, name)


@in_each_language
def test_each_of_the_operators_settings_has_one_row(ending):
    read = set(re.findall(r"BANSHA_\w+", (ROOT / "bot/runtime/config.py").read_text("utf-8")))
    cells = " ".join(first_cells(DOCS / f"operating{ending}"))
    assert sorted(re.findall(r"BANSHA_\w+", cells)) == sorted(read)


def test_links_lead_to_files_and_headings_that_exist():
    dead = []
    for page in PAGES:
        for link in links(page):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                dead.append(f"{page.relative_to(ROOT)}: {link}")
    assert dead == []


def test_no_page_has_a_heading_twice():
    pages = DOCS.rglob("*.md")
    assert [page.name for page in pages if len(set(anchors(page))) < len(anchors(page))] == []


def test_a_readme_leads_to_every_page_in_its_language():
    for readme, is_chinese in ("README.md", False), ("README.zh.md", True):
        linked = {ROOT / link for link in links(ROOT / readme)}
        wanted = {page for page in DOCS.rglob("*.md") if (".zh" in page.suffixes) == is_chinese}
        assert wanted - linked == set()
