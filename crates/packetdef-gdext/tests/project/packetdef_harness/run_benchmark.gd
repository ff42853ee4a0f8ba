extends SceneTree
## Times the scene that the command line names.

const TreeBenchmark := preload("tree_benchmark.gd")

const DYNAMIC_PROPERTIES := 5


func _initialize() -> void:
	await process_frame
	var path := "res://" + OS.get_cmdline_user_args()[0].trim_prefix("res://")
	var scene := load(path) as PackedScene
	if scene == null:
		quit(1)
		return
	var tree := scene.instantiate()
	_add_dynamic_properties(tree)
	quit(0 if TreeBenchmark.new().measure(path.get_file(), tree, root) else 1)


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
