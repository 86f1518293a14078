/*
 * Arithmetic on costs, which are never negative. A result that does not fit is ASTAR_INFINITY and
 * stays so, which lets the search check once, at the end of a sum, that nothing wrapped.
 */
#ifndef SEARCH_COST_H
#define SEARCH_COST_H

#include "search/astar.h"

__extension__ typedef unsigned __int128 wide_cost;

static inline astar_cost cost_narrow(wide_cost value) {
    return value < (wide_cost)ASTAR_INFINITY ? (astar_cost)value : ASTAR_INFINITY;
}

static inline astar_cost cost_add(astar_cost a, astar_cost b) {
    astar_cost sum = 0;
    return __builtin_add_overflow(a, b, &sum) ? ASTAR_INFINITY : sum;
}

static inline astar_cost cost_times(astar_cost cost, int64_t count) {
    astar_cost product = 0;
    return __builtin_mul_overflow(cost, count, &product) ? ASTAR_INFINITY : product;
}

/* weight * cost, rounded down. The weight is in millionths too. */
static inline astar_cost cost_weighted(astar_cost cost, astar_cost weight) {
    if (weight == ASTAR_UNIT || (cost == ASTAR_INFINITY && weight > 0)) {
        return cost;
    }
    return cost_narrow((wide_cost)cost * (wide_cost)weight / ASTAR_UNIT);
}

/* Rounded down. Newton's method, from a guess that is not too low. */
static inline wide_cost wide_root(wide_cost square, wide_cost guess) {
    while (square > 0) {
        wide_cost next = (guess + square / guess) / 2;
        if (next >= guess) {
            return guess;
        }
        guess = next;
    }
    return 0;
}

/* The length of the straight line across dx by dy, rounded down. */
static inline astar_cost cost_hypotenuse(astar_cost dx, astar_cost dy) {
    wide_cost square = (wide_cost)dx * (wide_cost)dx + (wide_cost)dy * (wide_cost)dy;
    return cost_narrow(wide_root(square, (wide_cost)dx + (wide_cost)dy));
}

#endif
