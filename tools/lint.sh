#!/usr/bin/env bash
# The format check and linters on all code, and the type checkers on the source.
# It reads the compile commands and generated types of a build, so run ./test.sh first.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/setup.sh"
cd "$root"

need_build_tools git clang-format clang-tidy shellcheck flake8 mypy python3-numpy python3-pil

# Runs a command on the project's files that match these patterns: on_files PATTERN... -- COMMAND...
on_files() {
  local patterns=()
  while [ "$1" != -- ]; do
    patterns+=("$1")
    shift
  done
  shift
  echo "== $1"
  git ls-files -z "${patterns[@]}" | xargs -0 "$@"
}

on_files '*.cpp' '*.hpp' -- clang-format --dry-run --Werror
on_files '*.sh' .ci -- shellcheck --external-sources
on_files '*.py' -- /usr/bin/flake8
on_files 'art/*.py' 'examples/*.py' 'tools/*.py' -- /usr/bin/mypy
on_files 'bench/*.py' -- env MYPYPATH=bench /usr/bin/mypy
on_files 'src/*.cpp' 'src/*.hpp' -- tools/check_includes.py
echo "== Biome"
npx biome ci --error-on-warnings
echo "== tsc"
npx tsc
echo "== clang-tidy"
tools/tidy.sh --build build/release
