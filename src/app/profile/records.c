#include "profile/records.h"

#include "cinderhold/content/files.h"

RecordKind record_kind(const char *path)
{
    enum { START_BYTES = 64 };
    uint8_t start[START_BYTES] = {0};
    const size_t size = file_read_start(path, start, sizeof start);
    return save_recognise(start, size)   ? RECORD_SAVE
           : demo_recognise(start, size) ? RECORD_DEMO
                                         : RECORD_NONE;
}

bool record_load_save(SavedGame *game, const char *path, Diagnostics *diagnostics)
{
    Buffer file = {0};
    const bool read = file_read(path, SAVE_BYTES_MAX, &file, diagnostics) &&
                      save_read(game, path, file.bytes, file.size, diagnostics);
    buffer_free(&file);
    return read;
}

Demo *record_load_demo(const char *path, Diagnostics *diagnostics)
{
    Buffer file = {0};
    Demo *demo = file_read(path, DEMO_BYTES_MAX, &file, diagnostics)
                     ? demo_open(path, file.bytes, file.size, diagnostics)
                     : NULL;
    buffer_free(&file);
    return demo;
}
