extends "res://suite.gd"
## The reader, on bytes that the writer would not make and on what only a scene can do.

const M := preload("res://rules/message.gd")
const Holder := preload("res://read/holder.gd")
const Caller := preload("res://read/caller.gd")
const CHEST := "res://read/chest.tscn"

var _codec := EntityCodec.new()


func test_references_point_forward_and_back() -> void:
	var a := _holder({"name": "A", "other": M.node_at("B")})
	var b := _holder({"name": "B", "other": M.node_at("A"), "numbers": [1, 2]})
	var root := _read(M.node("Node", {}, [a, b]))
	check(root.get_node("A").other == root.get_node("B"), "A refers to B")
	check(root.get_node("B").other == root.get_node("A"), "B refers to A")
	equal(root.get_node("B").numbers, [1, 2] as Array[int])
	root.free()


func test_paths_cannot_leave_the_entity() -> void:
	for path: String in ["..", "/root", "A/../..", "%A", ".:owner", ""]:
		_refused(_holder({"other": M.node_at(path)}), '"other": "%s" is not a path down' % path)
		_refused(M.node("Node", {":connection": [&"ready", path, &"hide", 0, 0]}), "not a path")
	_refused(_holder({"other": M.node_at("Gone")}), "has no node")


func test_nothing_is_dropped_or_cut() -> void:
	var nul := M.variant(PackedByteArray([4, 0, 0, 0, 3, 0, 0, 0, 97, 0, 98, 0]))
	var cases := [
		["Node3D", "missing", 1, "no such property"],
		["Node3D", "position:x", 1.0, "no such property"],
		["Node3D", "position", "here", "cannot hold"],
		["Node", "process_priority", 1.5, "cannot hold"],
		["Node", "process_priority", 1 << 32, "cannot hold"],
		["MeshInstance3D", "mesh", M.file("res://assets/red.tres"), "cannot hold"],
		["MeshInstance3D", "mesh", M.file("res://assets/gone.tres"), "there is no file"],
		["Label", "text", nul, "NUL"],
		["Node", "metadata/keys", M.dictionary([1, 2, 1, 3]), "same key twice"],
		["Node", "metadata/odd", M.dictionary([1]), "no value"],
		["Node", "metadata/a b", 1, "cannot hold"],
		["Node", "metadata/early", M.shared(0), "no resource 0"],
		["Node", "script", M.file("res://assets/unit.gd"), "extends"],
		["ItemList", "item_count", 2_000_000_000, "above the limit"],
		["CPUParticles2D", "amount", 900_000, "needs more than"],
	]
	for it: Array in cases:
		_refused(M.node(it[0], {"name": "It", it[1]: it[2]}), it[3])
		var place := 'node "It": property "%s"' % it[1]
		check(_codec.last_error().begins_with(place), _codec.last_error())
	_refused(_holder({"count": 1.5}), "cannot hold")
	_refused(_holder({"numbers": [1.5]}), "container's type")
	_refused(M.node("Nonesuch"), "there is no class")
	var twin := M.node("Node", {"name": "Twin"})
	_refused(M.node("Node", {}, [twin, twin]), "same name")


func test_a_value_that_the_engine_clamps_or_ignores_is_an_error() -> void:
	_codec.rules.allow_everything()
	Engine.print_error_messages = false
	for it: Array in [
		["TileMapLayer", {"tile_map_data": PackedByteArray([0, 0, 7])}, "the engine makes"],
		["ProgressBar", {"value": 150.0}, 'makes "100.0" of "150.0"'],
		["HSlider", {"value": 0.4}, 'makes "0.0" of "0.4"'],
		["Timer", {"wait_time": -1.0}, 'makes "1.0" of "-1.0"'],
		["Label", {"text": "abc", "visible_ratio": 7.0}, 'makes "1.0" of "7.0"'],
		["Node2D", {"z_index": 5000}, 'makes "0" of "5000"'],
		["Control", {"custom_minimum_size": Vector2(INF, 1)}, "the engine makes"],
		["LineEdit", {"max_length": 2, "text": "long"}, 'makes "lo" of "long"'],
		["LineEdit", {"text": "long", "max_length": 2}, 'makes "lo" of "long"'],
	]:
		_refused(M.node(it[0], it[1]), it[2])
	for shape: M.Encoded in [
		M.resource("SphereShape3D", {"radius": -1.0}),
		M.resource("CapsuleShape3D", {"radius": 5.0, "height": 1.0}),
		M.resource("HeightMapShape3D", {"map_data": PackedFloat32Array([1, 2, 3])}),
	]:
		_refused(M.node("CollisionShape3D", {"shape": shape}), 'property "shape:')
	Engine.print_error_messages = true


func test_a_value_that_a_later_property_allows_is_kept() -> void:
	var bar := _read(M.node("ProgressBar", {"value": 150.0, "allow_greater": true}))
	equal(bar.value, 150.0)
	bar.free()


func test_a_value_that_the_engine_only_rounds_is_kept() -> void:
	_codec.rules.allow_property("Node2D", "skew")
	for it: Array in [
		["Node2D", {"rotation_degrees": 33.3, "scale": Vector2.ZERO, "skew": NAN}],
		["Node3D", {"quaternion": Quaternion(0, -0.6, 0, -0.8), "process_priority": 2.0}],
		["Label", {"text": &"name", "position": Vector2(0.1, 1000.7)}],
	]:
		_read(M.node(it[0], it[1])).free()


func test_an_entity_uses_the_codec_and_the_rules_that_build_it() -> void:
	var caller := M.node("Node", {"script": M.file("res://read/caller.gd"), "level": 1.0})
	var inner: Array[Node] = []
	Caller.hook = func() -> void:
		_codec.rules.deny_class("Timer")
		_codec.rules = _codec.rules
		inner.append(_codec.read_entity_data(_codec.write_scene_path(CHEST)))
		equal(_codec.read_entity_data(M.node("Timer")), null)
		check("denied" in _codec.last_error(), _codec.last_error())
	var root := _read(M.node("Node", {}, [caller, M.node("Timer")]))
	equal([root.get_child_count(), inner.size(), null in inner], [2, 2, false])
	var packet := PackedByteArray([3, 0, 1]) + M.entity(1, "", caller)
	inner.append(_codec.read_entity_info(packet)[0].node)
	# A node with a child that has no owner is built again to be written.
	inner[-1].add_child(Node.new())
	check(not _codec.write_entity_data(inner[-1]).is_empty(), _codec.last_error())
	equal([inner.size(), null in inner], [7, false])
	Caller.hook = Callable()
	for node: Node in inner + [root]:
		node.free()


func test_an_edited_script_is_looked_at_again() -> void:
	var script := GDScript.new()
	script.take_over_path("res://edited.gd")
	for variable: String in ["before", "after"]:
		script.source_code = "extends Node\n@export var %s := 0" % variable
		equal(script.reload(), OK)
		var node: Node = script.new()
		node.set(variable, 4)
		var copy := _read(_codec.write_entity_data(node))
		equal(copy.get(variable), 4)
		node.free()
		copy.free()


func test_only_a_connection_of_a_scene_can_be_taken_away() -> void:
	var root := _read(_holder({":disconnection": [&"renamed", ".", &"get_name"]}))
	check(root.renamed.is_connected(root.get_name), "the script's own connection is gone")
	root.free()
	_refused(M.node("Node", {":disconnection": [&"ready"]}), "expected signal, path, method")
	_refused(M.node("Node", {":disconnection": [&"ready", "..", &"hide"]}), "not a path down")


func test_what_others_use_is_not_changed() -> void:
	_refused(_holder({"everybody": 2}), "outside the entity")
	equal(Holder.everybody, 1)
	var bar := M.node("HScrollBar", {"name": "_h_scroll", ":removed": true})
	_refused(M.node("ScrollContainer", {}, [bar]), "no such node")


func test_made_up_names_are_kept() -> void:
	var chest := M.node("Node3D", {"name": "@Node3D@3", ":instance": M.file(CHEST)})
	var root := _read(M.node("Node", {}, [M.node("Timer", {"name": "@Timer@2"}), chest]))
	equal([root.get_child(0).name, root.get_child(1).name], [&"@Timer@2", &"@Node3D@3"])
	equal(root.get_child(1).scene_file_path, CHEST)
	root.free()


func test_local_resources_are_bound_and_set_up_once() -> void:
	var local := _link({"resource_local_to_scene": true})
	var lid := M.node("Marker3D", {"name": "Lid", ":existing": true, "metadata/it": local})
	var chest := M.node("Node3D", {"name": "Chest", ":instance": M.file(CHEST)}, [lid])
	var root := _read(M.node("Node", {}, [_holder({"name": "A", "anything": local}), chest]))
	var own: Resource = root.get_node("A").anything
	var inner: Resource = root.get_node("Chest/Lid").get_meta("it")
	check(own.get_local_scene() == root, "local to the root")
	check(inner.get_local_scene() == root.get_node("Chest"), "local to the instance")
	equal([own.set_ups, inner.set_ups, root.get_meta_list().size()], [1, 1, 0])
	root.free()


func test_a_viewport_texture_finds_its_viewport() -> void:
	var texture := M.resource("ViewportTexture", {"viewport_path": ^"View"})
	var view := M.node("SubViewport", {"name": "View", "size": Vector2i(48, 24)})
	var root := _read(M.node("Sprite2D", {"texture": texture}, [view]))
	add_child(root)
	equal(root.texture.get_size(), Vector2(48, 24))
	root.free()


func test_cycles() -> void:
	var ring := _link({"next": _link({"next": M.shared(0)})})
	_refused(_holder({"anything": ring}), "allow_resource_cycles")
	_codec.rules.allow_resource_cycles()
	var root := _read(_holder({"anything": ring}))
	check(root.anything.next.next == root.anything, "the ring is closed")
	root.anything.next = null
	root.free()
	_refused(_holder({"anything": ring, "missing": 1}), "no such property")
	var atlas := M.resource("AtlasTexture", {"atlas": M.shared(0)})
	_refused(M.node("Sprite2D", {"texture": atlas}), "hold itself")


func test_sharing_cannot_multiply_or_nest_without_end() -> void:
	var doubling := {"metadata/r0": _link({})}
	var chain := doubling.duplicate()
	for i: int in 200:
		doubling["metadata/r%d" % (i + 1)] = _link({"next": M.shared(i), "metadata/m": M.shared(i)})
		chain["metadata/r%d" % (i + 1)] = _link({"next": M.shared(i)})
	_refused(M.node("Node", doubling), "its budget")
	_refused(M.node("Node", chain), "deep")


func test_showing_and_hiding_cannot_loop() -> void:
	for cause: StringName in [&"visibility_changed", &"sort_children"]:
		_refused(M.node("Container", {":connection": [cause, ".", &"show", 0, 0]}), "without end")
	_read(M.node("Button", {":connection": [&"pressed", ".", &"show", 0, 0]})).free()


func test_a_node_as_a_value_goes_with_its_entity() -> void:
	var aim := M.Encoded.new(PackedByteArray([0]) + M.node("Marker3D", {"name": "Aim"}))
	var root := _read(_holder({"other": aim}))
	var id: int = root.other.get_instance_id()
	root.free()
	check(not is_instance_id_valid(id), "it is freed")
	_refused(_holder({"other": aim, "missing": 1}), "no such property")


func test_one_bad_entity_undoes_the_packet() -> void:
	var packet := PackedByteArray([3, 0, 2, 0, 0, 0, 1, 0]) + M.node("Node")
	packet += PackedByteArray([0, 0, 0, 2, 0]) + M.node("Node", {"missing": 1})
	equal(_codec.read_entity_info(packet).size(), 0)
	check(_codec.last_error().begins_with("entity 2: "), _codec.last_error())


func test_damaged_bytes_leave_nothing_behind() -> void:
	var scene: Node = load("res://fidelity/party.tscn").instantiate()
	var bytes := _codec.write_entity_data(scene)
	scene.free()
	var random := RandomNumberGenerator.new()
	random.seed = 1
	var orphans := Node.get_orphan_node_ids().size()
	for i: int in 300:
		var damaged := bytes.duplicate()
		damaged[random.randi() % damaged.size()] ^= 1 << random.randi() % 8
		var node := _codec.read_entity_data(damaged)
		equal(node == null, _codec.last_error() != "")
		if node:
			node.free()
	equal(Node.get_orphan_node_ids().size(), orphans)


func _read(bytes: PackedByteArray) -> Node:
	var node := _codec.read_entity_data(bytes)
	equal(_codec.last_error(), "")
	return node


func _refused(bytes: PackedByteArray, cause: String) -> void:
	check(_codec.read_entity_data(bytes) == null, "not refused: " + cause)
	check(_codec.last_error().contains(cause), "%s, not %s" % [_codec.last_error(), cause])


func _holder(properties: Dictionary) -> PackedByteArray:
	return M.node("Node", {"script": M.file("res://read/holder.gd")}.merged(properties))


func _link(properties: Dictionary) -> M.Encoded:
	return M.resource("Resource", {"script": M.file("res://read/link.gd")}.merged(properties))
