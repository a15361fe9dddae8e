#include "works.h"

#include <string.h>

#include "cinderhold/base/fixed.h"
#include "cinderhold/base/random.h"

enum { WIDTH = 11, HEIGHT = 4, SIGNALS = 3 };

/* a and b are floors, c a ceiling, d a wall, and e and f doors. Each has its letter for a tag. */
static const char LEGEND[] =
    "[map]\nformat = 2\nheight = 192\n[legend]\n@ = floor thing=1\nh = floor floor_z=64\n"
    "a = floor floor_z=%d tag=a\nb = floor floor_z=%d tag=b\nc = floor ceiling_z=%d tag=c\n"
    "d = wall tag=d\ne = door tag=e\nf = door tag=f%s\n"
    "1 = switch target=s1\n2 = switch target=s2\n3 = switch target=s3\n"
    "4 = floor trigger=s1\n5 = floor trigger=s2\n6 = floor trigger=s3\n"
    "7 = wall health=5 target=s1\n8 = floor thing=red_card target=s2\n"
    "w = wall health=5\nv = floor launch=%d\n< = floor push=180 speed=%d\n[grid]\n";

typedef struct {
    Random random;
    char cells[HEIGHT][WIDTH + 1];
    char parts[8]; /* the letters that are on the map */
    Buffer *text;
} Works;

static int32_t roll(Works *works, int32_t sides)
{
    return random_below(&works->random, sides);
}

static char pick(Works *works, const char *symbols)
{
    return symbols[roll(works, (int32_t)strlen(symbols))];
}

static void place(Works *works, char symbol, char in_place_of)
{
    for (;;) {
        const int32_t reach = roll(works, WIDTH - 2);
        const int32_t x = 1 + reach * roll(works, 5) / 4;
        char *cell = &works->cells[roll(works, HEIGHT)][x];
        if (*cell == in_place_of) {
            *cell = symbol;
            return;
        }
    }
}

static void draw_grid(Works *works, bool timing)
{
    for (int32_t y = 0; y < HEIGHT; y++) {
        memcpy(works->cells[y], y == 0 || y == HEIGHT - 1 ? "###########" : "#.........#",
               WIDTH + 1);
    }
    works->cells[1][WIDTH - 1] = 'X';
    works->cells[1][1] = '@';
    for (int32_t x = 3, count = 0; x < WIDTH - 1; x += 2 + roll(works, 2)) {
        const char part = pick(works, "aabcdeef");
        works->parts[count++] = part;
        works->cells[1][x] = works->cells[2][x] = part;
        if (strchr("ef", part) != NULL || roll(works, 3) == 0) {
            works->cells[1 + roll(works, 2)][x] = '#';
        }
        if (strchr("ab", part) != NULL && roll(works, 3) == 0 && x + 1 < WIDTH - 1) {
            works->cells[1][x + 1] = works->cells[2][x + 1] = 'h';
        }
    }
    for (int32_t signal = 0; signal < SIGNALS; signal++) {
        const char symbol = pick(works, signal == 0 ? "1147" : signal == 1 ? "2258" : "336");
        place(works, symbol, strchr("1237", symbol) != NULL ? '#' : '.');
    }
    if (roll(works, 2) == 0) {
        place(works, pick(works, timing ? "wvv<" : "w"), '.');
    }
}

static void append_action(Works *works, char part, bool opens)
{
    static const int32_t FLOORS[] = {0, 0, 64, 32, -64, 192};
    if (strchr("ab", part) != NULL) {
        const int32_t height = FLOORS[opens ? roll(works, 3) : 2 + roll(works, 4)];
        buffer_format(works->text, "floor %c %d speed=%d", part, height, 2 << roll(works, 2));
    } else if (part == 'c') {
        buffer_format(works->text, "ceiling c %d speed=4", opens ? 96 : 8);
    } else if (part == 'd') {
        buffer_format(works->text, "become d %c", opens ? '.' : '#');
    } else {
        buffer_format(works->text, "%s %c", opens ? "open" : "close", part);
    }
}

static void append_line(Works *works, int32_t line, bool timing)
{
    Buffer *text = works->text;
    const char part = (char)(line < (int32_t)strlen(works->parts) ? works->parts[line]
                                                                  : pick(works, works->parts));
    const int32_t kind = roll(works, timing ? 10 : 6);
    if (kind == 9) {
        buffer_format(text, "on s%d: send loop%d\nevery loop%d: ", 1 + line % SIGNALS, line, line);
    } else {
        buffer_format(text, "%s s%d", roll(works, 3) == 0 || kind > 5 ? "every" : "on",
                      1 + line % SIGNALS);
        if (roll(works, 6) == 0) {
            buffer_format(text, " and s%d", 1 + (line + 1) % SIGNALS);
        }
        buffer_append_text(text, ": ");
    }
    append_action(works, part, roll(works, 8) != 0);
    if (kind > 5) {
        buffer_format(text, ", wait %d, ", 20 + roll(works, 150));
        append_action(works, part, false);
    } else if (kind > 3) {
        char other = pick(works, works->parts);
        if (other != part) {
            buffer_append_text(text, ", ");
            append_action(works, other, roll(works, 2) == 0);
        }
    }
    if (kind == 9) {
        buffer_format(text, ", wait %d, send loop%d", 20 + roll(works, 80), line);
    }
    buffer_append_text(text, "\n");
}

void works_draw(uint64_t seed, bool timing, Buffer *text)
{
    static const int32_t FLOORS[] = {64, 192, -64, 0};
    Works works = {{seed}, .text = text};
    const int32_t a = FLOORS[roll(&works, 4)];
    const int32_t b = FLOORS[roll(&works, 4)];
    const int32_t c = roll(&works, 2) == 0 ? 8 : 96;
    const int32_t launch = 6 + roll(&works, 14);
    const int32_t belt = 2 + roll(&works, 16);
    text->size = 0;
    buffer_format(text, LEGEND, a, b, c, timing ? " wait=70" : "", launch, belt);
    draw_grid(&works, timing);
    buffer_append_text(text, "###########\n");
    for (int32_t y = 0; y < HEIGHT; y++) {
        buffer_format(text, "%s\n", works.cells[y]);
    }
    buffer_append_text(text, "###########\n[triggers]\n");
    for (int32_t line = 0, lines = int_max((int32_t)strlen(works.parts), SIGNALS) + roll(&works, 2);
         line < lines; line++) {
        append_line(&works, line, timing);
    }
}
