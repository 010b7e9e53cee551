"""How each camp wins (S3)."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from phases import DRAW, Scene
from roles.abilities.stalemate import is_stalemate

Goal: TypeAlias = Literal["outlast", "parity", "manual", "bystanders"]


def winner(goals: Mapping[str, Goal], scene: Scene) -> str | None:
    living = {camp: len(scene.of_camp(camp)) for camp in goals if goals[camp] != "bystanders"}
    standing = [camp for camp, count in living.items() if count]
    if not standing:
        return DRAW
    if len(standing) == 1 and goals[standing[0]] == "outlast":
        return standing[0]
    by_parity = [camp for camp in standing if goals[camp] == "parity"]
    if len(by_parity) == 1 and 2 * living[by_parity[0]] >= len(scene.living):
        return by_parity[0]
    return DRAW if "manual" not in goals.values() and is_stalemate(scene) else None
