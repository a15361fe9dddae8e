#include "cinderhold/app/cli.h"
#include "cinderhold/base/memory.h"

int main(int argc, char **argv)
{
    memory_share_heap();
    return cli_run(argc - 1, (const char *const *)argv + 1);
}
