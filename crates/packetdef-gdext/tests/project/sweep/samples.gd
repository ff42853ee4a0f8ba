extends RefCounted
## An object of each class with what it needs to do its work, since an empty one does little.

const Item := preload("item.gd")

const SOUND := "res://sweep/hum.tres"
const TEXT := "Some [b]words[/b], and\tmore\nof them"
const SQUARE: PackedVector2Array = [Vector2(0, 0), Vector2(40, 0), Vector2(40, 40), Vector2(0, 40)]
const FLOOR: PackedVector3Array = [
	Vector3(-9, 0, -9), Vector3(9, 0, -9), Vector3(0, 0, 9), Vector3(0, 2, 0)
]
## The classes of the properties that are filled wherever a class has them.
const PARTS := {
	"Texture2D": "GradientTexture2D",
	"Mesh": "BoxMesh",
	"Shape2D": "CircleShape2D",
	"Shape3D": "BoxShape3D",
	"Noise": "FastNoiseLite",
	"Occluder3D": "BoxOccluder3D",
	"Curve": "Curve",
	"Curve2D": "Curve2D",
	"Curve3D": "Curve3D",
	"Gradient": "Gradient",
	"MultiMesh": "MultiMesh",
	"SpriteFrames": "SpriteFrames",
	"TileSet": "TileSet",
	"NavigationMesh": "NavigationMesh",
	"NavigationPolygon": "NavigationPolygon",
	"OccluderPolygon2D": "OccluderPolygon2D",
	"Environment": "Environment",
}

static var _made: Dictionary[String, Dictionary] = {}


static func of(type: String) -> Item:
	if type not in _made:
		_made[type] = _parts(type).merged(_data(type), true)
	return Item.new(type, _made[type])


static func track(index: int, path: String, values: Array, update := 0) -> Dictionary:
	var times := PackedFloat32Array(
		range(values.size()).map(func(n: int) -> float: return n / 50.0)
	)
	var prefix := "tracks/%d/" % index
	return {
		prefix + "type": "value",
		prefix + "path": NodePath(path),
		prefix + "keys": {"times": times, "values": values, "update": update},
	}


static func player(animation: Item) -> Item:
	var library := Item.new("AnimationLibrary", {"_data": {&"go": animation}})
	return Item.new("AnimationPlayer", {"libraries/": library, "autoplay": &"go"})


## The first property of each of the classes in `PARTS`, and any text or polygon.
static func _parts(type: String) -> Dictionary:
	var parts := {}
	var taken := {}
	for property: Dictionary in ClassDB.class_get_property_list(type):
		var wanted: String = property.hint_string if property.type == TYPE_OBJECT else ""
		if wanted in PARTS and wanted not in taken and property.name != "vrs_texture":
			taken[wanted] = true
			parts[property.name] = of(PARTS[wanted])
		elif property.name in ["text", "title"]:
			parts[property.name] = TEXT
		elif property.name in ["polygon", "points", "segments", "vertices"]:
			var is_flat: bool = property.type == TYPE_PACKED_VECTOR2_ARRAY
			parts[property.name] = SQUARE if is_flat else FLOOR
	return parts


static func _data(type: String) -> Dictionary:
	for group: Callable in [_of_nodes, _of_animation, _of_resources]:
		var data: Variant = group.call(type)
		if data != null:
			return data
	return {}


static func _of_nodes(type: String) -> Variant:
	var data: Variant = null
	match type:
		"Polygon2D":
			data = {"polygons": [PackedInt32Array([0, 1, 2])], "uv": SQUARE}
		"TileMapLayer":
			data = {"tile_map_data": PackedByteArray([0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0])}
		"TileMap":
			data = {"format": 2, "layer_0/tile_data": PackedInt32Array([1, 0, 0, 2, 0, 0])}
		"GridMap":
			var library := Item.Message.file("res://sweep/blocks.tres")
			data = {"mesh_library": library, "data": {"cells": PackedInt32Array([1, 0, 0])}}
		"GPUParticles2D", "GPUParticles3D":
			data = {"process_material": Item.new("ParticleProcessMaterial")}
		"AnimatedSprite2D", "AnimatedSprite3D":
			data = {"autoplay": "default"}
		"AudioStreamPlayer", "AudioStreamPlayer2D", "AudioStreamPlayer3D":
			data = {"stream": Item.Message.file(SOUND), "autoplay": true}
		"NavigationAgent2D", "NavigationAgent3D":
			data = {"avoidance_enabled": true}
		"RichTextLabel":
			data = {"bbcode_enabled": true, "size": Vector2(90, 60)}
		"ItemList":
			data = {"item_count": 2, "item_0/text": TEXT, "item_0/icon": of("GradientTexture2D")}
		"TabBar":
			data = {"tab_count": 2, "tab_0/title": TEXT}
		"OptionButton", "MenuButton":
			data = {"item_count": 2, "popup/item_0/text": TEXT}
		"Skeleton3D":
			data = {"bones/0/name": "Hip", "bones/1/name": "Knee", "bones/1/parent": 0}
		"PhysicalBone3D", "BoneAttachment3D":
			data = {"bone_name": "Knee"}
		"LookAtModifier3D":
			data = {"bone_name": "Knee", "target_node": ^"../B"}
	return data


static func _of_animation(type: String) -> Variant:
	var data: Variant = null
	match type:
		"Animation":
			data = track(0, "Mark:position", [Vector3.ZERO, Vector3.ONE])
			var times := PackedFloat32Array([0])
			for more: Array in [
				["method", "Mark", {"times": times, "values": [{"method": &"hide", "args": []}]}],
				[
					"bezier",
					"Mark:scale:x",
					{"times": times, "points": PackedFloat32Array(range(5))}
				],
				["rotation_3d", "Mark", PackedFloat32Array([0, 1, 0, 0, 0, 1])],
			]:
				var prefix := "tracks/%d/" % (data.size() / 3)
				data[prefix + "type"] = more[0]
				data[prefix + "path"] = NodePath(more[1])
				data[prefix + "keys"] = more[2]
			data.loop_mode = 1
		"AnimationLibrary":
			data = {"_data": {&"go": of("Animation")}}
		"AnimationPlayer":
			data = player(of("Animation")).properties
		"AnimationTree":
			data = {"libraries/": of("AnimationLibrary"), "tree_root": of("AnimationNodeBlendTree")}
		"AnimationNodeAnimation":
			data = {"animation": &"go"}
		"AnimationNodeTransition":
			data = {"input_0/name": "a", "input_1/name": "b"}
		"AnimationNodeBlendTree":
			data = {"nodes/x/node": of("AnimationNodeAnimation")}
			data.node_connections = [&"output", 0, &"x"]
		"AnimationNodeBlendSpace1D", "AnimationNodeBlendSpace2D":
			data = {}
			for point: int in 3:
				data["blend_point_%d/node" % point] = of("AnimationNodeAnimation")
				var place := SQUARE[point] / 40
				data["blend_point_%d/pos" % point] = (
					place if "2D" in type else place.x - place.y / 2
				)
		"AnimationNodeStateMachine":
			var go := Item.new("AnimationNodeStateMachineTransition", {"advance_mode": 2})
			data = {"states/x/node": of("AnimationNodeAnimation")}
			data["states/y/node"] = of("AnimationNodeAnimation")
			data.transitions = ["Start", "x", go, "x", "y", go, "y", "End", go]
		"SpriteFrames":
			var frame := {"texture": of("GradientTexture2D"), "duration": 1.0}
			var walk := {"name": &"default", "speed": 90.0, "loop": true, "frames": [frame, frame]}
			data = {"animations": [walk]}
		"Skin":
			data = {"bind_count": 1, "bind/0/bone": 1, "bind/0/pose": Transform3D()}
	return data


static func _of_resources(type: String) -> Variant:
	var data: Variant = null
	match type:
		"ArrayMesh":
			var mesh := ArrayMesh.new()
			mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, QuadMesh.new().get_mesh_arrays())
			data = {"_surfaces": mesh.get("_surfaces")}
		"MultiMesh":
			data = {"transform_format": 1, "instance_count": 2}
		"Image":
			data = {"data": Image.create_empty(4, 2, true, Image.FORMAT_RGBA8).data}
		"ImageTexture":
			data = {"image": of("Image")}
		"GradientTexture2D", "NoiseTexture2D":
			data = {"width": 16, "height": 16}
		"NoiseTexture3D":
			data = {"width": 8, "height": 8, "depth": 8}
		"Gradient":
			data = {
				"offsets": PackedFloat32Array([0, 1]), "colors": PackedColorArray(["red", "tan"])
			}
		"Curve":
			data = {"_data": [Vector2.ZERO, 0.0, 0.0, 0, 0, Vector2.ONE, 0.0, 0.0, 0, 0]}
		"Curve2D":
			data = {"_data": {"points": SQUARE + SQUARE + SQUARE}}
		"Curve3D":
			var points := FLOOR + FLOOR + FLOOR
			data = {"_data": {"points": points, "tilts": PackedFloat32Array([0, 0, 0, 1])}}
		"ConcavePolygonShape3D":
			data = {"data": FLOOR.slice(0, 3)}
		"NavigationMesh", "NavigationPolygon":
			data = {"polygons": [PackedInt32Array([0, 1, 2])]}
		"TileSet":
			data = {"physics_layer_0/collision_layer": 1, "sources/0": of("TileSetAtlasSource")}
		"TileSetAtlasSource":
			data = {"0:0/0": 0, "0:0/0/physics_layer_0/polygon_0/points": SQUARE}
		"AudioStreamRandomizer":
			data = {"streams_count": 1, "stream_0/stream": Item.Message.file(SOUND)}
		"Shortcut":
			data = {"events": [Item.new("InputEventKey")]}
	return data
