#!/usr/bin/env bash
# Installs what is missing, builds the game and leaves a Debian package in build/release.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/tools/setup.sh"
cd "$root"

need_build_tools dpkg-dev file
cmake --preset release >/dev/null
cmake --build build/release --target limes client_bundle --parallel "$(nproc)"
cpack --config build/release/CPackConfig.cmake -B build/release
