#!/usr/bin/env bash
# Makes Windows' and macOS's icons from the SVG. It needs librsvg2-bin, icoutils and icnsutils.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for size in 16 24 32 48 64 128 256 512; do
  rsvg-convert --width "$size" strategy-explorer.svg --output "$scratch/$size.png"
done
icotool --create --output strategy-explorer.ico "$scratch"/{16,24,32,48,64}.png --raw "$scratch/256.png"
png2icns strategy-explorer.icns "$scratch"/{16,32,128,256,512}.png
