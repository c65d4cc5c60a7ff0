#!/usr/bin/env bash
# Installs and uninstalls under Wine. Debian cannot build the window for Windows, so this installer
# lacks it, and is thrown away: what is tried is its script. Takes CPack's configuration.
set -Eeuo pipefail
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# A 64-bit installer, since this Wine runs no other.
cpack --config "$1" -G NSIS -B "$scratch" -D "CPACK_NSIS_DEFINES=Target amd64-unicode"
installed="$WINEPREFIX/drive_c/Program Files/Strategy Explorer"
settings=$(winepath --unix "$(wine cmd /c 'echo %LOCALAPPDATA%' | tr -d '\r')")/strategy-explorer
class() { wine reg query "HKLM\\Software\\Classes\\$1" /ve || true; }

wine reg add 'HKLM\Software\Classes\.solve' /ve /d Another.Program /f >/dev/null
wine "$scratch"/*.exe /S
wine "$installed/strategy-explorer-cli.exe" --version
class .workspace | grep -F StrategyExplorer.workspace
class .solve | grep -F Another.Program
class 'StrategyExplorer.study\shell\open\command' | grep -F 'Strategy Explorer\strategy-explorer.exe" "%1"'

mkdir -p "$settings"
cp "$(dirname "${BASH_SOURCE[0]}")/../data/version-1/practice.sqlite" "$settings"
wine "$installed/strategy-explorer-cli.exe" practice export --json | jq --exit-status '.answers | length > 0'
touch "$installed/mine.study"
wine "$installed/Uninstall.exe" /S | cat # The pipe waits for the copy that does the work.
test ! -e "$installed/strategy-explorer-cli.exe"
class .workspace | grep -F StrategyExplorer && exit 1
class .solve | grep -F Another.Program
test -e "$installed/mine.study" -a -e "$settings/practice.sqlite"
rm -r "$installed" "$settings"
