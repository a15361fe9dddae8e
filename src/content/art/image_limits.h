/* The faults that a picture's header shows, for those who look before they decode. */
#pragma once

#include "cinderhold/content/image_file.h"

/* False, with an error, past IMAGE_SIDE_MAX. */
bool image_check_size(const char *file, ImageHeader header, Diagnostics *diagnostics);
void image_report_format(const char *file, Diagnostics *diagnostics);
