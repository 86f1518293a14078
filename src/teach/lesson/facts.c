/* The one table of claims, and how each is measured. */
#include "teach/audit.h"
#include "teach/describe.h"
#include "teach/lesson/claim.h"

static const char *const verdicts[] = {"consistent", "inconsistent", "overestimates", NULL};

/* ---- The finished run ---- */

static void status(const struct witness *witness, struct fact *fact) {
    enum run_status result = snapshot_status(witness->end);
    fact->word = status_words[result == RUN_LOG_FULL ? RUN_STEP_LIMIT : result];
}

static void cost(const struct witness *witness, struct fact *fact) {
    fact->cost = run_cost(witness->end.run);
}

static void path(const struct witness *witness, struct fact *fact) {
    if (snapshot_status(witness->end) == RUN_FOUND) {
        snapshot_path(witness->end, snapshot_current(witness->end), &fact->nodes);
        fact->count = fact->nodes.count - (fact->nodes.count > 0);
    }
}

static void expanded(const struct witness *witness, struct fact *fact) {
    fact->count = snapshot_counters(witness->end).expanded;
}

/* The nodes of the steps whose entries ended in one of these states, given as bits. */
static void list_steps(struct snapshot end, unsigned states, struct fact *fact) {
    for (size_t step = 1; step <= snapshot_step(end); step++) {
        if (states >> snapshot_entry_state(end, run_entry_taken_at(end.run, step)) & 1U) {
            ARRAY_PUSH(&fact->nodes, run_taken_at(end.run, step));
        }
    }
    fact->count = fact->nodes.count;
}

static void order(const struct witness *witness, struct fact *fact) {
    list_steps(witness->end, 1U << ENTRY_EXPANDED, fact);
}

static void taken(const struct witness *witness, struct fact *fact) {
    list_steps(witness->end, ~(1U << ENTRY_STALE), fact);
}

static void stale(const struct witness *witness, struct fact *fact) {
    list_steps(witness->end, 1U << ENTRY_STALE, fact);
}

static void cut_off(const struct witness *witness, struct fact *fact) {
    list_steps(witness->end, 1U << ENTRY_CUT_OFF, fact);
}

static void iterations(const struct witness *witness, struct fact *fact) {
    fact->count = snapshot_iteration(witness->end);
}

static void most_entries(const struct witness *witness, struct fact *fact) {
    fact->count = snapshot_most_entries(witness->end);
}

static void steps(const struct witness *witness, struct fact *fact) {
    fact->count = snapshot_step(witness->end);
}

static void reopened(const struct witness *witness, struct fact *fact) {
    fact->count = snapshot_counters(witness->end).reopened;
}

static uint64_t count_outcomes(struct snapshot end, enum astar_outcome outcome) {
    uint64_t count = 0;
    for (moment at = 1; at <= end.at; at++) {
        struct run_event event = run_event_at(end.run, at);
        count += event.kind == ASTAR_NEIGHBOR && event.outcome == outcome;
    }
    return count;
}

static void updated(const struct witness *witness, struct fact *fact) {
    fact->count = count_outcomes(witness->end, ASTAR_UPDATED);
}

static void seen(const struct witness *witness, struct fact *fact) {
    fact->count = snapshot_roots(witness->end).count + count_outcomes(witness->end, ASTAR_ADDED);
}

static void largest_open(const struct witness *witness, struct fact *fact) {
    fact->count = snapshot_counters(witness->end).largest_open;
}

static void scanned(const struct witness *witness, struct fact *fact) {
    fact->count = snapshot_scanned(witness->end);
}

/* ---- One step ---- */

static void joined(const struct witness *witness, struct fact *fact) {
    fact->cost = snapshot_meeting(witness->now).cost;
}

static void meeting(const struct witness *witness, struct fact *fact) {
    if (snapshot_meeting(witness->now).node != ASTAR_NO_NODE) {
        ARRAY_PUSH(&fact->nodes, snapshot_meeting(witness->now).node);
    }
}

static void forced(const struct witness *witness, struct fact *fact) {
    struct astar_scan scans[ASTAR_DIRECTION_COUNT];
    size_t count = snapshot_scans(witness->now, scans, NULL);
    for (size_t i = 0; i < count; i++) {
        if (scans[i].end == ASTAR_SCAN_FORCED) {
            ARRAY_PUSH(&fact->nodes, scans[i].last);
        }
    }
}

static void next(const struct witness *witness, struct fact *fact) {
    if (snapshot_status(witness->now) == RUN_SEARCHING) {
        snapshot_open(witness->now, 1, &fact->nodes);
    }
}

static void bound(const struct witness *witness, struct fact *fact) {
    fact->cost = snapshot_bound(witness->now);
}

static void open_set(const struct witness *witness, struct fact *fact) {
    snapshot_open(witness->now, snapshot_counters(witness->now).open, &fact->nodes);
}

static void closed_set(const struct witness *witness, struct fact *fact) {
    snapshot_closed(witness->now, SIZE_MAX, &fact->nodes);
}

static struct astar_info inspect(const struct witness *witness) {
    return snapshot_inspect(witness->now, witness->subject.items[0]);
}

static void g(const struct witness *witness, struct fact *fact) {
    fact->cost = inspect(witness).g;
}

static void h(const struct witness *witness, struct fact *fact) {
    fact->cost = inspect(witness).h;
    fact->is_estimate = true;
}

static void f(const struct witness *witness, struct fact *fact) {
    fact->cost = inspect(witness).f;
    fact->is_estimate = inspect(witness).state != ASTAR_UNSEEN;
}

static void parent(const struct witness *witness, struct fact *fact) {
    if (inspect(witness).parent != ASTAR_NO_NODE) {
        ARRAY_PUSH(&fact->nodes, inspect(witness).parent);
    }
}

/* ---- The map and its heuristic ---- */

static void edge(const struct witness *witness, struct fact *fact) {
    const astar_node *ends = witness->subject.items;
    fact->cost = cheapest_move(run_space(witness->end.run), ends[0], ends[1]);
}

/* Those that the landmarks heuristic measures from. */
static void landmarks(const struct witness *witness, struct fact *fact) {
    const struct setup *setup = run_setup(witness->end.run);
    struct astar_options options = options_as_astar(run_map(witness->end.run), setup->options);
    options.heuristic = ASTAR_H_LANDMARKS;
    astar_space *space = NULL;
    if (astar_space_new(run_map(witness->end.run), &options, &space) == ASTAR_OK &&
        astar_space_aim(space, setup->start, &setup->start, 1) == ASTAR_OK) {
        for (size_t i = 0; i < ASTAR_LANDMARK_COUNT; i++) {
            ARRAY_PUSH(&fact->nodes, astar_space_landmarks(space)[i]);
        }
    }
    astar_space_free(space);
}

/* The verdict, and the true cost from the claim's node or else from the start. */
static void audit(const struct witness *witness, struct fact *fact) {
    struct audit findings;
    fact->has_failed =
        !audit_run(run_map(witness->end.run), witness->setup, &findings, fact->error);
    if (!fact->has_failed) {
        const struct nodes *subject = &witness->subject;
        fact->cost =
            findings.true_costs[subject->count > 0 ? subject->items[0] : witness->setup->start];
        fact->word = verdicts[findings.consistent ? 0 : findings.admissible ? 1 : 2];
        audit_free(&findings);
    }
}

const struct claim_kind claim_kinds[MOST_CLAIM_KINDS] = {
    {"status", FACT_WORD, 0, status_words + ASTAR_FOUND, status},
    {"cost", FACT_COST, 0, NULL, cost},
    {"path", FACT_SEQUENCE, 0, NULL, path},
    {"moves", FACT_COUNT, 0, NULL, path},
    {"expanded", FACT_COUNT, 0, NULL, expanded},
    {"order", FACT_SEQUENCE, 0, NULL, order},
    {"steps", FACT_COUNT, 0, NULL, steps},
    {"updated", FACT_COUNT, 0, NULL, updated},
    {"reopened", FACT_COUNT, 0, NULL, reopened},
    {"seen", FACT_COUNT, 0, NULL, seen},
    {"largest-open", FACT_COUNT, 0, NULL, largest_open},
    {"most-entries", FACT_COUNT, 0, NULL, most_entries},
    {"taken", FACT_SEQUENCE, 0, NULL, taken},
    {"stale", FACT_COUNT, 0, NULL, stale},
    {"cut-off", FACT_COUNT, 0, NULL, cut_off},
    {"iterations", FACT_COUNT, 0, NULL, iterations},
    {"scanned", FACT_COUNT, 0, NULL, scanned},
    {"joined", FACT_COST, 0, NULL, joined},
    {"meeting", FACT_SEQUENCE, 0, NULL, meeting},
    {"forced", FACT_SET, 0, NULL, forced},
    {"bound", FACT_COST, 0, NULL, bound},
    {"next", FACT_SEQUENCE, 0, NULL, next},
    {"open", FACT_SET, 0, NULL, open_set},
    {"closed", FACT_SET, 0, NULL, closed_set},
    {"g", FACT_COST, 1, NULL, g},
    {"h", FACT_COST, 1, NULL, h},
    {"f", FACT_COST, 1, NULL, f},
    {"parent", FACT_SEQUENCE, 1, NULL, parent},
    {"edge", FACT_COST, 2, NULL, edge},
    {"best", FACT_COST, 0, NULL, audit},
    {"true-cost", FACT_COST, 1, NULL, audit},
    {"audit", FACT_WORD, 0, verdicts, audit},
    {"landmarks", FACT_SET, 0, NULL, landmarks},
    {0},
};
