#!/usr/bin/env bash
# Three builds of the checkout's files, which between them vary all that a package can. Only the last is optimized.
# Usage: matrix.sh [moved] [fetched] [deb]
source "$(dirname "$0")/outside.sh"

loads() { [[ $(ldd "$1") == *$2* ]]; }
as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

# Clang. First shared with conda-forge's SFML 2.6, then static with no SFML.
case_moved() {
    [[ -n ${FROTH_SFML26:-} ]] || micromamba create -qy -p "$work/sfml" -c conda-forge sfml=2.6
    local sfml=${FROTH_SFML26:-$work/sfml} build=$work/froth/build-shared
    local tools=(-DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None)
    # conda-forge's libraries need its own libstdc++, which is newer.
    local with_sfml=(-DSFML_ROOT="$sfml" -DCMAKE_{EXE,SHARED}_LINKER_FLAGS="-L$sfml/lib -Wl,-rpath,$sfml/lib")
    local without_sfml=(-DCMAKE_DISABLE_FIND_PACKAGE_SFML=ON -DCMAKE_{EXE,SHARED}_LINKER_FLAGS=)

    cmake -S froth --preset shared -DFROTH_WERROR=ON "${tools[@]}" "${with_sfml[@]}"
    cmake --build "$build"
    install_and_move "$build"
    loads moved/bin/froth "$work/moved/*/libfroth_physics.so" || fail "froth does not load the moved libraries"
    loads moved/bin/froth libsfml-graphics.so.2.6 || fail "froth does not load SFML 2.6"
    check_moved "${tools[@]}" "${with_sfml[@]}"
    in_window moved/bin/froth run pyramid
    looked_in_none "$checkout/" "$work/froth/" "$work/installed"

    cmake -S froth --preset no-window -B "$build" -DBUILD_SHARED_LIBS=OFF "${without_sfml[@]}" -DCMAKE_BUILD_TYPE=None
    cmake --build "$build"
    install_and_move "$build"
    rm -rf "$build"
    if loads moved/bin/froth libsfml || loads moved/bin/froth libfroth; then fail "froth loads SFML or Froth"; fi
    check_moved "${tools[@]}" "${without_sfml[@]}"
    looked_in_none "$checkout/" "$work/froth/" "$work/installed"
}

# GCC, shared, the system's SFML. Without precompiled headers, which would hide a missing include.
case_fetched() {
    copy_starter froth/starter fetcher
    cmake -S fetcher -B fetcher/build -G Ninja -DFROTH_URL="file://$work/froth" -DCMAKE_CXX_COMPILER=g++ \
        -DCMAKE_BUILD_TYPE=None -DBUILD_SHARED_LIBS=ON -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON \
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    check_nothing_leaks fetcher/build
    cmake fetcher/build -DFROTH_PROGRAM=ON
    cmake --build fetcher/build
    check_starter fetcher/build
    check_program traced fetcher/build/_deps/froth-build/demos/froth
    looked_in_none "$checkout/" "$work/froth/" "$work/fetcher/build/_deps/froth-src"
}

# GCC, static, the system's SFML. It is installed in a new, bare system, which has only what the package asks for.
case_deb() {
    CXX=g++ cmake -S froth --preset deb
    (cd froth && cmake --build --preset deb && cpack --config build-deb/CPackConfig.cmake -B "$work/deb")
    dpkg-deb --info deb/froth_*.deb

    as_root debootstrap --variant=minbase "$(source /etc/os-release && echo "$VERSION_CODENAME")" system > /dev/null
    as_root cp deb/froth_*.deb system/tmp/froth.deb
    as_root chroot system apt-get update -qq
    as_root chroot system env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qqy --no-install-recommends /tmp/froth.deb g++ cmake make > /dev/null

    local inside=(chroot "--userspec=$(id -u):$(id -g)" "$work/system" env -C /tmp -u CMAKE_CXX_COMPILER_LAUNCHER)
    ((EUID == 0)) || inside=(sudo --preserve-env=DISPLAY "${inside[@]}")
    copy_starter system/usr/share/froth/starter system/tmp/toy
    "${inside[@]}" cmake -S toy -B toy/build
    "${inside[@]}" cmake --build toy/build
    "${inside[@]}" toy/build/headless
    in_window bash -c 'cp "$XAUTHORITY" system/tmp/xauthority && exec "$@"' - \
        "${inside[@]}" XAUTHORITY=/tmp/xauthority toy/build/toy
    (cd system/tmp && check_program "${inside[@]}" froth)
    as_root rm -rf --one-file-system system
}

(($# > 0)) || set -- moved fetched deb
for name in "$@"; do
    declare -F "case_$name" > /dev/null || fail "there is no case '$name'; there are: moved, fetched, deb"
done
[[ " $* " != *" moved "* || -n ${FROTH_SFML26:-} ]] || command -v micromamba > /dev/null ||
    fail "the case 'moved' needs micromamba, or FROTH_SFML26 set to where SFML 2.6 is installed"

trap 'if (($? == 0)); then rm -rf "$work"; else echo "The files are kept in $work" >&2; fi' EXIT
mkdir froth
git -C "$checkout" ls-files -z --cached --others --exclude-standard |
    tar -c -C "$checkout" --null --ignore-failed-read -T - | tar -x -C froth
git -C froth init -qb main
git -C froth add .
git -C froth -c user.name=test -c user.email= commit -qm "The checkout's files"

for name in "$@"; do
    "case_$name"
    echo "The case '$name' passed."
done
