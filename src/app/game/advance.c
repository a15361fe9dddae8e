/* Time passing in the session. */
#include "game/aids.h"
#include "game/flow.h"

enum {

    RUMBLE_MS = 110,
    REWIND_SPEEDS_UP_TICS = 20,
    REWIND_SPEED_MAX = 6,
};

static void rumble_for_events(const App *app, int32_t player)
{
    const World *world = app->session.world;
    const Thing *body = world_body(world, player);
    float low = 0;
    float high = 0;
    for (size_t i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        if (event->kind == EVENT_DAMAGE && event->id == body->id) {
            low += 0.35F + (float)event->amount / 40;
        } else if (event->kind == EVENT_FIRE && event->player == player) {
            const WeaponDef *weapon = &world->tables->weapons[event->amount];
            high += weapon->ammo_per_shot > 1 ? 0.9F : 0.45F;
        } else if (event->kind == EVENT_BLAST &&
                   vec2_shorter_than(vec2_sub(event->position, body->position), 5 * FIXED_CELL)) {
            low += 0.6F;
        }
    }
    float strength = settings_share(&app->settings, SETTING_RUMBLE);
    const Seat *seat = &app->seats[player];
    if (seat->uses_pad && (low + high) * strength > 0) {
        devices_rumble(&app->devices, seat->devices, low * strength, high * strength, RUMBLE_MS);
    }
}

static void play_tic(App *app)
{
    Session *session = &app->session;
    TicCommand commands[PLAYERS_MAX] = {0};
    for (int32_t player = 0; player < session->world->setup.player_count; player++) {
        commands[player] = seat_take_command(&app->seats[player], &app->devices, &app->settings);
        if (session->automaps[player].pans) {
            commands[player] = (TicCommand){0};
        }
    }
    session_tic(session, commands);
    for (int32_t player = 0; player < session->world->setup.player_count; player++) {
        rumble_for_events(app, player);
    }
}

static bool anyone_holds(const App *app, Control control)
{
    for (size_t i = 0; i < PLAYERS_MAX; i++) {
        if (seat_holds(&app->seats[i], &app->devices, &app->settings, control)) {
            return true;
        }
    }
    return false;
}

/* It gathers speed, so that a tap is exact and a minute does not take a minute. */
static void rewind_tic(App *app)
{
    session_rewind(&app->session,
                   int_min(1 + app->rewound_tics / REWIND_SPEEDS_UP_TICS, REWIND_SPEED_MAX));
    app->rewound_tics = int_min(app->rewound_tics + 1, REWIND_TICS);
    for (size_t i = 0; i < PLAYERS_MAX; i++) {
        seat_forget(&app->seats[i]);
    }
}

static void advance_game(App *app, int64_t frame_ns)
{
    for (size_t i = 0; i < PLAYERS_MAX; i++) {
        seat_advance(&app->seats[i], &app->devices, &app->settings, frame_ns);
    }
    aids_advance(app, frame_ns);
    int32_t tics = aids_count_tics(app, frame_ns);
    bool rewinds =
        app->session.world->setup.mode != MODE_VERSUS && anyone_holds(app, CONTROL_REWIND);
    for (; tics > 0 && app->session.world->outcome == OUTCOME_PLAYING; tics--) {
        if (rewinds) {
            rewind_tic(app);
        } else {
            app->rewound_tics = 0;
            play_tic(app);
        }
    }
    if (app->session.world->outcome != OUTCOME_PLAYING) {
        flow_finish_level(app);
    }
}

static void advance_title(App *app, int64_t frame_ns)
{
    for (int32_t tics = clock_advance(&app->clock, frame_ns, 100);
         tics > 0 && app->session.world->outcome == OUTCOME_PLAYING; tics--) {
        session_tic(&app->session, (TicCommand[PLAYERS_MAX]){0});
    }
}

void app_advance(App *app, int64_t frame_ns)
{
    if (app->screen == SCREEN_TITLE) {
        advance_title(app, frame_ns);
    } else if (app->screen == SCREEN_REPLAY) {
        replay_advance(app, frame_ns);
    } else {
        advance_game(app, frame_ns);
    }
}
