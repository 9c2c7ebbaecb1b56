import unreal

from lamplighter import apply_rule, check, export_scene, recipes, remove
from support import (
    FILES,
    EditorTest,
    add_asset,
    add_plate,
    lighting_rule,
    objects_of,
    read,
    run_command,
    transform,
    write,
)


class Lamp(unreal.Actor):
    _properties = {"Power": 1.0, "Room": 0, "IsOn": False, "Title": ""}


def with_values(**values):
    parameters = [{"name": name, "key": name} for name in values]
    return {
        "parameters": parameters,
        "more": {"defaults": [{"key": key, "value": value} for key, value in values.items()]},
    }


class Objects(EditorTest):
    def only_object(self, **entry):
        self.report = apply_rule(self.block, lighting_rule(["w0:0"], **entry), 21, self.scene)
        (actor,) = objects_of(self.block).values()
        return actor

    def test_a_light_gets_every_setting_even_while_it_is_static(self):
        profile = add_asset(unreal.TextureLightProfile(), "/Game/IES/Street.Street")
        light = {
            "color": {"r": 1, "g": 0.5, "b": 0},
            "intensity": 40,
            "units": "lumens",
            "temperature": 2700,
            "attenuationRadius": 450,
            "innerConeAngle": 10,
            "outerConeAngle": 60,
            "castShadows": False,
            "mobility": "static",
            "iesProfile": "/Game/IES/Street",
            "volumetricScattering": 3,
        }
        spot = self.only_object(type="spotLight", light=light, **with_values(intensityScale=0.5, temperature=0))
        expected = {
            "light_color": unreal.Color(r=255, g=188, b=0, a=255),
            "intensity": 20,
            "intensity_units": unreal.LightUnits.LUMENS,
            "use_temperature": True,
            "temperature": 2700,
            "attenuation_radius": 450,
            "inner_cone_angle": 10,
            "outer_cone_angle": 60,
            "cast_shadows": False,
            "mobility": unreal.ComponentMobility.STATIC,
            "ies_texture": profile,
            "volumetric_scattering_intensity": 3,
        }
        self.assertIsInstance(spot, unreal.SpotLight)
        self.assertEqual({name: spot.root_component.get_editor_property(name) for name in expected}, expected)
        self.assertIs(spot.get_attach_parent_actor(), self.block)

        again = self.only_object(type="spotLight", light={"mobility": "static"}, **with_values(temperature=4000))
        self.assertIs(again, spot)
        now = [spot.root_component.get_editor_property(name) for name in ("intensity", "temperature", "ies_texture")]
        self.assertEqual(now, [8, 4000, None])

        rect = self.only_object(light={"sourceWidth": 90, "iesProfile": "../street.ies"})
        self.assertEqual(rect.root_component.get_editor_property("source_width"), 90)
        self.assertIn('"street.ies" is no IES profile', self.report.warnings[0])

    def test_a_quarter_of_a_degree_is_a_change(self):
        self.only_object()
        self.only_object(offset={"rotation": {"yaw": 0.25}})
        self.assertIn("1 updated", self.report.summary)

    def test_a_light_with_no_settings_has_the_defaults_that_the_command_spells_out(self):
        run_command("export", lighting_rule([], light={}), "-o", FILES / "spelt.rule.json")
        self.assertEqual(read(FILES / "spelt.rule.json")["objects"][0]["light"], recipes._DEFAULT_LIGHT)

    def test_a_static_light_stays_behind_when_a_movable_container_moves(self):
        self.block._root._values["mobility"] = unreal.ComponentMobility.MOVABLE
        self.assertIsNone(self.only_object(type="pointLight", light={"mobility": "static"}).get_attach_parent_actor())
        self.assertIn("cannot follow", self.report.warnings[0])
        self.block.set_actor_transform(transform((1, 2, 3)), False, False)
        self.assertEqual(check(self.block).stale, ["1 object out of date."])

    def test_a_blueprint_gets_its_variables_each_in_its_own_type(self):
        add_asset(unreal.Blueprint(), "/Game/BP_Lamp.BP_Lamp")._generated = Lamp
        values = with_values(Power=2.5, Room=3, IsOn=1, Title=1, Missing=1)
        lamp = self.only_object(type="blueprint", asset="/Game/BP_Lamp.BP_Lamp_C", **values)
        self.assertEqual([lamp.get_editor_property(name) for name in Lamp._properties], [2.5, 3, True, ""])
        self.assertRegex(str(self.report), r'(?s)variable "Title".*variable "Missing"')

        lamp = self.only_object(type="blueprint", asset="/Game/BP_Lamp.BP_Lamp_C", **with_values(Room=4))
        self.assertEqual([lamp.get_editor_property(name) for name in Lamp._properties], [1, 4, False, ""])

    def test_a_niagara_system_gets_its_parameters(self):
        moths = add_asset(unreal.NiagaraSystem(), "/Game/NS_Moths.NS_Moths")
        for rate in (4, 6):
            component = self.only_object(
                type="niagara", asset="/Game/NS_Moths", **with_values(Rate=rate)
            ).niagara_component
            self.assertEqual((component._values["asset"], component._values["_variables"]), (moths, {"Rate": rate}))
        self.assertIn("1 updated", self.report.summary)
        self.assertEqual(check(self.block).stale, [])

    def test_a_standalone_plate_gets_its_number_as_custom_primitive_data(self):
        plate = add_plate("Sign", (0, 5, 250), ["Lamplighter.Source=Signs", "Lamplighter.Field.group=b1"], self.block)
        plate._root.set_default_custom_primitive_data_float(0, 0.25)
        export_scene(self.block, generator_scene=self.scene)
        rule = write(
            "numbers",
            "rule",
            selections=[{"id": "signs", "op": "source", "source": "Signs"}],
            sequences=[{"id": "street", "input": "signs", "start": 35}],
            values=[
                {"id": "number", "input": "signs", "key": "Display.Number", "op": "address", "segment": "building"}
            ],
            bindings=[{"id": f"to {n}", "source": "Signs", "key": "Display.Number", "channel": n} for n in (2, 40)],
        )
        self.assertIn("only 32 channels", apply_rule(self.block, rule, 12).warnings[0])
        self.assertEqual(plate._root.get_editor_property("custom_primitive_data").data, (0.25, 0, 35))
        self.assertEqual(check(self.block).stale, [])
        remove(self.block)
        self.assertEqual(plate._root.get_editor_property("custom_primitive_data").data, (0.25, 0, 0))
