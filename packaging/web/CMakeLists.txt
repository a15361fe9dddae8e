# The program keeps its commands, which tests/ports runs under node.
add_executable(cinderhold ${PROJECT_SOURCE_DIR}/src/app/main.c archive.c game.c previews.c send.c)
target_include_directories(cinderhold PRIVATE ${PROJECT_SOURCE_DIR}/src/app)
target_link_libraries(cinderhold PRIVATE cinderhold_app)
set_target_properties(cinderhold PROPERTIES
    SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Each file is optimised already, and -O2 here would only add a slow pass over the whole.
target_link_options(cinderhold PRIVATE -O1 -sASSERTIONS=0 -sWASM_BIGINT -sUSE_SDL=0
    --profiling-funcs # names, for relax.js and for the trace of a crash
    -sENVIRONMENT=web,worker -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sTOTAL_STACK=8MB
    -sEXPORTED_RUNTIME_METHODS=FS,callMain,ccall -sEXPORTED_FUNCTIONS=_main,_malloc,_free
    -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${CMAKE_CURRENT_BINARY_DIR}/sdl-needs.json)

# What SDL's own snippets of JavaScript call. In a file, no shell reads the dollars.
file(CONFIGURE OUTPUT sdl-needs.json CONTENT [=[["$autoResumeAudioContext", "$dynCall"]]=])

add_custom_target(site DEPENDS cinderhold VERBATIM
    COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/make-site.js $<TARGET_FILE:cinderhold>
        ${CINDERHOLD_LIBRARIES}/LIBRARIES.txt ${PROJECT_BINARY_DIR}/../site
        llvm-objdump-${CINDERHOLD_LLVM})
