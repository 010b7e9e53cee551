"""Finding rule sets and roles: ours by their folders, others' by the entry point `bansha.roles`."""

import importlib
import pkgutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from importlib.metadata import EntryPoint, entry_points
from importlib.resources import files
from importlib.resources.abc import Traversable
from types import ModuleType

import roles
from phases.declare.checks import DeclarationError
from phases.declare.holders import Holder
from phases.declare.ruleset import RuleSet
from phases.rulebook import Rulebook

ENTRY_POINTS = "bansha.roles"
_NO_RULE_SETS = ("roles.abilities", "roles.documents", "roles.setups")


@dataclass
class Library:
    books: dict[str, Rulebook] = field(default_factory=dict)
    """Those that can be played as they are."""
    bases: dict[str, Rulebook] = field(default_factory=dict)
    """Those, and any that has no roles until a set-up brings them."""
    texts: dict[str, list[Traversable]] = field(default_factory=dict)
    """For each rule set, the `locales` folders of the plugins that make or add to it."""
    broken: dict[str, str] = field(default_factory=dict)
    """The plugins that were left out, each with the cause."""


Vetting = Callable[[Rulebook, list[Traversable]], None]


def discover(vet: Vetting | None = None) -> Library:
    """`vet` is shown each plugin's rulebook and texts, and rejects the plugin by raising."""
    library = Library()
    for found in pkgutil.iter_modules(roles.__path__, "roles."):
        if found.ispkg and found.name not in _NO_RULE_SETS:
            (ruleset,), holders = _declarations(importlib.import_module(found.name))
            book = library.bases[ruleset.name] = Rulebook(ruleset, holders)
            if book.roles:
                library.books[book.name] = book

    plugins = sorted(entry_points(group=ENTRY_POINTS), key=lambda one: (one.name, one.value))
    # Roles for a rule set that another plugin brings must wait for it.
    waiting = [plugin for plugin in plugins if not _add(library, plugin, vet, last_try=False)]
    for plugin in waiting:
        _add(library, plugin, vet, last_try=True)
    library.bases |= library.books
    return library


def _add(library: Library, plugin: EntryPoint, vet: Vetting | None, *, last_try: bool) -> bool:
    try:
        package = importlib.import_module(plugin.module)
        rulesets, holders = _declarations(package)
        base = library.books.get(plugin.name)
        if base is None and not rulesets and not last_try:
            return False
        book = _assemble(plugin.name, base, rulesets, holders, library)
        texts = [*library.texts.get(book.name, ()), files(package) / "locales"]
        if vet:
            vet(book, texts)
    except (Exception, SystemExit) as error:
        cause = str(error) if isinstance(error, DeclarationError) else repr(error)
        library.broken[f"{plugin.name} = {plugin.value}"] = cause
    else:
        library.books[book.name], library.texts[book.name] = book, texts
    return True


def _assemble(
    name: str, base: Rulebook | None, rulesets: list[RuleSet], holders: set[Holder], known: Library
) -> Rulebook:
    own = [one for one in rulesets if all(one is not b.ruleset for b in known.books.values())]
    if base is None:
        if [ruleset.name for ruleset in own] != [name]:
            raise DeclarationError(
                f"there is no rule set {name!r} to add to, and the package does not declare one"
            )
        return Rulebook(own[0], holders)
    if own:
        raise DeclarationError(f"there is already a rule set {name!r}")
    if holders <= set(base.holders):
        raise DeclarationError("the package declares nothing")
    return Rulebook(base.ruleset, [*base.holders, *holders])


def _declarations(package: ModuleType) -> tuple[list[RuleSet], set[Holder]]:
    values = [value for module in _modules(package) for value in vars(module).values()]
    rulesets = {id(value): value for value in values if isinstance(value, RuleSet)}
    return list(rulesets.values()), {value for value in values if isinstance(value, Holder)}


def _modules(package: ModuleType) -> Iterator[ModuleType]:
    if not hasattr(package, "__path__"):
        raise DeclarationError(f"{package.__name__} must be a package, with its locales/ inside")
    yield package
    for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        if not found.name.endswith(".__main__"):
            module = importlib.import_module(found.name)
            yield from _modules(module) if found.ispkg else [module]
