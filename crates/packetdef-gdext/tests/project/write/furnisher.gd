extends Node
## Adds children as its node enters the tree, in the two ways that the manual gives.

var clock: Timer


func _ready() -> void:
	clock = Timer.new()
	add_child(clock, false, INTERNAL_MODE_BACK)
	if not has_node("Lamp"):
		var lamp := Label.new()
		lamp.name = "Lamp"
		add_child(lamp)
