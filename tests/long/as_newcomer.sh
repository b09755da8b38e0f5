#!/usr/bin/env bash
# One check of fresh_debian.sh, inside its Debian: as_newcomer.sh play|deb|test
set -euo pipefail

clone() {
  git clone --quiet file:///srv/limes.git limes
  cd limes
}

# Starts a command that ends in `limes play`, sees that it serves the page, and stops it.
serves() {
  local began=${EPOCHREALTIME/./} url page
  coproc game { exec "$@" --port 0 --no-browser; }
  until [[ ${url:-} == http://* ]]; do read -r url <&"${game[0]}"; done
  waited_ms=$(((${EPOCHREALTIME/./} - began) / 1000))
  echo "$* listened after $waited_ms ms"

  local port=${url##*:}
  exec {page}<>"/dev/tcp/127.0.0.1/${port%/}"
  printf 'GET /main.js HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n' >&"$page"
  grep --text --count '^HTTP/1.. 200 ' <&"$page" >/dev/null
  kill "$!"
  wait "$!"
}

# An installed program, far from any checkout.
works_anywhere() {
  cd "$(mktemp -d)"
  "$1" check
  for mode in campaign empire city siege; do
    "$1" new "$mode" -o game.limes >/dev/null
    "$1" run game.limes --auto --turns 3 | tail -n 1
  done
  serves "$1" play game.limes
}

case $1 in
  play)
    clone
    serves ./play.sh
    serves ./play.sh
    ((waited_ms <= 3000))
    ./package.sh >/dev/null
    cmake --install build/release --prefix ~/.local >/dev/null
    mv ~/limes ~/elsewhere
    works_anywhere ~/.local/bin/limes
    mv ~/elsewhere ~/limes
    ;;
  deb)
    sudo apt-get update -qq
    sudo apt-get install -y -qq --no-install-recommends /srv/limes_*.deb man-db \
      desktop-file-utils >/dev/null
    if command -v node; then exit 1; fi
    works_anywhere limes
    man --warnings limes | grep 'strategy game'
    desktop-file-validate /usr/share/applications/limes.desktop
    ;;
  test)
    clone
    ./test.sh
    ;;
  *) exit 2 ;;
esac
