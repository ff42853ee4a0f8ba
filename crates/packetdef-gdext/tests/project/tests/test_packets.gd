extends "res://suite.gd"
## The recorded packets, which `scripts/test-godot` copies to res://packets.

const NAMED := [
	"branches.bin",
	"large-changed.bin",
	"large-stored.bin",
	"medium-changed.bin",
	"medium-every.bin",
	"small-changed.bin",
]

var _codec := EntityCodec.new()


func test_no_named_packet_is_left_out() -> void:
	var named := []
	for file: String in DirAccess.get_files_at("res://packets"):
		if file.ends_with(".bin") and not file.contains("unnamed"):
			named.append(file)
	equal(named, NAMED)


func test_small_changed() -> void:
	var mesh: MeshInstance3D = _read_one("small-changed", 1)
	equal(mesh.name, &"Mesh")
	equal(mesh.position, Vector3(-0.13698608, 0.14141399, 0.8008057))
	equal(mesh.mesh, load("res://assets/box.tres"))
	equal(mesh.material_override, load("res://assets/red.tres"))
	mesh.free()


func test_medium_changed() -> void:
	var level := _read_one("medium-changed", 50)
	var unit := level.get_node("Unit0")
	equal([unit.health, unit.title, unit.collision_layer], [23, "Юнит 0", 2])
	equal(unit.loot, [&"coin", &"key"] as Array[StringName])
	equal(level.get_node("Unit1/Mesh/Hand").get_meta("slot"), 1)
	equal(level.get_node("Unit0/Cooldown").wait_time, 0.3)
	level.free()


func test_large_stored_and_large_changed_are_one_tree() -> void:
	var stored := _read_one("large-stored", 2003)
	var changed := _read_one("large-changed", 2003)
	same_tree(stored, changed)
	stored.free()
	changed.free()


func test_branches() -> void:
	var entities := _read("branches")
	equal(_codec.last_error(), "")
	var places := entities.map(func(it: Dictionary) -> Array: return [it.id, it.parent_scene])
	equal(places, [[1, "roof"], [0xFFFFFFFF, ""], [70_000, "s".repeat(300)]])
	var unit: Node = entities[0].node
	equal(unit.title, "é".repeat(9000))
	equal([unit.target.get_class(), unit.target.name], ["Marker3D", &"Aim"])
	for crate: Node in [unit.get_child(5), entities[1].node, entities[2].node]:
		equal(crate.scene_file_path, "res://assets/crate.tscn")
	for entity: Dictionary in entities:
		entity.node.free()


## It has all of `get_property_list()`, even the headings that the inspector shows.
func test_medium_every_is_refused_for_what_is_no_property() -> void:
	equal(_read("medium-every").size(), 0)
	var error := _codec.last_error()
	check(error.contains('property "Node": this Node3D has no such property'), error)


func test_unnamed_packets_are_refused() -> void:
	for packet: String in ["branches.unnamed", "medium-changed.unnamed"]:
		equal(_read(packet).size(), 0)
		check(_codec.last_error().contains("at byte"), _codec.last_error())


func _read(packet: String) -> Array:
	return _codec.read_entity_info(FileAccess.get_file_as_bytes("res://packets/%s.bin" % packet))


func _read_one(packet: String, node_count: int) -> Node:
	var entities := _read(packet)
	equal([_codec.last_error(), entities.size()], ["", 1])
	equal([entities[0].id, entities[0].parent_scene], [1, "roof"])
	var node: Node = entities[0].node
	equal(node.find_children("*", "", true, false).size() + 1, node_count)
	return node
