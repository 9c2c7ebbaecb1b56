"""A cook empties a Houdini asset's tags and leaves other actors standing, so its own go on an attached Note."""

from __future__ import annotations

from functools import partial

import unreal

from . import actors, tags
from .journal import Journal
from .report import Refusal, quote

_EXPLANATION = "Lamplighter keeps here the rule of the Houdini asset that this is attached to."


def is_note(actor: unreal.Actor) -> bool:
    return isinstance(actor, unreal.Note) and tags.read(actor, "Note") is not None


def attached_to(container: unreal.Actor) -> list[unreal.Actor]:
    """There are several only if someone has copied one."""
    return list(filter(is_note, container.get_attached_actors())) if actors.is_houdini_asset(container) else []


def is_needed(container: unreal.Actor) -> bool:
    return actors.is_houdini_asset(container) and not attached_to(container)


def create(container: unreal.Actor, journal: Journal) -> None:
    actors.require_current_level(container)
    editor, label = actors.subsystem(), container.get_actor_label()
    selected = list(editor.get_selected_level_actors())
    note = editor.spawn_actor_from_class(unreal.Note.static_class(), container.get_actor_transform().translation)
    editor.set_selected_level_actors(selected)
    if note is not None:
        journal.reversals.append(partial(editor.destroy_actor, note))
        note.set_actor_label(f"{label}_Lamplighter")
        note.set_editor_property("text", _EXPLANATION)
        note.set_editor_property("is_editor_only_actor", True)
        note.get_editor_property("root_component").set_editor_property("mobility", unreal.ComponentMobility.MOVABLE)
        tags.write(note, {"Note": ""}, journal)
        actors.attach(note, container)
    if is_needed(container):
        raise Refusal(f"The editor refused to attach the Note in which {quote(label)} would remember its rule.")
