/* Bakes the first-person weapons and their flashes. */
#include "catalogue.h"
#include "weapons/weapon.h"

enum { LINES = 540, CANVAS_WIDTH = 720, CANVAS_HEIGHT = LINES + 10 };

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

void discharge_jets(Discharge *discharge, Vec muzzle, float reach, int pairs)
{
    Blaze *blaze = &discharge->behind;
    for (int i = 0; i < 2 * pairs; i++) {
        static const float RISES[] = {4, 38, -30, 64}, LENGTHS[] = {1, .74f, .7f, .56f};
        float rise = RISES[i / 2] + blaze_roll(blaze, -7, 7);
        float length = reach * LENGTHS[i / 2] * blaze_roll(blaze, .85f, 1.1f);
        blaze_jet(blaze, muzzle, polar(muzzle, i % 2 ? rise : 180 - rise, length), length * .15f,
                  1.1f);
    }
    blaze_flare(blaze, muzzle, V(reach * .9f, reach * .62f, 0), 1.15f);
    blaze_sparks(blaze, muzzle, reach * .45f, reach * 1.1f, (int)(reach / 5));
    blaze_sparks(&discharge->before, muzzle, reach * .3f, reach * .8f, 4);
}

void discharge_buckshot(Discharge *discharge, Vec muzzle, float side)
{
    Blaze *blaze = &discharge->behind;
    bool fresh = discharge->size > .9f;
    float reach = fresh ? 40 : 58;
    blaze_cloud(blaze, (Cloud){add(muzzle, V(side * reach, fresh ? 6 : 12, 0)), reach * .85f,
                               fresh ? .76f : .54f, fresh ? .3f : .55f, !fresh, side > 0});
    if (!fresh) {
        blaze_flare(blaze, muzzle, V(84, 56, 0), .9f);
        blaze_sparks(blaze, muzzle, 70, 170, 14);
    }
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

/* Anchored on the crosshair. */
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
    picture.anchor_y -= LINES / 2;
    return picture;
}

static Pixel pixel_at_anchor(const Picture *picture, int x, int y)
{
    return picture_get(picture, x + picture->anchor_x, y + picture->anchor_y);
}

/* Cuts the weapon out of the fire behind it, and puts there only the light that the fire adds. */
static void light_weapon(Picture *screen, const Picture *lit, const Picture *unlit)
{
    for (int i = 0; i < screen->width * screen->height; i++) {
        int column = i % screen->width, row = i / screen->width;
        int x = column - screen->anchor_x, y = row - screen->anchor_y;
        Pixel plain = pixel_at_anchor(unlit, x, y);
        if (plain.a) {
            Vec base = pixel_colour(plain);
            Vec light = sub(pixel_colour(pixel_at_anchor(lit, x, y)), base);
            Vec tinted = V(base.x * light.x, base.y * light.y, base.z * light.z);
            float share = ease(.05f, .3f, len(light));
            picture_put(screen, column, row, mad(mad(base, light, .25f), tinted, 4),
                        (int)(share * 8) * 28);
        }
    }
}

/* Cools the fire to nothing round the crosshair, and the feet of a distant target below it. */
static void clear_the_aim(Blaze *blaze)
{
    for (int i = 0; i < blaze->width * blaze->height; i++) {
        int x = i % blaze->width - (int)blaze->origin.x,
            y = i / blaze->width - (int)blaze->origin.y;
        float away = len2(hi(fabsf((float)x) - 8, 0) * .7f, hi(fabsf((float)y - 4) - 20, 0));
        float kept = ease(6, 30 + 26 * noise(V(x * .11f, y * .05f, 0)), away);
        blaze->heat[i] *= kept;
        blaze->cover[i] *= kept;
    }
}

/* A held frame is hard, so that it is sharp and its lamps glow; its sparks must be hard too. */
static void draw_hard(Picture *screen, const Blaze *blaze, BlazePalette palette)
{
    Picture fire = blaze_picture(blaze, palette);
    for (int i = 0; i < fire.width * fire.height; i++) {
        fire.pixels[i].a = fire.pixels[i].a > 150 ? ALPHA_GLOW : 0;
    }
    picture_draw(screen, &fire, 0, 0);
    picture_free(&fire);
}

static Discharge discharge_new(const Weapon *weapon, const Pose *pose, char frame, float size)
{
    Vec crosshair = V(CANVAS_WIDTH / 2.f, LINES / 2.f, 0);
    int seed = frame * 31 + (int)weapon->muzzle.z;
    Discharge discharge = {blaze_new_soft(CANVAS_WIDTH, CANVAS_HEIGHT, crosshair, 1, seed),
                           blaze_new_soft(CANVAS_WIDTH, CANVAS_HEIGHT, crosshair, 1, -seed),
                           pose_frame(pose), .size = size};
    discharge.muzzle = discharge_point(&discharge, weapon->muzzle);
    if (size > 0) {
        weapon->fire(&discharge);
    }
    return discharge;
}

/* Writes the screen as a frame, and frees it and its fire. */
static void finish(Bake *bake, Picture *screen, Discharge *discharge, char frame)
{
    screen->anchor_y = LINES;
    bake_painted_frame(bake, screen, CAMERA_HELD, frame);
    picture_free(screen);
    blaze_free(&discharge->behind);
    blaze_free(&discharge->before);
}

static void bake_held(Bake *bake)
{
    const Weapon *weapon = bake->asset->data;
    for (const Pose *pose = weapon->poses; pose->frame; pose++) {
        if (bake_wants(bake, pose->frame)) {
            Discharge discharge = discharge_new(weapon, pose, pose->frame, pose->fire);
            Picture screen = picture_new(CANVAS_WIDTH, CANVAS_HEIGHT);
            Picture body = render_pose(bake, pose, pose->fire);
            screen.anchor_x = CANVAS_WIDTH / 2;
            draw_hard(&screen, &discharge.behind, weapon->palette);
            picture_draw(&screen, &body, screen.anchor_x - body.anchor_x,
                         LINES / 2 - body.anchor_y);
            draw_hard(&screen, &discharge.before, weapon->palette);
            picture_free(&body);
            finish(bake, &screen, &discharge, pose->frame);
        }
    }
}

static void bake_flashes(Bake *bake)
{
    const Weapon *weapon = bake->asset->data;
    for (const Flash *flash = weapon->flashes; flash->frame; flash++) {
        if (bake_wants(bake, flash->frame)) {
            const Pose *pose = &weapon->poses[flash->over - 'A'];
            Discharge discharge = discharge_new(weapon, pose, flash->frame, flash->fire);
            blaze_bloom(&discharge.behind, 9, .3f);
            blaze_bloom(&discharge.before, 5, .5f);
            clear_the_aim(&discharge.behind);
            clear_the_aim(&discharge.before);
            Picture screen = blaze_picture(&discharge.behind, weapon->palette);
            Picture lit = render_pose(bake, pose, flash->fire), unlit = render_pose(bake, pose, 0);
            light_weapon(&screen, &lit, &unlit);
            blaze_paint(&discharge.before, weapon->palette, &screen);
            picture_free(&lit);
            picture_free(&unlit);
            finish(bake, &screen, &discharge, flash->frame);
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
    {"held_kick", bake_held, &KICK},
    {"held_fist_alt", bake_held, &HAYMAKER},
    {"held_saw_alt", bake_held, &SAW_LUNGE},
    {"held_pistol_alt", bake_held, &PISTOL_BOLT},
    {"flash_pistol_alt", bake_flashes, &PISTOL_BOLT},
    {"held_shotgun_alt", bake_held, &SHOTGUN_SLUG},
    {"flash_shotgun_alt", bake_flashes, &SHOTGUN_SLUG},
    {"held_double_shotgun_alt", bake_held, &DOUBLE_SHOTGUN_FLAME},
    {"flash_double_shotgun_alt", bake_flashes, &DOUBLE_SHOTGUN_FLAME},
    {"held_machine_gun_alt", bake_held, &MACHINE_GUN_BURST},
    {"flash_machine_gun_alt", bake_flashes, &MACHINE_GUN_BURST},
    {"held_rocket_launcher_alt", bake_held, &ROCKET_LOB},
    {"flash_rocket_launcher_alt", bake_flashes, &ROCKET_LOB},
    {"held_plasma_gun_alt", bake_held, &PLASMA_CHAIN},
    {"flash_plasma_gun_alt", bake_flashes, &PLASMA_CHAIN},
    {"held_big_gun_alt", bake_held, &BIG_GUN_VORTEX},
    {"flash_big_gun_alt", bake_flashes, &BIG_GUN_VORTEX},
    {0},
};
