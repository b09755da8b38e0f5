#!/usr/bin/env bash
# Runs all that uses threads under ThreadSanitizer.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../../tools/setup.sh"
cd "$root"

need_test_tools
cmake --preset races >/dev/null
cmake --build build/races --target threads_tests --parallel "$(nproc)"
TSAN_OPTIONS=halt_on_error=1 build/races/threads_tests
