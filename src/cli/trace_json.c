/* A trace as one JSON object a step. */
#include "cli/output.h"
#include "cli/trace.h"
#include "teach/describe.h"
#include "text/escape.h"
#include "text/number.h"

static void add_set(struct trace *trace, const char *key, const struct nodes *nodes) {
    struct buffer *out = &trace->out;
    buffer_format(out, ", \"%s\": [", key);
    for (size_t i = 0; i < nodes->count; i++) {
        struct astar_info info = astar_inspect(trace->search, nodes->items[i]);
        buffer_add(out, i > 0 ? ", {\"node\": " : "{\"node\": ");
        json_node(out, trace->problem->map, nodes->items[i]);
        buffer_format(out,
                      ", \"g\": %s, \"h\": %s, \"f\": %s, \"parent\": ", number_exact(info.g).text,
                      json_number(info.h).text, json_number(info.f).text);
        json_node(out, trace->problem->map, info.parent);
        buffer_add(out, "}");
    }
    buffer_add(out, "]");
}

void trace_add_json(struct trace *trace) {
    const struct trace_step *step = &trace->step;
    const astar_map *map = trace->problem->map;
    struct buffer *out = &trace->out;
    buffer_format(out, "{\"step\": %s, \"node\": ", number_count(step->number).text);
    json_node(out, map, step->node);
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
