/* Each asset is a folder: all the sounds of one owner. */
#include "catalogue.h"
#include "core/fatal.h"
#include "sound/recipe.h"

#include <string.h>

static bool owns(const Asset *asset, const Recipe *recipe)
{
    size_t length = strlen(asset->name);
    return strncmp(recipe->name, asset->name, length) == 0 && recipe->name[length] == '/';
}

static const Asset *owner_of(const Recipe *recipe)
{
    for (const Asset *asset = SOUND_ASSETS; asset->name; asset++) {
        if (owns(asset, recipe)) {
            return asset;
        }
    }
    fatal("the owner of the sound '%s' is not in SOUND_ASSETS", recipe->name);
}

static void bake_sounds(Bake *bake)
{
    static const Recipe *const tables[] = {
        PLANT_RECIPES, WEAPON_RECIPES, PROJECTILE_RECIPES, WORLD_RECIPES,  GUARD_RECIPES,
        FIEND_RECIPES, GIANT_RECIPES,  MACHINE_RECIPES,    DELVER_RECIPES, BOSS_RECIPES,
        NULL};
    for (size_t n = 0; tables[n]; n++) {
        for (const Recipe *recipe = tables[n]; recipe->name; recipe++) {
            if (owner_of(recipe) == bake->asset) {
                char path[PATH_SIZE];
                bake_path(bake, path, "%s.wav", recipe->name);
                recipe_write_wav(recipe, path);
            }
        }
    }
}

const Asset SOUND_ASSETS[] = {
    {"fist", bake_sounds},        {"kick", bake_sounds},
    {"saw", bake_sounds},         {"pistol", bake_sounds},
    {"shotgun", bake_sounds},     {"double_shotgun", bake_sounds},
    {"machine_gun", bake_sounds}, {"big_gun", bake_sounds},
    {"bullet", bake_sounds},      {"ember", bake_sounds},
    {"bile", bake_sounds},        {"gravefire", bake_sounds},
    {"arc", bake_sounds},         {"seeker", bake_sounds},
    {"slag_ball", bake_sounds},   {"missile", bake_sounds},
    {"plasma", bake_sounds},      {"big_ball", bake_sounds},
    {"barrel", bake_sounds},      {"pyre", bake_sounds},
    {"brood_coal", bake_sounds},  {"item", bake_sounds},
    {"door", bake_sounds},        {"world", bake_sounds},
    {"machine", bake_sounds},     {"ambient", bake_sounds},
    {"menu", bake_sounds},        {"player", bake_sounds},
    {"body", bake_sounds},        {"gibbet", bake_sounds},
    {"rifleman", bake_sounds},    {"breacher", bake_sounds},
    {"riveter", bake_sounds},     {"warden", bake_sounds},
    {"bulwark", bake_sounds},     {"glare", bake_sounds},
    {"vaulter", bake_sounds},     {"ladler", bake_sounds},
    {"slag_gob", bake_sounds},    {"marksman", bake_sounds},
    {"stoker", bake_sounds},      {"ravener", bake_sounds},
    {"lurker", bake_sounds},      {"wisp", bake_sounds},
    {"bellows", bake_sounds},     {"censer", bake_sounds},
    {"harrier", bake_sounds},     {"kindler", bake_sounds},
    {"sexton", bake_sounds},      {"slaglord", bake_sounds},
    {"smelter", bake_sounds},     {"old_heart", bake_sounds},
    {"colossus", bake_sounds},    {"fissure", bake_sounds},
    {"arcwalker", bake_sounds},   {"excavator", bake_sounds},
    {"forgemaster", bake_sounds}, {0},
};
