#include "items/items.h"

#include "catalogue.h"

enum { CANVAS_SIZE = 560 };

/* Lifts the shadows, so that an item stands out from a dark floor. */
static void brighten(Picture *picture)
{
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            Pixel pixel = picture_get(picture, x, y);
            if (pixel.a == ALPHA_SOLID) {
                Vec colour = pixel_colour(pixel);
                float peak = hi(colour.x, hi(colour.y, colour.z));
                picture_put(picture, x, y, mul(colour, 1 / (.52f + .48f * peak)), ALPHA_SOLID);
            }
        }
    }
}

/* Lights the top of each column of pixels, and makes it full-bright. */
static void light_rim(Picture *picture)
{
    enum { DEPTH = 5 };
    for (int x = 0; x < picture->width; x++) {
        int top = 0;
        while (top < picture->height && picture_get(picture, x, top).a == 0) {
            top++;
        }
        for (int y = top; y < top + DEPTH && picture_get(picture, x, y).a == ALPHA_SOLID; y++) {
            Vec colour = pixel_colour(picture_get(picture, x, y));
            picture_put(picture, x, y, mix(colour, V(1, .92, .7), .95f - .2f * (y - top)),
                        ALPHA_GLOW);
        }
    }
}

static void bake_item_frame(Bake *bake, const Item *item, int frame)
{
    Camera camera = {
        .yaw = item->yaw, .pitch = ITEM_PITCH, .floor = true, .zoom = 2.75, .detail = .5};
    float phase = frame / hi(item->frames - 1, 1);
    Model *model = bake_model(bake);
    item->build(model, item, phase);
    Picture body = bake_render(bake, model, camera);
    brighten(&body);
    if (item->rim_lit) {
        light_rim(&body);
    }

    Vec foot = V(CANVAS_SIZE * .5f, CANVAS_SIZE * .75f, 0);
    Blaze blaze = blaze_new(CANVAS_SIZE, CANVAS_SIZE, foot, camera.zoom, 0);
    if (item->aura) {
        item->aura(&blaze, phase);
    }
    Picture whole = blaze_picture(&blaze, item->palette);
    picture_overlay(&whole, &body);
    bake_painted_frame(bake, &whole, camera, 'A' + frame);
    picture_free(&whole);
    picture_free(&body);
    blaze_free(&blaze);
}

static void bake_item(Bake *bake)
{
    const Item *item = bake->asset->data;
    for (int frame = 0; frame < item->frames; frame++) {
        if (bake_wants(bake, 'A' + frame)) {
            bake_item_frame(bake, item, frame);
        }
    }
}

const Asset ITEM_ASSETS[] = {
    {"saw", bake_item, &SAW_ITEM},
    {"shotgun", bake_item, &SHOTGUN_ITEM},
    {"double_shotgun", bake_item, &DOUBLE_SHOTGUN_ITEM},
    {"machine_gun", bake_item, &MACHINE_GUN_ITEM},
    {"rocket_launcher", bake_item, &ROCKET_LAUNCHER_ITEM},
    {"plasma_gun", bake_item, &PLASMA_GUN_ITEM},
    {"big_gun", bake_item, &BIG_GUN_ITEM},
    {"clip", bake_item, &CLIP_ITEM},
    {"shells", bake_item, &SHELLS},
    {"rocket", bake_item, &ROCKET},
    {"cell", bake_item, &CELL},
    {"bullet_box", bake_item, &BULLET_BOX},
    {"shell_box", bake_item, &SHELL_BOX},
    {"rocket_box", bake_item, &ROCKET_BOX},
    {"cell_pack", bake_item, &CELL_PACK},
    {"backpack", bake_item, &BACKPACK},
    {"first_aid", bake_item, &FIRST_AID},
    {"medkit", bake_item, &MEDKIT},
    {"tonic", bake_item, &TONIC},
    {"hourglass", bake_item, &HOURGLASS},
    {"strength_pack", bake_item, &STRENGTH_PACK},
    {"armour_scrap", bake_item, &ARMOUR_SCRAP},
    {"light_armour", bake_item, &LIGHT_ARMOUR},
    {"heavy_armour", bake_item, &HEAVY_ARMOUR},
    {"hazard_suit", bake_item, &HAZARD_SUIT},
    {"area_map", bake_item, &AREA_MAP},
    {"night_goggles", bake_item, &NIGHT_GOGGLES},
    {"forge_orb", bake_item, &FORGE_ORB},
    {"life_orb", bake_item, &LIFE_ORB},
    {"ward_orb", bake_item, &WARD_ORB},
    {"shade_orb", bake_item, &SHADE_ORB},
    {"blue_card", bake_item, &BLUE_CARD},
    {"red_card", bake_item, &RED_CARD},
    {"yellow_card", bake_item, &YELLOW_CARD},
    {"blue_skull", bake_item, &BLUE_SKULL},
    {"red_skull", bake_item, &RED_SKULL},
    {"yellow_skull", bake_item, &YELLOW_SKULL},
    {0},
};
