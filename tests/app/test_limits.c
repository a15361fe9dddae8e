/* Each limit on input is refused by name, by the real program, under a 1 GiB cap on memory. */
#include <string.h>
#include <zlib.h>

#include "cinderhold/content/files.h"
#include "program.h"
#include "support/test.h"

#define ROOM "[grid]\n####\n#..X\n####\n[things]\n1 1.5 1.5 0\n"
#define TILED_MAP                                                                                  \
    "<map orientation=\"orthogonal\" width=\"4\" height=\"4\" tilewidth=\"8\" tileheight=\"8\">"

/* The sanitizers reserve far more address space than the cap. */
static Outputs run_capped(const char *arguments)
{
    return program_run_limited(SANITIZED ? "" : "ulimit -v 1048576;", arguments);
}

static void assert_refused(const char *arguments, const char *file, const char *reason)
{
    const Outputs outputs = run_capped(arguments);
    assert_contains(outputs.errors, file);
    assert_contains(outputs.errors, reason);
    assert_int_equal(outputs.status, 1);
}

static void write_repeated(const char *name, const char *head, const char *part, size_t times,
                           const char *tail)
{
    Buffer text = {0};
    buffer_append_text(&text, head);
    for (size_t i = 0; i < times; i++) {
        buffer_append_text(&text, part);
    }
    buffer_append_text(&text, tail);
    put_bytes(name, text.bytes, text.size);
    buffer_free(&text);
}

TEST(the_size_of_a_grid_and_the_height_of_its_walls)
{
    write_repeated("wide.cmap", "[map]\nformat = 1\n[grid]\n", "#", 1025, "\n");
    assert_refused("sim wide.cmap", "wide.cmap:4:", "1024");
    write_repeated("tall.cub", "NO a\n", "111\n", 1025, "");
    assert_refused("sim tall.cub", "tall.cub", "1024");
    put_text("vast.tmj", "{\"orientation\":\"orthogonal\",\"width\":1200000000,\"height\":9,"
                         "\"tilewidth\":8,\"tileheight\":8,\"layers\":[]}");
    assert_refused("sim vast.tmj", "vast.tmj", "1024");
    put_text("high.cmap", "[map]\nformat = 1\nheight = 1025\n" ROOM);
    assert_refused("sim high.cmap", "high.cmap:3:", "1024");
}

TEST(the_number_of_things)
{
    write_repeated("crowd.cmap", "[map]\nformat = 1\n" ROOM, "34 2.5 1.5 0\n", 65536, "");
    assert_refused("sim crowd.cmap", "crowd.cmap:", "65536");
}

TEST(a_full_world_skips_its_spawns_and_plays_on)
{
    write_repeated("full.cmap", "[map]\nformat = 1\n" ROOM, "34 2.5 1.5 0\n", 65535, "");
    put_text("fire.txt", "30 fire\n1 turn=0 forward\n20 forward\n1 use\n");
    put_text("empty.cmap", "[map]\nformat = 1\n" ROOM);
    assert_contains(run_capped("sim empty.cmap --input fire.txt").out, "\"puff\"");
    const Outputs outputs = run_capped("sim full.cmap --input fire.txt");
    assert_int_equal(outputs.status, 0);
    assert_null(strstr(outputs.out, "\"puff\""));
    assert_contains(outputs.out, "\"event\":\"exit\"");
}

TEST(the_size_of_a_file)
{
    write_repeated("heavy.cmap", "[map]\nformat = 1\n" ROOM,
                   "; sixty-four bytes of comment, to make this file far too large\n\n", 1 << 20,
                   "");
    assert_refused("sim heavy.cmap", "heavy.cmap", "64 MiB");
    file_remove("heavy.cmap");
    assert_refused("sim /dev/zero", "/dev/zero", "error");
}

TEST(the_size_of_a_picture)
{
    uint8_t png[] = "\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR\0\0\x75\x30\0\0\x75\x30\x08\x06\0\0\0\0\0\0";
    const uLong sum = crc32(0, png + 12, 17);
    for (size_t i = 0; i < 4; i++) {
        png[29 + i] = (uint8_t)(sum >> (24 - 8 * i));
    }
    put_bytes("huge/textures/wall.png", png, sizeof png);
    put_text("room.cmap", "[map]\nformat = 1\n" ROOM);
    assert_refused("shot room.cmap -o room.png --pack huge", "wall.png", "8192");
}

/* A style for each, whose texture is `format` with its number. */
static void write_many_textures(const char *format, int32_t count)
{
    Buffer text = {0};
    buffer_append_text(&text, "[map]\nformat = 1\nsymbol_length = 3\n[legend]\nWWW = wall\n");
    for (int32_t i = 0; i < count; i++) {
        buffer_format(&text, "%c%c%c = floor floor=", 'a' + i / 676, 'a' + i / 26 % 26,
                      'a' + i % 26);
        buffer_format(&text, format, i);
        buffer_append_text(&text, "\n");
    }
    buffer_append_text(&text,
                       "[grid]\nWWWWWWWWWWWW\nWWWaaaaabWWW\nWWWWWWWWWWWW\n[things]\n1 1.5 1.5 0\n");
    put_bytes("many.cmap", text.bytes, text.size);
    buffer_free(&text);
}

TEST(flat_colours_cost_next_to_nothing_and_small_tiles_count_in_full)
{
    write_many_textures("%06x", 20000);
    assert_int_equal(run_capped("shot many.cmap -o many.png --size 64x48").status, 0);
    write_repeated("tiles.xpm", "/* XPM */ \"8000 2 1 1\", \"a c red\", \"", "a", 8000, "\"");
    write_many_textures("tiles.xpm#%d,0,2,2", 6000);
    assert_refused("shot many.cmap -o many.png", "many.cmap", "512 MiB");
}

TEST(nesting_entities_and_files_that_include_themselves)
{
    write_repeated("deep.tmx", TILED_MAP, "<group>", 100000, "");
    assert_refused("sim deep.tmx", "deep.tmx", "32");
    put_text("laughs.tmx",
             "<!DOCTYPE map [<!ENTITY a \"aaaaaaaaaa\"><!ENTITY b \"&a;&a;&a;&a;\">]>" TILED_MAP
             "&b;</map>");
    assert_refused("sim laughs.tmx", "laughs.tmx", "entit");
    put_text("self.tx", "<template><object template=\"self.tx\"/></template>");
    put_text("loop.tmx", TILED_MAP
             "<objectgroup><object template=\"self.tx\" x=\"1\" y=\"1\"/></objectgroup></map>");
    assert_refused("sim loop.tmx", "self.tx", "error");
}

TEST(a_newer_format)
{
    put_text("new.cmap", "[map]\nformat = 3\n" ROOM);
    assert_refused("sim new.cmap", "new.cmap:2:", "newer");
}

TEST(a_grid_past_the_limit_is_refused_without_reading_on)
{
    static const char *const FILES[][3] = {
        {"gap.cmap", "[map]\nformat = 1\n[grid]\n###", "###\n[nonsense]\n"},
        {"vast.tmx", "<map width=\"4\" height=\"2000\">", "<nonsense</map>"},
        {"vast.json", "{\"layers\": [nonsense],", "\"width\" : 2000, \"infinite\": false}"},
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        char arguments[32];
        snprintf(arguments, sizeof arguments, "check %s", FILES[i][0]);
        write_repeated(FILES[i][0], FILES[i][1], "\n", 3000, FILES[i][2]);
        const Outputs outputs = run_capped(arguments);
        assert_contains(outputs.errors, "limit of 1024");
        assert_contains(outputs.out, "1 error,");
    }
}

int main(void)
{
    program_enter("limits");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_size_of_a_grid_and_the_height_of_its_walls),
        cmocka_unit_test(the_number_of_things),
        cmocka_unit_test(a_full_world_skips_its_spawns_and_plays_on),
        cmocka_unit_test(the_size_of_a_file),
        cmocka_unit_test(the_size_of_a_picture),
        cmocka_unit_test(flat_colours_cost_next_to_nothing_and_small_tiles_count_in_full),
        cmocka_unit_test(nesting_entities_and_files_that_include_themselves),
        cmocka_unit_test(a_newer_format),
        cmocka_unit_test(a_grid_past_the_limit_is_refused_without_reading_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
