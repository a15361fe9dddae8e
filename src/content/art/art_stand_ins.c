/* The game's second attacks have pictures of their own, in sprites whose names end with _alt. A
 * weapon that a pack has given another look shows its second attack with its own frames. */
#include "art/art_loader.h"
#include "cinderhold/base/strings.h"

static bool is_from_a_pack(const Content *content, const char *sprite)
{
    const NameList lumps = aliases_find(&content->aliases, ASSET_SPRITE, sprite);
    bool found = false;
    for (size_t i = 0; i <= lumps.count; i++) {
        for (AssetKind kind = ASSET_SPRITE; kind <= ASSET_ATLAS; kind++) {
            const AssetList list =
                catalogue_find(&content->catalogue, kind, i == 0 ? sprite : lumps.items[i - 1]);
            found |= list.count > 0 && list.items[list.count - 1].layer != LAYER_BUILT_IN;
        }
    }
    return found;
}

static bool shows_second_attack(const Tables *tables, const Frame *frame)
{
    return frame->sprite != NONE && string_ends_folded(tables->sprites[frame->sprite], "_alt");
}

/* Of the first attack or its flash: the frame with the same action, or else the first. */
static FrameId find_stand_in(const Tables *tables, const WeaponDef *weapon, FrameId id)
{
    const Frame *wanted = &tables->frames[id];
    const State state = wanted->state == STATE_FLASH ? STATE_FLASH : STATE_FIRE;
    FrameId best = id;
    for (FrameId other = weapon->first_frame; other < weapon->first_frame + weapon->frame_count;
         other++) {
        const Frame *frame = &tables->frames[other];
        if (frame->state != state || frame->sprite == NONE || shows_second_attack(tables, frame)) {
            continue;
        }
        if (frame->action.id == wanted->action.id) {
            return other;
        }
        best = best == id ? other : best;
    }
    return best;
}

/* The first weapon is the game's, and so are the rows in its file. */
static bool is_games(const Tables *tables, const Frame *frame)
{
    return frame->place->file == tables->weapons[0].place.file;
}

/* It is repainted, or it inherits its second attack from a weapon that looks otherwise. */
static bool has_new_look(Arena *arena, const Content *content, const Tables *tables,
                         const WeaponDef *weapon)
{
    const SpriteId held = tables->frames[weapon->ready].sprite;
    if (held == NONE) {
        return true;
    }
    const char *alt = arena_format(arena, "%s_alt", tables->sprites[held]);
    bool matches = false;
    for (int32_t i = 0; i < weapon->frame_count; i++) {
        const SpriteId sprite = tables->frames[weapon->first_frame + i].sprite;
        matches |= sprite != NONE && string_ends_folded(tables->sprites[sprite], alt);
    }
    return !matches || is_from_a_pack(content, tables->sprites[held]);
}

/* A second attack may end with frames of the first, which an heir need not have. */
static bool is_drawn_elsewhere(const Tables *tables, const WeaponDef *weapon, const Frame *wanted)
{
    bool found = false;
    for (int32_t i = 0; i < weapon->frame_count; i++) {
        const Frame *frame = &tables->frames[weapon->first_frame + i];
        found |= frame->sprite == wanted->sprite && frame->letter == wanted->letter &&
                 (frame->state != STATE_ALT || !is_games(tables, frame));
    }
    return found;
}

static bool needs_stand_in(const Content *content, const Tables *tables, const WeaponDef *weapon,
                           const Frame *frame)
{
    if (!is_games(tables, frame)) {
        return false;
    }
    return shows_second_attack(tables, frame)
               ? !is_from_a_pack(content, tables->sprites[frame->sprite])
               : !is_drawn_elsewhere(tables, weapon, frame);
}

const FrameId *art_stand_ins(Arena *arena, const Content *content, const Tables *tables)
{
    FrameId *shown = arena_alloc(arena, (size_t)tables->frame_count, sizeof *shown);
    for (FrameId id = 0; id < tables->frame_count; id++) {
        shown[id] = id;
    }
    for (WeaponId index = 0; index < tables->weapon_count; index++) {
        const WeaponDef *weapon = &tables->weapons[index];
        if (!has_new_look(arena, content, tables, weapon)) {
            continue;
        }
        for (FrameId id = weapon->first_frame; id < weapon->first_frame + weapon->frame_count;
             id++) {
            if (needs_stand_in(content, tables, weapon, &tables->frames[id])) {
                shown[id] = find_stand_in(tables, weapon, id);
            }
        }
    }
    return shown;
}
