extends Logger
## Collects script errors and the add-on's panics, after which the engine just carries on.

## Whether the engine's own errors and warnings count too.
var is_strict := false

var _errors: PackedStringArray = []


## The errors since the last call.
func take() -> PackedStringArray:
	var errors := _errors
	_errors = []
	return errors


func _log_error(
	_function: String,
	file: String,
	line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	error_type: int,
	_script_backtraces: Array[ScriptBacktrace]
) -> void:
	var message := code + rationale
	if is_strict or error_type == ERROR_TYPE_SCRIPT or message.contains("[panic"):
		_errors.append("%s:%d: %s" % [file, line, message])
