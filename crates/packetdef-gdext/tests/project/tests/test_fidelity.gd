extends "res://suite.gd"
## Under nearly the default rules, a tree comes back as `PackedScene` gives it.

const Actor := preload("res://fidelity/actor.gd")
const ErrorLog := preload("res://packetdef_harness/error_log.gd")
const Item := preload("res://fidelity/item.gd")
const Torch := preload("res://fidelity/torch.tscn")

var _codec := EntityCodec.new()


func _init() -> void:
	# The scenes have these built in, and nothing checks their data.
	for type: String in ["TileSetScenesCollectionSource", "MeshLibrary", "AudioStreamWAV"]:
		_codec.rules.allow_class(type)


func test_scene_files() -> void:
	var paths := Scenes.find("res://fidelity")
	check(paths.size() > 10, "the scenes are missing")
	for path: String in paths:
		var scene: PackedScene = load(path)
		var original := _keep(scene.instantiate())
		await _comes_back(path, original, scene.instantiate())


func test_scene_files_written_while_running() -> void:
	for path: String in Scenes.find("res://fidelity"):
		var original := _stage(load(path).instantiate())
		await get_tree().process_frame
		var copy := _copy(original)
		if copy != null:
			var packed := _keep(_packed_quietly(original))
			# `pack` loses the overrides of an instance that are class defaults, so where the
			# copy departs from it, the running scene decides.
			var faults := Comparison.of_trees_either(_keep(copy), packed, original)
			check(faults.is_empty(), path + "\n" + Comparison.summary(faults))


func test_scene_paths() -> void:
	for path: String in Scenes.find("res://fidelity"):
		var copy := _codec.read_entity_data(_codec.write_scene_path(path))
		equal(_codec.last_error(), "")
		same_tree(_keep(copy), _keep(load(path).instantiate()))
		equal(copy.scene_file_path, path)


func test_names_and_order() -> void:
	var root := _root()
	for child_name: String in ["b", "a", "10", "2", "two words", "名前", "x".repeat(300)]:
		_add(_add(root, Node.new(), child_name), Timer.new(), "Same")
	await _comes_back_packed(root)


func test_every_type_of_value() -> void:
	var root := _root()
	for type: int in range(TYPE_BOOL, TYPE_MAX):
		if type not in [TYPE_RID, TYPE_OBJECT, TYPE_CALLABLE, TYPE_SIGNAL]:
			root.set_meta("zero_%d" % type, type_convert(null, type))
	root.set_meta("numbers", [0.1, NAN, -INF, 1 << 62, Vector4i(1, 2, 3, 4), Color(2, 0.1, 0, 0)])
	root.set_meta("nested", {Vector2i.ONE: [{&"a": "b"}], 1: PackedFloat64Array([0.1])})
	root.set_meta("long", "é".repeat(70_000))
	await _comes_back_packed(root)


func test_generated_meshes_and_images() -> void:
	var mesh := ArrayMesh.new()
	var arrays := BoxMesh.new().get_mesh_arrays()
	for surface: int in 2:
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	var image := Image.create_empty(4, 4, false, Image.FORMAT_RGBA8)
	image.fill(Color.ORANGE)
	var material := StandardMaterial3D.new()
	material.albedo_texture = ImageTexture.create_from_image(image)
	var root := _root()
	var instance: MeshInstance3D = _add(root, MeshInstance3D.new(), "Mesh")
	instance.mesh = mesh
	instance.set_surface_override_material(1, material)
	await _comes_back_packed(root)


func test_states_that_setters_do_not_reach_in_their_order() -> void:
	var root := _root()
	var off_step: HSlider = _add(root, HSlider.new(), "OffStep")
	off_step.step = 0.1
	off_step.value = 0.4
	off_step.step = 1.0
	var past_the_end: ProgressBar = _add(root, ProgressBar.new(), "PastTheEnd")
	past_the_end.allow_greater = true
	past_the_end.value = 150
	past_the_end.allow_greater = false
	for type: Variant in [Label, RichTextLabel]:
		for shown: Array in [["visible_characters", 70], ["visible_ratio", 0.35]]:
			var label: Control = _add(root, type.new(), "Label%d" % root.get_child_count())
			label.text = "Ten, or so"
			label.set(shown[0], shown[1])
	var theme := Theme.new()
	theme.set_icon("gone", "Button", null)
	_add(root, Control.new(), "Themed").theme = theme
	var fade := Animation.new()
	fade.add_track(Animation.TYPE_VALUE)
	fade.track_set_path(0, ^".:process_priority")
	fade.value_track_set_update_mode(0, Animation.UPDATE_CAPTURE)
	root.set_meta("fade", fade)
	same_tree(_keep(_copy(root)), root)


func test_a_container_that_has_been_scrolled() -> void:
	var scroller := ScrollContainer.new()
	scroller.size = Vector2(90, 90)
	_add(scroller, Control.new(), "Content").custom_minimum_size = Vector2(900, 900)
	_stage(scroller)
	await get_tree().process_frame
	scroller.scroll_vertical = 300
	var copy := _stage(_copy(scroller))
	await get_tree().process_frame
	equal(copy.scroll_vertical, 300)


func test_a_shared_resource_is_sent_once() -> void:
	var item := Item.new()
	item.label = "only once"
	var root := _root()
	for index: int in 3:
		_add(root, Actor.new(), "Actor%d" % index).weapon = item
	var bytes := _codec.write_entity_data(root)
	equal(bytes.hex_encode().count(item.label.to_utf8_buffer().hex_encode()), 1)
	await _comes_back_packed(root)


func test_a_cycle_of_references() -> void:
	var root := _root()
	var first: Actor = _add(root, Actor.new(), "First")
	var second: Actor = _add(first, Actor.new(), "Second")
	first.friend = second
	second.friend = first
	second.squad = [second, first]
	await _comes_back_packed(root)


func test_connections_fire_and_only_persistent_ones_travel() -> void:
	var root := _root()
	var source: Actor = _add(root, Actor.new(), "Source")
	var target: Actor = _add(root, Actor.new(), "Target")
	source.hurt.connect(target.hear.bind("bound"), CONNECT_PERSIST)
	source.hurt.connect(source.hear)
	source.add_to_group("team", true)
	var copy := _keep(_copy(root))
	copy.get_node("Source").hurt.emit(3)
	equal(copy.get_node("Target").heard, [[3, "bound"]])
	equal(copy.get_node("Source").heard, [])
	await _comes_back_packed(root)


func test_an_instance_changed_in_code() -> void:
	var root := _root()
	var torch: Actor = _add(root, Torch.instantiate(), "Torch")
	torch.health = 1
	torch.add_to_group("lit", true)
	_add(torch, Marker2D.new(), "Smoke")
	await _comes_back_packed(root)


func test_changes_inside_an_instance_are_not_lost() -> void:
	var root := _root()
	var torch: Actor = _add(root, Torch.instantiate(), "Torch")
	torch.position = Vector2.ZERO
	torch.get_node("Flame").material.light_mode = CanvasItemMaterial.LIGHT_MODE_UNSHADED
	torch.get_node("Area/Shape").disabled = true
	torch.get_node("Fuse").free()
	torch.move_child(torch.get_node("Area"), 0)
	same_tree(_keep(_copy(root)), root)


func test_a_viewport_texture_shows_the_copy_of_its_viewport() -> void:
	var original := _keep(load("res://fidelity/media.tscn").instantiate())
	var copy := _stage(_copy(original))
	copy.get_node("Frame/View").size = Vector2i(20, 10)
	equal(copy.get_node("Overlay/Mirror").texture.get_size(), Vector2(20, 10))
	equal(copy.get_node("Screen").material_override.albedo_texture.get_size(), Vector2(20, 10))


func test_what_cannot_be_sent_names_its_node_and_property() -> void:
	var root := _root()
	var actor: Actor = _add(root, Actor.new(), "Culprit")
	for value: Variant in [self, [self], RefCounted.new(), actor.hear, actor.hurt]:
		actor.anything = value
		equal(_codec.write_entity_data(root), PackedByteArray())
		var error := _codec.last_error()
		check(error.contains("Culprit") and error.contains("anything"), "%s: %s" % [value, error])


func test_entity_info() -> void:
	var party := _keep(load("res://fidelity/party.tscn").instantiate())
	var entities: Array[Dictionary] = [
		{"id": 0xFFFFFFFF, "parent_scene": "roof", "node": party},
		{"id": 0, "parent_scene": "", "path": Torch.resource_path},
		{"id": 7, "parent_scene": "cellar", "node": party},
	]
	var bytes := _codec.write_entity_info(entities)
	equal(
		bytes.slice(0, 12).hex_encode(), "030003ffffffff04" + "roof".to_utf8_buffer().hex_encode()
	)
	var read := _codec.read_entity_info(bytes)
	equal(read.size(), 3)
	for index: int in read.size():
		var sent := entities[index]
		equal([read[index].id, read[index].parent_scene], [sent.id, sent.parent_scene])
		same_tree(_keep(read[index].node), party if "node" in sent else _keep(Torch.instantiate()))


func _comes_back_packed(original: Node) -> void:
	await _comes_back("the tree", original, packed_copy(original))


func _comes_back(title: String, original: Node, expected: Node) -> void:
	var copy := _copy(original)
	if copy == null:
		expected.free()
		return
	var before := Comparison.of_trees(copy, expected)
	check(before.is_empty(), "%s\n%s" % [title, Comparison.summary(before)])
	_stage(copy)
	_stage(expected)
	# The engine hides some state until then, such as a `TabContainer`'s tab, even from `pack`.
	var packed := _stage(_packed_quietly(original))
	await get_tree().process_frame
	var after := Comparison.of_trees_either(copy, expected, packed)
	check(after.is_empty(), "%s, in the tree\n%s" % [title, Comparison.summary(after)])


func _copy(original: Node) -> Node:
	var errors := ErrorLog.new()
	errors.is_strict = true
	OS.add_logger(errors)
	var bytes := _codec.write_entity_data(original)
	var copy: Node = null if bytes.is_empty() else _codec.read_entity_data(bytes)
	OS.remove_logger(errors)
	equal(errors.take(), PackedStringArray())
	check(copy != null, "%s: %s" % [original.name, _codec.last_error()])
	return copy


## `pack` repeats some connections of instances, and the engine then complains of them.
func _packed_quietly(original: Node) -> Node:
	Engine.print_error_messages = false
	var copy := packed_copy(original)
	Engine.print_error_messages = true
	return copy


## A world for each tree, so that two do not compete for the camera or push each other's bodies.
func _stage(node: Node) -> Node:
	var stage := SubViewport.new()
	stage.own_world_3d = true
	add_child(stage)
	stage.add_child(node)
	return node


## Frees the node with the suite, and leaves it outside the tree.
func _keep(node: Node) -> Node:
	if node != null:
		tree_exited.connect(node.free)
	return node


func _root() -> Node:
	var root := Node.new()
	root.name = "Root"
	return _keep(root)


func _add(parent: Node, child: Node, child_name: String) -> Node:
	child.name = child_name
	parent.add_child(child)
	child.owner = parent.owner if parent.owner != null else parent
	return child
