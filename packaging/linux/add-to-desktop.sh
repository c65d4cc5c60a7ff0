#!/bin/sh
# Puts Strategy Explorer in this user's menu, and makes a double click open its files. Run it again
# after moving the folder. With --remove it takes those away, and leaves your work and settings.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=applications/strategy-explorer.desktop
types=mime/packages/strategy-explorer.xml
icon=icons/hicolor/scalable/apps/strategy-explorer.svg

case "$*" in
  "")
    for file in $entry $types $icon; do install -D -m 644 "$here/share/$file" "$data/$file"; done
    # A desktop entry escapes its command twice: as a quoted word, and then as a string.
    program=$(printf %s "$here/bin/strategy-explorer" | sed 's/["`$\]/\\&/g; s/\\/&&/g; s/%/%%/g')
    # GLib looks for the program before it undoes a doubled %.
    case $here in *%*) launcher="env " ;; *) launcher= ;; esac
    {
      grep -v ^Exec= "$here/share/$entry"
      printf 'Exec=%s"%s" %%f\n' "$launcher" "$program"
    } >"$data/$entry"
    ;;
  --remove)
    rm -f "$data/$entry" "$data/$types" "$data/$icon"
    mkdir -p "$data/mime/packages" "$data/applications"
    ;;
  *)
    echo "Usage: $0 [--remove]" >&2
    exit 2
    ;;
esac
update-mime-database "$data/mime"
# Not every desktop keeps this cache.
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
