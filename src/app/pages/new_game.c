/* New game: the episode, the skill and the opening. Each page's number is the episode's index. */
#include "pages/pages.h"

static const Episode *episode_of(Shell *shell, const Page *page)
{
    return &content_game(shell->content)->episodes[page->number];
}

static void begin(Shell *shell, const Episode *episode)
{
    shell_request(shell, (Request){REQUEST_NEW_GAME, episode->path, PARTY_ALONE});
}

static void run_opening(Shell *shell, Menu *menu, Page *page)
{
    const Episode *episode = episode_of(shell, page);
    menu_begin(menu, (MenuLook){episode->name, episode->intro, 820, .is_aside = true,
                                .is_centred = true, .is_final = true});
    if (menu_button(menu, "Begin", "")) {
        begin(shell, episode);
    }
}

static void run_skills(Shell *shell, Menu *menu, Page *page)
{
    static const char *const ranks[SKILL_COUNT] = {"Very easy", "Easy", "Normal", "Hard", "Unfair"};
    const Episode *episode = episode_of(shell, page);
    menu_begin(menu, (MenuLook){"How hot?", .width = 960});
    for (int32_t skill = 1; skill <= SKILL_COUNT; skill++) {
        const bool chosen = menu_button(menu, skill_name(skill), ranks[skill - 1]);
        menu_last(menu)->hint = skill_hint(skill);
        if (chosen) {
            shell->profile.settings.values[SETTING_SKILL] = skill;
            shell_settings_changed(shell);
        }
        if (chosen && episode->intro != NULL) {
            menus_open(shell,
                       (Page){run_opening, .number = page->number, .backdrop = BACKDROP_PICTURE,
                              .picture = episode->intro_picture.name});
        } else if (chosen) {
            begin(shell, episode);
        }
    }
}

static void open_skills(Shell *shell, size_t episode)
{
    menus_open(shell, (Page){run_skills, .number = (int32_t)episode,
                             .cursor = {shell->profile.settings.values[SETTING_SKILL] - 1}});
}

static void run_episodes(Shell *shell, Menu *menu, Page *page)
{
    (void)page;
    const Game *game = content_game(shell->content);
    menu_begin(menu, (MenuLook){"Which episode?", .width = 1100});
    for (size_t i = game->first_offered; i < game->count; i++) {
        if (menu_button(menu, game->episodes[i].name, "")) {
            open_skills(shell, i);
        }
        menu_last(menu)->hint = game->episodes[i].about;
    }
}

void open_new_game(Shell *shell)
{
    const Game *game = content_game(shell->content);
    if (game->count == game->first_offered + 1) {
        open_skills(shell, game->first_offered);
    } else {
        menus_open(shell, (Page){run_episodes});
    }
}
