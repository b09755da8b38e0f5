#!/usr/bin/env bash
# Bakes the models in art/ into the atlases in client/assets. See docs/art.md.
#
#   art/bake.sh                     every sprite, packed afresh
#   art/bake.sh house/ unit/galley  only the sprites whose names start so, onto pages of their own
set -euo pipefail

missing=()
for package in blender python3-numpy python3-pil; do
  if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
    missing+=("$package")
  fi
done
if ((${#missing[@]})); then
  echo "Installing ${missing[*]} with apt."
  as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update
  "${as_root[@]}" apt-get install -y "${missing[@]}"
fi

# Blender finds its Python through PATH, and narrates every sample on stdout.
PATH="/usr/bin:$PATH" exec nice -n 10 blender --background --factory-startup \
  --python-exit-code 1 --python "$(dirname "$0")/bake.py" -- "$@" >/dev/null
