add_library(fuzz_targets STATIC targets.c text_targets.c table_target.c pack_targets.c mod_targets.c
    profile_targets.c record_targets.c)
set(src ${PROJECT_SOURCE_DIR}/src)
target_include_directories(fuzz_targets PRIVATE ${src} ${src}/app ${src}/content ${src}/tools)
target_link_libraries(fuzz_targets PUBLIC test_support cinderhold_app PRIVATE score_reader)

add_executable(test_kept_inputs test_kept_inputs.c)
target_link_libraries(test_kept_inputs PRIVATE fuzz_targets)
add_test(NAME fuzz.kept_inputs COMMAND test_kept_inputs)

# Without libFuzzer the entry point is still compiled, so that it is warned about and linted.
if(CINDERHOLD_SANITIZE AND CMAKE_C_COMPILER_ID STREQUAL "Clang")
    add_executable(cinderhold-fuzz fuzzer.c)
    target_link_options(cinderhold-fuzz PRIVATE -fsanitize=fuzzer)
    set_target_properties(cinderhold-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
else()
    add_library(cinderhold-fuzz OBJECT fuzzer.c)
endif()
target_link_libraries(cinderhold-fuzz PRIVATE fuzz_targets)
