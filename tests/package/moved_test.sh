#!/usr/bin/env bash
# Usage: moved_test.sh BUILD_FOLDER [CMAKE_ARGUMENT...]
source "$(dirname "$0")/outside.sh"

install_and_move "$1"
check_moved "${@:2}"
looked_in_none "$checkout/" "$1/" "$work/installed"
