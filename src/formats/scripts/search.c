/* Which event of a program is its search, and what has become of each variable by then. */
#include "formats/scripts/script.h"

#include "formats/scripts/token.h"

#include <ctype.h>

enum {
    /* The weights of what speaks for a call being the search. Each end it is handed adds one. */
    IT_SEARCHES = 2,
    IT_USES_DATA = 3
};

bool search_is_named(struct span name) {
    return token_has_word(name, " astar star search bfs dfs ucs ids iddfs ida gbfs dijkstra greedy"
                                " shortest solve ");
}

static bool is_data(const struct script *script, const struct variable *variable) {
    variable = variable->origin != 0 ? &script->items[variable->origin] : variable;
    return variable->definition == NULL &&
           (variable->has_edges || variable->purpose == PURPOSE_MAP || variable->broken != NULL ||
            script_value(script, variable)->size > 4);
}

/* In halves, since a cell may be two numbers and a number may be anything. */
static size_t count_ends(const struct script *script, const struct event *call) {
    size_t halves = 0;
    SCRIPT_EACH_ARGUMENT(argument, script, call) {
        const struct literal *value = script_literal(script, argument->value);
        enum purpose purpose = script_purpose(argument->name);
        purpose = purpose != 0 ? purpose : script->items[argument->value.variable].purpose;
        if (purpose == PURPOSE_START || purpose == PURPOSE_GOAL) {
            halves += 2;
        } else if (!argument->is_keyword && value->size <= 3) {
            halves += value->kind == LITERAL_STRING || value->size > 1 ? 2 : literal_is_name(value);
        }
    }
    return halves < 4 ? halves : 4;
}

/* How much speaks for a call or a loop being the search; 0 if it cannot be. */
static size_t weigh(const struct script *script, const struct event *event) {
    const struct variable *callee = &script->items[event->variable];
    bool loops = false;
    bool uses_data = false;
    bool writes_data = false;
    bool uses_end = false;
    for (const struct event *at = event; at < script->events.items + event->end; at++) {
        const struct variable *variable = &script->items[at->variable];
        loops |= at->kind == EVENT_LOOP;
        uses_data |= at->kind == EVENT_USE && is_data(script, variable);
        writes_data |=
            (at->kind == EVENT_CHANGE || at->kind >= EVENT_EDGE) && is_data(script, variable);
        uses_end |= variable->purpose == PURPOSE_GOAL;
    }
    size_t halves = count_ends(script, event);
    bool is_unknown = event->kind == EVENT_CALL && event->variable == 0;
    bool is_object = callee->is_class || (is_unknown && isupper((unsigned char)*event->name.text));
    bool is_named = search_is_named(event->name) && !is_object;
    bool searches = loops      ? is_named || uses_end || halves > 0
                    : is_named ? !writes_data || !event->is_dropped
                               : is_unknown && !is_object && uses_data && halves == 4;
    if (searches ? !uses_data && halves < 2 : halves < 4 || (event->is_dropped && !is_object)) {
        return search_is_named(event->name);
    }
    return (size_t)(searches * IT_SEARCHES + uses_data * IT_USES_DATA) +
           (halves > 1 ? halves / 2 : uses_end);
}

/* The last of the likeliest, since an earlier one may prepare the map, and an outer one may too. */
static const struct event *choose_search(struct script *script) {
    const struct event *search = NULL;
    size_t best = IT_SEARCHES + 1;
    size_t best_with_ends = 0;
    for (size_t i = 1; i < script->events.count; i++) {
        const struct event *event = &script->events.items[i];
        size_t weight =
            event->kind == EVENT_CALL || event->kind == EVENT_LOOP ? weigh(script, event) : 0;
        if (weight >= best) {
            search = event;
            best = weight;
        }
        if (weight > best_with_ends && count_ends(script, event) == 4) {
            script->ends_call = i;
            best_with_ends = weight;
        }
    }
    return search;
}

/* Each call of the same function is a search too. */
static void mark_searched(struct script *script, const struct event *search) {
    for (size_t i = 1; i < script->events.count; i++) {
        const struct event *call = &script->events.items[i];
        if (call != search && (call->kind != EVENT_CALL || search->kind != EVENT_CALL ||
                               !token_is_same(call->name, search->name))) {
            continue;
        }
        script->search = script->search != 0 ? script->search : i;
        for (const struct event *at = call; at < script->events.items + call->end; at++) {
            struct variable *used = &script->items[at->variable];
            used->is_scratch |= at->kind == EVENT_CHANGE;
            if (at->kind == EVENT_USE && at->variable != 0 && used->search == 0) {
                used->search = i;
            }
        }
    }
}

const struct event *search_of(const struct script *script) {
    size_t search = script->map->search != 0 ? script->map->search : script->map->copy_search;
    return &script->events.items[search != 0 ? search : script->search];
}

size_t search_time(const struct script *script, const struct variable *variable) {
    size_t time = variable->search != 0 ? variable->search : variable->copy_search;
    time = time != 0 ? time : script->search;
    if (time != 0 && variable->time <= time) {
        return time;
    }
    /* A search that writes out its own map begins with its loop. */
    for (size_t i = variable->time; time != 0 && i < script->events.items[time].end; i++) {
        if (script->events.items[i].kind == EVENT_LOOP) {
            return i;
        }
    }
    return script->events.count;
}

/* Makes a list of (name, value) a dictionary, as C++'s map and JavaScript's Map do. */
static void pair_up(struct literal *list, enum purpose purpose) {
    LITERAL_EACH(pair, list) {
        if (pair->kind != LITERAL_LIST || literal_count(pair) != 2 ||
            (purpose == PURPOSE_H ? pair[1].kind != LITERAL_STRING
                                  : !literal_is_name(pair + 1) || pair[2].kind < LITERAL_LIST)) {
            return;
        }
    }
    struct literal *to = list + 1;
    for (struct literal *pair = list + 1; pair < list + list->size;) {
        size_t inside = pair->size - 1;
        memmove(to, pair + 1, inside * sizeof *to);
        to += inside;
        pair += inside + 1;
    }
    list->kind = LITERAL_DICT;
    list->size = (uint32_t)(to - list);
}

/* When only something made from a variable is searched, what happens to that happens to it. */
static void pass_to_origin(struct script *script, const struct variable *made) {
    struct variable *origin = &script->items[made->origin];
    size_t search = made->search != 0 ? made->search : made->copy_search;
    if (made->origin == 0 || origin->search != 0 || search == 0) {
        return;
    }
    origin->change = origin->change != 0 ? origin->change : made->change;
    if (made->is_copy) {
        origin->copy_search = search;
        origin->remake = made->remake;
    } else if (origin->copy_search == 0) {
        origin->remake = made->line;
    }
}

void search_find(struct script *script) {
    const struct event *search = choose_search(script);
    if (search != NULL) {
        mark_searched(script, search);
    }
    for (size_t i = 1; i < script->events.count; i++) {
        const struct event *event = &script->events.items[i];
        struct variable *variable = &script->items[event->variable];
        bool could_be_map = is_data(script, variable) || script_value(script, variable)->size > 3;
        bool could_change =
            event->kind == EVENT_CHANGE || (event->kind == EVENT_EXPOSE && could_be_map);
        if (could_change && variable->change == 0 && i < search_time(script, variable)) {
            variable->change = event->line;
        }
    }
    for (size_t i = script->count; i-- > 1;) {
        struct literal *value = &script->document.items[script->items[i].index];
        if (script->items[i].purpose >= PURPOSE_H && value->kind == LITERAL_LIST &&
            value->size > 1) {
            pair_up(value, script->items[i].purpose);
        }
        pass_to_origin(script, &script->items[i]);
    }
}
