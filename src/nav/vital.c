/* Most doors and push-walls lead only to dead ends with nothing in them that winning needs. Leaving
 * them out of a search spares it every combination of them. */
#include <stdlib.h>
#include <string.h>

#include "builder.h"
#include "cinderhold/base/memory.h"

typedef struct {
    int32_t order, low; /* as in the usual search for cut vertices; order is 0 before the visit */
    int32_t next_link;
    ZoneId parent;
    bool matters;      /* in itself */
    bool holds_matter; /* it or a descendant does */
    bool is_dead_end;
} Node;

typedef struct {
    Puzzle *puzzle;
    Node *nodes;
    IntList visited;
    bool *vital_clusters;
    bool changed;
} Marking;

static void mark_effect(Marking *marking, EffectId id)
{
    Effect *effect = &marking->puzzle->effects[id];
    if (!effect->vital) {
        effect->vital = marking->changed = true;
        for (int32_t i = 0; i < effect->member_count; i++) {
            marking->puzzle->effects[effect->first_member + i].vital = true;
        }
    }
}

/* Whatever leads to something vital is vital. */
static void mark_causes(Marking *marking)
{
    const Puzzle *puzzle = marking->puzzle;
    const Machinery *machinery = &puzzle->machinery;
    for (int32_t i = machinery->rule_count - 1; i >= 0; i--) {
        const Rule *rule = &machinery->rules[i];
        bool vital = false;
        for (int32_t n = 0; n < rule->order_count; n++) {
            const Order *order = &machinery->orders[rule->first_order + n];
            const Pose *pose = machinery_pose(machinery, order->effect);
            vital |= order->kind != ORDER_WAIT && puzzle->effects[order->effect].vital;
            vital |= pose != NULL && (pose->moves[PART_FLOOR] | pose->moves[PART_CEILING]) != 0;
        }
        for (int32_t n = 0; n < rule->signal_count && vital; n++) {
            mark_effect(marking, rule->signals[n]);
        }
    }
    for (EffectId id = 0; id < puzzle->effect_count; id++) {
        const Effect *effect = &puzzle->effects[id];
        if (effect->stirs || (effect->sends != 0 && puzzle->effects[effect->sends].vital)) {
            mark_effect(marking, id);
        }
    }
}

/* Ground that moves can carry the player where no link leads. */
static bool is_stirred(const Puzzle *puzzle, const Term *term)
{
    const Pose *pose = machinery_pose(&puzzle->machinery, term->subject);
    return term->kind == TERM_NEEDS && pose != NULL &&
           !puzzle->machinery.parts[pose->part].only_opens;
}

static bool *cluster_at(const Marking *marking, CellIndex cell)
{
    const Puzzle *puzzle = marking->puzzle;
    return &marking->vital_clusters[puzzle->walls[puzzle->pushwall_cells[cell].wall].cluster];
}

static void mark_terms(Marking *marking, TermsId terms)
{
    FOR_EACH_TERM (term, marking->puzzle, terms) {
        if (term->kind == TERM_NEEDS) {
            mark_effect(marking, term->subject);
        } else if (term->kind != TERM_GIVES) {
            marking->changed |= !*cluster_at(marking, term->subject);
            *cluster_at(marking, term->subject) = true;
        }
    }
}

static void mark_interaction_sites(Marking *marking, ZoneId zone)
{
    const Puzzle *puzzle = marking->puzzle;
    FOR_EACH_IN_LIST (at, puzzle->zone_sites, zone) {
        const Site *site = &puzzle->sites[puzzle->zone_sites.items[at]];
        const Interaction *interaction = &puzzle->interactions[site->interaction];
        const bool is_push = interaction->kind == INTERACTION_PUSH;
        if (is_push ? *cluster_at(marking, interaction->cell)
                    : puzzle->effects[interaction->effect].vital) {
            marking->nodes[zone].matters = true;
            mark_terms(marking, site->terms);
            if (is_push) {
                const Vec2 step = face_step(interaction->toward);
                mark_terms(
                    marking,
                    puzzle->pushwall_cells[interaction->cell + step.y * puzzle->width + step.x]
                        .terms);
            }
        }
    }
}

static void mark_what_matters(Marking *marking)
{
    const Puzzle *puzzle = marking->puzzle;
    memset(marking->nodes, 0, (size_t)puzzle->zone_count * sizeof(Node));
    marking->nodes[puzzle->patches[puzzle->start].zone].matters = true;
    /* The search for dead ends does not allow for links that run one way. */
    for (int32_t i = 0; i < puzzle->drop_count; i++) {
        marking->nodes[puzzle->patches[puzzle->drops[i].from].zone].matters = true;
        marking->nodes[puzzle->patches[puzzle->drops[i].to].zone].matters = true;
    }
    for (ZoneId zone = 0; zone < puzzle->zone_count; zone++) {
        const Zone *own = &puzzle->zones[zone];
        marking->nodes[zone].matters |= own->pad != NONE;

        if (own->wedge != 0) {
            marking->nodes[zone].matters = true;
            FOR_EACH_IN_LIST (at, puzzle->zone_links, zone) {
                marking->nodes[puzzle->zone_links.items[at]].matters = true;
            }
        }
        if (own->leads != NONE) {
            marking->nodes[puzzle->patches[own->leads].zone].matters = true;
        }
        FOR_EACH_TERM (term, puzzle, own->terms) {
            marking->nodes[zone].matters |=
                (term->kind == TERM_GIVES && puzzle->effects[term->subject].vital) ||
                is_stirred(puzzle, term);
        }
        mark_interaction_sites(marking, zone);
    }
}

static void visit(Marking *marking, ZoneId zone, ZoneId parent)
{
    Node *node = &marking->nodes[zone];
    int_list_add(&marking->visited, zone);
    node->order = node->low = marking->visited.count;
    node->next_link = marking->puzzle->zone_links.starts[zone];
    node->parent = parent;
    node->holds_matter = node->matters;
}

/* A dead end hangs on a single zone, and holds nothing that matters. */
static void find_dead_ends(Marking *marking, ZoneId root)
{
    const Lists *links = &marking->puzzle->zone_links;
    visit(marking, root, NONE);
    for (ZoneId zone = root; zone != NONE;) {
        Node *node = &marking->nodes[zone];
        if (node->next_link < links->starts[zone + 1]) {
            const ZoneId next = links->items[node->next_link++];
            if (marking->nodes[next].order == 0) {
                visit(marking, next, zone);
                zone = next;
            } else {
                node->low = int_min(node->low, marking->nodes[next].order);
            }
            continue;
        }
        zone = node->parent;
        if (zone != NONE) {
            Node *parent = &marking->nodes[zone];
            node->is_dead_end = !node->holds_matter && node->low >= parent->order;
            parent->low = int_min(parent->low, node->low);
            parent->holds_matter |= node->holds_matter;
        }
    }
}

static void mark_once(Marking *marking)
{
    mark_causes(marking);
    mark_what_matters(marking);
    marking->visited.count = 0;
    for (ZoneId zone = 0; zone < marking->puzzle->zone_count; zone++) {
        if (marking->nodes[zone].matters && marking->nodes[zone].order == 0) {
            find_dead_ends(marking, zone);
        }
    }
    for (int32_t i = 0; i < marking->visited.count; i++) {
        Node *node = &marking->nodes[marking->visited.items[i]];
        node->is_dead_end |= node->parent != NONE && marking->nodes[node->parent].is_dead_end;
        if (!node->is_dead_end) {
            mark_terms(marking, marking->puzzle->zones[marking->visited.items[i]].terms);
        }
    }
}

void vital_mark(Builder *builder)
{
    enum { MARKING_EFFORT = 4 * 1000 * 1000 };
    Puzzle *puzzle = builder->puzzle;
    Marking marking = {
        .puzzle = puzzle,
        .nodes = memory_alloc((size_t)puzzle->zone_count, sizeof(Node)),
        .vital_clusters = memory_alloc((size_t)puzzle->wall_count, sizeof(bool)),
    };
    mark_effect(&marking, EFFECT_EXIT);
    mark_effect(&marking, EFFECT_SECRET_EXIT);
    mark_effect(&marking, puzzle->machinery.ended[0]);
    mark_effect(&marking, puzzle->machinery.ended[1]);
    for (int32_t effort = 0; marking.changed && puzzle->start != NONE && effort < MARKING_EFFORT;
         effort += puzzle->zone_count + puzzle->site_count + puzzle->machinery.order_count) {
        marking.changed = false;
        mark_once(&marking);
    }
    /* If it did not settle, everything counts. */
    for (int32_t i = 0; i < puzzle->effect_count; i++) {
        puzzle->effects[i].vital |= marking.changed;
    }
    for (int32_t i = 0; i < puzzle->wall_count; i++) {
        puzzle->walls[i].vital =
            marking.changed || marking.vital_clusters[puzzle->walls[i].cluster];
    }
    free(marking.nodes);
    free(marking.visited.items);
    free(marking.vital_clusters);
}
