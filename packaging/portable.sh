#!/usr/bin/env bash
# Makes build/packages/strategy-explorer-VERSION-linux.tar.gz, which unpacks anywhere and needs no
# Qt. Run it on Debian 12: a newer system's libraries would ask for a newer glibc.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

packaging/bootstrap.sh portable
packaging/bootstrap.sh build
name=strategy-explorer-$(build/release/bin/strategy-explorer-cli --version)-linux
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
folder=$scratch/$name

for component in runtime bundled; do
  cmake --install build/release --prefix "$folder" --component "$component" --strip >/dev/null
done
install packaging/linux/add-to-desktop.sh "$folder"
ln -s bin/strategy-explorer bin/strategy-explorer-cli share/doc/strategy-explorer/README{,.ja}.md \
  share/doc/strategy-explorer/docs "$folder"
install -m 644 LICENSE "$folder"

# Each file finds its libraries from its own place.
while read -r file; do
  patchelf --set-rpath "\$ORIGIN/$(realpath --relative-to="${file%/*}" "$folder/lib")" "$file"
done < <(find "$folder"/{bin,lib,plugins} -type f ! -name qt.conf)

# The packages of what is carried, and of what is compiled in.
carried=$(find "$folder"/{lib,plugins,translations} -type f -printf '*/%f\n' | xargs dpkg-query --search |
  cut -d : -f 1 | sort -u)
mkdir "$folder/licences"
for package in $carried libboost1.74-dev libcli11-dev libeigen3-dev libexpected-dev libsqlitecpp-dev libxxhash-dev \
  nlohmann-json3-dev; do
  cp "/usr/share/doc/$package/copyright" "$folder/licences/$package.txt"
  dpkg-query --show --showformat '${Package}: Debian source package ${source:Package} ${source:Version}\n' "$package"
done >"$folder/licences/SOURCES.txt"
cp -rL /usr/share/common-licenses "$folder/licences"

mkdir -p build/packages
tar --create --gzip --file "build/packages/$name.tar.gz" --owner=0 --group=0 --directory "$scratch" "$name"
echo "build/packages/$name.tar.gz"
