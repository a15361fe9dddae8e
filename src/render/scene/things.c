/* The things in and around the cells that rays reached, as sprites, shadows and moving lamps. */
#include "cinderhold/sim/broadphase.h"
#include "scene/scene.h"

#define SPRITE_DEPTH_MIN 0.005F
#define ABREAST_DEPTH 0.15F
#define SOFT_DEPTH_WHOLE 0.8F
#define SHADOW_DEPTH_MAX 24.0F
#define SPRITE_REACH_CELLS 8.0F /* to the side of its anchor */
#define FLICKER_CELLS 9.0F
#define MUZZLE_CELLS 0.6F
#define OWN_SHOT_WHOLE_CELLS 6.0F

/* From -1 to 1, wandering smoothly, and different for each thing. */
static float waver(const Scene *scene, const Thing *thing)
{
    const float own = (float)(thing->id % 97);
    return 0.6F * sinf(world_phase(scene->world, scene->between, 13) + own) +
           0.4F * sinf(world_phase(scene->world, scene->between, 5) + 2 * own);
}

/* How much of its light is not in the light map. It may be negative, for a wavering torch. */
static float moving_light_share(const Scene *scene, const Thing *thing, Point at)
{
    const uint32_t flags = thing_actor(scene->world, thing)->flags;
    const Frame *frame = thing_frame(scene->world, thing);
    float flicker = 0;
    if (flags & ACTOR_FLICKER) {
        const float away = hypotf(at.x - scene->lens.x, at.y - scene->lens.y);
        flicker = away < FLICKER_CELLS
                      ? 0.13F * waver(scene, thing) * float_min((FLICKER_CELLS - away) / 3, 1)
                      : 0;
    }
    if (thing_light_is_fixed(scene->world, thing)) {
        return flicker;
    }
    const bool dead = frame->state == STATE_CORPSE;
    return dead || (flags & ACTOR_MUZZLE_LIGHT && !frame->bright) ? 0 : 1 + flicker;
}

static void add_lamp(Scene *scene, const Thing *thing, Point at, float height)
{
    Glow glow = thing_actor(scene->world, thing)->light;
    const float share = glow.colour != 0 ? moving_light_share(scene, thing, at) : 0;
    if (share != 0) {
        const Colour switched = thing_switched_light(scene->world, thing);
        glow.colour = switched != 0 ? switched : glow.colour;
        Lamp lamp = lamp_of_glow(&scene->world->grid, glow, at, height);
        lamp.colour = rgb_scale(lamp.colour, share);
        lighting_add_lamp(&scene->lighting, lamp);
    }
}

/* Each of the eight views serves the 45 degrees centred on it. */
static int32_t view_index(const Lens *lens, const Thing *thing, Point at)
{
    const Vec2 to_camera = {(Fixed)((lens->x - at.x) * FIXED_CELL),
                            (Fixed)((lens->y - at.y) * FIXED_CELL)};
    return (int32_t)((angle_of(to_camera) - thing->angle + ANGLE_45 / 2) / ANGLE_45);
}

static const Sprite *sprite_of(const Scene *scene, const Thing *thing, SpriteId id)
{
    const LevelVisuals *visuals = scene->visuals;
    const bool turned = visuals->turned != NULL && visuals->turned[thing->actor] != NULL &&
                        id == thing_actor(scene->world, thing)->sprite;
    return turned ? visuals->turned[thing->actor] : visuals->sprites[id];
}

/* The highest floor under its body that is not above its feet. */
static float floor_under(const Scene *scene, const SpritePose *pose, float body)
{
    const Grid *grid = &scene->world->grid;
    float floor = sector_under(grid, pose->place, scene->between).floor;
    for (int32_t i = 0; i < 4 && floor < pose->height && !grid->flat; i++) {
        const Point corner = {pose->place.x + (i % 2 ? body : -body),
                              pose->place.y + (i / 2 ? body : -body)};
        const Sector sector = sector_under(grid, corner, scene->between);
        if (!sector.wall && sector.floor > floor && sector.floor < pose->height + 0.01F) {
            floor = sector.floor;
        }
    }
    return floor;
}

static void add_shadow(Scene *scene, const Thing *thing, const SpritePose *pose,
                       float picture_width)
{
    const uint32_t flags = thing_actor(scene->world, thing)->flags;
    const bool stands = thing->flags & (THING_SOLID | THING_SHOOTABLE | THING_PICKUP);
    if (!stands || flags & ACTOR_HANG || pose->shimmers || pose->depth > SHADOW_DEPTH_MAX) {
        return;
    }
    const float body = cells_of_fixed(thing->radius);
    const float radius =
        thing->flags & THING_PICKUP ? float_min(0.75F * picture_width, 0.4F) : 1.4F * body;
    const float fade = float_min((SHADOW_DEPTH_MAX - pose->depth) / 6, 1);
    const Blob blob = {lens_rightward(&scene->lens, pose->place),
                       pose->depth,
                       float_max(radius, 0.05F),
                       1.25F,
                       (flags & ACTOR_FLOAT ? 0.45F : 0.72F) * fade,
                       floor_under(scene, pose, body)};
    if (blob.floor < scene->lens.eye) {
        scene_add_blob(scene, (VisibleSprite){.kind = SPRITE_SHADOW, .blob = blob}, thing->id);
    }
}

/* Fire and smoke thin out as they near the eye, so that whoever stands in them can still see. */
static float fade_of(const Picture *picture, float depth)
{
    return picture->soft ? 1 - float_clamp(depth / SOFT_DEPTH_WHOLE, 0, 1) : 0;
}

static bool is_own_shot(const Scene *scene, const Thing *thing)
{
    return thing->flags & THING_FLYING && scene->player != NONE &&
           thing->owner.id == scene->world->players[scene->player].body.id;
}

/* The share of its size at which a thing is drawn. The viewer's own projectile flies down the line
 * of sight, so it leaves the muzzle small and grows as it goes, lest it hide the target. */
static float size_share(const Scene *scene, const Thing *thing, Point at)
{
    if (!is_own_shot(scene, thing)) {
        return 1;
    }
    const float away = hypotf(at.x - scene->lens.x, at.y - scene->lens.y);
    return away < MUZZLE_CELLS ? 0 : float_mix(0.22F, 1, float_min(away / OWN_SHOT_WHOLE_CELLS, 1));
}

/* What the map placed, what can be taken and what may yet hurt the viewer all keep their places. */
static SpriteRole role_of(const Scene *scene, const Thing *thing, const Picture *picture)
{
    const bool fights =
        thing->player != NONE || thing_actor(scene->world, thing)->flags & ACTOR_MONSTER;
    if (fights) {
        return thing_alive(thing) ? ROLE_TARGET : ROLE_SCENERY;
    }
    if (thing->flags & THING_FLYING) {
        return is_own_shot(scene, thing) ? ROLE_EFFECT : ROLE_SCENERY;
    }
    const bool passing =
        thing->placement == NONE || thing_frame(scene->world, thing)->state == STATE_DEATH;
    return picture->soft && passing && !(thing->flags & THING_PICKUP) ? ROLE_EFFECT : ROLE_SCENERY;
}

static void add_sprite(Scene *scene, const Thing *thing, Point at, float height)
{
    const Frame *frame = thing_frame(scene->world, thing);
    const Projection anchor = lens_project(&scene->lens, at, height);
    const float size = size_share(scene, thing, at);
    if (frame->sprite == NONE || !anchor.in_front || anchor.depth < SPRITE_DEPTH_MIN || size == 0) {
        return;
    }
    const float off_centre = fabsf(anchor.x - (float)scene->lens.width / 2);
    /* What stands abreast of the eye would reach in and fill the view with a few texels. */
    const float reach = anchor.depth < ABREAST_DEPTH ? 0 : SPRITE_REACH_CELLS;
    if (off_centre > (float)scene->lens.width / 2 + reach * anchor.scale) {
        return;
    }
    const Sprite *sprite = sprite_of(scene, thing, frame->sprite);
    const SpriteView view = view_or_placeholder(scene->visuals, &sprite, frame->letter,
                                                view_index(&scene->lens, thing, at));
    const float texel_cells =
        size / (float_clamp(sprite->pixels_per_unit, 0.01F, 100) * UNITS_PER_CELL);
    const ActorDef *def = thing_actor(scene->world, thing);
    const bool hangs = def->flags & ACTOR_HANG;
    const bool out = def->light.colour != 0 && !(def->flags & (ACTOR_MONSTER | ACTOR_PICKUP)) &&
                     light_is_out(thing_switched_light(scene->world, thing));
    const SpritePose pose = {
        .view = view,
        .x = anchor.x,
        .y = anchor.y,
        .texel_size = {anchor.scale * texel_cells, anchor.scale * texel_cells},
        .depth = anchor.depth,
        .place = at,
        .height = height,
        .highest =
            hangs
                ? lens_project(&scene->lens, at, sector_under(&scene->world->grid, at, 1).ceiling).y
                : 0,
        .fade = fade_of(view.picture, anchor.depth),
        .dye = effects_dye(&scene->visuals->effects, scene->world, thing),
        .bright = frame->bright && !out,
        .out = out,
        .shade = rgb_grey(out ? 0.6F : 0),
        .role = role_of(scene, thing, view.picture),
        .shimmers = thing_alive(thing) && thing_shimmers(scene->world, thing),
        .serial = thing->id};
    scene_add_pose(scene, &pose);
    add_shadow(scene, thing, &pose, (float)view.picture->levels[0].width * texel_cells);
}

static void add_thing(Scene *scene, const Thing *thing)
{
    if (thing->flags & THING_HIDDEN) {
        return;
    }
    const Point at = point_between(thing->previous_position, thing->position, scene->between);
    const float height = fixed_between(thing->previous_z, thing->z, scene->between);
    if (thing->player == NONE) {
        add_lamp(scene, thing, at, height);
    }
    if (scene->player == NONE || thing != world_body(scene->world, scene->player)) {
        add_sprite(scene, thing, at, height);
    }
}

static void add_block(Scene *scene, Spot block)
{
    enum { SIDE = FIXED_CELL << BLOCK_BITS };
    /* One step wider, for a thing of no size on its edge. */
    const Box box = {{block.x * SIDE - 1, block.y * SIDE - 1},
                     {(block.x + 1) * SIDE, (block.y + 1) * SIDE}};
    for (ThingQuery near = thing_query_begin(scene->world, box); thing_query_next(&near);) {
        /* Of the blocks that it overlaps, only the one under its centre counts. */
        if (near.thing->position.x / SIDE == block.x && near.thing->position.y / SIDE == block.y) {
            add_thing(scene, near.thing);
        }
    }
}

/* Those on or beside the far ground that rays crossed. That may be most of the map, so it is
 * quicker to ask each thing where it is. */
static void add_far_things(Scene *scene)
{
    enum { BESIDE = 2 << BLOCK_BITS };
    const CellRange far = scene->far_cells;
    const CellRange cells =
        grid_clip(&scene->world->grid,
                  (CellRange){far.x0 - BESIDE, far.y0 - BESIDE, far.x1 + BESIDE, far.y1 + BESIDE});
    for (int32_t i = 0; i < scene->world->things.count && far.x0 <= far.x1; i++) {
        const Thing *thing = world_thing_at(scene->world, i);
        const int32_t x = fixed_floor(thing->position.x);
        const int32_t y = fixed_floor(thing->position.y);
        if (x >= cells.x0 && x <= cells.x1 && y >= cells.y0 && y <= cells.y1 &&
            !scene->reached.marks[y >> BLOCK_BITS][x >> BLOCK_BITS] &&
            lighting_index(&scene->lighting, x, y) == NONE) {
            add_thing(scene, thing);
        }
    }
}

/* A wide sprite or its light may show from round a corner, so the neighbouring blocks count too. */
static void widen(BlockSet *set, const Grid *grid)
{
    const int32_t last_x = (grid->width - 1) >> BLOCK_BITS;
    const int32_t last_y = (grid->height - 1) >> BLOCK_BITS;
    for (int32_t i = set->count - 1; i >= 0; i--) {
        const Spot block = set->list[i];
        for (int32_t y = int_max(block.y - 1, 0); y <= int_min(block.y + 1, last_y); y++) {
            for (int32_t x = int_max(block.x - 1, 0); x <= int_min(block.x + 1, last_x); x++) {
                block_set_add(set, x, y);
            }
        }
    }
}

void scene_add_things(Scene *scene)
{
    const Grid *grid = &scene->world->grid;
    BlockSet *set = &scene->reached;
    widen(set, grid);
    add_far_things(scene);
    for (int32_t i = 0; i < set->count; i++) {
        add_block(scene, set->list[i]);
        set->marks[set->list[i].y][set->list[i].x] = false;
    }
    set->count = 0;
}
