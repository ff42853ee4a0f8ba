extends "res://suite.gd"
## Small messages that would harm the engine, and the calls by which a game allows more.

const M := preload("res://rules/message.gd")
const Item := preload("res://sweep/item.gd")
const Samples := preload("res://sweep/samples.gd")

var _codec := EntityCodec.new()


func test_numbers_that_the_engine_trusts() -> void:
	for it: Array in [
		["AnimationNodeTransition", {"input_count": -1}, "below the limit of 0"],
		["CPUParticles2D", {"preprocess": 1e9}, "above the limit"],
		["FastNoiseLite", {"fractal_octaves": 2e9}, "above the limit"],
		["Tree", {"columns": 1_000_000}, "above the limit"],
		["Tree", {"columns": "1000000"}, "above the limit"],
		["Node3D", {"position": Vector3(0, INF, 0)}, "above the limit"],
		["CPUParticles3D", {"amount": 1_000_000}, "its budget"],
		["CPUParticles3D", {"preprocess": 100.0, "amount": 5000}, "its budget"],
		["GradientTexture2D", {"width": 4096, "height": 4096}, "its budget"],
		["RemoteTransform2D", {"use_global_coordinates": false}, "below the limit"],
		["GPUParticlesCollisionHeightField3D", {"follow_camera_enabled": true}, "above the limit"],
		["TileSet", {"physics_layer_16/collision_layer": 1}, "known to be harmless"],
	]:
		_refused(Item.new(it[0], it[1]), it[2])


func test_data_whose_parts_disagree() -> void:
	var times := PackedFloat32Array([1, 0])
	for it: Array in [
		["NavigationMesh", {"polygons": [PackedInt32Array([0, 1, 4])]}, "one of the vertices"],
		["Polygon2D", {"polygons": [PackedInt32Array([0, 1, -1])]}, "one of the vertices"],
		["Curve3D", {"_data": {"points": Samples.FLOOR.slice(0, 3)}}, "a tilt"],
		["Animation", {"tracks/0/keys": {"times": times, "values": [1, 2]}}, "in order"],
		["Image", {"data": {"width": 9, "height": 9, "format": "Lum8"}}, "not of its size"],
		["Image", {"data": {"format": "DXT1 RGB8"}}, "compressed"],
		["TileMapLayer", {"tile_map_data": PackedByteArray([0, 0, 7])}, "list of cells"],
		["GridMap", {"data": {"cells": PackedInt32Array([0, 0, 24 << 16])}}, "list of cells"],
		["Theme", {"A/base_type": &"B", "B/base_type": &"A"}, "no end"],
		["AnimationTree", {"parameters/closest": 900}, "known to be harmless"],
		["Skeleton3D", {"bones/0/parent": 1}, "come before it"],
	]:
		var item := Samples.of(it[0])
		item.properties.merge(it[1], true)
		_refused(item, it[2])


func test_a_surface_is_checked_whole() -> void:
	var good: Dictionary = Samples.of("ArrayMesh").properties._surfaces[0]
	var misspelt := good.merged({"index_dat4": good.index_data})
	misspelt.erase("index_data")
	var past := PackedByteArray([0, 0, 1, 0, 4, 0])
	for it: Array in [
		[misspelt, "no key"],
		[good.merged({"vertex_count": 3}, true), "not of the size"],
		[good.merged({"index_count": 9}, true), "indices"],
		[good.merged({"index_count": 3, "index_data": past}, true), "indices"],
		[good.merged({"lods": [1.0, past]}), "indices"],
		[good.merged({"format": good.format & 0xFFFF}, true), "format"],
	]:
		_refused(Item.new("ArrayMesh", {"_surfaces": [it[0]]}), it[1])


func test_a_text_editor_that_grows_too_large_is_hidden() -> void:
	var editor := Item.new("TextEdit", {"anchor_bottom": 1e4})
	var frame := _codec.read_entity_data(Item.new("Control", {}, [editor]).bytes())
	add_child(frame)
	check(frame.get_child(0).visible, "it is hidden too soon")
	frame.size = Vector2(100, 100)
	frame.get_child(0).show()
	check(not frame.get_child(0).visible, "it is not hidden")


func test_bodies_multiply_with_shapes() -> void:
	var crowd := func(type: String) -> Item:
		var body := Item.new(type, {}, [Samples.of("CollisionShape3D")])
		return Item.new("Node", {}, range(200).map(func(_n: int) -> Item: return body))
	_refused(crowd.call("RigidBody3D"), "its budget")
	_accepted(crowd.call("StaticBody3D"))


func test_a_longer_message_has_a_larger_budget() -> void:
	var emitter := Item.new("CPUParticles2D", {"amount": 100_000})
	_refused(emitter, "its budget")
	emitter.properties.editor_description = "x".repeat(200_000)
	_accepted(emitter)


func test_each_refusal_names_the_call_that_lifts_it() -> void:
	var far := Item.new("RemoteTransform2D", {"remote_path": ^"/root"})
	var calls := {
		":connection": [&"ready", ".", &"get_name", 0, 0], ":groups": PackedStringArray(["_a"])
	}
	var item := Item.new("HTTPRequest", calls, [Item.new("Tree", {"columns": 9000}), far])
	item.properties["metadata/code"] = Item.new("Shader", {"code": "shader_type spatial;"})
	item.properties["metadata/object"] = M.variant(var_to_bytes_with_objects(Gradient.new()))
	var made := []
	while _read(item) == null and made.size() < 20:
		var call := _codec.last_error().get_slice("(see ", 1).trim_suffix(")")
		var expression := Expression.new()
		equal(expression.parse(call), OK)
		expression.execute([], _codec.rules)
		made.append(call.get_slice("(", 0).trim_prefix("allow_"))
	equal(
		made,
		[
			"class",
			"group",
			"built_in_code",
			"objects",
			"property",
			"cost",
			"method",
			"outside_node_paths"
		]
	)


func test_a_property_can_be_allowed_by_the_start_of_its_name() -> void:
	var tiles := Item.new("TileSet", {"physics_layer_16/collision_layer": 1})
	_codec.rules.allow_property("TileSet", "physics_layer_*")
	_accepted(tiles)


func test_a_script_lists_properties_of_its_own() -> void:
	var node: Node = load("res://fidelity/dynamic.gd").new()
	var copy := _codec.read_entity_data(_codec.write_entity_data(node))
	same_tree(copy, node)
	_refused(
		Item.new(node.get_class(), {"script": M.file("res://fidelity/dynamic.gd"), "a": 1}),
		"no such"
	)
	node.free()
	copy.free()


func _read(item: Item) -> Variant:
	var is_node := ClassDB.is_parent_class(item.type, "Node")
	var tree := item if is_node else Item.new("Node", {"metadata/held": item})
	var node := _codec.read_entity_data(tree.bytes())
	if node == null:
		return null
	node.free()
	return true


func _accepted(item: Item) -> void:
	check(_read(item) != null, _codec.last_error())


func _refused(item: Item, cause: String) -> void:
	check(_read(item) == null, "%s was accepted" % item.type)
	check(cause in _codec.last_error(), "%s is not in: %s" % [cause, _codec.last_error()])
