extends "res://suite.gd"
## Children that scripts add in the tree arrive once, and so do those that the game adds.

const Furnisher := preload("res://write/furnisher.gd")
const Supplier := preload("res://write/supplier.gd")
const Holder := preload("res://write/holder.gd")

var _codec := EntityCodec.new()


func test_what_a_script_adds_arrives_once() -> void:
	var room := Furnisher.new()
	_add(room, Node.new(), "Shelf")
	add_child(room)
	var copy := await _sent(room)
	equal(_classes(copy), ["Node", "Marker2D", "Timer", "Node2D", "Node3D"])
	equal(_classes(copy), _classes(room))
	equal([_classes(copy.get_node("Shelf")), _classes(copy.lamp)], [["Label"], ["Node"]])
	equal(_classes(await _sent(copy)), _classes(room))


func test_what_the_game_adds_is_sent() -> void:
	var room := Furnisher.new()
	room.ready.connect(_add.bind(room, Timer.new(), "OnReady"))
	add_child(room)
	_add(room, Timer.new(), "AtOnce")
	_add.call_deferred(room, Timer.new(), "Deferred")
	var copy := await _sent(room)
	equal(["OnReady", "AtOnce", "Deferred"].map(copy.has_node), [true, true, true])
	equal(copy.get_child_count(), room.get_child_count())


func test_it_is_sent_unless_its_maker_is() -> void:
	var yard := Node.new()
	var store := _add(yard, Holder.new(), "Store")
	_add(yard, Supplier.new(), "Supplier")
	add_child(yard)
	equal(_classes((await _sent(yard)).get_node("Store")), ["Node2D", "Node3D"])
	equal(_classes(await _sent(store)), ["Node2D", "Node3D"])


func test_one_that_is_moved_or_owned_is_sent() -> void:
	var room := Furnisher.new()
	var shelf := _add(room, Node.new(), "Attic")
	add_child(room)
	room.lamp.reparent(shelf)
	room.clock.owner = room
	var copy: Node = _codec.read_entity_data(_codec.write_entity_data(room))
	equal([_classes(copy), _classes(copy.get_node("Attic"))], [["Node", "Timer"], ["Node2D"]])
	copy.free()


func test_a_reference_to_it_from_another_node_is_an_error() -> void:
	var room := Furnisher.new()
	var guest := _add(room, Holder.new(), "Guest")
	add_child(room)
	guest.friend = room.lamp
	equal(_codec.write_entity_data(room), PackedByteArray())
	check(_codec.last_error().match('*"friend": the node "Lamp" is added*'), _codec.last_error())


func _sent(node: Node) -> Node:
	await get_tree().process_frame
	var copy: Node = _codec.read_entity_data(_codec.write_entity_data(node))
	equal(_codec.last_error(), "")
	add_child(copy)
	await get_tree().process_frame
	return copy


func _add(parent: Node, child: Node, child_name: String) -> Node:
	child.name = child_name
	parent.add_child(child)
	return child


func _classes(node: Node) -> Array:
	return node.get_children().map(func(child: Node) -> String: return child.get_class())
