#!/usr/bin/env bash
# Installs a build, moves it, and builds and runs an outside project against it.
# Usage: package_test.sh CMAKE BUILD_FOLDER [CMAKE_ARGUMENT...]
set -euo pipefail
cmake=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$cmake" --install "$2" --prefix "$work/installed" > /dev/null
mv "$work/installed" "$work/moved"
cp -r "$(dirname "$0")" "$work/project"
"$cmake" -S "$work/project" -B "$work/build" -DCMAKE_BUILD_TYPE=Release -Dfroth_ROOT="$work/moved" "${@:3}"
"$cmake" --build "$work/build"
"$work/build/outside"
"$work/moved/bin/froth" render pyramid --seconds 0 -o "$work/pyramid.png"
