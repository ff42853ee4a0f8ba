extends RefCounted
## A node or a resource of a message, which a case can change before it is encoded.

const Item := preload("item.gd")
const Message := preload("res://rules/message.gd")

var type: String
var properties: Dictionary
var children: Array


func _init(of_type: String, with_properties := {}, with_children := []) -> void:
	type = of_type
	properties = with_properties.duplicate()
	children = with_children.duplicate()


func named(name: String) -> Item:
	properties = {"name": name}.merged(properties)
	properties.name = name
	return self


func bytes() -> PackedByteArray:
	var below := children.map(func(child: Item) -> PackedByteArray: return child.bytes())
	return Message.node(type, encoded(properties), below)


static func encoded(all: Dictionary) -> Dictionary:
	var values := {}
	for name: String in all:
		values[name] = _value(all[name])
	return values


static func _value(value: Variant) -> Variant:
	if value is Item:
		return Message.resource(value.type, encoded(value.properties))
	if not _has_objects(value) or value is Object:
		return value
	if value is Array:
		return Message.array(value.map(_value))
	var items := []
	for key: Variant in value:
		items += [key, _value(value[key])]
	return Message.dictionary(items)


static func _has_objects(value: Variant) -> bool:
	if value is Dictionary:
		return value.values().any(_has_objects)
	return value.any(_has_objects) if value is Array else value is Object
