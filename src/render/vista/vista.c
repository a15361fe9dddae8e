#include "vista/vista.h"

#include <stdlib.h>

#include "cinderhold/base/aligned.h"
#include "cinderhold/base/memory.h"

enum { FIGURES_AT_START = 4096 };

#define SHAKE_OF_HEIGHT 0.014F

Vista *vista_create(bool every_ray)
{
    Vista *vista = memory_alloc(1, sizeof *vista);
    vista->every_ray = every_ray;
    vista->figures =
        memory_reserve(NULL, &vista->figure_capacity, FIGURES_AT_START, sizeof(Figure));
    vista->order =
        memory_reserve(NULL, &vista->order_capacity, FIGURES_AT_START, sizeof(FigureRank));
    return vista;
}

static void free_columns(Vista *vista)
{
    free(vista->sightings);
    free(vista->sighting_store);
    aligned_free(vista->depth_store);
}

void vista_free(Vista *vista)
{
    free_columns(vista);
    free(vista->figures);
    free(vista->order);
    free(vista);
}

static void reserve_columns(Vista *vista, int32_t width)
{
    vista->columns = (width + COLUMN_GROUP - 1) / COLUMN_GROUP * COLUMN_GROUP;
    if (vista->columns > vista->column_capacity) {
        const size_t count = (size_t)vista->columns;
        free_columns(vista);
        vista->column_capacity = vista->columns;
        vista->sightings = memory_alloc(count, sizeof(const Sighting *));
        vista->sighting_store = memory_alloc(count, sizeof *vista->sighting_store);
        vista->depth_store = aligned_create(count * (GRATES_MAX + 2), sizeof *vista->depth_store);
    }
}

/* Wherever the camera was asked to be, it is kept inside the grid and between floor and ceiling. */
static Lens place_lens(const Vista *vista, Rect area)
{
    const Level *level = vista->world->level;
    Lens lens = lens_of_view(vista->view);
    lens.ceiling = (float)level->wall_height_units / UNITS_PER_CELL;
    lens.haze = level_is_unshaded(level) && level->fog == 0 ? 0 : 1;
    lens.edge_light = level_is_unshaded(level) ? 1 : WALL_EDGE_LIGHT;
    lens.x = float_clamp(lens.x, 0.001F, (float)level->width - 0.001F);
    lens.y = float_clamp(lens.y, 0.001F, (float)level->height - 0.001F);
    lens.eye = float_clamp(lens.eye, 0.02F, lens.ceiling - 0.02F);

    const float shake = vista->jolts.shake * float_clamp(vista->view->options.shake, 0, 1) *
                        SHAKE_OF_HEIGHT * (float)lens.height;
    lens.centre += shake * sinf(world_phase(vista->world, vista->between, 5)) - (float)area.x;
    lens.horizon += shake * cosf(world_phase(vista->world, vista->between, 3)) - (float)area.y;
    lens.width = area.width;
    lens.height = area.height;
    return lens;
}

void vista_survey(Vista *vista, LevelVisuals *visuals, const World *world, const View *view,
                  Rect area)
{
    const bool has_player = view->player >= 0 && view->player < world->setup.player_count;
    vista->visuals = visuals;
    vista->world = world;
    vista->view = view;
    vista->between = float_clamp(view->between, 0, 1);
    vista->brightness = float_clamp(view->options.brightness, 0.25F, 3);
    vista->player = has_player ? view->player : NONE;
    vista->jolts =
        has_player ? effects_jolts(&visuals->effects, view->player, vista->between) : (Jolts){0};
    vista->lens = place_lens(vista, area);
    vista->grade = vista_choose_grade(vista);
    vista->figure_count = 0;
    vista->shadow_count = 0;
    reserve_columns(vista, area.width);

    lighting_begin(&vista->lighting, (Point){vista->lens.x, vista->lens.y});
    vista_cast_rays(vista);
    vista_add_things(vista);
    vista_add_effects(vista);
    vista_add_weapon(vista);
    lighting_finish(&vista->lighting, &visuals->light, &world->grid,
                    vista_power_shows(vista, POWER_LIGHT) ||
                        vista_power_shows(vista, POWER_INVULNERABILITY));
    vista_finish_figures(vista);
}
