#include "shell.h"

#include <stdio.h>

#include "platform/report.h"

#define TOAST_NS (3 * NS_PER_SECOND)

void shell_request(Shell *shell, Request request)
{
    request.path = request.path != NULL ? arena_string(&request.arena, request.path) : NULL;
    request.text = request.text != NULL ? arena_string(&request.arena, request.text) : NULL;
    arena_free(&shell->request.arena);
    shell->request = request;
}

void shell_toast(Shell *shell, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(shell->toast.text, sizeof shell->toast.text, format, arguments);
    va_end(arguments);
    shell->toast.ends_ns = shell->now_ns + TOAST_NS;
    shell->stale = true;
}

bool shell_report_writing(Shell *shell, Diagnostics *diagnostics)
{
    if (diagnostics->errors > 0) {
        const Diagnostic *fault = &diagnostics->items[0];
        shell_toast(shell, "%s was not saved: %s",
                    fault->place.file != NULL ? path_name(fault->place.file) : "The game",
                    fault->message);
    }
    return report_diagnostics(diagnostics);
}

void shell_use_content(Shell *shell, Content *content)
{
    map_list_free(&shell->profile.maps);
    skin_free(shell->painter.skin);
    content_close(shell->skin_content);
    content_close(shell->content);
    shell->skin_content = NULL;
    shell->content = content;
    shell->packs = content_packs(content);
    shell->painter.skin = skin_of_content(content);
}

void shell_apply_settings(Shell *shell)
{
    const Settings *settings = &shell->profile.settings;
    float master = settings_share(settings, SETTING_MASTER_VOLUME);
    audio_set_volumes(shell->audio, master * settings_share(settings, SETTING_EFFECTS_VOLUME),
                      master * settings_share(settings, SETTING_MUSIC_VOLUME));
    window_set_mode(&shell->window, settings_on(settings, SETTING_FULL_SCREEN),
                    settings_on(settings, SETTING_VERTICAL_SYNC));
    shell->stale = true;
}

void shell_settings_changed(Shell *shell)
{
    Diagnostics diagnostics = {0};
    shell_apply_settings(shell);
    profile_write_settings(&shell->profile, &diagnostics);
    shell_report_writing(shell, &diagnostics);
}

void shell_toggle_setting(Shell *shell, Setting setting)
{
    shell->profile.settings.values[setting] = !settings_on(&shell->profile.settings, setting);
    shell_settings_changed(shell);
}

void shell_play_music(Shell *shell, const char *name)
{
    const Session *session = &shell->session;
    const Level *level = session->world != NULL ? session->world->level : NULL;
    shell->plays_level_music = name == NULL && level != NULL;
    if (shell->plays_level_music) {
        name = shell->triggered_music = world_music(session->world);
    }
    name = name != NULL ? name : level != NULL && level->music != NULL ? level->music : "works";
    Diagnostics diagnostics = {0};
    audio_play_music(shell->audio, level != NULL ? session->stage.content : shell->content, level,
                     name, &diagnostics);
    report_diagnostics(&diagnostics);
}

void shell_follow_music(Shell *shell)
{
    const World *world = shell->session.world;
    if (shell->plays_level_music && world != NULL && world_music(world) != shell->triggered_music) {
        shell_play_music(shell, NULL);
    }
}

void shell_recover_sound(Shell *shell)
{
    const Session *session = &shell->session;
    if (audio_recover(shell->audio, shell->now_ns / NS_PER_MS) && session->audio != NULL) {
        Diagnostics diagnostics = {0};
        audio_load_level(shell->audio, session->stage.content, session->world, &diagnostics);
        report_diagnostics(&diagnostics);
    }
}

bool shell_save(Shell *shell, SaveOrder order)
{
    Diagnostics diagnostics = {0};
    saving_write(&shell->session, &shell->profile, shell->painter.renderer, order, &diagnostics);
    bool written = shell_report_writing(shell, &diagnostics);
    audio_play_cue(shell->audio, written ? CUE_SAVE : CUE_DENY);
    if (written) {
        session_set_checkpoint(&shell->session);
        shell_toast(shell, "Game saved");
    }
    return written;
}

void shell_autosave(Shell *shell, Autosave when)
{
    Diagnostics diagnostics = {0};
    saving_autosave(&shell->session, &shell->profile, shell->painter.renderer, when, &diagnostics);
    shell_report_writing(shell, &diagnostics);
}

void shell_quick_save(Shell *shell)
{
    if (saving_allowed(&shell->session)) {
        shell_save(shell, (SaveOrder){SLOT_QUICK, "Quick save"});
    } else {
        audio_play_cue(shell->audio, CUE_DENY);
        shell_toast(shell, "The game cannot be saved now");
    }
}

/* In a game it is that run's; anywhere else, the latest of all. */
void shell_quick_load(Shell *shell)
{
    Arena arena = {0};
    const Session *session = &shell->session;
    const bool is_played = session_is_played(session);
    const SaveList none = {0};
    const SaveList *saves = is_played ? &none : profile_saves(&shell->profile);
    const char *path = session->run != 0 ? run_slot_path(&arena, shell->profile.folder,
                                                         session->run, SLOT_QUICK, "")
                                         : NULL;
    for (size_t i = 0; i < saves->count && path == NULL; i++) {
        path = saves->slots[i].kind == SLOT_QUICK ? saves->slots[i].path : NULL;
    }
    if (path == NULL || file_info(path).kind == FILE_MISSING) {
        audio_play_cue(shell->audio, CUE_DENY);
        shell_toast(shell, "There is no quick save %s", is_played ? "in this game yet" : "yet");
    } else {
        shell_request(
            shell, (Request){REQUEST_SAVED_GAME, path, .toast = "Game loaded", .is_quick = true});
    }
    arena_free(&arena);
}

bool shell_objective(const Shell *shell, int32_t player, char text[HUD_TEXT_SIZE])
{
    const char *objective = world_objective(shell->session.world);
    SDL_utf8strlcpy(text, objective != NULL ? objective : "", HUD_TEXT_SIZE);
    controls_name_in_text(&shell->profile.settings.bindings, shell->seats[player].uses_pad, text,
                          HUD_TEXT_SIZE);
    return objective != NULL;
}

void bad_edit_forget(BadEdit *edit)
{
    content_close(edit->content);
    buffer_free(&edit->errors);
    *edit = (BadEdit){0};
}
