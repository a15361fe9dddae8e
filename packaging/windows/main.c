/* The start of both programs: cinderhold.exe, which has no console, and cinderhold.com, which a
 * terminal prefers and waits for. */
#include <SDL_stdinc.h>
#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#include "cinderhold/app/cli.h"
#include "cinderhold/base/arena.h"

enum { MESSAGE_BYTES_MAX = 2000, STREAM_BYTES = 1 << 16 };

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the runtime expands *.cmap, as cmd does not */
int _dowildcard = -1;

int wmain(int count, wchar_t **wide_words);

static bool leads_somewhere(FILE *stream)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): this is how the runtime gives a handle */
    return _fileno(stream) >= 0 && GetFileType((HANDLE)_get_osfhandle(_fileno(stream))) != 0;
}

/* Wine's freopen() refuses a stream that has no file. */
static bool redirect(FILE *stream, const wchar_t *path, int flags)
{
    stream->_file = _wopen(path, _O_RDWR | _O_BINARY | flags);
    return stream->_file >= 0;
}

/* Started by a double click, the game keeps its messages in a file that goes when it ends. */
static bool keep_messages(void)
{
    wchar_t folder[MAX_PATH + 1];
    wchar_t path[MAX_PATH + 1];
    return GetTempPathW(MAX_PATH, folder) != 0 && GetTempFileNameW(folder, L"cin", 0, path) != 0 &&
           redirect(stderr, path, _O_TEMPORARY);
}

static void show_last_messages(void)
{
    char text[MESSAGE_BYTES_MAX + 1] = "";
    wchar_t wide[MESSAGE_BYTES_MAX + 1] = L"";
    const int file = _fileno(stderr);
    const long size = _tell(file);
    _lseek(file, size > MESSAGE_BYTES_MAX ? size - MESSAGE_BYTES_MAX : 0, SEEK_SET);
    if (_read(file, text, MESSAGE_BYTES_MAX) > 0) {
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, MESSAGE_BYTES_MAX + 1);
        MessageBoxW(NULL, wide, L"Cinderhold", MB_OK | MB_ICONERROR);
    }
}

/* Output is UTF-8 with no carriage returns, as on any other system. Unbuffered, it would reach a
 * console a byte at a time, and no letter outside ASCII would be shown. */
static void write_bytes_whole(FILE *stream)
{
    _setmode(_fileno(stream), _O_BINARY);
    setvbuf(stream, NULL, _IOFBF, STREAM_BYTES);
}

/* True when nobody would see the messages, which are kept. */
static bool open_streams(void)
{
    const bool has_out = leads_somewhere(stdout);
    const bool has_errors = leads_somewhere(stderr);
    const bool has_console = !(has_out && has_errors) && AttachConsole(ATTACH_PARENT_PROCESS);
    if (!has_out) {
        redirect(stdout, has_console ? L"CONOUT$" : L"NUL", 0);
    }
    if (!has_errors && has_console) {
        redirect(stderr, L"CONOUT$", 0);
    }
    const bool keeps_messages = !has_errors && !has_console && keep_messages();
    write_bytes_whole(stdout);
    write_bytes_whole(stderr);
    return keeps_messages;
}

int wmain(int count, wchar_t **wide_words)
{
    Arena arena = {0};
    const char **words = arena_alloc(&arena, (size_t)count, sizeof *words);
    for (int i = 1; i < count; i++) {
        char *word = SDL_iconv_wchar_utf8(wide_words[i]);
        words[i - 1] = arena_string(&arena, word);
        SDL_free(word);
    }
    const bool keeps_messages = open_streams();
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const int status = cli_run(count - 1, words);
    fflush(stderr);
    SetConsoleOutputCP(code_page);
    if (keeps_messages && status != 0) {
        show_last_messages();
    }
    arena_free(&arena);
    return status;
}
