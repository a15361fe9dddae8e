#include "interface/interface.h"

#include "catalogue.h"
#include "relief/fittings.h"
#include "vistas/vista.h"

const Asset INTERFACE_ASSETS[] = {
    {"font", bake_font},
    {"font_more", bake_more_font},
    {"digits", bake_digits},
    {"plate", bake_plate},
    {"panel", bake_panel},
    {"cursor", bake_cursor},
    {"key_blue", bake_key, &(const KeyColour){KEY_BLUE}},
    {"key_red", bake_key, &(const KeyColour){KEY_RED}},
    {"key_yellow", bake_key, &(const KeyColour){KEY_YELLOW}},
    {"icon_health", bake_health_icon},
    {"icon_armour", bake_armour_icon},
    {"icon_bullets", bake_bullets_icon},
    {"icon_shells", bake_shells_icon},
    {"icon_rockets", bake_rockets_icon},
    {"icon_cells", bake_cells_icon},
    {"icon_frags", bake_frags_icon},
    {"logo", bake_logo},
    {"title", bake_title},
    {"opening", bake_opening},
    {"chart", bake_chart},
    {"ending", bake_ending},
    {"medal_kills", bake_kills_medal},
    {"medal_items", bake_items_medal},
    {"medal_secrets", bake_secrets_medal},
    {"medal_time", bake_time_medal},
    {"medal_none", bake_missing_medal},
    {"icon", bake_window_icon},
    {0},
};
