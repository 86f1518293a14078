/* What an expression stands for, and what its calls and signs could change. */
#include "formats/scripts/flow.h"

#include "formats/scripts/shape.h"
#include "formats/scripts/token.h"

#include <ctype.h>
#include <string.h>

/*
 * What the languages' own functions and methods do. One that the file does not define, and that is
 * not here, could change what it is given, unless it is the search.
 */
static const char measuring[] = " len range size length shape ";
static const char selecting[] = " get at items values keys nodes edges enumerate zip ";
static const char copying[] =
    " copy deepcopy clone structuredClone array asarray matrix list tuple dict tolist ";
static const char changing[] = " add append clear erase extend fill insert pop popitem push put"
                               " remove reverse set setdefault setitem shift splice update ";
static const char showing[] =
    " print println printf pprint log show imshow matshow draw display"
    " plot pcolor pcolormesh tabulate visualize write save dump assert each ";
static const char computing[] =
    " abs all any bool chr deque divmod filter float format fromkeys hash id int isinstance iter"
    " join map max min next ord pow repr reversed round sizeof sorted str strlen sum switch tensor"
    " type frozenset defaultdict heappush heapify make_pair to_string ";
/* Of these libraries' functions, those that return a result leave their arguments alone. */
static const char libraries[] =
    " np numpy nx networkx math Math json JSON textwrap itertools Array Arrays Object ";

static bool is_capitalized(const struct call *call) {
    return isupper((unsigned char)*call->name->text.text);
}

/* Of two things that a result comes from, the larger is the likelier map. */
static struct value larger(const struct flow *flow, struct value a, struct value b) {
    size_t sizes[2];
    for (size_t i = 0; i < 2; i++) {
        const struct variable *at = flow_variable(flow, i == 0 ? a.variable : b.variable);
        const struct literal *literal = script_value(flow->script, at);
        sizes[i] = at->has_edges ? SIZE_MAX : literal->size + (at->origin != 0 || at->index != 0);
    }
    return sizes[1] > sizes[0] || a.variable == 0 ? b : a;
}

static struct value related(struct value value, enum relation relation) {
    return (struct value){0, value.variable, relation > value.relation ? relation : value.relation,
                          false};
}

/* ---- Calls ---- */

static void add_argument(struct call *call, struct argument argument) {
    if (call->count < MOST_ARGUMENTS) {
        call->arguments[call->count++] = argument;
    }
}

static void take_arguments(struct flow *flow, struct call *call, struct code rest) {
    while (rest.at < rest.end) {
        struct code code = code_cut(&rest, " , ");
        if (code_find(code, " lambda ") < code.end && code_find(code, " : ") == code.end) {
            code_cut(&rest, " : ");
            code.end = code_cut(&rest, " , ").end;
        }
        bool is_keyword = code.end - code.at > 2 && token_is(code.at[1].text, "=");
        struct argument argument = {.name = {"", 0}, .is_keyword = is_keyword};
        argument.name = is_keyword ? code.at->text : argument.name;
        code.at += is_keyword ? 2 : 0;
        argument.value = expression_follow(flow, code, false);
        add_argument(call, argument);
    }
}

/* Names each argument after its parameter, and adds the defaults of the others. */
static void match_parameters(struct flow *flow, struct call *call, size_t function) {
    struct code rest = flow_parameters(flow, function);
    for (size_t place = 0; rest.at < rest.end; place++) {
        struct code given = code_cut(&rest, " , ");
        while (rest.at < rest.end && code_find(given, " < ") < given.end &&
               code_find(given, " > ") == given.end) {
            given = code_cut(&rest, " , "); /* that comma was in a type, as in map<char, int> */
        }
        struct code after;
        struct code parameter = code_cut(&given, " = ");
        const struct piece *name = code_name(parameter, &after);
        bool is_given = false;
        for (size_t i = 0; name != NULL && i < call->count; i++) {
            struct argument *argument = &call->arguments[i];
            argument->name = i == place && !argument->is_keyword ? name->text : argument->name;
            is_given |= token_is_same(argument->name, name->text);
        }
        if (name != NULL && !is_given) {
            bool is_plain = given.at + 1 == given.end && given.at->kind == PIECE_LITERAL;
            add_argument(call, (struct argument){
                                   {.index = is_plain ? given.at->value : 0}, name->text, true});
        }
    }
}

/* Logs the call, and what it is handed. A literal that is written out in it becomes a variable. */
static size_t open_call(struct flow *flow, struct call *call, size_t function) {
    for (struct argument *at = call->arguments; at < call->arguments + call->count; at++) {
        struct span name = at->name.length > 0 ? at->name : call->name->text;
        struct value h = at->value;
        bool is_inline = at->value.variable == 0 && flow_literal(flow, at->value)->size > 4;
        if (is_inline || (at->value.variable != 0 && at->value.relation == RELATION_COMPUTED) ||
            (function == 0 && script_purpose(at->name) == PURPOSE_DIRECTED)) {
            at->value = flow_keep(flow, name, at->value);
            flow_variable(flow, at->value.variable)->is_inline = is_inline;
        }
        struct variable *given = flow_variable(flow, at->value.variable);
        bool is_h = script_purpose(at->name) == PURPOSE_H ||
                    (function == 0 && !at->is_keyword && search_is_named(call->name->text) &&
                     (given->definition != NULL || h.is_lambda));
        if (is_h && given->definition != NULL) {
            given->purpose = PURPOSE_H;
        } else if (is_h && (h.is_lambda || h.variable != 0)) {
            flow_log_h(flow, script_add(flow->script, name, 0, flow->line), h);
        }
    }
    size_t event = flow_log_call(flow, EVENT_CALL, function, call);
    flow_log(flow, EVENT_USE, call->owner.variable);
    for (size_t i = 0; i < call->count; i++) {
        flow_log(flow, EVENT_USE, call->arguments[i].value.variable);
    }
    flow->script->events.items[event].end = flow->script->events.count;
    return event;
}

static struct value source_of(const struct flow *flow, const struct call *call) {
    struct value source = call->owner;
    for (size_t i = 0; i < call->count; i++) {
        source = larger(flow, source, call->arguments[i].value);
    }
    return source;
}

static struct value call_defined(struct flow *flow, struct call *call, size_t function) {
    bool is_class = function != call->callee;
    if (is_class) {
        call->owner = flow_keep(flow, SPAN(""), (struct value){0});
        flow_variable(flow, call->owner.variable)->scope = call->callee;
    }
    size_t event = open_call(flow, call, call->callee);
    struct value result = function != 0 ? flow_enter(flow, call, function, 0) : call->owner;
    flow->script->events.items[event].end = flow->script->events.count;
    struct variable *made = flow_variable(flow, result.variable);
    if (!is_class && made->time > event && made->is_touched && made->origin == 0 &&
        script_value(flow->script, made)->size == 1) {
        return related(source_of(flow, call), RELATION_COMPUTED);
    }
    return is_class ? call->owner : result;
}

/* A function may write to its first argument's rows too. */
static void log_handed(struct flow *flow, const struct call *call, enum event_kind kind,
                       bool is_method) {
    for (size_t i = 0; i < call->count; i++) {
        struct value given = call->arguments[i].value;
        if (given.variable != 0 &&
            given.relation <= (i == 0 && !is_method ? RELATION_PART : RELATION_SAME) &&
            !literal_is_name(flow_literal(flow, given))) {
            flow_log(flow, kind, given.variable);
            if (!token_is_among(call->name->text, computing)) {
                flow_expose_held(flow);
            }
        }
    }
}

static struct value call_unknown(struct flow *flow, struct call *call) {
    struct span name = call->name->text;
    const struct variable *owner = flow_variable(flow, call->owner.variable);
    bool is_method =
        call->owner.variable != 0 && (!owner->is_foreign || call->owner.relation != RELATION_SAME);
    struct value first = call->count > 0 ? call->arguments[0].value : (struct value){0};
    bool is_search = search_is_named(name) && !token_has_word(name, changing);
    if (token_is_among(name, measuring) || strcmp(owner->name, "plt") == 0 ||
        token_has_word(name, showing) > token_has_word(name, changing)) {
        return (struct value){0};
    }
    bool is_changing = token_has_word(name, changing);
    bool is_harmless = is_search || is_capitalized(call) || token_is_among(name, computing) ||
                       token_is_among(SPAN(owner->name), libraries);
    for (size_t i = 0; i < call->count; i++) {
        if (is_method ? is_changing : token_is(name, "dict")) {
            flow_hold(flow, call->arguments[i].value);
        }
    }
    if (token_is_among(name, selecting)) {
        return related(is_method ? call->owner : source_of(flow, call), RELATION_PART);
    }
    if (token_is_among(name, copying) || (token_is(name, "set") && !is_method)) {
        first = is_method ? call->owner : first;
        bool shares_rows = is_method && token_is(name, "copy") && first.index != 0;
        return first.variable != 0 ? related(first, shares_rows ? RELATION_PART : RELATION_COPY)
                                   : first;
    }
    if (!is_search && (call->is_dropped || is_changing)) {
        flow_log_write(flow, call->owner);
        if (!is_method || !is_changing) {
            log_handed(flow, call, is_method ? EVENT_EXPOSE : EVENT_CHANGE, is_method);
        }
    } else if (is_search || is_capitalized(call) ||
               (is_method ? !is_harmless && call->count > 0 && owner->index == 0
                          : source_of(flow, call).variable != 0)) {
        open_call(flow, call, 0);
        if (!is_harmless) {
            log_handed(flow, call, EVENT_EXPOSE, is_method);
        }
    }
    /* An object holds what it is made from. */
    struct value source = source_of(flow, call);
    if (is_capitalized(call) && source.index != 0) {
        bool is_map = shape_of(flow->script, flow_variable(flow, source.variable)) != SHAPE_NONE;
        return is_map ? source : (struct value){0};
    }
    return related(source, token_is(name, "setdefault") ? RELATION_PART : RELATION_COMPUTED);
}

static size_t find_callee(struct flow *flow, const struct call *call) {
    const struct variable *owner = flow_variable(flow, call->owner.variable);
    bool is_method = call->owner.variable != 0;
    size_t callee = flow_find(flow, is_method ? call->owner.variable : flow->frame.scope,
                              call->name->text, is_method)
                        .variable;
    bool is_builtin = is_method && (owner->index != 0 || call->owner.relation != RELATION_SAME);
    return flow_variable(flow, callee)->definition != NULL && !is_builtin ? callee : 0;
}

struct value expression_call(struct flow *flow, struct call *call, const struct piece *group) {
    if (group != NULL) {
        flow->receiver = related(call->owner, RELATION_PART);
        take_arguments(flow, call, code_inside(group));
        call->callee = find_callee(flow, call);
    }
    size_t function = call->callee;
    if (function != 0 && flow_variable(flow, function)->is_class) {
        function = flow_find(flow, call->callee, SPAN("__init__"), true).variable;
        function = flow_variable(flow, function)->definition != NULL ? function : 0;
    }
    if (function != 0) {
        match_parameters(flow, call, function);
    }
    struct value result = {0};
    if (calls_build(flow, call, &result)) {
        return result;
    }
    return call->callee != 0 ? call_defined(flow, call, function) : call_unknown(flow, call);
}

/* ---- Operands ---- */

/* The copy that [:] makes of a map shares its rows. */
static struct value take_subscript(struct flow *flow, struct value value, struct code inside) {
    if (code_find(inside, " : ") < inside.end) {
        bool has_rows = flow_literal(flow, flow_item(flow, value, 0))->size > 1;
        enum relation copy = has_rows ? RELATION_PART : RELATION_COPY;
        return related(value, inside.at + 1 == inside.end ? copy : RELATION_COMPUTED);
    }
    struct value key = expression_follow(flow, inside, false);
    bool is_digit =
        flow_literal(flow, key)->kind == LITERAL_NUMBER && inside.at->kind == PIECE_LITERAL;
    size_t place = is_digit ? strtoul(inside.at->text.text, NULL, 10) : SIZE_MAX;
    return value.relation <= RELATION_PART ? flow_item(flow, value, place) : value;
}

static struct value take_member(struct flow *flow, struct value owner, struct span name) {
    struct value member = {0};
    if (owner.variable != 0 && owner.relation == RELATION_SAME) {
        member = flow_find(flow, owner.variable, name, true);
    }
    if (member.variable != 0 || member.index != 0 || token_is_among(name, measuring)) {
        return member;
    }
    const struct variable *variable = flow_variable(flow, owner.variable);
    return variable->is_foreign
               ? owner
               : related(owner, token_is(name, "T") ? RELATION_COMPUTED : RELATION_PART);
}

/* A bracket that was a literal for this long, and is no comprehension, was meant as data. */
static struct value take_group(struct flow *flow, const struct piece *group) {
    struct code inside = code_inside(group);
    struct value value = expression_follow(flow, inside, false);
    bool is_container = !token_is(group->text, "(") || code_find(inside, " , ") < inside.end;
    for (struct code rest = inside; is_container && rest.at < rest.end;) {
        struct code item = code_cut(&rest, " , : ");
        if (item.at + 1 == item.end && item.at->kind == PIECE_WORD) {
            flow_hold(flow, flow_find(flow, flow->frame.scope, item.at->text, false));
        }
    }
    if (group->value >= 5 && value.index == 0 && code_find(inside, " for ") == inside.end) {
        value = flow_keep(flow, SPAN(""), (struct value){0});
        flow_variable(flow, value.variable)->broken = group;
        return value;
    }
    bool is_new =
        !token_is(group->text, "(") && value.variable != 0 && value.relation < RELATION_COPY;
    return is_new ? related(value, RELATION_COMPUTED) : value;
}

/* Keeps the subscripts that follow, as in maze[y][x] or maze[y, x]. */
static void log_use(struct flow *flow, struct value value, struct code rest) {
    size_t use = flow_log(flow, EVENT_USE, value.variable);
    struct code *subscripts = flow->script->events.items[use].subscripts;
    if (value.relation == RELATION_SAME && code_starts(rest, " [ ")) {
        subscripts[1] = code_inside(rest.at);
        subscripts[0] = code_cut(&subscripts[1], " , ");
        rest.at += rest.at->size;
        subscripts[1] = code_starts(rest, " [ ") ? code_inside(rest.at) : subscripts[1];
    }
}

/* Takes an operand with all its members, subscripts and calls. */
static struct value take_operand(struct flow *flow, struct code *code, bool is_dropped) {
    struct value value = {0};
    for (const struct piece *first = code->at, *at = first; at < code->end; at = code->at) {
        bool is_member = at > first && token_is(at->text, ".") && at + 1 < code->end;
        at += is_member;
        struct code rest = {at + at->size, code->end};
        if (at->kind == PIECE_WORD && (at == first || is_member) && code_starts(rest, " ( ")) {
            struct call call = {.name = at, .owner = value};
            call.is_dropped = is_dropped && rest.at + rest.at->size == rest.end;
            value = expression_call(flow, &call, rest.at);
            rest.at += rest.at->size;
        } else if (is_member) {
            value = take_member(flow, value, at->text);
        } else if (at == first) {
            value = at->kind == PIECE_WORD    ? flow_name(flow, at->text)
                    : at->kind == PIECE_GROUP ? take_group(flow, at)
                                              : (struct value){.index = at->value};
        } else if (at->kind == PIECE_GROUP) {
            value = take_subscript(flow, value, code_inside(at));
        } else {
            break;
        }
        code->at = rest.at;
        if (at->kind == PIECE_LITERAL && flow_literal(flow, value)->kind == LITERAL_DICT &&
            code_starts(rest, " [ . ")) {
            value = flow_keep(flow, SPAN("{...}"), value);
        }
        if (value.variable != 0 && value.relation <= RELATION_PART) {
            log_use(flow, value, rest);
        }
    }
    return value;
}

/* Items that are all small literals, or names of them, as in (row, column), make a list. */
static struct value take_tuple(struct flow *flow, struct code code) {
    struct call items = {.count = 0};
    take_arguments(flow, &items, code);
    bool is_known = items.count < MOST_ARGUMENTS;
    for (size_t i = 0; i < items.count; i++) {
        struct value item = items.arguments[i].value;
        is_known &= item.index != 0 && flow_literal(flow, item)->size <= 3;
    }
    struct literals *document = &flow->script->document;
    size_t list = document->count;
    if (!is_known) {
        return related(source_of(flow, &items), RELATION_PART);
    }
    ARRAY_PUSH(document, (struct literal){.line = code.at->line, .kind = LITERAL_LIST});
    for (size_t i = 0; i < items.count; i++) {
        literal_copy(document, items.arguments[i].value.index);
    }
    document->items[list].size = (uint32_t)(document->count - list);
    return (struct value){.index = list};
}

struct value expression_follow(struct flow *flow, struct code code, bool is_dropped) {
    bool is_lambda = code_starts(code, " lambda ") || code_find(code, " => ") < code.end;
    if (is_lambda) {
        struct code parameters = code_cut(&code, code_starts(code, " lambda ") ? " : " : " => ");
        const struct piece *first = parameters.at + code_starts(parameters, " ( ");
        if (flow->script->is_like_c && first < parameters.end && first->kind == PIECE_WORD) {
            flow_bind(flow, flow->frame.scope, first->text, flow->receiver, false);
        }
    } else if (code_find(code, " , ") < code_find(code, " for lambda ")) {
        return take_tuple(flow, code);
    }
    bool writes_all = code_starts(code, " del delete cin ++ -- ");
    code.at += code_starts(code, " new await & ");
    struct value value = {0};
    bool is_copy = code_find(code, " for ") < code.end; /* as [row[:] for row in maze] is */
    size_t parts = 0;
    for (; code.at < code.end; parts++) {
        if (code.at->kind == PIECE_SIGN ||
            code_starts(code, " for in if elif else while and or not is ")) {
            is_copy &= code_starts(code, " for in , : ");
            code.at++;
            continue;
        }
        const struct piece *start = code.at;
        struct value operand = take_operand(flow, &code, is_dropped);
        if (writes_all || code_starts(code, " = ") ||
            code_starts(code, " += -= *= /= %= |= &= ^= ++ -- ")) {
            bool is_local = operand.relation == RELATION_PART && code.at == start + 1;
            flow_log_write(flow, is_local ? (struct value){0} : operand);
        }
        is_copy &=
            operand.relation != RELATION_COMPUTED && (operand.variable != 0 || operand.index == 0);
        value = parts == 0 ? operand : larger(flow, value, operand);
    }
    value = parts <= 1 ? value : related(value, is_copy ? RELATION_COPY : RELATION_COMPUTED);
    value.is_lambda |= is_lambda;
    return value;
}
