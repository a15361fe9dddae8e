# One folder of src/ becomes the static library cinderhold_<name>. The arguments after the name are
# all that it may use: these lists hold the direction of the dependencies.
function(cinderhold_module name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*.c")
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    add_library(cinderhold_${name} STATIC ${sources})
    target_include_directories(cinderhold_${name}
        PUBLIC "${PROJECT_SOURCE_DIR}/include"
        PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(cinderhold_${name} PUBLIC ${ARGN})
endfunction()
