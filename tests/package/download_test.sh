#!/usr/bin/env bash
# Tries cmake/fetch.cmake on a made-up library, whose archive is a local file.
source "$(dirname "$0")/outside.sh"

mkdir project good-1.0 other-1.0
touch good-1.0/good.h other-1.0/other.h
tar -czf good.tar.gz good-1.0
tar -czf other.tar.gz other-1.0
echo "<html>Not found</html>" > page.tar.gz
cat > project/CMakeLists.txt << END
cmake_minimum_required(VERSION 3.21)
project(fetcher LANGUAGES NONE)
include("$checkout/cmake/fetch.cmake")
froth_pin(good libgood-dev good.h "file://$work/good.tar.gz" \${SHA256})
froth_check_fetch_list()
froth_fetch(good)
END
right=-DSHA256=$(cmake -E sha256sum good.tar.gz | cut -d ' ' -f 1)

# Usage: says STATUS WORDS [CMAKE_ARGUMENT...]
says() {
    local status=0
    rm -rf build
    cmake -S project -B build "${generator[@]}" "${@:3}" > log 2>&1 || status=$?
    if [[ $status != "$1" || $(tr -s ' \n' ' ' < log) != *"$2"* ]]; then
        cat log >&2
        fail "cmake ${*:3} gave status $status, not $1 with '$2'"
    fi
}

generator=("$@")
says 0 "taking good from $work/build/" "$right"
says 0 "taking good from $work/build/"
says 0 "taking good from $work/good-1.0" -DFETCHCONTENT_SOURCE_DIR_GOOD="$work/good-1.0" -DFETCHCONTENT_FULLY_DISCONNECTED=ON
says 1 "has the SHA-256" "$right" -DFROTH_GOOD_URL="file://$work/other.tar.gz"
says 1 "it has no good.h" -DFROTH_GOOD_URL="file://$work/other.tar.gz"
says 1 "did not give a whole archive" -DFROTH_GOOD_URL="file://$work/page.tar.gz"
says 1 "on Debian, libgood-dev" -DFROTH_GOOD_URL="file://$work/absent.tar.gz"
says 1 "forbids downloading" -DFETCHCONTENT_FULLY_DISCONNECTED=ON
says 1 "a list of these: good" -DFROTH_FETCH=god
