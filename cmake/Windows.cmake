enable_language(RC)
set(CMAKE_RC_COMPILE_OBJECT
    "<CMAKE_RC_COMPILER> --preprocessor=${CMAKE_C_COMPILER} --preprocessor-arg=-E \
--preprocessor-arg=-xc -O coff <INCLUDES> <SOURCE> <OBJECT>")
configure_file(platform/windows/wolfev.rc.in wolfev.rc)
target_sources(wolfev PRIVATE ${PROJECT_BINARY_DIR}/wolfev.rc)
# As much stack as Linux gives, and no date in the file, so that a build can be repeated exactly.
target_link_options(wolfev PRIVATE LINKER:--stack,8388608 LINKER:--no-insert-timestamp)

# The system's heap would take most of the time of `optimize`.
set(mimalloc ${WOLFEV_SOURCES}/mimalloc)
# As C++, so that running out of memory throws.
file(CONFIGURE OUTPUT mimalloc.cpp CONTENT "#include <static.c>\n#include <mimalloc-new-delete.h>\n")
add_library(mimalloc OBJECT ${PROJECT_BINARY_DIR}/mimalloc.cpp)
target_include_directories(mimalloc PRIVATE ${mimalloc}/include ${mimalloc}/src)
target_compile_definitions(mimalloc PRIVATE NDEBUG)
target_compile_options(mimalloc PRIVATE -w)
target_link_libraries(wolfev PRIVATE mimalloc psapi bcrypt)

if(WOLFEV_TESTS)
  # Stands in for the editor at the other end of the clipboard.
  add_executable(editor_clipboard tests/dist/windows/editor_clipboard.cpp)
endif()
