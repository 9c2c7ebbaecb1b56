import math

import unreal
from unreal._state import editor

from lamplighter import actors, apply_rule, check, notes, remove
from support import (
    FILES,
    WINDOW,
    WINDOWS,
    EditorTest,
    add_actor,
    add_asset,
    add_block,
    add_instances,
    channel,
    generator_scene,
    lighting_rule,
    objects_of,
    read,
    snapshot,
    transform,
    write,
    xyz,
)


class Apply(EditorTest):
    def test_two_moved_containers_with_the_same_keys_get_their_own_lights(self):
        other = add_block("Block B", transform((-900, 0, 0), scale=(2, 2, 2), yaw=180))
        apply_rule(self.block, lighting_rule(["w0:0", "w2:3"]), 21, self.scene)
        apply_rule(other, lighting_rule(["w0:0", "w1:1"], "other"), 21, self.scene)

        self.assertEqual(channel(self.block, 0), {"w0:0": 1, "w2:3": 1})
        self.assertEqual(channel(other, 0), {"w0:0": 1, "w1:1": 1})
        self.assertFalse(any(each._awaits_redraw for each in actors.instanced_components(other)))
        placed = objects_of(other)["glow_w1_1"].get_actor_transform()
        self.assert_close(xyz(placed.translation), (-900 - 2 * 200, -2 * 20, 2 * 450))
        self.assert_close(xyz(placed.rotation._rotate(unreal.Vector(x=1))), (0, -math.sqrt(0.75), -0.5))
        expected = transform((600, 20, 750), yaw=90, pitch=-30)._within(self.block.get_actor_transform())
        placed = objects_of(self.block)["glow_w2_3"].get_actor_transform()
        for point in (unreal.Vector(), unreal.Vector(x=100), unreal.Vector(z=100)):
            self.assert_close(xyz(placed._point(point)), xyz(expected._point(point)))

        remove(other)
        self.assertEqual(objects_of(other), {})
        self.assertEqual(sorted(objects_of(self.block)), ["glow_w0_0", "glow_w2_3"])
        self.assertEqual(channel(self.block, 0), {"w0:0": 1, "w2:3": 1})

    def test_a_mirrored_container_mirrors_its_lights(self):
        mirrored = add_actor(unreal.Actor, "Mirrored", transform(scale=(1, -1, 1)))
        add_instances(mirrored, "Windows", WINDOW, [transform(each["at"], yaw=90) for each in WINDOWS.values()])
        apply_rule(mirrored, lighting_rule(["w0:1"]), 21, self.scene)
        placed = objects_of(mirrored)["glow_w0_1"].get_actor_transform()
        self.assert_close(xyz(placed._point(unreal.Vector(x=100))), (200, -20 - 100 * math.sqrt(0.75), 100))

    def test_applying_again_updates_by_handle_and_is_one_undo_step(self):
        far = actors.instanced_components(self.block)[1]
        far.set_num_custom_data_floats(2)
        far.set_custom_data_value(0, 1, 7.5)
        add_actor(unreal.PointLight, "Somebody's lamp", parent=self.block)
        editor.selected = [self.block]
        untouched = snapshot()

        apply_rule(self.block, lighting_rule(["w0:0", "w1:1"], channel=3), 21, self.scene)
        first, kept = snapshot(), objects_of(self.block)["glow_w1_1"]
        self.assertEqual(editor.selected, [self.block])
        self.assertIn(
            "0 objects created, 0 updated, 2 unchanged", apply_rule(self.block, FILES / "evening.rule.json", 21).summary
        )
        self.assertEqual(snapshot(), first)

        rule = lighting_rule(["w1:1", "w2:2"], channel=0, light={"color": {"b": 0}}, offset={"location": {"z": 9}})
        self.assertIn("1 object created, 1 updated, 0 unchanged and 1 removed", apply_rule(self.block, rule, 3).summary)
        self.assertEqual(sorted(objects_of(self.block)), ["glow_w1_1", "glow_w2_2"])
        self.assertIs(objects_of(self.block)["glow_w1_1"], kept)
        self.assertEqual([channel(self.block, n) for n in (0, 1, 3)], [{"w1:1": 1, "w2:2": 1}, {far._keys[0]: 7.5}, {}])
        second = snapshot()

        remove(self.block)
        self.assertEqual(snapshot(), untouched)
        for title, earlier in (("Remove", second), ("Apply", first), ("Apply", untouched)):
            self.assertEqual(editor.undo(), f"{title} Lamplighter Rule")
            self.assertEqual(snapshot(), earlier)

    def test_cancelling_changes_nothing_at_any_stage(self):
        actors.instanced_components(self.block)[0].set_num_custom_data_floats(1)
        actors.instanced_components(self.block)[0].set_custom_data_value(2, 0, 4)
        apply_rule(self.block, lighting_rule(["w0:0", "w1:1"], channel=1), 21, self.scene)
        rule = lighting_rule(["w1:1", "w2:2"], channel=5, light={"color": {"r": 0}}, offset={"location": {"z": 9}})
        for stage, updates in (("Evaluating", 2), ("Matching", 2), ("Placing", 3), ("Writing", 3)):
            with self.subTest(stage):
                seen = []
                editor.presses_cancel = lambda text, seen=seen, stage=stage, updates=updates: (
                    seen.append(text.startswith(stage)) or sum(seen) >= updates
                )
                self.assertIn("Cancelled", self.refusal(lambda: apply_rule(self.block, rule, 21)))

    def test_a_mask_is_1_only_where_the_object_was_created(self):
        lowest = self.block.get_actor_transform()._point(unreal.Vector(0, 20, 150))
        editor.refuses_to_spawn = lambda location: math.dist(xyz(location), xyz(lowest)) < 1
        report = apply_rule(self.block, lighting_rule(["w0:0", "w1:1"]), 21, self.scene)
        self.assertEqual(channel(self.block, 0), {"w1:1": 1})
        self.assertIn("refused to create", report.warnings[0])

        report = apply_rule(self.block, lighting_rule(["w1:1"], type="blueprint", asset="/Game/BP_Gone"), 21)
        self.assertEqual((channel(self.block, 0), objects_of(self.block)), ({}, {}))
        self.assertIn('"/Game/BP_Gone" is no Blueprint', report.warnings[0])

        add_asset(unreal.Blueprint(), "/Game/BP_Data.BP_Data")._generated = unreal.Object
        report = apply_rule(self.block, lighting_rule(["w1:1"], type="blueprint", asset="/Game/BP_Data"), 21)
        self.assertEqual((channel(self.block, 0), len(report.warnings)), ({}, 1))

    def test_time_is_frozen_at_the_hour_chosen_and_a_state_overrides(self):
        points = [{"hour": 0, "value": 0}, {"hour": 20, "value": 10}]
        more = {
            "values": [{"id": "dusk", "input": "lit", "key": "Glow", "op": "curve", "points": points}],
            "bindings": [{"id": "bind", "source": "HISM_*", "key": "Glow", "channel": 2}],
        }
        override = {"source": "HISM_Window", "placement": "w2:0", "key": "Glow", "value": 9}
        state = write("story", "state", hour=1, overrides=[override])
        report = apply_rule(self.block, lighting_rule(["w0:1", "gone"], more=more), 15, self.scene, state)
        self.assertEqual(channel(self.block, 2), {"w0:1": 7.5, "w2:0": 9})
        self.assertRegex(str(report), r'(?s)frozen at hour 15.*"dusk".*Warning orphan-handle')

    def test_keys_that_differ_only_in_case_or_are_empty_are_different_objects(self):
        windows = dict(zip(["a", "A", "x" * 3000], list(WINDOWS.values())[:3]), **dict(list(WINDOWS.items())[3:]))
        scene = generator_scene("cased", windows)
        apply_rule(self.block, lighting_rule(["a", "A", "x" * 3000]), 21, scene)
        self.assertEqual((len(objects_of(self.block)), check(self.block).stale), (3, []))

        keyless = read(self.scene)["sources"]
        for placement in keyless[0]["placements"]:
            placement["key"] = None
        selections = [{"id": "lit", "op": "source", "source": "*", "mode": "instanceOrder"}]
        rule = lighting_rule([], more={"selections": selections})
        apply_rule(self.block, rule, 21, write("keyless", "scene", sources=keyless))
        self.assertEqual((len(objects_of(self.block)), check(self.block).stale), (12, []))

    def test_a_copied_container_takes_over_the_copies_of_its_lights(self):
        apply_rule(self.block, lighting_rule(["w0:0"]), 21, self.scene)
        original = objects_of(self.block)["glow_w0_0"]
        copy = add_block("Copy")
        add_actor(unreal.Note, "Its note", tags=notes.attached_to(self.block)[0].tags, parent=copy)
        copied = add_actor(unreal.RectLight, "glow_w0_0", tags=original.tags, parent=copy)
        add_actor(unreal.RectLight, "A second copy", tags=original.tags, parent=copy)
        apply_rule(copy, FILES / "evening.rule.json", 21)
        self.assertEqual([list(objects_of(each).values()) for each in (self.block, copy)], [[original], [copied]])
