/* What the player has: health, armour, ammunition, keys, counters, powers and weapons. */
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
    COUNTER_TEXT = 48,
    MAGAZINE_HEIGHT = 18,
    PIPS_MAX = 40,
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

/* A line for each timed power, stacked upward. These three leave `line` at the top. */
static void draw_powers(const Sheet *sheet, Rect *line)
{
    static const struct {
        Power power;
        const char *title;
    } timed[] = {{POWER_INVULNERABILITY, "Ward"},
                 {POWER_INVISIBILITY, "Shade"},
                 {POWER_SUIT, "Hazard suit"},
                 {POWER_LIGHT, "Night goggles"}};
    for (size_t i = 0; i < COUNT_OF(timed); i++) {
        int32_t tics = sheet->player->powers[timed[i].power];
        if (tics > 0 && tics != POWER_WHOLE_LEVEL) {
            char text[HUD_TEXT_SIZE];
            snprintf(text, sizeof text, "%s  %d", timed[i].title, tics / TICS_PER_SECOND + 1);
            line->y -= line->height;
            hud_draw_words(sheet, *line, tics < POWER_BLINK_TICS ? INK_DANGER : INK_TEXT,
                           ALIGN_LEFT, text);
        }
    }
}

/* A mod's own counters go by their icons, or else by their titles. */
static void draw_own_counters(const Sheet *sheet, Rect *line)
{
    const Tables *tables = sheet->world->tables;
    for (CounterId id = tables->counter_count - 1; id >= 0; id--) {
        const int32_t count = sheet->player->inventory.counters[id];
        if (!tables->counters[id].shown || count == 0) {
            continue;
        }
        const SkinPicture icon = skin_counter_icon(sheet->skin, tables, id);
        const bool has_icon = skin_picture(sheet->skin, icon)->pixels != NULL;
        const int32_t side = px(sheet, COUNTER_TEXT);
        char text[HUD_TEXT_SIZE];
        snprintf(text, sizeof text, "%.200s  %d", has_icon ? "    " : tables->counters[id].title,
                 count);
        line->y -= side + px(sheet, 4);
        hud_draw_words(sheet, (Rect){line->x, line->y, line->width, side}, INK_BRIGHT, ALIGN_LEFT,
                       text);
        skin_draw(sheet->skin, sheet->canvas, icon, (Rect){line->x, line->y, side, side});
    }
}

/* A count that is complete is lit. */
static void draw_tally(const Sheet *sheet, Rect *line)
{
    const World *world = sheet->world;
    struct {
        const char *title;
        int32_t count, total;
    } rows[] = {{"Secrets", 0, world->secret_total},
                {"Items", 0, world->item_total},
                {"Kills", world->kills, world->kill_total}};
    for (int32_t i = 0; i < world->setup.player_count; i++) {
        rows[0].count += world->players[i].secrets;
        rows[1].count += world->players[i].items;
    }
    char text[HUD_TEXT_SIZE];
    const int32_t seconds = world->tic / TICS_PER_SECOND;
    snprintf(text, sizeof text, "Time  %d:%02d", seconds / 60, seconds % 60);
    line->y -= line->height + px(sheet, 4);
    hud_draw_words(sheet, *line, INK_TEXT, ALIGN_LEFT, text);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].total > 0) {
            snprintf(text, sizeof text, "%s  %d / %d", rows[i].title, rows[i].count, rows[i].total);
            line->y -= line->height;
            hud_draw_words(sheet, *line, rows[i].count >= rows[i].total ? INK_EMBER : INK_TEXT,
                           ALIGN_LEFT, text);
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

/* A pip for each round or, where those would be too fine, a bar. */
static void draw_magazine(const Sheet *sheet, const WeaponDef *weapon, Rect row)
{
    const int32_t loaded =
        player_loaded(sheet->world->tables, sheet->player, sheet->player->inventory.weapon);
    const Pixel ink = loaded * 4 <= weapon->magazine ? INK_DANGER : INK_EMBER;
    if (weapon->magazine > int_min(PIPS_MAX, row.width / 4)) {
        paint_meter(sheet->canvas, row, (float)loaded / (float)weapon->magazine, ink);
        return;
    }
    const int32_t gap = px(sheet, 3);
    paint_rect(sheet->canvas, rect_inset(row, -gap), 0xB0000000U);
    for (int32_t i = 0; i < weapon->magazine; i++) {
        const int32_t left = (row.width + gap) * i / weapon->magazine;
        const int32_t right = (row.width + gap) * (i + 1) / weapon->magazine - gap;
        paint_rect(sheet->canvas, (Rect){row.x + left, row.y, right - left, row.height},
                   i < loaded ? ink : 0x30FFFFFFU);
    }
}

static void draw_ammo(const Sheet *sheet, Rect *pile)
{
    const Inventory *inventory = &sheet->player->inventory;
    const WeaponDef *weapon = &sheet->world->tables->weapons[inventory->weapon];
    if (weapon->ammo != NONE) {
        const int32_t count = inventory->ammo[weapon->ammo];
        draw_ammo_counter(sheet, pile_up(sheet, pile, PLATE_WIDTH, PLATE_HEIGHT), weapon->ammo,
                          count, count < 3 * weapon->ammo_per_shot);
    }
    if (weapon->magazine > 0) {
        draw_magazine(sheet, weapon, pile_up(sheet, pile, PLATE_WIDTH, MAGAZINE_HEIGHT));
    }
    if (weapon->alt != NONE && weapon->alt_ammo != NONE && weapon->alt_ammo != weapon->ammo) {
        draw_ammo_counter(sheet, pile_up(sheet, pile, LESSER_WIDTH, LESSER_HEIGHT),
                          weapon->alt_ammo, inventory->ammo[weapon->alt_ammo], false);
    }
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
void counters_draw(const Sheet *sheet, bool with_tally)
{
    bool row = fits_in_a_row(sheet);
    Rect left = {sheet->safe.x, sheet->safe.y + sheet->safe.height + px(sheet, GAP),
                 2 * px(sheet, PLATE_WIDTH)};
    Rect right = {sheet->safe.x + sheet->safe.width - px(sheet, PLATE_WIDTH), left.y};
    Rect beside = {left.x + px(sheet, PLATE_WIDTH + GAP), left.y};
    int32_t health = int_max(sheet->body->health, 0);
    draw_counter(sheet, pile_up(sheet, &left, PLATE_WIDTH, PLATE_HEIGHT), SKIN_HEALTH, health,
                 health <= LOW_HEALTH);

    const int32_t above_ammo = right.y - px(sheet, GAP) - px(sheet, PLATE_HEIGHT);
    draw_ammo(sheet, row ? &right : &left);
    right.y = int_min(right.y, above_ammo); /* keys stay put when the fist is taken up */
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
    Rect line = {left.x, left.y - px(sheet, 6), left.width, px(sheet, SMALL_TEXT)};
    if (sheet->hud->status[0] != '\0') {
        line.y -= line.height;
        hud_draw_words(sheet, line, INK_TEXT, ALIGN_LEFT, sheet->hud->status);
    }
    draw_own_counters(sheet, &line);
    draw_powers(sheet, &line);
    if (with_tally) {
        draw_tally(sheet, &line);
    }
}

void counters_draw_arsenal(const Sheet *sheet)
{
    const Tables *tables = sheet->world->tables;
    const Player *player = sheet->player;
    WeaponId chosen = player_chosen_weapon(player);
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
    for (CounterId id = 0; id < sheet->world->tables->counter_count; id++) {
        skin_draw(sheet->skin, sheet->canvas,
                  skin_counter_icon(sheet->skin, sheet->world->tables, id),
                  (Rect){0, 0, px(sheet, COUNTER_TEXT), px(sheet, COUNTER_TEXT)});
    }
    for (SkinPicture key = SKIN_KEY_BLUE; key <= SKIN_KEY_YELLOW; key++) {
        skin_draw(sheet->skin, sheet->canvas, key,
                  (Rect){0, 0, px(sheet, KEY_SIDE), px(sheet, KEY_SIDE)});
    }
}
