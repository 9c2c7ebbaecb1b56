"""Unreal runs this file when the editor starts."""

from lamplighter import cook, menu

menu.install()
cook.start_watching()
