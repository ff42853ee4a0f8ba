extends RefCounted
## The messages of the sweep, in families. A case follows from its family and its number alone.

enum Verdict { ANY, ACCEPTED, REFUSED }

const Bombs := preload("bombs.gd")
const Item := preload("item.gd")
const Message := preload("res://rules/message.gd")
const Samples := preload("samples.gd")
const Specimen := preload("specimen.gd")
const Table := preload("table.gd")
const Values := preload("values.gd")

const LARGEST := 65_535
const SEEDED := {"pairs": 100_000, "damage": 100_000, "trees": 30_000, "layouts": 10_000}
const REFLOWING := [
	"Label",
	"Button",
	"RichTextLabel",
	"TextEdit",
	"ItemList",
	"TextureRect",
	"TextureRect",
	"TabBar"
]
## Parts of the names of the properties that bear on a layout.
const LAYOUT := ["size_flags", "wrap_mode", "fit_", "expand", "auto_h", "auto_w", "scroll_mode"]


class Case:
	var title: String
	var messages: Array
	var verdict: Verdict

	func _init(named: String, fed: Array, expected := Verdict.ANY) -> void:
		title = named
		messages = fed
		verdict = expected


var _table := Table.new()
var _dice := RandomNumberGenerator.new()
var _codec := EntityCodec.new()
var _places: Dictionary[String, Array] = {}
var _family: String
## For a family that is not seeded, what makes each of its cases.
var _makers: Array[Callable] = []


func _init(family: String) -> void:
	_family = family
	if family not in SEEDED:
		call("_list_" + family)


func count() -> int:
	return SEEDED.get(_family, _makers.size())


func make(number: int) -> Case:
	_dice.seed = hash([_family, number])
	return call("_" + _family, number) if _family in SEEDED else _makers[number].call()


func _list_classes() -> void:
	for type: String in _table.classes:
		_makers.append(_plain.bind(type))


func _list_edges() -> void:
	_list_values(_edge)


func _list_keys() -> void:
	_list_values(_key)


func _list_updates() -> void:
	_list_values(_update, true)


func _list_values(maker: Callable, of_nodes_only := false) -> void:
	for type: String in _table.classes:
		if of_nodes_only and not ClassDB.is_parent_class(type, "Node"):
			continue
		for place: Array in _places_of(type):
			for value: Variant in Values.edges(place[0]):
				_makers.append(maker.bind(type, place[1], value, Verdict.ANY))
			for value: Variant in Values.beyond(place[0]):
				_makers.append(maker.bind(type, place[1], value, Verdict.REFUSED))


func _list_crowds() -> void:
	for type: String in _table.classes:
		for form: Callable in [_bare_row, _row, _chain, _brood]:
			if form == _row or ClassDB.is_parent_class(type, "Node"):
				_makers.append(_largest.bind("%s %s" % [type, form.get_method()], form.bind(type)))


func _list_sizes() -> void:
	for type: String in _table.classes:
		for place: Array in _places_of(type):
			var is_inherited: bool = place[0] not in _table.own_rules(type)
			if Values.sized(place[0], 9, _dice) == null or is_inherited and "theme_" in place[1]:
				continue
			for copies: int in [1, 30]:
				var title := "%d x %s.%s" % [copies, type, place[1]]
				_makers.append(_largest.bind(title, _sized.bind(type, place, copies)))


func _list_bombs() -> void:
	var bombs := Bombs.new()
	for method: Dictionary in bombs.get_script().get_script_method_list():
		if not method.name.begins_with("_") and not method.name.begins_with("@"):
			var build := func(size: int) -> Variant: return bombs.call(method.name, size)
			_makers.append(_largest.bind(method.name, build))


func _plain(type: String) -> Case:
	return Case.new(type, [_spawn(Specimen.new(type).root)], Verdict.ACCEPTED)


func _edge(type: String, name: String, value: Variant, verdict: Verdict) -> Case:
	var specimen := Specimen.new(type)
	specimen.subject.properties[name] = value
	return Case.new(_title(type, {name: value}), [_spawn(specimen.root)], verdict)


## A discrete track and, for the numbers that allow it, a cubic one, which overshoots its keys.
func _key(type: String, name: String, value: Variant, verdict: Verdict) -> Case:
	var specimen := Specimen.new(type)
	var rule := _rule(type, name)
	var is_blended := rule.shape[0] in Values.NUMERIC and not rule.is_ranged and _dice.randf() < 0.5
	var keys := [value, Values.random(rule, _dice), value]
	var tracks := Samples.track(0, specimen.path + ":" + name, keys, 0 if is_blended else 1)
	tracks["tracks/0/interp"] = Animation.INTERPOLATION_CUBIC
	specimen.root.children.append(Samples.player(Item.new("Animation", tracks)))
	# A colon ends a name in a track's path, so such a track is of another property.
	var expected := Verdict.ANY if ":" in name else verdict
	return Case.new(_title(type, {name: keys}), [_spawn(specimen.root)], expected)


func _update(type: String, name: String, value: Variant, verdict: Verdict) -> Case:
	var root := Specimen.new(type).node
	for property: String in root.properties.keys():
		if root.properties[property] is NodePath or ClassDB.is_parent_class(type, "AnimationMixer"):
			root.properties.erase(property)
	var update := Message.changes([], [], [Message.update(1, Item.encoded({name: value}))])
	return Case.new(_title(type, {name: value}), [_spawn(root), update], verdict)


func _pairs(number: int) -> Case:
	var type := _table.classes[number % _table.classes.size()]
	var specimen := Specimen.new(type)
	var changes := _scramble(specimen.subject, 2)
	return Case.new(_title(type, changes), [_spawn(specimen.root)])


func _damage(number: int) -> Case:
	var type := _table.classes[number % _table.classes.size()]
	var specimen := Specimen.new(type)
	# Damage to a class, a name or a length seldom gets as far as the engine, so most is to values.
	if number / _table.classes.size() % 4 == 0:
		return Case.new(type, [_damaged_bytes(_spawn(specimen.root), 0)])
	if specimen.subject.properties.keys().all(func(it: String) -> bool: return it == "name"):
		_scramble(specimen.subject, 2)
	for _fault: int in 1 + _dice.randi() % 2:
		specimen.subject.properties = _damaged(specimen.subject).properties
	return Case.new(type, [_spawn(specimen.root)])


## A copy with a fault in one of the values that are in it.
func _damaged(value: Variant) -> Variant:
	if value is Item and value.properties:
		return Item.new(value.type, _damaged(value.properties))
	if (value is Dictionary or value is Array) and value:
		var copy: Variant = value.duplicate()
		var key: Variant = _pick(copy.keys() if copy is Dictionary else range(copy.size()))
		copy[key] = _damaged(copy[key])
		return copy
	return value if value is Object else Message.variant(_damaged_bytes(var_to_bytes(value), 4))


func _damaged_bytes(bytes: PackedByteArray, header: int) -> PackedByteArray:
	var place := _dice.randi_range(header if bytes.size() > header else 0, bytes.size() - 1)
	match _dice.randi() % 4:
		0:
			bytes[place] ^= 1 << _dice.randi() % 8
		1:
			bytes[place] = _dice.randi()
		2:
			bytes[place] += _pick([1, -1])
		3:
			var number: int = _pick([0, -1, 0x7FFFFFFF, 0x7F800000, 0x4F000000, 70_000])
			bytes.encode_s32(mini(place & ~3, bytes.size() - 4), number)
	return bytes


## Nodes of any classes under one another, since some do harm only together.
func _trees(_number: int) -> Case:
	var base: String = _pick(["Control", "Control", "Node2D", "Node3D", "Node"])
	var types := Array(_table.classes).filter(ClassDB.is_parent_class.bind(base))
	var items: Array[Item] = [Item.new("Node")]
	var titles: PackedStringArray = []
	for index: int in 2 + _dice.randi() % 7:
		var item := Specimen.new(_pick(types)).node.named("N%d" % index)
		var above := maxi(items.size() - 1 - _dice.randi() % 3, 0)
		var before := item.properties.duplicate()
		var changes := _scramble(item, 5)
		# One value that is refused would spare the engine all the others.
		while not _is_accepted(_spawn(Item.new("Node", {}, [item]))) and changes:
			changes.erase(changes.keys()[-1])
			item.properties = before.merged(changes, true)
		if _is_accepted(_spawn(Item.new("Node", {}, [item]))):
			titles.append("%d/%s" % [above, _title(item.type, changes)])
			items[above].children.append(item)
			items.append(item)
	return Case.new("; ".join(titles), [_spawn(items[0])])


## Containers around controls whose least size depends on their size, which may never settle.
func _layouts(_number: int) -> Case:
	var containers := Array(_table.classes).filter(ClassDB.is_parent_class.bind("Container"))
	var items: Array[Item] = [Item.new(_pick(containers), {"size": _some_size(300)})]
	var titles: PackedStringArray = [_title(items[0].type, items[0].properties)]
	for _index: int in 3 + _dice.randi() % 8:
		var is_container := _dice.randf() < 0.35
		var item := Samples.of(_pick(containers if is_container else REFLOWING))
		var changes := {}
		for place: Array in _places_of(item.type):
			var is_of_layout := LAYOUT.any(func(it: String) -> bool: return it in place[1])
			if is_of_layout and place[0].shape[0] in ["bool", "int"] and _dice.randf() < 0.5:
				changes[place[1]] = Values.random(place[0], _dice)
		if _dice.randf() < 0.3:
			changes.custom_minimum_size = _some_size(90)
		item.properties.merge(changes, true)
		var above := _dice.randi() % items.size()
		items[above].children.append(item)
		titles.append("%d/%s" % [above, _title(item.type, changes)])
		if is_container:
			items.append(item)
	return Case.new("; ".join(titles), [_spawn(items[0])])


func _some_size(most: int) -> Vector2:
	return Vector2(_dice.randi() % most, _dice.randi() % most)


func _bare_row(size: int, type: String) -> Item:
	return Item.new("Node", {}, _copies(Item.new(type), size))


func _row(size: int, type: String) -> Item:
	var specimen := Specimen.new(type)
	specimen.node.properties.erase("name")
	specimen.parent.children += _copies(specimen.node, size)
	return specimen.root


## As deep as a message can nest, with the rest at the bottom.
func _chain(size: int, type: String) -> Item:
	var chain := _bare_row(maxi(size - 120, 0), type)
	chain.type = type
	for _level: int in mini(size, 120):
		chain = Item.new(type, {}, [chain])
	return Item.new("Node", {}, [chain])


func _brood(size: int, type: String) -> Item:
	var child := "Control" if ClassDB.is_parent_class(type, "Control") else "Node2D"
	var parent := Samples.of(type)
	parent.children = _copies(Item.new("Node3D" if "3D" in type else child), size)
	return Item.new("Node", {}, [parent, Item.new("Node3D").named("Mark")])


func _sized(size: int, type: String, place: Array, copies: int) -> Item:
	var specimen := Specimen.new(type)
	var rule: Table.Rule = place[0]
	var is_number := rule.shape[0] in Values.NUMERIC
	var scale := int(rule.most * pow(float(size) / LARGEST, 1.5)) if is_number else size / copies
	specimen.subject.properties[place[1]] = Values.sized(rule, scale, _dice)
	specimen.node.properties.erase("name")
	specimen.parent.children += _copies(specimen.node, copies - 1)
	return specimen.root


## The largest of a series of messages that fits in 64 KiB and that the rules accept. `build`
## gives a tree, or whole messages.
func _largest(title: String, build: Callable) -> Case:
	var size := LARGEST if "." in title else 8192
	while true:
		var built: Variant = build.call(size)
		var messages: Array = built if built is Array else [_spawn(built)]
		var excess: float = float(messages[-1].size()) / LARGEST
		if size <= 1 or excess <= 1 and _is_accepted(messages[0]):
			return Case.new("%s at %d" % [title, size], messages)
		size = maxi(int(size * (0.98 / excess if excess > 1 else 0.7)), 1)
	return null


func _is_accepted(changes: PackedByteArray) -> bool:
	var node := _codec.read_entity_data(changes.slice(9, -1))
	if node != null:
		node.free()
	return _codec.last_error() == ""


## Sets some properties at random, more often the class's own than those that all classes have.
func _scramble(item: Item, how_many: int) -> Dictionary:
	var places := _places_of(item.type)
	var changes := {}
	for _change: int in how_many:
		var place: Array = places[int(places.size() * pow(_dice.randf(), 1.6))]
		changes[place[1]] = Values.random(place[0], _dice)
	changes.erase("name")
	item.properties.merge(changes, true)
	return changes


## Each rule of a class with a name that it covers.
func _places_of(type: String) -> Array:
	if type not in _places:
		var object: Object = ClassDB.instantiate(type)
		var listed := object.get_property_list().map(func(it: Dictionary) -> String: return it.name)
		if object is Node:
			object.free()
		if type == "Theme":
			listed += ["Label/font_sizes/font_size", "Button/constants/outline_size"]
		if type == "AnimationTree":
			listed += ["parameters/x/backward"]
		var places := {}
		for rule: Table.Rule in _table.rules(type):
			for name: String in _table.names(rule, PackedStringArray(listed)):
				places.get_or_add(name, [rule, name])
		_places[type] = places.values()
	return _places[type]


func _rule(type: String, name: String) -> Table.Rule:
	var places := _places_of(type)
	return places[places.find_custom(func(it: Array) -> bool: return it[1] == name)][0]


func _pick(among: Array) -> Variant:
	return among[_dice.randi() % among.size()]


static func _copies(item: Item, how_many: int) -> Array:
	var copies := []
	copies.resize(how_many)
	copies.fill(item)
	return copies


static func _spawn(root: Item) -> PackedByteArray:
	return Message.changes([], [Message.entity(1, "", root.bytes())], [])


static func _title(type: String, properties: Dictionary) -> String:
	var parts := properties.keys().map(
		func(name: String) -> String: return "%s = %s" % [name, str(properties[name]).left(90)]
	)
	return ("%s %s" % [type, ", ".join(parts)]).c_escape()
