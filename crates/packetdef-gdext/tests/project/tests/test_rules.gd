extends "res://suite.gd"
## Each rule: the forbidden thing does not happen, and it does once the rules allow it.
## Entities are spawned under this suite, whose metadata and position are canaries.

const M := preload("res://rules/message.gd")
const CANARY := "res://rules/canary.gd"
const MARKER := "user://rules_marker"
const MARKING_SCRIPT := """extends Node
func _init() -> void:
	FileAccess.open("user://rules_marker", FileAccess.WRITE).close()
"""

var codec := EntityCodec.new()
var rules := EntityRules.new()
var outside := Node2D.new()
var is_exported := not FileAccess.file_exists("res://project.godot")


func _ready() -> void:
	codec.rules = rules
	outside.name = "Outside"
	add_child(outside)
	DirAccess.remove_absolute(MARKER)


## Whatever is read enters the tree and plays, so that a canary would show it.
func spawn(bytes: PackedByteArray) -> Node:
	var entity: Node = codec.read_entity_data(bytes)
	if entity:
		add_child(entity)
		for player: AnimationPlayer in entity.find_children("*", "AnimationPlayer", true, false):
			player.callback_mode_method = AnimationMixer.ANIMATION_CALLBACK_MODE_METHOD_IMMEDIATE
			player.play("go")
			player.advance(0.1)
			player.pause()
	return entity


func refused(bytes: PackedByteArray, reason: String) -> void:
	check(spawn(bytes) == null, "accepted, though expected: " + reason)
	check(reason in codec.last_error(), "%s is not in: %s" % [reason, codec.last_error()])


func accepted(bytes: PackedByteArray) -> Node:
	var entity := spawn(bytes)
	check(entity != null, "refused: " + codec.last_error())
	return entity


func holding(value: Variant) -> PackedByteArray:
	return M.node("Node", {"metadata/held": value})


func canary(properties := {}, children := []) -> PackedByteArray:
	var first := {"name": "Target", "script": M.file(CANARY)}
	return M.node("Node2D", first.merged(properties), children)


func calling(method: String, binds := []) -> PackedByteArray:
	return canary({":connection": [&"ready", ".", StringName(method), CONNECT_PERSIST, 0] + binds})


func track(type: String, path: String, value: Variant, update := 1) -> Dictionary:
	var keys := {"times": PackedFloat32Array([0]), "transitions": PackedFloat32Array([1])}
	keys.merge({"values": [value], "update": update})
	if type == "bezier":
		keys = {"times": keys.times, "points": PackedFloat32Array([value, 0, 0, 0, 0])}
		keys.handle_modes = PackedInt32Array([0])
	return {"type": type, "path": NodePath(path), "keys": keys}


func call_track(path: String, method: StringName, arguments := []) -> Dictionary:
	return track("method", path, {"method": method, "args": arguments})


func animation(tracks: Array) -> M.Encoded:
	var properties := {}
	for index: int in tracks.size():
		for key: String in tracks[index]:
			properties["tracks/%d/%s" % [index, key]] = tracks[index][key]
	return M.resource("Animation", properties)


func animated(tracks: Array, target := canary(), player := {}) -> PackedByteArray:
	var library := M.resource(
		"AnimationLibrary", {"_data": M.dictionary([&"go", animation(tracks)])}
	)
	var first := {"name": "Player", "libraries/": library}
	return M.node("Node2D", {}, [target, M.node("AnimationPlayer", first.merged(player))])


func write_file(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


func test_classes_not_known_to_be_harmless() -> void:
	for type: String in [
		"HTTPRequest",
		"FileDialog",
		"Window",
		"MultiplayerSpawner",
		"MultiplayerSynchronizer",
		"StatusIndicator",
		"XROrigin3D",
		"ColorPicker",
		"ShaderGlobalsOverride",
		"NodeOfTomorrow"
	]:
		refused(M.node(type), type)
	for type: String in [
		"AudioStreamMicrophone", "CameraTexture", "SystemFont", "PackedScene", "GDExtension"
	]:
		refused(holding(M.resource(type)), type)
	equal(get_child_count(), 1)
	rules.allow_class("HTTPRequest")
	check(accepted(M.node("HTTPRequest")) is HTTPRequest, "the class")


func test_a_denied_class_takes_its_descendants_along() -> void:
	accepted(M.node("OmniLight3D"))
	rules.deny_class("Light3D")
	refused(M.node("OmniLight3D"), "denied")
	rules.allow_class("OmniLight3D")
	accepted(M.node("OmniLight3D"))
	refused(M.node("SpotLight3D"), "denied")


func test_an_instance_of_another_class_keeps_its_own_properties() -> void:
	var instance := {"name": "Request", ":instance": M.file("res://rules/request.tscn")}
	accepted(M.node("HTTPRequest", instance.merged({"process_priority": 2})))
	var download := M.node("HTTPRequest", instance.merged({"download_file": MARKER}))
	refused(download, "not known to be harmless")
	rules.allow_property("HTTPRequest", "download_file")
	equal(accepted(download).download_file, MARKER)


func test_built_in_scripts() -> void:
	var bytes := M.node(
		"Node", {"script": M.resource("GDScript", {"script/source": MARKING_SCRIPT})}
	)
	refused(bytes, "built-in code")
	check(not FileAccess.file_exists(MARKER), "the script ran")
	rules.allow_built_in_code()
	accepted(bytes)
	check(FileAccess.file_exists(MARKER), "the script did not run")
	rules.allow_built_in_code(false)
	refused(bytes, "built-in code")


func test_shaders_and_expressions() -> void:
	var code := [
		M.resource("Shader", {"code": "shader_type canvas_item;"}),
		M.resource("ShaderInclude"),
		M.resource("VisualShader"),
		M.resource("VisualShaderNodeExpression"),
		M.resource("AnimationNodeStateMachineTransition", {"advance_expression": "count()"}),
	]
	for resource: M.Encoded in code:
		refused(holding(resource), "built-in code")
	rules.allow_built_in_code()
	for resource: M.Encoded in code:
		accepted(holding(resource))


func test_object_variants() -> void:
	var bytes := holding(M.variant(var_to_bytes_with_objects([{"deep": Gradient.new()}])))
	refused(bytes, "Object Variant")
	refused(holding([outside]), "Object Variant")
	refused(holding(outside.renamed), "Signal")
	refused(holding(outside.get_canvas_item()), "RID")
	rules.allow_objects()
	check(accepted(bytes).get_meta("held")[0].deep is Gradient, "the object")


func test_files_outside_the_project() -> void:
	write_file("user://rules_script.gd", MARKING_SCRIPT)
	var absolute := ProjectSettings.globalize_path("user://rules_script.gd")
	var climb := "res://" + "../".repeat(20) + absolute.trim_prefix("/")
	for path: String in ["user://rules_script.gd", absolute, climb, climb.replace("../", "..\\")]:
		refused(M.node("Node", {"script": M.file(path)}), "path")
		refused(M.scene(path), "path")
	check(not FileAccess.file_exists(MARKER), "the script ran")
	rules.allow_path_prefix("user://rules_")
	refused(holding(M.file("user://rules_/../other.tres")), "plain")
	accepted(M.node("Node", {"script": M.file("user://rules_script.gd")}))
	check(FileAccess.file_exists(MARKER), "the script did not run")


func test_paths_are_plain() -> void:
	for path: String in ["/a", "./a", "a//b", "a/.. /b", "a.gdextension.", "C:/a", "a::../b", ""]:
		refused(holding(M.file("res://" + path)), "plain")
	refused(holding(M.file("res://rules/a.GDExtension")), "native code")
	refused(holding(M.file("rules/marking.tres")), "outside")


func test_a_denied_prefix() -> void:
	rules.deny_path_prefix("res://RULES/")
	refused(canary(), "denied")
	var typed := Array([], TYPE_OBJECT, "Node2D", load(CANARY))
	refused(holding(M.variant(var_to_bytes_with_objects(typed))), "denied")
	rules.allow_path_prefix("res://rules/canary")
	accepted(canary())


## In an exported pack, a scene's second name is in this folder.
func test_the_engines_copy_of_a_denied_file() -> void:
	var remap := ConfigFile.new()
	equal(remap.load("res://rules/marking.tscn.remap") == OK, is_exported)
	var copy: String = remap.get_value("remap", "path", "res://.godot/marking.tscn")
	if not is_exported:
		equal(DirAccess.copy_absolute("res://rules/marking.tscn", copy), OK)
	rules.deny_path_prefix("res://rules/")
	rules.allow_path_prefix("res://")
	for path: String in [copy, copy.replace(".godot", ".GODOT")]:
		refused(M.scene(path), "the engine's copy")
	rules.allow_path_prefix("res://.godot/")
	equal(accepted(M.scene(copy)).name, &"Marking")


## A project has links, and an exported game looks in its working folder for what its pack lacks.
func test_a_path_that_leads_elsewhere() -> void:
	write_file("user://rules_script.gd", MARKING_SCRIPT)
	var elsewhere := ProjectSettings.globalize_path("user://rules_script.gd")
	var here := DirAccess.open(".")
	equal(here.create_link(elsewhere, "link.gd"), OK)
	equal(here.create_link(here.get_current_dir().path_join("rules"), "other"), OK)
	check(FileAccess.file_exists("res://link.gd"), "the engine would not find it")
	var script := M.node("Node", {"script": M.file("res://link.gd")})
	refused(script, "there is no file" if is_exported else "outside")
	check(not FileAccess.file_exists(MARKER), "the script ran")
	rules.deny_path_prefix("res://rules/")
	refused(M.scene("res://other/marking.tscn"), "there is no file" if is_exported else "denied")
	for link: String in ["link.gd", "other"]:
		equal(here.remove(link), OK)


func test_a_uid_is_judged_by_its_file() -> void:
	var id := ResourceUID.create_id()
	var bytes := holding(M.file(ResourceUID.id_to_text(id)))
	refused(bytes, "names no file")
	ResourceUID.add_id(id, "user://rules_script.gd")
	refused(bytes, "outside")
	ResourceUID.set_id(id, CANARY)
	accepted(bytes)
	ResourceUID.remove_id(id)


func test_properties_that_reach_out() -> void:
	for case: Array in [
		["LinkButton", "uri", MARKER],
		["Node", "scene_file_path", "res://rules/marking.tscn"],
		["Node", "process_thread_group", Node.PROCESS_THREAD_GROUP_MAIN_THREAD],
		["AnimationTree", "process_thread_group", Node.PROCESS_THREAD_GROUP_MAIN_THREAD],
	]:
		var bytes := M.node(case[0], {case[1]: case[2]})
		refused(bytes, case[1])
		rules.allow_property(case[0], case[1])
		equal(accepted(bytes).get(case[1]), case[2])
		rules.deny_property(case[0], case[1])
	refused(M.node("SubViewport", {"use_xr": true}), "device")
	refused(M.node("AnimationPlayer", {"movie_quit_on_finish": true}), "process")


func test_a_refused_property_may_come_unchanged() -> void:
	accepted(M.node("LinkButton", {"uri": "", "process_thread_group": 0}))
	refused(M.node("LinkButton", {"uri": 0}), "uri")


func test_a_name_cannot_be_disguised() -> void:
	var uri := "uri".to_utf8_buffer()
	for key: PackedByteArray in [
		uri + PackedByteArray([0]), PackedByteArray([239, 187, 191]) + uri
	]:
		check(spawn(M.node("LinkButton", {key: MARKER})) == null, "accepted %s" % key)


func test_a_resource_cannot_take_the_place_of_a_file() -> void:
	var bytes := holding(M.resource("Gradient", {"resource_path": "res://rules/absent.tres"}))
	refused(bytes, "resource_path")
	check(not ResourceLoader.has_cached("res://rules/absent.tres"), "it is in the cache")


func test_properties_that_open_files() -> void:
	rules.allow_class("CompressedTexture2D")
	rules.allow_class("VideoStreamTheora")
	refused(holding(M.resource("CompressedTexture2D", {"load_path": MARKER})), "outside")
	refused(holding(M.resource("FontFile", {"font_path": MARKER})), "outside")
	var video := holding(M.resource("VideoStreamTheora", {"file": MARKER}))
	refused(video, "outside")
	rules.allow_path_prefix("user://")
	equal(accepted(video).get_meta("held").file, MARKER)


func test_a_denied_property() -> void:
	accepted(M.node("Sprite2D", {"z_index": 3}))
	rules.deny_property("CanvasItem", "z_index")
	refused(M.node("Sprite2D", {"z_index": 3}), "denied")
	refused(animated([track("value", "Target:z_index", 3)]), "denied")


func test_bbcode() -> void:
	var image := "user://rules_image.tres"
	ResourceSaver.save(GradientTexture2D.new(), image)
	var label := func(text: Variant) -> PackedByteArray:
		return M.node("RichTextLabel", {"bbcode_enabled": true, "text": text})
	for text: String in [
		"[img]%s[/img]", "[img=8x8]%s", "[font=%s]", "[font size=3 n='%s']", "[dropcap f=%s]"
	]:
		refused(label.call(text % image), "outside")
	refused(label.call('[img alt="]res://a.png["]%s[/img]' % image), "no clear end")
	refused(label.call(["[img]%s[/img]" % image]), "cannot hold")
	for text: String in ["[table=2000000000]", "[font_size=9000]", "[img=9x99999]" + CANARY]:
		refused(label.call(text), "above the limit")
	for text: String in [
		"[font_size=1e9]", "[font_size=1 999]", "[new=1]", "[hr width=200%]", "[font otv=a]"
	]:
		refused(label.call(text), "not known to be harmless")
	refused(label.call("[font_size=9[99]"), "no clear end")
	accepted(label.call("[HP=5] [it's] [color=red]a[/color] [table=2][cell]b[/cell][/table]"))
	accepted(M.node("RichTextLabel", {"text": "try [img]cat.png[/img]"}))
	check(not ResourceLoader.has_cached(image), "the image was loaded")
	accepted(label.call("[b]It's[/b] [font_size=9]a[/font_size] [font size=9][url=a]b[/url]"))
	rules.allow_path_prefix("user://")
	accepted(label.call("[img]%s[/img]" % image))
	check(ResourceLoader.has_cached(image), "the image was not loaded")


func test_groups() -> void:
	accepted(M.node("Node", {":groups": PackedStringArray(["guards"])}))
	var bytes := M.node("Node", {":groups": PackedStringArray(["_rules"])})
	refused(bytes, "engine's own")
	equal(get_tree().get_node_count_in_group("_rules"), 0)
	rules.allow_group("_rules")
	accepted(bytes)
	equal(get_tree().get_node_count_in_group("_rules"), 1)
	rules.deny_group("guards")
	refused(M.node("Node", {":groups": PackedStringArray(["guards"])}), "denied")


func test_connections() -> void:
	equal(accepted(calling("count")).calls, 1)
	accepted(calling("_on_gone"))
	equal(accepted(calling("hide")).visible, false)
	check(accepted(calling("queue_free")).is_queued_for_deletion(), "queue_free")
	for method: String in ["free", "call", "set", "set_script", "rpc", "@implicit_new", "absent"]:
		refused(calling(method), "script's own")
	refused(calling("count", [^"../Outside"]), "leaves the entity")
	var joining := calling("add_to_group", [&"reached"])
	refused(joining, "script's own")
	equal(get_tree().get_node_count_in_group("reached"), 0)
	rules.allow_method("Node", "add_to_group")
	accepted(joining)
	equal(get_tree().get_node_count_in_group("reached"), 1)
	rules.deny_method("Node", "count")
	refused(calling("count"), "denied")


func test_a_node_path_cannot_move_a_node_outside() -> void:
	var remote := func(path: Variant) -> PackedByteArray:
		var properties := {"position": Vector2.ONE, "remote_path": path}
		return M.node("Node2D", {}, [canary(), M.node("RemoteTransform2D", properties)])
	var inside := accepted(remote.call(^"../Target"))
	for path: Variant in [
		^"../../Outside", "../../Outside", ^"./../Target/../..", outside.get_path()
	]:
		refused(remote.call(path), "leaves the entity")
	await get_tree().process_frame
	await get_tree().process_frame
	equal(inside.get_node("Target").position, Vector2.ONE)
	equal(outside.position, Vector2.ZERO)
	rules.allow_outside_node_paths()
	accepted(remote.call(^"../../Outside"))
	await get_tree().process_frame
	await get_tree().process_frame
	equal(outside.position, Vector2.ONE)


func test_node_paths_wherever_they_sit() -> void:
	var out := ^"../Outside"
	var cases := [
		{"path": out},
		{"path": "../Outside"},
		{"paths": Array([out], TYPE_NODE_PATH, "", null)},
		{"anything": [{out: 1}]},
		{"metadata/held": {"deep": [out]}},
		{"anything": M.resource("Resource", {"metadata/a": M.resource("JSON", {"data": out})})},
	]
	for properties: Dictionary in cases:
		refused(canary(properties), "leaves the entity")
		accepted(M.node("Node", {}, [canary(properties)]))
	accepted(canary({"anything": "../only text"}))
	refused(M.node("VisibleOnScreenEnabler2D"), "leaves the entity")
	rules.allow_outside_node_paths()
	for properties: Dictionary in cases:
		accepted(canary(properties))


func test_unique_names_and_subnames() -> void:
	var unique := M.node("Node", {"name": "Lamp", "unique_name_in_owner": true})
	accepted(canary({"path": ^"%Lamp"}, [unique]))
	refused(canary({"path": ^"%Lamp/../.."}, [unique]), "leaves the entity")
	refused(canary({"path": ^"%Outside"}), "unique name")
	accepted(canary({"path": ^".:position:x"}))
	refused(canary({"path": ^".:owner:position"}), "refused property")


func test_ordinary_tracks() -> void:
	var tracks := [
		track("value", "Target:position", Vector2.ONE),
		track("value", "Target:drift:x", 2.0),
		track("bezier", "Target:rotation", 1.0),
		track("value", "Target:material:light_mode", 1),
		call_track("Target", &"count"),
	]
	var entity := accepted(animated(tracks, canary({"material": M.resource("CanvasItemMaterial")})))
	var target := entity.get_node("Target")
	equal([target.position, target.drift.x, target.rotation], [Vector2.ONE, 2.0, 1.0])
	equal([target.material.light_mode, target.calls], [1, 1])


func test_tracks_stay_inside() -> void:
	var moving := animated([track("value", "../Outside:position", Vector2.ONE)])
	refused(moving, "leaves the entity")
	refused(animated([track("bezier", "../Outside:position:x", 1.0)]), "leaves the entity")
	refused(animated([call_track("../Outside", &"hide")]), "leaves the entity")
	for type: String in ["audio", "animation", "position_3d"]:
		refused(animated([{"type": type, "path": ^"../Outside"}]), "leaves the entity")
	var tracks := [track("value", "Outside:position", Vector2.ONE)]
	refused(animated(tracks, canary(), {"root_node": ^"../.."}), "leaves the entity")
	refused(animated([track("value", "Target:path", ^"../..")]), "leaves the entity")
	refused(animated([track("value", "Target:path", "../..")]), "text")
	refused(animated([call_track("Target", &"count", [^"../.."])]), "leaves the entity")
	refused(animated([track("value", "Target:friend:position", Vector2.ONE)]), "any node")
	refused(animated([track("value", "Target:owner:position", Vector2.ONE)]), "other nodes")
	refused(animated([track("value", "Player:root_node", ^".")]), "not be animated")
	equal([outside.position, outside.visible], [Vector2.ZERO, true])
	rules.allow_outside_node_paths()
	accepted(moving)
	equal(outside.position, Vector2.ONE)


func test_tracks_set_only_what_a_message_may() -> void:
	var link := M.node("LinkButton", {"name": "Target"})
	var linking := animated([track("value", "Target:uri", MARKER)], link)
	refused(linking, "another program")
	refused(animated([track("value", "Later:uri", MARKER)]), "another program")
	refused(animated([track("value", "Later:download_file", MARKER)]), "missing node")
	refused(animated([track("value", "Target:script:source_code", "")]), "not be animated")
	refused(animated([track("value", "Target:material:shader:code", "")]), "built-in code")
	refused(animated([track("value", "Target:name", "Other")]), "not be animated")
	rules.allow_property("LinkButton", "uri")
	equal(accepted(linking).get_node("Target").uri, MARKER)


## A spin box evaluates the text of its field, so no track may reach that.
func test_a_spin_box_gets_no_expression() -> void:
	var spin_box := M.node("SpinBox", {"name": "Target"})
	refused(animated([track("value", "Target:prefix", "1 +")], spin_box), "not be animated")
	refused(M.node(accepted(spin_box).get_line_edit().get_class()), "not known to be harmless")


func test_keys_obey_the_table() -> void:
	var emitter := M.node("CPUParticles2D", {"name": "Target"})
	for it: Array in [
		[track("value", "Target:amount", 20_000_000), "may not be animated"],
		[track("bezier", "Target:preprocess", 1e9), "may not be animated"],
		[track("value", "Target:emission_shape", 70), "above the limit"],
		[track("value", "Target:emission_shape", 1, 0), "blended"],
		[track("value", "Target:position", Vector2(NAN, 0)), "not a number"],
		[track("value", "Player:active", false), "may not be animated"],
		[track("value", "Later:columns", 1_000_000), "above the limit"],
		[{"type": "animation", "path": ^"Player"}, 'allow_method("AnimationPlayer", "play")'],
	]:
		refused(animated([it[0]], emitter), it[1])
	var tracks := [track("value", "Target:emission_shape", 1), track("value", "Later:text", "a")]
	equal(accepted(animated(tracks, emitter)).get_node("Target").emission_shape, 1)
	var sprite := M.node("Sprite2D", {"name": "Target", "texture": M.resource("AtlasTexture")})
	var keys := M.dictionary(["times", PackedFloat32Array([0]), "values", M.array([M.shared(0)])])
	var loop := {"type": "value", "path": ^"Target:texture:atlas", "keys": keys}
	refused(animated([loop], sprite), "hold one another")


func test_tracks_and_bbcode() -> void:
	var label := M.node("RichTextLabel", {"name": "Target"})
	var entity := accepted(animated([track("value", "Target:text", "[b]Hi")], label))
	equal(entity.get_node("Target").text, "[b]Hi")
	refused(animated([track("value", "Target:text", "[img]" + MARKER)], label), "outside")
	refused(animated([track("value", "Target:text", "a", 0)], label), "blended")


## The paths of each pair have one hash in the engine's cache of targets.
func test_a_track_cannot_pass_for_another() -> void:
	var labels := ["N72856", "N113498", "N21230", "N50452"].map(
		func(label: String) -> PackedByteArray: return M.node("Label", {"name": label})
	)
	var group := M.node("Node", {"name": "Labels"}, labels)
	var aim := {"root_node": ^"../Labels"}
	var values := [track("value", "N72856:text", "a"), track("value", "N113498:text", "b")]
	var calls := [call_track("N21230", &"show"), call_track("N50452", &"hide")]
	refused(animated(values, group, aim), "for one")
	refused(animated(calls, group, aim), "for one")
	var joined := [track("value", "Target:scale", Vector2.ONE), track("value", "Targets:cale", 1)]
	refused(animated(joined), "for one")
	rules.allow_everything()
	var entity := accepted(animated(values + calls, group, aim))
	equal(entity.get_node("Labels/N72856").text, "b")
	equal(entity.get_node("Labels/N21230").visible, false)


func test_method_tracks() -> void:
	var joining := animated([call_track("Target", &"add_to_group", [&"reached"])])
	refused(joining, "script's own")
	refused(animated([call_track("Target:script", &"count")]), "resource")
	refused(holding(animation([call_track(".", &"free")])), "script's own")
	equal(get_tree().get_node_count_in_group("reached"), 0)
	rules.allow_method("Node2D", "add_to_group")
	accepted(joining)
	equal(get_tree().get_node_count_in_group("reached"), 1)


func test_the_projects_animations_are_trusted_only_at_home() -> void:
	var instance := {"name": "Marking", ":instance": M.file("res://rules/marking.tscn")}
	var entity := accepted(M.node("Node", {}, [M.node("Node2D", instance)]))
	check(entity.get_node("Marking/Target").has_meta("marked"), "the scene's own track")

	var player := M.node("AnimationPlayer", {"libraries/": M.file("res://rules/marking.tres")})
	var borrowed := M.node("Node", {}, [canary(), player])
	refused(borrowed, "set_meta")
	var aimed := M.node(
		"AnimationPlayer", {"name": "Player", ":existing": true, "root_node": ^"../.."}
	)
	refused(M.node("Node", {}, [canary(), M.node("Node2D", instance, [aimed])]), "set_meta")
	var removed := M.node("Node2D", {"name": "Target", ":removed": true})
	refused(
		M.node("Node2D", instance, [removed, M.node("Sprite2D", {"name": "Target"})]), "set_meta"
	)
	rules.allow_method("Object", "set_meta")
	check(accepted(borrowed).get_node("Target").has_meta("marked"), "the borrowed track")


func test_allow_everything_can_be_narrowed() -> void:
	rules.allow_everything()
	accepted(M.node("HTTPRequest"))
	accepted(calling("add_to_group", [&"reached"]))
	accepted(M.node("LinkButton", {"uri": MARKER}))
	rules.deny_class("HTTPRequest")
	rules.deny_method("Node", "add_to_group")
	refused(M.node("HTTPRequest"), "denied")
	refused(animated([call_track("Target", &"add_to_group", [&"reached"])]), "denied")
