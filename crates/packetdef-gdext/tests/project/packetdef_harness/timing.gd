extends RefCounted
## Times jobs in turns, so that a noisy machine slows them alike.


## The median time of one call of each job, in microseconds. A sample is `calls` calls.
static func medians(jobs: Array[Callable], rounds: int, calls := 1) -> Array[float]:
	var samples := jobs.map(func(_job: Callable) -> Array: return [])
	for _round: int in rounds:
		for index: int in jobs.size():
			# Each runs untimed first, so that none gains from the one before it.
			_microseconds(jobs[index], 1)
			samples[index].append(_microseconds(jobs[index], calls))
	var middles: Array[float] = []
	for times: Array in samples:
		times.sort()
		middles.append(times[rounds >> 1])
	return middles


## What the job makes is freed outside its time.
static func _microseconds(job: Callable, calls: int) -> float:
	var made := []
	made.resize(calls)
	var start := Time.get_ticks_usec()
	for index: int in calls:
		made[index] = job.call()
	var elapsed := Time.get_ticks_usec() - start
	for it: Variant in made:
		if it is Node:
			it.free()
	return float(elapsed) / calls
