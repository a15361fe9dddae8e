/* Which drawing fills each view of each frame of a sprite.
 *
 * The latest pack that has anything of a frame gives the whole frame, so that one creature is never
 * seen from the front and another from behind. The exception is a repainted picture. */
#include <math.h>
#include <string.h>

#include "art_history.h"

/* DOOM's screen, on which a weapon's offsets count from a point 32 lines down the left edge. */
enum { CLASSIC_WIDTH = 320, CLASSIC_LINES = 200, CLASSIC_WEAPON_TOP = 32 };
static const float CLASSIC_PIXEL_ASPECT = 1.2F;

/* Pickups and scenery get by with the frames before G. */
enum { FIRST_FRAME_OF_A_CREATURE = 'G' - 'A' };

typedef struct {
    const Asset *asset;
    bool opened;
    Drawing *drawing; /* null if the file is at fault */
    SpriteManifest manifest;
} Candidate;

typedef struct {
    ArtLoader *loader;
    const char *name;
    SpritePlan *plan;
    Candidate *candidates;
    size_t count;
    const PackEntry *manifest_entry; /* the last that was read */
    SpriteManifest manifest;
} Planner;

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

/* NAME.ini beside a sheet, or else the sprite.ini of the picture's folder. */
static SpriteManifest read_manifest(Planner *planner, const Asset *asset)
{
    Arena *arena = &planner->loader->arena;
    const char *folder = path_folder(arena, asset->entry->folded);
    const char *own = arena_format(arena, "%s.ini", path_stem(arena, asset->entry->folded));
    const PackEntry *entry =
        asset->kind == ASSET_SHEET ? pack_find(asset->pack, path_join(arena, folder, own)) : NULL;
    entry = entry != NULL ? entry : pack_find(asset->pack, path_join(arena, folder, "sprite.ini"));
    if (entry != NULL && entry != planner->manifest_entry) {
        Buffer bytes = {0};
        Diagnostics faults = {0};
        pack_read(asset->pack, entry, &bytes, &faults);
        planner->manifest_entry = entry;
        planner->manifest = manifest_read_sprite(pack_entry_path(asset->pack, entry, arena),
                                                 bytes.bytes, bytes.size, &faults);
        faults_move(&faults, SEVERITY_WARNING, planner->loader->diagnostics);
        buffer_free(&bytes);
    }
    return entry != NULL ? planner->manifest : (SpriteManifest){0};
}

/* False, giving DOOM's, when neither the sprite nor its pack states a scale. */
static bool find_density(const Planner *planner, const Candidate *candidate, Density *density)
{
    const Scale own = candidate->manifest.scale;
    const Scale pack = candidate->asset->pack->scale;
    const float ratio = own.pixels_per_unit > 0 ? own.pixels_per_unit : pack.pixels_per_unit;
    const float pixels = ratio > 0 ? ratio : 1;
    if (!planner->plan->in_hands) {
        *density = (Density){pixels, pixels};
        return ratio > 0;
    }
    const int32_t stated = own.screen_lines > 0 ? own.screen_lines : pack.screen_lines;
    const float lines = stated > 0 ? (float)stated : CLASSIC_LINES * pixels;
    const float aspect = own.pixel_aspect > 0          ? own.pixel_aspect
                         : pack.pixel_aspect > 0       ? pack.pixel_aspect
                         : candidate->asset->lump_name ? CLASSIC_PIXEL_ASPECT
                                                       : 1;
    *density = (Density){lines * aspect, lines};
    return stated > 0 || ratio > 0;
}

static void place_anchor(const Planner *planner, const Candidate *candidate, Drawing *drawing)
{
    const ImageHeader header = drawing->file->header;
    if (candidate->asset->kind == ASSET_SHEET && candidate->manifest.has_anchor) {
        drawing->anchor_x = candidate->manifest.anchor_x;
        drawing->anchor_y = candidate->manifest.anchor_y;
    } else if (!header.has_anchor) {
        drawing->anchor_x = drawing->area.width / 2;
        drawing->anchor_y = drawing->area.height;
    } else {
        const bool classic = planner->plan->in_hands && candidate->asset->lump_name;
        const float scale = classic ? drawing->density.down / CLASSIC_LINES : 0;
        drawing->anchor_x = header.anchor_x + (int32_t)lroundf(scale * CLASSIC_WIDTH / 2);
        drawing->anchor_y =
            header.anchor_y + (int32_t)lroundf(scale * (CLASSIC_LINES - CLASSIC_WEAPON_TOP));
    }
}

/* The latest file of the same name in an earlier pack. */
static Candidate *find_replaced(const Planner *planner, const Asset *asset)
{
    Candidate *best = NULL;
    for (size_t i = 0; i < planner->count; i++) {
        const Asset *other = planner->candidates[i].asset;
        if (other->kind == ASSET_SPRITE && other->layer < asset->layer &&
            strcmp(other->name, asset->name) == 0 &&
            other->poses[0].letter == asset->poses[0].letter &&
            other->poses[0].view == asset->poses[0].view) {
            best = &planner->candidates[i];
        }
    }
    return best;
}

static int32_t count_bits(uint32_t bits)
{
    int32_t count = 0;
    for (; bits != 0; bits &= bits - 1) {
        count++;
    }
    return count;
}

/* Narrows the drawing to the top-left cell. */
static bool measure_sheet(Planner *planner, const Candidate *candidate, Drawing *drawing)
{
    const int32_t columns = int_max(candidate->manifest.views, 1);
    const int32_t rows = int_max(count_bits(candidate->manifest.letters), 1);
    if (drawing->area.width % columns != 0 || drawing->area.height % rows != 0) {
        diagnostics_warning(planner->loader->diagnostics, (Place){.file = drawing->file->path},
                            "%d by %d pixels do not divide into %d views by %d frames",
                            drawing->area.width, drawing->area.height, columns, rows);
        return false;
    }
    drawing->area.width /= columns;
    drawing->area.height /= rows;
    return true;
}

/* A picture of a new size inherits nothing, so at DOOM's scale it would come out far too large. */
static void report_lost_scale(const Planner *planner, const Drawing *drawing, const Drawing *old)
{
    Diagnostics *diagnostics = planner->loader->diagnostics;
    const bool in_hands = planner->plan->in_hands;
    diagnostics_warning(diagnostics, (Place){.file = drawing->file->path},
                        "this picture is %d by %d pixels and replaces one of %d by %d, so it loses "
                        "that one's scale",
                        drawing->area.width, drawing->area.height, old->area.width,
                        old->area.height);
    diagnostics_hint(diagnostics,
                     "keep the size, or put '%s = %g' under [sprite] in a sprite.ini beside it",
                     in_hands ? "screen_lines" : "pixels_per_unit", (double)old->density.down);
}

/* What a picture is a repainting of: the one that it replaces, if that has its size, or else an
 * older form of the game's own. It has no density when there is none. */
static Drawing find_original(const Planner *planner, const Asset *asset, const Drawing *drawing,
                             const Drawing *old)
{
    if (old != NULL && old->area.width == drawing->area.width &&
        old->area.height == drawing->area.height) {
        return *old;
    }
    const PastPicture *past =
        asset->kind == ASSET_SPRITE && asset->layer != LAYER_BUILT_IN && !asset->lump_name
            ? art_history_find(planner->loader, asset, drawing->file->header)
            : NULL;
    return past == NULL ? (Drawing){0}
                        : (Drawing){.anchor_x = past->anchor_x,
                                    .anchor_y = past->anchor_y,
                                    .density = {past->scale, past->scale}};
}

static Drawing *open_drawing(Planner *planner, Candidate *candidate)
{
    if (candidate->opened) {
        return candidate->drawing;
    }
    candidate->opened = true;
    ArtLoader *loader = planner->loader;
    const Asset *asset = candidate->asset;
    Drawing drawing = {.file = art_open_picture(loader, locate_asset(loader->content, asset))};
    if (drawing.file == NULL) {
        return NULL;
    }
    drawing.area = (Rect){0, 0, drawing.file->header.width, drawing.file->header.height};
    if (asset->kind == ASSET_SPRITE) {
        candidate->manifest = read_manifest(planner, asset);
    } else if (!measure_sheet(planner, candidate, &drawing)) {
        return NULL;
    }
    const bool stated = find_density(planner, candidate, &drawing.density);
    Candidate *replaced = asset->kind == ASSET_SPRITE ? find_replaced(planner, asset) : NULL;
    const Drawing *old = replaced != NULL ? open_drawing(planner, replaced) : NULL;
    const Drawing original = find_original(planner, asset, &drawing, old);
    drawing.repaints = original.density.down > 0;
    drawing.soft = candidate->manifest.soft;
    if (drawing.repaints && !stated) {
        drawing.soft = drawing.soft || original.soft;
        drawing.density = original.density;
    } else if (old != NULL && !stated && !asset->lump_name &&
               old->density.down > drawing.density.down) {
        report_lost_scale(planner, &drawing, old);
    }
    place_anchor(planner, candidate, &drawing);
    if (drawing.repaints && !drawing.file->header.has_anchor) {
        drawing.anchor_x = original.anchor_x;
        drawing.anchor_y = original.anchor_y;
    }
    candidate->drawing = arena_copy(&loader->arena, &drawing, 1, sizeof drawing);
    return candidate->drawing;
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
        cell->area.y = count_bits(letters & ((1U << letter) - 1)) * first->area.height;
        offer_view(offer, columns == 1 ? 0 : column + 1, (Slot){cell, false});
        if (columns < SPRITE_VIEWS && column > 0 && column < SPRITE_VIEWS / 2) {
            offer_view(offer, SPRITE_VIEWS + 1 - column, (Slot){cell, true});
        }
    }
}

static bool shows_frame(const Candidate *candidate, int32_t letter)
{
    const Pose *poses = candidate->asset->poses;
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
        Drawing *drawing = open_drawing(planner, candidate);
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
            planner.candidates[i].manifest = read_manifest(&planner, planner.candidates[i].asset);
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
