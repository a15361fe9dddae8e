#include "app.h"

#include "cinderhold/base/strings.h"
#include "events.h"
#include "platform/report.h"

enum {
    BACKDROP_FRAMES_PER_SECOND = 35,
    HELD_FRAMES_PER_SECOND = 60,
    BUSY_LOOKS_PER_SECOND = 250,
    IDLE_LOOKS_PER_SECOND = 60,
    HIDDEN_LOOKS_PER_SECOND = 10,
};

/* A shorter load shows nothing, so that a quick load does not flicker. */
#define LOADING_SHOWS_NS (100 * NS_PER_MS)

static bool prepare_journal(Shell *shell)
{
    const char *record = shell->launch.record;
    Profile *profile = &shell->profile;
    if (record != NULL && (file_info(path_folder(&profile->arena, record)).kind != FILE_FOLDER ||
                           file_info(record).kind == FILE_FOLDER)) {
        report_error("cannot record to %s: it is not a file in a folder that exists", record);
        return false;
    }
    shell->journal =
        (Journal){{profile_path(profile, &profile->arena, "demos/latest.cdemo"), record},
                  profile_path(profile, &profile->arena, "demos/previous.cdemo")};
    return true;
}

static bool open_window(Shell *shell)
{
    int32_t *values = shell->profile.settings.values;
    Size size = {values[SETTING_WINDOW_WIDTH], values[SETTING_WINDOW_HEIGHT]};
    if (shell->launch.window.width > 0) {
        size = shell->launch.window;
        values[SETTING_FULL_SCREEN] = shell->profile.written.values[SETTING_FULL_SCREEN] = false;
    }
    if (!window_open(&shell->window, size, values[SETTING_FULL_SCREEN])) {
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
    *app = (App){.shell = {launch, .menus = &app->menus}};
    Shell *shell = &app->shell;
    Diagnostics diagnostics = {0};
    shell->content = content_open_beside(launch.map, launch.packs, &diagnostics);
    if (!report_diagnostics(&diagnostics)) {
        return false;
    }
    shell->packs = content_packs(shell->content);
    profile_open(&shell->profile, &diagnostics);
    report_diagnostics(&diagnostics);
    if (launch.skill != 0) {
        shell->profile.settings.values[SETTING_SKILL] = launch.skill;
    }
    const SettingSpec *bots = setting_spec(SETTING_BOTS);
    for (int32_t i = 0; i <= bots->max && launch.bots != NULL; i++) {
        if (string_equal_folded(launch.bots, bots->names[i])) {
            shell->profile.settings.values[SETTING_BOTS] = i;
        }
    }
    if (!prepare_journal(shell) || !open_window(shell)) {
        return false;
    }
    Image icon = content_load_image(shell->content, "icon", &diagnostics);
    window_set_icon(&shell->window, &icon);
    image_free(&icon);
    shell->audio = audio_open(shell->content, &diagnostics);
    report_diagnostics(&diagnostics);
    shell->painter = painter_create(shell->content, RENDERER_FAST, 0);
    shell_apply_settings(shell);
    RequestKind first = launch.is_demo ? REQUEST_DEMO : REQUEST_OPEN;
    Request request = {launch.map != NULL ? first : REQUEST_TITLE, launch.map};
    if (launch.descent != NULL) {
        request = (Request){REQUEST_DESCENT, .party = PARTY_ALONE,
                            .seed = descent_read_seed(launch.descent)};
    }
    if (shell->profile.fault != NULL) {
        request.title = "Nothing can be saved";
        request.text = arena_format(&shell->profile.arena,
                                    "Saved games, best times and settings will be lost, since %s.",
                                    shell->profile.fault);
    }
    shell_request(shell, request);
    return true;
}

/* A size that the player dragged the window to is kept for next time. */
static void remember_window(Shell *shell)
{
    const Window *window = &shell->window;
    if (window->handle != NULL && shell->launch.window.width == 0 && !window->full_screen) {
        Size size = window_units(window);
        shell->profile.settings.values[SETTING_WINDOW_WIDTH] = size.width;
        shell->profile.settings.values[SETTING_WINDOW_HEIGHT] = size.height;
        shell_settings_changed(shell);
    }
}

bool app_close(App *app)
{
    Shell *shell = &app->shell;
    transitions_close(&app->transitions, shell);
    bool recorded = journal_close(&shell->journal);
    loader_free(&shell->backdrop);
    bad_edit_forget(&shell->bad_edit);
    remember_window(shell);
    menus_free(&app->menus);
    painter_free(&shell->painter);
    content_close(shell->skin_content);
    audio_close(shell->audio);
    devices_close(&shell->devices);
    window_close(&shell->window);
    SDL_Quit();
    profile_close(&shell->profile);
    content_close(shell->content);
    return recorded;
}

static void draw(App *app, int64_t elapsed_ns, int64_t began_ns)
{
    Shell *shell = &app->shell;
    const Settings *settings = &shell->profile.settings;
    shell->stale = false;
    menus_refresh(shell);
    /* Menus are drawn seldom and must be read, so they always get every pixel. */
    bool has_menu = app->menus.depth > 0;
    Canvas canvas =
        window_begin_frame(&shell->window, has_menu ? 100 : settings->values[SETTING_RENDER_SCALE]);
    const bool is_bare = has_menu || app->wants_screenshot;
    const bool is_governed = !is_bare && settings_on(settings, SETTING_HOLD_RATE) &&
                             settings->values[SETTING_RENDER_SCALE] == 100;
    shell->painter.world_percent = is_governed ? governor_percent(&app->governor) : 100;
    const int64_t drawn_from_ns = clock_read_ns();
    app->transitions.screen->draw(shell, app->transitions.state, canvas, is_bare);
    if (is_governed && app->pace >= PACE_WATCHED) {
        app->cost = (FrameCost){elapsed_ns, clock_read_ns() - drawn_from_ns};
    }
    if (has_menu) {
        menu_draw(&app->menus.menu, canvas);
    }
    if (app->wants_screenshot) {
        app->wants_screenshot = false;
        overlay_take_screenshot(shell, canvas);
    }
    if (!has_menu && settings_on(settings, SETTING_FRAME_TIMES)) {
        overlay_draw_frame_times(&app->frame_times, shell->painter.skin,
                                 shell->painter.world_percent * shell->window.scale_percent / 100,
                                 canvas);
    }
    overlay_draw_toast(shell, canvas);
    frame_times_add(&app->frame_times, elapsed_ns, clock_read_ns() - began_ns);
    window_present(&shell->window);
}

/* Events stay in SDL's queue for the screen that comes next. */
static void stand_by(App *app, int64_t elapsed_ns)
{
    SDL_PumpEvents();
    if (app->busy_ns < LOADING_SHOWS_NS && app->busy_ns + elapsed_ns >= LOADING_SHOWS_NS) {
        overlay_present_loading(&app->shell);
    }
    app->busy_ns += elapsed_ns;
}

void app_frame(App *app, int64_t now_ns)
{
    Shell *shell = &app->shell;
    int64_t began_ns = clock_read_ns();
    int64_t elapsed_ns = now_ns - shell->now_ns;
    shell->now_ns = now_ns;
    app->cost = (FrameCost){0};
    transitions_advance(&app->transitions, shell);
    app->wants_screenshot |= events_take(shell, &app->transitions);
    if (!shell_is_busy(shell)) {
        menus_advance(shell);
        watcher_look(&app->watcher, shell);
    }
    if (!shell_is_busy(shell)) {
        app->pace = app->transitions.screen->advance(shell, app->transitions.state,
                                                     clock_frame_ns(elapsed_ns));
    }
    if (shell_is_busy(shell)) {
        stand_by(app, elapsed_ns);
        return;
    }
    app->busy_ns = 0;
    if (shell->toast.text[0] != '\0' && now_ns >= shell->toast.ends_ns) {
        shell->toast.text[0] = '\0';
        shell->stale = true;
    }
    window_hold_mouse(&shell->window, app->pace == PACE_PLAYED && !shell->window.unfocused);
    shell_recover_sound(shell);
    shell_follow_music(shell);
    audio_set_paused(shell->audio, app->pace == PACE_PAUSED);
    if ((shell->stale || app->pace >= PACE_BACKDROP) && !shell->window.minimised) {
        draw(app, elapsed_ns, began_ns);
    }
}

/* How often to run a frame, or to look for events; 0 for as often as presenting allows. */
static int32_t frame_rate(const App *app)
{
    const Window *window = &app->shell.window;
    const Settings *settings = &app->shell.profile.settings;
    if (shell_is_busy(&app->shell)) {
        return BUSY_LOOKS_PER_SECOND;
    }
    if (window->minimised) {
        return HIDDEN_LOOKS_PER_SECOND;
    }
    if (app->pace <= PACE_BACKDROP) {
        return app->pace == PACE_BACKDROP ? BACKDROP_FRAMES_PER_SECOND : IDLE_LOOKS_PER_SECOND;
    }
    int32_t cap = settings_frame_cap(settings);
    if (!settings_on(settings, SETTING_VERTICAL_SYNC)) {
        return cap;
    }
    /* A driver that ignores the request to wait must not make the game spin. */
    int32_t display = window_refresh_hz(window) * (window->vertical_sync ? 2 : 1);
    return cap > 0 ? int_min(cap, display) : display;
}

void app_govern(App *app)
{
    if (app->cost.elapsed_ns > 0) {
        const int32_t cap = settings_frame_cap(&app->shell.profile.settings);
        const int32_t rate = int_min(HELD_FRAMES_PER_SECOND, window_refresh_hz(&app->shell.window));
        governor_take_frame(&app->governor, app->cost, cap > 0 ? int_min(cap, rate) : rate);
    }
}

/* Runs a frame, and waits until the next is due. */
static void pace_frame(App *app, int64_t start_ns, int64_t *due_ns)
{
    app_frame(app, clock_read_ns() - start_ns);
    app_govern(app);
    int32_t rate = frame_rate(app);
    if (rate > 0) {
        int64_t now_ns = clock_read_ns();
        *due_ns = clock_next_frame(*due_ns, now_ns, rate);
        SDL_Delay((Uint32)((*due_ns - now_ns) / NS_PER_MS));
    }
}

bool app_play(Launch launch)
{
    App app;
    bool opened = app_open(&app, launch);
    int64_t start_ns = clock_read_ns();
    int64_t due_ns = start_ns;
    while (opened && app.transitions.screen == NULL) {
        pace_frame(&app, start_ns, &due_ns);
    }
    bool started = opened && !app.transitions.has_failed;
    /* A map's faults are shown in the window, unless there is none that anyone could read. */
    while ((started || (opened && window_is_visible())) && !app.transitions.has_quit) {
        pace_frame(&app, start_ns, &due_ns);
    }
    return app_close(&app) && started;
}
