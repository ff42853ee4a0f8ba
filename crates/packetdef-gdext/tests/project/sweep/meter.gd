extends Node
## Feeds a client and measures what that and the next five frames cost. It needs Linux's /proc.

const FRAMES := 5
## A case that takes so long, or so much, would never end or would take the machine with it.
const DEADLINE_MS := 20_000
const MOST_MIB := 4096

var errors: PackedStringArray = []
var milliseconds := 0.0
var mebibytes := 0.0

var _client := EntityClient.new()
var _watchdog := Thread.new()
var _started := -1
var _is_over := false


func _ready() -> void:
	add_child(_client)
	_client.set_scene("", self)
	_client.error_occurred.connect(func(message: String) -> void: errors.append(message))
	_watchdog.start(_watch)


func _exit_tree() -> void:
	_is_over = true
	_watchdog.wait_to_finish()


## Making a case reads messages too.
func reset_deadline() -> void:
	_started = Time.get_ticks_msec()


## Only the last message is measured. Taking its nodes away counts too, as that waits for any work
## that they have left to threads.
func measure(messages: Array) -> void:
	reset_deadline()
	for earlier: PackedByteArray in messages.slice(0, -1):
		_client.feed(earlier)
		await get_tree().process_frame
	errors.clear()
	# This resets the high-water mark.
	FileAccess.open("/proc/self/clear_refs", FileAccess.WRITE).store_string("5")
	var resident := _status("VmRSS")
	var allocated := OS.get_static_memory_usage()
	var start := Time.get_ticks_usec()
	_client.feed(messages[-1])
	if _client.get_entity_ids():
		for _frame: int in FRAMES:
			await get_tree().process_frame
	mebibytes = (OS.get_static_memory_usage() - allocated) / 1048576.0
	_client.clear()
	await get_tree().process_frame
	milliseconds = (Time.get_ticks_usec() - start) / 1000.0
	mebibytes = maxf(mebibytes, _status("VmHWM") - resident)
	_started = -1


func _watch() -> void:
	while not _is_over:
		OS.delay_msec(50)
		var started := _started
		var is_late := started >= 0 and Time.get_ticks_msec() - started > DEADLINE_MS
		if is_late or _status("VmRSS") > MOST_MIB:
			OS.kill(OS.get_process_id())


## In mebibytes.
static func _status(field: String) -> float:
	var text := FileAccess.open("/proc/self/status", FileAccess.READ).get_buffer(2048)
	return (
		text.get_string_from_ascii().get_slice(field + ":", 1).get_slice("kB", 0).to_int() / 1024.0
	)
