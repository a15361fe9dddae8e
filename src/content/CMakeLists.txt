pkg_check_modules(content_libraries REQUIRED IMPORTED_TARGET
    libpng libgif libzip expat jansson zlib libzstd)
cinderhold_module(content cinderhold_formats cinderhold_render
    PkgConfig::SDL2_image PkgConfig::content_libraries m)

# A build folder may lie anywhere, and still has to find the assets.
set_source_files_properties(files/home.c PROPERTIES
    COMPILE_DEFINITIONS "CHECKOUT_FOLDER=\"${PROJECT_SOURCE_DIR}\"")
