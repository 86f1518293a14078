/* astar solve: the result of one search. */
#include "base/memory.h"
#include "base/minmax.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/reports/solution_report.h"
#include "cli/runs.h"
#include "teach/describe.h"

#include <string.h>

enum {
    WIDEST_DRAWN = 80,
    TALLEST_DRAWN = 60,
    MOST_LISTED = 400
};

static void mark_all(char *marks, const astar_node *nodes, size_t count, char mark) {
    for (size_t i = 0; i < count; i++) {
        marks[nodes[i]] = mark;
    }
}

static void add_grid(struct buffer *out, const struct problem *problem,
                     const struct solution *solution) {
    size_t width = (size_t)astar_grid_width(problem->map);
    size_t cells = astar_map_node_count(problem->map);
    char *marks = memory_new(cells, 1);
    for (size_t cell = 0; cell < cells; cell++) {
        marks[cell] = "#.23456789~"[astar_grid_terrain(problem->map)[cell]];
    }
    mark_all(marks, solution->order.items, solution->order.count, 'x');
    mark_all(marks, solution->path.items, solution->path.count, '*');
    mark_all(marks, &problem->setup.start, 1, 'S');
    mark_all(marks, problem->setup.goals, problem->setup.goal_count, 'G');
    for (size_t cell = 0; cell < cells; cell++) {
        buffer_add_char(out, marks[cell]);
        if ((cell + 1) % width == 0) {
            buffer_add(out, "\n");
        } else if (2 * width <= WIDEST_DRAWN) {
            buffer_add(out, " ");
        }
    }
    free(marks);
}

/* A grid's distances in its own shape, unless that is too wide. */
static bool add_distance_grid(struct buffer *out, const astar_map *map, const struct labels *labels,
                              int decimals) {
    int width = astar_grid_width(map);
    int widest = 1;
    for (size_t cell = 0; cell < labels->count; cell++) {
        astar_cost g = labels->items[cell].g;
        widest =
            max_int(widest, g < ASTAR_INFINITY ? (int)strlen(number_cost(g, decimals).text) : 1);
    }
    bool fits = width * (widest + 1) <= 2 * WIDEST_DRAWN && astar_grid_height(map) <= TALLEST_DRAWN;
    for (astar_node cell = 0; fits && cell < labels->count; cell++) {
        astar_cost g = labels->items[cell].g;
        const char *none = astar_map_is_passable(map, cell) ? "-" : "#";
        buffer_format(out, "%*s%s", widest,
                      g < ASTAR_INFINITY ? number_cost(g, decimals).text : none,
                      (int)(cell + 1) % width == 0 ? "\n" : " ");
    }
    return fits;
}

static void add_distances(struct buffer *out, enum language language, const astar_map *map,
                          const struct labels *labels) {
    astar_cost costs[MOST_LISTED];
    size_t listed = min_size(labels->count, MOST_LISTED);
    for (size_t i = 0; i < listed; i++) {
        costs[i] = labels->items[i].g;
    }
    int decimals = number_decimals(costs, listed);
    if (astar_map_is_grid(map) && add_distance_grid(out, map, labels, decimals)) {
        output_line(out, message_text(language, MSG_SOLVE_DISTANCES_LEGEND));
    } else if (astar_map_is_grid(map) || labels->count > listed) {
        output_paragraph(out, 0, message_text(language, MSG_SOLVE_DISTANCES_UNLISTED));
    } else {
        struct table table = {.language = language};
        for (astar_node node = 0; node < listed; node++) {
            astar_node parent = labels->items[node].parent;
            table_add(&table, 'l', MSG_COLUMN_NODE, node_name(map, node).text);
            table_add(&table, 'r', MSG_COLUMN_DISTANCE, number_cost(costs[node], decimals).text);
            table_add(&table, 'l', MSG_COLUMN_PARENT,
                      parent != ASTAR_NO_NODE ? node_name(map, parent).text : "-");
            table_end_row(&table);
        }
        table_finish(&table, out);
    }
    buffer_add(out, "\n");
}

static void add_text(struct buffer *out, enum language language, const struct problem *problem,
                     const struct solution *solution) {
    const astar_map *map = problem->map;
    output_heading(out, language, problem);
    output_paragraph(out, 0, describe_conventions(language, map, &problem->setup).text);
    buffer_add(out, "\n");
    if (solution->status == ASTAR_DONE) {
        add_distances(out, language, map, &solution->labels);
    } else if (astar_map_is_grid(map) && !solution->is_unlisted &&
               astar_grid_width(map) <= WIDEST_DRAWN && astar_grid_height(map) <= TALLEST_DRAWN) {
        add_grid(out, problem, solution);
        buffer_format(out, "%s\n\n", message_text(language, MSG_SOLVE_LEGEND));
    }
    text_solution(out, language, map, solution);
}

static enum exit_status run_solve(const struct invocation *invocation,
                                  const struct problem *problem) {
    note_idle_options(invocation, problem, NULL);
    struct solution solution;
    struct diagnostic error;
    struct buffer out = {0};
    struct setup watched = problem->setup;
    struct progress progress = progress_start(invocation->language);
    progress_watch(&progress, &watched.options);
    bool is_solved = solution_find(problem->map, &watched, &solution, &error);
    progress_end(&progress);
    enum exit_status status = solution_is_answer(&solution) ? EXIT_YES : EXIT_NO;
    if (!is_solved) {
        status = output_error(invocation, &error);
    } else if (flag_is(invocation, "format", "json")) {
        struct json json = {.out = &out};
        json_object(&json, NULL);
        json_solution(&json, problem->map, &solution);
        json_end(&json);
    } else {
        add_text(&out, invocation->language, problem, &solution);
    }
    output_finish(&out);
    solution_free(&solution);
    return status;
}

const struct command solve_command = {
    .name = "solve",
    .operands = "MAP",
    .summary = MSG_COMMAND_SOLVE,
    .examples = "astar solve trap\n"
                "astar solve romania --algorithm greedy --start Lugoj\n"
                "astar solve romania --algorithm dfs --course cs188\n"
                "astar solve romania --goal none\n"
                "astar solve trap --moves 8 --format json",
    .flags = {format_flags, input_flags},
    .takes_search_options = true,
    .run_on_map = run_solve,
};
