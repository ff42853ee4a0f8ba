extends Node3D
## Shows the world of `examples/godot_server`, and connects again whenever it is cut off.

const AUTHENTICATE := 0
const RETRY_SECONDS := 1.0
const HANDSHAKE_SECONDS := 5.0

## An argument after `--` on the command line replaces it.
@export var url := "ws://127.0.0.1:4020"

@onready var _client: EntityClient = $EntityClient
@onready var _retry: Timer = $Retry
@onready var _status: Label = $Status


func _ready() -> void:
	var arguments := OS.get_cmdline_user_args()
	if not arguments.is_empty():
		url = arguments[0]
	_client.set_scene("plaza", $Plaza)
	_client.connected.connect(_join)
	_client.disconnected.connect(_retry.start.bind(RETRY_SECONDS))
	_client.error_occurred.connect(func(message: String) -> void: push_warning(message))
	_retry.timeout.connect(_connect_to_server)
	_connect_to_server()


func _process(_delta: float) -> void:
	var state := "Connected to" if _client.is_open() else "Connecting to"
	_status.text = "%s %s\n%d entities" % [state, url, _client.get_entity_ids().size()]


func _connect_to_server() -> void:
	_retry.start(HANDSHAKE_SECONDS)
	var error := _client.connect_to_url(url)
	if error != OK:
		push_warning("Cannot connect to %s: %s" % [url, error_string(error)])


func _join() -> void:
	_retry.stop()
	_client.send(PackedByteArray([AUTHENTICATE]))
