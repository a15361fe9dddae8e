# Builds pictures.c with COMPILER, and has it compare its pictures, through EMULATOR, with those of
# REFERENCE, the build's own. bare/ stands in for SDL and cmocka.
file(GLOB_RECURSE render ${HOME}/src/render/*.c)
list(FILTER render EXCLUDE REGEX "/workers\\.c$")
file(GLOB_RECURSE sim ${HOME}/src/sim/*.c)
file(GLOB sources ${HOME}/src/base/*.c ${HOME}/src/formats/*.c ${HOME}/src/formats/tables/*.c)
set(helpers determinism/pictures.c determinism/bare/workers.c render/busy.c render/film.c
    render/hills.c support/faults.c support/scene.c support/shipped.c support/test.c)
list(TRANSFORM helpers PREPEND ${HOME}/tests/)
set(compile ${COMPILER} -std=c17 -I${HOME}/include -I${HOME}/tests/determinism/bare
    -I${HOME}/src/render -Werror=implicit-function-declaration -U__linux__) # for QEMU: see CMakeLists.txt

# Only the renderer is optimised, which saves time. Clang, on a Mac, also fuses products with sums.
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
    ${compile} -O3 -fno-math-errno -fno-trapping-math -ffp-contract=fast -r -o ${PROGRAM}.o ${render})
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
    ${compile} -I${HOME}/src/sim -I${HOME}/tests "-DSOURCE_FOLDER=\"${HOME}\"" -static -o ${PROGRAM}
    ${helpers} ${sim} ${sources} ${PROGRAM}.o -lm)
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${REFERENCE} write ${PROGRAM}.pixels)
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${EMULATOR} ${PROGRAM} compare ${PROGRAM}.pixels)
