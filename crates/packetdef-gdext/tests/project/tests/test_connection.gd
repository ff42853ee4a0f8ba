extends "res://suite.gd"
## `EntityClient` on a WebSocket, with a server of the engine's on loopback.

const M := preload("res://rules/message.gd")

var _client := EntityClient.new()
var _listener := TCPServer.new()
var _server := WebSocketPeer.new()
var _events := []


func _ready() -> void:
	add_child(_client)
	_client.set_scene("", self)
	_client.connected.connect(func() -> void: _events.append("connected"))
	_client.disconnected.connect(func() -> void: _events.append("disconnected"))
	_client.message_received.connect(func(bytes: PackedByteArray) -> void: _events.append(bytes))
	_client.error_occurred.connect(func(message: String) -> void: _events.append(message))
	_listener.listen(0, "127.0.0.1")
	_server.outbound_buffer_size = 1 << 20


func test_messages_both_ways_and_one_that_is_too_large() -> void:
	_client.skip_peer_id = true
	_client.inbound_buffer_size = 1024
	await _connect("localhost")
	equal(_client.send([7]), OK)
	await until(_server, _server.get_available_packet_count)
	equal(_server.get_packet(), PackedByteArray([7]))
	_server.send([3, 0, 0, 9])
	_server.send(_spawn(1))
	_server.send(PackedByteArray(range(2000)))
	await until(_server, _has_ended)
	equal(_events, ["a message was too large (see inbound_buffer_size)", "disconnected"])
	equal([_client.is_open(), _client.get_entity_ids()], [false, PackedInt64Array([1])])


func test_what_comes_with_a_close_is_not_lost() -> void:
	await _connect()
	for id: int in 3000:
		equal(_server.send(_spawn(id)), OK)
	_server.send([55, 1])
	_server.close()
	await until(_server, _has_ended)
	equal(
		[_client.get_entity_ids().size(), _events],
		[3000, [PackedByteArray([55, 1]), "disconnected"]]
	)


func test_nor_what_comes_before_the_connection_breaks() -> void:
	await _connect()
	_server.send([55, 1])
	_server.close(-1)
	await until(_server, _has_ended)
	equal([_events[0], _events[1].left(23)], [PackedByteArray([55, 1]), "the connection was lost"])


func test_the_client_hangs_up() -> void:
	await _connect()
	_client.send([7])
	_client.disconnect_from_server()
	await until(
		_server, func() -> bool: return _server.get_ready_state() != WebSocketPeer.STATE_OPEN
	)
	equal([_events, _server.get_close_code()], [["disconnected"], 1000])


func test_a_connection_that_cannot_be_made() -> void:
	for url: String in ["", "http://127.0.0.1", "ws://"]:
		equal(_client.connect_to_url(url), ERR_INVALID_PARAMETER)
	var url := "127.0.0.1:%d" % _listener.get_local_port()
	_listener.stop()
	equal(_client.connect_to_url(url), OK)
	await until(_server, _has_ended)
	equal([_events.size(), _events[0].left(32)], [2, "the connection could not be made"])


func _connect(host := "127.0.0.1") -> void:
	equal(_client.connect_to_url("ws://%s:%d" % [host, _listener.get_local_port()]), OK)
	await until(_server, _listener.is_connection_available)
	_server.accept_stream(_listener.take_connection())
	await until(_server, _client.is_open)
	equal(_events.pop_back(), "connected")


func _spawn(id: int) -> PackedByteArray:
	return M.changes([], [M.entity(id, "", M.node("Node"))], [])


func _has_ended() -> bool:
	return "disconnected" in _events
