#include "fast/backend.h"

#if defined(__AVX512VBMI__)

#include "fast/vector_avx512.h"

#include "fast/bands.h"
#include "fast/overlay.h"

const Backend *backend_avx512(void)
{
    static const Backend BACKEND = {"avx512",  sizeof(Strip), SCRATCH_BYTES, prepare_columns,
                                    draw_band, blend,         stencil};
    return &BACKEND;
}

#else

const Backend *backend_avx512(void)
{
    return NULL;
}

#endif
