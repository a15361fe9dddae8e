/* Fire, smoke and spray that would hide a monster are drawn behind it, where they outline it. A
 * ghost of the newest stays in front, to show that the shot struck. */
#include "scene/scene.h"

enum { TARGETS_MAX = 24 };

#define YIELDING_CELLS 4.5F /* before a monster; nearer the eye, an effect keeps its place */
#define GHOST_OPACITY 0.3F

typedef struct {
    const VisibleSprite *sprite;
    int32_t newest; /* the soft picture that last gave way to it, or NONE */
} Target;

/* The nearest, in order. Returns how many. */
static int32_t find_targets(const Scene *scene, Target targets[TARGETS_MAX + 1])
{
    int32_t count = 0;
    for (const VisibleSprite *sprite = scene->sprites;
         sprite < scene->sprites + scene->sprite_count; sprite++) {
        if (sprite->role == ROLE_TARGET) {
            int32_t place = count;
            for (; place > 0 && targets[place - 1].sprite->depth > sprite->depth; place--) {
                targets[place] = targets[place - 1];
            }
            targets[place] = (Target){sprite, NONE};
            count = int_min(count + 1, TARGETS_MAX);
        }
    }
    return count;
}

static bool hides(const VisibleSprite *effect, const VisibleSprite *target)
{
    return effect->depth <= target->depth && effect->depth > target->depth - YIELDING_CELLS &&
           effect->x0 < target->x1 && target->x0 < effect->x1 && effect->y0 < target->y1 &&
           target->y0 < effect->y1;
}

/* Ranks are not yet sorted, so each has its sprite's index. */
static void give_way(Scene *scene, int32_t index, Target *targets, int32_t count)
{
    const VisibleSprite *effect = &scene->sprites[index];
    const uint32_t serial = (uint32_t)scene->order[index].key;
    bool is_nearest = true;
    for (Target *target = targets; target < targets + count; target++) {
        if (!hides(effect, target->sprite)) {
            continue;
        }
        scene->order[index].key = rank_key(target->sprite->depth * 1.00001F, serial);
        if (is_nearest && effect->kind == SPRITE_SOFT &&
            (target->newest == NONE || serial > (uint32_t)scene->order[target->newest].key)) {
            target->newest = index;
        }
        is_nearest = false;
    }
}

void scene_uncover_targets(Scene *scene)
{
    Target targets[TARGETS_MAX + 1];
    const int32_t count = find_targets(scene, targets);
    for (int32_t i = 0; i < (int32_t)scene->sprite_count && count > 0; i++) {
        if (scene->sprites[i].role == ROLE_EFFECT) {
            give_way(scene, i, targets, count);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        if (targets[i].newest != NONE) {
            VisibleSprite ghost = scene->sprites[targets[i].newest];
            ghost.billboard.opacity *= GHOST_OPACITY;
            ghost.lit = false;
            scene_add_sprite(scene, &ghost, 0);
        }
    }
}
