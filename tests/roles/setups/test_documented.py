"""The guide's examples are sound, and the reference gives every key and ability."""

import re
from pathlib import Path

import pytest

from roles.abilities.catalogue import ABILITIES
from roles.abilities.declaring import Ability
from roles.setups.format import Setup, SetupRole, Shows, keys_in
from tests.roles.setups.samples import READER

DOCS = Path(__file__).parents[3] / "docs"
REFERENCES = ["rules/setups.md", "rules/setups.zh.md"]


@pytest.mark.parametrize("page", ["setups.md", "setups.zh.md", *REFERENCES])
def test_every_example_passes_the_check(page):
    examples = re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    assert examples
    assert all(READER.read(example).tables for example in examples)


@pytest.mark.parametrize("page", REFERENCES)
def test_the_reference_names_every_key_and_ability(page):
    named = set(re.findall(r"`(\w+)[`:]", (DOCS / page).read_text("utf-8")))
    keys = {key for part in (Setup, SetupRole, Shows, Ability) for key in keys_in(part)}
    assert (keys | ABILITIES.keys()) - named == set()
