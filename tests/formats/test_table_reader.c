#include <string.h>

#include "cinderhold/base/random.h"
#include "cinderhold/sim/actions.h"
#include "support/faults.h"
#include "support/shipped.h"
#include "support/test.h"

static const ActorDef *actor(const Tables *tables, const char *name)
{
    const ActorId id = tables_find_actor(tables, name);
    assert_int_not_equal(id, NONE);
    return &tables->actors[id];
}

static void assert_refused(const char *text, const char *place, const char *words)
{
    Diagnostics diagnostics = {0};
    assert_null(shipped_tables_with(text, &diagnostics));
    Buffer report = {0};
    diagnostics_format(&diagnostics, &report);
    assert_contains(buffer_text(&report), place);
    assert_contains(buffer_text(&report), words);
    assert_int_equal(diagnostics.errors, 1);
    buffer_free(&report);
    diagnostics_free(&diagnostics);
}

#define GUN "[weapon gun]\nREADY A forever - -\n"

TEST(a_mistake_is_reported_once_with_its_file_line_and_column)
{
    static const char *const CASES[][3] = {
        {"health = 3\n", "mod.ini:1:1:", "in no section"},
        {"[actr a]\nhealth = 3\n", "mod.ini:1:", "did you mean 'actor'"},
        {"[actor]\n", "mod.ini:1:", "needs a name"},
        {"[kick left]\n", "mod.ini:1:", "takes no name"},
        {"[kick]\nFIRE A 1 shoot damage=1 READY\n", "mod.ini:2:10:", "for this kick"},
        {"[kick]\nFIRE A 1 shove flash=READY READY\n", "mod.ini:2:1:", "has no flash"},
        {"[player]\nrun_speed = 900%\n", "mod.ini:2:13:", "25 to 175"},
        {"[actor a]\nteam = players\n", "mod.ini:2:8:", "did you mean 'player'"},
        {"[actor a]\nshield = 361\n", "mod.ini:2:10:", "360"},
        {"[counter gold]\n[actor a]\nIDLE A 1 take item=gld:5 IDLE\n",
         "mod.ini:3:20:", "did you mean 'gold'"},
        {"[actor a]\nIDLE A 1 take item=shells:0 IDLE\n", "mod.ini:2:20:", "the amount"},
        {"[actor a]\nIDLE A 1 give IDLE\n", "mod.ini:2:10:", "needs item= or actor="},
        {"[actor a]\nIDLE A 1 branch state=IDLE health_below=half IDLE\n",
         "mod.ini:2:41:", "a percentage"},
        {"[actor a]\nIDLE A 1 branch state=IDLE released=yes IDLE\n",
         "mod.ini:2:10:", "only for weapons"},
        {"[weapon pistol]\nalt = FLASH\n", "mod.ini:2:7:", "cannot name a FLASH row"},
        {"[weapon pistol]\nmagazine = 8\n", "mod.ini:2:12:", "'RELOAD'"},
        {"[weapon big_gun]\nmagazine = 8\nRELOAD A 1 - READY\n",
         "mod.ini:2:12:", "cannot hold a shot"},
        {"[weapon pistol]\nFIRE A 1 branch state=FLASH READY\n",
         "mod.ini:2:10:", "cannot name a FLASH row"},
        {"[actor 12]\n", "mod.ini:1:", "not a number"},
        {"[game]\nformat = 2\n", "mod.ini:2:10:", "newer version"},
        {"[actor a]\nhelth = 3\n", "mod.ini:2:1:", "did you mean 'health'"},
        {"[actor a]\nhealth = 3\nhealth = 4\n", "mod.ini:3:1:", "line 2"},
        {"[actor a]\nhealth = 0\n", "mod.ini:2:10:", "health"},
        {"[actor a]\nradius = 513\n", "mod.ini:2:10:", "512"},
        {"[actor a]\ndamage = 3d\n", "mod.ini:2:10:", "dice"},
        {"[actor a]\ndamage = 9999*d9999\n", "mod.ini:2:10:", "a million"},
        {"[actor a]\nlight = red\n", "mod.ini:2:9:", "RRGGBB"},
        {"[actor a]\ngives_key = green\n", "mod.ini:2:13:", "unknown key"},
        {"[actor a]\nflags = solid shotable\n", "mod.ini:2:15:", "did you mean 'shootable'"},
        {"[actor a]\ndrop = clipp\n", "mod.ini:2:8:", "did you mean 'clip'"},
        {"[actor a]\nnumber = 3001\n", "mod.ini:2:10:", "belongs to stoker"},
        {"[actor a]\ninherits = stokr\n[actor b]\ninherits = a\n", "mod.ini:2:12:", "'stoker'"},
        {"[actor a]\ninherits = b\n[actor b]\ninherits = a\n", "mod.ini:2:12:", "from itself"},
        {"[actor a]\nIDLE A 1 IDLE\n", "mod.ini:2:1:", "a row is"},
        {"[actor a]\nIDEL A 1 - IDLE\n", "mod.ini:2:1:", "did you mean 'IDLE'"},
        {"[actor a]\nIDLE A 1 lok IDLE\n", "mod.ini:2:10:", "unknown action 'lok'"},
        {"[actor a]\nIDLE A 1 shoot damage=1 IDLE\n", "mod.ini:2:10:", "for this actor"},
        {"[actor a]\nIDLE A 1 look CHASE\n", "mod.ini:2:15:", "missing state"},
        {"[actor a]\nIDLE A 1 - -\n", "mod.ini:2:12:", "missing state"},
        {"[actor a]\nPAIN A 1 - PAIN\n", "mod.ini:1:", "no row labelled 'IDLE'"},
        {"[actor a]\nIDLE A 1 - IDLE\nIDLE B 1 - IDLE\n", "mod.ini:3:1:", "two rows"},
        {"[actor a]\nIDLE A 0 - PAIN\nPAIN A 0 - IDLE\n", "mod.ini:2:8:", "zero-tic"},
        {"[actor a]\nIDLE A 1 melee damage=3\n", "mod.ini:2:16:", "without the label"},
        {"[actor a]\nIDLE 1 melee damage=3 IDLE\n", "mod.ini:2:14:", "missing before 'damage='"},
        {"[actor a]\nIDLE A 1 melee damage=3 *d5 IDLE\n", "mod.ini:2:25:", "no spaces"},
        {"[actor a]\nIDLE A 1 IDLE\n", "mod.ini:2:1:", "four of its five"},
        {"[actor a]\nIDLE A1 1 - IDLE\n", "mod.ini:2:6:", "bad frames"},
        {"[actor a]\nIDLE b: 1 - IDLE\n", "mod.ini:2:6:", "1 to 64 frames"},
        {"[actor a]\nIDLE ABC 1,2 - IDLE\n", "mod.ini:2:10:", "each of the 3"},
        {"[actor a]\nIDLE A 1 melee IDLE\n", "mod.ini:2:10:", "needs damage="},
        {"[actor a]\nIDLE A 1 missile actor=none IDLE\n", "mod.ini:2:24:", "needs actor="},
        {"[actor a]\nIDLE A 1 look speed=2 IDLE\n", "mod.ini:2:15:", "unknown parameter"},
        {"[actor a]\nIDLE A 1 hatch odds=wisp:0 IDLE\n", "mod.ini:2:21:", "weights"},
        {"[actor stoker]\nPAIN H 4 - CHAS\n", "mod.ini:2:12:", "did you mean 'CHASE'"},
        {"[actor player]\nflags = solid\n", "players.ini:", "shootable"},
        {GUN, "mod.ini:1:", "no row labelled 'FIRE'"},
        {GUN "FIRE A 1 - remove\n", "mod.ini:3:12:", "FLASH rows"},
        {GUN "FIRE A 1 flash flash=READY READY\n", "mod.ini:3:10:", "must name a FLASH row"},
        {GUN "FIRE A 1 - READY\nstarting = maybe\n", "mod.ini:4:12:", "yes or no"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused(CASES[i][0], CASES[i][1], CASES[i][2]);
    }
}

TEST(a_limit_is_named)
{
    Buffer text = {0};
    for (int32_t i = shipped_tables()->ammo_count; i <= AMMO_KINDS_MAX; i++) {
        buffer_format(&text, "[ammo kind%d]\n", i);
    }
    assert_refused(buffer_text(&text), "mod.ini:13:", "the limit is 16");
    text.size = 0;
    buffer_append_text(&text, "[actor a]\nIDLE A 1 - IDLE\n");
    for (int32_t i = 0; i < 128; i++) {
        buffer_format(&text, "IDLE.%d A 1 - IDLE\n", i);
    }
    assert_refused(buffer_text(&text), "mod.ini:130:", "the limit is 128 rows");
    buffer_free(&text);
}

TEST(a_mod_keeps_a_number_that_the_game_has_come_to_use)
{
    Diagnostics diagnostics = {0};
    Tables *tables = shipped_tables_with("[actor mine]\nnumber = 4001\n", &diagnostics);
    assert_fault(&diagnostics, "mod.ini:2:10: warning: this takes the number 4001 from bulwark");
    assert_int_equal(tables_find_actor(tables, "4001"), tables_find_actor(tables, "mine"));
    assert_int_not_equal(tables_find_actor(tables, "bulwark"), NONE);
    tables_free(tables);
}

TEST(an_heir_takes_all_but_the_number_and_title_and_leaves_its_parent_alone)
{
    Tables *tables = shipped_tables_with("[ACTOR Big_Biter]\nInherits = LURKER\nhealth = 900\n"
                                         "flags = +pathfind -shadow\npain a 9 - chase\n",
                                         NULL);
    const ActorDef *heir = actor(tables, "big_biter");
    const ActorDef *parent = actor(tables, "58");
    assert_true(heir->health == 900 && heir->mass == 400 && heir->number == 0);
    assert_string_equal(heir->title, "Big Biter");
    assert_int_equal(heir->flags ^ parent->flags, ACTOR_PATHFIND | ACTOR_SHADOW);
    assert_true(heir->sprite == parent->sprite && heir->see_sound == parent->see_sound);
    assert_int_equal(tables->frames[heir->entries[ENTRY_PAIN]].tics, 9);
    assert_true(parent->health == 150 && tables->frames[parent->entries[ENTRY_PAIN]].tics == 4);
    assert_true(actor_calls(tables, tables_find_actor(tables, "big_biter"), "melee"));
    assert_false(actor_calls(tables, tables_find_actor(tables, "big_biter"), "hitscan"));
    tables_free(tables);
}

TEST(a_later_file_changes_an_actor_and_its_heirs)
{
    Tables *tables =
        shipped_tables_with("# faster\n[actor ravener]\nspeed = 12.5\nflags = solid\n", NULL);
    assert_int_equal(actor(tables, "lurker")->speed, 25 * FIXED_UNIT / 2);
    assert_int_equal(actor(tables, "3002")->flags, ACTOR_SOLID | ACTOR_MONSTER);
    assert_int_equal(tables->actor_count, shipped_tables()->actor_count);
    tables_free(tables);
}

TEST(dice_may_be_written_in_the_usual_ways)
{
    static const struct {
        const char *text;
        Dice dice;
    } CASES[] = {{"20", {20}},
                 {"d6", {1, 1, 6}},
                 {"15d8", {1, 15, 8}},
                 {"3*d5", {3, 1, 5}},
                 {"2x3D4", {2, 3, 4}},
                 {"3 * d5", {3, 1, 5}},
                 {"3\xC3\x97"
                  "d5",
                  {3, 1, 5}}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer text = {0};
        buffer_format(&text, "[actor a]\ndamage = %s\n", CASES[i].text);
        Tables *tables = shipped_tables_with(buffer_text(&text), NULL);
        assert_memory_equal(&actor(tables, "a")->damage, &CASES[i].dice, sizeof(Dice));
        tables_free(tables);
        buffer_free(&text);
    }
    assert_int_equal(dice_double_mean((Dice){3, 1, 5}), 18);
}

TEST(a_level_needs_the_art_of_all_that_its_things_can_spawn)
{
    const Tables *tables = shipped_tables();
    Arena arena = {0};
    bool *actors = arena_alloc(&arena, (size_t)tables->actor_count, sizeof(bool));
    bool *sprites = arena_alloc(&arena, (size_t)tables->sprite_count, sizeof(bool));
    bool *sounds = arena_alloc(&arena, (size_t)tables->sound_count, sizeof(bool));
    Placement shooter = {"89"};
    tables_mark_actors(tables, &(Level){.things = &shooter, .thing_count = 1}, actors);
    tables_mark_art(tables, actors, sprites, sounds);
    assert_true(sprites[actor(tables, "wisp")->sprite] &&
                sounds[actor(tables, "wisp")->pain_sound]);
    assert_true(sprites[actor(tables, "big_spray")->sprite] &&
                sprites[actor(tables, "blood")->sprite]);
    assert_false(sprites[actor(tables, "3004")->sprite] ||
                 sounds[actor(tables, "3004")->see_sound]);
    arena_free(&arena);
}

TEST(damaged_tables_are_read_or_refused)
{
    const Tables *shipped = shipped_tables();
    Random random = {8};
    int32_t refused = 0;
    for (size_t round = 0; round < 200; round++) {
        const TableSource *source = &shipped->sources[round % shipped->source_count];
        Buffer text = {0};
        buffer_append(&text, source->bytes, source->size);
        for (int32_t i = 0; i < 3; i++) {
            static const char NOISE[] = "[]=+-:,.*;\"\n 09Ad";
            const int32_t at = random_below(&random, (int32_t)text.size);
            text.bytes[at] = (uint8_t)NOISE[random_below(&random, sizeof NOISE - 1)];
        }
        Diagnostics diagnostics = {0};
        Tables *tables = shipped_tables_with(buffer_text(&text), &diagnostics);
        assert_int_equal(tables == NULL, diagnostics.errors > 0);
        refused += tables == NULL;
        tables_free(tables);
        diagnostics_free(&diagnostics);
        buffer_free(&text);
    }
    assert_between(refused, 100, 199);
}

TEST(the_manual_names_every_action_and_parameter)
{
    Buffer manual = {0};
    Buffer word = {0};
    read_whole_file(SOURCE_FOLDER "/docs/tables.md", &manual);
    for (int32_t id = 0; id < action_count(); id++) {
        const ActionSpec *spec = action_spec(id);
        word.size = 0;
        const char *force = strstr(spec->parameters, " throw=0 stagger=0 parry=0 mass_limit=1000");
        const size_t own =
            force != NULL ? (size_t)(force - spec->parameters) : strlen(spec->parameters);
        buffer_format(&word, own != 0 ? "| `%s` | `%.*s`%s |" : "| `%s` | %.*s%s|", spec->name,
                      (int)own, spec->parameters, force != NULL ? " and force" : "");
        if (strstr(buffer_text(&manual), buffer_text(&word)) == NULL) {
            fail_msg("docs/tables.md has no row that begins %s", buffer_text(&word));
        }
    }
    buffer_free(&manual);
    buffer_free(&word);
}

#define HEIR "[actor a]\ninherits = rifleman\n"

TEST(a_slip_gets_one_warning_and_what_is_meant_gets_none)
{
    static const char *const CASES[][2] = {
        {"[actor riflman]\nhealth = 5\n", "did you mean 'rifleman'"},
        {"[actor Stokre]\nhealth = 5\n", "did you mean 'stoker'"},
        {"[ammo shels]\nlimit = 5\n", "did you mean 'shells'"},
        {"[actor player]\nspeed = 20\n", "mod.ini:2:9: warning: speed has no effect on player"},
        {HEIR "damage = 50\n", "change damage= in its row"},
        {HEIR "light_reach = 50\nlight = none\n", "give it a light"},
        {"[weapon pistol]\nalt = none\n", NULL},
        {"[weapon pistol]\nRELOAD A 1 - READY\n", "give the weapon a magazine"},
        {HEIR "leap_range = 100\n", "a row that calls leap"},
        {HEIR "gravity = 1\n", "only for projectiles"},
        {"[actor a]\nhealth = 5\n", "it needs the flag shootable"},
        {"[actor a]\ngives_key = red\n", "add 'flags = pickup'"},
        {"[actor a]\nflags = pickup\ngives_ammo = shells\n", "it needs an ammo_amount"},
        {"[weapon fist]\nammo_per_shot = 2\n", "ammo_per_shot has no effect on fist"},
        {HEIR "flags = loud\n", "mod.ini:3:9: warning: these flags replace a monster's own"},
        {"[actor stoker]\nflags = fast\n", "so stoker cannot be shot"},
        {HEIR "PAIN.half G 6 - CHASE\n", "mod.ini:3:1: warning: nothing enters the row"},
        {"[actor a]\nIDLE A forever - IDLE.b\nIDLE.b A 1 - IDLE\n", "the row 'IDLE.b'"},
        {"[weapon pistol]\nFLASH.b A 1 - remove\n", "the row 'FLASH.b'"},
        {HEIR "range_max = 1,000\n", "the comma in '1,000' is a decimal point"},
        {HEIR "title = Guard  # checked\n", "'#' starts no comment after a value"},
        {HEIR "title = Stop; then run\n", "mod.ini:3:13: warning: ';' starts a comment"},
        {HEIR "title = \"Room # 5; left\"; a comment\nhealth = 5; another\nradius = 18,5\n"},
        {""},
        {HEIR "flags = +loud\n"},
        {HEIR "flags = -shootable\n"},
        {HEIR "PAIN.half G 6 - CHASE\npain = PAIN.half\n"},
        {"[actor riflemen]\ninherits = rifleman\n"},
        {"[actor clip2]\nsprite = clip\n"},
        {"[actor stoker]\npain_chance = 0\nranged = none\n"},
        {"[actor a]\nhealth = 5\n[actor b]\ninherits = a\nflags = shootable\n"},
        {"[actor b]\nspeed = 5\n" HEIR "STRIKE A 1 missile actor=b RECOVER\n"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        tables_free(shipped_tables_with(CASES[i][0], &diagnostics));
        const size_t counts[] = {diagnostics.errors, diagnostics.warnings};
        assert_fault(&diagnostics, CASES[i][1]);
        assert_int_equal(counts[0], 0);
        if (counts[1] != (CASES[i][1] != NULL)) {
            fail_msg("%zu warnings for %s", counts[1], CASES[i][0]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_is_reported_once_with_its_file_line_and_column),
        cmocka_unit_test(a_limit_is_named),
        cmocka_unit_test(a_mod_keeps_a_number_that_the_game_has_come_to_use),
        cmocka_unit_test(an_heir_takes_all_but_the_number_and_title_and_leaves_its_parent_alone),
        cmocka_unit_test(a_later_file_changes_an_actor_and_its_heirs),
        cmocka_unit_test(dice_may_be_written_in_the_usual_ways),
        cmocka_unit_test(a_level_needs_the_art_of_all_that_its_things_can_spawn),
        cmocka_unit_test(damaged_tables_are_read_or_refused),
        cmocka_unit_test(the_manual_names_every_action_and_parameter),
        cmocka_unit_test(a_slip_gets_one_warning_and_what_is_meant_gets_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
