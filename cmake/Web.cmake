# A toolchain for the browser: Debian's Emscripten, and what packaging/libraries has built.
# Its clang compiles, with emcc's flags, since starting emcc takes longer than most files do.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(EMSCRIPTEN 1)
set(Iconv_IS_BUILT_IN ON)

if(NOT CINDERHOLD_EMCC_FLAGS)
    execute_process(COMMAND emcc --cflags -msimd128 -mnontrapping-fptoint -msign-ext -mbulk-memory
        OUTPUT_VARIABLE CINDERHOLD_EMCC_FLAGS
        OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND em-config LLVM_ADD_VERSION OUTPUT_VARIABLE CINDERHOLD_LLVM
        OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(CINDERHOLD_EMCC_FLAGS ${CINDERHOLD_EMCC_FLAGS} CACHE INTERNAL "")
    set(CINDERHOLD_LLVM ${CINDERHOLD_LLVM} CACHE INTERNAL "")
endif()
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CINDERHOLD_EMCC_FLAGS CINDERHOLD_LLVM)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY CACHE STRING "")

foreach(language C CXX ASM)
    set(CMAKE_${language}_COMPILER clang-${CINDERHOLD_LLVM})
    set(CMAKE_${language}_FLAGS_INIT ${CINDERHOLD_EMCC_FLAGS})
endforeach()
set(CMAKE_AR llvm-ar-${CINDERHOLD_LLVM} CACHE STRING "")
set(CMAKE_RANLIB llvm-ranlib-${CINDERHOLD_LLVM} CACHE STRING "")

# Only Debian's own node looks in that folder, where emcc's optimiser finds its parser.
set(CMAKE_C_LINK_EXECUTABLE
    "env NODE_PATH=/usr/share/nodejs emcc <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
set(CMAKE_EXECUTABLE_SUFFIX_C .js)

set(CINDERHOLD_PORT web)
include(${CMAKE_CURRENT_LIST_DIR}/PortLibraries.cmake)
