extends Node
## Runs a test's code from each place where an entity's script runs.

static var hook: Callable

@export var level := 0.0:
	set(value):
		level = value
		hook.call()


func _init() -> void:
	hook.call()


func _ready() -> void:
	hook.call()


func _exit_tree() -> void:
	hook.call()
