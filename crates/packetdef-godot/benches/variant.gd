# The engine's side of variant.rs. For each line of input it does one job, and prints the
# microseconds that the job took, the freeing of its result included.
extends SceneTree


func _init() -> void:
	var bytes: PackedByteArray = FileAccess.get_file_as_bytes(OS.get_cmdline_user_args()[0])
	var value: Array = bytes_to_var(bytes)
	print("same" if var_to_bytes(value) == bytes else "different")
	while true:
		var job: String = OS.read_string_from_stdin(16).strip_edges()
		var start: int = Time.get_ticks_usec()
		if job == "read":
			read(bytes)
		elif job == "write":
			write(value)
		else:
			break
		print(Time.get_ticks_usec() - start)
	quit()


func read(bytes: PackedByteArray) -> int:
	var value: Array = bytes_to_var(bytes)
	return value.size()


func write(value: Array) -> int:
	var bytes: PackedByteArray = var_to_bytes(value)
	return bytes.size()
