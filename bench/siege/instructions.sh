#!/usr/bin/env bash
# Counts the instructions in the whole of `limes run` on great-castle, and fails past the target.
set -euo pipefail
limes=${LIMES:-$(dirname "$0")/../../build/release/limes}
target=1000
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

"$limes" new siege --scenario great-castle -o "$folder/game.limes" >/dev/null
valgrind --quiet --tool=callgrind --callgrind-out-file="$folder/counts" \
  "$limes" run "$folder/game.limes"
millions=$(awk '/^summary:/ { print int($2 / 1000000) + 1 }' "$folder/counts")
echo "$millions million instructions, against at most $target"
((millions <= target))
