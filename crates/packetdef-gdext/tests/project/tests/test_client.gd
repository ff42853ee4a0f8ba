extends "res://suite.gd"
## `EntityClient`, and the updates and removals of `EntityCodec`.

const Message := preload("res://rules/message.gd")
const Caller := preload("res://read/caller.gd")
const CANARY := "res://rules/canary.gd"

var _client := EntityClient.new()
var _codec := EntityCodec.new()
var _world := Node.new()
var _errors: Array[String] = []
var _events := []


func _ready() -> void:
	add_child(_client)
	add_child(_world)
	_client.set_scene("world", _world)
	_client.error_occurred.connect(func(message: String) -> void: _errors.append(message))
	_client.entity_spawned.connect(func(id: int, _node: Node) -> void: _events.append(id))
	_client.entity_removed.connect(func(id: int, _node: Node) -> void: _events.append(-id))
	_client.message_received.connect(func(bytes: PackedByteArray) -> void: _events.append(bytes))


func test_spawn_update_and_removal_from_a_codec() -> void:
	var source := Sprite2D.new()
	_client.feed(_codec.write_entity_info([{"id": 1, "parent_scene": "world", "node": source}]))
	var node := _client.get_entity(1)
	for step: int in 3:
		source.position = Vector2(step, 1)
		source.visible = step == 1
		_client.feed(_codec.write_update(1, source, ["position", "visible"]))
		equal([node.position, node.visible], [source.position, source.visible])
	source.texture = GradientTexture1D.new()
	source.set_meta("url", "a/b")
	_client.feed(_codec.write_update(1, source, ["texture", "metadata/url"]))
	check(node.texture is GradientTexture1D and node.get_meta("url") == "a/b", "not updated")
	_client.feed(_codec.write_removal([1]))
	equal([node.get_parent(), _client.get_entity(1), _events], [null, null, [1, -1]])
	_expect_errors([])
	source.free()


func test_an_update_is_judged_by_the_script_that_the_entity_has_now() -> void:
	var node := _spawn(1)
	for source: String in ["var hp: int", "var hp: float", "static var hp: float"]:
		var script := GDScript.new()
		script.source_code = "extends Node\n" + source
		script.reload()
		node.set_script(script)
		_update(1, {"hp": 2.5})
		equal(float(node.get("hp")), 2.5 if source == "var hp: float" else 0.0)
	node.set_script(null)
	_update(1, {"hp": 2.5})
	_expect_errors(["cannot hold", "outside the entity", "no such property"])


func test_the_codec_applies_to_a_dictionary() -> void:
	var node := Node2D.new()
	_world.add_child(node)
	var entities: Dictionary[int, Node] = {7: node}
	node.visibility_changed.connect(func() -> void: _codec.write_removal([1]))
	var hide := PackedByteArray([36]) + Message.update(7, {"visible": false})
	check(_codec.apply(hide, entities) and not node.visible, _codec.last_error())
	check(not _codec.apply(_codec.write_removal([8, 7]), entities), "8 is unknown")
	equal(_codec.last_error(), "entity 8: there is no such entity")
	equal([entities.size(), _world.get_child_count()], [0, 0])
	check(not _codec.apply(hide, entities), "7 is gone")
	check(not _codec.apply([55], entities), "it is no update")
	check(_codec.write_update(1, node, ["nothing"]).is_empty(), "no such property")
	check(_codec.write_update(-1, node, ["position"]).is_empty(), "no such id")


func test_a_failure_does_not_stop_the_message() -> void:
	_spawn(1).free()
	var spawns := [_entity(2, "HTTPRequest"), _entity(3)]
	var move := {"position": Vector2.ONE}
	var updates := [1, 8, 3].map(Message.update.bind(move))
	_client.feed(Message.changes([9], spawns, updates))
	_expect_errors(["entity 9: there is no", "HTTPRequest", "freed", "entity 8: there is no"])
	equal(_client.get_entity(3).position, Vector2.ONE)
	equal(_client.get_entity_ids(), PackedInt64Array([3]))
	_client.get_entity(3).free()
	_update(3, move)
	_client.feed(Message.changes([3], [], []))
	_client.feed([201, 0, 5])
	_expect_errors(["freed", "freed", ""])


func test_a_snapshot_and_a_second_spawn_replace_with_no_clash() -> void:
	var crate := _entity(1, "Node2D", {"name": "Crate"})
	_client.feed(Message.changes([], [crate, _entity(2), _entity(3, "Node", {}, "roof")], []))
	_client.feed(Message.changes([], [crate], [], true))
	_client.feed(Message.changes([], [crate], []))
	_client.set_scene("roof", _world)
	equal(_events, [1, 2, -1, -2, 1, -1, 1])
	equal([_world.get_child_count(), _world.get_child(0).name], [1, &"Crate"])


func test_other_messages_and_the_peer_id() -> void:
	_client.skip_peer_id = true
	for bytes: PackedByteArray in [[3, 0, 0, 9], [55, 1, 2, 3], []]:
		_client.feed(bytes)
	equal(_events, [PackedByteArray([55, 1, 2, 3]), PackedByteArray()])
	equal([_client.is_open(), _client.send([1])], [false, ERR_UNCONFIGURED])
	_expect_errors([])


func test_entities_wait_within_the_limit() -> void:
	_client.max_waiting = 3
	_client.feed(Message.changes([], [1, 2].map(_entity.bind("Node2D", {}, "roof")), []))
	for step: int in 10:
		_update(1, {"position": Vector2(step, 0)})
	_expect_errors([])
	_update(1, {"visible": false})
	_spawn(3, "Node2D", {}, "roof")
	_expect_errors(["max_waiting", "max_waiting"])
	_client.feed(Message.changes([2], [_entity(4, "Node2D", {}, "roof")], []))
	_client.set_scene("roof", _world)
	equal([_events, _client.get_entity(1).position], [[1, 4], Vector2(9, 0)])
	_client.set_scene("roof", null)
	equal(_spawn(5, "Node2D", {}, "roof"), null)
	_expect_errors([])


func test_a_freed_scene_and_a_freed_client() -> void:
	_spawn(1)
	_world.free()
	equal([_spawn(2), _client.get_entity(1)], [null, null])
	_client.set_scene("world", self)
	var node := _client.get_entity(2)
	_spawn(3, "Node2D", {}, "roof")
	_client.free()
	equal(node.get_parent(), self)


func test_a_scene_mapped_while_it_enters_the_tree() -> void:
	_spawn(1, "Node2D", {}, "roof")
	var roof := _late_roof()
	await get_tree().process_frame
	await get_tree().process_frame
	equal(_client.get_entity(1).get_parent(), roof)


func test_handlers_and_scripts_call_back() -> void:
	var call_back := func() -> void:
		_client.send([1])
		_client.get_entity(1)
		_client.get_entity_ids()
		_client.set_scene("roof", _world)
		_client.feed([55])
	Caller.hook = call_back
	_client.entity_spawned.connect(call_back.unbind(2))
	_client.entity_removed.connect(call_back.unbind(2))
	_client.error_occurred.connect(_client.clear.unbind(1))
	_spawn(1, "Node", {"script": Message.file("res://read/caller.gd")})
	_update(1, {"level": 1.0})
	_update(1, {"level": 2.0})
	equal(_client.get_entity(1).level, 2.0)
	_update(2, {})
	var fed := PackedByteArray([55])
	equal(_events, [1, fed, fed, fed, fed, fed, -1, fed, fed])
	_expect_errors(["no such entity"])
	Caller.hook = Callable()


func test_an_update_cannot_set_what_a_spawn_could_not() -> void:
	var canary := {"script": Message.file(CANARY)}
	var animation := {"tracks/0/type": "value", "tracks/0/path": ^"..:position"}
	for refused: Array in [
		["Node2D", canary, "path", ^"../Other", "leaves the entity"],
		["Node2D", canary, "paths", ["/root"], "node path"],
		["Node2D", canary, "anything", Message.resource("GDScript"), "GDScript"],
		["Node2D", canary, "anything", Message.file("user://a.tres"), "user://"],
		["Node2D", canary, "anything", Message.resource("Animation", animation), "leaves"],
		["Node2D", {}, "process_thread_group", 2, "another thread"],
		["RemoteTransform2D", {}, "remote_path", "..", "node path"],
		["RichTextLabel", {"bbcode_enabled": true}, "text", "[img]user://a.png[/img]", "user://"],
		["RichTextLabel", {"text": "[table=900]"}, "bbcode_enabled", true, "above the limit"],
		["CPUParticles2D", {}, "amount", 1 << 30, "above the limit"],
		["CPUParticles2D", {}, "amount", 900_000, "needs more than"],
		["Node2D", {}, "position", "far", "cannot hold"],
		["Sprite2D", {}, "texture", Message.resource("Gradient"), "cannot hold"],
		["Node2D", {}, "nothing", 1, "no such property"],
	]:
		var properties: Dictionary = refused[1].merged({refused[2]: refused[3]})
		check(_spawn(1, refused[0], properties) == null, "a spawn set " + refused[2])
		_errors.clear()
		_expect_refusal(_spawn(1, refused[0], refused[1]), refused[2], refused[3], refused[4])


func test_an_update_that_the_engine_clamps_is_taken_back() -> void:
	var bar := _spawn(1, "ProgressBar")
	# The second time, both properties have been judged before.
	for value: float in [20.0, 30.0]:
		_expect_refusal(bar, "value", 150.0, "the engine makes")
		_update(1, {"value": value})
		equal(bar.value, value)
	_update(1, {"value": 150.0, "max_value": 200.0})
	equal(bar.value, 150.0)
	_expect_errors([])


func test_a_setter_cannot_make_a_path_that_leaves() -> void:
	var aimer := {"script": Message.file("res://read/aimer.gd")}
	for variable: String in ["untyped", "by_function", "for_a_variable", "for_the_engine"]:
		equal(_spawn(1, "RemoteTransform2D", aimer.merged({variable: "../Other"})), null)
		_expect_errors(["leaves the entity"])
		var node := _spawn(1, "RemoteTransform2D", aimer)
		_update(1, {variable: ""})
		_expect_refusal(node, variable, "../Other", "leaves the entity")
		equal([node.path, node.remote_path], [^"", ^""])
	_update(1, {"title": "../Other", "for_a_variable": "Arm/Hand"})
	equal([_client.get_entity(1).title, _client.get_entity(1).path], ["../Other", ^"Arm/Hand"])
	_expect_errors([])


func test_known_text_and_integers_are_set() -> void:
	var label := _spawn(1, "Label")
	for step: int in 3:
		_update(1, {"text": "%d/3" % step, "z_index": step})
		equal([label.text, label.z_index], ["%d/3" % step, step])
	var particles := _spawn(1, "CPUParticles2D")
	_update(1, {"amount": 4})
	_expect_refusal(particles, "amount", 900_000, "needs more than")


func test_an_entity_changes_the_rules_that_build_it() -> void:
	Caller.hook = _client.codec.rules.deny_class.bind("Timer")
	check(_spawn(1, "Node", {"script": Message.file("res://read/caller.gd")}) != null, "no node")
	equal(_spawn(2, "Timer"), null)
	_expect_errors(["denied"])
	_client.clear()
	Caller.hook = Callable()


func test_what_only_a_spawn_can_set() -> void:
	var local := Message.resource("Gradient", {"resource_local_to_scene": true})
	for refused: Array in [
		["Node", ":groups", PackedStringArray(["a"])],
		["Node", "name", "Other"],
		["Node2D", "script", Message.file(CANARY)],
		["Node", "metadata/paint", local],
		["AnimationPlayer", "root_node", ^"."],
		["SpinBox", "prefix", "1+"],
	]:
		_expect_refusal(_spawn(1, refused[0]), refused[1], refused[2], "only a spawn")


func test_costs_multiply_across_updates() -> void:
	_spawn(1, "CPUParticles2D")
	_update(1, {"preprocess": 60.0})
	_update(1, {"amount": 20_000})
	_expect_errors(["needs more than"])
	_update(1, {"preprocess": 0.0, "amount": 20_000})
	_expect_errors([])


func test_entities_share_the_budget_of_their_message_even_if_they_wait() -> void:
	for key: String in ["world", "roof"]:
		var heavy := [1, 2].map(_entity.bind("CPUParticles2D", {"amount": 50_000}, key))
		_client.feed(Message.changes([], heavy + [_entity(3, "Node", {}, key)], [], true))
		_client.set_scene(key, _world)
		_expect_errors(["entity 2: *allow_cost"])
		equal(_client.get_entity_ids(), PackedInt64Array([1, 3]))


func test_good_properties_beside_a_bad_one_are_set() -> void:
	var node := _spawn(1)
	_update(1, {"z_index": 3, "nothing": 1, "position": "far", "visible": false})
	_expect_errors(['"nothing"', '"position"'])
	equal([node.z_index, node.visible], [3, false])
	var bytes := PackedByteArray([36]) + Message.update(1, {"a": 1, "z_index": 4, "b": 2})
	check(not _codec.apply(bytes, {1: node}), "it did not fail")
	equal([node.z_index, _codec.last_error().count("no such property")], [4, 2])


func test_of_two_properties_that_overlap_the_later_counts() -> void:
	var bar := _spawn(1, "ProgressBar")
	_update(1, {"value": 10.0, "ratio": 0.5})
	equal(bar.value, 50.0)
	_expect_errors([])


func test_a_node_enters_the_tree_with_its_updates() -> void:
	var seen := []
	_world.child_entered_tree.connect(func(it: Node) -> void: seen.append([it.position, it.drift]))
	var move := Message.update(1, {"position": Vector2(3, 4), "drift": Vector2.ONE})
	var canary := {"script": Message.file(CANARY)}
	_client.feed(Message.changes([], [_entity(1, "Node2D", canary)], [move]))
	_client.feed(Message.changes([], [_entity(1, "Node2D", canary, "roof")], []))
	_client.feed(Message.changes([], [], [move]))
	_client.set_scene("roof", _world)
	equal(seen, [[Vector2(3, 4), Vector2.ONE], [Vector2(3, 4), Vector2.ONE]])
	_expect_errors([])


func test_the_writer_refuses_an_update_that_no_client_would_take() -> void:
	var node := _spawn(1)
	var local := Gradient.new()
	local.resource_local_to_scene = true
	node.set_meta("paint", local)
	for property: String in ["name", "script", "metadata/paint"]:
		equal(_codec.write_update(1, node, [property]), PackedByteArray())
		check("that an update can set" in _codec.last_error(), _codec.last_error())


func test_a_known_property_is_judged_again_under_new_rules() -> void:
	var node := _spawn(1)
	for step: int in 2:
		_update(1, {"position": Vector2(step, 1)})
	_expect_refusal(node, "position", 4.5, "cannot hold")
	_client.codec.rules.deny_property("Node2D", "position")
	_update(1, {"position": Vector2(5, 5)})
	_expect_errors(["denied"])
	equal(node.position, Vector2(1, 1))


func test_an_entity_frees_the_client_in_the_middle_of_a_message() -> void:
	# Inside `feed` the engine would refuse, so the entities wait and come in `_process`.
	Caller.hook = func() -> void:
		if is_instance_valid(_client) and _client.get_entity(1) != null:
			remove_child(_client)
			_client.free()
	var caller := _entity(1, "Node", {"script": Message.file("res://read/caller.gd")}, "roof")
	_client.feed(Message.changes([], [caller, _entity(2, "Node", {}, "roof")], []))
	var roof := _late_roof()
	await get_tree().process_frame
	await get_tree().process_frame
	check(not is_instance_valid(_client), "the client is still there")
	roof.free()
	Caller.hook = Callable()


## A scene that its child maps, while it cannot take children yet.
func _late_roof() -> Node:
	var roof := Node.new()
	roof.add_child(Node.new())
	roof.get_child(0).ready.connect(_client.set_scene.bind("roof", roof))
	add_child(roof)
	return roof


func _entity(id: int, type := "Node2D", properties := {}, key := "world") -> PackedByteArray:
	return Message.entity(id, key, Message.node(type, properties))


func _spawn(id: int, type := "Node2D", properties := {}, key := "world") -> Node:
	_client.feed(Message.changes([], [_entity(id, type, properties, key)], []))
	return _client.get_entity(id)


func _update(id: int, properties: Dictionary) -> void:
	_client.feed(Message.changes([], [], [Message.update(id, properties)]))


## The property does not change on entity 1, and a harmless one beside it does.
func _expect_refusal(node: Node, property: String, value: Variant, cause: String) -> void:
	var expected := [node.get(property), node.process_priority + 1]
	_update(1, {"process_priority": expected[1], property: value})
	_expect_errors([cause])
	equal([node.get(property), node.process_priority], expected)


func _expect_errors(causes: Array) -> void:
	check(_errors.size() == causes.size(), "expected %s, got %s" % [causes, _errors])
	for index: int in mini(_errors.size(), causes.size()):
		check(_errors[index].match("*%s*" % causes[index]), _errors[index])
	_errors.clear()
