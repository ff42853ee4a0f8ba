extends RefCounted
## Values for a rule of the table: at its edges, beyond them, at random, and of a given size.

const Samples := preload("samples.gd")
const Table := preload("table.gd")

const TINY := 1e-30
const NUMERIC := [
	"int",
	"float",
	"Vector2",
	"Vector2i",
	"Vector3",
	"Color",
	"Rect2",
	"AABB",
	"Plane",
	"Quaternion",
	"Basis",
	"Transform2D",
	"Transform3D"
]
const RESOURCES := ["GradientTexture2D", "BoxMesh", "StandardMaterial3D", "Curve", "FontVariation"]


static func edges(rule: Table.Rule) -> Array:
	var type := rule.shape[0]
	if type in NUMERIC:
		return _numbers(rule).map(func(it: float) -> Variant: return _filled(type, [it]))
	var values := []
	match type:
		"bool":
			values = [rule.least > 0, rule.most > 0]
		"String", "StringName":
			values = ["", "go", "Knee", "../x/%:\n\t\u202e\u0301\u05d0😀", "word ".repeat(40)]
		"NodePath":
			values = [^"", ^".", ^"..", ^"../B", ^"../Mark", ^"../Gone", ^"../B:position"]
		"Object":
			values = [null] + RESOURCES.map(Samples.of)
		"any":
			values = [null, -Table.WIDEST, NAN, "x", [[]], PackedByteArray([1])]
		_:
			values = [[], {}]
			for size: int in [0, 1, 2, 3, 4, 12]:
				for number: float in [0.0, 1.0, rule.least, rule.most]:
					values.append(_list(type, size, func() -> float: return number))
	return values


## Those that the table must refuse.
static func beyond(rule: Table.Rule) -> Array:
	var type := rule.shape[0]
	if type == "bool" and rule.is_ranged:
		return [rule.most == 0]
	if type not in NUMERIC or "|" in rule.shape and "Nil" not in rule.shape:
		return []
	var numbers := [rule.least - 1 - absf(rule.least) / 100, rule.most + 1 + rule.most / 100]
	if type != "int" and type != "Vector2i":
		numbers += [NAN, INF, -INF]
	elif type == "Vector2i" and not rule.is_ranged:
		return []
	return numbers.map(func(it: float) -> Variant: return _filled(type, [it]))


static func random(rule: Table.Rule, dice: RandomNumberGenerator) -> Variant:
	var type := rule.shape[0]
	var number := _random_number.bind(rule, dice)
	if type in NUMERIC:
		return _filled(type, range(1 + dice.randi() % 4).map(number.unbind(1)))
	if type.begins_with("Packed") and dice.randf() < 0.8:
		return _list(type, [3, 4, 6, 12, 60][dice.randi() % 5], number)
	var all := edges(rule)
	return all[dice.randi() % all.size()]


## A value that asks for about so much. It is null if the rule has no such scale.
static func sized(rule: Table.Rule, size: int, dice: RandomNumberGenerator) -> Variant:
	var type := rule.shape[0]
	if type in ["int", "float", "Vector2i"] and rule.is_ranged and rule.most > 9:
		return _filled(type, [clampf(size, rule.least, rule.most)])
	if type == "String" and rule.shape.size() > 1 and rule.shape[1] in ["text", "markup"]:
		return Samples.TEXT.repeat(1 + size / 30).left(size)
	if type.begins_with("Packed") and type not in ["PackedByteArray", "PackedStringArray"]:
		return _list(type, size - size % 6, func() -> float: return dice.randf_range(1, 90))
	return null


static func _numbers(rule: Table.Rule) -> Array:
	var is_whole := rule.shape[0] in ["int", "Vector2i"]
	if is_whole and rule.most - rule.least < 20:
		return range(rule.least, rule.most + 1)
	var numbers := [rule.least, -1.0, 0.0, rule.most]
	numbers += [1.0, -2147483648.0, 2147483647.0] if is_whole else [TINY, 3e4]
	return numbers.filter(func(it: float) -> bool: return it >= rule.least and it <= rule.most)


static func _random_number(rule: Table.Rule, dice: RandomNumberGenerator) -> float:
	var all := _numbers(rule)
	if dice.randf() < 0.5:
		return all[dice.randi() % all.size()]
	var number := pow(10, dice.randf_range(-4, 7)) * (1 if dice.randf() < 0.75 else -1)
	return rule.least + fposmod(number, rule.most - rule.least + TINY) if rule.is_ranged else number


## The numbers are taken in turn, as often as the type needs.
static func _filled(type: String, numbers: Array) -> Variant:
	var n := numbers + numbers + numbers + numbers
	var flat := Vector2(n[0], n[1])
	var solid := Vector3(n[0], n[1], n[2])
	var basis := Basis(Vector3(n[1], 0, 0), Vector3(0, n[2], 0), Vector3(0, n[0], n[3]))
	var by_type := {
		"int": int(n[0]),
		"float": float(n[0]),
		"Vector2": flat,
		"Vector2i": Vector2i(flat),
		"Vector3": solid,
		"Color": Color(n[0], n[1], n[2], n[3]),
		"Rect2": Rect2(flat, Vector2(n[2], n[3])),
		"AABB": AABB(solid, Vector3(n[3], n[2], n[1])),
		"Plane": Plane(solid, n[3]),
		"Quaternion": Quaternion(n[0], n[1], n[2], n[3]),
		"Basis": basis,
		"Transform2D": Transform2D(Vector2(n[2], 0), Vector2(n[0], n[3]), flat),
		"Transform3D": Transform3D(basis, solid),
	}
	return by_type[type]


static func _list(type: String, size: int, number: Callable) -> Variant:
	var lists := {
		"PackedVector2Array": ["Vector2", TYPE_PACKED_VECTOR2_ARRAY],
		"PackedVector3Array": ["Vector3", TYPE_PACKED_VECTOR3_ARRAY],
		"PackedColorArray": ["Color", TYPE_PACKED_COLOR_ARRAY],
		"PackedInt32Array": ["int", TYPE_PACKED_INT32_ARRAY],
		"PackedByteArray": ["int", TYPE_PACKED_BYTE_ARRAY],
		"PackedFloat32Array": ["float", TYPE_PACKED_FLOAT32_ARRAY],
	}
	var kind: Array = lists.get(type, ["float", TYPE_ARRAY])
	var items := []
	for _item: int in size:
		items.append(_filled(kind[0], [number.call(), number.call(), number.call()]))
	return type_convert(items, kind[1])
