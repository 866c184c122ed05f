# The tests of a build with FROTH_PHYSICS_ONLY. Under a cross compiler they run in CMAKE_CROSSCOMPILING_EMULATOR.
include(support/programs.cmake)

file(GLOB sources CONFIGURE_DEPENDS physics/*_test.cpp forces/*_test.cpp internals/*_test.cpp core/*math_test.cpp)
list(FILTER sources EXCLUDE REGEX "/engines_test.cpp$")
set(quick physics/pinned_hashes_test.cpp core/portable_math_test.cpp)
froth_catch_program(froth-physics-tests ${sources})
froth_catch_program(froth-hash-tests ${quick})
set_target_properties(froth-hash-tests PROPERTIES EXCLUDE_FROM_ALL ON)
set_source_files_properties(support/catch2_main.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)

# There is no <froth/froth.hpp> here, so this stands in for it.
file(GLOB headers CONFIGURE_DEPENDS ../core/include/froth/*.hpp ../physics/include/froth/*.hpp ../forces/include/froth/*.hpp)
list(TRANSFORM headers REPLACE ".*/(.*)" "#include <froth/\\1>\n")
string(JOIN "" headers ${headers})
file(CONFIGURE OUTPUT all/froth/froth.hpp CONTENT "${headers}")

foreach(program IN ITEMS froth-physics-tests froth-hash-tests)
    target_include_directories(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/all")
    target_link_libraries(${program} PRIVATE froth::forces)
    target_compile_definitions(${program} PRIVATE FROTH_PHYSICS_ONLY)
    target_compile_options(${program} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
add_test(NAME "the physics" COMMAND froth-physics-tests)
