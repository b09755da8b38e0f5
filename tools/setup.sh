# shellcheck shell=bash
# Sourced by play.sh, test.sh and CI. Each step does nothing when its work is already done.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Installs those of these Debian packages that are missing.
need_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so see that you have the equivalents of: $*" >&2
    return
  fi
  local installed package missing=() as_root=()
  installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n')
  for package in "$@"; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing ${missing[*]}" >&2
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

need_build_tools() {
  local packages=(
    g++ cmake ninja-build ccache pkgconf ca-certificates xdg-utils
    libboost1.81-dev libboost-json1.81-dev libboost-url1.81-dev libcli11-dev libdynamite-dev
    libexpected-dev libfmt-dev libsqlite3-dev libtbb-dev libtomlplusplus-dev libxxhash-dev
    libzstd-dev
  )
  # Many people have a Node that did not come from Debian, and any from 18 on will do.
  command -v npm >/dev/null || packages+=(nodejs npm)
  need_packages "${packages[@]}" "$@"

  if [ ! "$root/node_modules/.package-lock.json" -nt "$root/package-lock.json" ]; then
    echo "Installing the client's npm packages" >&2
    (cd "$root" && npm ci --no-audit --no-fund --loglevel=error >&2)
  fi
}

need_test_tools() {
  need_build_tools libgtest-dev chromium python3-jsonschema python3-websocket
}
