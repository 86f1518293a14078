#include "exercises/worksheets/sheet.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "exercises/marking/grade.h"
#include "exercises/worksheets/document.h"
#include "figures/figure.h"
#include "runs/run.h"
#include "runs/snapshot.h"
#include "teach/describe.h"
#include "teach/explain.h"
#include "text/unicode.h"

#include <string.h>

/* The tables of a worksheet and its key. `astar grade` can read a trace table as it is headed. */

enum {
    LABEL_PERCENT = 8,
    LEAST_PERCENT = 7,
    MOST_NAME_PERCENT = 30
};

/* The share of the page's width that this many columns of text need. */
static int percent_for(int columns) {
    return max_int(LEAST_PERCENT, columns * 5 / 4 + 3);
}

static int name_percent(const astar_map *map, astar_node node) {
    return min_int(percent_for(unicode_width(node_name_in_list(map, node).text)),
                   MOST_NAME_PERCENT);
}

struct named {
    const char *name;
    astar_node node;
};

static int compare_names(const void *a, const void *b) {
    return strcmp(((const struct named *)a)->name, ((const struct named *)b)->name);
}

static struct nodes nodes_by_name(const astar_map *map) {
    size_t count = astar_map_node_count(map);
    struct named *all = memory_new(count, sizeof *all);
    for (astar_node node = 0; node < count; node++) {
        all[node] = (struct named){astar_graph_name(map, node), node};
    }
    qsort(all, count, sizeof *all, compare_names);
    struct nodes nodes = {0};
    for (size_t i = 0; i < count; i++) {
        ARRAY_PUSH(&nodes, all[i].node);
    }
    free(all);
    return nodes;
}

/* Adds a table with as many of the nodes as fit across the page. Returns how many. */
static size_t add_h_strip(struct document *document, const struct run *run, const astar_node *nodes,
                          size_t count) {
    struct part *table = document_add(document, PART_TABLE);
    ARRAY_PUSH(&table->columns, (struct column){LABEL_PERCENT, true});
    part_add(table, message_text(document->language, MSG_ANSWER_NODE_COLUMN));
    size_t taken = 0;
    for (int used = LABEL_PERCENT; taken < count; taken++) {
        struct number h = number_exact(astar_space_h(run_space(run), nodes[taken]));
        int percent =
            max_int(name_percent(run_map(run), nodes[taken]), percent_for(unicode_width(h.text)));
        used += percent;
        if (used > 100) {
            break;
        }
        ARRAY_PUSH(&table->columns, (struct column){percent, true});
        part_add(table, astar_graph_name(run_map(run), nodes[taken]));
    }
    part_add(table, "h");
    for (size_t i = 0; i < taken; i++) {
        part_add(table, number_exact(astar_space_h(run_space(run), nodes[i])).text);
    }
    return taken;
}

/* These two are for graphs. */
static void sheet_add_h_table(struct document *document, const struct run *run) {
    struct nodes nodes = nodes_by_name(run_map(run));
    for (size_t done = 0; done < nodes.count;) {
        done += add_h_strip(document, run, nodes.items + done, nodes.count - done);
    }
    ARRAY_FREE(&nodes);
}

static void sheet_add_neighbor_order(struct document *document, const struct run *run) {
    const astar_map *map = run_map(run);
    struct nodes nodes = nodes_by_name(map);
    struct buffer text = {0};
    buffer_add(&text, message_text(document->language, MSG_SHEET_NEIGHBOR_ORDER));
    for (size_t i = 0; i < nodes.count; i++) {
        struct astar_neighbors neighbors;
        astar_space_neighbors(run_space(run), nodes.items[i], &neighbors);
        for (size_t j = 0; j < neighbors.count; j++) {
            if (j == 0) {
                buffer_format(&text, " %s: ", astar_graph_name(map, nodes.items[i]));
            }
            buffer_format(&text, "%s%s", astar_graph_name(map, neighbors.moves[j].to),
                          j + 1 < neighbors.count ? ", " : ".");
        }
    }
    document_add_text(document, PART_PARAGRAPH, buffer_text(&text));
    ARRAY_FREE(&text);
    ARRAY_FREE(&nodes);
}

static bool has_h_column(const struct run *run) {
    return astar_uses_h(run_setup(run)->options.algorithm);
}

static struct part *begin_trace(struct document *document, const struct run *run) {
    const astar_map *map = run_map(run);
    int widest = 12;
    for (astar_node node = 0; node < astar_map_node_count(map); node++) {
        widest = max_int(widest, name_percent(map, node));
    }
    const struct {
        const char *head;
        int percent;
    } columns[] = {
        {message_text(document->language, MSG_SHEET_STEP_COLUMN), LABEL_PERCENT},
        {message_text(document->language, MSG_ANSWER_NODE_COLUMN), widest},
        {"g", 9},
        {"h", has_h_column(run) ? 9 : 0},
        {"f", 9},
    };
    struct part *table = document_add(document, PART_TABLE);
    int rest = 100;
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        if (columns[i].percent > 0) {
            ARRAY_PUSH(&table->columns, (struct column){columns[i].percent, true});
            part_add(table, columns[i].head);
            rest -= columns[i].percent;
        }
    }
    ARRAY_PUSH(&table->columns, (struct column){rest, false});
    part_add(table, message_text(document->language, MSG_SHEET_OPEN_COLUMN));
    return table;
}

static void sheet_add_blank_trace(struct document *document, const struct run *run, size_t rows) {
    struct part *table = begin_trace(document, run);
    table->is_for_writing = true;
    for (size_t row = 1; row <= rows; row++) {
        for (size_t column = 0; column < table->columns.count; column++) {
            part_add(table, column == 0 ? number_count(row).text : "");
        }
    }
}

/* Enough to keep every two values of f in the trace apart. */
static int decimals_for(const struct run *run) {
    struct {
        ARRAY_OF(astar_cost);
    } values = {0};
    for (size_t step = 0; step <= run_recorded_steps(run); step++) {
        struct snapshot now = snapshot_of_step(run, step);
        struct nodes open = {0};
        snapshot_open_unsorted(now, &open);
        for (size_t i = 0; i < open.count; i++) {
            ARRAY_PUSH(&values, snapshot_inspect(now, open.items[i]).f);
        }
        ARRAY_FREE(&open);
    }
    int decimals = number_decimals(values.items, values.count);
    ARRAY_FREE(&values);
    return decimals;
}

static void add_open_set(struct part *table, struct snapshot now, int decimals) {
    struct nodes open = {0};
    struct buffer text = {0};
    snapshot_open(now, astar_map_node_count(run_map(now.run)), &open);
    for (size_t i = 0; i < open.count; i++) {
        /* The space between a node and its f does not break. */
        buffer_format(&text, "%s%s:\u00a0%s", i > 0 ? ", " : "",
                      node_name_in_list(run_map(now.run), open.items[i]).text,
                      number_cost(snapshot_inspect(now, open.items[i]).f, decimals).text);
    }
    part_add(table, buffer_text(&text));
    ARRAY_FREE(&text);
    ARRAY_FREE(&open);
}

static void sheet_add_filled_trace(struct document *document, const struct run *run) {
    struct part *table = begin_trace(document, run);
    int decimals = decimals_for(run);
    for (size_t step = 1; step <= run_recorded_steps(run); step++) {
        astar_node node = run_taken_at(run, step);
        struct astar_info info = snapshot_inspect(snapshot_of_step(run, step - 1), node);
        part_add(table, number_count(step).text);
        part_add(table, node_name_in_list(run_map(run), node).text);
        part_add(table, number_cost(info.g, decimals).text);
        if (has_h_column(run)) {
            part_add(table, number_cost(info.h, decimals).text);
        }
        part_add(table, number_cost(info.f, decimals).text);
        add_open_set(table, snapshot_of_step(run, step), decimals);
    }
}

enum {
    SPARE_ROWS = 2,
    MOST_NEIGHBORS_TOLD = 12
};

struct setter {
    const struct problem *problem;
    enum language language;
    struct lineup lineup;
    struct race race;
    const struct run *run;
    struct survey survey;
};

/* Even a small map can take millions of steps, so this stops at the first one too many. */
static bool is_too_long(const struct problem *problem) {
    struct diagnostic unused;
    astar_search *search = setup_start_search(&problem->setup, problem->map, &unused);
    size_t steps = 0;
    while (search != NULL && steps < SHEET_MOST_STEPS && astar_step(search) == ASTAR_RUNNING) {
        steps++;
    }
    astar_search_free(search);
    return steps == SHEET_MOST_STEPS;
}

bool sheet_can_hold(const struct problem *problem, struct survey *survey,
                    struct diagnostic *error) {
    const astar_map *map = problem->map;
    struct place place = {problem->source, 0};
    if (!panel_can_label(map)) {
        return FAIL(error, place, MSG_SHEET_TOO_LARGE,
                    {"side", number_count(MOST_CELLS_WITH_VALUES).text},
                    {"nodes", number_count(MOST_LABELED_NODES).text},
                    {"edges", number_count(MOST_LABELED_EDGES).text});
    }
    if (is_too_long(problem)) {
        return FAIL(error, place, MSG_SHEET_TOO_LONG,
                    {"limit", number_count(SHEET_MOST_STEPS).text});
    }
    return survey_take(map, &problem->setup, survey, error);
}

static void add_message(struct document *document, enum part_kind kind, enum message message) {
    document_add_text(document, kind, message_text(document->language, message));
}

static void add_blanks(struct document *document, enum message first, enum message second) {
    struct part *blanks = document_add(document, PART_BLANKS);
    part_add(blanks, message_text(document->language, first));
    part_add(blanks, message_text(document->language, second));
}

static bool uses_h(const struct setter *setter) {
    return astar_uses_h(run_setup(setter->run)->options.algorithm);
}

static void add_figure(struct document *document, const struct setter *setter, bool is_unsolved) {
    enum figure_values given = uses_h(setter) ? VALUES_H : VALUES_NONE;
    struct figure_plan plan = figure_plan_new(&(struct figure_request){
        .race = &setter->race,
        .lineup = &setter->lineup,
        .language = setter->language,
        .title = problem_title(setter->problem, setter->language),
        .values = is_unsolved ? given : VALUES_ALL,
        .most_tiles = TILES_FOR_TIKZ,
        .is_bare = true,
        .is_unsolved = is_unsolved,
    });
    document_add(document, PART_FIGURE)->figure =
        figure_draw(&plan, is_unsolved ? 0 : run_recorded_steps(setter->run));
    figure_plan_free(&plan);
}

static bool needs_rounding(astar_cost value) {
    return value != ASTAR_INFINITY && value % (ASTAR_UNIT / 100) != 0;
}

static bool has_rounded_values(const struct setter *setter) {
    struct snapshot end = snapshot_of_step(setter->run, SIZE_MAX);
    for (astar_node node = 0; node < astar_map_node_count(setter->problem->map); node++) {
        struct astar_info info = snapshot_inspect(end, node);
        if (info.state != ASTAR_UNSEEN &&
            (needs_rounding(info.g) || needs_rounding(info.h) || needs_rounding(info.f))) {
            return true;
        }
    }
    return false;
}

/* All that grading depends on. */
static void add_conventions(struct document *document, const struct setter *setter) {
    const struct problem *problem = setter->problem;
    enum language language = setter->language;
    bool ties_are_free = grade_ties_are_free(&problem->setup);
    const struct {
        bool applies;
        enum message message;
    } extras[] = {
        {ties_are_free, MSG_SHEET_ANY_TIE},
        {grade_goal_test_is_free(&problem->setup), MSG_SHEET_ANY_GOAL_TEST},
        {map_kind(problem->map)->names_are_pairs, MSG_SHEET_CELLS},
        {has_rounded_values(setter), MSG_SHEET_ROUNDING},
    };
    struct buffer text = {0};
    buffer_add(&text, describe_conventions(language, problem->map, &problem->setup).text);
    for (size_t i = 0; i < COUNT_OF(extras); i++) {
        if (extras[i].applies) {
            paragraph_join(&text, language, message_text(language, extras[i].message));
        }
    }
    if (problem->setup.options.max_steps <= run_recorded_steps(setter->run)) {
        paragraph_join(&text, language,
                       SAY(language, MSG_SHEET_STEP_LIMIT,
                           {"steps", number_count(problem->setup.options.max_steps).text})
                           .text);
    }
    document_add_text(document, PART_PARAGRAPH, buffer_text(&text));
    ARRAY_FREE(&text);
}

/* The drawing does not show the order of a node's edges, which some rules depend on. */
static bool needs_neighbor_order(const struct setter *setter) {
    const struct setup *setup = run_setup(setter->run);
    bool ties_depend = !grade_ties_are_free(setup) && setup->options.ties != ASTAR_TIES_NAME;
    return !map_kind(setter->problem->map)->has_directions &&
           (ties_depend || !setup->options.update ||
            setup->options.goal_test == ASTAR_TEST_ON_GENERATE);
}

static void set_sheet(struct document *sheet, const struct setter *setter, size_t rows) {
    const struct problem *problem = setter->problem;
    enum language language = setter->language;
    document_add_text(sheet, PART_TITLE, problem_title(problem, language));
    add_blanks(sheet, MSG_SHEET_NAME, MSG_SHEET_STUDENT_ID);
    struct buffer task = {0};
    buffer_add(&task, describe_query(language, problem->map, &problem->setup).text);
    paragraph_join(&task, language, message_text(language, MSG_SHEET_TASK));
    document_add_text(sheet, PART_PARAGRAPH, buffer_text(&task));
    ARRAY_FREE(&task);
    add_figure(sheet, setter, true);
    if (uses_h(setter) && map_kind(problem->map)->lists_names) {
        sheet_add_h_table(sheet, setter->run);
    }
    add_conventions(sheet, setter);
    if (needs_neighbor_order(setter)) {
        sheet_add_neighbor_order(sheet, setter->run);
    }
    sheet_add_blank_trace(sheet, setter->run, rows);
    add_blanks(sheet, MSG_SHEET_PATH_BLANK, MSG_SHEET_COST_BLANK);
}

static void add_result(struct document *key, const struct setter *setter) {
    struct snapshot end = snapshot_of_step(setter->run, SIZE_MAX);
    if (!setter->survey.is_found) {
        enum message ending =
            run_result(setter->run) == RUN_NO_PATH ? MSG_END_NO_PATH : MSG_END_STEP_LIMIT;
        document_add_text(
            key, PART_LINES,
            SAY(key->language, ending, {"steps", number_count(setter->survey.steps).text}).text);
        return;
    }
    struct nodes path = {0};
    struct buffer text = {0};
    snapshot_path(end, snapshot_current(end), &path);
    buffer_format(&text, "%s ", message_text(key->language, MSG_SHEET_PATH_BLANK));
    for (size_t i = 0; i < path.count; i++) {
        buffer_format(&text, "%s%s", i > 0 ? ", " : "",
                      node_name_in_list(setter->problem->map, path.items[i]).text);
    }
    document_add_text(key, PART_LINES, buffer_text(&text));
    buffer_truncate(&text, 0);
    buffer_format(&text, "%s %s", message_text(key->language, MSG_SHEET_COST_BLANK),
                  number_shown(run_cost(setter->run)).text);
    document_add_text(key, PART_LINES, buffer_text(&text));
    ARRAY_FREE(&text);
    ARRAY_FREE(&path);
}

static void add_traits(struct document *key, const struct setter *setter) {
    struct buffer text = {0};
    for (enum trait trait = 0; trait < TRAIT_COUNT; trait++) {
        if (setter->survey.traits.has[trait]) {
            paragraph_join(&text, key->language, trait_description(key->language, trait));
        }
    }
    if (text.count > 0) {
        document_add_text(key, PART_PARAGRAPH, buffer_text(&text));
    }
    ARRAY_FREE(&text);
}

static void add_reasons(struct document *key, const struct setter *setter) {
    add_message(key, PART_HEADING, MSG_SHEET_REASONS);
    for (size_t step = 1; step <= run_recorded_steps(setter->run); step++) {
        struct explanation explanation = {0};
        explain_step(snapshot_of_step(setter->run, step), race_optimum(&setter->race, 0),
                     MOST_NEIGHBORS_TOLD, &explanation);
        struct part *lines = document_add(key, PART_LINES);
        for (size_t i = 0; i < explanation.count; i++) {
            struct sentence text =
                remark_text(&explanation.items[i], setter->problem->map, key->language);
            if (i == 0) {
                text = SAY(key->language, MSG_SHEET_STEP, {"step", number_count(step).text},
                           {"headline", text.text});
            }
            part_add(lines, text.text);
        }
        ARRAY_FREE(&explanation);
    }
}

static void set_key(struct document *key, const struct setter *setter) {
    document_add_text(key, PART_TITLE,
                      SAY(key->language, MSG_SHEET_KEY_TITLE,
                          {"title", problem_title(setter->problem, key->language)})
                          .text);
    add_figure(key, setter, false);
    sheet_add_filled_trace(key, setter->run);
    add_result(key, setter);
    add_traits(key, setter);
    add_conventions(key, setter);
    add_reasons(key, setter);
}

bool sheet_build(const struct sheet_request *request, struct document *sheet, struct document *key,
                 struct diagnostic *error) {
    const struct problem *problem = request->problem;
    struct setter setter = {.problem = problem, .language = request->language, .lineup.count = 1};
    *sheet = *key = (struct document){.language = request->language};
    if (!sheet_can_hold(problem, &setter.survey, error) ||
        !race_start(&setter.race, problem->map, &problem->setup, &setter.lineup, error)) {
        return false;
    }
    race_finish(&setter.race);
    setter.run = setter.race.runs[0];
    set_sheet(sheet, &setter,
              max_size(request->steps_allowed_for, setter.survey.steps) + SPARE_ROWS);
    set_key(key, &setter);
    race_free(&setter.race);
    return true;
}
