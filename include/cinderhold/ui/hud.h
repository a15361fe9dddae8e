/* What is drawn over one player's view: counters, keys, the crosshair, messages, captions and the
 * marks that point toward harm. */
#pragma once

#include "cinderhold/sim/world.h"
#include "cinderhold/ui/skin.h"

enum { HUD_TEXT_SIZE = 1024, HUD_MESSAGES = 4, HUD_CAPTIONS = 4, HUD_MARKS = 6, HUD_LINES = 3 };
enum { HUD_STATUS_SIZE = 80 };

typedef enum { CROSSHAIR_NONE, CROSSHAIR_CROSS, CROSSHAIR_DOT } Crosshair;

typedef struct {
    float size; /* 1 is normal */
    Crosshair crosshair;
    bool messages, captions, damage_marks;
    bool tally; /* kills, items, secrets and time */
} HudOptions;

/* Something that shows for a while. */
typedef struct {
    char text[HUD_TEXT_SIZE];
    Pixel colour;
    Vec2 origin; /* what a caption or mark points toward */
    bool pointed;
    int32_t tics_left;
} HudNote;

/* What one player has lately been told. A zeroed Hud has nothing to say. */
typedef struct {
    HudNote messages[HUD_MESSAGES], captions[HUD_CAPTIONS], marks[HUD_MARKS];
    HudNote lines[HUD_LINES]; /* what the map and its people say */
    HudNote notice, banner, objective;
    char status[HUD_STATUS_SIZE]; /* a line that stays, above the counters */
    KeyColour wanted_key;         /* shown with the notice */
    ThingId boss;                 /* the last that the player hurt */
    int32_t hit_tics, kill_tics, arsenal_tics, boss_tics;
} Hud;

HudOptions hud_default_options(void);

/* Call once after each world_tic(), to take in its events. */
void hud_tic(Hud *hud, const World *world, int32_t player);

/* A line in the corner. */
void hud_message(Hud *hud, const char *format, ...) PRINTF_LIKE(2, 3);

/* The large heading with which a level opens. */
void hud_banner(Hud *hud, const char *text);

/* `canvas` is the player's viewport, and `facing` the camera's angle. */
void hud_draw(const Hud *hud, Skin *skin, Canvas canvas, const World *world, int32_t player,
              Angle facing, HudOptions options);

/* Pixels for one line of the design in a viewport of this size. */
float hud_scale(Canvas canvas, HudOptions options);

/* Where the corners' contents go. On the widest screens the real corners are too far off. */
Rect hud_safe_area(Canvas canvas, float scale);

/* The colour of a player's armour, and its name: "Green". */
Pixel player_colour(const World *world, int32_t player);
const char *player_name(const World *world, int32_t player);

/* The words for a sound, such as "Rifleman shouts". False for one that needs no caption. */
bool caption_for_sound(const char *name, char text[HUD_TEXT_SIZE]);
