"""The editor's progress dialog, with its Cancel button."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

import unreal

from .report import Cancelled

_UPDATES_PER_STAGE = 200


class Progress:
    """Stages of equal length, each of some number of steps."""

    def __init__(self, task: unreal.ScopedSlowTask) -> None:
        self._task = task
        self._text = ""
        self._steps = 1
        self._steps_per_update = 1
        self._unshown = 0

    def stage(self, text: str, steps: int) -> None:
        self._text, self._steps, self._unshown = text, max(steps, 1), 0
        self._steps_per_update = max(1, steps // _UPDATES_PER_STAGE)
        self.update()

    def advance(self) -> None:
        self._unshown += 1
        if self._unshown >= self._steps_per_update:
            self.update()

    def update(self) -> None:
        self._task.enter_progress_frame(self._unshown / self._steps, self._text)
        self._unshown = 0
        if self._task.should_cancel():
            raise Cancelled


@contextmanager
def showing_progress(title: str, stages: int) -> Iterator[Progress]:
    # A little over, since the editor complains if rounding takes the work done past the total.
    with unreal.ScopedSlowTask(stages + 0.01, title) as task:
        task.make_dialog(can_cancel=True)
        yield Progress(task)
