/* What follows a level's results: its story, the way on, and at the very end the totals. */
#include "pages/pages.h"

enum { ENDING_WIDTH = 820 };

const MapEntry *session_entry(Shell *shell)
{
    const bool is_custom = origin_holder(&shell->session.stage.origin) != NULL;
    if (is_custom && content_game(shell->content)->name == NULL) {
        return NULL;
    }
    const MapEntry *entry =
        map_list_find(profile_maps(&shell->profile, shell->content), shell->session.map);
    return entry != NULL && entry->episode != NULL ? entry : NULL;
}

const MapEntry *session_next_entry(Shell *shell)
{
    const MapEntry *from = session_entry(shell);
    const bool is_secret = session_next_map(&shell->session) != shell->session.world->level->next;
    return from != NULL
               ? map_list_find(&shell->profile.maps, is_secret ? from->secret_next : from->next)
               : NULL;
}

/* Null unless the session's level is its last. */
static const Episode *episode_ended(Shell *shell)
{
    const MapEntry *entry = session_next_map(&shell->session) == NULL ? session_entry(shell) : NULL;
    return entry != NULL ? entry->episode : NULL;
}

static void run_credits(Shell *shell, Menu *menu, Page *page)
{
    static const char *const credits[][2] = {
        {"Game, levels, pictures, sound and music",
         "The Cinderhold project, under the MIT licence"},
        {"Built on",
         "SDL, SDL_image, SDL_mixer, libpng, giflib, zlib, zstd, libzip, Expat, Jansson"},
        {"In debt to", "DOOM and Wolfenstein 3D by id Software, for the way it plays"},
    };
    (void)page;
    const Game *game = content_game(shell->content);
    menu_begin(menu, (MenuLook){"Credits", .width = 1360, .is_centred = true});
    if (game->author != NULL) {
        menu_heading(menu, game->name);
        menu_text(menu, game->author);
        menu_table(menu, "", NULL, 0);
    }
    for (size_t i = 0; i < COUNT_OF(credits); i++) {
        menu_heading(menu, i == 0 && game->name != NULL ? "Made with Cinderhold" : credits[i][0]);
        menu_text(menu, credits[i][1]);
        menu_table(menu, "", NULL, 0);
    }
    menu_text(menu, "Thank you for playing");
}

void open_credits(Shell *shell, const char *picture)
{
    menus_open(shell, (Page){run_credits, .backdrop = BACKDROP_PICTURE, .picture = picture});
}

static void list_total(Shell *shell, Menu *menu, const char *label, int32_t won, int32_t offered)
{
    if (offered > 0) {
        menu_tally(menu, label, page_text(shell, "%d / %d", won, offered), -1);
        menu_last(menu)->colour = won >= offered ? INK_GOOD : INK_EMBER;
    }
}

static void run_ending(Shell *shell, Menu *menu, Page *page)
{
    const Session *session = &shell->session;
    const Tally totals = tally_add(session->finished, tally_of(session->world));
    char time[TIME_TEXT_SIZE];
    time_spell(totals.tics, false, time);
    menu_begin(menu, (MenuLook){"The End", episode_ended(shell)->ending, ENDING_WIDTH,
                                .is_aside = true, .is_centred = true, .is_final = true});
    menu_heading(menu,
                 page_text(shell, "%d level%s on %s", totals.levels, totals.levels == 1 ? "" : "s",
                           skill_name(session->world->setup.skill)));
    menu_last(menu)->colour = INK_DIM;
    for (Medal medal = 0; medal < MEDAL_TIME; medal++) {
        list_total(shell, menu, medal_name(medal), totals.won[medal], totals.offered[medal]);
    }
    list_total(shell, menu, "Medals", totals.medals, totals.medals_offered);
    menu_tally(menu, "Time", time, -1);
    if (menu_button(menu, "Credits", "")) {
        open_credits(shell, page->picture);
    } else if (menu_button(menu, "Return to the title", "")) {
        shell_request(shell, (Request){REQUEST_TITLE});
    }
}

static void return_to_title(Shell *shell, Page *page)
{
    (void)page;
    shell_request(shell, (Request){REQUEST_TITLE});
}

static void go_to_next_level(Shell *shell)
{
    const MapEntry *to = session_next_entry(shell);
    if (to != NULL && to->episode != NULL && to->episode->chart.name != NULL &&
        episode_stop(to->episode, to->path) != NULL) {
        open_chart(shell, session_entry(shell), to);
    } else {
        shell_request(shell, (Request){REQUEST_NEXT_LEVEL});
    }
}

static void leave_story(Shell *shell)
{
    const Episode *episode = episode_ended(shell);
    if (episode != NULL) {
        menus_open(shell, (Page){run_ending, return_to_title, .backdrop = BACKDROP_PICTURE,
                                 .picture = episode->ending_picture.name});
        shell_play_music(shell, "title");
    } else if (session_next_map(&shell->session) != NULL) {
        go_to_next_level(shell);
    } else {
        shell_request(shell, (Request){REQUEST_TITLE});
    }
}

static void run_story(Shell *shell, Menu *menu, Page *page)
{
    const Level *level = shell->session.world->level;
    const bool is_aside = page->picture != NULL;
    menu_begin(menu, (MenuLook){level_title(level), level->story, is_aside ? ENDING_WIDTH : 1240,
                                .is_aside = is_aside, .is_centred = true, .is_final = true});
    if (menu_button(menu, "Continue", "")) {
        leave_story(shell);
    }
}

void journey_go_on(Shell *shell)
{
    const char *story = shell->session.world->level->story;
    const Episode *episode = episode_ended(shell);
    if (story != NULL && story[0] != '\0') {
        menus_open(shell, (Page){run_story, .backdrop = BACKDROP_PICTURE,
                                 .picture = episode != NULL ? episode->ending_picture.name : NULL});
    } else {
        leave_story(shell);
    }
}
