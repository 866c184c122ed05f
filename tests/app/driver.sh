# What the scripts that drive the real window share. Sourcing it runs the script again, on a virtual display.
# shellcheck shell=bash disable=SC2015,SC2053
set -euo pipefail

if [[ -z ${FROTH_SCREEN:-} ]]; then
    FROTH_SCREEN=$(mktemp -d)
    export FROTH_SCREEN
    trap 'rm -rf "$FROTH_SCREEN"' EXIT
    xvfb-run -a -s "-screen 0 800x600x24 -nocursor -noreset -fbdir $FROTH_SCREEN" bash "$0" "$@"
    exit
fi

cd "$FROTH_SCREEN"
log=$FROTH_SCREEN/log
errors=$FROTH_SCREEN/errors

fail() {
    echo "$1; the scene's state is: $(tail -n 1 "$log")" >&2
    cat "$errors" >&2
    exit 1
}

# Usage: expect WHAT COMMAND...
expect() {
    local deadline=$((SECONDS + 60))
    until "${@:2}"; do
        ((SECONDS < deadline)) && kill -0 "$app" 2> /dev/null || fail "expected $1"
        sleep 0.05
    done
}

# A scene prints its state once a frame.
state_is() { [[ $(tail -n 1 "$log") == $1 ]]; }
frames_reach() { (($(wc -l < "$log") >= $1)); }
wait_frames() { expect "more frames" frames_reach $(($(wc -l < "$log") + $1)); }

# Usage: launch PROGRAM [ARGUMENT...]
launch() {
    : > "$log"
    "$@" >> "$log" 2> "$errors" &
    app=$!
    trap 'kill $app 2> /dev/null || true' EXIT
    wait_frames 3
    window=$(xdotool search --name "window test")
    xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
}

click() { xdotool mousemove --window "$window" "$1" "$2" click 1; }
