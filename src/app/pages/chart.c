/* The episode's chart between two levels, with the way so far. Lengths are lines of the 1,080-line
 * design. */
#include <math.h>

#include "pages/pages.h"

#define WALK_NS (1400 * NS_PER_MS)

enum { DOT_SPACING = 20, LABEL_TEXT = 30, GOAL_TEXT = 42 };

typedef struct {
    const MapEntry *from, *to;
} Leg;

typedef struct {
    Skin *skin;
    const Illustration *picture;
    const Episode *episode;
    Canvas canvas;
    float scale;
} Chart;

static bool find_stop(const Chart *chart, const MapEntry *level, Point *point)
{
    const Stop *stop = level != NULL ? episode_stop(chart->episode, level->path) : NULL;
    if (stop != NULL) {
        *point = illustration_point(chart->picture, stop->x, stop->y);
    }
    return stop != NULL;
}

static void draw_dot(const Chart *chart, Point at, float size, Pixel colour)
{
    paint_ring(chart->canvas, at, 0, (size + 5) * chart->scale, 0xE0000000U);
    paint_ring(chart->canvas, at, 0, size * chart->scale, colour);
}

static void draw_trail(const Chart *chart, const MapEntry *from, const MapEntry *to, float share,
                       Pixel colour)
{
    Point a;
    Point b;
    if (!find_stop(chart, from, &a) || !find_stop(chart, to, &b)) {
        return;
    }
    const int32_t dots = (int32_t)(hypotf(b.x - a.x, b.y - a.y) / (DOT_SPACING * chart->scale));
    for (int32_t i = 1; i < dots && (float)i <= share * (float)dots; i++) {
        const float along = (float)i / (float)dots;
        draw_dot(chart, (Point){a.x + (b.x - a.x) * along, a.y + (b.y - a.y) * along}, 7, colour);
    }
}

/* Below the stop, or above one at the foot of the screen. */
static void draw_label(const Chart *chart, Point at, int32_t lines, Pixel colour, const char *text)
{
    const Canvas canvas = chart->canvas;
    const int32_t size = scaled(chart->scale, lines);
    const int32_t gap = size * 2 / 3;
    Rect box = {0, (int32_t)at.y + gap,
                int_min(font_width(chart->skin, size, text) + gap, canvas.width), size};
    box.x = int_clamp((int32_t)at.x - box.width / 2, 0, canvas.width - box.width);
    box.y = box.y + size <= canvas.height ? box.y : (int32_t)at.y - gap - size;
    paint_rect(canvas, box, 0xC8080504U);
    font_draw(chart->skin, canvas, (Pen){size, colour, ALIGN_CENTRE}, box, text);
}

static void draw_way(Shell *shell, const Page *page, const Illustration *picture, Canvas canvas)
{
    const Leg *leg = page->data;
    const MapList *maps = &shell->profile.maps;
    const Chart chart = {shell->painter.skin, picture, leg->to->episode, canvas,
                         shell->menus->menu.scale};
    const float share = fminf((float)(shell->now_ns - page->opened_ns) / (float)WALK_NS, 1);
    const int32_t reached = leg->from->episode == chart.episode ? leg->from->rank : 0;
    const MapEntry *first = map_list_find(maps, chart.episode->path);
    for (int32_t i = 1; i < reached; i++) {
        draw_trail(&chart, &first[i - 1], &first[i], 1, INK_TEXT);
    }
    if (reached > 0 && leg->from->is_secret) {
        draw_trail(&chart, &first[reached - 1], leg->from, 1, INK_TEXT);
    }
    draw_trail(&chart, leg->from, leg->to, share, INK_EMBER);
    Point at;
    for (int32_t i = 0; i < maps->count; i++) {
        const MapEntry *level = &maps->entries[i];
        const bool is_passed = level == leg->from || (!level->is_secret && level->rank <= reached);
        if (level->episode == chart.episode && level != leg->to && is_passed &&
            find_stop(&chart, level, &at)) {
            draw_dot(&chart, at, 17, INK_TEXT);
            draw_label(&chart, at, LABEL_TEXT, INK_TEXT, level->title);
        }
    }
    if (find_stop(&chart, leg->to, &at)) {
        paint_ring(canvas, at, 22 * chart.scale, 11 * chart.scale, 0xE0000000U);
        paint_ring(canvas, at, 22 * chart.scale, 5 * chart.scale, INK_EMBER);
        draw_dot(&chart, at, 22 * share, INK_EMBER);
        draw_label(&chart, at, GOAL_TEXT, INK_EMBER, leg->to->title);
    }
}

static void run_chart(Shell *shell, Menu *menu, Page *page)
{
    const MapEntry *to = ((const Leg *)page->data)->to;
    const char *title =
        to->is_secret ? to->title : page_text(shell, "%d.  %s", to->number, to->title);
    page->wakes_ns = shell->now_ns - page->opened_ns < WALK_NS ? shell->now_ns + 1 : 0;
    menu_begin(menu, (MenuLook){title, episode_stop(to->episode, to->path)->caption, 600,
                                .is_aside = true, .is_centred = true, .is_final = true});
    if (menu_button(menu, "Continue", "")) {
        shell_request(shell, (Request){REQUEST_NEXT_LEVEL});
    }
}

void open_chart(Shell *shell, const MapEntry *from, const MapEntry *to)
{
    Page *page =
        menus_open(shell, (Page){run_chart, .backdrop = BACKDROP_PICTURE,
                                 .picture = to->episode->chart.name, .annotate = draw_way});
    page->data = arena_copy(&page->arena, &(Leg){from, to}, 1, sizeof(Leg));
}
