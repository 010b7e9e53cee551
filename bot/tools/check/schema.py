"""A JSON Schema of a set-up's file, made from the types that declare its keys."""

import re
from collections.abc import Iterable
from typing import Any, TypeAlias

from msgspec import inspect

from bot.text.library import RuleLibrary
from bot.tools.check.descriptions import DESCRIPTIONS
from locales import LANGUAGES
from roles.abilities.catalogue import ABILITIES
from roles.abilities.declaring import Ability
from roles.setups import limits
from roles.setups.fields import KEY, WORD
from roles.setups.format import Setup, SetupRole

Schema: TypeAlias = dict[str, Any]

# The reader converts nothing, so `2024` is a good title.
_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_SWITCH: Schema = {
    "enum": [True, False, "on", "off", "yes", "no", "是", "否", "开", "開", "关", "關"]
}


def setup_schema(library: RuleLibrary) -> Schema:
    writer = _Writer(library)
    root = writer.of(inspect.type_info(Setup), "")
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A bansha set-up",
        "allOf": [root],
        "definitions": writer.definitions,
    }


class _Writer:
    def __init__(self, library: RuleLibrary) -> None:
        self._catalogs = [library.catalog(language) for language in LANGUAGES]
        self.definitions: dict[str, Schema] = {}

    def of(self, kind: inspect.Type, key: str) -> Schema:
        match kind:
            case _ if key == "do":
                return self._one_of("ability", ABILITIES)
            case _ if key == "settings":
                return {"type": "object", "additionalProperties": {"not": {"type": "object"}}}
            case inspect.StructType():
                return self._struct(kind)
            case inspect.LiteralType():
                return self._one_of(WORD, map(str, kind.values))
            case inspect.UnionType():
                return {"anyOf": [self.of(one, key) for one in kind.types]}
            case inspect.ListType():
                # A list of one may be written as that one.
                item = self.of(kind.item_type, key)
                return {"anyOf": [{"type": "array", "items": item}, item]}
            case inspect.DictType():
                values = [self.of(kind.value_type, key)]
                if key == "teams":
                    values.append({"type": "null"})
                return {"type": "object", "additionalProperties": {"anyOf": values}}
            case inspect.IntType():
                least, most = limits.NUMBERS[key]
                return {"type": "integer", "minimum": least, "maximum": most}
            case inspect.BoolType():
                return _SWITCH
            case inspect.NoneType():
                return {"type": "null"}
        return _TEXT | ({"maxLength": limits.LENGTHS[key]} if key in limits.LENGTHS else {})

    def _struct(self, kind: inspect.StructType) -> Schema:
        keys = {field.encode_name: self.of(field.type, field.encode_name) for field in kind.fields}
        if kind.cls is SetupRole:
            keys["hidden"] = _SWITCH  # It may stand beside `shows`, as well as in it.
        name = kind.cls.__name__
        definition: Schema = {"type": "object", "properties": {}, "patternProperties": {}}
        for key, schema in keys.items():
            definition["properties"][key] = {"description": DESCRIPTIONS[key], **schema}
            in_chinese = "|".join(map(re.escape, self._spellings(KEY, key)[1:]))
            same = {"$ref": f"#/definitions/{name}/properties/{key}"}
            definition["patternProperties"][f"^({in_chinese})$"] = same
        self.definitions[name] = definition | {"additionalProperties": False}
        reference = {"$ref": f"#/definitions/{name}"}
        if kind.cls is Ability:
            return {"anyOf": [reference, {"$ref": f"#/definitions/{name}/properties/do"}]}
        return {"allOf": [reference]}

    def _one_of(self, prefix: str, names: Iterable[str]) -> Schema:
        return {"enum": [one for name in names for one in self._spellings(prefix, name)]}

    def _spellings(self, prefix: str, name: str) -> list[str]:
        """Its own first."""
        found = [name]
        for catalog in self._catalogs:
            for key in filter(catalog.has, (f"{prefix}-{name}", f"{prefix}-{name}.aliases")):
                found += [one.strip().lower() for one in catalog.say(key, {}).split(",")]
        return list(dict.fromkeys(found))
