# wolfev_layer(FOLDER [USES target...] [PRIVATE target...])
#
# Makes a top-level folder a library. The source root is on no include path: each folder is offered
# through a directory that holds a link to it alone, so `#include "parser/…"` compiles only in code
# that links the parser.
function(wolfev_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;PRIVATE")
  set(offer ${PROJECT_BINARY_DIR}/include/${folder})
  file(MAKE_DIRECTORY ${offer})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${offer}/${folder} SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(NOT sources)
    add_library(${folder} INTERFACE)
    target_include_directories(${folder} INTERFACE ${offer})
    return()
  endif()
  add_library(${folder} STATIC ${sources})
  target_include_directories(${folder} PUBLIC ${offer})
  target_link_libraries(${folder} PUBLIC ${layer_USES} PRIVATE ${layer_PRIVATE})
endfunction()
