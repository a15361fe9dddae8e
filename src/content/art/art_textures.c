/* Which textures a style shows, and where each comes from. */
#include <string.h>

#include "art/art_loader.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/formats/level_fields.h"

struct StylePlan {
    struct {
        const TexturePlan *lower, *upper, *on;
    } faces[FACE_COUNT];
    const TexturePlan *floor, *ceiling, *track;
    const TexturePlan *cracks[CRACK_STAGES];
};

static bool is_built_in(AssetList list)
{
    return list.count > 0 && list.items[list.count - 1].layer == LAYER_BUILT_IN;
}

/* The name is newer than version 1.0, so a mod may have a texture of its own by it. */
static bool yields(const Content *content, AssetList list)
{
    return list.count > 0 &&
           interner_find(&content->packs[LAYER_BUILT_IN]->reserved, list.items[0].name) < 0;
}

AssetList art_find_named(const Content *content, const Level *level, const char *name)
{
    AssetList list = catalogue_find(&content->catalogue, ASSET_TEXTURE, name);
    const AssetList spare = catalogue_find(&content->catalogue, ASSET_SPARE_TEXTURE, name);
    if (list.count == 0 || (level->format == 1 && yields(content, spare) && is_built_in(list))) {
        list = spare;
    }
    list = catalogue_newest(list);
    while (list.count > 1 && list.items[0].number == 0) {
        list.items++;
        list.count--;
    }
    return list;
}

const char *const FORM_ENDINGS[FORM_COUNT] = {"", "_upper", "_on", "_track"};

const char *art_companion_owner(Arena *arena, const char *name)
{
    for (int32_t form = FORM_UPPER; form < FORM_COUNT; form++) {
        if (string_ends_folded(name, FORM_ENDINGS[form])) {
            return arena_substring(arena, name, strlen(name) - strlen(FORM_ENDINGS[form]));
        }
    }
    return NULL;
}

AssetList art_find_form(const Content *content, const Level *level, const char *name, int32_t form)
{
    const AssetList own = art_find_named(content, level, name);
    Buffer whole = {0};
    buffer_format(&whole, "%s%s", name, FORM_ENDINGS[form]);
    const AssetList list = art_find_named(content, level, buffer_text(&whole));
    buffer_free(&whole);
    const bool is_anothers = yields(content, own) && !is_built_in(own) && is_built_in(list);
    return (AssetList){list.items, is_anothers ? 0 : list.count};
}

bool art_find_texture(Content *content, const Level *level, const char *spelling,
                      TextureSource *source)
{
    *source = (TextureSource){.frames = art_find_named(content, level, spelling)};
    uint32_t rgb = 0;
    if (source->frames.count > 0) {
        return true;
    }
    if (text_parse_colour(spelling, &rgb)) {
        source->colour = 0xFF000000U | rgb;
        return true;
    }
    source->first = spelling_read(spelling);
    spelling = arena_substring(&content->arena, spelling, source->first.path_length);
    if (strpbrk(spelling, "./\\") != NULL) {
        source->file = locate_from_map(content, level->file, spelling);
    }
    return source->file.path != NULL;
}

void art_report_missing_texture(ArtLoader *loader, const char *spelling, Place place)
{
    Diagnostics *diagnostics = loader->diagnostics;
    place = place.line > 0 ? place : level_naming_place(loader->level, spelling);
    place.file = loader->level->file;
    if (strpbrk(spelling, "./\\") != NULL) {
        diagnostics_warning(diagnostics, place, "the texture '%s' is missing", spelling);
        diagnostics_hint(diagnostics,
                         locate_archive(loader->content, place.file) != NULL
                             ? "a zip reads nothing outside itself: put the picture in it"
                             : "it was sought from the map's folder and those above it");
        const char *stem = path_stem(&loader->arena, spelling);
        if (strpbrk(spelling, "/\\#") == NULL && content_has_texture(loader->content, stem)) {
            diagnostics_suggest(diagnostics, stem);
        }
        return;
    }
    diagnostics_warning(diagnostics, place, "unknown texture '%s'", spelling);
    diagnostics_hint(diagnostics, "put it beside the map as textures/%s.png", spelling);
    if (diagnostics->last_was_kept) {
        diagnostics_suggest(
            diagnostics, catalogue_suggest(&loader->content->catalogue, ASSET_TEXTURE, spelling));
    }
}

static Job *job_for_frames(ArtLoader *loader, AssetList frames)
{
    PictureFile **files = arena_alloc(&loader->arena, frames.count, sizeof(PictureFile *));
    int32_t count = 0;
    for (size_t i = 0; i < frames.count; i++) {
        files[count] = art_open_picture(loader, locate_asset(loader->content, &frames.items[i]));
        count += files[count] != NULL;
    }
    if (count == 0) {
        return NULL;
    }
    Job *job = art_add_job(loader);
    job->frames = files;
    job->frame_count = count;
    return job;
}

/* All the tiles of a tileset share one job, so that it is decoded once. */
static Job *job_for_file(ArtLoader *loader, Location location)
{
    bool is_new = false;
    void **slot = memo_slot(&loader->jobs_by_file, location.path, &is_new);
    PictureFile *file = is_new ? art_open_picture(loader, location) : NULL;
    if (file != NULL) {
        Job *job = art_add_job(loader);
        job->frames = arena_copy(&loader->arena, &file, 1, sizeof(PictureFile *));
        job->frame_count = 1;
        *slot = job;
    }
    return *slot;
}

/* A file has been counted once, which serves for one texture of the whole of it. */
static bool spend_on_texture(ArtLoader *loader, const Job *job, Rect area)
{
    uint64_t total = 0;
    for (int32_t i = 0; i < job->frame_count; i++) {
        PictureFile *file = job->frames[i];
        const ImageHeader whole = file->header;
        const int32_t frames = area.width > 0 ? 1 : int_max(whole.frames, 1);
        art_open_frames(loader, file, frames);
        const int32_t pixels =
            area.width > 0 ? area.width * area.height : whole.width * whole.height;
        const int32_t bytes = pixels * (int32_t)sizeof(Pixel);
        const int32_t counted = area.width == 0 && job->textures == NULL ? bytes : 0;
        total += (uint64_t)frames *
                 (uint64_t)(int_max(bytes, pixels > 1 ? TEXTURE_BYTES_MIN : 1 << 10) - counted);
    }
    return art_spend_bytes(loader, loader->level->file, total);
}

static TexturePlan *plan_new(ArtLoader *loader, const char *spelling, Place place, bool sky)
{
    TextureSource source;
    if (!art_find_texture(loader->content, loader->level, spelling, &source)) {
        art_report_missing_texture(loader, spelling, place);
        return NULL;
    }
    Job *job = source.frames.count > 0    ? job_for_frames(loader, source.frames)
               : source.file.path != NULL ? job_for_file(loader, source.file)
                                          : art_add_job(loader);
    if (job == NULL) {
        return NULL;
    }
    const Rect area = source.first.area;
    if (area.width > 0 && (area.x + area.width > job->frames[0]->header.width ||
                           area.y + area.height > job->frames[0]->header.height)) {
        place.file = loader->level->file;
        diagnostics_warning(loader->diagnostics, place, "'%s' lies outside its picture", spelling);
        return NULL;
    }
    if (!spend_on_texture(loader, job, area)) {
        return NULL;
    }
    const TexturePlan plan = {area, source.first.retouch, .colour = source.colour, .sky = sky,
                              .next = job->textures};
    job->textures = arena_copy(&loader->arena, &plan, 1, sizeof plan);
    return job->textures;
}

static const TexturePlan *plan_texture(ArtLoader *loader, const char *spelling, Place place,
                                       bool on_ceiling);

static TexturePlan *plan_animation(ArtLoader *loader, const char *spelling, Place place)
{
    Arena *arena = &loader->arena;
    size_t count = 0;
    for (const char *at = spelling; at != NULL; at = spelling_read(at).next) {
        count++;
    }
    TexturePlan *plan = arena_alloc(arena, 1, sizeof *plan);
    plan->frames = arena_alloc(arena, count, sizeof(TexturePlan *));
    plan->milliseconds = arena_alloc(arena, count, sizeof(int32_t));
    while (spelling != NULL) {
        const FrameSpelling frame = spelling_read(spelling);
        plan->milliseconds[plan->frame_count] = frame.milliseconds > 0
                                                    ? frame.milliseconds
                                                    : TEXTURE_FRAME_TICS * 1000 / TICS_PER_SECOND;
        plan->frames[plan->frame_count++] =
            plan_texture(loader, arena_substring(arena, spelling, frame.length), place, false);
        spelling = frame.next;
    }
    return plan;
}

static const TexturePlan *plan_texture(ArtLoader *loader, const char *spelling, Place place,
                                       bool on_ceiling)
{
    const bool sky = on_ceiling && string_starts_folded(path_name(spelling), "sky");
    const char *key = sky ? arena_format(&loader->arena, "\n%s", spelling) : spelling;
    bool is_new = false;
    memo_slot(&loader->textures, key, &is_new);
    if (is_new && !loader->failed) {
        TexturePlan *plan = !sky && spelling_read(spelling).next != NULL
                                ? plan_animation(loader, spelling, place)
                                : plan_new(loader, spelling, place, sky);
        *memo_slot(&loader->textures, key, &is_new) = plan;
    }
    return *memo_slot(&loader->textures, key, &is_new);
}

/* Null where there is none. */
static const TexturePlan *plan_companion(ArtLoader *loader, const char *name, int32_t form)
{
    if (art_find_form(loader->content, loader->level, name, form).count == 0) {
        return NULL;
    }
    const char *whole = arena_format(&loader->arena, "%s%s", name, FORM_ENDINGS[form]);
    return plan_texture(loader, whole, (Place){0}, false);
}

static const char *either(const char *first, const char *second)
{
    return first != NULL ? first : second;
}

const char *art_default_texture(const Level *level, const CellStyle *style)
{
    static const char *const DOORS[KEY_COUNT] = {"door", "door_blue", "door_red", "door_yellow"};
    switch (style->kind) {
    case CELL_DOOR:
        return style->key == KEY_NONE && style->tag != 0 ? "door_sealed" : DOORS[style->key];
    case CELL_GRATE:
    case CELL_SWITCH:
    case CELL_EXIT:
    case CELL_TELEPORT:
        return cell_kind_name(style->kind);
    case CELL_FLOOR:
        return style->launch != 0  ? "vent"
               : style->push.given ? "conveyor"
                                   : either(level->floor, "floor");
    default:
        return either(level->wall, "wall");
    }
}

static const TexturePlan *plan_upper(ArtLoader *loader, const CellStyle *style, const char *lower)
{
    if (style->upper != NULL) {
        return plan_texture(loader, style->upper, style->place, false);
    }
    const CellKind kind = style->kind;
    const bool open = kind == CELL_FLOOR || kind == CELL_TELEPORT || kind == CELL_LIFT;
    const TexturePlan *upper = open ? NULL : plan_companion(loader, lower, FORM_UPPER);
    if (upper != NULL || (!open && kind != CELL_SWITCH && kind != CELL_EXIT)) {
        return upper;
    }
    /* Plain wall hangs over open ground, and stands above a lever, of which one is enough. */
    const char *wall = either(loader->level->wall, "wall");
    upper = plan_companion(loader, wall, FORM_UPPER);
    return upper != NULL ? upper : plan_texture(loader, wall, (Place){0}, false);
}

/* A door's own jambs, or else those of the map's walls, or else the usual ones. */
static const TexturePlan *plan_track(ArtLoader *loader, const char *door)
{
    const TexturePlan *track = plan_companion(loader, door, FORM_TRACK);
    if (track == NULL) {
        track = plan_companion(loader, either(loader->level->wall, "wall"), FORM_TRACK);
    }
    return track != NULL ? track : plan_texture(loader, "door_track", (Place){0}, false);
}

/* Where a fault in a texture should be shown. */
static Place place_of(const CellStyle *style, const char *own)
{
    Place place = own != NULL ? style->place : (Place){0};
    const char *sign = own != NULL && place.text != NULL ? strchr(place.text, '=') : NULL;
    const char *found = sign != NULL ? strstr(sign, own) : NULL;
    if (found != NULL) {
        place.column = 1;
        for (const char *at = place.text; at < found; utf8_skip(&at)) {
            place.column++;
        }
    }
    return place;
}

StylePlan *art_plan_style(ArtLoader *loader, const CellStyle *style)
{
    const Level *level = loader->level;
    StylePlan *plan = arena_alloc(&loader->arena, 1, sizeof *plan);
    const bool ground = style->kind == CELL_FLOOR || style->kind == CELL_TELEPORT;
    const char *usual = art_default_texture(level, style);
    const char *floor = either(style->floor, ground ? usual : either(level->floor, "floor"));
    const char *ceiling = either(style->ceiling, either(level->ceiling, "ceiling"));
    plan->floor = plan_texture(loader, floor, place_of(style, style->floor), false);
    plan->ceiling = plan_texture(loader, ceiling, place_of(style, style->ceiling), true);
    const bool has_sides = !ground || level->format > 1;
    for (Face face = FACE_EAST; face < FACE_COUNT && has_sides; face++) {
        const char *own = either(style->faces[face], style->texture);
        const char *lower = either(own, ground ? either(level->wall, "wall") : usual);
        plan->faces[face].lower = plan_texture(loader, lower, place_of(style, own), false);
        plan->faces[face].upper = plan_upper(loader, style, lower);
        if (style->kind == CELL_SWITCH || style->kind == CELL_EXIT) {
            plan->faces[face].on = plan_companion(loader, lower, FORM_ON);
        }
    }
    if (style->kind == CELL_DOOR) {
        plan->track = plan_track(loader, either(style->texture, usual));
    }
    for (int32_t stage = 0; stage < CRACK_STAGES && style->health > 0; stage++) {
        const char *name = arena_format(&loader->arena, "cracks_%d", stage + 1);
        plan->cracks[stage] = plan_texture(loader, name, style->place, false);
    }
    return plan;
}

static const Texture *made(const TexturePlan *plan)
{
    return plan != NULL ? plan->result : NULL;
}

void art_join_frames(ArtLoader *loader)
{
    for (int32_t i = 0; i < loader->textures.names.count; i++) {
        TexturePlan *plan = loader->textures.items[i];
        if (plan == NULL || plan->frames == NULL) {
            continue;
        }
        const Texture **frames =
            arena_alloc(&loader->arena, (size_t)plan->frame_count, sizeof(Texture *));
        bool whole = true;
        for (int32_t frame = 0; frame < plan->frame_count; frame++) {
            frames[frame] = made(plan->frames[frame]);
            whole &= frames[frame] != NULL;
        }
        plan->result =
            whole ? texture_create_animation(frames, plan->milliseconds, plan->frame_count) : NULL;
    }
}

StyleArt art_fill_style(const StylePlan *plan)
{
    StyleArt art = {
        .floor = made(plan->floor), .ceiling = made(plan->ceiling), .track = made(plan->track)};
    for (Face face = FACE_EAST; face < FACE_COUNT; face++) {
        art.faces[face] = (FaceArt){made(plan->faces[face].lower), made(plan->faces[face].upper),
                                    made(plan->faces[face].on)};
    }
    return art;
}

void art_fill_cracks(const StylePlan *plan, const Texture *cracks[CRACK_STAGES])
{
    for (int32_t stage = 0; stage < CRACK_STAGES; stage++) {
        if (plan->cracks[stage] != NULL) {
            cracks[stage] = made(plan->cracks[stage]);
        }
    }
}
