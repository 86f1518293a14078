/*
 * Reads a formula, with one function for each rule of this grammar. Names may be in any case, and
 * `**` is `^`, as in Python.
 *
 *     sum     = product { ("+" | "-") product }
 *     product = signed { ("*" | "/") signed }
 *     signed  = "-" signed | atom [ "^" signed ]
 *     atom    = number | name | function "(" sum { "," sum } ")" | "(" sum ")"
 */
#include "search/heuristics/formula.h"

#include <string.h>

static const char *const places[] = {"x", "y", "gx", "gy", "sx", "sy", "dx", "dy", NULL};
static const char *const functions[] = {"abs", "sqrt", "min", "max", NULL};
static const enum operation function_operations[] = {ABSOLUTE, SQUARE_ROOT, LEAST, GREATEST};

struct parser {
    const astar_map *map;
    const char *text;
    size_t at; /* the token that comes next; its length is 0 at the end */
    size_t length;
    int depth;
    struct program *program;
    struct astar_fault fault;
};

/* ---- Tokens ---- */

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/* Any character that is not ASCII counts as a letter, so that an error can quote it whole. */
static bool is_in_word(char c) {
    return ((c | ' ') >= 'a' && (c | ' ') <= 'z') || c == '_' || c == '.' || is_digit(c) ||
           (unsigned char)c > 127;
}

static void advance(struct parser *parser) {
    parser->at += parser->length;
    parser->at += strspn(parser->text + parser->at, " \t");
    const char *token = parser->text + parser->at;
    size_t length = strspn(token, "0123456789.");
    for (bool is_name = length == 0; is_name && is_in_word(token[length]);) {
        length++;
    }
    parser->length = length > 0 ? length : strncmp(token, "**", 2) == 0 ? 2 : *token != '\0';
}

static bool is_at(const struct parser *parser, const char *word) {
    size_t same = 0;
    for (const char *c = parser->text + parser->at; same < parser->length; c++, same++) {
        if (word[same] != (*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c)) {
            return false;
        }
    }
    return word[same] == '\0';
}

/* The token's place in a list that ends with NULL, or -1. */
static int find(const struct parser *parser, const char *const *words) {
    for (int i = 0; words[i] != NULL; i++) {
        if (is_at(parser, words[i])) {
            return i;
        }
    }
    return -1;
}

static bool fail(struct parser *parser, enum astar_fault_kind kind) {
    parser->fault = (struct astar_fault){kind, parser->at, parser->length, ASTAR_NO_NODE};
    return false;
}

/* Passes the token, and gives the instruction that it stands for. */
static struct instruction take(struct parser *parser, enum operation operation, int64_t operand) {
    struct instruction instruction = {operation, operand, parser->at, parser->length};
    advance(parser);
    return instruction;
}

static bool emit(struct parser *parser, struct instruction instruction) {
    parser->program->instructions[parser->program->count++] = instruction;
    return true;
}

static bool expect(struct parser *parser, const char *word) {
    if (!is_at(parser, word)) {
        return fail(parser, ASTAR_FAULT_SYNTAX);
    }
    advance(parser);
    return true;
}

/* ---- The grammar ---- */

static bool sum(struct parser *parser);

static bool number(struct parser *parser) {
    const char *digits = parser->text + parser->at;
    astar_cost value = 0;
    astar_cost worth = 0; /* of the next digit, once past the point */
    bool has_point = false;
    for (size_t i = 0; i < parser->length; i++) {
        if (digits[i] == '.' && (has_point || parser->length == 1)) {
            return fail(parser, ASTAR_FAULT_SYNTAX);
        }
        int digit = digits[i] == '.' ? 0 : digits[i] - '0';
        has_point |= digits[i] == '.';
        value = has_point ? value + digit * worth : value * 10 + digit * ASTAR_UNIT;
        worth = digits[i] == '.' ? ASTAR_UNIT / 10 : worth / 10;
        if (value > ASTAR_MAX_COST) {
            return fail(parser, ASTAR_FAULT_TOO_LARGE);
        }
    }
    return emit(parser, take(parser, PUSH_NUMBER, value));
}

static bool call(struct parser *parser, enum operation operation) {
    struct instruction function = take(parser, operation, 0);
    bool takes_many = operation >= LEAST;
    size_t count = 1;
    if (!expect(parser, "(") || !sum(parser)) {
        return false;
    }
    for (; is_at(parser, ","); count++) {
        advance(parser);
        if (!sum(parser)) {
            return false;
        }
        emit(parser, function);
    }
    if (is_at(parser, ")") && takes_many != (count > 1)) {
        parser->at = function.at;
        parser->length = function.length;
        return fail(parser, ASTAR_FAULT_ARGUMENTS);
    }
    return expect(parser, ")") && (takes_many || emit(parser, function));
}

static bool name(struct parser *parser) {
    int function = find(parser, functions);
    int place = find(parser, places);
    int heuristic = find(parser, astar_heuristic_names);
    if (function >= 0) {
        return call(parser, function_operations[function]);
    }
    if (place < 0 && heuristic <= ASTAR_H_DEFAULT) {
        return fail(parser, ASTAR_FAULT_UNKNOWN_NAME);
    }
    /* A map has coordinates exactly if it has straight lines. */
    if (!astar_heuristic_suits(parser->map,
                               place >= 0 ? ASTAR_H_EUCLIDEAN : (enum astar_heuristic)heuristic)) {
        return fail(parser, place >= 0 ? ASTAR_FAULT_NO_COORDINATES : ASTAR_FAULT_UNFIT_NAME);
    }
    return emit(parser, place >= 0 ? take(parser, PUSH_PLACE, place)
                                   : take(parser, PUSH_HEURISTIC, heuristic));
}

static bool atom(struct parser *parser) {
    char first = parser->text[parser->at];
    if (is_in_word(first)) {
        return is_digit(first) || first == '.' ? number(parser) : name(parser);
    }
    return expect(parser, "(") && sum(parser) && expect(parser, ")");
}

/* Every way to nest passes through here. */
static bool signed_atom(struct parser *parser) {
    if (parser->depth++ > ASTAR_MAX_NESTING) {
        return fail(parser, ASTAR_FAULT_TOO_DEEP);
    }
    bool is_negated = is_at(parser, "-");
    bool is_read = is_negated || atom(parser);
    if (is_read && (is_negated || is_at(parser, "^") || is_at(parser, "**"))) {
        struct instruction sign = take(parser, is_negated ? NEGATE : RAISE, 0);
        is_read = signed_atom(parser) && emit(parser, sign);
    }
    parser->depth--;
    return is_read;
}

static bool product(struct parser *parser) {
    bool is_read = signed_atom(parser);
    while (is_read && (is_at(parser, "*") || is_at(parser, "/"))) {
        struct instruction sign = take(parser, is_at(parser, "*") ? MULTIPLY : DIVIDE, 0);
        is_read = signed_atom(parser) && emit(parser, sign);
    }
    return is_read;
}

static bool sum(struct parser *parser) {
    bool is_read = product(parser);
    while (is_read && (is_at(parser, "+") || is_at(parser, "-"))) {
        struct instruction sign = take(parser, is_at(parser, "+") ? ADD : SUBTRACT, 0);
        is_read = product(parser) && emit(parser, sign);
    }
    return is_read;
}

struct astar_fault astar_formula_compile(const astar_map *map, const char *text,
                                         struct program *program) {
    struct parser parser = {map, text, .program = program, .fault.node = ASTAR_NO_NODE};
    program->count = 0;
    if (memchr(text, '\0', ASTAR_MAX_FORMULA + 1) == NULL) {
        fail(&parser, ASTAR_FAULT_TOO_LONG);
        return parser.fault;
    }
    advance(&parser);
    if (sum(&parser)) {
        expect(&parser, "");
    }
    return parser.fault;
}

struct astar_fault astar_check_formula(const astar_map *map, const char *text) {
    struct program program;
    return astar_formula_compile(map, text, &program);
}
