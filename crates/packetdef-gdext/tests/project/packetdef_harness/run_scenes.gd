extends SceneTree
## Round-trips every scene of a project. None enters the tree, where it would start the game.

const Comparison := preload("comparison.gd")
const Report := preload("report.gd")
const Scenes := preload("scenes.gd")


func _initialize() -> void:
	var paths := Scenes.find("res://")
	if paths.is_empty():
		Report.result("scenes", ["the project has no scenes"])
	var accepted := 0
	for path: String in paths:
		var scene := load(path) as PackedScene
		if scene == null or not scene.can_instantiate():
			Report.result(path, ["the engine cannot load it"])
		elif _round_trip(path, scene):
			accepted += 1
	print("The default rules accept %d of %d scenes." % [accepted, paths.size()])
	Report.finish(self)


## Tells whether the default rules accept the scene. It is no failure if they do not.
func _round_trip(path: String, scene: PackedScene) -> bool:
	var codec := EntityCodec.new()
	var original := scene.instantiate()
	var bytes := codec.write_entity_data(original)
	var copy: Node = null if bytes.is_empty() else codec.read_entity_data(bytes)
	var accepted := copy != null
	if not accepted and not bytes.is_empty():
		print("refused by default: %s: %s" % [path, codec.last_error()])
		codec.rules.allow_everything()
		copy = codec.read_entity_data(bytes)
	if copy == null:
		Report.result(path, [codec.last_error()])
	else:
		Report.result(path, Comparison.of_trees(copy, original))
		copy.free()
	original.free()
	return accepted
