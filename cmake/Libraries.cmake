if(CMAKE_CROSSCOMPILING)
  include(${CMAKE_CURRENT_LIST_DIR}/CrossLibraries.cmake)
else()
  find_package(Boost 1.74 CONFIG REQUIRED)
  find_package(CLI11 REQUIRED)
  find_package(nlohmann_json REQUIRED)

  # Linked statically, so that the program is one file that starts at once.
  foreach(name lz4 utf8proc)
    find_library(${name}_archive lib${name}.a REQUIRED)
    add_library(${name} STATIC IMPORTED)
    set_target_properties(${name} PROPERTIES IMPORTED_LOCATION ${${name}_archive})
  endforeach()
endif()

find_path(utf8cpp_headers utf8.h PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)
add_library(utf8cpp INTERFACE IMPORTED)
target_include_directories(utf8cpp INTERFACE ${utf8cpp_headers})

find_path(fmt_headers fmt/format-inl.h NO_CMAKE_FIND_ROOT_PATH REQUIRED)
add_library(fmt STATIC ${CMAKE_CURRENT_LIST_DIR}/fmt.cpp)
target_include_directories(fmt SYSTEM PUBLIC ${fmt_headers})
