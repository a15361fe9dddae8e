#include "platform/governor.h"

#include <stdbool.h>

#include "cinderhold/base/attributes.h"
#include "cinderhold/base/fixed.h"
#include "platform/clock.h"

/* Each has about half the pixels of the one before. A finer step would save less than the stretch
 * to the window costs. */
static const int32_t percents[] = {100, 67, 50, 33};

enum { WRONG_RISES_MAX = 4 };

#define FALLS_AFTER_NS NS_PER_SECOND
#define RISES_AFTER_NS (3 * NS_PER_SECOND)
#define TRIAL_NS (30 * NS_PER_SECOND)

/* One long frame, such as a load or a save, weighs no more than this. */
#define WEIGHT_MAX_NS (100 * NS_PER_MS)

int32_t governor_percent(const Governor *governor)
{
    return percents[governor->step];
}

/* A frame that is late for the display, or for the tics, gains nothing from fewer pixels. */
static bool is_slow(FrameCost cost, int64_t budget_ns)
{
    return cost.elapsed_ns > budget_ns * 11 / 10 && cost.drawing_ns > budget_ns / 2 &&
           cost.drawing_ns > cost.elapsed_ns / 4;
}

/* Whether it would be well within the budget at the step above. */
static bool is_easy(const Governor *governor, FrameCost cost, int64_t budget_ns)
{
    const int64_t here = percents[governor->step];
    const int64_t above = percents[int_max(governor->step - 1, 0)];
    return cost.drawing_ns * above * above < budget_ns * 3 / 4 * here * here;
}

static int64_t at_least_zero(int64_t ns)
{
    return ns > 0 ? ns : 0;
}

void governor_take_frame(Governor *governor, FrameCost cost, int32_t frames_per_second)
{
    const int64_t budget_ns = NS_PER_SECOND / frames_per_second;
    const int64_t weight_ns = cost.elapsed_ns < WEIGHT_MAX_NS ? cost.elapsed_ns : WEIGHT_MAX_NS;
    const bool can_fall = governor->step + 1 < (int32_t)COUNT_OF(percents);
    const bool slow = can_fall && is_slow(cost, budget_ns);
    const bool easy = governor->step > 0 && is_easy(governor, cost, budget_ns);
    governor->slow_ns = at_least_zero(governor->slow_ns + (slow ? weight_ns : -weight_ns));
    governor->easy_ns = at_least_zero(governor->easy_ns + (easy ? weight_ns : -4 * weight_ns));
    if (governor->trial_ns > 0 && governor->trial_ns <= weight_ns) {
        governor->wrong_rises = 0;
    }
    governor->trial_ns = at_least_zero(governor->trial_ns - weight_ns);

    /* Each rise that has to be taken back makes the next wait four times as long. */
    if (governor->slow_ns >= FALLS_AFTER_NS) {
        const int32_t wrong = governor->wrong_rises + (governor->trial_ns > 0);
        *governor = (Governor){governor->step + 1, .wrong_rises = int_min(wrong, WRONG_RISES_MAX)};
    } else if (governor->easy_ns >= RISES_AFTER_NS << 2 * governor->wrong_rises) {
        *governor = (Governor){governor->step - 1, .trial_ns = TRIAL_NS,
                               .wrong_rises = governor->wrong_rises};
    }
}
