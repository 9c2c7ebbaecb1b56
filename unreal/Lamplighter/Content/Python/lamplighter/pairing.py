"""Which instance each placement of a scene is: by mesh, and then by position."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import TypeVar

from .documents import Json, entries, location_in
from .level import Batch, describe_location
from .matching import TOLERANCE, Matches, match_positions
from .progress import Progress
from .report import Refusal, counted, listed, quote

_Item = TypeVar("_Item")
_EXAMPLES = 3


class Mismatch(Refusal):
    """The level and the scene do not agree."""

    def __init__(self, problems: list[str]) -> None:
        advice = "Nothing was changed. Move what is out of place, or export the scene again."
        super().__init__("\n".join(["The level does not match the scene.", *problems, advice]))
        self.problems = problems


@dataclass
class Pairing:
    source: Json
    batch: Batch
    #: For each placement, the number of its instance in the batch.
    numbers: list[int]


def _package_of(reference: str) -> str:
    """`StaticMesh'/Game/A.A'`, `/Game/A.A` and `/game/a` are one asset."""
    path = reference.split("'")[1] if "'" in reference else reference
    return path.partition(".")[0].lower()


def _batch_of(source: Json, batches: list[Batch]) -> Batch | None:
    name, mesh = source["name"].lower(), _package_of(source.get("mesh") or "")

    def has_mesh(batch: Batch) -> bool:
        if mesh.startswith("/"):
            return batch.mesh is not None and _package_of(batch.mesh.get_path_name()) == mesh
        return batch.name.lower() in (name, mesh) or any(part.holder.get_name().lower() == name for part in batch.parts)

    found = [batch for batch in batches if batch.standalone and batch.name.lower() == name]
    found = found or [batch for batch in batches if not batch.standalone and has_mesh(batch)]
    if len(found) > 1:
        raise Refusal(f"The source {quote(source['name'])} could be any of {len(found)} meshes. Give it a `mesh` path.")
    return found[0] if found else None


def examples(items: Sequence[_Item], describe: Callable[[_Item], str]) -> str:
    return listed([describe(item) for item in items[:_EXAMPLES]], len(items))


def _problems(batch: Batch, placements: list[Json], matches: Matches, twins_matter: bool) -> list[str]:
    def placement(number: int) -> str:
        return f"{quote(placements[number].get('key') or '')} at {describe_location(location_in(placements[number]))}"

    problems = []
    if matches.twin_instances and twins_matter:
        twins = examples(matches.twin_instances, lambda pair: " and ".join(map(batch.describe, pair)))
        problems.append(f"instances share a position, to within {TOLERANCE:g} cm: {twins}")
    elif matches.twin_placements and twins_matter:
        twins = examples(matches.twin_placements, lambda pair: " and ".join(map(placement, pair)))
        problems.append(f"placements share one instance: {twins}")
    if matches.missing:
        problems.append(f"in the scene, but not in the level: {examples(matches.missing, placement)}")
    if matches.extra:
        problems.append(f"in the level, but not in the scene: {examples(matches.extra, batch.describe)}")
    return [f"{quote(batch.name)}: {problem}." for problem in problems]


def pair_up(scene: Json, batches: list[Batch], used: Collection[str], progress: Progress) -> dict[str, Pairing]:
    """By source name. Instances may share a position only in sources that are not `used`, as wall corners often do."""
    sources_of: dict[Batch, list[Json]] = {}
    problems = []
    for source in entries(scene, "sources"):
        batch, count = _batch_of(source, batches), len(entries(source, "placements"))
        if batch is not None:
            sources_of.setdefault(batch, []).append(source)
        elif count > 0:
            mesh = quote(source.get("mesh") or source["name"])
            problems.append(f"{quote(source['name'])}: {counted(count, 'placement')}, but the level has no {mesh}.")

    placements_of = {
        batch: [placement for source in sources for placement in entries(source, "placements")]
        for batch, sources in sources_of.items()
    }
    progress.stage("Matching positions", sum(len(batch.locations) + len(own) for batch, own in placements_of.items()))
    pairings = {}
    for batch, placements in placements_of.items():
        matches = match_positions([location_in(each) for each in placements], batch.locations, progress.advance)
        problems += _problems(batch, placements, matches, any(source["name"] in used for source in sources_of[batch]))
        start = 0
        for source in sources_of[batch]:
            end = start + len(entries(source, "placements"))
            pairings[source["name"]] = Pairing(source, batch, matches.instance_of[start:end])
            start = end
    if problems:
        raise Mismatch(problems)
    return pairings
