# shellcheck shell=bash
# What test-godot and bench-godot share: copies of projects, and a headless engine to run in them.

repo=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
test_project=$repo/crates/packetdef-gdext/tests/project
godot=$("$repo/scripts/find-godot")
time_limit=${GODOT_TIME_LIMIT:-300}

mkdir -p "$repo/target/godot-runs"
work=$(mktemp -d "$repo/target/godot-runs/XXXXXX")
trap 'rm -rf "$work"' EXIT

# engine PROJECT ARGUMENT...: what the engine saves for its user stays in this run's folder.
engine() {
  local status=0
  XDG_DATA_HOME=$work/user XDG_CONFIG_HOME=$work/user XDG_CACHE_HOME=$work/user \
    timeout --foreground --kill-after 5 "$time_limit" "$godot" --headless --no-header --path "$@" 2>&1 || status=$?
  case $status in
    0) ;;
    124) echo "The engine was stopped after $time_limit s. GODOT_TIME_LIMIT sets the limit." ;;
    *) echo "The engine ended with status $status." ;;
  esac
  return $status
}

# copy_project FROM TO: with the add-on, and with the harness as res://packetdef_harness.
copy_project() {
  if [ ! -f "$1/project.godot" ]; then
    echo "$1 is not a Godot project: it has no project.godot" >&2
    exit 2
  fi
  mkdir "$2"
  tar -C "$1" --exclude .git --exclude ./target -chf - . | tar -C "$2" -xf -
  chmod -R u+w "$2"
  cp -R "$test_project/packetdef_harness" "$2"
  "$repo/scripts/build-addon" "$2"
}

# import_project PROJECT: makes its textures, sounds and class names loadable.
import_project() {
  engine "$1" --import >"$work/import.log" || {
    cat "$work/import.log"
    exit 1
  }
}
