cmake_minimum_required(VERSION 3.21)
project(Cinderhold VERSION 2.0.0 LANGUAGES C
    DESCRIPTION "A first-person shooter on a grid raycaster")

option(CINDERHOLD_WERROR "Treat warnings as errors" OFF)
option(CINDERHOLD_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(CINDERHOLD_BAKER "Build the program that remakes assets/" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/Compiler.cmake)
include(cmake/Modules.cmake)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2>=2.0.18)
pkg_check_modules(SDL2_image REQUIRED IMPORTED_TARGET SDL2_image>=2.0.5)
pkg_check_modules(SDL2_mixer REQUIRED IMPORTED_TARGET SDL2_mixer>=2.6.0)

# A port's toolchain names it. It brings its own entry point and package.
if(CINDERHOLD_PORT)
    add_compile_definitions(SDL_MAIN_HANDLED XML_STATIC)
    add_subdirectory(packaging/${CINDERHOLD_PORT})
endif()

# Each may use only those before it.
set(CINDERHOLD_MODULES base sim nav formats render content audio ui tools app)
foreach(module IN LISTS CINDERHOLD_MODULES)
    add_subdirectory(src/${module})
endforeach()

include(CTest)
if(BUILD_TESTING AND NOT EMSCRIPTEN)
    add_subdirectory(tests)
endif()

if(CINDERHOLD_BAKER)
    add_subdirectory(assets/source)
endif()

if(NOT CINDERHOLD_PORT)
    include(cmake/Install.cmake)
endif()
