"""Between the engine's structs and our tuples."""

from __future__ import annotations

import unreal

from .geometry import Pose, Vector, axes_of_quaternion


def vector_of(vector: unreal.Vector) -> Vector:
    return (vector.x, vector.y, vector.z)


def pose_of(transform: unreal.Transform) -> Pose:
    turn = transform.rotation
    axes = axes_of_quaternion(turn.x, turn.y, turn.z, turn.w)
    return Pose(vector_of(transform.translation), axes, vector_of(transform.scale3d))


def transform_of(pose: Pose) -> unreal.Transform:
    pitch, yaw, roll = pose.rotation()
    return unreal.Transform(
        location=unreal.Vector(*pose.location),
        rotation=unreal.Rotator(pitch=pitch, yaw=yaw, roll=roll),
        scale=unreal.Vector(*pose.scale),
    )
