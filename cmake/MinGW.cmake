# The toolchain that builds wolfev.exe on Debian or Ubuntu.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# GNU's archiver and linker take minutes over the many sections of C++ objects in this format.
set(llvm_tools /usr/lib/llvm-19/bin)
set(CMAKE_AR ${llvm_tools}/llvm-ar CACHE FILEPATH "")
set(CMAKE_RANLIB ${llvm_tools}/llvm-ranlib CACHE FILEPATH "")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-fuse-ld=lld -B${llvm_tools}")
# Unoptimized units have more sections than a plain object file can number.
set(CMAKE_CXX_FLAGS_INIT "-Wa,-mbig-obj")
