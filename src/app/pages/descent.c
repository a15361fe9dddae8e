/* The Descent: starting a run, choosing an upgrade, and a run's end. */
#include "cinderhold/tools/descent.h"

#include "pages/pages.h"
#include "platform/report.h"
#include "profile/best_runs.h"

enum { PAGE_WIDTH = 1400, RUN_LEVELS = 12, RANDOM_SEEDS = 1000000 };

typedef enum { COMPANY_ALONE, COMPANY_BOT, COMPANY_DEVICES, COMPANY_COUNT } Company;

static Party party_of(const Shell *shell, Company company)
{
    Party party = PARTY_ALONE;
    if (company == COMPANY_BOT) {
        party = (Party){MODE_COOP, 2, {DEVICES_ALL}};
    } else if (company == COMPANY_DEVICES) {
        party = (Party){MODE_COOP};
        const DeviceSet attached = devices_attached(&shell->devices);
        for (DeviceSet device = 1; device != 0 && party.count < PLAYERS_MAX; device <<= 1) {
            party.devices[party.count] = attached & device;
            party.count += (attached & device) != 0;
        }
    }
    return party.count > 1 ? party : PARTY_ALONE;
}

static void start(Shell *shell, uint64_t seed, Party party)
{
    shell_request(shell, (Request){REQUEST_DESCENT, .party = party, .seed = seed});
}

static uint64_t random_seed(void)
{
    return SDL_GetPerformanceCounter() / 1000 % RANDOM_SEEDS;
}

static void list_best(Shell *shell, Menu *menu, const BestRuns *best)
{
    if (best->count > 0) {
        menu_table(menu, "Best runs", (const char *[]){"Score", "Depth", "Skill", "Seed"}, 4);
        menu_last(menu)->colour = INK_EMBER;
    }
    for (int32_t i = 0; i < best->count; i++) {
        const BestRun *run = &best->items[i];
        const char *cells[] = {page_text(shell, "%d", run->score),
                               page_text(shell, "%d", run->depth), skill_name(run->skill),
                               page_text(shell, "%llu", (unsigned long long)run->seed)};
        menu_table(menu, page_text(shell, "%d.%s", i + 1, run->players > 1 ? "  In company" : ""),
                   cells, COUNT_OF(cells));
        menu_last(menu)->colour = i == best->place ? INK_GOOD : INK_TEXT;
    }
}

static void run_seed(Shell *shell, Menu *menu, Page *page)
{
    const char *typed = shell->menus->typed;
    menu_begin(menu, (MenuLook){"Type a seed", "A number, or any words. The same seed gives "
                                               "everyone the same levels."});
    menu_field(menu, typed, shell->menus->typed_is_offer);
    if (menu_button(menu, "Go down", "")) {
        start(shell, descent_read_seed(typed), party_of(shell, (Company)page->number));
    }
}

static void run_lobby(Shell *shell, Menu *menu, Page *page)
{
    static const char *const companies[COMPANY_COUNT] = {"Alone", "With a bot",
                                                         "One for each device"};
    menu_begin(menu, (MenuLook){"The Descent",
                                "Twelve new levels, one life, and an upgrade after each level.",
                                PAGE_WIDTH});
    if (menu_button(menu, "A new run", "")) {
        start(shell, random_seed(), party_of(shell, (Company)page->number));
    }
    const uint64_t today = descent_read_seed("today");
    if (menu_button(menu, "Today's run", page_text(shell, "%llu", (unsigned long long)today))) {
        start(shell, today, party_of(shell, (Company)page->number));
    }
    menu_last(menu)->hint = "The same for everyone, until midnight UTC";
    if (menu_button(menu, "Type a seed", "")) {
        SDL_utf8strlcpy(shell->menus->typed,
                        page_text(shell, "%llu", (unsigned long long)random_seed()),
                        sizeof shell->menus->typed);
        shell->menus->typed_is_offer = true;
        menus_open(shell, (Page){run_seed, .number = page->number, .takes_text = true});
    }
    menu_skill(shell, menu);
    menu_choice(menu, "Players", &page->number, companies, COMPANY_COUNT);
    list_best(shell, menu, page->data);
}

static void keep_best(Page *page, BestRuns best)
{
    page->data = arena_copy(&page->arena, &best, 1, sizeof best);
}

void open_descent(Shell *shell)
{
    Diagnostics diagnostics = {0};
    keep_best(menus_open(shell, (Page){run_lobby}),
              best_runs_note(shell->profile.folder, NULL, &diagnostics));
    report_diagnostics(&diagnostics);
}

typedef struct {
    Upgrades all;
    int32_t offers[UPGRADES_OFFERED];
    int32_t count;
} Offer;

static void run_upgrades(Shell *shell, Menu *menu, Page *page)
{
    const Offer *offer = page->data;
    const Session *session = &shell->session;
    const char *text = page_text(
        shell, "%sScore %d. %s",
        session->descent.depth == RUN_LEVELS ? "You are through all twelve, and it goes on. " : "",
        descent_score(&session->descent, session->world),
        offer->count > 0 ? "Take one for the rest of the run." : "You have every upgrade.");
    menu_begin(menu, (MenuLook){page_text(shell, "Down to depth %d", session->descent.depth + 1),
                                text, PAGE_WIDTH, .is_centred = true, .is_final = true});
    for (int32_t i = 0; i < offer->count; i++) {
        const Upgrade *upgrade = &offer->all.items[offer->offers[i]];
        if (menu_button(menu, upgrade->title, "")) {
            shell_request(shell, (Request){REQUEST_DESCENT_LEVEL, upgrade->name});
        }
        menu_last(menu)->detail = upgrade->text;
        menu_last(menu)->colour = menu_last_is_selected(menu) ? INK_BRIGHT : INK_EMBER;
    }
    if (offer->count == 0 && menu_button(menu, "Go down", "")) {
        shell_request(shell, (Request){REQUEST_DESCENT_LEVEL, ""});
    }
}

static void close_upgrades(Page *page)
{
    arena_free(&((Offer *)page->data)->all.arena);
}

void open_upgrades(Shell *shell)
{
    const Session *session = &shell->session;
    Diagnostics diagnostics = {0};
    Offer offer = {upgrades_load(session->stage.content, &diagnostics)};
    report_diagnostics(&diagnostics);
    offer.count = upgrades_offer(&offer.all, session->world->tables, session->descent.seed,
                                 session->descent.depth, offer.offers);
    Page *page = menus_open(
        shell, (Page){run_upgrades, .backdrop = BACKDROP_PICTURE, .close = close_upgrades});
    page->data = arena_copy(&page->arena, &offer, 1, sizeof offer);
}

static void run_end(Shell *shell, Menu *menu, Page *page)
{
    const Session *session = &shell->session;
    const Descent *descent = &session->descent;
    Party party = {session->world->setup.mode, session->world->setup.player_count};
    for (int32_t i = 0; i < party.count; i++) {
        party.devices[i] = session_is_person(session, i) ? shell->seats[i].devices : 0;
    }
    const Tally tally = tally_add(session->finished, tally_of(session->world));
    char time[TIME_TEXT_SIZE];
    time_spell(tally.tics, false, time);
    menu_begin(menu,
               (MenuLook){"The run is over",
                          page_text(shell, "Score %d at depth %d, with %d kill%s in %s\nSeed %llu",
                                    descent_score(descent, session->world), descent->depth,
                                    tally.won[MEDAL_KILLS], tally.won[MEDAL_KILLS] == 1 ? "" : "s",
                                    time, (unsigned long long)descent->seed),
                          PAGE_WIDTH, .is_centred = true, .is_final = true});
    list_best(shell, menu, page->data);
    menu_table(menu, "", NULL, 0);
    if (menu_button(menu, "A new run", "")) {
        start(shell, random_seed(), party);
    } else if (menu_button(menu, "The same seed again", "")) {
        start(shell, descent->seed, party);
    } else if (menu_button(menu, "Quit to title", "")) {
        shell_request(shell, (Request){REQUEST_TITLE});
    }
}

static void stay(Shell *shell, Page *page)
{
    (void)shell, (void)page;
}

void end_descent(Shell *shell, bool shows_page)
{
    Session *session = &shell->session;
    const World *world = session->world;
    const BestRun run = {descent_score(&session->descent, world), session->descent.depth,
                         world->setup.skill, world->setup.player_count, session->descent.seed};
    Diagnostics diagnostics = {0};
    const BestRuns best = best_runs_note(shell->profile.folder, &run, &diagnostics);
    shell_report_writing(shell, &diagnostics);
    session->descent.has_ended = true;
    saving_end_descent(session, &shell->profile);
    if (shows_page) {
        menus_close(shell);
        keep_best(menus_open(shell, (Page){run_end, stay}), best);
    }
}
