/* What screens and pages may use. They never change the screen or load a level themselves: they
 * post a Request, which transitions.c performs at the top of the next frame. */
#pragma once

#include "cinderhold/ui/menu.h"
#include "input/party.h"
#include "platform/clock.h"
#include "platform/window.h"
#include "session/loader.h"
#include "session/painter.h"
#include "session/saving.h"

typedef struct Menus Menus;   /* pages/menus.h */
typedef struct Screen Screen; /* screens/screen.h */

/* What the command line asks for. Its strings must outlive the App. */
typedef struct {
    const char *map;     /* or null for the title */
    const char *record;  /* a file for the demo, or null */
    const char *descent; /* the seed of a run to start, as it was typed; or null */
    bool is_demo;        /* `map` must be one */
    bool watches;        /* reloads the level when its files change */
    NameList packs;
    Size window;      /* or 0 for the settings' */
    int32_t skill;    /* or 0 for the settings' */
    const char *bots; /* the name of their skill, or null for the settings' */
} Launch;

typedef enum {
    REQUEST_NONE,
    REQUEST_QUIT,
    REQUEST_TITLE,
    REQUEST_LEAVE_MOD,  /* for the game's own title */
    REQUEST_SCREEN,     /* `screen`, which needs no level */
    REQUEST_OPEN,       /* `path`, be it a map, a mod, a saved game or a demo */
    REQUEST_NEW_GAME,   /* `path` among the menus' maps, and `party`, at the settings' skill */
    REQUEST_SAVED_GAME, /* `path` */
    REQUEST_DEMO,       /* `path` */
    REQUEST_DEMO_LEVEL, /* the level that the demo has come to */
    REQUEST_NEXT_LEVEL,
    REQUEST_DESCENT,       /* a new run, on `seed`, for `party` */
    REQUEST_DESCENT_LEVEL, /* its next level, with the upgrade that `path` names */
    REQUEST_RESTART,
    REQUEST_CHECKPOINT,
    REQUEST_RELOAD, /* the level, after its files were edited */
} RequestKind;

typedef struct {
    RequestKind kind;
    const char *path;
    Party party;
    const Screen *screen;
    const char *toast;        /* shown once it has been done; a literal */
    const char *title, *text; /* of a notice to open then, if any; `title` is a literal */
    uint64_t seed;
    bool is_quick; /* a quick load, which does not ask again for what is missing */
    Arena arena;
} Request;

typedef struct {
    char text[3 * MENU_TEXT_SIZE];
    int64_t ends_ns;
} Toast;

/* Under --watch, the last attempt to load the level, while that has failed. */
typedef struct {
    Content *content; /* knows which files were wanted */
    Buffer errors;
} BadEdit;

typedef struct {
    Launch launch;
    Content *content; /* for the menus: that of what was last played; each level opens its own */
    NameList packs;   /* its own, with its mod */
    Content *skin_content; /* under --watch, a newer one that the skin reads; or null */
    Profile profile;
    Window window;
    Devices devices;
    Seat seats[PLAYERS_MAX];
    Audio *audio;
    Painter painter;
    Session session; /* the screen's; it may be closed */
    Journal journal;
    Loader backdrop; /* for what is only shown behind or beside the menus */
    Menus *menus;
    Request request;
    Toast toast;
    BadEdit bad_edit;
    bool plays_level_music;
    const char *triggered_music; /* the level's, when that began to play; only compared */
    int64_t now_ns;
    bool stale; /* the window needs drawing, though the world stands still */
} Shell;

/* Copies the request's path and text. No events are taken and no time passes until it is done. */
void shell_request(Shell *shell, Request request);

static inline bool shell_is_busy(const Shell *shell)
{
    return shell->request.kind != REQUEST_NONE;
}

/* A line at the top of the window for a few seconds. */
void shell_toast(Shell *shell, const char *format, ...) PRINTF_LIKE(2, 3);

/* Prints and empties the faults of writing a file, and shows the first. True when there were none.
 */
bool shell_report_writing(Shell *shell, Diagnostics *diagnostics);

/* Takes over the content for the menus. No page may run again, and nothing may be loading. */
void shell_use_content(Shell *shell, Content *content);

void shell_apply_settings(Shell *shell);

/* Puts the settings into effect and writes their file. */
void shell_settings_changed(Shell *shell);
void shell_toggle_setting(Shell *shell, Setting setting);

/* A null name stands for the level's own. */
void shell_play_music(Shell *shell, const char *name);

/* Changes the level's tune after a trigger, or a rewind past one. */
void shell_follow_music(Shell *shell);

/* Looks for a sound device, if the one in use was lost. */
void shell_recover_sound(Shell *shell);

/* These tell the player how it went. */
bool shell_save(Shell *shell, SaveOrder order);
void shell_autosave(Shell *shell, Autosave when);
void shell_quick_save(Shell *shell);
void shell_quick_load(Shell *shell);

/* The map's, with that player's keys named. False when there is none. */
bool shell_objective(const Shell *shell, int32_t player, char text[HUD_TEXT_SIZE]);

void bad_edit_forget(BadEdit *edit);
