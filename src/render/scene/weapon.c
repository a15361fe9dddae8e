/* The weapon in the player's hands, its flash, and the kicking leg. */
#include "cinderhold/render/hands.h"
#include "scene/scene.h"

enum { SWING_TICS = 64 };

/* Shares of the viewport's height. */
#define DIP 0.055F
#define RECOIL 0.03F
#define KICK_DROP 0.09F
#define KICK_ASIDE 0.14F
#define LOWERED 0.7F

/* Where the bottom centre of the screen has moved to, as far as the weapon is concerned. It never
 * rises, which would show the ends of the arms. */
static Point grip(const Scene *scene)
{
    const World *world = scene->world;
    const View *view = scene->view;
    const Player *player = &world->players[scene->player];
    const float swing = float_clamp(view->options.bob, 0, 1) *
                        player_bob(world, scene->player, scene->between) *
                        (1 - 0.8F * scene->jolts.aiming);
    const float phase = world_phase(world, scene->between, SWING_TICS);
    const float lowered = float_mix((float)player->previous_lowered_tics,
                                    (float)player->lowered_tics, scene->between) /
                          WEAPON_LOWER_TICS;
    const float drop = DIP * swing * fabsf(sinf(phase)) + RECOIL * scene->jolts.recoil +
                       LOWERED * lowered + KICK_DROP * scene->jolts.kicking;
    const Rect port = view->viewport;
    const float height = (float)port.height;
    return (Point){(float)int_min(port.x, 0) + (float)port.width / 2 +
                       height *
                           (HANDS_SWAY * swing * cosf(phase) + KICK_ASIDE * scene->jolts.kicking),
                   (float)int_min(port.y, 0) + height * (1 + drop)};
}

static void add_overlay(Scene *scene, FrameId id, Point at, float depth, float fade)
{
    const FrameId *stand_ins = scene->visuals->stand_ins;
    id = id != NONE && stand_ins != NULL ? stand_ins[id] : id;
    const Frame *frame = id != NONE ? &scene->world->tables->frames[id] : NULL;
    if (frame == NULL || frame->sprite == NONE) {
        return;
    }
    const Sprite *sprite = scene->visuals->sprites[frame->sprite];
    const SpriteView view = view_or_placeholder(scene->visuals, &sprite, frame->letter, 0);
    const float scale =
        (float)scene->view->viewport.height / (float)int_max(sprite->screen_lines, 1);
    const SpritePose pose = {
        .view = view,
        .x = at.x,
        .y = at.y,
        .texel_size = {scale / float_clamp(sprite->pixel_aspect, 0.25F, 4), scale},
        .depth = depth,
        .place = {scene->lens.x, scene->lens.y},
        .height = scene->lens.eye - cells_of_fixed(EYE_HEIGHT),
        .fade = view.picture->soft ? fade : 0,
        .bright = frame->bright,
        .shimmers = !frame->bright && scene_power_shows(scene, POWER_INVISIBILITY)};
    scene_add_pose(scene, &pose);
}

void scene_add_weapon(Scene *scene)
{
    if (scene->player == NONE || !scene->view->weapon) {
        return;
    }
    const Player *player = &scene->world->players[scene->player];
    const Rect port = scene->view->viewport;
    add_overlay(scene, player->leg.frame,
                (Point){(float)int_min(port.x, 0) + (float)port.width / 2,
                        (float)(int_min(port.y, 0) + port.height)},
                DEPTH_MIN * 0.6F, 0);
    if (int_min(player->lowered_tics, player->previous_lowered_tics) < WEAPON_LOWER_TICS) {
        const Point at = grip(scene);
        add_overlay(scene, player->held.frame, at, DEPTH_MIN / 2, 0);
        /* The target shows through a flash. */
        add_overlay(scene, player->flash.frame, at, DEPTH_MIN / 4,
                    float_mix(0.7F, 0.42F, float_clamp(scene->view->options.flash, 0, 1)));
    }
}
