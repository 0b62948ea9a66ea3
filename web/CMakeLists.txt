# The web page's core, as WebAssembly and the script that loads it. `build.ts` makes the page.
add_executable(core core/main.cpp)
target_link_libraries(core PRIVATE web)
set_target_properties(core PROPERTIES SUFFIX .mjs)
target_link_options(core PRIVATE
  --no-entry -lworkerfs.js -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
  -sMALLOC=mimalloc -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sINITIAL_HEAP=64MB
  -sEXPORTED_FUNCTIONS=_wolfev_answer,_wolfev_output,_wolfev_output_size,_free
  -sEXPORTED_RUNTIME_METHODS=FS,WORKERFS,HEAPU8,stringToNewUTF8
  # From -O2 the link needs a newer Binaryen than conda-forge's Emscripten comes with.
  $<$<CONFIG:Release>:-O1>)
