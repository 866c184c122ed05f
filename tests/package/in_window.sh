#!/usr/bin/env bash
# Runs a program on the virtual display until it has drawn something, and ends it with Escape.
# Usage: in_window.sh SCREEN_FILE COMMAND...
set -euo pipefail
"${@:2}" &
program=$!
trap 'kill $program 2> /dev/null || true' EXIT
deadline=$((SECONDS + 120))

wait_more() {
    ((SECONDS < deadline)) || { echo "$1" >&2 && exit 1; }
    sleep 0.1
}

# The file starts with a header and a palette. A blank window and the desktop make two colors.
until (($(tail -c +4097 "$1" | od -An -tx4 -w4 | sort -u | wc -l) > 5)); do
    kill -0 $program 2> /dev/null || { echo "the program ended before it drew" >&2 && exit 1; }
    wait_more "the program drew nothing"
done
while kill -0 $program 2> /dev/null; do
    xdotool search --onlyvisible --name . windowfocus key Escape 2> /dev/null || true
    wait_more "Escape did not end the program"
done
wait $program
