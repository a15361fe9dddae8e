#include "effects/effects.h"

#include "cinderhold/sim/hitscan.h"

#define BLAST_SHAKE_CELLS 7.0F

static void fade_jolts(Jolts *jolts, bool firing, bool kicking)
{
    jolts->hurt = float_max(jolts->hurt * 0.93F - 0.015F, 0);
    jolts->pickup = float_max(jolts->pickup - 0.14F, 0);
    jolts->teleport = float_max(jolts->teleport - 0.09F, 0);
    jolts->strength = float_max(jolts->strength - 0.004F, 0);
    jolts->shake = float_max(jolts->shake * 0.8F - 0.01F, 0);
    jolts->recoil = float_max(jolts->recoil * 0.7F - 0.01F, 0);
    jolts->kicking = float_mix(jolts->kicking, kicking ? 1 : 0, kicking ? 0.5F : 0.25F);
    jolts->kicking = jolts->kicking < 0.005F ? 0 : jolts->kicking;
    jolts->aiming = float_clamp(jolts->aiming + (firing ? 0.25F : -0.12F), 0, 1);
}

static void add_jolt(float *jolt, float amount)
{
    *jolt = float_min(*jolt + amount, 1);
}

static void jolt_player(Jolts *jolts, const World *world, int32_t player, const Event *event)
{
    const Thing *body = world_body(world, player);
    if (event->kind == EVENT_DAMAGE && event->id == body->id) {
        add_jolt(&jolts->hurt, 0.2F + (float)event->amount / 45);
        add_jolt(&jolts->shake, 0.1F + (float)event->amount / 70);
    } else if (event->kind == EVENT_TELEPORT && event->id == body->id) {
        jolts->teleport = 1;
    } else if (event->kind == EVENT_PICKUP && event->player == player) {
        jolts->pickup = 1;
        if (world->tables->actors[event->actor].gift.power == POWER_STRENGTH) {
            jolts->strength = 1;
        }
    } else if ((event->kind == EVENT_THROW || event->kind == EVENT_STAGGER ||
                event->kind == EVENT_DEFLECT) &&
               event->source == body->id) {
        jolts->shake = float_max(jolts->shake, 0.35F);
    } else if (event->kind == EVENT_FIRE && event->player == player) {
        add_jolt(&jolts->recoil, world->tables->weapons[event->amount].ammo == NONE ? 0.2F : 0.8F);
    } else if (event->kind == EVENT_BLAST || (event->kind == EVENT_BREAK && event->amount != 0)) {
        const float away = cells_of_fixed(vec2_length(vec2_sub(event->position, body->position)));
        add_jolt(&jolts->shake, float_max(1 - away / BLAST_SHAKE_CELLS, 0));
    }
}

static void flash_blast(Effects *effects, const Event *event)
{
    const Lamp lamp = {point_of(event->position), event_height(event) + 0.15F,
                       float_clamp((float)event->amount / 28, 2, 5), (Rgb){5, 2.5F, 0.8F}};
    effects->flashes[effects->next_flash] = (Flash){lamp, FLASH_TICS};
    effects->next_flash = (effects->next_flash + 1) % FLASHES_MAX;
}

static void note_wound(Effects *effects, const World *world, const Event *event)
{
    effects->wounds[effects->next_wound] =
        (Wound){event->position, world->tables->actors[event->actor].blood};
    effects->next_wound = (effects->next_wound + 1) % WOUNDS_MAX;
}

/* A splash does not know whose it is, but it only ever sinks straight down from its wound. */
Colour effects_dye(const Effects *effects, const World *world, const Thing *thing)
{
    for (int32_t age = 1; thing->actor == world->tables->blood && age <= WOUNDS_MAX; age++) {
        const Wound *wound =
            &effects->wounds[(effects->next_wound + WOUNDS_MAX - age) % WOUNDS_MAX];
        if (wound->position.x == thing->position.x && wound->position.y == thing->position.y) {
            return wound->blood != COMMON_BLOOD ? wound->blood : 0;
        }
    }
    return 0;
}

bool floor_is_liquid(const Grid *grid, const Looks *looks, Point at)
{
    const Vec2 cell = sector_under(grid, at, 1).source;
    const Texture *floor = look_at(looks, cell.x, cell.y)->floor;
    return floor->frame_count > 1 || rgb_peak(floor->glow) > 0.9F;
}

bool shot_is_bullet(const World *world, const Event *shot)
{
    const Thing *shooter = shot->amount == 0 ? world_find_thing(world, shot->source) : NULL;
    if (shooter == NULL || shooter->player == NONE) {
        return shooter != NULL && (thing_actor(world, shooter)->flags & ACTOR_MUZZLE_LIGHT);
    }
    const WeaponId weapon = world->players[shooter->player].inventory.weapon;
    return weapon != NONE && world->tables->weapons[weapon].ammo != NONE;
}

Rgb wall_colour(const Looks *looks, const Event *event)
{
    const StyleArt *look =
        look_at(looks, fixed_floor(event->position.x), fixed_floor(event->position.y));
    /* The mean of a grate may be a hole. */
    const Texel mean = look->faces[FACE_EAST].lower->frames->rows[0][0];
    return mean != 0 ? rgb_of_pixel(mean) : rgb_grey(0.25F);
}

static void add_tracer(Effects *effects, const World *world, const Event *shot)
{
    /* A bolt that pierces or jumps has further stretches, which start elsewhere. */
    const Thing *shooter = world_find_thing(world, shot->source);
    const bool from_eye =
        shooter != NULL &&
        vec2_shorter_than(vec2_sub(shooter->position, shot->origin), shooter->radius);
    effects->beams[effects->next_beam] = (Beam){point3_of(shot->origin, shot->origin_z),
                                                point3_of(shot->position, shot->z),
                                                rgb_of_pixel(shot->colour),
                                                from_eye ? shot->source : 0,
                                                shot->amount == 1,
                                                BEAM_TICS};
    effects->next_beam = (effects->next_beam + 1) % BEAMS_MAX;
}

/* A line may cross the view though whoever aims it is out of sight. */
static void find_aims(Effects *effects, const World *world)
{
    effects->aim_count = 0;
    for (int32_t i = 0; i < world->things.count && effects->aim_count < BEAMS_MAX; i++) {
        const Thing *thing = world_thing_at(world, i);
        Line line;
        if (thing->flags & THING_AIMING && thing_actor(world, thing)->aim_colour != 0 &&
            thing_line_of_aim(world, thing, &line)) {
            effects->aims[effects->aim_count++] =
                (Beam){point3_of(line.from, line.z), point3_of(line.to, line.z + (Fixed)line.rise),
                       rgb_of_pixel(thing_actor(world, thing)->aim_colour)};
        }
    }
}

void effects_begin(Effects *effects, const World *world)
{
    memset(effects, 0, sizeof *effects);
    find_aims(effects, world);
    for (size_t i = 0; i < world->event_count; i++) {
        if (world->events[i].kind == EVENT_SHAKE) {
            effects->quake_tics = int_max(effects->quake_tics, world->events[i].amount);
        }
    }
}

void effects_tic(Effects *effects, const World *world, const Looks *looks)
{
    particles_move(effects, world);
    litter_tic(effects, world, looks);
    marks_tic(effects, world, looks);
    find_aims(effects, world);
    for (int32_t i = 0; i < BEAMS_MAX; i++) {
        effects->beams[i].tics_left = int_max(effects->beams[i].tics_left - 1, 0);
    }
    for (int32_t i = 0; i < FLASHES_MAX; i++) {
        effects->flashes[i].tics_left = int_max(effects->flashes[i].tics_left - 1, 0);
    }
    for (int32_t player = 0; player < world->setup.player_count; player++) {
        const FrameId held = world->players[player].held.frame;
        const FrameId leg = world->players[player].leg.frame;
        effects->previous_jolts[player] = effects->jolts[player];
        fade_jolts(&effects->jolts[player],
                   held != NONE && world->tables->frames[held].state != STATE_READY,
                   leg != NONE && world->tables->frames[leg].sprite != NONE);
        effects->jolts[player].shake = float_max(effects->jolts[player].shake,
                                                 float_min((float)effects->quake_tics / 10, 0.8F));
    }
    effects->quake_tics = int_max(effects->quake_tics - 1, 0);
    for (size_t i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        particles_emit(effects, world, looks, event);
        if (event->kind == EVENT_BLAST) {
            flash_blast(effects, event);
        } else if (event->kind == EVENT_IMPACT && event->id != 0) {
            note_wound(effects, world, event);
        } else if (event->kind == EVENT_SHOT && event->colour != 0) {
            add_tracer(effects, world, event);
        } else if (event->kind == EVENT_SHAKE) {
            effects->quake_tics = int_max(effects->quake_tics, event->amount);
        }
        for (int32_t player = 0; player < world->setup.player_count; player++) {
            jolt_player(&effects->jolts[player], world, player, event);
        }
    }
}

Jolts effects_jolts(const Effects *effects, int32_t player, float between)
{
    const Jolts *from = &effects->previous_jolts[player];
    const Jolts *to = &effects->jolts[player];
    return (Jolts){.hurt = float_mix(from->hurt, to->hurt, between),
                   .pickup = float_mix(from->pickup, to->pickup, between),
                   .teleport = float_mix(from->teleport, to->teleport, between),
                   .strength = float_mix(from->strength, to->strength, between),
                   .shake = float_mix(from->shake, to->shake, between),
                   .recoil = float_mix(from->recoil, to->recoil, between),
                   .kicking = float_mix(from->kicking, to->kicking, between),
                   .aiming = float_mix(from->aiming, to->aiming, between)};
}
