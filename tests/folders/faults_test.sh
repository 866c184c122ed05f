#!/usr/bin/env bash
# Plants faults in a copy of the source. The check must name each of them, and nothing else.
# Usage: faults_test.sh CMAKE SOURCE_FOLDER
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$2"/{core,physics,forces,effects,kit,renderers,scenes,scripting,app,demos,examples,starter} "$work"
cd "$work"

# Usage: plant FILE LINE COMPLAINT
plant() {
    printf '\n%s\n' "$2" >> "$1"
    echo "$1: $3" >> expected
}

plant physics/src/api/a.cpp '#include <froth/canvas.hpp>' '<froth/canvas.hpp> is in neither this folder nor one above it'
plant forces/src/a.cpp '#include "access.hpp"' '"access.hpp" is not a file of this folder'
plant effects/src/a.cpp '#include "../../physics/src/world/access.hpp"' \
    '"../../physics/src/world/access.hpp" is not a file of this folder'
plant renderers/src/a.cpp '#include <froth/../../src/access.hpp>' '<froth/../../src/access.hpp> climbs out of its folder'
plant renderers/src/b.cpp '#include <access.hpp>' '<access.hpp> is of no library that Froth is known to use'
plant physics/src/api/b.cpp '#include <box2d/box2d.h>' '<box2d/box2d.h> is private to physics/src/rigid/box2d'
plant renderers/include/froth/a.hpp '#include <cairo.h>' '<cairo.h> is private to renderers/src'
plant renderers/include/froth/b.hpp '#include "drawing.hpp"' 'a public header includes "drawing.hpp"'
plant app/include/froth/froth.hpp '#include <froth/sfml_canvas.hpp>' \
    '<froth/sfml_canvas.hpp> is private to renderers/sfml/src|app/backends/sfml|examples'
plant physics/include/froth/a.hpp 'class b2Body;' "a public header names 'b2Body'"
plant app/include/froth/a.hpp 'void show(sf::Window&);' "a public header names 'sf::'"
plant demos/scenes/a.cpp '#include <froth/detail/checks.hpp>' \
    '<froth/detail/checks.hpp> is not for users, and this folder is one'
plant physics/src/c.cpp '' 'it is in none of the folders of physics/src'
plant physics/src/tables/a.cpp '#include "step/step.hpp"' '"step/step.hpp" is in neither tables/ nor a folder before it'
plant physics/src/particles/a.cpp 'struct WorldState;' "it names the world's state, but should take the tables that it needs"
plant forces/src/b.cpp 'float x = std::sin(1.0f);' 'std::sin gives other bits on other systems'
plant physics/CMakeLists.txt 'target_link_libraries(froth_physics PUBLIC box2d::box2d)' \
    'it may not link box2d::box2d as PUBLIC'
plant core/CMakeLists.txt 'target_link_libraries(froth_core PRIVATE froth::app)' 'it may not link froth::app as PRIVATE'

if "$1" -DROOT="$work" -P "$2/tests/folders/check.cmake" 2> said; then
    echo "the check passed" >&2
    exit 1
fi
diff <(sort expected) <(sed '/^CMake Error/,$d' said | sort)
