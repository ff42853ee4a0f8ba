extends SceneTree
## Runs the suites that the command line names, or all of them.

const ErrorLog := preload("error_log.gd")
const Report := preload("report.gd")

var _errors := ErrorLog.new()


func _initialize() -> void:
	OS.add_logger(_errors)
	await process_frame
	var names := OS.get_cmdline_user_args()
	if names.is_empty():
		for file: String in DirAccess.get_files_at("res://tests"):
			if file.match("test_*.gd"):
				names.append(file.get_basename().trim_prefix("test_"))
	for suite_name: String in names:
		await _run_suite(suite_name)
	OS.remove_logger(_errors)
	Report.finish(self)


func _run_suite(suite_name: String) -> void:
	var path := "res://tests/test_%s.gd" % suite_name
	if not ResourceLoader.exists(path):
		Report.result(suite_name, ["there is no " + path])
		return
	var script: GDScript = load(path)
	var errors := _errors.take()
	if script == null or not errors.is_empty():
		Report.result(suite_name + " does not compile", errors + PackedStringArray([path]))
		return
	var tests := script.get_script_method_list().filter(_is_test)
	if tests.is_empty():
		Report.result(suite_name, ["the suite has no tests"])
	for test: Dictionary in tests:
		Report.result("%s.%s" % [suite_name, test.name], await _run_test(script, test.name))


func _run_test(script: GDScript, method: String) -> PackedStringArray:
	var orphans_before := Node.get_orphan_node_ids().size()
	var suite: Node = script.new()
	root.add_child(suite)
	await suite.call(method)
	var failures: PackedStringArray = suite.failures
	if suite.check_count == 0:
		failures.append("the test checks nothing")
	suite.queue_free()
	await process_frame
	await process_frame
	var orphans := Node.get_orphan_node_ids().size() - orphans_before
	if orphans > 0:
		failures.append("%d nodes were not freed" % orphans)
	return failures + _errors.take()


static func _is_test(method: Dictionary) -> bool:
	return str(method.name).begins_with("test_")
