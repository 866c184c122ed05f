#!/usr/bin/env bash
# Usage: command_line_test.sh FROTH SAMPLES
set -euo pipefail
froth=$1
samples=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Usage: says STATUS WORDS ARGUMENT...
says() {
    local status=0
    "$froth" "${@:3}" > out 2> err || status=$?
    [[ $status == "$1" ]] && grep -qF -- "$2" out err && return
    echo "froth ${*:3} gave status $status, not $1 with '$2':" >&2
    cat err >&2
    exit 1
}

for file in "$samples"/*; do
    "$froth" convert "$file" "é 1.json" --seed 4
    "$froth" sim "$file" --seed 4 > direct
    "$froth" sim "é 1.json" | cmp - direct
    "$froth" render "$file" -o direct.png --size 160x90 --seconds 0.5 --seed 4
    "$froth" render "é 1.json" -o converted.png --size 160x90 --seconds 0.5
    cmp direct.png converted.png
done

says 0 "warning: $samples/machines.json: a stand-in" sim "$samples/machines.json"
says 0 '"max":[15.' sim "$samples/sparks.pex" --seconds 1.01 --scale 0.1001
says 0 ',-1.58' sim "$samples/sparks.pex" --seconds 1 --no-flip-y
says 0 '"title": "Froth scene"' schema
says 1 "handler" convert toy-chest chest.json
[[ ! -e chest.json ]]
says 0 "left out" convert toy-chest chest.json --skip-code
says 1 "none.svg: cannot open" run none.svg
says 1 "must end in .json" convert pyramid out.svg
says 1 "the scale is 0" sim "$samples/level.svg" --scale 0
says 2 "for files" sim pyramid --flip-y

cp "$samples/level.svg" own.svg
ln -s own.svg alias.svg
says 1 "is the input" render own.svg -o alias.svg
cmp own.svg "$samples/level.svg"

timeout 2 "$froth" render pyramid -o long.gif --seconds 1000 2> err || [[ $? == 124 ]]
[[ -z $(compgen -G "long.gif*" || true) ]]
