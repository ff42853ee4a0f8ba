extends RefCounted
## Finding and copying scenes.


static func packed_copy(node: Node) -> Node:
	var scene := PackedScene.new()
	return scene.instantiate() if scene.pack(node) == OK else null


## The scene files in a folder and below it, apart from those that the editor ignores.
static func find(folder: String) -> PackedStringArray:
	var paths: PackedStringArray = []
	if FileAccess.file_exists(folder.path_join(".gdignore")):
		return paths
	for file: String in DirAccess.get_files_at(folder):
		if file.get_extension() in ["tscn", "scn"]:
			paths.append(folder.path_join(file))
	for below: String in DirAccess.get_directories_at(folder):
		paths.append_array(find(folder.path_join(below)))
	return paths
