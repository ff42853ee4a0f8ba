extends SceneTree
## Plays the demo project until its world stands still, and writes down the tree that it has then.
## It takes the server's URL, a role (`first`, `late` or `returning`) and the file to write.

const Comparison := preload("comparison.gd")
const ErrorLog := preload("error_log.gd")
const Report := preload("report.gd")
const CHAT := 55

var _errors := ErrorLog.new()
var _failures: PackedStringArray = []
var _client: EntityClient
var _connections := 0
var _removals := 0


func _initialize() -> void:
	OS.add_logger(_errors)
	Engine.max_fps = 60
	await process_frame
	var role := OS.get_cmdline_user_args()[1]
	var demo: Node = load("res://main.tscn").instantiate()
	_client = demo.get_node("EntityClient")
	_client.connected.connect(func() -> void: _connections += 1)
	_client.entity_removed.connect(_on_removed.bind(role))
	_client.error_occurred.connect(func(message: String) -> void: _failures.append(message))
	root.add_child(demo)

	var message: PackedByteArray = await _client.message_received
	_check(message[0] == CHAT, "the server sent " + message.hex_encode())
	# Removed nodes are freed by then.
	await process_frame
	await process_frame
	_check(_connections == (2 if role == "returning" else 1), "%d connections" % _connections)
	_check(role == "late" or _removals > 0, "it saw no entity go")
	var file := FileAccess.open(OS.get_cmdline_user_args()[2], FileAccess.WRITE)
	file.store_line(JSON.stringify(_entities(demo.get_node("Plaza")), "\t", false))
	file.close()

	OS.remove_logger(_errors)
	Report.result("demo." + role, _failures + _errors.take())
	Report.finish(self)


func _on_removed(_id: int, _node: Node, role: String) -> void:
	_removals += 1
	if _removals != 3:
		return
	if role == "first":
		print("midway")
	elif role == "returning":
		_client.disconnect_from_server.call_deferred()


## Roots go by their ids, since the engine makes up their names.
func _entities(parent: Node) -> Dictionary:
	var ids := _client.get_entity_ids()
	_check(ids.size() > 1, "it has %d entities" % ids.size())
	var count := parent.get_child_count()
	_check(count == ids.size(), "%d nodes stand for %d entities" % [count, ids.size()])
	var entities := {}
	for id: int in ids:
		var node := _client.get_entity(id)
		_check(node.get_parent() == parent, "entity %d is not in its scene" % id)
		entities[id] = _dump(node)
	return entities


func _dump(value: Variant) -> Variant:
	if not is_instance_valid(value):
		return var_to_str(value)
	var dump := {":class": value.get_class()}
	var properties := Comparison.stored_properties(value)
	for property: String in properties:
		dump[property] = _dump(properties[property])
	if value is Node:
		dump[":scene"] = value.scene_file_path
		for child: Node in value.get_children():
			dump["/" + child.name] = _dump(child)
	return dump


func _check(holds: bool, failure: String) -> void:
	if not holds:
		_failures.append(failure)
