/* Gives a kind to each statement whose kind is open, by those around it. */
#include "exercises/marking/assembly.h"

#include "text/number.h"

enum {
    MOST_FINALS = 4000
};

/* Replaces each S-A-D with D, which then has a parent. Only that last node may have numbers. */
static void keep_ends_of_routes(const struct assembly *assembly, struct statement *statement) {
    struct mentions *nodes = &statement->nodes;
    struct mentions ends = {.is_given = nodes->is_given};
    for (size_t i = 0, first = 0; i < nodes->count; i++) {
        const struct mention *at = &nodes->items[i];
        if (i + 1 < nodes->count && at[1].is_joined) {
            note_rivals(assembly->answer, mention_has_number(at) ? at->line : 0, at->line);
            continue;
        }
        struct mention end = mention_copy(at);
        if (i > first) {
            end.is_joined = false;
            end.has_parent = true;
            end.parent = at[-1].node;
            end.route_cost = (struct written_value){
                mentions_cost(assembly->request.space, &nodes->items[first], i + 1 - first),
                DECIMALS_EXACT, .is_given = nodes->items[first].node == assembly->start};
            statement->is_guess |= !end.route_cost.is_given;
        }
        ARRAY_PUSH(&ends, end);
        first = i + 1;
    }
    mentions_free(nodes);
    *nodes = ends;
}

/* Whether any step has a label of its own. */
static bool has_labeled_step(const struct assembly *assembly) {
    bool has_one = false;
    EACH_STATEMENT(assembly) {
        has_one |= at->kind == STATES_TAKEN && at->nodes.is_given && !is_summary(assembly, at);
    }
    return has_one;
}

/* "S, S-A, S-A-D" is three steps, where "S-A-D" alone is an order. */
static void settle_routes(struct assembly *assembly) {
    size_t lone = 0;
    size_t routes = 0;
    bool has_short_route = false;
    EACH_STATEMENT(assembly) {
        const struct mentions *nodes = &at->nodes;
        for (size_t i = 0;
             statement_may_be_order(at) && at->kind != STATES_ANSWER && i < nodes->count; i++) {
            int joints =
                nodes->items[i].is_joined + (i + 1 < nodes->count && nodes->items[i + 1].is_joined);
            lone += nodes->items[i].node == assembly->start && joints == 0;
            routes += nodes->items[i].node == assembly->start && joints == 1;
            has_short_route |=
                joints == 1 && nodes->count == 2 && lone > 0 && !ends_at_goal(assembly, nodes);
        }
    }
    bool has_routes = deepens(assembly) ? lone > 1 && routes > 0
                                        : has_short_route || routes > (lone > 0 ? 1U : 2U);
    EACH_STATEMENT(assembly) {
        bool is_list = at->nodes.count > 1 && !at->nodes.items[1].is_joined;
        if (at->kind == STATES_OPEN || at->kind == STATES_REACHED ||
            (statement_may_be_order(at) && at->kind != STATES_ANSWER && has_routes) ||
            (at->kind == STATES_TAKEN && at->is_in_box) ||
            ((at->kind == STATES_CLOSED || statement_may_be_order(at)) && is_list &&
             at->nodes.count > 2 && at->nodes.items[1].node == assembly->start &&
             at->nodes.items[2].is_joined)) {
            keep_ends_of_routes(assembly, at);
        }
    }
}

/* Lists of what was "visited" that all hold the start are closed sets. */
static void settle_visited(struct assembly *assembly) {
    bool are_sets = !deepens(assembly) && count_kind(assembly, STATES_VISITED) > 1;
    EACH_STATEMENT(assembly) {
        are_sets &= at->kind != STATES_VISITED || at->nodes.count == 0 ||
                    mentions_count(&at->nodes, at->nodes.count, assembly->start) > 0;
    }
    EACH_STATEMENT(assembly) {
        at->may_hold_open |= at->kind == STATES_VISITED;
        at->kind =
            at->kind == STATES_VISITED ? (are_sets ? STATES_CLOSED : STATES_TAKEN) : at->kind;
    }
}

/* Lists with no label are open sets if they go on from the start, and share nodes as those do. */
static void settle_frontiers(struct assembly *assembly) {
    const struct mentions *before = NULL;
    bool are_sets = false;
    if (deepens(assembly) || has_labeled_step(assembly) || count_kind(assembly, STATES_OPEN) > 0) {
        return;
    }
    EACH_STATEMENT(assembly) {
        const struct mentions *nodes = &at->nodes;
        if (at->kind != STATES_LIST && (at->kind != STATES_REACHED || before != NULL)) {
            continue;
        }
        if (nodes->count > LARGEST_SET ||
            (before == NULL && (nodes->count > 1 || !begins_with(nodes, assembly->start)))) {
            return;
        }
        for (size_t i = 0; before != NULL && before->count > 1 && i < nodes->count; i++) {
            are_sets |= !begins_with(nodes, assembly->start) &&
                        mentions_count(before, before->count, nodes->items[i].node) > 0;
        }
        before = nodes;
    }
    EACH_STATEMENT(assembly) {
        bool is_path = at->nodes.count > 1 && begins_with(&at->nodes, assembly->start);
        at->kind = are_sets && at->kind == STATES_LIST && !is_path ? STATES_OPEN : at->kind;
    }
}

/* A way from the start to a goal is the path, if something else gives the order or none is asked.
 */
static void settle_lists(struct assembly *assembly) {
    const bool *asks = assembly->request.asks;
    bool has_labels = count_kind(assembly, STATES_TAKEN) > 0;
    bool has_order = has_labels ||
                     count_kind(assembly, STATES_OPEN) + count_kind(assembly, STATES_CLOSED) > 1 ||
                     (asks[ASPECT_PATH] && !asks[ASPECT_ORDER]);
    size_t lists = 0;
    /* Lines such as "S: successors A, B" are steps, though a list of the order has the only label.
     */
    const struct statement *first = assembly->all.items;
    bool are_steps = assembly->all.count > 1 && first->kind == STATES_LIST &&
                     first[1].line == first->line && !has_labeled_step(assembly);
    EACH_STATEMENT(assembly) {
        struct mentions *nodes = &at->nodes;
        if ((at->kind != STATES_LIST && at->kind != STATES_ANSWER) || nodes->count == 0) {
            continue;
        }
        struct mention *last = &nodes->items[nodes->count - 1];
        bool is_whole = nodes->count > 1 && begins_with(nodes, assembly->start);
        if (is_whole && has_order && ends_at_goal(assembly, nodes) &&
            !mention_has_number(last - 1) && !mention_has_number(nodes->items) &&
            mentions_cost(assembly->request.space, nodes->items, nodes->count) != ASTAR_INFINITY) {
            at->is_guess |= at->kind == STATES_LIST && lists < 2 && !has_labels;
            at->kind = STATES_PATH;
            at->number = last->bare_count > 0 ? last->bare[0] : last->values[QUANTITY_G];
        } else if (at->kind == STATES_LIST && has_labels && !is_whole && !are_steps) {
            at->kind = STATES_REACHED;
            if (at->is_guess || (!mention_has_number(last) && last->node != assembly->start)) {
                assembly->answer->guesses[ASPECT_ORDER] = at->line;
            }
            /* It may also be the rest of the list before it. */
            for (size_t i = (size_t)(at - assembly->all.items);
                 i-- > 0 && assembly->all.items[i].line + 1 >= at->line;) {
                assembly->all.items[i].is_guess |= !statement_may_be_order(&assembly->all.items[i]);
            }
            at->is_guess = true;
        } else {
            at->is_guess |= lists > 0 && at->kind == STATES_ANSWER;
            /* A line for each node of the map may be a table of h. */
            at->may_be_unordered = lists + 1 == astar_map_node_count(assembly->request.map) &&
                                   last->bare_count == 1 && last->bare[0].value == 0;
            assembly->answer->may_be_workings |= lists > 1 && mention_has_number(last);
            at->kind = STATES_TAKEN;
            has_order |= !deepens(assembly) || ends_at_goal(assembly, nodes);
            lists++;
        }
    }
}

/* ---- With no goal ---- */

static void add_final(struct answer *answer, struct mention final, bool is_guess) {
    struct written_value *g = &final.values[QUANTITY_G];
    *g = g->is_given || final.bare_count == 0 ? *g : final.bare[--final.bare_count];
    /* Any other number is not known to be right, and too many distances are a log. */
    if (final.node == ASTAR_NO_NODE || final.bare_count > 0 || final.values[QUANTITY_F].is_given ||
        final.values[QUANTITY_H].is_given || answer->finals.count == MOST_FINALS) {
        note_rivals(answer, final.line, final.line);
        return;
    }
    for (size_t i = 0; i < answer->finals.count; i++) {
        const struct mention *old = &answer->finals.items[i];
        if (old->node == final.node &&
            ((g->is_given && !written_value_agrees(old->values[QUANTITY_G], g->value)) ||
             (old->has_parent && final.has_parent && old->parent != final.parent))) {
            note_rivals(answer, old->line, final.line);
        }
    }
    note_guess(answer, ASPECT_COST, is_guess ? final.line : 0);
    /* In a router's table, a neighbor of the start is its own next hop. */
    bool is_hop = final.has_parent && final.parent == final.node && g->value > 0;
    note_guess(answer, ASPECT_PATH, is_guess || is_hop ? final.line : 0);
    ARRAY_PUSH(&answer->finals, mention_copy(&final));
}

/* Each link of a route gives a parent, but the start of "A to B: 5" is none. "B 5 C" has one. */
static void add_finals(struct assembly *assembly, const struct statement *list) {
    struct answer *answer = assembly->answer;
    const struct mentions *nodes = &list->nodes;
    bool is_pair = nodes->count == 2 && list->kind == STATES_LIST;
    bool goes_on =
        list + 1 < assembly->all.items + assembly->all.count && list[1].line == list->line;
    bool is_unreached = goes_on && list[1].kind == STATES_PATH && list[1].nodes.count == 0;
    for (size_t i = 0; i < nodes->count; i++) {
        struct mention final = nodes->items[i];
        if (final.is_joined && !(is_pair && begins_with(nodes, assembly->start))) {
            mention_take_parent(&final, nodes->items[i - 1].node, ASTAR_NO_NODE);
        } else if (is_pair && i == 0 && mention_has_number(&final) &&
                   !mention_has_number(nodes->items + 1)) {
            note_guess(answer, ASPECT_PATH, list->line);
            mention_take_parent(&final, nodes->items[++i].node, ASTAR_NO_NODE);
        } else if (is_unreached && !mention_has_number(&final)) {
            final.values[QUANTITY_G] = (struct written_value){ASTAR_INFINITY, .is_given = true};
        } else if (!mention_has_number(&final) && !final.has_parent && !list->is_headed &&
                   final.node != assembly->start && !(nodes->count == 1 && goes_on) &&
                   !(i + 1 < nodes->count && nodes->items[i + 1].is_joined)) {
            note_rivals(answer, list->line, list->line);
        }
        add_final(answer, final,
                  list->is_guess ||
                      (is_pair && final.is_joined && !begins_with(nodes, assembly->start)));
    }
}

/* Outside a trace, a list that gives values or parents gives the final ones. */
static void find_finals(struct assembly *assembly) {
    bool is_trace = count_kind(assembly, STATES_OPEN) > 0;
    EACH_STATEMENT(assembly) {
        bool follows_node =
            at > assembly->all.items && at[-1].line == at->line && at[-1].nodes.count > 0;
        is_trace |= at->kind == STATES_REACHED && follows_node && at->nodes.count > 0 &&
                    at->nodes.items[at->nodes.count - 1].node != at[-1].nodes.items->node;
        is_trace |= at->kind == STATES_TAKEN && at->nodes.count == 1 && !at->is_headed;
    }
    EACH_STATEMENT(assembly) {
        bool is_final =
            at->kind == STATES_REACHED || at->kind == STATES_LIST || at->kind == STATES_PATH;
        bool has_values = at->nodes.count < 2 || at->nodes.items[1].is_joined;
        for (size_t i = 0; i < at->nodes.count; i++) {
            has_values |= mention_has_number(&at->nodes.items[i]) || at->nodes.items[i].has_parent;
        }
        if (is_final && has_values && !is_trace) {
            add_finals(assembly, at);
            at->kind = STATES_REMARK;
            mentions_free(&at->nodes);
        } else if (at->kind == STATES_PATH || at->number.is_given) {
            note_rivals(assembly->answer, at->line, at->line);
        }
        at->is_guess |= at->kind == STATES_LIST && !is_trace;
    }
}

void assembly_settle(struct assembly *assembly) {
    if (assembly->answer->has_no_goal) {
        find_finals(assembly);
    }
    settle_routes(assembly);
    settle_visited(assembly);
    settle_frontiers(assembly);
    settle_lists(assembly);
}
