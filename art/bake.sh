#!/usr/bin/env bash
# Bakes the models in art/ into the atlases in client/assets. See docs/art.md.
#
#   art/bake.sh                     every sprite, packed afresh
#   art/bake.sh house/ unit/galley  only the sprites whose names start so, onto pages of their own
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../tools/setup.sh"

need_packages blender python3-numpy python3-pil

# Blender finds its Python through PATH, and narrates every sample on stdout.
PATH="/usr/bin:$PATH" exec nice -n 10 blender --background --factory-startup \
  --python-exit-code 1 --python "$(dirname "$0")/bake.py" -- "$@" >/dev/null
