#include "game/replay.h"

#include <string.h>

#include "cinderhold/ui/paint.h"
#include "game/flow.h"
#include "platform/report.h"

enum { SLOWEST_STEP = -2, FASTEST_STEP = 3, SEEK_TICS = 5 * TICS_PER_SECOND };

#define BAR_SHOWS_NS (3 * NS_PER_SECOND)

static bool dress_demo(App *app, Session *session, Diagnostics *diagnostics)
{
    stage_close(&session->stage);
    const World *world = session->world = demo_world(session->demo);
    session->people = (1U << world->setup.player_count) - 1;
    explored_free(&session->explored);
    session->explored = explored_create(world->level);
    session->stage.content =
        content_open_beside(flow_find_map(app, world->level->file), app->launch.packs, diagnostics);
    return session->stage.content != NULL &&
           stage_load_art(&session->stage, world, flow_make_way(app), diagnostics);
}

bool replay_open(App *app, const char *path)
{
    Diagnostics diagnostics = {0};
    Buffer file = {0};
    Session session = {0};
    if (file_read(path, DEMO_BYTES_MAX, &file, &diagnostics)) {
        session.demo = demo_open(path, file.bytes, file.size, &diagnostics);
    }
    buffer_free(&file);
    bool opened = session.demo != NULL && dress_demo(app, &session, &diagnostics);
    flow_report(app, "The demo did not load", &diagnostics);
    if (opened) {
        flow_enter(app, SCREEN_REPLAY, session);
        app->replay = (Replay){demo_stage_number(session.demo), .bar_hides_ns = INT64_MAX};
    } else {
        session_close(&session);
    }
    return opened;
}

/* After a step or a seek that may have put the demo in another world, on another level. */
static void follow_demo(App *app, bool is_whole, Diagnostics *diagnostics)
{
    Session *session = &app->session;
    if (is_whole && demo_stage_number(session->demo) != app->replay.stage_number) {
        app->replay.stage_number = demo_stage_number(session->demo);
        is_whole = dress_demo(app, session, diagnostics);
        if (is_whole) {
            audio_load_level(app->audio, session->stage.content, session->world, diagnostics);
            flow_play_level_music(app);
        }
    }
    if (is_whole) {
        session->world = demo_world(session->demo);
        session->people = (1U << session->world->setup.player_count) - 1;
        session_clear_events(session);
    } else {
        flow_show_title(app);
    }
    flow_report(app, "The demo cannot go on", diagnostics);
}

static void step(App *app)
{
    Session *session = &app->session;
    Diagnostics diagnostics = {0};
    DemoStep result = demo_step(session->demo, &diagnostics);
    if (result == DEMO_NEW_WORLD || result == DEMO_BROKEN) {
        follow_demo(app, result == DEMO_NEW_WORLD, &diagnostics);
        return;
    }
    session->world = demo_world(session->demo);
    if (result == DEMO_RAN) {
        memcpy(session->commands, demo_commands(session->demo),
               (size_t)session->world->setup.player_count * sizeof(TicCommand));
        session_take_events(session);
    } else if (result == DEMO_ENDED) {
        app->replay.ended = app->replay.paused = true;
    } else if (!app->replay.diverged) {
        app->replay.diverged = true;
        app_toast(app, "From here the demo differs from what was played");
        report_diagnostics(&diagnostics);
    }
    diagnostics_free(&diagnostics);
}

void replay_advance(App *app, int64_t frame_ns)
{
    Replay *replay = &app->replay;
    if (replay->bar_hides_ns == INT64_MAX) {
        replay->bar_hides_ns = app->now_ns + BAR_SHOWS_NS;
    }
    int32_t speed = 25 << (replay->speed_step - SLOWEST_STEP);
    for (int32_t tics = clock_advance(&app->clock, frame_ns, speed);
         tics > 0 && app->screen == SCREEN_REPLAY && !replay->paused; tics--) {
        step(app);
    }
}

static void seek(App *app, int64_t position)
{
    Diagnostics diagnostics = {0};
    app->replay.paused = app->replay.paused && !app->replay.ended;
    app->replay.ended = false;
    follow_demo(app, demo_seek(app->session.demo, position, &diagnostics), &diagnostics);
}

static void toggle_pause(App *app)
{
    if (app->replay.ended) {
        seek(app, 0);
    } else {
        app->replay.paused = !app->replay.paused;
    }
}

static void show_bar(App *app)
{
    app->replay.bar_hides_ns = app->now_ns + BAR_SHOWS_NS;
    app->stale = true;
}

void replay_take_press(App *app, Press press)
{
    Replay *replay = &app->replay;
    int64_t position = demo_position(app->session.demo);
    MenuKey key = menu_key_of(press.binding, false);
    show_bar(app);
    if (key == MENU_ACCEPT && press.kind == PRESS_DOWN) {
        toggle_pause(app);
    } else if (key == MENU_UP || key == MENU_SCROLL_UP) {
        replay->speed_step = int_min(replay->speed_step + 1, FASTEST_STEP);
    } else if (key == MENU_DOWN || key == MENU_SCROLL_DOWN) {
        replay->speed_step = int_max(replay->speed_step - 1, SLOWEST_STEP);
    } else if (key == MENU_LEFT || key == MENU_RIGHT) {
        int64_t distance = replay->paused && !replay->ended ? 1 : SEEK_TICS;
        seek(app, key == MENU_LEFT ? position - distance : position + distance);
    } else if (key == MENU_PAGE_UP || key == MENU_PAGE_DOWN) {
        seek(app, position + (key == MENU_PAGE_UP ? -6 * SEEK_TICS : 6 * SEEK_TICS));
    } else if (key == MENU_FIRST || key == MENU_LAST) {
        seek(app, key == MENU_FIRST ? 0 : demo_length(app->session.demo));
    }
}

static Rect bar_track(Size size)
{
    int32_t width = int_max(int_min(size.width * 3 / 5, size.height * 5 / 4), 1);
    return (Rect){(size.width - width) / 2, size.height * 78 / 100, width,
                  int_max(size.height / 80, 2)};
}

bool replay_take_event(App *app, const SDL_Event *event)
{
    bool clicks = event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT;
    if (clicks) {
        Rect track = bar_track(window_units(&app->window));
        if (rect_contains(rect_inset(track, -2 * track.height), event->button.x, event->button.y)) {
            seek(app, demo_length(app->session.demo) * (event->button.x - track.x) / track.width);
        } else {
            toggle_pause(app);
        }
    } else if (event->type != SDL_MOUSEMOTION) {
        return false;
    }
    show_bar(app);
    return true;
}

void replay_draw_bar(const App *app, Canvas canvas)
{
    static const char *const speeds[] = {"Quarter speed", "Half speed", "Playing",
                                         "2 times",       "4 times",    "8 times"};
    const Replay *replay = &app->replay;
    if (!replay->paused && app->now_ns >= replay->bar_hides_ns) {
        return;
    }
    int32_t position = (int32_t)demo_position(app->session.demo);
    int32_t length = (int32_t)demo_length(app->session.demo);
    char times[2][TIME_TEXT_SIZE];
    char text[MENU_TEXT_SIZE];
    time_spell(position, true, times[0]);
    time_spell(length, false, times[1]);
    snprintf(text, sizeof text, "%s / %s", times[0], times[1]);

    Skin *skin = app->painter.skin;
    Rect track = bar_track((Size){canvas.width, canvas.height});
    int32_t size = scaled(hud_scale(canvas, hud_default_options()), 36);
    Rect line = {track.x, track.y - size * 5 / 4, track.width, size};
    paint_rect(
        canvas,
        rect_inset((Rect){line.x, line.y, line.width, size * 5 / 2 + track.height}, -size / 3),
        0xC8100C08U);
    paint_meter(canvas, track, (float)position / (float)int_max(length, 1), INK_EMBER);
    font_draw(skin, canvas, (Pen){size, INK_EMBER}, line,
              replay->ended    ? "The end"
              : replay->paused ? "Paused"
                               : speeds[replay->speed_step - SLOWEST_STEP]);
    font_draw(skin, canvas, (Pen){size, INK_TEXT, ALIGN_RIGHT}, line, text);
    line.y = track.y + track.height + size / 4;
    font_draw(skin, canvas, (Pen){size, INK_DIM, ALIGN_CENTRE}, line,
              app->menus.uses_pad
                  ? "A pauses \xC2\xB7 left, right seek \xC2\xB7 up, down set the speed"
                  : "Space pauses \xC2\xB7 left, right seek \xC2\xB7 up, down set the speed");
}
