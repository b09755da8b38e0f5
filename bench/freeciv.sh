#!/usr/bin/env bash
# Prints the CPU seconds and peak kilobytes that Freeciv takes for a script: freeciv.sh SCRIPT.serv
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../tools/setup.sh"
need_packages freeciv-server time >&2

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cp "$1" "$folder/game.serv"
cd "$folder"

# The server refuses to run as root.
as_user=()
if [ "$(id -u)" = 0 ]; then
  chown -R nobody "$folder"
  as_user=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
fi
/usr/bin/time --format='%U %S %M' --output=usage "${as_user[@]}" env HOME="$folder" \
  /usr/games/freeciv-server --bind 127.0.0.1 --Announce none --exit-on-end --read game.serv \
  </dev/null >log 2>&1

# It saves only as the game ends, so a save shows that all the turns were played.
if ! ls ./*.sav* >&2; then
  tail log >&2
  exit 1
fi
awk '{ print $1 + $2, $3 }' usage
