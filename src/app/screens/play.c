/* The game itself. */
#include "pages/pages.h"
#include "platform/report.h"
#include "screens/prompts.h"
#include "screens/screen.h"
#include "screens/views.h"

enum {
    RUMBLE_MS = 110,
    REWIND_SPEEDS_UP_TICS = 20,
    REWIND_SPEED_MAX = 6,
    SLOW_MOTION_PERCENT = 20,
    DEAD_TRIGGER_TICS = 3 * TICS_PER_SECOND,
};

typedef struct {
    Viewing viewing;
    int32_t rewound_tics; /* how long the rewind key has been held */
} Play;

static void seat_people(Shell *shell, const Request *request)
{
    const Devices *devices = &shell->devices;
    /* The first release's settings give every button to something else. */
    if (devices->uses_pad &&
        shell->profile.settings.bindings.slots[CONTROL_ALT][SLOT_PAD].kind == BIND_NONE &&
        request->kind != REQUEST_CHECKPOINT) {
        shell_toast(shell, "Give the second attack a button in Options, Keys and buttons");
    }
    if (request->kind == REQUEST_NEW_GAME || request->kind == REQUEST_DESCENT) {
        party_seat(&request->party, shell->seats, devices->uses_pad);
    } else if (request->kind == REQUEST_SAVED_GAME) {
        int32_t lacking = party_reseat(shell->session.people, shell->seats,
                                       devices_attached(devices), devices->uses_pad);
        if (lacking != NONE) {
            shell_toast(shell, "Attach a gamepad for player %d", lacking + 1);
        }
    }
}

static void follow_jump(Shell *shell)
{
    const World *world = shell->session.world;
    for (int32_t player = 0; player < world->setup.player_count; player++) {
        seat_forget(&shell->seats[player]);
        seat_set_pitch(&shell->seats[player], world->players[player].pitch);
    }
}

static void enter(Shell *shell, void *state, const Request *request)
{
    Play *play = state;
    *play = (Play){{.inspection = play->viewing.inspection, .has_hud = true, .is_live = true}};
    session_begin(&shell->session, &shell->journal);
    seat_people(shell, request);
    follow_jump(shell);
    shell_play_music(shell, NULL);
    if (request->kind == REQUEST_NEW_GAME || request->kind == REQUEST_NEXT_LEVEL ||
        request->kind == REQUEST_DESCENT || request->kind == REQUEST_DESCENT_LEVEL) {
        shell_autosave(shell, AUTOSAVE_ON_ENTERING);
    }
}

static void leave(Shell *shell, void *state)
{
    (void)state;
    /* The run goes on in these, and loading one of its own saves gives up what was played since. */
    const Request *request = &shell->request;
    const int32_t run = shell->session.run;
    const bool goes_on = request->kind == REQUEST_NEXT_LEVEL || request->kind == REQUEST_RELOAD ||
                         request->kind == REQUEST_DESCENT_LEVEL ||
                         (request->kind == REQUEST_SAVED_GAME && run != 0 &&
                          run_of_save(shell->profile.folder, request->path) == run);
    const Descent *descent = &shell->session.descent;
    if (descent_is_on(descent) && !descent->has_ended &&
        descent_is_lost(descent, shell->session.world)) {
        end_descent(shell, false);
    }
    if (!goes_on) {
        shell_autosave(shell, AUTOSAVE_ON_LEAVING);
    }
    session_close(&shell->session);
    bad_edit_forget(&shell->bad_edit);
}

static void take_press(Shell *shell, int32_t player, Binding binding)
{
    const World *world = shell->session.world;
    Control control = bindings_find(&shell->profile.settings.bindings, binding);
    const int32_t dead_tics = world->players[player].dead_tics;
    /* A finger that is still working the trigger must not throw away the chance to rewind. */
    const bool goes_on = (control == CONTROL_USE && dead_tics >= DEATH_PROMPT_TICS) ||
                         (control == CONTROL_FIRE && dead_tics >= DEAD_TRIGGER_TICS);
    const Descent *descent = &shell->session.descent;
    if (descent_is_lost(descent, world) && control != CONTROL_REWIND) {
        if (goes_on && (control == CONTROL_USE || descent_hourglasses(descent, world) == 0)) {
            end_descent(shell, true);
        }
    } else if (goes_on && world->setup.mode == MODE_SINGLE) {
        shell_request(shell, (Request){REQUEST_CHECKPOINT});
    } else if (control == CONTROL_MINIMAP) {
        shell_toggle_setting(shell, SETTING_MINIMAP);
    } else if (control != CONTROL_COUNT) {
        seat_press(&shell->seats[player], control);
    }
}

/* A watched game stops without a menu, so that edits can be seen. */
static bool loses_focus(const Shell *shell, const SDL_Event *event)
{
    return event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST &&
           !shell->launch.watches && shell->now_ns >= shell->window.settles_ns;
}

static void take_event(Shell *shell, void *state, const SDL_Event *event, Press press)
{
    Play *play = state;
    const SDL_MouseMotionEvent *motion = event->type == SDL_MOUSEMOTION ? &event->motion : NULL;
    int32_t player =
        party_player_with(shell->seats, motion != NULL ? DEVICE_KEYBOARD : press.device);
    if (asks_for_pause(shell, event, press) || loses_focus(shell, event) ||
        (press.kind == PRESS_REMOVED && player != NONE)) {
        open_pause(shell);
    } else if (player != NONE && press.kind == PRESS_DOWN) {
        if (!aids_take_press(shell, &play->viewing.inspection, player, press.binding)) {
            take_press(shell, player, press.binding);
        }
    } else if (player != NONE && motion != NULL && shell->window.has_mouse &&
               !aids_take_motion(shell, player, motion->xrel, motion->yrel)) {
        seat_move_mouse(&shell->seats[player], &shell->profile.settings, motion->xrel,
                        motion->yrel);
    }
}

static void rumble_for_events(const Shell *shell, int32_t player)
{
    const World *world = shell->session.world;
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
        } else if ((event->kind == EVENT_THROW || event->kind == EVENT_DEFLECT) &&
                   event->source == body->id) {
            low += 0.5F;
        } else if (event->kind == EVENT_BLAST &&
                   vec2_shorter_than(vec2_sub(event->position, body->position), 5 * FIXED_CELL)) {
            low += 0.6F;
        }
    }
    float strength = settings_share(&shell->profile.settings, SETTING_RUMBLE);
    const Seat *seat = &shell->seats[player];
    if (seat->uses_pad && (low + high) * strength > 0) {
        devices_rumble(&shell->devices, seat->devices, low * strength, high * strength, RUMBLE_MS);
    }
}

static void play_tic(Shell *shell)
{
    Session *session = &shell->session;
    TicCommand commands[PLAYERS_MAX] = {0};
    for (int32_t player = 0; player < session->world->setup.player_count; player++) {
        if (!thing_alive(world_body(session->world, player))) {
            seat_set_pitch(&shell->seats[player], 0);
        }
        commands[player] =
            seat_take_command(&shell->seats[player], &shell->devices, &shell->profile.settings);
        if (session->automaps[player].pans) {
            commands[player] = (TicCommand){.buttons = commands[player].buttons & BUTTON_AUTO_PITCH,
                                            .pitch = commands[player].pitch};
        }
    }
    session_tic(session, commands);
    for (int32_t player = 0; player < session->world->setup.player_count; player++) {
        rumble_for_events(shell, player);
    }
}

static bool anyone_holds(const Shell *shell, Control control)
{
    for (size_t i = 0; i < PLAYERS_MAX; i++) {
        if (seat_holds(&shell->seats[i], &shell->devices, &shell->profile.settings, control)) {
            return true;
        }
    }
    return false;
}

/* In the Descent, each press of the key costs an hourglass. */
static bool may_rewind(Shell *shell, const Play *play)
{
    Session *session = &shell->session;
    Descent *descent = &session->descent;
    if (!descent_is_on(descent) || play->rewound_tics > 0) {
        return true;
    }
    const bool pays = descent_hourglasses(descent, session->world) > 0 &&
                      session->world->tic > rewind_earliest(session->history);
    if (descent_hourglasses(descent, session->world) == 0) {
        shell_toast(shell, "Rewinding takes an hourglass");
    }
    descent->rewinds_used += pays;
    return pays;
}

/* It gathers speed, so that a tap is exact and a minute does not take a minute. */
static void rewind_tic(Shell *shell, Play *play)
{
    session_rewind(&shell->session,
                   int_min(1 + play->rewound_tics / REWIND_SPEEDS_UP_TICS, REWIND_SPEED_MAX));
    play->rewound_tics = int_min(play->rewound_tics + 1, REWIND_TICS);
    follow_jump(shell);
}

/* How many tics to run in this frame, which the inspector may slow, hold or step. */
static int32_t count_tics(Viewing *viewing, const Settings *settings, int64_t frame_ns)
{
    Inspection *inspection = &viewing->inspection;
    int32_t steps = inspection->steps;
    inspection->steps = 0;
    int32_t speed =
        inspection->slows_time ? SLOW_MOTION_PERCENT : settings->values[SETTING_GAME_SPEED];
    return inspection->holds_time ? steps : clock_advance(&viewing->clock, frame_ns, speed);
}

static void finish_level(Shell *shell)
{
    const World *world = shell->session.world;
    Diagnostics diagnostics = {0};
    int32_t best_tics = descent_is_on(&shell->session.descent)
                            ? NONE
                            : profile_note_time(&shell->profile, world, &diagnostics);
    shell_report_writing(shell, &diagnostics);
    if (world->setup.mode != MODE_VERSUS) {
        saving_note_finished(&shell->session, &shell->profile, shell->session.stage.origin.map);
        session_shelve_art(&shell->session, shell->painter.renderer);
    }
    shell_autosave(shell, AUTOSAVE_ON_LEAVING);
    shell_play_music(shell, "intermission");
    open_results(shell, best_tics);
}

static void tell_of_faults(Shell *shell)
{
    Diagnostics *faults = checker_faults(shell->session.checker);
    if (faults != NULL && faults->count > 0) {
        shell_toast(shell, "Warning: %s", faults->items[0].message);
        report_diagnostics(faults);
    }
}

static Pace advance(Shell *shell, void *state, int64_t frame_ns)
{
    Play *play = state;
    Viewing *viewing = &play->viewing;
    const Session *session = &shell->session;
    tell_of_faults(shell);
    if (menus_are_open(shell) || shell->window.minimised ||
        (shell->launch.watches && shell->window.unfocused)) {
        return session->world->outcome == OUTCOME_PLAYING ? PACE_PAUSED : PACE_STILL;
    }
    for (size_t i = 0; i < PLAYERS_MAX; i++) {
        seat_advance(&shell->seats[i], &shell->devices, &shell->profile.settings, frame_ns);
    }
    aids_advance(shell, &viewing->inspection, frame_ns);
    bool rewinds = session->world->setup.mode != MODE_VERSUS && anyone_holds(shell, CONTROL_REWIND);
    for (int32_t tics = count_tics(viewing, &shell->profile.settings, frame_ns);
         tics > 0 && session->world->outcome == OUTCOME_PLAYING; tics--) {
        if (rewinds && may_rewind(shell, play)) {
            rewind_tic(shell, play);
        } else {
            play->rewound_tics = 0;
            play_tic(shell);
        }
    }
    viewing->is_rewound = play->rewound_tics > 0;
    viewing->is_live = !viewing->is_rewound;
    viewing->is_held = viewing->is_rewound || viewing->inspection.holds_time;
    if (session->world->outcome != OUTCOME_PLAYING) {
        finish_level(shell);
        return PACE_STILL;
    }
    return PACE_PLAYED;
}

static void draw(Shell *shell, void *state, Canvas canvas, bool is_bare)
{
    const Play *play = state;
    views_draw(shell, &play->viewing, canvas);
    if (!is_bare && play->viewing.is_rewound) {
        prompts_draw_rewinding(shell, canvas);
    }
    if (!is_bare && shell->bad_edit.errors.size > 0) {
        prompts_draw_bad_edit(shell, canvas);
    }
}

const Screen play_screen = {sizeof(Play), enter, leave, take_event, advance, draw};
