/* Art is loaded in two steps. One thread finds the files, reads them and adds up their sizes; then
 * many decode them, a job each. */
#pragma once

#include "art/art_spelling.h"
#include "cinderhold/content/art.h"
#include "cinderhold/content/image_file.h"
#include "content_state.h"
#include "packs/lumps.h"

typedef struct PictureFile {
    const char *path;
    Buffer bytes;
    ImageHeader header;
    int32_t frames;         /* how many of an animation are to be decoded */
    const uint8_t *palette; /* for a lump */
    bool built_in;
    struct PictureFile *older; /* of the loader's list */
} PictureFile;

/* Pixels to the unit for a sprite in the world, or to the screen's height for one in the hands. */
typedef struct {
    float across, down;
} Density;

/* One drawing of a sprite. */
typedef struct Drawing {
    PictureFile *file;
    Rect area;
    int32_t anchor_x, anchor_y;
    Density density;
    Pixel transparent; /* as in a SpriteManifest */
    char frame;        /* the letter, if it is one of a sheet's frames */
    bool soft;
    bool repaints; /* it stands in for one picture of the same size in an earlier pack */
    Picture *picture;
    struct Drawing *next;
} Drawing;

typedef struct {
    Drawing *drawing;
    bool mirrored;
} Slot;

typedef struct {
    Slot slots[FRAME_LETTERS][SPRITE_VIEWS];
    Drawing *drawings; /* those of one file are neighbours */
    Density density;   /* to which all are brought */
    bool in_hands, black_is_clear;
    Sprite **result;
} SpritePlan;

/* A texture that is made from a job's files, or from a part of its one file. */
typedef struct TexturePlan {
    Rect area; /* empty for the whole */
    Retouch retouch;
    Pixel colour;
    bool sky;
    const struct TexturePlan **frames; /* of an animation, which belongs to no job */
    int32_t *milliseconds, frame_count;
    Texture *result;
    struct TexturePlan *next;
} TexturePlan;

typedef struct Job {
    SpritePlan *sprite;
    TexturePlan *textures;
    PictureFile **frames; /* of the textures; none for a plain colour */
    int32_t frame_count;
    Diagnostics faults;
    struct Job *next;
} Job;

/* Anything with a name: a planned texture, or a job. */
typedef struct {
    Interner names;
    void **items;
    size_t capacity;
} Memo;

typedef struct {
    Content *content;
    const Level *level;
    Diagnostics *diagnostics;
    bool checking; /* built-in pictures are trusted, and nothing is kept */
    bool failed;   /* a limit was passed */
    uint64_t decoded_bytes, file_bytes;
    PictureFile *files;
    Job *first_job, *last_job;
    Job *done_job; /* the last that was run, or given to a crew */
    Memo textures, jobs_by_file;
    const uint8_t *palette;
    Arena arena;
} ArtLoader;

NEVER_NULL Job *art_add_job(ArtLoader *loader);

/* The item of that name, which starts as null. `*is_new` says whether it had to be added. The
 * pointer is good until the next call. */
NEVER_NULL void **memo_slot(Memo *memo, const char *name, bool *is_new);

/* Reads a file and its header. Null after a fault. */
PictureFile *art_open_picture(ArtLoader *loader, Location location);

/* Has that many frames of it decoded, and not only the first. False, with an error, past a limit.
 */
bool art_open_frames(ArtLoader *loader, PictureFile *file, int32_t frames);

/* Counts a picture toward ART_BYTES_MAX. False, with an error, past a limit. */
bool art_spend(ArtLoader *loader, const char *file, int32_t width, int32_t height);
bool art_spend_bytes(ArtLoader *loader, const char *file, uint64_t bytes);

/* A texture as a map spells it: a name, a path with its options, or a colour. */
typedef struct {
    AssetList frames; /* of a name */
    Location file;    /* of a path */
    FrameSpelling first;
    Pixel colour;
} TextureSource;

/* NAME-1, NAME-2... if the latest pack has those, or else its one NAME. */
AssetList art_find_named(const Content *content, const Level *level, const char *name);

/* What follows NAME in a texture and in its companions. */
enum { FORM_PLAIN, FORM_UPPER, FORM_ON, FORM_TRACK, FORM_COUNT };
extern const char *const FORM_ENDINGS[FORM_COUNT];

/* The NAME of which this would be a companion; null if it does not end as one. */
const char *art_companion_owner(Arena *arena, const char *name);

/* art_find_named for one of a texture's forms. */
AssetList art_find_form(const Content *content, const Level *level, const char *name, int32_t form);

/* False if there is no such texture. */
bool art_find_texture(Content *content, const Level *level, const char *spelling,
                      TextureSource *source);
void art_report_missing_texture(ArtLoader *loader, const char *spelling, Place place);

/* What a style shows when it names no texture: on its faces, or if it has none, on its floor. */
NEVER_NULL const char *art_default_texture(const Level *level, const CellStyle *style);

/* Plans the textures of a style. Once the jobs have run, art_fill_style gives them. */
typedef struct StylePlan StylePlan;
NEVER_NULL StylePlan *art_plan_style(ArtLoader *loader, const CellStyle *style);
StyleArt art_fill_style(const StylePlan *plan);

/* Leaves them as they are unless the style can break. */
void art_fill_cracks(const StylePlan *plan, const Texture *cracks[CRACK_STAGES]);

/* Between the jobs and art_fill_style, makes the animations from their frames. */
void art_join_frames(ArtLoader *loader);

/* `letters` has a bit for each frame that is wanted. `*result` is set when the jobs have run. */
void art_plan_sprite(ArtLoader *loader, const Tables *tables, SpriteId id, uint32_t letters,
                     bool in_hands, Sprite **result);

/* What the tables do with each sprite, by SpriteId. */
typedef struct {
    uint32_t *letters; /* a bit for each frame */
    bool *in_hands;
} SpriteUses;

/* `stand_ins` may be null. */
SpriteUses art_sprite_uses(Arena *arena, const Tables *tables, const FrameId *stand_ins);

/* For LevelArt.stand_ins. */
NEVER_NULL const FrameId *art_stand_ins(Arena *arena, const Content *content, const Tables *tables);

/* Warns of misnamed pictures in the packs. Call it once all that the level shows is planned. */
void art_report_strays(ArtLoader *loader, const Tables *tables);

/* Finds the faults of those of the packs' pictures that the interface would show. */
void art_check_interface(Content *content, Diagnostics *diagnostics);

/* Makes a job of a plan whose slots are filled. */
void art_queue_sprite(ArtLoader *loader, SpritePlan *plan);

enum { ART_THREADS_MAX = 8 };

/* Threads that share out the jobs from `next` to before `end`. */
typedef struct {
    struct SDL_Thread *threads[ART_THREADS_MAX];
    Job *next, *end;
    int lock; /* an SDL_SpinLock */
    bool checking;
} Crew;

/* Sets other threads on the jobs that are left, or only on the textures', which come first. */
void art_start_jobs(ArtLoader *loader, Crew *crew, bool only_textures);

/* Works beside them until all are done, and passes on their faults in order. */
void art_finish_jobs(ArtLoader *loader, Crew *crew);

/* Runs the next job ahead of the rest. False when there is none. */
bool art_run_job(ArtLoader *loader);

/* Decodes each drawing of a plan, cut out and at the plan's scale. `size` has its anchor. With no
 * visitor, it only finds the faults in the packs' files. */
typedef void DrawingVisitor(void *context, Drawing *drawing, const Image *image, ImageHeader size);
void art_visit_drawings(const SpritePlan *plan, DrawingVisitor *visit, void *context,
                        Diagnostics *faults);

/* Its frames, one below the other. It has no pixels after a warning. */
Image art_decode(const PictureFile *file, Diagnostics *faults);

/* The part of the image at that size. It is the image itself when nothing needs doing. */
Image art_cut(const Image *image, Rect area, int32_t width, int32_t height);

void art_release_loader(ArtLoader *loader);
