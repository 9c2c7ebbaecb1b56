import math
import random
import unittest

import unreal

from lamplighter.matching import TOLERANCE, match_positions


def match(placements, instances):
    return match_positions(placements, instances, lambda: None)


class Matching(unittest.TestCase):
    def test_it_agrees_with_a_search_of_every_pair_across_the_edges_of_cells(self):
        dice = random.Random(6)
        placements = [
            tuple(part * 7.3 + dice.uniform(-1, 1) for part in (x, y, z))
            for x in range(-5, 5)
            for y in range(-5, 5)
            for z in range(-3, 3)
        ]
        instances = [tuple(part + dice.uniform(-0.9, 0.9) for part in point) for point in dice.sample(placements, 580)]
        expected = [
            next((i for i, at in enumerate(instances) if math.dist(at, point) <= TOLERANCE), -1) for point in placements
        ]
        matches = match(placements, instances)
        self.assertEqual(matches.instance_of, expected)
        self.assertEqual(matches.missing, [i for i, instance in enumerate(expected) if instance < 0])
        self.assertEqual(matches.extra, sorted(set(range(580)) - set(expected)))
        self.assertEqual(matches.twin_instances + matches.twin_placements, [])

    def test_every_kind_of_ambiguity_is_found(self):
        self.assertEqual(match([(0, 0, 0)], [(-0.8, 0, 0), (0.8, 0, 0)]).twin_instances, [(0, 1)])
        self.assertEqual(match([(-0.8, 0, 0), (0.8, 0, 0)], [(0, 0, 0)]).twin_placements, [(0, 1)])
        pile = match([(0, 0, 0)] * 20_000, [(0, 0, 0)] * 20_000)
        self.assertEqual((len(pile.twin_instances), pile.missing, pile.extra), (19_999, [], []))


class StandIn(unittest.TestCase):
    def test_it_rejects_unknown_names_and_wrong_types(self):
        light = unreal.PointLightComponent()
        self.assertRaises(AttributeError, getattr, unreal, "EditorLevelLibrary")
        self.assertRaises(AttributeError, setattr, light, "intensity", 1)
        self.assertRaises(AttributeError, setattr, unreal.Vector(), "X", 1)
        self.assertRaisesRegex(Exception, "Failed to find", light.set_editor_property, "source_width", 1.0)
        self.assertRaises(TypeError, light.set_editor_property, "light_color", (1, 1, 1))

    def test_it_has_the_editors_quirks(self):
        self.assertEqual((unreal.Rotator(1, 2, 3).roll, unreal.Color(1, 2, 3, 4).b), (1, 1))
        self.assertEqual(unreal.Name("Key"), unreal.Name("key"))
        light = unreal.PointLightComponent()
        light.set_editor_property("mobility", unreal.ComponentMobility.STATIC)
        light.set_intensity(1)
        self.assertEqual(light.get_editor_property("intensity"), 5000)

        component = unreal.InstancedStaticMeshComponent()
        component._values.update(_instances=[unreal.Transform()], _relative=unreal.Transform(unreal.Vector(x=5)))
        self.assertEqual([component.get_instance_transform(0, world).translation.x for world in (False, True)], [0, 5])
        component.set_num_custom_data_floats(1)
        component.set_custom_data_value(0, 0, 3)
        component.set_editor_property("num_custom_data_floats", 2)
        self.assertEqual(component.get_editor_property("per_instance_sm_custom_data"), [0, 0])
