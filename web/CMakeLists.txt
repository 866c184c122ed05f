# npm installs beside the code that uses it, so that code is copied out of the source.
set(tools "${CMAKE_CURRENT_BINARY_DIR}/tools")
file(GLOB_RECURSE code CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" page/* tools/assemble.ts)
foreach(file IN LISTS code ITEMS package.json package-lock.json .npmrc)
    configure_file("${file}" "${tools}/${file}" COPYONLY)
endforeach()
file(COPY ../LICENSE ../NOTICES DESTINATION "${tools}")
add_custom_command(OUTPUT "${tools}/node_modules/.package-lock.json" DEPENDS "${tools}/package-lock.json"
    COMMAND "${FROTH_NPM}" ci --omit=dev WORKING_DIRECTORY "${tools}" VERBATIM)
add_custom_target(froth_page_tools DEPENDS "${tools}/node_modules/.package-lock.json")
set_target_properties(froth_page_tools PROPERTIES FOLDER_OF_TOOLS "${tools}")

if(NOT FROTH_WEB_PLAYER)
    return()
endif()

add_executable(player player/player.cpp player/playground.cpp)
target_link_libraries(player PRIVATE froth_demos froth_scene_format)
target_include_directories(player PRIVATE ../app/src ../app/editor ../app/backends/web)
froth_optimize_lightly(player)
set_target_properties(player PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
froth_warnings(player)
froth_add_page(player INSPECTOR TITLE Froth)
add_subdirectory(examples)

if(FROTH_WEB_TESTS)
    add_subdirectory(tests)
endif()
