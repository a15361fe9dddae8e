/* A monkey goes through every screen: it plays, dies, finishes, saves, loads, watches and quits.
 * Whatever it did, nothing fails to load and its demo verifies. Two arguments give other seeds:
 * the first, and how many. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/app/cli.h"
#include "cinderhold/base/random.h"
#include "cli/arguments.h"
#include "rig.h"

enum { STEPS = 250, AUTOPILOT_TICS = 3000 };

#define MAP(name, keys, grid, rest)                                                                \
    "[map]\nformat = 2\nname = " name "\n" keys "[legend]\nS = exit secret\n"                      \
    "~ = floor damage=30\np = floor tag=plate\n[grid]\n#####\n" grid                               \
    "\n#...#\n#####\n[things]\n1 1.5 1.5 180\n" rest

/* Each ends in its own way, and two only after they have killed. */
static const char *const FILES[][2] = {
    {"mod/pack.ini", "[pack]\nname = Zoo\n[episode one]\nmap = maps/a.cmap\nintro = Go.\n"
                     "ending = Gone.\n"},
    {"mod/maps/a.cmap",
     MAP("A", "next = b.cmap\nsecret_next = c.cmap\n", "X...S", "ravener 3.5 2.5 0\n")},
    {"mod/maps/b.cmap",
     MAP("B", "next = c.cmap\n", "#~~~#", "[triggers]\non start: wait 300, exit\n")},
    {"mod/maps/c.cmap", MAP("C", "story = The end.\n", "X~..#", "")},
    {"alone.cmap", MAP("Alone", "", "#ppp#",
                       "[triggers]\non start: wait 1100, become plate ~, wait 300, exit\n")},
};

static const SDL_Scancode KEYS[] = {
    SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE,
    SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,  SDL_SCANCODE_DOWN,   SDL_SCANCODE_DELETE,
    SDL_SCANCODE_HOME,   SDL_SCANCODE_END,    SDL_SCANCODE_PAGEUP, SDL_SCANCODE_TAB,
    SDL_SCANCODE_W,      SDL_SCANCODE_E,      SDL_SCANCODE_E,      SDL_SCANCODE_R,
    SDL_SCANCODE_LCTRL,  SDL_SCANCODE_P,      SDL_SCANCODE_F1,     SDL_SCANCODE_F3,
    SDL_SCANCODE_F5,     SDL_SCANCODE_F9,     SDL_SCANCODE_F12,    SDL_SCANCODE_F7,
};

typedef struct {
    Random random;
    App *app;
    SDL_Joystick *pad;
    bool has_forged; /* changed a world by hand, which no demo can repeat */
    int32_t loaded_saves;
} Monkey;

static int32_t pick(Monkey *monkey, size_t count)
{
    return random_below(&monkey->random, (int32_t)count);
}

static bool is_in_play(const App *app)
{
    const Session *session = &app->shell.session;
    return session_is_played(session) && app->menus.depth == 0 &&
           session->world->outcome == OUTCOME_PLAYING;
}

static void hold_key(Monkey *monkey)
{
    const SDL_Scancode key = KEYS[pick(monkey, COUNT_OF(KEYS))];
    rig_send_key(key, true);
    for (int32_t frames = pick(monkey, 4); frames >= 0 && !monkey->app->transitions.has_quit;
         frames--) {
        rig_frame(monkey->app, 200 * NS_PER_MS);
    }
    rig_send_key(key, false);
}

static void use_row(Monkey *monkey)
{
    Menu *menu = &monkey->app->menus.menu;
    if (monkey->app->menus.depth == 0) {
        hold_key(monkey);
        return;
    }
    /* The first rows lead on, and the rest mostly lead back. */
    for (int32_t i = pick(monkey, 2) * pick(monkey, (size_t)menu->row_count + 1); i > 0; i--) {
        rig_send_key(SDL_SCANCODE_DOWN, true);
        rig_send_key(SDL_SCANCODE_DOWN, false);
    }
    rig_frame(monkey->app, NS_PER_SECOND);
    rig_tap(monkey->app, SDL_SCANCODE_RETURN);
}

static void let_time_pass(Monkey *monkey)
{
    Session *session = &monkey->app->shell.session;
    Bot *bot = pick(monkey, 2) == 0 ? bot_create(0, 1, BOT_HARD) : NULL;
    for (int32_t tics = pick(monkey, AUTOPILOT_TICS); tics > 0 && is_in_play(monkey->app); tics--) {
        TicCommand commands[PLAYERS_MAX] = {0};
        if (bot != NULL) {
            commands[0] = bot_command(bot, session->world);
        }
        session_tic(session, commands);
    }
    if (bot != NULL) {
        bot_free(bot);
    }
    rig_frame(monkey->app, 2 * NS_PER_SECOND);
}

static void drop_file(Monkey *monkey)
{
    const SaveList *saves = profile_saves(&monkey->app->shell.profile);
    const char *const names[] = {"mod", "alone.cmap", "mod/maps/b.cmap", "demos/latest.cdemo"};
    const int32_t index = pick(monkey, COUNT_OF(names) + 2);
    const char *path = index < (int32_t)COUNT_OF(names) ? rig_path(names[index])
                       : saves->count > 0 ? saves->slots[pick(monkey, saves->count)].path
                                          : rig_path("alone.cmap");
    if (file_info(path).kind != FILE_MISSING) {
        rig_drop(monkey->app, path);
    }
}

static void start_party(Monkey *monkey)
{
    const Party party = {
        pick(monkey, 2) == 0 ? MODE_COOP : MODE_VERSUS, 2 + pick(monkey, 3), {DEVICES_ALL}};
    const char *map = rig_path(FILES[1 + pick(monkey, COUNT_OF(FILES) - 1)][0]);
    rig_request(monkey->app, (Request){REQUEST_NEW_GAME, map, party});
}

static void meddle(Monkey *monkey)
{
    static const SDL_WindowEventID CHANGES[][2] = {
        {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED},
        {SDL_WINDOWEVENT_MINIMIZED, SDL_WINDOWEVENT_RESTORED}};
    App *app = monkey->app;
    const int32_t kind = pick(monkey, 8);
    if (kind < 2) {
        rig_send_window(CHANGES[kind][0]);
        rig_frame(app, FRAME_NS);
        rig_send_window(CHANGES[kind][1]);
    } else if (kind == 2 && monkey->pad != NULL) {
        rig_remove_pad(app, monkey->pad);
        monkey->pad = NULL;
    } else if (kind == 2) {
        monkey->pad = rig_attach_pad(app);
    } else if (kind == 3 && monkey->pad != NULL) {
        rig_tap_button(app, monkey->pad,
                       (SDL_GameControllerButton)pick(monkey, SDL_CONTROLLER_BUTTON_MISC1));
    } else if (kind == 4) {
        shell_autosave(&app->shell, AUTOSAVE_ON_LEAVING); /* as a browser's hidden tab does */
    } else if (kind == 5 && is_in_play(app) && descent_is_on(&app->shell.session.descent)) {
        monkey->has_forged = true;
        rig_die(app, 0);
    } else {
        rig_click(app, pick(monkey, 256), pick(monkey, 144));
    }
}

/* What lies outside the player's folder differs between machines. */
static bool is_browsing(const App *app)
{
    const Menu *menu = &app->menus.menu;
    bool browses = false;
    for (int32_t i = 0; i < menu->row_count && app->menus.depth > 0; i++) {
        browses |= strcmp(menu->rows[i].label, "The folder above") == 0;
    }
    return browses;
}

static void close_game(Monkey *monkey)
{
    if (monkey->pad != NULL) {
        SDL_JoystickClose(monkey->pad);
    }
    const bool has_played = monkey->app->shell.journal.started;
    rig_close(monkey->app);
    if (has_played && !monkey->has_forged) {
        const char *words[] = {"replay", rig_path("demos/latest.cdemo"), "--verify"};
        assert_int_equal(cli_run(3, words), STATUS_OK);
    }
    *monkey = (Monkey){monkey->random, .loaded_saves = monkey->loaded_saves};
}

static void take_step(Monkey *monkey)
{
    static void (*const ACTS[])(Monkey *) = {
        use_row,  use_row,  use_row,  use_row,       use_row,       use_row, hold_key, hold_key,
        hold_key, hold_key, hold_key, let_time_pass, let_time_pass, meddle,  meddle};
    App *app = monkey->app;
    const int32_t luck = pick(monkey, 100);
    if (is_browsing(app)) {
        rig_tap(app, SDL_SCANCODE_ESCAPE);
    } else if (luck < 6) {
        (luck < 4 ? drop_file : start_party)(monkey);
    } else {
        ACTS[pick(monkey, COUNT_OF(ACTS))](monkey);
    }
    if (!app->transitions.has_quit) {
        rig_frame(app, FRAME_NS);
    }
    assert_false(app->transitions.has_failed);
    if (app->transitions.has_quit) {
        close_game(monkey);
        monkey->app = rig_launch((Launch){rig_path("mod")});
    }
}

/* Nobody is left with a save in which they lie dead. */
static void load_every_save(Monkey *monkey)
{
    SaveList saves = runs_list(rig_path("."));
    for (size_t i = 0; i < saves.count; i++) {
        /* Leaving one game may end its run, or prune another. */
        rig_request(monkey->app, (Request){REQUEST_TITLE});
        if (file_info(saves.slots[i].path).kind == FILE_MISSING) {
            continue;
        }
        rig_request(monkey->app, (Request){REQUEST_SAVED_GAME, saves.slots[i].path});
        assert_false(monkey->app->transitions.has_failed);
        const World *world = monkey->app->shell.session.world;
        assert_true(thing_alive(world_body(world, 0)) || world->setup.mode != MODE_SINGLE ||
                    world->outcome != OUTCOME_PLAYING);
        monkey->loaded_saves++;
    }
    save_list_free(&saves);
}

static int32_t first_seed;
static int32_t seed_count = 2;

TEST(nothing_that_a_monkey_does_crashes_or_spoils_a_file)
{
    int32_t loaded_saves = 0;
    for (int32_t seed = first_seed; seed < first_seed + seed_count; seed++) {
        print_message("Seed %d\n", seed);
        rig_prepare("monkey");
        for (size_t i = 0; i < COUNT_OF(FILES); i++) {
            rig_write(FILES[i][0], FILES[i][1]);
        }
        const Launch descent = {.descent = "7", .skill = 1};
        Monkey monkey = {{(uint64_t)seed}};
        monkey.app = rig_launch(seed % 4 == 1 ? descent : (Launch){rig_path("mod")});
        for (int32_t step = 0; step < STEPS; step++) {
            take_step(&monkey);
        }
        load_every_save(&monkey);
        close_game(&monkey);
        loaded_saves += monkey.loaded_saves;
    }
    assert_true(loaded_saves > 0);
}

int main(int count, char **words)
{
    if (count == 3) {
        first_seed = (int32_t)strtol(words[1], NULL, 10);
        seed_count = (int32_t)strtol(words[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_that_a_monkey_does_crashes_or_spoils_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
