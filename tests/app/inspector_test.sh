#!/usr/bin/env bash
# Selects, edits, rewinds, records and resizes in the real window. Usage: inspector_test.sh INSPECTOR_SCENE
source "$(dirname "$0")/driver.sh"

# Usage: enter X Y TEXT
enter() { click "$1" "$2" && xdotool type -- "$3" && xdotool key Return; }
saved() { grep -q "saved $1" "$errors"; }
# Usage: bytes_of FILE FIRST COUNT
bytes_of() { od -An -tu1 "-j$2" "-N$3" "$1" | xargs; }

launch "$1"
xdotool key i
expect "the inspector to take the right side" state_is "step=0 x=-3 speed=0 strength=0 on scene=420x557"

enter 680 101 9999
expect "the parameter to stop at its limit" state_is "* strength=600 on *"
xdotool key n n n
expect "three steps with the new strength" state_is "step=3 x=-3 speed=30 *"
click 443 74
xdotool key n
expect "the generator to be off" state_is "step=4 x=-3 speed=30 strength=600 off *"

click 84 240
enter 620 108 2.5
expect "the clicked body to move" state_is "step=4 x=2.5 *"

xdotool key b b
expect "B to go back" state_is "step=2 x=-3 speed=20 strength=600 on *"
click 405 578
expect "the timeline's end to be the present" state_is "step=4 x=2.5 *"
xdotool mousemove --window "$window" 300 578 mousedown 1 mousemove --window "$window" 100 578
expect "the timeline's start to be the beginning" state_is "step=0 x=-3 speed=0 *"
xdotool mouseup 1
enter 620 108 1
xdotool key n
expect "a new future" state_is "step=1 x=1 *"

xdotool key F9
wait_frames 10
xdotool windowsize "$window" 700 443
expect "the scene to follow the window's size" state_is "* scene=320x400"
wait_frames 10
xdotool key F9 F12
expect "a recording" saved froth-001.gif
expect "a screenshot" saved froth-001.png
[[ $(head -c 6 froth-001.gif) == GIF89a && $(bytes_of froth-001.gif 6 4) == "164 1 45 2" ]] || fail "the GIF is not 420x557"
[[ $(bytes_of froth-001.png 16 8) == "0 0 1 64 0 0 1 144" ]] || fail "the PNG is not 320x400"

enter 520 108 -2
expect "the widgets to have moved with the window's edge" state_is "step=1 x=-2 *"
xdotool key Escape
expect "Esc to close the inspector" state_is "* scene=700x443"
xdotool key Escape
wait $app
