# The core of the web page, as one script that holds its WebAssembly. `build.ts` makes the page.
add_executable(core core/main.cpp)
target_link_libraries(core PRIVATE web)
set_target_properties(core PROPERTIES SUFFIX .mjs)
target_link_options(core PRIVATE
  --no-entry -lworkerfs.js -sENVIRONMENT=worker -sSINGLE_FILE -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sINITIAL_HEAP=32MB
  -sEXPORTED_FUNCTIONS=_wolfev_answer,_free
  -sEXPORTED_RUNTIME_METHODS=FS,WORKERFS,UTF8ToString,stringToNewUTF8
  # Binaryen, which runs from -O2, is not needed to meet the size or the speed.
  $<$<CONFIG:Release>:-O1>)
