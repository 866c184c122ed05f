#!/usr/bin/env bash
# Unpacks Debian's source of each library that cmake/dependencies.cmake pins, as FOLDER/NAME. It needs no other network.
# Usage: debian_sources.sh FOLDER [NAME...]
set -euo pipefail
mkdir -p "$1"
cd "$1"
shift
(($# > 0)) || set -- box2d cairo catch2 cli11 clipper dejavu freetype giflib imgui json lua pixman pugixml stb sfml
missing=()
for name in "$@"; do [[ -d $name ]] || missing+=("$name"); done
((${#missing[@]} > 0)) || exit 0

# Lists of its own, so that the system's are left alone.
mkdir -p .apt/{lists,cache/archives}/partial
mirror=$(apt-get indextargets --no-release-info --format "\$(REPO_URI)" | grep -m 1 '/debian/$')
for release in bookworm trixie; do
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $release main"
done > .apt/sources.list
apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/.apt/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$PWD/.apt/lists" -o "Dir::Cache=$PWD/.apt/cache" -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update

# Usage: unpack NAME PACKAGE [RELEASE]
unpack() {
    local archive
    # Of what --tar-only brings, only the upstream archive is needed, so it is that whose absence fails.
    (cd .apt && "${apt[@]}" source --download-only --only-source --tar-only "$2/${3:-trixie}" > /dev/null) || true
    archive=$(compgen -G ".apt/$2_*.orig.tar.*z*" | grep -v '\.asc$') || { echo "Debian gave no source of $2" >&2 && exit 1; }
    mkdir "$1"
    tar -xf "$archive" -C "$1" --strip-components 1
}

for name in "${missing[@]}"; do
    case $name in
    catch2) unpack catch2 catch2 bookworm ;;
    clipper) unpack clipper libpolyclipping ;;
    json) unpack json nlohmann-json3 ;;
    lua) unpack lua lua5.4 ;;
    stb) unpack stb libstb ;;
    sfml)
        unpack sfml libsfml
        # Debian takes these out of SFML.
        mkdir -p sfml/extlibs/headers/{stb_image,vulkan}
        cp stb/stb_image{,_write}.h sfml/extlibs/headers/stb_image
        cp /usr/include/vulkan/*.h sfml/extlibs/headers/vulkan
        ;;
    dejavu)
        # Debian's source of DejaVu is the outlines, not the font.
        mkdir -p dejavu/ttf
        cp /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf dejavu/ttf
        ;;
    *) unpack "$name" "$name" ;;
    esac
done
