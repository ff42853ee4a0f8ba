extends RefCounted
## Lists every difference between two trees or two values, each with its place.

const Comparison := preload("comparison.gd")

const _SHOWN_DIFFERENCES := 12
const _SHOWN_CHARACTERS := 200
## The engine has a flag above these, by which its editor tells where a connection came from.
const _CONNECTION_FLAGS := 31

var _differences: PackedStringArray = []
var _actual_root: Node
var _expected_root: Node
# Objects must pair off one to one, or else what was shared is not, or the other way round.
var _expected_of: Dictionary[Object, Object] = {}
var _actual_of: Dictionary[Object, Object] = {}


## The roots' own owners and scene paths do not count, as a `PackedScene` holds neither.
static func of_trees(actual: Node, expected: Node) -> PackedStringArray:
	if actual == null or expected == null:
		return ["a tree is null: got %s, expected %s" % [actual, expected]]
	var comparison := Comparison.new()
	comparison._actual_root = actual
	comparison._expected_root = expected
	comparison._nodes(".", actual, expected)
	return comparison._differences


## The differences from `expected` at places where `actual` is unlike `alternative` too.
static func of_trees_either(actual: Node, expected: Node, alternative: Node) -> PackedStringArray:
	var unlike := Array(of_trees(actual, alternative)).map(_place_of)
	return Array(of_trees(actual, expected)).filter(
		func(difference: String) -> bool: return _place_of(difference) in unlike
	)


static func of_values(actual: Variant, expected: Variant) -> PackedStringArray:
	var comparison := Comparison.new()
	comparison._values("value", actual, expected)
	return comparison._differences


static func summary(differences: PackedStringArray) -> String:
	var lines := differences.slice(0, _SHOWN_DIFFERENCES)
	if differences.size() > lines.size():
		lines.append("and %d more" % (differences.size() - lines.size()))
	return "\n".join(lines)


static func stored_properties(object: Object) -> Dictionary[String, Variant]:
	var properties: Dictionary[String, Variant] = {}
	for property: Dictionary in object.get_property_list():
		if property.usage & PROPERTY_USAGE_STORAGE:
			properties[property.name] = object.get(property.name)
	return properties


func _nodes(place: String, actual: Node, expected: Node) -> void:
	_same(place + " name", _name(actual), _name(expected))
	if expected != _expected_root:
		_values(place + " owner", actual.owner, expected.owner)
		_same(place + " scene path", actual.scene_file_path, expected.scene_file_path)
	_same(place + " groups", _groups(actual), _groups(expected))
	_contents(place, actual, expected)
	_entries(
		place + " connection ",
		_connections(actual, _actual_root),
		_connections(expected, _expected_root)
	)
	if actual.get_child_count() != expected.get_child_count():
		_same(place + " children", _child_names(actual), _child_names(expected))
		return
	for index: int in expected.get_child_count():
		var child := expected.get_child(index)
		_nodes(place.path_join(child.name), actual.get_child(index), child)


func _contents(place: String, actual: Object, expected: Object) -> void:
	if _same(place + " class", actual.get_class(), expected.get_class()):
		_entries(place + ":", stored_properties(actual), stored_properties(expected))


func _entries(prefix: String, actual: Dictionary, expected: Dictionary) -> void:
	for key: String in expected:
		if key in actual:
			_values(prefix + key, actual[key], expected[key])
		else:
			_differences.append(prefix + key + " is missing")
	for key: String in actual:
		if key not in expected:
			_differences.append(prefix + key + " is extra")


func _values(place: String, actual: Variant, expected: Variant) -> void:
	var type := _type_of(expected)
	if _type_of(actual) != type:
		_differ(place, actual, expected)
	elif type == TYPE_OBJECT:
		_objects(place, actual, expected)
	elif type == TYPE_ARRAY:
		_arrays(place, actual, expected)
	elif type == TYPE_DICTIONARY:
		_arrays(place + " keys", _typed_keys(actual), _typed_keys(expected))
		_arrays(place + " values", _typed_values(actual), _typed_values(expected))
	elif type != TYPE_NIL:
		_same(place, actual, expected)


func _arrays(place: String, actual: Array, expected: Array) -> void:
	_same(place + " type", _element_type(actual), _element_type(expected))
	if _same(place + " size", actual.size(), expected.size()):
		for index: int in expected.size():
			_values("%s[%d]" % [place, index], actual[index], expected[index])


func _objects(place: String, actual: Object, expected: Object) -> void:
	if actual is Node or expected is Node:
		_same(place, _address(actual, _actual_root), _address(expected, _expected_root))
	elif actual in _expected_of or expected in _actual_of:
		if _expected_of.get(actual) != expected:
			_differences.append(place + " is not shared in the same way")
	else:
		_expected_of[actual] = expected
		_actual_of[expected] = actual
		if actual != expected and _same(place + " file", _file(actual), _file(expected)):
			_contents(place, actual, expected)


func _same(place: String, actual: Variant, expected: Variant) -> bool:
	# By its bytes, a NaN equals itself.
	if actual == expected or _is_same_data(actual, expected):
		return true
	_differ(place, actual, expected)
	return false


func _differ(place: String, actual: Variant, expected: Variant) -> void:
	_differences.append("%s: got %s, expected %s" % [place, _show(actual), _show(expected)])


static func _place_of(difference: String) -> String:
	return difference.get_slice(": got ", 0)


static func _is_same_data(actual: Variant, expected: Variant) -> bool:
	return typeof(actual) != TYPE_CALLABLE and var_to_bytes(actual) == var_to_bytes(expected)


static func _show(value: Variant) -> String:
	return "%s %s" % [type_string(typeof(value)), str(value).left(_SHOWN_CHARACTERS)]


## The engine has two nulls, one of them an Object, and gives either for an empty property.
static func _type_of(value: Variant) -> int:
	var type := typeof(value)
	return TYPE_NIL if type == TYPE_OBJECT and not is_instance_valid(value) else type


static func _element_type(array: Array) -> Array:
	return [array.get_typed_builtin(), array.get_typed_class_name(), array.get_typed_script()]


static func _typed_keys(of: Dictionary) -> Array:
	return Array(
		of.keys(),
		of.get_typed_key_builtin(),
		of.get_typed_key_class_name(),
		of.get_typed_key_script()
	)


static func _typed_values(of: Dictionary) -> Array:
	return Array(
		of.values(),
		of.get_typed_value_builtin(),
		of.get_typed_value_class_name(),
		of.get_typed_value_script()
	)


static func _file(object: Object) -> String:
	var resource := object as Resource
	return "" if resource == null or resource.is_built_in() else resource.resource_path


## A path for a node of the tree. Anything else has to be the very same object.
static func _address(object: Object, root: Node) -> String:
	var node := object as Node
	if root != null and node != null and (node == root or root.is_ancestor_of(node)):
		return str(root.get_path_to(node))
	return "%s#%d" % [object.get_class(), object.get_instance_id()]


## A child that a node makes for itself, as in `@Timer@5`, has another number in every instance.
static func _name(node: Node) -> String:
	var is_numbered := node.owner == null and node.name.begins_with("@")
	return node.name.rstrip("0123456789") if is_numbered else str(node.name)


static func _child_names(node: Node) -> Array:
	return node.get_children().map(func(child: Node) -> StringName: return child.name)


## In a scene tree the engine adds groups of its own, named after addresses.
static func _groups(node: Node) -> PackedStringArray:
	var groups: PackedStringArray = []
	for group: String in node.get_groups():
		if not (node.is_inside_tree() and group.begins_with("_")):
			groups.append(group)
	groups.sort()
	return groups


static func _connections(node: Node, root: Node) -> Dictionary:
	var connections := {}
	for info: Dictionary in node.get_signal_list():
		for connection: Dictionary in node.get_signal_connection_list(info.name):
			if connection.flags & CONNECT_PERSIST:
				var callable: Callable = connection.callable
				var target := _address(callable.get_object(), root)
				connections["%s to %s:%s" % [info.name, target, callable.get_method()]] = [
					connection.flags & _CONNECTION_FLAGS,
					callable.get_unbound_arguments_count(),
					callable.get_bound_arguments(),
				]
	return connections
