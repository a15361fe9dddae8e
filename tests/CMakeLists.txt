pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

set(CINDERHOLD_CORPUS "$ENV{CINDERHOLD_CORPUS}" CACHE PATH
    "A folder of other people's maps and sprites; the tests that need it are skipped without it")

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC
    SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}"
    SANITIZED=$<BOOL:${CINDERHOLD_SANITIZE}>)
target_link_libraries(test_support PUBLIC cinderhold_formats PkgConfig::cmocka m)
if(WIN32) # The game's manifest, which makes the C library take UTF-8.
    target_sources(test_support INTERFACE $<TARGET_OBJECTS:windows_resources>)
endif()

# Each <module>/test_<name>.c is a program, and the test <module>.<name>. A folder's other files
# are helpers that its tests share. A program that exits with 77 was skipped.
foreach(module IN LISTS CINDERHOLD_MODULES)
    file(GLOB programs CONFIGURE_DEPENDS ${module}/test_*.c)
    if(WIN32) # These drive a POSIX shell, X11 or the build machine's Tiled.
        list(FILTER programs EXCLUDE REGEX "/test_(manual|real_window|tiled_editor)\\.c$")
    endif()
    file(GLOB helpers CONFIGURE_DEPENDS ${module}/*.c)
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
    set(libraries test_support cinderhold_${module})
    if(helpers)
        add_library(test_helpers_${module} STATIC ${helpers})
        target_include_directories(test_helpers_${module} PRIVATE ../src/${module})
        target_link_libraries(test_helpers_${module} PUBLIC ${libraries})
        set(libraries test_helpers_${module})
    endif()
    foreach(source IN LISTS programs)
        string(REGEX REPLACE ".*/test_(.*)\\.c" "\\1" name ${source})
        add_executable(test_${module}_${name} ${source})
        target_include_directories(test_${module}_${name} PRIVATE ../src/${module})
        target_link_libraries(test_${module}_${name} PRIVATE ${libraries})
        add_test(NAME ${module}.${name} COMMAND test_${module}_${name})
        set_tests_properties(${module}.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600
            ENVIRONMENT "CINDERHOLD_CORPUS=${CINDERHOLD_CORPUS}")
    endforeach()
endforeach()

target_include_directories(test_app_origins PRIVATE ../src)

# Counting allocations and making SDL fail need a linker that can wrap functions.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_compile_definitions(test_app_allocations PRIVATE WRAPS_ALLOCATION)
    target_link_options(test_app_allocations PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
    target_compile_definitions(test_app_devices PRIVATE WRAPS_SDL)
    target_link_options(test_app_devices PRIVATE LINKER:--wrap=SDL_CreateTexture)
endif()

# The reader of scores needs none of the baker's libraries, so every build tests it.
set(bake ${PROJECT_SOURCE_DIR}/assets/source)
add_library(score_reader STATIC ${bake}/core/fatal.c ${bake}/music/instrument.c
    ${bake}/music/parser.c ${bake}/music/phrases.c ${bake}/music/score.c ${bake}/sound/dsp.c
    ${bake}/sound/layer.c ${bake}/sound/source.c ${bake}/sound/voice.c)
set_property(SOURCE ${bake}/music/instrument.c PROPERTY COMPILE_OPTIONS -Wno-conversion)
target_include_directories(score_reader PUBLIC ${bake})
target_link_libraries(score_reader PUBLIC test_support)
add_executable(test_bake_score bake/test_score.c)
target_link_libraries(test_bake_score PRIVATE score_reader)
add_test(NAME bake.score COMMAND test_bake_score)

include(tools/campaign.cmake)
add_subdirectory(determinism)
add_subdirectory(fuzz)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(here ${CMAKE_CURRENT_SOURCE_DIR})
    add_test(NAME layers.hold COMMAND ${here}/layers/check ${PROJECT_SOURCE_DIR}
        $<TARGET_OBJECTS:cinderhold_app> $<TARGET_OBJECTS:cinderhold_content> COMMAND_EXPAND_LISTS)
    add_test(NAME layers.can_fail COMMAND ${here}/layers/can_fail ${CMAKE_C_COMPILER})
    add_test(NAME install.sdl_versions COMMAND ${here}/install/sdl_versions ${PROJECT_SOURCE_DIR})
    set_tests_properties(install.sdl_versions PROPERTIES SKIP_RETURN_CODE 77)
endif()

if(NOT CINDERHOLD_PORT)
    add_test(NAME install.relocate COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
        -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/installed -P ${CMAKE_CURRENT_SOURCE_DIR}/install/relocate.cmake)
endif()
