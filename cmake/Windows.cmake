# A toolchain for 64-bit Windows: Debian's MinGW, and what packaging/libraries has built.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# SDL asks for a C++ compiler, and does not use it.
set(CMAKE_CXX_COMPILER ${CMAKE_C_COMPILER})
set(CMAKE_CXX_COMPILER_FORCED ON)
# The stack is as large as on Linux.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,8388608")
set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_LIST_DIR}/../packaging/windows/run-test)

set(CINDERHOLD_PORT windows)
include(${CMAKE_CURRENT_LIST_DIR}/PortLibraries.cmake)
