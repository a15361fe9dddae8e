# Every shipped map passes `check` with no warning and no order of moves untried, and the bot
# finishes each level of the campaign.
file(GLOB maps CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/maps/*.cmap")
foreach(map IN LISTS maps)
    get_filename_component(name "${map}" NAME_WE)
    add_test(NAME maps.check.${name} COMMAND cinderhold check "${map}")
    set_tests_properties(maps.check.${name} PROPERTIES FAIL_REGULAR_EXPRESSION "warning:|too many orders")
    if(name MATCHES "^[0-9]")
        add_test(NAME maps.playtest.${name} COMMAND cinderhold playtest "${map}" --skill 2)
    endif()
endforeach()

# Every player meets the first level, on whichever skill they chose.
foreach(skill 1 3 4 5)
    add_test(NAME maps.playtest.01-intake.skill${skill}
        COMMAND cinderhold playtest "${PROJECT_SOURCE_DIR}/maps/01-intake.cmap" --skill ${skill})
endforeach()

# The example of a total conversion is held to the same.
set(conversion "${PROJECT_SOURCE_DIR}/examples/conversion")
add_test(NAME maps.check.conversion COMMAND cinderhold check "${conversion}")
set_tests_properties(maps.check.conversion PROPERTIES FAIL_REGULAR_EXPRESSION "warning:|too many orders")
add_test(NAME maps.playtest.conversion COMMAND cinderhold playtest "${conversion}" --skill 2)
