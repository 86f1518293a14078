/* astar compare --generate: reads the flags of an experiment, runs it, and reports it. */
#include "base/memory.h"
#include "cli/destination.h"
#include "cli/generating.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/runs.h"
#include "figures/plot.h"
#include "formats/native/write.h"
#include "runs/experiment.h"
#include "teach/describe.h"
#include "text/unicode.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    USUAL_COUNT = 100,
    MOST_COUNT = 1000000,
    RATIO_DECIMALS = 3
};

/* ---- Flags ---- */

/* Marks the depths of "12", "2:24" or "2:24:2". */
static bool mark_depths(char *range, bool *is_wanted) {
    uint64_t numbers[] = {0, 0, 1};
    size_t count = 0;
    for (char *part = range; part != NULL; count++) {
        char *colon = strchr(part, ':');
        if (colon != NULL) {
            *colon++ = '\0';
        }
        if (count == COUNT_OF(numbers) ||
            !number_parse_count(unicode_trim(part), &numbers[count]) ||
            numbers[count] > DEEPEST_PUZZLE) {
            return false;
        }
        part = colon;
    }
    uint64_t last = numbers[count > 1];
    for (uint64_t depth = numbers[0]; numbers[2] > 0 && depth <= last; depth += numbers[2]) {
        is_wanted[depth] = true;
    }
    return numbers[2] > 0 && numbers[0] <= last;
}

static bool read_groups(const char *list, struct experiment *experiment, struct diagnostic *error) {
    if (list == NULL || !experiment->generator.is_puzzle) {
        ARRAY_PUSH(&experiment->groups, (struct group){.depth = experiment->generator.depth});
        return true;
    }
    bool is_wanted[DEEPEST_PUZZLE + 1] = {false};
    char *ranges = memory_copy_text(list);
    char *rest = NULL;
    bool is_read = true;
    for (char *range = strtok_r(ranges, ",", &rest); is_read && range != NULL;
         range = strtok_r(NULL, ",", &rest)) {
        is_read = mark_depths(range, is_wanted);
    }
    free(ranges);
    for (uint32_t depth = 0; depth <= DEEPEST_PUZZLE; depth++) {
        if (is_wanted[depth]) {
            ARRAY_PUSH(&experiment->groups, (struct group){.depth = depth});
        }
    }
    return (is_read && experiment->groups.count > 0) ||
           FAIL(error, NOWHERE, MSG_EXPERIMENT_BAD_DEPTHS, {"value", list},
                {"limit", number_count(DEEPEST_PUZZLE).text});
}

static bool can_plot(const struct invocation *invocation, struct diagnostic *error) {
    const char *path = flag_value(invocation, "plot");
    if (path == NULL) {
        return true;
    }
    const char *ending = strrchr(path, '.');
    return ending != NULL && strcasecmp(ending, ".svg") == 0
               ? destination_check(invocation, path, error)
               : FAIL(error, ((struct place){path, 0}), MSG_PLOT_NOT_SVG, NO_FILLS);
}

/* All that can be found wrong before the work begins. */
static bool prepare(const struct invocation *invocation, struct progress *progress,
                    struct experiment *experiment, struct diagnostic *error) {
    struct generator *generator = &experiment->generator;
    if (!generator_from_flags(invocation, flag_value(invocation, "generate"), progress, generator,
                              error) ||
        !flag_count(invocation, "count", 1, MOST_COUNT, &experiment->count, error)) {
        return false;
    }
    experiment->seed = generator->recipe.seed;
    if (!flag_count(invocation, "seed", 0, UINT64_MAX - (experiment->count - 1), &experiment->seed,
                    error) ||
        !read_groups(flag_value(invocation, "depth"), experiment, error) ||
        !can_plot(invocation, error)) {
        return false;
    }
    /* A depth that no board has would otherwise show only when all the others were done. */
    uint64_t deepest = (experiment->groups.count - 1) * experiment->count;
    return (deepest == 0 || experiment_make_map(experiment, deepest, error)) &&
           experiment_make_map(experiment, 0, error) &&
           (generator->problem.setup.goal_count > 0 ||
            FAIL(error, NOWHERE, MSG_COMMAND_NEEDS_GOAL, {"name", "compare --generate"})) &&
           table_from_flags(invocation, &generator->problem, &experiment->lineup, error);
}

/* ---- Tables, a chart and JSON ---- */

/* Scripts know Dijkstra by one name. */
static struct sentence name_for_scripts(const struct experiment *experiment, size_t run) {
    struct setup setup = experiment->tallies[run].setup;
    setup.is_called_ucs = false;
    return describe_run(LANGUAGE_EN, &setup, &experiment->lineup.runs[run]);
}

static struct number cell_of(astar_cost value, int decimals) {
    return value != ASTAR_INFINITY ? number_cost(value, decimals) : (struct number){""};
}

/* CSV has a row for each attempt, and nothing else. */
static void add_attempt(const struct experiment *experiment, const struct attempt *attempt,
                        struct table *table) {
    const struct solution *solution = attempt->solution;
    table_put(table, "seed", number_count(experiment->generator.recipe.seed).text);
    table_put(table, "algorithm", name_for_scripts(experiment, attempt->run).text);
    table_put(table, "status", status_word(solution->status));
    table_put(table, "cost", cell_of(solution->cost, DECIMALS_EXACT).text);
    table_put(table, "optimal cost", cell_of(attempt->best, DECIMALS_EXACT).text);
    table_put(table, "cost ratio", cell_of(attempt->ratio, DECIMALS_EXACT).text);
    table_put(table, "expanded", number_count(solution->counters.expanded).text);
    table_put(table, "largest open", number_count(solution->counters.largest_open).text);
    table_put(table, "most held", number_count(solution->most_entries).text);
    table_end_row(table);
}

static void json_run(struct json *json, const struct experiment *experiment, size_t run) {
    const struct experiment_tally *tally = &experiment->tallies[run];
    json_object(json, NULL);
    json_text(json, "name", name_for_scripts(experiment, run).text);
    json_text(json, "algorithm", option_word(OPTION_ALGORITHM, tally->setup.options.algorithm));
    json_count(json, "solved", tally->solved);
    json_count(json, "cheapest", tally->cheapest);
    json_cost(json, "mean_expanded", mean_value(tally->expanded));
    json_cost(json, "median_expanded", tally_quartile(tally, 2));
    json_cost(json, "min_expanded", tally_quartile(tally, 0));
    json_cost(json, "max_expanded", tally_quartile(tally, 4));
    json_cost(json, "mean_cost_ratio", mean_value(tally->ratio));
    json_cost(json, "max_cost_ratio", tally->ratio.count > 0 ? tally->worst_ratio : ASTAR_INFINITY);
    if (experiment->generator.is_puzzle) {
        json_array(json, "by_depth");
        for (size_t i = 0; i < experiment->groups.count; i++) {
            const struct group *group = &experiment->groups.items[i];
            json_object(json, NULL);
            json_count(json, "depth", group->depth);
            json_cost(json, "mean_expanded", mean_value(group->expanded[run]));
            json_cost(json, "mean_branching_factor", mean_value(group->branching[run]));
            json_end(json);
        }
        json_end(json);
    }
    json_end(json);
}

static void add_json(struct json *json, const struct experiment *experiment) {
    json_object(json, NULL);
    json_count(json, "maps", experiment->maps);
    json_array(json, "runs");
    for (size_t run = 0; run < experiment->lineup.count; run++) {
        json_run(json, experiment, run);
    }
    json_end(json);
    json_end(json);
}

/* A ratio above 1 must not pass for 1. */
static struct number ratio_cell(const struct experiment_tally *tally) {
    astar_cost ratio = mean_value(tally->ratio);
    int decimals = number_decimals_for_pair(ratio, ASTAR_UNIT);
    return cell_of(ratio, decimals > RATIO_DECIMALS ? decimals : RATIO_DECIMALS);
}

static void add_runs(struct buffer *out, const struct experiment *experiment, struct table table) {
    for (size_t run = 0; run < experiment->lineup.count; run++) {
        const struct experiment_tally *tally = &experiment->tallies[run];
        struct buffer *name = table_cell(&table, 'l', message_text(table.language, MSG_COLUMN_RUN));
        if (experiment->generator.is_puzzle) {
            buffer_format(name, "(%c) ", plot_letter(run));
        }
        buffer_add(name, plot_run_name(table.language, experiment, run).text);
        table_add(&table, 'r', MSG_COLUMN_SOLVED, number_count(tally->solved).text);
        table_add(&table, 'r', MSG_COLUMN_MEAN, number_cost(mean_value(tally->expanded), 1).text);
        table_add(&table, 'r', MSG_COLUMN_MEDIAN, number_exact(tally_quartile(tally, 2)).text);
        buffer_format(table_cell(&table, 'r', message_text(table.language, MSG_COLUMN_RANGE)),
                      "%s-%s", number_exact(tally_quartile(tally, 0)).text,
                      number_exact(tally_quartile(tally, 4)).text);
        table_add(&table, 'r', MSG_COLUMN_RATIO, ratio_cell(tally).text);
        table_end_row(&table);
    }
    table_finish(&table, out);
}

/* The textbook's table: a row for each depth, with each run's mean, and then each run's b*. */
static void add_depths(struct buffer *out, const struct experiment *experiment,
                       struct table table) {
    size_t runs = experiment->lineup.count;
    for (size_t row = 0; row < experiment->groups.count; row++) {
        const struct group *group = &experiment->groups.items[row];
        table_add(&table, 'r', MSG_VALUE_DEPTH, number_count(group->depth).text);
        for (size_t i = 0; i < 2 * runs; i++) {
            struct sentence head;
            snprintf(
                head.text, sizeof head.text, "%s (%c)",
                message_text(table.language, i < runs ? MSG_COLUMN_MEAN : MSG_COLUMN_BRANCHING),
                plot_letter(i < runs ? i : i - runs));
            struct number mean =
                i < runs ? number_cost(mean_value(group->expanded[i]), 1)
                         : cell_of(mean_value(group->branching[i - runs]), DECIMALS_SHOWN);
            buffer_add(table_cell(&table, 'r', head.text), mean.text);
        }
        table_end_row(&table);
    }
    buffer_add(out, "\n");
    table_finish(&table, out);
}

static void add_summary(const struct invocation *invocation, const struct experiment *experiment,
                        struct buffer *out) {
    enum language language = invocation->language;
    struct table table = output_table(invocation);
    if (flag_is(invocation, "format", "json")) {
        add_json(&(struct json){.out = out}, experiment);
        return;
    }
    if (table.style == TABLE_TEXT) {
        output_paragraph(out, 0, plot_title(language, experiment).text);
        buffer_add(out, "\n");
    }
    add_runs(out, experiment, table);
    if (experiment->generator.is_puzzle) {
        add_depths(out, experiment, table);
    }
    if (table.style != TABLE_TEXT) {
        return;
    }
    buffer_add(out, "\n");
    output_paragraph(out, 0, message_text(language, MSG_EXPERIMENT_COLUMNS));
    if (experiment->generator.is_puzzle) {
        output_paragraph(out, 0, message_text(language, MSG_COMPARE_BRANCHING));
    }
    buffer_add(out, "\n");
    output_paragraph(out, 0, plot_caption(language, experiment).text);
    plot_as_text(language, experiment, out);
}

/* ---- Running ---- */

struct onlooker {
    const struct experiment *experiment;
    struct progress progress;
    struct table rows; /* if it is CSV */
    struct buffer out;
};

static bool observe(void *context, const struct attempt *attempt) {
    struct onlooker *onlooker = context;
    const struct experiment *experiment = onlooker->experiment;
    progress_count(&onlooker->progress, experiment->maps + 1,
                   experiment->count * experiment->groups.count);
    if (onlooker->rows.style == TABLE_CSV) {
        add_attempt(experiment, attempt, &onlooker->rows);
        table_release(&onlooker->rows, &onlooker->out);
    }
    if (onlooker->out.count < BUFSIZ) {
        return true;
    }
    progress_end(&onlooker->progress);
    return output_flush(&onlooker->out) && fflush(stdout) == 0;
}

static bool write_plot(const struct invocation *invocation, const struct experiment *experiment,
                       struct diagnostic *error) {
    struct figure figure = plot_as_figure(invocation->language, experiment);
    struct buffer svg = {0};
    svg_write(&figure, invocation->language, &svg);
    bool is_saved = save_file(flag_value(invocation, "plot"), &svg, error);
    ARRAY_FREE(&svg);
    figure_free(&figure);
    return is_saved;
}

enum exit_status compare_on_many_maps(const struct invocation *invocation) {
    struct experiment experiment = {.count = USUAL_COUNT, .observe = observe};
    struct onlooker onlooker = {
        &experiment, progress_start(invocation->language), output_table(invocation), {0}};
    experiment.context = &onlooker;
    onlooker.progress.counter = MSG_EXPERIMENT_PROGRESS;
    for (const struct flag *flag = input_flags; flag->name != NULL; flag++) {
        if (flag_given(invocation, flag->name)) {
            output_idle_flag(invocation, flag->name, MSG_IDLE_FOR_GENERATED);
        }
    }
    struct diagnostic error;
    bool is_done = prepare(invocation, &onlooker.progress, &experiment, &error) &&
                   experiment_run(&experiment, &error);
    progress_end(&onlooker.progress);
    if (is_done) {
        note_idle_options(invocation, &experiment.generator.problem, &experiment.lineup);
    }
    table_finish(&onlooker.rows, &onlooker.out);
    if (is_done && onlooker.rows.style != TABLE_CSV) {
        add_summary(invocation, &experiment, &onlooker.out);
    }
    output_finish(&onlooker.out);
    is_done =
        is_done && (!flag_given(invocation, "plot") || write_plot(invocation, &experiment, &error));
    enum exit_status status = is_done ? EXIT_YES : EXIT_TROUBLE;
    for (size_t run = 0; is_done && run < runs_judged(invocation, &experiment.lineup); run++) {
        status = experiment.tallies[run].solved < experiment.maps ? EXIT_NO : status;
    }
    if (!is_done && error.class != ERROR_CANCELED) { /* by a failed write, which main reports */
        output_error(invocation, &error);
    }
    experiment_free(&experiment);
    return status;
}
