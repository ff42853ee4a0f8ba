extends SceneTree
## Times `EntityClient` on one message of position updates, beside a GDScript loop.

const Message := preload("res://rules/message.gd")

const COUNT := 1000
const ROUNDS := 201

var _client := EntityClient.new()
var _nodes: Dictionary[int, Node3D] = {}


func _initialize() -> void:
	await process_frame
	root.add_child(_client)
	_client.set_scene("world", _client)
	var spawns := range(COUNT).map(
		func(id: int) -> PackedByteArray: return Message.entity(id, "world", Message.node("Node3D"))
	)
	_client.feed(Message.changes([], spawns, []))
	for id: int in COUNT:
		_nodes[id] = _client.get_entity(id)
	var jobs: Array[Callable] = [_client.feed, _apply_in_script]
	var messages := [_moves(0), _moves(1)]
	var samples := [[], []]
	for _round: int in ROUNDS:
		for job: int in jobs.size():
			var start := Time.get_ticks_usec()
			jobs[job].call(messages[job])
			samples[job].append(Time.get_ticks_usec() - start)
			if not _is_at(job):
				printerr("%s left a node in the wrong place" % jobs[job])
				quit(1)
				return
	for times: Array in samples:
		times.sort()
	var ours: float = samples[0][ROUNDS >> 1]
	var theirs: float = samples[1][ROUNDS >> 1]
	print("%d position updates, median of %d rounds" % [COUNT, ROUNDS])
	print("EntityClient.feed %d us, GDScript %d us: %.2fx as fast" % [ours, theirs, theirs / ours])
	quit()


func _moves(height: int) -> PackedByteArray:
	var updates := []
	for id: int in COUNT:
		updates.append(Message.update(id, {"position": Vector3(id, height, 2)}))
	return Message.changes([], [], updates)


func _is_at(height: int) -> bool:
	for id: int in COUNT:
		if _nodes[id].position != Vector3(id, height, 2):
			return false
	return true


## It reads only this shape of message, and judges nothing.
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
			if stream.get_u32() == TYPE_VECTOR3 and property == "position":
				node.position = Vector3(stream.get_float(), stream.get_float(), stream.get_float())
