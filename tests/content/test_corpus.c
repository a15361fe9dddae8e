/* Other people's maps and sprites, against the results listed with them. Skipped unless the
 * variable CINDERHOLD_CORPUS names their folder. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "planned.h"
#include "sandbox.h"
#include "support/shipped.h"

enum { COLUMNS_MAX = 16 };

typedef struct {
    const char *folder;
    char *next;
    const char *cells[COLUMNS_MAX];
    const char *path; /* of the file that the row is about */
} Listing;

static Listing open_listing(const char *folder, const char *name)
{
    Listing listing = {path_join(sandbox_arena(), getenv("CINDERHOLD_CORPUS"), folder)};
    Buffer text = {0};
    read_whole_file(path_join(sandbox_arena(), listing.folder, name), &text);
    listing.next = strchr(arena_string(sandbox_arena(), buffer_text(&text)), '\n') + 1;
    buffer_free(&text);
    return listing;
}

static bool next_row(Listing *listing)
{
    char ending = *listing->next == '\0' ? '\0' : '\t';
    if (ending == '\0') {
        return false;
    }
    for (int32_t column = 0; column < COLUMNS_MAX; column++) {
        listing->cells[column] = ending == '\t' ? listing->next : "";
        if (ending != '\t') {
            continue;
        }
        listing->next += strcspn(listing->next, "\t\n");
        ending = *listing->next;
        *listing->next = '\0';
        listing->next += ending != '\0';
    }
    listing->path = path_join(sandbox_arena(), listing->folder, listing->cells[0]);
    return true;
}

static bool has(const char *text, const char *part)
{
    return strstr(text, part) != NULL;
}

static void assert_listed(const Listing *listing, int32_t column, int64_t value)
{
    if (strtol(listing->cells[column], NULL, 10) != value) {
        fail_msg("%s: column %d is %s, not %lld", listing->path, column, listing->cells[column],
                 (long long)value);
    }
}

static void assert_causes_are_named(const char *reasons, Diagnostics *faults)
{
    static const char *const CAUSES[][2] = {
        {"missing-key", "is missing"},
        {"colour-syntax", "colour"},
        {"colour-range", "out of range"},
        {"several-players", "more than one player"},
        {"no-player", "no player"},
        {"no-map", "no map"},
        {"empty-file", "empty"},
        {"empty-path", "is empty"},
        {"duplicate-conflict", "given twice"},
        {"several-paths", "more than one path"},
        {"junk-line", "ignored"},
        {"header-inside-map", "inside the map"},
    };
    Buffer text = {0};
    diagnostics_format(faults, &text);
    for (size_t i = 0; i < COUNT_OF(CAUSES); i++) {
        if (has(reasons, CAUSES[i][0])) {
            assert_contains(buffer_text(&text), CAUSES[i][1]);
        }
    }
    buffer_free(&text);
}

TEST(every_cub3d_map_gives_its_listed_result)
{
    enum { VERDICT = 1, WIDTH, HEIGHT, X, Y, FACING, REASON, CLOSED = 9, TEXTURES = 14 };
    int32_t count = 0;
    for (Listing row = open_listing("cub", "expected.tsv"); next_row(&row); count++) {
        Loaded *loaded = load_map(row.path, NULL);
        const bool playable = has(row.cells[CLOSED], "yes") && !has(row.cells[FACING], "-");
        if (playable != (loaded->level != NULL)) {
            fail_msg("%s should %s", row.path, playable ? "load" : "be refused");
        }
        if (has(row.cells[VERDICT], "bad")) {
            assert_causes_are_named(row.cells[REASON], &loaded->faults);
        } else if (has(row.cells[VERDICT], "ok")) {
            assert_int_equal(loaded->faults.count, 1); /* It has no exit. */
        }
        if (loaded->level == NULL) {
            continue;
        }
        assert_listed(&row, WIDTH, loaded->facts.width);
        assert_listed(&row, HEIGHT, loaded->facts.height);
        assert_listed(&row, X, fixed_floor(loaded->facts.player.x));
        assert_listed(&row, Y, fixed_floor(loaded->facts.player.y));
        assert_int_equal("ENWS"[loaded->facts.player_angle / ANGLE_90], row.cells[FACING][0]);
        if (!has(row.cells[VERDICT], "bad")) {
            diagnostics_free(&loaded->faults);
            assert_true(
                content_check_art(loaded->content, loaded->level, loaded->tables, &loaded->faults));
            if (has(row.cells[TEXTURES], "all")) {
                assert_no_faults(&loaded->faults);
            }
        }
    }
    assert_int_equal(count, 106);
}

TEST(every_tiled_map_gives_its_listed_counts)
{
    enum { VERDICT = 1, ORIENTATION, WIDTH, HEIGHT, LAYERS, OBJECTS, FEATURES = 8 };
    int32_t count = 0;
    for (Listing row = open_listing("tiled", "expected.tsv"); next_row(&row); count++) {
        Loaded *loaded = load_map(row.path, NULL);
        const MapFacts *facts = &loaded->facts;
        Buffer layers = {0};
        for (size_t i = 0; i < facts->tile_layer_count; i++) {
            buffer_format(&layers, "%s[\"%s\", %d]", i > 0 ? ", " : "", facts->tile_layers[i].name,
                          (int)facts->tile_layers[i].cells);
        }
        assert_true(facts->is_tiled);
        assert_string_equal(arena_format(sandbox_arena(), "[%s]", buffer_text(&layers)),
                            row.cells[LAYERS]);
        buffer_free(&layers);
        assert_listed(&row, OBJECTS, facts->objects);
        if (!has(row.cells[FEATURES], "infinite")) {
            assert_listed(&row, WIDTH, facts->width);
            assert_listed(&row, HEIGHT, facts->height);
        }
        if (has(row.cells[VERDICT], "refuse")) {
            assert_fault(&loaded->faults, row.cells[ORIENTATION]);
        } else if (has(row.cells[VERDICT], "missing")) {
            assert_fault(&loaded->faults, "is missing");
        } else if (facts->things < 0) {
            assert_no_faults(&loaded->faults); /* It was not made into a level: show why. */
        }
    }
    assert_int_equal(count, 77);
}

TEST(every_sprite_has_its_listed_place_size_and_anchor)
{
    enum { SPRITE = 1, FRAME, VIEW, MIRRORED_FRAME, MIRRORED_VIEW, WIDTH, HEIGHT, X, Y };
    Listing row = open_listing("sprites", "expected.tsv");
    put_room("a.cmap", "", "");
    Loaded *loaded = load_map("a.cmap", row.folder);
    int32_t count = 0;
    for (; next_row(&row); count++) {
        for (int32_t side = 0; side < 2 && row.cells[FRAME + 2 * side][0] != '-'; side++) {
            const char *frame = row.cells[FRAME + 2 * side];
            const int32_t view = int_max(row.cells[VIEW + 2 * side][0] - '0', 1);
            const SpritePlan *plan = plan_sprite(loaded, row.cells[SPRITE], frame, false);
            const Drawing *drawing = drawing_of(plan, frame[0], view);
            assert_string_equal(drawing->file->path, row.path);
            assert_int_equal(plan->slots[frame[0] - 'A'][view - 1].mirrored, side);
            const bool anchored = strcmp(row.cells[X], "-") != 0;
            assert_listed(&row, WIDTH, drawing->area.width);
            assert_listed(&row, anchored ? Y : HEIGHT, drawing->anchor_y);
            assert_int_equal(drawing->anchor_x,
                             anchored ? strtol(row.cells[X], NULL, 10) : drawing->area.width / 2);
        }
    }
    assert_int_equal(count, 30);
}

int main(void)
{
    const char *corpus = getenv("CINDERHOLD_CORPUS");
    if (corpus == NULL || corpus[0] == '\0') {
        return TEST_SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        sandbox_test(every_cub3d_map_gives_its_listed_result),
        sandbox_test(every_tiled_map_gives_its_listed_counts),
        sandbox_test(every_sprite_has_its_listed_place_size_and_anchor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
