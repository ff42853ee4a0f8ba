extends "res://suite.gd"
## Resources that hold one another are freed when nothing else holds them, and no sooner.

const M := preload("res://rules/message.gd")
const LINK := "res://read/link.gd"

var _codec := EntityCodec.new()


func test_a_cycle_goes_with_its_entity() -> void:
	var atlas := M.resource("AtlasTexture", {"metadata/back": M.shared(0)})
	for ring: M.Encoded in [
		_ring(),
		M.resource("Resource", {"metadata/all": M.dictionary([1, M.shared(0), 2, M.shared(0)])}),
		M.resource("AtlasTexture", {"atlas": atlas}),
	]:
		var node := _read(ring)
		var watched: WeakRef = weakref(node.get_meta("ring"))
		await _frames()
		check(watched.get_ref() != null, "it went too soon")
		node.free()
		await _frames()
		equal(watched.get_ref(), null)


func test_a_cycle_that_the_game_holds_stays_whole() -> void:
	var node := _read(_ring())
	var second: Resource = node.get_meta("ring").next
	var watched: WeakRef = weakref(second)
	node.free()
	await _frames()
	check(second.next.next == second, "the ring is open")
	second = null
	await _frames()
	equal(watched.get_ref(), null)


func test_so_does_one_whose_container_the_game_holds() -> void:
	var node := _read(M.resource("Resource", {"metadata/all": M.dictionary([1, M.shared(0)])}))
	var all: Dictionary = node.get_meta("ring").get_meta("all")
	var watched: WeakRef = weakref(all[1])
	node.free()
	await _frames()
	check(all[1].get_meta("all", {}) == all, "the ring is open")
	all = {}
	await _frames()
	equal(watched.get_ref(), null)


func test_a_cycle_that_an_update_replaces_is_freed() -> void:
	var entities := {1: self}
	var update := PackedByteArray([36]) + M.update(1, {"metadata/ring": _ring()})
	var watched := []
	for _update: int in 500:
		check(_codec.apply(update, entities), _codec.last_error())
		watched.append(weakref(get_meta("ring")))
	await _frames()
	equal(watched.filter(func(it: WeakRef) -> bool: return it.get_ref() != null).size(), 1)


## `scripts/test-godot` fails if the engine reports a leak.
func test_a_cycle_that_lasts_until_the_end_does_not_leak() -> void:
	var node := _read(_ring())
	get_tree().root.add_child(node)


func _ring() -> M.Encoded:
	var second := M.resource("Resource", {"script": M.file(LINK), "next": M.shared(0)})
	return M.resource("Resource", {"script": M.file(LINK), "next": second})


func _read(ring: M.Encoded) -> Node:
	var node := _codec.read_entity_data(M.node("Node", {"metadata/ring": ring}))
	equal(_codec.last_error(), "")
	return node


func _frames() -> void:
	for _frame: int in 3:
		await get_tree().process_frame
