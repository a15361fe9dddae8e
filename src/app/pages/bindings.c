/* Changing the bindings, and the help page that shows them. */
#include <string.h>

#include "pages/pages.h"

enum { CAPTURE_SECONDS = 6 };

static void rebind(Shell *shell, Control control, int32_t slot, Binding binding)
{
    Control loser = bindings_set(&shell->profile.settings.bindings, control, slot, binding);
    if (loser != CONTROL_COUNT) {
        shell_toast(shell, "That was taken from \"%s\"", control_title(loser));
    }
    shell_settings_changed(shell);
}

/* The page's number says which slot of which control. */
static void capture_binding(Shell *shell, Page *page, Press press)
{
    Control control = (Control)(page->number / BINDING_SLOTS);
    int32_t slot = page->number % BINDING_SLOTS;
    bool cancels = binding_opens_menu(press.binding);
    if (!cancels && binding_is_for_pad(press.binding) != (slot == SLOT_PAD)) {
        return;
    }
    menus_close_top(shell);
    audio_play_cue(shell->audio, cancels ? CUE_BACK : CUE_CHANGE);
    if (!cancels) {
        rebind(shell, control, slot, press.binding);
    }
}

/* It gives up by itself, for a player who has only a mouse or chose the wrong column. */
static void run_capture(Shell *shell, Menu *menu, Page *page)
{
    int64_t seconds = (shell->now_ns - page->opened_ns) / NS_PER_SECOND;
    bool for_pad = page->number % BINDING_SLOTS == SLOT_PAD;
    const char *text =
        page_text(shell, "%s\n%s cancels, or wait: %d",
                  for_pad ? "Press a button, pull a trigger or push a stick."
                          : "Press a key or a mouse button, or turn the wheel.",
                  shell->devices.uses_pad ? "Start" : "Escape", (int)(CAPTURE_SECONDS - seconds));
    menu_begin(menu, (MenuLook){control_title((Control)(page->number / BINDING_SLOTS)), text,
                                .is_centred = true, .is_final = true});
    page->wakes_ns = page->opened_ns + (seconds + 1) * NS_PER_SECOND;
    if (seconds >= CAPTURE_SECONDS) {
        menus_close_top(shell);
    }
}

static void list_control(Shell *shell, Menu *menu, Control control)
{
    char labels[BINDING_SLOTS][BINDING_TEXT_SIZE];
    for (size_t slot = 0; slot < BINDING_SLOTS; slot++) {
        binding_label(shell->profile.settings.bindings.slots[control][slot], labels[slot]);
    }
    MenuKey key = menu_cells(menu, control_title(control),
                             (const char *[]){labels[0], labels[1], labels[2]}, BINDING_SLOTS);
    menu_last(menu)->hint = shell->devices.uses_pad
                                ? "A changes a binding, and X clears it"
                                : "Enter changes a binding, and Delete clears it";
    int32_t slot = menu->cursor.cell;
    if (key == MENU_ACCEPT) {
        menus_open(shell, (Page){run_capture, .capture = capture_binding,
                                 .number = (int32_t)control * BINDING_SLOTS + slot});
    } else if (key == MENU_CLEAR) {
        rebind(shell, control, slot, (Binding){BIND_NONE});
    }
}

static void run_bindings(Shell *shell, Menu *menu, Page *page)
{
    static const char *const headings[CONTROL_COUNT] = {
        [CONTROL_FIRE] = "Acting",
        [CONTROL_NEXT_WEAPON] = "Weapons",
        [CONTROL_AUTOMAP] = "The map",
        [CONTROL_SCORES] = "The game",
    };
    (void)page;
    menu_begin(menu, (MenuLook){"Keys and buttons", .width = 1240});
    menu_table(menu, "Moving", (const char *[]){"Key or mouse", "Another", "Gamepad"}, 3);
    menu_last(menu)->colour = INK_EMBER;
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        if (headings[control] != NULL) {
            menu_heading(menu, headings[control]);
        }
        list_control(shell, menu, control);
    }
    if (menu_button(menu, "Restore defaults", "")) {
        shell->profile.settings.bindings = bindings_default();
        shell_settings_changed(shell);
    }
}

void open_bindings(Shell *shell)
{
    menus_open(shell,
               (Page){run_bindings, .cursor = {.cell = shell->devices.uses_pad ? SLOT_PAD : 0}});
}

typedef struct {
    const char *title;
    Control first, last;
} HelpLine;

/* The bindings of a run of controls: "W S A D", or "L stick" for a stick's directions. */
static const char *spell_line(Shell *shell, HelpLine line, bool for_pad)
{
    const char *text = "";
    for (Control control = line.first; control <= line.last; control++) {
        const Binding *slots = shell->profile.settings.bindings.slots[control];
        int32_t end = for_pad ? BINDING_SLOTS : line.first == line.last ? SLOT_PAD : 1;
        for (int32_t slot = for_pad ? SLOT_PAD : 0; slot < end; slot++) {
            char label[BINDING_TEXT_SIZE];
            binding_label(slots[slot], label);
            if (slots[slot].kind == BIND_PAD_AXIS && line.first != line.last &&
                slots[slot].code < 2 * SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
                label[strlen("L stick")] = '\0';
            }
            if (slots[slot].kind != BIND_NONE && strcmp(text, label) != 0) {
                text = page_text(shell, "%s%s%s", text, text[0] != '\0' ? ", " : "", label);
            }
        }
    }
    return text;
}

static void run_help(Shell *shell, Menu *menu, Page *page)
{
    static const HelpLine lines[] = {
        {"Forward, back, left, right", CONTROL_FORWARD, CONTROL_RIGHT},
        {"Turn (or use the mouse)", CONTROL_TURN_LEFT, CONTROL_TURN_RIGHT},
        {"Look up, down, centre", CONTROL_LOOK_UP, CONTROL_LOOK_LEVEL},
        {NULL, CONTROL_RUN, CONTROL_RUN},
        {NULL, CONTROL_FIRE, CONTROL_FIRE},
        {NULL, CONTROL_ALT, CONTROL_ALT},
        {NULL, CONTROL_KICK, CONTROL_KICK},
        {"Reload (a mod's guns)", CONTROL_RELOAD, CONTROL_RELOAD},
        {NULL, CONTROL_USE, CONTROL_USE},
        {NULL, CONTROL_REWIND, CONTROL_REWIND},
        {"Choose a weapon", CONTROL_WEAPON_1, CONTROL_WEAPON_1 + 6},
        {"Next, previous, last weapon", CONTROL_NEXT_WEAPON, CONTROL_LAST_WEAPON},
        {"Map, minimap", CONTROL_AUTOMAP, CONTROL_MINIMAP},
        {"Zoom the map", CONTROL_MAP_ZOOM_IN, CONTROL_MAP_ZOOM_OUT},
        {"Pan the map, show the way", CONTROL_MAP_FOLLOW, CONTROL_MAP_ROUTE},
        {"Quick save, quick load", CONTROL_QUICK_SAVE, CONTROL_QUICK_LOAD},
        {"Scores (hold), pause, help", CONTROL_SCORES, CONTROL_HELP},
        {"Inspector: pause, step, slow", CONTROL_INSPECTOR, CONTROL_SLOW_TIME},
        {"Full screen, screenshot", CONTROL_FULL_SCREEN, CONTROL_SCREENSHOT},
    };
    (void)page;
    menu_begin(menu, (MenuLook){"Help", .width = 1380});
    menu_table(menu, "", (const char *[]){"Keyboard and mouse", "Gamepad"}, 2);
    menu_last(menu)->colour = INK_EMBER;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const char *cells[] = {spell_line(shell, lines[i], false),
                               spell_line(shell, lines[i], true)};
        menu_table(menu, lines[i].title != NULL ? lines[i].title : control_title(lines[i].first),
                   cells, 2);
    }
    menu_table(menu, "Menu", (const char *[]){"Escape", "Start"}, 2);
}

void toggle_help(Shell *shell)
{
    if (shell->menus->depth > 0 && menus_top(shell->menus)->run == run_help) {
        menus_close_top(shell);
    } else {
        menus_open(shell, (Page){run_help});
    }
}
