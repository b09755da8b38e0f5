#!/usr/bin/env bash
# Fuzzes each reader of outside input under ASan and UBSan, for ten minutes or so many seconds:
#   run.sh [SECONDS [save|protocol|caesar3|civ3]]
# The corpus, and any input that fails, are kept in build/fuzz.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../../tools/setup.sh"
cd "$root"

need_build_tools clang libclang-rt-dev libgtest-dev
cmake --preset fuzz >/dev/null
for reader in ${2:-save protocol caesar3 civ3}; do
  cmake --build build/fuzz --target "fuzz_$reader" --parallel "$(nproc)"
  mkdir -p "build/fuzz/corpus/$reader"
  "build/fuzz/fuzz_$reader" -max_total_time="${1:-600}" -max_len=512 -len_control=0 -timeout=60 \
    -entropic_scale_per_exec_time=1 -print_final_stats=1 -artifact_prefix=build/fuzz/ \
    "build/fuzz/corpus/$reader"
done
