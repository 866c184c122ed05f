find_package(box2d 2.4 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)

add_library(froth_heap OBJECT support/heap.cpp)
target_include_directories(froth_heap PUBLIC .)
target_link_libraries(froth_heap PUBLIC froth::core)
froth_warnings(froth_heap)

add_subdirectory(benchmarks)
