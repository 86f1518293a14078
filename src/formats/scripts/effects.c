/* What the statements of a program do to its data: the calls that build a graph, and the lines that
 * could change a literal after it is assigned. */
#include "formats/scripts/walker.h"

#include "formats/scripts/token.h"

#include <string.h>

enum {
    MOST_OTHER_CALLS = 10000
};

/* The words in the names of functions, each with a space on both sides. */
static const char search_words[] =
    " astar star search bfs dfs ucs ids ida gbfs dijkstra dijkstras greedy best uniform path route"
    " solve solver problem ";
static const char harmless_words[] =
    " print println printf pprint show imshow draw display plot render visualize log write save"
    " dump get is has check assert test main run items keys values copy each for if while switch ";
/* These change their object even where their result is used. */
static const char changing_words[] =
    " pop popitem setdefault splice shift remove append push insert update clear extend reverse ";

/* ---- Changes ---- */

static bool is_change_sign(const char *at) {
    size_t signs = strspn(at, "+-*/%|&^");
    return (signs <= 2 && code_is_equals_sign(at + signs)) || strncmp(at, "++", 2) == 0 ||
           strncmp(at, "--", 2) == 0;
}

static bool is_harmless(struct span function) {
    return script_has_word(function, harmless_words) || script_has_word(function, search_words);
}

/* `maze[1][2] = 1`, `h[n] *= 2`, `del graph['A']`, `graph['A'].append(...)` and the like. */
void walker_trace_use(struct walker *walker, struct span name) {
    bool is_alias = false;
    struct variable *variable = script_find(walker->script, name, &is_alias);
    if (variable == NULL || walker->is_after_type) {
        return;
    }
    struct span last = name;
    const char *end = code_past_subscripts(name.text + name.length);
    bool has_subscript = end > name.text + name.length;
    while (*end == '.' && token_name_length(end + 1) > 0) {
        last = (struct span){end + 1, token_dotted_length(end + 1)};
        end = code_past_subscripts(last.text + last.length);
    }
    bool is_inside = has_subscript || token_name_length(name.text) < name.length;
    end = code_past_spaces(end);
    bool is_change = false;
    if (*end == '(') {
        is_change = is_inside && (script_has_word(last, changing_words) ||
                                  (walker->is_at_start && !is_alias && !is_harmless(last)));
    } else if (has_subscript || !is_alias) {
        is_change =
            (walker->is_deleting && walker->depth == 0) ||
            (is_change_sign(end) && (is_inside || *end != '=')) ||
            (*end == ',' && walker->is_at_start && has_subscript && !walker->parser.is_like_c);
    }
    if (is_change) {
        script_mark_change(variable, walker->parser.line);
    }
}

/* After `for row in maze`, a change to row is a change to maze. */
void walker_trace_loop(struct walker *walker, const char *at) {
    struct span names[MOST_TARGETS];
    for (size_t count = 0; count < MOST_TARGETS; count++) {
        at += strspn(at, " ,()");
        names[count] = (struct span){at, token_name_length(at)};
        at += names[count].length;
        if (count > 0 && token_is(names[count], "in")) {
            at = code_past_spaces(at);
            at += strncmp(at, "enumerate(", strlen("enumerate(")) == 0 ? strlen("enumerate(") : 0;
            script_add_alias(walker->script, names[count - 1],
                             (struct span){at, token_dotted_length(at)});
            return;
        }
    }
}

/* ---- Calls ---- */

enum call_kind call_kind_of(struct span name) {
    bool adds = script_has_word(name, " add insert set ");
    if ((adds && script_has_word(name, " edge edges arc road connection ") &&
         !script_has_word(name, " set ")) ||
        token_is(token_last_part(name), "connect") || token_is(token_last_part(name), "addedge")) {
        return CALL_EDGE;
    }
    if (adds && script_has_word(name, " h heuristic ")) {
        return CALL_H;
    }
    if (script_has_word(name, " add ") && script_has_word(name, " node nodes vertex vertices ")) {
        return CALL_NODE;
    }
    if (script_has_word(name, search_words)) {
        return CALL_SEARCH;
    }
    char first = *token_last_part(name).text;
    return first >= 'A' && first <= 'Z' && script_has_word(name, " graph digraph ") ? CALL_NEW_GRAPH
                                                                                    : CALL_OTHER;
}

static bool parse_argument(struct parser *parser) {
    literal_skip_space(parser);
    struct parser literal = *parser;
    size_t first = parser->document->count;
    if (literal_parse(&literal)) {
        literal_skip_space(&literal);
        if (*literal.at == ',' || *literal.at == ')') {
            *parser = literal;
            return true;
        }
    }
    parser->document->count = first;
    return literal_push(parser, LITERAL_CODE) && code_skip(parser);
}

/* Appends a list of the plain arguments, and then a dictionary of the keyword ones. */
static bool parse_arguments(struct parser *parser) {
    struct literals *document = parser->document;
    for (enum literal_kind kind = LITERAL_LIST; kind <= LITERAL_DICT; kind++) {
        size_t index = document->count;
        bool is_parsed = literal_push(parser, kind);
        for (literal_skip_space(parser); is_parsed && *parser->at != ')';
             literal_skip_space(parser)) {
            const char *sign = code_past_spaces(parser->at + token_name_length(parser->at));
            bool is_keyword = sign > parser->at && code_is_equals_sign(sign);
            if (is_keyword != (kind == LITERAL_DICT)) {
                break;
            }
            is_parsed = !is_keyword || literal_take_word(parser);
            parser->at = is_keyword ? sign + 1 : parser->at;
            is_parsed = is_parsed && parse_argument(parser) && strchr(",)", *parser->at) != NULL;
            parser->at += *parser->at == ',';
        }
        if (!is_parsed) {
            return false;
        }
        document->items[index].size = (uint32_t)(document->count - index);
    }
    return *parser->at == ')';
}

static struct span code_name(const struct script *script, const struct literal *code) {
    const char *text = script->document.source->text + code->offset;
    return (struct span){text, token_dotted_length(text)};
}

/* The graph is the call's object, or its first argument as in addEdge(graph, 0, 1). */
static bool take_building_call(struct walker *walker, struct call *call, bool is_parsed) {
    struct script *script = walker->script;
    const struct literal *arguments = is_parsed ? &script->document.items[call->arguments] : NULL;
    const struct literal *first = is_parsed ? literal_first(arguments) : NULL;
    struct span owner = token_owner(call->name);
    if (owner.length == 0 && first != NULL && first->kind == LITERAL_CODE) {
        owner = code_name(script, first);
        first = literal_next(arguments, first);
    }
    owner = owner.length > 0 ? owner : (struct span){"add_edge", strlen("add_edge")};
    struct variable *graph = script_find(script, owner, NULL);
    bool is_empty = graph != NULL && !graph->is_built && script_value(script, graph)->size == 1;
    if (graph == NULL || is_empty || graph->is_replaced || !token_is(owner, graph->name)) {
        graph = script_add_built(script, owner, call->line, walker->error);
        if (graph == NULL) {
            return false;
        }
        graph->function = walker->function;
    }
    const struct literal *second = first != NULL ? literal_next(arguments, first) : NULL;
    bool has_names = first != NULL && literal_is_name(first) &&
                     (call->kind != CALL_EDGE || (second != NULL && literal_is_name(second)));
    bool has_list = first != NULL && first->kind == LITERAL_LIST &&
                    script_has_word(call->name, " edges nodes vertices ");
    if (graph->is_built && (has_names || has_list)) {
        call->graph = (size_t)(graph - script->items);
        graph->has_edges |= call->kind == CALL_EDGE;
    } else {
        script_mark_change(graph, call->line);
    }
    return true;
}

/* A function that is called only for its effect may change what it is given. */
static bool look_at_arguments(struct walker *walker, const struct call *call) {
    struct script *script = walker->script;
    const struct literal *arguments = &script->document.items[call->arguments];
    bool has_effect =
        walker->is_at_start && call->kind == CALL_OTHER && !is_harmless(call->name) &&
        (token_owner(call->name).length == 0 || script_has_word(call->name, " shuffle fill set "));
    bool has_literal = false;
    for (const struct literal *at = arguments; at < script->document.items + script->document.count;
         at++) {
        has_literal |= literal_is_name(at) && !at->is_keyword;
        struct variable *variable = has_effect && at->kind == LITERAL_CODE
                                        ? script_find(script, code_name(script, at), NULL)
                                        : NULL;
        if (variable != NULL) {
            script_mark_change(variable, call->line);
        }
    }
    return has_literal;
}

bool walker_take_call(struct walker *walker, struct span name, const char *bracket) {
    struct script *script = walker->script;
    struct call call = {call_kind_of(name),     name,     walker->target,
                        script->document.count, NO_VALUE, walker->parser.line};
    struct parser parser = walker->parser;
    parser.at = bracket + 1;
    parser.depth = 1;
    bool is_parsed = parse_arguments(&parser);
    if (literal_is_past_limit(&parser)) {
        return literal_failed(&parser, walker->error);
    }
    bool is_kept = false;
    if (call.kind <= CALL_H) {
        if (!take_building_call(walker, &call, is_parsed)) {
            return false;
        }
        is_kept = call.graph != NO_VALUE;
    } else {
        walker_trace_use(walker, name);
        bool has_literal = is_parsed && look_at_arguments(walker, &call);
        is_kept = is_parsed && (has_literal || call.kind == CALL_NEW_GRAPH) &&
                  walker->other_calls++ < MOST_OTHER_CALLS;
    }
    if (is_kept) {
        ARRAY_PUSH(&script->calls, call);
    } else {
        script->document.count = call.arguments;
    }
    return true;
}
