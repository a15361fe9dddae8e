#include "fast/form.h"

#if defined(__AVX2__)

#include "fast/vector_avx2.h"

#include "fast/bands.h"
#include "fast/overlay.h"

const Form *form_avx2(void)
{
    static const Form FORM = {"avx2",    COLUMN_BYTES, VEIL_BYTES, prepare_columns,
                              draw_band, blend,        stencil};
    return &FORM;
}

#else

const Form *form_avx2(void)
{
    return NULL;
}

#endif
