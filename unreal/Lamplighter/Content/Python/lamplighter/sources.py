"""A batch of instances as a scene's source."""

from __future__ import annotations

import re

import unreal

from . import actors, tags
from .convert import vector_of
from .documents import Json, entries, position_key, spell_transform, spell_vector
from .geometry import times
from .level import Batch
from .progress import Progress
from .report import Report, counted, quote

_FIELD_TAG = "field."
# No leading zero and no exponent: `007` and `1e3` stay text.
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]+)?")


def _sockets(mesh: unreal.StaticMesh, component: unreal.StaticMeshComponent) -> list[Json]:
    sockets = []
    for name in component.get_all_socket_names():
        socket = mesh.find_socket(name)
        if socket is not None:
            turn = socket.relative_rotation
            location, scale = vector_of(socket.relative_location), vector_of(socket.relative_scale)
            sockets.append({"name": str(name), **spell_transform(location, (turn.pitch, turn.yaw, turn.roll), scale)})
    return sockets


def _mesh_facts(batch: Batch, published: Json) -> Json:
    mesh, component = batch.mesh, batch.parts[0].component
    if mesh is None or component is None:
        return {}
    box = mesh.get_bounding_box()
    low, high = vector_of(box.min), vector_of(box.max)
    sockets = {socket["name"]: socket for socket in entries(published, "sockets") + _sockets(mesh, component)}
    return {
        "mesh": mesh.get_path_name(),
        "size": spell_vector((high[0] - low[0], high[1] - low[1], high[2] - low[2])),
        "centre": spell_vector(times((low[0] + high[0], low[1] + high[1], low[2] + high[2]), 0.5)),
        "sockets": list(sockets.values()),
    }


def _tagged_fields(actor: unreal.Actor) -> Json:
    return {
        name[len(_FIELD_TAG) :]: float(text) if _NUMBER.fullmatch(text) else text
        for name, text in tags.read_all(actor).items()
        if name.lower().startswith(_FIELD_TAG)
    }


def _placement(batch: Batch, number: int, published: Json) -> Json:
    part, index = batch.find(number)
    pose = part.pose(index)
    key, fields = published.get("key"), published.get("fields") or {}
    if isinstance(part.holder, unreal.Actor):
        key, fields = key or part.holder.get_name(), {**fields, **_tagged_fields(part.holder)}
    placement = {
        "key": key or position_key(pose.location),
        **spell_transform(pose.location, pose.rotation(), pose.scale),
    }
    if published.get("domain") is not None:
        placement["domain"] = published["domain"]
    if fields:
        placement["fields"] = fields
    return placement


def _warn_of_keys(name: str, made: list[str], report: Report) -> None:
    if made:
        report.warn(
            f"{quote(name)}: keys are made from positions for {counted(len(made), 'instance')}, so one that moves is "
            "another placement. The generator's scene gives keys and fields; without one, "
            "`lamplighter import --derive` works out floors and columns."
        )
    seen = set()
    for key in made:
        if key in seen:
            report.warn(f"{quote(name)}: instances share the position {key}, so no rule can be applied to this source.")
            return
        seen.add(key)


def source_of(batch: Batch, published: Json, known: dict[int, Json], report: Report, progress: Progress) -> Json:
    """`published` is the generator's source, or a bare name. `known` has its placements by instance number."""
    placements, made_keys = [], []
    for number in sorted(known):
        placements.append(_placement(batch, number, known[number]))
        if not known[number].get("key") and not batch.standalone:
            made_keys.append(placements[-1]["key"])
        progress.advance()
    _warn_of_keys(published["name"], made_keys, report)
    if any(isinstance(part.holder, unreal.Actor) and not actors.container_above(part.holder) for part in batch.parts):
        report.warn(f"{quote(batch.name)}: a tagged actor that is attached to no container counts in every container.")
    return {**published, **_mesh_facts(batch, published), "instanceCount": len(placements), "placements": placements}
