/* Lengths here are lines of the 1,080-line design. */
#include "overlay.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

#include "cinderhold/content/image_file.h"
#include "cinderhold/ui/paint.h"
#include "platform/host.h"

enum { SMALL_TEXT = 36, LOADING_TEXT = 48 };

void overlay_draw_toast(const Shell *shell, Canvas canvas)
{
    if (shell->toast.text[0] == '\0') {
        return;
    }
    float scale = hud_scale(canvas, hud_default_options());
    int32_t size = scaled(scale, SMALL_TEXT);
    int32_t width =
        int_min(font_width(shell->painter.skin, size, shell->toast.text) + 2 * size, canvas.width);
    Pen pen = {size, INK_TEXT, ALIGN_CENTRE};
    Rect text = {(canvas.width - width + size) / 2, size * 3 / 4, width - size, canvas.height};
    int32_t height =
        font_draw_wrapped(shell->painter.skin, (Canvas){0}, pen, text, shell->toast.text);
    Rect box = {(canvas.width - width) / 2, size / 2, width, height + size / 2};
    paint_rect(canvas, box, 0xE8120E0AU);
    paint_outline(canvas, box, scaled(scale, 2), 0xFFA86A22U);
    font_draw_wrapped(shell->painter.skin, canvas, pen, text, shell->toast.text);
}

void frame_times_add(FrameTimes *times, int64_t frame_ns, int64_t work_ns)
{
    size_t at = times->count++ % FRAME_TIMES_KEPT;
    times->frame_ms[at] = (float)frame_ns / (float)NS_PER_MS;
    times->work_ms[at] = (float)work_ns / (float)NS_PER_MS;
}

void overlay_draw_frame_times(const FrameTimes *times, Skin *skin, int32_t percent, Canvas canvas)
{
    float scale = hud_scale(canvas, hud_default_options());
    const float tallest_ms = 40;
    int32_t bar = scaled(scale, 4);
    int32_t size = scaled(scale, SMALL_TEXT);
    Rect box = {size * 2 / 3, size * 5, bar * FRAME_TIMES_KEPT, size * 3};
    paint_rect(canvas, box, 0xA0000000U);
    float frame_sum = 0;
    float work_sum = 0;
    for (int32_t i = 0; i < FRAME_TIMES_KEPT; i++) {
        size_t at = (times->count + (size_t)i) % FRAME_TIMES_KEPT;
        float frame_ms = fminf(times->frame_ms[at], 1000);
        int32_t height = (int32_t)(fminf(frame_ms / tallest_ms, 1) * (float)(2 * size));
        paint_rect(canvas, (Rect){box.x + i * bar, box.y + box.height - height, bar, height},
                   colour_fade(frame_ms > 1000.0F / TICS_PER_SECOND ? INK_DANGER : INK_GOOD, 0.7F));
        frame_sum += frame_ms;
        work_sum += times->work_ms[at];
    }
    float count = fminf((float)times->count + 1, FRAME_TIMES_KEPT);
    char text[MENU_TEXT_SIZE];
    snprintf(text, sizeof text, "%.0f fps, %.1f ms at %d%%",
             (double)(1000 * count / fmaxf(frame_sum, 1)), (double)(work_sum / count), percent);
    box.height = size;
    font_draw(skin, canvas, (Pen){size, INK_TEXT, ALIGN_CENTRE}, box, text);
}

void overlay_present_loading(Shell *shell)
{
    Canvas canvas = window_begin_frame(&shell->window, shell->window.scale_percent);
    int32_t size = scaled(hud_scale(canvas, hud_default_options()), LOADING_TEXT);
    paint_rect(canvas, canvas_bounds(canvas), 0xD0000000U);
    font_draw(shell->painter.skin, canvas, (Pen){size, INK_EMBER, ALIGN_CENTRE},
              canvas_bounds(canvas), "Loading");
    window_present(&shell->window);
}

void overlay_take_screenshot(Shell *shell, Canvas canvas)
{
    Arena arena = {0};
    char stamp[32] = "";
    time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime(&now));
    const char *name = arena_format(&arena, "screenshots/%s.png", stamp);
    const char *path = profile_path(&shell->profile, &arena, name);
    for (int32_t copy = 2; path != NULL && file_info(path).kind != FILE_MISSING; copy++) {
        name = arena_format(&arena, "screenshots/%s-%d.png", stamp, copy);
        path = profile_path(&shell->profile, &arena, name);
    }
    Diagnostics diagnostics = {0};
    if (path != NULL) {
        canvas_save(canvas, path, &diagnostics);
    } else {
        diagnostics_error(&diagnostics, (Place){name}, "there is no folder for it");
    }
    if (shell_report_writing(shell, &diagnostics)) {
        shell_toast(shell, "Saved %s", HOST_IS_BROWSER ? path_name(path) : path);
    }
    arena_free(&arena);
}
