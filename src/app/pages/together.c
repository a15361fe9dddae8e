/* Setting up a game for two to four players on one screen. */
#include <string.h>

#include "pages/pages.h"

typedef struct {
    int32_t versus, map;
    int32_t places[PLAYERS_MAX];
} Plan;

static DeviceSet device_of(int32_t place)
{
    return place < SEAT_KEYBOARD ? 0 : (DeviceSet)DEVICE_KEYBOARD << (place - SEAT_KEYBOARD);
}

/* Returns what is wrong with the plan, or null. */
static const char *make_party(const Shell *shell, const Plan *plan, Party *party)
{
    *party = (Party){plan->versus ? MODE_VERSUS : MODE_COOP};
    DeviceSet taken = 0;
    for (size_t i = 0; i < PLAYERS_MAX; i++) {
        DeviceSet device = device_of(plan->places[i]);
        if (device & taken) {
            return "Two players have the same controls";
        }
        if (device & ~devices_attached(&shell->devices)) {
            return "One of those gamepads is not attached";
        }
        if (plan->places[i] != SEAT_EMPTY) {
            party->devices[party->count++] = device;
        }
        taken |= device;
    }
    if (taken == 0) {
        return "Someone must have the keyboard or a gamepad";
    }
    return party->count < 2 ? "It takes two players, or a player and a bot" : NULL;
}

static MapEntry *choose_map(Shell *shell, Menu *menu, Plan *plan)
{
    const MapList *list = profile_maps(&shell->profile, shell->content);
    Arena *scratch = &shell->menus->scratch;
    const char **titles = arena_alloc(scratch, (size_t)list->count + 1, sizeof *titles);
    int32_t *indexes = arena_alloc(scratch, (size_t)list->count + 1, sizeof *indexes);
    int32_t count = 0;
    const MapKind kinds[] = {plan->versus ? MAP_ARENA : MAP_IN_EPISODE, MAP_OTHER, MAP_IN_EPISODE};
    for (size_t k = 0; k < (plan->versus ? 3U : 2U); k++) {
        for (int32_t i = 0; i < list->count; i++) {
            const MapEntry *entry = &list->entries[i];
            if (entry->kind == kinds[k] && (entry->is_offered || entry->kind == MAP_ARENA) &&
                !profile_hides(&shell->profile, entry)) {
                titles[count] = list->entries[i].title;
                indexes[count++] = i;
            }
        }
    }
    if (count == 0) {
        return NULL;
    }
    menu_choice(menu, "Map", &plan->map, titles, count);
    return &list->entries[indexes[plan->map]];
}

static bool choose(Menu *menu, Setting setting, int32_t *value)
{
    const SettingSpec *spec = setting_spec(setting);
    return menu_choice(menu, spec->title, value, spec->names, spec->max + 1);
}

static void remember(Shell *shell, const Plan *plan)
{
    int32_t *values = shell->profile.settings.values;
    values[SETTING_TOGETHER] = plan->versus;
    memcpy(&values[SETTING_SEAT_1], plan->places, sizeof plan->places);
    shell_settings_changed(shell);
}

static void run_together(Shell *shell, Menu *menu, Page *page)
{
    Plan *plan = page->data;
    menu_begin(menu, (MenuLook){"Play together", .width = 1400, .has_picture = true});
    if (choose(menu, SETTING_TOGETHER, &plan->versus)) {
        plan->map = 0;
    }
    MapEntry *map = choose_map(shell, menu, plan);
    if (plan->versus) {
        menu_setting(shell, menu, SETTING_FRAG_LIMIT);
    } else {
        menu_skill(shell, menu);
    }
    for (int32_t i = 0; i < PLAYERS_MAX; i++) {
        choose(menu, (Setting)(SETTING_SEAT_1 + i), &plan->places[i]);
        bool missing = (device_of(plan->places[i]) & ~devices_attached(&shell->devices)) != 0;
        menu_last(menu)->colour = missing ? INK_DANGER : 0;
        menu_last(menu)->hint = missing ? "That gamepad is not attached" : NULL;
    }
    menu_setting(shell, menu, SETTING_BOTS);
    Party party;
    const char *fault = map == NULL ? "There is no map" : make_party(shell, plan, &party);
    bool starts = menu_button(menu, "Start", "");
    menu_last(menu)->disabled = fault != NULL;
    menu_last(menu)->hint = fault;
    menu->look.caption = plan->versus ? "Everyone for themselves, until one has enough frags."
                                      : "Fight through the levels side by side. Keys are shared, "
                                        "and the dead come back.";
    if (starts && fault == NULL) {
        remember(shell, plan);
        shell_request(shell, (Request){REQUEST_NEW_GAME, map->path, party});
    } else if (map != NULL) {
        menu_show_map(shell, menu, map);
    }
}

/* Every attached device gets a place, and a bot makes up the second if need be. */
static void seat_everyone(const Shell *shell, Plan *plan)
{
    memset(plan->places, 0, sizeof plan->places);
    size_t count = 0;
    int32_t first = shell->devices.uses_pad ? SEAT_FIRST_PAD : SEAT_KEYBOARD;
    for (int32_t place = first; place < SEAT_FIRST_PAD + PLAYERS_MAX && count < PLAYERS_MAX;
         place++) {
        if (device_of(place) & devices_attached(&shell->devices)) {
            plan->places[count++] = place;
        }
    }
    if (count < 2) {
        plan->places[1] = SEAT_BOT;
    }
}

/* The seats are as they last were, while those can still make a game. */
void open_together(Shell *shell)
{
    const int32_t *values = shell->profile.settings.values;
    Page *page = menus_open(shell, (Page){run_together});
    Plan *plan = page->data = arena_alloc(&page->arena, 1, sizeof *plan);
    plan->versus = values[SETTING_TOGETHER];
    memcpy(plan->places, &values[SETTING_SEAT_1], sizeof plan->places);
    if (make_party(shell, plan, &(Party){0}) != NULL) {
        seat_everyone(shell, plan);
    }
}
