extends "res://suite.gd"
## Live trees that no scene file could hold, and what cannot be sent.

const Holder := preload("res://write/holder.gd")
const CART := "res://write/cart.tscn"
const CODED := "res://write/coded.tscn"

var codec := EntityCodec.new()
var root := Holder.new()
var copies: Array[Node] = []


func _init() -> void:
	codec.rules.allow_everything()
	root.name = "Root"


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for node: Node in copies + [root]:
			node.free()


func test_owners_are_kept_and_internal_children_are_not() -> void:
	var loose := add(Node.new(), "Loose")
	add(Node.new(), "Inner", loose).owner = loose
	add(Node.new(), "Owned").owner = root
	root.add_child(Node.new(), false, INTERNAL_MODE_BACK)
	var copy := sent()
	equal(copy.get_child_count(true), 2)
	equal(copy.get_node("Loose").owner, null)
	check(copy.get_node("Loose/Inner").owner == copy.get_node("Loose"), "an inner owner")
	check(copy.get_node("Owned").owner == copy, "the root as owner")


func test_a_dictionary_that_the_engine_files_backwards() -> void:
	add(CodeEdit.new(), "Editor").auto_brace_completion_pairs = {"{": "}", "[": "]"}
	same_tree(sent(), root)


func test_only_persistent_groups_are_sent() -> void:
	var branch := add(Node.new(), "Branch")
	var leaf := add(Node.new(), "Leaf", branch)
	branch.owner = root
	leaf.owner = root
	for node: Node in [root, branch, leaf]:
		node.add_to_group("kept", true)
		node.add_to_group("passing")
		node.add_to_group("_kept", true)
	var copy := sent()
	for path: String in [".", "Branch", "Branch/Leaf"]:
		equal(
			["kept", "passing", "_kept"].map(copy.get_node(path).is_in_group), [true, false, true]
		)


func test_what_is_stored_may_differ_within_a_class() -> void:
	for mode: int in [0, 1, 0, 1]:
		var body := add(RigidBody3D.new(), "Body%d" % root.get_child_count())
		body.owner = root
		body.center_of_mass_mode = mode
		body.process_thread_group = mode
		body.process_thread_group_order = 5
	var order := func(body: Node) -> int: return body.process_thread_group_order
	equal(sent().get_children().map(order), [0, 5, 0, 5])


func test_properties_that_come_with_a_mesh() -> void:
	var mesh := ArrayMesh.new()
	mesh.add_blend_shape("smile")
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = PackedVector3Array([Vector3.ZERO, Vector3.UP, Vector3.LEFT])
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [arrays])
	var face := add(MeshInstance3D.new(), "Face")
	face.mesh = mesh
	face.set("blend_shapes/smile", 0.5)
	face.set_surface_override_material(0, StandardMaterial3D.new())
	var copy := sent().get_node("Face")
	equal(copy.get("blend_shapes/smile"), 0.5)
	check(copy.get_surface_override_material(0) is StandardMaterial3D, "the override")


func test_cycles_of_nodes_and_of_resources() -> void:
	var other := add(Holder.new(), "Other")
	root.friend = other
	other.crew.assign([root, null, other])
	var ring := Resource.new()
	ring.set_meta("next", ring)
	other.anything = {root: [ring, ring]}
	var copy := sent()
	ring.remove_meta("next")
	check(copy.friend.crew == [copy, null, copy.friend], "the crew")
	var rings: Array = copy.friend.anything[copy]
	check(rings[0] == rings[1] and rings[0].get_meta("next") == rings[0], "one ring")
	rings[0].remove_meta("next")


func test_connections_keep_flags_binds_and_unbinds() -> void:
	var other := add(Holder.new(), "Other")
	other.owner = root
	root.rang.connect(other.hear.bind("x"), CONNECT_PERSIST | CONNECT_DEFERRED)
	other.rang.connect(root.hear.unbind(1), CONNECT_PERSIST | CONNECT_ONE_SHOT)
	other.renamed.connect(root.hear, CONNECT_PERSIST | CONNECT_APPEND_SOURCE_OBJECT)
	other.ready.connect(root.hear)
	copies.append(packed_copy(root))
	same_tree(sent(), copies[0])


func test_an_untouched_instance_is_its_path() -> void:
	add_cart()
	var bytes := codec.write_entity_data(root)
	var path := codec.write_scene_path(CART)
	equal(bytes.slice(-path.size()), path)


func test_every_scene_as_an_instance() -> void:
	for path: String in Scenes.find("res://fidelity"):
		add(load(path).instantiate(), path.get_file().get_basename()).owner = root
	same_tree(sent(), root)


func test_an_instance_keeps_the_tab_that_its_scene_chose() -> void:
	add(load("res://fidelity/menu.tscn").instantiate(), "Menu").owner = root
	var copy := sent()
	add_child(copy)
	await get_tree().process_frame
	remove_child(copy)
	equal(copy.find_child("Tabs", true, false).current_tab, 1)


func test_built_in_code_is_sent_unless_an_instance_brings_it() -> void:
	var coded := add(load(CODED).instantiate(), "Coded")
	coded.owner = root
	var path := codec.write_scene_path(CODED)
	equal(codec.write_entity_data(root).slice(-path.size()), path)
	coded.scene_file_path = ""
	var copy := sent().get_node("Coded")
	equal(copy.speed, 4)
	check(copy.get_script() != coded.get_script(), "a script of its own")
	equal(copy.material.shader.code, coded.material.shader.code)
	equal(copy.material.get_shader_parameter("glow"), 0.5)


func test_a_built_in_shader_includes_a_file_beside_its_scene() -> void:
	var lit := add(load("res://write/lit.tscn").instantiate(), "Lit")
	lit.scene_file_path = ""
	check("shader_parameter/shine" in Comparison.stored_properties(lit.material), "no include")
	same_tree(sent(), root)


func test_an_instance_with_changes_inside() -> void:
	var cart := add_cart()
	cart.health = 100
	cart.friend = root
	cart.get_meta("cargo").append(3)
	cart.get_node("Clock").wait_time = 1.0
	cart.get_node("Shape").shape.radius = 2.0
	cart.get_node("Mesh").mesh.size = Vector3.ONE
	cart.get_node("Sign").remove_theme_color_override("font_color")
	cart.move_child(add(Node.new(), "Rider", cart), 1)
	same_tree(sent(), root)
	equal(copies[0].get_node("Cart/Shape").shape == cart.get_node("Shape").shape, false)
	cart.get_meta("cargo").pop_back()
	cart.get_node("Shape").shape.radius = 0.3


func test_an_instance_with_children_removed_renamed_and_moved() -> void:
	var cart := add_cart()
	cart.get_node("Shape").free()
	cart.get_node("Clock").name = "Watch"
	cart.move_child(cart.get_node("Sign"), 0)
	cart.remove_meta("cargo")
	same_tree(sent(), root)


func test_an_instance_that_has_lost_a_group_or_a_connection() -> void:
	add_cart().get_node("Clock").remove_from_group("clocks")
	var second := add_cart()
	second.get_node("Clock").timeout.disconnect(second.hear)
	second.remove_from_group("carts")
	var third := add_cart()
	third.get_node("Clock").timeout.disconnect(third.hear)
	third.get_node("Clock").timeout.connect(third.hear, CONNECT_PERSIST | CONNECT_DEFERRED)
	codec.rules = null
	same_tree(sent(), root)


func test_an_instance_with_a_child_replaced() -> void:
	for replacement: Node in [Marker3D.new(), load(CART).instantiate()]:
		var cart := add_cart()
		cart.get_node("Clock").free()
		cart.friend = add(replacement, "Clock", cart)
		cart.move_child(replacement, 0)
	codec.rules = null
	same_tree(sent(), root)


func test_a_script_that_writes_its_own_node_ends() -> void:
	var reporter := GDScript.new()
	reporter.source_code = """extends Node
static var codec := EntityCodec.new()
static var errors := []
func _init() -> void:
	add_child(Node.new())
	codec.write_entity_data(self)
	errors.append(codec.last_error())
"""
	equal(reporter.reload(), OK)
	add(reporter.new(), "Reporter")
	equal([reporter.errors.size(), reporter.errors[-1]], [2, ""])
	reporter.codec = null


func test_what_cannot_be_sent_is_named() -> void:
	var other := add(Holder.new(), "Other")
	var endless := []
	endless.append(endless)
	var causes := {
		"Callable": root.hear,
		"Signal": [root.rang],
		"RID": {1: get_viewport().get_viewport_rid()},
		"RefCounted": RefCounted.new(),
		"outside the entity": self,
		"levels deep": endless,
	}
	for cause: String in causes:
		other.anything = causes[cause]
		refused(['node "Root/Other"', 'property "anything"', cause])
	endless.clear()


func test_a_connection_that_cannot_be_sent_is_named() -> void:
	root.rang.connect(queue_free, CONNECT_PERSIST)
	refused(["signal rang", "outside the entity"])
	root.rang.disconnect(queue_free)
	root.rang.connect(func() -> void: check(false, "never"), CONNECT_PERSIST)
	refused(["signal rang", "no node's method"])


func test_the_deepest_tree_that_is_written_is_read() -> void:
	var tip: Node = root
	while not codec.write_entity_data(root).is_empty():
		tip = add(Node.new(), "N", tip)
	refused(["Root/N/N", "levels deep"])
	tip.free()
	var packet := codec.write_entity_info([{"id": 1, "parent_scene": "", "node": root}])
	var entities := codec.read_entity_info(packet)
	equal(codec.last_error(), "")
	copies.append(entities[0].node)
	equal(copies[0].find_children("", "Node", true, false).size(), 126)


func add(node: Node, called: String, parent: Node = root) -> Node:
	node.name = called
	parent.add_child(node, true)
	return node


func add_cart() -> Node:
	var cart := add(load(CART).instantiate(), "Cart")
	cart.owner = root
	return cart


func sent() -> Node:
	var bytes := codec.write_entity_data(root)
	equal(codec.last_error(), "")
	copies.append(codec.read_entity_data(bytes))
	equal(codec.last_error(), "")
	return copies[-1]


func refused(parts: Array[String]) -> void:
	check(codec.write_entity_data(root).is_empty(), "it was written")
	for part: String in parts:
		check(part in codec.last_error(), "%s is not in: %s" % [part, codec.last_error()])
