#include <string.h>

#include "cinderhold/base/angle.h"
#include "cinderhold/formats/script.h"
#include "support/test.h"

static Script script_of(const char *text)
{
    Script script;
    Diagnostics diagnostics = {0};
    assert_true(script_read(&script, "a.txt", text, strlen(text), &diagnostics));
    diagnostics_free(&diagnostics);
    return script;
}

static TicCommand next(Script *script)
{
    TicCommand command;
    assert_true(script_next(script, &command));
    return command;
}

TEST(a_line_holds_its_controls_for_its_tics)
{
    Script script =
        script_of("# a walk\n2 Forward RUN left ; go\r\n\r\n0 fire\n1 back right turn=-90\n1");
    for (int32_t i = 0; i < 2; i++) {
        const TicCommand command = next(&script);
        assert_int_equal(command.forward, THRUST_RUN);
        assert_int_equal(command.right, -THRUST_STRAFE_RUN);
    }
    TicCommand command = next(&script);
    assert_int_equal(command.forward, -THRUST_WALK);
    assert_int_equal(command.right, THRUST_STRAFE);
    assert_int_equal(command.turn, -(int32_t)ANGLE_90);
    assert_int_equal(command.buttons, 0);
    assert_int_equal(next(&script).forward, 0);
    assert_false(script_next(&script, &command));
    script_free(&script);
}

TEST(use_and_the_weapon_key_act_once_a_line)
{
    Script script = script_of("2 use fire weapon=3");
    TicCommand command = next(&script);
    assert_int_equal(command.buttons, BUTTON_USE | BUTTON_FIRE);
    assert_int_equal(command.weapon, 3);
    command = next(&script);
    assert_int_equal(command.buttons, BUTTON_FIRE);
    assert_int_equal(command.weapon, 0);
    script_free(&script);
}

TEST(each_mistake_is_named_with_its_place)
{
    static const char TEXT[] = "5 foward\nfire\n1 turn\n1 weapon=12\n-3\n2 fire=1\n";
    Script script;
    Diagnostics diagnostics = {0};
    Buffer report = {0};
    assert_false(script_read(&script, "a.txt", TEXT, sizeof TEXT - 1, &diagnostics));
    diagnostics_format(&diagnostics, &report);
    assert_int_equal(diagnostics.errors, 6);
    assert_contains(buffer_text(&report), "a.txt:1:3: error: unknown control 'foward'");
    assert_contains(buffer_text(&report), "did you mean 'forward'");
    assert_contains(buffer_text(&report), "a.txt:3:3: error: 'turn' needs a value");
    assert_contains(buffer_text(&report), "a.txt:4:10: error");
    buffer_free(&report);
    diagnostics_free(&diagnostics);
    script_free(&script);
}

TEST(a_pitch_holds_until_it_is_set_again)
{
    static const char TEXT[] = "1\n1 pitch=45\n1 fire\n0 pitch=-22,5\n1\n";
    static const int16_t EXPECTED[] = {0, PITCH_MAX, PITCH_MAX, -PITCH_MAX / 2, -PITCH_MAX / 2};
    Script script;
    Diagnostics diagnostics = {0};
    assert_true(script_read(&script, "a.txt", TEXT, sizeof TEXT - 1, &diagnostics));
    for (size_t i = 0; i < COUNT_OF(EXPECTED); i++) {
        TicCommand command;
        script_next(&script, &command);
        assert_int_equal(command.pitch, EXPECTED[i]);
    }
    script_free(&script);
    assert_false(script_read(&script, "a.txt", "1 pitch=46", 10, &diagnostics));
    script_free(&script);
    diagnostics_free(&diagnostics);
}

TEST(alt_reload_and_kick_are_held_for_the_whole_line)
{
    static const char TEXT[] = "2 alt kick\n1 reload fire\n";
    static const uint8_t BUTTONS[] = {BUTTON_ALT | BUTTON_KICK, BUTTON_ALT | BUTTON_KICK,
                                      BUTTON_RELOAD | BUTTON_FIRE};
    Script script;
    Diagnostics diagnostics = {0};
    assert_true(script_read(&script, "s.txt", TEXT, sizeof TEXT - 1, &diagnostics));
    for (size_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        TicCommand command;
        assert_true(script_next(&script, &command));
        assert_int_equal(command.buttons, BUTTONS[i]);
    }
    script_free(&script);
    diagnostics_free(&diagnostics);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_holds_its_controls_for_its_tics),
        cmocka_unit_test(use_and_the_weapon_key_act_once_a_line),
        cmocka_unit_test(each_mistake_is_named_with_its_place),
        cmocka_unit_test(a_pitch_holds_until_it_is_set_again),
        cmocka_unit_test(alt_reload_and_kick_are_held_for_the_whole_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
