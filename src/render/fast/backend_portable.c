#include "fast/vector_portable.h"

#include "fast/bands.h"
#include "fast/overlay.h"

const Backend *backend_portable(void)
{
    static const Backend BACKEND = {FOUR_LANES_NAME, sizeof(Strip), SCRATCH_BYTES, prepare_columns,
                                    draw_band,       blend,         stencil};
    return &BACKEND;
}
