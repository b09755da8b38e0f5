#!/usr/bin/env bash
# Installs what is missing, builds the game and runs every test.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/tools/setup.sh"
cd "$root"

need_test_tools
# A newer compiler's new warning must not stop a player, so only CI makes them errors.
cmake --preset release -DLIMES_TESTS=ON -DCMAKE_COMPILE_WARNING_AS_ERROR="${CI:-false}" >/dev/null
cmake --build build/release --parallel "$(nproc)"
ctest --test-dir build/release --parallel "$(nproc)" --output-on-failure --no-tests=error
npm test
