"""Splines as streets."""

from __future__ import annotations

import math

import unreal

from . import actors, tags
from .convert import vector_of
from .documents import Json, spell_vector
from .geometry import Space, Vector
from .level import space_of
from .report import Report, quote

#: In centimetres: how far a street may stray from its spline, and the shortest stretch worth a closer look.
_STRAY = 5.0
_SHORTEST = 50.0


def _path_of(spline: unreal.SplineComponent, from_world: Space) -> list[Vector]:
    def point_at(distance: float) -> Vector:
        in_world = spline.get_location_at_distance_along_spline(distance, unreal.SplineCoordinateSpace.WORLD)
        x, y, _ = from_world.point(vector_of(in_world))
        return (x, y, 0.0)

    def points_after(start: float, end: float) -> list[Vector]:
        first, last = point_at(start), point_at(end)
        # Three samples, since the middle of an S lies on its chord.
        straight = all(
            math.dist(point_at(start + (end - start) * t), [a + (b - a) * t for a, b in zip(first, last)]) <= _STRAY
            for t in (0.25, 0.5, 0.75)
        )
        if straight or end - start <= _SHORTEST:
            return [last]
        return points_after(start, (start + end) / 2) + points_after((start + end) / 2, end)

    knots = map(spline.get_distance_along_spline_at_spline_point, range(spline.get_number_of_spline_points()))
    distances = sorted({0.0, *knots, spline.get_spline_length()})
    return [point_at(0.0)] + [point for pair in zip(distances, distances[1:]) for point in points_after(*pair)]


def read_streets(container: unreal.Actor, report: Report) -> list[Json]:
    """The container's own splines, and those of the actors attached to it."""
    from_world = space_of(container).inverse()
    attached = container.get_attached_actors(recursively_include_attached_actors=True)
    owners = [each for each in attached if not actors.is_spawned(each) and actors.container_above(each) == container]
    streets: dict[str, Json] = {}
    for owner in [container, *owners]:
        for spline in owner.get_components_by_class(unreal.SplineComponent):
            name = tags.read(spline, "Street") or (spline.get_name() if owner == container else owner.get_actor_label())
            path = [spell_vector(point, ("x", "y")) for point in _path_of(spline, from_world)]
            if all(point == path[0] for point in path):
                report.warn(f"The spline {quote(name)} has no length on the ground, and is left out.")
            elif name in streets:
                report.warn(f"A second spline is named {quote(name)}, and is left out. Tag it Lamplighter.Street=NAME.")
            else:
                streets[name] = {"name": name, "path": path}
    return list(streets.values())
