"""One Cycles material for each finish. All take their colour from the face."""
import bpy

from kit.palette import Finish


def make_material(finish: Finish) -> bpy.types.Material:
    material = bpy.data.materials.new(finish.name)
    material.use_nodes = True
    tree = material.node_tree
    paint = tree.nodes.new("ShaderNodeVertexColor")
    colour = paint.outputs["Color"]
    if finish in (Finish.WEATHERED, Finish.FADING):
        colour = _stained(tree, colour)

    if finish == Finish.METAL:
        shader = tree.nodes["Principled BSDF"]
        shader.inputs["Metallic"].default_value = .5
        shader.inputs["Roughness"].default_value = .38
    elif finish == Finish.GLOWING:
        shader = tree.nodes.new("ShaderNodeEmission")
    else:
        shader = tree.nodes.new("ShaderNodeBsdfDiffuse")
    tree.links.new(colour, shader.inputs[0])

    if finish == Finish.FADING:
        blend = tree.nodes.new("ShaderNodeMixShader")
        tree.links.new(paint.outputs["Alpha"], blend.inputs[0])
        tree.links.new(tree.nodes.new("ShaderNodeBsdfTransparent").outputs[0], blend.inputs[1])
        tree.links.new(shader.outputs[0], blend.inputs[2])
        shader = blend
    tree.links.new(shader.outputs[0], tree.nodes["Material Output"].inputs["Surface"])
    return material


def _stained(tree: bpy.types.NodeTree, colour: bpy.types.NodeSocket) -> bpy.types.NodeSocket:
    noise = tree.nodes.new("ShaderNodeTexNoise")
    noise.inputs["Scale"].default_value = 5
    noise.inputs["Detail"].default_value = 3
    noise.inputs["Roughness"].default_value = .72
    tree.links.new(tree.nodes.new("ShaderNodeTexCoord").outputs["Object"], noise.inputs["Vector"])

    ramp = tree.nodes.new("ShaderNodeValToRGB")
    grimy, spotless = ramp.color_ramp.elements
    grimy.position, grimy.color = .3, (.55, .48, .38, 1)
    spotless.position = .55
    tree.links.new(noise.outputs["Fac"], ramp.inputs[0])

    product = tree.nodes.new("ShaderNodeMixRGB")
    product.blend_type = "MULTIPLY"
    product.inputs[0].default_value = .75
    tree.links.new(colour, product.inputs[1])
    tree.links.new(ramp.outputs[0], product.inputs[2])
    return product.outputs[0]
