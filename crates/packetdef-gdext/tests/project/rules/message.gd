## Makes the bytes of entities, including those that the writer would never make.

## A value that is encoded already.
class Encoded:
	var bytes: PackedByteArray

	func _init(encoded: PackedByteArray) -> void:
		bytes = encoded


static func node(type: String, properties := {}, children := []) -> PackedByteArray:
	var bytes := PackedByteArray([0]) + _text(type) + _properties(properties)
	bytes += _flint(children.size())
	for child: PackedByteArray in children:
		bytes += child
	return bytes


static func scene(path: String) -> PackedByteArray:
	return PackedByteArray([1]) + _text(path)


static func resource(type: String, properties := {}) -> Encoded:
	return Encoded.new(PackedByteArray([2]) + _text(type) + _properties(properties))


static func file(path: String) -> Encoded:
	return Encoded.new(PackedByteArray([3]) + _text(path))


static func variant(bytes: PackedByteArray) -> Encoded:
	return Encoded.new(PackedByteArray([5]) + _sized(bytes))


static func node_at(path: String) -> Encoded:
	return Encoded.new(PackedByteArray([6]) + _text(path))


static func shared(number: int) -> Encoded:
	return Encoded.new(PackedByteArray([7]) + _flint(number))


static func array(items: Array) -> Encoded:
	return _collection(8, [], items)


## The items are a key, its value, the next key and so on.
static func dictionary(items: Array) -> Encoded:
	return _collection(9, {}, items)


## An item of `changes`.
static func entity(id: int, key: String, data: PackedByteArray) -> PackedByteArray:
	return _id(id) + _text(key) + data


## An item of `changes`.
static func update(id: int, properties: Dictionary) -> PackedByteArray:
	return _id(id) + _properties(properties)


static func changes(
	removed: Array, spawned: Array, updated: Array, reset := false
) -> PackedByteArray:
	var bytes := PackedByteArray([201, int(reset)])
	for items: Array in [removed.map(_id), spawned, updated]:
		bytes += _flint(items.size())
		for item: PackedByteArray in items:
			bytes += item
	return bytes


static func _collection(tag: int, empty: Variant, items: Array) -> Encoded:
	var bytes := PackedByteArray([tag]) + _sized(var_to_bytes(empty)) + _flint(items.size())
	for item: Variant in items:
		bytes += _value(item)
	return Encoded.new(bytes)


static func _id(id: int) -> PackedByteArray:
	var bytes := PackedByteArray([0, 0, 0, 0])
	bytes.encode_u32(0, id)
	bytes.reverse()
	return bytes


## A name may be bytes, since a String cannot hold every name.
static func _properties(properties: Dictionary) -> PackedByteArray:
	var bytes := _flint(properties.size())
	for key: Variant in properties:
		bytes += (_sized(key) if key is PackedByteArray else _text(key)) + _value(properties[key])
	return bytes


static func _value(value: Variant) -> PackedByteArray:
	return (value if value is Encoded else variant(var_to_bytes(value))).bytes


static func _text(text: String) -> PackedByteArray:
	return _sized(text.to_utf8_buffer())


static func _sized(bytes: PackedByteArray) -> PackedByteArray:
	return _flint(bytes.size()) + bytes


static func _flint(number: int) -> PackedByteArray:
	if number >= 1 << 14:
		return _id(number | 1 << 31)
	return PackedByteArray([number] if number < 64 else [64 | number >> 8, number & 255])
