from enum import Enum

__all__ = [
    "AppMsgType",
    "AttachmentRule",
    "ComponentMobility",
    "LightUnits",
    "MultiBlockType",
    "PropertyAccessChangeNotifyMode",
    "SplineCoordinateSpace",
    "ToolMenuStringCommandType",
]

AppMsgType = Enum("AppMsgType", "OK YES_NO")
AttachmentRule = Enum("AttachmentRule", "KEEP_RELATIVE KEEP_WORLD")
ComponentMobility = Enum("ComponentMobility", "STATIC STATIONARY MOVABLE")
LightUnits = Enum("LightUnits", "UNITLESS CANDELAS LUMENS")
MultiBlockType = Enum("MultiBlockType", "NONE MENU_ENTRY")
PropertyAccessChangeNotifyMode = Enum("PropertyAccessChangeNotifyMode", "DEFAULT NEVER")
SplineCoordinateSpace = Enum("SplineCoordinateSpace", "LOCAL WORLD")
ToolMenuStringCommandType = Enum("ToolMenuStringCommandType", "COMMAND PYTHON")
