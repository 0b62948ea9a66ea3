file(GLOB bench_sources CONFIGURE_DEPENDS *.cpp)
add_executable(wolfev_bench EXCLUDE_FROM_ALL ${bench_sources})
target_include_directories(wolfev_bench PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(wolfev_bench PRIVATE WOLFEV_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           WOLFEV_PROGRAM="$<TARGET_FILE:wolfev>")
target_link_libraries(wolfev_bench PRIVATE cli CLI11::CLI11)
