#include "cinderhold/base/memory.h"
#include "core/distance.h"
#include "core/palette.h"
#include "core/render.h"
#include "core/trace.h"

#include <stdlib.h>

#include "support/test.h"

static Model *new_model(void)
{
    Model *model = memory_alloc(1, sizeof *model);
    model_clear(model);
    return model;
}

static Picture render_and_free(Model *model, Camera camera)
{
    Field *field = field_new(model, camera_detail(camera));
    Picture picture = render_view(model, field, camera, false);
    field_free(field);
    free(model);
    return picture;
}

TEST(a_picture_is_trimmed_and_anchored_on_the_origin)
{
    Model *model = new_model();
    part(model, &STEEL);
    BOX(model, V(15, 25, 0), V(5, 10, 5));
    Picture picture = render_and_free(model, (Camera){.zoom = 2});
    assert_int_equal(picture.width, 20);
    assert_int_equal(picture.height, 40);
    assert_int_equal(picture.anchor_x, -20);
    assert_int_equal(picture.anchor_y, 70);
    picture_free(&picture);
}

TEST(in_the_third_view_a_model_faces_left)
{
    Model *model = new_model();
    part(model, &FIRE);
    BALL(model, V(0, 0, 30), 4);
    Picture picture = render_and_free(model, (Camera){.yaw = 90});
    assert_int_equal(picture.anchor_x, 34);
    assert_int_equal(picture_get(&picture, 4, 4).a, ALPHA_GLOW);
    picture_free(&picture);
}

TEST(from_an_eye_what_is_half_as_far_is_twice_as_large)
{
    for (int scale = 1; scale <= 2; scale++) {
        Model *model = new_model();
        part(model, &STEEL);
        BOX(model, V(15, 25, scale == 1 ? -.5f : 99.5f), V(5, 10, .5f));
        Picture picture = render_and_free(model, (Camera){.eye = V(0, 15, 200)});
        assert_int_equal(picture.width, 10 * scale);
        assert_int_equal(picture.height, 20 * scale);
        assert_int_equal(picture.anchor_x, -10 * scale);
        assert_int_equal(picture.anchor_y, 15 + 20 * scale);
        picture_free(&picture);
    }
}

static void add_random_part(Model *model, int seed)
{
    model->bone = joint(WORLD, mul(scatter(seed, 1), 16), mul(scatter(seed, 2), 180));
    part(model, &STEEL);
    BOX(model, V(0, 0, 0), V(6, 8, 4), .bevel = 1, .taper = .2);
    LIMB(model, V(0, 0, 0), mul(scatter(seed, 3), 16), 3, 1.5, .k = 2);
    CYL(model, V(0, 0, 0), mul(scatter(seed, 4), 16), 2, 4);
    TORUS(model, V(0, 4, 0), 9, 1.5);
    ELL(model, mul(scatter(seed, 5), 6), V(3, 5, 4), .op = CUT);
}

/* Without any culling. */
static float distance_to_everything(const Model *model, Vec point)
{
    float nearest = 1e4f;
    for (int i = 0; i < model->part_count; i++) {
        ShapeList list = {0};
        for (int j = model->parts[i].first; j < model->parts[i].end; j++) {
            list.shapes[list.count++] = &model->shapes[j];
        }
        nearest = lo(nearest, shapes_distance(list.shapes, list.count, point));
    }
    return nearest;
}

TEST(culled_rays_stop_at_the_first_surface)
{
    Model *model = new_model();
    Bundle *bundle = memory_alloc(1, sizeof *bundle);
    for (int seed = 0; seed < 6; seed++) {
        add_random_part(model, seed);
    }
    int hits = 0;
    for (int i = 0; i < 150; i++) {
        Ray middle = {V(22 * scatter(i, 6).x, 22 * scatter(i, 6).y, 40), V(0, 0, -1)};
        Ray ray = {mad(middle.from, scatter(i, 7), 2), middle.direction};
        bundle_gather(bundle, model, middle, 4, 0);
        Hit hit = bundle_trace(bundle, ray, 80, 1);
        for (int t = 0; t < (int)hit.depth; t++) {
            assert_true(distance_to_everything(model, mad(ray.from, ray.direction, t)) > -.2f);
        }
        if (hit.part) {
            assert_true(fabsf(distance_to_everything(
                            model, mad(ray.from, ray.direction, hit.depth))) < .2f);
            hits++;
        }
    }
    assert_true(hits > 40);
    free(bundle);
    free(model);
}

TEST(a_palette_keeps_alpha_exactly_and_colours_closely)
{
    enum { SIDE = 64 };
    static const int ALPHAS[] = {0, ALPHA_GLOW, ALPHA_SOLID};
    Picture picture = picture_new(SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        const Material *material = i % 2 ? &HIDE : &PLATE;
        picture_put(&picture, i % SIDE, i / SIDE, ramp(material->ramp, hash(i, 0, 0)),
                    ALPHAS[i % 3]);
    }
    uint8_t indices[SIDE * SIDE];
    Palette palette = palette_reduce(&picture, indices);
    for (int i = 0; i < SIDE * SIDE; i++) {
        Pixel entry = palette.entries[indices[i]];
        assert_int_equal(entry.a, picture.pixels[i].a);
        assert_true(len(sub(pixel_colour(entry), pixel_colour(picture.pixels[i]))) < .05f);
    }
    picture_free(&picture);
}

TEST(a_bent_limb_keeps_the_lengths_of_its_bones)
{
    for (int i = 0; i < 100; i++) {
        Vec root = mul(scatter(i, 1), 50);
        Vec tip = mad(root, unit(scatter(i, 2)), 12 + 37 * hash(i, 3, 0));
        Vec knee = bend(root, tip, 30, 20, scatter(i, 4));
        assert_near(len(sub(knee, root)), 30, .05f);
        assert_near(len(sub(knee, tip)), 20, .05f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_is_trimmed_and_anchored_on_the_origin),
        cmocka_unit_test(in_the_third_view_a_model_faces_left),
        cmocka_unit_test(from_an_eye_what_is_half_as_far_is_twice_as_large),
        cmocka_unit_test(culled_rays_stop_at_the_first_surface),
        cmocka_unit_test(a_palette_keeps_alpha_exactly_and_colours_closely),
        cmocka_unit_test(a_bent_limb_keeps_the_lengths_of_its_bones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
