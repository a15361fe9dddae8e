cinderhold_module(app cinderhold_audio cinderhold_tools)
target_compile_definitions(cinderhold_app PRIVATE CINDERHOLD_VERSION="${PROJECT_VERSION}")

if(NOT CINDERHOLD_PORT)
    add_executable(cinderhold main.c)
    target_link_libraries(cinderhold PRIVATE cinderhold_app)
    set_target_properties(cinderhold PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()
