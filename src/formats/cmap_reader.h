/* What the parts of the `.cmap` reader and its writer share. */
#pragma once

#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/level_fields.h"
#include "cinderhold/formats/triggers.h"

enum {
    SYMBOL_LENGTH_MAX = 3,
    SYMBOL_LETTERS = '~' - ' ' + 1,
};

typedef struct {
    CellStyle style;
    Placement thing; /* its type is null when there is none */
} LegendEntry;

/* The rows of [grid], [floors] or [ceilings]. */
typedef struct {
    Place heading; /* its line is 0 when the map has no such section */
    Place *rows;
    size_t count, capacity;
} RowList;

enum { ROWS_GRID, ROWS_FLOORS, ROWS_CEILINGS, ROWS_KINDS };

/* The spelling of each number of steps in a layer. */
#define LAYER_DIGITS "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

typedef struct {
    Level *level;
    Diagnostics *diagnostics;
    size_t errors_before;
    bool stopped; /* nothing that follows would make sense */

    uint32_t keys_given; /* a bit for each of LEVEL_FIELDS */
    bool has_format;
    Buffer story;

    int32_t symbol_length;
    int32_t *entry_of_symbol; /* one more than an index into `legend`; 0 for none */
    LegendEntry *legend;      /* the first is the outside */
    size_t legend_count, legend_capacity;

    RowList sections[ROWS_KINDS];
    TriggerReader triggers;
    Placement *things;
    size_t thing_count, thing_capacity;
} CmapReader;

static inline bool cmap_is_legend_letter(char letter)
{
    return letter > ' ' && letter <= '~' && letter != ';' && letter != '=' && letter != '[';
}

/* A copy that lasts as long as the level. */
Place cmap_keep_place(CmapReader *reader, Place place);

/* Whether to go on: past a few hundred errors, more would only take time. */
bool cmap_may_continue(const CmapReader *reader);

void cmap_add_thing(CmapReader *reader, Placement thing);
void cmap_read_thing(CmapReader *reader, TextLine *line);
void cmap_read_legend_entry(CmapReader *reader, TextLine *line);
void cmap_read_row(CmapReader *reader, RowList *list, const TextLine *line);

/* The index in `legend` of the symbol at `letters`, adding it if it is built in; or -1. */
int32_t cmap_find_symbol(CmapReader *reader, const char *letters);

/* Gives each `become` the style of its symbol, which may be built in. */
void cmap_find_becomings(CmapReader *reader);

/* Fills in the level's cells and styles, and adds the things of the legend. */
void cmap_build_grid(CmapReader *reader);

/* Blank lines between rows are rows, unless one follows every row, as it does in text that was
 * pasted with its line ends doubled. */
int32_t cmap_lines_per_row(const RowList *list);

/* After the grid. Null when the map has no such section. */
uint8_t *cmap_build_layer(CmapReader *reader, const RowList *list);
