/* The picture of a tileset: small copies of textures and things, for the editor to show. */
#pragma once

#include "cinderhold/content/art.h"
#include "cinderhold/content/output.h"

typedef struct {
    Content *content;
    const Level *level;
    int32_t tile_pixels, columns;
    Image image;
    const char *held_path; /* the picture that was decoded last, since tiles share one */
    Image held;
} Atlas;

Atlas atlas_create(Content *content, const Level *level, int32_t tiles, int32_t tile_pixels);

Canvas atlas_tile(const Atlas *atlas, int32_t tile);

/* What cannot be found is drawn as a plain mark. */
void atlas_draw_texture(Atlas *atlas, int32_t tile, const char *spelling);
void atlas_draw_style(Atlas *atlas, int32_t tile, const CellStyle *style);
void atlas_draw_actor(Atlas *atlas, int32_t tile, const Tables *tables, const ActorDef *actor);

/* Adds it to the outputs as a PNG, and frees it. False after adding an error. */
bool atlas_finish(Atlas *atlas, OutputSet *outputs, const char *path, Diagnostics *diagnostics);
