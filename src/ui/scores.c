#include "cinderhold/ui/scores.h"

#include <stdio.h>

#include "cinderhold/ui/font.h"
#include "cinderhold/ui/hud.h"
#include "cinderhold/ui/paint.h"

static bool is_ahead(const World *world, const Player *a, const Player *b)
{
    if (world->setup.mode != MODE_VERSUS) {
        return a->kills > b->kills;
    }
    return a->frags != b->frags ? a->frags > b->frags : a->deaths < b->deaths;
}

static ScoreLine line_of(const World *world, int32_t index)
{
    const Player *player = &world->players[index];
    ScoreLine line = {index};
    if (world->setup.mode == MODE_VERSUS) {
        snprintf(line.cells[0], SCORE_TEXT_SIZE, "%d", player->frags);
        snprintf(line.cells[1], SCORE_TEXT_SIZE, "%d", player->deaths);
        return line;
    }
    bool alone = world->setup.mode == MODE_SINGLE;
    const char *format = alone ? "%d/%d" : "%d";
    snprintf(line.cells[0], SCORE_TEXT_SIZE, format, alone ? world->kills : player->kills,
             world->kill_total);
    snprintf(line.cells[1], SCORE_TEXT_SIZE, format, player->items, world->item_total);
    snprintf(line.cells[2], SCORE_TEXT_SIZE, format, player->secrets, world->secret_total);
    snprintf(line.cells[3], SCORE_TEXT_SIZE, "%d", player->deaths);
    return line;
}

Scores scores_of(const World *world)
{
    static const char *const together[] = {"Kills", "Items", "Secrets", "Deaths"};
    static const char *const against[] = {"Frags", "Deaths"};
    static const int32_t columns[] = {[MODE_SINGLE] = 3, [MODE_COOP] = 4, [MODE_VERSUS] = 2};
    Scores scores = {world->setup.mode == MODE_VERSUS ? against : together,
                     columns[world->setup.mode], world->setup.player_count};
    for (int32_t player = 0; player < scores.line_count; player++) {
        int32_t place = player;
        while (place > 0 && is_ahead(world, &world->players[player],
                                     &world->players[scores.lines[place - 1].player])) {
            scores.lines[place] = scores.lines[place - 1];
            place--;
        }
        scores.lines[place] = line_of(world, player);
    }
    return scores;
}

void scores_draw(Skin *skin, Canvas canvas, const World *world, int32_t player, float scale)
{
    Scores scores = scores_of(world);
    /* It lies below the middle of the view, above which a dead player's killer stands. */
    int32_t size = int_max(int_min(scaled(scale, 48), canvas.height / 22), 1);
    int32_t column = size * 7 / 2;
    Rect box = {0, canvas.height * 54 / 100, (scores.column_count + 1) * column + size,
                (scores.line_count + 2) * size};
    box.x = (canvas.width - box.width) / 2;
    paint_rect(canvas, box, 0xD0100C08U);
    paint_outline(canvas, box, scaled(scale, 2), 0xFFA86A22U);
    for (int32_t row = -1; row < scores.line_count; row++) {
        const ScoreLine *line = row >= 0 ? &scores.lines[row] : NULL;
        Rect cell = {box.x + size / 2, box.y + size * (2 * row + 3) / 2, column, size};
        if (line != NULL && line->player == player && scores.line_count > 1) {
            paint_rect(canvas, (Rect){box.x, cell.y, box.width, size}, 0x24FFFFFFU);
        }
        if (line != NULL) {
            font_draw(skin, canvas, (Pen){size, player_colour(world, line->player)}, cell,
                      scores.line_count > 1 ? player_name(world, line->player) : "You");
        }
        for (int32_t i = 0; i < scores.column_count; i++) {
            cell.x += column;
            font_draw(skin, canvas, (Pen){size, line != NULL ? INK_TEXT : INK_EMBER, ALIGN_CENTRE},
                      cell, line != NULL ? line->cells[i] : scores.headings[i]);
        }
    }
}
