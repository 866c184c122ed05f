#!/usr/bin/env bash
# Runs a command as root in /froth of a bare system, with none of the caller's environment but the display.
# Usage: in_system.sh FOLDER COMMAND...
set -euo pipefail
root=()
((EUID == 0)) || root=(sudo)
[[ -z ${DISPLAY:-} ]] || "${root[@]}" cp "$XAUTHORITY" "$1/tmp/xauthority"

# The mounts end with the command.
# shellcheck disable=SC2016
exec "${root[@]}" unshare --mount sh -ec \
    'mount --rbind /proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' \
    "$1" env -i -C /froth HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin \
    ${DISPLAY:+"DISPLAY=$DISPLAY" XAUTHORITY=/tmp/xauthority} ${FROTH_JOBS:+"FROTH_JOBS=$FROTH_JOBS"} "${@:2}"
