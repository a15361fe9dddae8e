#include "scene/edges.h"

/* Each floor and ceiling stops this far short of its edges, so that rounding never gives one of its
 * pixels a texel of the next cell. The sides grow to meet it. */
#define FLAT_MARGIN (2.5F * TIE_BREAK)

/* As far as a door or grate looks along its row for a wall to match. */
enum { FRAME_CELLS_MAX = 8 };

static const StyleArt *style_at(const Scene *scene, Vec2 cell)
{
    return scene_look(scene, cell.x, cell.y);
}

static FaceArt wall_art(const Scene *scene, Vec2 cell, Face face)
{
    const World *world = scene->world;
    const CellKind kind = level_cell(world->grid.level, cell.x, cell.y)->kind;
    FaceArt art = style_at(scene, cell)->faces[face];
    if (kind == CELL_SWITCH || kind == CELL_EXIT) {
        art.lower = grid_switch_thrown(&world->grid, cell.x, cell.y) ? art.on : art.lower;
    } else if (kind != CELL_WALL && kind != CELL_OUTSIDE) {
        const PushWall *pushed = grid_pushwall(&world->grid, cell.x, cell.y);
        if (pushed != NULL) {
            art = scene->visuals->looks.all[world->grid.level->cells[pushed->home]].faces[face];
        }
    }
    return art;
}

static bool has_panel(const Grid *grid, Vec2 cell)
{
    return (grid_blocks(grid, cell.x, cell.y) & (BLOCK_DOOR | BLOCK_GRATE)) != 0;
}

/* The textures of a door or grate are its panel's. Its sill matches the floor behind it, unless
 * that is lower, and otherwise, like its lintel, whatever ends its row. */
static FaceArt frame_art(const Scene *scene, const Sector *sector, Face face)
{
    const Grid *grid = &scene->world->grid;
    const Vec2 out = face_step(face);
    Vec2 end = sector->source;
    for (int32_t i = 0; i < FRAME_CELLS_MAX && has_panel(grid, end); i++) {
        end = vec2_add(end, (Vec2){int_abs(out.y), int_abs(out.x)});
    }
    const CellKind kind = level_cell(grid->level, end.x, end.y)->kind;
    const bool plain = kind == CELL_WALL || kind == CELL_FLOOR;
    FaceArt art = style_at(scene, plain ? end : (Vec2){NONE, NONE})->faces[face];
    const Vec2 behind = vec2_sub(sector->source, out);
    if (level_cell(grid->level, behind.x, behind.y)->kind == CELL_FLOOR &&
        cells_of_fixed(grid->openings[behind.y * grid->width + behind.x].floor) >= sector->floor) {
        art.lower = style_at(scene, behind)->faces[face].lower;
    }
    return art;
}

/* Beside a moving floor a wall stands still. It begins at the bottom of a lift, or at the top if it
 * has a lever. Only a lever rides with any other floor, so as to stay at hand. */
static float wall_base(const Grid *grid, const Sector *near, Vec2 wall)
{
    const Vec2 cell = near->source;
    if (grid->flat || !grid_contains(grid, cell.x, cell.y) ||
        !(grid->changes[cell.y * grid->width + cell.x] & (CHANGES_LIFT | CHANGES_HEIGHT))) {
        return near->floor;
    }
    const Lift *lift = grid_lift(grid, cell.x, cell.y);
    const CellKind kind = level_cell(grid->level, wall.x, wall.y)->kind;
    const Fixed rest = level_opening(grid->level, cell.x, cell.y).floor;
    if (kind == CELL_SWITCH || kind == CELL_EXIT) {
        return lift != NULL ? cells_of_fixed(rest) : near->floor;
    }
    return cells_of_fixed(lift != NULL ? int_min(rest, lift->bottom) : rest);
}

/* `inset` is how many samples before the plane its light is taken. */
static void place_light(Edge *edge, const Crossing *crossing, int32_t inset)
{
    const Point normal = crossing->normal;
    const bool runs_south = normal.y == 0;
    const Vec2 cell = crossing->cell;
    edge->half = (uint8_t)crossing->half;
    edge->first_cell = edge->last_cell = (int16_t)(runs_south ? cell.y : cell.x);
    edge->other_cell = (int16_t)(runs_south ? cell.x : cell.y);
    if (normal.x * normal.y != 0) {
        const bool slash = normal.x * normal.y > 0;
        edge->first_sample = slash ? LIGHT_STEPS * LIGHT_SIDE : 0;
        edge->sample_step = slash ? 1 - LIGHT_SIDE : 1 + LIGHT_SIDE;
        return;
    }
    const float across =
        (runs_south ? crossing->point.x : crossing->point.y) - (float)edge->other_cell;
    const int32_t line =
        int_clamp((int32_t)(across * LIGHT_STEPS + 0.5F) - inset * (int32_t)(normal.x + normal.y),
                  0, LIGHT_STEPS);
    edge->first_sample = (uint8_t)(runs_south ? line : line * LIGHT_SIDE);
    edge->sample_step = runs_south ? LIGHT_SIDE : 1;
}

/* The height on an edge that is in line with the eye and a height `shift` farther on. */
static float shifted(const Scene *scene, const Edge *edge, float height, float shift)
{
    return height + (scene->lens.eye - height) * shift / (edge->gap + shift);
}

/* Returns the margin of its flats. */
static float begin_edge(const Scene *scene, const Crossing *crossing, const Sector *near,
                        Edge *edge)
{
    const float gap = crossing->normal.x * (crossing->point.x - scene->lens.x) +
                      crossing->normal.y * (crossing->point.y - scene->lens.y);
    edge->normal = crossing->normal;
    edge->gap = float_max(gap, 1e-7F);
    edge->origin = 0;
    edge->floor = near->floor;
    edge->ceiling = near->ceiling;
    edge->sky = edge->next_sky = sector_sky(scene, near);
    const float margin = scene->world->grid.flat ? 0 : float_min(FLAT_MARGIN, edge->gap / 2);
    edge->marks[MARK_FLOOR] = shifted(scene, edge, near->floor, -margin);
    edge->marks[MARK_CEILING] = shifted(scene, edge, near->ceiling, -margin);
    return margin;
}

/* The textures begin a little under `base`, lest the last row wrap round. */
static void stand_wall(Edge *edge, EdgeKind kind, FaceArt art, float base, float margin)
{
    edge->kind = kind;
    edge->hides_steps = false;
    edge->lower = art.lower;
    edge->upper = art.upper;
    edge->ends_floor = edge->ends_ceiling = kind == EDGE_WALL;
    edge->lower_anchor = edge->upper_anchor =
        base + float_min(edge->marks[MARK_FLOOR] - edge->floor, 0) - margin;
    edge->marks[MARK_LOWER] = edge->lower_anchor + 1;
    edge->marks[MARK_UPPER] = edge->marks[MARK_CEILING];
}

/* A floor's side hangs from its top and a ceiling's stands on its bottom, so a lift's moves with
 * it. */
static void stand_step(const Scene *scene, const Sector *far, Face face, float margin, Edge *edge)
{
    const bool rises = far->floor > edge->floor;
    const bool hangs = far->ceiling < edge->ceiling && edge->next_sky == NULL;
    edge->kind = EDGE_STEP;
    edge->next_floor = far->floor;
    edge->next_roof = edge->next_sky != NULL ? INFINITY : far->ceiling;
    edge->hides_steps = false;
    edge->shut = far->floor >= far->ceiling;
    edge->ends_floor = far->floor != edge->floor;
    edge->ends_ceiling = far->ceiling != edge->ceiling || edge->sky != edge->next_sky;
    edge->marks[MARK_LOWER] = float_max(shifted(scene, edge, far->floor, margin), far->floor);
    edge->marks[MARK_UPPER] = float_min(shifted(scene, edge, far->ceiling, margin), far->ceiling);
    edge->lower_anchor = edge->marks[MARK_LOWER] + margin;
    edge->upper_anchor = edge->marks[MARK_UPPER] - margin;
    if (edge->shut) {
        const float top = float_max(edge->marks[MARK_UPPER], edge->marks[MARK_CEILING]);
        edge->marks[MARK_LOWER] = edge->marks[MARK_UPPER] = !rises  ? edge->marks[MARK_FLOOR]
                                                            : hangs ? edge->marks[MARK_UPPER]
                                                                    : top;
    }
    edge->lower = edge->upper = NULL;
    if (rises || hangs) {
        const FaceArt art = has_panel(&scene->world->grid, far->source)
                                ? frame_art(scene, far, face)
                                : style_at(scene, far->source)->faces[face];
        edge->lower = rises ? art.lower : NULL;
        edge->upper = hangs ? art.upper : NULL;
    }
}

bool edge_between(const Scene *scene, const Crossing *crossing, const Sector *near,
                  const Sector *far, Edge *edge)
{
    const Grid *grid = &scene->world->grid;
    const Sky *next_sky = far->wall ? NULL : sector_sky(scene, far);
    if (!far->wall && far->floor == near->floor && next_sky == sector_sky(scene, near) &&
        (far->ceiling == near->ceiling || next_sky != NULL)) {
        return false;
    }
    const float margin = begin_edge(scene, crossing, near, edge);
    edge->next_sky = next_sky;
    place_light(edge, crossing, 0);
    if (!far->wall) {
        stand_step(scene, far, crossing->face, margin, edge);
        return true;
    }
    const Texture *track = style_at(scene, near->source)->track;
    const bool is_jamb =
        track != NULL && grid_blocks(grid, near->source.x, near->source.y) & BLOCK_DOOR;
    stand_wall(edge, EDGE_WALL,
               is_jamb ? (FaceArt){track, track} : wall_art(scene, far->source, crossing->face),
               wall_base(grid, near, far->source), margin);
    return true;
}

void edge_of_panel(const Scene *scene, const Crossing *crossing, const Sector *sector,
                   const StyleArt *style, Edge *edge)
{
    const CellStyle *own = level_cell(scene->world->grid.level, crossing->cell.x, crossing->cell.y);
    const float margin = begin_edge(scene, crossing, sector, edge);
    edge->next_sky = NULL;
    place_light(edge, crossing, 1);
    stand_wall(edge, own->kind == CELL_GRATE ? EDGE_GRATE : EDGE_WALL, style->faces[crossing->face],
               sector->floor, margin);
    if (own->kind == CELL_GRATE && own->rail_units > 0) {
        edge->marks[MARK_UPPER] = float_min(
            edge->lower_anchor + (float)own->rail_units / UNITS_PER_CELL, edge->marks[MARK_UPPER]);
    }
}
