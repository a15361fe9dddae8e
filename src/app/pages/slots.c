/* Saving and loading. */
#include <string.h>
#include <time.h>

#include "pages/pages.h"

#define DOT " \xC2\xB7 "

enum { PAGE_WIDTH = 1420, FIRST_RUN_ROWS = 4 };

/* A page's data. */
typedef struct {
    Image picture; /* of the save that is selected */
    const char *path;
    Image present; /* of the game that is about to be saved */
} Pictures;

static void close_pictures(Page *page)
{
    Pictures *pictures = page->data;
    image_free(&pictures->picture);
    image_free(&pictures->present);
}

static Pictures *open_list(Shell *shell, Page page)
{
    page.close = close_pictures;
    Page *opened = menus_open(shell, page);
    return opened->data = arena_alloc(&opened->arena, 1, sizeof(Pictures));
}

static const Image *picture_of(Page *page, const SaveSlot *slot)
{
    Pictures *pictures = page->data;
    if (pictures->path == NULL || strcmp(pictures->path, slot->path) != 0) {
        image_free(&pictures->picture);
        pictures->picture = save_slot_thumbnail(slot);
        pictures->path = arena_string(&page->arena, slot->path);
    }
    return &pictures->picture;
}

static const char *level_name(const SaveSlot *slot)
{
    return !slot->is_readable                 ? "Damaged"
           : slot->info.level_name[0] != '\0' ? slot->info.level_name
                                              : slot->map;
}

static const char *slot_label(const SaveSlot *slot)
{
    return slot->is_readable && slot->info.label[0] != '\0' ? slot->info.label
                                                            : path_name(slot->path);
}

/* By its stop on a chart, which spares reading every map. */
static const char *episode_or_level(Shell *shell, const SaveSlot *slot)
{
    const Game *game = content_game(shell->content);
    for (size_t i = 0; i < game->count; i++) {
        if (game->episodes[i].is_built_in && episode_stop(&game->episodes[i], slot->map) != NULL) {
            return game->episodes[i].name;
        }
    }
    return level_name(slot);
}

/* What is being played, and how. */
static const char *run_name(Shell *shell, const SaveSlot *slot)
{
    static const char *const modes[MODE_COUNT] = {"", ", co-op", ", deathmatch"};
    if (!slot->is_readable || slot->run == 0) {
        return slot->is_readable ? "Loose saves" : "Unreadable saves";
    }
    const char *name = slot->mod != NULL ? slot->mod : episode_or_level(shell, slot);
    return page_text(shell, "%s%s", name, modes[slot->info.mode]);
}

static const char *run_and_level(Shell *shell, const SaveSlot *slot)
{
    const char *run = run_name(shell, slot);
    const bool says_all = !slot->is_readable || strstr(run, level_name(slot)) == run;
    return says_all ? run : page_text(shell, "%s" DOT "%s", run, level_name(slot));
}

static const char *date_of(Shell *shell, const SaveSlot *slot)
{
    char date[32] = "";
    const time_t when = (time_t)(slot->info.saved_at != 0 ? slot->info.saved_at
                                                          : slot->modified_ns / NS_PER_SECOND);
    const struct tm *local = localtime(&when);
    if (local != NULL) {
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", local);
    }
    return page_text(shell, "%s", date);
}

static const char *skill_and_time(Shell *shell, const SaveSlot *slot)
{
    char played[TIME_TEXT_SIZE];
    time_spell(slot->info.tic, false, played);
    return page_text(shell, "%s, at %s", skill_name(slot->info.skill), played);
}

static void show_slot(Shell *shell, Menu *menu, Page *page, const SaveSlot *slot)
{
    menu->look.picture = picture_of(page, slot);
    menu->look.caption = !slot->is_readable
                             ? "This file is damaged, or from a newer version."
                             : page_text(shell, "%s\n%s\n%s", level_name(slot),
                                         skill_and_time(shell, slot), date_of(shell, slot));
}

/* At a mod's title, only that mod's count. */
static const SaveSlot *newest_save(Shell *shell)
{
    const SaveList *saves = profile_saves(&shell->profile);
    const char *mod = content_game(shell->content)->mod;
    for (size_t i = 0; i < saves->count; i++) {
        const SaveSlot *slot = &saves->slots[i];
        if (slot->is_readable &&
            (mod == NULL || (slot->mod != NULL && strcmp(slot->mod, mod) == 0))) {
            return slot;
        }
    }
    return NULL;
}

void menu_continue(Shell *shell, Menu *menu)
{
    const SaveSlot *slot = newest_save(shell);
    if (slot != NULL) {
        if (menu_button(menu, "Continue", "")) {
            shell_request(shell, (Request){REQUEST_SAVED_GAME, slot->path});
        }
        menu_last(menu)->hint = page_text(shell, "%s: %s" DOT "%s", slot_label(slot),
                                          run_and_level(shell, slot), skill_and_time(shell, slot));
    }
}

static void run_deletion(Shell *shell, Menu *menu, Page *page)
{
    (void)menu;
    if (menu_confirm(shell, "Delete it?", "A deleted game cannot be brought back.", "Keep it",
                     "Delete it")) {
        if (!file_remove(page->data)) {
            shell_toast(shell, "%s could not be deleted", path_name(page->data));
        }
        shell->profile.has_saves = false;
        menus_close_top(shell);
    }
}

static bool list_slot(Shell *shell, Menu *menu, Page *page, const SaveSlot *slot)
{
    const char *label = slot_label(slot);
    const char *level = level_name(slot);
    bool used = menu_button(menu, label, strstr(label, level) == NULL ? level : "");
    MenuRow *row = menu_last(menu);
    row->clears = true;
    row->hint = shell->devices.uses_pad ? "X deletes it" : "Delete or a middle click deletes it";
    if (menu_last_is_selected(menu)) {
        show_slot(shell, menu, page, slot);
    }
    if (row->input == MENU_CLEAR) {
        Page *question = menus_open(shell, (Page){run_deletion});
        question->data = arena_string(&question->arena, slot->path);
    }
    return used;
}

static void list_to_load(Shell *shell, Menu *menu, Page *page, const SaveSlot *slots, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (list_slot(shell, menu, page, &slots[i])) {
            shell_request(shell, (Request){REQUEST_SAVED_GAME, slots[i].path});
        }
    }
}

/* The page's number is the run's. */
static void run_one_run(Shell *shell, Menu *menu, Page *page)
{
    const SaveList run = save_list_run(profile_saves(&shell->profile), page->number);
    menu_begin(menu, (MenuLook){"Load game", run.count == 0 ? "This game has no saves left." : NULL,
                                PAGE_WIDTH, .has_picture = run.count > 0});
    if (run.count > 0) {
        menu_heading(menu, run_name(shell, run.slots));
    }
    list_to_load(shell, menu, page, run.slots, run.count);
}

static void list_run(Shell *shell, Menu *menu, Page *page, SaveList run, const char *label,
                     const char *value)
{
    if (menu_button(menu, label, value)) {
        open_list(shell, (Page){run_one_run, .number = run.slots->run});
    }
    if (menu_last_is_selected(menu)) {
        menu_last(menu)->hint =
            run.count == 1 ? "Show its save" : page_text(shell, "Show its %zu saves", run.count);
        show_slot(shell, menu, page, run.slots);
    }
}

/* The run that is being played, or else the latest, is shown open. */
static void list_runs(Shell *shell, Menu *menu, Page *page, const SaveList *list)
{
    SaveList first = save_list_run(list, shell->session.run != 0 ? shell->session.run : NONE);
    first = first.count > 0 ? first : save_list_run(list, list->slots->run);
    const bool fits = first.count <= FIRST_RUN_ROWS;
    menu_heading(menu, run_name(shell, first.slots));
    list_to_load(shell, menu, page, first.slots, fits ? first.count : FIRST_RUN_ROWS - 1);
    if (!fits) {
        list_run(shell, menu, page, first, page_text(shell, "All %zu saves...", first.count), "");
    }
    if (first.count < list->count) {
        menu_heading(menu, "Other games");
    }
    for (size_t i = 0; i < list->count;) {
        const SaveList run =
            save_list_run(&(SaveList){list->slots + i, list->count - i}, list->slots[i].run);
        if (run.slots != first.slots) {
            list_run(shell, menu, page, run, run_and_level(shell, run.slots),
                     date_of(shell, run.slots));
        }
        i += run.count;
    }
}

static void run_load(Shell *shell, Menu *menu, Page *page)
{
    const SaveList *list = profile_saves(&shell->profile);
    menu_begin(menu, (MenuLook){"Load game", .width = PAGE_WIDTH, .has_picture = list->count > 0});
    if (list->count == 0) {
        menu->look.text = "There are no saved games yet.";
    } else {
        list_runs(shell, menu, page, list);
    }
    const char *latest = shell->journal.paths[JOURNAL_LATEST];
    if (latest != NULL && file_info(latest).kind == FILE_REGULAR) {
        menu_heading(menu, "Demo");
        if (menu_button(menu, "Watch your latest play", "")) {
            shell_request(shell, (Request){REQUEST_OPEN, latest});
        }
    }
}

void open_load(Shell *shell)
{
    shell->profile.has_saves = false;
    open_list(shell, (Page){run_load});
}

/* The page's data is the path of the save that will be replaced, or null. */
static void run_naming(Shell *shell, Menu *menu, Page *page)
{
    const Menus *menus = shell->menus;
    menu_begin(menu, (MenuLook){"Name this game", .is_centred = true});
    menu_heading(menu, page->data != NULL ? "It replaces the one that you chose"
                                          : "Type a name, or keep this one");
    menu_last(menu)->colour = INK_DIM;
    menu_field(menu, menus->typed, menus->typed_is_offer);
    const char *label = menus->typed[0] != '\0' ? menus->typed : "Unnamed";
    if (menu_button(menu, "Save", "") &&
        shell_save(shell, (SaveOrder){SLOT_NAMED, label, page->data})) {
        menus_close(shell);
    }
}

static void open_naming(Shell *shell, const SaveSlot *slot)
{
    Menus *menus = shell->menus;
    const World *world = shell->session.world;
    char time[TIME_TEXT_SIZE];
    char title[29];
    time_spell(world->tic, false, time);
    SDL_utf8strlcpy(title, level_title(world->level), sizeof title);
    SDL_utf8strlcpy(menus->typed, page_text(shell, "%s %s", title, time), sizeof menus->typed);
    menus->typed_is_offer = true;
    Page *page = menus_open(shell, (Page){run_naming, .takes_text = true});
    page->data = slot != NULL ? arena_string(&page->arena, slot->path) : NULL;
}

/* Only the saves of this run can be replaced. */
static void run_save(Shell *shell, Menu *menu, Page *page)
{
    const int32_t number = shell->session.run != 0 ? shell->session.run : NONE;
    const SaveList run = save_list_run(profile_saves(&shell->profile), number);
    menu_begin(menu, (MenuLook){"Save game", .width = PAGE_WIDTH, .has_picture = true,
                                .picture = &((Pictures *)page->data)->present});
    if (menu_button(menu, "A new saved game", "")) {
        open_naming(shell, NULL);
    }
    for (size_t i = 0; i < run.count; i++) {
        if (run.slots[i].kind == SLOT_NAMED && list_slot(shell, menu, page, &run.slots[i])) {
            open_naming(shell, &run.slots[i]);
        }
    }
}

void open_save(Shell *shell)
{
    open_list(shell, (Page){run_save})->present =
        session_thumbnail(&shell->session, shell->painter.renderer, 1);
}
