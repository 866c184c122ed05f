#!/usr/bin/env bash
# Drags a body, switches renderers, restarts and zooms in the real window. Usage: window_test.sh WINDOW_SCENE
source "$(dirname "$0")/driver.sh"

picture() { cksum < "$FROTH_SCREEN/Xvfb_screen0"; }
picture_is() { [[ $(picture) == "$1" ]]; }
picture_is_not() { ! picture_is "$1"; }
# The scene prints a line a frame, so this holds however slow the frames are.
picture_is_still() { local before; before=$(picture); wait_frames 5; picture_is "$before"; }

launch "$1"
expect "the box to fall asleep" state_is "0 0 asleep"
expect "a still picture" picture_is_still
start=$(picture)

xdotool mousemove --window "$window" 200 200 mousedown 1 mousemove --window "$window" 320 120
expect "the box to follow the mouse" state_is "3 2 *"
xdotool mouseup 1
expect "the box to come to rest" state_is "3 2 asleep"
expect "a still picture" picture_is_still
expect "dragging to change the picture" picture_is_not "$start"
sprite=$(picture)

xdotool key q
expect "Q to change the picture" picture_is_not "$sprite"
for ((left = $(head -n 1 "$log") - 1; left > 0; --left)); do xdotool key q; done
expect "Q to come round again" picture_is "$sprite"

xdotool key r
expect "R to restart" picture_is "$start"
xdotool click 4
expect "the wheel to zoom" picture_is_not "$start"

xdotool key Escape
wait $app
