/* astar trace: every step of one search, streamed. */
#include "cli/reports/trace.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/reports/solution_report.h"
#include "cli/runs.h"

enum {
    LARGE_MAP = 2000, /* nodes */
    NEIGHBORS_EXPLAINED = 1000,
    /* Text waits for this much, to set the widths of columns. Later steps may still widen them. */
    STEPS_MEASURED = 200,
    BYTES_MEASURED = 4 << 20
};

static void note_parent(struct trace *trace, astar_entry entry, struct trace_parent parent) {
    ARRAY_RESERVE(&trace->parents, (size_t)entry + 1);
    trace->parents.items[entry] = parent;
}

static void read_sets(struct trace *trace) {
    struct trace_step *step = &trace->step;
    struct astar_counters counters = astar_get_counters(trace->search);
    ARRAY_RESERVE(&step->open, counters.open);
    ARRAY_RESERVE(&step->closed, counters.closed);
    step->open.count = astar_open_entries(trace->search, step->open.items, counters.open);
    step->closed.count = astar_closed_entries(trace->search, step->closed.items, counters.closed);
}

static void read_step_zero(struct trace *trace) {
    trace->recorder = recorder_new(trace->search, &trace->problem->setup);
    trace->step =
        (struct trace_step){.taken.node = ASTAR_NO_NODE, .bound = astar_bound(trace->search)};
    astar_entry roots[1 + ASTAR_MAX_GOALS];
    for (size_t i = astar_open_entries(trace->search, roots, COUNT_OF(roots)); i-- > 0;) {
        note_parent(trace, roots[i], (struct trace_parent){.node = ASTAR_NO_NODE});
    }
    if (trace->run != NULL && astar_get_status(trace->search) != ASTAR_RUNNING) {
        run_end(trace->run, (enum run_status)astar_get_status(trace->search));
    }
}

static bool next_event(struct trace *trace, struct run_event *event) {
    bool has_event = recorder_next(&trace->recorder, trace->search, event);
    if (has_event && trace->run != NULL) {
        rival_watch_see(&trace->watch, trace->search, &trace->recorder.live);
        run_follow(trace->run, &trace->recorder, trace->search, *event);
    }
    return has_event;
}

/* False at the end. A step that overflows has no true numbers, so it counts as none. */
static bool take_step(struct trace *trace) {
    astar_search *search = trace->search;
    struct trace_step *step = &trace->step;
    struct run_event event;
    if (!next_event(trace, &event)) {
        return false;
    }
    astar_entry taken = astar_last_taken(search);
    step->number++;
    step->taken_before = step->taken;
    step->taken = trace_values(trace, taken);
    ARRAY_FREE(&step->taken_name);
    trace_add_name(trace, taken, &step->taken_name);
    step->bound = astar_bound(search);
    step->iteration =
        trace->parents.items[taken].node == ASTAR_NO_NODE ? astar_iterations(search) : 0;
    step->offers.count = 0;
    uint64_t scanned = astar_scanned(search);
    struct trace_parent parent = {step->taken.node, trace->recorder.ids.items[taken]};
    while (!trace->recorder.live.ends_step && next_event(trace, &event)) {
        if (event.kind == ASTAR_NEIGHBOR) {
            ARRAY_PUSH(&step->offers, event);
        }
        if (event_adds_entry(&trace->recorder.live)) {
            parent.node = event.kind == ASTAR_DEEPEN ? ASTAR_NO_NODE : parent.node;
            note_parent(trace, astar_last_added(search), parent);
        }
    }
    step->scanned = astar_scanned(search) - scanned;
    step->result = astar_last_result(search);
    return astar_get_status(search) != ASTAR_OVERFLOW;
}

/* A log that is full says so at its last step, and explains none after that. */
static void explain(struct trace *trace) {
    trace->step.explanation.count = 0;
    if (run_recorded_steps(trace->run) < trace->step.number) {
        return;
    }
    struct snapshot now = snapshot_of_step(trace->run, trace->step.number);
    if (snapshot_status(now) == RUN_FOUND) {
        trace->optimum = optimum_find(trace->problem->map, &trace->problem->setup);
    }
    explain_step_among(trace->language, now, trace->watch.latest, &trace->optimum,
                       NEIGHBORS_EXPLAINED, &trace->step.explanation);
}

/* False once writing has failed. */
static bool print_step(struct trace *trace, uint64_t printed) {
    if (trace->has_distances && !trace->is_json) {
        distance_table_add(&trace->distances, trace->search);
        return true;
    }
    if (!trace->is_brief) {
        read_sets(trace);
    }
    if (trace->run != NULL) {
        explain(trace);
    }
    (trace->is_json ? trace_add_json : trace_hold_step)(trace);
    if (trace->table.style != TABLE_TEXT || printed >= STEPS_MEASURED || trace->table.has_begun ||
        trace->table.held.count > BYTES_MEASURED) {
        table_release(&trace->table, &trace->out);
    }
    return output_flush(&trace->out);
}

static void print_steps(struct trace *trace, struct range range) {
    read_step_zero(trace);
    if (!trace->is_json) {
        trace_begin_table(trace);
    }
    bool goes_on = astar_get_status(trace->search) != ASTAR_OVERFLOW;
    for (uint64_t step = 0; goes_on && step <= range.last; step++) {
        goes_on = (step < range.first || print_step(trace, step - range.first)) && take_step(trace);
    }
    if (trace->has_distances && !trace->is_json) {
        distance_table_write(&trace->distances, trace->table.style, trace->language, &trace->out);
    } else {
        table_finish(&trace->table, &trace->out);
    }
}

/* The search runs on past the last step printed, so that the exit status is its answer. */
static enum exit_status conclude(const struct invocation *invocation, struct trace *trace,
                                 struct range range) {
    struct solution solution =
        solution_of(trace->problem->map, &trace->problem->setup, trace->search);
    if (solution.status == ASTAR_OVERFLOW) {
        struct diagnostic error;
        search_overflowed(&trace->problem->setup, trace->problem->map,
                          astar_get_space(trace->search), &error);
        solution_free(&solution);
        return output_error(invocation, &error);
    }
    if (solution.counters.steps < range.first) {
        output_say(SAY(invocation->language, MSG_TRACE_PAST_END,
                       {"steps", number_count(solution.counters.steps).text}));
    }
    if (trace->table.style == TABLE_TEXT && !trace->is_json &&
        solution.counters.steps <= range.last) {
        buffer_add(&trace->out, "\n");
        text_solution(&trace->out, trace->language, trace->problem->map, &solution);
    }
    solution_free(&solution);
    return solution_is_answer(&solution) ? EXIT_YES : EXIT_NO;
}

/* JSON gains two keys a step. Any other format is the table of distances alone. */
static bool open_distances(const struct invocation *invocation, struct trace *trace,
                           struct diagnostic *error) {
    static const char *const idle[] = {"brief", "paths", "explain"};
    const struct problem *problem = trace->problem;
    if (trace->is_json) {
        return distances_can_be_told(problem->map, &problem->setup, error);
    }
    for (size_t i = 0; i < COUNT_OF(idle); i++) {
        if (flag_given(invocation, idle[i])) {
            output_idle_flag(invocation, idle[i], MSG_IDLE_WITH_DISTANCES);
        }
    }
    trace->explains = false;
    return distance_table_open(&trace->distances, problem->map, &problem->setup, error);
}

static enum exit_status run_trace(const struct invocation *invocation,
                                  const struct problem *problem) {
    struct range range;
    struct diagnostic error;
    if (!flag_steps(invocation, &range, &error)) {
        return output_error(invocation, &error);
    }
    note_idle_options(invocation, problem, NULL);
    bool is_json = flag_is(invocation, "format", "json");
    struct trace trace = {
        .problem = problem,
        .search = setup_start_search(&problem->setup, problem->map, &error),
        .is_json = is_json,
        .language = is_json ? LANGUAGE_EN : output_table(invocation).language,
        .table = output_table(invocation),
        .is_brief = flag_given(invocation, "brief"),
        .explains = flag_given(invocation, "explain"),
        .has_paths = flag_given(invocation, "paths"),
        .has_distances = flag_given(invocation, "distances"),
        .options = astar_options_in_force(problem->map, problem->setup.options),
    };
    if (trace.search == NULL ||
        (trace.has_distances && !open_distances(invocation, &trace, &error))) {
        astar_search_free(trace.search);
        distance_table_free(&trace.distances);
        return output_error(invocation, &error);
    }
    if (trace.has_paths && is_json) {
        output_idle_flag(invocation, "paths", MSG_IDLE_PATHS);
        trace.has_paths = false;
    }
    if (!trace.is_brief && range.last == UINT64_MAX &&
        astar_map_node_count(problem->map) > LARGE_MAP) {
        output_say(SAY(invocation->language, MSG_TRACE_LARGE, NO_FILLS));
    }
    if (trace.explains) {
        trace.run = run_new_written(problem->map, &problem->setup, &error);
        trace.watch = rival_watch_new(trace.search);
    }
    print_steps(&trace, range);
    enum exit_status status = conclude(invocation, &trace, range);
    output_finish(&trace.out);
    run_free(trace.run);
    distance_table_free(&trace.distances);
    rival_watch_free(&trace.watch);
    optimum_free(&trace.optimum);
    recorder_free(&trace.recorder);
    astar_search_free(trace.search);
    ARRAY_FREE(&trace.parents);
    ARRAY_FREE(&trace.step.taken_name);
    ARRAY_FREE(&trace.step.offers);
    ARRAY_FREE(&trace.step.open);
    ARRAY_FREE(&trace.step.closed);
    ARRAY_FREE(&trace.step.explanation);
    return status;
}

static const char *const formats[] = {"text", "json", "csv", "markdown", "latex", NULL};

static const struct flag flags[] = {
    {"format", "FORMAT", MSG_FLAG_FORMAT, formats},
    {"steps", "A:B", MSG_FLAG_STEPS, NULL},
    {"brief", NULL, MSG_FLAG_BRIEF, NULL},
    {"paths", NULL, MSG_FLAG_PATHS, NULL},
    {"explain", NULL, MSG_FLAG_EXPLAIN, NULL},
    {"distances", NULL, MSG_FLAG_DISTANCES, NULL},
    {0},
};

const struct command trace_command = {
    .name = "trace",
    .operands = "MAP",
    .summary = MSG_COMMAND_TRACE,
    .examples = "astar trace romania\n"
                "astar trace four-nodes --explain\n"
                "astar trace romania --course mit --paths\n"
                "astar trace four-nodes --goal none --distances\n"
                "astar trace trap --brief --steps 10:20 --format csv",
    .flags = {flags, input_flags},
    .takes_search_options = true,
    .run_on_map = run_trace,
};
