/* A graph that a program builds by calls such as g.add_edge('A', 'B', 3). */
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
    bool is_simple = statement->kind == PIECE_STATEMENT && statement->size == statement->value + 1;
    for (struct code head = code_inside(statement); is_simple && head.at < head.end;
         head.at += head.at->size) {
        if (mentions(code_inside(head.at), from) && !mentions(code_inside(head.at), to)) {
            return mentions((struct code){head.at + head.at->size, head.end}, to);
        }
    }
    return false;
}

void calls_study(struct variable *graph, struct code block, struct span from, struct span to) {
    bool has_back = graph->ways == WAYS_BOTH;
    const struct piece *next = block.at; /* that is under no condition */
    for (const struct piece *at = next; at < block.end; at++) {
        if (files_under(at, to, from)) {
            graph->ways = at == next ? WAYS_BOTH : (has_back ? graph->ways : WAYS_UNSAID);
            has_back = true;
        } else if (files_under(at, from, to) && !has_back) {
            struct code head = code_head(at);
            graph->ways = WAYS_ONE;
            graph->updates_edges = mentions(code_cut(&head, " = "), to) && head.at < head.end;
        }
        next += at == next ? at->size : 0;
    }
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
        bool is_plain = !at->is_keyword && count < (kind == EVENT_EDGE ? 3 : 1) &&
                        value->kind != LITERAL_BOOLEAN;
        is_known &= at->value.index != 0;
        flow_variable(flow, at->value.variable)->is_used = at->value.index != 0;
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
        graph = flow_name(flow, SPAN("add_edge()"));
    }
    struct variable *variable = flow_variable(flow, graph.variable);
    if (graph.relation != RELATION_SAME && !variable->has_edges) {
        flow_log(flow, EVENT_CHANGE, graph.variable);
        return;
    }
    if (call->callee != 0 && kind == EVENT_EDGE && !variable->has_edges && call->count > 1) {
        calls_study(variable, code_block(flow_variable(flow, call->callee)->definition),
                    call->arguments[0].name, call->arguments[1].name);
        flow_enter(flow, &given, call->callee, graph.variable);
    }
    flow_variable(flow, call->callee)->is_walked = true;
    log_building(flow, call, kind, graph.variable);
}

/* networkx's graphs, and what others' constructors say of direction by their names. */
static bool take_constructor(struct flow *flow, struct call *call, struct value *result) {
    struct span name = call->name->text;
    bool is_networkx =
        call->callee == 0 && (flow->script->uses_networkx ||
                              strcmp(flow_variable(flow, call->owner.variable)->name, "nx") == 0);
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
    if (call->callee != 0 && (callee->is_class || passes_on(callee, kind))) {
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
    const struct variable *graph;
    const struct event *call;
    const struct literal *keywords;
    bool has_assumed; /* that an edge goes both ways */
};

static bool goes_both_ways(struct builder *builder) {
    struct literals *document = builder->links.document;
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
static void take_edge(struct builder *builder, const struct literal *parts[4]) {
    struct links *links = &builder->links;
    const struct literal *key = NULL;
    if (builder->graph->is_multigraph && !token_has_word(builder->call->name, " weighted ")) {
        bool has_key = parts[2] != NULL && parts[2]->kind != LITERAL_DICT;
        key = has_key ? parts[2] : fields_find(links->document, builder->keywords, FIELDS("key"));
        parts[2] = parts[2 + has_key];
    } else if (parts[3] != NULL) {
        parts[1] = NULL;
    }
    if (parts[1] == NULL) {
        links_refuse(links, parts[0], MSG_LITERAL_EDGE, 0);
        return;
    }
    struct astar_edge edge = {links_node(links, parts[0]), 0, 0, goes_both_ways(builder)};
    edge.to = links_node(links, parts[1]);
    links_add(links, edge, builder->keywords, parts[0]->line);
    size_t first = builder->graph->updates_edges
                       ? links_merge(links, builder->graph->is_multigraph, key)
                       : links->count - 1;
    links_add(links, edge, parts[2], parts[0]->line);
    links->items[first].edge.both_ways &= links->items[links->count - 1].edge.both_ways;
    links->items[links->count - 1].first = first;
}

/* `parts` are a name, and then a dictionary of its attributes or NULL. */
static void take_node(struct builder *builder, const struct literal *parts[4]) {
    astar_node node = links_node(&builder->links, parts[0]);
    links_describe(&builder->links, node, builder->keywords);
    if (parts[1] != NULL && parts[1]->kind == LITERAL_DICT) {
        links_describe(&builder->links, node, parts[1]);
    }
}

/* A call takes one edge or node, a list of them, or a dictionary of each node's neighbors. */
static void take_call(struct builder *builder, const struct literal *parts[4]) {
    void (*take)(struct builder *, const struct literal **) =
        builder->call->kind == EVENT_EDGE ? take_edge : take_node;
    const struct literal *all = parts[0];
    if (all->kind < LITERAL_LIST || parts[1] != NULL) {
        take(builder, parts);
        return;
    }
    LITERAL_EACH_KEY(key, all) {
        const struct literal *value = key + key->size;
        links_node(&builder->links, key);
        for (const struct literal *to = value + 1; take == take_edge && to < value + value->size;
             to += to->size) {
            const struct literal *more = value->kind == LITERAL_DICT ? to + to->size : to;
            take(builder,
                 (const struct literal *[4]){key, to, more->kind == LITERAL_DICT ? more : NULL});
            to = more;
        }
    }
    for (const struct literal *row = all + 1; all->kind == LITERAL_LIST && row < all + all->size;
         row += row->size) {
        for (size_t i = 0; i < 4; i++) {
            parts[i] = i == 0                 ? row + (row->size > 1)
                       : parts[i - 1] != NULL ? literal_next(row, parts[i - 1])
                                              : NULL;
        }
        take(builder, parts);
    }
}

bool calls_read_graph(struct reading *reading, struct script *script) {
    struct builder builder = {.graph = script->map};
    struct links *links = &builder.links;
    links_open(links, reading, &script->document);
    links->joins_twins = !script->map->is_multigraph;
    /* networkx takes the cost from "weight", unless the search names another attribute. */
    const char *weight = "weight";
    SCRIPT_EACH_ARGUMENT(argument, script, search_of(script)) {
        const struct literal *value = script_literal(script, argument->value);
        if (token_is(argument->name, "weight") && value->kind == LITERAL_STRING) {
            weight = literal_text(&script->document, value);
        } else if (token_is(argument->name, "weight") && script->map->is_networkx &&
                   !reading->options->is_as_written) {
            links->is_read = FAIL(reading->error, script_place(script, search_of(script)->line),
                                  MSG_SCRIPT_UNREAD, {"name", "weight"});
        }
    }
    unicode_copy(links->weight.name, sizeof links->weight.name, weight);
    for (size_t i = 0, end = search_time(script, script->map); i < end && links->is_read; i++) {
        const struct literal *parts[4] = {script->document.items};
        builder.call = &script->events.items[i];
        builder.keywords = &script->document.items[builder.call->keywords];
        if (builder.call->kind >= EVENT_EDGE &&
            &script->items[builder.call->variable] == script->map) {
            for (size_t n = 0; n < builder.call->count; n++) {
                parts[n] =
                    script_literal(script, script->arguments.items[builder.call->first + n].value);
            }
            take_call(&builder, parts);
        }
    }
    if (builder.has_assumed) {
        direction_note_both_ways(reading);
    }
    return links_close(links);
}
