extends CharacterBody3D
## The recorded packets name this script, its variables and the files beside it.

@export var title: String
@export var health: int
@export var stats: Dictionary
@export var loot: Array[StringName]
@export var target: Node
