"""What an action has to say."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, field


class Refusal(Exception):
    """The action cannot be done, and has changed nothing. The message is for the user."""


class Cancelled(Refusal):
    def __init__(self) -> None:
        super().__init__("Cancelled. Nothing was changed.")


@dataclass
class Report:
    summary: str = ""
    warnings: list[str] = field(default_factory=list)
    #: Why applying again would change the level. Only `check` fills it.
    stale: list[str] = field(default_factory=list)

    def warn(self, text: str) -> None:
        if text not in self.warnings:
            self.warnings.append(text)

    def __str__(self) -> str:
        return "\n\n".join([self.summary, *self.stale, *self.warnings])


def quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(examples: Sequence[str], total: int) -> str:
    rest = total - len(examples)
    return "; ".join(examples) + (f"; and {rest:,} more" if rest > 0 else "")
