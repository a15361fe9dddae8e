#include "cinderhold/formats/rewind.h"
#include "cinderhold/sim/snapshot.h"
#include "support/brawl.h"
#include "support/scene.h"
#include "support/test.h"

enum { TICS_MAX = 8000 };

typedef struct {
    Scene *scene;
    Rewind *history;
    Flailer flailer;
    uint64_t hashes[TICS_MAX];
} Game;

static void begin(Game *game, Scene *scene)
{
    *game = (Game){scene, rewind_create(scene->world), {{3}}, {world_hash(scene->world)}};
}

static void play(Game *game, int32_t tics, bool hashed)
{
    World *world = game->scene->world;
    for (int32_t i = 0; i < tics; i++) {
        const TicCommand command = flailer_next(&game->flailer);
        rewind_record(game->history, world, &command);
        world_tic(world, &command);
        game->hashes[world->tic] = hashed ? world_hash(world) : 0;
    }
}

static void go_back(Game *game, int32_t wanted, int32_t expected)
{
    World *world = rewind_to(game->history, wanted);
    assert_non_null(world);
    assert_int_equal(world->tic, expected);
    assert_int_equal(world_hash(world), game->hashes[expected]);
    world_free(game->scene->world);
    game->scene->world = world;
}

static void end(Game *game)
{
    rewind_free(game->history);
    scene_close(game->scene);
}

TEST(it_goes_back_a_whole_minute_and_no_farther)
{
    static Game game;
    begin(&game, scene_open(BRAWL_MAP, .god = true));
    play(&game, 2500, true);
    for (int32_t tic = 2500; tic >= 400; tic -= 53) {
        go_back(&game, tic, tic);
    }
    go_back(&game, 0, 2500 - REWIND_TICS);
    end(&game);
}

TEST(it_goes_back_from_death)
{
    static Game game;
    begin(&game, scene_open(BRAWL_MAP, .skill = 5));
    while (thing_alive(scene_body(game.scene)) && game.scene->world->tic < REWIND_TICS - 10) {
        play(&game, 10, true);
    }
    assert_false(thing_alive(scene_body(game.scene)));
    go_back(&game, 10, 10);
    assert_true(thing_alive(scene_body(game.scene)));
    end(&game);
}

TEST(playing_on_after_a_rewind_replaces_the_future)
{
    static Game game;
    Random random = {11};
    begin(
        &game,
        scene_open("[grid]\n#####\n#...#\n#...#\n#####\n[things]\n1 1.5 1.5 0\nstoker 3.5 2.5 0\n",
                   .god = true));
    for (int32_t round = 0; round < 60; round++) {
        play(&game, 1 + random_below(&random, 900), true);
        const int32_t now = game.scene->world->tic;
        const int32_t wanted = now - random_below(&random, now > 6000 ? 3000 : 600);
        go_back(&game, wanted, int_max(wanted, rewind_earliest(game.history)));
        if (game.scene->world->tic > TICS_MAX - 1000) {
            break;
        }
    }
    end(&game);
}

TEST(a_crowded_world_stays_within_the_memory_bound)
{
    enum { SIDE = 140 };
    Buffer map = {0};
    buffer_append_text(&map, "[legend]\nc = floor thing=blood_pool\n[grid]\n");
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++) {
            buffer_append_text(&map, x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0 ? "#" : "c");
        }
        buffer_append_text(&map, "\n");
    }
    buffer_append_text(&map, "[things]\n1 1.5 1.5 0\n");
    static Game game;
    begin(&game, scene_open(buffer_text(&map)));
    play(&game, 300, false);
    play(&game, 1, true);
    play(&game, REWIND_TICS, false);
    assert_between(rewind_bytes(game.history), 1, REWIND_BYTES_MAX);
    go_back(&game, 0, 301);
    end(&game);
    buffer_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_goes_back_a_whole_minute_and_no_farther),
        cmocka_unit_test(it_goes_back_from_death),
        cmocka_unit_test(playing_on_after_a_rewind_replaces_the_future),
        cmocka_unit_test(a_crowded_world_stays_within_the_memory_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
