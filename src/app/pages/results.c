/* After a level: the tallies, the story, and at the very end the credits. */
#include <math.h>

#include "cinderhold/ui/scores.h"
#include "pages/pages.h"

#define TALLY_NS (550 * NS_PER_MS)
#define TALLY_TICK_NS (70 * NS_PER_MS)

enum { TALLIES = 4 };

typedef struct {
    int32_t best_tics;
    bool hurried; /* the counting was skipped */
    int64_t ticks_heard;
} Results;

static void return_to_title(Shell *shell, Page *page)
{
    (void)page;
    shell_request(shell, (Request){REQUEST_TITLE});
}

static void run_credits(Shell *shell, Menu *menu, Page *page)
{
    static const char *const credits[][2] = {
        {"Game, levels, pictures, sound and music",
         "The Cinderhold project, under the MIT licence"},
        {"Built on", "SDL, SDL_image, SDL_mixer, zlib, Zstandard, libzip, Expat and Jansson"},
        {"In debt to", "DOOM and Wolfenstein 3D by id Software, for the way it plays"},
    };
    bool is_ending = page->number != 0;
    menu_begin(menu, (MenuLook){is_ending ? "The End" : "Credits", .width = 1360,
                                .is_centred = true, .is_final = is_ending});
    for (size_t i = 0; i < COUNT_OF(credits); i++) {
        menu_heading(menu, credits[i][0]);
        menu_text(menu, credits[i][1]);
        menu_table(menu, "", NULL, 0);
    }
    menu_text(menu, "Thank you for playing");
    if (is_ending && menu_button(menu, "Return to the title", "")) {
        shell_request(shell, (Request){REQUEST_TITLE});
    }
}

void open_credits(Shell *shell, bool is_ending)
{
    menus_open(shell, (Page){run_credits, is_ending ? return_to_title : NULL, .number = is_ending,
                             .backdrop = is_ending ? BACKDROP_COLD : BACKDROP_PICTURE});
    if (is_ending) {
        shell_play_music(shell, "title");
    }
}

static bool ends_the_campaign(Shell *shell)
{
    return session_next_map(&shell->session) == NULL &&
           map_kind(shell->session.map) == MAP_CAMPAIGN;
}

static void leave_story(Shell *shell)
{
    if (session_next_map(&shell->session) != NULL) {
        shell_request(shell, (Request){REQUEST_NEXT_LEVEL});
    } else if (ends_the_campaign(shell)) {
        open_credits(shell, true);
    } else {
        shell_request(shell, (Request){REQUEST_TITLE});
    }
}

static void run_story(Shell *shell, Menu *menu, Page *page)
{
    (void)page;
    const Level *level = shell->session.world->level;
    menu_begin(menu, (MenuLook){level_title(level), level->story, 1240, .is_centred = true,
                                .is_final = true});
    if (menu_button(menu, "Continue", "")) {
        leave_story(shell);
    }
}

static void leave_results(Shell *shell)
{
    const char *story = shell->session.world->level->story;
    if (story != NULL && story[0] != '\0') {
        menus_open(shell,
                   (Page){run_story,
                          .backdrop = ends_the_campaign(shell) ? BACKDROP_COLD : BACKDROP_PICTURE});
    } else {
        leave_story(shell);
    }
}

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
    int32_t items = 0;
    int32_t secrets = 0;
    for (int32_t player = 0; player < world->setup.player_count; player++) {
        items += world->players[player].items;
        secrets += world->players[player].secrets;
    }
    menu_begin(menu, (MenuLook){level_title(world->level), .width = 1100, .is_centred = true,
                                .is_final = true});
    list_share(shell, menu, "Kills", world->kills, world->kill_total, counted);
    list_share(shell, menu, "Items", items, world->item_total, counted - 1);
    list_share(shell, menu, "Secrets", secrets, world->secret_total, counted - 2);
    list_time(shell, menu, page->data, counted - 3);
    if (world->setup.player_count > 1) {
        list_scores(menu, world);
    }
    bool goes_on = menu_button(menu, "Continue", "");
    if (goes_on && counted < TALLIES) {
        hurry(shell, page);
    } else if (goes_on) {
        leave_results(shell);
    } else if (menu_button(menu, "Play it again", "")) {
        shell_request(shell, (Request){REQUEST_RESTART});
    } else if (menu_button(menu, "Quit to title", "")) {
        shell_request(shell, (Request){REQUEST_TITLE});
    }
}

static void run_match(Shell *shell, Menu *menu, Page *page)
{
    (void)page;
    const World *world = shell->session.world;
    Scores scores = scores_of(world);
    const char *winner = player_name(world, scores.lines[0].player);
    menu_begin(menu, (MenuLook){page_text(shell, "%s wins", winner), .width = 1100,
                                .is_centred = true, .is_final = true});
    for (const ScoreLine *line = scores.lines; line < scores.lines + scores.line_count; line++) {
        int32_t frags = int_max(world->players[line->player].frags, 0);
        menu_tally(menu, player_name(world, line->player),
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

void open_results(Shell *shell, int32_t best_tics)
{
    bool is_match = shell->session.world->setup.mode == MODE_VERSUS;
    Page *page = menus_open(
        shell, (Page){is_match ? run_match : run_results, hurry, .backdrop = BACKDROP_PICTURE});
    page->data = arena_copy(&page->arena, &(Results){best_tics}, 1, sizeof(Results));
}
