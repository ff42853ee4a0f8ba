extends "res://suite.gd"
## `same_tree` must notice each kind of difference, or the other suites prove nothing.

const Suite := preload("res://suite.gd")


func test_equal_trees_have_no_difference() -> void:
	var actual := _sample()
	var expected := _sample()
	same_tree(actual, expected)
	actual.free()
	expected.free()


func test_only_owned_nodes_must_keep_their_generated_names() -> void:
	var requests: Array[Node] = [HTTPRequest.new(), HTTPRequest.new()]
	same_tree(requests[0], requests[1])
	for request: Node in requests:
		request.get_child(0).owner = request
	check(not Comparison.of_trees(requests[0], requests[1]).is_empty(), "the names passed as equal")
	for request: Node in requests:
		request.free()


func test_null_is_no_tree() -> void:
	check(not Comparison.of_trees(null, self).is_empty(), "null passed as a tree")
	check(not Comparison.of_trees(null, null).is_empty(), "two nulls passed as trees")


func test_structure() -> void:
	_notices("./A name", func(a: Node, _b: Node) -> void: a.name = "C")
	_notices("./A name", func(a: Node, _b: Node) -> void: a.get_parent().move_child(a, 1))
	_notices("./A children", func(a: Node, _b: Node) -> void: a.add_child(Node.new()))
	_notices("./A owner", func(a: Node, _b: Node) -> void: a.owner = null)
	_notices("./A scene path", func(a: Node, _b: Node) -> void: a.scene_file_path = "res://a.tscn")
	_notices("./A groups", func(a: Node, _b: Node) -> void: a.add_to_group("other"))
	_notices("./B class", _change_class)


func test_properties() -> void:
	_notices("./A:position", func(a: Node2D, _b: Node) -> void: a.position.x = 0.000001)
	_notices("./A:metadata/new is extra", func(a: Node, _b: Node) -> void: a.set_meta("new", 1))
	_notices("count is missing", func(a: Node, _b: Node) -> void: a.remove_meta("count"))
	_notices("./A:metadata/count", func(a: Node, _b: Node) -> void: a.set_meta("count", 1.0))
	_notices("./A:script", func(a: Node, _b: Node) -> void: a.set_script(Suite))


func test_resources() -> void:
	_notices("blend_mode", func(a: Node2D, _b: Node) -> void: a.material.blend_mode = 1)
	_notices("shared", func(a: Node2D, b: Node2D) -> void: b.material = a.material.duplicate())
	_notices("shared", func(a: Node, b: Node) -> void: b.set_meta("own", a.get_meta("own")))
	_notices("file", func(a: Node2D, _b: Node) -> void: a.material.resource_path = "res://a.tres")


func test_node_references() -> void:
	_notices("friend", func(a: Node, _b: Node) -> void: a.set_meta("friend", a))
	_notices("friend", func(a: Node, _b: Node) -> void: a.set_meta("friend", self))


func test_connections() -> void:
	var flags := CONNECT_PERSIST
	_notices("is missing", func(a: Node, b: Node) -> void: _reconnect(a, b.set_meta.bind(1), 0))
	_notices("is extra", func(a: Node, _b: Node) -> void: _reconnect(a, a.set_meta.bind(1), flags))
	_notices("is extra", func(a: Node, b: Node) -> void: _reconnect(a, b.get_meta.bind(1), flags))
	_notices("[0]", func(a: Node, b: Node) -> void: _reconnect(a, b.set_meta.bind(1), flags | 1))
	_notices("[1]", func(a: Node, b: Node) -> void: _reconnect(a, b.set_meta.unbind(1), flags))
	_notices("[2][0]", func(a: Node, b: Node) -> void: _reconnect(a, b.set_meta.bind(2), flags))


func test_values() -> void:
	var integers: Array[int] = [1]
	var typed_keys: Dictionary[int, Variant] = {1: 2}
	var typed_values: Dictionary[Variant, int] = {1: 2}
	for pair: Array in [
		["a", &"a"],
		[null, 0],
		[[1], integers],
		[[1], [1, 2]],
		[[[1]], [[1.0]]],
		[{1: 2}, typed_keys],
		[{1: 2}, typed_values],
		[{1: 2}, {1: 3}],
		[{1: 2, 3: 4}, {3: 4, 1: 2}],
		[PackedByteArray([1]), PackedByteArray([2])],
		[check, equal],
	]:
		check(not Comparison.of_values(pair[0], pair[1]).is_empty(), "%s passed as %s" % pair)
	equal([NAN, Vector2(NAN, 1)], [NAN, Vector2(NAN, 1)])


func _notices(expected_text: String, change: Callable) -> void:
	var actual := _sample()
	var expected := _sample()
	change.call(actual.get_node("A"), actual.get_node("B"))
	var found := "\n".join(Comparison.of_trees(actual, expected))
	check(found.contains(expected_text), "expected '%s' in '%s'" % [expected_text, found])
	actual.free()
	expected.free()


func _sample() -> Node:
	var root := Node.new()
	var material := CanvasItemMaterial.new()
	for child_name: String in ["A", "B"]:
		var child := Node2D.new()
		child.name = child_name
		child.material = material
		child.set_meta("own", Gradient.new())
		root.add_child(child)
		child.owner = root
	var a := root.get_node("A")
	var b := root.get_node("B")
	a.set_meta("count", 1)
	a.set_meta("friend", b)
	a.add_to_group("team", true)
	_reconnect(a, b.set_meta.bind(1), CONNECT_PERSIST)
	return root


func _reconnect(source: Node, callable: Callable, flags: int) -> void:
	for connection: Dictionary in source.ready.get_connections():
		source.ready.disconnect(connection.callable)
	source.ready.connect(callable, flags)


func _change_class(_a: Node, b: Node) -> void:
	var marker := Marker2D.new()
	marker.name = b.name
	b.replace_by(marker)
	b.free()
