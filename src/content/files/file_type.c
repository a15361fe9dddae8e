#include "files/file_type.h"

#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/content/files.h"

FileType file_type(const char *path)
{
    static const char *const EXTENSIONS[] = {
        [FILE_TYPE_PICTURE] = ".png.gif.jpg.jpeg.bmp.xpm",
        [FILE_TYPE_SOUND] = ".wav.ogg.flac.mp3.opus",
        [FILE_TYPE_TUNE] = ".mod.xm.it.s3m.mid",
        [FILE_TYPE_LUMP] = ".lmp.pal",
        [FILE_TYPE_INI] = ".ini",
        [FILE_TYPE_MAP] = ".cmap.cub.tmx.tmj",
        [FILE_TYPE_JSON] = ".json",
        [FILE_TYPE_WAD] = ".wad",
        [FILE_TYPE_ZIP] = ".zip.pk3",
        [FILE_TYPE_TEXT] = ".txt.rtf.cfg.conf.toml",
        [FILE_TYPE_ALIEN_PICTURE] = ".webp.tga.tif.tiff.avif.heic",
        [FILE_TYPE_ALIEN_SOUND] = ".aif.aiff.m4a.aac.wma",
    };
    const char *extension = strrchr(path_name(path), '.');
    if (extension == NULL) {
        return FILE_TYPE_LUMP;
    }
    const size_t length = strlen(extension);
    for (FileType type = FILE_TYPE_PICTURE; type < COUNT_OF(EXTENSIONS); type++) {
        for (const char *at = EXTENSIONS[type]; at != NULL; at = strchr(at + 1, '.')) {
            if (strcspn(at + 1, ".") + 1 == length && string_starts_folded(at, extension)) {
                return type;
            }
        }
    }
    return FILE_TYPE_OTHER;
}

bool path_is_in_maps(const char *folded)
{
    return string_starts_folded(folded, "maps/") || strstr(folded, "/maps/") != NULL;
}

bool file_is_notable(const char *path)
{
    /* Editors' scratch files have names such as 4913, README~ and #notes#. */
    const FileType type = file_type(path);
    const bool scratch =
        type == FILE_TYPE_LUMP && (strpbrk(path, "~#") || path[strspn(path, "0123456789")] == '\0');
    return (type != FILE_TYPE_OTHER && type < FILE_TYPE_ZIP && !scratch) ||
           string_ends_folded(path, ".ini.txt");
}
