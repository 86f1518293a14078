#include "formats/load.h"

#include "base/file.h"
#include "formats/builtin.h"
#include "formats/execute.h"
#include "formats/reader.h"
#include "formats/scripts/parts.h"
#include "formats/tables/node_table.h"
#include "formats/tables/rows.h"
#include "maps/board.h"
#include "maps/node_name.h"
#include "text/choice.h"
#include "text/number.h"

#include <string.h>

static void note_missing_h(struct problem *problem) {
    const astar_map *map = problem->map;
    size_t missing = 0;
    astar_node first = 0;
    for (astar_node node = (astar_node)astar_map_node_count(map); node-- > 0;) {
        if (!astar_graph_has_h(map, node)) {
            first = node;
            missing++;
        }
    }
    if (missing > 0 && missing < astar_map_node_count(map)) {
        NOTE(&problem->notes, ((struct place){problem->source, 0}),
             missing == 1 ? MSG_MISSING_H : MSG_MISSING_H_MANY,
             {"name", astar_graph_name(map, first)}, {"count", number_count(missing - 1).text});
    }
}

/* A table stays as it was written, wherever a flag moves the goal. */
static void note_moved_goal(struct problem *problem) {
    const struct setup *setup = &problem->setup;
    struct astar_options in_force = astar_options_in_force(problem->map, setup->options);
    if (!heuristic_uses(&in_force, ASTAR_H_TABLE)) {
        return;
    }
    for (size_t i = 0; i < setup->goal_count; i++) {
        astar_cost h = astar_graph_h(problem->map, setup->goals[i]);
        if (h > 0) {
            NOTE(&problem->notes, ((struct place){problem->source, 0}), MSG_H_FOR_ANOTHER_GOAL,
                 {"name", astar_graph_name(problem->map, setup->goals[i])},
                 {"h", h == ASTAR_INFINITY ? "inf" : number_exact(h).text});
            return;
        }
    }
}

static void note_grid_options(struct problem *problem, const struct settings *settings) {
    for (enum option option = 0; option < OPTION_COUNT; option++) {
        const struct setting *setting = settings_find(settings, option);
        if (setting != NULL && option_info(option)->grid_only) {
            NOTE(&problem->notes, setting->place, MSG_GRID_OPTION_ON_GRAPH,
                 {"name", option_info(option)->name});
        }
    }
}

static void note_goal_out_of_reach(struct problem *problem) {
    const struct setup *setup = &problem->setup;
    if (map_kind(problem->map)->can_reach != NULL && setup->goal_count > 0 &&
        !map_kind(problem->map)->can_reach(problem->map, setup->start, setup->goals[0])) {
        struct sentence goals = board_goals_in_reach(problem->map, setup->start);
        NOTE(&problem->notes, ((struct place){problem->source, 0}),
             goals.text[0] != '\0' ? MSG_PUZZLE_OTHER_GOALS : MSG_PUZZLE_NO_USUAL_GOAL,
             {"goal", node_name(problem->map, setup->goals[0]).text}, {"goals", goals.text});
        problem->notes.items[problem->notes.count - 1].class = ERROR_UNSOLVABLE;
    }
}

static void note_if_unused(struct reading *reading, const char *flag, bool is_given, bool is_used) {
    if (is_given && !is_used) {
        NOTE(&reading->problem->notes, reading_place(reading), MSG_IMPORT_FLAG_UNUSED,
             {"flag", flag});
    }
}

static void note_unused_flags(struct reading *reading) {
    const struct load_options *options = reading->options;
    note_if_unused(reading, "--directed", options->is_directed, reading->used.directed);
    note_if_unused(reading, "--wall", options->wall != NULL, reading->used.wall);
    note_if_unused(reading, "--variable", options->variable != NULL, reading->used.variable);
    note_if_unused(reading, "--cost-column", options->cost_column != NULL,
                   reading->used.cost_column);
    note_if_unused(reading, "--h-table", options->h_table != NULL, reading->has_names);
    note_if_unused(reading, "--positions", options->positions != NULL, reading->has_names);
}

static bool finish(struct reading *reading) {
    struct problem *problem = reading->problem;
    if (astar_map_node_count(problem->map) == 0) {
        return FAIL_AS(ERROR_NO_MAP, reading->error, reading_place(reading), MSG_MAP_EMPTY,
                       NO_FILLS);
    }
    if (reading->has_names && !node_files_read(reading)) {
        return false;
    }
    note_unused_flags(reading);
    const struct settings *overrides = reading->options->overrides;
    if (overrides != NULL) {
        settings_override(&reading->settings, overrides);
    }
    if (!settings_apply(&reading->settings, problem->map, &problem->setup, reading->error)) {
        return false;
    }
    if (reading->has_names && !reading->has_h_table) {
        note_missing_h(problem);
    }
    if (reading->has_names && reading_is_overridden(reading, OPTION_GOAL)) {
        note_moved_goal(problem);
    }
    if (reading->has_end_marks) {
        matrix_settle_end_marks(reading);
    }
    if (!map_kind(problem->map)->has_cells) {
        note_grid_options(problem, &reading->settings);
    }
    if (!endpoints_choose(problem, reading->error)) {
        return false;
    }
    note_goal_out_of_reach(problem);
    return reading->diagonal_line == 0 || corners_check(reading);
}

bool problem_read(const struct source *source, const struct load_options *options,
                  struct problem *problem, struct diagnostic *error) {
    *problem = problem_empty();
    size_t asked = FORMAT_BY_CONTENT;
    if (options->format != NULL && !choice_parse(load_format_names, "--input-format",
                                                 options->format, NOWHERE, &asked, error)) {
        return false;
    }
    struct reading reading = {.source = source,
                              .options = options,
                              .asked = (enum format)asked,
                              .problem = problem,
                              .error = error};
    bool is_read = reading_read(&reading, source, reading.asked) && finish(&reading);
    if (!is_read) {
        reading_suggest_flags(&reading);
        problem_free(problem);
    }
    settings_free(&reading.settings);
    return is_read;
}

bool problem_load_builtin(const char *name, const struct load_options *options,
                          struct problem *problem, struct diagnostic *error) {
    *problem = problem_empty();
    const struct builtin *file = builtin_find(BUILTIN_MAPS, name);
    if (file == NULL) {
        const char *nearest = builtin_nearest(BUILTIN_MAPS, name);
        return FAIL(error, ((struct place){name, 0}),
                    nearest != NULL ? MSG_MAP_MISTYPED : MSG_MAP_UNKNOWN,
                    {"nearest", nearest != NULL ? nearest : ""});
    }
    /* Its extension is its format, so no other reader need look at it. */
    struct load_options known = *options;
    known.format = options->format != NULL ? options->format : file->extension;
    struct source source;
    bool is_read = source_from_bytes(name, file->text, strlen(file->text), NULL, &source, error) &&
                   problem_read(&source, &known, problem, error);
    source_free(&source);
    problem->is_builtin = is_read;
    return is_read;
}

static bool names_a_file(const char *name) {
    if (strcmp(name, "-") == 0 || strchr(name, '/') != NULL) {
        return true;
    }
    return file_is_folder(name) ? builtin_find(BUILTIN_MAPS, name) == NULL : file_exists(name);
}

bool problem_load(const char *name, const struct load_options *options, struct problem *problem,
                  struct diagnostic *error) {
    if (options->executed != NULL && strcmp(name, options->executed) == 0) {
        return execute_load(name, options, problem, error);
    }
    if (!names_a_file(name)) {
        return problem_load_builtin(name, options, problem, error);
    }
    *problem = problem_empty();
    struct source source;
    bool is_read = source_read(name, options->encoding, &source, error) &&
                   problem_read(&source, options, problem, error);
    source_free(&source);
    return is_read;
}
