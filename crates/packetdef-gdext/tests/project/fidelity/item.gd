extends Resource

@export var label := "stick"
@export var part: Resource
