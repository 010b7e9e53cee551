"""The messages that the code asks for, found by reading it."""

import ast
import importlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from locales import LANGUAGES
from phases import Mark
from tests.locales.texts import LOCALES, Texts

ROOT = LOCALES.parent

# For each callee, the prefix of its message and the place of the argument that names it.
ENGINE = {
    "Refusal": ("refusal-", 0),
    **dict.fromkeys(("announce", "announce_at_daybreak", "note", "add"), ("event-", 0)),
    **dict.fromkeys(
        ("tell", "tell_at_dawn", "notify", "_note_under", "_tell_dropped"), ("event-", 1)
    ),
    **dict.fromkeys(("strike", "Blow"), ("blow-", 1)),
    **dict.fromkeys(("put_out", "attack", "add_one"), ("blow-", 2)),
    **dict.fromkeys(("void", "spare"), ("word-", 0)),
}
REFUSALS = {"Refusal": ENGINE["Refusal"]}
SAYINGS = {"say": ("", 0)}

_WORDS = ("result", "why", "ballot")


@dataclass(frozen=True)
class Use:
    where: str
    key: str
    passed: frozenset[str] | None = frozenset()
    """None where the call unpacks something that cannot be read off."""


def uses_in_package(package: str, callees: Mapping[str, tuple[str, int]]) -> list[Use]:
    found: list[Use] = []
    for path in sorted((ROOT / package).rglob("*.py")):
        name = path.relative_to(ROOT)
        constants = _constants(name) if callees is ENGINE else {}
        found += uses_in(path.read_text(encoding="utf-8"), name.as_posix(), callees, constants)
    return found


def uses_in(
    source: str, name: str, callees: Mapping[str, tuple[str, int]], constants: Mapping[str, str]
) -> Iterator[Use]:
    for call, assigned in _calls(ast.parse(source), {}):
        callee = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
        if callee not in callees or len(call.args) <= callees[callee][1]:
            continue
        prefix, place = callees[callee]
        where, passed = f"{name}:{call.lineno}", _passed(call, callee, assigned)
        if passed is not None and prefix:
            # What the translator adds to the details of an event or a refusal.
            passed |= {f"{one}_id" for one in passed} | ({"hint"} if "move" in passed else set())
        for key in _strings(call.args[place], assigned, constants):
            yield Use(where, prefix + key, passed)
        for keyword in call.keywords if prefix == "event-" else ():
            if keyword.arg in _WORDS:
                for word in _strings(keyword.value, assigned, constants):
                    yield Use(where, f"word-{word}")


def gaps(uses: list[Use], texts: Texts, rulesets: list[str]) -> list[str]:
    """What is missing under any of these rule sets, in any language."""
    found = set()
    for language in LANGUAGES:
        for ruleset in rulesets:
            needs = texts.variables(language, ruleset)
            for use in uses:
                if use.key not in needs:
                    found.add(f"{use.where}: no {use.key} in {language}")
                elif use.passed is not None and (lacking := needs[use.key] - use.passed):
                    found.add(f"{use.where}: {use.key} in {language} needs {sorted(lacking)}")
    return sorted(found)


_Assigned = dict[str, list[ast.expr]]


def _constants(path: Path) -> dict[str, str]:
    module = importlib.import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
    return {
        name: value.name if isinstance(value, Mark) else value
        for name, value in vars(module).items()
        if name.isupper() and isinstance(value, str | Mark)
    }


def _calls(node: ast.AST, assigned: _Assigned) -> Iterator[tuple[ast.Call, _Assigned]]:
    """Each call, with what its function assigns to plain names."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        assigned = {}
        for inner in ast.walk(node):
            if isinstance(inner, ast.Assign) and isinstance(inner.targets[0], ast.Name):
                assigned.setdefault(inner.targets[0].id, []).append(inner.value)
    if isinstance(node, ast.Call):
        yield node, assigned
    for child in ast.iter_child_nodes(node):
        yield from _calls(child, assigned)


def _strings(node: ast.expr, assigned: _Assigned, constants: Mapping[str, str]) -> list[str]:
    match node:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.IfExp(body=body, orelse=orelse):
            return _strings(body, assigned, constants) + _strings(orelse, assigned, constants)
        case ast.Name(id=name) if name in assigned:
            return [text for value in assigned[name] for text in _strings(value, {}, constants)]
        case ast.Name(id=name) if name in constants:
            return [constants[name]]
    return []


def _passed(call: ast.Call, callee: str, assigned: _Assigned) -> frozenset[str] | None:
    if callee == "_tell_dropped":
        return frozenset({"order", "refusal"})
    names = {keyword.arg for keyword in call.keywords if keyword.arg}
    mappings = [keyword.value for keyword in call.keywords if keyword.arg is None]
    # A catalog's own `say` takes its arguments as one mapping.
    for mapping in mappings + (call.args[1:] if callee == "say" else []):
        values = assigned.get(mapping.id, []) if isinstance(mapping, ast.Name) else [mapping]
        if len(values) != 1 or not isinstance(values[0], ast.Dict):
            return None
        if not all(isinstance(key, ast.Constant) for key in values[0].keys):
            return None
        names |= {key.value for key in values[0].keys}
    return frozenset(names)
