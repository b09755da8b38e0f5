#!/usr/bin/env bash
# Runs clang-tidy on the C++, or on one folder of src/ with its tests: tidy.sh [--build DIR] [FOLDER]
# It reads the build's batches of files, so that each header is parsed once for eight of them.
set -euo pipefail
cd "$(dirname "$0")/.."

build=build/dev
if [ "${1:-}" = --build ]; then
  build=$2
  shift 2
fi

sed -n 's/^ *"file": "\([^"]*\)".*/\1/p' "$build/compile_commands.json" |
  grep -E "/${1:-.*}(_tests)?\.dir/|/src/${1:-.*}/" |
  xargs --delimiter='\n' --max-args=1 --max-procs="$(nproc)" \
    clang-tidy -p "$build" --config-file=.clang-tidy --quiet \
    --extra-arg=-Wno-unknown-warning-option 2> >(grep -v ' warnings\? generated' >&2)
