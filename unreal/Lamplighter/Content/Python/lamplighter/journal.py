"""One undoable transaction that is done whole or not at all."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import unreal


class Journal:
    """Cancelling an editor transaction only forgets it: what it changed stays. So each change notes its reverse."""

    def __init__(self) -> None:
        self.reversals: list[Callable[[], object]] = []
        #: What cannot be reversed waits here until the user can no longer cancel.
        self.last_steps: list[Callable[[], object]] = []

    def set_property(self, target: unreal.Object, name: str, value: object) -> None:
        earlier = target.get_editor_property(name)
        if isinstance(earlier, unreal.StructBase):
            earlier = earlier.copy()  # What the editor hands out is a view of the object's own.
        target.set_editor_property(name, value)
        self.reversals.append(lambda: target.set_editor_property(name, earlier))


@contextmanager
def transaction(title: str) -> Iterator[Journal]:
    journal = Journal()
    with unreal.ScopedEditorTransaction(title) as scope:
        try:
            yield journal
        except BaseException:
            for reverse in reversed(journal.reversals):
                reverse()
            scope.cancel()
            raise
        for step in journal.last_steps:
            step()
