/* Choosing a skill and a level. */
#include "pages/pages.h"

static const char *const skill_names[SKILL_COUNT] = {"Spark", "Ember", "Flame", "Blaze",
                                                     "Meltdown"};

const char *skill_name(int32_t skill)
{
    return skill_names[skill - 1];
}

static const char *skill_hint(int32_t skill)
{
    static const char *const hints[SKILL_COUNT] = {
        "Few monsters, half the harm, twice the ammunition",
        "Few monsters",
        "The game as it was balanced",
        "More monsters, and tougher ones",
        "Fast monsters that rise again",
    };
    return hints[skill - 1];
}

void menu_skill(App *app, Menu *menu)
{
    int32_t index = app->settings.values[SETTING_SKILL] - 1;
    if (menu_choice(menu, "Skill", &index, skill_names, SKILL_COUNT)) {
        app->settings.values[SETTING_SKILL] = index + 1;
        app_settings_changed(app);
    }
    menu_last(menu)->hint = skill_hint(index + 1);
}

static void run_skills(App *app, Menu *menu, Page *page)
{
    static const char *const ranks[SKILL_COUNT] = {"Very easy", "Easy", "Normal", "Hard", "Unfair"};
    const char *map = page->data;
    menu_begin(menu, (MenuLook){"How hot?", .width = 960});
    for (int32_t skill = 1; skill <= SKILL_COUNT; skill++) {
        if (menu_button(menu, skill_name(skill), ranks[skill - 1])) {
            app->settings.values[SETTING_SKILL] = skill;
            app_settings_changed(app);
            flow_start_game(app, map, party_alone());
        }
        menu_last(menu)->hint = skill_hint(skill);
    }
}

void open_skills(App *app, const char *map)
{
    MenuCursor cursor = {app->settings.values[SETTING_SKILL] - 1};
    Page *page = menus_open(app, (Page){run_skills, .cursor = cursor});
    page->data = arena_string(&page->arena, map);
}

void menu_show_map(App *app, Menu *menu, const MapEntry *entry)
{
    if (!entry->preview_tried) {
        loader_start(&app->loader, LOAD_PREVIEW, entry->path, app->launch.packs, 0);
    }
    menu->look.picture = &entry->preview;
}

static const char *spell_time(App *app, int32_t tics, bool tenths)
{
    char time[TIME_TEXT_SIZE];
    time_spell(tics, tenths, time);
    return page_text(app, "%s", tics > 0 ? time : "none");
}

static void list_level(App *app, Menu *menu, const MapEntry *entry)
{
    int32_t skill = app->settings.values[SETTING_SKILL];
    int32_t best = best_times_get(&app->best_times, &entry->key, skill);
    const char *label = entry->kind == MAP_CAMPAIGN
                            ? page_text(app, "%d.  %s", entry->number, entry->title)
                            : entry->title;
    if (menu_button(menu, label, best > 0 ? spell_time(app, best, true) : "")) {
        flow_start_game(app, entry->path, party_alone());
    } else if (menu_last_is_selected(menu)) {
        menu_show_map(app, menu, entry);
        int32_t par_tics =
            int_min(entry->par_seconds, INT32_MAX / TICS_PER_SECOND) * TICS_PER_SECOND;
        menu->look.caption =
            entry->kind == MAP_ARENA
                ? "A deathmatch against three bots"
                : page_text(app, "Par: %s\nYour best on %s: %s", spell_time(app, par_tics, false),
                            skill_name(skill), spell_time(app, best, true));
    }
}

static void run_levels(App *app, Menu *menu, Page *page)
{
    static const char *const headings[] = {"Campaign", "Arenas", "Other maps"};
    (void)page;
    const MapList *list = app_maps(app);
    menu_begin(menu, (MenuLook){"Choose a level", .width = 1380, .has_picture = true});
    menu_skill(app, menu);
    for (MapKind kind = MAP_CAMPAIGN; kind <= MAP_OTHER; kind++) {
        MapEntry *entry = NULL;
        for (int32_t i = 0; (entry = map_list_find(list, kind, i)) != NULL; i++) {
            if (i == 0) {
                menu_heading(menu, headings[kind]);
            }
            list_level(app, menu, entry);
        }
    }
}

void open_levels(App *app)
{
    menus_open(app, (Page){run_levels, .cursor = {1}});
}
