/*
 * Works a formula out. Values are whole millionths, as costs are, and every operation rounds down.
 * They are wider than costs and may be negative, so only the result has to be a cost.
 *
 * On a grid or a graph, h is worked out for every node when the query is set, so a fault shows at
 * once. A puzzle's boards cannot be listed, so there a fault shows when its board is met.
 */
#include "search/heuristics/formula.h"

#include "search/cost.h"
#include "search/spaces/space.h"

#include <stdlib.h>

__extension__ typedef __int128 number;

/* Far above the square of any cost, and small enough to be multiplied by ASTAR_UNIT. */
#define LARGEST ((number)1 << 106)

enum {
    NODES_BETWEEN_POLLS = 1 << 14
};

/* A built-in heuristic that the formula names. */
struct part {
    struct astar_options options;
    struct heuristic heuristic;
};

struct formula {
    struct program program;
    struct part *parts[ASTAR_HEURISTIC_COUNT];
    astar_node start;
    struct astar_fault fault; /* the first since the query was set */
};

/* ---- Arithmetic. A result that is too large is LARGEST or more. ---- */

static number size_of(number value) {
    return value < 0 ? -value : value;
}

static number divide_down(number top, number bottom) {
    return top / bottom - (top % bottom != 0 && (top < 0) != (bottom < 0));
}

static number times(number a, number b) {
    wide_cost product = 0;
    if (__builtin_mul_overflow((wide_cost)size_of(a), (wide_cost)size_of(b), &product) ||
        product >= (wide_cost)LARGEST * ASTAR_UNIT) {
        return LARGEST;
    }
    return divide_down(a * b, ASTAR_UNIT);
}

static number square_root(number value) {
    wide_cost square = (wide_cost)value * ASTAR_UNIT;
    int bits = 128 - __builtin_clzll((uint64_t)(square >> 64) | 1);
    bits = square >> 64 != 0 ? bits : 64 - __builtin_clzll((uint64_t)square | 1);
    return (number)wide_root(square, (wide_cost)1 << (bits + 1) / 2);
}

/* Newton's method, since the library does without libm. */
static double real_root(double value) {
    double root = value > 1 ? value : 1;
    while ((root + value / root) / 2 < root) {
        root = (root + value / root) / 2;
    }
    return root;
}

/* For any other power, each binary digit of the exponent brings in one more square, or root. */
static number real_power(number base, number exponent) {
    double result = 1;
    double factor = (double)base / ASTAR_UNIT;
    for (number whole = size_of(exponent) / ASTAR_UNIT; whole > 0; whole /= 2) {
        result *= whole % 2 != 0 ? factor : 1;
        factor *= factor;
    }
    factor = (double)base / ASTAR_UNIT;
    for (number rest = size_of(exponent) % ASTAR_UNIT; rest > 0 && factor != 1;
         rest %= ASTAR_UNIT) {
        double root = real_root(factor);
        factor = root != factor ? root : 1;
        rest *= 2;
        result *= rest >= ASTAR_UNIT ? factor : 1;
    }
    /* Just enough is added that an exact result is not rounded down for a double's own error. */
    result = (exponent < 0 ? 1 / result : result) * ASTAR_UNIT;
    result += (result < 0 ? -result : result) * 1e-14;
    if (!(result < (double)LARGEST && result > -(double)LARGEST)) {
        return LARGEST;
    }
    return (number)result - ((double)(number)result > result);
}

static number power(number base, number exponent) {
    if (base == 0 || exponent == 0) {
        return exponent == 0 ? ASTAR_UNIT : 0;
    }
    if (exponent == ASTAR_UNIT / 2) {
        return square_root(base);
    }
    /* A square is rounded once, and a whole number's powers need no rounding. */
    if (exponent > 0 && exponent % ASTAR_UNIT == 0 && exponent <= (number)128 * ASTAR_UNIT &&
        (exponent <= (number)2 * ASTAR_UNIT || base % ASTAR_UNIT == 0)) {
        number result = base;
        for (; exponent > ASTAR_UNIT && result != LARGEST; exponent -= ASTAR_UNIT) {
            result = times(result, base);
        }
        return result;
    }
    return real_power(base, exponent);
}

/* `b` is the top value. `a` is the one under it, for an operation that takes two. */
static enum astar_fault_kind operate(enum operation operation, number a, number b, number *result) {
    if ((operation == DIVIDE && b == 0) || (operation == RAISE && a == 0 && b < 0)) {
        return ASTAR_FAULT_DIVISION;
    }
    if ((operation == SQUARE_ROOT && b < 0) ||
        (operation == RAISE && a < 0 && b % ASTAR_UNIT != 0)) {
        return ASTAR_FAULT_ROOT;
    }
    switch (operation) {
    case NEGATE:
    case ABSOLUTE:
        *result = operation == NEGATE ? -b : size_of(b);
        break;
    case SQUARE_ROOT:
        *result = square_root(b);
        break;
    case ADD:
    case SUBTRACT:
        *result = operation == ADD ? a + b : a - b;
        break;
    case MULTIPLY:
        *result = times(a, b);
        break;
    case DIVIDE:
        *result = divide_down(a * ASTAR_UNIT, b);
        break;
    case RAISE:
        *result = power(a, b);
        break;
    default:
        *result = (a < b) == (operation == LEAST) ? a : b;
    }
    return size_of(*result) < LARGEST ? ASTAR_NO_FAULT : ASTAR_FAULT_TOO_LARGE;
}

/* ---- One node and one goal ---- */

/* What h is asked about: a node and a goal, or else a state that is made on demand. */
struct subject {
    astar_node node;
    const struct goal *goal;
    const uint8_t *state;
};

static struct astar_point position_of(const astar_map *map, astar_node node) {
    if (map->kind != ASTAR_GRID) {
        return map->graph.nodes[node].at;
    }
    astar_node width = (astar_node)map->grid.width;
    return (struct astar_point){node % width * ASTAR_UNIT, node / width * ASTAR_UNIT};
}

static astar_cost value_of(const struct heuristic *heuristic, const struct instruction *pushed,
                           struct subject subject) {
    if (pushed->operation == PUSH_NUMBER) {
        return pushed->operand;
    }
    if (pushed->operation == PUSH_HEURISTIC) {
        const struct heuristic *part = &heuristic->formula->parts[pushed->operand]->heuristic;
        return subject.state != NULL ? part->of_state(part, subject.state)
                                     : part->to_goal(part, subject.node, subject.goal);
    }
    struct astar_point at = position_of(heuristic->map, subject.node);
    struct astar_point goal = position_of(heuristic->map, subject.goal->node);
    struct astar_point start = position_of(heuristic->map, heuristic->formula->start);
    const astar_cost places[PLACE_COUNT] = {
        at.x, at.y, goal.x, goal.y, start.x, start.y, llabs(at.x - goal.x), llabs(at.y - goal.y)};
    return places[pushed->operand];
}

/* Gives ASTAR_INFINITY for a fault, and notes the first. */
static astar_cost work_out(const struct heuristic *heuristic, struct subject subject) {
    struct formula *formula = heuristic->formula;
    number stack[ASTAR_MAX_FORMULA + 1];
    size_t top = 0; /* stack[0] stands under the first value */
    stack[0] = 0;
    struct astar_fault fault = {ASTAR_NO_FAULT, 0, 0, subject.node};
    for (size_t i = 0; i < formula->program.count && fault.kind == ASTAR_NO_FAULT; i++) {
        const struct instruction *next = &formula->program.instructions[i];
        fault.at = next->at;
        fault.length = next->length;
        if (next->operation <= PUSH_HEURISTIC) {
            stack[++top] = value_of(heuristic, next, subject);
            fault.kind = stack[top] == ASTAR_INFINITY ? ASTAR_FAULT_TOO_LARGE : ASTAR_NO_FAULT;
        } else {
            number b = stack[top];
            top -= next->operation >= ADD && top > 0;
            fault.kind = operate(next->operation, stack[top], b, &stack[top]);
        }
    }
    if (fault.kind == ASTAR_NO_FAULT && (stack[top] < 0 || stack[top] >= ASTAR_INFINITY)) {
        fault.kind = stack[top] < 0 ? ASTAR_FAULT_NEGATIVE : ASTAR_FAULT_TOO_LARGE;
    }
    if (fault.kind != ASTAR_NO_FAULT && formula->fault.kind == ASTAR_NO_FAULT) {
        if (subject.state != NULL) {
            astar_map_add_state(heuristic->map, subject.state, &fault.node);
        }
        formula->fault = fault;
    }
    return fault.kind == ASTAR_NO_FAULT ? (astar_cost)stack[top] : ASTAR_INFINITY;
}

astar_cost astar_formula_of_state(const struct heuristic *heuristic, const uint8_t *state) {
    return work_out(heuristic, (struct subject){ASTAR_NO_NODE, heuristic->goals, state});
}

/* ---- Every node, and the least over the goals ---- */

static astar_cost least_over_goals(const struct heuristic *heuristic, size_t goal_count,
                                   struct subject *subject) {
    astar_cost least = ASTAR_INFINITY;
    subject->goal = heuristic->goals;
    for (const struct goal *goal = heuristic->goals; goal < heuristic->goals + goal_count; goal++) {
        astar_cost h = work_out(heuristic, (struct subject){subject->node, goal, subject->state});
        subject->goal = h < least ? goal : subject->goal;
        least = h < least ? h : least;
    }
    return least;
}

static enum astar_error fill_table(struct heuristic *heuristic, size_t goal_count) {
    const astar_map *map = heuristic->map;
    const struct astar_options *options = heuristic->options;
    for (astar_node node = 0; node < map->node_count; node++) {
        struct subject subject = {.node = node};
        heuristic->by_node[node] = astar_map_is_passable(map, node)
                                       ? least_over_goals(heuristic, goal_count, &subject)
                                       : 0;
        if (heuristic->formula->fault.kind != ASTAR_NO_FAULT) {
            break;
        }
        if ((node + 1) % (NODES_BETWEEN_POLLS / goal_count) == 0 && options->keep_going != NULL &&
            !options->keep_going(options->context, node, map->node_count)) {
            return ASTAR_ERROR_CANCELED;
        }
    }
    return ASTAR_OK;
}

enum astar_error astar_formula_aim(struct heuristic *heuristic, astar_node start,
                                   const astar_node *goals, size_t goal_count) {
    struct formula *formula = heuristic->formula;
    const astar_map *map = heuristic->map;
    enum astar_error error = goal_count > 0 ? ASTAR_OK : ASTAR_ERROR_ARGUMENT;
    formula->start = start;
    formula->fault = (struct astar_fault){.node = ASTAR_NO_NODE};
    for (size_t kind = 0; kind < ASTAR_HEURISTIC_COUNT && error == ASTAR_OK; kind++) {
        if (formula->parts[kind] != NULL) {
            formula->parts[kind]->heuristic.is_backward = heuristic->is_backward;
            error = astar_heuristic_aim(&formula->parts[kind]->heuristic, start, goals, goal_count);
        }
    }
    if (error == ASTAR_OK && map->states == NULL) {
        error = fill_table(heuristic, goal_count);
    } else if (error == ASTAR_OK) {
        astar_formula_of_state(heuristic, state_at(map->states, start));
        astar_formula_of_state(heuristic, state_at(map->states, goals[0]));
    }
    return formula->fault.kind != ASTAR_NO_FAULT ? ASTAR_ERROR_FORMULA : error;
}

/* ---- Making one, and asking about it ---- */

static enum astar_error add_part(struct heuristic *heuristic, enum astar_heuristic kind) {
    struct part *part = heuristic->formula->parts[kind] = calloc(1, sizeof *part);
    if (part == NULL) {
        return ASTAR_ERROR_MEMORY;
    }
    part->options = *heuristic->options;
    part->options.heuristic = kind;
    return astar_heuristic_init(&part->heuristic, heuristic->map, &part->options);
}

enum astar_error astar_formula_init(struct heuristic *heuristic) {
    const astar_map *map = heuristic->map;
    struct formula *formula = heuristic->formula = calloc(1, sizeof *formula);
    heuristic->by_node = calloc(map->node_count + 1, sizeof *heuristic->by_node);
    if (formula == NULL || heuristic->by_node == NULL) {
        return ASTAR_ERROR_MEMORY;
    }
    formula->fault = astar_formula_compile(map, heuristic->options->formula, &formula->program);
    enum astar_error error = formula->fault.kind == ASTAR_NO_FAULT ? ASTAR_OK : ASTAR_ERROR_FORMULA;
    for (size_t i = 0; i < formula->program.count && error == ASTAR_OK; i++) {
        const struct instruction *next = &formula->program.instructions[i];
        if (next->operation == PUSH_HEURISTIC && formula->parts[next->operand] == NULL) {
            error = add_part(heuristic, (enum astar_heuristic)next->operand);
        }
    }
    return error;
}

void astar_formula_free(struct formula *formula) {
    for (size_t kind = 0; formula != NULL && kind < ASTAR_HEURISTIC_COUNT; kind++) {
        if (formula->parts[kind] != NULL) {
            astar_heuristic_free(&formula->parts[kind]->heuristic);
        }
        free(formula->parts[kind]);
    }
    free(formula);
}

bool astar_heuristic_uses(const struct heuristic *heuristic, enum astar_heuristic kind) {
    return heuristic->formula != NULL ? heuristic->formula->parts[kind] != NULL
                                      : heuristic->options->heuristic == kind;
}

struct astar_fault astar_space_fault(const astar_space *space) {
    const struct formula *formula = space->heuristic.formula;
    if (formula != NULL && formula->fault.kind != ASTAR_NO_FAULT) {
        return formula->fault;
    }
    return space->backward != NULL ? astar_space_fault(space->backward)
                                   : (struct astar_fault){.node = ASTAR_NO_NODE};
}

size_t astar_space_terms(const astar_space *space, astar_node node, struct astar_term *terms,
                         astar_node *goal) {
    const struct heuristic *heuristic = &space->heuristic;
    const struct formula *formula = heuristic->formula;
    const struct states *states = space->map->states;
    if (formula == NULL || heuristic->goal_count == 0) {
        return 0;
    }
    struct subject subject = {node, heuristic->goals, NULL};
    subject.state = states != NULL ? state_at(states, node) : NULL;
    least_over_goals(heuristic, heuristic->goal_count, &subject);
    *goal = subject.goal->node;
    size_t count = 0;
    for (size_t i = 0; i < formula->program.count; i++) {
        const struct instruction *next = &formula->program.instructions[i];
        if (next->operation == PUSH_PLACE || next->operation == PUSH_HEURISTIC) {
            terms[count++] =
                (struct astar_term){next->at, next->length, value_of(heuristic, next, subject)};
        }
    }
    return count;
}
