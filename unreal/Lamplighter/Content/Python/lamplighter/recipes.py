"""What each entry of a rule's `objects` is in the editor: a class to spawn, and properties to set."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

import unreal

from .documents import Json
from .report import Report, quote

#: An object, the name of one of its editor properties, and the value that it should have.
Setting = tuple[unreal.Object, str, object]

_LIGHT_CLASSES: dict[str, type[unreal.Actor]] = {
    "rectLight": unreal.RectLight,
    "pointLight": unreal.PointLight,
    "spotLight": unreal.SpotLight,
}
_SHAPE_PROPERTIES: dict[str, dict[str, str]] = {
    "rectLight": {"source_width": "sourceWidth", "source_height": "sourceHeight"},
    "spotLight": {"outer_cone_angle": "outerConeAngle", "inner_cone_angle": "innerConeAngle"},
    "pointLight": {},
}
_MOBILITIES = {
    "movable": unreal.ComponentMobility.MOVABLE,
    "stationary": unreal.ComponentMobility.STATIONARY,
    "static": unreal.ComponentMobility.STATIC,
}
# A rule's `light` has all of these or is absent.
_DEFAULT_LIGHT: Json = {
    "color": {"r": 1, "g": 1, "b": 1, "a": 1},
    "intensity": 8,
    "units": "candelas",
    "attenuationRadius": 1000,
    "sourceWidth": 64,
    "sourceHeight": 64,
    "innerConeAngle": 0,
    "outerConeAngle": 44,
    "castShadows": True,
    "mobility": "movable",
    "volumetricScattering": 1,
}
_ASSET_PATH = re.compile(r"(/[^/\\.:'\"\x00-\x20]+)+(\.[^/\\.:'\"\x00-\x20]+)?")


@dataclass
class Recipe:
    entry: Json
    actor_class: unreal.Class
    #: A Niagara system, or a light's IES profile.
    asset: unreal.Object | None = None

    def light(self) -> Json | None:
        """On a Blueprint, the rule's `light` is only for the preview."""
        return (self.entry.get("light") or _DEFAULT_LIGHT) if self.entry["type"] in _LIGHT_CLASSES else None

    def settings(self, actor: unreal.Actor, parameters: dict[str, float], report: Report) -> list[Setting]:
        light = self.light()
        if light is not None:
            component = actor.get_editor_property("light_component")
            return [(component, name, value) for name, value in self._light_properties(light, parameters).items()]
        if isinstance(actor, unreal.NiagaraActor) and self.entry["type"] == "niagara":
            return [(actor.niagara_component, "asset", self.asset)]
        variables = {name: self._variable(actor, name, value, report) for name, value in parameters.items()}
        return [(actor, name, value) for name, value in variables.items() if value is not None]

    def _light_properties(self, light: Json, parameters: dict[str, float]) -> dict[str, object]:
        # A key that nothing writes reads as 0, which is no temperature.
        temperature = max(parameters.get("temperature", 0), 0) or light.get("temperature")
        return {
            "mobility": _MOBILITIES[light["mobility"]],
            "intensity_units": unreal.LightUnits.LUMENS if light["units"] == "lumens" else unreal.LightUnits.CANDELAS,
            **{name: float(light[ours]) for name, ours in _SHAPE_PROPERTIES[self.entry["type"]].items()},
            "intensity": float(light["intensity"] * max(0, parameters.get("intensityScale", 1))),
            "light_color": _srgb(light["color"]),
            "use_temperature": bool(temperature),
            "temperature": float(temperature or 6500),
            "attenuation_radius": float(light["attenuationRadius"]),
            "cast_shadows": light["castShadows"],
            "volumetric_scattering_intensity": float(light["volumetricScattering"]),
            "ies_texture": self.asset,
        }

    def _variable(self, actor: unreal.Actor, name: str, value: float, report: Report) -> object:
        try:
            current = actor.get_editor_property(name)
        except Exception:  # The editor raises nothing narrower.
            current = None
        if isinstance(current, bool):
            return value != 0
        if isinstance(current, (int, float)):
            return round(value) if isinstance(current, int) else float(value)
        report.warn(f"{quote(self.entry['id'])}: the Blueprint has no number or Boolean variable {quote(name)}.")
        return None


def _srgb(colour: Json) -> unreal.Color:
    """A rule's colours are linear, and a light stores 8-bit sRGB."""

    def encoded(part: float) -> int:
        return round(255 * (12.92 * part if part <= 0.0031308 else 1.055 * float(part ** (1 / 2.4)) - 0.055))

    return unreal.Color(r=encoded(colour["r"]), g=encoded(colour["g"]), b=encoded(colour["b"]), a=255)


def _load(path: str, kind: type[unreal.Object]) -> Any:
    asset = unreal.load_asset(path) if _ASSET_PATH.fullmatch(path) else None
    return asset if isinstance(asset, kind) else None


def _light_recipe(entry: Json, report: Report) -> Recipe:
    recipe = Recipe(entry, _LIGHT_CLASSES[entry["type"]].static_class())
    profile = (entry.get("light") or {}).get("iesProfile")
    if profile:
        recipe.asset = _load(profile, unreal.TextureLightProfile)
        if recipe.asset is None:
            # A file's path is from the scratch copy of the rule, so only its name means anything to the user.
            named = profile.rpartition("/")[2] if profile.lower().endswith(".ies") else profile
            problem = f"{quote(named)} is no IES profile of this project, so the lights have none"
            report.warn(f"{quote(entry['id'])}: {problem}. Import it, and give its asset path.")
    for parameter in entry["parameters"]:
        if parameter["name"] not in ("intensityScale", "temperature"):
            report.warn(f"{quote(entry['id'])}: a light has no parameter {quote(parameter['name'])}.")
    return recipe


def recipe_of(entry: Json, report: Report) -> Recipe | None:
    """Nothing, and a warning, if the project lacks the asset."""
    if entry["type"] in _LIGHT_CLASSES:
        return _light_recipe(entry, report)
    path = entry["asset"]
    if entry["type"] == "niagara":
        system = _load(path, unreal.NiagaraSystem)
        if system is not None:
            return Recipe(entry, unreal.NiagaraActor.static_class(), system)
    else:
        blueprint = _load(re.sub(r"(\.\w+)_C$", r"\1", path), unreal.Blueprint)
        if blueprint is not None:
            return Recipe(entry, blueprint.generated_class())
    kind = "Niagara system" if entry["type"] == "niagara" else "Blueprint"
    report.warn(f"{quote(entry['id'])}: {quote(path)} is no {kind} of this project, so nothing is created.")
    return None
