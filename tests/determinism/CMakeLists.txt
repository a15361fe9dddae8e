add_executable(hashes hashes.c)
target_link_libraries(hashes PRIVATE test_support)

# Each is skipped where its compiler or emulator is missing.
function(add_hash_test name compiler flags)
    find_program(compiler_${name} ${compiler})
    set(emulator_${name} "")
    if(ARGN)
        unset(emulator_${name})
        find_program(emulator_${name} ${ARGN})
    endif()
    add_test(NAME determinism.${name} COMMAND ${CMAKE_COMMAND}
        -DHOME=${PROJECT_SOURCE_DIR} -DREFERENCE=$<TARGET_FILE:hashes>
        -DPROGRAM=${CMAKE_CURRENT_BINARY_DIR}/hashes_${name} -DCOMPILER=${compiler_${name}}
        -DFLAGS=${flags} -DEMULATOR=${emulator_${name}}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/compare.cmake)
    if(NOT compiler_${name} OR (ARGN AND NOT emulator_${name}))
        set_tests_properties(determinism.${name} PROPERTIES DISABLED ON)
    endif()
endfunction()

if(NOT CINDERHOLD_SANITIZE AND NOT CINDERHOLD_PORT)
    add_hash_test(gcc_O0 gcc -O0)
    add_hash_test(gcc_O3 gcc -O3)
    add_hash_test(clang_O0 clang -O0)
    add_hash_test(clang_O3 clang -O3)
    # Some versions of QEMU ignore madvise(), by which base/memory.c clears large blocks on Linux.
    add_hash_test(aarch64 aarch64-linux-gnu-gcc "-O2 -static -U__linux__" qemu-aarch64)

    add_executable(pictures pictures.c)
    target_link_libraries(pictures PRIVATE test_helpers_render)
    add_library(bare_workers OBJECT bare/workers.c) # for the warnings and the linters
    target_include_directories(bare_workers PRIVATE ../../include ../../src/render)
    add_test(NAME determinism.aarch64_pictures COMMAND ${CMAKE_COMMAND}
        -DHOME=${PROJECT_SOURCE_DIR} -DREFERENCE=$<TARGET_FILE:pictures>
        -DPROGRAM=${CMAKE_CURRENT_BINARY_DIR}/pictures_aarch64 -DCOMPILER=${compiler_aarch64}
        -DEMULATOR=${emulator_aarch64} -P ${CMAKE_CURRENT_SOURCE_DIR}/pictures.cmake)
    if(NOT compiler_aarch64 OR NOT emulator_aarch64)
        set_tests_properties(determinism.aarch64_pictures PROPERTIES DISABLED ON)
    endif()
endif()
