"""Pairs placements with instances by position, in linear time."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from .geometry import Vector

#: In centimetres. Houdini's 32-bit metres are good to a twentieth of this at 5 km from the origin.
TOLERANCE = 1.0

_CELL = 32 * TOLERANCE
_REACH = TOLERANCE / _CELL
# Generators like round numbers, which should not fall on the edges of cells.
_SHIFT = 0.44


@dataclass
class Matches:
    #: For each placement, its instance, or -1.
    instance_of: list[int] = field(default_factory=list)
    #: Placements with no instance, and instances with no placement.
    missing: list[int] = field(default_factory=list)
    extra: list[int] = field(default_factory=list)
    #: Pairs of instances, and of placements, that position cannot tell apart.
    twin_instances: list[tuple[int, int]] = field(default_factory=list)
    twin_placements: list[tuple[int, int]] = field(default_factory=list)


class _Grid:
    """Points by cell. Those of one cell are chained through a list, so that a million make no million lists."""

    def __init__(self, points: Sequence[Vector]) -> None:
        self._points = points
        self._latest: dict[int, int] = {}
        self._earlier = [-1] * len(points)

    def add(self, number: int) -> None:
        x, y, z = self._points[number]
        cell = _cell(math.floor(x / _CELL + _SHIFT), math.floor(y / _CELL + _SHIFT), math.floor(z / _CELL + _SHIFT))
        self._earlier[number] = self._latest.get(cell, -1)
        self._latest[cell] = number

    def near(self, point: Vector) -> list[int]:
        found = []
        for x in _cells_near(point[0]):
            for y in _cells_near(point[1]):
                for z in _cells_near(point[2]):
                    number = self._latest.get(_cell(x, y, z), -1)
                    while number >= 0:
                        if math.dist(self._points[number], point) <= TOLERANCE:
                            found.append(number)
                        number = self._earlier[number]
        return found


def _cell(x: int, y: int, z: int) -> int:
    return (x * 16_777_259 + y) * 1_048_583 + z


def _cells_near(coordinate: float) -> tuple[int, ...]:
    at = coordinate / _CELL + _SHIFT
    low, high = math.floor(at - _REACH), math.floor(at + _REACH)
    return (low,) if low == high else (low, high)


def match_positions(placements: Sequence[Vector], instances: Sequence[Vector], advance: Callable[[], None]) -> Matches:
    """Calls `advance` once for each point of either list."""
    matches = Matches()
    grid = _Grid(instances)
    unclaimed = [True] * len(instances)
    for number, point in enumerate(instances):
        advance()
        # A twin stays out of the grid, so that even a pile of a million cannot crowd a cell.
        twins = grid.near(point)
        if twins:
            matches.twin_instances.append((twins[0], number))
            unclaimed[number] = False
        else:
            grid.add(number)

    placement_of = [-1] * len(instances)
    for number, point in enumerate(placements):
        advance()
        found = grid.near(point)
        matches.instance_of.append(found[0] if found else -1)
        if not found:
            matches.missing.append(number)
        elif len(found) > 1:
            matches.twin_instances.append((found[1], found[0]))
        elif placement_of[found[0]] >= 0:
            matches.twin_placements.append((placement_of[found[0]], number))
        for instance in found:
            placement_of[instance] = number
            unclaimed[instance] = False
    matches.extra = [number for number, free in enumerate(unclaimed) if free]
    return matches
