#include "game/app.h"

#include <stdio.h>

#include "cinderhold/formats/text.h"
#include "game/flow.h"
#include "platform/report.h"

enum { TITLE_FRAMES_PER_SECOND = 35, IDLE_LOOKS_PER_SECOND = 60, HIDDEN_LOOKS_PER_SECOND = 10 };

#define TOAST_NS (3 * NS_PER_SECOND)
#define SETTINGS_FILE "settings.ini"

void app_toast(App *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->toast, sizeof app->toast, format, arguments);
    va_end(arguments);
    app->toast_ends_ns = app->now_ns + TOAST_NS;
    app->stale = true;
}

const char *app_user_path(const App *app, Arena *arena, const char *name)
{
    if (app->folder == NULL) {
        return NULL;
    }
    const char *path = path_join(arena, app->folder, name);
    folder_create(path_folder(arena, path));
    return path;
}

bool app_read_user_file(const App *app, const char *name, Buffer *out)
{
    Diagnostics diagnostics = {0};
    const char *path = app_user_path(app, &diagnostics.arena, name);
    bool read = path != NULL && file_info(path).kind != FILE_MISSING &&
                file_read(path, FILE_BYTES_MAX, out, &diagnostics);
    report_diagnostics(&diagnostics);
    return read;
}

bool app_write_user_file(App *app, const char *name, const Buffer *contents)
{
    Diagnostics diagnostics = {0};
    const char *path = app_user_path(app, &diagnostics.arena, name);
    bool written = path != NULL && file_write(path, contents->bytes, contents->size, &diagnostics);
    if (!written) {
        app_toast(app, "%s was not saved: %s", path_name(name),
                  diagnostics.count > 0 ? diagnostics.items[0].message
                                        : "there is no folder for it");
    }
    report_diagnostics(&diagnostics);
    return written;
}

MapList *app_maps(App *app)
{
    if (app->maps.entries == NULL) {
        map_list_load(&app->maps, app->content);
    }
    return &app->maps;
}

static void apply_settings(App *app)
{
    const Settings *settings = &app->settings;
    float master = settings_share(settings, SETTING_MASTER_VOLUME);
    audio_set_volumes(app->audio, master * settings_share(settings, SETTING_EFFECTS_VOLUME),
                      master * settings_share(settings, SETTING_MUSIC_VOLUME));
    window_set_mode(&app->window, settings_on(settings, SETTING_FULL_SCREEN),
                    settings_on(settings, SETTING_VERTICAL_SYNC));
    app->stale = true;
}

void app_settings_changed(App *app)
{
    apply_settings(app);
    Buffer text = {0};
    settings_write(&app->settings, &text);
    app_write_user_file(app, SETTINGS_FILE, &text);
    buffer_free(&text);
}

/* False when there is no settings file yet. */
static bool read_user_files(App *app)
{
    Buffer file = {0};
    if (app_read_user_file(app, RECORDS_FILE, &file)) {
        best_times_read(&app->best_times, file.bytes, file.size);
    }
    bool found = app_read_user_file(app, SETTINGS_FILE, &file);
    if (found) {
        Diagnostics diagnostics = {0};
        settings_read(&app->settings, app_user_path(app, &app->arena, SETTINGS_FILE), file.bytes,
                      file.size, &diagnostics);
        report_diagnostics(&diagnostics);
    }
    buffer_free(&file);
    return found;
}

static bool prepare_journal(App *app)
{
    const char *record = app->launch.record;
    if (record != NULL && (file_info(path_folder(&app->arena, record)).kind != FILE_FOLDER ||
                           file_info(record).kind == FILE_FOLDER)) {
        report_error("cannot record to %s: it is not a file in a folder that exists", record);
        return false;
    }
    app->journal = (Journal){{app_user_path(app, &app->arena, "demos/latest.cdemo"), record},
                             app_user_path(app, &app->arena, "demos/previous.cdemo")};
    return true;
}

static bool open_window(App *app)
{
    int32_t *values = app->settings.values;
    Size size = {values[SETTING_WINDOW_WIDTH], values[SETTING_WINDOW_HEIGHT]};
    if (app->launch.window.width > 0) {
        size = app->launch.window;
        values[SETTING_FULL_SCREEN] = false;
    }
    if (!window_open(&app->window, size, values[SETTING_FULL_SCREEN])) {
        report_error("cannot open a window: %s", SDL_GetError());
        return false;
    }
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        report_warning("gamepads will not work: %s", SDL_GetError());
    }
    return true;
}

bool app_open(App *app, Launch launch)
{
    *app = (App){.launch = launch, .settings = settings_default()};
    Diagnostics diagnostics = {0};
    app->content = content_open_beside(launch.map, launch.packs, &diagnostics);
    if (!report_diagnostics(&diagnostics)) {
        return false;
    }
    app->folder = folder_of_user(&app->arena);
    bool has_settings = read_user_files(app);
    if (launch.skill != 0) {
        app->settings.values[SETTING_SKILL] = launch.skill;
    }
    if (!prepare_journal(app) || !open_window(app)) {
        return false;
    }
    Image icon = content_load_image(app->content, "icon", &diagnostics);
    window_set_icon(&app->window, &icon);
    image_free(&icon);
    app->audio = audio_open(app->content, &diagnostics);
    report_diagnostics(&diagnostics);
    app->painter = painter_create(app->content, RENDERER_FAST, 0);
    app->menus.menu.skin = app->painter.skin;
    apply_settings(app);
    if (!has_settings) {
        app_settings_changed(app);
    }
    return true;
}

/* A size that the player dragged the window to is kept for next time. */
static void remember_window(App *app)
{
    if (app->window.handle != NULL && app->launch.window.width == 0 && !app->window.full_screen) {
        Size size = window_units(&app->window);
        app->settings.values[SETTING_WINDOW_WIDTH] = size.width;
        app->settings.values[SETTING_WINDOW_HEIGHT] = size.height;
        app_settings_changed(app);
    }
}

bool app_close(App *app)
{
    saves_write_on_leaving(app);
    flow_leave(app);
    bool recorded = journal_close(&app->journal);
    loader_free(&app->loader);
    save_list_free(&app->saves);
    remember_window(app);
    menus_free(&app->menus);
    painter_free(&app->painter);
    content_close(app->skin_content);
    audio_close(app->audio);
    devices_close(&app->devices);
    window_close(&app->window);
    SDL_Quit();
    map_list_free(&app->maps);
    best_times_free(&app->best_times);
    settings_free(&app->settings);
    if (app->content != NULL) {
        content_close(app->content);
    }
    arena_free(&app->arena);
    *app = (App){0};
    return recorded;
}

bool app_is_running(const App *app)
{
    if (app->session.world == NULL || app->minimised || (app->launch.watches && app->unfocused)) {
        return false;
    }
    if (app->screen == SCREEN_TITLE) {
        return app->menus.depth == 1 && !app->unfocused;
    }
    return app->menus.depth == 0 && !(app->screen == SCREEN_REPLAY && app->replay.paused);
}

static int64_t read_clock_ns(void)
{
    uint64_t count = SDL_GetPerformanceCounter();
    uint64_t rate = SDL_GetPerformanceFrequency();
    return (int64_t)(count / rate * NS_PER_SECOND + count % rate * NS_PER_SECOND / rate);
}

static void draw_and_time(App *app, int64_t elapsed_ns, int64_t began_ns)
{
    FrameTimes *times = &app->frame_times;
    app->stale = false;
    app_draw(app);
    times->frame_ms[times->next] = (float)elapsed_ns / (float)NS_PER_MS;
    times->work_ms[times->next] = (float)(read_clock_ns() - began_ns) / (float)NS_PER_MS;
    times->next = (times->next + 1) % FRAME_TIMES_KEPT;
    window_present(&app->window);
    app->frames_drawn++;
}

void app_frame(App *app, int64_t now_ns)
{
    int64_t began_ns = read_clock_ns();
    int64_t elapsed_ns = now_ns - app->now_ns;
    if (app->toast[0] != '\0' && now_ns >= app->toast_ends_ns) {
        app->toast[0] = '\0';
        app->stale = true;
    }
    app->now_ns = now_ns;
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        app_take_event(app, &event);
    }
    menus_advance(app);
    app_load_backdrops(app);
    app_watch_files(app);
    if (app_is_running(app)) {
        app_advance(app, clock_frame_ns(elapsed_ns));
        app->stale = true;
    }
    bool playing = app->screen == SCREEN_GAME && app_is_running(app);
    window_hold_mouse(&app->window, playing && !app->unfocused);
    audio_set_paused(app->audio, app->screen != SCREEN_TITLE && !app_is_running(app) &&
                                     app->session.world->outcome == OUTCOME_PLAYING);
    if (app->stale && !app->minimised && !app->quitting) {
        draw_and_time(app, elapsed_ns, began_ns);
    }
}

/* How often to run a frame, or to look for events; 0 for as often as presenting allows. */
static int32_t frame_rate(const App *app)
{
    if (!app_is_running(app)) {
        return app->minimised ? HIDDEN_LOOKS_PER_SECOND : IDLE_LOOKS_PER_SECOND;
    }
    if (app->screen == SCREEN_TITLE) {
        return TITLE_FRAMES_PER_SECOND;
    }
    int32_t cap = settings_frame_cap(&app->settings);
    if (!settings_on(&app->settings, SETTING_VERTICAL_SYNC)) {
        return cap;
    }
    /* A driver that ignores the request to wait must not make the game spin. */
    int32_t display = window_refresh_hz(&app->window) * (app->window.vertical_sync ? 2 : 1);
    return cap > 0 ? int_min(cap, display) : display;
}

static void run_until_quit(App *app)
{
    int64_t due_ns = read_clock_ns();
    int64_t start_ns = due_ns - app->now_ns;
    while (!app->quitting) {
        app_frame(app, read_clock_ns() - start_ns);
        int32_t rate = frame_rate(app);
        if (rate > 0) {
            int64_t now_ns = read_clock_ns();
            due_ns = clock_next_frame(due_ns, now_ns, rate);
            SDL_Delay((Uint32)((due_ns - now_ns) / NS_PER_MS));
        }
    }
}

Status app_play(Launch launch)
{
    App app;
    bool started = app_open(&app, launch);
    if (started && launch.map == NULL) {
        flow_show_title(&app);
    } else if (started) {
        started = launch.is_demo ? replay_open(&app, launch.map) : flow_open_file(&app, launch.map);
    }
    /* A map's faults are shown in the window, unless there is none that anyone could read. */
    if (started || (app.menus.depth > 0 && window_is_visible())) {
        run_until_quit(&app);
    }
    return app_close(&app) && started ? STATUS_OK : STATUS_FAULT;
}
