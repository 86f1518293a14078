#include "exercises/marking/feedback.h"

#include "maps/node_name.h"
#include "teach/describe.h"
#include "teach/words.h"
#include "text/number.h"
#include "text/unicode.h"

#include <stdio.h>
#include <string.h>

static const struct {
    enum message summary;
    enum message advice;
} mistakes[MISTAKE_COUNT] = {
    [MISTAKE_NONE] = {MSG_GRADE_IS_OTHER, MSG_NONE},
    [MISTAKE_WRONG_VALUE] = {MSG_GRADE_IS_WRONG_VALUE, MSG_GRADE_WRONG_VALUE},
    [MISTAKE_WRONG_TIE] = {MSG_GRADE_IS_WRONG_TIE, MSG_GRADE_WRONG_TIE},
    [MISTAKE_STOPPED_EARLY] = {MSG_GRADE_IS_STOPPED_EARLY, MSG_GRADE_STOPPED_EARLY},
    [MISTAKE_EARLY_GOAL_TEST] = {MSG_GRADE_IS_EARLY_GOAL_TEST, MSG_GRADE_EARLY_GOAL_TEST},
    [MISTAKE_NO_REOPEN] = {MSG_GRADE_IS_NO_REOPEN, MSG_GRADE_NO_REOPEN},
    [MISTAKE_NO_UPDATE] = {MSG_GRADE_IS_NO_UPDATE, MSG_GRADE_NO_UPDATE},
    [MISTAKE_DIJKSTRA] = {MSG_GRADE_IS_DIJKSTRA, MSG_GRADE_DIJKSTRA},
    [MISTAKE_GREEDY] = {MSG_GRADE_IS_GREEDY, MSG_GRADE_GREEDY},
    [MISTAKE_PATH_ONLY] = {MSG_GRADE_IS_PATH_ONLY, MSG_GRADE_PATH_ONLY},
};

struct letter {
    enum language language;
    const astar_map *map;
    const struct setup *setup;
    const struct fault *fault;
    const struct answer_step *step; /* the wrong one; NULL if it is missing */
    int decimals;
    struct buffer text;
};

static void add(struct letter *letter, const char *sentence) {
    paragraph_join(&letter->text, letter->language, sentence);
}

static struct node_name name_of(const struct letter *letter, astar_node node) {
    return node_name_in_list(letter->map, node);
}

static struct number shown(const struct letter *letter, astar_cost value) {
    return number_cost(value, letter->decimals);
}

/* "f = g + h = 220 + 193 = 413" */
static struct sentence f_worked_out(const struct letter *letter, const struct standing *node) {
    struct astar_options options = astar_options_in_force(letter->map, letter->setup->options);
    struct astar_info info = {.g = node->values[QUANTITY_G],
                              .h = node->values[QUANTITY_H],
                              .f = node->values[QUANTITY_F]};
    return f_in_words(letter->language, &options, info, letter->decimals, F_WHOLE);
}

static void add_origin_of_g(struct letter *letter, const struct standing *node) {
    if (node->parent == ASTAR_NO_NODE) {
        add(letter, message_text(letter->language, MSG_GRADE_G_OF_START));
        return;
    }
    astar_cost g = node->values[QUANTITY_G];
    add(letter, SAY(letter->language, MSG_GRADE_G_FROM, {"node", name_of(letter, node->node).text},
                    {"parent", name_of(letter, node->parent).text},
                    {"before", shown(letter, g - node->move_cost).text},
                    {"move", shown(letter, node->move_cost).text}, {"g", shown(letter, g).text})
                    .text);
}

/* With the student's trailing zeros, since 2.0 is wrong for 2.3 where 2 is right. */
static struct number as_written(struct written_value written) {
    struct number number = number_exact(written.value);
    const char *point = strchr(number.text, '.');
    int zeros = written.decimals - (point != NULL ? (int)strlen(point + 1) : 0);
    size_t length = strlen(number.text);
    if (zeros > 0) {
        snprintf(number.text + length, sizeof number.text - length, "%s%0*d",
                 point != NULL ? "" : ".", zeros, 0);
    }
    return number;
}

static void add_wrong_value(struct letter *letter) {
    static const char *const names[QUANTITY_COUNT] = {"g", "h", "f"};
    const struct fault *fault = letter->fault;
    struct written_value written = letter->step->values[fault->quantity];
    if (written.decimals > letter->decimals) {
        letter->decimals = written.decimals;
    }
    add(letter, SAY(letter->language, MSG_GRADE_VALUE, {"step", number_count(fault->step).text},
                    {"node", name_of(letter, fault->written.node).text},
                    {"quantity", names[fault->quantity]}, {"written", as_written(written).text},
                    {"right", shown(letter, fault->written.values[fault->quantity]).text})
                    .text);
    if (fault->quantity == QUANTITY_G) {
        add_origin_of_g(letter, &fault->written);
    } else if (fault->quantity == QUANTITY_F) {
        add(letter, SAY(letter->language, MSG_GRADE_F_FROM,
                        {"sum", f_worked_out(letter, &fault->written).text})
                        .text);
    }
}

static enum message order_message(const struct letter *letter) {
    static const enum message messages[] = {
        [FAULT_UNSEEN] = MSG_GRADE_UNSEEN,           [FAULT_CLOSED] = MSG_GRADE_CLOSED,
        [FAULT_NOT_LOWEST] = MSG_GRADE_NOT_LOWEST,   [FAULT_TIE] = MSG_GRADE_TIE,
        [FAULT_NOT_GOAL] = MSG_GRADE_NOT_GOAL,       [FAULT_MISSING] = MSG_GRADE_MISSING,
        [FAULT_AFTER_GOAL] = MSG_GRADE_AFTER_GOAL,   [FAULT_AFTER_EMPTY] = MSG_GRADE_AFTER_EMPTY,
        [FAULT_AFTER_LIMIT] = MSG_GRADE_AFTER_LIMIT,
    };
    if (letter->fault->kind == FAULT_UNKNOWN) {
        return map_kind(letter->map)->names_are_pairs ? MSG_GRADE_UNKNOWN_CELL : MSG_GRADE_UNKNOWN;
    }
    return messages[letter->fault->kind];
}

static void add_wrong_order(struct letter *letter) {
    const struct fault *fault = letter->fault;
    struct node_name name = {""};
    if (letter->step != NULL && letter->step->node == ASTAR_NO_NODE) {
        unicode_copy(name.text, sizeof name.text, letter->step->unknown_name);
    } else if (letter->step != NULL) {
        name = name_of(letter, letter->step->node);
    }
    add(letter, SAY(letter->language, order_message(letter), {"node", name.text},
                    {"step", number_count(fault->step).text},
                    {"sum", f_worked_out(letter, &fault->written).text})
                    .text);
    bool may_be_mistyped = fault->kind == FAULT_UNKNOWN;
    const char *nearest = may_be_mistyped ? node_nearest_name(letter->map, name.text) : NULL;
    if (nearest != NULL) {
        add(letter, SAY(letter->language, MSG_GRADE_NEAREST, {"nearest", nearest}).text);
    }
}

static void add_tied(struct letter *letter) {
    const struct fault *fault = letter->fault;
    struct sentence names = {""};
    for (size_t i = 0; i < fault->expected_count; i++) {
        sentence_add(&names, i > 0 ? message_text(letter->language, MSG_GRADE_BETWEEN_NAMES) : "");
        sentence_add(&names, name_of(letter, fault->expected[i].node).text);
    }
    add(letter,
        SAY(letter->language,
            fault->expected_more ? MSG_GRADE_EXPECTED_MANY : MSG_GRADE_EXPECTED_TIED,
            {"nodes", names.text}, {"f", shown(letter, fault->expected[0].values[QUANTITY_F]).text})
            .text);
}

static void add_expected(struct letter *letter) {
    const struct fault *fault = letter->fault;
    const struct standing *first = &fault->expected[0];
    if (fault->expected_count > 1) {
        add_tied(letter);
        return;
    }
    enum message message = MSG_GRADE_EXPECTED;
    if (fault->step == 1) {
        message = MSG_GRADE_EXPECTED_START;
    } else if (fault->kind == FAULT_TIE) {
        message = MSG_GRADE_EXPECTED_BY_RULE;
    } else if (letter->setup->options.goal_test == ASTAR_TEST_ON_GENERATE &&
               setup_is_goal(letter->setup, first->node)) {
        message = MSG_GRADE_EXPECTED_SEEN;
    }
    add(letter, SAY(letter->language, message, {"node", name_of(letter, first->node).text},
                    {"sum", f_worked_out(letter, first).text})
                    .text);
    if (message == MSG_GRADE_EXPECTED_BY_RULE) {
        add(letter, describe_conventions(letter->language, letter->map, letter->setup).text);
    } else if (message == MSG_GRADE_EXPECTED) {
        add_origin_of_g(letter, first);
    }
}

static void add_faults(struct letter *letter, const struct answer *answer) {
    const struct fault *fault = letter->fault;
    letter->step = fault->step <= answer->count ? &answer->items[fault->step - 1] : NULL;
    letter->decimals = number_decimals_for_pair(fault->written.values[QUANTITY_F],
                                                fault->expected[0].values[QUANTITY_F]);
    if (fault->kind == FAULT_VALUE && letter->step != NULL) {
        add_wrong_value(letter);
        return;
    }
    add_wrong_order(letter);
    if (fault->expected_count > 0) {
        add_expected(letter);
    }
}

/* Whether it only breaks this exercise's rule, and would be right in another. */
static bool is_sound(const struct letter *letter, enum mistake mistake) {
    return mistake == MISTAKE_EARLY_GOAL_TEST && grade_early_test_is_sound(letter->setup);
}

static void add_advice(struct letter *letter, enum mistake mistake) {
    enum message advice =
        is_sound(letter, mistake) ? MSG_GRADE_OTHER_GOAL_TEST : mistakes[mistake].advice;
    add(letter, message_text(letter->language, advice));
}

void feedback_write(enum language language, const struct grader *grader,
                    const struct answer *answer, const struct grade *grade, struct buffer *out) {
    struct letter letter = {
        .language = language, .map = grader->map, .setup = grader->setup, .fault = &grade->fault};
    if (grade->fault.kind == FAULT_NONE) {
        add(&letter, message_text(language, MSG_GRADE_RIGHT));
    } else {
        add_faults(&letter, answer);
    }
    if (grade->mistake != MISTAKE_NONE && answer->count > 0) {
        add_advice(&letter, grade->mistake);
    }
    if (grade->stops_there != MISTAKE_NONE) {
        if (!is_sound(&letter, grade->stops_there)) {
            add(&letter,
                SAY(language, MSG_GRADE_STOPS_THERE, {"mistake", mistake_word(grade->stops_there)})
                    .text);
        }
        add_advice(&letter, grade->stops_there);
    }
    buffer_add(out, buffer_text(&letter.text));
    ARRAY_FREE(&letter.text);
}

const char *mistake_summary(enum language language, enum mistake mistake) {
    return message_text(language, mistakes[mistake].summary);
}
