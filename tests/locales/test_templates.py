"""The quick way of filling in a message gives just what Fluent gives."""

import re

import pytest

from locales import LANGUAGES, Catalog, _sources


@pytest.mark.parametrize("ruleset", ["three-body", "m202"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_reads_the_same_either_way(language, ruleset):
    catalog = Catalog(language, ruleset)
    text = "".join(one.read_text(encoding="utf-8") for one in _sources(language, ruleset, (), ""))
    names = set(re.findall(r"\$([\w-]+)", text))
    keys = [key for key in re.findall(r"(?m)^([a-z][\w-]*) *=", text) if catalog.has(key)]
    assert len(catalog._templates) > len(keys) / 2
    for value in 12345, "{odd} \\ 名":
        args = dict.fromkeys(names, value)
        for key in keys:
            if key in catalog._templates:
                used = [one for one in args.items() if one[0] in catalog._templates[key]]
                assert catalog.say(key, args) == catalog._format(key, *used)[0]


def test_a_missing_argument_is_still_logged(caplog):
    catalog = Catalog("en")
    for _ in range(3):
        assert "name" in catalog.say("seat", {"number": 1})
    assert len(caplog.records) == 3
