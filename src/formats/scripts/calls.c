/* A graph that a program builds by calls such as g.add_edge('A', 'B', 3). */
#include "formats/direction.h"
#include "formats/scripts/fields.h"
#include "formats/scripts/links.h"
#include "formats/scripts/parts.h"
#include "formats/scripts/token.h"

struct builder {
    struct links links;
    struct literals *document;
    bool is_directed;
    bool has_guessed_h;
    bool has_extra;   /* an argument that is not used */
    bool has_assumed; /* that an edge goes both ways */
};

static const struct literal *keywords_of(const struct literal *arguments) {
    return arguments + arguments->size;
}

static bool makes_directed(struct script *script, const struct call *call) {
    const struct literal *keywords = keywords_of(&script->document.items[call->arguments]);
    const struct literal *directed = fields_find(&script->document, keywords, FIELDS("directed"));
    return directed != NULL ? literal_is_true(&script->document, directed)
                            : script_has_word(call->name, " di digraph directed ");
}

bool calls_say_directed(struct script *script, const struct variable *graph) {
    bool is_directed = false;
    for (const struct call *call = script->calls.items;
         call != NULL && call < script->calls.items + script->calls.count; call++) {
        if (call->kind != CALL_NEW_GRAPH) {
            continue;
        }
        if (!graph->is_built && !makes_directed(script, call)) {
            return false;
        }
        if (!graph->is_built ||
            (call->line <= graph->line && token_is(call->target, graph->name))) {
            is_directed = makes_directed(script, call);
        }
    }
    return is_directed;
}

/* The call may say, by its name or by a keyword. */
static bool goes_both_ways(struct builder *builder, const struct call *call) {
    struct literals *document = builder->document;
    const struct literal *keywords = keywords_of(&document->items[call->arguments]);
    const struct literal *one = fields_find(document, keywords, FIELDS("directed"));
    const struct literal *both =
        fields_find(document, keywords, FIELDS("bidirectional", "undirected"));
    if (one != NULL || both != NULL) {
        return one != NULL ? !literal_is_true(document, one) : literal_is_true(document, both);
    }
    if (script_has_word(call->name, " directed arc undirected bidirectional ")) {
        return script_has_word(call->name, " undirected bidirectional ");
    }
    builder->has_assumed |= !builder->is_directed;
    return !builder->is_directed;
}

static void note_extra(struct builder *builder, const struct literal *extra) {
    struct reading *reading = builder->links.reading;
    if (extra != NULL && !builder->has_extra) {
        builder->has_extra = true;
        NOTE(&reading->problem->notes, literal_place(builder->document, extra), MSG_SCRIPT_ARGUMENT,
             {"text", literal_text(builder->document, extra)});
    }
}

static bool take_edge(struct builder *builder, const struct call *call,
                      const struct literal *from) {
    struct links *links = &builder->links;
    const struct literal *arguments = &builder->document->items[call->arguments];
    const struct literal *keywords = keywords_of(arguments);
    const struct literal *cost = literal_next(arguments, from + 1);
    struct astar_edge edge = {.both_ways = goes_both_ways(builder, call)};
    if (cost != NULL) {
        links_direct(links, keywords, &edge);
        note_extra(builder, literal_next(arguments, cost));
        for (const struct literal *key = literal_first(keywords); key != NULL;
             key = literal_next(keywords, key + 1)) {
            bool is_used = direction_is_switch(literal_text(builder->document, key));
            note_extra(builder, key[1].kind == LITERAL_NUMBER && !is_used ? key : NULL);
        }
    }
    return fields_node(links->reading, builder->document, from, &edge.from) &&
           fields_node(links->reading, builder->document, from + 1, &edge.to) &&
           links_add(links, edge, cost != NULL ? cost : keywords, call->line);
}

static bool take_edges(struct builder *builder, const struct call *call,
                       const struct literal *list) {
    struct links *links = &builder->links;
    const struct literal *shared = keywords_of(&builder->document->items[call->arguments]);
    bool both_ways = goes_both_ways(builder, call);
    bool is_read = true;
    for (const struct literal *row = literal_first(list); is_read && row != NULL;
         row = literal_next(list, row)) {
        is_read = links_add_row(links, row, both_ways);
        if (is_read && links->items[links->count - 1].cost == NO_VALUE) {
            struct script_link last = links->items[--links->count];
            is_read = links_add(links, last.edge, shared, last.line);
        }
    }
    return is_read;
}

/* A name, and after it its h or a dictionary of its attributes. */
static bool take_node(struct builder *builder, const struct call *call,
                      const struct literal *parent, const struct literal *name) {
    struct links *links = &builder->links;
    const struct literal *more = parent != NULL ? literal_next(parent, name) : NULL;
    astar_node node = 0;
    if (!fields_node(links->reading, builder->document, name, &node) ||
        !links_describe_node(links, node,
                             keywords_of(&builder->document->items[call->arguments]))) {
        return false;
    }
    if (more == NULL || more->kind == LITERAL_DICT) {
        return more == NULL || links_describe_node(links, node, more);
    }
    bool is_h = (more->kind == LITERAL_NUMBER || more->kind == LITERAL_INFINITY) &&
                literal_next(parent, more) == NULL;
    if (is_h && call->kind != CALL_H && !builder->has_guessed_h) {
        builder->has_guessed_h = true;
        NOTE(&links->reading->problem->notes, literal_place(builder->document, more),
             MSG_SCRIPT_H_ARGUMENT, {"text", literal_text(builder->document, more)});
    }
    note_extra(builder, is_h ? NULL : more);
    return !is_h || links_set_h(links, node, more);
}

static bool take_call(struct builder *builder, const struct call *call) {
    const struct literal *arguments = &builder->document->items[call->arguments];
    const struct literal *first = arguments + 1 + (arguments[1].kind == LITERAL_CODE);
    if (call->kind == CALL_EDGE) {
        return first->kind == LITERAL_LIST ? take_edges(builder, call, first)
                                           : take_edge(builder, call, first);
    }
    if (first->kind != LITERAL_LIST) {
        return take_node(builder, call, arguments, first);
    }
    bool is_read = true;
    for (const struct literal *item = literal_first(first); is_read && item != NULL;
         item = literal_next(first, item)) {
        is_read = item->kind == LITERAL_LIST && item->size > 1
                      ? take_node(builder, call, item, item + 1)
                      : take_node(builder, call, NULL, item);
    }
    return is_read;
}

bool calls_read_graph(struct reading *reading, struct script *script,
                      const struct variable *graph) {
    struct builder builder = {.document = &script->document,
                              .is_directed = reading->options->is_directed};
    links_open(&builder.links, reading, &script->document);
    builder.links.joins_twins = true;
    bool is_read = true;
    for (size_t i = 0; is_read && i < script->calls.count; i++) {
        const struct call *call = &script->calls.items[i];
        is_read = call->graph != (size_t)(graph - script->items) || take_call(&builder, call);
    }
    if (builder.has_assumed) {
        direction_note_both_ways(reading);
    }
    return links_close(&builder.links, is_read);
}
