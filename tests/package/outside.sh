# What the tests of the packages share: each uses Froth as a user would, in a scratch folder outside the checkout.
# shellcheck shell=bash
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
checkout=$(cd "$here/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
cd "$work"
unset DISPLAY

fail() { echo "$*" >&2; exit 1; }

# Usage: copy_starter STARTER COPY
# The copy also builds programs that check their own results, and if it can, one that calls SFML itself.
copy_starter() {
    cp -r "$1" "$2"
    cp "$here"/{headless,core_user}.cpp "$checkout/examples/sfml_loop.cpp" "$2"
    cat >> "$2/CMakeLists.txt" << 'END'
add_executable(headless headless.cpp)
target_link_libraries(headless PRIVATE froth::froth)
foreach(library IN ITEMS core physics)
    add_executable(${library}_user core_user.cpp)
    target_link_libraries(${library}_user PRIVATE froth::${library})
endforeach()
if(TARGET froth::sfml)
    add_executable(sfml_loop sfml_loop.cpp)
    target_link_libraries(sfml_loop PRIVATE froth::sfml)
endif()
END
}

# Usage: in_window COMMAND...
in_window() {
    xvfb-run -a -s "-screen 0 1280x720x24 -nocursor -noreset -fbdir $work" \
        bash "$here/in_window.sh" "$work/Xvfb_screen0" "$@"
}

# Usage: traced COMMAND...
# Notes each file that the command looks for. LeakSanitizer cannot run under strace.
traced() { ASAN_OPTIONS=detect_leaks=0 strace -fA -e trace=%file -o "$work/files" "$@"; }

# Usage: looked_in_none FOLDER...
looked_in_none() {
    local folder
    grep -q 'libc\.so' "$work/files" || fail "strace noted nothing"
    for folder in "$@"; do
        if grep -F "\"$folder" "$work/files"; then fail "a program looked in $folder"; fi
    done
    rm "$work/files"
}

# Usage: check_program COMMAND...
check_program() {
    [[ $("$@" --version) =~ ^froth\ [0-9]+\.[0-9]+\.[0-9]+$ ]] || fail "--version gave no version"
    "$@" render toy-chest --seconds 0.1 --size 320x200 --renderer sprite+debug -o chest.png
    [[ $(od -An -tu1 -j16 -N8 chest.png | xargs) == "0 0 1 64 0 0 0 200" ]] || fail "render made no PNG of 320x200"
    rm chest.png
    local engine state
    for engine in box2d wide; do
        state=$("$@" sim pyramid --seconds 0.5 --engine $engine --threads 1)
        [[ $state == '{"time":0.5,"hash":'* ]] || fail "sim gave no state on $engine"
        [[ $state == "$("$@" sim pyramid --seconds 0.5 --engine $engine --threads 2)" ]] ||
            fail "threads changed the state on $engine"
    done
}

# Usage: check_starter BUILD_FOLDER
check_starter() {
    traced "$1/headless" || fail "the headless program got wrong results"
    traced "$1/core_user" || fail "froth::core alone does not read pictures and fonts"
    traced "$1/physics_user" || fail "froth::physics alone does not read pictures and fonts"
    if [[ -e $1/sfml_loop ]]; then
        in_window env ASAN_OPTIONS=detect_leaks=0 strace -fA -e trace=%file -o "$work/files" "$1/toy"
    else
        [[ $("$1/toy" 2>&1) == *FROTH_WINDOW=OFF* ]] || fail "the first program did not say why it has no window"
    fi
}

# Usage: install_and_move BUILD_FOLDER
install_and_move() {
    rm -rf moved
    cmake --install "$1" --prefix "$work/installed" > /dev/null
    mv installed moved
    # A checkout at /froth is not named by share/doc/froth.
    if grep -rIlP "\\Q$work/installed\\E|\\Q$1\\E|(?<![a-z])\\Q$checkout/\\E" moved; then
        fail "these name where Froth was built"
    fi
}

# Usage: check_moved [CMAKE_ARGUMENT...]
check_moved() {
    rm -rf toy
    copy_starter moved/share/froth/starter toy
    cmake -S toy -B toy/build -Dfroth_ROOT="$work/moved" "$@"
    cmake --build toy/build
    check_starter toy/build
    check_program traced moved/bin/froth
}

# Usage: check_nothing_leaks BUILD_FOLDER
# The folder is a configured copy of the starter, with CMAKE_EXPORT_COMPILE_COMMANDS on.
check_nothing_leaks() {
    local commands=$1/compile_commands.json
    grep -q '"command".*/toy\.dir/' "$commands" || fail "the starter is not in the build"
    grep -q '/froth_physics\.dir/' "$commands" || fail "Froth is not in the build"
    if grep -E '"file".*/(tests|demos|examples)/[^"]*"' "$commands"; then fail "the build has more than the libraries"; fi
    if grep '"command".*/toy\.dir/' "$commands" | grep -E ' -W|/(core|physics|app)/src|cmake_pch'; then
        fail "Froth's private flags reach the starter"
    fi
    if grep -m 1 -e -Werror "$commands"; then fail "a warning in Froth would stop the starter's build"; fi
    if find "$1" -name CTestTestfile.cmake -o -name 'CPack*' | grep .; then fail "Froth brought its tests or CPack"; fi
    cmake --install "$1" --prefix "$work/leaked" > /dev/null
    [[ ! -e $work/leaked ]] || fail "installing the starter installs Froth"
}
