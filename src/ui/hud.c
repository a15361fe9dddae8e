/* Lengths here are lines of the 1,080-line design. */
#include "cinderhold/ui/hud.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cinderhold/render/hands.h"
#include "cinderhold/ui/font.h"
#include "cinderhold/ui/paint.h"
#include "skin_cache.h"

enum {
    MARGIN = 22,
    PLATE_WIDTH = 306,
    PLATE_HEIGHT = 106,
    LESSER_WIDTH = 229,
    LESSER_HEIGHT = 79,
    GAP = 8,
    KEY_SIDE = 62,
    KEY_STEP = 66,
    SMALL_TEXT = 36,
    NOTICE_TEXT = 48,
    BANNER_TEXT = 84,
    FADE_TICS = 14,
    LOW_HEALTH = 25,
};

typedef struct {
    Skin *skin;
    Canvas canvas;
    float scale;
    Rect safe; /* where the corners' contents go */
    const Hud *hud;
    const World *world;
    const Player *player;
    const Thing *body;
    Angle facing;
} Sheet;

HudOptions hud_default_options(void)
{
    return (HudOptions){1, CROSSHAIR_CROSS, .messages = true, .damage_marks = true};
}

float hud_scale(Canvas canvas, HudOptions options)
{
    /* Three plates stand side by side, and must fit the narrowest view. */
    return fminf((float)canvas.height / SKIN_LINES * options.size, (float)canvas.width / 1040);
}

Rect hud_safe_area(Canvas canvas, float scale)
{
    int32_t width = int_min(canvas.width, int_max(canvas.height * 7 / 3, scaled(scale, 2560)));
    return rect_inset((Rect){(canvas.width - width) / 2, 0, width, canvas.height},
                      scaled(scale, MARGIN));
}

static int32_t px(const Sheet *sheet, int32_t length)
{
    return scaled(sheet->scale, length);
}

static float fade_of(int32_t tics_left)
{
    return (float)tics_left / FADE_TICS;
}

/* Clockwise from straight ahead. */
static float bearing_radians(const Sheet *sheet, Vec2 origin)
{
    Angle toward = angle_of(vec2_sub(origin, sheet->body->position));
    return (float)angle_difference(sheet->facing, toward) * (3.14159265F / (float)ANGLE_180);
}

static void draw_counter(const Sheet *sheet, Rect plate, SkinPicture icon, int32_t count, bool low)
{
    int32_t side = plate.height * 62 / 100;
    int32_t digits = plate.height * 70 / 100;
    skin_draw(sheet->skin, sheet->canvas, SKIN_PLATE, plate);
    skin_draw(sheet->skin, sheet->canvas, icon,
              (Rect){plate.x + plate.width * 185 / 1000 - side / 2,
                     plate.y + (plate.height - side) / 2, side, side});
    if (low) {
        Rect window = {plate.x + plate.width * 36 / 100, plate.y + plate.height * 16 / 100,
                       plate.width * 58 / 100, plate.height * 68 / 100};
        float pulse = 0.36F + 0.14F * sinf((float)(sheet->world->tic % 32) * 0.19635F);
        paint_gradient(sheet->canvas, window, 0xFFE01808U, 0.1F, pulse);
    }
    skin_draw_number(sheet->skin, sheet->canvas, int_clamp(count, -99, 999),
                     plate.x + plate.width * 91 / 100, plate.y + (plate.height - digits) / 2,
                     digits);
}

static SkinPicture ammo_icon(const AmmoDef *ammo)
{
    static const char *const names[] = {"bullets", "shells", "rockets", "cells"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(names[i], ammo->name) == 0) {
            return (SkinPicture)(SKIN_BULLETS + i);
        }
    }
    return SKIN_CELLS;
}

/* A bar for each timed power, stacked upward from `above`. */
static void draw_powers(const Sheet *sheet, Rect above)
{
    static const struct {
        Power power;
        const char *title;
    } timed[] = {{POWER_INVULNERABILITY, "Ward"},
                 {POWER_INVISIBILITY, "Shade"},
                 {POWER_SUIT, "Hazard suit"},
                 {POWER_LIGHT, "Night goggles"}};
    Rect line = {above.x, above.y - px(sheet, 6), above.width, px(sheet, SMALL_TEXT)};
    for (size_t i = 0; i < COUNT_OF(timed); i++) {
        int32_t tics = sheet->player->powers[timed[i].power];
        if (tics > 0 && tics != POWER_WHOLE_LEVEL) {
            char text[HUD_TEXT_SIZE];
            snprintf(text, sizeof text, "%s  %d", timed[i].title, tics / TICS_PER_SECOND + 1);
            line.y -= line.height;
            Pen pen = {line.height, tics < POWER_BLINK_TICS ? INK_DANGER : INK_TEXT};
            font_draw(sheet->skin, sheet->canvas, pen, line, text);
        }
    }
}

/* Whether the counters can lie along the bottom without the weapon passing under them. */
static bool fits_in_a_row(const Sheet *sheet)
{
    float room = (float)sheet->safe.width / 2;
    float height = (float)sheet->canvas.height;
    return room - (float)px(sheet, PLATE_WIDTH) >= (HANDS_RIGHT + HANDS_SWAY) * height &&
           room - (float)px(sheet, PLATE_WIDTH + GAP + LESSER_WIDTH) >=
               (HANDS_LEFT + HANDS_SWAY) * height;
}

/* A place of this size on top of the pile, which grows by it. */
static Rect pile_up(const Sheet *sheet, Rect *pile, int32_t width, int32_t height)
{
    pile->y -= px(sheet, GAP) + px(sheet, height);
    return (Rect){pile->x, pile->y, px(sheet, width), px(sheet, height)};
}

static const WeaponDef *weapon_with_ammo(const Sheet *sheet)
{
    WeaponId id = sheet->player->inventory.weapon;
    const WeaponDef *weapon = id != NONE ? &sheet->world->tables->weapons[id] : NULL;
    return weapon != NULL && weapon->ammo != NONE ? weapon : NULL;
}

static void draw_ammo(const Sheet *sheet, const WeaponDef *weapon, Rect plate)
{
    int32_t count = sheet->player->inventory.ammo[weapon->ammo];
    draw_counter(sheet, plate, ammo_icon(&sheet->world->tables->ammo[weapon->ammo]), count,
                 count < 3 * weapon->ammo_per_shot);
}

static int32_t count_keys(const Sheet *sheet)
{
    int32_t count = 0;
    for (int32_t colour = KEY_BLUE; colour < KEY_COUNT; colour++) {
        count += player_has_key(sheet->player, (KeyColour)colour);
    }
    return sheet->world->setup.mode != MODE_VERSUS ? count : 0;
}

/* Rightward from the first one's place. */
static void draw_keys(const Sheet *sheet, Rect key)
{
    for (int32_t colour = KEY_BLUE; colour < KEY_COUNT; colour++) {
        if (player_has_key(sheet->player, (KeyColour)colour)) {
            skin_draw(sheet->skin, sheet->canvas, (SkinPicture)(SKIN_KEY_BLUE + colour - KEY_BLUE),
                      key);
            key.x += px(sheet, KEY_STEP);
        }
    }
}

/* In a row, health and armour are on the left, and ammunition and keys on the right. In a narrow
 * view, where the weapon takes the right corner, all are piled on the left. */
static void draw_counters(const Sheet *sheet)
{
    bool row = fits_in_a_row(sheet);
    Rect left = {sheet->safe.x, sheet->safe.y + sheet->safe.height + px(sheet, GAP),
                 2 * px(sheet, PLATE_WIDTH)};
    Rect right = {sheet->safe.x + sheet->safe.width - px(sheet, PLATE_WIDTH), left.y};
    Rect beside = {left.x + px(sheet, PLATE_WIDTH + GAP), left.y};
    int32_t health = int_max(sheet->body->health, 0);
    draw_counter(sheet, pile_up(sheet, &left, PLATE_WIDTH, PLATE_HEIGHT), SKIN_HEALTH, health,
                 health <= LOW_HEALTH);

    const WeaponDef *weapon = weapon_with_ammo(sheet);
    Rect ammo = pile_up(sheet, &right, PLATE_WIDTH, PLATE_HEIGHT);
    if (weapon != NULL) {
        draw_ammo(sheet, weapon, row ? ammo : pile_up(sheet, &left, PLATE_WIDTH, PLATE_HEIGHT));
    }
    if (sheet->player->inventory.armour > 0) {
        draw_counter(sheet, pile_up(sheet, row ? &beside : &left, LESSER_WIDTH, LESSER_HEIGHT),
                     SKIN_ARMOUR, sheet->player->inventory.armour, false);
    }
    if (sheet->world->setup.mode == MODE_VERSUS) {
        draw_counter(sheet, pile_up(sheet, &left, LESSER_WIDTH, LESSER_HEIGHT), SKIN_FRAGS,
                     sheet->player->frags, false);
    }
    int32_t keys = count_keys(sheet);
    if (keys > 0) {
        right.x += px(sheet, PLATE_WIDTH) - keys * px(sheet, KEY_STEP);
        draw_keys(sheet, pile_up(sheet, row ? &right : &left, KEY_SIDE, KEY_SIDE));
    }
    draw_powers(sheet, left);
}

/* While weapons are being changed: all that are owned, by their keys. */
static void draw_arsenal(const Sheet *sheet)
{
    const Tables *tables = sheet->world->tables;
    const Player *player = sheet->player;
    WeaponId chosen = player->next_weapon != NONE ? player->next_weapon : player->inventory.weapon;
    float fade = fade_of(sheet->hud->arsenal_tics);
    Rect line = {0, 0, px(sheet, PLATE_WIDTH + 40), px(sheet, SMALL_TEXT + 2)};
    line.x = sheet->safe.x + sheet->safe.width - line.width;
    line.y = sheet->safe.y + sheet->safe.height - px(sheet, PLATE_HEIGHT + KEY_SIDE + 20);
    if (!fits_in_a_row(sheet)) {
        line.y = int_min(line.y, int_max(sheet->canvas.height * 64 / 100, 10 * line.height));
    }
    for (WeaponId id = tables->weapon_count - 1; id >= 0; id--) {
        if (!player_has_weapon(player, id)) {
            continue;
        }
        const WeaponDef *weapon = &tables->weapons[id];
        char text[HUD_TEXT_SIZE];
        snprintf(text, sizeof text, "%s  %d ", weapon->title != NULL ? weapon->title : weapon->name,
                 weapon->slot);
        Pixel ink = id == chosen                          ? INK_EMBER
                    : player_can_fire(tables, player, id) ? INK_TEXT
                                                          : INK_OFF;
        line.y -= line.height;
        paint_gradient(sheet->canvas, line, colour_fade(0xB0000000U, fade), 0, 1);
        font_draw(sheet->skin, sheet->canvas,
                  (Pen){px(sheet, SMALL_TEXT), colour_fade(ink, fade), ALIGN_RIGHT}, line, text);
    }
}

static void draw_crosshair(const Sheet *sheet, Crosshair crosshair)
{
    int32_t thick = px(sheet, 3);
    int32_t gap = px(sheet, 6);
    int32_t arm = px(sheet, 9);
    int32_t x = (sheet->canvas.width - thick) / 2;
    int32_t y = (sheet->canvas.height - thick) / 2;
    const Rect parts[] = {{x - gap - arm, y, arm, thick},
                          {x + thick + gap, y, arm, thick},
                          {x, y - gap - arm, thick, arm},
                          {x, y + thick + gap, thick, arm},
                          rect_inset((Rect){x, y, thick, thick}, -thick / 2 - (thick < 2))};
    size_t end = crosshair == CROSSHAIR_DOT ? 5 : 4;
    for (size_t i = crosshair == CROSSHAIR_DOT ? 4 : 0; i < end; i++) {
        paint_outline(sheet->canvas, rect_inset(parts[i], -1), 1, 0x70000000U);
        paint_rect(sheet->canvas, parts[i], 0xD8FFF2D8U);
    }

    const Hud *hud = sheet->hud;
    Pixel colour = hud->kill_tics > 0 ? colour_fade(INK_DANGER, (float)hud->kill_tics / 5)
                                      : colour_fade(INK_BRIGHT, (float)hud->hit_tics / 5);
    Point centre = {(float)x + (float)thick / 2, (float)y + (float)thick / 2};
    for (int32_t corner = 0; corner < 4 && colour >> 24 != 0; corner++) {
        float right = corner % 2 == 0 ? sheet->scale : -sheet->scale;
        float down = corner < 2 ? sheet->scale : -sheet->scale;
        paint_triangle(sheet->canvas, (Point){centre.x + 9 * right, centre.y + 9 * down},
                       (Point){centre.x + 22 * right, centre.y + 18 * down},
                       (Point){centre.x + 18 * right, centre.y + 22 * down}, colour);
    }
}

static void draw_mark(const Sheet *sheet, float radians, float fade)
{
    Point centre = {(float)sheet->canvas.width / 2, (float)sheet->canvas.height / 2};
    float radius = fminf(centre.x, centre.y) * 0.42F;
    Point points[3];
    for (int32_t i = 0; i < 3; i++) {
        float at = radians + (float)(i - 1) * 0.26F;
        float reach = i == 1 ? radius * 1.15F : radius;
        points[i] = (Point){centre.x + sinf(at) * reach, centre.y - cosf(at) * reach};
    }
    Point notch = {centre.x + sinf(radians) * radius * 1.03F,
                   centre.y - cosf(radians) * radius * 1.03F};
    Pixel colour = colour_fade(0xD0FF3018U, fade);
    paint_triangle(sheet->canvas, points[0], points[1], notch, colour);
    paint_triangle(sheet->canvas, points[2], points[1], notch, colour);
}

/* Harm from underfoot has no direction, and shows on all four sides. */
static void draw_marks(const Sheet *sheet)
{
    for (const HudNote *mark = sheet->hud->marks; mark < sheet->hud->marks + HUD_MARKS; mark++) {
        float fade = fade_of(mark->tics_left) / 2;
        if (mark->tics_left > 0 && mark->pointed) {
            draw_mark(sheet, bearing_radians(sheet, mark->origin), fade);
        }
        for (int32_t side = 0; side < 4 && mark->tics_left > 0 && !mark->pointed; side++) {
            draw_mark(sheet, (float)side * 1.5708F, fade / 2);
        }
    }
}

static void draw_messages(const Sheet *sheet)
{
    Rect line = {sheet->safe.x, sheet->safe.y, sheet->safe.width, px(sheet, SMALL_TEXT)};
    for (size_t i = 0; i < HUD_MESSAGES; i++) {
        const HudNote *note = &sheet->hud->messages[i];
        if (note->tics_left > 0) {
            Pen pen = {line.height, colour_fade(note->colour, fade_of(note->tics_left))};
            font_draw(sheet->skin, sheet->canvas, pen, line, note->text);
            line.y += line.height;
        }
    }
}

static void draw_captions(const Sheet *sheet)
{
    int32_t size = px(sheet, SMALL_TEXT);
    int32_t y = sheet->safe.y + sheet->safe.height - px(sheet, PLATE_HEIGHT + 16);
    for (size_t i = HUD_CAPTIONS; i-- > 0;) {
        const HudNote *note = &sheet->hud->captions[i];
        if (note->tics_left == 0) {
            continue;
        }
        float fade = fade_of(note->tics_left);
        int32_t width = font_width(sheet->skin, size, note->text) + size * 3 / 2;
        y -= size + px(sheet, 6);
        Rect box = {(sheet->canvas.width - width) / 2, y, width, size + px(sheet, 2)};
        paint_rect(sheet->canvas, box, colour_fade(0xB8000000U, fade));
        if (note->pointed) {
            Point at = {(float)box.x + (float)size * 0.6F, (float)box.y + (float)box.height / 2};
            paint_arrow(sheet->canvas, at, (float)size * 0.4F, bearing_radians(sheet, note->origin),
                        colour_fade(INK_EMBER, fade));
        }
        box.x += size * 6 / 5;
        font_draw(sheet->skin, sheet->canvas, (Pen){size, colour_fade(INK_BRIGHT, fade)}, box,
                  note->text);
    }
}

static void draw_headline(const Sheet *sheet, const HudNote *note, int32_t y, int32_t size)
{
    float fade = fade_of(note->tics_left);
    Rect line = {sheet->safe.x, y, sheet->safe.width, px(sheet, size)};
    int32_t reach = font_width(sheet->skin, line.height, note->text) * 2 / 3 + line.height;
    Rect rule = {sheet->canvas.width / 2 - reach, y + line.height, reach, px(sheet, 2)};
    font_draw(sheet->skin, sheet->canvas,
              (Pen){line.height, colour_fade(note->colour, fade), ALIGN_CENTRE}, line, note->text);
    paint_gradient(sheet->canvas, rule, colour_fade(INK_EMBER, fade), 0, 1);
    rule.x += reach;
    paint_gradient(sheet->canvas, rule, colour_fade(INK_EMBER, fade), 1, 0);
}

static void draw_headlines(const Sheet *sheet)
{
    const Hud *hud = sheet->hud;
    int32_t y = sheet->canvas.height * 27 / 100;
    if (hud->notice.tics_left > 0) {
        draw_headline(sheet, &hud->notice, y, NOTICE_TEXT);
        int32_t side = px(sheet, KEY_SIDE);
        if (hud->wanted_key != KEY_NONE) {
            skin_draw(sheet->skin, sheet->canvas,
                      (SkinPicture)(SKIN_KEY_BLUE + hud->wanted_key - KEY_BLUE),
                      (Rect){(sheet->canvas.width - side) / 2, y - side, side, side});
        }
    } else if (hud->banner.tics_left > 0) {
        draw_headline(sheet, &hud->banner, sheet->canvas.height / 6, BANNER_TEXT);
    }
}

/* Draws every picture and size of text on no canvas at all, so that none has to be loaded and
 * scaled in the middle of a fight. */
static void rehearse(Sheet sheet)
{
    static const int32_t texts[] = {SMALL_TEXT, NOTICE_TEXT, BANNER_TEXT};
    const Rect plate = {0, 0, px(&sheet, PLATE_WIDTH), px(&sheet, PLATE_HEIGHT)};
    const Rect lesser = {0, 0, px(&sheet, LESSER_WIDTH), px(&sheet, LESSER_HEIGHT)};
    sheet.canvas = (Canvas){0};
    sheet.skin->rehearsed_scale = sheet.scale;
    for (int32_t digit = 0; digit < 10; digit++) {
        draw_counter(&sheet, plate, SKIN_HEALTH, digit, false);
        draw_counter(&sheet, lesser, SKIN_ARMOUR, digit, false);
    }
    draw_counter(&sheet, lesser, SKIN_FRAGS, -1, false);
    for (SkinPicture icon = SKIN_BULLETS; icon <= SKIN_CELLS; icon++) {
        draw_counter(&sheet, plate, icon, 0, false);
        draw_counter(&sheet, lesser, icon, 0, false);
    }
    for (SkinPicture key = SKIN_KEY_BLUE; key <= SKIN_KEY_YELLOW; key++) {
        skin_draw(sheet.skin, sheet.canvas, key,
                  (Rect){0, 0, px(&sheet, KEY_SIDE), px(&sheet, KEY_SIDE)});
    }
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        font_width(sheet.skin, px(&sheet, texts[i]), "");
    }
}

void hud_draw(const Hud *hud, Skin *skin, Canvas canvas, const World *world, int32_t player,
              Angle facing, HudOptions options)
{
    Sheet sheet = {skin,
                   canvas,
                   hud_scale(canvas, options),
                   .hud = hud,
                   .world = world,
                   .player = &world->players[player],
                   .body = world_body(world, player),
                   .facing = facing};
    sheet.safe = hud_safe_area(canvas, sheet.scale);
    if (skin->rehearsed_scale != sheet.scale) {
        rehearse(sheet);
    }

    draw_counters(&sheet);
    if (thing_alive(sheet.body)) {
        if (hud->arsenal_tics > 0) {
            draw_arsenal(&sheet);
        }
        if (options.crosshair != CROSSHAIR_NONE) {
            draw_crosshair(&sheet, options.crosshair);
        }
        draw_headlines(&sheet);
    }
    if (options.damage_marks) {
        draw_marks(&sheet);
    }
    if (options.messages) {
        draw_messages(&sheet);
    }
    if (options.captions) {
        draw_captions(&sheet);
    }
}
