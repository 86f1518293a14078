/* Names and statements. */
#include "formats/scripts/flow.h"

#include "formats/build.h"
#include "formats/scripts/token.h"
#include "text/number.h"

#include <stdio.h>
#include <string.h>

enum {
    DEEPEST_CALL = 16,
    STEPS_A_PIECE = 16,
    SPARE_STEPS = 2000000
};

#define LITERAL_SCOPE SIZE_MAX /* has the last literal that each name was given */

/* ---- Names ---- */

static struct binding *find_binding(struct flow *flow, size_t scope, struct span name, bool adds) {
    char key[ASTAR_MAX_NAME];
    snprintf(key, sizeof key, "%zx %.*s", scope, name.length < 200 ? (int)name.length : 200,
             name.text);
    astar_node place = adds ? names_add(flow->names, key) : astar_graph_find(flow->names, key);
    if (place == flow->count) {
        ARRAY_PUSH(flow, (struct binding){.branch = 0});
    }
    return place < flow->count ? &flow->items[place] : NULL;
}

/* The scope that has the name, or else the outermost. */
static size_t find_scope(struct flow *flow, size_t scope, struct span name) {
    while (scope != 0 && find_binding(flow, scope, name, false) == NULL) {
        scope = flow_variable(flow, scope)->scope;
    }
    return scope;
}

struct value flow_find(struct flow *flow, size_t scope, struct span name, bool is_member) {
    scope = find_scope(flow, scope, name);
    const struct binding *binding = find_binding(flow, scope, name, false);
    if (binding == NULL || (is_member && scope == 0 && !flow->script->is_like_c)) {
        return (struct value){0};
    }
    struct value value = binding->value;
    const struct variable *variable = flow_variable(flow, value.variable);
    value.index = variable->is_touched ? 0 : value.index;
    return variable->whole != 0 ? (struct value){0, variable->whole, value.relation, false} : value;
}

struct value flow_name(struct flow *flow, struct span name) {
    struct value value = flow_find(flow, flow->frame.scope, name, false);
    if (value.variable == 0 && value.index == 0 && value.relation == RELATION_SAME) {
        value = flow_bind(flow, 0, name, value, false);
    }
    return value;
}

struct value flow_item(const struct flow *flow, struct value list, size_t place) {
    const struct literal *all = flow_literal(flow, list);
    const struct literal *item = all->kind == LITERAL_LIST ? literal_first(all) : NULL;
    for (; item != NULL && place > 0; place--) {
        item = literal_next(all, item);
    }
    size_t index = item != NULL ? list.index + (size_t)(item - all) : 0;
    return (struct value){index, list.variable, RELATION_PART, false};
}

size_t flow_log(struct flow *flow, enum event_kind kind, size_t variable) {
    struct script *script = flow->script;
    bool is_write = variable != 0 && kind == EVENT_CHANGE;
    if (is_write && flow->frame.graph != 0) {
        script->items[variable].whole = flow->frame.graph;
        kind = EVENT_USE;
    }
    script->items[variable].is_touched |= is_write;
    ARRAY_PUSH(
        &script->events,
        (struct event){kind, variable, flow->line, {"", 0}, .end = script->events.count + 1});
    return script->events.count - 1;
}

size_t flow_log_call(struct flow *flow, enum event_kind kind, size_t variable,
                     const struct call *call) {
    size_t index = flow_log(flow, kind, variable);
    struct event *event = &flow->script->events.items[index];
    event->name = call->name != NULL ? call->name->text : event->name;
    event->first = flow->script->arguments.count;
    event->count = call->count;
    event->is_dropped = call->is_dropped;
    for (size_t i = 0; i < call->count; i++) {
        ARRAY_PUSH(&flow->script->arguments, call->arguments[i]);
    }
    return index;
}

void flow_hold(struct flow *flow, struct value value) {
    if (value.variable != 0 && value.relation == RELATION_SAME) {
        ARRAY_PUSH(&flow->held, value.variable);
    }
}

/* Only a variable's first exposure matters. */
void flow_expose_held(struct flow *flow) {
    while (flow->held.count > 0) {
        flow_log(flow, EVENT_EXPOSE, flow->held.items[--flow->held.count]);
    }
}

void flow_log_write(struct flow *flow, struct value target) {
    flow_log(flow, EVENT_CHANGE, target.variable);
    if (target.relation == RELATION_PART) {
        flow_expose_held(flow);
    }
}

void flow_log_h(struct flow *flow, size_t giver, struct value h) {
    flow_variable(flow, h.variable)->is_looked_up |= h.variable != 0 && h.relation != RELATION_SAME;
    flow_log_call(flow, EVENT_ESTIMATE, giver,
                  &(struct call){.arguments = {{.value = h}}, .count = 1});
}

struct value flow_keep(struct flow *flow, struct span name, struct value value) {
    struct script *script = flow->script;
    const struct literal *literal = flow_literal(flow, value);
    bool is_written = literal->size > 1 || literal_is_name(literal);
    struct binding *last = is_written ? find_binding(flow, LITERAL_SCOPE, name, true) : NULL;
    if (last != NULL &&
        literal_is_same(&script->document, literal, flow_literal(flow, last->value))) {
        return last->value;
    }
    struct value kept = {value.index, script_add(script, name, value.index, flow->line), 0, false};
    const struct variable *source = flow_variable(flow, value.variable);
    struct variable *variable = flow_variable(flow, kept.variable);
    bool is_indirect = source->origin != 0 && !source->is_touched && source->is_copy;
    variable->branch = flow->frame.branch;
    const struct literal *data = script_value(script, source);
    bool is_data = data->size > 1 || data->kind >= LITERAL_STRING || source->has_edges ||
                   source->origin != 0 || (source->is_touched && !source->is_foreign);
    variable->origin =
        value.index != 0 || !is_data ? 0 : (is_indirect ? source->origin : value.variable);
    variable->is_copy = value.relation == RELATION_COPY;
    if (last != NULL) {
        last->value = kept;
    }
    return kept;
}

/* A name that is given another value under a condition could have either. */
static void rebind(struct flow *flow, struct binding *binding, struct value value, bool is_new) {
    struct value old = binding->value;
    bool is_same = old.variable == value.variable && old.relation == value.relation;
    bool is_unsure = binding->branch != flow->frame.branch &&
                     (!is_same || old.index != value.index) &&
                     (old.index != 0 || (old.variable != 0 && old.relation == RELATION_SAME));
    if (!is_same && (binding->is_first_name || (is_unsure && flow_literal(flow, old)->size > 4))) {
        flow_log(flow, EVENT_CHANGE, old.variable);
    }
    if (!is_same && is_unsure && (is_new || flow_literal(flow, value)->size > 4)) {
        flow_log(flow, EVENT_CHANGE, value.variable);
    }
    value.index = is_unsure ? 0 : value.index;
    *binding =
        (struct binding){value, flow->frame.branch, is_new || (is_same && binding->is_first_name)};
}

struct value flow_bind(struct flow *flow, size_t scope, struct span name, struct value value,
                       bool keeps_literal) {
    const struct binding *old = find_binding(flow, scope, name, false);
    struct variable *source = flow_variable(flow, value.variable);
    enum purpose purpose = script_purpose(name);
    bool is_new = value.variable != 0
                      ? value.relation >= RELATION_COPY
                      : value.index == 0 || keeps_literal || purpose == PURPOSE_DIRECTED;
    if (value.relation == RELATION_COPY && old != NULL && old->value.variable == value.variable) {
        return old->value; /* maze = np.array(maze) */
    }
    if (is_new) {
        bool is_foreign = !keeps_literal && value.variable == 0 && value.index == 0;
        value = flow_keep(flow, name, value);
        flow_variable(flow, value.variable)->is_foreign |= is_foreign;
    } else if (keeps_literal && value.variable != 0 && value.relation == RELATION_SAME &&
               (source->name[0] == '\0' || (source->is_inline && source->purpose == 0))) {
        script_name(source, name);
        is_new = true;
    } else if (purpose == PURPOSE_H && source->definition != NULL) {
        source->purpose = PURPOSE_H;
    }
    struct binding *binding = find_binding(flow, scope, name, true);
    if (binding != NULL) {
        rebind(flow, binding, value, is_new);
    }
    return value;
}

/* ---- Assignments ---- */

static void assign_each(struct flow *flow, struct code targets, struct value value, bool keeps);

static void assign(struct flow *flow, struct code target, struct value value, bool keeps) {
    struct code rest;
    const struct piece *name = code_name(target, &rest);
    if (name == NULL ||
        (token_is_among(name->text, " const let var auto ") && rest.at < rest.end)) {
        if (rest.at < rest.end || code_starts(target, " ( [ ")) {
            assign_each(flow, code_inside(name != NULL ? rest.at : target.at), value, keeps);
        }
        return;
    }
    bool is_member = name > target.at && token_is(name[-1].text, ".");
    bool is_declared = flow->script->is_like_c && name > target.at && !is_member &&
                       !token_is(name[-1].text, ":") && !code_starts(target, " * ");
    struct value owner = {0, flow->frame.scope, RELATION_SAME, false};
    bool is_inside = !is_declared && rest.at < rest.end;
    if (is_inside || is_member) {
        owner = expression_follow(flow, (struct code){target.at, is_inside ? rest.at : name - 1},
                                  false);
    } else if (flow->script->is_like_c ? !is_declared : flow->frame.has_globals) {
        owner.variable = find_scope(flow, flow->frame.scope, name->text);
    }
    if (is_inside || (is_member && (owner.variable == 0 || owner.relation != RELATION_SAME))) {
        owner.relation =
            is_inside && rest.at + rest.at->size < rest.end ? RELATION_PART : owner.relation;
        flow_log_write(flow, owner);
        flow_hold(flow, value);
        return;
    }
    struct value bound = flow_bind(flow, owner.variable, name->text, value, keeps);
    if (script_purpose(name->text) == PURPOSE_H && bound.variable != 0) {
        flow_log_h(flow, bound.variable, value);
    }
}

/* Deals a list's items to the targets. Of anything else, each gets some part. */
static void assign_each(struct flow *flow, struct code targets, struct value value, bool keeps) {
    if (code_find(targets, " , ") == targets.end) {
        assign(flow, targets, value, keeps);
        return;
    }
    for (size_t place = 0; targets.at < targets.end; place++) {
        assign(flow, code_cut(&targets, " , "), flow_item(flow, value, place), keeps);
    }
}

static void take_python_assignment(struct flow *flow, struct code head) {
    struct code right = head;
    while (code_find(right, " = lambda ") < right.end &&
           token_is(code_find(right, " = lambda ")->text, "=")) {
        code_cut(&right, " = ");
    }
    head.end = right.at;
    if (head.at < head.end && code_find(head, " , ") < code_find(head, " : = ") &&
        code_find(right, " , ") < right.end) {
        for (head.end--; head.at < head.end;) {
            struct value value = expression_follow(flow, code_cut(&right, " , "), false);
            assign(flow, code_cut(&head, " , "), value, true);
        }
        return;
    }
    struct value value = expression_follow(flow, right, head.at == head.end);
    while (head.at < head.end) {
        assign_each(flow, code_cut(&head, " = "), value, true);
    }
}

/* One of `int a = 1, b[2] = {3, 4}`, or a declaration such as `Graph g(5)` or `int maze{...}`. */
static void take_c_assignment(struct flow *flow, struct code code) {
    struct code right = code;
    struct code target = code_cut(&right, " = ");
    struct code rest;
    const struct piece *name = code_name(target, &rest);
    if (target.end < code.end) {
        assign(flow, target, expression_follow(flow, right, false), true);
    } else if (name == NULL || name == code.at || code_starts(code, " delete cin new await ") ||
               code_find(code, " += -= *= /= ( ") < name ||
               (name[-1].kind != PIECE_WORD && !token_is_among(name[-1].text, " > * & "))) {
        expression_follow(flow, code, true);
    } else if (code_starts(rest, " ( ")) {
        struct call call = {.name = name[-1].kind == PIECE_WORD ? name - 1 : name};
        if (flow->frame.function != 0) { /* elsewhere it declares a function */
            assign(flow, (struct code){code.at, rest.at}, expression_call(flow, &call, rest.at),
                   true);
        }
    } else {
        rest.at = code_find(rest, " { ");
        rest.at -= rest.at == rest.end && rest.at[-1].kind == PIECE_LITERAL &&
                   flow->script->document.items[rest.at[-1].value].size > 1;
        assign(flow, (struct code){code.at, rest.at}, expression_follow(flow, rest, false), true);
    }
}

/* ---- Statements ---- */

static void take_block(struct flow *flow, struct code block);

struct code flow_parameters(const struct flow *flow, size_t function) {
    struct code head = code_head(flow_variable(flow, function)->definition);
    const struct piece *group = code_find(head, " ( ");
    struct code parameters = group < head.end ? code_inside(group) : (struct code){group, group};
    if (code_starts(parameters, " self cls ")) {
        code_cut(&parameters, " , ");
    }
    return parameters;
}

struct value flow_enter(struct flow *flow, const struct call *call, size_t function, size_t graph) {
    struct variable *variable = flow_variable(flow, function);
    if (variable->is_running || flow->depth == DEEPEST_CALL) {
        flow_log(flow, EVENT_LOOP, 0);
        return (struct value){0};
    }
    variable->is_walked = variable->is_running = true;
    struct frame outer = flow->frame;
    size_t line = flow->line;
    size_t scope = script_add(flow->script, SPAN(""), 0, line);
    size_t self = call->owner.variable;
    if (flow->script->is_like_c && self == 0) {
        self = flow_find(flow, outer.scope, SPAN("this"), false).variable;
    }
    flow_variable(flow, scope)->scope =
        flow->script->is_like_c && self != 0 ? self : flow_variable(flow, function)->scope;
    flow->frame = (struct frame){scope, function, outer.branch, outer.branch,
                                 .graph = graph != 0 ? graph : outer.graph};
    struct value object = {0, self, call->owner.relation, false};
    flow_bind(flow, scope, flow->script->is_like_c ? SPAN("this") : SPAN("self"), object, false);
    flow_bind(flow, scope, SPAN("cls"), object, false);
    for (size_t i = 0; i < call->count; i++) {
        flow_bind(flow, scope, call->arguments[i].name, call->arguments[i].value, false);
    }
    flow->depth++;
    take_block(flow, code_block(flow_variable(flow, function)->definition));
    flow->depth--;
    flow_variable(flow, function)->is_running = false;
    struct value result = flow->frame.result.value;
    flow->frame = outer;
    flow->line = line;
    return result;
}

/* The name of the function or the class that a statement defines, or NULL. */
static const struct piece *find_defined(const struct piece *statement, bool *is_class) {
    struct code head = code_head(statement);
    const struct piece *word = code_find(head, " class struct ");
    const struct piece *after = code_find(head, " ( = ");
    *is_class = word + 1 < head.end && (word + 2 == after || after == head.end);
    if (code_block(statement).at == code_block(statement).end ||
        code_starts(head, " if elif else for while switch catch except with match case ")) {
        return NULL;
    }
    return *is_class ? word + 1 : (after > head.at && after < head.end ? after - 1 : NULL);
}

/* A function may be called from above its definition, so a block's are named before it runs. */
static void define_all(struct flow *flow, struct code block, size_t scope, size_t outer) {
    for (const struct piece *at = block.at; at < block.end; at += at->size) {
        bool is_class = false;
        const struct piece *name = find_defined(at, &is_class);
        if (name == NULL) {
            continue;
        }
        size_t known = flow_find(flow, scope, name->text, false).variable;
        bool is_constructor =
            !is_class && flow_variable(flow, known)->is_class && flow->script->is_like_c;
        struct span key =
            is_constructor || token_is(name->text, "constructor") ? SPAN("__init__") : name->text;
        size_t defined =
            flow_bind(flow, is_constructor ? known : scope, key, (struct value){0}, false).variable;
        struct variable *variable = flow_variable(flow, defined);
        variable->definition = at;
        variable->is_foreign = false;
        variable->line = at->line;
        variable->scope = outer;
        variable->is_walked = variable->is_class = is_class;
        if (is_class) {
            const struct piece *base = code_head(at).end - 1;
            size_t parent = base > name ? flow_find(flow, scope, base->text, false).variable : 0;
            variable->scope = parent != 0 && parent < defined ? parent : outer;
            define_all(flow, code_block(at), defined, flow->script->is_like_c ? defined : outer);
        }
    }
}

/* A loop that only hands each item of a literal to add_edge is as good as those calls. */
static void take_for(struct flow *flow, struct code head, struct code block) {
    head = flow->script->is_like_c && head.at < head.end ? code_inside(head.at) : head;
    struct code targets = code_cut(&head, code_find(head, " ; ") < head.end ? " ; " : " in of : ");
    struct value list = expression_follow(flow, head, false);
    struct code body = block.at < block.end ? code_head(block.at) : block;
    const struct piece *group = code_find(body, " ( ");
    if (flow_literal(flow, list)->kind == LITERAL_LIST && body.end == block.end &&
        group > body.at && group < body.end && calls_kind(group[-1].text) != EVENT_CALL) {
        size_t end = list.index + flow_literal(flow, list)->size;
        for (struct value item = flow_item(flow, list, 0);
             item.index != 0 && item.index < end && flow->steps_left > 0;
             item.index += flow_literal(flow, item)->size) {
            assign_each(flow, targets, item, false);
            take_block(flow, block);
        }
        return;
    }
    struct code names = code_starts(targets, " ( ") ? code_inside(targets.at) : targets;
    if (list.index != 0 && list.variable != 0 && names.end - names.at >= 3) {
        calls_study(flow_variable(flow, list.variable), block, names.at->text, names.at[2].text);
    }
    flow->frame.branch = ++flow->branches;
    assign_each(flow, code_cut(&targets, " = "), flow_item(flow, list, SIZE_MAX), false);
    take_block(flow, block);
}

/* After a return under a condition, the rest of the function is under one too. */
static void take_control(struct flow *flow, struct code head, struct code block) {
    struct frame before = flow->frame;
    size_t loop = code_starts(head, " while do ") ? flow_log(flow, EVENT_LOOP, 0) : 0;
    if (code_starts(head, " for ")) {
        take_for(flow, (struct code){head.at + 1, head.end}, block);
    } else {
        expression_follow(flow, head, false);
        bool is_sure = head.at == head.end || code_starts(head, " try finally with namespace ") ||
                       code_find(head, " __name__ ") < head.end;
        flow->frame.branch = is_sure ? before.branch : ++flow->branches;
        take_block(flow, block);
    }
    flow->script->events.items[loop].end = flow->script->events.count;
    flow->frame.branch =
        flow->frame.first_branch == before.first_branch ? before.branch : flow->frame.first_branch;
}

static void take_return(struct flow *flow, struct code code) {
    struct value value = expression_follow(flow, code, false);
    if (flow_variable(flow, flow->frame.function)->purpose == PURPOSE_H && code.at < code.end) {
        flow_log_h(flow, flow->frame.function, value);
    }
    if (value.variable == 0 && flow_literal(flow, value)->size > 3) {
        struct variable function = *flow_variable(flow, flow->frame.function);
        value = flow_keep(flow, SPAN(function.name), value);
    }
    if (value.variable != 0 || flow_literal(flow, value)->kind != LITERAL_NONE) {
        rebind(flow, &flow->frame.result, value, false);
    }
    flow->frame.first_branch = ++flow->branches;
}

/* C++'s `Cell(int x, int y) : x(x), y(y) {}` has no block, and still is a definition. */
static bool is_empty_constructor(const struct flow *flow, struct code head) {
    const struct piece *colon = code_find(head, " : ");
    return flow->frame.is_class && code_find(head, " ( ") < colon && colon < code_find(head, " = ");
}

static void take_statement(struct flow *flow, const struct piece *statement) {
    struct code head = code_head(statement);
    struct code block = code_block(statement);
    bool is_class = false;
    const struct piece *defined = find_defined(statement, &is_class);
    flow->line = statement->line;
    if (defined != NULL) {
        struct frame outer = flow->frame;
        flow->frame.scope = flow_find(flow, outer.scope, defined->text, false).variable;
        flow->frame.is_class = true;
        take_block(flow, is_class ? block : (struct code){block.end, block.end});
        flow->frame = outer;
    } else if (block.at < block.end) {
        take_control(flow, head, block);
    } else if (code_starts(head, " return ")) {
        take_return(flow, (struct code){head.at + 1, head.end});
    } else if (code_starts(head, " global nonlocal import from ")) {
        flow->frame.has_globals |= code_starts(head, " global nonlocal ");
    } else if (!flow->script->is_like_c) {
        take_python_assignment(flow, head);
    } else if (!is_empty_constructor(flow, head)) {
        while (head.at < head.end) {
            take_c_assignment(flow, code_cut(&head, " , "));
        }
    }
}

static void take_block(struct flow *flow, struct code block) {
    if (!flow->frame.is_class) {
        define_all(flow, block, flow->frame.scope, flow->frame.scope);
    }
    for (; block.at < block.end && flow->steps_left > 0; block.at += block.at->size) {
        size_t steps = block.at->value + 1;
        bool is_full = flow->script->count > SCRIPT_MAX_VARIABLES || flow->steps_left < steps ||
                       flow->script->document.count > LITERAL_MAX_VALUES;
        flow->steps_left = is_full ? 0 : flow->steps_left - steps;
        take_statement(flow, block.at);
    }
}

/* Then main runs, and last the functions that nothing has called, from the bottom of the file up.
 */
bool flow_follow(struct script *script, struct diagnostic *error) {
    if (script->outline.count == 0) {
        return true;
    }
    struct flow flow = {.script = script,
                        .names = names_new(),
                        .steps_left = SPARE_STEPS + STEPS_A_PIECE * script->outline.count};
    take_block(&flow,
               (struct code){script->outline.items, script->outline.items + script->outline.count});
    for (int is_main = 1; is_main >= 0; is_main--) {
        for (size_t i = script->count; i-- > 1 && flow.steps_left > 0;) {
            const struct variable *function = &script->items[i];
            if (function->definition != NULL && !function->is_walked &&
                (!is_main || strcmp(function->name, "main") == 0)) {
                bool is_class = false;
                struct call call = {.name = find_defined(function->definition, &is_class),
                                    .callee = i,
                                    .is_dropped = true};
                flow.line = function->line;
                expression_call(&flow, &call, NULL);
            }
        }
    }
    astar_map_free(flow.names);
    ARRAY_FREE(&flow.held);
    ARRAY_FREE(&flow);
    return flow.steps_left > 0 || FAIL(error, script_place(script, flow.line), MSG_SCRIPT_LIMIT,
                                       {"limit", number_count(SCRIPT_MAX_VARIABLES).text});
}
