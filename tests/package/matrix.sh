#!/usr/bin/env bash
# Builds of the checkout's files, which between them vary all that a package can. The last three are optimized.
# Usage: matrix.sh [CASE...]
source "$(dirname "$0")/outside.sh"
source "$here/systems.sh"
cases=(moved fetched sources physics imgui deb debian12 debian13)

loads() { [[ $(ldd "$1") == *$2* ]]; }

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

# GCC, shared, the system's SFML. Without precompiled headers or unity, which would hide a missing include.
case_fetched() {
    copy_starter froth/starter fetcher
    cmake -S fetcher -B fetcher/build -G Ninja -DFROTH_URL="file://$work/froth" -DCMAKE_CXX_COMPILER=g++ \
        -DCMAKE_BUILD_TYPE=None -DBUILD_SHARED_LIBS=ON -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON \
        -DFROTH_UNITY=OFF -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    check_nothing_leaks fetcher/build
    cmake fetcher/build -DFROTH_PROGRAM=ON
    cmake --build fetcher/build
    check_starter fetcher/build
    check_program traced fetcher/build/_deps/froth-build/demos/froth
    looked_in_none "$checkout/" "$work/froth/" "$work/fetcher/build/_deps/froth-src"
}

# GCC, static. Every library is built from source, with no network, and there is neither zlib nor libtiff.
case_sources() {
    local sources=$kept/sources build=$work/froth/build-sources folder name folders=() warnings
    bash "$checkout/cmake/debian_sources.sh" "$sources"
    for folder in "$sources"/*; do
        name=${folder##*/}
        folders+=("-DFETCHCONTENT_SOURCE_DIR_${name^^}=$folder")
    done
    local tools=(-G Ninja -DCMAKE_CXX_COMPILER=g++ -DCMAKE_BUILD_TYPE=None)
    cmake -S froth -B "$build" "${tools[@]}" -DFROTH_FETCH=all -DFETCHCONTENT_FULLY_DISCONNECTED=ON "${folders[@]}" \
        -DCMAKE_DISABLE_FIND_PACKAGE_{ZLIB,TIFF}=ON -DFROTH_WERROR=ON
    cmake --build "$build" --target froth_program tests/CMakeFiles/froth-tests.dir/support/catch2_main.cpp.o
    ninja -C "$build" -t deps > headers
    grep -q "sources/box2d/" headers || fail "Ninja listed no headers"
    if grep -m 5 -E '/usr/include/(box2d|cairo|catch2|CLI|freetype|gif_lib|imgui|lua|nlohmann|pixman|polyclipping|pugi|SFML|stb)' headers
    then fail "the build read the system's headers"; fi

    install_and_move "$build"
    rm -rf "$build"
    # The package must not ask the system for any of them either.
    check_moved "${tools[@]}" -DCMAKE_DISABLE_FIND_PACKAGE_{box2d,Freetype,GIF,pugixml,SFML,TIFF,ZLIB}=ON \
        -DPKG_CONFIG_EXECUTABLE=false
    if ldd moved/bin/froth toy/build/toy | grep -E 'lib(box2d|cairo|freetype|gif|lua|pixman|polyclipping|pugixml|tiff)'; then
        fail "a program loads the system's libraries"
    fi
    loads moved/bin/froth "$work/moved/*/libsfml-graphics.so" || fail "froth does not load the SFML that was built"
    in_window moved/bin/froth run pyramid
    looked_in_none "$checkout/" "$work/froth/" "$work/installed" "$sources/"
    moved/bin/froth render "$checkout/tests/scenes/samples/level.svg" --seconds 0.2 --size 160x90 -o level.gif
    warnings=$(moved/bin/froth sim "$checkout/tests/scenes/samples/sparks.pex" --seconds 0.1 2>&1)
    [[ $warnings == *"built without zlib"* ]] || fail "froth did not say that it lacks zlib"
}

# The physics alone, in a bare system that has only a compiler, CMake and make.
case_physics() {
    local system=$kept/compiler-only
    make_system bookworm "$system"
    install_in "$system" g++ cmake make
    copy_froth_to "$system"
    # shellcheck disable=SC2016
    in_system "$system" bash -ec '
        rm -rf /opt/*
        cmake -B build -DFROTH_PHYSICS_ONLY=ON -DFROTH_WERROR=ON -DCMAKE_BUILD_TYPE=None
        cmake --build build --parallel "$0"
        cmake --install build --prefix /opt/installed > /dev/null
        mv /opt/installed /opt/moved
        cp -r tests/package/physics_only /opt/user
        cmake -S /opt/user -B /opt/user/build -Dfroth_ROOT=/opt/moved
        cmake --build /opt/user/build
        /opt/user/build/user' "${CMAKE_BUILD_PARALLEL_LEVEL:-1}"
    drop_system "$system"
}

# GCC, static, the system's SFML. It is installed in a new, bare system, which has only what the package asks for.
case_deb() {
    CXX=g++ cmake -S froth --preset deb
    (cd froth && cmake --build --preset deb && cpack --config build-deb/CPackConfig.cmake -B "$work/deb")
    dpkg-deb --info deb/froth_*.deb

    make_system "$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" system
    as_root cp deb/froth_*.deb system/tmp/froth.deb
    install_in system /tmp/froth.deb g++ cmake make

    local inside=(chroot "--userspec=$(id -u):$(id -g)" "$work/system" env -C /tmp -u CMAKE_CXX_COMPILER_LAUNCHER)
    ((EUID == 0)) || inside=(sudo --preserve-env=DISPLAY "${inside[@]}")
    copy_starter system/usr/share/froth/starter system/tmp/toy
    "${inside[@]}" cmake -S toy -B toy/build
    "${inside[@]}" cmake --build toy/build
    "${inside[@]}" toy/build/headless
    # shellcheck disable=SC2016
    in_window bash -c 'cp "$XAUTHORITY" system/tmp/xauthority && exec "$@"' - \
        "${inside[@]}" XAUTHORITY=/tmp/xauthority toy/build/toy
    (cd system/tmp && check_program "${inside[@]}" froth)
    as_root rm -rf --one-file-system system
}

case_imgui() { bash "$checkout/tests/app/imgui_versions.sh" "$kept/imgui"; }
case_debian12() { check_readme_commands bookworm; }
case_debian13() { check_readme_commands trixie; }

(($# > 0)) || set -- "${cases[@]}"
for name in "$@"; do
    declare -F "case_$name" > /dev/null || fail "there is no case '$name'; there are: ${cases[*]}"
done
[[ " $* " != *" moved "* || -n ${FROTH_SFML26:-} ]] || command -v micromamba > /dev/null ||
    fail "the case 'moved' needs micromamba, or FROTH_SFML26 set to where SFML 2.6 is installed"

trap 'if (($? == 0)); then rm -rf "$work"; else echo "The files are kept in $work" >&2; fi' EXIT
# The copy has the checkout's history, which the tests read, and one more commit with its files as they are now.
git init -qb main froth
git -C froth fetch -q --update-shallow "$checkout" HEAD
git -C froth update-ref HEAD FETCH_HEAD
git -C "$checkout" ls-files -z --cached --others --exclude-standard |
    tar -c -C "$checkout" --null --ignore-failed-read -T - | tar -x -C froth
git -C froth add .
git -C froth -c user.name=test -c user.email= commit --allow-empty -qm "The checkout's files"

for name in "$@"; do
    "case_$name"
    echo "The case '$name' passed."
done
