#!/usr/bin/env bash
# Installs what is missing, builds the game and starts it. Arguments go to `limes play`.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/tools/setup.sh"

need_build_tools
if [ ! -f "$root/build/release/build.ninja" ]; then
  echo "Building Limes. The first time takes a few minutes." >&2
  cmake -S "$root" --preset release >/dev/null
fi
cmake --build "$root/build/release" --target limes client_bundle --parallel "$(nproc)" >&2
exec "$root/build/release/limes" play "$@"
