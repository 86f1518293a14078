#include "exercises/answers/statement.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "formats/tables/splitter.h"
#include "search/cost.h"

#include <math.h>
#include <string.h>

struct mention mention_copy(const struct mention *mention) {
    struct mention copy = *mention;
    copy.unknown_name = copy.unknown_name != NULL ? memory_copy_text(copy.unknown_name) : NULL;
    return copy;
}

bool mention_take_parent(struct mention *mention, astar_node parent, astar_node transposed) {
    bool is_first = !mention->has_parent;
    mention->has_parent = true;
    mention->parent = parent;
    mention->transposed_parent = transposed;
    return is_first;
}

bool mention_has_number(const struct mention *mention) {
    bool has_number = mention->bare_count > 0;
    for (enum quantity quantity = 0; quantity < QUANTITY_COUNT; quantity++) {
        has_number |= mention->values[quantity].is_given;
    }
    return has_number;
}

bool mention_has_blank(const struct mention *mention) {
    bool has_blank = mention->lacks_parent;
    for (enum quantity quantity = 0; quantity < QUANTITY_COUNT; quantity++) {
        has_blank |= mention->values[quantity].is_blank;
    }
    return has_blank;
}

size_t mentions_count(const struct mentions *nodes, size_t end, astar_node node) {
    size_t count = 0;
    for (size_t i = 0; i < end; i++) {
        count += nodes->items[i].node == node;
    }
    return count;
}

void mentions_free(struct mentions *mentions) {
    for (size_t i = 0; i < mentions->count; i++) {
        free(mentions->items[i].unknown_name);
    }
    ARRAY_FREE(mentions);
}

bool statement_says_something(const struct statement *statement) {
    return statement->kind == STATES_ADMISSIBLE || statement->kind == STATES_CONSISTENT ||
           (statement->kind < STATES_REMARK &&
            (statement->nodes.is_given || statement->number.is_given));
}

bool statement_may_be_order(const struct statement *statement) {
    return statement->nodes.count > 0 &&
           (statement->kind == STATES_TAKEN ||
            (statement->kind >= STATES_LIST && statement->kind <= STATES_ANSWER));
}

void statements_truncate(struct statements *statements, size_t count) {
    while (statements->count > count) {
        mentions_free(&statements->items[--statements->count].nodes);
    }
}

void statements_free(struct statements *statements) {
    statements_truncate(statements, 0);
    ARRAY_FREE(statements);
}

/* ---- Numbers ---- */

const char *quantity_name(enum language language, enum quantity quantity) {
    static const enum message names[QUANTITY_COUNT] = {MSG_GRADE_VALUE_G, MSG_VALUE_H, MSG_VALUE_F,
                                                       MSG_VALUE_DEPTH, MSG_GRADE_VALUE_BOUND};
    return message_text(language, names[quantity]);
}

static int decimals_written(const char *text) {
    const char *mark = NULL;
    for (const char *at = text; *at != '\0'; at++) {
        mark = *at == '.' || *at == ',' ? at : mark;
    }
    /* A mark that comes twice sets off thousands. */
    bool has_fraction = mark != NULL && strchr(text, *mark) == mark;
    int decimals = has_fraction ? (int)min_size(strspn(mark + 1, "0123456789"), 99) : 0;
    const char *exponent = strpbrk(text, "eE");
    long shift = exponent != NULL ? strtol(exponent + 1, NULL, 10) : 0;
    if (shift < -DECIMALS_EXACT || shift > decimals) {
        return shift < 0 ? DECIMALS_EXACT : 0;
    }
    return decimals - (int)shift;
}

bool written_value_parse(const char *text, struct written_value *written) {
    struct cell_number number = splitter_number(text, ';');
    if (number_is_infinity(text)) {
        number = (struct cell_number){.fault = NUMBER_OK, .value = ASTAR_INFINITY};
    }
    /* A sum can pass the limit on any one cost. */
    char *end = NULL;
    long double large = number.fault == NUMBER_TOO_LARGE ? strtold(text, &end) * ASTAR_UNIT : 0;
    if (end != NULL && *end == '\0' && large > 0 &&
        large < (long double)(ASTAR_INFINITY - ASTAR_UNIT)) {
        number = (struct cell_number){.fault = NUMBER_OK, .value = llroundl(large)};
    }
    *written =
        (struct written_value){number.value, decimals_written(text), number.fault == NUMBER_OK,
                               .may_be_thousands = number.is_doubtful};
    return written->is_given;
}

static bool rounds_to(astar_cost value, astar_cost written, int decimals) {
    astar_cost last_place = 1;
    for (int i = decimals; i < DECIMALS_EXACT; i++) {
        last_place *= 10;
    }
    astar_cost lowest = written - last_place / 2;
    return value >= lowest && value < cost_add(lowest, last_place);
}

bool written_value_agrees(struct written_value written, astar_cost value) {
    if (written.is_no_number) {
        return false;
    }
    if (!written.is_given || written.value == ASTAR_INFINITY || value == ASTAR_INFINITY) {
        return !written.is_given || written.value == value;
    }
    /* Our diagonal is rounded to a millionth, and a program's square root is not. */
    if (written.decimals > DECIMALS_EXACT && written.value >= 0) {
        const astar_cost diagonal = 1414213;
        return llabs(written.value - value) <= value / diagonal;
    }
    return rounds_to(value, written.value, written.decimals) ||
           (written.may_be_thousands && rounds_to(value, 1000 * written.value, 0));
}
