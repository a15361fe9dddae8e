pkg_check_modules(BAKER_LIBRARIES REQUIRED IMPORTED_TARGET libpng libdeflate vorbisenc vorbis ogg)

file(GLOB_RECURSE baker_sources CONFIGURE_DEPENDS *.c)
add_executable(cinderhold-bake ${baker_sources})
target_include_directories(cinderhold-bake PRIVATE .)
target_link_libraries(cinderhold-bake PRIVATE cinderhold_formats PkgConfig::BAKER_LIBRARIES m)
target_compile_definitions(cinderhold-bake PRIVATE _POSIX_C_SOURCE=200809L
    SCORES_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/music/scores")
set_target_properties(cinderhold-bake PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Models and recipes are tables of measurements, which read better as 4.5 and i * 3 than as 4.5f
# and (float)i * 3. The code that renders and synthesises them gets every warning.
file(GLOB_RECURSE recipe_sources CONFIGURE_DEPENDS
    effects/*.c interface/*.c items/*.c kit/*.c monsters/*.c scenery/*.c sound/recipes/*.c
    textures/*.c vistas/*.c weapons/*.c)
set_property(SOURCE ${recipe_sources}
    core/carnage.c core/material.c relief/bones.c relief/hardware.c relief/stains.c
    relief/stonework.c music/instrument.c
    APPEND PROPERTY COMPILE_OPTIONS -Wno-conversion -Wno-sign-conversion)

# Bakes are quick in every build type.
file(GLOB core_sources CONFIGURE_DEPENDS core/*.c relief/*.c)
set_property(SOURCE ${core_sources} vistas/lens.c vistas/rock.c vistas/stage.c vistas/vista.c
    APPEND PROPERTY COMPILE_OPTIONS -O3 -ffast-math)

if(BUILD_TESTING)
    foreach(name core motion relief)
        add_executable(test_bake_${name} ${PROJECT_SOURCE_DIR}/tests/bake/test_${name}.c
            ${core_sources})
        target_include_directories(test_bake_${name} PRIVATE .)
        target_compile_definitions(test_bake_${name} PRIVATE _POSIX_C_SOURCE=200809L)
        target_compile_options(test_bake_${name} PRIVATE -Wno-conversion -Wno-sign-conversion)
        target_link_libraries(test_bake_${name} PRIVATE test_support PkgConfig::BAKER_LIBRARIES)
        add_test(NAME bake.${name} COMMAND test_bake_${name})
    endforeach()
    target_sources(test_bake_motion PRIVATE monsters/gait.c monsters/figure.c)
endif()

add_custom_target(assets
    COMMAND cinderhold-bake ${PROJECT_SOURCE_DIR}/assets $$ASSET
    COMMENT "Baking assets/ (only some of it if ASSET is set)"
    USES_TERMINAL)
