#!/usr/bin/env bash
# Only configures, and lets FetchContent take the checkout as it is.
# Usage: fetched_test.sh [CMAKE_ARGUMENT...]
source "$(dirname "$0")/outside.sh"

ln -s "$checkout" froth
copy_starter "$checkout/starter" toy
cmake -S toy -B toy/build -DFROTH_URL="file://$work/froth" -DFETCHCONTENT_SOURCE_DIR_FROTH="$work/froth" \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "$@"
check_nothing_leaks toy/build
