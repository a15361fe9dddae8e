#include "core/render.h"

#include "cinderhold/base/memory.h"
#include "core/fatal.h"
#include "core/shade.h"

#include <stdlib.h>

enum { TILE = 6 };

/* An orthographic eye is this far from the origin, and no ray goes twice as far. */
static const float EYE_DISTANCE = 600;
static const float COVERED = .45f;
static const int NEIGHBOURS[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

typedef struct {
    Vec colour;
    float cover, glow, depth;
} Sample;

typedef struct {
    Sample middle;     /* of the ray through its centre */
    Exposure exposure; /* likewise */
    Sample whole;
} Spot;

typedef struct {
    Camera camera;
    Frame view;
    Rig rig;
    int width, height;
    int origin_x, origin_y; /* the pixel corner that the camera looks at */
    Spot *spots;
    Bundle bundle;
} Canvas;

float camera_zoom(Camera camera)
{
    return camera.zoom > 0 ? camera.zoom : 1;
}

float camera_detail(Camera camera)
{
    if (camera.detail > 0) {
        return camera.detail;
    }
    return camera.focal > 0 ? .5f : 1 / camera_zoom(camera);
}

Frame camera_view(Camera camera)
{
    return joint(WORLD, V(0, 0, 0), V(-camera.pitch, camera.yaw, 0));
}

/* Sizes the canvas to hold every shape, or as much of them as a screen shows. */
static void fit_canvas(Canvas *canvas, const Model *model)
{
    Camera camera = canvas->camera;
    float left = 1e6f, right = -1e6f, bottom = 1e6f, top = -1e6f;
    for (const Shape *shape = model->shapes; shape < model->shapes + model->shape_count; shape++) {
        for (int corner = 0; shape->op == ADD && corner < 8; corner++) {
            Vec e = add(shape->extent, V(shape->k, shape->k, shape->k));
            Vec p = V(corner & 1 ? e.x : -e.x, corner & 2 ? e.y : -e.y, corner & 4 ? e.z : -e.z);
            p = local(&canvas->view, at(shape->frame, p));
            if (camera.eye.z > 0) {
                p = mix(camera.eye, p, camera.eye.z / hi(camera.eye.z - p.z, 1));
            }
            p = mul(p, camera.focal > 0 ? camera.focal / hi(-p.z, .5f) : camera_zoom(camera));
            left = lo(left, p.x);
            right = hi(right, p.x);
            bottom = lo(bottom, p.y);
            top = hi(top, p.y);
        }
    }
    if (camera.focal > 0) {
        const float lines = (float)camera.screen_lines, overhang = lines / 54;
        left = hi(left, -lines * 16 / 9);
        right = lo(right, lines * 16 / 9);
        top = lo(top, lines / 2);
        bottom = hi(bottom, -lines / 2 - overhang);
    }
    if (left >= right || bottom >= top) {
        left = right = bottom = top = 0;
    }
    canvas->origin_x = (int)ceilf(-left) + 1;
    canvas->origin_y = (int)ceilf(top) + 1;
    canvas->width = canvas->origin_x + (int)ceilf(right) + 1;
    canvas->height = canvas->origin_y + (int)ceilf(-bottom) + 1;
}

static Ray ray_through(const Canvas *canvas, float x, float y)
{
    float u = x - (float)canvas->origin_x, v = (float)canvas->origin_y - y,
          zoom = camera_zoom(canvas->camera);
    if (canvas->camera.focal > 0) {
        return (Ray){canvas->view.o, unit(dir_of(canvas->view, V(u, v, -canvas->camera.focal)))};
    }
    if (canvas->camera.eye.z > 0) {
        Vec eye = canvas->camera.eye;
        return (Ray){at(canvas->view, eye),
                     unit(dir_of(canvas->view, sub(V(u / zoom, v / zoom, 0), eye)))};
    }
    return (Ray){at(canvas->view, V(u / zoom, v / zoom, EYE_DISTANCE)), mul(canvas->view.z, -1)};
}

static Sample sample_at(const Canvas *canvas, float x, float y, Exposure *exposure)
{
    const Rig *rig = &canvas->rig;
    Ray ray = ray_through(canvas, x, y);
    float limit = 2 * EYE_DISTANCE;
    if (canvas->camera.floor) {
        limit = lo(limit, (ray.from.y + 1) / hi(-ray.direction.y, 1e-6f));
    }
    Hit hit = bundle_trace(&canvas->bundle, ray, limit, rig->detail);
    Sample sample = {0};
    if (hit.part) {
        Shade shade = rig_shade(rig, ray, hit, exposure);
        sample = (Sample){shade.colour, 1, shade.glows, hit.depth / rig->detail};
    }
    if (canvas->bundle.has_flame) {
        Burn burn = bundle_burn(&canvas->bundle, ray, hit.depth, rig->detail, rig->model->flicker);
        if (hit.part) {
            sample.colour = mix(sample.colour, burn.colour, ease(.02f, .4f, burn.heat));
            sample.glow = hi(sample.glow, burn.heat > .25f);
        } else if (burn.heat > .12f) {
            sample = (Sample){burn.colour, 1, 1, limit / rig->detail};
        }
    }
    return sample;
}

static Spot *spot_at(const Canvas *canvas, int x, int y)
{
    x = x < 0 ? 0 : x >= canvas->width ? canvas->width - 1 : x;
    y = y < 0 ? 0 : y >= canvas->height ? canvas->height - 1 : y;
    return &canvas->spots[y * canvas->width + x];
}

static void sample_middle(Canvas *canvas, int x, int y)
{
    Spot *spot = spot_at(canvas, x, y);
    spot->whole = spot->middle = sample_at(canvas, (float)x + .5f, (float)y + .5f, &spot->exposure);
}

static bool differs_from_neighbours(const Canvas *canvas, int x, int y)
{
    const Sample *own = &spot_at(canvas, x, y)->middle;
    for (int i = 0; i < 4; i++) {
        const Sample *other = &spot_at(canvas, x + NEIGHBOURS[i][0], y + NEIGHBOURS[i][1])->middle;
        if (other->cover != own->cover || len(sub(other->colour, own->colour)) > .11f) {
            return true;
        }
    }
    return false;
}

static void supersample(Canvas *canvas, int x, int y)
{
    static const float ROTATED_GRID[4][2] = {{.3f, .1f}, {.9f, .3f}, {.7f, .9f}, {.1f, .7f}};
    if (!differs_from_neighbours(canvas, x, y)) {
        return;
    }
    Spot *spot = spot_at(canvas, x, y);
    Sample sum = spot->middle;
    for (int i = 0; i < 4; i++) {
        Exposure exposure = spot->exposure;
        Sample s = sample_at(canvas, (float)x + ROTATED_GRID[i][0], (float)y + ROTATED_GRID[i][1],
                             &exposure);
        sum = (Sample){add(sum.colour, s.colour), sum.cover + s.cover, sum.glow + s.glow,
                       sum.depth + s.depth};
    }
    if (sum.cover > 0) {
        spot->whole = (Sample){mul(sum.colour, 1 / sum.cover), sum.cover / 5, sum.glow / sum.cover,
                               sum.depth / sum.cover};
    }
}

/* Visits every pixel of the tiles in which something may show. */
static void each_pixel(Canvas *canvas, void (*visit)(Canvas *canvas, int x, int y))
{
    const Camera camera = canvas->camera;
    const float reach = TILE * .71f;
    const float focal = camera.focal > 0 ? camera.focal : camera.eye.z * camera_zoom(camera);
    float radius = focal > 0 ? 0 : reach / camera_zoom(camera);
    for (int top = 0; top < canvas->height; top += TILE) {
        for (int left = 0; left < canvas->width; left += TILE) {
            Ray middle = ray_through(canvas, (float)left + TILE / 2.f, (float)top + TILE / 2.f);
            bundle_gather(&canvas->bundle, canvas->rig.model, middle, radius,
                          focal > 0 ? reach / focal : 0);
            for (int i = 0; canvas->bundle.part_count && i < TILE * TILE; i++) {
                int x = left + i % TILE, y = top + i / TILE;
                if (x < canvas->width && y < canvas->height) {
                    visit(canvas, x, y);
                }
            }
        }
    }
}

/* Sharpens, and inks the silhouette and whatever lies just behind an overlap. */
static Vec finished_colour(const Canvas *canvas, int x, int y)
{
    const Sample *own = &spot_at(canvas, x, y)->whole;
    Vec blur = V(0, 0, 0);
    float ink = 1;
    for (int i = 0; i < 4; i++) {
        const Sample *other = &spot_at(canvas, x + NEIGHBOURS[i][0], y + NEIGHBOURS[i][1])->whole;
        if (other->cover < COVERED) {
            ink = lo(ink, canvas->camera.soft ? 1 : .7f);
            other = own;
        }
        ink = other->depth < own->depth - 5 ? .55f : ink;
        blur = mad(blur, other->colour, .25f);
    }
    return mul(mad(own->colour, sub(own->colour, blur), .55f), ink);
}

static Picture develop(const Canvas *canvas)
{
    Picture picture = picture_new(canvas->width, canvas->height);
    picture.anchored = true;
    picture.colours = canvas->camera.colours;
    picture.anchor_x = canvas->origin_x;
    picture.anchor_y =
        canvas->origin_y + (canvas->camera.focal > 0 ? canvas->camera.screen_lines / 2 : 0);
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const Sample *sample = &spot_at(canvas, x, y)->whole;
            bool glows = sample->glow >= .5f;
            int alpha = sample->cover < COVERED ? 0 : glows ? ALPHA_GLOW : ALPHA_SOLID;
            alpha = canvas->camera.soft ? (int)lrintf(sample->cover * 255) : alpha;
            if (alpha) {
                picture_put(&picture, x, y, glows ? sample->colour : finished_colour(canvas, x, y),
                            alpha);
            }
        }
    }
    return picture;
}

Picture render_view(const Model *model, Field *field, Camera camera, bool draft)
{
    if (camera.focal > 0 && camera.screen_lines <= 0) {
        fatal("a perspective camera has no screen_lines");
    }
    Canvas *canvas = memory_alloc(1, sizeof *canvas);
    canvas->camera = camera;
    canvas->view = camera_view(camera);
    canvas->rig = rig_new(model, field, canvas->view, camera_detail(camera), camera.lit_height);
    fit_canvas(canvas, model);
    canvas->spots = memory_alloc((size_t)canvas->width * (size_t)canvas->height, sizeof(Spot));
    each_pixel(canvas, sample_middle);
    if (!draft) {
        each_pixel(canvas, supersample);
    }
    Picture whole = develop(canvas), trimmed = picture_trimmed(&whole);
    picture_free(&whole);
    free(canvas->spots);
    free(canvas);
    return trimmed;
}
