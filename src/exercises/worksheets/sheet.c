#include "exercises/worksheets/sheet.h"

#include "base/minmax.h"
#include "exercises/marking/grade.h"
#include "exercises/worksheets/sheet_tables.h"
#include "figures/figure.h"
#include "teach/describe.h"
#include "teach/explain.h"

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
    return survey_take(map, &problem->setup, survey, error) &&
           (survey->steps <= SHEET_MOST_STEPS ||
            FAIL(error, place, MSG_SHEET_TOO_LONG, {"steps", number_count(survey->steps).text},
                 {"limit", number_count(SHEET_MOST_STEPS).text}));
}

static void add_message(struct document *document, enum block_kind kind, enum message message) {
    document_add_text(document, kind, message_text(document->language, message));
}

static void add_blanks(struct document *document, enum message first, enum message second) {
    struct block *blanks = document_add(document, BLOCK_BLANKS);
    block_add(blanks, message_text(document->language, first));
    block_add(blanks, message_text(document->language, second));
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
    document_add(document, BLOCK_FIGURE)->figure =
        figure_draw(&plan, is_unsolved ? 0 : run_recorded_steps(setter->run));
    figure_plan_free(&plan);
}

static bool has_rounded_values(const struct setter *setter) {
    const astar_cost hundredth = ASTAR_UNIT / 100;
    struct snapshot end = snapshot_of_step(setter->run, SIZE_MAX);
    for (astar_node node = 0; node < astar_map_node_count(setter->problem->map); node++) {
        struct astar_info info = snapshot_inspect(end, node);
        if (info.state != ASTAR_UNSEEN &&
            (info.g % hundredth != 0 || info.h % hundredth != 0 || info.f % hundredth != 0)) {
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
    document_add_text(document, BLOCK_PARAGRAPH, buffer_text(&text));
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
    document_add_text(sheet, BLOCK_TITLE, problem_title(problem, language));
    add_blanks(sheet, MSG_SHEET_NAME, MSG_SHEET_STUDENT_ID);
    struct buffer task = {0};
    buffer_add(&task, describe_query(language, problem->map, &problem->setup).text);
    paragraph_join(&task, language, message_text(language, MSG_SHEET_TASK));
    document_add_text(sheet, BLOCK_PARAGRAPH, buffer_text(&task));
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
            key, BLOCK_LINES,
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
    document_add_text(key, BLOCK_LINES, buffer_text(&text));
    buffer_truncate(&text, 0);
    buffer_format(&text, "%s %s", message_text(key->language, MSG_SHEET_COST_BLANK),
                  number_shown(run_cost(setter->run)).text);
    document_add_text(key, BLOCK_LINES, buffer_text(&text));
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
        document_add_text(key, BLOCK_PARAGRAPH, buffer_text(&text));
    }
    ARRAY_FREE(&text);
}

static void add_reasons(struct document *key, const struct setter *setter) {
    add_message(key, BLOCK_HEADING, MSG_SHEET_REASONS);
    for (size_t step = 1; step <= run_recorded_steps(setter->run); step++) {
        struct explanation explanation = {0};
        explain_step(snapshot_of_step(setter->run, step), race_optimum(&setter->race, 0),
                     MOST_NEIGHBORS_TOLD, &explanation);
        struct block *lines = document_add(key, BLOCK_LINES);
        for (size_t i = 0; i < explanation.count; i++) {
            struct sentence text =
                remark_text(&explanation.items[i], setter->problem->map, key->language);
            if (i == 0) {
                text = SAY(key->language, MSG_SHEET_STEP, {"step", number_count(step).text},
                           {"headline", text.text});
            }
            block_add(lines, text.text);
        }
        ARRAY_FREE(&explanation);
    }
}

static void set_key(struct document *key, const struct setter *setter) {
    document_add_text(key, BLOCK_TITLE,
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
