set(tests "${PROJECT_SOURCE_DIR}/tests")

add_executable(first_program EXCLUDE_FROM_ALL ../../starter/main.cpp)
target_link_libraries(first_program PRIVATE froth::froth)
froth_add_page(first_program)

# These two run in Node.
add_executable(hash_tests EXCLUDE_FROM_ALL "${tests}/physics/pinned_hashes_test.cpp" "${tests}/core/portable_math_test.cpp"
    "${tests}/support/test.cpp" "${tests}/support/catch2_main.cpp" "${tests}/internals/validator.cpp")
target_include_directories(hash_tests PRIVATE "${tests}" "${PROJECT_SOURCE_DIR}/physics/src")
target_compile_definitions(hash_tests PRIVATE FROTH_CATCH_MAJOR=2 CATCH_CONFIG_NO_POSIX_SIGNALS)
target_compile_options(hash_tests PRIVATE -O1)
target_link_options(hash_tests PRIVATE -O1 -sEXIT_RUNTIME)
target_link_libraries(hash_tests PRIVATE froth::froth Catch2::Catch2)

add_executable(bench EXCLUDE_FROM_ALL ../bench/contender.cpp "${tests}/benchmarks/cloud.cpp"
    "${tests}/benchmarks/rigid_scenes.cpp")
target_include_directories(bench PRIVATE "${tests}/benchmarks")
target_link_options(bench PRIVATE --no-entry -sMODULARIZE -sENVIRONMENT=node -sEXPORTED_RUNTIME_METHODS=ccall)
target_link_libraries(bench PRIVATE froth::forces)
froth_warnings(bench)
