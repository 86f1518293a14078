/* A trace as one JSON object a step. */
#include "cli/output.h"
#include "cli/reports/solution_report.h"
#include "cli/reports/trace.h"
#include "teach/describe.h"

static void add_scanned(struct json *json, const struct trace *trace) {
    json_count(json, "scanned", trace->step.scanned);
}

static void add_meeting(struct json *json, const struct trace *trace) {
    struct astar_meeting best = astar_best_meeting(trace->search);
    json_text(json, "side", trace->step.number > 0 ? side_word(trace->step.taken.side) : NULL);
    json_cost(json, "joined", best.cost);
    json_node(json, "meeting", trace->problem->map, best.node);
}

static void add_side(struct json *json, struct astar_values entry) {
    json_text(json, "side", side_word(entry.side));
}

/* The keys that only one kind of step has. */
static const struct {
    void (*add_to_step)(struct json *json, const struct trace *trace);
    void (*add_to_entry)(struct json *json, struct astar_values entry);
} kinds[ASTAR_STEP_KIND_COUNT] = {
    [ASTAR_STEP_TWO_SIDED] = {add_meeting, add_side},
    [ASTAR_STEP_JUMPING] = {add_scanned, NULL},
};

static void add_set(struct json *json, const char *key, const struct trace *trace,
                    const struct trace_set *set) {
    enum astar_step_kind kind = astar_step_kind_of(&trace->options);
    json_array(json, key);
    for (size_t i = 0; i < set->count; i++) {
        struct astar_values entry = trace_values(trace, set->items[i]);
        struct trace_parent parent = trace->parents.items[set->items[i]];
        json_object(json, NULL);
        json_node(json, "node", trace->problem->map, entry.node);
        json_cost(json, "g", entry.g);
        json_cost(json, "h", entry.h);
        json_cost(json, "f", entry.f);
        json_node(json, "parent", trace->problem->map, parent.node);
        json_count(json, "depth", entry.depth);
        json_count(json, "id", trace->recorder.ids.items[set->items[i]]);
        if (parent.node == ASTAR_NO_NODE) {
            json_null(json, "parent_id");
        } else {
            json_count(json, "parent_id", parent.id);
        }
        if (kinds[kind].add_to_entry != NULL) {
            kinds[kind].add_to_entry(json, entry);
        }
        json_end(json);
    }
    json_end(json);
}

void trace_add_json(struct trace *trace) {
    const struct trace_step *step = &trace->step;
    const astar_map *map = trace->problem->map;
    struct json *json = &(struct json){.out = &trace->out};
    json_object(json, NULL);
    json_count(json, "step", step->number);
    json_node(json, "node", map, step->taken.node);
    json_text(json, "result", step->number > 0 ? result_word(step->result) : NULL);
    json_cost(json, "bound", step->bound);
    enum astar_step_kind kind = astar_step_kind_of(&trace->options);
    if (kinds[kind].add_to_step != NULL) {
        kinds[kind].add_to_step(json, trace);
    }
    json_array(json, "neighbors");
    for (size_t i = 0; i < step->offers.count; i++) {
        const struct run_event *offer = &step->offers.items[i];
        json_object(json, NULL);
        json_node(json, "node", map, offer->values.node);
        json_cost(json, "g", offer->values.g);
        json_text(json, "action", outcome_word(offer->outcome));
        json_end(json);
    }
    json_end(json);
    if (!trace->is_brief) {
        add_set(json, "open", trace, &step->open);
        add_set(json, "closed", trace, &step->closed);
    }
    if (trace->has_distances) {
        struct labels labels = labels_of(map, trace->search);
        json_labels(json, map, &labels);
        ARRAY_FREE(&labels);
    }
    if (trace->explains) {
        json_array(json, "explanation");
        for (size_t i = 0; i < step->explanation.count; i++) {
            json_text(json, NULL, remark_text(&step->explanation.items[i], map, LANGUAGE_EN).text);
        }
        json_end(json);
    }
    json_end(json);
}
