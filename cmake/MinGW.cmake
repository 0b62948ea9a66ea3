# The toolchain that builds wolfev.exe on Debian or Ubuntu.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# For trial builds. Without it, the archiver and the linker take minutes over the many sections.
set(CMAKE_CXX_FLAGS_NONE_INIT "-Og")
