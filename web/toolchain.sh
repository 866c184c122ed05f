# Finds or installs what the web build needs. Sourced by ./dev, in a subshell: conda-forge's programs would break a native build.
# shellcheck shell=bash

web_tools=${FROTH_WEB_TOOLS:-$PWD/build/web-tools}

# Debian's Emscripten 3.1 lacks parts of C++20's library.
has_emscripten() { [[ $(emcc -dumpversion 2> /dev/null) =~ ^([4-9]|[1-9][0-9])\. ]]; }

use_emscripten() {
    has_emscripten && return
    if [[ ! -e $web_tools/binaryen/bin/wasm-opt ]]; then
        if ! command -v micromamba > /dev/null; then
            echo "The web build needs Emscripten 4 or later on the path. Install its SDK (emsdk), or install micromamba," \
                "with which this command fetches Emscripten from conda-forge." >&2
            exit 1
        fi
        echo "Installing Emscripten, about 2 GB, in $web_tools" >&2
        micromamba create -qy -p "$web_tools/emscripten" -c conda-forge emscripten=4.0.9 > /dev/null
        # The Binaryen that comes with it is too old for it.
        micromamba create -qy -p "$web_tools/binaryen" -c conda-forge binaryen=121 > /dev/null
    fi
    local prefix=$web_tools/emscripten
    export PATH=$prefix/lib/emscripten-4.0.9:$PATH:$prefix/bin EM_LLVM_ROOT=$prefix/bin EM_BINARYEN_ROOT=$web_tools/binaryen
    export EM_CONFIG=$web_tools/config EM_NODE_JS=$prefix/bin/node EMSDK_PYTHON=$prefix/bin/python3 EM_CACHE=$web_tools/cache
    export EMCC_CFLAGS=-Wno-version-check
    touch "$EM_CONFIG"
}

# Prints CMake's arguments for the libraries' sources. On Debian they are its source packages; elsewhere CMake downloads them.
library_sources() {
    [[ -e /usr/share/keyrings/debian-archive-keyring.gpg ]] && grep -qx ID=debian /etc/os-release || return 0
    local names=(box2d catch2 clipper freetype giflib imgui json lua pugixml stb) name
    bash cmake/debian_sources.sh "$web_tools/sources" "${names[@]}" >&2
    for name in "${names[@]}"; do echo "-DFETCHCONTENT_SOURCE_DIR_${name^^}=$web_tools/sources/$name"; done
}
