"""The quick way of filling in a message. test_entries compares every message with Fluent's."""

from locales import Catalog


def test_a_number_is_written_as_fluent_is_told_to_write_it():
    catalog, args = Catalog("en"), {"number": 12345, "name": "Ann"}
    assert catalog.has("seat")
    assert "seat" in catalog._templates
    assert catalog.say("seat", args) == catalog._format("seat", *args.items())[0]


def test_a_missing_argument_is_still_logged(caplog):
    catalog = Catalog("en")
    for _ in range(3):
        assert "name" in catalog.say("seat", {"number": 1})
    assert len(caplog.records) == 3
