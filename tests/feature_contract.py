"""An import-linter contract: a feature imports the features named in its `uses`, and no others."""

import importlib

from importlinter import Contract, ContractCheck, output

from bot.features import NAMES


def faults_in(graph, uses):
    packages = {name.rpartition(".")[2] for name in graph.find_children("bot.features")}
    for name in sorted(packages - uses.keys()):
        yield f"bot.features.{name} is not listed in bot.features.NAMES."
    for name in uses:
        for other in sorted(packages - {name}):
            imports = graph.direct_import_exists(
                importer=f"bot.features.{name}", imported=f"bot.features.{other}", as_packages=True
            )
            if imports and other not in uses[name]:
                yield f"{name} imports {other}, which is not among its `uses`."
            if other in uses[name] and not imports:
                yield f"{name} has {other} among its `uses`, but does not import it."


class DeclaredUses(Contract):
    def check(self, graph, verbose):
        uses = {one: importlib.import_module(f"bot.features.{one}").feature.uses for one in NAMES}
        faults = list(faults_in(graph, uses))
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check):
        for fault in check.metadata["faults"]:
            output.print_error(fault)
