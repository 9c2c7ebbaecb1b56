"""Transforms as plain tuples: a call into the engine for each step would cost far more."""

from __future__ import annotations

import math
from typing import NamedTuple

Vector = tuple[float, float, float]
Axes = tuple[Vector, Vector, Vector]

ORIGIN: Vector = (0.0, 0.0, 0.0)
UNIT_AXES: Axes = ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def times(v: Vector, factor: float) -> Vector:
    return (v[0] * factor, v[1] * factor, v[2] * factor)


def normalised(v: Vector) -> Vector:
    return times(v, 1 / (math.hypot(*v) or 1))


def axes_of_rotation(pitch: float, yaw: float, roll: float) -> Axes:
    sp, sy, sr = (math.sin(math.radians(angle)) for angle in (pitch, yaw, roll))
    cp, cy, cr = (math.cos(math.radians(angle)) for angle in (pitch, yaw, roll))
    return (
        (cp * cy, cp * sy, sp),
        (sr * sp * cy - cr * sy, sr * sp * sy + cr * cy, -sr * cp),
        (-cr * sp * cy - sr * sy, sr * cy - cr * sp * sy, cr * cp),
    )


def axes_of_quaternion(x: float, y: float, z: float, w: float) -> Axes:
    return (
        (1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)),
        (2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)),
        (2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)),
    )


class Pose(NamedTuple):
    """A transform, with its rotation as the places where it takes X, Y and Z."""

    location: Vector
    axes: Axes
    scale: Vector

    def rotation(self) -> Vector:
        """Pitch, yaw and roll."""
        forward, right, up = self.axes
        level = math.hypot(forward[0], forward[1])
        pitch = math.degrees(math.atan2(forward[2], level))
        if level < 1e-6:  # Straight up or down, yaw and roll turn about one axis.
            return (pitch, math.degrees(math.atan2(-right[0], right[1])), 0.0)
        return (pitch, math.degrees(math.atan2(forward[1], forward[0])), math.degrees(math.atan2(-right[2], up[2])))

    def space(self) -> Space:
        (x, y, z), scale = self.axes, self.scale
        return Space((times(x, scale[0]), times(y, scale[1]), times(z, scale[2])), self.location)

    def is_close(self, other: Pose, centimetres: float, share: float) -> bool:
        """Whether the two stand together, and their scaled axes differ by at most a share of their length."""
        return math.dist(self.location, other.location) <= centimetres and all(
            math.dist(own, theirs) <= share * max(math.hypot(*own), 0.01)
            for own, theirs in zip(self.space().axes, other.space().axes)
        )


class Space(NamedTuple):
    """An affine map. Unlike a pose, it can be inverted and chained exactly, whatever the scales."""

    axes: Axes
    origin: Vector

    def direction(self, v: Vector) -> Vector:
        x, y, z = self.axes
        return (
            x[0] * v[0] + y[0] * v[1] + z[0] * v[2],
            x[1] * v[0] + y[1] * v[1] + z[1] * v[2],
            x[2] * v[0] + y[2] * v[1] + z[2] * v[2],
        )

    def point(self, v: Vector) -> Vector:
        x, y, z = self.direction(v)
        return (x + self.origin[0], y + self.origin[1], z + self.origin[2])

    def volume(self) -> float:
        """Negative if it mirrors, and 0 if it has no inverse."""
        return dot(cross(self.axes[0], self.axes[1]), self.axes[2])

    def inverse(self) -> Space:
        x, y, z = self.axes
        a, b, c = (times(row, 1 / self.volume()) for row in (cross(y, z), cross(z, x), cross(x, y)))
        turned = Space(((a[0], b[0], c[0]), (a[1], b[1], c[1]), (a[2], b[2], c[2])), ORIGIN)
        return Space(turned.axes, times(turned.direction(self.origin), -1))

    def within(self, outer: Space) -> Space:
        x, y, z = (outer.direction(axis) for axis in self.axes)
        return Space((x, y, z), outer.point(self.origin))

    def pose(self, inner: Pose) -> Pose:
        """X and Z go where the map takes them, and a mirror shows as a change of sign in Y's scale."""
        x, y, z = (self.direction(axis) for axis in inner.axes)
        forward = normalised(x)
        right = normalised(cross(z, forward))
        sx, sy, sz = inner.scale
        scale = (sx * math.hypot(*x), sy * math.copysign(math.hypot(*y), dot(y, right)), sz * math.hypot(*z))
        return Pose(self.point(inner.location), (forward, right, cross(forward, right)), scale)


IDENTITY = Pose(ORIGIN, UNIT_AXES, (1.0, 1.0, 1.0))
