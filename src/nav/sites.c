#include <stdlib.h>

#include "builder.h"

static bool has_term(const Puzzle *puzzle, TermsId terms, const Term *wanted, int64_t *effort)
{
    FOR_EACH_TERM (term, puzzle, terms) {
        --*effort;
        if (term->kind == wanted->kind && term->subject == wanted->subject) {
            return true;
        }
    }
    return false;
}

/* Whether `easy` can be used whenever `hard` can. */
static bool asks_no_more(const Puzzle *puzzle, int32_t easy, int32_t hard, int64_t *effort)
{
    FOR_EACH_TERM (term, puzzle, puzzle->sites[easy].terms) {
        if (!has_term(puzzle, puzzle->sites[hard].terms, term, effort)) {
            return false;
        }
    }
    return true;
}

/* Adds a site to the list that runs from `first` to `end`, unless one there serves as well, and
 * strikes out those that it makes needless. Returns the new end. */
static int32_t keep_site(const Puzzle *puzzle, int32_t first, int32_t end, int32_t site,
                         int64_t *effort)
{
    int32_t *items = puzzle->zone_sites.items;
    /* The sites of one interaction follow one another. */
    for (int32_t at = end - 1;
         at >= first && *effort > 0 &&
         puzzle->sites[items[at]].interaction == puzzle->sites[site].interaction;
         at--) {
        if (asks_no_more(puzzle, items[at], site, effort)) {
            return end;
        }
        if (asks_no_more(puzzle, site, items[at], effort)) {
            items[at] = items[--end];
        }
    }
    items[end] = site;
    return end + 1;
}

/* A thing may be in sight of a zone along hundreds of lines, few of which ask for less than the
 * rest. */
static void drop_needless(Puzzle *puzzle)
{
    enum { SIFTING_EFFORT = 10 * 1000 * 1000 };
    Lists *lists = &puzzle->zone_sites;
    int64_t effort = SIFTING_EFFORT;
    int32_t kept = 0;
    for (ZoneId zone = 0; zone < puzzle->zone_count; zone++) {
        const int32_t first = kept;
        FOR_EACH_IN_LIST (at, *lists, zone) {
            kept = keep_site(puzzle, first, kept, lists->items[at], &effort);
        }
        lists->starts[zone] = first;
    }
    lists->starts[puzzle->zone_count] = kept;
}

/* A zone needs only one of the sites that are alike. */
void sites_list(Builder *builder)
{
    Puzzle *puzzle = builder->puzzle;
    IntList by_patch = {0};
    IntList by_zone = {0};
    IntList pushes = {0};
    Interner seen = {.key_size = 3 * sizeof(int32_t)};
    for (int32_t i = 0; i < puzzle->site_count; i++) {
        const Site *site = &puzzle->sites[i];
        const int32_t key[] = {puzzle->patches[site->patch].zone, site->interaction, site->terms};
        int_list_add_pair(&by_patch, site->patch, i);
        if (interner_insert(&seen, key)) {
            IntList *pairs = puzzle->interactions[site->interaction].kind == INTERACTION_PUSH
                                 ? &pushes
                                 : &by_zone;
            int_list_add_pair(pairs, key[0], i);
        }
    }
    for (int32_t i = 0; i < pushes.count; i++) {
        int_list_add(&by_zone, pushes.items[i]);
    }
    puzzle->patch_sites = lists_from_pairs(&by_patch, puzzle->patch_count);
    puzzle->zone_sites = lists_from_pairs(&by_zone, puzzle->zone_count);
    drop_needless(puzzle);
    free(by_patch.items);
    free(by_zone.items);
    free(pushes.items);
    interner_free(&seen);
}
