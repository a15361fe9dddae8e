#include "watch.h"

#include "pages/menus.h"

#define LOOK_NS (150 * NS_PER_MS)

/* Where the packs do not open, the old pictures stay; loading the level says why. */
static void reload_skin(Watcher *watcher, Shell *shell)
{
    const Launch *launch = &shell->launch;
    Diagnostics ignored = {0};
    Content *content =
        content_open(launch->map, launch->packs.items, launch->packs.count, &ignored);
    diagnostics_free(&ignored);
    if (content != NULL) {
        skin_free(shell->painter.skin);
        content_close(watcher->skin_content);
        watcher->skin_content = content;
        shell->menus->menu.skin = shell->painter.skin = skin_of_content(content);
        shell->stale = true;
    }
}

void watcher_look(Watcher *watcher, Shell *shell)
{
    if (!shell->launch.watches || shell->now_ns < watcher->looks_ns) {
        return;
    }
    watcher->looks_ns = shell->now_ns + LOOK_NS;
    if (content_changed(watcher->skin_content != NULL ? watcher->skin_content : shell->content)) {
        reload_skin(watcher, shell);
    }
    bool is_mended = shell->bad_edit.content != NULL && content_changed(shell->bad_edit.content);
    if (session_is_played(&shell->session)) {
        if (content_changed(shell->session.stage.content) || is_mended) {
            shell_request(shell, (Request){REQUEST_RELOAD, .toast = "Reloaded"});
        }
    } else if (is_mended && shell->launch.map != NULL) {
        /* A map that was broken from the start begins as soon as it is mended. */
        reload_skin(watcher, shell);
        shell_request(shell, (Request){REQUEST_OPEN, shell->launch.map});
    }
}
