# The libraries for Windows and the web page. Those that are only headers are the build machine's
# own, offered through links so that none of its system headers is seen. Those in C are compiled
# from the sources that `./dev` unpacks into WOLFEV_SOURCES.
set(offer ${PROJECT_BINARY_DIR}/include/libraries)
file(MAKE_DIRECTORY ${offer})
foreach(name boost CLI fmt nlohmann toml++ utf8cpp)
  file(CREATE_LINK /usr/include/${name} ${offer}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${offer})
list(PREPEND CMAKE_INCLUDE_PATH ${offer} ${offer}/utf8cpp)
foreach(name Boost::headers CLI11::CLI11 nlohmann_json::nlohmann_json)
  add_library(${name} INTERFACE IMPORTED)
endforeach()

enable_language(C)
function(wolfev_c_library name folder)
  add_library(${name} STATIC ${WOLFEV_SOURCES}/${folder}/${name}.c)
  target_include_directories(${name} SYSTEM PUBLIC ${WOLFEV_SOURCES}/${folder})
  target_compile_options(${name} PRIVATE -w)
endfunction()
wolfev_c_library(lz4 lz4/lib)
wolfev_c_library(utf8proc utf8proc)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
