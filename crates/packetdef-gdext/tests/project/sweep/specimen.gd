extends RefCounted
## A small scene in which an object of one class is at work: a shape collides, a font is drawn.

const Item := preload("item.gd")
const Samples := preload("samples.gd")

## The parent that a node acts on, by the node's class.
const PARENTS := {
	"CollisionShape2D": "RigidBody2D",
	"CollisionPolygon2D": "RigidBody2D",
	"CollisionShape3D": "RigidBody3D",
	"CollisionPolygon3D": "RigidBody3D",
	"VehicleWheel3D": "VehicleBody3D",
	"PathFollow2D": "Path2D",
	"PathFollow3D": "Path3D",
	"Bone2D": "Skeleton2D",
	"ParallaxLayer": "ParallaxBackground",
	"BoneAttachment3D": "Skeleton3D",
	"SkeletonModifier3D": "Skeleton3D",
	"PhysicalBone3D": "Skeleton3D",
	"CSGShape3D": "CSGBox3D",
	"NavigationAgent2D": "NavigationRegion2D",
	"NavigationAgent3D": "NavigationRegion3D",
}
## The class and the property that hold a resource, by the resource's class.
const HOLDERS := {
	"Mesh": ["MeshInstance3D", "mesh"],
	"Skin": ["MeshInstance3D", "skin"],
	"MultiMesh": ["MultiMeshInstance3D", "multimesh"],
	"Texture2D": ["TextureRect", "texture"],
	"Texture3D": ["GPUParticlesAttractorVectorField3D", "texture"],
	"Image": ["ImageTexture", "image"],
	"Noise": ["NoiseTexture2D", "noise"],
	"Gradient": ["GradientTexture2D", "gradient"],
	"Curve": ["Line2D", "width_curve"],
	"Curve2D": ["Path2D", "curve"],
	"Curve3D": ["Path3D", "curve"],
	"Shape2D": ["CollisionShape2D", "shape"],
	"Shape3D": ["CollisionShape3D", "shape"],
	"PhysicsMaterial": ["RigidBody3D", "physics_material_override"],
	"ParticleProcessMaterial": ["GPUParticles3D", "process_material"],
	"CanvasItemMaterial": ["CPUParticles2D", "material"],
	"Material": ["MeshInstance3D", "material_override"],
	"Sky": ["Environment", "sky"],
	"Environment": ["WorldEnvironment", "environment"],
	"CameraAttributes": ["Camera3D", "attributes"],
	"StyleBox": ["Button", "theme_override_styles/normal"],
	"Font": ["Label", "theme_override_fonts/font"],
	"LabelSettings": ["Label", "label_settings"],
	"Theme": ["TabContainer", "theme"],
	"Shortcut": ["Button", "shortcut"],
	"AudioStream": ["AudioStreamPlayer", "stream"],
	"SpriteFrames": ["AnimatedSprite2D", "sprite_frames"],
	"TileSet": ["TileMapLayer", "tile_set"],
	"TileSetAtlasSource": ["TileSet", "sources/0"],
	"NavigationMesh": ["NavigationRegion3D", "navigation_mesh"],
	"NavigationPolygon": ["NavigationRegion2D", "navigation_polygon"],
	"OccluderPolygon2D": ["LightOccluder2D", "occluder"],
	"Occluder3D": ["OccluderInstance3D", "occluder"],
	"AnimationLibrary": ["AnimationPlayer", "libraries/"],
	"AnimationRootNode": ["AnimationTree", "tree_root"],
	"AnimationNode": ["AnimationNodeBlendTree", "nodes/x/node"],
}
const INPUTS := {"Add3": 3, "Blend3": 3, "TimeScale": 1, "TimeSeek": 1, "Output": 1}

var root: Item
var subject: Item
## The node that is or holds the subject, and its parent.
var node: Item
var parent: Item
## The subject's path, as a track has it.
var path: String


func _init(type: String) -> void:
	subject = Samples.of(type)
	node = subject
	var subnames := ""
	while not ClassDB.is_parent_class(node.type, "Node"):
		var place: Array = _for_class(HOLDERS, node.type, ["Node", "metadata/held"])
		var held := node
		node = _holder(place[0], place[1], held)
		subnames = ":" + place[1] + subnames
	root = Item.new("Control" if _is(node, "Control") else "Node3D", {}, [Item.new("Node3D")])
	root.children[0].named("Mark")
	parent = root
	path = "A" + subnames
	var parent_type: String = _for_class(PARENTS, node.type, "")
	if parent_type:
		parent = Samples.of(parent_type).named("Parent")
		root.children.append(parent)
		path = "Parent/" + path
	parent.children += [_furnish(node.named("A")), _furnish(Samples.of(node.type).named("B"))]
	_furnish_root()


func _holder(type: String, property: String, held: Item) -> Item:
	if held.type == "Animation":
		return Samples.player(held)
	var holder := Samples.of(type)
	holder.properties[property] = held
	if type == "AnimationNodeBlendTree":
		holder.properties.erase("node_connections")
		var connections := [&"output", 0, &"x"]
		for input: int in INPUTS.get(held.type.trim_prefix("AnimationNode"), 2):
			holder.properties["nodes/in%d/node" % input] = Samples.of("AnimationNodeAnimation")
			connections += [&"x", input, StringName("in%d" % input)]
		holder.properties.node_connections = connections
	return holder


func _furnish(item: Item) -> Item:
	for space: String in ["2D", "3D"]:
		if _is(item, "CollisionObject" + space):
			item.children.append(Samples.of("CollisionShape" + space))
		if _is(item, "Path" + space):
			item.children.append(Item.new("PathFollow" + space))
		if _is(item, "Joint" + space):
			item.properties.merge({"node_a": ^"../Ball0", "node_b": ^"../Ball1"})
		if _is(item, "RemoteTransform" + space):
			item.properties.remote_path = ^"../B" if item == node else ^"../A"
	if _is(item, "Container") or _is(item, "CanvasLayer") or _is(item, "Viewport"):
		item.children += ["Label", "TextureRect", "Button"].map(Samples.of)
	return item


## Anything of physics gets a floor and two balls to meet.
func _furnish_root() -> void:
	for space: String in ["2D", "3D"]:
		var kinds := ["CollisionObject", "Joint", "RayCast", "ShapeCast", "SpringArm"]
		var is_physical := kinds.any(func(it: String) -> bool: return _is_either(it + space))
		if is_physical or (space == "2D" and node.type.begins_with("TileMap")):
			for body: String in ["Floor", "Ball0", "Ball1"]:
				var type := "StaticBody" if body == "Floor" else "RigidBody"
				root.children.append(_furnish(Item.new(type + space).named(body)))


func _is_either(base: String) -> bool:
	return _is(node, base) or _is(parent, base)


static func _is(item: Item, base: String) -> bool:
	return ClassDB.is_parent_class(item.type, base)


static func _for_class(by_class: Dictionary, type: String, otherwise: Variant) -> Variant:
	while type and type not in by_class:
		type = ClassDB.get_parent_class(type)
	return by_class.get(type, otherwise)
