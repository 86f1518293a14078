/* Numbers to text and back. Costs never pass through floating point. */
#ifndef TEXT_NUMBER_H
#define TEXT_NUMBER_H

#include "search/astar.h"
#include "text/diagnostic.h"

enum {
    DECIMALS_SHOWN = 2,
    DECIMALS_EXACT = 6
};

/* Returned by value, like a sentence. */
struct number {
    char text[32];
};

enum number_fault {
    NUMBER_OK,
    NUMBER_MALFORMED,
    NUMBER_NEGATIVE,
    NUMBER_TOO_LARGE
};

struct number number_count(uint64_t count);
/* Rounded to at most `decimals`, with no trailing zeros. ASTAR_INFINITY is "inf". */
struct number number_cost(astar_cost cost, int decimals);
struct number number_exact(astar_cost cost);
/* As people see a cost on its own: two decimals, or more if it would pass for zero. */
struct number number_shown(astar_cost cost);
/* The fewest decimals, two at least, at which different values among these look different. */
int number_decimals(const astar_cost *values, size_t count);
int number_decimals_for_pair(astar_cost a, astar_cost b);

/* Reads 12, +1.5, .5 or 2e3, rounded to the nearest millionth, up to ASTAR_MAX_COST. */
enum number_fault number_parse_cost(const char *text, astar_cost *cost);
/* The same, and a minus sign too. */
enum number_fault number_parse_signed(const char *text, astar_cost *value);
/* The same two, with an error that says how to mend what a user typed. */
bool cost_parse(const char *text, struct place place, astar_cost *cost, struct diagnostic *error);
bool coordinate_parse(const char *text, struct place place, astar_cost *value,
                      struct diagnostic *error);
/* "inf" or "infinity" in any letter case, or the sign. */
bool number_is_infinity(const char *text);
/* Reads digits alone. */
bool number_parse_count(const char *text, uint64_t *count);
/* Reads two counts around `separator`, as in "3,4" or "80x24". Spaces may surround either. */
bool number_parse_pair(const char *text, char separator, uint64_t *first, uint64_t *second);

#endif
