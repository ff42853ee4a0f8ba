extends SceneTree
## Times `EntityClient` on messages of updates, beside a GDScript loop.

const Message := preload("res://rules/message.gd")
const Timing := preload("timing.gd")

const COUNT := 1000
const ROUNDS := 101
const ROW := "%-24s %9s %9s %7s"

var _client := EntityClient.new()
var _nodes: Dictionary[int, Node] = {}


func _initialize() -> void:
	await process_frame
	root.add_child(_client)
	_client.set_scene("world", _client)
	var unit := Message.node("CharacterBody3D", {"script": Message.file("res://assets/unit.gd")})
	var sprite := Message.node("Sprite2D")
	var label := Message.node("Label")
	print("%d updates in a message, median of %d rounds" % [COUNT, ROUNDS])
	print(ROW % ["property", "feed, us", "loop, us", "speed"])
	var are_right := [
		_measure("position", Message.node("Node3D"), "position", [Vector3.UP, Vector3.ONE]),
		_measure("an engine's int", sprite, "z_index", [1, 2]),
		_measure("a script's int", unit, "health", [1, 2]),
		_measure("an engine's text", label, "text", ["Ready: 1/2", "Ready: 2/2"]),
		_measure("a script's text", unit, "title", ["Guard", "Captain"]),
		_measure("the same, like a path", unit, "title", ["Guard 1/2", "Guard 2/2"]),
	]
	quit(int(false in are_right))


## Tells whether both ways set what the messages say.
func _measure(title: String, data: PackedByteArray, property: String, values: Array) -> bool:
	var spawns := range(COUNT).map(Message.entity.bind("world", data))
	_client.feed(Message.changes([], spawns, [], true))
	for id: int in COUNT:
		_nodes[id] = _client.get_entity(id)
	var messages := values.map(_updates.bind(property))
	var jobs: Array[Callable] = []
	for apply: Callable in [_client.feed, _apply_in_script]:
		for index: int in values.size():
			apply.call(messages[index])
			if _nodes.values().any(func(it: Node) -> bool: return it[property] != values[index]):
				printerr("%s left a wrong %s" % [apply, property])
				return false
		# The two messages take turns, since many setters pass over the value that they have.
		jobs.append(func() -> void: messages.map(apply))
	var times := Timing.medians(jobs, ROUNDS)
	var speed := "%.2fx" % (times[1] / times[0])
	print(ROW % [title, roundi(times[0] / values.size()), roundi(times[1] / values.size()), speed])
	return true


func _updates(value: Variant, property: String) -> PackedByteArray:
	return Message.changes([], [], range(COUNT).map(Message.update.bind({property: value})))


## It reads only these shapes of message, and judges nothing.
func _apply_in_script(bytes: PackedByteArray) -> void:
	var stream := StreamPeerBuffer.new()
	stream.data_array = bytes
	stream.seek(4)
	var count := (stream.get_u8() & 63) << 8 | stream.get_u8()
	for _update: int in count:
		stream.big_endian = true
		var node := _nodes[stream.get_u32()]
		stream.big_endian = false
		for _property: int in stream.get_u8():
			var property := stream.get_utf8_string(stream.get_u8())
			# The value's kind and size, then the Variant's type.
			stream.get_u16()
			var type := stream.get_u32()
			if type == TYPE_VECTOR3 and property == "position":
				var body: Node3D = node
				body.position = Vector3(stream.get_float(), stream.get_float(), stream.get_float())
			elif type == TYPE_INT:
				node.set(property, stream.get_32())
			elif type == TYPE_STRING:
				var size := stream.get_u32()
				node.set(property, stream.get_utf8_string(size))
				stream.seek(stream.get_position() + (-size & 3))
