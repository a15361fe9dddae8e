#include "core/noise.h"
#include "relief/fittings.h"
#include "relief/glyphs.h"
#include "relief/light.h"

#include <string.h>

#include "support/test.h"

enum { STAND_IN = 0x7f };

TEST(noise_repeats_every_tile)
{
    for (int i = 0; i < 200; i++) {
        float x = hash(i, 1, 0) * TILE;
        float y = hash(i, 2, 0) * TILE;
        int cells = 3 + i % 6;
        assert_near(pattern_clouds(x, y, cells, i), pattern_clouds(x + TILE, y - TILE, cells, i),
                    .01);
        assert_near(pattern_cell(x, y, cells, cells, 1, i).edge,
                    pattern_cell(x - TILE, y + TILE, cells, cells, 1, i).edge, .01);
    }
}

TEST(moving_patterns_tile_and_move_and_end_as_they_began)
{
    float waves_moved = 0;
    float clouds_moved = 0;
    for (int i = 0; i < 200; i++) {
        float x = hash(i, 1, 0) * TILE;
        float y = hash(i, 2, 0) * TILE;
        float wave = pattern_waves(x, y, 0, 3 + i % 9, i);
        float cloud = pattern_drift(x, y, 20, 12, 0, 6, i);
        assert_near(wave, pattern_waves(x + TILE, y - TILE, .9999f, 3 + i % 9, i), .01);
        assert_near(cloud, pattern_drift(x + TILE, y - TILE, 20, 12, .9999f, 6, i), .01);
        waves_moved += fabsf(wave - pattern_waves(x, y, .25f, 3 + i % 9, i));
        clouds_moved += fabsf(cloud - pattern_drift(x, y, 20, 12, .25f, 6, i));
    }
    assert_true(waves_moved / 200 > .2f);
    assert_true(clouds_moved / 200 > .03f);
}

TEST(evening_out_removes_a_broad_patch_and_keeps_the_detail)
{
    Picture tile = picture_new(TILE, TILE);
    for (int i = 0; i < TILE * TILE; i++) {
        float grey = (i % 2 ? .5f : .3f) * (1 + .2f * cosf(2 * PI * (i % TILE) / TILE));
        picture_put(&tile, i % TILE, i / TILE, V(grey, grey, grey), ALPHA_GLOW);
    }
    assert_true(picture_get(&tile, 1, 9).g - picture_get(&tile, 65, 9).g > 45);
    weather_even_out(&tile);
    assert_in_range(picture_get(&tile, 1, 9).g - picture_get(&tile, 65, 9).g + 5, 0, 10);
    assert_true(picture_get(&tile, 1, 9).g - picture_get(&tile, 0, 9).g > 45);
    assert_int_equal(picture_get(&tile, 1, 9).a, ALPHA_GLOW);
    picture_free(&tile);
}

TEST(a_seed_changes_the_wear_of_a_tile_but_not_at_its_edges)
{
    const Weather weather = {S_RUST, .2f, 1};
    const Texel texel = {0, 1, 0, S_TEAL};
    const Relief first = {.tiles = true, .seed = 1};
    const Relief second = {.tiles = true, .seed = 2};
    float inside = 0;
    for (int i = 0; i < TILE; i++) {
        const Site edge = {i % 2 ? 0 : i, i % 2 ? i : TILE};
        const Site middle = {TILE / 2.f, i};
        assert_near(weather_wear(&first, weather, texel, edge).shade,
                    weather_wear(&second, weather, texel, edge).shade, 1e-4);
        inside += fabsf(weather_wear(&first, weather, texel, middle).shade -
                        weather_wear(&second, weather, texel, middle).shade);
    }
    assert_true(inside / TILE > .01f);
}

TEST(a_mark_over_the_edge_comes_back_only_on_a_tile)
{
    for (int tiles = 0; tiles < 2; tiles++) {
        Relief relief = relief_create(TILE, TILE, tiles);
        DISC(&relief, 0, 0, 10, 3, S_BRASS);
        const Texel *far = relief_texel(&relief, relief.columns - 1, relief.rows - 1);
        assert_int_equal(relief_texel(&relief, 0, 0)->surface, S_BRASS);
        assert_int_equal(far->surface, tiles ? S_BRASS : S_HOLE);
        relief_destroy(&relief);
    }
}

TEST(a_band_joins_itself_without_a_seam)
{
    Relief relief = relief_create(TILE, TILE, true);
    BAND(&relief, 20, 10, 2, S_IRON, .over = true);
    for (int column = 0; column < relief.columns; column++) {
        assert_near(relief_texel(&relief, column, 25 * RELIEF_FINE)->height, 2, .001);
    }
    relief_destroy(&relief);
}

TEST(a_tile_is_a_hole_or_solid_or_full_bright)
{
    Relief relief = relief_create(TILE, TILE, true);
    DISC(&relief, 30, 30, 20, 3, S_IRON);
    DISC(&relief, 90, 90, 20, 3, S_CYAN_GLOW);
    Picture picture = relief_light(&relief, (Weather){S_RUST, .1f, 1});
    assert_int_equal(picture_get(&picture, 30, 30).a, ALPHA_SOLID);
    assert_int_equal(picture_get(&picture, 90, 90).a, ALPHA_GLOW);
    assert_int_equal(picture_get(&picture, 90, 30).a, 0);
    for (int i = 0; i < TILE * TILE; i++) {
        assert_true(picture.pixels[i].a == 0 || picture.pixels[i].a >= ALPHA_GLOW);
    }
    picture_free(&picture);
    relief_destroy(&relief);
}

TEST(every_printable_latin_1_character_has_a_glyph_that_fits_its_cell)
{
    for (int character = '!'; character <= 0xff; character++) {
        bool printable = character < STAND_IN || character >= 0xa0;
        assert_int_equal(strcmp(glyph_source(character).body, glyph_source(STAND_IN).body) != 0,
                         printable);
        if (character != 0xa0) {
            Strokes glyph = strokes_from_text((const char[]){(char)character, 0}, 0);
            assert_true(glyph.count > 0);
            assert_true(glyph.right - glyph.left <= 12 && glyph.top <= 14.9f && glyph.bottom >= -4);
        }
    }
}

TEST(every_further_letter_has_a_glyph_that_fits_its_cell)
{
    for (int cell = 0; cell < FONT_MORE_GLYPHS; cell++) {
        assert_string_not_equal(glyph_further(cell).body, glyph_source(STAND_IN).body);
        Strokes glyph = strokes_from_glyph(glyph_further(cell));
        assert_true(glyph.count > 0);
        assert_true(glyph.right - glyph.left <= 12 && glyph.top <= 14.9f && glyph.bottom >= -4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(noise_repeats_every_tile),
        cmocka_unit_test(moving_patterns_tile_and_move_and_end_as_they_began),
        cmocka_unit_test(evening_out_removes_a_broad_patch_and_keeps_the_detail),
        cmocka_unit_test(a_seed_changes_the_wear_of_a_tile_but_not_at_its_edges),
        cmocka_unit_test(a_mark_over_the_edge_comes_back_only_on_a_tile),
        cmocka_unit_test(a_band_joins_itself_without_a_seam),
        cmocka_unit_test(a_tile_is_a_hole_or_solid_or_full_bright),
        cmocka_unit_test(every_printable_latin_1_character_has_a_glyph_that_fits_its_cell),
        cmocka_unit_test(every_further_letter_has_a_glyph_that_fits_its_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
