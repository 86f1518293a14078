#include "maps/cost_input.h"

#include "text/number.h"

static bool accept(enum number_fault fault, const char *text, struct place place,
                   struct diagnostic *error) {
    static const enum message reasons[] = {
        [NUMBER_MALFORMED] = MSG_NUMBER_MALFORMED,
        [NUMBER_NEGATIVE] = MSG_NUMBER_NEGATIVE,
        [NUMBER_TOO_LARGE] = MSG_NUMBER_TOO_LARGE,
    };
    return fault == NUMBER_OK || FAIL(error, place, reasons[fault], {"value", text},
                                      {"limit", number_exact(ASTAR_MAX_COST).text});
}

bool cost_parse(const char *text, struct place place, astar_cost *cost, struct diagnostic *error) {
    return accept(number_parse_cost(text, cost), text, place, error);
}

bool coordinate_parse(const char *text, struct place place, astar_cost *value,
                      struct diagnostic *error) {
    return accept(number_parse_signed(text, value), text, place, error);
}
