/* astar solve: the result of one search. */
#include "base/memory.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/reports/solution_report.h"
#include "cli/runs.h"
#include "teach/describe.h"

enum {
    WIDEST_DRAWN = 80,
    TALLEST_DRAWN = 60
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

static void add_text(struct buffer *out, enum language language, const struct problem *problem,
                     const struct solution *solution) {
    const astar_map *map = problem->map;
    output_line(out, problem_title(problem, language));
    output_paragraph(out, 0, describe_query(language, map, &problem->setup).text);
    output_paragraph(out, 0, describe_conventions(language, map, &problem->setup).text);
    buffer_add(out, "\n");
    if (astar_map_is_grid(map) && !solution->is_unlisted && astar_grid_width(map) <= WIDEST_DRAWN &&
        astar_grid_height(map) <= TALLEST_DRAWN) {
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
    enum exit_status status = solution.status == ASTAR_FOUND ? EXIT_YES : EXIT_NO;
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

static const struct flag flags[] = {
    {"format", "FORMAT", MSG_FLAG_FORMAT, formats_text_json},
    {0},
};

const struct command solve_command = {
    .name = "solve",
    .operands = "MAP",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = MSG_COMMAND_SOLVE,
    .examples = "astar solve trap\n"
                "astar solve romania --algorithm greedy --start Lugoj\n"
                "astar solve romania --algorithm dfs --course cs188\n"
                "astar solve trap --moves 8 --format json",
    .flags = {flags, input_flags},
    .takes_search_options = true,
    .run_on_map = run_solve,
};
