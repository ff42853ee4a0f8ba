extends SceneTree
## Runs cases of one family, and prints a line for each that fails.
## Arguments: FAMILY FIRST STEP NOTES. The file NOTES tells of the case under way, in case it is the
## engine's last.

const Cases := preload("cases.gd")
const Meter := preload("meter.gd")

const MOST_MILLISECONDS := 500
const MOST_MEBIBYTES := 256

var _meter := Meter.new()


func _initialize() -> void:
	root.add_child(_meter)
	await process_frame
	var arguments := OS.get_cmdline_user_args()
	var cases := Cases.new(arguments[0])
	var notes := FileAccess.open(arguments[3], FileAccess.WRITE)
	for number: int in range(int(arguments[1]), cases.count(), int(arguments[2])):
		_note(notes, "begun %d" % number)
		_meter.reset_deadline()
		var case := cases.make(number)
		_note(notes, "begun %d %s" % [number, case.title])
		await _meter.measure(case.messages)
		var figures := [
			number, _meter.milliseconds, _meter.mebibytes, int(_meter.errors.is_empty())
		]
		_note(notes, "ended %d %.1f %.1f %d " % figures + case.title)
		var fault := _fault(case)
		if fault:
			print("%s %s %d %s: %s" % [fault[0], arguments[0], number, case.title, fault[1]])
	_note(notes, "finished")
	quit()


func _fault(case: Cases.Case) -> Array:
	if _meter.mebibytes > MOST_MEBIBYTES:
		return ["FAILED", "it took %d MiB" % _meter.mebibytes]
	if case.verdict == Cases.Verdict.ACCEPTED and _meter.errors:
		return ["FAILED", _meter.errors[0]]
	if case.verdict == Cases.Verdict.REFUSED and not _meter.errors:
		return ["FAILED", "it was not refused"]
	if _meter.milliseconds > MOST_MILLISECONDS:
		return ["slow", "it took %d ms" % _meter.milliseconds]
	return []


func _note(notes: FileAccess, line: String) -> void:
	notes.store_line(line)
	notes.flush()
