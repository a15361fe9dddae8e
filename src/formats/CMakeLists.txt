find_package(ZLIB REQUIRED)
cinderhold_module(formats cinderhold_sim ZLIB::ZLIB)
