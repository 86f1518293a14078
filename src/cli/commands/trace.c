/* astar trace: every step of one search, streamed. */
#include "cli/commands/trace.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "cli/commands/solve.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/runs.h"
#include "teach/describe.h"
#include "teach/words.h"
#include "text/escape.h"
#include "text/number.h"

#include <string.h>

enum {
    LARGE_MAP = 2000,     /* nodes */
    STEPS_MEASURED = 200, /* for the widths of columns, which later steps may still widen */
    NEIGHBORS_EXPLAINED = 1000
};

struct costs {
    ARRAY_OF(astar_cost);
};

/* The values that a reader of one step may compare. */
struct comparable {
    struct costs g;
    struct costs h;
    struct costs f;
};

static void add_values(struct comparable *values, struct astar_values info) {
    ARRAY_PUSH(&values->g, info.g);
    ARRAY_PUSH(&values->h, info.h);
    ARRAY_PUSH(&values->f, info.f);
}

/* Frees the costs. */
static int decimals_of(struct costs costs) {
    int decimals = number_decimals(costs.items, costs.count);
    ARRAY_FREE(&costs);
    return decimals;
}

/* The steps before and after count too, since a brief trace is read down its columns. */
int trace_decimals(const struct trace *trace) {
    const struct trace_step *step = &trace->step;
    struct comparable values = {0};
    add_values(&values, step->taken.values);
    add_values(&values, step->taken_before);
    astar_entry next = ASTAR_NO_ENTRY;
    if (astar_open_entries(trace->search, &next, 1) == 1) {
        add_values(&values, astar_inspect_entry(trace->search, next).values);
    }
    for (size_t i = 0; i < step->open.count; i++) {
        add_values(&values, step->open.items[i].values);
    }
    for (size_t i = 0; i < step->closed.count; i++) {
        add_values(&values, step->closed.items[i].values);
    }
    ARRAY_PUSH(&values.f, step->bound);
    for (size_t i = 0; i < step->offers.count; i++) {
        ARRAY_PUSH(&values.g, step->offers.items[i].offer);
    }
    return max_int(decimals_of(values.f), max_int(decimals_of(values.g), decimals_of(values.h)));
}

static struct trace_entry read_entry(const struct trace *trace, astar_entry entry) {
    struct trace_entry read = trace->known.items[entry];
    read.values = astar_inspect_entry(trace->search, entry).values;
    return read;
}

/* The search reuses its numbers, so the trace gives each new entry one of its own. */
static void note_added(struct trace *trace, astar_entry entry) {
    astar_entry parent = astar_inspect_entry(trace->search, entry).parent;
    const struct trace_entry *taken = &trace->step.taken;
    ARRAY_RESERVE(&trace->known, (size_t)entry + 1);
    trace->known.items[entry] = (struct trace_entry){
        .entry = entry,
        .parent = parent == ASTAR_NO_ENTRY ? ASTAR_NO_NODE : taken->values.node,
        .id = trace->entries_added++,
        .parent_id = parent == ASTAR_NO_ENTRY ? -1 : taken->id,
    };
}

/* At step 0 the start is open, and with two sides so are the goals. They get ids in that order. */
static void note_roots(struct trace *trace) {
    const struct setup *setup = &trace->problem->setup;
    astar_entry roots[1 + ASTAR_MAX_GOALS];
    size_t count = astar_open_entries(trace->search, roots, COUNT_OF(roots));
    for (size_t turn = 0; turn <= setup->goal_count; turn++) {
        for (size_t i = 0; i < count; i++) {
            struct astar_values root = astar_inspect_entry(trace->search, roots[i]).values;
            if (root.side == ASTAR_FORWARD ? turn == 0
                                           : turn > 0 && root.node == setup->goals[turn - 1]) {
                note_added(trace, roots[i]);
                roots[i] = roots[--count];
                break;
            }
        }
    }
}

static void read_sets(struct trace *trace) {
    struct trace_step *step = &trace->step;
    struct astar_counters counters = astar_get_counters(trace->search);
    astar_entry *entries = memory_new(counters.open + counters.closed + 1, sizeof *entries);
    astar_open_entries(trace->search, entries, counters.open);
    astar_closed_entries(trace->search, entries + counters.open, counters.closed);
    step->open.count = step->closed.count = 0;
    for (size_t i = 0; i < counters.open + counters.closed; i++) {
        struct trace_entries *set = i < counters.open ? &step->open : &step->closed;
        ARRAY_PUSH(set, read_entry(trace, entries[i]));
    }
    free(entries);
}

void trace_add_name(const struct trace *trace, const struct trace_entry *entry,
                    struct buffer *out) {
    const astar_map *map = trace->problem->map;
    struct nodes path = {0};
    ARRAY_PUSH(&path, entry->values.node);
    /* A mistake can make parents go round in a circle, which the depth cuts short. */
    astar_entry at =
        trace->has_paths ? astar_inspect_entry(trace->search, entry->entry).parent : ASTAR_NO_ENTRY;
    while (at != ASTAR_NO_ENTRY &&
           (trace->options.mistake == ASTAR_NO_MISTAKE || path.count <= entry->values.depth)) {
        struct astar_entry_info info = astar_inspect_entry(trace->search, at);
        ARRAY_PUSH(&path, info.values.node);
        at = info.parent;
    }
    bool has_spaces = false;
    for (size_t i = 0; i < path.count; i++) {
        has_spaces |= strchr(node_name(map, path.items[i]).text, ' ') != NULL;
    }
    for (size_t i = path.count; i-- > 0;) {
        buffer_add(out, node_name(map, path.items[i]).text);
        buffer_add(out, i == 0 ? "" : has_spaces ? ", " : " ");
    }
    ARRAY_FREE(&path);
}

static bool shows_depth(const struct trace *trace) {
    return trace->style != TABLE_CSV && !algorithm_words(trace->options.algorithm)->entries->has_f;
}

const char *trace_f_name(const struct trace *trace) {
    return message_text(trace->language, shows_depth(trace) ? MSG_VALUE_DEPTH : MSG_VALUE_F);
}

astar_cost trace_f(const struct trace *trace, struct astar_values values) {
    return shows_depth(trace) ? values.depth * ASTAR_UNIT : values.f;
}

bool trace_has_sides(const struct trace *trace) {
    return astar_rules_of(trace->options.algorithm)->has_two_sides;
}

const char *trace_step_note(const struct trace *trace) {
    static const enum message words[] = {
        [ASTAR_RESULT_STALE] = MSG_RESULT_STALE, [ASTAR_RESULT_CUTOFF] = MSG_RESULT_CUTOFF};
    if (trace_has_sides(trace) && trace->step.number > 0) {
        return describe_side(trace->language, trace->step.taken.values.side);
    }
    return message_text(trace->language, words[trace->step.result]);
}

void trace_add_iteration(struct trace *trace, const char *table_columns) {
    if (trace->step.iteration > 0 && trace_is_printed(trace)) {
        struct sentence line =
            SAY(trace->language, MSG_TRACE_ITERATION,
                {"iteration", number_count(trace->step.iteration).text},
                {"bound", number_cost(trace->step.bound, trace_decimals(trace)).text});
        if (trace->style == TABLE_LATEX) {
            table_write_latex_note(table_columns, line.text, &trace->out);
        } else {
            output_line(&trace->out, line.text);
        }
    }
}

/* What explanations need besides the search: a log of it, and the optimum once it has ended. */
struct explainer {
    struct run *run;
    struct rival_watch watch;
    struct optimum optimum;
};

static bool next_event(struct trace *trace, struct explainer *explainer,
                       struct astar_event *event) {
    bool has_event = astar_next_event(trace->search, event);
    if (has_event && explainer != NULL) {
        rival_watch_see(&explainer->watch, trace->search, event);
    }
    return has_event;
}

/* False at the end. A step that overflows has no true numbers, so it counts as none. */
static bool take_step(struct trace *trace, struct explainer *explainer) {
    struct trace_step *step = &trace->step;
    struct astar_event event;
    if (!next_event(trace, explainer, &event)) {
        return false;
    }
    step->number++;
    step->taken_before = step->taken.values;
    step->taken = read_entry(trace, astar_last_taken(trace->search));
    ARRAY_FREE(&step->taken_name);
    trace_add_name(trace, &step->taken, &step->taken_name);
    step->bound = astar_bound(trace->search);
    step->iteration = step->taken.parent_id < 0 ? astar_iterations(trace->search) : 0;
    step->offers.count = 0;
    uint64_t scanned = astar_scanned(trace->search);
    while (!event.ends_step && next_event(trace, explainer, &event)) {
        if (event.kind == ASTAR_NEIGHBOR) {
            ARRAY_PUSH(&step->offers, event);
        }
        if (event_adds_entry(&event)) {
            note_added(trace, astar_last_added(trace->search));
        }
    }
    step->scanned = astar_scanned(trace->search) - scanned;
    step->result = astar_last_result(trace->search);
    return astar_get_status(trace->search) != ASTAR_OVERFLOW;
}

static void explain(struct trace *trace, struct explainer *explainer) {
    trace->step.explanation.count = 0;
    run_record(explainer->run, trace->step.number);
    if (run_recorded_steps(explainer->run) < trace->step.number) {
        return;
    }
    struct snapshot now = snapshot_of_step(explainer->run, trace->step.number);
    if (snapshot_status(now) == RUN_FOUND) {
        explainer->optimum = optimum_find(trace->problem->map, &trace->problem->setup);
    }
    explain_step_among(trace->language, now, explainer->watch.latest, &explainer->optimum,
                       NEIGHBORS_EXPLAINED, &trace->step.explanation);
}

/* Runs the search from its start, and shows `visit` each step in the range. */
static void walk(struct trace *trace, struct range range, struct explainer *explainer,
                 void (*visit)(struct trace *)) {
    const struct setup *setup = &trace->problem->setup;
    if (trace->step.number > 0) {
        library_checked(astar_reset(trace->search, setup->start, setup->goals, setup->goal_count));
    }
    trace->step.number = 0;
    trace->step.taken = (struct trace_entry){.values.node = ASTAR_NO_NODE};
    trace->step.taken_before = (struct astar_values){0};
    trace->step.result = ASTAR_RESULT_EXPANDED;
    trace->step.bound = astar_bound(trace->search);
    trace->step.iteration = 0;
    trace->step.scanned = 0;
    trace->step.offers.count = 0;
    trace->entries_added = 0;
    note_roots(trace);
    bool has_step = astar_get_status(trace->search) != ASTAR_OVERFLOW;
    for (; has_step && trace->step.number <= range.last; has_step = take_step(trace, explainer)) {
        if (trace->step.number < range.first) {
            continue;
        }
        if (!trace->is_brief) {
            read_sets(trace);
        }
        if (explainer != NULL) {
            explain(trace, explainer);
        }
        visit(trace);
        if (trace->out.count > 0 && !output_flush(&trace->out)) {
            return;
        }
    }
}

static void add_heading(struct trace *trace) {
    const struct problem *problem = trace->problem;
    enum language language = trace->language;
    enum message order =
        astar_is_tree_search(&trace->options) ? MSG_TRACE_ORDER_TREE : MSG_TRACE_ORDER;
    order = trace->has_paths ? MSG_TRACE_ORDER_PATHS : order;
    const struct sentence sentences[] = {
        describe_query(language, problem->map, &problem->setup),
        describe_conventions(language, problem->map, &problem->setup),
        SAY(language, trace->is_brief ? MSG_NONE : order,
            {"value",
             message_text(language, algorithm_words(trace->options.algorithm)->entries->value)}),
    };
    if (trace->style == TABLE_TEXT) {
        output_line(&trace->out, problem_title(problem, language));
    } else if (trace->style == TABLE_LATEX) {
        buffer_format(&trace->out, "%% %s\n", message_text(language, MSG_TABLE_LATEX_NEEDS));
    }
    for (size_t i = 0; i < COUNT_OF(sentences) && sentences[i].text[0] != '\0'; i++) {
        if (trace->style == TABLE_TEXT) {
            output_paragraph(&trace->out, 0, sentences[i].text);
        } else {
            (trace->style == TABLE_LATEX ? escape_latex : escape_markdown)(&trace->out,
                                                                           sentences[i].text);
            buffer_add(&trace->out, "\n");
        }
    }
    buffer_add(&trace->out, "\n");
}

static void print_steps(struct trace *trace, struct range range, bool is_json,
                        struct explainer *explainer) {
    if (is_json) {
        walk(trace, range, explainer, trace_add_json);
        return;
    }
    bool has_sets_in_lines = trace_is_printed(trace) && !trace->is_brief && !trace->has_paths;
    if (trace->style == TABLE_TEXT) {
        struct range sample = range;
        if (range.last - range.first > STEPS_MEASURED) {
            sample.last = range.first + STEPS_MEASURED;
        }
        walk(trace, sample, NULL, has_sets_in_lines ? trace_measure_text : trace_measure_row);
    }
    if (trace->style != TABLE_CSV) {
        add_heading(trace);
    }
    (has_sets_in_lines ? trace_add_text_head : trace_add_row_head)(trace);
    walk(trace, range, explainer, has_sets_in_lines ? trace_add_text : trace_add_row);
    if (trace->style == TABLE_LATEX) {
        table_write_latex_end(&trace->out);
    }
}

/* The search runs on past the last step printed, so that the exit status is its answer. */
static enum exit_status conclude(const struct invocation *invocation, struct trace *trace,
                                 struct range range) {
    struct solution solution =
        solution_of(trace->problem->map, &trace->problem->setup, trace->search);
    struct diagnostic note;
    if (solution.status == ASTAR_OVERFLOW) {
        library_failed(ASTAR_ERROR_OVERFLOW, &note);
        return output_error(invocation, &note);
    }
    if (solution.counters.steps < range.first) {
        output_say(SAY(invocation->language, MSG_TRACE_PAST_END,
                       {"steps", number_count(solution.counters.steps).text}));
    }
    if (trace->style == TABLE_TEXT && !flag_is(invocation, "format", "json") &&
        solution.counters.steps <= range.last) {
        buffer_add(&trace->out, "\n");
        text_solution(&trace->out, trace->language, trace->problem->map, &solution);
    }
    solution_free(&solution);
    return solution.status == ASTAR_FOUND ? EXIT_YES : EXIT_NO;
}

static enum exit_status trace_problem(const struct invocation *invocation,
                                      const struct problem *problem, struct range range) {
    struct diagnostic error;
    struct trace trace = {
        .problem = problem,
        .search = setup_start_search(&problem->setup, problem->map, &error),
        .language =
            flag_is(invocation, "format", "json") ? LANGUAGE_EN : output_table_language(invocation),
        .style = output_table_style(invocation),
        .is_brief = flag_value(invocation, "brief") != NULL,
        .explains = flag_value(invocation, "explain") != NULL,
        .has_paths = flag_value(invocation, "paths") != NULL,
        .options = astar_options_in_force(problem->map, problem->setup.options),
    };
    if (trace.search == NULL) {
        return output_error(invocation, &error);
    }
    if (trace.has_paths && flag_is(invocation, "format", "json")) {
        output_idle_flag(invocation, "paths", MSG_IDLE_PATHS);
        trace.has_paths = false;
    }
    if (!trace.is_brief && range.last == UINT64_MAX &&
        astar_map_node_count(problem->map) > LARGE_MAP) {
        output_say(SAY(invocation->language, MSG_TRACE_LARGE, NO_FILLS));
    }
    struct explainer explainer = {0};
    if (trace.explains) {
        explainer.run = run_new(problem->map, &problem->setup, &error);
        explainer.watch = rival_watch_new(trace.search);
    }
    print_steps(&trace, range, flag_is(invocation, "format", "json"),
                trace.explains ? &explainer : NULL);
    enum exit_status status = conclude(invocation, &trace, range);
    output_finish(&trace.out);
    run_free(explainer.run);
    rival_watch_free(&explainer.watch);
    optimum_free(&explainer.optimum);
    astar_search_free(trace.search);
    ARRAY_FREE(&trace.known);
    ARRAY_FREE(&trace.step.taken_name);
    ARRAY_FREE(&trace.step.offers);
    ARRAY_FREE(&trace.step.open);
    ARRAY_FREE(&trace.step.closed);
    ARRAY_FREE(&trace.step.explanation);
    return status;
}

static enum exit_status run_trace(const struct invocation *invocation) {
    struct range range;
    struct diagnostic error;
    if (!flag_steps(invocation, &range, &error)) {
        return output_error(invocation, &error);
    }
    struct problem problem;
    if (!input_load(invocation, &problem)) {
        return EXIT_TROUBLE;
    }
    note_idle_options(invocation, &problem, NULL);
    enum exit_status status = trace_problem(invocation, &problem, range);
    problem_free(&problem);
    return status;
}

static const char *const formats[] = {"text", "json", "csv", "markdown", "latex", NULL};

static const struct flag flags[] = {
    {"format", "FORMAT", MSG_FLAG_FORMAT, formats}, {"steps", "A:B", MSG_FLAG_STEPS, NULL},
    {"brief", NULL, MSG_FLAG_BRIEF, NULL},          {"paths", NULL, MSG_FLAG_PATHS, NULL},
    {"explain", NULL, MSG_FLAG_EXPLAIN, NULL},      {0},
};

const struct command trace_command = {
    .name = "trace",
    .operands = "MAP",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = MSG_COMMAND_TRACE,
    .examples = "astar trace romania\n"
                "astar trace four-nodes --explain\n"
                "astar trace romania --course mit --paths\n"
                "astar trace trap --brief --steps 10:20 --format csv",
    .flags = {flags, input_flags},
    .takes_search_options = true,
    .run = run_trace,
};
