#!/usr/bin/env bash
# Drives the real window on a virtual display. Usage: window_test.sh WINDOW_SCENE
set -euo pipefail
scene=$1

if [[ -z ${FROTH_SCREEN:-} ]]; then
    FROTH_SCREEN=$(mktemp -d)
    export FROTH_SCREEN
    trap 'rm -rf "$FROTH_SCREEN"' EXIT
    xvfb-run -a -s "-screen 0 400x400x24 -nocursor -fbdir $FROTH_SCREEN" bash "$0" "$scene"
    exit
fi

log=$FROTH_SCREEN/log
picture() { cksum < "$FROTH_SCREEN/Xvfb_screen0"; }
body_is() { [[ $(tail -n 1 "$log") == $1 ]]; }
picture_is() { [[ $(picture) == "$1" ]]; }
picture_is_not() { ! picture_is "$1"; }
picture_is_still() { local before; before=$(picture); sleep 0.3; picture_is "$before"; }

# Usage: expect WHAT COMMAND...
expect() {
    for _ in {1..300}; do
        if "${@:2}"; then return; fi
        sleep 0.1
    done
    echo "expected $1; the body is at: $(tail -n 1 "$log")" >&2
    exit 1
}

"$scene" > "$log" &
app=$!
trap 'kill $app 2> /dev/null || true' EXIT
expect "the box to fall asleep" body_is "0 0 asleep"
window=$(xdotool search --name "window test")
xdotool windowfocus "$window"
expect "a still picture" picture_is_still
start=$(picture)

xdotool mousemove --window "$window" 200 200 mousedown 1 sleep 0.2 mousemove --window "$window" 320 120
expect "the box to follow the mouse" body_is "3 2 *"
xdotool mouseup 1
expect "the box to come to rest" body_is "3 2 asleep"
expect "a still picture" picture_is_still
expect "dragging to change the picture" picture_is_not "$start"
sprite=$(picture)

xdotool key q
expect "Q to change the picture" picture_is_not "$sprite"
xdotool key q
expect "a second Q to change it back" picture_is "$sprite"

xdotool key r
expect "R to restart" picture_is "$start"
xdotool click 4
expect "the wheel to zoom" picture_is_not "$start"

xdotool key Escape
wait $app
