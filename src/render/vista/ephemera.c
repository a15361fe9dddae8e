/* Particles as blobs, and explosions and gunfire as moving lamps. */
#include "vista/vista.h"

/* Particles fade out before they come near enough to fill the screen. */
#define PARTICLE_DEPTH_MIN 0.35F
#define SMOKE_RADIUS_MAX 0.3F /* of the focal length */

static Figure particle_figure(const Particle *particle, Projection spot, float life_left,
                              float focal)
{
    /* A speck too small for a pixel is drawn larger and fainter. */
    const float true_radius = particle->radius * spot.scale;
    const float radius = float_max(true_radius, 1.2F);
    const float nearness = float_min((spot.depth - PARTICLE_DEPTH_MIN) * 3, 1);
    const float presence = nearness * true_radius / radius;
    Figure figure = {
        .kind = FIGURE_BLOB, .depth = spot.depth, .blob = {spot.x, spot.y, radius, 1, 0}};
    if (particle->kind == PARTICLE_SPARK) {
        figure.colour = rgb_scale(particle->colour, float_min(2.5F * life_left, 1.8F) * presence);
        return figure;
    }
    if (particle->kind == PARTICLE_SMOKE) {
        const float thinning = float_clamp(2 - 2 * radius / (SMOKE_RADIUS_MAX * focal), 0, 1);
        figure.blob.opacity = 0.55F * life_left * presence * thinning;
    } else {
        figure.blob.hardness = 2.5F;
        figure.blob.opacity = float_min(4 * life_left, 1) * presence;
    }
    figure.colour = rgb_scale(particle->colour, figure.blob.opacity);
    figure.lit = true;
    return figure;
}

static void add_particle(Vista *vista, const Particle *particle, uint32_t serial)
{
    const float back = particle->age_tics > 0 ? 1 - vista->between : 0;
    const Point at = {particle->at.x - particle->velocity.x * back,
                      particle->at.y - particle->velocity.y * back};
    const Projection spot =
        lens_project(&vista->lens, at, particle->height - particle->rise * back);
    if (spot.in_front && spot.depth > PARTICLE_DEPTH_MIN) {
        const float life_left = 1 - ((float)particle->age_tics - back) / (float)particle->life_tics;
        Figure figure = particle_figure(particle, spot, life_left, vista->lens.focal);
        figure.place = at;
        if (!figure.lit || figure.blob.opacity > 0.01F) {
            vista_add_blob(vista, figure, serial);
        }
    }
}

/* A weapon is firing while it has a flash, or while its own picture is bright. */
static void add_gunfire(Vista *vista, int32_t index, float strength)
{
    const World *world = vista->world;
    const Player *player = &world->players[index];
    const bool bright =
        player->held.frame != NONE && world->tables->frames[player->held.frame].bright;
    if ((player->flash.frame == NONE && !bright) || player->inventory.weapon == NONE) {
        return;
    }
    const Glow glow = world->tables->weapons[player->inventory.weapon].light;
    if (glow.colour != 0) {
        const Thing *body = world_body(world, index);
        const Vec2 ahead = angle_vector(body->angle, body->radius * 3 / 4);
        const Point at = point_between(vec2_add(body->previous_position, ahead),
                                       vec2_add(body->position, ahead), vista->between);
        Lamp lamp = lamp_of_glow(world->level, (Glow){glow.colour, glow.reach, EYE_HEIGHT}, at, 0);
        lamp.colour = rgb_scale(lamp.colour, strength);
        lighting_add_lamp(&vista->lighting, lamp);
    }
}

void vista_add_effects(Vista *vista)
{
    const Effects *effects = &vista->decor->effects;
    const float strength = float_mix(0.25F, 1, float_clamp(vista->view->options.flash, 0, 1));
    for (uint32_t i = 0; i < PARTICLES_MAX; i++) {
        if (effects->particles[i].age_tics < effects->particles[i].life_tics) {
            add_particle(vista, &effects->particles[i], UINT32_MAX - i);
        }
    }
    for (int32_t i = 0; i < FLASHES_MAX; i++) {
        const Flash *flash = &effects->flashes[i];
        if (flash->tics_left > 0) {
            Lamp lamp = flash->lamp;
            const float left = ((float)flash->tics_left - vista->between) / FLASH_TICS;
            lamp.colour = rgb_scale(lamp.colour, strength * left);
            lighting_add_lamp(&vista->lighting, lamp);
        }
    }
    for (int32_t player = 0; player < vista->world->setup.player_count; player++) {
        add_gunfire(vista, player, 0.7F * strength);
    }
}
