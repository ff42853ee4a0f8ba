extends RefCounted
## Times the add-on beside the engine's own ways, and prints a row for each tree.

const Comparison := preload("comparison.gd")
const Timing := preload("timing.gd")

const _ROW := "%-16s %6s %10s %8s %8s %10s %12s %9s %9s"
## A sample of a small tree has as many calls as come to this many nodes.
const _NODES_IN_A_SAMPLE := 200

var _codec := EntityCodec.new()


func _init() -> void:
	print("Medians. `lists` and `pack` take so many times as long as writing, and reading")
	print("takes so many times as long as `instantiate`.")
	var titles := ["tree", "nodes", "write, us", "lists", "pack", "read, us", "instantiate"]
	print(_ROW % (titles + ["bytes", ".scn"]))


## Frees the tree, and tells whether it came back equal. If not, it is not timed.
func measure(title: String, tree: Node, stage: Node) -> bool:
	var is_faithful := _is_faithful(tree)
	if is_faithful:
		# Outside the tree, getting a global transform prints an error, which would be timed.
		stage.add_child(tree)
		_print_row(title, tree)
	tree.free()
	return is_faithful


func _is_faithful(tree: Node) -> bool:
	var bytes := _codec.write_entity_data(tree)
	var copy: Node = null if bytes.is_empty() else _codec.read_entity_data(bytes)
	if copy == null:
		printerr(_codec.last_error())
		return false
	var differences := Comparison.of_trees(copy, tree)
	copy.free()
	if not differences.is_empty():
		printerr(Comparison.summary(differences))
	return differences.is_empty()


func _print_row(title: String, tree: Node) -> void:
	var bytes := _codec.write_entity_data(tree)
	var packed := _pack(tree)
	var count := tree.find_children("*", "", true, false).size() + 1
	var rounds := 21 if count < 2500 else 5
	var calls := ceili(float(_NODES_IN_A_SAMPLE) / count)
	var writers: Array[Callable] = [
		_codec.write_entity_data.bind(tree), _get_every_property.bind(tree), _pack.bind(tree)
	]
	var write := Timing.medians(writers, rounds, calls)
	var readers: Array[Callable] = [_codec.read_entity_data.bind(bytes), packed.instantiate]
	var read := Timing.medians(readers, 2 * rounds + 1, calls)
	ResourceSaver.save(packed, "user://measured.scn")
	var row := [title, count, "%.1f" % write[0], _ratio(write[1], write[0])]
	row += [_ratio(write[2], write[0]), "%.1f" % read[0], _ratio(read[0], read[1])]
	print(_ROW % (row + [bytes.size(), FileAccess.get_size("user://measured.scn")]))


func _ratio(time: float, other: float) -> String:
	return "%.2fx" % (time / other)


func _pack(tree: Node) -> PackedScene:
	var scene := PackedScene.new()
	scene.pack(tree)
	return scene


## How the game that EntityData comes from reads a tree, less its encoding of the values.
func _get_every_property(node: Node) -> void:
	for property: Dictionary in node.get_property_list():
		node.get(property.name)
	for child: Node in node.get_children():
		_get_every_property(child)
