#include <string.h>

#include "cinderhold/tools/plan.h"
#include "support/scene.h"
#include "support/test.h"

static Image load_nothing(void *context, const char *name)
{
    (void)context, (void)name;
    return (Image){0};
}

/* With no font, only a fault's mark on the map can show. */
static bool is_marked(const World *world, Place place)
{
    Skin *skin = skin_create(load_nothing, NULL);
    Diagnostics faults = {0};
    diagnostics_warning(&faults, place, "odd");
    Image plain = plan_draw(&(Plan){world, ""}, skin);
    Image marked = plan_draw(&(Plan){world, "", .faults = &faults}, skin);
    const bool differs = memcmp(plain.pixels, marked.pixels,
                                (size_t)(plain.width * plain.height) * sizeof(Pixel)) != 0;
    image_free(&plain);
    image_free(&marked);
    diagnostics_free(&faults);
    skin_free(skin);
    return differs;
}

TEST(a_fault_is_marked_only_if_it_is_in_the_map)
{
    Scene *scene = scene_open("[grid]\n####\n#..#\n####\n[things]\nplayer 1.5 1.5 0\n");
    Place place = scene->level->things[0].place;
    assert_true(is_marked(scene->world, place));
    place.file = "tables/mod.ini";
    assert_false(is_marked(scene->world, place));
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_is_marked_only_if_it_is_in_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
