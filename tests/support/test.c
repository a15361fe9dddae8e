#include "support/test.h"

#include <string.h>

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line)
{
    if (!(value >= low && value <= high)) {
        print_error("%s is %.9g, not between %.9g and %.9g\n", what, value, low, high);
        _fail(file, line);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (text == NULL || strstr(text, part) == NULL) {
        print_error("\"%s\" is not in:\n%s\n", part, text != NULL ? text : "(null)");
        _fail(file, line);
    }
}
