#include <string.h>

#include "cinderhold/base/strings.h"

enum { LENGTH_MAX = 48 };

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Letters added, dropped, changed or swapped with a neighbour. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t cost[LENGTH_MAX + 1][LENGTH_MAX + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const char from = string_lower(a[i - 1]);
            const char to = string_lower(b[j - 1]);
            cost[i][j] = smaller(smaller(cost[i - 1][j], cost[i][j - 1]) + 1,
                                 cost[i - 1][j - 1] + (from != to));
            if (i > 1 && j > 1 && from == string_lower(b[j - 2]) && to == string_lower(a[i - 2])) {
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a_length][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *name)
{
    const size_t wanted_length = strlen(suggestion->wanted);
    const size_t length = strlen(name);
    const size_t allowed = suggestion->best != NULL ? suggestion->distance : 2 + wanted_length / 5;
    const size_t gap = length > wanted_length ? length - wanted_length : wanted_length - length;
    if (wanted_length > LENGTH_MAX || length > LENGTH_MAX || gap >= allowed) {
        return;
    }
    const size_t distance = edit_distance(suggestion->wanted, wanted_length, name, length);
    if (distance < allowed) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}
