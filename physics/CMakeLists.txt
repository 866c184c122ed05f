# Each of these is the same code for another vector width.
set(solvers "/solver_(avx2|plain)")
if(FROTH_LINK_BOX2D)
    froth_library(physics APART "${solvers}")
else()
    froth_library(physics APART "${solvers}" EXCLUDE "/box2d/")
    target_compile_definitions(froth_physics PUBLIC FROTH_NO_BOX2D)
endif()
target_link_libraries(froth_physics PUBLIC froth::core PRIVATE ${FROTH_LINK_BOX2D} Threads::Threads)

# Clang warns when it cannot vectorize a loop that asks for it, as under a sanitizer.
target_compile_options(froth_physics PRIVATE $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-pass-failed>)
# GCC would print a note on how it passed aligned structs before 2011.
target_compile_options(froth_physics PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)

froth_shrink_for_pages(froth_physics
    "/(wide|step|generators|liquid|springs)/|/(grains|particle_(collider|motion|sprites)|surface|set_updates|box_tree|casting|convex|neighbor_grid|proximity|time_of_impact|element)"
    "/(events|lost_contacts|plan|recording|runaway|solver_joint|spring_record|user_code)[.]cpp")
