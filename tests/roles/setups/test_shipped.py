"""The set-ups that come with the bot."""

from collections import Counter

import pytest

from locales import LANGUAGES
from roles.setups.format import to_yaml
from roles.setups.shipped import shipped_files
from tests.locales.texts import MISCONVERTED, SIMPLIFIED
from tests.roles.setups.samples import READER

ON_OPEN = {"mafia", "newd3", "by-hand"}


@pytest.mark.parametrize("name", shipped_files())
def test_it_is_a_file_that_a_host_could_write_in_three_languages(name):
    setup = READER.shipped(name)
    assert READER.read(to_yaml(setup)) == setup
    words = [setup.title] * (name != "newd3") + [setup.about] * (name in ON_OPEN)
    words += [setup.labels[camp] for camp in setup.camps]
    words += [one.label for one in (*setup.roles.values(), *setup.teams.values())]
    words += [role.text for role in setup.roles.values() if role.text]
    words += [ability.label for ability in setup.abilities() if ability.name]
    assert all(set(one) == set(LANGUAGES) for one in words)
    traditional = "".join(one["zh-Hant"] for one in words)
    assert not [wrong for wrong in (*SIMPLIFIED, *MISCONVERTED) if wrong in traditional]


def test_the_boards_have_twelve_seats_unless_they_say_otherwise():
    boards = shipped_files().keys() - ON_OPEN
    sizes = {name: [*READER.book(READER.shipped(name)).ruleset.default_sizes] for name in boards}
    assert sizes == dict.fromkeys(boards, [12]) | {"six": [6], "nine": [9]}  # noqa: RUF024
    assert len(boards) == 19


def test_mafia_deals_each_of_its_roles_at_tables_of_five_to_twenty():
    setup = READER.shipped("mafia")
    assert [sum(table.values()) for table in setup.tables] == list(range(5, 21))
    assert {role for table in setup.tables for role in table} == setup.roles.keys()
    assert len(setup.roles) == 23


def test_newd3_has_a_goon_five_townies_and_one_of_nine_cells():
    always = Counter(goon=1, townie=5)
    cells = {
        " ".join(sorted((Counter(table) - always).elements()))
        for table in READER.shipped("newd3").tables
    }
    assert cells == {
        *("cop doctor roleblocker", "jailkeeper roleblocker tracker", "mason mason roleblocker"),
        *("friendly-neighbour role-cop tracker", "friendly-neighbour jailkeeper role-cop"),
        *("doctor role-cop tracker", "cop goon townie", "goon jailkeeper townie"),
        "goon mason mason",
    }


def test_every_role_of_by_hand_is_manual():
    roles = READER.shipped("by-hand").roles.values()
    assert {tuple(one.do for one in role.abilities) for role in roles} == {("manual",)}
