/* After a level: its tallies and medals, or a match's scores. */
#include <math.h>

#include "cinderhold/ui/scores.h"
#include "pages/pages.h"

#define TALLY_NS (550 * NS_PER_MS)
#define TALLY_TICK_NS (70 * NS_PER_MS)
#define DEAF_NS (800 * NS_PER_MS)

enum { TALLIES = 4 };

typedef struct {
    int32_t best_tics;
    bool hurried; /* the counting was skipped */
    int64_t ticks_heard;
} Results;

static void list_share(Shell *shell, Menu *menu, const char *label, int32_t found, int32_t total,
                       float progress)
{
    int32_t shown = (int32_t)lroundf((float)found * fminf(fmaxf(progress, 0), 1));
    const char *value = total > 0 ? page_text(shell, "%d / %d", shown, total) : "none";
    menu_tally(menu, label, progress > 0 ? value : "", (float)shown / (float)int_max(total, 1));
    menu_last(menu)->colour = total == 0 ? INK_DIM : shown >= total ? INK_GOOD : INK_EMBER;
}

static void list_time(Shell *shell, Menu *menu, const Results *results, float progress)
{
    const World *world = shell->session.world;
    int32_t par_seconds = int_min(world->level->par_seconds, INT32_MAX / TICS_PER_SECOND);
    char time[TIME_TEXT_SIZE];
    time_spell(progress >= 1 ? world->tic : (int32_t)((float)world->tic * fmaxf(progress, 0)), true,
               time);
    menu_tally(menu, "Time", progress > 0 ? time : "", -1);
    bool under_par = progress >= 1 && world->tic <= par_seconds * TICS_PER_SECOND;
    menu_last(menu)->colour = under_par ? INK_GOOD : INK_EMBER;

    const char *line = skill_name(world->setup.skill);
    if (par_seconds > 0) {
        time_spell(par_seconds * TICS_PER_SECOND, false, time);
        line = page_text(shell, "%s  \xC2\xB7  Par %s", line, time);
    }
    if (results->best_tics > 0) {
        time_spell(results->best_tics, true, time);
        line = page_text(shell, "%s  \xC2\xB7  Best %s", line, time);
    }
    bool is_record = progress >= 1 && (results->best_tics == 0 || world->tic < results->best_tics);
    menu_heading(menu, is_record ? page_text(shell, "%s  \xC2\xB7  A new best time!", line) : line);
    menu_last(menu)->colour = is_record ? INK_GOOD : INK_DIM;
}

/* Each is given as its tally comes to its end. */
static void list_medals(Menu *menu, const World *world, float counted)
{
    static const char *const feats[MEDAL_COUNT] = {"Every kill", "Every item", "Every secret",
                                                   "Under par"};
    MenuMedal medals[MEDAL_COUNT];
    int32_t count = 0;
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        const bool is_won = (medals_won(world) >> medal & 1) && counted >= (float)medal + 1;
        if (medals_offered(world) >> medal & 1) {
            medals[count++] = (MenuMedal){
                feats[medal], is_won ? (SkinPicture)(SKIN_MEDAL_KILLS + medal) : SKIN_MEDAL_NONE};
        }
    }
    if (count > 0) {
        menu_medals(menu, medals, count);
    }
}

static void list_scores(Menu *menu, const World *world)
{
    Scores scores = scores_of(world);
    menu_table(menu, "", scores.headings, scores.column_count);
    menu_last(menu)->colour = INK_EMBER;
    for (const ScoreLine *line = scores.lines; line < scores.lines + scores.line_count; line++) {
        const char *cells[] = {line->cells[0], line->cells[1], line->cells[2], line->cells[3]};
        menu_table(menu, player_name(world, line->player), cells, scores.column_count);
        menu_last(menu)->colour = player_colour(world, line->player);
    }
}

/* How many of the tallies have been counted up, with a ticking sound while they are. */
static float count_up(Shell *shell, Page *page)
{
    Results *results = page->data;
    int64_t elapsed_ns = shell->now_ns - page->opened_ns;
    if (results->hurried || elapsed_ns >= TALLIES * TALLY_NS) {
        return TALLIES;
    }
    if (elapsed_ns / TALLY_TICK_NS > results->ticks_heard) {
        results->ticks_heard = elapsed_ns / TALLY_TICK_NS;
        audio_play_cue(shell->audio, CUE_TALLY);
    }
    page->wakes_ns = shell->now_ns + 1;
    return (float)elapsed_ns / (float)TALLY_NS;
}

static void hurry(Shell *shell, Page *page)
{
    (void)shell;
    ((Results *)page->data)->hurried = true;
}

static void run_results(Shell *shell, Menu *menu, Page *page)
{
    const World *world = shell->session.world;
    float counted = count_up(shell, page);
    const Tally tally = tally_of(world);
    menu_begin(menu, (MenuLook){level_title(world->level), .width = 1100, .is_centred = true,
                                .is_final = true});
    for (Medal medal = 0; medal < MEDAL_TIME; medal++) {
        list_share(shell, menu, medal_name(medal), tally.won[medal], tally.offered[medal],
                   counted - (float)medal);
    }
    list_time(shell, menu, page->data, counted - MEDAL_TIME);
    list_medals(menu, world, counted);
    if (world->setup.player_count > 1) {
        list_scores(menu, world);
    }
    const bool is_descent = descent_is_on(&shell->session.descent);
    bool goes_on = menu_button(menu, "Continue", "");
    if (goes_on && counted < TALLIES) {
        hurry(shell, page);
    } else if (goes_on) {
        (is_descent ? open_upgrades : journey_go_on)(shell);
    } else if (!is_descent && menu_button(menu, "Play it again", "")) {
        shell_autosave(shell, AUTOSAVE_ON_REPLAYING);
        shell_request(shell, (Request){REQUEST_RESTART});
    } else if (menu_button(menu, "Quit to title", "")) {
        shell_request(shell, (Request){REQUEST_TITLE});
    }
}

/* Nothing tells a lone person which colour is theirs. */
static bool is_you(const Session *session, int32_t player)
{
    return session->people == 1U << player;
}

static void run_match(Shell *shell, Menu *menu, Page *page)
{
    (void)page;
    const World *world = shell->session.world;
    Scores scores = scores_of(world);
    const int32_t winner = scores.lines[0].player;
    const char *title = is_you(&shell->session, winner)
                            ? "You win"
                            : page_text(shell, "%s wins", player_name(world, winner));
    menu_begin(menu, (MenuLook){title, .width = 1100, .is_centred = true, .is_final = true});
    for (const ScoreLine *line = scores.lines; line < scores.lines + scores.line_count; line++) {
        int32_t frags = int_max(world->players[line->player].frags, 0);
        menu_tally(menu,
                   is_you(&shell->session, line->player) ? "You" : player_name(world, line->player),
                   page_text(shell, "%s frag%s", line->cells[0], frags == 1 ? "" : "s"),
                   (float)frags / (float)int_max(world->setup.frag_limit, 1));
        menu_last(menu)->colour = player_colour(world, line->player);
    }
    if (menu_button(menu, "Rematch", "")) {
        shell_request(shell, (Request){REQUEST_RESTART});
    } else if (menu_button(menu, "Quit to title", "")) {
        shell_request(shell, (Request){REQUEST_TITLE});
    }
}

/* A secret level counts as found once the exit to it has been used. */
static void note_marks(Shell *shell)
{
    const World *world = shell->session.world;
    const MapEntry *entry = session_entry(shell);
    if (entry == NULL) {
        return;
    }
    Diagnostics diagnostics = {0};
    Profile *profile = &shell->profile;
    const MapEntry *next = session_next_entry(shell);
    if (!world->setup.god && !world->setup.give_all) {
        profile_note_marks(profile, entry, medals_won(world), &diagnostics);
    }
    if (next != NULL && next->is_secret) {
        profile_note_marks(profile, next, MARK_FOUND, &diagnostics);
    }
    shell_report_writing(shell, &diagnostics);
}

void open_results(Shell *shell, int32_t best_tics)
{
    bool is_match = shell->session.world->setup.mode == MODE_VERSUS;
    if (!is_match) {
        note_marks(shell);
    }
    Page *page = menus_open(shell, (Page){is_match ? run_match : run_results, hurry,
                                          .backdrop = BACKDROP_PICTURE, .deaf_ns = DEAF_NS});
    page->data = arena_copy(&page->arena, &(Results){best_tics}, 1, sizeof(Results));
}
