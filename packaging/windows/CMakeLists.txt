enable_language(RC)

add_library(windows_iconv STATIC iconv/iconv.c)
target_include_directories(windows_iconv PUBLIC iconv)
add_library(Iconv::Iconv ALIAS windows_iconv)

set(icon ${PROJECT_SOURCE_DIR}/assets/interface/icon.png)
add_custom_command(OUTPUT cinderhold.ico DEPENDS ${icon} VERBATIM
    COMMAND icotool --create --output cinderhold.ico --raw ${icon})
configure_file(cinderhold.manifest . COPYONLY)
configure_file(cinderhold.rc.in cinderhold.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/cinderhold.rc PROPERTIES OBJECT_DEPENDS
    "${CMAKE_CURRENT_BINARY_DIR}/cinderhold.ico;${CMAKE_CURRENT_BINARY_DIR}/cinderhold.manifest")
add_library(windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/cinderhold.rc)
target_include_directories(windows_resources PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_property(TARGET windows_resources PROPERTY COMPILE_OPTIONS "")

# A terminal neither waits for a program without a console, nor sees its exit status. Of two files
# with one name it runs the .com, so that one has a console.
add_executable(cinderhold main.c)
add_executable(cinderhold_window WIN32 main.c)
foreach(program cinderhold cinderhold_window)
    target_link_libraries(${program} PRIVATE cinderhold_app windows_resources)
    target_link_options(${program} PRIVATE -municode -s)
    set_target_properties(${program} PROPERTIES
        OUTPUT_NAME cinderhold RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
set_target_properties(cinderhold PROPERTIES SUFFIX .com)
set_target_properties(cinderhold_window PROPERTIES ARCHIVE_OUTPUT_NAME cinderhold_window)

set(root ${PROJECT_SOURCE_DIR})
install(TARGETS cinderhold cinderhold_window DESTINATION .)
install(DIRECTORY ${root}/assets ${root}/maps ${root}/examples ${root}/docs DESTINATION .
    REGEX "/assets/source$" EXCLUDE)
install(FILES ${root}/README.md ${CINDERHOLD_LIBRARIES}/LIBRARIES.txt DESTINATION .)
install(FILES ${root}/LICENSE DESTINATION . RENAME LICENSE.txt)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME cinderhold-${PROJECT_VERSION}-windows)
include(CPack)
