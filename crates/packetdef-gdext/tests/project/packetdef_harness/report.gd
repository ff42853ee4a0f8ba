extends RefCounted
## The lines that `scripts/test-godot` counts.


static func result(title: String, failures: PackedStringArray) -> void:
	print("ok " if failures.is_empty() else "FAILED ", title)
	for failure: String in failures:
		print(failure.indent("    "))


static func finish(tree: SceneTree) -> void:
	print("finished")
	tree.quit()
