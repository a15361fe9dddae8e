# Builds hashes.c with COMPILER and FLAGS, runs it (through EMULATOR, if given), and compares what it
# prints with what REFERENCE, the build's own, prints.
file(GLOB_RECURSE sim ${HOME}/src/sim/*.c)
file(GLOB sources ${HOME}/src/base/*.c ${HOME}/src/formats/*.c ${HOME}/src/formats/tables/*.c)
file(GLOB tables ${HOME}/assets/tables/*.ini)
separate_arguments(FLAGS)

execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
    ${COMPILER} -std=c17 ${FLAGS} -I${HOME}/include -I${HOME}/src/sim -I${HOME}/tests
    -o ${PROGRAM} ${HOME}/tests/determinism/hashes.c ${HOME}/tests/support/brawl.c
    ${sim} ${sources})
execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_VARIABLE expected COMMAND ${REFERENCE} ${tables})
execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_VARIABLE found
    COMMAND ${EMULATOR} ${PROGRAM} ${tables})

if(NOT found STREQUAL expected OR NOT found MATCHES "game 9 tic")
    message(FATAL_ERROR "The hashes differ. This build:\n${expected}\n${COMPILER}:\n${found}")
endif()
