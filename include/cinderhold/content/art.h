/* Pictures, from the built-in assets and the packs. */
#pragma once

#include "cinderhold/content/content.h"
#include "cinderhold/render/art.h"
#include "cinderhold/sim/world.h"

/* For all that one level shows, once decoded. */
enum { ART_BYTES_MAX = 512 << 20 };

/* It owns its textures and sprites, and may outlive the Content, the level and the tables. */
typedef struct Art Art;

/* Loads, on several threads, the level's textures and the sprites of all that can appear on it.
 * What is missing or damaged gets a warning and a placeholder. Null, after an error, only when a
 * limit is passed. */
Art *content_load_art(Content *content, const Level *level, const Tables *tables,
                      Diagnostics *diagnostics);

/* Ways to keep memory down. Zeroed, it asks for none. */
typedef struct {
    bool is_still;    /* only what the world shows at this tic, without the weapons */
    bool keeps_party; /* no more players will come, so their colours are not made */
} ArtThrift;

/* The same in two steps, for a world on the level. Only planning can fail, and only decoding takes
 * much memory, so the last level's art is best freed between them. */
typedef struct ArtPlan ArtPlan;
ArtPlan *content_plan_art(Content *content, const World *world, ArtThrift thrift,
                          Diagnostics *diagnostics);

/* Decodes one sprite or texture ahead of art_plan_decode(). False when none is left. */
bool art_plan_decode_part(ArtPlan *plan);

/* Work that needs only the textures, and is done while other threads decode the sprites. */
typedef void ArtErrand(void *context, const LevelArt *art);

/* Frees the plan, whose content, level and tables must still be there. Null for a null plan.
 * `errand` may be null. */
Art *art_plan_decode(ArtPlan *plan, ArtErrand *errand, void *context, Diagnostics *diagnostics);
void art_plan_free(ArtPlan *plan);

NEVER_NULL const LevelArt *art_for_renderer(const Art *art);
void art_free(Art *art);

/* Finds the same faults, and those of the interface's pictures, without decoding the built-in
 * pictures. False after adding at least one error. */
bool content_check_art(Content *content, const Level *level, const Tables *tables,
                       Diagnostics *diagnostics);

/* Writes the sprite or texture of that name, or both, where a pack at `folder` would have them. It
 * replaces nothing. Returns how many files there are: none after an error. */
int32_t content_extract(Content *content, const Tables *tables, const char *name,
                        const char *folder, Diagnostics *diagnostics);

/* A picture of the `interface` folder, by a name such as "font". Release it with image_free(). When
 * it is missing, it has no pixels, and there is a warning unless it is an icon. */
Image content_load_image(Content *content, const char *name, Diagnostics *diagnostics);
