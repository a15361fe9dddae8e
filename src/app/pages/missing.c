/* Says which mod or pack of the session has moved or is gone, and lets the player point to it. */
#include "pages/pages.h"
#include "platform/report.h"
#include "profile/locations.h"

static const char *const nouns[NEEDS_KIND_COUNT] = {"map", "mod", "pack", "pack", "file"};

/* The page's data is the save to load again, or null at a level's exit. */
static void run_missing(Shell *shell, Menu *menu, Page *page);

/* The map or mod comes first, since finding it may bring the rest. */
static const Dependency *first_missing(const Origin *origin)
{
    const Dependency *holder = origin_holder(origin);
    return holder != NULL && holder->fit == FIT_NONE ? holder : origin_missing(origin);
}

static void use_place(Shell *shell, Dependency found)
{
    const Page *page = menus_top(shell->menus);
    while (page->run != run_missing) {
        page--;
    }
    Diagnostics diagnostics = {0};
    locations_remember(shell->profile.folder, shell->session.run, &(Origin){NULL, &found, 1},
                       &diagnostics);
    if (shell_report_writing(shell, &diagnostics)) {
        shell_request(shell, (Request){page->data != NULL ? REQUEST_SAVED_GAME : REQUEST_NEXT_LEVEL,
                                       page->data});
    }
}

static void run_doubt(Shell *shell, Menu *menu, Page *page)
{
    const Dependency *found = page->data;
    const char *text =
        page_text(shell,
                  found->is_vague ? "This save does not say enough to tell whether %s is its %s."
                                  : "%s differs from the %s that this game was played with. It "
                                    "may be another version, or something else.",
                  path_name(found->path), nouns[found->kind]);
    menu_begin(menu,
               (MenuLook){"Is this the one?", text, 1100, .is_centred = true, .is_final = true});
    if (menu_button(menu, "Use it", "")) {
        use_place(shell, *found);
    } else if (menu_button(menu, "Look again", "")) {
        menus_close_top(shell);
    }
}

/* It may be any of those that are missing. */
static void point_to(Shell *shell, const char *path)
{
    Origin *origin = &shell->session.stage.origin;
    const Dependency *wanted = first_missing(origin);
    Dependency found = dependency_at(&origin->arena, *wanted, path);
    for (size_t i = 0; i < origin->count && found.fit != FIT_SAME; i++) {
        if (origin->items[i].fit == FIT_NONE && &origin->items[i] != wanted) {
            const Dependency other = dependency_at(&origin->arena, origin->items[i], path);
            found = other.fit == FIT_SAME && found.fit == FIT_NONE ? other : found;
        }
    }
    if (found.fit == FIT_SAME) {
        use_place(shell, found);
    } else if (found.fit == FIT_CHANGED) {
        if (menus_top(shell->menus)->run == run_doubt) {
            menus_close_top(shell);
        }
        Page *page = menus_open(shell, (Page){run_doubt, .drop = point_to});
        page->data = arena_copy(&page->arena, &found, 1, sizeof found);
    } else if (wanted->kind == NEEDS_PACK) {
        shell_toast(shell, "%s is not a pack", path_name(path));
    } else {
        shell_toast(shell, "%s does not hold %s", path_name(path),
                    wanted->kind == NEEDS_MOD ? origin->map : wanted->name);
    }
}

/* The nearest to where it was that still exists; null for the browser's choice. */
static const char *start_folder(Arena *arena, const Dependency *wanted)
{
    const char *path = wanted->path != NULL ? path_folder(arena, wanted->path) : NULL;
    while (path != NULL && file_info(path).kind != FILE_FOLDER && path_name(path) > path + 1) {
        path = path_folder(arena, path);
    }
    return path != NULL && file_info(path).kind == FILE_FOLDER ? path : NULL;
}

static const char *explain(Shell *shell, const Dependency *wanted, bool is_at_exit)
{
    const Origin *origin = &shell->session.stage.origin;
    Buffer text = {0};
    buffer_format(&text, "This game was played with the %s %s%s.", nouns[wanted->kind],
                  wanted->kind == NEEDS_TABLE ? "that has the table " : "", wanted->name);
    if (wanted->path != NULL) {
        buffer_format(&text, " It was last seen in %s.",
                      path_folder(&shell->menus->scratch, wanted->path));
    }
    const char *separator = "\nAlso missing: ";
    for (size_t i = 0, named = 0; i < origin->count && named < 5; i++) {
        if (origin->items[i].fit == FIT_NONE && &origin->items[i] != wanted) {
            buffer_format(&text, "%s%s", separator, ++named < 5 ? origin->items[i].name : "more");
            separator = ", ";
        }
    }
    buffer_append_text(&text, is_at_exit ? "\n\nThe next level lies with it."
                              : wanted == origin_holder(origin)
                                  ? "\n\nWithout it you can play this level, but not the next."
                                  : "\n\nWithout it you keep all that you carry.");
    buffer_append_text(&text, is_at_exit ? "" : " Its pictures and sounds are left out.");
    const char *kept = page_text(shell, "%s", buffer_text(&text));
    buffer_free(&text);
    return kept;
}

static void forget_missing(Origin *origin)
{
    for (size_t i = origin->count; i-- > 0;) {
        if (origin->items[i].fit == FIT_NONE) {
            origin_remove(origin, i);
        }
    }
}

static void run_missing(Shell *shell, Menu *menu, Page *page)
{
    Origin *origin = &shell->session.stage.origin;
    const Dependency *wanted = first_missing(origin);
    const bool is_at_exit = page->data == NULL;
    menu_begin(menu, (MenuLook){page_text(shell, "A %s is missing", nouns[wanted->kind]),
                                explain(shell, wanted, is_at_exit), 1200, .is_final = true});
    if (menu_button(menu, "Find it...", "")) {
        open_chooser(shell, page_text(shell, "Find %s", wanted->name),
                     start_folder(&shell->menus->scratch, wanted), point_to);
    }
    menu_last(menu)->hint = "Or drop it on this window";
    if (menu_button(menu, is_at_exit ? "Go back" : "Play without it", "")) {
        menus_close_top(shell);
    }
    menu_last(menu)->hint = "You will be asked again when you next load this game";
    if (wanted != origin_holder(origin)) {
        if (menu_button(menu, "Forget it", "")) {
            forget_missing(origin);
            menus_close_top(shell);
        }
        menu_last(menu)->hint = "Its weapons and ammunition go at the end of this level";
    }
}

void open_missing(Shell *shell, const char *save)
{
    Page *page = menus_open(shell, (Page){run_missing, .drop = point_to});
    page->data = save != NULL ? arena_string(&page->arena, save) : NULL;
}

void tell_of_dependencies(Shell *shell, const Origin *found, const char *save)
{
    for (size_t i = 0; save != NULL && i < found->count; i++) {
        const Dependency *item = &found->items[i];
        if (item->fit == FIT_CHANGED && !item->is_vague) {
            shell_toast(shell, "%s has changed since this game was saved", path_name(item->path));
        }
    }
    const Dependency *wanted = first_missing(&shell->session.stage.origin);
    if (wanted != NULL) {
        report_warning("the %s %s%s has moved or is gone", nouns[wanted->kind],
                       wanted->kind == NEEDS_TABLE ? "with " : "", wanted->name);
    }
    if (wanted != NULL && save != NULL) {
        open_missing(shell, save);
    } else if (wanted != NULL) {
        shell_toast(shell, "Going on without %s, which is missing", wanted->name);
    }
}
