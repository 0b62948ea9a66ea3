find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Tests may use every layer, so the whole tree is on their include path.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources} fuzz/targets.cpp)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(test_support PRIVATE WOLFEV_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC cli GTest::gtest lz4 nlohmann_json::nlohmann_json)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(wolfev_tests ${test_sources})
target_link_libraries(wolfev_tests PRIVATE test_support GTest::gmock GTest::gtest_main rapidcheck)
set_source_files_properties(codegen/cpp_test.cpp PROPERTIES
                            COMPILE_DEFINITIONS WOLFEV_CXX="${CMAKE_CXX_COMPILER}")
# Some tests have other programs start wolfev.
add_dependencies(wolfev_tests wolfev)
target_compile_definitions(wolfev_tests PRIVATE WOLFEV_BINARY_DIR="${PROJECT_BINARY_DIR}")
gtest_discover_tests(wolfev_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                     PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")

# The tests replay the fuzz targets too. Only libFuzzer's own main needs the special build.
add_executable(wolfev_fuzz_seeds fuzz/seeds.cpp)
target_link_libraries(wolfev_fuzz_seeds PRIVATE test_support)
add_library(fuzz_entry OBJECT fuzz/entry.cpp)
target_link_libraries(fuzz_entry PUBLIC test_support)
if(WOLFEV_FUZZ)
  add_executable(wolfev_fuzz $<TARGET_OBJECTS:fuzz_entry>)
  target_link_libraries(wolfev_fuzz PRIVATE test_support -fsanitize=fuzzer)
endif()
