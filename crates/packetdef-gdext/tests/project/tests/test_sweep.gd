extends "res://suite.gd"
## Changes the stored properties of every class of node and resource, singly and all at once.

const Message := preload("res://rules/message.gd")

const SAMPLES := {
	TYPE_STRING: "x",
	TYPE_STRING_NAME: &"x",
	TYPE_NODE_PATH: ^"x",
	TYPE_RECT2: Rect2(1, 2, 3, 4),
	TYPE_RECT2I: Rect2i(1, 2, 3, 4),
	TYPE_AABB: AABB(Vector3.ONE, Vector3(2, 3, 4)),
	TYPE_PLANE: Plane(1, 0, 0, 2),
	TYPE_QUATERNION: Quaternion(0.6, 0, 0, 0.8),
	TYPE_BASIS: Basis(Vector3.UP, Vector3.LEFT, Vector3.BACK),
	TYPE_TRANSFORM2D: Transform2D(Vector2.DOWN, Vector2.LEFT, Vector2(1, 2)),
	TYPE_TRANSFORM3D: Transform3D(Vector3.UP, Vector3.LEFT, Vector3.BACK, Vector3(1, 2, 3)),
	TYPE_COLOR: Color(0.25, 0.5, 0.75, 0.5),
	TYPE_PACKED_INT32_ARRAY: [0, 1, 2],
	TYPE_PACKED_FLOAT32_ARRAY: [0.0, 0.25, 0.5, 1.0],
	TYPE_PACKED_STRING_ARRAY: ["x"],
	TYPE_PACKED_VECTOR2_ARRAY: [Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN],
	TYPE_PACKED_VECTOR3_ARRAY: [Vector3.ZERO, Vector3.RIGHT, Vector3.UP],
	TYPE_PACKED_COLOR_ARRAY: [Color.RED, Color.GREEN, Color.BLUE, Color.WHITE],
}
const STEPS := {
	TYPE_VECTOR2: Vector2(1, 2),
	TYPE_VECTOR2I: Vector2i(1, 2),
	TYPE_VECTOR3: Vector3(1, 2, 3),
	TYPE_VECTOR3I: Vector3i(1, 2, 3),
	TYPE_VECTOR4: Vector4(1, 2, 3, 4),
}
## Classes that stand in for abstract ones.
const CONCRETE := {
	"Texture": "PlaceholderTexture2D",
	"Texture2D": "PlaceholderTexture2D",
	"Texture3D": "PlaceholderTexture3D",
	"Material": "StandardMaterial3D",
	"BaseMaterial3D": "StandardMaterial3D",
	"Mesh": "BoxMesh",
	"Shape2D": "CircleShape2D",
	"Shape3D": "BoxShape3D",
	"StyleBox": "StyleBoxFlat",
	"Font": "FontVariation",
	"AudioStream": "AudioStreamWAV",
	"Noise": "FastNoiseLite",
}

var _codec := EntityCodec.new()
var _changed := 0
var _unchanged := 0


func test_nodes() -> void:
	_sweep("Node", 1800)


func test_resources() -> void:
	_sweep("Resource", 2000)


## In the tree, and under a parent, many properties read otherwise than they will at the receiver.
func test_nodes_that_are_running_are_accepted() -> void:
	_codec.rules.allow_everything()
	var classes := Array(ClassDB.get_inheriters_from_class("Node")).filter(_can_sweep)
	Engine.print_error_messages = false
	for type: String in classes.filter(_can_run):
		var parent := Control.new()
		parent.size = Vector2(300, 200)
		var node: Node = ClassDB.instantiate(type)
		parent.add_child(node)
		add_child(parent)
		_change_all(node)
		for entity: Node in [parent, node]:
			var copy := _codec.read_entity_data(_codec.write_entity_data(entity))
			check(copy != null, "%s: %s" % [type, _codec.last_error()])
			if copy != null:
				copy.free()
		parent.free()
	Engine.print_error_messages = true


## What a control stores depends on its parent, and its overrides are in no class's list.
func test_controls_under_each_kind_of_parent() -> void:
	_codec.rules.allow_everything()
	Engine.print_error_messages = false
	for type: String in Array(ClassDB.get_inheriters_from_class("Control")).filter(_can_sweep):
		for step: int in 6:
			var parent: Node = [Node, Control, VBoxContainer][step % 3].new()
			var control: Control = ClassDB.instantiate(type)
			control.name = "Child"
			parent.add_child(control)
			control.owner = parent
			control.set_anchors_preset(Control.PRESET_CENTER)
			control.position = Vector2(3, 4)
			control.rotation = 0.5
			for property: Dictionary in control.get_property_list():
				if step >= 3 and property.name.begins_with("theme_override_"):
					_change(control, property)
			_round_trip("%s under a %s" % [type, parent.get_class()], parent)
	Engine.print_error_messages = true


func _sweep(base: String, least_changed: int) -> void:
	_codec.rules.allow_everything()
	var classes := Array(ClassDB.get_inheriters_from_class(base)).filter(_can_sweep)
	classes.append(base)
	classes.sort()
	# Many of the values make no sense together, and the engine says so at length.
	Engine.print_error_messages = false
	for type: String in classes:
		_sweep_class(type)
	Engine.print_error_messages = true
	print("%d classes: %d properties changed, %d not" % [classes.size(), _changed, _unchanged])
	check(_changed >= least_changed, "only %d properties were changed" % _changed)


func _sweep_class(type: String) -> void:
	for property: Dictionary in ClassDB.class_get_property_list(type, true):
		if property.usage & PROPERTY_USAGE_STORAGE:
			var object: Object = ClassDB.instantiate(type)
			if _change(object, property):
				_changed += 1
			else:
				_unchanged += 1
			_round_trip("%s.%s" % [type, property.name], object)

	var whole: Object = ClassDB.instantiate(type)
	_change_all(whole)
	_round_trip(type, whole)


func _change_all(whole: Object) -> void:
	# A local resource would be copied twice by the engine's scene, and its floats rounded twice.
	var seen: Dictionary[String, bool] = {"script": true, "resource_local_to_scene": true}
	# The second pass finds the properties that the first one brought into being.
	for _pass: int in 2:
		for property: Dictionary in whole.get_property_list():
			if property.usage & PROPERTY_USAGE_STORAGE and property.name not in seen:
				seen[property.name] = true
				_change(whole, property)


func _round_trip(title: String, object: Object) -> void:
	var original := object as Node
	if original == null:
		original = Node.new()
		original.set_meta("resource", object)
	original.name = "Swept"
	var bytes := _codec.write_entity_data(original)
	var copy: Node = null if bytes.is_empty() else _codec.read_entity_data(bytes)
	check(copy != null, "%s: %s" % [title, _codec.last_error()])
	if copy != null:
		# Some states are out of reach of their own setters. There the engine's result is the mark.
		if not Comparison.of_trees(copy, original).is_empty():
			var saved := _saved_copy(original)
			var faults := Comparison.of_trees_either(copy, saved, original)
			check(faults.is_empty(), "%s\n%s" % [title, Comparison.summary(faults)])
			saved.free()
		copy.free()
	original.free()


## Through a file, since a scene packed in memory holds the very same resources.
func _saved_copy(node: Node) -> Node:
	var scene := PackedScene.new()
	equal(scene.pack(node), OK)
	equal(ResourceSaver.save(scene, "user://swept.scn"), OK)
	scene = ResourceLoader.load("user://swept.scn", "", ResourceLoader.CACHE_MODE_IGNORE)
	return scene.instantiate()


func _change(object: Object, property: Dictionary) -> bool:
	var before: Variant = object.get(property.name)
	for candidate: Variant in _candidates(property, before):
		object.set(property.name, candidate)
		if not Comparison.of_values(object.get(property.name), before).is_empty():
			return true
	return false


func _candidates(property: Dictionary, current: Variant) -> Array:
	var type: int = property.type
	var candidates := []
	if type in SAMPLES:
		candidates = [type_convert(SAMPLES[type], type)]
	elif type in STEPS:
		candidates = [type_convert(current, type) + STEPS[type]]
	elif type == TYPE_BOOL:
		candidates = [not current]
	elif type == TYPE_INT:
		var number: int = type_convert(current, type)
		var is_last: bool = (
			property.hint == PROPERTY_HINT_ENUM and number >= property.hint_string.count(",")
		)
		candidates = [number - 1, 0] if is_last else [number + 1, number - 1, number * 2]
	elif type == TYPE_FLOAT:
		var number: float = type_convert(current, type)
		candidates = [number + 0.25, number - 0.25, number + 1]
	elif type == TYPE_OBJECT and property.hint == PROPERTY_HINT_RESOURCE_TYPE:
		for wanted: String in property.hint_string.split(","):
			var concrete: String = CONCRETE.get(wanted, wanted)
			if ClassDB.class_exists(concrete) and _can_sweep(concrete):
				return [ClassDB.instantiate(concrete)]
	return candidates


static func _can_sweep(type: String) -> bool:
	return (
		ClassDB.can_instantiate(type)
		and ClassDB.class_get_api_type(type) == ClassDB.API_CORE
		# It is the base of other languages' scripts, and by itself has no source to send.
		and type != "ScriptExtension"
	)


## Only what the default rules build, so that nothing reaches a device or the desktop.
static func _can_run(type: String) -> bool:
	var node := EntityCodec.new().read_entity_data(Message.node(type))
	if node == null:
		return false
	node.free()
	return true
