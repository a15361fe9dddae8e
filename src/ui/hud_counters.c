/* What the player has: health, armour, ammunition, keys, powers and weapons. */
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/render/hands.h"
#include "cinderhold/ui/font.h"
#include "hud_sheet.h"
#include "skin_cache.h"

enum {
    PLATE_WIDTH = 306,
    LESSER_WIDTH = 229,
    LESSER_HEIGHT = 79,
    GAP = 8,
    KEY_STEP = 66,
    LOW_HEALTH = 25,
};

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

/* Ammunition with no icon shows its initial. */
static void draw_ammo_counter(const Sheet *sheet, Rect plate, AmmoId ammo, int32_t count, bool low)
{
    const SkinPicture icon = skin_ammo_icon(sheet->skin, sheet->world->tables, ammo);
    draw_counter(sheet, plate, icon, count, low);
    if (skin_picture(sheet->skin, icon)->pixels == NULL) {
        const char *name = sheet->world->tables->ammo[ammo].name;
        char initial[UTF8_BYTES_MAX + 1] = {(char)toupper((uint8_t)*name)};
        const char *rest = name;
        memcpy(initial + 1, name + 1, utf8_skip(&rest) - 1);
        const int32_t size = plate.height * 62 / 100;
        font_draw(
            sheet->skin, sheet->canvas, (Pen){size, INK_TEXT, ALIGN_CENTRE},
            (Rect){plate.x, plate.y + (plate.height - size) / 2, plate.width * 37 / 100, size},
            initial);
    }
}

/* A line for each timed power, stacked upward from `above`. */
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
            hud_draw_words(sheet, line, tics < POWER_BLINK_TICS ? INK_DANGER : INK_TEXT, ALIGN_LEFT,
                           text);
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
    draw_ammo_counter(sheet, plate, weapon->ammo, count, count < 3 * weapon->ammo_per_shot);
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
void counters_draw(const Sheet *sheet)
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

void counters_draw_arsenal(const Sheet *sheet)
{
    const Tables *tables = sheet->world->tables;
    const Player *player = sheet->player;
    WeaponId chosen = player->next_weapon != NONE ? player->next_weapon : player->inventory.weapon;
    float fade = fade_of(sheet->hud->arsenal_tics);
    Rect line = {0, 0, px(sheet, PLATE_WIDTH + 40), px(sheet, SMALL_TEXT)};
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
        snprintf(text, sizeof text, "%s  %d", weapon->title != NULL ? weapon->title : weapon->name,
                 weapon->slot);
        Pixel ink = id == chosen                          ? INK_EMBER
                    : player_can_fire(tables, player, id) ? INK_TEXT
                                                          : INK_OFF;
        line.y -= line.height;
        hud_draw_words(sheet, line, colour_fade(ink, fade), ALIGN_RIGHT, text);
    }
}

void counters_rehearse(const Sheet *sheet)
{
    const Rect plate = {0, 0, px(sheet, PLATE_WIDTH), px(sheet, PLATE_HEIGHT)};
    const Rect lesser = {0, 0, px(sheet, LESSER_WIDTH), px(sheet, LESSER_HEIGHT)};
    for (int32_t digit = 0; digit < 10; digit++) {
        draw_counter(sheet, plate, SKIN_HEALTH, digit, false);
        draw_counter(sheet, lesser, SKIN_ARMOUR, digit, false);
    }
    draw_counter(sheet, lesser, SKIN_FRAGS, -1, false);
    for (AmmoId ammo = 0; ammo < sheet->world->tables->ammo_count; ammo++) {
        draw_ammo_counter(sheet, plate, ammo, 0, false);
        draw_ammo_counter(sheet, lesser, ammo, 0, false);
    }
    for (SkinPicture key = SKIN_KEY_BLUE; key <= SKIN_KEY_YELLOW; key++) {
        skin_draw(sheet->skin, sheet->canvas, key,
                  (Rect){0, 0, px(sheet, KEY_SIDE), px(sheet, KEY_SIDE)});
    }
}
