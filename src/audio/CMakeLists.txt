pkg_check_modules(sdl_mixer REQUIRED IMPORTED_TARGET GLOBAL SDL2_mixer)
cinderhold_module(audio cinderhold_content cinderhold_sim PkgConfig::sdl_mixer m)
