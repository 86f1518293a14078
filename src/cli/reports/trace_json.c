/* A trace as one JSON object a step. */
#include "cli/commands/trace.h"
#include "cli/output.h"
#include "teach/describe.h"

static void add_set(struct json *json, const char *key, const struct trace *trace,
                    const struct trace_entries *set) {
    json_array(json, key);
    for (size_t i = 0; i < set->count; i++) {
        const struct trace_entry *entry = &set->items[i];
        json_object(json, NULL);
        json_node(json, "node", trace->problem->map, entry->values.node);
        json_cost(json, "g", entry->values.g);
        json_cost(json, "h", entry->values.h);
        json_cost(json, "f", entry->values.f);
        json_node(json, "parent", trace->problem->map, entry->parent);
        json_count(json, "depth", entry->values.depth);
        json_count(json, "id", (uint64_t)entry->id);
        if (entry->parent_id < 0) {
            json_null(json, "parent_id");
        } else {
            json_count(json, "parent_id", (uint64_t)entry->parent_id);
        }
        if (trace_has_sides(trace)) {
            json_text(json, "side", side_word(entry->values.side));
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
    json_node(json, "node", map, step->taken.values.node);
    json_text(json, "result", step->number > 0 ? result_word(step->result) : NULL);
    json_cost(json, "bound", step->bound);
    if (astar_rules_of(trace->options.algorithm)->jumps) {
        json_count(json, "scanned", step->scanned);
    }
    if (trace_has_sides(trace)) {
        struct astar_meeting best = astar_best_meeting(trace->search);
        json_text(json, "side", step->number > 0 ? side_word(step->taken.values.side) : NULL);
        json_cost(json, "joined", best.cost);
        json_node(json, "meeting", map, best.node);
    }
    json_array(json, "neighbors");
    for (size_t i = 0; i < step->offers.count; i++) {
        const struct astar_event *offer = &step->offers.items[i];
        json_object(json, NULL);
        json_node(json, "node", map, offer->node);
        json_cost(json, "g", offer->offer);
        json_text(json, "action", outcome_word(offer->outcome));
        json_end(json);
    }
    json_end(json);
    if (!trace->is_brief) {
        add_set(json, "open", trace, &step->open);
        add_set(json, "closed", trace, &step->closed);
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
