/* The game in its window. All of its state is here, and time comes in as an argument, so a test can
 * drive it frame by frame. */
#pragma once

#include "game/replay.h"
#include "input/seat.h"
#include "pages/menus.h"
#include "platform/clock.h"
#include "platform/window.h"
#include "profile/map_list.h"
#include "profile/saves.h"
#include "session/loader.h"
#include "session/painter.h"
#include "session/session.h"

enum { FRAME_TIMES_KEPT = 120 };

/* What the session is. Menus may be open over any of them. */
typedef enum { SCREEN_TITLE, SCREEN_GAME, SCREEN_REPLAY } Screen;

/* What the command line asks for. Its strings must outlive the App. */
typedef struct {
    const char *map;    /* or null for the title */
    const char *record; /* a file for the demo, or null */
    bool is_demo;       /* `map` must be one */
    bool watches;       /* reloads the level when its files change */
    NameList packs;
    Size window;   /* or 0 for the settings' */
    int32_t skill; /* or 0 for the settings' */
} Launch;

#define WINDOW_OPTION                                                                              \
    {                                                                                              \
        "window", OPTION_SIZE, "WxH", "open a window of this size", 64, VIEW_SIDE_MAX              \
    }

/* Who plays. A place with no devices is a bot's. */
typedef struct {
    GameMode mode;
    int32_t count;
    DeviceSet devices[PLAYERS_MAX];
} Party;

typedef struct {
    float frame_ms[FRAME_TIMES_KEPT], work_ms[FRAME_TIMES_KEPT];
    size_t next;
} FrameTimes;

typedef struct {
    bool is_open, holds_time, slows_time;
    int32_t steps; /* tics asked for while time is held */
} Inspection;

typedef struct {
    Content *broken; /* of the last attempt, if that failed */
    Buffer errors;   /* shown until an attempt succeeds */
    int64_t looks_ns;
} Reload;

void reload_forget(Reload *reload);

struct App {
    Launch launch;
    Content *content;      /* for the menus; each level opens its own */
    Content *skin_content; /* the newer one that the skin reads under --watch, or null */
    const char *folder;    /* the player's own, or null if there is none */
    Settings settings;
    BestTimes best_times;
    MapList maps;   /* through app_maps() */
    SaveList saves; /* through saves_list() */
    Journal journal;
    Arena arena;

    Window window;
    Devices devices;
    Audio *audio;
    Painter painter;

    Screen screen;
    Session session; /* may be closed behind the title */
    Seat seats[PLAYERS_MAX];
    Clock clock;
    Loader loader;
    size_t title_plays;  /* how many have been shown */
    bool title_is_still; /* no level would load for it */
    int64_t title_play_ended_ns;
    int32_t rewound_tics; /* how long the rewind key has been held */
    Replay replay;
    Inspection inspection;
    Reload reload;
    Menus menus;

    char toast[3 * MENU_TEXT_SIZE];
    int64_t toast_ends_ns;
    FrameTimes frame_times;
    int64_t now_ns, mode_settles_ns;
    uint64_t frames_drawn;
    bool unfocused, minimised;
    bool stale; /* the window needs drawing, though the world stands still */
    bool wants_screenshot, quitting;
};

/* Opens the window, with nothing in it yet. False after printing why; close it either way. */
bool app_open(App *app, Launch launch);

/* False when a demo that was asked for could not be written. */
bool app_close(App *app);

/* Takes the events that wait, runs the tics that are due, and draws if anything has changed. */
void app_frame(App *app, int64_t now_ns);

/* Opens what the launch names, and runs frames in real time until the player quits. */
Status app_play(Launch launch);

/* Whether time is passing in the session. */
bool app_is_running(const App *app);

/* Puts the settings into effect and writes their file. */
void app_settings_changed(App *app);

/* A line at the top of the window for a few seconds. */
void app_toast(App *app, const char *format, ...) PRINTF_LIKE(2, 3);

/* The path of a file in the player's folder, whose subfolder is made if need be; null if there is
 * no such folder. */
const char *app_user_path(const App *app, Arena *arena, const char *name);

/* False when the file is not there. */
bool app_read_user_file(const App *app, const char *name, Buffer *out);

/* Tells the player when it fails. */
bool app_write_user_file(App *app, const char *name, const Buffer *contents);

MapList *app_maps(App *app);

/* The parts of a frame, each in a file of its own. */
void app_take_event(App *app, const SDL_Event *event);
void app_load_backdrops(App *app);
void app_watch_files(App *app);
void app_advance(App *app, int64_t frame_ns);
void app_draw(App *app);
