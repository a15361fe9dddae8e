/* Which drawing fills each view of each frame of a sprite.
 *
 * The latest pack that has anything of a frame gives the whole frame, so that one creature is never
 * seen from the front and another from behind. The exception is a repainted picture. */
#include <string.h>

#include "art/art_drawings.h"

/* Pickups and scenery get by with the frames before G. */
enum { FIRST_FRAME_OF_A_CREATURE = 'G' - 'A' };

static void gather(Planner *planner)
{
    const Content *content = planner->loader->content;
    const NameList lumps = aliases_find(&content->aliases, ASSET_SPRITE, planner->name);
    AssetList lists[2 * (SOUND_VARIANTS_MAX + 1)];
    size_t list_count = 0;
    size_t total = 0;
    for (size_t i = 0; i <= lumps.count; i++) {
        const char *name = i == 0 ? planner->name : lumps.items[i - 1];
        for (AssetKind kind = ASSET_SPRITE; kind <= ASSET_SHEET; kind++) {
            lists[list_count] = catalogue_find(&content->catalogue, kind, name);
            total += lists[list_count++].count;
        }
    }
    planner->candidates = arena_alloc(&planner->loader->arena, total, sizeof(Candidate));
    for (size_t i = 0; i < list_count; i++) {
        for (size_t j = 0; j < lists[i].count; j++) {
            planner->candidates[planner->count++].asset = &lists[i].items[j];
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

static void offer_sheet_row(Planner *planner, Candidate *candidate, int32_t letter, Offer *offer)
{
    const uint32_t letters = candidate->manifest.letters;
    const int32_t columns = int_max(candidate->manifest.views, 1);
    Drawing *first = candidate->drawing;
    if (letters == 0 && columns == 1) {
        if (letter == FIRST_FRAME_OF_A_CREATURE) {
            diagnostics_warning(planner->loader->diagnostics, (Place){.file = first->file->path},
                                "this one picture serves every frame of sprite '%s'",
                                planner->name);
            diagnostics_hint(
                planner->loader->diagnostics,
                "if it is a sheet, give its frames and views in an .ini of the same name");
        }
        offer_view(offer, 0, (Slot){first, false});
        return;
    }
    for (int32_t column = 0; column < columns; column++) {
        Drawing *cell = arena_copy(&planner->loader->arena, first, 1, sizeof *first);
        cell->area.x = column * first->area.width;
        cell->area.y = bit_count(letters & ((1U << letter) - 1)) * first->area.height;
        offer_view(offer, columns == 1 ? 0 : column + 1, (Slot){cell, false});
        if (columns < SPRITE_VIEWS && column > 0 && column < SPRITE_VIEWS / 2) {
            offer_view(offer, SPRITE_VIEWS + 1 - column, (Slot){cell, true});
        }
    }
}

static bool shows_frame(const Candidate *candidate, int32_t letter)
{
    const FrameView *poses = candidate->asset->poses;
    if (candidate->asset->kind == ASSET_SHEET) {
        return candidate->manifest.letters == 0 || (candidate->manifest.letters >> letter & 1);
    }
    return (poses[0].letter == letter && poses[0].view != VIEW_UNUSED) ||
           (poses[1].letter == letter && poses[1].view != VIEW_UNUSED);
}

static Offer collect_offer(Planner *planner, int32_t layer, int32_t letter)
{
    Offer offer = {.only_repaints = true};
    for (size_t i = 0; i < planner->count; i++) {
        Candidate *candidate = &planner->candidates[i];
        const Asset *asset = candidate->asset;
        if (asset->layer != layer || !shows_frame(candidate, letter) ||
            (asset->kind == ASSET_SHEET && offer.files > 0)) {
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
        if (asset->kind == ASSET_SHEET) {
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
    for (int32_t layer = (int32_t)planner->loader->content->layer_count - 1; layer >= 0; layer--) {
        const Offer offer = collect_offer(planner, layer, letter);
        for (int32_t view = 0; view < SPRITE_VIEWS; view++) {
            slots[view] = slots[view].drawing != NULL ? slots[view] : offer.views[view];
        }
        last = offer.files > 0 ? offer : last;
        if (!offer.only_repaints) {
            break;
        }
    }
    if (last.files > 0) {
        complete_frame(planner, letter, &last);
    }
    return last.files > 0;
}

static void report_missing(const Planner *planner, const char *letters)
{
    const ArtLoader *loader = planner->loader;
    Place place = {.file = loader->level->file};
    if (planner->count == 0) {
        diagnostics_warning(loader->diagnostics, place, "there are no pictures for sprite '%s'",
                            planner->name);
    } else {
        const Asset *asset = planner->candidates[planner->count - 1].asset;
        place.file = locate_asset(loader->content, asset).path;
        diagnostics_warning(loader->diagnostics, place, "sprite '%s' lacks frame%s %s",
                            planner->name, letters[1] != '\0' ? "s" : "", letters);
    }
    diagnostics_hint(loader->diagnostics, "put one in a pack as sprites/%s/%c0.png", planner->name,
                     letters[0] == '\\' ? '^' : letters[0]);
}

void art_plan_sprite(ArtLoader *loader, const char *name, uint32_t letters, bool in_hands,
                     Sprite **result)
{
    Planner planner = {loader, name, arena_alloc(&loader->arena, 1, sizeof(SpritePlan))};
    planner.plan->in_hands = in_hands;
    planner.plan->result = result;
    gather(&planner);
    for (size_t i = 0; i < planner.count; i++) {
        if (planner.candidates[i].asset->kind == ASSET_SHEET) {
            planner.candidates[i].manifest =
                planner_read_manifest(&planner, planner.candidates[i].asset);
        }
    }
    char missing[FRAME_LETTERS + 1] = "";
    for (int32_t letter = 0; letter < FRAME_LETTERS; letter++) {
        if ((letters >> letter & 1) && !plan_frame(&planner, letter)) {
            missing[strlen(missing)] = (char)('A' + letter);
        }
    }
    if (missing[0] != '\0') {
        report_missing(&planner, missing);
    }
    art_queue_sprite(loader, planner.plan);
}
