"""Lamplighter's JSON files. The command checks each before it is read here; `null` still means absent."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .geometry import Pose, Vector, axes_of_rotation
from .report import Refusal

Json = dict[str, Any]

XYZ = ("x", "y", "z")
_ANGLES = ("pitch", "yaw", "roll")


def read_document(path: Path) -> Json:
    try:
        document: Json = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise Refusal(f"{path} cannot be read: {error}") from error
    return document


def entries(document: Json, name: str) -> list[Json]:
    return document.get(name) or []


def _triple(parts: Json | None, names: tuple[str, str, str], absent: float) -> Vector:
    a, b, c = map((parts or {}).get, names)
    return (absent if a is None else a, absent if b is None else b, absent if c is None else c)


def location_in(entry: Json) -> Vector:
    return _triple(entry.get("location"), XYZ, 0.0)


def pose_in(entry: Json) -> Pose:
    axes = axes_of_rotation(*_triple(entry.get("rotation"), _ANGLES, 0.0))
    return Pose(location_in(entry), axes, _triple(entry.get("scale"), XYZ, 1.0))


def spell_vector(parts: Vector, names: tuple[str, ...] = XYZ, decimals: int = 3) -> Json:
    """Rounded, so that moving a container leaves its scene's text alone. Adding 0.0 turns -0.0 into 0.0."""
    return {name: round(part, decimals) + 0.0 for name, part in zip(names, parts)}


def spell_transform(location: Vector, rotation: Vector, scale: Vector) -> Json:
    spelt = {"location": spell_vector(location)}
    angles, sizes = spell_vector(rotation, _ANGLES, 5), spell_vector(scale, XYZ, 6)
    if any(angles.values()):
        spelt["rotation"] = {name: 180.0 if angle == -180 else angle for name, angle in angles.items()}
    if any(size != 1 for size in sizes.values()):
        spelt["scale"] = sizes
    return spelt


def position_key(location: Vector) -> str:
    """As `lamplighter import --key position` spells it."""
    return "_".join(f"{name}{math.floor(part + 0.5)}" for name, part in spell_vector(location).items())


def scene_lines(head: Json, sources: list[Json]) -> Iterator[str]:
    """A placement to a line, so that a change to the level is a small change to the file."""

    def opened(entry: Json, last_list: str) -> str:
        known = {name: value for name, value in entry.items() if value is not None and name != last_list}
        return json.dumps({**known, last_list: []}, ensure_ascii=False)[: -len("]}")]

    yield opened(head, "sources")
    for number, source in enumerate(sources):
        yield ("," if number else "") + "\n  " + opened(source, "placements")
        for index, placement in enumerate(source["placements"]):
            yield ("," if index else "") + "\n    " + json.dumps(placement, ensure_ascii=False)
        yield "\n  ]}"
    yield "\n]}\n"
