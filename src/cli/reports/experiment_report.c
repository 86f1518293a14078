#include "cli/reports/experiment_report.h"

#include "base/memory.h"
#include "cli/output.h"
#include "figures/plot.h"
#include "teach/describe.h"

#include <stdio.h>
#include <string.h>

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
                        struct buffer *out) {
    static const char columns[] = "rllrrrrrr";
    static const char *const head[] = {"seed",     "algorithm",    "status",
                                       "cost",     "optimal cost", "cost ratio",
                                       "expanded", "largest open", "most held"};
    const struct solution *solution = attempt->solution;
    if (experiment->maps == 0 && attempt->run == 0) {
        table_write_row(columns, head, NULL, TABLE_CSV, out);
    }
    table_write_row(columns,
                    (const char *[]){number_count(experiment->generator.recipe.seed).text,
                                     name_for_scripts(experiment, attempt->run).text,
                                     status_word(solution->status),
                                     cell_of(solution->cost, DECIMALS_EXACT).text,
                                     cell_of(attempt->best, DECIMALS_EXACT).text,
                                     cell_of(attempt->ratio, DECIMALS_EXACT).text,
                                     number_count(solution->counters.expanded).text,
                                     number_count(solution->counters.largest_open).text,
                                     number_count(solution->most_entries).text},
                    NULL, TABLE_CSV, out);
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

static void add_runs(struct buffer *out, const struct experiment *experiment,
                     enum table_style style, enum language language) {
    static const enum message head[] = {MSG_COLUMN_RUN,    MSG_COLUMN_SOLVED, MSG_COLUMN_MEAN,
                                        MSG_COLUMN_MEDIAN, MSG_COLUMN_RANGE,  MSG_COLUMN_RATIO};
    struct table table = {.columns = "lrrrrr"};
    for (size_t i = 0; i < COUNT_OF(head); i++) {
        table_add(&table, message_text(language, head[i]));
    }
    for (size_t run = 0; run < experiment->lineup.count; run++) {
        const struct tally *tally = &experiment->tallies[run];
        struct sentence text = {""};
        if (experiment->generator.is_puzzle) {
            snprintf(text.text, sizeof text.text, "(%c) ", plot_letter(run));
        }
        sentence_add(&text, plot_run_name(language, experiment, run).text);
        table_add(&table, text.text);
        table_add(&table, number_count(tally->solved).text);
        table_add(&table, number_cost(mean_value(tally->expanded), 1).text);
        table_add(&table, number_exact(tally_quartile(tally, 2)).text);
        snprintf(text.text, sizeof text.text, "%s-%s", number_exact(tally_quartile(tally, 0)).text,
                 number_exact(tally_quartile(tally, 4)).text);
        table_add(&table, text.text);
        table_add(&table, ratio_cell(tally).text);
    }
    table_write(&table, style, out);
    table_free(&table);
}

/* The textbook's table: a row for each depth, with each run's mean, and then each run's b*. */
static void add_depths(struct buffer *out, const struct experiment *experiment,
                       enum table_style style, enum language language) {
    size_t runs = experiment->lineup.count;
    char columns[2 * LINEUP_TABLE_MAX + 2] = "";
    memset(columns, 'r', 2 * runs + 1);
    struct table table = {.columns = columns};
    table_add(&table, message_text(language, MSG_COLUMN_DEPTH_SOLVED));
    for (size_t i = 0; i < 2 * runs; i++) {
        struct sentence head;
        snprintf(head.text, sizeof head.text, "%s (%c)",
                 message_text(language, i < runs ? MSG_COLUMN_MEAN : MSG_COLUMN_BRANCHING),
                 plot_letter(i < runs ? i : i - runs));
        table_add(&table, head.text);
    }
    for (size_t i = 0; i < experiment->groups.count; i++) {
        const struct group *group = &experiment->groups.items[i];
        table_add(&table, number_count(group->depth).text);
        for (size_t run = 0; run < runs; run++) {
            table_add(&table, number_cost(mean_value(group->expanded[run]), 1).text);
        }
        for (size_t run = 0; run < runs; run++) {
            table_add(&table, cell_of(mean_value(group->branching[run]), DECIMALS_SHOWN).text);
        }
    }
    buffer_add(out, "\n");
    table_write(&table, style, out);
    table_free(&table);
}

void experiment_add_summary(const struct invocation *invocation,
                            const struct experiment *experiment, struct buffer *out) {
    enum language language = invocation->language;
    enum table_style style = output_table_style(invocation);
    if (flag_is(invocation, "format", "json")) {
        add_json(&(struct json){.out = out}, experiment);
        return;
    }
    if (style == TABLE_TEXT) {
        output_paragraph(out, 0, plot_title(language, experiment).text);
        buffer_add(out, "\n");
    }
    add_runs(out, experiment, style, language);
    if (experiment->generator.is_puzzle) {
        add_depths(out, experiment, style, language);
    }
    if (style != TABLE_TEXT) {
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
