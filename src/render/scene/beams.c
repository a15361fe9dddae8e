/* Tracers, lightning and lines of aim. Each is a chain of overlapping ellipses with depths of their
 * own, so walls, ledges and monsters hide it piece by piece. */
#include "scene/scene.h"

#define BEAM_DEPTH_MIN 0.2F
#define PIECE_OF_FOCAL 0.03F /* half the length of an ellipse */
#define WIDTH_OF_FOCAL_MAX 0.012F
#define KINK_CELLS 0.35F

enum { KINKS_MAX = 24 };

typedef struct {
    float radius; /* in cells */
    Rgb colour;
} Stroke;

/* Narrows the shares of a line to those at which `start + change * share` is not negative. */
static void keep_positive(float start, float change, Point *shares)
{
    if (change > 0) {
        shares->x = float_max(shares->x, -start / change);
    } else if (change < 0) {
        shares->y = float_min(shares->y, -start / change);
    } else if (start < 0) {
        shares->y = -1;
    }
}

/* `half` is from its middle to one end. */
static void add_piece(Scene *scene, Point3 at, Point half, float radius, Rgb colour)
{
    const float squared = radius * radius;
    const float tall = squared + half.y * half.y;
    const float wide = radius * sqrtf((tall + half.x * half.x) / tall);
    const Blob blob = {at.x, at.y, wide, 1, .tall = sqrtf(tall), .shear = half.x * half.y / tall};
    scene_add_blob(scene,
                   (VisibleSprite){.kind = SPRITE_BLOB,
                                   .depth = 1 / at.z,
                                   .blob = blob,
                                   .colour = colour,
                                   .height = INFINITY},
                   0);
}

static void add_stroke(Scene *scene, Point3 from, Point3 to, Stroke stroke)
{
    const Lens *lens = &scene->lens;
    const Point3 way = point3_between(from, to);
    const float depth = lens_depth(lens, point3_place(from));
    const float deeper = lens_depth(lens, point3_place(to)) - depth;
    Point shares = {0, 1};
    keep_positive(depth - BEAM_DEPTH_MIN, deeper, &shares);
    if (shares.x >= shares.y) {
        return;
    }
    /* On the screen, with 1 / depth for z, which is linear there. */
    Point3 ends[2];
    for (int32_t i = 0; i < 2; i++) {
        const Point3 end = point3_along(from, way, i == 0 ? shares.x : shares.y);
        const Projection spot = lens_project(lens, point3_place(end), end.z);
        ends[i] = (Point3){spot.x, spot.y, 1 / float_max(spot.depth, BEAM_DEPTH_MIN)};
    }
    const Point3 line = point3_between(ends[0], ends[1]);
    shares = (Point){0, 1};
    keep_positive(ends[0].x, line.x, &shares);
    keep_positive((float)lens->width - ends[0].x, -line.x, &shares);
    keep_positive(ends[0].y, line.y, &shares);
    keep_positive((float)lens->height - ends[0].y, -line.y, &shares);
    const float length = hypotf(line.x, line.y) * (shares.y - shares.x);
    const int32_t count = shares.x <= shares.y
                              ? (int32_t)float_min(length / (PIECE_OF_FOCAL * lens->focal), 200) + 2
                              : 0;
    const float step = (shares.y - shares.x) / (float)int_max(count, 1);
    for (int32_t i = 0; i < count; i++) {
        const Point3 at = point3_along(ends[0], line, shares.x + step * ((float)i + 0.5F));
        const float radius =
            float_max(lens->focal * float_min(stroke.radius * at.z, WIDTH_OF_FOCAL_MAX), 1.3F);
        /* Where they are wider than they are long, many overlap. */
        const float apart = length / (float)count;
        add_piece(scene, at, (Point){line.x * step, line.y * step}, radius,
                  rgb_scale(stroke.colour, float_max(apart / hypotf(apart, radius), 0.3F)));
    }
}

/* A pale core in a glow of its colour. */
static void add_ray(Scene *scene, Point3 from, Point3 to, Stroke stroke)
{
    add_stroke(scene, from, to, (Stroke){3 * stroke.radius, rgb_scale(stroke.colour, 0.5F)});
    add_stroke(
        scene, from, to,
        (Stroke){stroke.radius, rgb_mix(stroke.colour, rgb_grey(rgb_peak(stroke.colour)), 0.4F)});
}

static void add_lightning(Scene *scene, Point3 from, Point3 to, Stroke stroke, Random random)
{
    const Point3 way = point3_between(from, to);
    const int32_t kinks =
        int_clamp((int32_t)(sqrtf(point3_dot(way, way)) / KINK_CELLS), 3, KINKS_MAX);
    Point3 last = from;
    for (int32_t i = 1; i <= kinks; i++) {
        Point3 next = point3_along(from, way, (float)i / (float)kinks);
        const float stray = i < kinks ? float_min(0.04F * (float)i, 0.11F) : 0;
        next.x += stray * random_signed(&random);
        next.y += stray * random_signed(&random);
        next.z += stray * random_signed(&random);
        add_ray(scene, last, next, stroke);
        last = next;
    }
}

/* Seen from the eye that it leaves or is aimed at, a line would be a dot. So the viewer's own
 * leaves the muzzle, and one that ends at the viewer ends low. */
static void add_beam(Scene *scene, const Beam *beam, Stroke stroke, uint64_t seed)
{
    const Lens *lens = &scene->lens;
    Point3 from = beam->from;
    Point3 to = beam->to;
    if (scene->player != NONE && beam->source == world_body(scene->world, scene->player)->id) {
        const Point ahead = {lens->ahead_x, lens->ahead_y};
        const float pitch = (lens->horizon - (float)lens->height / 2) / lens->focal;
        from = point3_along(
            from, (Point3){ahead.x - 0.08F * ahead.y, ahead.y + 0.08F * ahead.x, pitch - 0.17F},
            0.5F);
    }
    if (hypotf(to.x - lens->x, to.y - lens->y) < 0.6F) {
        to.z = float_min(to.z, lens->eye - 0.2F);
    }
    if (beam->is_lightning) {
        add_lightning(scene, from, to, stroke, (Random){seed});
    } else {
        add_ray(scene, from, to, stroke);
    }
}

void scene_add_beams(Scene *scene)
{
    const Effects *effects = &scene->visuals->effects;
    for (const Beam *aim = effects->aims; aim < effects->aims + effects->aim_count; aim++) {
        const float pulse = 0.85F + 0.15F * sinf(world_phase(scene->world, scene->between, 12));
        add_beam(scene, aim, (Stroke){0.007F, rgb_scale(aim->colour, pulse)}, 0);
    }
    for (int32_t i = 0; i < BEAMS_MAX; i++) {
        const Beam *beam = &effects->beams[i];
        const float left = ((float)beam->tics_left - scene->between) / BEAM_TICS;
        if (left > 0) {
            add_beam(scene, beam,
                     (Stroke){0.005F + 0.008F * left, rgb_scale(beam->colour, 1.3F * left)},
                     (uint64_t)(scene->world->tic / 2) * BEAMS_MAX + (uint64_t)i);
        }
    }
}
