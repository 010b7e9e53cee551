"""Checks traffic against a JSON description of the Bot API's methods and types."""

import json
import os
import re
from functools import cache
from pathlib import Path

from bot.tools.botapi.params import Upload
from bot.tools.botapi.wire import Json

_PRIMITIVES: dict[str, tuple[type, ...]] = {
    "Boolean": (bool,),
    "Float": (float, int),
    "InputFile": (Upload,),
    "Integer": (int,),
    "String": (str,),
}
# The field that tells a union's members apart has its value only in its description.
_CONSTANT = re.compile(r'(?:always "(\w+)"|, must be ([a-z_]+))$')


def spec_path() -> Path | None:
    named = os.environ.get("BANSHA_API_SPEC")
    return Path(named) if named else None


@cache
def _read(path: Path) -> Json:
    return json.loads(path.read_bytes())


class SpecChecker:
    """Collects violations. With no description to go by, it finds none."""

    def __init__(self, path: Path | None) -> None:
        self.violations: list[str] = []
        self._spec: Json = _read(path) if path else {}

    def check_request(self, method: str, params: Json) -> None:
        if not self._spec:
            return
        if described := self._spec["methods"].get(method):
            self.violations += self._fields(params, described, method)
        else:
            self.violations.append(f"{method}: no such method")

    def check_result(self, method: str, result: object) -> None:
        if self._spec and (described := self._spec["methods"].get(method)):
            self.violations += self._any_of(result, described["returns"], f"{method} result")

    def check_object(self, type_name: str, value: Json) -> None:
        if self._spec:
            self.violations += self._value(value, type_name, type_name)

    def _any_of(self, value: object, type_names: list[str], where: str) -> list[str]:
        return min((self._value(value, name, where) for name in type_names), key=len)

    def _value(self, value: object, type_name: str, where: str) -> list[str]:
        mismatch = [f"{where}: expected {type_name}, got {type(value).__name__}"]
        if type_name in _PRIMITIVES:
            return [] if type(value) in _PRIMITIVES[type_name] else mismatch
        if type_name.startswith("Array of "):
            if not isinstance(value, list):
                return mismatch
            item_type = type_name.removeprefix("Array of ")
            return [
                violation
                for index, item in enumerate(value)
                for violation in self._value(item, item_type, f"{where}[{index}]")
            ]
        described = self._spec["types"].get(type_name)
        if described is None:
            return [f"{where}: no such type as {type_name}"]
        if subtypes := described.get("subtypes"):
            return self._any_of(value, subtypes, where)
        return self._fields(value, described, where) if isinstance(value, dict) else mismatch

    def _fields(self, values: Json, described: Json, where: str) -> list[str]:
        fields = {field["name"]: field for field in described.get("fields", [])}
        found = [f"{where}.{name}: unknown field" for name in values if name not in fields]
        for name, field in fields.items():
            if name in values:
                found += self._field(values[name], field, f"{where}.{name}")
            elif field["required"]:
                found.append(f"{where}.{name}: missing")
        return found

    def _field(self, value: object, field: Json, where: str) -> list[str]:
        constant = _CONSTANT.search(field.get("description", ""))
        if constant and value != (expected := constant[1] or constant[2]):
            return [f"{where}: expected {expected!r}, got {value!r}"]
        return self._any_of(value, field["types"], where)
