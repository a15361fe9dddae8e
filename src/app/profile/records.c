#include "profile/record_kind.h"

#include "cinderhold/content/files.h"
#include "cinderhold/formats/demo.h"
#include "cinderhold/formats/save.h"

RecordKind record_kind(const char *path)
{
    enum { START_BYTES = 64 };
    uint8_t start[START_BYTES] = {0};
    const size_t size = file_read_start(path, start, sizeof start);
    return save_recognise(start, size)   ? RECORD_SAVE
           : demo_recognise(start, size) ? RECORD_DEMO
                                         : RECORD_NONE;
}
