#!/usr/bin/env bash
# Uses the Windows zip under Wine, beside the Linux program. Takes the two, in that order.
set -Eeuo pipefail
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR
tests=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
zip=$(realpath "$1")
linux=$(realpath "$2")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/表の 分析"
cd "$scratch/表の 分析"
unzip -q "$zip"
exe=$(echo "$PWD"/*/strategy-explorer-cli.exe)
windows() { wine "$exe" "$@"; }

echo "It needs only the system's libraries"
llvm-readobj-19 --coff-imports "$exe" | sed -n 's/^ *Name: //p' >imports
grep -qi kernel32 imports
grep -viE '^(advapi32|kernel32|msvcrt)\.dll$' imports && exit 1

echo "Its figures are those of Linux"
both() {
  "$linux" "$@" --json <"${input:-/dev/null}" >linux.json
  windows "$@" --json <"${input:-/dev/null}" >windows.json
}
same() {
  both "$@"
  cmp linux.json windows.json
}
# For figures that pass through exp or log, whose last bit is each C library's own.
same_to_twelve_places() {
  both "$@"
  jq --null-input --exit-status '[inputs | [tostream]] | transpose | all(.[0] == .[1] or
    (.[0][0] == .[1][0] and (.[0][1] - .[1][1] | fabs) <= 1e-12 * ([1, (.[0][1] | fabs)] | max)))' \
    linux.json windows.json >/dev/null
}
small=(--oop "QQ+,AKs,65s" --ip "JJ-77,KQs" --oop-turn-bets 70 --accuracy 1)
same blackjack --upcard 5 --hand A,5 --rule-effects
same_to_twelve_places blackjack-count --decks 2
same_to_twelve_places blackjack-bet --rounds 2000000
same video-poker curve --game joker-kings --at 4000,8000
same video-poker card --game jacks-9-6
same_to_twelve_places video-poker risk --game jacks-9-6 --bankroll 1000 --hands 500
same turn equity --board Ks7d2c --oop "22+,A2s+" --ip random
same turn solve --situation three-bet-pot --board Ks7d2c5h
same turn line Ks7d2c "${small[@]}"

echo "Japanese paths and arguments"
cp "$tests/data/Ks7d2c-japanese-excel.csv" ソルバーの表.csv
same turn report ソルバーの表.csv --flop Ks7d2c
same turn classify "Ｋｓ７ｄ２ｃ"
windows turn report 無い.csv 2>error && exit 1
grep -qF '"無い.csv"' error

echo "Standard input keeps UTF-16, and the byte that ends a text file"
printf 'ＱＱ＋，ＡＫｓ：０．５\r\n' | iconv -f UTF-8 -t UTF-16 >wide.txt # The colon is U+FF1A.
input=wide.txt same turn equity --board Ks7d2c --oop @- --ip random

echo "A console shows Japanese"
script --quiet --command "wine '$exe' turn report 無い.csv" console </dev/null >/dev/null || true
grep -qF 無い.csv <(tail -n +2 console)

echo "Studies and solves cross both ways"
"$linux" study run 分析1.study --flops sample:4 --shard 1/2 "${small[@]}" >/dev/null
windows study run 分析2.study --flops sample:4 --shard 2/2 "${small[@]}" >/dev/null
windows study merge 全部.study '分析?.study' --json | jq --exit-status '.flops_done == 4' >/dev/null
same study export 全部.study
same turn regress 全部.study
windows turn solve --board Ks7d2c5h --pot 10 --stack 40 "${small[@]}" --save 解析1.solve >/dev/null
"$linux" turn solve --board Ks7d2c5h --pot 10 --stack 40 "${small[@]}" --save 解析2.solve >/dev/null
same turn show 解析1.solve
same turn show 解析2.solve

echo "A wildcard never picks a file to overwrite"
windows blackjack-card --save '*.solve' >/dev/null 2>&1 && exit 1
same turn show 解析1.solve

echo "Network paths"
mkdir -p "$WINEPREFIX/dosdevices/unc/server"
ln -sfn "$PWD" "$WINEPREFIX/dosdevices/unc/server/share"
windows study merge '\\server\share\共有.study' '\\server\share\分析?.study' --json | jq --exit-status '.flops_done == 4' >/dev/null
for _ in new replaced; do windows blackjack-card --save '\\server\share\card.json' >/dev/null; done
