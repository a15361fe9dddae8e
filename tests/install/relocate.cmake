# Installs the game, moves the tree, and runs it there. A table that only the moved tree has shows
# that the game read that tree and not the checkout.
file(REMOVE_RECURSE ${SCRATCH})
unset(ENV{DESTDIR})
set(first "${SCRATCH}/100% $first")
execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_QUIET
    COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${first})
file(READ ${first}/share/applications/cinderhold.desktop entry)
string(REPLACE "%" "%%" escaped "${SCRATCH}")
string(FIND "${entry}" "\nExec=\"${escaped}/100%% \\\\$first/bin/cinderhold\" %f\n" found)
if(found EQUAL -1)
    message(FATAL_ERROR "The desktop entry does not start the installed program:\n${entry}")
endif()

set(prefix "${SCRATCH}/moved here")
file(RENAME ${first} ${prefix})

foreach(part share/applications/cinderhold.desktop share/man/man6/cinderhold.6
        share/icons/hicolor/256x256/apps/cinderhold.png share/doc/cinderhold/copyright)
    if(NOT EXISTS ${prefix}/${part})
        message(FATAL_ERROR "${part} was not installed")
    endif()
endforeach()
if(EXISTS ${prefix}/share/cinderhold)
    message(FATAL_ERROR "With the prefix ~/.local, this would write into the player's folder")
endif()

file(WRITE ${prefix}/share/games/cinderhold/assets/tables/zz.ini "[actor player]\nhealth = 123\n")
set(map ${prefix}/share/games/cinderhold/maps/01-intake.cmap)
execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY / OUTPUT_VARIABLE events
    COMMAND ${prefix}/bin/cinderhold sim ${map})
execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY / ERROR_VARIABLE warnings
    COMMAND ${prefix}/bin/cinderhold shot ${map} -o ${SCRATCH}/shot.png)
if(NOT events MATCHES "\"health\":123" OR warnings)
    message(FATAL_ERROR "The moved game did not use its own files.\n${warnings}")
endif()
file(REMOVE_RECURSE ${SCRATCH})
