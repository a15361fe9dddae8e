/* The ways from one screen to the next. Whatever fails to load is printed and shown in the window,
 * and leaves the screen as it was. */
#pragma once

#include "game/app.h"

#define RECORDS_FILE "times.txt"

/* One person, who may pick up any device. */
Party party_alone(void);

/* The front page, with a bot playing behind it. */
void flow_show_title(App *app);

/* A new game at the settings' skill. A person alone in an arena is given bots to fight. */
bool flow_start_game(App *app, const char *map, Party party);

/* Whatever the file is: a map, a mod, a saved game or a demo. */
bool flow_open_file(App *app, const char *path);

/* For loading a session that is entered at once if it opens: the art of the present one goes first,
 * with the menus' pictures and whatever is loading behind them. */
ArtThrift flow_make_way(App *app);

/* Makes `session`, which it takes over, the one in the window. */
void flow_enter(App *app, Screen screen, Session session);

void flow_leave(App *app);

/* Goes on with another world on the same level. */
void flow_jump(App *app, World *world);

void flow_restart_level(App *app);
void flow_return_to_checkpoint(App *app);

/* Once the world has an outcome: notes the time, and opens the intermission. */
void flow_finish_level(App *app);

/* The file that the finished level names as the next; null after the last. */
const char *flow_next_map(const App *app);
bool flow_start_next_level(App *app);

/* Prints the list and empties it. If it held errors, shows them and returns false. */
bool flow_report(App *app, const char *title, Diagnostics *diagnostics);

/* Appends the first few errors, in words for the window. */
void flow_describe_errors(const Diagnostics *diagnostics, Buffer *text);

/* Warns when the level that has just begun cannot be won; it is played all the same. */
void flow_warn_of_faults(App *app);

void flow_play_music(App *app, const char *name);
void flow_play_level_music(App *app);

/* Shares the devices out among the people of a loaded game, unless each has some already. */
void flow_seat_people(App *app);

/* Where the map of a save or a demo is today: the game's own maps move with the game. */
const char *flow_find_map(const App *app, const char *path);
