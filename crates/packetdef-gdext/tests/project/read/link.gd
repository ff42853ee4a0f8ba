extends Resource

@export var next: Resource

var set_ups := 0


func _setup_local_to_scene() -> void:
	set_ups += 1
