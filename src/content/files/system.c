#if !defined(_WIN32)
/* NOLINTNEXTLINE(bugprone-reserved-identifier): this is how POSIX is asked for. */
#define _XOPEN_SOURCE 700
#endif
#if defined(__APPLE__)
#define _DARWIN_C_SOURCE
#endif

#include "files/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#if defined(_WIN32)

#include <fcntl.h>
#include <io.h>
#include <windows.h>

enum { WIDE_PATH_MAX = 4096 };

typedef struct {
    wchar_t text[WIDE_PATH_MAX];
} WidePath;

static WidePath widen(const char *path)
{
    WidePath wide;
    if (MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, WIDE_PATH_MAX) == 0) {
        wide.text[0] = 0;
    } else if (wide.text[0] != 0 && wcscmp(wide.text + 1, L":") == 0) {
        wcscat(wide.text, L"/"); /* alone, a drive's letter means its current folder */
    }
    return wide;
}

static char *narrow(Arena *arena, const wchar_t *wide)
{
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = arena_alloc(arena, (size_t)size + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

/* Returns false, with the system's last error in errno. */
static bool note_failure(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        errno = ENOENT;
        break;
    case ERROR_INVALID_NAME:
        errno = EINVAL;
        break;
    case ERROR_DISK_FULL:
        errno = ENOSPC;
        break;
    default:
        errno = EACCES;
    }
    return false;
}

/* Others may rename or delete it meanwhile, as on any other system. Links are followed. */
static HANDLE open_shared(const char *path, DWORD access, DWORD creation, DWORD flags)
{
    const WidePath wide = widen(path);
    return CreateFileW(wide.text, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       NULL, creation, flags, NULL);
}

static HANDLE open_for_facts(const char *path)
{
    return open_shared(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

/* It comes as \\?\C:\folder or as \\?\UNC\server\folder. */
static bool follow_links(const char *path, WidePath *real)
{
    HANDLE file = open_for_facts(path);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    const DWORD length = GetFinalPathNameByHandleW(file, real->text, WIDE_PATH_MAX, 0);
    CloseHandle(file);
    return length > 0 && length < WIDE_PATH_MAX;
}

/* A level asks about thousands of files, and opening one is slow here. So it has no identity. */
FileInfo file_info(const char *path)
{
    const uint64_t ticks_before_1970 = 116444736000000000;
    const WidePath wide = widen(path);
    WidePath full = {0};
    GetFullPathNameW(wide.text, WIDE_PATH_MAX, full.text, NULL);
    if (wcsncmp(full.text, L"\\\\.\\", 4) == 0) { /* a device, such as NUL, or a pipe */
        return (FileInfo){FILE_SPECIAL};
    }
    WIN32_FILE_ATTRIBUTE_DATA data;
    bool found = GetFileAttributesExW(wide.text, GetFileExInfoStandard, &data);
    if (found && (data.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT)) {
        found = follow_links(path, &full) &&
                GetFileAttributesExW(full.text, GetFileExInfoStandard, &data);
    }
    if (!found) {
        return (FileInfo){FILE_MISSING};
    }
    const FILETIME time = data.ftLastWriteTime;
    const uint64_t ticks = (uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
    const bool is_folder = data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    return (FileInfo){.kind = is_folder ? FILE_FOLDER : FILE_REGULAR,
                      .size = (uint64_t)data.nFileSizeHigh << 32 | data.nFileSizeLow,
                      .modified_ns = (int64_t)((ticks - ticks_before_1970) * 100),
                      .read_only = (data.dwFileAttributes & FILE_ATTRIBUTE_READONLY) != 0};
}

uint64_t system_identity(const char *path)
{
    BY_HANDLE_FILE_INFORMATION data = {0};
    HANDLE file = open_for_facts(path);
    if (file != INVALID_HANDLE_VALUE) {
        GetFileInformationByHandle(file, &data);
        CloseHandle(file);
    }
    return (uint64_t)data.nFileIndexHigh << 32 | data.nFileIndexLow;
}

FILE *system_open(const char *path, bool writing)
{
    HANDLE file = writing ? open_shared(path, GENERIC_WRITE, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL)
                          : open_shared(path, GENERIC_READ, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE) {
        note_failure();
        return NULL;
    }
    return _fdopen(_open_osfhandle((intptr_t)file, _O_BINARY), writing ? "wb" : "rb");
}

bool system_sync(FILE *file)
{
    return fflush(file) == 0 && (_isatty(_fileno(file)) || _commit(_fileno(file)) == 0);
}

void system_copy_mode(const char *from, FILE *to)
{
    (void)from; /* a new file takes its folder's rights */
    (void)to;
}

bool file_rename(const char *from, const char *to)
{
    const WidePath source = widen(from);
    const WidePath target = widen(to);
    return MoveFileExW(source.text, target.text,
                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ||
           note_failure();
}

bool file_remove(const char *path)
{
    const WidePath wide = widen(path);
    return DeleteFileW(wide.text) || RemoveDirectoryW(wide.text);
}

bool system_make_folder(const char *path)
{
    const WidePath wide = widen(path);
    return CreateDirectoryW(wide.text, NULL) != 0;
}

void system_list_folder(Arena *arena, const char *path, Buffer *entries)
{
    const WidePath pattern = widen(arena_format(arena, "%s/*", path));
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(pattern.text, &found);
    if (search != INVALID_HANDLE_VALUE) {
        do {
            const DWORD marks = found.dwFileAttributes;
            const FileKind kind = marks & FILE_ATTRIBUTE_REPARSE_POINT ? FILE_MISSING
                                  : marks & FILE_ATTRIBUTE_DIRECTORY   ? FILE_FOLDER
                                                                       : FILE_REGULAR;
            const FolderEntry entry = {narrow(arena, found.cFileName), kind,
                                       (uint64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow};
            buffer_append(entries, &entry, sizeof entry);
        } while (FindNextFileW(search, &found));
        FindClose(search);
    }
}

const char *system_real_path(Arena *arena, const char *path)
{
    WidePath full;
    if (!follow_links(path, &full)) {
        return NULL;
    }
    const char *real = narrow(arena, full.text + 4);
    return path_join(arena, ".",
                     strncmp(real, "UNC\\", 4) == 0 ? arena_format(arena, "/%s", real + 3) : real);
}

const char *system_variable(Arena *arena, const char *name)
{
    const WidePath wide = widen(name);
    WidePath value;
    const DWORD length = GetEnvironmentVariableW(wide.text, value.text, WIDE_PATH_MAX);
    return length > 0 && length < WIDE_PATH_MAX ? narrow(arena, value.text) : NULL;
}

/* Windows keeps no empty variables. */
void system_drop_empty_variable(const char *name)
{
    (void)name;
}

FILE *file_lock(const char *path)
{
    FILE *file = system_open(path, true);
    if (file != NULL) {
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): this is how the runtime gives a handle */
        HANDLE handle = (HANDLE)_get_osfhandle(_fileno(file));
        LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &(OVERLAPPED){0});
    }
    return file;
}

const char *folder_of_home(Arena *arena)
{
    return system_variable(arena, "USERPROFILE");
}

long system_process_id(void)
{
    return (long)GetCurrentProcessId();
}

#else

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

FileInfo file_info(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return (FileInfo){FILE_MISSING};
    }
#if defined(__APPLE__)
    const struct timespec modified = status.st_mtimespec;
#else
    const struct timespec modified = status.st_mtim;
#endif
    const FileKind other = S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_SPECIAL;
    const uint64_t nanoseconds =
        (uint64_t)modified.tv_sec * 1000000000 + (uint64_t)modified.tv_nsec;
    /* Another copy of the game may have removed it since. */
    const bool is_refused = access(path, W_OK) != 0 && errno != ENOENT;
    return (FileInfo){.kind = S_ISREG(status.st_mode) ? FILE_REGULAR : other,
                      .size = (uint64_t)status.st_size,
                      .modified_ns = (int64_t)nanoseconds,
                      .identity = (uint64_t)status.st_ino,
                      .read_only = !(status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) || is_refused};
}

uint64_t system_identity(const char *path)
{
    return file_info(path).identity;
}

FILE *system_open(const char *path, bool writing)
{
    return fopen(path, writing ? "wb" : "rb");
}

bool system_sync(FILE *file)
{
    if (fflush(file) != 0) {
        return false;
    }
#if defined(__APPLE__)
    if (fcntl(fileno(file), F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    /* Pipes and some file systems have nothing to sync. */
    return fsync(fileno(file)) == 0 || errno == EINVAL;
}

void system_copy_mode(const char *from, FILE *to)
{
    struct stat status;
    if (stat(from, &status) == 0) {
        fchmod(fileno(to), status.st_mode & 0777);
    }
}

/* Syncing the folder makes the new name last. */
bool file_rename(const char *from, const char *to)
{
    if (rename(from, to) != 0) {
        return false;
    }
    Arena arena = {0};
    const int folder = open(path_folder(&arena, to), O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    arena_free(&arena);
    return true;
}

bool file_remove(const char *path)
{
    return remove(path) == 0;
}

bool system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

void system_list_folder(Arena *arena, const char *path, Buffer *entries)
{
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return;
    }
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        const FolderEntry named = {arena_string(arena, entry->d_name)};
        buffer_append(entries, &named, sizeof named);
    }
    closedir(folder);
}

const char *system_real_path(Arena *arena, const char *path)
{
    char *real = realpath(path, NULL);
    const char *copy = real != NULL ? arena_string(arena, real) : NULL;
    free(real);
    return copy;
}

const char *system_variable(Arena *arena, const char *name)
{
    const char *value = getenv(name);
    return value != NULL && value[0] != '\0' ? arena_string(arena, value) : NULL;
}

void system_drop_empty_variable(const char *name)
{
    const char *value = getenv(name);
    if (value != NULL && value[0] == '\0') {
        unsetenv(name);
    }
}

FILE *file_lock(const char *path)
{
    FILE *file = system_open(path, true);
    while (file != NULL && lockf(fileno(file), F_LOCK, 0) != 0 && errno == EINTR) {
    }
    return file;
}

const char *folder_of_home(Arena *arena)
{
    return system_variable(arena, "HOME");
}

long system_process_id(void)
{
    return (long)getpid();
}

#endif
