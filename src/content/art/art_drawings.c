#include "art/art_drawings.h"

#include <math.h>
#include <string.h>

#include "cinderhold/base/strings.h"

/* DOOM's screen, on which a weapon's offsets count from a point 32 lines down the left edge. */
enum { CLASSIC_WIDTH = 320, CLASSIC_LINES = 200, CLASSIC_WEAPON_TOP = 32 };
static const float CLASSIC_PIXEL_ASPECT = 1.2F;

SpriteManifest planner_read_manifest(Planner *planner, const Asset *asset)
{
    Arena *arena = &planner->loader->arena;
    const char *folder = path_folder(arena, asset->entry->folded);
    const char *own = arena_format(arena, "%s.ini",
                                   asset->kind == ASSET_ATLAS &&
                                           string_ends_folded(asset->entry->folded, "-sheet.json")
                                       ? asset->name
                                       : path_stem(arena, asset->entry->folded));
    const PackEntry *entry =
        asset->kind != ASSET_SPRITE ? pack_find(asset->pack, path_join(arena, folder, own)) : NULL;
    entry = entry != NULL ? entry : pack_find(asset->pack, path_join(arena, folder, "sprite.ini"));
    if (entry != NULL && entry != planner->manifest_entry) {
        Buffer bytes = {0};
        Diagnostics faults = {0};
        pack_read(asset->pack, entry, &bytes, &faults);
        planner->manifest_entry = entry;
        planner->manifest = manifest_read_sprite(arena, pack_entry_path(asset->pack, entry, arena),
                                                 bytes.bytes, bytes.size, &faults);
        diagnostics_move(&faults, SEVERITY_WARNING, planner->loader->diagnostics);
        buffer_free(&bytes);
    }
    return entry != NULL ? planner->manifest : (SpriteManifest){0};
}

/* False, giving DOOM's, when neither the sprite nor its pack states a scale. */
static bool find_density(const Planner *planner, const Candidate *candidate, Density *density)
{
    const SpriteStyle own = candidate->manifest.style;
    const SpriteStyle pack = candidate->asset->pack->style;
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

/* False, giving the bottom centre, when neither the manifest nor the file has one. */
static bool place_anchor(const Planner *planner, const Candidate *candidate, Drawing *drawing)
{
    const ImageHeader header = drawing->file->header;
    const char *stem = path_stem(&planner->loader->arena, candidate->asset->entry->folded);
    const NamedAnchor *named = candidate->manifest.anchors;
    while (named != NULL && strcmp(named->name, stem) != 0) {
        named = named->earlier;
    }
    if (named != NULL) {
        drawing->anchor_x = named->x;
        drawing->anchor_y = named->y;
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
    return named != NULL || header.has_anchor;
}

/* The latest file of the same name in an earlier pack. One in `hires` may also replace a file of
 * its own pack, and one that gives the same view under another name. */
static Candidate *find_replaced(const Planner *planner, const Asset *asset)
{
    const bool hires = asset->rank == RANK_HIRES;
    Candidate *best = NULL;
    for (size_t i = 0; i < planner->count; i++) {
        const Asset *other = planner->candidates[i].asset;
        const bool earlier = other->layer < asset->layer ||
                             (hires && other->layer == asset->layer && other->rank < RANK_HIRES);
        if (other->kind == ASSET_SPRITE && earlier &&
            (hires || strcmp(other->name, asset->name) == 0) &&
            other->poses[0].letter == asset->poses[0].letter &&
            other->poses[0].view == asset->poses[0].view &&
            (best == NULL || other->layer >= best->asset->layer)) {
            best = &planner->candidates[i];
        }
    }
    return best;
}

/* Another artist's picture has another shape, so only its height is matched. */
static void take_size(Drawing *drawing, const Drawing *old, bool same_name)
{
    const float across = (float)drawing->area.width / (float)old->area.width;
    const float down = (float)drawing->area.height / (float)old->area.height;
    drawing->density =
        (Density){old->density.across * (same_name ? across : down), old->density.down * down};
    drawing->anchor_x = (int32_t)lroundf((float)old->anchor_x * across);
    drawing->anchor_y = (int32_t)lroundf((float)old->anchor_y * down);
    drawing->soft |= old->soft;
    drawing->repaints = true;
}

static const char *scale_key(const Planner *planner)
{
    return planner->plan->in_hands ? "screen_lines" : "pixels_per_unit";
}

/* A picture of a new size inherits nothing, so at DOOM's scale it would come out far too large. */
static void report_lost_scale(const Planner *planner, const Drawing *drawing, const Drawing *old)
{
    Diagnostics *diagnostics = planner->loader->diagnostics;
    diagnostics_warning(diagnostics, (Place){.file = drawing->file->path},
                        "this picture is %d by %d pixels and replaces one of %d by %d, so it loses "
                        "that one's scale",
                        drawing->area.width, drawing->area.height, old->area.width,
                        old->area.height);
    diagnostics_hint(diagnostics,
                     "keep the size, or put '%s = %g' under [sprite] in a sprite.ini beside it",
                     scale_key(planner), (double)old->density.down);
}

/* A copy that was resized beside the sprite.ini from `extract` would sink or float. */
static void check_resized_copy(const Planner *planner, const Drawing *drawing, const Drawing *old)
{
    if (drawing->area.width == old->area.width || drawing->area.height == old->area.height ||
        drawing->anchor_x != old->anchor_x || drawing->anchor_y != old->anchor_y ||
        fabsf(drawing->density.down / old->density.down - 1) > 0.01F) {
        return;
    }
    const float growth = (float)drawing->area.height / (float)old->area.height;
    Diagnostics *diagnostics = planner->loader->diagnostics;
    diagnostics_warning(diagnostics, (Place){.file = drawing->file->path},
                        "this picture is %d by %d pixels, but has the scale and anchor of one of "
                        "%d by %d",
                        drawing->area.width, drawing->area.height, old->area.width,
                        old->area.height);
    diagnostics_hint(diagnostics, "if it was resized, multiply %s and the anchors by %.3g",
                     scale_key(planner), (double)growth);
}

/* A scale in pack.ini is seldom meant for the pictures that were copied from the game. */
static void check_pack_scale(Planner *planner, const Candidate *candidate, const Drawing *drawing,
                             const Drawing *original)
{
    const SpriteStyle own = candidate->manifest.style;
    const float growth = original->density.down / drawing->density.down;
    if (own.pixels_per_unit > 0 || own.screen_lines > 0 || fabsf(growth - 1) < 0.01F ||
        planner->has_reported_pack_scale) {
        return;
    }
    planner->has_reported_pack_scale = true;
    Diagnostics *diagnostics = planner->loader->diagnostics;
    diagnostics_warning(diagnostics, (Place){.file = drawing->file->path},
                        "the scale in pack.ini draws this repainting at %.0f%% of its size",
                        (double)(growth * 100));
    diagnostics_hint(diagnostics, "put '%s = %g' under [sprite] in a sprite.ini beside it",
                     scale_key(planner), (double)original->density.down);
}

/* The game's pictures are cropped as they are baked, so one that was copied from another release
 * may differ by a few pixels. */
static bool is_same_size(const Drawing *drawing, const Drawing *old, bool stated)
{
    enum { SLACK_PERCENT = 5 };
    const int32_t slack = old->file->built_in && !stated ? SLACK_PERCENT : 0;
    return 100 * int_abs(drawing->area.width - old->area.width) <= slack * old->area.width &&
           100 * int_abs(drawing->area.height - old->area.height) <= slack * old->area.height;
}

/* Gives a picture of one frame what it inherits from the one that it replaces. */
static void fit_picture(Planner *planner, const Candidate *candidate, Drawing *drawing, bool stated)
{
    const Asset *asset = candidate->asset;
    const bool anchored = place_anchor(planner, candidate, drawing);
    Candidate *replaced = find_replaced(planner, asset);
    const Drawing *old = replaced != NULL ? planner_open_drawing(planner, replaced) : NULL;
    if (old == NULL) {
        return;
    }
    if (asset->rank == RANK_HIRES && (!stated || replaced->asset->layer == asset->layer)) {
        take_size(drawing, old, strcmp(asset->name, replaced->asset->name) == 0);
        return;
    }
    drawing->repaints = is_same_size(drawing, old, stated);
    if (drawing->repaints && !stated) {
        drawing->soft |= old->soft;
        drawing->density = old->density;
        place_anchor(planner, candidate, drawing);
    } else if (drawing->repaints && !asset->lump_name) {
        check_pack_scale(planner, candidate, drawing, old);
    } else if (!stated && !asset->lump_name && old->density.down > drawing->density.down) {
        report_lost_scale(planner, drawing, old);
    } else if (stated && anchored) {
        check_resized_copy(planner, drawing, old);
    }
    if (drawing->repaints && !anchored) {
        drawing->anchor_x = old->anchor_x;
        drawing->anchor_y = old->anchor_y + drawing->area.height - old->area.height;
    }
}

Drawing *planner_open_drawing(Planner *planner, Candidate *candidate)
{
    if (candidate->opened) {
        return candidate->drawing;
    }
    candidate->opened = true;
    ArtLoader *loader = planner->loader;
    const Asset *asset = candidate->asset;
    const Asset picture = {.pack = asset->pack, .entry = candidate->picture};
    PictureFile *file = art_open_picture(loader, locate_asset(loader->content, &picture));
    if (file == NULL) {
        return NULL;
    }
    if (asset->kind == ASSET_SPRITE) {
        candidate->manifest = planner_read_manifest(planner, asset);
    }
    const SpriteManifest *manifest = &candidate->manifest;
    const Pixel key = manifest->style.transparent;
    Drawing drawing = {file,
                       {0, 0, file->header.width, file->header.height},
                       .transparent = key != 0 ? key : asset->pack->style.transparent,
                       .soft = manifest->soft};
    const bool stated = find_density(planner, candidate, &drawing.density);
    if (asset->kind == ASSET_SPRITE) {
        fit_picture(planner, candidate, &drawing, stated);
    } else {
        candidate->sheet =
            candidate->atlas == NULL
                ? sheet_cut(loader, file, manifest)
                : aseprite_cut(loader, candidate->atlas, locate_asset(loader->content, asset).path,
                               file->header, manifest);
    }
    if (asset->kind == ASSET_SPRITE || candidate->sheet != NULL) {
        candidate->drawing = arena_copy(&loader->arena, &drawing, 1, sizeof drawing);
    }
    return candidate->drawing;
}
