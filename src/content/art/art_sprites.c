/* Which drawing fills each view of each frame of a sprite.
 *
 * The latest pack that has anything of a frame gives the whole frame, so that one creature is never
 * seen from the front and another from behind. The exception is a repainted picture. */
#include <string.h>

#include "art/art_drawings.h"
#include "cinderhold/formats/table_reader.h"

/* Pickups and scenery get by with the frames before G. */
enum { FIRST_FRAME_OF_A_CREATURE = 'G' - 'A' };

/* An atlas takes the place of the sheet that it describes. */
static void add_candidate(Planner *planner, const Asset *asset)
{
    Candidate candidate = {asset, .picture = asset->entry};
    if (asset->kind == ASSET_ATLAS) {
        candidate.atlas = aseprite_open(planner->loader, asset, &candidate.picture);
    }
    if (candidate.picture == NULL) {
        return;
    }
    if (asset->kind != ASSET_SPRITE) {
        candidate.manifest = planner_read_manifest(planner, asset);
    }
    size_t at = asset->kind == ASSET_ATLAS ? 0 : planner->count;
    while (at < planner->count && (planner->candidates[at].picture != candidate.picture ||
                                   planner->candidates[at].asset->kind != ASSET_SHEET)) {
        at++;
    }
    planner->candidates[at] = candidate;
    planner->count += at == planner->count;
}

/* Whether a mod's actor or weapon has taken the name from one of the game's. */
static bool is_taken_over(const Planner *planner, const Tables *tables)
{
    const char *name = planner->name;
    const char *own = arena_format(&planner->loader->arena, GAME_PREFIX "%s", name);
    const ActorId actor = tables_find_actor(tables, own);
    bool taken = actor != NONE && actor != tables_find_actor(tables, name);
    for (SpriteId id = 0; tables_sprite_yields(name) && id < tables->sprite_count; id++) {
        taken |= strcmp(tables->sprites[id], own) == 0;
    }
    return taken;
}

/* Such a one owes nothing to the game's pictures, unless it has none. */
static void drop_built_in(Planner *planner)
{
    size_t kept = 0;
    for (size_t i = 0; i < planner->count; i++) {
        if (planner->candidates[i].asset->layer != LAYER_BUILT_IN) {
            planner->candidates[kept++] = planner->candidates[i];
        }
    }
    planner->count = kept > 0 ? kept : planner->count;
}

static void gather(Planner *planner)
{
    const Content *content = planner->loader->content;
    const NameList lumps = aliases_find(&content->aliases, ASSET_SPRITE, planner->name);
    AssetList lists[3 * (SOUND_VARIANTS_MAX + 1)];
    size_t list_count = 0;
    size_t total = 0;
    for (size_t i = 0; i <= lumps.count; i++) {
        const char *name = i == 0 ? planner->name : lumps.items[i - 1];
        for (AssetKind kind = ASSET_SPRITE; kind <= ASSET_ATLAS; kind++) {
            lists[list_count] = catalogue_find(&content->catalogue, kind, name);
            total += lists[list_count++].count;
        }
    }
    planner->candidates = arena_alloc(&planner->loader->arena, total, sizeof(Candidate));
    for (size_t i = 0; i < list_count; i++) {
        for (size_t j = 0; j < lists[i].count; j++) {
            add_candidate(planner, &lists[i].items[j]);
        }
    }
}

/* What one pack has of one frame. */
typedef struct {
    Slot views[SPRITE_VIEWS];
    const char *file; /* the last of its files, or null if it has none */
    int32_t files;    /* damaged ones too */
    bool only_repaints, damaged;
} Offer;

static void offer_view(Offer *offer, int32_t view, Slot slot)
{
    for (int32_t i = 0; i < SPRITE_VIEWS; i++) {
        if (view == i + 1 || (view == 0 && offer->views[i].drawing == NULL)) {
            offer->views[i] = slot;
        }
    }
}

static void offer_sheet_row(Planner *planner, const Candidate *candidate, int32_t letter,
                            Offer *offer)
{
    const Sheet *sheet = candidate->sheet;
    Drawing *first = candidate->drawing;
    const bool is_lone = sheet->letters == 0 && sheet->views == 1;
    if (is_lone && letter == FIRST_FRAME_OF_A_CREATURE) {
        diagnostics_warning(planner->loader->diagnostics, (Place){.file = first->file->path},
                            "this one picture serves every frame of sprite '%s'", planner->name);
        diagnostics_hint(planner->loader->diagnostics,
                         "if it is a sheet, give its frames and views in an .ini of the same name");
    }
    for (int32_t view = 0; view < sheet->views; view++) {
        const SheetCell *cell =
            &sheet->cells[bit_count(sheet->letters & ((1U << letter) - 1))][view];
        Drawing *drawing =
            is_lone ? first : arena_copy(&planner->loader->arena, first, 1, sizeof *first);
        drawing->area = cell->area;
        drawing->anchor_x = cell->anchor_x;
        drawing->anchor_y = cell->anchor_y;
        drawing->frame = (char)(sheet->letters != 0 ? 'A' + letter : 0);
        offer_view(offer, sheet->views == 1 ? 0 : view + 1, (Slot){drawing, false});
        if (sheet->views < SPRITE_VIEWS && view > 0 && view < SPRITE_VIEWS / 2) {
            offer_view(offer, SPRITE_VIEWS + 1 - view, (Slot){drawing, true});
        }
    }
}

static bool shows_frame(Planner *planner, Candidate *candidate, int32_t letter)
{
    const Asset *asset = candidate->asset;
    if (asset->kind == ASSET_SPRITE) {
        return (asset->poses[0].letter == letter && asset->poses[0].view != VIEW_UNUSED) ||
               (asset->poses[1].letter == letter && asset->poses[1].view != VIEW_UNUSED);
    }
    const uint32_t letters = planner_open_drawing(planner, candidate) != NULL
                                 ? candidate->sheet->letters
                                 : candidate->manifest.letters;
    return letters == 0 || (letters >> letter & 1);
}

static Offer collect_offer(Planner *planner, int32_t layer, Rank rank, int32_t letter)
{
    Offer offer = {.only_repaints = true};
    for (size_t i = 0; i < planner->count; i++) {
        Candidate *candidate = &planner->candidates[i];
        const Asset *asset = candidate->asset;
        if (asset->layer != layer || asset->rank != rank ||
            (asset->kind != ASSET_SPRITE && offer.files > 0) ||
            !shows_frame(planner, candidate, letter)) {
            continue;
        }
        Drawing *drawing = planner_open_drawing(planner, candidate);
        offer.files++;
        offer.damaged |= drawing == NULL;
        offer.only_repaints &= drawing != NULL && drawing->repaints;
        if (drawing == NULL) {
            continue;
        }
        offer.file = drawing->file->path;
        if (asset->kind != ASSET_SPRITE) {
            offer_sheet_row(planner, candidate, letter, &offer);
        }
        for (int32_t side = 0; side < 2 && asset->kind == ASSET_SPRITE; side++) {
            if (asset->poses[side].letter == letter) {
                offer_view(&offer, asset->poses[side].view, (Slot){drawing, side == 1});
            }
        }
    }
    return offer;
}

/* Mends or reports a frame that lacks some of its views. */
static void complete_frame(Planner *planner, int32_t letter, const Offer *last)
{
    Slot *slots = planner->plan->slots[letter];
    Diagnostics *diagnostics = planner->loader->diagnostics;
    const Place place = {.file = last->file};
    char missing[SPRITE_VIEWS * 3] = "";
    int32_t missing_count = 0;
    int32_t present = 0;
    for (int32_t view = 0; view < SPRITE_VIEWS; view++) {
        if (slots[view].drawing != NULL) {
            present = view;
        } else {
            const size_t length = strlen(missing);
            memcpy(missing + length, ", ", length > 0 ? 2 : 0);
            missing[length > 0 ? length + 2 : 0] = (char)('1' + view);
            missing_count++;
        }
    }
    if (missing_count == 0 || last->damaged) {
        return;
    }
    if (missing_count < SPRITE_VIEWS - 1) {
        diagnostics_warning(diagnostics, place, "frame %c of sprite '%s' lacks rotation%s %s",
                            'A' + letter, planner->name, missing_count > 1 ? "s" : "", missing);
        return;
    }
    diagnostics_warning(diagnostics, place,
                        "frame %c of sprite '%s' has only rotation %d, which will serve for all",
                        'A' + letter, planner->name, present + 1);
    diagnostics_hint(diagnostics, "name it %c0 if that is meant", 'A' + letter);
    for (int32_t view = 0; view < SPRITE_VIEWS; view++) {
        slots[view] = slots[present];
    }
}

/* False if no pack has the frame. */
static bool plan_frame(Planner *planner, int32_t letter)
{
    Slot *slots = planner->plan->slots[letter];
    Offer last = {0};
    bool shows_through = true;
    int32_t empty = SPRITE_VIEWS;
    for (int32_t layer = (int32_t)planner->loader->content->layer_count - 1;
         layer >= 0 && shows_through; layer--) {
        for (int32_t rank = RANK_COUNT - 1; rank >= 0 && empty > 0; rank--) {
            const Offer offer = collect_offer(planner, layer, (Rank)rank, letter);
            for (int32_t view = 0; view < SPRITE_VIEWS; view++) {
                empty -= slots[view].drawing == NULL && offer.views[view].drawing != NULL;
                slots[view] = slots[view].drawing != NULL ? slots[view] : offer.views[view];
            }
            last = offer.files > 0 ? offer : last;
            shows_through &= offer.only_repaints;
        }
    }
    if (last.files > 0) {
        complete_frame(planner, letter, &last);
    }
    return last.files > 0;
}

/* The last row to show that frame, which is a mod's if any is. */
static Place row_place(const Tables *tables, SpriteId id, char letter)
{
    Place place = tables->sprite_places[id];
    for (const Frame *at = tables->frames; at < tables->frames + tables->frame_count; at++) {
        place = at->sprite == id && 'A' + at->letter == letter ? *at->place : place;
    }
    return place;
}

static void report_missing(const Planner *planner, const Tables *tables, SpriteId id,
                           const char *letters)
{
    const ArtLoader *loader = planner->loader;
    Place place = tables->sprite_places[id];
    if (planner->count == 0) {
        diagnostics_warning(loader->diagnostics, place, "there are no pictures for sprite '%s'",
                            planner->name);
    } else {
        const Asset *asset = planner->candidates[planner->count - 1].asset;
        const Place picture = {.file = locate_asset(loader->content, asset).path};
        place = asset->layer == LAYER_BUILT_IN ? row_place(tables, id, letters[0]) : picture;
        diagnostics_warning(loader->diagnostics, place, "sprite '%s' lacks frame%s %s",
                            planner->name, letters[1] != '\0' ? "s" : "", letters);
    }
    diagnostics_hint(loader->diagnostics, "put one in a pack as sprites/%s/%c0.png", planner->name,
                     letters[0] == '\\' ? '^' : letters[0]);
}

void art_plan_sprite(ArtLoader *loader, const Tables *tables, SpriteId id, uint32_t letters,
                     bool in_hands, Sprite **result)
{
    Planner planner = {loader, tables->sprites[id],
                       arena_alloc(&loader->arena, 1, sizeof(SpritePlan))};
    planner.plan->in_hands = in_hands;
    planner.plan->result = result;
    gather(&planner);
    if (is_taken_over(&planner, tables)) {
        drop_built_in(&planner);
    }
    char missing[FRAME_LETTERS + 1] = "";
    for (int32_t letter = 0; letter < FRAME_LETTERS; letter++) {
        if ((letters >> letter & 1) && !plan_frame(&planner, letter)) {
            missing[strlen(missing)] = (char)('A' + letter);
        }
    }
    if (missing[0] != '\0') {
        report_missing(&planner, tables, id, missing);
    }
    for (size_t i = 0; i < planner.count; i++) {
        json_decref(planner.candidates[i].atlas);
    }
    art_queue_sprite(loader, planner.plan);
}

SpriteUses art_sprite_uses(Arena *arena, const Tables *tables, const FrameId *stand_ins)
{
    const SpriteUses uses = {arena_alloc(arena, (size_t)tables->sprite_count, sizeof(uint32_t)),
                             arena_alloc(arena, (size_t)tables->sprite_count, sizeof(bool))};
    for (FrameId id = 0; id < tables->frame_count; id++) {
        const Frame *frame = &tables->frames[stand_ins != NULL ? stand_ins[id] : id];
        if (frame->sprite != NONE) {
            uses.letters[frame->sprite] |= 1U << frame->letter;
        }
    }
    for (WeaponId id = 0; id <= tables->weapon_count; id++) {
        const WeaponDef *weapon = id < tables->weapon_count ? &tables->weapons[id] : &tables->kick;
        for (int32_t i = 0; i < weapon->frame_count; i++) {
            const SpriteId sprite = tables->frames[weapon->first_frame + i].sprite;
            if (sprite != NONE) {
                uses.in_hands[sprite] = true;
            }
        }
    }
    return uses;
}
