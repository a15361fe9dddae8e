#include "fast/vector_portable.h"

#include "fast/bands.h"
#include "fast/overlay.h"

const Form *form_portable(void)
{
    static const Form FORM = {"portable", COLUMN_BYTES, VEIL_BYTES, prepare_columns,
                              draw_band,  blend,        stencil};
    return &FORM;
}
