/* Lengths here are lines of the 1,080-line design. */
#include "game/overlay.h"

#include <math.h>
#include <stdio.h>

#include "cinderhold/ui/paint.h"
#include "cinderhold/ui/scores.h"
#include "game/views.h"

enum { SMALL_TEXT = 36, PROMPT_TEXT = 48, HEADLINE_TEXT = 84 };

#define REWIND_INK 0xFF8FD4FFU

/* A dark band that fades out to both sides. */
static void draw_band(Canvas canvas, int32_t y, int32_t height, float fade)
{
    Rect half = {0, y, canvas.width / 2, height};
    paint_gradient(canvas, half, colour_fade(0xD0000000U, fade), 0.1F, 1);
    half.x = half.width;
    paint_gradient(canvas, half, colour_fade(0xD0000000U, fade), 1, 0.1F);
}

static void draw_prompt(const App *app, int32_t player, Canvas canvas, Rect line, Control control,
                        const char *words, float fade)
{
    char key[BINDING_TEXT_SIZE];
    control_label(&app->settings.bindings, control, app->seats[player].uses_pad, key);
    Skin *skin = app->painter.skin;
    int32_t key_width = font_width(skin, line.height, key) + line.height * 2 / 3;
    int32_t width = key_width + line.height / 3 + font_width(skin, line.height, words);
    Rect cap = {(canvas.width - width) / 2, line.y, key_width, line.height};
    paint_outline(canvas, cap, line.height / 24 + 1, colour_fade(INK_EMBER, fade));
    font_draw(skin, canvas, (Pen){line.height, colour_fade(INK_EMBER, fade), ALIGN_CENTRE}, cap,
              key);
    line.x = cap.x + key_width + line.height / 3;
    font_draw(skin, canvas, (Pen){line.height, colour_fade(INK_TEXT, fade)}, line, words);
}

static void draw_death(const App *app, int32_t player, Canvas canvas, float scale)
{
    const World *world = app->session.world;
    const Player *state = &world->players[player];
    float fade = (float)(state->dead_tics - DEATH_PROMPT_TICS + 10) / 10;
    if (fade <= 0) {
        return;
    }
    bool alone = world->setup.mode == MODE_SINGLE;
    Rect line = {0, canvas.height * 58 / 100, canvas.width, scaled(scale, PROMPT_TEXT)};
    if (!alone) {
        line.y = canvas.height * 7 / 10;
        draw_band(canvas, line.y - line.height / 4, line.height * 3 / 2, fade);
        draw_prompt(app, player, canvas, line, CONTROL_USE, "Come back", fade);
        return;
    }
    Rect head = {0, canvas.height * 30 / 100, canvas.width, scaled(scale, HEADLINE_TEXT)};
    draw_band(canvas, head.y - line.height / 2, head.height + line.height * 15 / 4, fade);
    font_draw(app->painter.skin, canvas,
              (Pen){head.height, colour_fade(INK_DANGER, fade), ALIGN_CENTRE}, head, "You died");
    line.y = head.y + head.height + line.height / 3;
    draw_prompt(app, player, canvas, line, CONTROL_USE, "Try again", fade);
    line.y += line.height * 5 / 4;
    draw_prompt(app, player, canvas, line, CONTROL_REWIND, "Hold to rewind", fade);
}

void overlay_draw_player(const App *app, int32_t player, Canvas canvas)
{
    const World *world = app->session.world;
    float scale = hud_scale(canvas, app_hud_options(app));
    bool is_dead = !thing_alive(world_body(world, player));
    bool in_game = app->screen == SCREEN_GAME && app->rewound_tics == 0;
    if ((is_dead && world->setup.mode == MODE_VERSUS) ||
        (in_game &&
         seat_holds(&app->seats[player], &app->devices, &app->settings, CONTROL_SCORES))) {
        scores_draw(app->painter.skin, canvas, world, player, scale);
    }
    if (is_dead && in_game) {
        draw_death(app, player, canvas, scale);
    }
}

static void draw_toast(const App *app, Canvas canvas, float scale)
{
    int32_t size = scaled(scale, SMALL_TEXT);
    int32_t width =
        int_min(font_width(app->painter.skin, size, app->toast) + 2 * size, canvas.width);
    Pen pen = {size, INK_TEXT, ALIGN_CENTRE};
    Rect text = {(canvas.width - width + size) / 2, size * 3 / 4, width - size, canvas.height};
    int32_t height = font_draw_wrapped(app->painter.skin, (Canvas){0}, pen, text, app->toast);
    Rect box = {(canvas.width - width) / 2, size / 2, width, height + size / 2};
    paint_rect(canvas, box, 0xE8120E0AU);
    paint_outline(canvas, box, scaled(scale, 2), 0xFFA86A22U);
    font_draw_wrapped(app->painter.skin, canvas, pen, text, app->toast);
}

static void draw_frame_times(const App *app, Canvas canvas, float scale)
{
    const float tallest_ms = 40;
    const FrameTimes *times = &app->frame_times;
    int32_t bar = scaled(scale, 4);
    int32_t size = scaled(scale, SMALL_TEXT);
    Rect box = {size * 2 / 3, size * 5, bar * FRAME_TIMES_KEPT, size * 3};
    paint_rect(canvas, box, 0xA0000000U);
    float frame_sum = 0;
    float work_sum = 0;
    for (int32_t i = 0; i < FRAME_TIMES_KEPT; i++) {
        size_t at = (times->next + (size_t)i) % FRAME_TIMES_KEPT;
        float frame_ms = fminf(times->frame_ms[at], 1000);
        int32_t height = (int32_t)(fminf(frame_ms / tallest_ms, 1) * (float)(2 * size));
        paint_rect(canvas, (Rect){box.x + i * bar, box.y + box.height - height, bar, height},
                   colour_fade(frame_ms > 1000.0F / TICS_PER_SECOND ? INK_DANGER : INK_GOOD, 0.7F));
        frame_sum += frame_ms;
        work_sum += times->work_ms[at];
    }
    float count = fminf((float)app->frames_drawn + 1, FRAME_TIMES_KEPT);
    char text[MENU_TEXT_SIZE];
    snprintf(text, sizeof text, "%.0f fps, drawn in %.1f ms",
             (double)(1000 * count / fmaxf(frame_sum, 1)), (double)(work_sum / count));
    box.height = size;
    font_draw(app->painter.skin, canvas, (Pen){size, INK_TEXT, ALIGN_CENTRE}, box, text);
}

static void draw_rewinding(const App *app, Canvas canvas, float scale)
{
    int32_t left = app->session.world->tic - rewind_earliest(app->session.history);
    int32_t size = scaled(scale, PROMPT_TEXT);
    Rect line = {0, canvas.height / 7, canvas.width, size};
    draw_band(canvas, line.y - size / 3, size * 9 / 4, 0.7F);
    font_draw(app->painter.skin, canvas, (Pen){size, REWIND_INK, ALIGN_CENTRE}, line,
              left > 0 ? "\xC2\xAB Rewinding" : "No further back");
    Rect track = {canvas.width / 2 - 4 * size, line.y + size * 5 / 4, 8 * size, size / 4};
    paint_meter(canvas, track, (float)left / REWIND_TICS, REWIND_INK);
}

static void draw_reload_errors(const App *app, Canvas canvas, float scale)
{
    Skin *skin = app->painter.skin;
    const char *errors = (const char *)app->reload.errors.bytes;
    Pen pen = {scaled(scale, SMALL_TEXT), INK_TEXT};
    Rect area = {canvas.width / 8, 3 * pen.size, canvas.width * 3 / 4, canvas.height / 2};
    area.height = int_min(font_draw_wrapped(skin, (Canvas){0}, pen, area, errors), area.height);
    Rect heading = {area.x, area.y - pen.size * 5 / 4, area.width, pen.size};
    Rect box = rect_inset((Rect){area.x, heading.y, area.width, area.y + area.height - heading.y},
                          -pen.size / 2);
    paint_rect(canvas, box, 0xE0180604U);
    paint_outline(canvas, box, scaled(scale, 2), INK_DANGER);
    font_draw(skin, canvas, (Pen){pen.size, INK_DANGER}, heading,
              "The edit did not load, so the last good version is still running");
    font_draw_wrapped(skin, canvas, pen, area, errors);
}

void overlay_present_loading(App *app)
{
    Canvas canvas = window_begin_frame(&app->window, app->window.scale_percent);
    int32_t size = scaled(hud_scale(canvas, hud_default_options()), PROMPT_TEXT);
    paint_rect(canvas, canvas_bounds(canvas), 0xD0000000U);
    font_draw(app->painter.skin, canvas, (Pen){size, INK_EMBER, ALIGN_CENTRE},
              canvas_bounds(canvas), "Loading");
    window_present(&app->window);
    app->stale = true;
}

void overlay_draw_window(const App *app, Canvas canvas)
{
    float scale = hud_scale(canvas, hud_default_options());
    if (settings_on(&app->settings, SETTING_FRAME_TIMES) && app->menus.depth == 0) {
        draw_frame_times(app, canvas, scale);
    }
    if (app->menus.depth == 0 && app->screen == SCREEN_REPLAY) {
        replay_draw_bar(app, canvas);
    } else if (app->menus.depth == 0 && app->rewound_tics > 0) {
        draw_rewinding(app, canvas, scale);
    }
    if (app->reload.errors.size > 0 && app->screen == SCREEN_GAME && app->menus.depth == 0) {
        draw_reload_errors(app, canvas, scale);
    }
    if (app->toast[0] != '\0') {
        draw_toast(app, canvas, scale);
    }
}
