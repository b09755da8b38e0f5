#!/usr/bin/env bash
# Tries the committed tree as a newcomer would: fresh_debian.sh [play] [deb] [test]
# Each check starts from its own bare Debian 12, as a user who has only git and sudo. `deb` installs
# the package that `play` leaves. It needs root, for debootstrap and chroot.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../../tools/setup.sh"

work=$root/build/debian
system=$work/system

bootstrap() {
  need_packages debootstrap
  debootstrap --variant=minbase --include=git,sudo bookworm "$work/bare.new" >/dev/null
  chroot "$work/bare.new" useradd --create-home player
  echo 'player ALL=(ALL) NOPASSWD: ALL' >"$work/bare.new/etc/sudoers.d/player"
  # The guest reaches the network as this machine does.
  cp /etc/hosts "$work/bare.new/etc/"
  cp -r /usr/local/share/ca-certificates "$work/bare.new/usr/local/share/"
  mv "$work/bare.new" "$work/bare"
}

start_afresh() {
  [ -d "$work/bare" ] || bootstrap
  rm -rf "$system"
  cp -a "$work/bare" "$system"
  cp "$root/tests/long/as_newcomer.sh" "$system/srv/"
  git clone --quiet --bare --no-local "$root" "$system/srv/limes.git"
  chroot "$system" chown -R player /srv
}

# The mounts and the processes end with their namespaces.
as_newcomer() {
  # shellcheck disable=SC2016
  unshare --mount --pid --fork --mount-proc="$system/proc" sh -c '
    mount --rbind /dev "$1/dev" &&
    chroot "$1" runuser --user player -- env --ignore-environment --chdir=/home/player \
      HOME=/home/player PATH=/usr/bin:/bin LANG=C.UTF-8 \
      NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt /srv/as_newcomer.sh "$2"
  ' sh "$system" "$1"
}

[ $# -gt 0 ] || set -- play deb test
mkdir -p "$work"
for check in "$@"; do
  echo "== $check"
  start_afresh
  if [ "$check" = deb ]; then cp "$work"/limes_*.deb "$system/srv/"; fi
  as_newcomer "$check"
  if [ "$check" = play ]; then cp "$system"/home/player/limes/build/release/limes_*.deb "$work/"; fi
done
rm -rf "$system"
