extends Node2D

signal hurt(amount: int)

enum Mood { CALM, ANGRY }

const Item := preload("item.gd")

@export var health := 100
@export var speed := 1.5
@export var title := "nobody"
@export var mood := Mood.CALM
@export var tags: Array[StringName] = [&"new"]
@export var prices: Dictionary[String, int] = {}
@export var route := PackedVector2Array()
@export var home := NodePath()
@export var weapon: Item
@export var bag: Array[Item] = []
@export var slots: Dictionary[StringName, Item] = {}
@export var friend: Node
@export var squad: Array[Node2D] = []
@export var roles: Dictionary[String, Node] = {}
@export_storage var anything: Variant = 5

var heard: Array = []


func hear(first: Variant = null, second: Variant = null) -> void:
	heard.append([first, second])
