#include "profile/settings.h"

#include "cinderhold/base/strings.h"

static const char *const off_on[] = {"Off", "On"};
static const char *const frame_caps[] = {"None", "35",  "60",  "90", "120",
                                         "144",  "165", "240", "360"};
static const char *const crosshairs[] = {"None", "Cross", "Dot"};
static const char *const games[] = {"Co-op", "Deathmatch"};
static const char *const bots[] = {"Easy", "Normal", "Hard"};
static const char *const seats[] = {"Nobody",    "Bot",       "Keyboard", "Gamepad 1",
                                    "Gamepad 2", "Gamepad 3", "Gamepad 4"};

#define CHOICE(list, initial) (initial), 0, (int32_t)COUNT_OF(list) - 1, 1, "", (list)
#define SWITCH(initial) CHOICE(off_on, initial)
#define PERCENT(initial, min, max) (initial), (min), (max), 5, "%"

static const SettingSpec specs[SETTING_COUNT] = {
    [SETTING_FULL_SCREEN] = {SECTION_VIDEO, "full_screen", "Full screen",
                             "Fill the screen with a borderless window", SWITCH(0)},
    [SETTING_FIELD_OF_VIEW] = {SECTION_VIDEO, "field_of_view", "Field of view",
                               "Degrees across a 16:9 picture; wider screens see more", 90, 60, 120,
                               5, "\xC2\xB0"},
    [SETTING_BRIGHTNESS] = {SECTION_VIDEO, "brightness", "Brightness",
                            "How bright the world is drawn", PERCENT(100, 50, 200)},
    [SETTING_RENDER_SCALE] = {SECTION_VIDEO, "render_scale", "Render scale",
                              "Draw fewer pixels in play, for speed", PERCENT(100, 25, 100)},
    [SETTING_HOLD_RATE] = {SECTION_VIDEO, "hold_frame_rate", "Hold frame rate",
                           "At a render scale of 100%, lower it while frames are slow", SWITCH(1)},
    [SETTING_VERTICAL_SYNC] = {SECTION_VIDEO, "vertical_sync", "Vertical sync",
                               "Draw in step with the display", SWITCH(1)},
    [SETTING_FRAME_CAP] = {SECTION_VIDEO, "frame_cap", "Frame cap", "The most frames a second",
                           CHOICE(frame_caps, 0)},
    [SETTING_FRAME_TIMES] = {SECTION_VIDEO, "frame_times", "Frame times",
                             "Show the frame rate and a graph of frame times", SWITCH(0)},

    [SETTING_MASTER_VOLUME] = {SECTION_SOUND, "master", "Master volume", "All sound",
                               PERCENT(100, 0, 100)},
    [SETTING_EFFECTS_VOLUME] = {SECTION_SOUND, "effects", "Effects",
                                "Weapons, monsters, doors and menus", PERCENT(80, 0, 100)},
    [SETTING_MUSIC_VOLUME] = {SECTION_SOUND, "music", "Music", "The music", PERCENT(55, 0, 100)},

    [SETTING_MOUSE_SPEED] = {SECTION_CONTROLS, "mouse_speed", "Mouse speed",
                             "How far the mouse turns you, without acceleration", 30, 1, 150, 1,
                             ""},
    [SETTING_ALWAYS_RUN] = {SECTION_CONTROLS, "always_run", "Always run",
                            "Run unless the run key is held", SWITCH(1)},
    [SETTING_FREE_LOOK] = {SECTION_CONTROLS, "free_look", "Look up and down",
                           "When it is off, shots aim up and down by themselves", SWITCH(1)},
    [SETTING_INVERT_LOOK] = {SECTION_CONTROLS, "invert_look", "Invert looking",
                             "Push forward to look down", SWITCH(0)},
    [SETTING_AIM_ASSIST] = {SECTION_CONTROLS, "aim_assist", "Aim assist",
                            "Near misses count as hits, from the next level on", SWITCH(1)},
    [SETTING_STICK_SPEED] = {SECTION_CONTROLS, "stick_speed", "Stick speed",
                             "How fast a gamepad turns you", PERCENT(100, 25, 250)},
    [SETTING_DEAD_ZONE] = {SECTION_CONTROLS, "dead_zone", "Dead zone",
                           "How far a stick moves before it counts", 18, 0, 50, 1, "%"},
    [SETTING_RUMBLE] = {SECTION_CONTROLS, "rumble", "Rumble", "How hard a gamepad shakes",
                        PERCENT(70, 0, 100)},

    [SETTING_HUD_SIZE] = {SECTION_DISPLAY, "hud_size", "HUD size",
                          "Counters, messages and captions", PERCENT(100, 50, 175)},
    [SETTING_CROSSHAIR] = {SECTION_DISPLAY, "crosshair", "Crosshair",
                           "The mark in the middle of the view", CHOICE(crosshairs, 1)},
    [SETTING_MESSAGES] = {SECTION_DISPLAY, "messages", "Messages", "Name what you pick up",
                          SWITCH(1)},
    [SETTING_TALLY] = {SECTION_DISPLAY, "tally", "Tally",
                       "Show kills, items, secrets and time in play", SWITCH(0)},
    [SETTING_MINIMAP] = {SECTION_DISPLAY, "minimap", "Minimap", "A small map in the corner",
                         SWITCH(0)},
    [SETTING_MAP_TURNS] = {SECTION_DISPLAY, "map_turns", "Map turns",
                           "Keep the way that you face at the top of the map", SWITCH(0)},

    [SETTING_CAPTIONS] = {SECTION_COMFORT, "captions", "Captions",
                          "Name sounds, and point toward them", SWITCH(0)},
    [SETTING_DAMAGE_MARKS] = {SECTION_COMFORT, "damage_marks", "Damage marks",
                              "Point toward harm; always on when flashes are off", SWITCH(1)},
    [SETTING_FLASH] = {SECTION_COMFORT, "flash", "Flashes",
                       "The strength of flashes from shots, harm and pickups",
                       PERCENT(100, 0, 100)},
    [SETTING_SHAKE] = {SECTION_COMFORT, "shake", "Shake", "How much blasts shake the view",
                       PERCENT(100, 0, 100)},
    [SETTING_BOB] = {SECTION_COMFORT, "bob", "Bob", "How much the view and weapon sway",
                     PERCENT(75, 0, 100)},
    [SETTING_GAME_SPEED] = {SECTION_COMFORT, "game_speed", "Game speed",
                            "Slow the whole game down, or speed it up", PERCENT(100, 25, 150)},

    [SETTING_SKILL] = {SECTION_REMEMBERED, "skill", "Skill", "The skill that was last chosen", 3, 1,
                       5, 1, ""},
    [SETTING_FRAG_LIMIT] = {SECTION_REMEMBERED, "frag_limit", "Frag limit",
                            "The frags that win a deathmatch", 10, 5, 50, 5, ""},
    [SETTING_TOGETHER] = {SECTION_REMEMBERED, "together", "Game", "What was last played together",
                          CHOICE(games, 0)},
    [SETTING_SEAT_1] = {SECTION_REMEMBERED, "player_1", "Player 1", "Who has this seat",
                        CHOICE(seats, SEAT_EMPTY)},
    [SETTING_SEAT_2] = {SECTION_REMEMBERED, "player_2", "Player 2", "Who has this seat",
                        CHOICE(seats, SEAT_EMPTY)},
    [SETTING_SEAT_3] = {SECTION_REMEMBERED, "player_3", "Player 3", "Who has this seat",
                        CHOICE(seats, SEAT_EMPTY)},
    [SETTING_SEAT_4] = {SECTION_REMEMBERED, "player_4", "Player 4", "Who has this seat",
                        CHOICE(seats, SEAT_EMPTY)},
    [SETTING_BOTS] = {SECTION_REMEMBERED, "bots", "Bots", "How well bots aim, react and dodge",
                      CHOICE(bots, 1)},
    [SETTING_WINDOW_WIDTH] = {SECTION_REMEMBERED, "window_width", "Width",
                              "The window's width; 0 suits the screen", 0, 0, 16384, 1, ""},
    [SETTING_WINDOW_HEIGHT] = {SECTION_REMEMBERED, "window_height", "Height",
                               "The window's height; 0 suits the screen", 0, 0, 16384, 1, ""},
};

const SettingSpec *setting_spec(Setting setting)
{
    return &specs[setting];
}

Settings settings_default(void)
{
    Settings settings = {.bindings = bindings_default()};
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        settings.values[i] = specs[i].initial;
    }
    return settings;
}

int32_t settings_frame_cap(const Settings *settings)
{
    int64_t cap = 0;
    return string_to_integer(frame_caps[settings->values[SETTING_FRAME_CAP]], &cap) ? (int32_t)cap
                                                                                    : 0;
}
