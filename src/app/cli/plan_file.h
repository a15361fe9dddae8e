/* The --plan option of `check` and `playtest`. */
#pragma once

#include "cinderhold/content/content.h"
#include "cinderhold/tools/plan.h"

/* Draws the plan and writes it as a PNG. False after reporting an error. */
bool plan_write(const Plan *plan, Content *content, const char *path);
