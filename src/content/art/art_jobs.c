/* Decoding what has been planned, on every core. */
#include <SDL.h>
#include <math.h>
#include <string.h>

#include "art/art_loader.h"
#include "art/backdrop.h"

static int32_t rescale(int32_t pixels, float from, float to)
{
    return (int32_t)lroundf(fminf(fmaxf((float)pixels * (to / from), -1e6F), 1e6F));
}

static ImageHeader rescaled(const Drawing *drawing, Density to)
{
    const Density from = drawing->density;
    return (ImageHeader){.width = int_max(rescale(drawing->area.width, from.across, to.across), 1),
                         .height = int_max(rescale(drawing->area.height, from.down, to.down), 1),
                         .anchor_x = rescale(drawing->anchor_x, from.across, to.across),
                         .anchor_y = rescale(drawing->anchor_y, from.down, to.down)};
}

static void list_drawing(SpritePlan *plan, Drawing *drawing)
{
    Drawing **place = &plan->drawings;
    for (Drawing *other = plan->drawings; other != NULL; other = other->next) {
        if (other == drawing) {
            return;
        }
        place = other->file == drawing->file ? &other->next : place;
    }
    drawing->next = *place;
    *place = drawing;
    plan->density = drawing->density.down > plan->density.down ? drawing->density : plan->density;
}

void art_queue_sprite(ArtLoader *loader, SpritePlan *plan)
{
    for (int32_t letter = 0; letter < FRAME_LETTERS; letter++) {
        for (int32_t view = 0; view < SPRITE_VIEWS; view++) {
            if (plan->slots[letter][view].drawing != NULL) {
                list_drawing(plan, plan->slots[letter][view].drawing);
            }
        }
    }
    plan->density.across = plan->in_hands ? plan->density.across : plan->density.down;
    /* A sprite has one scale, so drawings from a coarser pack grow to that of the finest. */
    for (const Drawing *drawing = plan->drawings; drawing != NULL; drawing = drawing->next) {
        const ImageHeader size = rescaled(drawing, plan->density);
        if (size.width != drawing->area.width || size.height != drawing->area.height) {
            art_spend(loader, drawing->file->path, size.width, size.height);
        }
    }
    if (plan->drawings != NULL) {
        art_add_job(loader)->sprite = plan;
    }
}

Image art_decode(const PictureFile *file, Diagnostics *faults)
{
    if (file->palette == NULL) {
        return image_decode_frames(file->path, file->bytes.bytes, file->bytes.size, file->frames,
                                   faults);
    }
    const Image image = lump_picture_decode(file->bytes.bytes, file->bytes.size, file->palette);
    if (image.pixels == NULL) {
        diagnostics_warning(faults, (Place){.file = file->path}, "the picture is damaged");
    }
    return image;
}

Image art_cut(const Image *image, Rect area, int32_t width, int32_t height)
{
    Image part = *image;
    if (area.width != image->width || area.height != image->height) {
        part = image_create(area.width, area.height);
        for (int32_t y = 0; y < area.height; y++) {
            memcpy(part.pixels + y * area.width,
                   image->pixels + (area.y + y) * image->width + area.x,
                   (size_t)area.width * sizeof(Pixel));
        }
    }
    if (width == part.width && height == part.height) {
        return part;
    }
    const Image resized = image_resize(&part, width, height);
    if (part.pixels != image->pixels) {
        image_free(&part);
    }
    return resized;
}

/* Lets a soft sprite have hard frames too, as a gun has beside its flash. */
static bool is_partly_clear(const Image *image)
{
    for (int32_t i = 0; i < image->width * image->height; i++) {
        if (image->pixels[i] >> 24 != 0 && image->pixels[i] >> 24 < ALPHA_BRIGHT) {
            return true;
        }
    }
    return false;
}

static Image decode_sprite(const SpritePlan *plan, const Drawing *drawing, Diagnostics *faults)
{
    PictureFile *file = drawing->file;
    Image image = art_decode(file, faults);
    buffer_free(&file->bytes);
    if (image.pixels != NULL && plan->black_is_clear) {
        backdrop_clear_black(&image);
    } else if (image.pixels != NULL && !file->built_in && file->palette == NULL &&
               drawing->transparent != TRANSPARENT_NONE) {
        backdrop_clear(&image, drawing->transparent, file->header.is_jpeg, file->path, faults);
    }
    return image;
}

void art_visit_drawings(const SpritePlan *plan, DrawingVisitor *visit, void *context,
                        Diagnostics *faults)
{
    Image image = {0};
    const PictureFile *decoded = NULL;
    for (Drawing *drawing = plan->drawings; drawing != NULL; drawing = drawing->next) {
        if (drawing->file != decoded) {
            image_free(&image);
            decoded = drawing->file;
            image = visit != NULL || !decoded->built_in ? decode_sprite(plan, drawing, faults)
                                                        : (Image){0};
        }
        if (image.pixels == NULL) {
            continue;
        }
        const ImageHeader size = rescaled(drawing, plan->density);
        Image part = art_cut(&image, drawing->area, size.width, size.height);
        if (drawing->frame != '\0' && image_is_blank(&part)) {
            diagnostics_warning(faults, (Place){.file = decoded->path}, "frame %c is empty",
                                drawing->frame);
            diagnostics_hint(faults, "it was cut from %d,%d, and is %d by %d pixels",
                             drawing->area.x, drawing->area.y, drawing->area.width,
                             drawing->area.height);
        }
        if (visit != NULL) {
            visit(context, drawing, &part, size);
        }
        if (part.pixels != image.pixels) {
            image_free(&part);
        }
    }
    image_free(&image);
}

static void make_picture(void *context, Drawing *drawing, const Image *image, ImageHeader size)
{
    (void)context;
    const bool soft = drawing->soft && is_partly_clear(image);
    drawing->picture =
        (soft ? picture_create_soft : picture_create)(image, size.anchor_x, size.anchor_y);
}

static void make_sprite(SpritePlan *plan, Diagnostics *faults)
{
    art_visit_drawings(plan, make_picture, NULL, faults);
    Sprite *sprite = sprite_create();
    if (plan->in_hands) {
        sprite->screen_lines = (int32_t)lroundf(plan->density.down);
        sprite->pixel_aspect = plan->density.across / plan->density.down;
    } else {
        sprite->pixels_per_unit = plan->density.down;
    }
    for (int32_t letter = 0; letter < FRAME_LETTERS; letter++) {
        for (int32_t view = 0; view < SPRITE_VIEWS; view++) {
            const Slot slot = plan->slots[letter][view];
            if (slot.drawing != NULL) {
                sprite->views[letter][view] = (SpriteView){slot.drawing->picture, slot.mirrored};
            }
        }
    }
    *plan->result = sprite;
}

static Texture *make_texture(const TexturePlan *plan, const Image *frames, int32_t count)
{
    const Rect area = plan->area;
    Image part = area.width > 0 ? art_cut(frames, area, area.width, area.height) : *frames;
    Image shown = retouch_image(&part, plan->retouch);
    Texture *texture = plan->sky ? texture_create_sky(&shown)
                       : area.width == 0 && shown.pixels == frames->pixels
                           ? texture_create(frames, count)
                           : texture_create(&shown, 1);
    if (shown.pixels != part.pixels) {
        image_free(&shown);
    }
    if (part.pixels != frames->pixels) {
        image_free(&part);
    }
    return texture;
}

static void make_textures(Job *job)
{
    Arena arena = {0};
    Image *files = arena_alloc(&arena, (size_t)job->frame_count, sizeof(Image));
    Buffer list = {0}; /* of Images, which borrow their pixels */
    for (int32_t i = 0; i < job->frame_count; i++) {
        const ImageHeader size = job->frames[i]->header;
        files[i] = art_decode(job->frames[i], &job->faults);
        for (int32_t y = 0; y < files[i].height; y += size.height) {
            const Image frame = {size.width, size.height, files[i].pixels + y * size.width};
            buffer_append(&list, &frame, sizeof frame);
        }
    }
    if (job->frame_count == 0 && job->textures != NULL) {
        Pixel *colour = &job->textures->colour;
        const Image flat = {1, 1, colour};
        buffer_append(&list, &flat, sizeof flat);
    }
    for (TexturePlan *plan = job->textures; plan != NULL && list.size > 0; plan = plan->next) {
        plan->result =
            make_texture(plan, (const void *)list.bytes, (int32_t)(list.size / sizeof(Image)));
    }
    for (int32_t i = 0; i < job->frame_count; i++) {
        image_free(&files[i]);
    }
    buffer_free(&list);
    arena_free(&arena);
}

static void check_job(Job *job)
{
    for (int32_t i = 0; i < job->frame_count; i++) {
        if (!job->frames[i]->built_in) {
            Image image = art_decode(job->frames[i], &job->faults);
            image_free(&image);
        }
    }
    if (job->sprite != NULL) {
        art_visit_drawings(job->sprite, NULL, NULL, &job->faults);
    }
}

static void run(Job *job, bool checking)
{
    if (checking) {
        check_job(job);
    } else if (job->sprite != NULL) {
        make_sprite(job->sprite, &job->faults);
    } else {
        make_textures(job);
    }
}

static int SDLCALL work(void *data)
{
    Crew *crew = data;
    for (;;) {
        SDL_AtomicLock(&crew->lock);
        Job *job = crew->next != crew->end ? crew->next : NULL;
        crew->next = job != NULL ? job->next : crew->end;
        SDL_AtomicUnlock(&crew->lock);
        if (job == NULL) {
            return 0;
        }
        run(job, crew->checking);
    }
}

static Job *next_job(const ArtLoader *loader)
{
    return loader->done_job != NULL ? loader->done_job->next : loader->first_job;
}

bool art_run_job(ArtLoader *loader)
{
    Job *job = next_job(loader);
    if (job != NULL) {
        run(job, loader->checking);
        loader->done_job = job;
    }
    return job != NULL;
}

void art_start_jobs(ArtLoader *loader, Crew *crew, bool only_textures)
{
    *crew = (Crew){.next = next_job(loader), .end = next_job(loader), .checking = loader->checking};
    for (; crew->end != NULL && !(only_textures && crew->end->sprite != NULL);
         crew->end = crew->end->next) {
        loader->done_job = crew->end;
    }
    /* This thread works too, so it does not matter if the others cannot start. */
    for (int32_t i = 1; i < int_min(SDL_GetCPUCount(), ART_THREADS_MAX); i++) {
        crew->threads[i] = SDL_CreateThread(work, "art", crew);
    }
}

void art_finish_jobs(ArtLoader *loader, Crew *crew)
{
    work(crew);
    for (int32_t i = 1; i < ART_THREADS_MAX; i++) {
        SDL_WaitThread(crew->threads[i], NULL);
    }
    for (Job *job = loader->first_job; job != NULL; job = job->next) {
        diagnostics_move(&job->faults, SEVERITY_WARNING, loader->diagnostics);
    }
}
