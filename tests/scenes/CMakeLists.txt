foreach(name IN ITEMS grammars files)
    if(FROTH_FUZZ)
        add_executable(fuzz_${name} fuzz/${name}.cpp)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${name} OBJECT fuzz/${name}.cpp)  # so that it keeps compiling
    endif()
    target_include_directories(fuzz_${name} PRIVATE ../../scenes/src)
    target_link_libraries(fuzz_${name} PRIVATE froth::scenes)
    froth_warnings(fuzz_${name})
endforeach()

add_test(NAME "the command line on files" COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/command_line_test.sh"
    "$<TARGET_FILE:froth_program>" "${CMAKE_CURRENT_SOURCE_DIR}/samples")
