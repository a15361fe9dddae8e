#include "replay_window.h"

#include "report.h"

Status replay_in_window(const Arguments *arguments)
{
    report_error("%s can only be replayed with --verify", arguments->operands[0]);
    return STATUS_USAGE;
}
