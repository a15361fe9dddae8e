#include "looks.h"

#include <stdlib.h>

#include "art/variants.h"
#include "cinderhold/base/memory.h"
#include "points.h"

/* The first two are followed by their other stages and eighths. */
enum { VARIANT_CRACKED, VARIANT_TURNED = CRACK_STAGES, VARIANT_UNLIT = VARIANT_TURNED + 8 };

typedef struct Variant {
    const Texture *source;
    int32_t kind;
    Texture *texture;
} Variant;

/* Each is made once, however many styles show it. */
static const Texture *variant_of(Looks *looks, const LevelArt *art, const Texture *source,
                                 int32_t kind)
{
    const bool same = kind == VARIANT_UNLIT   ? !source->frames->glows
                      : kind < VARIANT_TURNED ? art->cracks[kind] == NULL
                                              : kind == VARIANT_TURNED;
    if (same || source->sky != NULL) {
        return source;
    }
    for (size_t i = 0; i < looks->variant_count; i++) {
        if (looks->variants[i].source == source && looks->variants[i].kind == kind) {
            return looks->variants[i].texture;
        }
    }
    Texture *texture = kind == VARIANT_UNLIT   ? texture_unlit(source)
                       : kind < VARIANT_TURNED ? texture_cracked(source, art->cracks[kind])
                                               : texture_turned(source, kind - VARIANT_TURNED);
    looks->variants = memory_reserve(looks->variants, &looks->variant_capacity,
                                     looks->variant_count + 1, sizeof(Variant));
    looks->variants[looks->variant_count++] = (Variant){source, kind, texture};
    return texture;
}

static const Texture *either(const Texture *wanted, const Texture *otherwise)
{
    return wanted != NULL ? wanted : otherwise;
}

static StyleArt complete_style(StyleArt style, const Texture *missing)
{
    for (int32_t i = 0; i < FACE_COUNT; i++) {
        FaceArt *face = &style.faces[i];
        face->lower = either(face->lower, missing);
        face->upper = either(face->upper, face->lower);
        face->on = either(face->on, face->lower);
    }
    style.floor = either(style.floor, missing);
    style.ceiling = either(style.ceiling, missing);
    return style;
}

static int32_t add_look(Looks *looks, StyleArt look)
{
    looks->all = memory_reserve(looks->all, &looks->capacity, looks->count + 1, sizeof look);
    looks->all[looks->count] = look;
    return (int32_t)looks->count++;
}

static void vary_faces(Looks *looks, const LevelArt *art, StyleArt *look, int32_t kind)
{
    for (FaceArt *face = look->faces; face < look->faces + FACE_COUNT; face++) {
        face->lower = variant_of(looks, art, face->lower, kind);
        face->upper = variant_of(looks, art, face->upper, kind);
        face->on = variant_of(looks, art, face->on, kind);
    }
}

static void set_drifting(Looks *looks, int32_t index, const Texture *floor, Point drift)
{
    Texture *belt = &looks->belts[index];
    *belt = *floor;
    belt->drifts = true;
    belt->drift_x = drift.x;
    belt->drift_y = drift.y;
    looks->all[index].floor = belt;
}

static void add_belt(Looks *looks, const LevelArt *art, const CellStyle *style, int32_t index)
{
    const Angle angle = angle_from_microdegrees(style->push.value);
    const int32_t eighths = (int32_t)((angle + ANGLE_45 / 2) / ANGLE_45);
    set_drifting(looks, index,
                 variant_of(looks, art, looks->all[index].floor, VARIANT_TURNED + eighths),
                 point_of(angle_vector(angle, conveyor_speed(style))));
}

static void add_unlit(Looks *looks, const LevelArt *art, int32_t style)
{
    if (looks->others[style].unlit == 0) {
        StyleArt look = looks->all[style];
        vary_faces(looks, art, &look, VARIANT_UNLIT);
        look.ceiling = variant_of(looks, art, look.ceiling, VARIANT_UNLIT);
        if (!look.floor->drifts) {
            look.floor = variant_of(looks, art, look.floor, VARIANT_UNLIT);
        }
        looks->others[style].unlit = add_look(looks, look);
    }
}

/* For the styles that have, or can be given to cells that have, a tag whose lights go out. */
static void add_all_unlit(Looks *looks, const LevelArt *art, const Level *level)
{
    bool *darkened = memory_alloc(TAG_LIMIT, sizeof *darkened);
    const TriggerAction *actions = level->actions;
    for (int32_t i = 0; i < level->action_count; i++) {
        darkened[actions[i].tag] |=
            actions[i].verb == VERB_LIGHT && light_is_out((Colour)actions[i].number);
    }
    for (int32_t i = 0; i < level->action_count; i++) {
        if (actions[i].verb == VERB_BECOME && darkened[actions[i].tag]) {
            add_unlit(looks, art, actions[i].number);
        }
    }
    for (int32_t i = 0; i < level->style_count; i++) {
        if (darkened[level->styles[i].tag]) {
            add_unlit(looks, art, i);
        }
    }
    free(darkened);
}

void looks_init(Looks *looks, const Grid *grid, const LevelArt *art, const Texture *missing)
{
    const Level *level = grid->written;
    const size_t styles = (size_t)level->style_count;
    *looks = (Looks){.others = memory_alloc(styles, sizeof(OtherLooks)),
                     .cells = memory_alloc(grid_cell_count(grid), sizeof(int32_t)),
                     .width = grid->width,
                     .height = grid->height,
                     .belts = memory_alloc(styles, sizeof(Texture))};
    int32_t wall = NONE; /* the first stands in for what lies beyond the grid */
    for (int32_t i = 0; i < level->style_count; i++) {
        add_look(looks, complete_style(art->styles[i], missing));
        wall = wall == NONE && level->styles[i].kind == CELL_WALL ? i : wall;
    }
    looks->beyond = add_look(looks, looks->all[int_max(wall, 0)]);
    for (int32_t i = 0; i < level->style_count; i++) {
        if (level->styles[i].push.given) {
            add_belt(looks, art, &level->styles[i], i);
        }
        for (int32_t stage = 0; stage < CRACK_STAGES && level->styles[i].health > 0; stage++) {
            StyleArt look = looks->all[i];
            vary_faces(looks, art, &look, VARIANT_CRACKED + stage);
            looks->others[i].cracked = add_look(looks, look) - stage;
        }
    }
    add_all_unlit(looks, art, level);
    for (CellIndex cell = 0; cell < grid->width * grid->height; cell++) {
        looks_update(looks, grid, cell);
    }
}

void looks_free(Looks *looks)
{
    for (size_t i = 0; i < looks->variant_count; i++) {
        texture_free(looks->variants[i].texture);
    }
    free(looks->variants);
    free(looks->belts);
    free(looks->cells);
    free(looks->others);
    free(looks->all);
}

void looks_update(Looks *looks, const Grid *grid, CellIndex cell)
{
    const int32_t style = grid->level->cells[cell];
    const OtherLooks others = looks->others[style];
    const int32_t health = grid->level->styles[style].health;
    const Level *written = grid->written;
    if (others.cracked != 0 && grid->wounds[cell] < health) {
        looks->cells[cell] =
            others.cracked + (int32_t)((int64_t)grid->wounds[cell] * CRACK_STAGES / health);
    } else if (others.unlit != 0 &&
               light_is_out(grid_light(grid, written->styles[written->cells[cell]].tag, 0))) {
        looks->cells[cell] = others.unlit;
    } else {
        looks->cells[cell] = style;
    }
}
