"""Lamplighter in the Unreal editor. The menu calls these four functions, and scripts may too."""

from .actions import apply_rule
from .apply import check, remove
from .export import export_scene
from .report import Cancelled, Refusal, Report

__all__ = ["Cancelled", "Refusal", "Report", "apply_rule", "check", "export_scene", "remove"]
