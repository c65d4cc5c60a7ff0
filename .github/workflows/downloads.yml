# Builds, tests and packages the window for Windows and macOS, and the Linux archive.
name: Downloads

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  windows:
    runs-on: windows-2025
    timeout-minutes: 90
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v5
      # Clang, since MinGW's GCC does not align the stack for AVX.
      - uses: msys2/setup-msys2@v2
        with:
          msystem: CLANG64
          update: true
          pacboy: >-
            clang:p lld:p llvm-tools:p cmake:p ninja:p nsis:p
            qt6-base:p qt6-charts:p qt6-svg:p qt6-tools:p qt6-translations:p
            boost:p cli11:p eigen3:p fmt:p gtest:p highway:p icu:p nlohmann-json:p
            sqlite3:p tbb:p tl-expected:p xxhash:p
      # The one library that MSYS2 lacks. It is eight files.
      - uses: actions/checkout@v5
        with:
          repository: SRombauts/SQLiteCpp
          ref: "3.3.3"
          path: build/sqlitecpp
      - name: Build SQLiteCpp
        run: |
          cmake -S build/sqlitecpp -B build/sqlitecpp/build -G Ninja -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_INSTALL_PREFIX="$MINGW_PREFIX" -DCMAKE_CXX_STANDARD=17 -DSQLITECPP_INTERNAL_SQLITE=OFF \
            -DSQLITECPP_RUN_CPPLINT=OFF -DSQLITECPP_RUN_CPPCHECK=OFF -DSQLITECPP_USE_STACK_PROTECTION=OFF
          cmake --build build/sqlitecpp/build --target install
          install -D build/sqlitecpp/LICENSE.txt "$MINGW_PREFIX/share/licenses/sqlitecpp/LICENSE.txt"
      - name: Build
        run: |
          cmake --preset release -DEXPLORER_LICENCES="$MINGW_PREFIX/share/licenses"
          cmake --build --preset release
      - name: Package
        run: cpack --config build/release/CPackConfig.cmake -B build/packages
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/packages/*.exe
          if-no-files-found: error
      - name: Test
        run: ctest --preset release --parallel 4
      - name: Install it, and start it with no MSYS2 on the path
        shell: pwsh
        run: |
          Start-Process (Get-Item build/packages/*.exe).FullName -ArgumentList /S -Wait
          $folder = "$env:ProgramFiles/Strategy Explorer"
          $env:PATH = "$env:SystemRoot/System32"
          $window = Start-Process "$folder/strategy-explorer.exe" -PassThru
          Start-Sleep 10
          if ($window.MainWindowTitle -notlike "*Strategy Explorer") { throw "The window did not open." }
          Stop-Process $window
          & "$folder/strategy-explorer-cli.exe" blackjack

  macos:
    # The first whose C++ library reads a double with std::from_chars.
    runs-on: macos-26
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - name: Install
        run: |
          libraries=(qtbase qtcharts qtsvg qttranslations boost cli11 eigen fmt highway icu4c
            nlohmann-json sqlite sqlitecpp tbb tl-expected xxhash)
          brew install --cask font-open-sans font-noto-sans-cjk-jp # The tests of layout expect these.
          brew install cmake ninja parallel googletest qttools "${libraries[@]}"
          for formula in "${libraries[@]}" $(brew deps --union "${libraries[@]}"); do
            mkdir -p "build/licences/$formula"
            find "$(brew --prefix "$formula")/" -maxdepth 1 \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -name '*.spdx.json' \) \
              -exec cp -R {} "build/licences/$formula" \;
          done
      - name: Build
        # Homebrew keeps ICU and SQLite out of its prefix.
        run: |
          cmake --preset release -DEXPLORER_LICENCES="$PWD/build/licences" \
            -DCMAKE_PREFIX_PATH="$(brew --prefix icu4c);$(brew --prefix sqlite);$(brew --prefix)"
          cmake --build --preset release
      - name: Package
        run: cpack --config build/release/CPackConfig.cmake -B build/packages
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages/*.dmg
          if-no-files-found: error
      - name: Test
        run: ctest --preset release --parallel 3
      - name: Start it from the disk image, and see that it loads nothing of Homebrew's
        run: |
          hdiutil attach build/packages/*.dmg -mountpoint build/image
          app="build/image/Strategy Explorer.app"
          codesign --verify --deep --strict "$app"
          DYLD_PRINT_LIBRARIES=1 "$app/Contents/MacOS/Strategy Explorer" --version 2>build/loaded
          DYLD_PRINT_LIBRARIES=1 "$app/Contents/MacOS/strategy-explorer-cli" blackjack 2>>build/loaded
          if grep -F "$(brew --prefix)" build/loaded; then exit 1; fi

  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: packaging/bootstrap.sh test
      - run: packaging/portable.sh
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/*.tar.gz
          if-no-files-found: error
