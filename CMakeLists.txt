cmake_minimum_required(VERSION 3.22)
project(wolfev VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "A toolchain for WOLF RPG Editor event code")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(WOLFEV_TESTS "Build the tests" OFF)
option(WOLFEV_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(WOLFEV_FUZZ "Build the libFuzzer targets (needs clang and WOLFEV_SANITIZE)" OFF)

include(cmake/Flags.cmake)
include(cmake/Libraries.cmake)
include(cmake/Layer.cmake)

wolfev_layer(platform)
wolfev_layer(runtime)
wolfev_layer(model USES platform runtime fmt PRIVATE utf8cpp utf8proc)
# Each view names its own bit fields, and they are quick to compile.
file(GLOB views model/views/*.cpp)
set_source_files_properties(${views} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
wolfev_layer(parser USES model PRIVATE Boost::headers lz4 utf8cpp)
wolfev_layer(analyzer USES model)
wolfev_layer(codegen USES analyzer PRIVATE utf8cpp)
wolfev_embed_runtime(codegen)
wolfev_layer(interpreter USES analyzer)
# Comparisons are predicted far better than indirect jumps, above all in a virtual machine.
target_compile_options(interpreter PRIVATE -fno-jump-tables)
wolfev_layer(optimizer USES codegen)
wolfev_layer(report USES optimizer interpreter PRIVATE nlohmann_json::nlohmann_json utf8proc)
wolfev_layer(driver USES parser analyzer codegen report
             PRIVATE Boost::headers nlohmann_json::nlohmann_json)
wolfev_layer(web USES driver nlohmann_json::nlohmann_json)
# Elsewhere it is only there to be linted.
set_target_properties(web PROPERTIES EXCLUDE_FROM_ALL ON)

if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()

wolfev_layer(cli USES driver PRIVATE CLI11::CLI11)
set_source_files_properties(cli/help.cpp PROPERTIES
                            COMPILE_DEFINITIONS WOLFEV_VERSION="${PROJECT_VERSION}")
add_executable(wolfev cli/main.cpp)
target_link_libraries(wolfev PRIVATE cli)

if(WIN32)
  include(cmake/Windows.cmake)
  return()
endif()

include(cmake/Package.cmake)
add_subdirectory(bench)

if(WOLFEV_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
