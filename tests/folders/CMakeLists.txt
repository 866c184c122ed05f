add_test(NAME "the folders depend on each other only as designed"
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -P "${CMAKE_CURRENT_SOURCE_DIR}/check.cmake")
add_test(NAME "the check of the folders finds each kind of fault"
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/faults_test.sh" "${CMAKE_COMMAND}" "${PROJECT_SOURCE_DIR}")
