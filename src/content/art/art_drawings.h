/* One picture of a sprite: its scale and anchor, and whether it repaints another. */
#pragma once

#include "art/aseprite.h"

typedef struct {
    const Asset *asset;
    json_t *atlas;            /* what an atlas says, */
    const PackEntry *picture; /* and of which file */
    const Sheet *sheet;       /* once it is open */
    bool opened;
    Drawing *drawing; /* null if the file is at fault */
    SpriteManifest manifest;
} Candidate;

typedef struct {
    ArtLoader *loader;
    const char *name;
    SpritePlan *plan;
    Candidate *candidates;
    size_t count;
    const PackEntry *manifest_entry; /* the last that was read */
    SpriteManifest manifest;
    bool has_reported_pack_scale;
} Planner;

/* NAME.ini beside a sheet or an atlas, or else the sprite.ini of the picture's folder. */
SpriteManifest planner_read_manifest(Planner *planner, const Asset *asset);

/* Null if the file is at fault. It is opened only once. */
Drawing *planner_open_drawing(Planner *planner, Candidate *candidate);
