#include "core/field.h"

#include "cinderhold/base/memory.h"
#include "core/distance.h"

#include <stdlib.h>

enum { MAX_CELLS_ACROSS = 96 };

/* In units of detail: how far occlusion looks, and so the largest distance worth knowing. */
static const float HORIZON = 8;

/* The shapes of one part that can be the nearest surface to some point of a cell. */
typedef struct {
    int first, count; /* in Field.shapes */
    float distance;   /* from the cell's centre */
} Candidate;

typedef struct {
    int first, count; /* in Field.candidates */
    bool ready;
} Cell;

struct Field {
    const Model *model;
    float detail, cell_size;
    Vec corner;
    int across[3];
    Cell *cells;
    Candidate *candidates;
    const Shape **shapes;
    int candidate_count, shape_count;
    size_t candidate_room, shape_room;
};

static bool is_solid(const Part *whole)
{
    return whole->bound >= 0 && whole->material->flame == 0;
}

Field *field_new(const Model *model, float detail)
{
    Vec least = V(0, 0, 0), most = least;
    for (int i = 0; i < model->part_count; i++) {
        Vec c = model->parts[i].centre;
        float r = model->parts[i].bound + HORIZON * detail;
        least = V(lo(least.x, c.x - r), lo(least.y, c.y - r), lo(least.z, c.z - r));
        most = V(hi(most.x, c.x + r), hi(most.y, c.y + r), hi(most.z, c.z + r));
    }
    Vec size = sub(most, least);
    float cell = hi(4 * detail, hi(size.x, hi(size.y, size.z)) / MAX_CELLS_ACROSS);
    Field *field = memory_alloc(1, sizeof *field);
    *field =
        (Field){model,
                detail,
                cell,
                least,
                {(int)(size.x / cell + 1), (int)(size.y / cell + 1), (int)(size.z / cell + 1)}};
    field->cells =
        memory_alloc((size_t)field->across[0] * (size_t)field->across[1] * (size_t)field->across[2],
                     sizeof(Cell));
    return field;
}

void field_free(Field *field)
{
    free(field->cells);
    free(field->candidates);
    free(field->shapes);
    free(field);
}

static void add_candidate(Field *field, const ShapeList *list, float distance)
{
    field->candidates = memory_reserve(field->candidates, &field->candidate_room,
                                       (size_t)field->candidate_count + 1, sizeof(Candidate));
    field->shapes =
        memory_reserve(field->shapes, &field->shape_room,
                       (size_t)field->shape_count + (size_t)list->count, sizeof(const Shape *));
    field->candidates[field->candidate_count++] =
        (Candidate){field->shape_count, list->count, distance};
    for (int i = 0; i < list->count; i++) {
        field->shapes[field->shape_count++] = list->shapes[i];
    }
}

static void fill_cell(Field *field, Cell *cell, Vec centre)
{
    const float radius = field->cell_size * .87f;
    float reach = HORIZON * field->detail + radius;
    *cell = (Cell){field->candidate_count, 0, true};
    for (int i = 0; i < field->model->part_count; i++) {
        const Part *whole = &field->model->parts[i];
        Vec offset = sub(centre, whole->centre);
        if (dot(offset, offset) > (whole->bound + reach) * (whole->bound + reach) ||
            !is_solid(whole)) {
            continue;
        }
        ShapeList list;
        shapes_near(&list, field->model, whole, centre, reach);
        float distance = shapes_distance(list.shapes, list.count, centre);
        if (distance < reach) {
            reach = lo(reach, hi(distance, 0) + 2 * radius);
            add_candidate(field, &list, distance);
            Candidate *all = field->candidates + cell->first;
            for (int j = cell->count++; j > 0 && all[j].distance < all[j - 1].distance; j--) {
                Candidate nearer = all[j];
                all[j] = all[j - 1];
                all[j - 1] = nearer;
            }
        }
    }
}

/* The distance to the model, or `limit` if that is less. Beyond `exact` it may be too small. */
static float distance_to_model(Field *field, Vec point, float exact, float limit)
{
    Vec p = mul(sub(point, field->corner), 1 / field->cell_size);
    int x = (int)p.x, y = (int)p.y, z = (int)p.z;
    if (lo(p.x, lo(p.y, p.z)) < 0 || x >= field->across[0] || y >= field->across[1] ||
        z >= field->across[2]) {
        return limit;
    }
    Cell *cell = &field->cells[(z * field->across[1] + y) * field->across[0] + x];
    Vec centre =
        mad(field->corner, V((float)x + .5f, (float)y + .5f, (float)z + .5f), field->cell_size);
    if (!cell->ready) {
        fill_cell(field, cell, centre);
    }
    float slack = len(sub(point, centre));
    for (int i = 0; i < cell->count; i++) {
        const Candidate *candidate = &field->candidates[cell->first + i];
        float at_least = candidate->distance - slack;
        if (at_least >= lo(exact, limit)) {
            return lo(at_least, limit);
        }
        limit =
            lo(limit, shapes_distance(field->shapes + candidate->first, candidate->count, point));
    }
    return limit;
}

float field_openness(Field *field, Vec point, Vec normal)
{
    float open = 0;
    for (int i = 0; i < 4; i++) {
        float r = field->detail * (float)(1 << i);
        open += sat(distance_to_model(field, mad(point, normal, r), r, r) / r) / 4;
    }
    return open * open;
}

float field_sunlight(Field *field, Vec point, Vec towards_light)
{
    const float sharpness = 6, reach = 50 * hi(field->detail, .7f),
                horizon = HORIZON * field->detail;
    float lit = 1, t = .8f * field->detail;
    while (t < reach && lit > .02f) {
        float distance = distance_to_model(field, mad(point, towards_light, t),
                                           lit * t / sharpness + field->detail, horizon);
        lit = distance < horizon ? lo(lit, sharpness * distance / t) : lit;
        t += hi(distance, .7f * field->detail + .05f * t);
    }
    return sat(lit);
}
