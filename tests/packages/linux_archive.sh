#!/usr/bin/env bash
# Uses the Linux archive inside a bare root, on the display that is set. Takes the two, in that order.
set -Eeuo pipefail
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR
source=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
root=$2
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
place="道具 100%"
mkdir "$home/$place"
tar --extract --file "$1" --strip-components 1 --directory "$home/$place"

inside=(bwrap --ro-bind "$root" / --dev /dev --proc /proc --tmpfs /tmp --bind "$home" /home --chdir /home
  --ro-bind /tmp/.X11-unix /tmp/.X11-unix --ro-bind "$XAUTHORITY" /tmp/authority --unshare-pid --die-with-parent
  env --ignore-environment HOME=/home PATH=/usr/bin LANG=C.UTF-8 DISPLAY="$DISPLAY" XAUTHORITY=/tmp/authority)

echo "Both programs run with no Qt"
test -z "$(find "$root" -name 'libQt*')"
"${inside[@]}" "$place/strategy-explorer" --version
"${inside[@]}" "$place/strategy-explorer-cli" video-poker analyze --game jacks-9-6 --json | grep -F 0.995439
test -s "$home/$place/translations/qtbase_ja.qm" -a -s "$home/$place/licences/libqt6core6.txt"

echo "The manual names the glibc that it needs"
glibc=$(find "$home/$place"/{bin,lib,plugins} -type f ! -name qt.conf -exec objdump -T {} + |
  grep -oP 'GLIBC_\K[0-9.]+' | sort --version-sort | tail -1)
grep -F "glibc $glibc " "$source/docs/install.md"

echo "A double click opens each kind of file"
"${inside[@]}" "$place/add-to-desktop.sh"
samples=$source/tests/data/version-1
# Takes a sample, a name for its copy, and its kind.
open() {
  cp "$samples/$1" "$home/$2"
  "${inside[@]}" gio info --attributes=standard::content-type "$2" | grep -F "x-strategy-explorer-$3"
  # shellcheck disable=SC2016 # The inner shell has the argument.
  "${inside[@]}" sh -c 'gio open "$1" && sleep 60' sh "$2" &
  timeout 30 xdotool search --sync --onlyvisible --name 'Strategy Explorer$' getwindowname >"$home/title"
  kill $!
  wait $! || true
  # Or the next file would pass by this window.
  timeout 10 sh -c "while xdotool search --name 'Strategy Explorer$' >/dev/null; do sleep 0.1; done"
}
open workspace.json 作業.workspace workspace
grep -F 作業.workspace "$home/title"
open turns.study turns.study study
open turn.solve turn.solve solve
cp "$samples/game.json" "$home"
"${inside[@]}" gio info --attributes=standard::content-type game.json | grep -F application/json

"${inside[@]}" "$place/add-to-desktop.sh" --remove
if grep -rl strategy-explorer "$home/.local/share"; then exit 1; fi
