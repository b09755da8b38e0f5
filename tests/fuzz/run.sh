#!/usr/bin/env bash
# Fuzzes the importers under ASan and UBSan, for ten minutes or so many seconds: run.sh [SECONDS]
# The corpus, and any input that fails, are kept in build/fuzz.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../../tools/setup.sh"
cd "$root"

need_build_tools clang libclang-rt-dev
cmake --preset fuzz >/dev/null
cmake --build build/fuzz --target fuzz_caesar3 --parallel "$(nproc)"
mkdir -p build/fuzz/corpus
build/fuzz/fuzz_caesar3 -max_total_time="${1:-600}" -max_len=512 -len_control=0 -timeout=60 \
  -entropic_scale_per_exec_time=1 -print_final_stats=1 -artifact_prefix=build/fuzz/ \
  build/fuzz/corpus
