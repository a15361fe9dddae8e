/* The player's preferences. One table describes them all, for the file and for the menus. */
#pragma once

#include "cinderhold/base/diagnostics.h"
#include "platform/controls.h"

typedef enum {
    SECTION_VIDEO,
    SECTION_SOUND,
    SECTION_CONTROLS,
    SECTION_DISPLAY,
    SECTION_COMFORT,
    SECTION_REMEMBERED, /* last choices, which no options page shows */
    SECTION_KEYS,
    SECTION_COUNT,
} Section;

typedef enum {
    SETTING_FULL_SCREEN,
    SETTING_FIELD_OF_VIEW,
    SETTING_BRIGHTNESS,
    SETTING_RENDER_SCALE,
    SETTING_HOLD_RATE,
    SETTING_VERTICAL_SYNC,
    SETTING_FRAME_CAP,
    SETTING_FRAME_TIMES,

    SETTING_MASTER_VOLUME,
    SETTING_EFFECTS_VOLUME,
    SETTING_MUSIC_VOLUME,

    SETTING_MOUSE_SPEED,
    SETTING_ALWAYS_RUN,
    SETTING_FREE_LOOK,
    SETTING_INVERT_LOOK,
    SETTING_AIM_ASSIST,
    SETTING_STICK_SPEED,
    SETTING_DEAD_ZONE,
    SETTING_RUMBLE,

    SETTING_HUD_SIZE,
    SETTING_CROSSHAIR,
    SETTING_MESSAGES,
    SETTING_TALLY,
    SETTING_MINIMAP,
    SETTING_MAP_TURNS,

    SETTING_CAPTIONS,
    SETTING_DAMAGE_MARKS,
    SETTING_FLASH,
    SETTING_SHAKE,
    SETTING_BOB,
    SETTING_GAME_SPEED,

    SETTING_SKILL,
    SETTING_FRAG_LIMIT,
    SETTING_TOGETHER,
    SETTING_SEAT_1, /* each is a SeatChoice */
    SETTING_SEAT_2,
    SETTING_SEAT_3,
    SETTING_SEAT_4,
    SETTING_BOTS, /* from BOT_EASY */
    SETTING_WINDOW_WIDTH,
    SETTING_WINDOW_HEIGHT,
    SETTING_COUNT,
} Setting;

typedef enum { SEAT_EMPTY, SEAT_BOT, SEAT_KEYBOARD, SEAT_FIRST_PAD } SeatChoice;

typedef struct {
    Section section;
    const char *key, *title, *help;
    int32_t initial, min, max, step;
    const char *unit;
    const char *const *names; /* of the values from 0 to `max`; null for a number */
} SettingSpec;

typedef struct {
    int32_t values[SETTING_COUNT];
    Bindings bindings;
} Settings;

const SettingSpec *setting_spec(Setting setting);

Settings settings_default(void);

/* Changes what the text names. A bad value adds an error, and the rest still counts. */
void settings_read(Settings *settings, const char *file, const void *bytes, size_t size,
                   Diagnostics *faults);

/* Appends a whole new file. */
void settings_write(const Settings *settings, Buffer *out);

/* Appends the text with the lines of those settings rewritten that differ between the two. Every
 * other line stays: comments, bad and unknown values, and another copy of the game's changes. */
void settings_patch(const Settings *before, const Settings *after, const void *bytes, size_t size,
                    Buffer *out);

/* A percentage as a factor: 1 for 100. */
static inline float settings_share(const Settings *settings, Setting setting)
{
    return (float)settings->values[setting] / 100;
}

static inline bool settings_on(const Settings *settings, Setting setting)
{
    return settings->values[setting] != 0;
}

/* 0 for no cap. */
int32_t settings_frame_cap(const Settings *settings);
