"""The Fluent files as data, and the gaps that can be found by comparing them."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

import locales
from bot.text.names import fold
from locales import LANGUAGES, parse

LOCALES = Path(locales.__file__).parent

# Common characters that are never right in Traditional text, and slips that converters make.
SIMPLIFIED = set(
    "这个们来时为说对会过还没现发开关间问题请让认记设识语话读谁论议证该误计讨选进远连运达迟违遗"
    "杀验医药护猎国师戏规则阵营队员导号码张红黄蓝胜负败结终给经统继续约级组线绝编缓网罚弃权数无"
    "与从众体价传伤伪侧储内写决冻净创删别务动势区单卫变叶启围场声处备复头夺实宽将尽层属帮并广应"
    "废异弹归当录态总战扩执报拥择挡换断旧显暂机条极标样检欢气测满点热状独环电盘确离种称稳竞筹签"
    "简类紧罗联脸艺节获虽补装见观视览觉触访诉试详调谢贴资赛赶车转轮载较输边钟钮错键锁长门闭闲阅"
    "阶际险随隐难静页项顺须预领频额风饰马骑鸦鹅齐东两严临举么义乌书买争亲仅优兴养军况击剂剑办华"
    "协历参双响图块坏够奖学宝审寻带库强忆怀恶惊愿户扫损据摆敌构毕汇济浏潜灭灵烧爱画监盖础积纪纵"
    "细绍维胁脱苏荐虑订许词译诽谤账质费轻辑适递邮释针钱链闻"
)
MISCONVERTED = ("隻能", "隻有", "隻是", "齣局", "回覆藥")


class _Needs(Visitor):
    def __init__(self) -> None:
        self.variables: set[str] = set()
        self.references: set[str] = set()

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.references.add(node.id.name + (f".{node.attribute.name}" if node.attribute else ""))


def patterns(path: Path) -> Iterator[tuple[str, ast.Pattern]]:
    for entry in parse(path).body:
        if isinstance(entry, ast.Message):
            if entry.value:
                yield entry.id.name, entry.value
            for attribute in entry.attributes:
                yield f"{entry.id.name}.{attribute.id.name}", attribute.value


def wording(pattern: ast.Pattern) -> str:
    """A pattern's own text, with every variant of its selectors."""
    parts = []
    for element in pattern.elements:
        if isinstance(element, ast.TextElement):
            parts.append(element.value)
        elif isinstance(element.expression, ast.SelectExpression):
            parts += [wording(variant.value) for variant in element.expression.variants]
    return "".join(parts)


def _needs(pattern: ast.Pattern) -> _Needs:
    needs = _Needs()
    needs.visit(pattern)
    return needs


class Texts:
    def __init__(self, root: Path = LOCALES) -> None:
        self.root = root

    def files(self, language: str) -> list[str]:
        folder = self.root / language
        return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.ftl"))

    def messages(self, language: str, ruleset: str = "") -> dict[str, ast.Pattern]:
        """As the catalog has them: a rule set's message hides all of the core's."""
        folder = self.root / language
        own = dict(patterns(folder / "rulesets" / f"{ruleset}.ftl")) if ruleset else {}
        hidden = {key.partition(".")[0] for key in own}
        return own | {
            key: pattern
            for path in sorted(folder.glob("*.ftl"))
            for key, pattern in patterns(path)
            if key.partition(".")[0] not in hidden
        }

    def variables(self, language: str, ruleset: str = "") -> dict[str, set[str]]:
        """What each message needs, itself or through those that it refers to."""
        needs = {key: _needs(one) for key, one in self.messages(language, ruleset).items()}

        def of(key: str) -> set[str]:
            return needs[key].variables.union(*map(of, needs[key].references & needs.keys()))

        return {key: of(key) for key in needs}

    def differences(self, language: str) -> list[str]:
        """From English. Aliases are each language's own affair."""
        ours, english = set(self.files(language)), set(self.files("en"))
        found = [f"{name} is in one language only" for name in sorted(ours ^ english)]
        for name in sorted(ours & english):
            one, other = (
                {
                    key: _needs(pattern).variables
                    for key, pattern in patterns(self.root / tag / name)
                    if not key.endswith(".aliases")
                }
                for tag in (language, "en")
            )
            for key in sorted(one.keys() | other.keys()):
                if key not in one or key not in other:
                    found.append(f"{name}: {key} is in one language only")
                elif one[key] != other[key]:
                    found.append(f"{name}: {key} differs in {sorted(one[key] ^ other[key])}")
        return found

    def duplicates(self, language: str) -> list[str]:
        """Among the core files together, and within each rule set's file."""
        folder = self.root / language
        found = []
        for paths in [folder.glob("*.ftl"), *([path] for path in folder.glob("rulesets/*.ftl"))]:
            entries = [entry for path in paths for entry in parse(path).body]
            names = Counter(entry.id.name for entry in entries if isinstance(entry, ast.Message))
            found += [name for name, count in names.items() if count > 1]
        return found

    def ambiguities(self, ruleset: str, kind: str) -> list[str]:
        """Spellings, in any language, that would name two things of one kind."""
        meanings: dict[str, set[str]] = {}
        for language in LANGUAGES:
            for key, pattern in self.messages(language, ruleset).items():
                if match := re.fullmatch(rf"{kind}-([^.]+)(\.aliases)?", key):
                    for spelling in match[1], *wording(pattern).split(","):
                        folded = re.sub("[ _-]", "", fold(spelling))
                        meanings.setdefault(folded, set()).add(match[1])
        typed = self._typed(ruleset, kind)
        clashes = {spelling: names & typed for spelling, names in meanings.items()}
        return [f"{one}: {sorted(names)}" for one, names in clashes.items() if len(names) > 1]

    def simplified_in_traditional(self) -> list[str]:
        found = []
        for name in self.files("zh-Hant"):
            for key, pattern in patterns(self.root / "zh-Hant" / name):
                text = "" if key.endswith("aliases") else wording(pattern)
                wrong = sorted(SIMPLIFIED & set(text)) + [s for s in MISCONVERTED if s in text]
                found += [f"{name}: {key} has {one}" for one in wrong]
        return found

    def _typed(self, ruleset: str, kind: str) -> set[str]:
        """Any role or move can be typed; of the words, those that have aliases."""
        suffix = r"\.aliases" if kind == "word" else ""
        keys = (key for language in LANGUAGES for key in self.messages(language, ruleset))
        return {match[1] for key in keys if (match := re.fullmatch(f"{kind}-([^.]+){suffix}", key))}
