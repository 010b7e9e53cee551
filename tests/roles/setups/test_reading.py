"""A set-up is read as it was meant, or refused with the line and the cause."""

import pytest

from roles.setups import limits
from roles.setups.format import from_text, is_too_big, to_text, to_yaml
from tests.roles.setups.samples import BOARD, IN_CHINESE, READER, WALLFACER, changed, mistakes

MISTAKES = [
    ("title: 面壁计划\n", "", 1, '"title" is needed'),
    ("title:", "titel:", 1, 'Did you mean "title"?'),
    ("base: open", "base: clasic", 2, 'Did you mean "classic"?'),
    ("base: open", "base: classic", 6, "has its own camps"),
    ("camps: {人类: outlast, ETO: parity}\n", "", 1, 'needs "camps"'),
    ("outlast", "outlasts", 6, 'Did you mean "outlast"?'),
    ("ETO: parity", "ETO: parity, draw: parity", 6, "already means something"),
    ("vote: either", "vote: eiher", 5, 'Did you mean "either"?'),
    ("vote: either", "two_reds: true", 5, 'Unknown option "two_reds"'),
    ("vote: either", "zone: Mars", 5, "zone=mars"),
    ("vote: either", "unit: 30", 5, "live"),
    ("市民: {camp: 人类}", "市民: {camp: 人}", 10, 'Did you mean "人类"?'),
    ("市民: {camp: 人类}", "市民: {}", 10, 'needs a "camp"'),
    ("市民: {camp: 人类}", "市民: {like: seer}", 10, "no roles to be like"),
    ("市民: {camp: 人类}", "市民: {camp: 人类, weight: 10}", 10, "from 0 to 9"),
    ("市民: {camp: 人类}", "市民: {camp: 人类, wins: survive}", 10, 'mean "survives"?'),
    ("市民: {camp: 人类}", "市民: {camp: 人类, shows: {role: 神}}", 10, "Unknown role"),
    ("  信徒:", "  市民: {camp: ETO}\n  信徒:", 13, "is repeated"),
    ("  信徒:", "  two words: {camp: ETO}\n  信徒:", 13, "one word"),
    ("  信徒:", "  ../x: {camp: ETO}\n  信徒:", 13, "cannot be a name"),
    ("  信徒:", "  nobody: {camp: ETO}\n  信徒:", 13, "already means something"),
    ("teams: [降临派]}", "teams: [降临]}", 13, 'Did you mean "降临派"?'),
    ("[kill]", "[kil]", 8, 'Did you mean "kill"?'),
    ("[kill]", "[shoot]", 8, "A team cannot have"),
    ("[kill]", "[autopsy]", 8, "A team cannot have"),
    ("[kill]", "[kill, kill]", 8, "two moves called"),
    ("do: track", "do: kill", 14, "two moves called"),
    ("do: track", "do: shoot", 14, 'does not take "nights"'),
    ("name: 调查", "name: vote", 11, "already means something"),
    ("name: 调查", "name: 投票", 11, "already means something"),
    ("name: 调查", "at: day", 11, 'does not take "at"'),
    ("uses: 1", "uses: 0", 12, "from 1 to 99"),
    ("uses: 1", "targets: 4", 12, "from 0 to 3"),
    ("市民: 5", "市名: 5", 15, 'Did you mean "市民"?'),
    ("市民: 5", "市民: 27", 15, "30"),
    ("信徒: 1", "信徒: 9", 15, "forbids this table"),
    ("Nine seats", '"\\e[2J" #', 3, "U+001B"),
    ("Nine seats", "x" * limits.ABOUT, 3, "limit of 3000"),
    ("  市民", "\t市民", 10, "a tab"),
    ("secret:", "---\nsecret:", 5, "second document"),
]


@pytest.mark.parametrize(("old", "new", "line", "cause"), MISTAKES, ids=lambda one: str(one)[:20])
def test_a_mistake_is_named_with_its_line(old, new, line, cause):
    found_line, message = mistakes(changed(old, new))[0]
    assert (found_line, cause in message) == (line, True), message


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("{like: seer}", "{like: seer, camp: wolves}", 'Delete "camp"'),
        ("oracle: {", "seer: {", "already have"),
        ("witch: 1", "seer: 1", "only one"),
    ],
)
def test_the_base_keeps_its_roles_and_its_limits(old, new, cause):
    assert cause in mistakes(changed(old, new, BOARD))[0][1]


@pytest.mark.parametrize(
    ("old", "new", "offered"),
    [
        ("可连续:", "可以连续:", "是不是想写“可连续”"),
        ("击杀", "刺杀", "交换, 封锁"),
        ("奇数", "单号", "每晚, 奇数"),
        ("放逐方式", "放逐办法", "是不是想写“放逐方式”"),
        ("either", "随便", "最多票, 必须过半"),
    ],
)
def test_a_mistake_in_chinese_is_answered_with_the_chinese_words(old, new, offered):
    assert offered in mistakes(changed(old, new, IN_CHINESE), "zh-Hans")[0][1]


def test_one_reading_names_every_mistake():
    text = changed("[kill]", "[kil]", changed("odd", "od", changed("secret: true", "secret: 2")))
    assert [line for line, _ in mistakes(text)] == [4, 8, 14]


@pytest.mark.parametrize(
    "text",
    [
        IN_CHINESE,
        f"```yaml\n{WALLFACER}```",
        WALLFACER.replace(" ", "\u00a0"),
        changed("面壁计划", "“面壁计划”"),
        changed("市民: 5", "市民: ５"),
        changed("base: open", "BASE: Open"),
    ],
    ids=["chinese", "fence", "no-break spaces", "curly quotes", "wide digit", "case"],
)
def test_another_way_of_writing_gives_the_same_setup(text):
    assert READER.read(text) == READER.read(WALLFACER)


@pytest.mark.parametrize(
    "words", ["007", "nUll", "~", "“quoted”", "a: b # c", "one\n---\n  two", "*x &y !z", "🐺 it's"]
)
def test_a_file_reads_back_the_same(words):
    setup = READER.read(WALLFACER)
    setup.about = words
    setup.roles["市民"].text = {"en": words}
    setup.settings |= {"pace": "live", "masked": "on", "last_words": "all"}
    assert READER.read(to_yaml(setup)) == setup == from_text(to_text(setup))


def test_a_file_that_indentation_would_take_past_the_limit_reads_back():
    setup = READER.read(roles(30))
    for role in setup.roles.values():
        role.text = "\n".join("x" * 500)
    assert not is_too_big(setup)
    assert READER.read(to_yaml(setup)) == setup


def roles(count, body="{camp: ETO}"):
    return changed("roles:\n", "roles:\n" + "".join(f"  r{n}: {body}\n" for n in range(count)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (WALLFACER + "#" * limits.CHARACTERS, "100000 characters"),
        (roles(limits.ROLES), "60 entries"),
        (changed("[kill]", "[" + "kill, " * 11 + "]"), "10 entries"),
        ("[" * 50_000, "10 levels"),
        (f"a: &a {'x' * 5000}\nb: [{'*a, ' * 30}]", "aliases written out"),
        ("!!python/object/apply:os.getcwd []", "not a set-up"),
    ],
    ids=["size", "roles", "abilities", "nesting", "aliases", "tag"],
)
def test_past_a_limit_it_is_refused(text, cause):
    ((_, message),) = mistakes(text)
    assert cause in message
