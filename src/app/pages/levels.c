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

const char *skill_hint(int32_t skill)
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

void menu_show_map(Shell *shell, Menu *menu, const MapEntry *entry)
{
    if (!entry->preview_tried && loader_state(&shell->backdrop) == LOADER_IDLE) {
        loader_start(&shell->backdrop, (Load){source_map, LOAD_PREVIEW, entry->path, shell->packs,
                                              .setup = world_default_setup()});
    }
    menu->look.picture = &entry->preview;
}

static const char *spell_time(Shell *shell, int32_t tics, bool tenths)
{
    char time[TIME_TEXT_SIZE];
    time_spell(tics, tenths, time);
    return page_text(shell, "%s", tics > 0 ? time : "none");
}

static const char *spell_medals(Shell *shell, uint32_t marks)
{
    const char *text = "";
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (marks >> medal & 1) {
            text = page_text(shell, "%s%s%s", text,
                             text[0] != '\0' ? ", " : "\nMedals: ", medal_name(medal));
        }
    }
    return text;
}

static void list_level(Shell *shell, Menu *menu, const MapEntry *entry)
{
    int32_t skill = shell->profile.settings.values[SETTING_SKILL];
    int32_t best = best_times_get(&shell->profile.best_times, &entry->key, skill);
    const char *label = entry->episode != NULL
                            ? page_text(shell, "%d.  %s", entry->number, entry->title)
                            : entry->title;
    if (menu_button(menu, label, best > 0 ? spell_time(shell, best, true) : "")) {
        shell_request(shell, (Request){REQUEST_NEW_GAME, entry->path, PARTY_ALONE});
    } else if (menu_last_is_selected(menu)) {
        menu_show_map(shell, menu, entry);
        int32_t par_tics =
            int_min(entry->par_seconds, INT32_MAX / TICS_PER_SECOND) * TICS_PER_SECOND;
        menu->look.caption =
            entry->kind == MAP_ARENA
                ? "A deathmatch against three bots"
                : page_text(shell, "Par: %s\nYour best on %s: %s%s",
                            spell_time(shell, par_tics, false), skill_name(skill),
                            spell_time(shell, best, true),
                            spell_medals(shell, profile_marks(&shell->profile, entry)));
        const LevelKey shipped = level_key_as_shipped(entry->path);
        const int32_t earlier = best_times_get(&shell->profile.best_times, &shipped, skill);
        if (entry->episode != NULL && entry->episode->is_built_in && earlier > 0 &&
            strcmp(shipped.text, entry->key.text) != 0) {
            menu->look.caption = page_text(shell, "%s\nOn its earlier layout: %s",
                                           menu->look.caption, spell_time(shell, earlier, true));
        }
    }
}

static void run_levels(Shell *shell, Menu *menu, Page *page)
{
    (void)page;
    const MapList *list = profile_maps(&shell->profile, shell->content);
    menu_begin(menu, (MenuLook){"Choose a level", .width = 1380, .has_picture = true});
    menu_skill(shell, menu);
    const MapEntry *last = NULL;
    for (MapKind kind = MAP_IN_EPISODE; kind <= MAP_OTHER; kind++) {
        for (int32_t i = 0; i < list->count; i++) {
            const MapEntry *entry = &list->entries[i];
            if (entry->kind != kind || !entry->is_offered ||
                profile_hides(&shell->profile, entry)) {
                continue;
            }
            if (last == NULL || last->kind != kind || last->episode != entry->episode) {
                menu_heading(menu, entry->episode != NULL ? entry->episode->name
                                   : kind == MAP_ARENA    ? "Arenas"
                                                          : "Other maps");
            }
            list_level(shell, menu, entry);
            last = entry;
        }
    }
}

void open_levels(Shell *shell)
{
    menus_open(shell, (Page){run_levels, .cursor = {1}});
}
