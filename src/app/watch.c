#include "watch.h"

#define LOOK_NS (150 * NS_PER_MS)

/* Where the packs do not open, the old pictures stay; loading the level says why. */
static void reload_skin(Shell *shell)
{
    Diagnostics ignored = {0};
    Content *content = content_reopen(shell->content, &ignored);
    diagnostics_free(&ignored);
    if (content != NULL) {
        skin_free(shell->painter.skin);
        content_close(shell->skin_content);
        shell->skin_content = content;
        shell->painter.skin = skin_of_content(content);
        shell->stale = true;
    }
}

void watcher_look(Watcher *watcher, Shell *shell)
{
    if (!shell->launch.watches || shell->now_ns < watcher->looks_ns) {
        return;
    }
    watcher->looks_ns = shell->now_ns + LOOK_NS;
    if (content_changed(shell->skin_content != NULL ? shell->skin_content : shell->content)) {
        reload_skin(shell);
    }
    bool is_mended = shell->bad_edit.content != NULL && content_changed(shell->bad_edit.content);
    if (session_is_played(&shell->session)) {
        if (content_changed(shell->session.stage.content) || is_mended) {
            shell_request(shell, (Request){REQUEST_RELOAD, .toast = "Reloaded"});
        }
    } else if (is_mended && shell->launch.map != NULL) {
        /* A map that was broken from the start begins as soon as it is mended. */
        shell_request(shell, (Request){REQUEST_OPEN, shell->launch.map});
    }
}
