#include "terrain.h"

#include <math.h>
#include <string.h>

#include "things/gravity.h"
#include "things/things.h"

static void append_rows(Buffer *map, const char *section, const char *letters, size_t length,
                        bool is_grid)
{
    buffer_format(map, "[%s]\n", section);
    for (size_t y = 0; y < 5; y++) {
        for (size_t x = 0; x < length + 2; x++) {
            const bool wall = y % 4 == 0 || x == 0 || x > length;
            const char *own = wall || x > strlen(letters) ? "." : &letters[x - 1];
            const char *cell = wall ? "#" : *own == 'L' ? "L" : ".";
            buffer_append(map, is_grid ? cell : *own == 'L' ? "." : own, 1);
        }
        buffer_append_text(map, "\n");
    }
}

Scene *passage_create(const char *floors, const char *ceilings, SceneOptions options)
{
    Buffer map = {0};
    buffer_append_text(&map, "[map]\nformat = 2\nheight = 512\nstep = 8\n"
                             "[legend]\nL = lift floor_z=96\n");
    append_rows(&map, "grid", floors, strlen(floors), true);
    append_rows(&map, "floors", floors, strlen(floors), false);
    append_rows(&map, "ceilings", ceilings, strlen(floors), false);
    buffer_format(&map, "[things]\nplayer 1.5 2.5 0\n%s", options.map);
    options.map = buffer_text(&map);
    Scene *scene = scene_create(options);
    buffer_free(&map);
    return scene;
}

TicCommand pitched(TicCommand command, double pitch)
{
    command.pitch = (int16_t)lround(pitch * PITCH_MAX / 45);
    return command;
}

double feet_of(const Thing *thing)
{
    return in_units(thing->z);
}

double cells_east(const Thing *thing)
{
    return (double)thing->position.x / FIXED_CELL;
}

Level *terrain_random(Random *random, int32_t side)
{
    static const CellStyle STYLES[] = {{CELL_WALL}, {CELL_FLOOR}, {CELL_FLOOR, .ceiling = "sky"},
                                       {CELL_LIFT}, {CELL_SLASH}, {CELL_BACKSLASH}};
    static const uint8_t ODDS[16] = {0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 4, 5, 1};
    const size_t area = (size_t)side * (size_t)side;
    Level *level = level_create("terrain");
    level->width = level->height = side;
    level->step_units = 8;
    level->style_count = COUNT_OF(STYLES);
    level->styles = arena_alloc(&level->arena, COUNT_OF(STYLES), sizeof(CellStyle));
    memcpy(level->styles, STYLES, sizeof STYLES);
    level->cells = arena_alloc(&level->arena, area, sizeof(uint16_t));
    level->floor_steps = arena_alloc(&level->arena, area, 1);
    level->ceiling_steps = arena_alloc(&level->arena, area, 1);
    const int32_t roughness = 2 + random_below(random, 10);
    for (int32_t cell = 0; cell < side * side; cell++) {
        const bool edge = cell % side % (side - 1) == 0 || cell / side % (side - 1) == 0;
        level->cells[cell] = edge ? 0 : ODDS[random_below(random, COUNT_OF(ODDS))];
        level->floor_steps[cell] = (uint8_t)(1 + random_below(random, roughness));
        const int32_t lowest = random_below(random, 6) == 0 ? 7 : 20;
        level->ceiling_steps[cell] = (uint8_t)(lowest + random_below(random, 12));
    }
    return level;
}

World *terrain_drop_in(const Level *level, const Tables *tables, Random *random)
{
    const WorldSetup setup = world_default_setup();
    World *world = world_create(level, tables, &setup);
    Thing *body = thing_edit(world, world_body(world, 0));
    const int32_t x = 1 + random_below(random, 7);
    const int32_t y = 1 + random_below(random, 7);
    thing_place(world, body,
                body_standing(&world->grid, cell_centre(x, y), body->radius, 56 * FIXED_UNIT));
    return world;
}
