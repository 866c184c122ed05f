#!/usr/bin/env bash
# Draws the gallery, the films, and the pictures of debugging.md. Usage: pictures.sh FOLDER_OF_PROGRAMS
set -euo pipefail
programs=$(realpath "$1")
cd "$(dirname "$0")/../images"

# The demos that are at their best at another time than after 4 s.
declare -A seconds=([rocket]=2 [flock]=2 [explosion]=2 [fireball]=3 [car]=2 [pendulum]=9 [double-pendulum]=14 [orrery]=8
    [dam-break]=2.4 [water-mill]=9 [lava-lamp]=8 [honey]=9 [whirlpool]=5 [fruit-slicer]=1.6 [crystals]=8)

rm -rf gallery
mkdir gallery
for demo in $("$programs/froth" list); do
    "$programs/froth" render "$demo" -o "gallery/$demo.png" --size 960x540 --seconds "${seconds[$demo]:-4}"
    convert "gallery/$demo.png" -resize 50% -sampling-factor 1x1 -quality 86 -strip "gallery/$demo.jpg"
    rm "gallery/$demo.png"
done
"$programs/example_slingshot" slingshot.gif
"$programs/example_find_the_bug" > /dev/null
"$programs/editor_film" editor.gif
