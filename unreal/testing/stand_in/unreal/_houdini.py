"""Houdini Engine's public API, as its own repository declares it."""

from __future__ import annotations

import gc
from weakref import WeakSet

from ._actors import Actor
from ._components import InstancedStaticMeshComponent
from ._editor import MulticastDelegateBase
from ._objects import Object, ReadOnly

__all__ = ["HoudiniAssetActor", "HoudiniPublicAPIAssetWrapper"]


class HoudiniAssetActor(Actor):
    def __init__(self) -> None:
        super().__init__()
        self._wrappers: WeakSet[HoudiniPublicAPIAssetWrapper] = WeakSet()

    def _cook(self) -> None:
        """Resets the custom data and all tags, and leaves other actors standing. A wrapper that nothing holds goes."""
        self._values["tags"] = ()
        for each in self._components:
            each._values["component_tags"] = ()
        for component in self.get_components_by_class(InstancedStaticMeshComponent):
            component.set_num_custom_data_floats(0)
        gc.collect()
        for wrapper in list(self._wrappers):
            wrapper.on_post_processing_delegate._broadcast(wrapper)


class HoudiniPublicAPIAssetWrapper(Object):
    _actor: HoudiniAssetActor
    on_post_processing_delegate = ReadOnly[MulticastDelegateBase]()

    @classmethod
    def create_wrapper(
        cls, outer: Object | None, houdini_asset_actor_or_component: Object
    ) -> HoudiniPublicAPIAssetWrapper | None:
        if not isinstance(houdini_asset_actor_or_component, HoudiniAssetActor):
            return None
        wrapper = cls()
        wrapper._actor = houdini_asset_actor_or_component
        wrapper._values["on_post_processing_delegate"] = MulticastDelegateBase(1)
        wrapper._actor._wrappers.add(wrapper)
        return wrapper

    def get_houdini_asset_actor(self) -> HoudiniAssetActor | None:
        return self._actor if self._actor._values["_alive"] else None
