extends Node2D
## Counts calls, and has variables of the kinds that the rules look into.

@export var path: NodePath
@export var paths: Array[NodePath]
@export var anything: Variant
@export var friend: Node
@export var drift: Vector2

var calls := 0


func count(_argument: Variant = null) -> void:
	calls += 1
