#!/usr/bin/env bash
# Draws performance.md's tables as an SVG chart, to docs/images/performance.svg or the file that is named.
# A table under a line "<!-- chart: TITLE -->" gets a bar for each cell that begins "N× as fast" or "N× as long".
set -euo pipefail
docs=$(dirname "$0")/..

LC_ALL=C awk -F ' *[|] *' '
function text(x, attributes, words) { body = body sprintf("<text x=\"%d\" y=\"%d\"%s>%s</text>\n", x, y, attributes, words) }

function bar(label, figure,    speed, width) {
    speed = figure ~ /long/ ? 1 / figure : figure + 0
    width = int(speed * unit + 0.5)
    y += 22
    text(left - 8, " text-anchor=\"end\"", label)
    body = body sprintf("<path d=\"M%d %dh%dv16h-%dz\" fill=\"%s\"/>", left, y - 13, width, width, speed > 1 ? "#4cc2ff" : "#8794bd")
    body = body sprintf("<path d=\"M%d %dv22\" stroke=\"#fff\"/>\n", left + unit, y - 16)
    text(left + (width > unit ? width : unit) + 8, "", figure)
    if (left + width + 120 > right) right = left + width + 120
}

BEGIN { left = 290; unit = 22; right = 760 }
/^<!-- chart: .* -->$/ { y += 34; text(16, " font-weight=\"bold\"", substr($0, 13, length($0) - 16)); charted = 1; rows = 0; next }
!/^[|]/ { if (rows) charted = 0; next }
charted && ++rows == 1 { for (i = 2; i < NF; ++i) heading[i] = $i == "Measured" ? "" : ", " $i }
charted {
    gsub(/[`*]/, "")
    for (i = 3; i < NF; ++i) if (match($i, /^[0-9.]+× as (fast|long)/)) bar($2 heading[i], substr($i, 1, RLENGTH))
}
END {
    y += 34
    text(16, " fill=\"#9aa4c0\"", "Longer is faster. The white line is the speed of the baseline.")
    gsub(/`/, "", body)
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" font-family=\"sans-serif\" font-size=\"13\" fill=\"#e8edf7\">\n", right, y + 18
    printf "<rect width=\"100%%\" height=\"100%%\" fill=\"#141824\"/>\n%s</svg>\n", body
}' "$docs/performance.md" > "${1:-$docs/images/performance.svg}"
