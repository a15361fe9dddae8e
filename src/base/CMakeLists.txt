find_package(Iconv REQUIRED)
cinderhold_module(base Iconv::Iconv)
