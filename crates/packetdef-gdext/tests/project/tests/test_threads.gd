extends "res://suite.gd"
## The rules work on any thread. All else gives an error on any but the main one.

const M := preload("res://rules/message.gd")
const ROUNDS := 20_000

var _codec := EntityCodec.new()
var _client := EntityClient.new()


func _ready() -> void:
	add_child(_client)
	_client.set_scene("", self)


func test_the_codec_says_why_it_does_nothing() -> void:
	var node := Node.new()
	var attempt := func() -> Array:
		return [
			_codec.read_entity_data(M.node("Node")),
			_codec.write_entity_data(node),
			_codec.last_error()
		]
	var outcome: Array = _on_thread(attempt).wait_to_finish()
	equal(outcome.slice(0, 2), [null, PackedByteArray()])
	check("main thread" in outcome[2], outcome[2])
	equal(_codec.last_error(), "")
	node.free()


func test_so_does_the_client() -> void:
	var attempt := func() -> Array:
		_client.feed(M.changes([], [M.entity(1, "", M.node("Node"))], []))
		return [_client.send([1]), _client.connect_to_url("ws://127.0.0.1:1")]
	equal(_on_thread(attempt).wait_to_finish(), [ERR_UNAVAILABLE, ERR_UNAVAILABLE])
	equal(_client.get_entity(1), null)


func test_threads_that_share_a_codec_and_its_rules() -> void:
	var rules := _codec.rules
	var bytes := M.node("Node")
	var hammer := func(name: String) -> void:
		for _round: int in ROUNDS:
			rules.deny_class(name)
			_codec.rules = rules
			_codec.rules.allow_group(name)
			_codec.read_entity_data(bytes)
			_client.codec = _codec
			_client.max_waiting = 9
	var threads := ["Timer", "Label", "Tree"].map(
		func(it: String) -> Thread: return _on_thread(hammer.bind(it))
	)
	while threads.any(func(it: Thread) -> bool: return it.is_alive()):
		_codec.read_entity_data(bytes).free()
		_client.feed([55])
	for thread: Thread in threads:
		thread.wait_to_finish()
	for type: String in ["Timer", "Label", "Tree"]:
		equal(_codec.read_entity_data(M.node(type)), null)


func _on_thread(work: Callable) -> Thread:
	var thread := Thread.new()
	thread.start(work)
	return thread
