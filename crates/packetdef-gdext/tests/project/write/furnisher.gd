extends Node
## Adds a child in each way that a script does as its node enters the tree.

@export var lamp: Node

@onready var clock := _furnish(Timer.new())


func _enter_tree() -> void:
	_furnish(Marker2D.new())


func _ready() -> void:
	lamp = _furnish(Node2D.new())
	lamp.name = "Lamp"
	lamp.add_child(Node.new())
	add_child.call_deferred(Node3D.new())
	if has_node("Shelf"):
		$Shelf.add_child(Label.new())


func _furnish(child: Node) -> Node:
	add_child(child)
	return child
