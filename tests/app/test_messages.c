/* What the program says when it is given the wrong thing, or lacks a device. */
#include <string.h>

#include "program.h"
#include "support/test.h"

static void assert_fails(const char *arguments, const char *message)
{
    const Outputs outputs = program_run(arguments);
    assert_int_equal(outputs.status, 1);
    assert_contains(outputs.errors, message);
}

TEST(a_save_or_a_demo_given_as_a_map_is_called_what_it_is)
{
    put_text("room.cmap", "[map]\nformat = 1\n[grid]\n####\n#..X\n####\n[things]\n1 1.5 1.5 0\n");
    assert_int_equal(program_run("sim room.cmap --tics 1 --save a.csave --record a.cdemo").status,
                     0);
    assert_fails("check a.csave", "a.csave: error: this is a saved game, not a map");
    assert_fails("shot a.csave -o a.png", "a.csave: error: this is a saved game, not a map");
    assert_fails("sim a.cdemo", "a.cdemo: error: this is a demo, not a map");
    assert_fails("playtest a.cdemo", "a.cdemo: error: this is a demo, not a map");
}

/* The missing map ends the game once its devices are open. */
TEST(no_sound_card_is_one_warning)
{
    const Outputs outputs = program_run_limited(
        "export SDL_AUDIODRIVER=alsa ALSA_CONFIG_PATH=/dev/null;", "missing.cmap");
    assert_contains(outputs.errors, "warning: no sound device");
    assert_null(strstr(outputs.errors, "ALSA lib"));
}

int main(void)
{
    program_enter("messages");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_or_a_demo_given_as_a_map_is_called_what_it_is),
        cmocka_unit_test(no_sound_card_is_one_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
