#!/usr/bin/env bash
# The libraries may reach pictures and fonts only through core's Image and Font, which a build can give no decoders.
# Usage: decoders_test.sh NM MEDIA_LIBRARY LIBRARY...
source "$(dirname "$0")/outside.sh"

"$1" -P "$2" | awk '$2 == "T" { print $1 }' > decoders
grep -q decodeImage decoders || fail "$2 has no decoder"
"$1" -P "${@:3}" | awk '$2 == "U" { print $1 }' > called
[[ -s called ]] || fail "nm listed no calls"
if grep -Fxf decoders called || grep -E '^_?(FT|stbi)_' called; then fail "the physics calls these"; fi
