#!/usr/bin/env bash
# Builds the physics alone with other compilers, and runs its tests, which include the pinned hashes.
# Usage: run.sh [TARGET...]
set -euo pipefail
cd "$(dirname "$0")/../.."
targets=(arm64 windows x86 libc++ gcc11)

# Usage: check TARGET PROGRAM RUNNER CMAKE_ARGUMENT...
check() {
    local folder=build/cross/$1 program=$2 runner=$3
    cmake -S . -B "$folder" -G Ninja --log-level=WARNING -DFROTH_PHYSICS_ONLY=ON -DFROTH_TESTS=ON -DFROTH_WERROR=ON \
        -DFROTH_CATCH2_DIR=/usr/include/catch2 "${@:4}" > /dev/null
    cmake --build "$folder" --parallel "${FROTH_JOBS:-$(getconf _NPROCESSORS_ONLN)}" --target "$program"
    echo "$1: $program"
    "$runner" "$(find "$folder" -type f -name "$program" -o -type f -name "$program.exe")"
}

(($# > 0)) || set -- "${targets[@]}"
for target in "$@"; do
    case $target in
    arm64)
        check arm64 froth-physics-tests qemu-aarch64 -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
            -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_EXE_LINKER_FLAGS=-static
        ;;
    windows)
        export WINEPREFIX=$PWD/build/cross/wine WINEDEBUG=-all
        check windows froth-physics-tests wine -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64 \
            -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix -DCMAKE_EXE_LINKER_FLAGS=-static
        ;;
    x86)
        check x86 froth-hash-tests qemu-i386 -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=i686 \
            -DCMAKE_CXX_COMPILER=i686-linux-gnu-g++ -DCMAKE_EXE_LINKER_FLAGS=-static
        ;;
    libc++)
        # Debian lets an older shared libc++ stand in for the one that goes with these headers.
        check libc++ froth-hash-tests env "-DCMAKE_CXX_COMPILER=${FROTH_CLANG:-clang++}" -DCMAKE_CXX_FLAGS=-stdlib=libc++ \
            -DCMAKE_EXE_LINKER_FLAGS=-static-libstdc++
        ;;
    gcc11) check gcc11 froth-hash-tests env -DCMAKE_CXX_COMPILER=g++-11 ;;
    *)
        echo "There is no target '$target'. The targets are: ${targets[*]}" >&2
        exit 2
        ;;
    esac
done
