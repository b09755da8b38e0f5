#!/usr/bin/env bash
# Plays whole campaigns of AIs at the default size: soak.sh [SEEDS]
# Each is saved and loaded every ten turns, which checks every invariant, and must end with a winner.
set -euo pipefail
limes=${LIMES:-$(dirname "$0")/../build/release/limes}
game=$(mktemp)
trap 'rm -f "$game"' EXIT

for seed in $(seq "${1:-10}"); do
  SECONDS=0
  summary=$("$limes" new campaign --humans 0 --seed "$seed" -o "$game")
  for _ in $(seq 30); do
    summary=$("$limes" run "$game" --turns 10 -o "$game")
  done
  echo "== seed $seed, $SECONDS s"
  echo "$summary"
  grep -q '^winner: ' <<<"$summary"
done
