/* Shows a demo, with pause, speed and seeking. */
#include <string.h>

#include "pages/pages.h"
#include "platform/report.h"
#include "screens/screen.h"
#include "screens/views.h"

enum { SLOWEST_STEP = -2, FASTEST_STEP = 3, SEEK_TICS = 5 * TICS_PER_SECOND };

#define BAR_SHOWS_NS (3 * NS_PER_SECOND)

typedef struct {
    Viewing viewing;       /* which is held while the demo is paused */
    uint32_t stage_number; /* whose art is loaded */
    int32_t speed_step;    /* each is twice as fast; 0 is as it was played */
    bool ended, diverged;
    int64_t bar_hides_ns;
} Replay;

static void enter(Shell *shell, void *state, const Request *request)
{
    Replay *replay = state;
    if (request->kind == REQUEST_DEMO) {
        *replay = (Replay){{.has_hud = true}, .bar_hides_ns = shell->now_ns + BAR_SHOWS_NS};
    } else {
        session_clear_events(&shell->session);
    }
    replay->stage_number = demo_stage_number(shell->session.demo);
    shell_play_music(shell, NULL);
}

static void leave(Shell *shell, void *state)
{
    (void)state;
    session_close(&shell->session);
}

/* After a step or a seek that may have put the demo in another world, on another level. */
static void follow_demo(Shell *shell, const Replay *replay, bool is_whole, Diagnostics *diagnostics)
{
    if (!is_whole) {
        Buffer errors = {0};
        report_describe_errors(diagnostics, &errors);
        shell_request(shell, (Request){REQUEST_TITLE, .title = "The demo cannot go on",
                                       .text = buffer_text(&errors)});
        buffer_free(&errors);
    } else if (demo_stage_number(shell->session.demo) != replay->stage_number) {
        shell_request(shell, (Request){REQUEST_DEMO_LEVEL});
    } else {
        session_follow_demo(&shell->session);
        session_clear_events(&shell->session);
    }
    report_diagnostics(diagnostics);
}

static void step(Shell *shell, Replay *replay)
{
    Session *session = &shell->session;
    Diagnostics diagnostics = {0};
    DemoStep result = demo_step(session->demo, &diagnostics);
    if (result == DEMO_NEW_WORLD || result == DEMO_BROKEN) {
        follow_demo(shell, replay, result == DEMO_NEW_WORLD, &diagnostics);
        return;
    }
    session->world = demo_world(session->demo);
    if (result == DEMO_RAN) {
        memcpy(session->commands, demo_commands(session->demo),
               (size_t)session->world->setup.player_count * sizeof(TicCommand));
        session_present(session);
    } else if (result == DEMO_ENDED) {
        replay->ended = replay->viewing.is_held = true;
    } else if (!replay->diverged) {
        replay->diverged = true;
        shell_toast(shell, "From here the demo differs from what was played");
        report_diagnostics(&diagnostics);
    }
    diagnostics_free(&diagnostics);
}

static Pace advance(Shell *shell, void *state, int64_t frame_ns)
{
    Replay *replay = state;
    const Window *window = &shell->window;
    if (menus_are_open(shell) || replay->viewing.is_held || window->minimised ||
        (shell->launch.watches && window->unfocused)) {
        return shell->session.world->outcome == OUTCOME_PLAYING ? PACE_PAUSED : PACE_STILL;
    }
    int32_t speed = 25 << (replay->speed_step - SLOWEST_STEP);
    for (int32_t tics = clock_advance(&replay->viewing.clock, frame_ns, speed);
         tics > 0 && !shell_is_busy(shell) && !replay->viewing.is_held; tics--) {
        step(shell, replay);
    }
    return PACE_WATCHED;
}

static void seek(Shell *shell, Replay *replay, int64_t position)
{
    Diagnostics diagnostics = {0};
    replay->viewing.is_held = replay->viewing.is_held && !replay->ended;
    replay->ended = false;
    follow_demo(shell, replay, demo_seek(shell->session.demo, position, &diagnostics),
                &diagnostics);
}

static void toggle_pause(Shell *shell, Replay *replay)
{
    if (replay->ended) {
        seek(shell, replay, 0);
    } else {
        replay->viewing.is_held = !replay->viewing.is_held;
    }
}

static void show_bar(Shell *shell, Replay *replay)
{
    replay->bar_hides_ns = shell->now_ns + BAR_SHOWS_NS;
    shell->stale = true;
}

static void take_press(Shell *shell, Replay *replay, Press press)
{
    int64_t position = demo_position(shell->session.demo);
    MenuKey key = menu_key_of(press.binding, false);
    show_bar(shell, replay);
    if (key == MENU_ACCEPT && press.kind == PRESS_DOWN) {
        toggle_pause(shell, replay);
    } else if (key == MENU_UP || key == MENU_SCROLL_UP) {
        replay->speed_step = int_min(replay->speed_step + 1, FASTEST_STEP);
    } else if (key == MENU_DOWN || key == MENU_SCROLL_DOWN) {
        replay->speed_step = int_max(replay->speed_step - 1, SLOWEST_STEP);
    } else if (key == MENU_LEFT || key == MENU_RIGHT) {
        int64_t distance = replay->viewing.is_held && !replay->ended ? 1 : SEEK_TICS;
        seek(shell, replay, key == MENU_LEFT ? position - distance : position + distance);
    } else if (key == MENU_PAGE_UP || key == MENU_PAGE_DOWN) {
        seek(shell, replay, position + (key == MENU_PAGE_UP ? -6 * SEEK_TICS : 6 * SEEK_TICS));
    } else if (key == MENU_FIRST || key == MENU_LAST) {
        seek(shell, replay, key == MENU_FIRST ? 0 : demo_length(shell->session.demo));
    }
}

static Rect bar_track(Size size)
{
    int32_t width = int_max(int_min(size.width * 3 / 5, size.height * 5 / 4), 1);
    return (Rect){(size.width - width) / 2, size.height * 78 / 100, width,
                  int_max(size.height / 80, 2)};
}

static void take_click(Shell *shell, Replay *replay, int32_t x, int32_t y)
{
    Rect track = bar_track(window_units(&shell->window));
    show_bar(shell, replay);
    if (rect_contains(rect_inset(track, -2 * track.height), x, y)) {
        seek(shell, replay, demo_length(shell->session.demo) * (x - track.x) / track.width);
    } else {
        toggle_pause(shell, replay);
    }
}

static void take_event(Shell *shell, void *state, const SDL_Event *event, Press press)
{
    Replay *replay = state;
    if (event->type == SDL_MOUSEMOTION) {
        show_bar(shell, replay);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        take_click(shell, replay, event->button.x, event->button.y);
    } else if (asks_for_pause(shell, event, press)) {
        open_pause(shell);
    } else if (press.kind == PRESS_REPEAT ||
               (press.kind == PRESS_DOWN &&
                (press.device != DEVICE_KEYBOARD ||
                 !aids_take_press(shell, &replay->viewing.inspection, 0, press.binding)))) {
        take_press(shell, replay, press);
    }
}

static void draw_bar(const Shell *shell, const Replay *replay, Canvas canvas)
{
    static const char *const speeds[] = {"Quarter speed", "Half speed", "Playing",
                                         "2 times",       "4 times",    "8 times"};
    int32_t position = (int32_t)demo_position(shell->session.demo);
    int32_t length = (int32_t)demo_length(shell->session.demo);
    char times[2][TIME_TEXT_SIZE];
    char text[MENU_TEXT_SIZE];
    time_spell(position, true, times[0]);
    time_spell(length, false, times[1]);
    snprintf(text, sizeof text, "%s / %s", times[0], times[1]);

    Skin *skin = shell->painter.skin;
    Rect track = bar_track((Size){canvas.width, canvas.height});
    int32_t size = scaled(hud_scale(canvas, hud_default_options()), 36);
    Rect line = {track.x, track.y - size * 5 / 4, track.width, size};
    paint_rect(
        canvas,
        rect_inset((Rect){line.x, line.y, line.width, size * 5 / 2 + track.height}, -size / 3),
        0xC8100C08U);
    paint_meter(canvas, track, (float)position / (float)int_max(length, 1), INK_EMBER);
    font_draw(skin, canvas, (Pen){size, INK_EMBER}, line,
              replay->ended             ? "The end"
              : replay->viewing.is_held ? "Paused"
                                        : speeds[replay->speed_step - SLOWEST_STEP]);
    font_draw(skin, canvas, (Pen){size, INK_TEXT, ALIGN_RIGHT}, line, text);
    line.y = track.y + track.height + size / 4;
    font_draw(skin, canvas, (Pen){size, INK_DIM, ALIGN_CENTRE}, line,
              shell->devices.uses_pad
                  ? "A pauses \xC2\xB7 left, right seek \xC2\xB7 up, down set the speed"
                  : "Space pauses \xC2\xB7 left, right seek \xC2\xB7 up, down set the speed");
}

static void draw(Shell *shell, void *state, Canvas canvas, bool is_bare)
{
    const Replay *replay = state;
    views_draw(shell, &replay->viewing, canvas);
    if (!is_bare && (replay->viewing.is_held || shell->now_ns < replay->bar_hides_ns)) {
        draw_bar(shell, replay, canvas);
    }
}

const Screen replay_screen = {sizeof(Replay), enter, leave, take_event, advance, draw};
