extends RefCounted
## The add-on's table of what is harmless, as `scripts/sweep-godot` copies it to res://.

const WIDEST := 5e9


class Rule:
	var name: String
	## The words before the colon.
	var shape: PackedStringArray
	var least := -WIDEST
	var most := WIDEST
	var is_ranged := false

	func _init(pattern: String, words: PackedStringArray) -> void:
		name = pattern
		shape = words
		if words.size() > 1 and ".." in words[1]:
			is_ranged = true
			least = float(words[1].get_slice("..", 0))
			most = float(words[1].get_slice("..", 1))


## Those that a message may make.
var classes: PackedStringArray = []

var _rules: Dictionary[String, Array] = {}
var _numbers := RegEx.create_from_string("\\{(\\d+)\\}")


func _init() -> void:
	var rules := []
	var shape: PackedStringArray = []
	for line: String in FileAccess.get_file_as_string("res://harmless.txt").split("\n", false):
		var words := line.split(" ", false)
		if words[0] in ["class", "base"]:
			rules = _rules.get_or_add(words[1], [])
			if words[0] == "class":
				classes.append(words[1])
		elif words[0] not in ["#", "cost", "shapes", "movers"]:
			var colon := words.find(":")
			if colon >= 0:
				shape = words.slice(0, colon)
			for pattern: String in words.slice(colon + 1):
				rules.append(Rule.new(pattern, shape))


func own_rules(type: String) -> Array:
	return _rules.get(type, [])


## Those of the class and of its ancestors.
func rules(type: String) -> Array:
	return own_rules(type) + rules(ClassDB.get_parent_class(type)) if type else []


## Real names for a pattern: its ends, and those that the object lists.
func names(rule: Rule, listed: PackedStringArray) -> PackedStringArray:
	if "{" not in rule.name and "*" not in rule.name:
		return [rule.name]
	var plain := rule.name.replace("**", "x").replace("*", "x")
	var found := {_numbers.sub(plain, "0", true): true, _numbers.sub(plain, "$1", true): true}
	if "{" not in rule.name:
		for name: String in listed:
			if name.match(rule.name) and _is_first_for(rule, name):
				found[name] = true
	return PackedStringArray(found.keys())


## An outline has a rule of its own, before that of all constants.
func _is_first_for(rule: Rule, name: String) -> bool:
	return name.ends_with("outline_size") == rule.name.ends_with("outline_size")
