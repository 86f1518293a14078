/* A trace is printed a step at a time, as JSON or as a table. */
#ifndef CLI_REPORTS_TRACE_H
#define CLI_REPORTS_TRACE_H

#include "maps/problem.h"
#include "runs/recorder.h"
#include "teach/distance_table.h"
#include "teach/explain.h"
#include "text/table.h"

/* An entry's parent, as it was when it made its offer. */
struct trace_parent {
    astar_node node; /* ASTAR_NO_NODE if there is none */
    uint64_t id;
};

/* By the search's own numbers. */
struct trace_set {
    ARRAY_OF(astar_entry);
};

struct trace_step {
    uint64_t number;
    struct astar_values taken; /* as it was when taken; its node is ASTAR_NO_NODE at step 0 */
    struct astar_values taken_before;
    struct buffer taken_name;
    enum astar_result result;
    uint64_t scanned;   /* cells, in this step */
    astar_cost bound;   /* of the step's own iteration */
    uint64_t iteration; /* its number, if this step is its first; else 0 */
    struct {
        ARRAY_OF(struct run_event);
    } offers;
    struct trace_set open; /* these two are empty in a brief trace */
    struct trace_set closed;
    struct explanation explanation;
};

struct trace {
    const struct problem *problem;
    struct astar_options options; /* as in force */
    enum language language;
    bool is_json;
    bool is_brief;
    bool explains;
    bool has_paths;
    bool has_distances;

    astar_search *search;
    struct recorder recorder;
    struct {
        ARRAY_OF(struct trace_parent);
    } parents; /* by the search's own numbers */
    struct trace_step step;

    /* What explanations need besides: a log of the search, and the optimum once it has ended. */
    struct run *run;
    struct rival_watch watch;
    struct optimum optimum;

    struct table table;
    int decimals;                    /* of this step */
    struct distance_table distances; /* which takes its place, and is written whole at the end */
    struct buffer out;
};

static inline struct astar_values trace_values(const struct trace *trace, astar_entry entry) {
    return astar_inspect_entry(trace->search, entry).values;
}

void trace_add_json(struct trace *trace);

/* Writes the heading, and gives the table its head. Each step then gives it more lines to hold. */
void trace_begin_table(struct trace *trace);
void trace_hold_step(struct trace *trace);
/* An entry's node, or its path if the trace has paths. Only for those that the search holds. */
void trace_add_name(const struct trace *trace, astar_entry entry, struct buffer *out);

#endif
