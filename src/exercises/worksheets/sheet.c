#include "exercises/worksheets/sheet.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "exercises/marking/exam.h"
#include "exercises/worksheets/code.h"
#include "exercises/worksheets/tables.h"
#include "figures/figure.h"
#include "teach/describe.h"
#include "teach/distance_table.h"
#include "teach/explain.h"
#include "text/number.h"

enum {
    SPARE_ROWS = 2,
    MOST_NEIGHBORS_TOLD = 12
};

/* One search of a sheet, run to its end. */
struct setter {
    const struct problem *problem;
    const struct setup *setup;
    enum language language;
    struct lineup lineup;
    struct race race;
    const struct run *run;
};

static bool setter_open(struct setter *setter, const struct sheet_request *request,
                        const struct setup *setup, struct diagnostic *error) {
    *setter = (struct setter){request->problem, setup, request->language, .lineup.count = 1};
    if (!race_start(&setter->race, request->problem->map, setup, &setter->lineup, error)) {
        return false;
    }
    race_finish(&setter->race);
    setter->run = setter->race.runs[0];
    return true;
}

void sheet_complete_asks(struct problem *problem) {
    struct tasks *tasks = &problem->tasks;
    bool *asks = tasks->asks;
    if (!tasks_ask_about_trace(tasks)) {
        asks[ASK_OPEN] = problem->setup.goal_count > 0;
        asks[ASK_VALUES] = asks[ASK_OPEN] || sheet_can_hold_steps(problem->map);
        asks[ASK_PATH] = asks[ASK_COST] = true;
    }
    asks[ASK_ORDER] |= asks[ASK_VALUES] || asks[ASK_OPEN] || asks[ASK_CLOSED];
}

bool sheet_measure(const struct problem *problem, size_t *longest_traces,
                   struct diagnostic *error) {
    const astar_map *map = problem->map;
    struct place place = {problem->source, 0};
    if (!panel_can_label(map)) {
        return FAIL(error, place, MSG_SHEET_TOO_LARGE,
                    {"side", number_count(MOST_CELLS_WITH_VALUES).text},
                    {"nodes", number_count(MOST_LABELED_NODES).text},
                    {"edges", number_count(MOST_LABELED_EDGES).text});
    }
    const bool *asks = problem->tasks.asks;
    if (problem->setup.goal_count == 0 &&
        (asks[ASK_OPEN] || asks[ASK_CLOSED] || (asks[ASK_ORDER] && !sheet_can_hold_steps(map)))) {
        return FAIL(error, place, MSG_SHEET_DISTANCES_ASKS,
                    {"limit", number_count(MOST_STEP_COLUMNS).text});
    }
    struct task_list tasks;
    bool is_held =
        tasks_list(&problem->tasks, map, &problem->setup, problem->source, &tasks, error);
    for (size_t i = 0; is_held && i < tasks.count; i++) {
        const struct task *task = &tasks.items[i];
        size_t steps = steps_by_hand(map, &task->setup);
        longest_traces[i] = max_size(longest_traces[i], steps);
        is_held =
            setup_can_be_marked(&task->setup, error) &&
            (steps <= SHEET_MOST_STEPS ||
             FAIL(error, place, MSG_SHEET_TOO_LONG, {"limit", number_count(SHEET_MOST_STEPS).text},
                  {"run", option_word(OPTION_ALGORITHM, task->setup.options.algorithm)}));
    }
    task_list_free(&tasks);
    return is_held;
}

static void add_message(struct document *document, enum part_kind kind, enum message message) {
    document_add_text(document, kind, message_text(document->language, message));
}

static void add_blank(struct part *blanks, enum language language, enum message label,
                      enum content content) {
    part_add_column(blanks, (struct column){.content = content}, message_text(language, label));
}

static bool uses_h(const struct setup *setup) {
    return astar_uses_h(setup->options.algorithm);
}

/* `request` says what to draw, and the rest of it is filled in here. */
static struct part *add_figure(struct document *document, const struct setter *setter,
                               struct figure_request request) {
    request.race = &setter->race;
    request.lineup = &setter->lineup;
    request.language = setter->language;
    request.title = problem_title(setter->problem, setter->language);
    request.most_tiles = TILES_FOR_TIKZ;
    request.is_bare = true;
    struct figure_plan plan = figure_plan_new(&request);
    struct part *part = document_add(document, PART_FIGURE);
    part->figure = figure_draw(&plan, request.is_unsolved ? 0 : run_recorded_steps(setter->run));
    figure_plan_free(&plan);
    return part;
}

static bool needs_rounding(astar_cost value) {
    return value != ASTAR_INFINITY && value % (ASTAR_UNIT / 100) != 0;
}

static bool has_rounded_values(const struct setter *setter) {
    size_t count = snapshot_entry_count(snapshot_of_step(setter->run, SIZE_MAX));
    for (entry_id id = 0; id < count; id++) {
        struct astar_values values = run_values(setter->run, id);
        if (needs_rounding(values.g) || needs_rounding(values.h) || needs_rounding(values.f)) {
            return true;
        }
    }
    return false;
}

/* All that grading depends on. */
static void add_conventions(struct document *document, const struct setter *setter) {
    static const enum message notations[ASTAR_DOMAIN + 1] = {
        [ASTAR_GRID] = MSG_SHEET_CELLS, [ASTAR_PUZZLE] = MSG_SHEET_BOARDS};
    const struct problem *problem = setter->problem;
    enum language language = setter->language;
    enum message notation = notations[astar_map_kind(problem->map)];
    const struct astar_options *in_force = &run_setup(setter->run)->options;
    uint64_t max_steps = setter->setup->options.max_steps;
    const struct {
        bool applies;
        enum message message;
    } extras[] = {
        {grade_ties_are_free(setter->setup),
         grade_early_test_is_sound(setter->setup) ? MSG_SHEET_ANY_SIBLING : MSG_SHEET_ANY_TIE},
        {grade_goal_test_is_free(setter->setup), MSG_SHEET_ANY_GOAL_TEST},
        {astar_cuts_off(in_force) || in_force->repeats == ASTAR_SKIP_CLOSED, MSG_SHEET_DROPS},
        {setter->setup->goal_count == 0 && !distance_words(in_force).are_cheapest,
         distance_words(in_force).full},
        {notation != MSG_NONE, notation},
        {has_rounded_values(setter), MSG_SHEET_ROUNDING},
        {max_steps <= run_recorded_steps(setter->run), MSG_SHEET_STEP_LIMIT},
    };
    struct buffer text = {0};
    buffer_add(&text, describe_conventions(language, problem->map, setter->setup).text);
    for (size_t i = 0; i < COUNT_OF(extras); i++) {
        if (extras[i].applies) {
            struct sentence extra =
                SAY(language, extras[i].message, {"steps", number_count(max_steps).text});
            paragraph_join(&text, language, extra.text);
        }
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

/* The map, with the h that the searches use or the questions are about. */
static bool add_problem(struct document *sheet, const struct sheet_request *request,
                        const struct exam *exam, struct diagnostic *error) {
    const struct problem *problem = request->problem;
    struct setup setup = *task_list_h(&exam->tasks);
    bool shows_h = uses_h(&setup) || tasks_ask_about_h(&problem->tasks);
    if (shows_h && !uses_h(&setup)) {
        setup.options = options_as_astar(problem->map, setup.options);
        setup.options.max_steps = 1;
    }
    struct setter setter;
    if (!setter_open(&setter, request, &setup, error)) {
        return false;
    }
    struct buffer task = {0};
    buffer_add(&task, describe_query(sheet->language, problem->map, &setup).text);
    enum message with_table = exam->tasks.count > 1 ? MSG_SHEET_TASKS : MSG_SHEET_TASK;
    enum message what = problem->tasks.asks[ASK_ORDER] ? with_table : MSG_SHEET_TASK_RESULT;
    if (setup.goal_count == 0) {
        what = problem->tasks.asks[ASK_ORDER] ? MSG_SHEET_TASK_DISTANCES
                                              : MSG_SHEET_TASK_FINAL_DISTANCES;
    }
    paragraph_join(&task, sheet->language, message_text(sheet->language, what));
    if (setup.goal_count > 0 && (problem->tasks.asks[ASK_PATH] || problem->tasks.asks[ASK_COST])) {
        paragraph_join(&task, sheet->language, message_text(sheet->language, MSG_SHEET_IF_NO_PATH));
    }
    document_add_text(sheet, PART_PARAGRAPH, buffer_text(&task));
    ARRAY_FREE(&task);
    add_figure(
        sheet, &setter,
        (struct figure_request){.values = shows_h ? VALUES_H : VALUES_NONE, .is_unsolved = true})
        ->is_of_map = true;
    if (shows_h && map_kind(problem->map)->lists_names) {
        sheet_add_h_table(sheet, setter.run)->is_of_map = true;
    }
    race_free(&setter.race);
    return true;
}

/* A run's own h, which the picture at the top does not show. */
static void add_own_h(struct document *sheet, const struct setter *setter,
                      const struct exam *exam) {
    const astar_map *map = setter->problem->map;
    const struct setup *shown = task_list_h(&exam->tasks);
    struct astar_options own = options_as_astar(map, setter->setup->options);
    struct astar_options pictured = options_as_astar(map, shown->options);
    if (!heuristics_are_same(&own, &pictured) && uses_h(setter->setup) &&
        map_kind(map)->lists_names) {
        sheet_add_h_table(sheet, setter->run);
    }
}

static void add_trace_boxes(struct document *sheet, const struct setter *setter, size_t rows) {
    const struct tasks *tasks = &setter->problem->tasks;
    if (tasks->asks[ASK_ORDER]) {
        sheet_add_trace(sheet, setter->run, tasks->asks, rows, false);
    }
    struct part *blanks =
        tasks->asks[ASK_PATH] || tasks->asks[ASK_COST] ? document_add(sheet, PART_BLANKS) : NULL;
    if (tasks->asks[ASK_PATH]) {
        add_blank(blanks, sheet->language, MSG_SHEET_PATH_BLANK, CONTENT_LIST);
    }
    if (tasks->asks[ASK_COST]) {
        add_blank(blanks, sheet->language, MSG_SHEET_COST_BLANK, CONTENT_NUMBER);
    }
}

static void set_trace(struct document *sheet, const struct setter *setter, size_t rows) {
    add_conventions(sheet, setter);
    if (needs_neighbor_order(setter)) {
        sheet_add_neighbor_order(sheet, setter->run);
    }
    if (setter->setup->goal_count > 0) {
        add_trace_boxes(sheet, setter, rows);
    } else {
        sheet_add_distances(sheet, setter->run, setter->problem->tasks.asks[ASK_ORDER], false);
    }
    if (setter->problem->tasks.asks[ASK_TREE]) {
        add_message(sheet, PART_ROOM,
                    astar_deepens(setter->setup->options.algorithm) ? MSG_SHEET_DRAW_LAST_TREE
                                                                    : MSG_SHEET_DRAW_TREE);
    }
}

static void add_result(struct document *key, const struct setter *setter) {
    struct snapshot end = snapshot_of_step(setter->run, SIZE_MAX);
    if (run_result(setter->run) != RUN_FOUND) {
        struct explanation ending = {0};
        explain_ending(key->language, end, NULL, &ending);
        document_add_text(key, PART_LINES,
                          remark_text(ending.items, setter->problem->map, key->language).text);
        ARRAY_FREE(&ending);
        return;
    }
    struct nodes path = {0};
    struct buffer text = {0};
    run_entry_path(setter->run, snapshot_current_entry(end), SHEET_MOST_STEPS + 1, &path);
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
    struct survey survey;
    struct diagnostic unused;
    struct buffer text = {0};
    bool is_surveyed = survey_take(setter->problem->map, setter->setup, &survey, &unused);
    for (enum trait trait = 0; is_surveyed && trait < TRAIT_COUNT; trait++) {
        if (survey.traits.has[trait]) {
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
        explain_step(key->language, snapshot_of_step(setter->run, step),
                     race_optimum(&setter->race, 0), MOST_NEIGHBORS_TOLD, &explanation);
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

/* A map cannot show a search in which a node comes up twice, so that gets its tree. */
static void solve_trace(struct document *key, const struct setter *setter, bool is_alone) {
    bool has_repeats = !run_merges(setter->run);
    if (!has_repeats) {
        add_figure(key, setter, (struct figure_request){.values = VALUES_ALL});
    }
    if (has_repeats || setter->problem->tasks.asks[ASK_TREE]) {
        add_figure(key, setter, (struct figure_request){.values = VALUES_ALL, .shows_tree = true});
    }
    if (astar_deepens(setter->setup->options.algorithm)) {
        add_message(key, PART_PARAGRAPH, MSG_SHEET_LAST_TREE);
    }
    if (setter->setup->goal_count > 0) {
        sheet_add_trace(key, setter->run, setter->problem->tasks.asks,
                        run_recorded_steps(setter->run), true);
    } else {
        sheet_add_distances(key, setter->run, setter->problem->tasks.asks[ASK_ORDER], true);
    }
    add_result(key, setter);
    if (is_alone && !has_repeats) {
        add_traits(key, setter);
    }
    add_conventions(key, setter);
    add_reasons(key, setter);
}

static void add_questions(struct document *sheet, struct document *key, const struct exam *exam) {
    static const enum message questions[ASKS_ABOUT_H][2] = {
        {MSG_SHEET_IS_ADMISSIBLE, MSG_ANSWER_ADMISSIBLE},
        {MSG_SHEET_IS_CONSISTENT, MSG_ANSWER_CONSISTENT}};
    enum language language = sheet->language;
    add_message(sheet, PART_HEADING, MSG_SHEET_ABOUT_H);
    add_message(key, PART_HEADING, MSG_SHEET_ABOUT_H);
    for (enum ask ask = 0; ask < ASKS_ABOUT_H; ask++) {
        if (!exam->problem->tasks.asks[ask]) {
            continue;
        }
        const char *question = message_text(language, questions[ask][0]);
        struct part *choice = document_add_text(sheet, PART_CHOICE, question);
        part_add(choice, message_text(language, MSG_SHEET_YES));
        part_add(choice, message_text(language, MSG_SHEET_NO));
        struct buffer text = {0};
        buffer_format(&text, "%s:", message_text(language, questions[ask][1]));
        choice->saved = buffer_release(&text);
        exam_verdict(exam, ask, language, &text);
        part_add(document_add_text(key, PART_LINES, question), buffer_text(&text));
        ARRAY_FREE(&text);
    }
}

static bool add_task(struct document *sheet, struct document *key,
                     const struct sheet_request *request, const struct exam *exam, size_t index,
                     struct diagnostic *error) {
    struct setter setter;
    if (!setter_open(&setter, request, &exam->tasks.items[index].setup, error)) {
        return false;
    }
    if (exam->tasks.count > 1) {
        struct sentence name = exam_part_name(exam, index, request->language);
        document_add_text(sheet, PART_HEADING, name.text)->saved = memory_copy_text(name.text);
        document_add_text(key, PART_TITLE, name.text);
        add_own_h(sheet, &setter, exam);
    }
    set_trace(sheet, &setter,
              max_size(request->longest_traces[index], run_recorded_steps(setter.run)) +
                  SPARE_ROWS);
    solve_trace(key, &setter, exam->tasks.count == 1);
    race_free(&setter.race);
    return true;
}

/* The title, and the lines by which a saved answer says what it answers and whose it is. */
static void add_cover(struct document *sheet, const struct sheet_request *request,
                      const struct exam *exam) {
    enum language language = request->language;
    const char *title = problem_title(request->problem, language);
    struct sheet_code code = sheet_code_of(request->problem->map, &exam->tasks);
    struct number number = number_count(request->number);
    struct buffer identity = {0};
    buffer_format(&identity, "%s %s", code.text, number.text);
    sheet->identity = buffer_release(&identity);
    sheet->answer_file = memory_copy_text(request->answer_file);
    document_add_text(sheet, PART_TITLE, title)->saved =
        memory_copy_text(SAY(language, MSG_SHEET_CODE, {"code", code.text}, {"title", title}).text);
    if (request->student != NULL) {
        document_add_text(
            sheet, PART_LINES,
            SAY(language, MSG_SHEET_FOR, {"number", number.text}, {"student", request->student})
                .text);
    }
    struct part *blanks = document_add(sheet, PART_BLANKS);
    blanks->saved = memory_copy_text(SAY(language, MSG_SHEET_NUMBER, {"number", number.text}).text);
    add_blank(blanks, language, MSG_SHEET_NAME, CONTENT_WORD);
    add_blank(blanks, language, MSG_SHEET_STUDENT_ID, CONTENT_WORD);
}

bool sheet_build(const struct sheet_request *request, struct document *sheet, struct document *key,
                 struct diagnostic *error) {
    const struct problem *problem = request->problem;
    enum language language = request->language;
    const char *title = problem_title(problem, language);
    *sheet = *key = (struct document){.language = language};
    document_add_text(key, PART_TITLE, SAY(language, MSG_SHEET_KEY_TITLE, {"title", title}).text);
    struct exam exam;
    bool is_built = exam_open(&exam, problem, error);
    if (is_built) {
        add_cover(sheet, request, &exam);
        is_built = add_problem(sheet, request, &exam, error);
    }
    for (size_t i = 0; is_built && i < exam.tasks.count; i++) {
        is_built = add_task(sheet, key, request, &exam, i, error);
    }
    if (is_built && tasks_ask_about_h(&problem->tasks)) {
        add_questions(sheet, key, &exam);
    }
    exam_close(&exam);
    return is_built;
}
