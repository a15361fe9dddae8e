/* A monster's telling poses, side by side. */
#pragma once

#include "cinderhold/content/art.h"

/* Empty after adding an error. */
Image portrait_draw(Content *content, const Tables *tables, const ActorDef *def,
                    Diagnostics *diagnostics);
