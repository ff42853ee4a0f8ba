extends "res://suite.gd"
## Runs the manual's examples, from the pages that `scripts/test-godot` copies to res://manual.
## Each is a whole script, for a node with the children that the example names.

const M := preload("res://rules/message.gd")
const ErrorLog := preload("res://packetdef_harness/error_log.gd")

var _errors := ErrorLog.new()


func _ready() -> void:
	_errors.is_strict = true
	OS.add_logger(_errors)


func _exit_tree() -> void:
	OS.remove_logger(_errors)


func test_every_example_has_a_test() -> void:
	for heading: String in _examples():
		check(has_method("test_" + heading.to_snake_case()), "no test of " + heading)


func test_entity_codec() -> void:
	var guard := Sprite2D.new()
	guard.position = Vector2(3, 4)
	var game := _run("EntityCodec", {"Guard": guard, "World": Node.new()})
	same_tree(game.get_node("World/Guard"), guard)
	equal(_errors.take(), PackedStringArray())


func test_entity_client() -> void:
	var listener := TCPServer.new()
	equal(listener.listen(0, "127.0.0.1"), OK)
	var url := "ws://127.0.0.1:%d" % listener.get_local_port()
	var game := _run("EntityClient", {"Plaza": Node3D.new()}, {"url": url})
	var server := WebSocketPeer.new()
	await until(server, listener.is_connection_available)
	server.accept_stream(listener.take_connection())
	await until(server, server.get_available_packet_count)
	equal(server.get_packet(), PackedByteArray([0]))
	server.send(M.changes([], [M.entity(1, "plaza", M.node("Node3D", {"name": "Gem"}))], []))
	await until(server, game.has_node.bind("Plaza/Gem"))
	equal(_errors.take(), PackedStringArray())


func test_updates() -> void:
	var game := _run("Updates", {"Guard": Node2D.new(), "Copy": Node2D.new()})
	equal(game.get_node("Copy").position, Vector2(40, 8))
	equal(_errors.take(), PackedStringArray())


func test_changing_the_rules() -> void:
	var codec: EntityCodec = _run("Changing the rules").codec
	var dialog := codec.read_entity_data(M.node("AcceptDialog"))
	check(dialog is AcceptDialog, codec.last_error())
	dialog.free()
	var plays := {":connection": [&"ready", ".", &"play", 0, 0]}
	codec.read_entity_data(M.node("AudioStreamPlayer3D", plays)).free()
	equal(codec.read_entity_data(M.scene("res://tools/console.tscn")), null)
	check("denied" in codec.last_error(), codec.last_error())
	equal(_errors.take(), PackedStringArray())


func _run(heading: String, children := {}, variables := {}) -> Node:
	var script := GDScript.new()
	script.source_code = _examples()[heading]
	equal(script.reload(), OK)
	var game: Node = script.new()
	for child_name: String in children:
		children[child_name].name = child_name
		game.add_child(children[child_name])
	for variable: String in variables:
		check(variable in game, "the example has no " + variable)
		game.set(variable, variables[variable])
	add_child(game)
	return game


## Their source, by the headings that they stand under.
func _examples() -> Dictionary[String, String]:
	var examples: Dictionary[String, String] = {}
	var pattern := RegEx.create_from_string("(?ms)^#+ ([^\n]+)$|^```gdscript\n(.*?)^```")
	for page: String in DirAccess.get_files_at("res://manual"):
		var heading := ""
		var text := FileAccess.get_file_as_string("res://manual/" + page)
		for found: RegExMatch in pattern.search_all(text):
			if found.get_string(1):
				heading = found.get_string(1)
			else:
				check(heading not in examples, "two examples stand under " + heading)
				examples[heading] = found.get_string(2)
	return examples
