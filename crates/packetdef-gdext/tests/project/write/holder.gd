extends Node

signal rang(times: int)

@export var health := 100
@export var friend: Node
@export var crew: Array[Node] = []
@export var anything: Variant


func hear(_first: Variant = null, _second: Variant = null) -> void:
	pass
