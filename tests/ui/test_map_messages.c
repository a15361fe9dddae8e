/* What a map says, on the HUD. */
#include "cinderhold/ui/hud.h"
#include "support/scene.h"
#include "support/test.h"

TEST(a_note_is_for_its_reader_and_a_trigger_speaks_to_all)
{
    Scene *scene =
        scene_open("[map]\nformat = 2\n[legend]\nN = wall message=\"Keep out\"\n"
                   "[grid]\n####\n#..N\n#..#\n####\n[things]\n1 2.5 1.5 0\n2 1.5 2.5 0\n"
                   "[triggers]\non start: wait 1, say \"Go\", objective \"Leave\", wait 1, "
                   "objective \"\"\n",
                   .players = 2, .mode = MODE_COOP);
    static Hud huds[2];
    scene_run(scene, 1, (TicCommand){.buttons = BUTTON_USE});
    for (int32_t player = 0; player < 2; player++) {
        hud_tic(&huds[player], scene->world, player);
        assert_string_equal(huds[player].lines[HUD_LINES - 1].text, "Go");
        assert_string_equal(huds[player].lines[HUD_LINES - 2].text, player == 0 ? "Keep out" : "");
        assert_string_equal(huds[player].objective.text, "Leave");
        assert_true(huds[player].objective.tics_left > 0);
    }
    scene_wait(scene, 1);
    hud_tic(&huds[0], scene->world, 0);
    assert_int_equal(huds[0].objective.tics_left, 0);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_note_is_for_its_reader_and_a_trigger_speaks_to_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
