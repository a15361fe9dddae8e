/* Copying a sprite or a texture out of the packs, in a form that depends on none of them. */
#include <math.h>
#include <string.h>

#include "art/art_loader.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/content/output.h"
#include "cinderhold/formats/text.h"

typedef struct {
    ArtLoader loader;
    OutputSet files;
    const char *folder; /* of the sprite */
    const SpritePlan *plan;
    Buffer anchors;
    bool soft;
    int32_t count;
} Extraction;

static void add_file(Extraction *job, const char *folder, const char *name, const Buffer *bytes)
{
    folder_create(folder);
    output_add(&job->files, path_join(&job->loader.arena, folder, name), OUTPUT_NONE, bytes,
               job->loader.diagnostics);
    job->count++;
}

static void add_picture(Extraction *job, const char *name, const Image *image, ImageHeader size,
                        bool mirrored)
{
    Image shown = retouch_image(image, (Retouch){.flips = mirrored ? FLIP_X : 0});
    Buffer png = {0};
    image_encode_png(canvas_of_image(&shown), true, &png);
    add_file(job, job->folder, arena_format(&job->loader.arena, "%s.png", name), &png);
    buffer_format(&job->anchors, "anchor.%s = %d, %d\n", name,
                  mirrored ? size.width - size.anchor_x : size.anchor_x, size.anchor_y);
    buffer_free(&png);
    if (mirrored) {
        image_free(&shown);
    }
}

static bool shows(const Slot *slot, const Drawing *drawing, bool mirrored)
{
    return slot->drawing == drawing && slot->mirrored == mirrored;
}

/* One file for each frame that shows the drawing, and for each view or mirrored pair of views. */
static void add_drawing(void *context, Drawing *drawing, const Image *image, ImageHeader size)
{
    Extraction *job = context;
    Arena *arena = &job->loader.arena;
    job->soft |= drawing->soft;
    for (int32_t frame = 0; frame < FRAME_LETTERS; frame++) {
        const Slot *slots = job->plan->slots[frame];
        const char letter = FRAME_FILE_LETTERS[frame];
        int32_t same = 0;
        while (same < SPRITE_VIEWS && shows(&slots[same], drawing, slots[0].mirrored)) {
            same++;
        }
        if (same == SPRITE_VIEWS) {
            add_picture(job, arena_format(arena, "%c0", letter), image, size, slots[0].mirrored);
        }
        for (int32_t view = 0; view < SPRITE_VIEWS && same < SPRITE_VIEWS; view++) {
            const int32_t other = (SPRITE_VIEWS - view) % SPRITE_VIEWS;
            const bool mirrored = slots[view].mirrored;
            const bool paired = shows(&slots[other], drawing, !mirrored);
            if (slots[view].drawing == drawing && !(paired && mirrored)) {
                add_picture(
                    job,
                    paired ? arena_format(arena, "%c%d%c%d", letter, view + 1, letter, other + 1)
                           : arena_format(arena, "%c%d", letter, view + 1),
                    image, size, mirrored);
            }
        }
    }
}

static void add_manifest(Extraction *job)
{
    const Density density = job->plan->density;
    Buffer ini = {0};
    buffer_append_text(&ini, "[sprite]\n");
    if (job->plan->in_hands) {
        buffer_format(&ini, "screen_lines = %ld\npixel_aspect = %.7g\n", lroundf(density.down),
                      (double)(density.across / density.down));
    } else {
        buffer_format(&ini, "pixels_per_unit = %.7g\n", (double)density.down);
    }
    buffer_format(&ini, "soft = %s\n\n%s", job->soft ? "yes" : "no", buffer_text(&job->anchors));
    add_file(job, job->folder, "sprite.ini", &ini);
    buffer_free(&ini);
}

static void add_sprite(Extraction *job, const Tables *tables, SpriteId id, const char *folder)
{
    ArtLoader *loader = &job->loader;
    const SpriteUses uses = art_sprite_uses(&loader->arena, tables, NULL);
    job->folder = path_join(&loader->arena, folder,
                            arena_format(&loader->arena, "sprites/%s", tables->sprites[id]));
    /* Its sprite.ini would change the pictures that are there already. */
    if (folder_list(&loader->arena, job->folder).count > 0) {
        diagnostics_error(loader->diagnostics, (Place){.file = job->folder},
                          "this folder holds files already");
        diagnostics_hint(loader->diagnostics, "%s", job->files.keep_hint);
        return;
    }
    art_plan_sprite(loader, tables, id, uses.letters[id], uses.in_hands[id], NULL);
    if (loader->last_job != NULL && !loader->failed) {
        job->plan = loader->last_job->sprite;
        art_visit_drawings(job->plan, add_drawing, job, loader->diagnostics);
        add_manifest(job);
    }
}

static void add_textures(Extraction *job, const char *name, const char *folder)
{
    ArtLoader *loader = &job->loader;
    Buffer bytes = {0};
    for (int32_t form = 0; form < FORM_COUNT; form++) {
        const AssetList frames = art_find_form(loader->content, loader->level, name, form);
        for (size_t frame = 0; frame < frames.count; frame++) {
            const Location location = locate_asset(loader->content, &frames.items[frame]);
            location_read(location, &bytes, loader->diagnostics);
            add_file(job, path_join(&loader->arena, folder, "textures"), path_name(location.path),
                     &bytes);
        }
    }
    buffer_free(&bytes);
}

static SpriteId find_sprite(const Tables *tables, const char *name, Suggestion *suggestion)
{
    for (SpriteId id = 0; id < tables->sprite_count; id++) {
        if (string_equal_folded(tables->sprites[id], name)) {
            return id;
        }
        suggestion_offer(suggestion, tables->sprites[id]);
    }
    const ActorId actor = tables_find_actor(tables, name);
    return actor != NONE ? tables->actors[actor].sprite : NONE;
}

int32_t content_extract(Content *content, const Tables *tables, const char *name,
                        const char *folder, Diagnostics *diagnostics)
{
    const Level nowhere = {0};
    Extraction job = {{content, &nowhere, diagnostics},
                      {.keep_hint = "nothing was written: extract to another folder"}};
    Suggestion suggestion = {.wanted = name};
    const SpriteId sprite = find_sprite(tables, name, &suggestion);
    if (sprite != NONE) {
        add_sprite(&job, tables, sprite, folder);
    }
    if (art_find_named(content, &nowhere, name).count > 0) {
        add_textures(&job, name, folder);
    }
    if (job.count == 0 && diagnostics->errors == 0) {
        const char *texture = catalogue_suggest(&content->catalogue, ASSET_TEXTURE, name);
        diagnostics_error(diagnostics, (Place){0}, "there is no sprite or texture '%s'", name);
        diagnostics_hint(diagnostics, "if it is a mod's, name the mod after --pack");
        diagnostics_suggest(diagnostics, suggestion.best != NULL ? suggestion.best : texture);
    }
    const bool written = output_finish(&job.files, diagnostics);
    buffer_free(&job.anchors);
    art_release_loader(&job.loader);
    return written ? job.count : 0;
}
