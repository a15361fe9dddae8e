#include <string.h>

#include "content_state.h"
#include "sandbox.h"

TEST(paths_are_joined_and_tidied)
{
    static const char *const CASES[][3] = {
        {".", "a.png", "a.png"},    {"maps", "../art/./a.png", "art/a.png"},
        {"a", "..\\..\\b", "../b"}, {"a/b/", "/c//d/", "/c/d"},
        {"/", "..", "/"},           {"a", "..", "."},
        {"..", "../a", "../../a"},  {"a", "C:\\art\\b", "C:/art/b"},
        {"/", "a", "/a"},           {"C:/a", "../../b", "C:/b"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(path_join(sandbox_arena(), CASES[i][0], CASES[i][1]), CASES[i][2]);
    }
    assert_string_equal(path_relative(sandbox_arena(), "one/two", "one/twofold/a"), "../twofold/a");
    assert_string_equal(path_relative(sandbox_arena(), "one", "one/."), ".");
    assert_string_equal(path_stem(sandbox_arena(), "a.b/c.d.e"), "c.d");
}

TEST(a_write_replaces_the_file_or_says_why_not)
{
    Diagnostics faults = {0};
    Buffer bytes = {0};
    put_text("save", "the old and longer one");
    const uint64_t old = system_identity("save");
    assert_true(file_write("save", "new", 3, &faults));
    assert_int_not_equal(system_identity("save"), old);
    assert_true(file_read("save", 3, &bytes, &faults));
    assert_string_equal(buffer_text(&bytes), "new");
    assert_false(file_write("nowhere/save", "new", 3, &faults));
    assert_fault(&faults, "nowhere/save: error: cannot write the file");
    buffer_free(&bytes);
}

TEST(a_read_stops_at_its_limit)
{
    Diagnostics faults = {0};
    Buffer bytes = {0};
    put_text("folder/four", "1234");
    assert_false(file_read("folder/four", 3, &bytes, &faults));
    assert_int_equal(bytes.capacity, 0);
    assert_fault(&faults, "larger than the limit");
    assert_false(file_read("folder", 3, &bytes, &faults));
    assert_fault(&faults, "folder: error: cannot read");
    assert_false(file_read("missing", 3, &bytes, &faults));
    assert_fault(&faults, "missing: error: cannot read");
}

TEST(saves_and_new_files_are_noticed_but_not_an_editors_clutter)
{
    put_room("a.cmap", "# = wall texture=mine", "");
    put_picture("textures/mine.png", 4, 4, NULL);
    Loaded *loaded = load_map_with_art("a.cmap", NULL);
    assert_false(content_changed(loaded->content));
    put_text("a.cmap~", "backup");
    assert_false(content_changed(loaded->content));
    assert_true(file_write("a.cmap", "saved by renaming", 17, &loaded->faults));
    assert_true(content_changed(loaded->content));
    assert_false(content_changed(loaded->content));
    put_picture("textures/mine.png", 90, 90, NULL);
    assert_true(content_changed(loaded->content));
    assert_true(file_remove("textures/mine.png"));
    assert_true(content_changed(loaded->content));
}

static void put_pack(const char *path, const char *sound)
{
    put_text("sound", sound);
    if (file_type(path) == FILE_TYPE_WAD) {
        put_wad(path, &(Lump){"DSPISTOL", sound, strlen(sound)}, 1);
    } else {
        put_in_zip(path, "DSPISTOL.lmp", "sound");
    }
}

TEST(a_pack_in_use_can_be_replaced_and_is_never_read_by_its_old_directory)
{
    static const char *const NAMES[][2] = {{"a.zip", "new.zip"}, {"a.wad", "new.wad"}};
    put_room("a.cmap", "", "");
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const char *name = NAMES[i][0];
        put_pack(name, "old");
        put_pack(NAMES[i][1], "a new one");
        Loaded *loaded = load_map("a.cmap", name);
        const Location lump =
            locate_file(loaded->content, path_join(sandbox_arena(), name, "DSPISTOL.lmp"));
        Buffer bytes = {0};
        assert_true(location_read(lump, &bytes, &loaded->faults));
        assert_string_equal(buffer_text(&bytes), "old");
        assert_true(file_rename(NAMES[i][1], name));
        assert_true(content_changed(loaded->content));
        assert_false(location_read(lump, &bytes, &loaded->faults));
        assert_fault(&loaded->faults, "its pack has changed");
        buffer_free(&bytes);
    }
}

TEST(a_recording_that_is_renamed_goes_on_under_its_new_name)
{
    FILE *first = file_create("latest");
    assert_non_null(first);
    assert_true(file_rename("latest", "previous"));
    FILE *second = file_create("latest");
    assert_non_null(second);
    fputs("first", first);
    fclose(first);
    fclose(second);
    assert_int_equal(file_info("previous").size, strlen("first"));
    assert_int_equal(file_info("latest").size, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandbox_test(paths_are_joined_and_tidied),
        sandbox_test(a_write_replaces_the_file_or_says_why_not),
        sandbox_test(a_read_stops_at_its_limit),
        sandbox_test(saves_and_new_files_are_noticed_but_not_an_editors_clutter),
        sandbox_test(a_pack_in_use_can_be_replaced_and_is_never_read_by_its_old_directory),
        sandbox_test(a_recording_that_is_renamed_goes_on_under_its_new_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
