/* Setting up a game for two to four players on one screen. */
#include "pages/pages.h"

typedef enum { PLACE_EMPTY, PLACE_BOT, PLACE_KEYBOARD, PLACE_FIRST_PAD } PlaceChoice;

typedef struct {
    int32_t versus, map;
    int32_t places[PLAYERS_MAX];
} Plan;

static DeviceSet device_of(int32_t place)
{
    return place < PLACE_KEYBOARD ? 0 : (DeviceSet)DEVICE_KEYBOARD << (place - PLACE_KEYBOARD);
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
        if (plan->places[i] != PLACE_EMPTY) {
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
    const MapKind kinds[] = {plan->versus ? MAP_ARENA : MAP_CAMPAIGN, MAP_OTHER, MAP_CAMPAIGN};
    for (size_t k = 0; k < (plan->versus ? 3U : 2U); k++) {
        for (int32_t i = 0; i < list->count; i++) {
            if (list->entries[i].kind == kinds[k]) {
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

static void run_together(Shell *shell, Menu *menu, Page *page)
{
    static const char *const modes[] = {"Co-op", "Deathmatch"};
    static const char *const places[] = {"Nobody",    "Bot",       "Keyboard", "Gamepad 1",
                                         "Gamepad 2", "Gamepad 3", "Gamepad 4"};
    Plan *plan = page->data;
    menu_begin(menu, (MenuLook){"Play together", .width = 1400, .has_picture = true});
    if (menu_choice(menu, "Game", &plan->versus, modes, 2)) {
        plan->map = 0;
    }
    MapEntry *map = choose_map(shell, menu, plan);
    if (plan->versus) {
        menu_setting(shell, menu, SETTING_FRAG_LIMIT);
    } else {
        menu_skill(shell, menu);
    }
    for (int32_t i = 0; i < PLAYERS_MAX; i++) {
        menu_choice(menu, page_text(shell, "Player %d", i + 1), &plan->places[i], places,
                    (int32_t)COUNT_OF(places));
        bool missing = (device_of(plan->places[i]) & ~devices_attached(&shell->devices)) != 0;
        menu_last(menu)->colour = missing ? INK_DANGER : 0;
        menu_last(menu)->hint = missing ? "That gamepad is not attached" : NULL;
    }
    Party party;
    const char *fault = map == NULL ? "There is no map" : make_party(shell, plan, &party);
    bool starts = menu_button(menu, "Start", "");
    menu_last(menu)->disabled = fault != NULL;
    menu_last(menu)->hint = fault;
    menu->look.caption = plan->versus ? "Everyone for themselves, until one has enough frags."
                                      : "Fight through the levels side by side. Keys are shared, "
                                        "and the dead come back.";
    if (starts && fault == NULL) {
        shell_request(shell, (Request){REQUEST_NEW_GAME, map->path, party});
    } else if (map != NULL) {
        menu_show_map(shell, menu, map);
    }
}

/* Every attached device gets a place, and a bot makes up the second if need be. */
void open_together(Shell *shell)
{
    Page *page = menus_open(shell, (Page){run_together});
    Plan *plan = arena_alloc(&page->arena, 1, sizeof *plan);
    page->data = plan;
    size_t count = 0;
    int32_t first = shell->devices.uses_pad ? PLACE_FIRST_PAD : PLACE_KEYBOARD;
    for (int32_t place = first; place < PLACE_FIRST_PAD + PLAYERS_MAX && count < PLAYERS_MAX;
         place++) {
        if (device_of(place) & devices_attached(&shell->devices)) {
            plan->places[count++] = place;
        }
    }
    if (count < 2) {
        plan->places[1] = PLACE_BOT;
    }
}
