#!/usr/bin/env bash
# Builds and runs the inspector's tests, with no display and in the real window, on several versions of Dear ImGui.
# Usage: imgui_versions.sh [FOLDER [VERSION...]]
# FOLDER, by default build/imgui, keeps the downloads and one build, so a version compiles only the inspector again.
# 1.86 and 1.90.1 are built from Debian's source packages. Any other is conda-forge's shared library, by micromamba.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
mkdir -p "${1:-$root/build/imgui}"
cd "${1:-$root/build/imgui}"
versions=("${@:2}")
((${#versions[@]})) || versions=(1.86 1.90.1 1.90.9 1.91.5 1.92.8)
declare -A debian_release=([1.86]=bookworm [1.90.1]=trixie)

fail() { echo "$1" >&2 && exit 1; }

# Usage: from_debian VERSION
from_debian() {
    local work=$PWD/apt-$1 mirror apt
    mirror=$(apt-get indextargets --no-release-info --format "\$(REPO_URI)" | grep -m 1 '/debian/$') ||
        fail "Dear ImGui $1 comes from Debian, but apt knows no mirror of it. Unpack its source as $PWD/$1"
    # Lists of its own, so that the system's are left alone.
    mkdir -p "$work"/{lists,cache/archives}/partial "$work/source"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror ${debian_release[$1]} main" > "$work/list"
    apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update
    (cd "$work" && "${apt[@]}" source --download-only --only-source imgui > /dev/null)
    tar -xf "$work"/imgui_*.orig.tar.*z -C "$work/source" --strip-components 1
    mv "$work/source" "$1"
    rm -rf "$work"
}

# Usage: from_conda_forge VERSION
from_conda_forge() {
    command -v micromamba > /dev/null ||
        fail "Dear ImGui $1 comes from conda-forge, which takes micromamba. Install that, or unpack the source as $PWD/$1"
    rm -rf "$1"
    micromamba create --quiet --yes --prefix "$PWD/$1" --override-channels --channel conda-forge "imgui==$1"
}

header_has() { grep -qsE "^#define IMGUI_VERSION +\"$1\"" "$1/imgui.h" "$1/include/imgui.h"; }

for version in "${versions[@]}"; do
    header_has "$version" && continue
    if [[ -v debian_release[$version] ]]; then from_debian "$version"; else from_conda_forge "$version"; fi
    header_has "$version" || fail "$PWD/$version does not hold Dear ImGui $version"
done

for version in "${versions[@]}"; do
    echo "Dear ImGui $version"
    # With no build type nothing is optimized, and Dear ImGui's own assertions are on.
    cmake -S "$root" -B build -G Ninja -DCMAKE_BUILD_TYPE=None -DFROTH_WERROR=ON -DFROTH_TESTS=ON \
        "-DFROTH_IMGUI_ROOT=$PWD/$version" > configure.log 2>&1 || fail "$(cat configure.log)"
    cmake --build build --target froth-inspector-tests inspector_scene clipboard_scene own_imgui
    build/bin/froth-inspector-tests
    ctest --test-dir build/tests/app --output-on-failure --no-tests=error --tests-regex "inspector|ImGui"
done
echo "The inspector works on Dear ImGui ${versions[*]}"
