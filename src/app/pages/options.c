/* The options pages, which the table of settings fills. */
#include "pages/pages.h"

static const struct {
    const char *title, *hint;
} sections[] = {
    [SECTION_VIDEO] = {"Video", "Full screen, field of view, brightness and frame rate"},
    [SECTION_SOUND] = {"Sound", "Volumes"},
    [SECTION_CONTROLS] = {"Mouse and gamepad", "Speed, looking, dead zone and rumble"},
    [SECTION_DISPLAY] = {"HUD", "Size, crosshair, messages and minimap"},
    [SECTION_COMFORT] = {"Accessibility", "Captions, flashes, shake, bob and game speed"},
};

void menu_setting(Shell *shell, Menu *menu, Setting setting)
{
    const SettingSpec *spec = setting_spec(setting);
    int32_t *value = &shell->profile.settings.values[setting];
    bool changed =
        spec->names != NULL
            ? menu_choice(menu, spec->title, value, spec->names, spec->max + 1)
            : menu_slider(menu, spec->title, value, spec->min, spec->max, spec->step, spec->unit);
    menu_last(menu)->hint = spec->help;
    if (changed) {
        shell_settings_changed(shell);
    }
}

static void run_section(Shell *shell, Menu *menu, Page *page)
{
    Section section = (Section)page->number;
    menu_begin(menu, (MenuLook){sections[section].title});
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (setting_spec(setting)->section == section) {
            menu_setting(shell, menu, setting);
        }
    }
    if (menu_button(menu, "Restore defaults", "")) {
        for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
            if (setting_spec(setting)->section == section) {
                shell->profile.settings.values[setting] = setting_spec(setting)->initial;
            }
        }
        shell_settings_changed(shell);
    }
}

static void run_options(Shell *shell, Menu *menu, Page *page)
{
    (void)page;
    menu_begin(menu, (MenuLook){"Options", .is_centred = true});
    for (int32_t section = 0; section < (int32_t)COUNT_OF(sections); section++) {
        if (section == SECTION_CONTROLS) {
            if (menu_button(menu, "Keys and buttons", "")) {
                open_bindings(shell);
            }
            menu_last(menu)->hint = "Change what each one does";
        }
        if (menu_button(menu, sections[section].title, "")) {
            /* These are judged by eye, so the game shows undimmed behind them. */
            bool shows = section == SECTION_VIDEO || section == SECTION_DISPLAY;
            menus_open(shell, (Page){run_section, .number = section,
                                     .backdrop = shows ? BACKDROP_GAME : BACKDROP_DIMMED});
        }
        menu_last(menu)->hint = sections[section].hint;
    }
    if (menu_button(menu, "Credits", "")) {
        open_credits(shell, NULL);
    }
}

void open_options(Shell *shell)
{
    menus_open(shell, (Page){run_options});
}
