extends "res://suite.gd"
## The reader, on bytes that the writer would not make and on what only a scene can do.

const M := preload("res://rules/message.gd")
const Holder := preload("res://read/holder.gd")
const CHEST := "res://read/chest.tscn"

var _codec := EntityCodec.new()


func test_references_point_forward_and_back() -> void:
	var a := _holder({"name": "A", "other": _reference("B")})
	var b := _holder({"name": "B", "other": _reference("A"), "numbers": [1, 2]})
	var root := _read(M.node("Node", {}, [a, b]))
	check(root.get_node("A").other == root.get_node("B"), "A refers to B")
	check(root.get_node("B").other == root.get_node("A"), "B refers to A")
	equal(root.get_node("B").numbers, [1, 2] as Array[int])
	root.free()


func test_paths_cannot_leave_the_entity() -> void:
	for path: String in ["..", "/root", "A/../..", "%A", ".:owner", ""]:
		_refused(_holder({"other": _reference(path)}), '"other": "%s" is not a path down' % path)
		_refused(M.node("Node", {":connection": [&"ready", path, &"hide", 0, 0]}), "not a path")
	_refused(_holder({"other": _reference("Gone")}), "has no node")


func test_nothing_is_dropped_or_cut() -> void:
	var nul := M.variant(PackedByteArray([4, 0, 0, 0, 3, 0, 0, 0, 97, 0, 98, 0]))
	var cases := [
		["Node3D", "missing", 1, "no such property"],
		["Node3D", "position:x", 1.0, "no such property"],
		["Node3D", "position", "here", "cannot hold"],
		["Node", "process_priority", 1.5, "cannot hold"],
		["Node", "process_priority", 1 << 40, "cannot hold"],
		["MeshInstance3D", "mesh", M.file("res://assets/red.tres"), "cannot hold"],
		["MeshInstance3D", "mesh", M.file("res://assets/gone.tres"), "there is no file"],
		["Label", "text", nul, "NUL"],
		["Node", "metadata/keys", M.dictionary([1, 2, 1, 3]), "same key twice"],
		["Node", "metadata/odd", M.dictionary([1]), "no value"],
		["Node", "metadata/a b", 1, "cannot hold"],
		["Node", "metadata/early", _shared(0), "no resource 0"],
		["Node", "script", M.file("res://assets/unit.gd"), "extends"],
		["ItemList", "item_count", 2_000_000_000, "above the limit"],
		["CPUParticles2D", "amount", 2_000_000_000, "needs more than"],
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
	var ring := _link({"next": _link({"next": _shared(0)})})
	var root := _read(_holder({"anything": ring}))
	check(root.anything.next.next == root.anything, "the ring is closed")
	root.anything.next = null
	root.free()
	_refused(_holder({"anything": ring, "missing": 1}), "no such property")
	var atlas := M.resource("AtlasTexture", {"atlas": _shared(0)})
	_refused(M.node("Sprite2D", {"texture": atlas}), "hold itself")


func test_sharing_cannot_multiply_or_nest_without_end() -> void:
	var doubling := {"metadata/r0": _link({})}
	var chain := doubling.duplicate()
	for i: int in 200:
		doubling["metadata/r%d" % (i + 1)] = _link({"next": _shared(i), "metadata/m": _shared(i)})
		chain["metadata/r%d" % (i + 1)] = _link({"next": _shared(i)})
	_refused(M.node("Node", doubling), "multiply")
	_refused(M.node("Node", chain), "deep")


func test_showing_and_hiding_cannot_loop() -> void:
	var shows := M.node("Node2D", {":connection": [&"visibility_changed", ".", &"show", 0, 0]})
	var hides := {":connection": [&"visibility_changed", ".", &"hide", 0, 0]}
	_refused(M.node("Node2D", hides, [shows]), "without end")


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


func _reference(path: String) -> M.Encoded:
	return M.Encoded.new(PackedByteArray([6]) + M._text(path))


func _shared(number: int) -> M.Encoded:
	return M.Encoded.new(PackedByteArray([7]) + M._flint(number))
