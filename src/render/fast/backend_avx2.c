#include "fast/backend.h"

#if defined(__AVX2__)

#include "fast/vector_avx2.h"

#include "fast/bands.h"
#include "fast/overlay.h"

const Backend *backend_avx2(void)
{
    static const Backend BACKEND = {"avx2",    sizeof(Strip), SCRATCH_BYTES, prepare_columns,
                                    draw_band, blend,         stencil};
    return &BACKEND;
}

#else

const Backend *backend_avx2(void)
{
    return NULL;
}

#endif
