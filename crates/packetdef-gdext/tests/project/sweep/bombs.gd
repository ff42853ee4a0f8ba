extends RefCounted
## Messages in which parts that are harmless alone multiply. Each method gives one of about `size`
## parts: a tree, or a spawn and then updates.

const Item := preload("item.gd")
const Message := preload("res://rules/message.gd")
const Samples := preload("samples.gd")


func rigid_bodies_on_one_spot(size: int) -> Item:
	return _bodies("RigidBody3D", Samples.of("BoxShape3D"), size)


func rigid_hulls_on_one_spot(size: int) -> Item:
	return _bodies("RigidBody3D", Item.new("ConvexPolygonShape3D", {"points": _ball(60)}), size)


func rigid_cylinders_on_one_spot(size: int) -> Item:
	return _bodies("RigidBody3D", Item.new("CylinderShape3D"), size)


func flat_bodies_on_one_spot(size: int) -> Item:
	return _bodies("RigidBody2D", Item.new("CapsuleShape2D"), size)


func areas_on_one_spot(size: int) -> Item:
	return _bodies("Area3D", Samples.of("BoxShape3D"), size)


func characters_on_one_spot(size: int) -> Item:
	return _bodies("CharacterBody3D", Samples.of("BoxShape3D"), size)


func a_body_on_many_static_shapes(size: int) -> Item:
	var tree := _bodies("StaticBody3D", Samples.of("BoxShape3D"), size)
	tree.children += _bodies("RigidBody3D", Message.shared(0), 1 + size / 50).children
	return tree


func bodies_on_a_height_map(size: int) -> Item:
	var map := Item.new("HeightMapShape3D", {"map_width": size / 8 + 2, "map_depth": size / 8 + 2})
	var tree := _bodies("StaticBody3D", map, 1)
	tree.children += (
		_bodies("RigidBody3D", Item.new("SphereShape3D", {"radius": 900.0}), 2).children
	)
	return tree


func bodies_on_tiles(size: int) -> Item:
	var tree := _bodies("RigidBody2D", Item.new("CircleShape2D", {"radius": 9e3}), 4)
	tree.children.append(scattered_tiles(size))
	return tree


func tiles_side_by_side(size: int) -> Item:
	return _tiles(size, 1)


func scattered_tiles(size: int) -> Item:
	return _tiles(size, 16)


func _tiles(size: int, gap: int) -> Item:
	var cells := PackedByteArray([0, 0])
	for cell: int in size:
		cells.resize(cells.size() + 12)
		cells.encode_s16(2 + 12 * cell, cell % 64 * gap)
		cells.encode_s16(4 + 12 * cell, (cell >> 6) * gap)
	var map := Samples.of("TileMapLayer")
	map.properties.tile_map_data = cells
	return map


func instances_of_a_scene(size: int) -> Array:
	var entities := range(size).map(Message.entity.bind("", Message.scene("res://sweep/ball.tscn")))
	return [_spawn(Item.new("Node")), Message.changes([], entities, [])]


func many_entities_with_particles(size: int) -> Array:
	var emitter := Message.node("CPUParticles3D", {"amount": 9000})
	return [
		_spawn(Item.new("Node")),
		Message.changes([], range(size).map(Message.entity.bind("", emitter)), [])
	]


func font_sizes(size: int) -> Item:
	return _many(size, func(n: int) -> Item: return _label(_letters(33, 94), 512 - n % 500))


func small_font_sizes_and_outlines(size: int) -> Item:
	var label := func(n: int) -> Item:
		var item := _label(_letters(33, 94), 8 + n % 23)
		item.properties["theme_override_constants/outline_size"] = 127 - n % 19
		return item
	return _many(size, label)


func font_variations(size: int) -> Item:
	var label := func(n: int) -> Item:
		var item := _label(_letters(33, 94), 90)
		var font := Item.new("FontVariation", {"variation_embolden": n / 9000.0})
		item.properties["theme_override_fonts/font"] = font
		return item
	return _many(size, label)


func letters_of_every_script(size: int) -> Item:
	var text := ""
	for letter: int in size:
		text += char(0xA1 + letter * 6)
	return _label(text, 16)


func large_letters(size: int) -> Item:
	return _label(_letters(0xC0, size), 200)


func one_long_word(size: int) -> Item:
	var text := "m\u0301".repeat(size * 2)
	return Item.new("Label", {"text": text, "autowrap_mode": 3, "horizontal_alignment": 3})


func many_lines(size: int) -> Item:
	var kinds := ["Label", "RichTextLabel", "TextEdit", "Button", "Label3D"]
	return _many(5, func(n: int) -> Item: return Item.new(kinds[n], {"text": "a\n".repeat(size)}))


func nested_tags(size: int) -> Item:
	return _markup("[indent][b]a[ul]b[color=red]".repeat(size))


func nested_tables(size: int) -> Item:
	return _markup("[table=2][cell]word word [/cell][cell]".repeat(size) + "word ".repeat(40))


func a_wide_table(size: int) -> Item:
	return _markup("[table=32]" + "[cell]a[/cell]".repeat(size))


func noise_with_many_octaves(size: int) -> Item:
	var noise := {"noise_type": 2, "fractal_octaves": 10, "domain_warp_enabled": true}
	noise.domain_warp_fractal_octaves = 10
	var texture := {"width": maxi(size / 2, 1), "height": maxi(size / 2, 1), "as_normal_map": true}
	texture.merge({"noise": Item.new("FastNoiseLite", noise), "seamless": true})
	texture.seamless_blend_skirt = 1.0
	return Item.new("Sprite2D", {"texture": Item.new("NoiseTexture2D", texture)})


func a_gradient_that_changes_under_many_textures(size: int) -> Item:
	var sprite := func(n: int) -> Item:
		var gradient: Variant = Message.shared(1) if n else Samples.of("Gradient")
		var texture := Item.new("GradientTexture2D", {"gradient": gradient, "width": 256})
		return Item.new("Sprite2D", {"texture": texture}).named("S%d" % n)
	var keys := range(9).map(func(n: int) -> PackedFloat32Array: return [0, 1 - n / 20.0])
	return _animated(_many(size, sprite), "S0:texture:gradient:offsets", keys)


func solids_that_cross(size: int) -> Item:
	var box := func(n: int) -> Item:
		var turned := Transform3D(Basis.from_euler(Vector3(n, 2 * n, 3 * n)), Vector3.ZERO)
		return Item.new("CSGBox3D", {"transform": turned, "size": Vector3(9, 9, 0.01)})
	return Item.new("CSGCombiner3D", {"use_collision": true}, range(size).map(box))


func combs_that_cross(size: int) -> Item:
	var teeth := range(size + 3).map(func(n: int) -> Vector2: return Vector2(n, n % 2 * size + 1))
	var polygon := PackedVector2Array(teeth + [Vector2(size + 3, 0), Vector2.ZERO])
	var turned := Transform3D(Basis(Vector3.BACK, PI / 2), Vector3(size, 0, 0.1))
	var other := Item.new("CSGPolygon3D", {"polygon": polygon, "transform": turned})
	return Item.new("CSGPolygon3D", {"polygon": polygon}, [other])


func materials_of_every_kind(size: int) -> Item:
	var features := [
		"rim", "clearcoat", "ao", "normal", "emission", "detail", "backlight", "heightmap"
	]
	var surface := func(n: int) -> Item:
		var material := Item.new("StandardMaterial3D", {"cull_mode": n % 3})
		for bit: int in features.size():
			if n >> bit & 1:
				material.properties[features[bit] + "_enabled"] = true
		return Item.new("MeshInstance3D", {"material_override": material})
	return _many(size, surface)


func a_solid_that_moves_among_others(size: int) -> Item:
	var tree := solids_that_cross(size)
	tree.children[0].named("Moving")
	return _animated(tree, "Moving:position", [Vector3.ZERO, Vector3.ONE, Vector3.UP, Vector3.LEFT])


func a_layout_that_changes_in_each_frame(size: int) -> Item:
	var words := {"text": "word ".repeat(9), "autowrap_mode": 3}
	var box := Item.new(
		"VBoxContainer", {}, range(size).map(func(_n: int) -> Item: return Item.new("Label", words))
	)
	var sizes := range(9).map(func(n: int) -> Vector2: return Vector2(20 + n * 9, 0))
	return _animated(Item.new("Node", {}, [box.named("Box")]), "Box:size", sizes)


func keys_that_rebuild_a_mesh(size: int) -> Item:
	var ball := Item.new("MeshInstance3D", {"mesh": Item.new("SphereMesh")}).named("Ball")
	return _hurried(Item.new("Node", {}, [ball]), "Ball:mesh:radius", range(1, size + 1))


func keys_that_show_and_hide_a_tree(size: int) -> Item:
	var sprites := range(2000).map(func(_n: int) -> Item: return Item.new("Sprite2D"))
	var tree := Item.new("Node", {}, [Item.new("Node2D", {}, sprites).named("All")])
	return _hurried(tree, "All:visible", range(size).map(func(n: int) -> bool: return n % 2 == 0))


func keys_that_change_a_theme(size: int) -> Item:
	var buttons := range(40).map(func(_n: int) -> Item: return Samples.of("Button"))
	var tree := Item.new("Node", {}, [Item.new("Control", {}, buttons).named("All")])
	var theme := func(n: int) -> Item: return Item.new("Theme") if n % 2 else null
	return _hurried(tree, "All:theme", range(size).map(theme))


func a_numbered_list(size: int) -> Item:
	return _markup("[ol type=I]" + "\n".repeat(size))


func a_long_bullet(size: int) -> Item:
	return _markup("[ul bullet=%s]%s" % ["m".repeat(size), "a\n".repeat(size)])


func tall_text_editors(size: int) -> Item:
	var tall := {"minimap_draw": true, "theme_override_constants/line_spacing": -22}
	var editor := func(n: int) -> Item:
		return Item.new("TextEdit", tall.merged({"size": Vector2(200, 32_000.0 if n else 2e9)}))
	return _many(size, editor)


func players_of_one_library(size: int) -> Item:
	var tracks := {}
	for index: int in 150:
		tracks.merge(Samples.track(index, ".:metadata/m%d" % index, [1.0, 2.0]))
	var first := Samples.player(Item.new("Animation", tracks))
	var other := Item.new("AnimationPlayer", {"libraries/": Message.shared(0), "autoplay": &"go"})
	return _many(size, func(n: int) -> Item: return other if n else first)


func blend_spaces_that_double(size: int) -> Item:
	var depth := mini(size, 38)
	var space := Samples.of("AnimationNodeAnimation")
	for level: int in depth:
		var points := {"blend_point_0/node": space, "blend_point_0/pos": -1.0}
		points.merge(
			{"blend_point_1/node": Message.shared(depth - level), "blend_point_1/pos": 1.0}
		)
		space = Item.new("AnimationNodeBlendSpace1D", points)
	var tree := Item.new(
		"AnimationTree", {"tree_root": space, "libraries/": Samples.of("AnimationLibrary")}
	)
	return Item.new("Node", {}, [Item.new("Node3D").named("Mark"), tree])


func fonts_that_double(size: int) -> Item:
	var depth := mini(size, 24)
	var font := Item.new("FontVariation")
	for level: int in depth:
		font = Item.new("FontVariation", {"fallbacks": [font, Message.shared(depth - level)]})
	return Item.new("Label", {"theme_override_fonts/font": font, "text": _letters(0x2200, 40)})


func long_curves(size: int) -> Item:
	var points: PackedVector3Array = []
	for point: int in size:
		points += PackedVector3Array([Vector3.ONE, Vector3.UP, Vector3(point % 2, point, 0) * 1e4])
	var data := {"points": points, "tilts": PackedFloat32Array(range(size))}
	var curve := Item.new("Curve3D", {"_data": data, "bake_interval": 0.01})
	return Item.new("Path3D", {"curve": curve}, [Item.new("PathFollow3D")])


func regions_of_one_mesh(size: int) -> Item:
	var polygons := range(100).map(
		func(n: int) -> PackedInt32Array: return [3 * n, 3 * n + 1, 3 * n + 2]
	)
	var mesh := Item.new("NavigationMesh", {"vertices": _ball(300), "polygons": polygons})
	var region := func(n: int) -> Item:
		var properties := {"navigation_mesh": Message.shared(0) if n else mesh}
		return Item.new("NavigationRegion3D", properties.merged({"position": Vector3(0, n * 3, 0)}))
	return _many(size, region)


func tile_sources_of_one_texture(size: int) -> Item:
	var sources := {}
	for index: int in size:
		var large := Item.new("GradientTexture2D", {"width": 700, "height": 700})
		var texture: Variant = Message.shared(2) if index else large
		sources["sources/%d" % index] = Item.new(
			"TileSetAtlasSource", {"texture": texture, "0:0/0": 0}
		)
	return Item.new("TileMapLayer", {"tile_set": Item.new("TileSet", sources)})


func updates_of_a_large_tree(size: int) -> Array:
	var tree := Item.new(
		"Control", {}, range(1500).map(func(_n: int) -> Item: return Item.new("Control"))
	)
	var toggle := func(n: int) -> PackedByteArray: return Message.update(1, {"visible": n % 2 == 1})
	return [_spawn(tree), Message.changes([], [], range(size).map(toggle))]


func overrides_on_a_long_text(size: int) -> Array:
	var overrides := {}
	for index: int in size:
		overrides["theme_override_constants/c%d" % index] = index
	var editor := Item.new("TextEdit", {"text": "word\n".repeat(900)})
	return [_spawn(editor), Message.changes([], [], [Message.update(1, overrides)])]


func overrides_on_a_large_container(size: int) -> Array:
	var tabs := Item.new(
		"TabContainer", {}, range(24).map(func(_n: int) -> Item: return Item.new("Label"))
	)
	return [_spawn(tabs), overrides_on_a_long_text(size)[1]]


func _bodies(type: String, shape: Variant, count: int) -> Item:
	var body := func(n: int) -> Item:
		var own := Item.new("CollisionShape" + type.right(2), {"shape": shape})
		return Item.new(type, {"process_priority": n}, [own])
	return _many(count, body)


func _many(count: int, make: Callable) -> Item:
	return Item.new("Node", {}, range(count).map(make))


func _animated(tree: Item, path: String, keys: Array) -> Item:
	tree.children.append(Samples.player(Item.new("Animation", Samples.track(0, path, keys))))
	return tree


## All the keys are set in each frame.
func _hurried(tree: Item, path: String, keys: Array) -> Item:
	var tracks := Samples.track(0, path, keys, Animation.UPDATE_DISCRETE)
	tracks.merge({"length": keys.size() / 50.0, "loop_mode": Animation.LOOP_LINEAR})
	var player := Samples.player(Item.new("Animation", tracks))
	player.properties.speed_scale = keys.size() * 1.19
	tree.children.append(player)
	return tree


func _label(text: String, size: int) -> Item:
	return Item.new("Label", {"text": text, "theme_override_font_sizes/font_size": size})


func _markup(text: String) -> Item:
	var properties := {"bbcode_enabled": true, "text": text, "fit_content": true}
	return Item.new("RichTextLabel", properties.merged({"size": Vector2(300, 300)}))


func _letters(first: int, count: int) -> String:
	return "".join(range(first, first + count).map(char))


func _ball(count: int) -> PackedVector3Array:
	var place := func(n: int) -> Vector3: return Basis.from_euler(Vector3(n, n * n, 0)).z
	return range(count).map(place)


func _spawn(root: Item) -> PackedByteArray:
	return Message.changes([], [Message.entity(1, "", root.bytes())], [])
