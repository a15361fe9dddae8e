#include "fast/span_table.h"

#include "cinderhold/base/memory.h"

/* Starting a span costs more than drawing this many columns that a wall will cover. */
enum { GAP_COLUMNS_MIN = 40 };

typedef struct {
    const Flat *first, *end;
} Flats;

static bool is_alike(const Flat *a, const Flat *b)
{
    return a->height == b->height && a->sky == b->sky;
}

static void close_rows(SpanTable *table, int32_t top, int32_t bottom, int32_t x)
{
    for (int32_t y = top; y < bottom; y++) {
        table->spans[table->last[y]].to = (int16_t)x;
    }
}

static ALWAYS_INLINE void open_rows(SpanTable *table, int32_t top, int32_t bottom, int32_t x,
                                    const Flat *flat)
{
    for (int32_t y = top; y < bottom; y++) {
        const FlatSpan *last = &table->spans[table->last[y]];
        if (last->height != flat->height || last->sky != flat->sky ||
            x - last->to >= GAP_COLUMNS_MIN) {
            table->spans[table->count] =
                (FlatSpan){(int16_t)x, (int16_t)x, flat->height, flat->sky, table->last[y]};
            table->last[y] = (int32_t)table->count++;
        }
    }
}

static ALWAYS_INLINE void mark_rows(SpanTable *table, int32_t top, int32_t bottom, int32_t x,
                                    const Flat *opened)
{
    if (opened != NULL) {
        open_rows(table, top, bottom, x, opened);
    } else {
        close_rows(table, top, bottom, x);
    }
}

/* Opens or closes the rows of each of `own` that no flat like it has in `other`. */
static ALWAYS_INLINE void mark_changes(SpanTable *table, Flats own, Flats other, int32_t x,
                                       bool opens)
{
    const Flat *twin = other.first;
    for (const Flat *flat = own.first; flat < own.end; flat++) {
        int32_t top = flat->top;
        for (; twin < other.end && twin->top < flat->bottom; twin++) {
            if (is_alike(twin, flat)) {
                mark_rows(table, top, twin->top, x, opens ? flat : NULL);
                top = int_max(top, twin->bottom);
            }
            if (twin->bottom > flat->bottom) {
                break;
            }
        }
        mark_rows(table, top, flat->bottom, x, opens ? flat : NULL);
    }
}

/* Mostly a column has the flats of the one before, with their ends moved by a row or none. */
static bool continues(Flats before, Flats here)
{
    bool alike = before.end - before.first == here.end - here.first;
    for (const Flat *old = before.first, *flat = here.first; alike && flat < here.end;
         old++, flat++) {
        alike = is_alike(old, flat) && old->top < flat->bottom && flat->top < old->bottom;
    }
    return alike;
}

static void move_ends(SpanTable *table, Flats before, Flats here, int32_t x)
{
    for (const Flat *old = before.first, *flat = here.first; flat < here.end; old++, flat++) {
        close_rows(table, old->top, flat->top, x);
        close_rows(table, flat->bottom, old->bottom, x);
    }
    for (const Flat *old = before.first, *flat = here.first; flat < here.end; old++, flat++) {
        open_rows(table, flat->top, old->top, x, flat);
        open_rows(table, old->bottom, flat->bottom, x, flat);
    }
}

void span_table_fill(SpanTable *table, const Scene *scene)
{
    const size_t rows = (size_t)scene->lens.height;
    memset(table->last, 0, rows * sizeof *table->last);
    table->spans[0] = (FlatSpan){.to = -GAP_COLUMNS_MIN};
    table->count = 1;
    Flats before = {scene->flats, scene->flats};
    for (int32_t x = 0; x < scene->column_count; x++) {
        const Flats here = {before.end, scene->flats + scene->columns[x + 1].first_flat};
        if (table->count + rows > table->capacity) {
            table->spans = memory_reserve(table->spans, &table->capacity, table->count + rows,
                                          sizeof *table->spans);
        }
        if (continues(before, here)) {
            move_ends(table, before, here, x);
        } else {
            mark_changes(table, before, here, x, false);
            mark_changes(table, here, before, x, true);
        }
        before = here;
    }
    mark_changes(table, before, (Flats){before.end, before.end}, scene->column_count, false);
}
