extends Node
## Has as many stored properties as `count` says.

@export var count := 0

var _slots: Dictionary[StringName, Variant] = {}


func _get_property_list() -> Array[Dictionary]:
	var properties: Array[Dictionary] = []
	for index: int in count:
		properties.append({"name": "slot/%d" % index, "type": TYPE_INT})
	return properties


func _get(property: StringName) -> Variant:
	return _slots.get(property, 0) if property.begins_with("slot/") else null


func _set(property: StringName, value: Variant) -> bool:
	if property.begins_with("slot/"):
		_slots[property] = value
	return property in _slots
