# shellcheck shell=bash disable=SC2154
# The part of test-godot in which three engines play the demo against its server, on loopback.

server=
stop_server() {
  if [ -n "$server" ]; then
    kill "$server" 2>/dev/null || true
    wait "$server" || true
    server=
  fi
}

# play_demo URL ROLE: one engine, which leaves its tree in $work/ROLE.json.
play_demo() {
  engine "$work/demo" --script res://packetdef_harness/run_demo.gd -- "$1" "$2" "$work/$2.json" </dev/null
}

test_demo() {
  local time_limit=${GODOT_TIME_LIMIT:-60} line='' url returning role
  copy_project "$repo/examples/godot_demo" "$work/demo"
  import_project "$work/demo"
  local verdict=ok
  grep -E -A2 'WARNING|ERROR' "$work/import.log" && verdict=FAILED
  printf '%s demo.the_editor_opens_it_quietly\nfinished\n' $verdict | tee "$work/log"
  count "the editor" "$work/log"
  local example=(--manifest-path "$repo/Cargo.toml" -p packetdef-examples --example godot_server)
  cargo build "${example[@]}"

  # Cargo becomes the server, so its process is the one to stop.
  trap 'stop_server; rm -rf "$work"' EXIT
  mkfifo "$work/server.out"
  cargo run --quiet "${example[@]}" -- --listen 127.0.0.1:0 --ticks 160 >"$work/server.out" &
  server=$!
  exec 3<"$work/server.out"
  read -r -t "$time_limit" line <&3 || true
  if [[ $line != *ws://* ]]; then
    echo "The demo server did not give its address. $line" >&2
    exit 1
  fi
  url=ws://${line##*ws://}

  # The late one starts when the first has seen entities go. The logs tell of any failure.
  play_demo "$url" returning >"$work/returning.log" &
  returning=$!
  : >"$work/late.log"
  play_demo "$url" first | tee "$work/first.log" | {
    grep -qx midway && play_demo "$url" late >"$work/late.log"
    cat >/dev/null
  } || true
  wait "$returning" || true
  stop_server
  cat <&3
  exec 3<&-

  for role in first late returning; do
    if [ $role != first ]; then
      if diff "$work/first.json" "$work/$role.json" >"$work/diff" 2>&1; then
        echo "ok demo.${role}_equals_first"
      else
        echo "FAILED demo.${role}_equals_first" && head -n 20 "$work/diff"
      fi >>"$work/$role.log"
    fi
    cat "$work/$role.log"
    count "the $role client" "$work/$role.log"
  done
}
