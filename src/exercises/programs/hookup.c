#include "exercises/programs/hookup.h"

#include "formats/execute.h"
#include "text/number.h"

#include <string.h>

static bool says(const struct hookup *hookup, const char *name, const char *value) {
    return python_says(&hookup->python, name, value);
}

static enum usage usage_of(const struct hookup *hookup, const char *name) {
    return says(hookup, name, "ignored")  ? USAGE_IGNORED
           : says(hookup, name, "unseen") ? USAGE_UNSEEN
                                          : USAGE_SEEN;
}

bool hookup_open(struct hookup *hookup, const char *path, const char *function, double seconds,
                 struct diagnostic *error) {
    struct buffer request = {0};
    buffer_format(&request, "search %s", function != NULL ? function : "");
    bool is_open = python_open(&hookup->python, path, seconds, buffer_text(&request), error);
    ARRAY_FREE(&request);
    hookup->manner = (struct manner){
        .is_observed = true,
        .gives_only_cost = says(hookup, "answer", "cost"),
        .overestimates = says(hookup, "h", "overestimates"),
        .keeps_last_edge = says(hookup, "g", "last-edge"),
        .overwrites_g = says(hookup, "g", "overwritten"),
        .hides_h = says(hookup, "h", "unmeasured"),
        .h = usage_of(hookup, "h"),
        .costs = usage_of(hookup, "costs"),
    };
    return is_open &&
           execute_read_reply(&hookup->python, (struct load_options){0}, &hookup->example, error);
}

void hookup_close(struct hookup *hookup) {
    python_close(&hookup->python);
    problem_free(&hookup->example);
}

struct trial hookup_run_example(struct hookup *hookup, double seconds) {
    struct problem example = hookup->example;
    hookup->example = problem_empty();
    return trial_judge(example, python_run(&hookup->python, "example", seconds), hookup->manner);
}

void hookup_fit(const struct hookup *hookup, struct assignment *assignment) {
    const struct problem *example = &hookup->example;
    const struct astar_options *options = &example->setup.options;
    uint64_t rows = 0;
    uint64_t columns = 0;
    number_parse_pair(python_fact(&hookup->python, "size").text, ',', &rows, &columns);
    assignment->kind = astar_map_kind(example->map);
    assignment->moves = options->moves;
    assignment->requires_reopening &= assignment->kind == ASTAR_GRAPH;
    assignment->bounds = (struct bounds){
        .is_set = true,
        .corners = options->cut_corners,
        .diagonal_cost = options->diagonal_cost,
        .most_rows = (int)rows,
        .most_columns = (int)columns,
        .is_two_way = says(hookup, "edges", "two-way"),
        .has_unit_costs = says(hookup, "costs", "unit"),
        .keeps_ends_apart = says(hookup, "ends", "apart"),
    };
    struct sentence terrain = python_fact(&hookup->python, "terrain");
    memcpy(assignment->bounds.terrain, terrain.text, sizeof assignment->bounds.terrain - 1);
}
