/* Lengths here are lines of the 1,080-line design. */
#include "screens/prompts.h"

#include "cinderhold/ui/paint.h"
#include "cinderhold/ui/scores.h"

enum { SMALL_TEXT = 36, PROMPT_TEXT = 48, HEADLINE_TEXT = 84, PROMPTS_MAX = 2 };

#define REWIND_INK 0xFF8FD4FFU

/* A dark band that fades out to both sides. */
static void draw_band(Canvas canvas, int32_t y, int32_t height, float fade)
{
    Rect half = {0, y, canvas.width / 2, height};
    paint_gradient(canvas, half, colour_fade(0xD0000000U, fade), 0.1F, 1);
    half.x = half.width;
    paint_gradient(canvas, half, colour_fade(0xD0000000U, fade), 1, 0.1F);
}

typedef struct {
    Control control;
    const char *words;
} Prompt;

/* One under another from `line`, centred as a block. */
static void draw_prompts(const Shell *shell, int32_t player, Canvas canvas, Rect line,
                         const Prompt *prompts, int32_t count, float fade)
{
    Skin *skin = shell->painter.skin;
    char keys[PROMPTS_MAX][BINDING_TEXT_SIZE];
    Rect cap = {0, line.y, 0, line.height};
    int32_t width = 0;
    for (int32_t i = 0; i < count; i++) {
        control_label(&shell->profile.settings.bindings, prompts[i].control,
                      shell->seats[player].uses_pad, keys[i]);
        cap.width = int_max(cap.width, font_width(skin, line.height, keys[i]));
        width = int_max(width, font_width(skin, line.height, prompts[i].words));
    }
    cap.width += line.height * 2 / 3;
    cap.x = (canvas.width - cap.width - line.height / 3 - width) / 2;
    line.x = cap.x + cap.width + line.height / 3;
    const Pixel ember = colour_fade(INK_EMBER, fade);
    for (int32_t i = 0; i < count; i++) {
        paint_outline(canvas, cap, line.height / 24 + 1, ember);
        font_draw(skin, canvas, (Pen){line.height, ember, ALIGN_CENTRE}, cap, keys[i]);
        font_draw(skin, canvas, (Pen){line.height, colour_fade(INK_TEXT, fade)}, line,
                  prompts[i].words);
        cap.y = line.y += line.height * 5 / 4;
    }
}

static void draw_death(const Shell *shell, int32_t player, Canvas canvas, float scale)
{
    const World *world = shell->session.world;
    const Player *state = &world->players[player];
    float fade = (float)(state->dead_tics - DEATH_PROMPT_TICS + 10) / 10;
    if (fade <= 0) {
        return;
    }
    const Descent *descent = &shell->session.descent;
    bool alone = world->setup.mode == MODE_SINGLE || descent_is_lost(descent, world);
    Rect line = {0, canvas.height * 62 / 100, canvas.width, scaled(scale, PROMPT_TEXT)};
    if (!alone) {
        line.y = canvas.height * 9 / 10 - line.height;
        draw_band(canvas, line.y - line.height / 4, line.height * 3 / 2, fade);
        draw_prompts(shell, player, canvas, line, &(Prompt){CONTROL_USE, "Come back"}, 1, fade);
        return;
    }
    /* From the floor, the killer stands above the middle of the view. The map is left in sight. */
    const bool has_map = shell->session.automaps[player].is_open;
    const bool rewinds = !descent_is_on(descent) || descent_hourglasses(descent, world) > 0;
    const int32_t step = line.height * 5 / 4;
    const int32_t prompts = (1 + rewinds) * step;
    const Rect head = {0, has_map ? canvas.height - prompts - step / 2 : line.y, canvas.width,
                       has_map ? 0 : scaled(scale, HEADLINE_TEXT)};
    draw_band(canvas, head.y - step / 4, head.height + prompts + step * 3 / 4, fade);
    if (!has_map) {
        font_draw(shell->painter.skin, canvas,
                  (Pen){head.height, colour_fade(INK_DANGER, fade), ALIGN_CENTRE}, head,
                  "You died");
    }
    line.y = head.y + head.height + step / 4;
    const Prompt ways[PROMPTS_MAX] = {{CONTROL_REWIND, "Hold to rewind"},
                                      {CONTROL_USE, descent_is_on(descent) ? "End the run"
                                                    : shell->session.checkpoint_tic > 0
                                                        ? "Go back to your save"
                                                        : "Start the level again"}};
    draw_prompts(shell, player, canvas, line, &ways[!rewinds], 1 + rewinds, fade);
}

void prompts_draw_player(const Shell *shell, int32_t player, bool is_live, Canvas canvas)
{
    const World *world = shell->session.world;
    float scale = hud_scale(canvas, shell->painter.hud_options);
    bool is_dead = !thing_alive(world_body(world, player));
    if ((is_dead && world->setup.mode == MODE_VERSUS) ||
        (is_live && seat_holds(&shell->seats[player], &shell->devices, &shell->profile.settings,
                               CONTROL_SCORES))) {
        scores_draw(shell->painter.skin, canvas, world, player, scale);
    }
    if (is_dead && is_live) {
        draw_death(shell, player, canvas, scale);
    }
}

void prompts_draw_rewinding(const Shell *shell, Canvas canvas)
{
    float scale = hud_scale(canvas, hud_default_options());
    int32_t left = shell->session.world->tic - rewind_earliest(shell->session.history);
    int32_t size = scaled(scale, PROMPT_TEXT);
    Rect line = {0, canvas.height / 7, canvas.width, size};
    draw_band(canvas, line.y - size / 3, size * 9 / 4, 0.7F);
    font_draw(shell->painter.skin, canvas, (Pen){size, REWIND_INK, ALIGN_CENTRE}, line,
              left > 0 ? "\xC2\xAB Rewinding" : "No further back");
    Rect track = {canvas.width / 2 - 4 * size, line.y + size * 5 / 4, 8 * size, size / 4};
    paint_meter(canvas, track, (float)left / REWIND_TICS, REWIND_INK);
}

void prompts_draw_bad_edit(const Shell *shell, Canvas canvas)
{
    float scale = hud_scale(canvas, hud_default_options());
    Skin *skin = shell->painter.skin;
    const char *errors = (const char *)shell->bad_edit.errors.bytes;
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
