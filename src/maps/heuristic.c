#include "maps/heuristic.h"

#include "maps/node_name.h"
#include "text/choice.h"
#include "text/number.h"
#include "text/unicode.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

const char *heuristic_text(const struct astar_options *options) {
    return options->heuristic == ASTAR_H_FORMULA ? options->formula
                                                 : astar_heuristic_names[options->heuristic];
}

bool heuristics_are_same(const struct astar_options *a, const struct astar_options *b) {
    return strcmp(heuristic_text(a), heuristic_text(b)) == 0;
}

/* A sound formula has no words but ours, and none that is asked about is part of another. */
static bool mentions(const struct astar_options *options, const char *word) {
    const char *text = heuristic_text(options);
    while (*text != '\0' && strncasecmp(text, word, strlen(word)) != 0) {
        text++;
    }
    return *text != '\0';
}

bool heuristic_uses(const struct astar_options *options, enum astar_heuristic named) {
    return mentions(options, astar_heuristic_names[named]);
}

bool heuristic_uses_offsets(const struct astar_options *options) {
    return mentions(options, "dx") || mentions(options, "dy");
}

bool heuristic_is_rounded(const struct astar_options *options) {
    return heuristic_uses(options, ASTAR_H_EUCLIDEAN) || mentions(options, "sqrt") ||
           mentions(options, "/") ||
           (mentions(options, ".") && (mentions(options, "^") || mentions(options, "**")));
}

/* ---- What can be wrong with one ---- */

/* ASTAR_H_FORMULA if it is no heuristic's name. */
static enum astar_heuristic find_name(const char *word) {
    return (enum astar_heuristic)choice_find(astar_heuristic_names, word);
}

/* Says why a map cannot give a heuristic. */
static bool refuse_heuristic(const astar_map *map, enum astar_heuristic heuristic,
                             struct place place, struct diagnostic *error) {
    static const struct {
        enum message needs;
        uint64_t most_cells; /* of a puzzle, if it suits a small one */
    } rows[ASTAR_H_FORMULA] = {
        [ASTAR_H_MANHATTAN] = {MSG_HEURISTIC_NEEDS_GRID, 0},
        [ASTAR_H_OCTILE] = {MSG_HEURISTIC_NEEDS_GRID, 0},
        [ASTAR_H_EUCLIDEAN] = {MSG_HEURISTIC_NEEDS_POSITIONS, 0},
        [ASTAR_H_CHEBYSHEV] = {MSG_HEURISTIC_NEEDS_GRID, 0},
        [ASTAR_H_TABLE] = {MSG_HEURISTIC_NEEDS_GRAPH, 0},
        [ASTAR_H_PERFECT] = {MSG_NONE, ASTAR_MAX_LISTED_CELLS},
        [ASTAR_H_MISPLACED] = {MSG_HEURISTIC_NEEDS_PUZZLE, 0},
        [ASTAR_H_CONFLICTS] = {MSG_HEURISTIC_NEEDS_PUZZLE, 0},
        [ASTAR_H_PATTERNS] = {MSG_HEURISTIC_NEEDS_PUZZLE, ASTAR_MAX_PATTERN_CELLS},
    };
    uint64_t most = rows[heuristic].most_cells;
    const enum message by_kind[] = {
        [ASTAR_GRID] = rows[heuristic].needs,
        [ASTAR_GRAPH] = rows[heuristic].needs,
        [ASTAR_PUZZLE] = most > 0 ? MSG_HEURISTIC_NEEDS_FEWER_CELLS : MSG_HEURISTIC_NOT_FOR_PUZZLE,
    };
    return FAIL(error, place, by_kind[astar_map_kind(map)],
                {"value", astar_heuristic_names[heuristic]}, {"limit", number_count(most).text});
}

bool formula_failed(const astar_map *map, const char *text, struct astar_fault fault,
                    struct place place, struct diagnostic *error) {
    char token[ASTAR_MAX_FORMULA + 1];
    snprintf(token, sizeof token, "%.*s", (int)fault.length, text + fault.at);
    if (fault.kind == ASTAR_FAULT_UNFIT_NAME) {
        return refuse_heuristic(map, find_name(token), place, error);
    }
    const char *nearest = choice_nearest(astar_heuristic_names + ASTAR_H_DEFAULT + 1, token);
    bool has_node = fault.node != ASTAR_NO_NODE;
    const enum message messages[] = {
        [ASTAR_FAULT_SYNTAX] = fault.length > 0 ? MSG_FORMULA_SYNTAX : MSG_FORMULA_UNFINISHED,
        [ASTAR_FAULT_UNKNOWN_NAME] = nearest != NULL ? MSG_FORMULA_MISTYPED : MSG_FORMULA_UNKNOWN,
        [ASTAR_FAULT_NO_COORDINATES] =
            astar_map_is_on_demand(map) ? MSG_FORMULA_NO_CELLS : MSG_FORMULA_NO_POSITIONS,
        [ASTAR_FAULT_ARGUMENTS] = MSG_FORMULA_ARGUMENTS,
        [ASTAR_FAULT_TOO_LONG] = MSG_FORMULA_TOO_LONG,
        [ASTAR_FAULT_TOO_DEEP] = MSG_FORMULA_TOO_DEEP,
        [ASTAR_FAULT_TOO_LARGE] = has_node ? MSG_FORMULA_TOO_LARGE : MSG_FORMULA_LARGE_NUMBER,
        [ASTAR_FAULT_NEGATIVE] = MSG_FORMULA_NEGATIVE,
        [ASTAR_FAULT_DIVISION] = MSG_FORMULA_DIVISION,
        [ASTAR_FAULT_ROOT] = MSG_FORMULA_ROOT,
    };
    /* All before the first fault is ASCII, so its bytes count its characters. */
    return FAIL(error, place, messages[fault.kind], {"formula", text}, {"token", token},
                {"at", number_count(fault.at + 1).text}, {"nearest", nearest},
                {"node", has_node ? node_name(map, fault.node).text : ""},
                {"limit", number_count(fault.kind == ASTAR_FAULT_TOO_DEEP ? ASTAR_MAX_NESTING
                                                                          : ASTAR_MAX_FORMULA)
                              .text});
}

/* ---- Reading one ---- */

/* People put quotes around a formula, even where no shell will take them off. */
static char *unquoted(char *text) {
    size_t length = strlen(text);
    if (length > 2 && strchr("'\"", text[0]) != NULL && text[length - 1] == text[0]) {
        text[length - 1] = '\0';
        return unicode_trim(text + 1);
    }
    return text;
}

/* Such as "manhatan" or "straight-line", which were meant as names and not as formulas. */
static bool is_meant_as_name(const char *text, struct astar_fault fault) {
    return fault.kind == ASTAR_FAULT_UNKNOWN_NAME && fault.at == 0 &&
           strpbrk(text, "+*/^(),=") == NULL && strstr(text, " -") == NULL;
}

bool heuristic_parse(const astar_map *map, char *text, struct place place,
                     struct astar_options *options, struct diagnostic *error) {
    text = unquoted(unicode_trim(text));
    if (text[0] == '\0') {
        return FAIL(error, place, MSG_OPTION_EMPTY, {"name", "heuristic"});
    }
    enum astar_heuristic heuristic = find_name(text);
    if (!astar_heuristic_suits(map, heuristic)) {
        return refuse_heuristic(map, heuristic, place, error);
    }
    struct astar_fault fault = heuristic == ASTAR_H_FORMULA
                                   ? astar_check_formula(map, text)
                                   : (struct astar_fault){.kind = ASTAR_NO_FAULT};
    if (is_meant_as_name(text, fault)) {
        const char *nearest = choice_nearest(astar_heuristic_names, text);
        return FAIL(error, place, nearest != NULL ? MSG_CHOICE_MISTYPED : MSG_HEURISTIC_UNKNOWN,
                    {"what", "heuristic"}, {"value", text}, {"nearest", nearest},
                    {"choices", choice_list(astar_heuristic_names, ", ").text});
    }
    if (fault.kind != ASTAR_NO_FAULT) {
        return formula_failed(map, text, fault, place, error);
    }
    options->heuristic = heuristic;
    snprintf(options->formula, sizeof options->formula, "%s", text);
    return true;
}
