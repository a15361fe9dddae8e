cinderhold_module(render cinderhold_sim PkgConfig::SDL2 m)

# The light and the portable backend are plain loops, which need these to become vector code.
target_compile_options(cinderhold_render PRIVATE -fno-math-errno -fno-trapping-math)
if(NOT CINDERHOLD_SANITIZE)
    target_compile_options(cinderhold_render PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O3>)
endif()

# Only this file may use AVX2. It is called only where the processor has it.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
    set_source_files_properties(fast/backend_avx2.c PROPERTIES COMPILE_OPTIONS -mavx2)
endif()
