/* Textures and sprites in the form that the renderer draws them.
 *
 * Every constructor copies what it needs, so the image may be freed at once, and shares no state,
 * so any number of threads may call them. Images are at least one pixel a side. */
#pragma once

#include "cinderhold/render/image.h"
#include "cinderhold/sim/tables.h"

enum { SPRITE_VIEWS = 8, CRACK_STAGES = 3, TEXTURE_FRAME_TICS = 6, TEXTURE_BYTES_MIN = 192 << 10 };

/* For walls, doors, grates, floors and ceilings alike, or else a sky. */
typedef struct Texture Texture;

/* Each frame covers 64 by 64 units, whatever its size and shape. One of a single pixel is a flat
 * colour, and takes next to no memory; any other takes at least TEXTURE_BYTES_MIN. */
NEVER_NULL Texture *texture_create(const Image *frames, int32_t frame_count);

/* Shows the first frame of each texture for its time, which is above 0. It borrows their texels. */
NEVER_NULL Texture *texture_create_animation(const Texture *const *frames,
                                             const int32_t *milliseconds, int32_t frame_count);

/* Its width covers 180 degrees and its bottom row lies on the horizon. As a ceiling it is a sky;
 * anywhere else it is an ordinary texture. */
NEVER_NULL Texture *texture_create_sky(const Image *image);
void texture_free(Texture *texture);

/* A copy of the first frame, as the square that it was resampled to. */
Image texture_to_image(const Texture *texture);

/* One drawing of a sprite. It takes 13/12 of the memory of its rows, less their clear ends. */
typedef struct Picture Picture;

/* The anchor is the pixel that stands on the thing's position, or that lands on the bottom centre
 * of the screen. It may lie outside the image. */
NEVER_NULL Picture *picture_create(const Image *image, int32_t anchor_x, int32_t anchor_y);

/* The same for fire, smoke and spray: alpha is opacity, and it is drawn smoothly at any size. */
NEVER_NULL Picture *picture_create_soft(const Image *image, int32_t anchor_x, int32_t anchor_y);
void picture_free(Picture *picture);

/* A copy of the picture without its clear margin, for menus and contact sheets. */
Image picture_to_image(const Picture *picture);

typedef struct {
    Picture *picture; /* null is drawn as the placeholder */
    bool mirrored;    /* about its anchor */
} SpriteView;

/* views[letter][0] is the front, and the others follow as the viewer circles anticlockwise. A frame
 * with one drawing has it in all eight. */
typedef struct {
    SpriteView views[FRAME_LETTERS][SPRITE_VIEWS];
    float pixels_per_unit; /* of a sprite in the world */
    int32_t screen_lines;  /* of one in the hands: it is drawn 1:1 on a screen this tall */
    float pixel_aspect;    /* of one in the hands: a pixel's height over its width */
} Sprite;

/* With no pictures, at one pixel to the unit, 200 lines and square pixels. Fill it in directly. */
NEVER_NULL Sprite *sprite_create(void);

/* A copy whose saturated greens are turned round the colour wheel. */
NEVER_NULL Sprite *sprite_turn_hue(const Sprite *sprite, int32_t degrees);

/* Frees its pictures too, each once however many views share it. */
void sprite_free(Sprite *sprite);

typedef struct {
    const Texture *lower; /* the first 64 units */
    const Texture *upper; /* the rest; null repeats `lower` */
    const Texture *on;    /* in place of `lower` once a switch is thrown; may be null */
} FaceArt;

/* What one CellStyle looks like. Give every style a floor and a ceiling, walls too: push-walls
 * uncover theirs. On open ground, `faces` are the sides of its floor (lower) and ceiling (upper),
 * which a flat map can do without. */
typedef struct {
    FaceArt faces[FACE_COUNT];
    const Texture *floor, *ceiling;
    const Texture *track; /* a door's jambs; null leaves the neighbouring walls as they are */
} StyleArt;

/* All that one level shows. It borrows everything. Where a texture, sprite or picture is needed
 * and null, the renderer draws a magenta and black placeholder. */
typedef struct {
    const StyleArt *styles;       /* one for each of Level.styles */
    const Sprite *const *sprites; /* by SpriteId */
    /* By ActorId: sprite_turn_hue() of ActorDef.sprite where hue_degrees is not 0, else null. The
     * array itself may be null. */
    const Sprite *const *turned;
    /* Laid over walls that can break, from the least damage to the most. Null shows none. */
    const Texture *cracks[CRACK_STAGES];
    /* By FrameId: the frame that is drawn for it in the hands. Null draws each as it is. */
    const FrameId *stand_ins;
} LevelArt;
