# Usage: froth_add_page(TARGET [INSPECTOR] [TITLE TEXT] [FILES PATH...])
# Under Emscripten, makes an executable into one web page, TARGET.html, beside where its program would be. The program finds
# each of the FILES under the relative path that is given here. With any other compiler it does nothing.
function(froth_add_page target)
    cmake_parse_arguments(PARSE_ARGV 1 the INSPECTOR TITLE FILES)
    if(the_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "froth_add_page takes INSPECTOR, TITLE and FILES, but was given: ${the_UNPARSED_ARGUMENTS}")
    endif()
    if(NOT EMSCRIPTEN)
        return()
    endif()
    if(NOT the_TITLE)
        set(the_TITLE ${target})
    endif()
    target_link_options(${target} PRIVATE -sMODULARIZE -sEXPORT_NAME=createFroth -sENVIRONMENT=web -sINVOKE_RUN=0
        -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sFORCE_FILESYSTEM -sEXPORT_EXCEPTION_HANDLING_HELPERS
        -sEXPORTED_RUNTIME_METHODS=callMain,ccall,FS,HEAPU8,UTF8ToString,stringToNewUTF8 -sEXPORTED_FUNCTIONS=_main,_malloc,_free)
    if(the_INSPECTOR)
        # Its objects come before the library's stand-in.
        target_link_libraries(${target} PRIVATE froth_web_inspector)
    endif()
    foreach(file IN LISTS the_FILES)
        cmake_path(ABSOLUTE_PATH file OUTPUT_VARIABLE whole)
        target_link_options(${target} PRIVATE "--embed-file=${whole}@${file}")
        set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${whole}")
    endforeach()

    get_target_property(tools froth_page_tools FOLDER_OF_TOOLS)
    set(stem "$<TARGET_FILE_DIR:${target}>/$<TARGET_FILE_BASE_NAME:${target}>")
    add_custom_target(${target}_page ALL VERBATIM WORKING_DIRECTORY "${tools}"
        COMMAND "${FROTH_NPM}" run --silent assemble -- "${stem}" "${stem}.html" "${the_TITLE}")
    add_dependencies(${target}_page ${target} froth_page_tools)
endfunction()
