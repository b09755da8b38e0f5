#!/usr/bin/env bash
# Fuzzes each importer under ASan and UBSan, for ten minutes or so many seconds:
#   run.sh [SECONDS [caesar3|civ3]]
# The corpus, and any input that fails, are kept in build/fuzz.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../../tools/setup.sh"
cd "$root"

need_build_tools clang libclang-rt-dev
cmake --preset fuzz >/dev/null
for importer in ${2:-caesar3 civ3}; do
  cmake --build build/fuzz --target "fuzz_$importer" --parallel "$(nproc)"
  mkdir -p "build/fuzz/corpus/$importer"
  "build/fuzz/fuzz_$importer" -max_total_time="${1:-600}" -max_len=512 -len_control=0 -timeout=60 \
    -entropic_scale_per_exec_time=1 -print_final_stats=1 -artifact_prefix=build/fuzz/ \
    "build/fuzz/corpus/$importer"
done
