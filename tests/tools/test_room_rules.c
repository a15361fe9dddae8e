/* What a room of the Descent may hold. */
#include "cinderhold/tools/descent.h"
#include "support/faults.h"
#include "support/put.h"
#include "support/tree.h"

#define ROOMS BUILD_FOLDER "/tests/room-rules/descent/works/"

static void check_room(const char *path, Diagnostics *diagnostics)
{
    put_text(path, "[map]\nformat = 2\n[legend]\nJ = wall tag=join\nS = switch target=out\n"
                   "[grid]\n#JJ#\n#..S\n#..#\n#JJ#\n[things]\nplayer 1.5 2.5\n"
                   "[triggers]\non out: exit\n");
    Content *content = content_open(path, NULL, 0, diagnostics);
    assert_non_null(content);
    descent_check_room(content, shipped_tables(), path, diagnostics);
    content_close(content);
}

TEST(a_trigger_ends_the_level_only_from_an_exit_room)
{
    Diagnostics diagnostics = {0};
    tree_remove(ROOMS);
    check_room(ROOMS "exit-a.cmap", &diagnostics);
    assert_no_faults(&diagnostics);
    check_room(ROOMS "a.cmap", &diagnostics);
    assert_fault(&diagnostics, "a.cmap:14:9: error: only a room named exit-");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trigger_ends_the_level_only_from_an_exit_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
