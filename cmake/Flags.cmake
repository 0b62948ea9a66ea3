# Designated initializers name only the members that matter, so the rest may go unmentioned.
add_compile_options(-Wall -Wextra -Wconversion -Werror -Wno-missing-field-initializers)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")

# Clang 19 reports libstdc++ 12's own use of a deprecated function, in std::stable_sort.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)

# Most of a file's time goes to the headers, so the files of a library are compiled, and linted, a
# dozen at a time. Their private names must therefore differ.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)

if(WOLFEV_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1 -D_GLIBCXX_ASSERTIONS")
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
elseif(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
  add_compile_options($<$<CONFIG:Release>:-flto>)
  add_link_options($<$<CONFIG:Release>:-flto>)
elseif(WIN32)
  add_link_options(-static -s LINKER:--gc-sections)
else()
  # Loading the shared C++ library would take longer than linting a snippet.
  add_compile_options(-ffunction-sections -fdata-sections)
  add_link_options(-static-libstdc++ -static-libgcc LINKER:--gc-sections LINKER:--as-needed)
endif()

if(WOLFEV_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
