if(NOT TARGET Iconv::Iconv)
    find_package(Iconv REQUIRED)
endif()
cinderhold_module(base Iconv::Iconv)
