#include <string.h>

#include "cinderhold/base/random.h"
#include "rig.h"

static Settings settings_from(const char *text, size_t *faults)
{
    Settings settings = settings_default();
    Diagnostics diagnostics = {0};
    settings_read(&settings, "settings.ini", text, strlen(text), &diagnostics);
    *faults = diagnostics.errors;
    diagnostics_free(&diagnostics);
    return settings;
}

static void assert_reads_back(const Settings *settings)
{
    Buffer text = {0};
    size_t faults = 0;
    settings_write(settings, &text);
    Settings read = settings_from(buffer_text(&text), &faults);
    assert_int_equal(faults, 0);
    assert_memory_equal(read.values, settings->values, sizeof read.values);
    assert_memory_equal(&read.bindings, &settings->bindings, sizeof read.bindings);
    buffer_free(&text);
}

TEST(any_settings_and_every_key_read_back_as_they_were_written)
{
    Random random = {3};
    for (int32_t code = 1; code < SDL_NUM_SCANCODES;) {
        Settings settings = settings_default();
        for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
            const SettingSpec *spec = setting_spec(setting);
            settings.values[setting] = spec->min + random_below(&random, spec->max - spec->min + 1);
        }
        for (Control control = 0; control < CONTROL_COUNT && code < SDL_NUM_SCANCODES; control++) {
            int32_t slot = random_below(&random, SLOT_PAD);
            bindings_set(&settings.bindings, control, slot, (Binding){BIND_KEY, code++});
        }
        assert_reads_back(&settings);
    }
}

TEST(a_bad_line_is_a_fault_and_the_rest_still_counts)
{
    size_t faults = 0;
    Settings settings =
        settings_from("[Video]\r\nfield_of_view = 900\r\nBrightness = 150 ; mine\r\n"
                      "frame_cap = fast\nframe_times = yes\n"
                      "[keys]\nfire = NoSuchKey\nuse = pad:b\n",
                      &faults);
    assert_int_equal(faults, 3);
    assert_int_equal(settings.values[SETTING_FIELD_OF_VIEW], 90);
    assert_int_equal(settings.values[SETTING_BRIGHTNESS], 150);
    assert_true(settings_on(&settings, SETTING_FRAME_TIMES));
    assert_int_equal(settings.bindings.slots[CONTROL_FIRE][0].kind, BIND_MOUSE);
    assert_int_equal(settings.bindings.slots[CONTROL_USE][SLOT_PAD].code, SDL_CONTROLLER_BUTTON_B);
}

TEST(a_change_is_on_the_disk_at_once_with_the_unknown_keys_kept)
{
    rig_write("settings.ini", "[sound]\nmusic = 20\nsurround = 7.1\n[future]\nhats = many\n");
    App *app = rig_launch((Launch){0});
    rig_choose(app, "Options");
    rig_choose(app, "Sound");
    rig_select(app, "Music");
    rig_tap(app, SDL_SCANCODE_RIGHT);

    /* The game is still running: this is all that a kill would leave. */
    const char *text = rig_read("settings.ini");
    assert_contains(text, "music = 25\nsurround = 7.1\n");
    assert_contains(text, "[future]\nhats = many\n");
    rig_close(app);

    app = rig_launch((Launch){0});
    assert_int_equal(app->shell.profile.settings.values[SETTING_MUSIC_VOLUME], 25);
    shell_settings_changed(&app->shell);
    assert_string_equal(rig_read("settings.ini"), text);
    rig_close(app);
}

TEST(best_times_read_back_and_only_improve)
{
    LevelKey key = {"0badf00d/a map; mine.cmap"};
    BestTimes best_times = {0};
    assert_true(best_times_offer(&best_times, &key, 4, 700));
    assert_false(best_times_offer(&best_times, &key, 4, 701));
    Buffer text = {0};
    best_times_write(&best_times, &text);
    best_times_free(&best_times);
    buffer_append_text(&text, "junk -5 x 99999999999999\n");
    Diagnostics faults = {0};
    best_times_read(&best_times, "times.txt", text.bytes, text.size, &faults);
    assert_int_equal(faults.errors, 1);
    diagnostics_free(&faults);
    assert_int_equal(best_times_get(&best_times, &key, 4), 700);
    assert_int_equal(best_times_get(&best_times, &key, 3), 0);
    best_times_free(&best_times);
    buffer_free(&text);
}

TEST(what_was_bound_before_the_kick_keeps_its_meaning)
{
    static const struct {
        const char *binding;
        Control old, fresh;
    } CASES[] = {{"pad:lefttrigger+", CONTROL_REWIND, CONTROL_ALT},
                 {"pad:b", CONTROL_SCORES, CONTROL_REWIND},
                 {"pad:x", CONTROL_MAP_FOLLOW, CONTROL_RELOAD},
                 {"pad:rightstick", CONTROL_KICK, CONTROL_KICK},
                 {"mouse:3", CONTROL_USE, CONTROL_ALT},
                 {"C", CONTROL_RUN, CONTROL_KICK},
                 {"X", CONTROL_ALT, CONTROL_ALT}};
    size_t faults = 0;
    const Settings old = settings_from("[keys]\nrun = C none pad:leftstick\nuse = E mouse:3 "
                                       "pad:a\nrewind = R Backspace pad:lefttrigger+\n"
                                       "map_follow = F none pad:x\nscores = T none pad:b\n",
                                       &faults);
    const Settings fresh = settings_default();
    assert_int_equal(faults, 0);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Binding binding;
        assert_true(binding_parse(CASES[i].binding, &binding));
        assert_int_equal(bindings_find(&old.bindings, binding), CASES[i].old);
        assert_int_equal(bindings_find(&fresh.bindings, binding), CASES[i].fresh);
    }
}

int main(void)
{
    rig_prepare("settings");
    const struct CMUnitTest tests[] = {
        rig_test(any_settings_and_every_key_read_back_as_they_were_written),
        rig_test(a_bad_line_is_a_fault_and_the_rest_still_counts),
        rig_test(a_change_is_on_the_disk_at_once_with_the_unknown_keys_kept),
        rig_test(best_times_read_back_and_only_improve),
        rig_test(what_was_bound_before_the_kick_keeps_its_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
