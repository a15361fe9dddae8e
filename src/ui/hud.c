#include "cinderhold/ui/hud.h"

#include <math.h>
#include <stdio.h>

#include "cinderhold/ui/font.h"
#include "cinderhold/ui/paint.h"
#include "hud_sheet.h"
#include "skin_cache.h"

enum { MARGIN = 22, NOTICE_TEXT = 48, BANNER_TEXT = 84, BOSS_WIDTH = 520 };
enum { MESSAGE_WIDTH = 1100, LINE_TEXT = 40 };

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

static float bearing_radians(const Sheet *sheet, Vec2 origin)
{
    Angle toward = angle_of(vec2_sub(origin, sheet->body->position));
    return turn_radians(angle_difference(sheet->facing, toward));
}

void hud_draw_words(const Sheet *sheet, Rect line, Pixel ink, Align align, const char *text)
{
    Pixel dark = colour_fade(ink & INK_BLACK, 0.62F);
    int32_t width = int_min(font_width(sheet->skin, line.height, text), line.width);
    int32_t lead = align == ALIGN_LEFT ? px(sheet, MARGIN) : 2 * line.height;
    int32_t tail = align == ALIGN_RIGHT ? px(sheet, MARGIN) : 2 * line.height;
    Rect strip = {line.x + (line.width - width) * (int32_t)align / 2, line.y, width, line.height};
    paint_gradient(sheet->canvas, (Rect){strip.x - lead, line.y, lead, line.height}, dark, 0, 1);
    paint_rect(sheet->canvas, strip, dark);
    paint_gradient(sheet->canvas, (Rect){strip.x + width, line.y, tail, line.height}, dark, 1, 0);
    font_draw(sheet->skin, sheet->canvas, (Pen){line.height, ink, align}, line, text);
}

/* On as many lines as it takes, from `line` down. Returns the top of the next. */
static int32_t draw_wrapped(const Sheet *sheet, Rect line, Pixel ink, Align align, const char *text)
{
    for (; *text != '\0' && line.y < sheet->canvas.height; line.y += line.height) {
        const char *rest = font_skip_lines(sheet->skin, line.height, line.width, text, 1);
        char words[HUD_TEXT_SIZE];
        snprintf(words, sizeof words, "%.*s",
                 (int)(rest - text) - (rest[-1] == ' ' || rest[-1] == '\n'), text);
        hud_draw_words(sheet, line, ink, align, words);
        text = rest;
    }
    return line.y;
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

/* Under the crosshair, where the eye is, and only while the kick is coming back. */
static void draw_kick(const Sheet *sheet)
{
    enum { WIDTH = 84, HEIGHT = 8, BELOW = 56 };
    if (sheet->player->leg.frame == NONE) {
        return;
    }
    Rect bar = {(sheet->canvas.width - px(sheet, WIDTH)) / 2,
                sheet->canvas.height / 2 + px(sheet, BELOW), px(sheet, WIDTH),
                int_max(px(sheet, HEIGHT), 2)};
    paint_rect(sheet->canvas, rect_inset(bar, -int_max(px(sheet, 2), 1)), 0xB0000000U);
    bar.width = bar.width * player_kick_readiness(sheet->world, sheet->player) / 256;
    paint_rect(sheet->canvas, bar, INK_BRIGHT);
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
    Rect line = {sheet->safe.x, sheet->safe.y, int_min(sheet->safe.width, px(sheet, MESSAGE_WIDTH)),
                 px(sheet, SMALL_TEXT)};
    for (size_t i = 0; i < HUD_MESSAGES; i++) {
        const HudNote *note = &sheet->hud->messages[i];
        if (note->tics_left > 0) {
            line.y = draw_wrapped(sheet, line, colour_fade(note->colour, fade_of(note->tics_left)),
                                  ALIGN_LEFT, note->text);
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

/* Under the headline that ends at `y`, and so clear of what is aimed at. The newest is first. */
static void draw_lines(const Sheet *sheet, int32_t y)
{
    const int32_t size = px(sheet, LINE_TEXT);
    const int32_t width = int_min(sheet->safe.width - size, px(sheet, MESSAGE_WIDTH));
    y = int_max(y, sheet->canvas.height / 6 + px(sheet, NOTICE_TEXT));
    for (size_t i = HUD_LINES; i-- > 0;) {
        const HudNote *note = &sheet->hud->lines[i];
        if (note->tics_left == 0) {
            continue;
        }
        const float fade = fade_of(note->tics_left);
        const Pen pen = {size, colour_fade(INK_TEXT, fade), ALIGN_LEFT};
        Rect area = {0, 0, int_min(width, font_width(sheet->skin, size, note->text) + 1), 0};
        area.height = font_draw_wrapped(sheet->skin, (Canvas){0}, pen, area, note->text);
        area.x = (sheet->canvas.width - area.width) / 2;
        area.y = y + size / 2;
        y = area.y + area.height;
        const Rect plate = {area.x - size / 2, area.y - size / 6, area.width + size,
                            area.height + size / 3};
        paint_rect(sheet->canvas, plate, colour_fade(0xB8080504U, fade));
        paint_rect(sheet->canvas, (Rect){plate.x, plate.y, px(sheet, 4), plate.height},
                   colour_fade(INK_EMBER, fade));
        font_draw_wrapped(sheet->skin, sheet->canvas, pen, area, note->text);
    }
}

/* These two return the line below what they drew. */
static int32_t draw_headline(const Sheet *sheet, const HudNote *note, int32_t y, int32_t size)
{
    float fade = fade_of(note->tics_left);
    Rect line = {sheet->safe.x, y, sheet->safe.width, px(sheet, size)};
    int32_t width = font_width(sheet->skin, line.height, note->text);
    line.height = width > line.width ? px(sheet, NOTICE_TEXT) : line.height;
    int32_t reach = int_min(width * 2 / 3 + line.height, sheet->canvas.width / 2);
    y = draw_wrapped(sheet, line, colour_fade(note->colour, fade), ALIGN_CENTRE, note->text);
    Rect rule = {sheet->canvas.width / 2 - reach, y, reach, px(sheet, 2)};
    paint_gradient(sheet->canvas, rule, colour_fade(INK_EMBER, fade), 0, 1);
    rule.x += reach;
    paint_gradient(sheet->canvas, rule, colour_fade(INK_EMBER, fade), 1, 0);
    return y;
}

static int32_t draw_headlines(const Sheet *sheet)
{
    const Hud *hud = sheet->hud;
    const int32_t y = sheet->canvas.height / 6;
    if (hud->notice.tics_left > 0) {
        int32_t side = px(sheet, KEY_SIDE);
        if (hud->wanted_key != KEY_NONE) {
            skin_draw(sheet->skin, sheet->canvas,
                      (SkinPicture)(SKIN_KEY_BLUE + hud->wanted_key - KEY_BLUE),
                      (Rect){(sheet->canvas.width - side) / 2, y - side, side, side});
        }
        return draw_headline(sheet, &hud->notice, y, NOTICE_TEXT);
    }
    if (hud->banner.tics_left > 0) {
        return draw_headline(sheet, &hud->banner, y, BANNER_TEXT);
    }
    if (hud->objective.tics_left > 0) {
        const Rect above = {sheet->safe.x, y - px(sheet, SMALL_TEXT), sheet->safe.width,
                            px(sheet, SMALL_TEXT)};
        hud_draw_words(sheet, above, colour_fade(INK_EMBER, fade_of(hud->objective.tics_left)),
                       ALIGN_CENTRE, "Objective");
        return draw_headline(sheet, &hud->objective, y, NOTICE_TEXT);
    }
    return y;
}

/* What is left of a boss's health, for a while after each hit. */
static void draw_boss(const Sheet *sheet)
{
    const Thing *boss = world_find_thing(sheet->world, sheet->hud->boss);
    if (boss == NULL || !thing_alive(boss)) {
        return;
    }
    const ActorDef *actor = thing_actor(sheet->world, boss);
    const int32_t size = px(sheet, SMALL_TEXT);
    const int32_t width =
        int_min(int_max(px(sheet, BOSS_WIDTH), font_width(sheet->skin, size, actor->title) + size),
                sheet->safe.width);
    /* One line at the very top, since a giant's face is just below. */
    const Rect bar = {(sheet->canvas.width - width) / 2, px(sheet, 8), width, size};
    paint_meter(sheet->canvas, bar, (float)boss->health / (float)int_max(actor->health, 1),
                0xFFA82414U);
    font_draw(sheet->skin, sheet->canvas, (Pen){size, INK_BRIGHT, ALIGN_CENTRE}, bar, actor->title);
}

/* Draws every picture and size of text on no canvas at all, so that none has to be loaded and
 * scaled in the middle of a fight. */
static void rehearse(Sheet sheet)
{
    static const int32_t texts[] = {SMALL_TEXT, LINE_TEXT, NOTICE_TEXT, BANNER_TEXT};
    sheet.canvas = (Canvas){0};
    sheet.skin->rehearsed_scale = sheet.scale;
    counters_rehearse(&sheet);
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

    counters_draw(&sheet, options.tally);
    if (thing_alive(sheet.body)) {
        if (hud->arsenal_tics > 0) {
            counters_draw_arsenal(&sheet);
        }
        if (options.crosshair != CROSSHAIR_NONE) {
            draw_crosshair(&sheet, options.crosshair);
        }
        draw_kick(&sheet);
        draw_lines(&sheet, draw_headlines(&sheet));
    }
    if (options.damage_marks) {
        draw_marks(&sheet);
    }
    if (options.messages && hud->boss_tics > 0) {
        draw_boss(&sheet);
    }
    if (options.messages) {
        draw_messages(&sheet);
    }
    if (options.captions) {
        draw_captions(&sheet);
    }
}
