/* Packs that repaint the game's pictures go on fitting when those are remade. */
#include <stdio.h>

#include "art/art_history.h"
#include "planned.h"

static Loaded *load_with_pack(void)
{
    put_room("a.cmap", "", "");
    return load_map("a.cmap", "pack");
}

TEST(a_repainting_of_a_picture_of_version_1_0_keeps_that_one_s_anchor_scale_and_neighbours)
{
    put_picture("pack/sprites/barrel/a0.png", 50, 96, NULL);
    put_picture("pack/sprites/stoker/a2a8.png", 93, 133, NULL);
    put_picture("pack/sprites/flash_pistol/a0.png", 181, 192, NULL);
    Loaded *loaded = load_with_pack();

    const Drawing *barrel = drawing_of(plan_sprite(loaded, "barrel", "A", false), 'A', 1);
    assert_near(barrel->density.down, 2.25, 0);
    assert_true(barrel->anchor_x == 25 && barrel->anchor_y == 90);

    const SpritePlan *stoker = plan_sprite(loaded, "stoker", "A", false);
    assert_contains(drawing_of(stoker, 'A', 8)->file->path, "pack/sprites");
    assert_near(drawing_of(stoker, 'A', 8)->density.down, 2.25, 0);
    assert_contains(drawing_of(stoker, 'A', 5)->file->path, "assets/sprites");

    const Drawing *flash = drawing_of(plan_sprite(loaded, "flash_pistol", "A", true), 'A', 1);
    assert_near(flash->density.down, 540, 0);
    assert_true(flash->anchor_x == 49 && flash->anchor_y == 322 && !flash->soft);
    assert_no_faults(&loaded->faults);
}

TEST(a_pack_s_scale_that_resizes_a_repainting_gets_a_warning)
{
    put_text("pack/pack.ini", "[pack]\npixels_per_unit = 0.75\n");
    put_picture("pack/sprites/barrel/a0.png", 50, 96, NULL);
    Loaded *loaded = load_with_pack();
    assert_near(drawing_of(plan_sprite(loaded, "barrel", "A", false), 'A', 1)->density.down, 0.75,
                0);
    assert_fault(&loaded->faults,
                 "a0.png: warning: the scale in pack.ini draws this repainting at 300%");

    static const char *const CURES[][2] = {
        {"pack/pack.ini", "[pack]\npixels_per_unit = 2.25\n"},
        {"pack/sprites/barrel/sprite.ini", "[sprite]\npixels_per_unit = 1\n"},
    };
    for (size_t i = 0; i < COUNT_OF(CURES); i++) {
        put_text(CURES[i][0], CURES[i][1]);
        loaded = load_with_pack();
        plan_sprite(loaded, "barrel", "A", false);
        assert_no_faults(&loaded->faults);
    }
}

static float scale_of(ArtLoader *loader, const Asset *asset)
{
    Arena *arena = &loader->arena;
    const char *path = path_join(arena, path_folder(arena, asset->entry->folded), "sprite.ini");
    Buffer bytes = {0};
    assert_true(pack_read(asset->pack, pack_find(asset->pack, path), &bytes, loader->diagnostics));
    const Scale scale =
        manifest_read_sprite(path, bytes.bytes, bytes.size, loader->diagnostics).scale;
    buffer_free(&bytes);
    return scale.screen_lines > 0 ? (float)scale.screen_lines : scale.pixels_per_unit;
}

/* Writes the picture's line if the history lacks it. */
static bool is_recorded(ArtLoader *loader, const Asset *asset, FILE *missing)
{
    const ImageHeader header =
        art_open_picture(loader, locate_asset(loader->content, asset))->header;
    const PastPicture *past = art_history_find(loader, asset, header);
    const float scale = scale_of(loader, asset);
    if (past != NULL && past->anchor_x == header.anchor_x && past->anchor_y == header.anchor_y &&
        past->scale > scale * 0.9999F && past->scale < scale * 1.0001F) {
        return true;
    }
    assert_true(fprintf(missing, "%s %d %d %g\n", art_history_key(&loader->arena, asset, header),
                        header.anchor_x, header.anchor_y, (double)scale) > 0);
    return false;
}

TEST(every_picture_of_the_game_is_in_the_history)
{
    put_room("a.cmap", "", "");
    Loaded *loaded = load_map("a.cmap", NULL);
    ArtLoader loader = {loaded->content, loaded->level, &loaded->faults};
    FILE *missing = fopen(BUILD_FOLDER "/" ART_HISTORY_FILE, "w");
    assert_non_null(missing);
    int32_t pictures = 0;
    int32_t recorded = 0;
    for (size_t i = 0; i < loaded->content->catalogue.count; i++) {
        const Asset *asset = &loaded->content->catalogue.items[i];
        if (asset->kind == ASSET_SPRITE) {
            pictures++;
            recorded += is_recorded(&loader, asset, missing);
        }
    }
    assert_int_equal(fclose(missing), 0);
    art_release_loader(&loader);
    assert_no_faults(&loaded->faults);
    assert_true(pictures > 1000);
    if (recorded < pictures) {
        fail_msg("%d pictures are new: append %s to assets/%s", pictures - recorded,
                 BUILD_FOLDER "/" ART_HISTORY_FILE, ART_HISTORY_FILE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(
            a_repainting_of_a_picture_of_version_1_0_keeps_that_one_s_anchor_scale_and_neighbours),
        sandbox_test(a_pack_s_scale_that_resizes_a_repainting_gets_a_warning),
        sandbox_test(every_picture_of_the_game_is_in_the_history),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
