/* What is drawn over every screen, and the screenshot that is taken before it is. */
#pragma once

#include "shell.h"

enum { FRAME_TIMES_KEPT = 120 };

typedef struct {
    float frame_ms[FRAME_TIMES_KEPT], work_ms[FRAME_TIMES_KEPT];
    uint64_t count; /* of all frames drawn */
} FrameTimes;

void frame_times_add(FrameTimes *times, int64_t frame_ns, int64_t work_ns);

/* `percent` is the scale at which the world was drawn. */
void overlay_draw_frame_times(const FrameTimes *times, Skin *skin, int32_t percent, Canvas canvas);
void overlay_draw_toast(const Shell *shell, Canvas canvas);

/* Says "Loading" over the last frame, and shows it at once. */
void overlay_present_loading(Shell *shell);

void overlay_take_screenshot(Shell *shell, Canvas canvas);
