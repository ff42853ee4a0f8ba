extends Node

@export var legs := 0:
	set(count):
		legs = count
		for _leg: int in count:
			add_child(Node2D.new())

var clock := Timer.new()


func _init() -> void:
	clock.wait_time = 5.0
	add_child(clock)
