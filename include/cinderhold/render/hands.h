/* The part of the view that the game's own weapons keep to, and that the HUD leaves to them.
 * Lengths are shares of the viewport's height, from its middle. */
#pragma once

/* How far a weapon's picture reaches to each side, at rest. */
#define HANDS_LEFT 0.228F
#define HANDS_RIGHT 0.448F

/* How far it sways to each side as the player runs. */
#define HANDS_SWAY 0.045F
