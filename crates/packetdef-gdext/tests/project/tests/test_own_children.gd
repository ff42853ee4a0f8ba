extends "res://suite.gd"
## Children that scripts make arrive once and as they are now, or writing fails.

const Builder := preload("res://write/builder.gd")
const Furnisher := preload("res://write/furnisher.gd")
const Holder := preload("res://write/holder.gd")

var _codec := EntityCodec.new()


func test_what_is_made_outside_the_tree_arrives_once() -> void:
	var table := _builder()
	_add(table, Timer.new(), "Extra")
	equal(_classes(_sent(table)), ["Timer", "Node2D", "Node2D", "Timer"])
	equal(_classes(_sent(_sent(table))), _classes(table))


func test_and_with_what_has_changed_in_it_and_under_it() -> void:
	var table := _builder()
	table.get_child(0).wait_time = 1.0
	table.get_child(2).position = Vector2(3, 4)
	_add(table.get_child(2), Marker2D.new(), "Foot").owner = table
	same_tree(_sent(table), table)


func test_or_not_at_all_if_it_has_been_freed() -> void:
	var table := _builder()
	table.get_child(0).free()
	table.move_child(_add(table, Node.new(), "First"), 0)
	same_tree(_sent(table), table)


func test_one_that_the_game_puts_before_it_is_not_taken_for_it() -> void:
	var table := _builder()
	table.add_child(Timer.new())
	table.move_child(table.get_child(3), 0)
	var copy := _sent(table)
	same_tree(copy, table)
	equal(copy.clock.get_index(), 1)


func test_one_that_is_renamed_or_reached_with_no_name_is_an_error() -> void:
	var table := _builder()
	table.set_meta("clock", table.clock)
	equal(_codec.write_entity_data(table), PackedByteArray())
	check("has to name it" in _codec.last_error(), _codec.last_error())
	table.clock.name = "Clock"
	equal(_codec.write_entity_data(table), PackedByteArray())
	check(_codec.last_error().match('node "Table/Clock": *renamed*'), _codec.last_error())


func test_what_may_have_been_made_in_the_tree_is_an_error() -> void:
	var room := _add(self, Furnisher.new(), "Room")
	equal(_codec.write_entity_data(room), PackedByteArray())
	check(
		_codec.last_error().match('node "Room/Lamp": it has no owner*internal*'),
		_codec.last_error()
	)


func test_an_owner_says_that_it_is_to_be_sent() -> void:
	var room := _add(self, Furnisher.new(), "Room")
	var lamp: Label = room.get_node("Lamp")
	lamp.text = "changed"
	lamp.owner = room
	_add(lamp, Node.new(), "Moth").owner = room
	var copy := _sent(room)
	add_child(copy)
	equal([copy.get_child_count(true), copy.get_node("Lamp").text], [2, "changed"])
	check(copy.has_node("Lamp/Moth"), "what is under it")
	remove_child(copy)


func test_a_reference_to_an_internal_child_is_an_error() -> void:
	var room := _add(self, Furnisher.new(), "Room")
	room.get_node("Lamp").owner = room
	var guest := _add(room, Holder.new(), "Guest")
	guest.owner = room
	guest.friend = room.clock
	equal(_codec.write_entity_data(room), PackedByteArray())
	check(
		_codec.last_error().match('*"friend": the node * is an internal child*'),
		_codec.last_error()
	)


func test_with_no_script_that_has_run_no_owner_is_needed() -> void:
	var yard := _add(self, Node.new(), "Yard")
	_add(yard, Timer.new(), "Loose")
	same_tree(_sent(yard), yard)
	var room := Furnisher.new()
	_add(room, Label.new(), "Lamp")
	equal(_classes(_sent(room)), ["Label"])
	room.free()


func _builder() -> Node:
	var table := Builder.new()
	table.name = "Table"
	table.legs = 2
	tree_exited.connect(table.free)
	return table


func _sent(node: Node) -> Node:
	var bytes := _codec.write_entity_data(node)
	equal(_codec.last_error(), "")
	var copy := _codec.read_entity_data(bytes)
	equal(_codec.last_error(), "")
	tree_exited.connect(copy.free)
	return copy


func _add(parent: Node, child: Node, child_name: String) -> Node:
	child.name = child_name
	parent.add_child(child)
	return child


func _classes(node: Node) -> Array:
	return node.get_children().map(func(child: Node) -> String: return child.get_class())
