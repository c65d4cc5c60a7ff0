#!/usr/bin/env bash
# Builds our libraries for Windows from Debian's source packages, into build/windows-libraries/prefix.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
work=$(realpath -m "$here/../../../build/windows-libraries")
sources=$work/sources
prefix=$work/prefix

recipe=$(cat "$here"/{libraries.sh,toolchain.cmake,CMakeLists.txt} | sha256sum)
[[ -f $prefix/recipe && $(<"$prefix/recipe") == "$recipe" ]] && exit
rm -rf "$work"
mkdir -p "$sources" "$work/apt/lists/partial" "$prefix"/{boost/lib/cmake,include,licences,share/cmake}

# From the mirror that this machine already uses, with lists of our own, so that its apt is left as it is.
# shellcheck disable=SC2016 # apt fills in the fields.
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' |
  sort -u >"$work/apt/sources.list"
apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/apt/sources.list" -o Dir::Etc::SourceParts=-
  -o "Dir::State::Lists=$work/apt/lists" -o "Dir::Cache=$work/apt" -o APT::Sandbox::User="$(id -un)")
"${apt[@]}" update
cd "$sources"
for name in fmtlib googletest highway icu onetbb sqlite3 sqlitecpp; do
  "${apt[@]}" source --download-only "$name"
  dpkg-source --extract --no-check "$name"_*.dsc "$name" >/dev/null
  [[ $name == googletest ]] || cp "$name/debian/copyright" "$prefix/licences/$name.txt"
done
(cd sqlite3 && ./configure --disable-tcl && make sqlite3.c) >/dev/null

# These are only headers, and the same on every system.
ln -s /usr/include/{CLI,boost,eigen3,nlohmann,tl,xxhash.h} "$prefix/include"
cp -r /usr/share/cmake/{CLI11,nlohmann_json,tl-expected} "$prefix/share/cmake"
cp -r /usr/share/eigen3 "$prefix/share"
cp -r /usr/lib/*/cmake/{Boost,boost_headers}-* "$prefix/boost/lib/cmake"
for package in libboost1.74-dev libcli11-dev libeigen3-dev libexpected-dev libxxhash-dev \
  nlohmann-json3-dev gcc-mingw-w64-base mingw-w64-common; do
  cp "/usr/share/doc/$package/copyright" "$prefix/licences/$package.txt"
done

# Takes a source folder and its options.
build() {
  local folder=$work/build/${1##*/}
  cmake -S "$1" -B "$folder" -G Ninja --toolchain "$here/toolchain.cmake" --log-level=WARNING -Wno-dev \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF \
    -DCMAKE_CXX_STANDARD=17 "${@:2}"
  cmake --build "$folder"
  cmake --install "$folder" >/dev/null
}
build "$here" -DSOURCES="$sources"
build fmtlib -DFMT_DOC=OFF -DFMT_TEST=OFF
build googletest
build highway -DHWY_ENABLE_CONTRIB=OFF -DHWY_ENABLE_EXAMPLES=OFF -DHWY_ENABLE_TESTS=OFF -DBUILD_TESTING=OFF
build onetbb -DTBB_TEST=OFF -DTBB_STRICT=OFF -DTBBMALLOC_BUILD=OFF -DTBB_ENABLE_IPO=OFF
build sqlitecpp -DSQLITECPP_INTERNAL_SQLITE=OFF -DSQLITECPP_USE_STACK_PROTECTION=OFF \
  -DSQLITECPP_RUN_CPPLINT=OFF -DSQLITECPP_RUN_CPPCHECK=OFF
echo "$recipe" >"$prefix/recipe"
