/* The players' views of the shell's session. */
#pragma once

#include "screens/aids.h"

/* How a screen shows its session. Zeroed, it is a moving picture and no more. */
typedef struct {
    Clock clock;
    Inspection inspection;
    bool has_hud;
    bool is_live; /* the seats steer it */
    bool is_held; /* at its last tic, rather than between two */
    bool is_rewound;
} Viewing;

/* What the player sees in this frame, with the settings and the turning that is not yet simulated.
 */
View views_of_player(const Shell *shell, const Viewing *viewing, int32_t player, Rect viewport);

/* Draws the title's picture instead if there is no level to show, or the top page asks for it. */
void views_draw(Shell *shell, const Viewing *viewing, Canvas canvas);
