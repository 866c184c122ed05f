#!/usr/bin/env bash
# Builds the examples and demos of release 1.0.0, as they were, against an install of today's Froth.
# Usage: released_test.sh BUILD_FOLDER [CMAKE_ARGUMENT...]
source "$(dirname "$0")/outside.sh"
release=22ec2862ba46fbbb637cc911a76dbdd907ef1c05

if ! git -C "$checkout" cat-file -e "$release^{commit}"; then
    [[ -z ${CI:-} ]] || fail "the release's commit is not here: CI needs a clone with the whole history"
    echo "The release's commit is not here. A clone with the whole history has it."
    exit 77
fi
cp -r "$here/released" .
git -C "$checkout" archive $release examples demos | tar -x -C released
cmake --install "$1" --prefix "$work/installed" > /dev/null

git -C "$checkout" ls-tree -r --name-only $release | sed -n 's|.*/include/\(froth/[^/]*\)$|\1|p' > headers
[[ -s headers ]] || fail "found no headers in the release"
while read -r header; do
    # The SFML canvas comes only with the window, and an example then includes it.
    [[ -e installed/include/$header || $header == */sfml_canvas.hpp ]] || fail "the release had <$header>"
done < headers

cmake -S released -B build -Dfroth_ROOT="$work/installed" "${@:2}"
cmake --build build --parallel 1
check_program build/program
