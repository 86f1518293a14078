/* A graph that a program builds by calls such as g.add_edge('A', 'B', 3). */
#include "formats/scripts/fields.h"
#include "formats/scripts/flow.h"
#include "formats/scripts/links.h"
#include "formats/scripts/parts.h"
#include "formats/scripts/token.h"
#include "formats/tables/columns.h"

#include <string.h>

/* ---- Logging the calls ---- */

enum event_kind calls_kind(struct span name) {
    bool adds = token_has_word(name, " add insert ");
    if ((adds && token_has_word(name, " edge edges arc road connection ")) ||
        token_is_among(name, " connect addedge ")) {
        return EVENT_EDGE;
    }
    if ((adds || token_has_word(name, " set ")) && token_has_word(name, " h heuristic ")) {
        return EVENT_H;
    }
    return adds && token_has_word(name, " node nodes vertex vertices ") ? EVENT_NODE : EVENT_CALL;
}

static bool mentions(struct code code, struct span name) {
    while (code.at < code.end && !token_is_same(code.at->text, name)) {
        code.at++;
    }
    return code.at < code.end;
}

/* Whether a statement files `to` under `from`, as graph[from].append(to) does. */
static bool files_under(const struct piece *statement, struct span from, struct span to) {
    struct code head = code_head(statement);
    for (; head.at < head.end && code_block(statement).at == code_block(statement).end;
         head.at += head.at->size) {
        if (mentions(code_inside(head.at), from) && !mentions(code_inside(head.at), to)) {
            return mentions((struct code){head.at + head.at->size, head.end}, to);
        }
    }
    return false;
}

/* The file's own add_edge shows which ways an edge goes, and whether a second one replaces it. */
static void study_add_edge(struct variable *graph, const struct piece *definition, struct span from,
                           struct span to) {
    bool has_forward = false;
    bool has_back = false;
    const struct piece *next = code_block(definition).at; /* that is under no condition */
    for (const struct piece *at = next; at < definition + definition->size; at++) {
        if (at->kind == PIECE_STATEMENT && files_under(at, from, to)) {
            struct code head = code_head(at);
            has_forward = true;
            graph->updates_edges |=
                code_find(head, " = ") < head.end && mentions(code_cut(&head, " = "), to);
            has_back |= files_under(at, to, from) && mentions(head, from) && mentions(head, to);
        } else if (at->kind == PIECE_STATEMENT && files_under(at, to, from)) {
            has_back = true;
            graph->ways = at == next ? WAYS_BOTH : graph->ways;
        }
        next += at == next ? at->size : 0;
    }
    graph->ways = has_forward && !has_back ? WAYS_ONE : graph->ways;
}

/* A function that only passes its arguments on to another add_edge is followed like any other. */
static bool passes_on(const struct variable *function, enum event_kind kind) {
    struct code block = code_block(function->definition);
    while (block.at + 1 < block.end &&
           (calls_kind(block.at->text) != kind || !token_is(block.at[1].text, "("))) {
        block.at++;
    }
    return block.at + 1 < block.end && !function->is_running;
}

/* Leaves the ends and the cost as arguments, and makes a dictionary of the others. */
static void log_building(struct flow *flow, struct call *call, enum event_kind kind, size_t graph) {
    struct literals *document = &flow->script->document;
    size_t keywords = document->count;
    ARRAY_PUSH(document, (struct literal){0, (uint32_t)flow->line, 1, LITERAL_DICT, false});
    size_t count = 0;
    bool is_known = true;
    bool is_extra = false;
    for (const struct argument *at = call->arguments; at < call->arguments + call->count; at++) {
        const struct literal *value = flow_literal(flow, at->value);
        bool is_plain = !at->is_keyword && count < 3 && value->kind != LITERAL_BOOLEAN;
        is_known &= at->value.index != 0;
        flow_variable(flow, at->value.variable)->is_absorbed = at->value.index != 0;
        if (is_plain) {
            call->arguments[count++] = *at;
        } else if (at->name.length > 0 && value->kind != LITERAL_NONE) {
            ARRAY_PUSH(document,
                       (struct literal){(uint32_t)(at->name.text - document->source->text),
                                        (uint32_t)flow->line, 1, LITERAL_STRING, true});
            literal_copy(document, at->value.index);
        } else {
            is_extra |= at->name.length == 0;
        }
    }
    document->items[keywords].size = (uint32_t)(document->count - keywords);
    if (kind == EVENT_NODE && call->count == 1 && !is_known) {
        return; /* nodes with no attributes change no path */
    }
    call->count = count;
    struct variable *variable = flow_variable(flow, graph);
    const struct literal *first = flow_literal(flow, call->arguments[0].value);
    is_known &= count > (kind == EVENT_EDGE && first->size == 1) && variable->origin == 0 &&
                script_value(flow->script, variable)->size == 1;
    if (!is_known || is_extra || variable->branch != flow->frame.branch) {
        flow_log(flow, EVENT_CHANGE, graph);
    }
    if (is_known) {
        size_t event = flow_log_call(flow, kind, graph, call);
        flow->script->events.items[event].keywords = keywords;
        variable->has_edges |= kind == EVENT_EDGE;
    } else if (!variable->has_edges && variable->origin == 0 && count > 0 &&
               call->arguments[0].value.variable < graph) {
        variable->origin = call->arguments[0].value.variable;
    }
}

/* The graph is the call's object, its first argument as in addEdge(graph, 0, 1), or a global. */
static void take_building(struct flow *flow, struct call *call, enum event_kind kind) {
    struct value graph = call->owner;
    struct value first = call->arguments[0].value;
    struct call given = *call;
    if (graph.variable == 0 && call->count > 2 - (kind != EVENT_EDGE) && first.variable != 0 &&
        first.relation == RELATION_SAME && !literal_is_name(flow_literal(flow, first))) {
        graph = first;
        memmove(call->arguments, call->arguments + 1, --call->count * sizeof *call->arguments);
    } else if (graph.variable == 0) {
        struct span name = {"add_edge()", strlen("add_edge()")};
        graph = flow_find(flow, 0, name, false);
        graph = graph.variable != 0 ? graph : flow_bind(flow, 0, name, graph, false);
    }
    struct variable *variable = flow_variable(flow, graph.variable);
    if (graph.relation != RELATION_SAME && !variable->has_edges) {
        flow_log(flow, EVENT_CHANGE, graph.variable);
        return;
    }
    if (call->callee != 0 && kind == EVENT_EDGE && !variable->has_edges && call->count > 1) {
        study_add_edge(variable, flow_variable(flow, call->callee)->definition,
                       call->arguments[0].name, call->arguments[1].name);
        flow_enter(flow, &given, call->callee, graph.variable);
    }
    flow_variable(flow, call->callee)->is_walked = true;
    log_building(flow, call, kind, graph.variable);
}

/* networkx's graphs, and what others' constructors say of direction by their names. */
static bool take_constructor(struct flow *flow, struct call *call, struct value *result) {
    struct span name = call->name->text;
    bool is_networkx = call->callee == 0 && (flow->script->uses_networkx || call->owner.variable);
    is_networkx &= token_is_among(name, " Graph DiGraph MultiGraph MultiDiGraph from_edgelist"
                                        " from_dict_of_lists from_dict_of_dicts ");
    if (!is_networkx && !token_is_among(name, " UndirectedGraph DirectedGraph DiGraph Digraph ")) {
        return false;
    }
    for (const struct piece *at = call->name + 1;
         *call->name->text.text == 'f' && at <= call->name + call->name[1].size; at++) {
        name = token_is_among(at->text, " DiGraph MultiGraph MultiDiGraph ") ? at->text : name;
    }
    bool is_directed = token_has_word(name, " di digraph directed ");
    bool is_multigraph = token_has_word(name, " multi ");
    struct argument data = call->arguments[0];
    bool has_data = call->count > 0 && !data.is_keyword;
    if (!is_networkx && has_data && flow_literal(flow, data.value)->size > 1) {
        *result = data.value.variable != 0 ? data.value : flow_keep(flow, SPAN(""), data.value);
    } else if (is_networkx || call->callee == 0) {
        *result = flow_keep(flow, SPAN(""), (struct value){0});
    } else {
        return false;
    }
    struct variable *graph = flow_variable(flow, result->variable);
    graph->ways = is_directed ? WAYS_ONE : WAYS_BOTH;
    graph->is_networkx = graph->updates_edges = is_networkx;
    graph->is_multigraph = is_multigraph;
    if (is_networkx && has_data) {
        call->count = 1;
        log_building(flow, call, EVENT_EDGE, result->variable);
        if (is_multigraph && flow_literal(flow, data.value)->kind == LITERAL_DICT) {
            flow_log(flow, EVENT_CHANGE, result->variable);
        }
    }
    return true;
}

bool calls_build(struct flow *flow, struct call *call, struct value *result) {
    enum event_kind kind = calls_kind(call->name->text);
    const struct variable *callee = flow_variable(flow, call->callee);
    if (kind == EVENT_CALL) {
        return take_constructor(flow, call, result);
    }
    if (call->callee != 0 &&
        (callee->is_class || passes_on(callee, kind) ||
         flow_literal(flow, call->arguments[0].value)->kind >= LITERAL_LIST + (kind != EVENT_H))) {
        return false;
    }
    if (flow->frame.graph == 0) {
        take_building(flow, call, kind);
    }
    return true;
}

/* ---- Reading them ---- */

struct builder {
    struct links links;
    struct literals *document;
    const struct variable *graph;
    const struct event *call;
    const struct literal *keywords;
    bool has_guessed_h;
    bool has_assumed; /* that an edge goes both ways */
};

static bool goes_both_ways(struct builder *builder) {
    struct literals *document = builder->document;
    const struct literal *one = fields_find(document, builder->keywords, FIELDS("directed"));
    const struct literal *both =
        fields_find(document, builder->keywords, FIELDS("bidirectional", "undirected"));
    if (!builder->graph->is_networkx && (one != NULL || both != NULL)) {
        return one != NULL ? !literal_is_true(document, one) : literal_is_true(document, both);
    }
    if (token_has_word(builder->call->name, " directed arc undirected bidirectional ")) {
        return token_has_word(builder->call->name, " undirected bidirectional ");
    }
    bool is_directed = builder->links.reading->options->is_directed;
    builder->has_assumed |= !is_directed && builder->graph->ways == WAYS_UNSAID;
    return !is_directed;
}

/* `parts` are from, to, and then a cost, attributes or a multigraph's key, or NULL. */
static bool take_edge(struct builder *builder, const struct literal *parts[4]) {
    struct links *links = &builder->links;
    const struct literal *key = NULL;
    if (builder->graph->is_multigraph && !token_has_word(builder->call->name, " weighted ")) {
        bool has_key = parts[2] != NULL && parts[2]->kind != LITERAL_DICT;
        key = has_key ? parts[2] : fields_find(builder->document, builder->keywords, FIELDS("key"));
        parts[2] = parts[2 + has_key];
        parts[3] = NULL;
    }
    if (parts[1] == NULL || parts[3] != NULL) {
        return FAIL(links->reading->error, literal_place(builder->document, parts[0]),
                    MSG_LITERAL_EDGE, NO_FILLS);
    }
    struct astar_edge edge = {.both_ways = goes_both_ways(builder)};
    if (!fields_node(links->reading, builder->document, parts[0], &edge.from) ||
        !fields_node(links->reading, builder->document, parts[1], &edge.to) ||
        !links_add(links, edge, builder->keywords, parts[0]->line)) {
        return false;
    }
    size_t first = links->count - 1;
    if (builder->graph->updates_edges) {
        first = links_merge(links, builder->graph->is_multigraph, key);
    }
    if (parts[2] != NULL && links_add(links, edge, parts[2], parts[0]->line)) {
        links->items[first].edge.both_ways &= links->items[links->count - 1].edge.both_ways;
        links->items[links->count - 1].updated = first;
    }
    return true;
}

/* A list of edges, or a dictionary from each node to its neighbors. */
static bool take_edges(struct builder *builder, const struct literal *all) {
    bool is_read = true;
    for (const struct literal *at = literal_first(all); is_read && at != NULL;
         at = literal_next(all, at)) {
        if (all->kind == LITERAL_LIST) {
            const struct literal *parts[4] = {at->kind == LITERAL_LIST && at->size > 1 ? at + 1
                                                                                       : at};
            for (size_t i = 1; i < COUNT_OF(parts) && parts[i - 1] != NULL; i++) {
                parts[i] = literal_next(at, parts[i - 1]);
            }
            is_read = take_edge(builder, parts);
            continue;
        }
        const struct literal *from = at;
        at += at->size;
        astar_node node = 0;
        is_read = fields_node(builder->links.reading, builder->document, from, &node);
        for (const struct literal *to = literal_first(at); is_read && to != NULL;
             to = literal_next(at, at->kind == LITERAL_DICT ? to + to->size : to)) {
            bool has_attributes = at->kind == LITERAL_DICT && to[to->size].kind == LITERAL_DICT;
            is_read = take_edge(builder, (const struct literal *[4]){
                                             from, to, has_attributes ? to + to->size : NULL});
        }
    }
    return is_read;
}

/* A name, and after it its h or a dictionary of its attributes. */
static bool take_node(struct builder *builder, const struct literal *name,
                      const struct literal *more, bool is_last) {
    struct links *links = &builder->links;
    astar_node node = 0;
    if (!fields_node(links->reading, builder->document, name, &node) ||
        !links_describe_node(links, node, builder->keywords)) {
        return false;
    }
    if (more == NULL || more->kind == LITERAL_DICT) {
        return more == NULL || links_describe_node(links, node, more);
    }
    bool is_h = (more->kind == LITERAL_NUMBER || more->kind == LITERAL_INFINITY) && is_last;
    if (builder->call->kind != EVENT_H && !builder->has_guessed_h) {
        builder->has_guessed_h = true;
        NOTE(&links->reading->problem->notes, literal_place(builder->document, more),
             is_h ? MSG_SCRIPT_H_ARGUMENT : MSG_SCRIPT_ARGUMENT,
             {"text", literal_text(builder->document, more)});
    }
    return !is_h || links_set_h(links, node, more);
}

static bool take_call(struct builder *builder, const struct literal *parts[4]) {
    const struct literal *first = parts[0];
    if (first->kind < LITERAL_LIST || parts[1] != NULL) {
        return builder->call->kind == EVENT_EDGE
                   ? take_edge(builder, parts)
                   : take_node(builder, first, parts[1], parts[2] == NULL);
    }
    if (builder->call->kind == EVENT_EDGE) {
        return take_edges(builder, first);
    }
    bool is_read = true;
    for (const struct literal *at = literal_first(first); is_read && at != NULL;
         at = literal_next(first, first->kind == LITERAL_DICT ? at + at->size : at)) {
        const struct literal *name = at->kind == LITERAL_LIST && at->size > 1 ? at + 1 : at;
        const struct literal *more = literal_next(at, name);
        more = first->kind == LITERAL_DICT && builder->call->kind == EVENT_H ? at + at->size : more;
        is_read = take_node(builder, name, more, more == NULL || literal_next(at, more) == NULL);
    }
    return is_read;
}

/* networkx takes the cost from "weight", unless the search names another attribute. */
static void choose_weight(struct builder *builder, struct script *script, size_t search) {
    const struct event *call = &script->events.items[search < script->events.count ? search : 0];
    struct heading *weight = &builder->links.weight;
    unicode_copy(weight->name, sizeof weight->name, "weight");
    for (size_t i = call->first; i < call->first + call->count; i++) {
        const struct literal *value =
            &script->document.items[script->arguments.items[i].value.index];
        if (token_is(script->arguments.items[i].name, "weight") && value->kind == LITERAL_STRING) {
            unicode_copy(weight->name, sizeof weight->name, literal_text(&script->document, value));
        }
    }
}

bool calls_read_graph(struct reading *reading, struct script *script) {
    const struct variable *graph = script->map;
    struct builder builder = {.document = &script->document, .graph = graph};
    links_open(&builder.links, reading, &script->document);
    builder.links.joins_twins = !graph->is_multigraph;
    size_t search = search_time(script, graph);
    choose_weight(&builder, script, search);
    bool is_read = true;
    for (size_t i = 0; is_read && i < search; i++) {
        const struct event *call = &script->events.items[i];
        const struct literal *parts[4] = {script->document.items};
        if (call->kind < EVENT_EDGE || &script->items[call->variable] != graph) {
            continue;
        }
        for (size_t n = 0; n < call->count; n++) {
            parts[n] =
                &script->document.items[script->arguments.items[call->first + n].value.index];
        }
        builder.call = call;
        builder.keywords = &script->document.items[call->keywords];
        is_read = take_call(&builder, parts);
    }
    if (builder.has_assumed) {
        direction_note_both_ways(reading);
    }
    return links_close(&builder.links, is_read);
}
