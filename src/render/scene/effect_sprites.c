/* Particles as blobs, litter as pictures, and explosions and gunfire as moving lamps. */
#include "scene/scene.h"

/* Particles fade out before they come near enough to fill the screen. */
#define PARTICLE_DEPTH_MIN 0.35F
#define SMOKE_RADIUS_MAX 0.3F   /* of the focal length */
#define SPECK_RADIUS_MAX 0.009F /* likewise; a speck only ever approaches it */

/* Litter is left out where it would be a pixel or two. */
#define LITTER_RADII_MAX 400.0F

/* A near speck is a streak: a row of shrinking blobs, as long as its path in this many tics. */
#define STREAK_TICS 0.7F
#define STREAK_RADIUS_MIN_PIXELS 2.5F
enum { STREAK_BLOBS_MAX = 6 };

static VisibleSprite particle_sprite(const Particle *particle, Projection spot, float life_left,
                                     float focal)
{
    /* A speck too small for a pixel is drawn larger and fainter. */
    float true_radius = particle->radius * spot.scale;
    if (particle->kind != PARTICLE_SMOKE) {
        true_radius /= 1 + true_radius / (SPECK_RADIUS_MAX * focal);
    }
    const float radius = float_max(true_radius, 1.2F);
    const float nearness = float_min((spot.depth - PARTICLE_DEPTH_MIN) * 3, 1);
    const float presence = nearness * true_radius / radius;
    VisibleSprite sprite = {
        .kind = SPRITE_BLOB, .depth = spot.depth, .blob = {spot.x, spot.y, radius, 1, 0}};
    if (particle->kind == PARTICLE_SPARK) {
        sprite.colour = rgb_scale(particle->colour, float_min(2.5F * life_left, 1.8F) * presence);
        return sprite;
    }
    if (particle->kind == PARTICLE_SMOKE) {
        sprite.role = ROLE_EFFECT;
        const float thinning = float_clamp(2 - 2 * radius / (SMOKE_RADIUS_MAX * focal), 0, 1);
        sprite.blob.opacity =
            0.55F * life_left * float_min(0.15F + 3 * (1 - life_left), 1) * presence * thinning;
    } else {
        sprite.blob.hardness = 2.5F;
        sprite.blob.opacity = float_min(4 * life_left, 1) * presence;
    }
    sprite.colour = rgb_scale(particle->colour, sprite.blob.opacity);
    sprite.lit = true;
    return sprite;
}

static Point particle_place(const Particle *particle, float tics_ago)
{
    return (Point){particle->at.x - particle->velocity.x * tics_ago,
                   particle->at.y - particle->velocity.y * tics_ago};
}

static Projection project_particle(const Lens *lens, const Particle *particle, float tics_ago)
{
    return lens_project(lens, particle_place(particle, tics_ago),
                        particle->height - particle->rise * tics_ago);
}

static void add_streak(Scene *scene, VisibleSprite sprite, Projection tail, uint32_t serial)
{
    const Blob head = sprite.blob;
    const Point way = {tail.x - head.x, tail.y - head.y};
    const float length = hypotf(way.x, way.y);
    float along = 0;
    for (int32_t i = 1; i < STREAK_BLOBS_MAX; i++) {
        along += 0.8F * sprite.blob.radius;
        if (!(along < length)) {
            return;
        }
        sprite.blob.x = head.x + way.x * along / length;
        sprite.blob.y = head.y + way.y * along / length;
        sprite.blob.radius *= 0.86F;
        sprite.blob.opacity *= 0.85F;
        sprite.colour = rgb_scale(sprite.colour, sprite.lit ? 0.85F : 0.7F);
        scene_add_blob(scene, sprite, serial);
    }
}

static void add_particle(Scene *scene, const Particle *particle, uint32_t serial)
{
    const float back = particle->age_tics > 0 ? 1 - scene->between : 0;
    const Projection spot = project_particle(&scene->lens, particle, back);
    if (!spot.in_front || spot.depth <= PARTICLE_DEPTH_MIN) {
        return;
    }
    const float life_left = 1 - ((float)particle->age_tics - back) / (float)particle->life_tics;
    VisibleSprite sprite = particle_sprite(particle, spot, life_left, scene->lens.focal);
    sprite.place = particle_place(particle, back);
    sprite.height = particle->height;
    if (sprite.lit && sprite.blob.opacity <= 0.01F) {
        return;
    }
    scene_add_blob(scene, sprite, serial);
    if (particle->kind != PARTICLE_SMOKE && sprite.blob.radius > STREAK_RADIUS_MIN_PIXELS) {
        const Projection tail = project_particle(&scene->lens, particle, back + STREAK_TICS);
        if (tail.in_front) {
            add_streak(scene, sprite, tail, serial);
        }
    }
}

static void add_litter(Scene *scene, const Litter *litter, uint32_t serial)
{
    const Particle *body = &litter->body;
    const float back = body->age_tics > 0 ? 1 - scene->between : 0;
    const Point at = particle_place(body, back);
    const float depth = lens_depth(&scene->lens, at);
    if (depth < PARTICLE_DEPTH_MIN || depth > body->radius * LITTER_RADII_MAX) {
        return;
    }
    const float height = litter->rests ? sector_under(&scene->world->grid, at, scene->between).floor
                                       : body->height - body->rise * back;
    const Projection spot = lens_project(&scene->lens, at, height);
    const float texel = 2 * body->radius * spot.scale / PROP_SIDE;
    const SpritePose pose = {.view = {scene->visuals->props.pictures[litter->kind][litter->turn]},
                             .x = spot.x,
                             .y = spot.y,
                             .texel_size = {texel, texel},
                             .depth = depth,
                             .place = at,
                             .height = height,
                             .shade = rgb_add(rgb_grey(1), rgb_scale(body->colour, -0.8F)),
                             .serial = serial};
    scene_add_pose(scene, &pose);
}

/* A weapon is firing while it has a flash, or while its own picture is bright. */
static void add_gunfire(Scene *scene, int32_t index, float strength)
{
    const World *world = scene->world;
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
                                       vec2_add(body->position, ahead), scene->between);
        Lamp lamp = lamp_of_glow(&world->grid, (Glow){glow.colour, glow.reach, EYE_HEIGHT}, at,
                                 fixed_between(body->previous_z, body->z, scene->between));
        lamp.colour = rgb_scale(lamp.colour, strength);
        lighting_add_lamp(&scene->lighting, lamp);
    }
}

void scene_add_effects(Scene *scene)
{
    const Effects *effects = &scene->visuals->effects;
    const float strength = float_mix(0.25F, 1, float_clamp(scene->view->options.flash, 0, 1));
    for (uint32_t i = 0; i < PARTICLES_MAX; i++) {
        if (effects->particles[i].age_tics < effects->particles[i].life_tics) {
            add_particle(scene, &effects->particles[i], UINT32_MAX - i);
        }
    }
    for (uint32_t i = 0; i < LITTER_MAX; i++) {
        if (effects->litter[i].body.radius > 0) {
            add_litter(scene, &effects->litter[i], UINT32_MAX - PARTICLES_MAX - i);
        }
    }
    for (int32_t i = 0; i < FLASHES_MAX; i++) {
        const Flash *flash = &effects->flashes[i];
        if (flash->tics_left > 0) {
            Lamp lamp = flash->lamp;
            const float left = ((float)flash->tics_left - scene->between) / FLASH_TICS;
            lamp.colour = rgb_scale(lamp.colour, strength * left);
            lighting_add_lamp(&scene->lighting, lamp);
        }
    }
    for (int32_t player = 0; player < scene->world->setup.player_count; player++) {
        add_gunfire(scene, player, 0.7F * strength);
    }
}
