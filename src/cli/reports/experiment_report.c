#include "cli/reports/experiment_report.h"

#include "figures/plot.h"
#include "teach/describe.h"

#include <stdio.h>

enum {
    RATIO_DECIMALS = 3
};

/* Scripts know Dijkstra by one name. */
static struct sentence name_for_scripts(const struct experiment *experiment, size_t run) {
    struct setup setup = experiment->tallies[run].setup;
    setup.is_called_ucs = false;
    return describe_run(LANGUAGE_EN, &setup, &experiment->lineup.runs[run]);
}

static struct number cell_of(astar_cost value, int decimals) {
    return value != ASTAR_INFINITY ? number_cost(value, decimals) : (struct number){""};
}

void experiment_add_row(const struct experiment *experiment, const struct attempt *attempt,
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
    const struct tally *tally = &experiment->tallies[run];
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
static struct number ratio_cell(const struct tally *tally) {
    astar_cost ratio = mean_value(tally->ratio);
    int decimals = number_decimals_for_pair(ratio, ASTAR_UNIT);
    return cell_of(ratio, decimals > RATIO_DECIMALS ? decimals : RATIO_DECIMALS);
}

static void add_runs(struct buffer *out, const struct experiment *experiment, struct table table) {
    for (size_t run = 0; run < experiment->lineup.count; run++) {
        const struct tally *tally = &experiment->tallies[run];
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
        table_add(&table, 'r', MSG_COLUMN_DEPTH_SOLVED, number_count(group->depth).text);
        for (size_t i = 0; i < 2 * runs; i++) {
            struct sentence head;
            snprintf(
                head.text, sizeof head.text, "%s (%c)",
                message_text(table.language, i < runs ? MSG_COLUMN_MEAN : MSG_COLUMN_BRANCHING),
                plot_letter(i % runs));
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

void experiment_add_summary(const struct invocation *invocation,
                            const struct experiment *experiment, struct buffer *out) {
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
