/* Each of these opens a page on top of those that are open. */
#pragma once

#include "cinderhold/ui/paint.h"
#include "game/flow.h"

/* front.c */
void open_front(App *app);
void open_pause(App *app);
bool is_pause_on_top(App *app);

/* The texts are copied. */
void open_notice(App *app, const char *title, const char *text);

/* levels.c */
void open_skills(App *app, const char *map);
void open_levels(App *app);
const char *skill_name(int32_t skill);
void menu_skill(App *app, Menu *menu);

/* Gives the page the picture of a map, as soon as it has been drawn. */
void menu_show_map(App *app, Menu *menu, const MapEntry *entry);

/* slots.c */
void open_load(App *app);
void open_save(App *app);
const char *describe_save(App *app, const SaveSlot *slot, const char *separator);

void open_browser(App *app);
void open_together(App *app);

/* options.c and bindings.c */
void open_options(App *app);
void open_bindings(App *app);
void toggle_help(App *app);

/* A row that shows a setting, and applies and saves a change. */
void menu_setting(App *app, Menu *menu, Setting setting);

/* results.c. `best_tics` is the record before this run: 0 for none, NONE if it does not count. */
void open_results(App *app, int32_t best_tics);
void open_credits(App *app, bool is_ending);

/* Text that lasts until the page runs again. */
#define page_text(app, ...) arena_format(&(app)->menus.scratch, __VA_ARGS__)
