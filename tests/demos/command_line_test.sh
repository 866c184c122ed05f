#!/usr/bin/env bash
# Usage: command_line_test.sh FROTH FIRST_PROGRAM
set -euo pipefail
froth=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset DISPLAY

fail() { echo "$*" >&2; exit 1; }

# Usage: refuses STATUS WORDS COMMAND...
refuses() {
    local status=0
    "${@:3}" > out 2> err || status=$?
    [[ $status == "$1" ]] || fail "'${*:3}' ended with $status, not $1"
    grep -qF -- "$2" err || fail "'${*:3}' did not mention '$2': $(cat err)"
    [[ ! -s out ]] || fail "'${*:3}' wrote to standard output"
}

"$froth" list > names
for name in toy-chest pyramid bezier-hills galaxy; do grep -qx $name names || fail "list lacks $name"; done

"$froth" render pyramid -o a.png --size 300x200 --seconds 0.5
"$froth" render pyramid -o b.PNG --size 300x200 --seconds 0.5 --renderer wireframe
[[ $(od -An -tu1 -j16 -N8 a.png | xargs) == "0 0 1 44 0 0 0 200" ]] || fail "the PNG is not 300x200"
if cmp -s a.png b.PNG; then fail "--renderer changed nothing"; fi
"$froth" render pyramid -o a.svg --size 300x200 --seconds 0.5 --renderer sprite+wireframe
grep -q "<svg .*width='300' height='200'" a.svg || fail "the SVG is not 300x200"
"$froth" render pyramid -o a.gif --size 300x200 --seconds 0.2 > out 2> err
[[ $(head -c 6 a.gif) == GIF89a && $(od -An -tu2 -j6 -N4 a.gif | xargs) == "300 200" ]] || fail "the GIF is not 300x200"
[[ ! -s out && $(tail -1 err) == *"#] 100% a.gif" ]] || fail "the progress bar is not on standard error"

"$froth" sim galaxy --seconds 0.5 --threads 1 > one
"$froth" --threads 2 sim galaxy --seconds 0.5 --engine box2d > two
"$froth" sim galaxy --seconds 0.5 --seed 9 > seeded
cmp one two
"$froth" sim toy-chest --engine box2d > box2d.json
"$froth" sim toy-chest --engine wide > wide.json
if cmp -s box2d.json wide.json; then fail "--engine changed nothing"; fi
if cmp -s one seeded; then fail "--seed changed nothing"; fi
grep -qE '^\{"time":0.5,"hash":"[0-9a-f]{16}","joints":0,"bodies":\[\{"name":.*"count":1000000' one || fail "unexpected JSON"

"$froth" sim pyramid --seconds 1 --csv --every 0.25 > rows
[[ $(cut -d, -f1 rows | uniq | xargs) == "time 0.0 0.25 0.5 0.75 1.0" ]] || fail "unexpected times in the CSV"

refuses 1 "cannot open a window" "$froth"
refuses 1 "cannot open a window" "$froth" run pyramid
refuses 1 "cannot open a window" "$2"
refuses 1 "there are: " "$froth" sim pyramids
refuses 1 "sprite, wireframe" "$froth" render pyramid -o c.png --renderer nope
refuses 1 ".png" "$froth" render pyramid -o c.txt
refuses 1 "no/c.png" "$froth" render pyramid -o no/c.png --seconds 0
refuses 1 "no/c.gif" "$froth" render pyramid -o no/c.gif
refuses 1 "0x5" "$froth" render pyramid -o c.png --size 0x5
refuses 1 "--seconds" "$froth" sim pyramid --seconds -1
refuses 1 "--seconds" "$froth" sim pyramid --seconds 1e30
refuses 1 "--every" "$froth" sim pyramid --csv --every 0
refuses 1 "threads" "$froth" sim pyramid --threads 9999
refuses 2 "--size" "$froth" render pyramid -o c.png --size big
refuses 2 "--seed" "$froth" sim pyramid --seed -1
refuses 2 "--output" "$froth" render pyramid
refuses 2 "dance" "$froth" dance
[[ ! -e c.png ]] || fail "a refused command left a file"
