extends Node

@export var legs := 0:
	set(count):
		legs = count
		for _leg: int in count:
			add_child(Node2D.new())


func _init() -> void:
	add_child(Timer.new())
