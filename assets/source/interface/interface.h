/* The pictures of the HUD and the menus, drawn for a screen of 1080 lines. */
#pragma once

#include "core/bake.h"
#include "relief/relief.h"

typedef struct {
    float outline, halo; /* widths in pixels; the outline is black */
    Vec colour;          /* of the halo */
} Backing;

/* Lights a relief, backs it, writes it under the asset's name and destroys it. */
void interface_save(Bake *bake, Relief *relief, Backing backing);
/* Lights a model, and writes it outlined in the middle of a square. */
void interface_save_model(Bake *bake, Model *model, Camera camera, int size);

extern const Material GILT, BLEACHED;

void bake_font(Bake *bake);
void bake_more_font(Bake *bake);
void bake_digits(Bake *bake);

void bake_plate(Bake *bake);
void bake_panel(Bake *bake);
void bake_cursor(Bake *bake);
/* The asset's data is a KeyColour. */
void bake_key(Bake *bake);

void bake_health_icon(Bake *bake);
void bake_armour_icon(Bake *bake);
void bake_bullets_icon(Bake *bake);
void bake_shells_icon(Bake *bake);
void bake_rockets_icon(Bake *bake);
void bake_cells_icon(Bake *bake);
void bake_frags_icon(Bake *bake);

void bake_kills_medal(Bake *bake);
void bake_items_medal(Bake *bake);
void bake_secrets_medal(Bake *bake);
void bake_time_medal(Bake *bake);
void bake_missing_medal(Bake *bake);

void bake_logo(Bake *bake);
void bake_window_icon(Bake *bake);
