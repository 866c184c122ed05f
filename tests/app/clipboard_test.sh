#!/usr/bin/env bash
# Types, copies and pastes in the real window, with xclip as the other program. Usage: clipboard_test.sh CLIPBOARD_SCENE
source "$(dirname "$0")/driver.sh"
command -v xclip > /dev/null || fail "this test needs xclip"

clipboard_is() { [[ $(timeout 5 xclip -selection clipboard -out 2> /dev/null) == "$1" ]]; }
copy_elsewhere() {
    printf %s "$1" | xclip -selection clipboard > /dev/null 2>&1
    expect "xclip to own the clipboard" clipboard_is "$1"
}

launch "$1"
click 760 101
xdotool key ctrl+a
xdotool type "typed up"
xdotool key Return
expect "the first Ctrl+A to select the text" state_is "typed up|7"

click 700 101
xdotool key ctrl+a ctrl+c
expect "Ctrl+C to reach another program" clipboard_is "typed up"
copy_elsewhere "crème brûlée"
xdotool key ctrl+v Return
expect "Ctrl+V to paste from another program" state_is "crème brûlée|7"

click 760 101
xdotool key ctrl+a ctrl+x
expect "Ctrl+X to reach another program" clipboard_is "crème brûlée"
xdotool key ctrl+z End shift+Left ctrl+c ctrl+v ctrl+v Return
expect "Ctrl+Z to undo, and Shift to select" state_is "crème brûléee|7"

click 700 128
copy_elsewhere 42
xdotool key ctrl+a ctrl+v Return
expect "a number to be pasted" state_is "crème brûléee|42"

xdotool key p
expect "keys to go to the app again" state_is "*|42|paused"
xdotool key Escape Escape
wait $app
