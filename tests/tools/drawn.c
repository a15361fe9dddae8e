#include "drawn.h"

#include "support/shipped.h"

const char *drawn_map(const char *grid, const char *things)
{
    static Buffer text;
    text.size = 0;
    buffer_format(&text,
                  "[map]\nformat = 2\n[legend]\n@ = floor thing=1\n"
                  "r = floor thing=red_card\nR = door key=red\n"
                  "b = floor thing=blue_skull\nB = door key=blue\n"
                  "1 = switch target=1\n2 = switch target=2\n! = door tag=1\n? = door tag=2\n"
                  "^ = floor trigger=1\nP = pushwall\nG = grate\n"
                  "T = teleport target=8\nU = teleport target=9\nt = floor\nu = floor\n"
                  "o = floor thing=tall_red_pillar\n* = floor thing=barrel\n"
                  "m = floor thing=medkit\ns = floor secret\nS = exit secret\n"
                  "E = floor exit\n~ = floor damage=10\nL = lift\n"
                  "[grid]\n%s[things]\n%s",
                  grid, things);
    int32_t x = 0;
    int32_t y = 0;
    for (const char *at = grid; *at != 0; at++) {
        if (*at == 't' || *at == 'u') {
            buffer_format(&text, "teleport_target %d.5 %d.5 0 tag=%d\n", x, y, *at == 't' ? 8 : 9);
        }
        y += *at == '\n';
        x = *at == '\n' ? 0 : x + 1;
    }
    return buffer_text(&text);
}

Report drawn_check(const char *grid, const char *things)
{
    static Buffer text;
    Diagnostics diagnostics = {0};
    Level *level = typed_level(drawn_map(grid, things), shipped_tables());
    const Verdict verdict = check_level(level, shipped_tables(), &diagnostics);
    text.size = 0;
    diagnostics_format(&diagnostics, &text);
    const Report report = {verdict, buffer_text(&text), diagnostics.errors, diagnostics.warnings};
    diagnostics_free(&diagnostics);
    level_free(level);
    return report;
}

void drawn_watch(Scene *scene, BotStyle style, int32_t seconds)
{
    Bot *bot = bot_create(0, scene->world->setup.seed, style);
    while (scene->world->outcome == OUTCOME_PLAYING &&
           scene->world->tic < seconds * TICS_PER_SECOND) {
        scene_tic(scene, (TicCommand[PLAYERS_MAX]){bot_command(bot, scene->world)});
    }
    bot_free(bot);
}
