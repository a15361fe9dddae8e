/* Choosing a skill and a level. */
#include <string.h>

#include "pages/pages.h"
#include "session/sources.h"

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

void menu_skill(Shell *shell, Menu *menu)
{
    int32_t index = shell->profile.settings.values[SETTING_SKILL] - 1;
    if (menu_choice(menu, "Skill", &index, skill_names, SKILL_COUNT)) {
        shell->profile.settings.values[SETTING_SKILL] = index + 1;
        shell_settings_changed(shell);
    }
    menu_last(menu)->hint = skill_hint(index + 1);
}

static void run_skills(Shell *shell, Menu *menu, Page *page)
{
    static const char *const ranks[SKILL_COUNT] = {"Very easy", "Easy", "Normal", "Hard", "Unfair"};
    const char *map = page->data;
    menu_begin(menu, (MenuLook){"How hot?", .width = 960});
    for (int32_t skill = 1; skill <= SKILL_COUNT; skill++) {
        if (menu_button(menu, skill_name(skill), ranks[skill - 1])) {
            shell->profile.settings.values[SETTING_SKILL] = skill;
            shell_settings_changed(shell);
            shell_request(shell, (Request){REQUEST_NEW_GAME, map, PARTY_ALONE});
        }
        menu_last(menu)->hint = skill_hint(skill);
    }
}

void open_campaign(Shell *shell)
{
    const MapEntry *first =
        map_list_find(profile_maps(&shell->profile, shell->content), MAP_CAMPAIGN, 0);
    if (first == NULL) {
        open_notice(shell, "No levels", "The game's maps folder holds no level that loads.");
        return;
    }
    MenuCursor cursor = {shell->profile.settings.values[SETTING_SKILL] - 1};
    Page *page = menus_open(shell, (Page){run_skills, .cursor = cursor});
    page->data = arena_string(&page->arena, first->path);
}

void menu_show_map(Shell *shell, Menu *menu, const MapEntry *entry)
{
    if (!entry->preview_tried && loader_state(&shell->backdrop) == LOADER_IDLE) {
        loader_start(&shell->backdrop, (Load){source_map, LOAD_PREVIEW, entry->path,
                                              shell->launch.packs, .setup = world_default_setup()});
    }
    menu->look.picture = &entry->preview;
}

static const char *spell_time(Shell *shell, int32_t tics, bool tenths)
{
    char time[TIME_TEXT_SIZE];
    time_spell(tics, tenths, time);
    return page_text(shell, "%s", tics > 0 ? time : "none");
}

static void list_level(Shell *shell, Menu *menu, const MapEntry *entry)
{
    int32_t skill = shell->profile.settings.values[SETTING_SKILL];
    int32_t best = best_times_get(&shell->profile.best_times, &entry->key, skill);
    const char *label = entry->kind == MAP_CAMPAIGN
                            ? page_text(shell, "%d.  %s", entry->number, entry->title)
                            : entry->title;
    if (menu_button(menu, label, best > 0 ? spell_time(shell, best, true) : "")) {
        shell_request(shell, (Request){REQUEST_NEW_GAME, entry->path, PARTY_ALONE});
    } else if (menu_last_is_selected(menu)) {
        menu_show_map(shell, menu, entry);
        int32_t par_tics =
            int_min(entry->par_seconds, INT32_MAX / TICS_PER_SECOND) * TICS_PER_SECOND;
        menu->look.caption = entry->kind == MAP_ARENA
                                 ? "A deathmatch against three bots"
                                 : page_text(shell, "Par: %s\nYour best on %s: %s",
                                             spell_time(shell, par_tics, false), skill_name(skill),
                                             spell_time(shell, best, true));
        const LevelKey shipped = level_key_as_shipped(entry->path);
        const int32_t earlier = best_times_get(&shell->profile.best_times, &shipped, skill);
        if (entry->kind == MAP_CAMPAIGN && earlier > 0 &&
            strcmp(shipped.text, entry->key.text) != 0) {
            menu->look.caption = page_text(shell, "%s\nOn its earlier layout: %s",
                                           menu->look.caption, spell_time(shell, earlier, true));
        }
    }
}

static void run_levels(Shell *shell, Menu *menu, Page *page)
{
    static const char *const headings[] = {"Campaign", "Arenas", "Other maps"};
    (void)page;
    const MapList *list = profile_maps(&shell->profile, shell->content);
    menu_begin(menu, (MenuLook){"Choose a level", .width = 1380, .has_picture = true});
    menu_skill(shell, menu);
    for (MapKind kind = MAP_CAMPAIGN; kind <= MAP_OTHER; kind++) {
        MapEntry *entry = NULL;
        for (int32_t i = 0; (entry = map_list_find(list, kind, i)) != NULL; i++) {
            if (i == 0) {
                menu_heading(menu, headings[kind]);
            }
            list_level(shell, menu, entry);
        }
    }
}

void open_levels(Shell *shell)
{
    menus_open(shell, (Page){run_levels, .cursor = {1}});
}
