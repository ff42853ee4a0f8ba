extends Node

static var everybody := 1

@export var count := 0
@export var numbers: Array[int] = []
@export var other: Node
@export var anything: Variant


func _init() -> void:
	renamed.connect(get_name)
