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

if(EMSCRIPTEN)
    target_compile_options(froth_core PUBLIC ${FROTH_WEB_FLAGS})
    target_link_options(froth_core PUBLIC ${FROTH_WEB_FLAGS} -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(i.86|x86|x86_64|AMD64)$")
    # The x87 unit keeps extra bits between operations.
    if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND NOT EMSCRIPTEN)
        target_compile_options(froth_core PUBLIC -msse2 -mfpmath=sse)
    endif()
    # On Windows, GCC spills AVX registers as if the stack were aligned for them (GCC bug 54412).
    if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        target_compile_options(froth_core PUBLIC -Wa,-muse-unaligned-vector-move)
    endif()
endif()
froth_shrink_for_pages(froth_core "math")
