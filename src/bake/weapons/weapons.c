/* Bakes the first-person weapons and their flashes. */
#include "catalogue.h"
#include "weapons/weapon.h"

enum { LINES = 540, CANVAS_WIDTH = 1280, CANVAS_HEIGHT = LINES + 10 };

static const Camera CAMERA_HELD = {.focal = 800, .screen_lines = LINES, .detail = .29f};

static Frame pose_frame(const Pose *pose)
{
    float scale = pose->place.z / CAMERA_HELD.focal;
    return joint(WORLD, V(pose->place.x * scale, -pose->place.y * scale, -pose->place.z),
                 V(-pose->turn.x, 180 + pose->turn.y, pose->turn.z));
}

Vec discharge_point(const Discharge *discharge, Vec point)
{
    Vec p = at(discharge->gun, point);
    return mul(V(p.x, p.y, 0), CAMERA_HELD.focal / -p.z);
}

void discharge_powder(Discharge *discharge, Vec muzzle, float reach)
{
    Blaze *blaze = &discharge->behind;
    Vec ahead = mad(muzzle, unit(muzzle), -reach * .16f);
    blaze_cloud(blaze, (Cloud){ahead, reach * .58f, .74f, .5f, 0, blaze->seed});
    blaze_star(blaze, ahead, reach * 1.25f, 11, .85f);
    for (int side = -1; side <= 1; side += 2) {
        float angle = 90 + side * blaze_roll(blaze, 72, 90);
        blaze_tongue(blaze, muzzle, blaze_polar(muzzle, angle, reach * 1.45f), reach * .2f, 1);
    }
    blaze_star(blaze, muzzle, reach * .7f, 7, 1.15f);
    blaze_sparks(blaze, ahead, reach * .7f, reach * 1.6f, (int)(reach / 3));
    blaze_sparks(&discharge->before, muzzle, reach * .3f, reach * 1.2f, 6);
}

void discharge_buckshot(Discharge *discharge, Vec muzzle)
{
    Blaze *blaze = &discharge->behind;
    if (discharge->size > .9f) {
        discharge_powder(discharge, muzzle, 90 * discharge->size);
        return;
    }
    Vec above = add(muzzle, V(0, 14, 0));
    blaze_cloud(blaze, (Cloud){above, 76, .64f, .72f, 1, blaze->dice});
    blaze_star(blaze, muzzle, 56, 9, .9f);
    blaze_sparks(blaze, above, 80, 180, 24);
}

/* A weapon is never in fog or in a corner's shade, so paint that suits the world is gaudy on it. */
static void subdue(Picture *picture)
{
    for (int i = 0; i < picture->width * picture->height; i++) {
        if (picture->pixels[i].a == ALPHA_SOLID) {
            Vec colour = pixel_colour(picture->pixels[i]);
            float grey = dot(colour, V(.3f, .59f, .11f));
            colour = mul(mix(V(grey, grey, grey), colour, .76f), .84f);
            picture_put(picture, i % picture->width, i / picture->width, colour, ALPHA_SOLID);
        }
    }
}

static Picture render_pose(Bake *bake, const Pose *pose, float flash)
{
    const Weapon *weapon = bake->asset->data;
    Model *model = bake_model(bake);
    model->bone = pose_frame(pose);
    if (weapon->body) {
        weapon->body(model, pose->action);
    }
    weapon->hands(model, pose->action);
    glow_light(model, add(weapon->muzzle, V(10, 18, -6)), weapon->light, 90 * flash);
    Picture picture = bake_render(bake, model, CAMERA_HELD);
    subdue(&picture);
    return picture;
}

static Pixel pixel_at_anchor(const Picture *picture, int x, int y)
{
    return picture_get(picture, x + picture->anchor_x, y + picture->anchor_y);
}

/* Draws the weapon over the screen, but leaves a hole wherever `beneath` already looks the same. */
static void draw_weapon(Picture *screen, const Picture *weapon, const Picture *beneath)
{
    for (int i = 0; i < screen->width * screen->height; i++) {
        int x = i % screen->width - screen->anchor_x, y = i / screen->width - screen->anchor_y;
        Pixel own = pixel_at_anchor(weapon, x, y), other = pixel_at_anchor(beneath, x, y);
        if (own.a) {
            bool same = other.a && len(sub(pixel_colour(own), pixel_colour(other))) < .14f;
            own.a = same ? 0 : own.a;
            screen->pixels[i] = own;
        }
    }
}

static void bake_layers(Bake *bake, const Pose *pose, Flash flash, const Picture *beneath)
{
    const Weapon *weapon = bake->asset->data;
    Vec crosshair = V(CANVAS_WIDTH / 2.f, LINES / 2.f, 0);
    int seed = flash.frame * 31 + (int)weapon->muzzle.z;
    Discharge discharge = {blaze_new(CANVAS_WIDTH, CANVAS_HEIGHT, crosshair, 1, seed),
                           blaze_new(CANVAS_WIDTH, CANVAS_HEIGHT, crosshair, 1, -seed),
                           pose_frame(pose), .size = flash.fire};
    discharge.muzzle = discharge_point(&discharge, weapon->muzzle);
    if (flash.fire > 0) {
        weapon->fire(&discharge);
    }
    Picture screen = blaze_picture(&discharge.behind, weapon->palette);
    Picture lit = render_pose(bake, pose, flash.fire);
    lit.anchor_y -= LINES / 2;
    draw_weapon(&screen, &lit, beneath);
    blaze_paint(&discharge.before, weapon->palette, &screen);
    screen.anchor_y = LINES;
    bake_painted_frame(bake, &screen, CAMERA_HELD, flash.frame);
    picture_free(&lit);
    picture_free(&screen);
    blaze_free(&discharge.behind);
    blaze_free(&discharge.before);
}

static void bake_held(Bake *bake)
{
    const Weapon *weapon = bake->asset->data;
    for (const Pose *pose = weapon->poses; pose->frame; pose++) {
        if (bake_wants(bake, pose->frame)) {
            bake_layers(bake, pose, (Flash){pose->frame, .fire = pose->fire}, &(Picture){0});
        }
    }
}

static void bake_flashes(Bake *bake)
{
    const Weapon *weapon = bake->asset->data;
    for (const Flash *flash = weapon->flashes; flash->frame; flash++) {
        if (bake_wants(bake, flash->frame)) {
            const Pose *pose = &weapon->poses[flash->over - 'A'];
            Picture unlit = render_pose(bake, pose, 0);
            unlit.anchor_y -= LINES / 2;
            bake_layers(bake, pose, *flash, &unlit);
            picture_free(&unlit);
        }
    }
}

static void bake_held_and_flashes(Bake *bake)
{
    bake_held(bake);
    bake_flashes(bake);
}

const Asset WEAPON_ASSETS[] = {
    {"held_fist", bake_held, &FIST},
    {"held_saw", bake_held, &SAW},
    {"held_pistol", bake_held, &PISTOL},
    {"flash_pistol", bake_flashes, &PISTOL},
    {"held_shotgun", bake_held, &SHOTGUN},
    {"flash_shotgun", bake_flashes, &SHOTGUN},
    {"held_double_shotgun", bake_held_and_flashes, &DOUBLE_SHOTGUN},
    {"held_machine_gun", bake_held, &MACHINE_GUN},
    {"flash_machine_gun", bake_flashes, &MACHINE_GUN},
    {"held_rocket_launcher", bake_held, &ROCKET_LAUNCHER},
    {"flash_rocket_launcher", bake_flashes, &ROCKET_LAUNCHER},
    {"held_plasma_gun", bake_held, &PLASMA_GUN},
    {"flash_plasma_gun", bake_flashes, &PLASMA_GUN},
    {"held_big_gun", bake_held, &BIG_GUN},
    {"flash_big_gun", bake_flashes, &BIG_GUN},
    {0},
};
