# Bare Debian systems in folders, made by debootstrap. Sourced after outside.sh.
# shellcheck shell=bash disable=SC2154

# With FROTH_KEEP set to a folder, systems and sources are kept there, and the next run does only what has changed.
kept=${FROTH_KEEP:-$PWD}

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

# Usage: make_system RELEASE FOLDER
make_system() {
    [[ -e $2/etc/debian_version && ! -e $2/debootstrap ]] || as_root debootstrap --variant=minbase "$1" "$2" > /dev/null
}

drop_system() { [[ -n ${FROTH_KEEP:-} ]] || as_root rm -rf --one-file-system "$1"; }

# Files that have not changed keep their dates, so that a kept system does not build them again.
copy_froth_to() { as_root rsync -rlp --checksum --delete --exclude /build/ froth/ "$1/froth/"; }

# Usage: install_in FOLDER PACKAGE...
install_in() {
    as_root chroot "$1" apt-get update -qq
    as_root chroot "$1" env DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends "${@:2}" > /dev/null
}

# Usage: in_system FOLDER COMMAND...
in_system() { bash "$here/in_system.sh" "$@"; }

# Usage: check_readme_commands RELEASE
check_readme_commands() {
    local system=$kept/$1
    make_system "$1" "$system"
    copy_froth_to "$system"

    # The first run has no display, because it takes longer than in_window waits.
    as_root rm -f "$system/froth/build/galaxy.png"
    local start=$SECONDS
    in_system "$system" ./dev run
    echo "In $1, the first ./dev run took $((SECONDS - start)) s."
    as_root rm "$system/froth/build/galaxy.png" || fail "with no display, ./dev run drew no picture"
    in_window bash "$here/in_system.sh" "$system" ./dev run
    [[ ! -e $system/froth/build/galaxy.png ]] || fail "the gallery failed, and ./dev run drew a picture in its place"
    echo "In $1, ./dev run opened the gallery."

    in_system "$system" ./dev test
    drop_system "$system"
}
