#include "support/faults.h"

#include "support/test.h"

void check_fault(Diagnostics *diagnostics, const char *part, const char *file, int line)
{
    Buffer text = {0};
    diagnostics_format(diagnostics, &text);
    if (part != NULL) {
        check_contains(buffer_text(&text), part, file, line);
    } else if (text.size > 0) {
        print_error("there should be no faults, but:\n%s", buffer_text(&text));
        _fail(file, line);
    }
    buffer_free(&text);
    diagnostics_free(diagnostics);
}

void require_no_errors(Diagnostics *diagnostics)
{
    if (diagnostics->errors > 0) {
        Buffer text = {0};
        diagnostics_format(diagnostics, &text);
        fail_msg("%s", buffer_text(&text));
    }
    diagnostics_free(diagnostics);
}
