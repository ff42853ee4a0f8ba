extends SceneTree
## Times the add-on beside the engine's own ways, on the scene that the command line names.

const Comparison := preload("comparison.gd")

const ROUNDS := 21
const DYNAMIC_PROPERTIES := 5

var _codec := EntityCodec.new()


func _initialize() -> void:
	var path := "res://" + OS.get_cmdline_user_args()[0].trim_prefix("res://")
	var scene := load(path) as PackedScene
	if scene == null:
		quit(1)
		return
	var tree := scene.instantiate()
	_add_dynamic_properties(tree)
	var is_faithful := _is_faithful(tree)
	if is_faithful:
		# Outside the tree, getting a global transform prints an error, which would be timed.
		await process_frame
		root.add_child(tree)
		_measure(tree)
	tree.free()
	quit(0 if is_faithful else 1)


## Properties that no list made for a class would have.
func _add_dynamic_properties(tree: Node) -> void:
	var material := StandardMaterial3D.new()
	for mesh: MeshInstance3D in _some(tree, "MeshInstance3D"):
		var own := mesh.material_override
		if mesh.get_surface_override_material_count() > 0:
			mesh.set_surface_override_material(0, material if own == null else own)
	for control: Control in _some(tree, "Control"):
		control.add_theme_font_size_override("font_size", 20)
	for node: Node in _some(tree, "Node"):
		node.set_meta("measured", true)


func _some(tree: Node, type: String) -> Array[Node]:
	return tree.find_children("*", type).slice(-DYNAMIC_PROPERTIES)


func _is_faithful(tree: Node) -> bool:
	var bytes := _codec.write_entity_data(tree)
	var copy: Node = null if bytes.is_empty() else _codec.read_entity_data(bytes)
	if copy == null:
		printerr(_codec.last_error())
		return false
	var differences := Comparison.of_trees(copy, tree)
	copy.free()
	if not differences.is_empty():
		printerr(Comparison.summary(differences))
	return differences.is_empty()


func _measure(tree: Node) -> void:
	var bytes := _codec.write_entity_data(tree)
	var packed := _pack(tree)
	var times := _median_milliseconds(
		{
			"write_entity_data": _codec.write_entity_data.bind(tree),
			"get_property_list and get": _get_every_property.bind(tree),
			"PackedScene.pack": _pack.bind(tree),
			"read_entity_data": _codec.read_entity_data.bind(bytes),
			"PackedScene.instantiate": packed.instantiate,
		}
	)
	var node_count := tree.find_children("*", "", true, false).size() + 1
	print("%d nodes, median of %d rounds" % [node_count, ROUNDS])
	for job: String in times:
		print("%-26s %8.2f ms" % [job, times[job]])
	for baseline: String in ["get_property_list and get", "PackedScene.pack"]:
		print(
			"writing is %.2fx as fast as %s" % [times[baseline] / times.write_entity_data, baseline]
		)
	var read_ratio: float = times.read_entity_data / times["PackedScene.instantiate"]
	print("reading takes %.2fx the time of PackedScene.instantiate" % read_ratio)
	ResourceSaver.save(packed, "user://measured.scn")
	var saved := FileAccess.get_file_as_bytes("user://measured.scn")
	print("%d bytes, beside %d for a binary .scn" % [bytes.size(), saved.size()])


## The jobs take turns. Each runs once untimed first, so that none gains from the one before it.
func _median_milliseconds(jobs: Dictionary[String, Callable]) -> Dictionary[String, float]:
	var samples: Dictionary[String, Array] = {}
	for _round: int in ROUNDS:
		for job: String in jobs:
			_milliseconds(jobs[job])
			samples.get_or_add(job, []).append(_milliseconds(jobs[job]))
	var medians: Dictionary[String, float] = {}
	for job: String in jobs:
		samples[job].sort()
		medians[job] = samples[job][ROUNDS >> 1]
	return medians


## What the job makes is freed outside its time.
func _milliseconds(job: Callable) -> float:
	var start := Time.get_ticks_usec()
	var made: Variant = job.call()
	var elapsed := Time.get_ticks_usec() - start
	if made is Node:
		made.free()
	return elapsed / 1000.0


func _pack(tree: Node) -> PackedScene:
	var scene := PackedScene.new()
	scene.pack(tree)
	return scene


## How the game that EntityData comes from reads a tree, less its encoding of the values.
func _get_every_property(node: Node) -> void:
	for property: Dictionary in node.get_property_list():
		node.get(property.name)
	for child: Node in node.get_children():
		_get_every_property(child)
