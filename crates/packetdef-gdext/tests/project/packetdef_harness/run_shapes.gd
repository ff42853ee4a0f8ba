extends SceneTree
## Times trees of several shapes and sizes: all of them, or those that the command line names.

const TreeBenchmark := preload("tree_benchmark.gd")
const Unit := preload("res://assets/unit.gd")
const Chest := preload("res://read/chest.tscn")
const Cart := preload("res://write/cart.tscn")


func _initialize() -> void:
	await process_frame
	var shapes: Dictionary[String, Callable] = {
		"one_node": _chain.bind(1),
		"one_unit": _unit.bind(0),
		"one_instance": _repeat.bind(Node3D, _instance.bind(Cart), 1),
		"20_nodes": _repeat.bind(Node3D, _unit, 4),
		"chain": _chain.bind(120),
		"ui": _repeat.bind(VBoxContainer, _row, 200),
		"plain_instances": _repeat.bind(Node3D, _instance.bind(Chest), 1000),
		"rich_instances": _repeat.bind(Node3D, _instance.bind(Cart), 400),
		"units": _repeat.bind(Node3D, _unit, 400),
		"units_x10": _repeat.bind(Node3D, _unit, 4000),
	}
	var titles := Array(OS.get_cmdline_user_args())
	var benchmark := TreeBenchmark.new()
	var status := 0
	for title: String in titles if titles else shapes.keys():
		var tree: Node = shapes[title].call()
		tree.name = "Root"
		for node: Node in tree.find_children("*", "", true, false):
			if node.owner == null:
				node.owner = tree
		if not benchmark.measure(title, tree, root):
			status = 1
	quit(status)


func _repeat(type: Variant, make: Callable, count: int) -> Node:
	var tree: Node = type.new()
	for index: int in count:
		_add(tree, make.call(index), "Item%d" % index)
	return tree


func _chain(length: int) -> Node:
	var link := Node2D.new()
	link.position = Vector2(length, 1)
	if length > 1:
		_add(link, _chain(length - 1), "Link")
	return link


func _unit(index: int) -> Node:
	var unit := Unit.new()
	unit.position = Vector3(index, 0, 1)
	unit.health = index
	unit.title = "Unit %d" % index
	_add(unit, MeshInstance3D.new(), "Mesh").mesh = preload("res://assets/box.tres")
	_add(unit, CollisionShape3D.new(), "Shape").shape = preload("res://assets/ball.tres")
	_add(unit, SpotLight3D.new(), "Torch").light_energy = 0.3
	_add(unit, Timer.new(), "Reload").wait_time = 0.1 * (index + 1)
	return unit


func _row(index: int) -> Node:
	var row := HBoxContainer.new()
	_add(row, Label.new(), "Title").text = "Item %d" % index
	_add(row, TextureRect.new(), "Icon").custom_minimum_size = Vector2(16, 16)
	_add(row, ProgressBar.new(), "Wear").value = index % 100
	_add(row, Button.new(), "Buy").text = "%d gold" % index
	return row


func _instance(index: int, scene: PackedScene) -> Node:
	var instance := scene.instantiate()
	instance.position = Vector3(index, 0, 1)
	return instance


func _add(parent: Node, child: Node, child_name: String) -> Node:
	child.name = child_name
	parent.add_child(child)
	return child
