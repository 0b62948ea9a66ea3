if(EMSCRIPTEN)
  # A page cannot start Game.exe.
  set(left_out "linux|windows|calibrate")
elseif(WIN32)
  set(left_out "linux|browser")
else()
  set(left_out "windows|browser")
endif()

# wolfev_layer(FOLDER [USES target...] [PRIVATE target...])
#
# Makes a top-level folder a library. The source root is on no include path: each folder is offered
# through a directory that holds a link to it alone, so `#include "parser/…"` compiles only in code
# that links the parser. Sources in a `linux`, `windows` or `browser` folder are for that system.
function(wolfev_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;PRIVATE")
  set(offer ${PROJECT_BINARY_DIR}/include/${folder})
  file(MAKE_DIRECTORY ${offer})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${offer}/${folder} SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "/(${left_out})/[^/]*$")
  if(NOT sources)
    add_library(${folder} INTERFACE)
    target_include_directories(${folder} INTERFACE ${offer})
    return()
  endif()
  add_library(${folder} STATIC ${sources})
  target_include_directories(${folder} PUBLIC ${offer})
  target_link_libraries(${folder} PUBLIC ${layer_USES} PRIVATE ${layer_PRIVATE})
endfunction()

# Offers the text of the runtime's headers to a layer, as "runtime_headers.inc".
function(wolfev_embed_runtime layer)
  file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/runtime/*.hpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
  set(output ${PROJECT_BINARY_DIR}/embedded/runtime_headers.inc)
  add_custom_command(OUTPUT ${output} DEPENDS ${headers} ${script} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} "-DHEADERS=${headers}" -P ${script})
  target_sources(${layer} PRIVATE ${output})
  target_include_directories(${layer} PRIVATE ${PROJECT_BINARY_DIR}/embedded)
endfunction()
