extends RemoteTransform2D
## Makes node paths of text, in each way that a setter can.

@export var untyped: Variant = "":
	set(text):
		untyped = NodePath(text) if text else ""
@export var by_function: Variant = "":
	set = _set_by_function
@export var for_a_variable := "":
	set(text):
		for_a_variable = text
		path = text
@export var for_the_engine := "":
	set(text):
		for_the_engine = text
		remote_path = text
@export var title := "":
	set(text):
		title = text

var path: NodePath
var own_path := ^"/root"


func _set_by_function(text: Variant) -> void:
	by_function = NodePath(text) if text else ""
