#include "effects/effects.h"

#define CHEST_HEIGHT 0.55F

typedef struct {
    float gravity, drag, bounce;
    float radius, growth;
    int32_t life_tics;
} Physics;

static const Physics PHYSICS[PARTICLE_KIND_COUNT] = {
    [PARTICLE_SPARK] = {0.0035F, 0.94F, 0.5F, 0.022F, 0, 16},
    [PARTICLE_BLOOD] = {0.0065F, 0.96F, 0, 0.02F, 0, 30},
    [PARTICLE_SMOKE] = {-0.0007F, 0.88F, 0, 0.09F, 0.0045F, 34},
    [PARTICLE_DEBRIS] = {0.0065F, 0.98F, 0.35F, 0.014F, 0, 40},
    [PARTICLE_LITTER] = {0.0065F, 0.985F, 0.45F},
};

static const Rgb SPARK_COLOUR = {1, 0.62F, 0.22F};
static const Rgb DUST_COLOUR = {0.42F, 0.4F, 0.38F};
static const Rgb SOOT_COLOUR = {0.13F, 0.12F, 0.11F};
static const Rgb BLOOD_COLOUR = {0.55F, 0.03F, 0.02F};
static const Rgb TELEPORT_COLOUR = {0.35F, 0.9F, 1};

/* A handful of particles of one kind, flung every way at up to `speed`. */
typedef struct {
    ParticleKind kind;
    int32_t count;
    Rgb colour;
    float speed, size;
} Spray;

static void throw_spray(Effects *effects, Point at, float height, Point drift, Spray spray)
{
    const Physics *physics = &PHYSICS[spray.kind];
    Random *random = &effects->random;
    for (int32_t i = 0; i < spray.count; i++) {
        Particle *particle = &effects->particles[effects->next_particle];
        effects->next_particle = (effects->next_particle + 1) % PARTICLES_MAX;
        *particle = (Particle){.kind = spray.kind, .at = at};
        particle->velocity.x = (drift.x + random_signed(random)) * spray.speed;
        particle->velocity.y = (drift.y + random_signed(random)) * spray.speed;
        particle->rise = (0.5F + random_signed(random)) * spray.speed;
        particle->height = height + 0.06F * random_signed(random);
        /* Many small and a few large. */
        const float size = random_signed(random);
        particle->radius = physics->radius * spray.size * (0.6F + size * size);
        particle->colour = rgb_scale(spray.colour, 1 + 0.25F * random_signed(random));
        particle->life_tics = physics->life_tics - random_below(random, physics->life_tics / 2);
    }
}

float event_height(const Event *event)
{
    const bool of_a_point = event->kind == EVENT_IMPACT || event->kind == EVENT_BLAST;
    return cells_of_fixed(event->z) + (of_a_point ? 0 : CHEST_HEIGHT);
}

Rgb blood_colour(const ActorDef *actor)
{
    return actor->blood != 0 ? rgb_of_pixel(actor->blood) : BLOOD_COLOUR;
}

/* Blood, or else chips of what does not bleed. */
static Spray wound(const ActorDef *actor, int32_t count, float speed, float size)
{
    if (actor->flags & ACTOR_BLOODLESS) {
        return (Spray){PARTICLE_SPARK, count, SPARK_COLOUR, speed, 1};
    }
    return (Spray){PARTICLE_BLOOD, count, blood_colour(actor), speed, size};
}

static void emit_impact(Effects *effects, const World *world, const Event *event)
{
    const Point at = point_of(event->position);
    const float height = event_height(event);
    const Point back = point_of(angle_vector(event->angle + ANGLE_180, FIXED_CELL * 3 / 4));
    if (event->id != 0) {
        throw_spray(effects, at, height, back,
                    wound(&world->tables->actors[event->actor], 9, 0.03F, 1));
        return;
    }
    throw_spray(effects, at, height, back, (Spray){PARTICLE_SPARK, 4, SPARK_COLOUR, 0.04F, 1});
    throw_spray(effects, at, height, back, (Spray){PARTICLE_DEBRIS, 2, DUST_COLOUR, 0.025F, 1});
    throw_spray(effects, at, height, back, (Spray){PARTICLE_SMOKE, 1, DUST_COLOUR, 0.008F, 0.8F});
}

/* Dust hangs where the wall stood. */
static void emit_collapse(Effects *effects, const World *world, Point at, Rgb colour)
{
    const Sector sector = sector_under(&world->grid, at, 1);
    const float tall = float_min(sector.ceiling - sector.floor, 3);
    const Rgb dust = rgb_mix(colour, DUST_COLOUR, 0.6F);
    for (int32_t i = 0; i < 4; i++) {
        const float height = sector.floor + tall * ((float)i + 0.5F) / 4;
        throw_spray(effects, at, height, (Point){0}, (Spray){PARTICLE_SMOKE, 3, dust, 0.06F, 5});
        throw_spray(effects, at, height, (Point){0}, (Spray){PARTICLE_DEBRIS, 8, colour, 0.08F, 2});
    }
}

void particles_emit(Effects *effects, const World *world, const Looks *looks, const Event *event)
{
    const Point at = point_of(event->position);
    const float height = event_height(event);
    const Point still = {0};
    if (event->kind == EVENT_IMPACT) {
        emit_impact(effects, world, event);
    } else if (event->kind == EVENT_DEATH) {
        const ActorDef *actor = &world->tables->actors[event->actor];
        throw_spray(effects, at, height, still,
                    event->amount != 0 ? wound(actor, 40, 0.07F, 1.5F) : wound(actor, 8, 0.03F, 1));
    } else if (event->kind == EVENT_BLAST) {
        throw_spray(effects, at, height, still, (Spray){PARTICLE_SMOKE, 6, SOOT_COLOUR, 0.045F, 3});
        throw_spray(effects, at, height, still,
                    (Spray){PARTICLE_DEBRIS, 14, SOOT_COLOUR, 0.08F, 1.8F});
        throw_spray(effects, at, height, still,
                    (Spray){PARTICLE_SPARK, 30, SPARK_COLOUR, 0.12F, 1.4F});
    } else if (event->kind == EVENT_BREAK && event->amount != 0) {
        emit_collapse(effects, world, at, wall_colour(looks, event));
    } else if (event->kind == EVENT_DEFLECT || event->kind == EVENT_BOUNCE) {
        throw_spray(
            effects, at, cells_of_fixed(event->z), still,
            (Spray){PARTICLE_SPARK, event->kind == EVENT_BOUNCE ? 4 : 14, SPARK_COLOUR, 0.05F, 1});
    } else if (event->kind == EVENT_LAUNCH) {
        throw_spray(effects, at, cells_of_fixed(event->z), still,
                    (Spray){PARTICLE_SMOKE, 6, rgb_grey(0.8F), 0.06F, 2.5F});
    } else if (event->kind == EVENT_TELEPORT) {
        const Spray motes = {PARTICLE_SPARK, 16, TELEPORT_COLOUR, 0.06F, 1.2F};
        throw_spray(effects, at, height, still, motes);
        throw_spray(effects, point_of(event->origin),
                    cells_of_fixed(event->origin_z) + CHEST_HEIGHT, still, motes);
    }
}

static bool is_blocked(const Grid *grid, float x, float y, float height)
{
    const Sector sector = sector_under(grid, (Point){x, y}, 1);
    return sector.wall || height < sector.floor || (height > sector.ceiling && !sector.sky);
}

bool particle_move(Particle *particle, const Grid *grid)
{
    const Physics *physics = &PHYSICS[particle->kind];
    const Point at = particle->at;
    /* One that was thrown from a floor or ceiling, or that a lift has met, is put back in the air.
     */
    const Sector own = sector_under(grid, at, 1);
    const float height =
        own.wall ? particle->height
                 : float_clamp(particle->height, own.floor, own.sky ? INFINITY : own.ceiling);
    Point velocity = {particle->velocity.x * physics->drag, particle->velocity.y * physics->drag};
    float rise = particle->rise * physics->drag - physics->gravity;
    if (is_blocked(grid, at.x + velocity.x, at.y, height)) {
        velocity.x *= -physics->bounce;
    }
    if (is_blocked(grid, at.x + velocity.x, at.y + velocity.y, height)) {
        velocity.y *= -physics->bounce;
    }
    const bool bounces = is_blocked(grid, at.x + velocity.x, at.y + velocity.y, height + rise);
    if (bounces) {
        velocity = (Point){velocity.x * physics->bounce, velocity.y * physics->bounce};
        rise *= -physics->bounce;
    }
    particle->at = (Point){at.x + velocity.x, at.y + velocity.y};
    particle->height = height + rise;
    particle->velocity = velocity;
    particle->rise = rise;
    particle->radius += physics->growth;
    particle->age_tics++;
    return bounces && rise >= 0;
}

void particles_move(Effects *effects, const World *world)
{
    for (int32_t i = 0; i < PARTICLES_MAX; i++) {
        if (effects->particles[i].age_tics < effects->particles[i].life_tics) {
            particle_move(&effects->particles[i], &world->grid);
        }
    }
}
