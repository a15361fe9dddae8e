find_package(Iconv REQUIRED)
find_package(ZLIB REQUIRED)
cinderhold_module(formats cinderhold_sim Iconv::Iconv ZLIB::ZLIB)
