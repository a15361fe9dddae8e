#include "cinderhold/app/cli.h"

int main(int argc, char **argv)
{
    return cli_run(argc - 1, (const char *const *)argv + 1);
}
