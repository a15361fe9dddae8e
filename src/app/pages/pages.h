/* Each of these opens a page on top of those that are open. */
#pragma once

#include "cinderhold/ui/paint.h"
#include "pages/menus.h"

/* pause.c */
void open_pause(Shell *shell);
bool is_pause_on_top(Shell *shell);
bool asks_for_pause(const Shell *shell, const SDL_Event *event, Press press);

/* notice.c. The texts are copied. */
void open_notice(Shell *shell, const char *title, const char *text);

/* Runs a page that asks before something is lost. Refusing closes it; true once they agree. */
bool menu_confirm(Shell *shell, const char *question, const char *loss, const char *refusal,
                  const char *assent);

/* new_game.c */
void open_new_game(Shell *shell);

/* levels.c */
void open_levels(Shell *shell);
const char *skill_name(int32_t skill);
const char *skill_hint(int32_t skill);
void menu_skill(Shell *shell, Menu *menu);

/* Gives the page the picture of a map, as soon as it has been drawn. */
void menu_show_map(Shell *shell, Menu *menu, const MapEntry *entry);

/* slots.c */
void open_load(Shell *shell);
void open_save(Shell *shell);

/* A button for the newest save, if there is one. */
void menu_continue(Shell *shell, Menu *menu);

/* missing.c. Says which of the mods and packs in `found` have changed, and which of the session's
 * are missing. If it came from the file `save`, which may be null, the player can point to those.
 */
void tell_of_dependencies(Shell *shell, const Origin *found, const char *save);

/* Once the player has pointed to it, loads `save` again, or else the next level. */
void open_missing(Shell *shell, const char *save);

/* browser.c. The second is for choosing any file or folder; `start` may be null. */
typedef void PathTaker(Shell *shell, const char *path);
void open_browser(Shell *shell);
void open_chooser(Shell *shell, const char *title, const char *start, PathTaker *take);

/* descent.c */
void open_descent(Shell *shell);
void open_upgrades(Shell *shell);

/* Notes the session's run among the best, and removes its save. */
void end_descent(Shell *shell, bool shows_page);

void open_together(Shell *shell);

/* options.c and bindings.c */
void open_options(Shell *shell);
void open_bindings(Shell *shell);
void toggle_help(Shell *shell);

/* A row that shows a setting, and applies and saves a change. */
void menu_setting(Shell *shell, Menu *menu, Setting setting);

/* results.c. `best_tics` is the record before this run: 0 for none, NONE if it does not count. */
void open_results(Shell *shell, int32_t best_tics);

/* journey.c. The session's level, and the one that its exit leads to; null outside an episode. */
const MapEntry *session_entry(Shell *shell);
const MapEntry *session_next_entry(Shell *shell);

/* Goes on from the results: to the story, the chart, the next level or the ending. */
void journey_go_on(Shell *shell);

/* `picture` may be null. */
void open_credits(Shell *shell, const char *picture);

/* chart.c. The second level has a stop on its episode's chart. */
void open_chart(Shell *shell, const MapEntry *from, const MapEntry *to);

/* Text that lasts until the page runs again. */
#define page_text(shell, ...) arena_format(&(shell)->menus->scratch, __VA_ARGS__)
