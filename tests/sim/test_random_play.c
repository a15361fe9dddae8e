/* Long runs of random input, on sound tables and on absurd ones. */
#include <string.h>

#include "cinderhold/sim/actions.h"
#include "cinderhold/sim/body.h"
#include "cinderhold/sim/snapshot.h"
#include "yard.h"

#define WARREN                                                                                     \
    "[legend]\nr = door key=red\nT = door tag=1\nS = switch target=1\nP = pushwall\ng = grate\n"   \
    "@ = teleport target=1\n"                                                                      \
    "[grid]\n"                                                                                     \
    "##############\n"                                                                             \
    "#...#....#...#\n"                                                                             \
    "#...D..P.D.P.#\n"                                                                             \
    "#.P.#....D...#\n"                                                                             \
    "#...P..g.#..@#\n"                                                                             \
    "##D###DD###T##\n"                                                                             \
    "#...#....S...#\n"                                                                             \
    "#.P.D.P..P...#\n"                                                                             \
    "#@..#....#.#r#\n"                                                                             \
    "############.#\n"                                                                             \
    "           ###\n"                                                                             \
    "[things]\n1 1.5 1.5 0\n2 5.5 1.5 0\n3 5.5 8.5 0\n14 8.5 8.5 90 tag=1\n"

static void steer(Random *random, TicCommand *commands)
{
    for (int32_t i = 0; i < PLAYERS_MAX; i++) {
        TicCommand *command = &commands[i];
        if (random_below(random, 12) == 0) {
            command->forward = (int8_t)(random_below(random, 4) == 0 ? -THRUST_RUN : THRUST_RUN);
            command->right = (int8_t)((random_below(random, 3) - 1) * THRUST_STRAFE_RUN);
        }
        const int32_t whim = random_below(random, 256);
        command->turn = whim < 8 ? (int32_t)random_next(random) : 0;
        static const uint8_t BUTTONS[64] = {BUTTON_FIRE, BUTTON_ALT, BUTTON_KICK, BUTTON_RELOAD};
        command->buttons = BUTTON_USE | BUTTONS[(whim + 55) % 64];
        command->weapon = (uint8_t)(whim == 10 ? 1 + random_below(random, 12) : 0);
    }
}

static void assert_no_body_is_in_a_solid(const World *world)
{
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        if ((thing->flags & THING_SOLID) && !body_fits(world, body_of(world, thing), thing)) {
            fail_msg("%s is stuck at %.3f, %.3f on tic %d of seed %d",
                     thing_actor(world, thing)->name, in_units(thing->position.x) / 64,
                     in_units(thing->position.y) / 64, world->tic, (int)world->setup.seed);
        }
    }
}

TEST(a_million_tics_with_use_hammered_leave_no_body_in_a_solid)
{
    enum { RUNS = 500, TICS = 2000 };
    Random random = {7};
    int32_t happened[EVENT_KIND_COUNT] = {0};
    for (uint64_t seed = 0; seed < RUNS; seed++) {
        Scene *scene = scene_open(WARREN "3002 10.5 1.5 0\n3006 2.5 6.5 0\n3001 7.5 1.5 0\n"
                                         "64 10.5 7.5 0\n71 7.5 6.5 0\n2035 6.5 3.5 0\n",
                                  .seed = seed, .skill = 1 + (int32_t)(seed % 5), .mode = MODE_COOP,
                                  .players = 1 + (int32_t)(seed % 3), .god = seed % 2 == 0);
        World *world = scene->world;
        TicCommand commands[PLAYERS_MAX] = {0};
        for (int32_t tic = 0; tic < TICS; tic++) {
            steer(&random, commands);
            world_tic(world, commands);
            assert_no_body_is_in_a_solid(world);
            for (size_t i = 0; i < world->event_count; i++) {
                happened[world->events[i].kind]++;
            }
            assert_int_equal(grid_door(&world->grid, 12, 8)->opened, 0);
        }
        scene_close(scene);
    }
    assert_true(happened[EVENT_DOOR] > 2000 && happened[EVENT_PUSHWALL] > 1000);
    assert_true(happened[EVENT_TELEPORT] > 500 && happened[EVENT_LOCKED] > 100);
}

static const char *pick(Random *random, const char *const *words, size_t count)
{
    return words[random_below(random, (int32_t)count)];
}

#define PICK(random, words) pick(random, words, COUNT_OF(words))

static const char *const ACTORS[] = {"odd0", "odd1", "odd2", "odd3", "player", "missile", "wisp"};
static const char *const LABELS[] = {"IDLE", "CHASE", "WINDUP", "WINDUP.melee", "STRIKE",
                                     "PAIN", "DEATH", "CORPSE", "USE",          "CHASE.raise"};

/* For each parameter whose name is in `names`. Any other is a length or an angle. */
static const struct {
    const char *names;
    const char *values[4];
} VALUES[] = {
    {" flash ", {"FLASH", "FLASH", "FLASH", "FLASH"}},
    {" odds ", {"wisp:1,excavator:1", "wisp:1", "stoker:1", "barrel:1"}},
    {" damage ", {"0", "1", "3*d5", "1000000"}},
    {" range throw ", {"0", "0.001", "64", "8192"}},
    {" nearer farther ", {"0", "0", "64", "8192"}},
    {" strength spacing ", {"1", "64", "1024", "1024"}},
    {" count limit tics rounds mass_limit ", {"1", "1", "2", "3"}},
    {" chance ", {"1", "128", "256", "256"}},
    {" pierce stagger parry delay cost health_below ", {"0", "0", "1", "16"}},
    {" pitch ", {"-80", "0", "0.001", "80"}},
    {" tracer ", {"none", "none", "ffffff", "000000"}},
    {" has item ", {"loot", "loot:1000000", "bullets", "bullets:1000000"}},
    {" pull exact_first breaks keep_health at_target sees released can_leap ",
     {"no", "no", "no", "yes"}},
};

static void write_value(Buffer *out, Random *random, const char *name, size_t first_actor,
                        uint32_t users)
{
    static const char *const LENGTHS[] = {"0", "0.001", "1", "30", "179"};
    static const char *const WEAPON_LABELS[] = {"READY", "FIRE", "ALT", "RELOAD"};
    if (strstr(name, "sound") != NULL || strcmp(name, "or_flash") == 0 ||
        strcmp(name, users == FOR_ACTORS ? "released" : "can_leap") == 0 ||
        (users == FOR_KICK && strcmp(name, "flash") == 0)) {
        return;
    }
    const char *value = PICK(random, LENGTHS);
    if (strcmp(name, "state") == 0) {
        value = users == FOR_ACTORS ? PICK(random, LABELS) : PICK(random, WEAPON_LABELS);
    } else if (strcmp(name, "actor") == 0) {
        value = pick(random, ACTORS + first_actor, COUNT_OF(ACTORS) - first_actor);
    }
    for (size_t i = 0; i < COUNT_OF(VALUES); i++) {
        for (const char *at = strstr(VALUES[i].names, name); at != NULL;
             at = strstr(at + 1, name)) {
            value =
                at[-1] == ' ' && at[strlen(name)] == ' ' ? PICK(random, VALUES[i].values) : value;
        }
    }
    buffer_format(out, " %s=%s", name, value);
}

/* Any action, with a value for each parameter that it declares. An actor only spawns those after
 * it, as breeding would use up the time for the test. */
static void write_action(Buffer *out, Random *random, uint32_t users, size_t first_actor)
{
    const ActionSpec *spec = NULL;
    do {
        spec = action_spec(random_below(random, action_count()));
    } while (!(spec->users & users) || strcmp(spec->name, "end_level") == 0);
    buffer_format(out, " %s", spec->name);
    for (const char *at = spec->parameters; *at != '\0'; at += strspn(at, " ")) {
        char name[32] = "";
        memcpy(name, at, strcspn(at, "= "));
        write_value(out, random, name, first_actor, users);
        at += strcspn(at, " ");
    }
}

static void write_absurd_actor(Buffer *out, Random *random, size_t index)
{
    static const char *const FLAGS[] = {
        "solid",      "shootable",       "monster",  "kill",  "item",  "pickup", "projectile",
        "hang",       "shadow",          "pathfind", "aloof", "ghost", "finale", "backpack",
        "brood_spot", "teleport_target", "fast"};
    static const char *const SIZES[] = {"1", "16", "31", "200"};
    buffer_format(out, "[actor %s]\nflags =", ACTORS[index]);
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        if (random_below(random, 3) == 0) {
            buffer_format(out, " +%s", FLAGS[i]);
        }
    }
    buffer_format(out, "\nradius = %s\n", PICK(random, SIZES));
    buffer_format(out, "speed = %s\n", random_below(random, 4) == 0 ? "0" : PICK(random, SIZES));
    buffer_format(out, "health = %s\nmass = 1\npain_chance = 128\n", PICK(random, SIZES));
    static const char *const TRAITS[] = {"",
                                         "",
                                         "team = player\n",
                                         "shield = 360\n",
                                         "gravity = 0.001\n",
                                         "gravity = 16\nbounces = 256\n",
                                         "bounces = 3\n",
                                         "leap_range = 1024\nleap_height = 512\n"};
    buffer_append_text(out, PICK(random, TRAITS));
    buffer_format(out, "drop = %s\ndamage = 5\n", PICK(random, ACTORS));
    for (size_t i = 0; i < COUNT_OF(LABELS); i++) {
        /* A row with no tics only leads on, so that time passes. */
        const bool instant = i + 1 < COUNT_OF(LABELS) && random_below(random, 4) == 0;
        buffer_format(out, "%s AB %d", LABELS[i], instant ? 0 : 1 + random_below(random, 6));
        write_action(out, random, FOR_ACTORS, index + 1);
        const char *next = random_below(random, 8) == 0 ? "remove" : PICK(random, LABELS);
        buffer_format(out, " %s\n", instant ? LABELS[i + 1] : next);
    }
}

static void write_absurd_tables(Buffer *out, Random *random)
{
    const int32_t actors = random_below(random, 3) == 0 ? 5 : 4; /* sometimes the player too */
    for (int32_t i = 0; i < actors; i++) {
        write_absurd_actor(out, random, (size_t)i);
    }
    buffer_append_text(out, "[weapon pistol]\nammo = none\nREADY A 9");
    write_action(out, random, FOR_WEAPONS, 0);
    buffer_append_text(out, " READY\nFIRE A 0");
    write_action(out, random, FOR_WEAPONS, 0);
    buffer_append_text(out, " READY\nmagazine = 3\nalt_ammo_per_shot = 2\nALT A 1");
    write_action(out, random, FOR_WEAPONS, 0);
    buffer_append_text(out, " READY\nRELOAD A 1");
    write_action(out, random, FOR_WEAPONS, 0);
    buffer_append_text(out, " READY\n[counter loot]\n[kick]\nFIRE.out B 2");
    write_action(out, random, FOR_KICK, 0);
    buffer_append_text(out, " FIRE.hit\n");
}

TEST(an_actor_that_spawns_itself_does_not_pile_up_without_end)
{
    Scene *scene = scene_open(WARREN "brat 2.5 1.5 90\n",
                              .tables = "[actor brat]\nIDLE A 1 scatter actor=brat IDLE\n");
    scene_wait(scene, 10);
    assert_between(scene_count(scene, "brat"), 1000, 1024);
    scene_close(scene);
}

TEST(absurd_tables_neither_crash_nor_hang_nor_spoil_a_snapshot)
{
    enum { RUNS = 150, TICS = 200, CROWDED = 300 };
    for (uint64_t seed = 0; seed < RUNS; seed++) {
        Random random = {seed};
        Buffer text = {0};
        write_absurd_tables(&text, &random);
        Scene *scene =
            scene_open(WARREN "odd0 2.5 1.5 180\nodd1 7.5 1.5 180\nodd2 6.5 6.5 0\n"
                              "odd3 3.5 3.5 0 target=1\n64 10.5 1.5 0\n",
                       .tables = buffer_text(&text), .skill = 1 + (int32_t)(seed % 5),
                       .mode = (GameMode)(seed % MODE_COUNT), .players = 1 + (seed % 3 != 0));
        World *world = scene->world;
        TicCommand commands[PLAYERS_MAX] = {0};
        for (int32_t tic = 0; tic < TICS && world->things.count < CROWDED; tic++) {
            steer(&random, commands);
            world_tic(world, commands);
        }
        text.size = 0;
        world_snapshot(world, &text);
        World *copy = world_restore(world->level, world->tables, text.bytes, text.size);
        if (copy == NULL || world_hash(copy) != world_hash(world)) {
            fail_msg("seed %d cannot be restored", (int)seed);
        }
        world_free(copy);
        scene_close(scene);
        buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_million_tics_with_use_hammered_leave_no_body_in_a_solid),
        cmocka_unit_test(an_actor_that_spawns_itself_does_not_pile_up_without_end),
        cmocka_unit_test(absurd_tables_neither_crash_nor_hang_nor_spoil_a_snapshot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
