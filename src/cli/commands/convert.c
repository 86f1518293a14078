/* astar convert: any map that can be read, as a .grid or a .graph. */
#include "cli/destination.h"
#include "cli/input.h"

const struct command convert_command = {
    .name = "convert",
    .operands = "MAP",
    .summary = MSG_COMMAND_CONVERT,
    .examples = "astar convert romania\n"
                "astar convert roads.csv --h-table estimates.csv --out roads.graph\n"
                "astar convert trap --moves 8 --out diagonal-trap.grid",
    .flags = {destination_flags, input_flags},
    .takes_search_options = true,
    .run_on_map = destination_write_problem,
};
