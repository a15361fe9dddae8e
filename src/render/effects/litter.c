/* Casings and rubble, which fall, bounce and lie. */
#include "effects/effects.h"

/* A bounce slower than this is its last. */
#define RESTING_RISE 0.012F

static Litter *add_litter(Effects *effects, PropKind kind, Point3 at, float radius, Rgb tint)
{
    Litter *litter = &effects->litter[effects->next_litter];
    effects->next_litter = (effects->next_litter + 1) % LITTER_MAX;
    const Particle body = {PARTICLE_LITTER, point3_place(at), .height = at.z, .radius = radius,
                           .colour = tint};
    *litter = (Litter){body, kind, random_below(&effects->random, PROP_TURNS)};
    return litter;
}

/* From the right of the gun, with the shooter's own speed. */
static void eject(Effects *effects, const World *world, const Event *shot, bool is_shell)
{
    const Thing *shooter = world_find_thing(world, shot->source);
    const Point ahead = point_of(angle_vector(shooter->angle, FIXED_CELL));
    const float reach = 0.9F * cells_of_fixed(shooter->radius);
    const Point3 at = point3_along(point3_of(shot->origin, shot->origin_z),
                                   (Point3){ahead.x, ahead.y, -0.45F}, reach);
    Particle *body = &add_litter(effects, is_shell ? PROP_SHELL : PROP_CASING, at,
                                 is_shell ? 0.042F : 0.028F, rgb_grey(1))
                          ->body;
    const float aside = 0.036F + 0.012F * random_signed(&effects->random);
    const float forward = 0.05F + 0.012F * random_signed(&effects->random);
    const Point own = point_of(shooter->velocity);
    body->velocity = (Point){own.x + ahead.x * forward - ahead.y * aside,
                             own.y + ahead.y * forward + ahead.x * aside};
    body->rise = 0.035F + 0.008F * random_signed(&effects->random);
}

static void scatter_rubble(Effects *effects, const Grid *grid, Point centre, Rgb colour)
{
    enum { PIECES = 22 };
    const Sector sector = sector_under(grid, centre, 1);
    const float tall = float_min(sector.ceiling - sector.floor, 3);
    for (int32_t i = 0; i < PIECES; i++) {
        Point3 at = {centre.x, centre.y, sector.floor + tall * ((float)i + 0.5F) / PIECES};
        at.x += 0.45F * random_signed(&effects->random);
        at.y += 0.45F * random_signed(&effects->random);
        const float size = random_signed(&effects->random);
        Particle *body = &add_litter(effects, PROP_CHIP, at, 0.05F + 0.11F * size * size,
                                     rgb_scale(colour, 2.2F))
                              ->body;
        body->velocity = (Point){0.09F * (at.x - centre.x), 0.09F * (at.y - centre.y)};
        body->rise = 0.02F * random_signed(&effects->random);
    }
}

static void move_litter(Litter *litter, const Grid *grid, const Looks *looks)
{
    Particle *body = &litter->body;
    const Sector sector = sector_under(grid, body->at, 1);
    if (litter->rests) {
        const Texture *floor = look_at(looks, sector.source.x, sector.source.y)->floor;
        body->velocity = (Point){floor->drift_x, floor->drift_y};
        body->rise = 0;
        /* A floor that sinks takes it along, but one that ends lets it fall. */
        litter->rests = body->height < sector.floor + 0.2F;
        body->height = litter->rests ? sector.floor : body->height;
        body->at = (Point){body->at.x + body->velocity.x, body->at.y + body->velocity.y};
    } else {
        litter->rests = particle_move(body, grid) && body->rise < RESTING_RISE;
        litter->turn =
            (litter->turn + (litter->kind != PROP_CHIP || body->age_tics % 3 == 0)) % PROP_TURNS;
    }
    const bool landed = litter->rests || body->height < sector.floor + 0.05F;
    if (sector.wall || (landed && floor_is_liquid(grid, looks, body->at))) {
        body->radius = 0;
    }
}

/* The pellets of one shell come one after another. */
static int32_t count_pellets(const World *world, const Event *first)
{
    int32_t count = 0;
    for (const Event *event = first; event < world->events + world->event_count && count < 3;
         event++) {
        count += event->kind == EVENT_SHOT && event->source == first->source &&
                 event->origin.x == first->origin.x && event->origin.y == first->origin.y;
    }
    return count;
}

void litter_tic(Effects *effects, const World *world, const Looks *looks)
{
    for (Litter *litter = effects->litter; litter < effects->litter + LITTER_MAX; litter++) {
        if (litter->body.radius > 0) {
            move_litter(litter, &world->grid, looks);
        }
    }
    ThingId shooter = 0;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->kind == EVENT_SHOT && event->source != shooter && shot_is_bullet(world, event)) {
            shooter = event->source;
            eject(effects, world, event, count_pellets(world, event) > 2);
        } else if (event->kind == EVENT_BREAK && event->amount != 0) {
            scatter_rubble(effects, &world->grid, point_of(event->position),
                           wall_colour(looks, event));
        }
    }
}
