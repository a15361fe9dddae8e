cinderhold_module(render cinderhold_sim PkgConfig::SDL2 m)

# The light and the portable backend are plain loops, which need these to become vector code.
target_compile_options(cinderhold_render PRIVATE -fno-math-errno -fno-trapping-math)
if(NOT CINDERHOLD_SANITIZE)
    target_compile_options(cinderhold_render PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O3>)
endif()

# Only these files may use AVX. Each is called only where the processor has what it needs.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
    set_source_files_properties(fast/backend_avx2.c PROPERTIES COMPILE_OPTIONS -mavx2)
    set_source_files_properties(fast/backend_avx512.c PROPERTIES COMPILE_OPTIONS
        "-mavx512f;-mavx512bw;-mavx512dq;-mavx512vl;-mavx512vbmi;-mbmi;-mbmi2")
endif()

# For WebAssembly, Clang would leave even a loop over four lanes rolled, and its vectors in memory.
if(EMSCRIPTEN)
    target_compile_options(cinderhold_render PRIVATE "SHELL:-mllvm -unroll-threshold=1000")
endif()
