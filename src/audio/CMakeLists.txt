cinderhold_module(audio cinderhold_content cinderhold_sim PkgConfig::SDL2_mixer m)
