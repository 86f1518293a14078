/* astar solve: the result of one search. */
#include "cli/commands/solve.h"

#include "base/memory.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/runs.h"
#include "teach/describe.h"
#include "teach/explain.h"
#include "text/number.h"

enum {
    WIDEST_DRAWN = 80,
    TALLEST_DRAWN = 60
};

static void json_steps(struct json *json, const char *key, const astar_map *map,
                       const struct solution *solution, const struct nodes *nodes) {
    if (solution->is_unlisted) {
        json_null(json, key);
    } else {
        json_node_list(json, key, map, nodes->items, nodes->count);
    }
}

void json_solution(struct json *json, const astar_map *map, const struct solution *solution) {
    json_text(json, "algorithm", option_word(OPTION_ALGORITHM, solution->options.algorithm));
    json_text(json, "status", status_word(solution->status));
    json_cost(json, "cost", solution->cost);
    json_node_list(json, "path", map, solution->path.items, solution->path.count);
    json_count(json, "expanded", solution->counters.expanded);
    json_count(json, "reopened", solution->counters.reopened);
    json_count(json, "largest_open", solution->counters.largest_open);
    json_steps(json, "order", map, solution, &solution->order);
    json_count(json, "steps", solution->counters.steps);
    json_steps(json, "taken", map, solution, &solution->taken);
    json_array(json, "bounds");
    for (size_t i = 0; i < solution->bounds.count; i++) {
        json_cost(json, NULL, solution->bounds.items[i]);
    }
    json_end(json);
    json_count(json, "most_entries", solution->most_entries);
    if (map_kind(map)->has_boards) {
        json_cost(json, "branching_factor", solution_branching(solution));
    }
    if (astar_rules_of(solution->options.algorithm)->jumps) {
        json_count(json, "scanned", solution->scanned);
    }
}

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

static void add_bounds(struct buffer *out, enum language language,
                       const struct solution *solution) {
    const size_t ends = 6;
    size_t count = solution->bounds.count;
    int decimals = number_decimals(solution->bounds.items, count);
    struct sentence list = {""};
    for (size_t i = 0; i < count; i++) {
        sentence_add(&list, i > 0 ? ", " : "");
        if (i == ends && count > 3 * ends) {
            sentence_add(&list, "..., ");
            i = count - ends;
        }
        sentence_add(&list, number_cost(solution->bounds.items[i], decimals).text);
    }
    output_paragraph(out, 0, SAY(language, MSG_SOLVE_BOUNDS, {"bounds", list.text}).text);
}

void text_giving_up(struct buffer *out, int indent, enum language language, const astar_map *map,
                    const struct solution *solution) {
    struct explanation why = {0};
    explain_giving_up(language, map, &solution->options, (enum run_status)solution->status,
                      solution->counters.steps, solution->cycle, &why);
    for (size_t i = 0; i < why.count; i++) {
        output_paragraph(out, indent, remark_text(&why.items[i], map, language).text);
    }
    ARRAY_FREE(&why);
}

void text_solution(struct buffer *out, enum language language, const astar_map *map,
                   const struct solution *solution) {
    const struct astar_counters *counters = &solution->counters;
    if (solution->status != ASTAR_FOUND) {
        text_giving_up(out, 0, language, map, solution);
    } else if (solution->path.count == 0) {
        output_paragraph(out, 0, message_text(language, MSG_SOLVE_PARENTS_CIRCLE));
    } else {
        struct sentence path = describe_path(map, solution->path.items, solution->path.count);
        output_paragraph(out, 0, SAY(language, MSG_SOLVE_PATH, {"path", path.text}).text);
        output_line(out, SAY(language, MSG_SOLVE_COST, {"cost", number_shown(solution->cost).text},
                             {"moves", number_count(solution->path.count - 1).text})
                             .text);
    }
    if (solution->bounds.count > 0) {
        add_bounds(out, language, solution);
    }
    output_line(out, SAY(language, counters->reopened > 0 ? MSG_SOLVE_REOPENED : MSG_SOLVE_EXPANDED,
                         {"expanded", number_count(counters->expanded).text},
                         {"reopened", number_count(counters->reopened).text})
                         .text);
    if (astar_rules_of(solution->options.algorithm)->jumps) {
        output_line(
            out,
            SAY(language, MSG_SOLVE_SCANNED, {"count", number_count(solution->scanned).text}).text);
    }
    if (solution->options.repeats != ASTAR_MERGE) {
        output_line(out, SAY(language, MSG_SOLVE_MOST_ENTRIES,
                             {"count", number_count(solution->most_entries).text})
                             .text);
    }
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

static enum exit_status run_solve(const struct invocation *invocation) {
    struct problem problem;
    if (!input_load(invocation, &problem)) {
        return EXIT_TROUBLE;
    }
    note_idle_options(invocation, &problem, NULL);
    struct solution solution;
    struct diagnostic error;
    struct buffer out = {0};
    struct progress progress = progress_start(invocation->language);
    progress_watch(&progress, &problem.setup.options);
    bool is_solved = solution_find(problem.map, &problem.setup, &solution, &error);
    progress_end(&progress);
    enum exit_status status = solution.status == ASTAR_FOUND ? EXIT_YES : EXIT_NO;
    if (!is_solved) {
        status = output_error(invocation, &error);
    } else if (flag_is(invocation, "format", "json")) {
        struct json json = {.out = &out};
        json_object(&json, NULL);
        json_solution(&json, problem.map, &solution);
        json_end(&json);
    } else {
        add_text(&out, invocation->language, &problem, &solution);
    }
    output_finish(&out);
    solution_free(&solution);
    problem_free(&problem);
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
    .run = run_solve,
};
