"""The JSON Schema that is published for editors."""

import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from bot.tools.check.schema import setup_schema
from roles.setups.shipped import shipped_files
from tests.roles.setups.samples import IN_CHINESE, LIBRARY, WALLFACER, changed

PUBLISHED = json.loads((Path(__file__).parents[4] / "docs/setup.schema.json").read_text("utf-8"))
VALIDATOR = Draft7Validator(PUBLISHED)


def test_the_published_schema_is_up_to_date():
    Draft7Validator.check_schema(PUBLISHED)
    assert setup_schema(LIBRARY) == PUBLISHED, "bansha check --schema > docs/setup.schema.json"


def test_sound_files_fit_it():
    for text in *shipped_files().values(), WALLFACER, IN_CHINESE:
        VALIDATOR.validate(yaml.safe_load(text))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("title:", "titel:"),
        ("outlast", "last"),
        ("[kill]", "[kil]"),
        ("uses: 1", "uses: 0"),
        ("nights: odd", "night: odd"),
        ("市民: 5", "市民: many"),
    ],
)
def test_a_mistake_does_not(old, new):
    assert not VALIDATOR.is_valid(yaml.safe_load(changed(old, new)))
