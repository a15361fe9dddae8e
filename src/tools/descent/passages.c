/* Digs a passage as slices of two cells, from one room's join to another's. */
#include "descent/draft.h"

enum { HEADROOM = 96, SLICES_MAX = 2 + BLOCK_CELLS * PASSAGE_BLOCKS_MAX, SECRET_WALL_HEALTH = 30 };

typedef struct {
    Vec2 cells[2];
    char symbol;   /* in the theme's legend */
    bool is_level; /* with the slice before it */
    int32_t floor, ceiling;
} Slice;

typedef struct {
    Slice items[SLICES_MAX];
    int32_t count;
} Slices;

static void add_slice(Slices *slices, Vec2 block, Face toward, int32_t index, bool is_level)
{
    slices->items[slices->count++] =
        (Slice){{block_cell(block, toward, index, 0), block_cell(block, toward, index, 1)},
                index == 2 ? 'o' : '.',
                is_level};
}

static Face face_toward(Vec2 from, Vec2 to)
{
    return to.x != from.x ? (to.x > from.x ? FACE_EAST : FACE_WEST)
                          : (to.y > from.y ? FACE_SOUTH : FACE_NORTH);
}

/* The ways in and out of the passage's `index`th block. */
static void ways_through(const Passage *passage, int32_t index, Face *in, Face *out)
{
    const Vec2 block = passage->blocks[index];
    *in = face_toward(index > 0 ? passage->blocks[index - 1] : passage->from.block, block);
    *out = face_toward(block, index + 1 < passage->block_count ? passage->blocks[index + 1]
                                                               : passage->to.block);
}

/* A corner is a level landing of two slices. */
static Slices list_slices(const Passage *passage)
{
    Slices slices = {0};
    add_slice(&slices, passage->from.block, passage->from.outward, BLOCK_CELLS - 1, true);
    for (int32_t i = 0; i < passage->block_count; i++) {
        Face in;
        Face out;
        ways_through(passage, i, &in, &out);
        add_slice(&slices, passage->blocks[i], in, 0, i == 0);
        add_slice(&slices, passage->blocks[i], in, 1, false);
        add_slice(&slices, passage->blocks[i], in, 2, in != out);
        add_slice(&slices, passage->blocks[i], out, 3, false);
    }
    add_slice(&slices, passage->to.block, face_opposite(passage->to.outward), 0, false);
    return slices;
}

/* By steps where there are slices enough, and else by a lift in the last block. Returns whether it
 * took a lift. */
static bool set_heights(Slices *slices, const Passage *passage)
{
    const int32_t from = passage->from.z_units;
    const int32_t to = passage->to.z_units;
    int32_t steps = 0;
    for (int32_t i = 0; i < slices->count; i++) {
        steps += !slices->items[i].is_level;
    }
    const bool is_window = passage->kind == PASSAGE_WINDOW;
    const bool has_lift = !is_window && int_abs(from - to) > steps * STEP;
    const int32_t lift = slices->count - 4;
    for (int32_t i = 0, floor = from; i < slices->count; i++) {
        Slice *slice = &slices->items[i];
        const int32_t step = slice->is_level ? 0 : STEP * int_sign(to - floor);
        if (is_window) {
            floor = i == 0 ? from : i + 1 == slices->count ? to : int_min(from, to);
        } else if (has_lift) {
            floor = i < lift ? from : i > lift + 1 ? to : int_max(from, to);
            slice->symbol = (char)(i == lift || i == lift + 1 ? 'L' : slice->symbol);
        } else if (step != 0) {
            floor += step;
            Slice *higher = step > 0 ? slice : slice - 1;
            higher->symbol = (char)(higher->symbol == '.' ? 's' : higher->symbol);
        }
        slice->floor = floor;
    }
    for (int32_t i = 0; i < slices->count; i++) {
        Slice *slice = &slices->items[i];
        const bool is_end = i == 0 || i + 1 == slices->count;
        const int32_t highest = is_end      ? slice->floor
                                : is_window ? int_max(from, to)
                                            : int_max(slice[-1].floor, slice[1].floor);
        slice->ceiling = int_max(highest, slice->floor) + HEADROOM;
    }
    return has_lift;
}

static void fill_block(Draft *draft, Vec2 block)
{
    for (int32_t i = 0; i < BLOCK_CELLS * BLOCK_CELLS; i++) {
        const Vec2 within = {i % BLOCK_CELLS, i / BLOCK_CELLS};
        const char symbol = within.x == 2 || within.y == 2 ? 'l' : '#';
        draft_set_cell(draft,
                       (Vec2){block.x * BLOCK_CELLS + within.x, block.y * BLOCK_CELLS + within.y},
                       theme_style(draft->theme, symbol), 0, 0);
    }
}

/* Cuts off the outer corner of each landing. */
static void cut_corners(Draft *draft, const Passage *passage, int32_t block_count)
{
    for (int32_t i = 0; i < block_count; i++) {
        Face in;
        Face out;
        ways_through(passage, i, &in, &out);
        const Vec2 outward = vec2_sub(face_step(in), face_step(out));
        const Vec2 cell = {passage->blocks[i].x * BLOCK_CELLS + (outward.x > 0 ? 2 : 1),
                           passage->blocks[i].y * BLOCK_CELLS + (outward.y > 0 ? 2 : 1)};
        if (in != out) {
            draft_set_cell(
                draft, cell,
                (CellStyle){.kind = outward.x == outward.y ? CELL_SLASH : CELL_BACKSLASH}, 0, 0);
        }
    }
}

static void set_fixtures(Slices *slices, const Passage *passage)
{
    const char door = "DbrD"[passage->key];
    if (passage->kind == PASSAGE_WINDOW) {
        slices->items[0].symbol = slices->items[slices->count - 1].symbol = 'G';
    } else if (passage->kind == PASSAGE_SHORTCUT) {
        slices->items[0].symbol = 'T';
        slices->items[1].symbol = 'p';
    } else if (passage->kind == PASSAGE_DOOR || passage->kind == PASSAGE_LOCKED) {
        slices->items[0].symbol = door;
    }
}

static CellStyle style_of(const Draft *draft, const Passage *passage, const Slices *slices,
                          int32_t index, CellStyle wall)
{
    CellStyle style = theme_style(draft->theme, slices->items[index].symbol);
    if (passage->kind == PASSAGE_SECRET && index == 0) {
        wall.health = SECRET_WALL_HEALTH;
        return wall;
    }
    if (style.kind == CELL_FLOOR) {
        style.mute = true;
        style.secret = passage->kind == PASSAGE_SECRET;
        /* Its lintel is part of the room's wall. */
        if (index == 0 || index + 1 == slices->count) {
            style.upper = wall.upper != NULL ? wall.upper : wall.texture;
        }
    }
    return style;
}

void draft_dig_passage(Draft *draft, const Passage *passage, int32_t index)
{
    Slices slices = list_slices(passage);
    const bool has_lift = set_heights(&slices, passage);
    set_fixtures(&slices, passage);
    const Tag tag = passage->kind == PASSAGE_SHORTCUT
                        ? draft_tag(draft, arena_format(&draft->level->arena, "shortcut_%d", index))
                        : 0;
    for (int32_t i = 0; i < passage->block_count; i++) {
        fill_block(draft, passage->blocks[i]);
    }
    for (int32_t i = 0; i < slices.count; i++) {
        const Slice *slice = &slices.items[i];
        for (int32_t side = 0; side < 2; side++) {
            CellStyle style =
                style_of(draft, passage, &slices, i, draft_cell(draft, slice->cells[side]));
            style.tag = slice->symbol == 'T' ? tag : 0;
            style.trigger = slice->symbol == 'p' ? tag : 0;
            draft_set_cell(draft, slice->cells[side], style, slice->floor, slice->ceiling);
        }
    }
    cut_corners(draft, passage, passage->block_count - has_lift);
}
