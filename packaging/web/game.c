/* The game, one frame at a time, for a page. */
#include <SDL_mixer.h>
#include <emscripten.h>
#include <emscripten/html5.h>
#include <string.h>

#include "app.h"
#include "cinderhold/base/strings.h"
#include "exports.h"
#include "platform/report.h"
#include "previews.h"
#include "screens/screen.h"
#include "send.h"
#include "session/sources.h"

/* How much of a frame a load may take, once the part in hand is done. */
#define LOADING_SHARE_NS (12 * NS_PER_MS)
#define BACKDROP_SHARE_NS (4 * NS_PER_MS)

/* The page holds one game, and its calls carry no pointer to it. */
static struct {
    App app;
    Arena arena;
    int64_t start_ns, due_ns;
    double pixel_ratio;
    bool has_new_sounds;
} page;

static NameList list_pack(const char *pack)
{
    const char *copy = arena_string(&page.arena, pack);
    return (NameList){arena_copy(&page.arena, &copy, 1, sizeof copy), pack[0] != '\0'};
}

static const char *keep_unless_empty(const char *text)
{
    return text[0] != '\0' ? arena_string(&page.arena, text) : NULL;
}

bool web_open(const char *map, const char *descent, const char *pack, int32_t skill)
{
    SDL_setenv("CINDERHOLD_HOME", "/player", 1);
    SDL_setenv("HOME", "/player", 1);
    page.has_new_sounds = false;
    page.start_ns = page.due_ns = clock_read_ns();
    /* The page's style sizes the canvas. Naming a size keeps that out of the settings. */
    return app_open(&page.app, (Launch){.map = keep_unless_empty(map),
                                        .descent = keep_unless_empty(descent),
                                        .packs = list_pack(pack),
                                        .window = {640, 360},
                                        .skill = skill});
}

void web_close(void)
{
    app_close(&page.app);
}

/* The loader that waits for its files, if any. The backdrop's comes first, since the other cannot
 * end while that one works. */
static Loader *waiting_loader(void)
{
    Loader *backdrop = &page.app.shell.backdrop;
    Loader *loader = &page.app.transitions.loader;
    return backdrop->step == STEP_PLAN ? backdrop : loader->step == STEP_PLAN ? loader : NULL;
}

static void give_time(Loader *loader, int64_t share_ns)
{
    const int64_t ends_ns = clock_read_ns() + share_ns;
    while (loader->step != STEP_NONE && loader->step != STEP_PLAN && clock_read_ns() < ends_ns) {
        loader_advance(loader);
    }
}

/* Not during a load, which has the session. */
static void load_new_sounds(const Shell *shell)
{
    const Session *session = &shell->session;
    if (page.has_new_sounds && !shell_is_busy(shell) && session->audio != NULL) {
        Diagnostics diagnostics = {0};
        page.has_new_sounds = false;
        audio_load_level(session->audio, session->stage.content, session->world, &diagnostics);
        report_diagnostics(&diagnostics);
    }
}

/* Which of the touch buttons are of use. */
static uint32_t player_status(const Session *session)
{
    if (!session_is_played(session)) {
        return 0;
    }
    const World *world = session->world;
    const WeaponId weapon = world->players[0].inventory.weapon;
    return (session->automaps[0].is_open ? WEB_SHOWS_MAP : 0U) |
           (weapon != NONE && world->tables->weapons[weapon].magazine > 0 ? WEB_HAS_MAGAZINE : 0U);
}

uint32_t web_frame(void)
{
    App *app = &page.app;
    const Shell *shell = &app->shell;
    const int64_t now_ns = clock_read_ns();
    const int32_t cap = settings_frame_cap(&shell->profile.settings);
    /* The display's own beat wanders by a little. */
    if (cap == 0 || now_ns + 2 * NS_PER_MS >= page.due_ns) {
        page.due_ns = cap > 0 ? clock_next_frame(page.due_ns, now_ns, cap) : now_ns;
        app_frame(app, now_ns - page.start_ns);
        app_govern(app);
    }
    load_new_sounds(shell);
    previews_serve(&app->shell.backdrop);
    give_time(&app->shell.backdrop, BACKDROP_SHARE_NS);
    give_time(&app->transitions.loader, LOADING_SHARE_NS);
    const bool is_busy = shell_is_busy(shell);
    const Page *top = menus_top(&app->menus);
    return (!is_busy && app->pace == PACE_PLAYED ? WEB_PLAYING : 0U) |
           (is_busy ? WEB_LOADING : 0U) | (shell->window.full_screen ? WEB_FULL_SCREEN : 0U) |
           (waiting_loader() != NULL ? WEB_NEEDS_FILES : 0U) |
           (app->transitions.has_quit ? WEB_QUIT : 0U) |
           (shell->devices.uses_pad ? WEB_USES_PAD : 0U) |
           (top != NULL && top->takes_text ? WEB_TAKES_TEXT : 0U) | player_status(&shell->session);
}

bool web_touch_files(void)
{
    const Loader *loader = waiting_loader();
    loader_touch_files(loader);
    return loader->load.purpose == LOAD_TO_SHOW;
}

void web_resume_load(bool has_files)
{
    if (has_files) {
        loader_advance(waiting_loader());
    } else {
        loader_give_up(waiting_loader(), "its pictures were not downloaded");
    }
}

static void touch_title_pictures(Content *content)
{
    Painter painter = painter_create(content, RENDERER_FAST, 1);
    Image pixel = image_create(1, 1);
    skin_draw_cover(painter.skin, canvas_of_image(&pixel), SKIN_TITLE);
    skin_draw_cover(painter.skin, canvas_of_image(&pixel), SKIN_LOGO);
    image_free(&pixel);
    painter_free(&painter);
}

bool web_survey(const char *map)
{
    Loader loader = {0};
    Diagnostics *diagnostics = &loader.load.diagnostics;
    if (map[0] == '\0') {
        Content *content = content_open(NULL, NULL, 0, diagnostics);
        if (content != NULL) {
            audio_touch_files(content, NULL);
            touch_title_pictures(content);
        }
        content_close(content);
    } else {
        loader_start(&loader, (Load){source_map, .path = map, .setup = world_default_setup()});
        loader_advance(&loader);
    }
    if (loader.step == STEP_PLAN) {
        loader_touch_files(&loader);
        audio_touch_files(loader.load.session.stage.content, loader.load.session.world);
    }
    const bool surveyed = report_diagnostics(diagnostics);
    loader_free(&loader);
    return surveyed;
}

/* "03-the-pit.cmap" answers to 03-the-pit, the-pit, 03 and 3. */
static bool answers_to(const char *path, const char *name)
{
    const char *stem = path_stem(&page.arena, path);
    const size_t digits = strspn(stem, "0123456789");
    int64_t number = 0;
    int64_t wanted = 0;
    return string_equal_folded(stem, name) || string_equal_folded(path_name(path), name) ||
           (digits > 0 && stem[digits] == '-' &&
            (string_equal_folded(stem + digits + 1, name) ||
             (string_to_integer(arena_substring(&page.arena, stem, digits), &number) &&
              string_to_integer(name, &wanted) && number == wanted)));
}

const char *web_find_level(const char *name, const char *pack)
{
    const char *found = "";
    Diagnostics diagnostics = {0};
    const NameList packs = list_pack(pack);
    Content *content = content_open(NULL, packs.items, packs.count, &diagnostics);
    for (int32_t pass = 0; pass < 2 && content != NULL; pass++) {
        const NameList maps = (pass == 0 ? content_mod_maps : content_built_in_maps)(content);
        for (size_t i = 0; i < maps.count && found[0] == '\0'; i++) {
            found = answers_to(maps.items[i], name) ? arena_string(&page.arena, maps.items[i]) : "";
        }
    }
    report_diagnostics(&diagnostics);
    content_close(content);
    return found;
}

const char *web_level_title(void)
{
    const World *world = page.app.shell.session.world;
    return world != NULL && page.app.transitions.screen != &title_screen ? level_title(world->level)
                                                                         : "";
}

void web_tune_arrived(const char *name)
{
    /* A missing tune leaves silence, so one that plays was asked for since. */
    if (!Mix_PlayingMusic()) {
        shell_play_music(&page.app.shell, name);
    }
}

void web_sounds_arrived(void)
{
    page.has_new_sounds = true;
}

void web_picture_arrived(void)
{
    skin_forget(page.app.shell.painter.skin);
    illustration_free(&page.app.menus.illustration);
    previews_forget_blanks(&page.app.shell.profile.maps);
    page.app.shell.stale = true;
}

void web_autosave(void)
{
    /* Also during a load: the level that was finished is there until the next has come. */
    if (page.app.transitions.screen == &play_screen) {
        shell_autosave(&page.app.shell, AUTOSAVE_ON_LEAVING);
    }
}

void web_set_full_screen(bool full_screen)
{
    page.app.shell.profile.settings.values[SETTING_FULL_SCREEN] = full_screen;
    shell_apply_settings(&page.app.shell);
}

void web_set_pixel_ratio(double ratio)
{
    page.pixel_ratio = ratio;
}

void web_set_fingertip(int32_t size)
{
    page.app.shell.profile.settings.bindings.is_on_screen = size > 0;
    page.app.menus.menu.fingertip = (int32_t)(size * emscripten_get_device_pixel_ratio());
    page.app.shell.stale = true;
}

const char *web_typed(void)
{
    return page.app.menus.typed;
}

void web_type(const char *text)
{
    Menus *menus = &page.app.menus;
    SDL_utf8strlcpy(menus->typed, text, sizeof menus->typed);
    menus->typed_is_offer = false;
    page.app.shell.stale = true;
}

/* SDL sizes the canvas by this, in place of Emscripten's own. Without WebGL it draws one pixel
 * for each of the page's units, whatever the canvas has. */
double emscripten_get_device_pixel_ratio(void)
{
    return page.app.shell.window.renderer != NULL ? page.pixel_ratio : 1;
}

/* The page asks for the mouse. SDL would ask twice in one click, which can make a browser let go.
 */
EMSCRIPTEN_RESULT emscripten_request_pointerlock(const char *target, EM_BOOL defers)
{
    (void)target, (void)defers;
    return EMSCRIPTEN_RESULT_SUCCESS;
}

static Binding binding_of(const char *name)
{
    static const struct {
        const char *name;
        Binding binding;
    } fixed[] = {{"menu", {BIND_KEY, SDL_SCANCODE_ESCAPE}},
                 {"scroll_up", {BIND_WHEEL, 0}},
                 {"scroll_down", {BIND_WHEEL, 1}}};
    for (size_t i = 0; i < COUNT_OF(fixed); i++) {
        if (strcmp(name, fixed[i].name) == 0) {
            return fixed[i].binding;
        }
    }
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        const Binding *slots = page.app.shell.profile.settings.bindings.slots[control];
        if (strcmp(name, control_key(control)) == 0) {
            return slots[slots[0].kind == BIND_NONE];
        }
    }
    return (Binding){BIND_NONE};
}

bool web_has_control(const char *name)
{
    return binding_of(name).kind != BIND_NONE;
}

void web_hold_control(const char *name, bool down)
{
    send_binding(binding_of(name), down);
}
