# Image and Font call the decoders of <froth/detail/media.hpp>. Either froth::media defines those, or a file of errors does.
if(FROTH_PHYSICS_ONLY)
    froth_library(core media/absent.cpp)
else()
    add_subdirectory(media)
    froth_library(core)
    target_link_libraries(froth_core PRIVATE froth_media)
endif()
target_compile_features(froth_core PUBLIC cxx_std_20)

# Fields are compiled in the user's own files, so these go to the user too. The first two let sqrt and a guarded
# division vectorize; the third keeps the bits the same at every vector width.
target_compile_options(froth_core PUBLIC
    "$<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:-fno-math-errno;-fno-trapping-math;-ffp-contract=off>")
