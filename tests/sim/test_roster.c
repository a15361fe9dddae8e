/* All the types that a map can place by number. */
#include <stdio.h>

#include "support/shipped.h"
#include "yard.h"

enum {
    SOLID = ACTOR_SOLID,
    SHOT = ACTOR_SHOOTABLE,
    KILL = ACTOR_KILL,
    ITEM = ACTOR_ITEM,
    PICKUP = ACTOR_PICKUP,
    FLOATS = ACTOR_FLOAT,
    HANGS = ACTOR_HANG,
    SHADOW = ACTOR_SHADOW,
    LISTED_FLAGS = SOLID | SHOT | KILL | ITEM | PICKUP | FLOATS | HANGS | SHADOW,
    STAYS = TICS_FOREVER,
    VERSUS_START = 11,
    DEAD_WISP = 23,
};

typedef struct {
    int32_t number;
    char frames[16]; /* when idle; + is bright and - is unseen */
    int32_t tics[4]; /* for all of them, or for each */
    int32_t radius, height;
    uint32_t flags;
    int32_t mass, health, speed, pain_chance; /* if it can be shot */
} Type;

static const Type TYPES[] = {
    {1, "A", {STAYS}, 16, 56, SOLID | SHOT, 100, 100, 0, 255},
    {2, "A", {STAYS}, 16, 56, SOLID | SHOT, 100, 100, 0, 255},
    {3, "A", {STAYS}, 16, 56, SOLID | SHOT, 100, 100, 0, 255},
    {4, "A", {STAYS}, 16, 56, SOLID | SHOT, 100, 100, 0, 255},
    {11, "-", {STAYS}, 16, 56, 0},
    {3004, "AB", {10}, 20, 56, SOLID | SHOT | KILL, 100, 20, 8, 192},
    {84, "AB", {10}, 20, 56, SOLID | SHOT | KILL, 100, 50, 8, 170},
    {9, "AB", {10}, 20, 56, SOLID | SHOT | KILL, 100, 30, 8, 170},
    {65, "AB", {10}, 20, 56, SOLID | SHOT | KILL, 100, 70, 8, 170},
    {3001, "AB", {10}, 20, 56, SOLID | SHOT | KILL, 100, 60, 8, 200},
    {3002, "AB", {10}, 30, 56, SOLID | SHOT | KILL, 400, 150, 10, 180},
    {58, "AB", {10}, 30, 56, SOLID | SHOT | KILL | SHADOW, 400, 150, 10, 180},
    {3006, "A+B+", {10}, 16, 56, SOLID | SHOT | FLOATS, 50, 100, 8, 256},
    {3005, "A", {10}, 31, 56, SOLID | SHOT | KILL | FLOATS, 400, 400, 8, 128},
    {69, "AB", {10}, 24, 64, SOLID | SHOT | KILL, 1000, 500, 8, 50},
    {3003, "AB", {10}, 24, 64, SOLID | SHOT | KILL, 1000, 1000, 8, 46},
    {68, "AB", {10}, 64, 64, SOLID | SHOT | KILL, 600, 500, 12, 128},
    {71, "A", {10}, 31, 56, SOLID | SHOT | KILL | FLOATS, 400, 400, 8, 128},
    {66, "AB", {10}, 20, 56, SOLID | SHOT | KILL, 500, 300, 10, 100},
    {67, "AB", {15}, 48, 64, SOLID | SHOT | KILL, 1000, 600, 8, 80},
    {64, "AB", {10}, 20, 56, SOLID | SHOT | KILL, 500, 700, 15, 10},
    {7, "AB", {10}, 128, 100, SOLID | SHOT | KILL, 1000, 3000, 12, 40},
    {16, "AB", {10}, 40, 110, SOLID | SHOT | KILL, 1000, 4000, 16, 20},
    {4001, "AB", {12}, 24, 60, SOLID | SHOT | KILL, 500, 160, 6, 90},
    {4002, "AB", {8}, 22, 52, SOLID | SHOT | KILL, 100, 90, 10, 160},
    {4003, "AB", {12}, 24, 60, SOLID | SHOT | KILL, 300, 140, 6, 128},
    {4004, "AB", {12}, 20, 56, SOLID | SHOT | KILL, 100, 50, 8, 220},
    {88, "A", {STAYS}, 16, 16, SOLID | SHOT, 10000000, 250, 0, 255},
    {7700, "H+", {STAYS}, 128, 480, 0},
    {7701, "A+B+C+B+", {18}, 128, 480, SOLID | SHOT | KILL, 10000000, 6000, 0, 0},
    {7702, "A+B+C+B+", {12}, 128, 480, SOLID | SHOT | KILL, 10000000, 7000, 0, 0},
    {7703, "A+B+C+B+", {8}, 128, 480, SOLID | SHOT | KILL, 10000000, 8000, 0, 0},
    {7711, "AB", {10}, 128, 100, SOLID | SHOT | KILL, 1000, 2500, 12, 40},
    {7712, "ABC", {10}, 128, 100, SOLID | SHOT | KILL, 1000, 3000, 12, 0},
    {7721, "AB", {10}, 40, 110, SOLID | SHOT | KILL, 1000, 3000, 16, 20},
    {7722, "AB", {10}, 40, 110, SOLID | SHOT | KILL, 1000, 3000, 16, 0},
    {14, "-", {STAYS}, 20, 16, 0},
    {89, "-", {STAYS}, 20, 32, 0},
    {87, "-", {STAYS}, 20, 32, 0},
    {2005, "A", {STAYS}, 20, 16, PICKUP},
    {2001, "A", {STAYS}, 20, 16, PICKUP},
    {82, "A", {STAYS}, 20, 16, PICKUP},
    {2002, "A", {STAYS}, 20, 16, PICKUP},
    {2003, "A", {STAYS}, 20, 16, PICKUP},
    {2004, "A", {STAYS}, 20, 16, PICKUP},
    {2006, "A", {STAYS}, 20, 16, PICKUP},
    {2007, "A", {STAYS}, 20, 16, PICKUP},
    {2008, "A", {STAYS}, 20, 16, PICKUP},
    {2010, "A", {STAYS}, 20, 16, PICKUP},
    {2047, "A", {STAYS}, 20, 16, PICKUP},
    {2048, "A", {STAYS}, 20, 16, PICKUP},
    {2049, "A", {STAYS}, 20, 16, PICKUP},
    {2046, "A", {STAYS}, 20, 16, PICKUP},
    {17, "A", {STAYS}, 20, 16, PICKUP},
    {8, "A", {STAYS}, 20, 16, PICKUP},
    {2011, "A", {STAYS}, 20, 16, PICKUP},
    {2012, "A", {STAYS}, 20, 16, PICKUP},
    {2014, "ABCDCB", {6}, 20, 16, ITEM | PICKUP},
    {2015, "ABCDCB", {6}, 20, 16, ITEM | PICKUP},
    {2018, "AB+", {6, 7}, 20, 16, PICKUP},
    {2019, "AB+", {6}, 20, 16, PICKUP},
    {83, "A+B+C+D+", {6}, 20, 16, ITEM | PICKUP},
    {2013, "A+B+C+D+C+B+", {6}, 20, 16, ITEM | PICKUP},
    {2022, "A+B+C+D+", {6}, 20, 16, ITEM | PICKUP},
    {2023, "A+", {STAYS}, 20, 16, ITEM | PICKUP},
    {2024, "A+B+C+D+", {6}, 20, 16, ITEM | PICKUP},
    {2025, "A+", {STAYS}, 20, 16, PICKUP},
    {2026, "A+B+C+D+C+B+", {6}, 20, 16, ITEM | PICKUP},
    {2045, "A+B", {6}, 20, 16, ITEM | PICKUP},
    {5, "AB+", {10}, 20, 16, PICKUP},
    {13, "AB+", {10}, 20, 16, PICKUP},
    {6, "AB+", {10}, 20, 16, PICKUP},
    {40, "AB+", {10}, 20, 16, PICKUP},
    {38, "AB+", {10}, 20, 16, PICKUP},
    {39, "AB+", {10}, 20, 16, PICKUP},
    {2035, "AB", {6}, 10, 42, SOLID | SHOT, 100, 20, 0, 0},
    {70, "A+B+C+", {4}, 16, 16, SOLID},
    {34, "A+", {STAYS}, 20, 16, 0},
    {35, "A+", {STAYS}, 16, 16, SOLID},
    {48, "A", {STAYS}, 16, 16, SOLID},
    {30, "A", {STAYS}, 16, 16, SOLID},
    {32, "A", {STAYS}, 16, 16, SOLID},
    {31, "A", {STAYS}, 16, 16, SOLID},
    {36, "AB", {14}, 16, 16, SOLID},
    {33, "A", {STAYS}, 16, 16, SOLID},
    {37, "A", {STAYS}, 16, 16, SOLID},
    {47, "A", {STAYS}, 16, 16, SOLID},
    {43, "A", {STAYS}, 16, 16, SOLID},
    {54, "A", {STAYS}, 32, 16, SOLID},
    {44, "A+B+C+D+", {4}, 16, 16, SOLID},
    {45, "A+B+C+D+", {4}, 16, 16, SOLID},
    {46, "A+B+C+D+", {4}, 16, 16, SOLID},
    {55, "A+B+C+D+", {4}, 16, 16, SOLID},
    {56, "A+B+C+D+", {4}, 16, 16, SOLID},
    {57, "A+B+C+D+", {4}, 16, 16, SOLID},
    {2028, "A+", {STAYS}, 16, 16, SOLID},
    {85, "A+B+C+D+", {4}, 16, 16, SOLID},
    {86, "A+B+C+D+", {4}, 16, 16, SOLID},
    {41, "A+B+C+B+", {6}, 16, 16, SOLID},
    {42, "A+B+C+", {6}, 16, 16, SOLID},
    {25, "A", {STAYS}, 16, 16, SOLID},
    {26, "AB", {6, 8}, 16, 16, SOLID},
    {27, "A", {STAYS}, 16, 16, SOLID},
    {28, "A", {STAYS}, 16, 16, SOLID},
    {29, "A+B+", {6}, 16, 16, SOLID},
    {50, "A", {STAYS}, 16, 84, SOLID | HANGS},
    {49, "ABCB", {10, 15, 8, 6}, 16, 68, SOLID | HANGS},
    {52, "A", {STAYS}, 16, 68, SOLID | HANGS},
    {51, "A", {STAYS}, 16, 84, SOLID | HANGS},
    {53, "A", {STAYS}, 16, 52, SOLID | HANGS},
    {73, "A", {STAYS}, 16, 88, SOLID | HANGS},
    {74, "A", {STAYS}, 16, 88, SOLID | HANGS},
    {75, "A", {STAYS}, 16, 64, SOLID | HANGS},
    {76, "A", {STAYS}, 16, 64, SOLID | HANGS},
    {77, "A", {STAYS}, 16, 64, SOLID | HANGS},
    {78, "A", {STAYS}, 16, 64, SOLID | HANGS},
    {72, "A", {STAYS}, 16, 72, SOLID | SHOT | KILL | HANGS, 10000000, 100, 0, 256},
    {15, "N", {STAYS}, 20, 16, 0},
    {18, "L", {STAYS}, 20, 16, 0},
    {19, "L", {STAYS}, 20, 16, 0},
    {20, "M", {STAYS}, 20, 16, 0},
    {21, "N", {STAYS}, 20, 16, 0},
    {22, "L", {STAYS}, 20, 16, 0},
    {23, "K", {6}, 20, 16, 0},
    {10, "W", {STAYS}, 20, 16, 0},
    {12, "W", {STAYS}, 20, 16, 0},
    {24, "A", {STAYS}, 20, 16, 0},
    {79, "A", {STAYS}, 20, 16, 0},
    {80, "A", {STAYS}, 20, 16, 0},
    {81, "A", {STAYS}, 20, 16, 0},
    {63, "ABCB", {10, 15, 8, 6}, 20, 68, HANGS},
    {59, "A", {STAYS}, 20, 84, HANGS},
    {61, "A", {STAYS}, 20, 52, HANGS},
    {60, "A", {STAYS}, 20, 68, HANGS},
    {62, "A", {STAYS}, 20, 52, HANGS},
    {7001, "-", {0}, 20, 16},
    {7002, "-", {0}, 20, 16},
    {7003, "-", {0}, 20, 16},
    {7004, "-", {0}, 20, 16},
    {7005, "-", {0}, 20, 16},
    {7010, "AB", {8}, 20, 16, ITEM | PICKUP},
};

_Static_assert(COUNT_OF(TYPES) == 141, "the whole roster");

static const ActorDef *def_of(const Type *type)
{
    char number[16];
    snprintf(number, sizeof number, "%d", type->number);
    const ActorId actor = tables_find_actor(shipped_tables(), number);
    assert_int_not_equal(actor, NONE);
    return &shipped_tables()->actors[actor];
}

static void expect(const Type *type, const char *what, double found, double expected)
{
    if (found != expected) {
        fail_msg("type %d has %s %g, not %g", type->number, what, found, expected);
    }
}

TEST(each_has_its_size_flags_and_figures)
{
    for (const Type *type = TYPES; type < TYPES + COUNT_OF(TYPES); type++) {
        const ActorDef *def = def_of(type);
        expect(type, "radius", in_units(def->radius), type->radius);
        expect(type, "height", in_units(def->height), type->height);
        expect(type, "flags", def->flags & LISTED_FLAGS, type->flags);
        if (type->flags & SHOT) {
            expect(type, "mass", def->mass, type->mass);
            expect(type, "health", def->health, type->health);
            expect(type, "speed", in_units(def->speed), type->speed);
            expect(type, "pain chance", def->pain_chance, type->pain_chance);
        }
    }
}

TEST(each_idles_through_its_frames)
{
    const Frame *frames = shipped_tables()->frames;
    for (const Type *type = TYPES; type < TYPES + COUNT_OF(TYPES); type++) {
        const FrameId first = def_of(type)->entries[ENTRY_IDLE];
        if (type->frames[0] == '-') {
            expect(type, "sprite", frames[first].sprite, NONE);
            continue;
        }
        FrameId frame = first;
        int32_t index = 0;
        for (const char *at = type->frames; *at != '\0'; at += at[1] == '+' ? 2 : 1, index++) {
            expect(type, "frame", frames[frame].letter, *at - 'A');
            expect(type, "brightness", frames[frame].bright, at[1] == '+');
            expect(type, "tics", frames[frame].tics, type->tics[type->tics[1] != 0 ? index : 0]);
            frame = frames[frame].next;
        }
        expect(type, "next", frame,
               type->tics[0] == STAYS || type->number == DEAD_WISP ? NONE : first);
    }
}

TEST(each_can_be_placed_by_number_or_name_and_met)
{
    for (const Type *type = TYPES; type < TYPES + COUNT_OF(TYPES); type++) {
        const ActorDef *def = def_of(type);
        Buffer map = {0};
        buffer_append_text(&map, "[grid]\n################\n");
        for (int32_t row = 0; row < 5; row++) {
            buffer_append_text(&map, "#..............#\n");
        }
        buffer_format(
            &map, "################\n[things]\n1 1.5 3.5 0\n%d 6.5 3.5 180\n%s 12.5 3.5 180\n",
            type->number == 1 ? 2 : type->number, type->number == 1 ? "player3" : def->name);
        Scene *scene = scene_open(buffer_text(&map), .god = true, .give_all = true);
        const bool is_start = type->number <= 4 || type->number == VERSUS_START;
        expect(type, "spawns", scene_event_count(scene, EVENT_SPAWN, 0), is_start ? 1 : 3);
        const Thing *thing = world_find_thing(scene->world, 2);
        if (thing != NULL) {
            expect(type, "anchor", in_units(thing->z),
                   type->flags & HANGS ? 128 - type->height : 0);
        }
        scene_run(scene, 80, WALK);
        if (!is_start && !(def->flags & ACTOR_MONSTER)) {
            expect(type, "solidity", scene_body(scene)->position.x < cell_centre(6, 3).x,
                   (type->flags & SOLID) != 0);
        }
        scene_wait(scene, 500);
        expect(type, "harm", scene_event_count(scene, EVENT_DAMAGE, 1) > 0,
               type->speed > 0 || (def->entries[ENTRY_RANGED] != NONE && (type->flags & KILL)));
        scene_close(scene);
        buffer_free(&map);
    }
}

TEST(there_are_no_other_numbers_and_lamps_give_light)
{
    int32_t numbered = 0;
    for (ActorId actor = 0; actor < shipped_tables()->actor_count; actor++) {
        numbered += shipped_tables()->actors[actor].number != 0;
    }
    assert_int_equal(numbered, COUNT_OF(TYPES));
    static const int32_t LAMPS[] = {70, 34, 35, 44, 45, 46, 55, 56, 57, 2028, 85, 86};
    for (size_t i = 0; i < COUNT_OF(LAMPS); i++) {
        assert_int_not_equal(def_of(&(Type){LAMPS[i]})->light.colour, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_its_size_flags_and_figures),
        cmocka_unit_test(each_idles_through_its_frames),
        cmocka_unit_test(each_can_be_placed_by_number_or_name_and_met),
        cmocka_unit_test(there_are_no_other_numbers_and_lamps_give_light),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
