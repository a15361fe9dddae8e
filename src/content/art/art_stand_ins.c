/* A second attack has pictures of its own, in a sprite whose name ends with _alt. Where a pack
 * paints the weapon and not those, the attack is shown with the weapon's own frames. */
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

const FrameId *art_stand_ins(Arena *arena, const Content *content, const Tables *tables)
{
    FrameId *shown = arena_alloc(arena, (size_t)tables->frame_count, sizeof *shown);
    for (FrameId id = 0; id < tables->frame_count; id++) {
        shown[id] = id;
    }
    for (WeaponId index = 0; index < tables->weapon_count; index++) {
        const WeaponDef *weapon = &tables->weapons[index];
        if (weapon->sprite == NONE || !is_from_a_pack(content, tables->sprites[weapon->sprite])) {
            continue;
        }
        for (FrameId id = weapon->first_frame; id < weapon->first_frame + weapon->frame_count;
             id++) {
            const Frame *frame = &tables->frames[id];
            if (shows_second_attack(tables, frame) &&
                !is_from_a_pack(content, tables->sprites[frame->sprite])) {
                shown[id] = find_stand_in(tables, weapon, id);
            }
        }
    }
    return shown;
}
