/* The front page, with a bot playing behind it. */
#include "pages/pages.h"
#include "screens/screen.h"
#include "screens/views.h"
#include "session/sources.h"

enum { TITLE_PLAY_TICS = 60 * TICS_PER_SECOND };

/* The title's picture is seen for this long before each play. Two levels are never held at once. */
#define TITLE_PICTURE_NS (6 * NS_PER_SECOND)

typedef struct {
    Viewing viewing;
    size_t plays;  /* how many have been shown */
    bool is_still; /* no level would load for it */
    int64_t plays_ns;
} Title;

static bool button_with_hint(Menu *menu, const char *label, const char *hint)
{
    bool used = menu_button(menu, label, "");
    menu_last(menu)->hint = hint;
    return used;
}

static void leave_mod(Shell *shell)
{
    shell_request(shell, (Request){REQUEST_LEAVE_MOD});
}

static void run_front(Shell *shell, Menu *menu, Page *page)
{
    const Game *game = content_game(shell->content);
    const bool has_one = game->count == game->first_offered + 1;
    const bool can_leave = game->name != NULL && content_map(shell->content) != NULL;
    const struct {
        const char *label, *hint;
        void (*open)(Shell *shell);
    } buttons[] = {
        {"New game", has_one ? game->episodes[game->first_offered].about : "Choose an episode",
         open_new_game},
        {"The Descent", "New levels every time, and one life",
         game->name == NULL ? open_descent : NULL},
        {"Load game", "Saved games, and the demo of your latest play", open_load},
        {"Choose a level", "Any level from its start, against your best time", open_levels},
        {"Play together", "Co-op or deathmatch for up to four, with bots", open_together},
        {can_leave ? "Leave this mod" : "Custom maps",
         can_leave ? "For Cinderhold's own levels, or another mod"
                   : "Or drop a map on this window at any time",
         can_leave ? leave_mod : open_browser},
        {"Options", "Video, sound, controls and accessibility", open_options},
        {"Help", "What every key does", toggle_help},
    };
    (void)page;
    menu_begin(menu, (MenuLook){game->has_logo ? NULL : game->name, .is_front = true});
    menu_continue(shell, menu);
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        if (buttons[i].open != NULL && button_with_hint(menu, buttons[i].label, buttons[i].hint)) {
            buttons[i].open(shell);
        }
    }
    if (menu_button(menu, "Quit", "")) {
        shell_request(shell, (Request){REQUEST_QUIT});
    }
}

/* There is nothing behind the front page, so going back points at the way out. */
static void point_at_quit(Shell *shell, Page *page)
{
    (void)page;
    shell->menus->menu.cursor.row = shell->menus->menu.row_count - 1;
}

static void enter(Shell *shell, void *state, const Request *request)
{
    (void)request;
    Title *title = state;
    title->plays_ns = shell->now_ns + TITLE_PICTURE_NS;
    title->is_still = false;
    shell_play_music(shell, "title");
    menus_open(shell, (Page){run_front, point_at_quit});
}

static void leave(Shell *shell, void *state)
{
    (void)state;
    session_close(&shell->session);
}

/* From the first episode, whose last quarter is not given away. */
static void start_play(Shell *shell, Title *title)
{
    const MapList *maps = profile_maps(&shell->profile, shell->content);
    const Game *game = content_game(shell->content);
    const Episode *episode = &game->episodes[game->first_offered];
    const MapEntry *first = map_list_find(maps, episode->path);
    title->is_still = first == NULL;
    if (first != NULL) {
        const size_t count = (size_t)int_max(map_list_count_levels(maps, episode) * 3 / 4, 1);
        /* Long steps bring a change of scene, and still come to every level. */
        const size_t step = count % 2 == 1 ? 4 : 1;
        Load load = {source_map, LOAD_BACKDROP, first[title->plays * step % count].path,
                     shell->packs, .setup = world_default_setup()};
        load.setup.seed = title->plays++;
        load.setup.god = true;
        loader_start(&shell->backdrop, load);
    }
}

static void change_play(Shell *shell, Title *title)
{
    const World *world = shell->session.world;
    Loader *loader = &shell->backdrop;
    LoaderState state = loader_state(loader);
    if (state >= LOADER_DONE && loader->load.purpose == LOAD_BACKDROP) {
        title->is_still = state == LOADER_FAILED;
        if (!title->is_still) {
            shell->session = loader->load.session;
            loader->load.session = (Session){0};
        }
        loader_free(loader);
        shell->stale = true;
    } else if (world != NULL &&
               (world->outcome != OUTCOME_PLAYING || world->tic > TITLE_PLAY_TICS)) {
        session_close(&shell->session);
        title->plays_ns = shell->now_ns + TITLE_PICTURE_NS;
        shell->stale = true;
    } else if (world == NULL && state == LOADER_IDLE && shell->menus->depth == 1 &&
               !title->is_still && shell->now_ns > title->plays_ns) {
        start_play(shell, title);
    }
}

static Pace advance(Shell *shell, void *state, int64_t frame_ns)
{
    Title *title = state;
    change_play(shell, title);
    const World *world = shell->session.world;
    if (world == NULL || shell->menus->depth > 1 || shell->window.unfocused ||
        shell->window.minimised) {
        return PACE_STILL;
    }
    for (int32_t tics = clock_advance(&title->viewing.clock, frame_ns, 100);
         tics > 0 && world->outcome == OUTCOME_PLAYING; tics--) {
        session_tic(&shell->session, (TicCommand[PLAYERS_MAX]){0});
    }
    return PACE_BACKDROP;
}

static void draw(Shell *shell, void *state, Canvas canvas, bool is_bare)
{
    (void)is_bare;
    views_draw(shell, &((Title *)state)->viewing, canvas);
}

/* Its menu is always open, so no event reaches it. */
const Screen title_screen = {sizeof(Title), enter, leave, NULL, advance, draw};
