"""Runs inside Blender, which has none of our packages: renders each scene that `stage` wrote to a folder."""

import json
import sys
from math import radians
from pathlib import Path
from typing import Any

import bpy

Description = dict[str, Any]


def add_object(data: Any, placing: Description) -> Any:
    thing = bpy.data.objects.new("object", data)
    thing.location = placing.get("position", (0, 0, 0))
    thing.rotation_euler = radians(placing.get("tilt", 0)), 0, radians(placing.get("turn", 0))
    bpy.context.scene.collection.objects.link(thing)
    return thing


def make_material(look: Description) -> Any:
    material = bpy.data.materials.new("material")
    material.use_nodes = True
    shader = material.node_tree.nodes["Principled BSDF"].inputs
    shader["Base Color"].default_value = shader["Emission"].default_value = (*look["colour"], 1)
    shader["Emission Strength"].default_value = look["glow"]
    shader["Roughness"].default_value = look["roughness"]
    shader["Metallic"].default_value = look["metallic"]
    shader["Specular"].default_value = 1 - look["roughness"]
    if look["mottle"]:
        material.node_tree.links.new(make_blotches(material.node_tree, look), shader["Base Color"])
    return material


def make_blotches(tree: Any, look: Description) -> Any:
    geometry, mapping, noise, ramp = (
        tree.nodes.new(f"ShaderNode{kind}") for kind in ("NewGeometry", "Mapping", "TexNoise", "ValToRGB")
    )
    mapping.inputs["Scale"].default_value = look["grain"]
    noise.inputs["Scale"].default_value = 1
    noise.inputs["Detail"].default_value = 4
    noise.inputs["Roughness"].default_value = 0.7
    for stop, sign in zip(ramp.color_ramp.elements, (-1, 1), strict=True):
        stop.position = 0.5 + sign * 0.2
        stop.color = (*(channel * (1 + sign * look["mottle"]) for channel in look["colour"]), 1)
    tree.links.new(geometry.outputs["Position"], mapping.inputs["Vector"])
    tree.links.new(mapping.outputs["Vector"], noise.inputs["Vector"])
    tree.links.new(noise.outputs["Fac"], ramp.inputs["Fac"])
    return ramp.outputs["Color"]


def add_surface(surface: Description) -> None:
    mesh = bpy.data.meshes.new("mesh")
    mesh.from_pydata(surface["vertices"], [], surface["triangles"])
    mesh.polygons.foreach_set("use_smooth", [surface["smooth"]] * len(mesh.polygons))
    mesh.materials.append(make_material(surface["material"]))
    add_object(mesh, {})


def add_lights(description: Description) -> None:
    world = bpy.context.scene.world = bpy.data.worlds.new("sky")
    world.use_nodes = True
    sky = world.node_tree.nodes["Background"].inputs
    sky["Color"].default_value = (*description["sky"]["colour"], 1)
    sky["Strength"].default_value = description["sky"]["strength"]
    for sun in description["suns"]:
        light = bpy.data.lights.new("sun", "SUN")
        light.color, light.energy, light.angle = sun["colour"], sun["strength"], radians(14)
        light.cycles.cast_shadow = sun["shadows"]
        add_object(light, sun)
    for lamp in description["lamps"]:
        light = bpy.data.lights.new("lamp", "POINT")
        light.color, light.energy, light.shadow_soft_size = lamp["colour"], lamp["watts"], lamp["radius"]
        add_object(light, lamp)


def render(description: Description, picture: Path) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    for surface in description["surfaces"]:
        add_surface(surface)
    if description["ground_shadow"]:
        bpy.ops.mesh.primitive_plane_add(size=400)
        bpy.context.object.is_shadow_catcher = True
    add_lights(description)

    camera = bpy.data.cameras.new("camera")
    camera.type, camera.ortho_scale, camera.clip_end = "ORTHO", description["camera"]["span"], 2000
    scene = bpy.context.scene
    scene.camera = add_object(camera, description["camera"])
    scene.render.engine = "CYCLES"
    scene.render.resolution_x, scene.render.resolution_y = description["size"]
    scene.render.film_transparent = True
    scene.render.dither_intensity = 0
    scene.render.filepath = str(picture)
    scene.view_settings.view_transform = "Standard"
    scene.cycles.samples = description["samples"]
    scene.cycles.use_denoising = False  # Debian's build has no denoiser.
    scene.cycles.max_bounces = 2
    scene.cycles.sample_clamp_indirect = 2
    scene.cycles.filter_width = 1.2
    bpy.ops.render.render(write_still=True)


if __name__ == "__main__":
    for path in Path(sys.argv[-1]).glob("*.json"):
        render(json.loads(path.read_text()), path.with_suffix(".png"))
