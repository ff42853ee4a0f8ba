extends Node
## The base of every test suite. Each `test_*` method runs on a new suite, which is in the tree.

const Comparison := preload("res://packetdef_harness/comparison.gd")
const Scenes := preload("res://packetdef_harness/scenes.gd")

var failures: PackedStringArray = []
var check_count := 0


func check(condition: bool, message: String) -> void:
	check_count += 1
	if not condition:
		failures.append(_caller() + message)


## Strict and deep: 1 is not 1.0, and an `Array[int]` is not an `Array`.
func equal(actual: Variant, expected: Variant) -> void:
	_expect_none(Comparison.of_values(actual, expected))


func same_tree(actual: Node, expected: Node) -> void:
	_expect_none(Comparison.of_trees(actual, expected))


## What `PackedScene` makes of the node. The caller frees it.
func packed_copy(node: Node) -> Node:
	return Scenes.packed_copy(node)


## Polls a server, a frame at a time.
func until(server: WebSocketPeer, condition: Callable) -> void:
	for _frame: int in 500:
		server.poll()
		if condition.call():
			return
		await get_tree().process_frame
	check(false, "it did not happen")


func _expect_none(differences: PackedStringArray) -> void:
	check(differences.is_empty(), Comparison.summary(differences))


func _caller() -> String:
	for frame: Dictionary in get_stack():
		var function: String = frame.function
		if function.begins_with("test_"):
			return "line %d: " % frame.line
	return ""
