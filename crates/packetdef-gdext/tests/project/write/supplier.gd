extends Node
## Adds a child to its sibling.


func _ready() -> void:
	get_node("../Store").add_child(Node2D.new())
	get_node("../Store").add_child.call_deferred(Node3D.new())
