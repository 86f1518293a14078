/* What a lesson can claim. Each kind measures one fact; the lesson's value must match it. */
#include "teach/audit.h"
#include "teach/describe.h"
#include "teach/lesson/reader.h"
#include "teach/lesson/verify.h"
#include "text/choice.h"
#include "text/number.h"

#include <string.h>
#include <strings.h>

enum fact_type {
    FACT_COST,
    FACT_COUNT,
    FACT_WORD,
    FACT_SEQUENCE, /* of nodes */
    FACT_SET       /* of nodes, in any order */
};

/* What a claim is about. The run is recorded to its end. */
struct witness {
    const struct setup *setup; /* as written, so with its heuristic whatever the algorithm */
    struct snapshot now;
    struct snapshot end;
    struct nodes subject;
};

/* The member for the kind's type is set. A cost of ASTAR_INFINITY and no nodes read "none". */
struct fact {
    astar_cost cost;
    bool is_estimate; /* then ASTAR_INFINITY is a dead end's value, and reads "inf" */
    uint64_t count;
    const char *word;
    struct nodes nodes;
    bool has_failed;
    struct diagnostic *error;
};

struct claim_kind {
    const char *name;
    enum fact_type type;
    size_t subjects;          /* how many nodes the key names */
    const char *const *words; /* the values of a FACT_WORD */
    void (*measure)(const struct witness *witness, struct fact *fact);
};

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

static const struct claim_kind claim_kinds[] = {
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

/* ---- Reading ---- */

static bool find_kind(const char *name, struct place place, const struct claim_kind **kind,
                      struct diagnostic *error) {
    const char *names[COUNT_OF(claim_kinds)] = {0};
    for (size_t i = 0; claim_kinds[i].name != NULL; i++) {
        names[i] = claim_kinds[i].name;
    }
    *kind = &claim_kinds[choice_find(names, name)];
    if ((*kind)->name != NULL) {
        return true;
    }
    const char *nearest = choice_nearest(names, name);
    enum message why = nearest != NULL ? MSG_LESSON_CLAIM_MISTYPED : MSG_LESSON_CLAIM_UNKNOWN;
    return FAIL(error, place, option_find(name, &(enum option){0}) ? MSG_LESSON_CLAIM_OPTION : why,
                {"name", name}, {"nearest", nearest}, {"choices", choice_list(names, ", ").text});
}

/* A `run:` or a `step:` line says what the claims below it in its block are about. */
static bool take_line(struct lesson_reader *reader, char *key, char *value, struct place place) {
    struct claim *scope = &reader->scope;
    if (strcasecmp(key, "run") == 0) {
        scope->run = reader_keep(reader, block_unquote(value));
        scope->run_line = place.line;
        return true;
    }
    if (strcasecmp(key, "step") == 0) {
        scope->has_step = true;
        return block_parse_step(value, place, &scope->step, reader->error);
    }
    struct claim claim = *scope;
    claim.line = place.line;
    claim.key = reader_keep(reader, key);
    claim.subject = reader_keep(reader, block_cut_subject(key));
    claim.value = reader_keep(reader, value);
    bool is_known = find_kind(key, place, &claim.kind, reader->error);
    ARRAY_PUSH(&reader->page.claims, claim);
    return is_known;
}

bool claims_read(struct lesson_reader *reader, struct lines *lines) {
    reader->scope = (struct claim){0};
    return block_read_pairs(reader, lines, take_line);
}

/* ---- Verifying ---- */

static const char none[] = "none";

struct comparison {
    const astar_map *map;
    const struct claim *claim;
    struct place place;
    struct diagnostic *error;
    bool is_true;
    struct sentence truth; /* as the claim should have it */
};

static int node_order(const void *a, const void *b) {
    astar_node first = *(const astar_node *)a;
    astar_node second = *(const astar_node *)b;
    return (first > second) - (first < second);
}

static bool same_nodes(struct nodes *a, struct nodes *b, bool in_any_order) {
    if (in_any_order) {
        ARRAY_SORT(a, node_order);
        ARRAY_SORT(b, node_order);
    }
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->items, b->items, a->count * sizeof *a->items) == 0);
}

static bool compare_nodes(struct comparison *comparison, struct nodes *actual) {
    const struct claim *claim = comparison->claim;
    sentence_add(&comparison->truth, actual->count == 0 ? none : "");
    const char *separator = claim->kind->type == FACT_SET ? "; " : " -> ";
    for (size_t i = 0; i < actual->count; i++) {
        sentence_add(&comparison->truth, i > 0 ? separator : "");
        sentence_add(&comparison->truth, node_name(comparison->map, actual->items[i]).text);
    }
    struct nodes claimed = {0};
    bool is_parsed = strcasecmp(claim->value, none) == 0 ||
                     block_parse_nodes(comparison->map, claim->value, comparison->place, &claimed,
                                       comparison->error);
    comparison->is_true = same_nodes(&claimed, actual, claim->kind->type == FACT_SET);
    ARRAY_FREE(&claimed);
    return is_parsed;
}

/* A claim may round a cost as the screen does: to two decimals, or to more. */
static bool compare_cost(struct comparison *comparison, const struct fact *fact) {
    const char *value = comparison->claim->value;
    astar_cost actual = fact->cost;
    bool has_none = actual == ASTAR_INFINITY && !fact->is_estimate;
    sentence_add(&comparison->truth, has_none ? none : number_exact(actual).text);
    if (strcasecmp(value, none) == 0) {
        comparison->is_true = has_none;
        return true;
    }
    if (number_is_infinity(value)) {
        comparison->is_true = actual == ASTAR_INFINITY && !has_none;
        return true;
    }
    astar_cost claimed = 0;
    if (!cost_parse(value, comparison->place, &claimed, comparison->error)) {
        return false;
    }
    comparison->is_true = claimed == actual;
    for (int decimals = DECIMALS_SHOWN; claimed > 0 && decimals < DECIMALS_EXACT; decimals++) {
        comparison->is_true |=
            strcmp(number_cost(actual, decimals).text, number_exact(claimed).text) == 0;
    }
    return true;
}

static bool compare_count(struct comparison *comparison, uint64_t actual) {
    const struct claim *claim = comparison->claim;
    sentence_add(&comparison->truth, number_count(actual).text);
    uint64_t claimed = 0;
    if (!number_parse_count(claim->value, &claimed)) {
        return FAIL(comparison->error, comparison->place, MSG_LESSON_CLAIM_COUNT,
                    {"name", claim->key}, {"value", claim->value});
    }
    comparison->is_true = claimed == actual;
    return true;
}

static bool compare_word(struct comparison *comparison, const char *actual) {
    const struct claim *claim = comparison->claim;
    sentence_add(&comparison->truth, actual);
    size_t index = 0;
    bool is_parsed = choice_parse(claim->kind->words, claim->kind->name, claim->value,
                                  comparison->place, &index, comparison->error);
    comparison->is_true = is_parsed && claim->kind->words[index] == actual;
    return is_parsed;
}

/* False if the claim's value cannot be read. */
static bool compare(struct comparison *comparison, struct fact *fact) {
    switch (comparison->claim->kind->type) {
    case FACT_COST:
        return compare_cost(comparison, fact);
    case FACT_COUNT:
        return compare_count(comparison, fact->count);
    case FACT_WORD:
        return compare_word(comparison, fact->word);
    default:
        return compare_nodes(comparison, &fact->nodes);
    }
}

static bool parse_subject(struct comparison *comparison, struct nodes *subject) {
    static const enum message forms[] = {MSG_LESSON_CLAIM_NO_NODE, MSG_LESSON_CLAIM_ONE_NODE,
                                         MSG_LESSON_CLAIM_TWO_NODES};
    const struct claim_kind *kind = comparison->claim->kind;
    if (kind->subjects > 0 && !block_parse_nodes(comparison->map, comparison->claim->subject,
                                                 comparison->place, subject, comparison->error)) {
        return false;
    }
    bool has_extra = kind->subjects == 0 && comparison->claim->subject[0] != '\0';
    return (subject->count == kind->subjects && !has_extra) ||
           FAIL(comparison->error, comparison->place, forms[kind->subjects], {"name", kind->name});
}

bool claim_verify(const struct claim *claim, struct place place, const struct setup *setup,
                  struct snapshot now, struct diagnostic *error) {
    struct comparison comparison = {
        .map = run_map(now.run), .claim = claim, .place = place, .error = error};
    struct witness witness = {setup, now, snapshot_of_step(now.run, SIZE_MAX), {0}};
    struct fact fact = {.error = error};
    bool is_compared = parse_subject(&comparison, &witness.subject);
    if (is_compared) {
        claim->kind->measure(&witness, &fact);
        is_compared = !fact.has_failed && compare(&comparison, &fact);
    }
    ARRAY_FREE(&witness.subject);
    ARRAY_FREE(&fact.nodes);
    return is_compared &&
           (comparison.is_true || FAIL(error, place, MSG_LESSON_CLAIM_FALSE, {"name", claim->key},
                                       {"value", claim->value}, {"truth", comparison.truth.text}));
}
