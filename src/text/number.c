#include "text/number.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char digits[] = "0123456789";

/* Writes at least `places` digits, and returns their end. A frame has hundreds of numbers, and
 * printf is slow. */
static char *write_digits(char *text, uint64_t value, int places) {
    int count = 1;
    for (uint64_t rest = value / 10; rest > 0 || count < places; rest /= 10) {
        count++;
    }
    for (int i = count - 1; i >= 0; i--, value /= 10) {
        text[i] = digits[value % 10];
    }
    return text + count;
}

struct number number_count(uint64_t count) {
    struct number number;
    *write_digits(number.text, count, 1) = '\0';
    return number;
}

static uint64_t round_to(astar_cost cost, int decimals) {
    uint64_t size = cost < 0 ? -(uint64_t)cost : (uint64_t)cost;
    uint64_t step = 1;
    for (int i = decimals; i < DECIMALS_EXACT; i++) {
        step *= 10;
    }
    return (size + step / 2) / step * step;
}

struct number number_cost(astar_cost cost, int decimals) {
    struct number number = {"inf"};
    if (cost == ASTAR_INFINITY) {
        return number;
    }
    uint64_t size = round_to(cost, decimals);
    number.text[0] = '-';
    char *end = write_digits(number.text + (cost < 0 && size > 0), size / ASTAR_UNIT, 1);
    if (size % ASTAR_UNIT != 0) {
        *end = '.';
        end = write_digits(end + 1, size % ASTAR_UNIT, DECIMALS_EXACT);
        while (end[-1] == '0') {
            end--;
        }
    }
    *end = '\0';
    return number;
}

struct number number_exact(astar_cost cost) {
    return number_cost(cost, DECIMALS_EXACT);
}

struct number number_shown(astar_cost cost) {
    return number_cost(cost, number_decimals(&cost, 1));
}

static int compare_costs(const void *a, const void *b) {
    astar_cost first = *(const astar_cost *)a;
    astar_cost second = *(const astar_cost *)b;
    return (first > second) - (first < second);
}

static bool all_look_different(const astar_cost *sorted, size_t count, int decimals) {
    for (size_t i = 1; i < count; i++) {
        if (sorted[i - 1] != sorted[i] &&
            round_to(sorted[i - 1], decimals) == round_to(sorted[i], decimals)) {
            return false;
        }
    }
    return true;
}

int number_decimals(const astar_cost *values, size_t count) {
    /* The extra value is zero, so that a small cost does not pass for none. */
    astar_cost *sorted = memory_new(count + 1, sizeof *sorted);
    for (size_t i = 0; i < count; i++) {
        sorted[i] = values[i];
    }
    qsort(sorted, count + 1, sizeof *sorted, compare_costs);
    int decimals = DECIMALS_SHOWN;
    while (decimals < DECIMALS_EXACT && !all_look_different(sorted, count + 1, decimals)) {
        decimals++;
    }
    free(sorted);
    return decimals;
}

int number_decimals_for_pair(astar_cost a, astar_cost b) {
    return number_decimals((const astar_cost[]){a, b}, 2);
}

/* Reads the "e-3" that may end a number. */
static bool parse_exponent(const char *text, long *exponent) {
    *exponent = 0;
    if (*text == '\0') {
        return true;
    }
    const char *size = text + 1 + (text[1] == '+' || text[1] == '-');
    if ((*text != 'e' && *text != 'E') || *size == '\0' || size[strspn(size, digits)] != '\0') {
        return false;
    }
    /* No file is long enough for its digits to make up for a larger exponent than this. */
    const long largest = 100000000;
    long value = strtol(size, NULL, 10);
    *exponent = (text[1] == '-' ? -1 : 1) * (value < largest ? value : largest);
    return true;
}

/* The number formed by the first `wanted` digits, padded with zeros and rounded on the next. */
static astar_cost take_digits(const char *text, const char *end, long wanted) {
    astar_cost value = 0;
    for (; wanted >= 0 && value <= ASTAR_MAX_COST && (text < end || value > 0); wanted--) {
        text += text < end && *text == '.';
        int digit = text < end ? *text++ - '0' : 0;
        value = wanted > 0 ? 10 * value + digit : value + (digit >= 5);
    }
    return value;
}

enum number_fault number_parse_signed(const char *text, astar_cost *value) {
    bool negative = *text == '-';
    text += *text == '-' || *text == '+';
    size_t whole = strspn(text, digits);
    size_t fraction = text[whole] == '.' ? strspn(text + whole + 1, digits) : 0;
    const char *end = text + whole + (text[whole] == '.') + fraction;
    long exponent = 0;
    if (whole + fraction == 0 || !parse_exponent(end, &exponent)) {
        return NUMBER_MALFORMED;
    }
    astar_cost size = take_digits(text, end, (long)whole + exponent + DECIMALS_EXACT);
    *value = negative ? -size : size;
    return size > ASTAR_MAX_COST ? NUMBER_TOO_LARGE : NUMBER_OK;
}

enum number_fault number_parse_cost(const char *text, astar_cost *cost) {
    enum number_fault fault = number_parse_signed(text, cost);
    return fault != NUMBER_MALFORMED && *cost < 0 ? NUMBER_NEGATIVE : fault;
}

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

bool number_is_infinity(const char *text) {
    return strcasecmp(text, "inf") == 0 || strcasecmp(text, "infinity") == 0 ||
           strcmp(text, "∞") == 0;
}

/* Returns what follows the digits, or NULL if there are none or too many. */
static const char *scan_count(const char *text, uint64_t *count) {
    const char *start = text;
    for (*count = 0; isdigit((unsigned char)*text); text++) {
        if (__builtin_mul_overflow(*count, 10, count) ||
            __builtin_add_overflow(*count, *text - '0', count)) {
            return NULL;
        }
    }
    return text == start ? NULL : text;
}

bool number_parse_count(const char *text, uint64_t *count) {
    text = scan_count(text, count);
    return text != NULL && *text == '\0';
}

bool number_parse_pair(const char *text, char separator, uint64_t *first, uint64_t *second) {
    text = scan_count(text + strspn(text, " "), first);
    if (text == NULL) {
        return false;
    }
    text += strspn(text, " ");
    if (tolower((unsigned char)*text) != separator) {
        return false;
    }
    text = scan_count(text + 1 + strspn(text + 1, " "), second);
    return text != NULL && text[strspn(text, " ")] == '\0';
}
