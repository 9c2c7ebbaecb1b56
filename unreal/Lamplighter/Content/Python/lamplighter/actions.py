"""Apply Rule, as a user or a script asks for it."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import unreal

from . import cook, project
from .apply import apply_memory
from .memory import recall
from .report import Refusal, Report


def apply_rule(
    container: unreal.Actor, rule: str | Path, hour: float, scene: str | Path = "", state: str | Path = ""
) -> Report:
    """Applies a rule or a graph in one undoable step. Without `scene`, it takes the last one used or exported."""
    earlier = recall(container)
    scene = scene or earlier.scene or earlier.exported_scene
    if not rule:
        raise Refusal("Choose a rule or a graph.")
    if not scene:
        raise Refusal("Choose the scene that the rule was made for, or export one first.")
    if not 0 <= hour <= 24:
        raise Refusal(f"The hour must be from 0 to 24, not {hour:g}.")
    memory = replace(
        earlier,
        rule=project.portable(rule),
        scene=project.portable(scene),
        state=project.portable(state) if state else "",
        hour=float(hour),
    )
    report = apply_memory(container, memory)
    cook.watch(container)
    return report
