/*
 * Once kinds.c has settled what each statement is, the steps are those
 * that the answer takes one by one, or else those between its sets, or else its one list. Any other
 * list of the order must agree with them.
 */
#include "exercises/marking/assembly.h"

#include "search/cost.h"

#include <string.h>

enum {
    MOST_FACTS_OF_STEP = 300 /* since each is marked again under every habit and mistake */
};

void answer_free(struct answer *answer) {
    mentions_free(&answer->steps);
    mentions_free(&answer->path);
    mentions_free(&answer->finals);
    for (size_t i = 0; i < answer->facts.count; i++) {
        mentions_free(&answer->facts.items[i].says.nodes);
    }
    ARRAY_FREE(&answer->facts);
}

astar_cost mentions_cost(const astar_space *space, const struct mention *first, size_t count) {
    astar_cost cost = 0;
    for (const struct mention *at = first + 1; at < first + count; at++) {
        bool is_known = at[-1].node != ASTAR_NO_NODE && at->node != ASTAR_NO_NODE;
        cost =
            cost_add(cost, is_known ? cheapest_move(space, at[-1].node, at->node) : ASTAR_INFINITY);
    }
    return cost;
}

/* ---- Lists of nodes ---- */

static struct mentions copy_of(const struct mentions *nodes, bool is_transposed) {
    struct mentions copy = {.is_given = nodes->is_given};
    for (size_t i = 0; i < nodes->count; i++) {
        struct mention mention = mention_copy(&nodes->items[i]);
        mention.node = is_transposed ? mention.transposed : mention.node;
        mention.parent = is_transposed ? mention.transposed_parent : mention.parent;
        ARRAY_PUSH(&copy, mention);
    }
    return copy;
}

static bool agree(const struct mentions *a, const struct mentions *b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (a->items[i].node != b->items[i].node) {
            return false;
        }
    }
    return true;
}

/* ---- The steps ---- */

static void add_fact(struct answer *answer, const struct statement *statement) {
    size_t count = answer->facts.count;
    if (count >= MOST_FACTS_OF_STEP &&
        answer->facts.items[count - MOST_FACTS_OF_STEP].step == answer->steps.count) {
        answer->excess = answer->excess > 0 ? answer->excess : statement->line;
        return;
    }
    struct step_fact fact = {*statement, answer->steps.count};
    fact.says.nodes = copy_of(&statement->nodes, false);
    ARRAY_PUSH(&answer->facts, fact);
}

/* Sets that come before it on its line are its own. */
static void add_step(struct answer *answer, struct mention step) {
    struct mentions *steps = &answer->steps;
    bool begins_line = steps->count == 0 || steps->items[steps->count - 1].line != step.line;
    ARRAY_PUSH(steps, step);
    for (size_t i = answer->facts.count; begins_line && i-- > 0;) {
        struct step_fact *fact = &answer->facts.items[i];
        if (fact->says.line != step.line || fact->says.kind == STATES_REACHED) {
            break;
        }
        fact->step = steps->count;
    }
}

/* Naming the start's neighbors says that it was taken. */
static void imply_start(struct assembly *assembly, const struct statement *statement) {
    const struct mentions *nodes = &statement->nodes;
    bool has_more = nodes->count > mentions_count(nodes, nodes->count, assembly->start);
    if (assembly->answer->steps.count == 0 && has_more &&
        (statement->kind == STATES_TAKEN
             ? assembly->answer->facts.count > 0 && !begins_with(nodes, assembly->start)
             : statement->kind != STATES_CLOSED && statement->kind != STATES_LABELS)) {
        add_step(assembly->answer,
                 (struct mention){.node = assembly->start, .line = statement->line});
    }
}

/* How many of `nodes` are not among `others`. The first `most` of them become steps. */
static size_t take_absent(const struct mentions *nodes, const struct mentions *others, size_t most,
                          size_t line, struct answer *answer) {
    size_t count = 0;
    for (size_t i = 0; i < nodes->count; i++) {
        const struct mention *at = &nodes->items[i];
        if (mentions_count(nodes, i + 1, at->node) >
                mentions_count(others, others->count, at->node) &&
            count++ < most) {
            add_step(answer, mention_copy(&(struct mention){
                                 at->node, .unknown_name = at->unknown_name, .line = line}));
        }
    }
    return count;
}

/* A step takes what joins the closed set, or else what leaves the open set. A row is the open and
 * the closed set that stand together. */
static void take_between_sets(struct assembly *assembly) {
    struct answer *answer = assembly->answer;
    struct mention start = {.node = assembly->start};
    struct mentions before[2] = {{&start, 1, 0, true}, {0}};
    const struct statement *end = assembly->all.items + assembly->all.count;
    for (const struct statement *at = assembly->all.items; at < end;) {
        const struct statement *row[2] = {NULL, NULL};
        const struct statement *first = at;
        for (; at < end; at++) {
            bool is_set = at->kind == STATES_OPEN || at->kind == STATES_CLOSED;
            if (is_set && row[at->kind - STATES_OPEN] != NULL) {
                break;
            }
            if (is_set) {
                row[at->kind - STATES_OPEN] = at;
            }
        }
        bool has_open = row[0] != NULL && row[0]->nodes.is_given;
        bool has_closed = row[1] != NULL && row[1]->nodes.is_given;
        size_t line = has_closed ? row[1]->line : (has_open ? row[0]->line : 0);
        size_t taken =
            has_closed ? take_absent(&row[1]->nodes, &before[1], SIZE_MAX, line, answer) : 0;
        if (taken == 0 && has_open && (!has_closed || answer->steps.count > 0)) {
            taken = take_absent(&before[0], &row[0]->nodes, 1, line, answer);
        }
        if (taken > 1 || (taken == 0 && has_open && before[0].count != row[0]->nodes.count)) {
            note_guess(answer, ASPECT_ORDER, line);
        }
        before[0] = has_open ? row[0]->nodes : before[0];
        before[1] = has_closed ? row[1]->nodes : before[1];
        for (; first < at; first++) {
            if (first->kind >= STATES_OPEN && first->kind <= STATES_REACHED) {
                add_fact(answer, first);
                note_guess(answer, ASPECT_ORDER,
                           first->is_guess && first->kind != STATES_REACHED ? first->line : 0);
            }
        }
    }
}

static void take_steps(struct assembly *assembly, struct statement *statement, bool is_alone) {
    struct answer *answer = assembly->answer;
    const struct mentions *steps = &answer->steps;
    const struct mentions *nodes = &statement->nodes;
    /* "Choose A. Expand A." is one step. */
    if (nodes->count == 1 && steps->count > 0 && !statement->is_headed &&
        steps->items[steps->count - 1].node == nodes->items->node &&
        (assembly->options.repeats == ASTAR_MERGE || ends_at_goal(assembly, nodes))) {
        note_guess(answer, ASPECT_VALUES, statement->line);
        statement->kind = STATES_REACHED;
        add_fact(answer, statement);
        return;
    }
    bool is_mixed = false;
    for (size_t i = 0; i < nodes->count; i++) {
        add_step(answer, mention_copy(&nodes->items[i]));
        is_mixed |= i > 1 && nodes->items[i].is_joined != nodes->items[i - 1].is_joined;
    }
    bool is_repeat = steps->count > 1 && steps->items[1].node == assembly->start;
    if (statement->is_guess || statement->may_be_unordered || is_mixed ||
        !begins_with(steps, assembly->start) ||
        (!deepens(assembly) && (is_repeat || (nodes->count > 1 && !is_alone)))) {
        note_guess(answer, ASPECT_ORDER, statement->line);
    }
    /* Under a heading or after a word that is not known, a number may be anything. */
    note_guess(answer, ASPECT_VALUES, statement->is_guess ? statement->line : 0);
}

/* A second list of the order has no numbers, and must agree with the steps, though either may leave
 * off the goal. */
static void check_summary(struct assembly *assembly, const struct statement *summary) {
    struct answer *answer = assembly->answer;
    struct mentions *steps = &answer->steps;
    const struct mentions *nodes = &summary->nodes;
    const struct mentions *longer = nodes->count > steps->count ? nodes : steps;
    size_t shared = min_size(nodes->count, steps->count);
    bool fits =
        agree(nodes, steps, shared) && longer->count <= shared + ends_at_goal(assembly, longer);
    for (size_t i = 0; i < nodes->count; i++) {
        fits &= !mention_has_number(&nodes->items[i]) && !nodes->items[i].has_parent;
    }
    if (!fits) {
        note_rivals(answer, steps->count > 0 ? steps->items->line : summary->line, summary->line);
    }
}

/* Between two different sets that stand at one step, there may be a step that was not named. */
static void doubt_piled_sets(struct answer *answer) {
    const struct step_fact *last[2] = {NULL, NULL}; /* the open set, and the closed set */
    for (size_t i = 0; i < answer->facts.count; i++) {
        struct step_fact *fact = &answer->facts.items[i];
        const struct mentions *nodes = &fact->says.nodes;
        if (fact->says.kind > STATES_CLOSED || !nodes->is_given) {
            continue;
        }
        const struct step_fact *before = last[fact->says.kind - STATES_OPEN];
        if (before != NULL && before->step == fact->step &&
            (before->says.nodes.count != nodes->count ||
             !agree(&before->says.nodes, nodes, nodes->count))) {
            note_guess(answer, ASPECT_ORDER, fact->says.line);
            fact->says.is_guess = true;
        }
        last[fact->says.kind - STATES_OPEN] = fact;
    }
}

static void find_steps(struct assembly *assembly) {
    struct answer *answer = assembly->answer;
    const struct statement *list = NULL; /* the summary that is taken for the steps */
    size_t singles = 0;
    bool is_named_among_sets = false; /* and not only after them, as the goal often is */
    bool has_lone_start = false;
    EACH_STATEMENT(assembly) {
        list = list == NULL && singles == 0 && is_summary(assembly, at) ? at : list;
        singles += statement_may_be_order(at) && !is_summary(assembly, at);
        is_named_among_sets |= singles > 0 && at->kind >= STATES_OPEN && at->kind <= STATES_REACHED;
        has_lone_start |= statement_may_be_order(at) && at->nodes.count == 1 &&
                          begins_with(&at->nodes, assembly->start);
    }
    size_t closed = count_kind(assembly, STATES_CLOSED);
    bool goes_by_sets =
        !is_named_among_sets && !has_lone_start &&
        (count_kind(assembly, STATES_OPEN) > 1 || closed > (list != NULL) + singles);
    list = goes_by_sets || has_lone_start ? NULL : list;
    if (goes_by_sets) {
        take_between_sets(assembly);
    }
    EACH_STATEMENT(assembly) {
        bool is_step = statement_may_be_order(at) && (at == list || !is_summary(assembly, at));
        bool is_fact = at->kind >= STATES_OPEN && at->kind <= STATES_REACHED;
        if (!goes_by_sets && list == NULL && (is_step || is_fact)) {
            imply_start(assembly, at);
        }
        /* Beside a list of the whole order, it is not clear which step a fact is of. */
        at->is_guess |= is_fact && list != NULL;
        if (is_step) {
            take_steps(assembly, at, singles == (list == NULL));
        } else if (!goes_by_sets && is_fact) {
            add_fact(answer, at);
        }
    }
    if (!goes_by_sets) {
        doubt_piled_sets(answer);
    }
    EACH_STATEMENT(assembly) {
        if (at != list && is_summary(assembly, at)) {
            check_summary(assembly, at);
        }
    }
}

/* ---- The ending, and what is left blank ---- */

static void find_ending(struct assembly *assembly) {
    struct answer *answer = assembly->answer;
    const struct mentions *steps = &answer->steps;
    EACH_STATEMENT(assembly) {
        const struct mentions *path = &at->nodes;
        /* Among the steps, it may be only the best so far. */
        bool is_midway = steps->count > 0 && at->line >= steps->items->line &&
                         at->line < steps->items[steps->count - 1].line;
        if (at->kind == STATES_PATH && path->is_given && !answer->path.is_given) {
            answer->path = copy_of(path, false);
            answer->lines[ASPECT_PATH] = at->line;
            /* It may be written backward, or go on in the next line. */
            bool is_odd = is_midway || (path->count > 0 && (!begins_with(path, assembly->start) ||
                                                            !ends_at_goal(assembly, path)));
            note_guess(answer, ASPECT_PATH, at->is_guess || is_odd ? at->line : 0);
        } else if (at->kind == STATES_PATH && path->is_given &&
                   (path->count != answer->path.count ||
                    !agree(path, &answer->path, path->count))) {
            note_rivals(answer, answer->lines[ASPECT_PATH], at->line);
        }
        if (at->kind == STATES_COUNT && at->number.is_given) {
            add_fact(answer, at);
        } else if (at->number.is_given && !answer->cost.is_given) {
            answer->cost = at->number;
            answer->lines[ASPECT_COST] = at->line;
            note_guess(answer, ASPECT_COST, at->is_guess || is_midway ? at->line : 0);
        } else if (at->number.is_given && at->number.value != answer->cost.value) {
            note_rivals(answer, answer->lines[ASPECT_COST], at->line);
        }
    }
}

/* A blank counts against a column that was asked for, or is mostly blank. Others are let be. */
static void settle_blanks(struct answer *answer, astar_node start) {
    struct mentions *steps = &answer->steps;
    size_t blanks[QUANTITY_COUNT + 1] = {0}; /* the last is of parents */
    bool has_numbers = false;
    size_t sets[2][2] = {{0}}; /* by set, and by whether it is given */
    for (size_t i = 0; i < answer->facts.count; i++) {
        const struct statement *says = &answer->facts.items[i].says;
        has_numbers |= says->nodes.count > 0 && mention_has_number(says->nodes.items) &&
                       (!says->is_in_box || says->kind == STATES_LABELS);
        if (says->kind <= STATES_CLOSED) {
            sets[says->kind - STATES_OPEN][says->nodes.is_given]++;
        }
    }
    for (size_t set = 0; set < 2; set++) {
        answer->needs[ASPECT_OPEN + set] |= sets[set][false] > sets[set][true];
    }
    for (size_t i = 0; i < steps->count; i++) {
        for (enum quantity quantity = 0; quantity < QUANTITY_COUNT; quantity++) {
            blanks[quantity] += steps->items[i].values[quantity].is_blank;
        }
        steps->items[i].lacks_parent &= steps->items[i].node != start;
        blanks[QUANTITY_COUNT] += steps->items[i].lacks_parent;
    }
    bool is_asked = answer->needs[ASPECT_VALUES];
    for (struct mention *step = steps->items; step != NULL && step < steps->items + steps->count;
         step++) {
        for (enum quantity quantity = 0; quantity < QUANTITY_COUNT; quantity++) {
            step->values[quantity].is_blank &= is_asked || 2 * blanks[quantity] > steps->count;
        }
        step->lacks_parent &= is_asked || 2 * blanks[QUANTITY_COUNT] >= steps->count;
        step->values[QUANTITY_F].is_blank |= is_asked && !has_numbers && !mention_has_number(step);
    }
}

struct answer answer_assemble(const struct statements *statements, struct answer_request request) {
    struct answer answer = {.has_row_first = request.has_row_first,
                            .has_no_goal = request.setup->goal_count == 0};
    struct assembly assembly = {request,
                                astar_options_in_force(request.map, request.setup->options),
                                request.setup->start, .answer = &answer};
    bool asks_nothing = true;
    for (enum aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        answer.needs[aspect] = request.asks[aspect];
        asks_nothing &= !request.asks[aspect];
    }
    size_t loose = 0;
    for (size_t i = 0; i < statements->count; i++) {
        struct statement copy = statements->items[i];
        bool is_said = copy.nodes.is_given || copy.number.is_given;
        /* "Expand it" is a step, but of which node? */
        if (copy.part == request.part && copy.kind == STATES_TAKEN && !is_said && !copy.is_headed &&
            assembly.all.count > 0) {
            note_guess(&answer, ASPECT_ORDER, copy.line);
        }
        if (copy.part == request.part && (is_said || copy.is_headed) && copy.kind < STATES_REMARK) {
            copy.nodes = copy_of(&copy.nodes, request.has_row_first);
            ARRAY_PUSH(&assembly.all, copy);
            loose += !copy.is_in_box;
        }
    }
    answer.is_from_sheet = loose == 0;
    assembly_settle(&assembly);
    find_steps(&assembly);
    find_ending(&assembly);
    statements_free(&assembly.all);
    bool needs_steps =
        (asks_nothing && !answer.has_no_goal) || memchr(request.asks, true, ASPECT_PATH) != NULL;
    answer.leaves_order_open = !needs_steps && answer.steps.count == 0;
    answer.is_only_a_path = needs_steps && answer.steps.count == 0 && answer.path.count > 0;
    for (size_t i = 0; answer.is_only_a_path && i < answer.path.count; i++) {
        ARRAY_PUSH(&answer.steps, mention_copy(&answer.path.items[i]));
    }
    /* Work that has no step past the start may have them in a form that was not seen. */
    if (answer.facts.count > 0 && answer.facts.items[answer.facts.count - 1].step <= 1 &&
        answer.steps.count <= 1) {
        note_guess(&answer, ASPECT_ORDER, answer.facts.items->says.line);
    }
    settle_blanks(&answer, assembly.start);
    return answer;
}
