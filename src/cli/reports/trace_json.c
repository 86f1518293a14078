/* A trace as one JSON object a step. */
#include "cli/commands/trace.h"
#include "cli/output.h"
#include "teach/describe.h"
#include "text/escape.h"
#include "text/number.h"

static void add_entry(struct trace *trace, const struct trace_entry *entry) {
    struct buffer *out = &trace->out;
    const struct astar_values *values = &entry->values;
    buffer_add(out, "{\"node\": ");
    json_node(out, trace->problem->map, values->node);
    buffer_format(out,
                  ", \"g\": %s, \"h\": %s, \"f\": %s, \"parent\": ", number_exact(values->g).text,
                  json_number(values->h).text, json_number(values->f).text);
    json_node(out, trace->problem->map, entry->parent);
    buffer_format(out, ", \"depth\": %s, \"id\": %s, \"parent_id\": %s",
                  number_count(values->depth).text, number_count((uint64_t)entry->id).text,
                  entry->parent_id < 0 ? "null" : number_count((uint64_t)entry->parent_id).text);
    if (trace_has_sides(trace)) {
        buffer_format(out, ", \"side\": \"%s\"", side_word(values->side));
    }
    buffer_add(out, "}");
}

static void add_set(struct trace *trace, const char *key, const struct trace_entries *set) {
    buffer_format(&trace->out, ", \"%s\": [", key);
    for (size_t i = 0; i < set->count; i++) {
        buffer_add(&trace->out, i > 0 ? ", " : "");
        add_entry(trace, &set->items[i]);
    }
    buffer_add(&trace->out, "]");
}

/* The keys that only the faster searches have. */
static void add_speedup(struct trace *trace) {
    const struct trace_step *step = &trace->step;
    struct buffer *out = &trace->out;
    if (astar_rules_of(trace->options.algorithm)->jumps) {
        buffer_format(out, ", \"scanned\": %s", number_count(step->scanned).text);
    }
    if (!trace_has_sides(trace)) {
        return;
    }
    if (step->number > 0) {
        buffer_format(out, ", \"side\": \"%s\"", side_word(step->taken.values.side));
    } else {
        buffer_add(out, ", \"side\": null");
    }
    struct astar_meeting best = astar_best_meeting(trace->search);
    buffer_format(out, ", \"joined\": %s, \"meeting\": ", json_number(best.cost).text);
    json_node(out, trace->problem->map, best.node);
}

void trace_add_json(struct trace *trace) {
    const struct trace_step *step = &trace->step;
    const astar_map *map = trace->problem->map;
    struct buffer *out = &trace->out;
    buffer_format(out, "{\"step\": %s, \"node\": ", number_count(step->number).text);
    json_node(out, map, step->taken.values.node);
    if (step->number > 0) {
        buffer_format(out, ", \"result\": \"%s\"", result_word(step->result));
    } else {
        buffer_add(out, ", \"result\": null");
    }
    buffer_format(out, ", \"bound\": %s", json_number(step->bound).text);
    add_speedup(trace);
    buffer_add(out, ", \"neighbors\": [");
    for (size_t i = 0; i < step->offers.count; i++) {
        const struct astar_event *offer = &step->offers.items[i];
        buffer_add(out, i > 0 ? ", {\"node\": " : "{\"node\": ");
        json_node(out, map, offer->node);
        buffer_format(out, ", \"g\": %s, \"action\": \"%s\"}", number_exact(offer->offer).text,
                      outcome_word(offer->outcome));
    }
    buffer_add(out, "]");
    if (!trace->is_brief) {
        add_set(trace, "open", &step->open);
        add_set(trace, "closed", &step->closed);
    }
    if (trace->explains) {
        buffer_add(out, ", \"explanation\": [");
        for (size_t i = 0; i < step->explanation.count; i++) {
            buffer_add(out, i > 0 ? ", " : "");
            escape_json(out, remark_text(&step->explanation.items[i], map, LANGUAGE_EN).text);
        }
        buffer_add(out, "]");
    }
    buffer_add(out, "}\n");
}
