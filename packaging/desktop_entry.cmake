# Writes the desktop entry to ${entry} while installing. It names the program by its whole path, since
# ~/.local/bin is often not on a desktop's PATH. A package cannot know its path, and relies on PATH.
set(program cinderhold)
if(NOT CMAKE_INSTALL_PREFIX MATCHES "/_CPack_Packages/")
    get_filename_component(program "${CMAKE_INSTALL_PREFIX}/bin/cinderhold" ABSOLUTE)
    # Escaped as an argument, and again as a string.
    string(REGEX REPLACE [[(["`$\])]] [[\\\1]] program "${program}")
    string(REPLACE [[\]] [[\\]] program "${program}")
    string(REPLACE % %% program "\"${program}\"")
endif()
configure_file("${CMAKE_CURRENT_LIST_DIR}/cinderhold.desktop.in" "${entry}" @ONLY)
