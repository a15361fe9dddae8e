/* What a relief is made of: the palette of the textures and the interface. */
#pragma once

#include <stdbool.h>

typedef enum {
    S_KEEP, /* in a mark: leave the surface as it is */
    S_HOLE,
    S_DARK,
    S_IRON,
    S_STEEL,
    S_TEAL,
    S_OLIVE,
    S_KHAKI,
    S_RUST,
    S_COPPER,
    S_BRASS,
    S_BRONZE,
    S_HAZARD,
    S_WHITE,
    S_BLUE,
    S_RED,
    S_WOOD,
    S_CONCRETE,
    S_BRICK,
    S_FIREBRICK,
    S_BRICK_BURNT,
    S_MORTAR,
    S_SOOT,
    S_STONE,
    S_STONE_WARM,
    S_STONE_COOL,
    S_SLATE,
    S_LIMESTONE,
    S_SANDSTONE,
    S_BLUESTONE,
    S_MOSS,
    S_EARTH,
    S_BONE,
    S_OLD_BONE,
    S_VERDIGRIS,
    S_WATER,
    S_ICE,
    S_BASALT,
    S_BASALT_WARM,
    S_SCORIA,
    S_OBSIDIAN,
    S_ASH,
    S_CYAN_GLOW,
    S_AMBER_GLOW,
    S_GREEN_GLOW,
    S_LAVA_GLOW,
    S_BLUE_GLOW,
    S_RED_GLOW,
    S_YELLOW_GLOW,
    S_VIOLET_GLOW,
    S_WHITE_GLOW,
    S_COUNT
} SurfaceId;

/* The fine structure that a texture's surface is given. */
typedef enum {
    GRAIN_NONE,
    GRAIN_ROLLED,
    GRAIN_PAINTED,
    GRAIN_HAMMERED,
    GRAIN_GRITTY,
    GRAIN_CHISELLED,
    GRAIN_BUBBLY,
    GRAIN_GLASSY
} Grain;

typedef struct {
    int ramp[4];  /* shadow, dark, lit, highlight */
    float shine;  /* strength of the highlight */
    float pitted; /* depth of the grain, in pixels */
    Grain grain;
    bool glows;
} Surface;

extern const Surface SURFACES[S_COUNT];
