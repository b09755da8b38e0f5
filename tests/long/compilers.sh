#!/usr/bin/env bash
# Makes and plays games of every mode with a g++ build and a clang++ one, and compares the hashes.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../../tools/setup.sh"
cd "$root"

need_build_tools clang
for preset in release clang; do
  cmake --preset "$preset" >/dev/null
  cmake --build "build/$preset" --target limes --parallel "$(nproc)"
done
game=$(mktemp)
trap 'rm -f "$game"' EXIT

# compare TURNS VERB ARGUMENT...: the verb makes a game, which is then played for so many turns.
compare() {
  local hashes=() preset
  for preset in release clang; do
    "build/$preset/limes" "${@:2}" -o "$game" &>/dev/null
    hashes+=("$("build/$preset/limes" run "$game" --auto --turns "$1" | grep '^hash ')")
  done
  echo "${hashes[*]}: ${*:2}"
  [ "${hashes[0]}" = "${hashes[1]}" ]
}

compare 300 new campaign --size 60 --seed 1
for seed in 2 3; do compare 80 new campaign --size 60 --seed "$seed"; done
compare 20 new campaign --scenario first_campaign
for land in pangaea continents archipelago; do compare 300 new empire --land "$land"; done
for file in rules/scenarios/city/*.toml; do
  compare 20 new city --scenario "$(basename "$file" .toml)"
done
for file in rules/scenarios/siege/*.toml; do
  compare 1000 new siege --scenario "$(basename "$file" .toml)"
done
shopt -s nullglob nocaseglob
for file in ../shared/data/{caesar3,civ3}/*.{sav,biq}; do compare 2 import "$file"; done
