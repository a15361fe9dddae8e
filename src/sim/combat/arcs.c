/* Projectiles that fall and bounce. */
#include "combat/combat.h"
#include "events.h"

enum {
    ARCS_TRIED = 7,
    ARC_TICS_MAX = 5 * TICS_PER_SECOND,
    CLIMB_MAX = 256 * FIXED_UNIT,
};

static void set_arc(const World *world, Thing *projectile, Vec2 way, Fixed rise, int32_t tics)
{
    const int64_t fall = (int64_t)thing_actor(world, projectile)->gravity * tics * (tics + 1) / 2;
    projectile->velocity = vec2_scale(way, 1, tics);
    projectile->climb = int_clamp((Fixed)((rise + fall) / tics), -CLIMB_MAX, CLIMB_MAX);
}

/* The last tic is not asked about: by then it has met the target or the floor. */
static bool arc_is_clear(const World *world, Thing probe, int32_t tics)
{
    for (int32_t tic = 1; tic < tics; tic++) {
        probe.climb -= thing_actor(world, &probe)->gravity;
        if (projectile_sweep(world, &probe, false).obstacle != OBSTACLE_NONE) {
            return false;
        }
        probe.position = vec2_add(probe.position, probe.velocity);
        probe.z += probe.climb;
    }
    return true;
}

bool arc_aim(const World *world, Thing *projectile, Fixed speed, Vec2 goal, Fixed goal_z)
{
    const Vec2 way = vec2_sub(goal, projectile->position);
    const Fixed rise = goal_z - thing_middle(world, projectile);
    const int32_t least = int_max(vec2_length(way) / int_max(speed, FIXED_UNIT), 1);
    const int32_t more = int_max(least / 3, 6);
    const bool walled = !trace_clear_of_walls(&world->grid, projectile->position, goal);
    for (int32_t i = 0; i < ARCS_TRIED && !walled && least + i * more <= ARC_TICS_MAX; i++) {
        set_arc(world, projectile, way, rise, least + i * more);
        if (arc_is_clear(world, *projectile, least + i * more)) {
            return true;
        }
    }
    set_arc(world, projectile, way, rise, least);
    return false;
}

static bool is_stopped(const World *world, Thing probe, Vec2 move)
{
    probe.velocity = move;
    probe.climb = 0;
    return !vec2_is_zero(move) && projectile_sweep(world, &probe, false).obstacle != OBSTACLE_NONE;
}

void arc_bounce(World *world, Thing *projectile, const Sweep *met)
{
    const ActorDef *def = thing_actor(world, projectile);
    const Ground ground = grid_ground_at(&world->grid, projectile->position);
    const Fixed next_z = thing_middle(world, projectile) + projectile->climb;
    Vec2 move = projectile->velocity;
    const bool east = is_stopped(world, *projectile, (Vec2){move.x, 0});
    const bool south = is_stopped(world, *projectile, (Vec2){0, move.y});
    const bool flat = next_z <= ground.opening.floor ||
                      (!ground.sky && next_z >= ground.opening.ceiling) ||
                      (met->obstacle == OBSTACLE_LEDGE && !is_stopped(world, *projectile, move));
    if (met->slant.x != 0) {
        move = vec2_sub(move, vec2_scale(met->slant, vec2_dot(move, met->slant), 1));
    } else if (east || south) {
        move = (Vec2){east ? -move.x : move.x, south ? -move.y : move.y};
    } else if (!flat) {
        move = (Vec2){-move.x, -move.y}; /* off the point of a corner */
    }
    const Fixed climb = flat ? -projectile->climb : projectile->climb;
    /* What has weight loses some of its speed. */
    projectile->velocity = def->gravity > 0 ? vec2_scale(move, 3, 4) : move;
    projectile->climb = def->gravity > 0 && flat ? climb * 5 / 8 : climb;
    projectile->angle = vec2_is_zero(move) ? projectile->angle : angle_of(move);
    projectile->timer++;
    event_emit(world, EVENT_BOUNCE, projectile);
    sound_from(world, projectile, def->bounce_sound);
}
