#include "exercises/marking/feedback.h"

#include "base/minmax.h"
#include "maps/node_name.h"
#include "teach/describe.h"
#include "teach/words.h"
#include "text/number.h"
#include "text/unicode.h"

#include <stdio.h>
#include <string.h>

struct letter {
    enum language language;
    const astar_map *map;
    const astar_space *space;
    const struct setup *setup;
    const struct grade *grade;
    const struct fault *fault;
    int decimals;
    struct buffer *text;
};

static void add(struct letter *letter, const char *sentence) {
    paragraph_join(letter->text, letter->language, sentence);
}

/* As the student writes it. */
static struct node_name name_of(const struct letter *letter, astar_node node) {
    if (node == ASTAR_NO_NODE) {
        return (struct node_name){"?"};
    }
    struct node_name name = node_name_in_list(letter->map, node);
    if (letter->grade->answer.has_row_first) {
        int width = astar_grid_width(letter->map);
        snprintf(name.text, sizeof name.text, "(%d,%d)", (int)node / width, (int)node % width);
    }
    return name;
}

static struct number shown(const struct letter *letter, astar_cost value) {
    return number_cost(value, letter->decimals);
}

static bool goes_by_f(const struct letter *letter) {
    return astar_rules_of(letter->setup->options.algorithm)->order == ASTAR_LOWEST_F;
}

static struct astar_values values_of_standing(const struct standing *node) {
    const astar_cost *values = node->values;
    return (struct astar_values){
        node->node,         (uint32_t)(values[QUANTITY_DEPTH] / ASTAR_UNIT),
        values[QUANTITY_G], values[QUANTITY_H],
        values[QUANTITY_F], ASTAR_FORWARD};
}

/* "f = g + h = 220 + 193 = 413", or "depth = 2" for a search that has no f. */
static struct sentence f_worked_out(const struct letter *letter, const struct standing *node) {
    struct astar_options options = astar_options_in_force(letter->map, letter->setup->options);
    const struct entry_words *words = algorithm_words(options.algorithm)->entries;
    struct astar_values info = {.g = node->values[QUANTITY_G],
                                .h = node->values[QUANTITY_H],
                                .f = node->values[QUANTITY_F]};
    if (!words->has_f) {
        return SAY(letter->language, MSG_GRADE_NAMED_VALUE,
                   {"name", message_text(letter->language, words->value)},
                   {"value", shown(letter, info.f).text});
    }
    return f_in_words(letter->language, &options, info, letter->decimals, F_WHOLE);
}

static void add_origin_of_g(struct letter *letter, const struct standing *node) {
    if (node->parent == ASTAR_NO_NODE) {
        add(letter, message_text(letter->language, MSG_GRADE_G_OF_START));
        return;
    }
    astar_cost g = node->values[QUANTITY_G];
    astar_cost move = cheapest_move(letter->space, node->parent, node->node);
    if (move > g) {
        return;
    }
    add(letter, SAY(letter->language, MSG_GRADE_G_FROM, {"node", name_of(letter, node->node).text},
                    {"parent", name_of(letter, node->parent).text},
                    {"before", shown(letter, g - move).text}, {"move", shown(letter, move).text},
                    {"g", shown(letter, g).text})
                    .text);
}

/* With the student's trailing zeros, since 2.0 is wrong for 2.3 where 2 is right. */
static struct number as_written(struct written_value written) {
    if (written.is_no_number) {
        return (struct number){"?"};
    }
    struct number number = number_exact(written.value);
    const char *point = strchr(number.text, '.');
    int zeros =
        min_int(written.decimals, DECIMALS_EXACT) - (point != NULL ? (int)strlen(point + 1) : 0);
    size_t length = strlen(number.text);
    if (zeros > 0) {
        snprintf(number.text + length, sizeof number.text - length, "%s%0*d",
                 point != NULL ? "" : ".", zeros, 0);
    }
    return number;
}

static const char *aspect_name(const struct letter *letter, enum aspect aspect) {
    static const enum message names[ASPECT_COUNT] = {MSG_GRADE_PART_ORDER, MSG_GRADE_PART_VALUES,
                                                     MSG_GRADE_PART_OPEN,  MSG_GRADE_PART_CLOSED,
                                                     MSG_GRADE_PART_PATH,  MSG_GRADE_PART_COST};
    bool is_final = aspect >= ASPECT_PATH && letter->grade->answer.has_no_goal;
    enum message final = aspect == ASPECT_PATH ? MSG_DISTANCES_PARENTS : MSG_DISTANCES_FINALS;
    return message_text(letter->language, is_final ? final : names[aspect]);
}

static void add_wrong_value(struct letter *letter) {
    const struct fault *fault = letter->fault;
    letter->decimals = clamp_int(fault->number.decimals, letter->decimals, DECIMALS_EXACT);
    add(letter,
        SAY(letter->language, fault->kind == FAULT_VALUE ? MSG_GRADE_VALUE : MSG_GRADE_SET_VALUE,
            {"step", number_count(fault->step).text},
            {"node", name_of(letter, fault->written.node).text},
            {"set", aspect_name(letter, fault->aspect)},
            {"quantity", quantity_name(letter->language, fault->quantity)},
            {"written", as_written(fault->number).text},
            {"right", shown(letter, fault->written.values[fault->quantity]).text})
            .text);
    if (fault->quantity == QUANTITY_G) {
        add_origin_of_g(letter, &fault->written);
    } else if (fault->quantity == QUANTITY_F) {
        add(letter, SAY(letter->language, MSG_GRADE_F_FROM,
                        {"sum", f_worked_out(letter, &fault->written).text})
                        .text);
        if (fault->step == 1 && fault->number.value == 0 &&
            fault->written.node == letter->setup->start) {
            add(letter, message_text(letter->language, MSG_GRADE_START_AS_ZERO));
        }
    }
}

static enum message order_message(const struct letter *letter) {
    static const enum message messages[] = {
        [FAULT_UNSEEN] = MSG_GRADE_UNSEEN,           [FAULT_NOT_OPEN] = MSG_GRADE_NOT_OPEN,
        [FAULT_SET_LACKS] = MSG_GRADE_SET_LACKS,     [FAULT_SET_EXTRA] = MSG_GRADE_SET_EXTRA,
        [FAULT_NONE] = MSG_GRADE_STEP_RIGHT,         [FAULT_CLOSED] = MSG_GRADE_CLOSED,
        [FAULT_NOT_LOWEST] = MSG_GRADE_NOT_LOWEST,   [FAULT_TIE] = MSG_GRADE_TIE,
        [FAULT_NOT_GOAL] = MSG_GRADE_NOT_GOAL,       [FAULT_MISSING] = MSG_GRADE_MISSING,
        [FAULT_AFTER_GOAL] = MSG_GRADE_AFTER_GOAL,   [FAULT_AFTER_EMPTY] = MSG_GRADE_AFTER_EMPTY,
        [FAULT_AFTER_LIMIT] = MSG_GRADE_AFTER_LIMIT, [FAULT_NOT_REACHED] = MSG_GRADE_NOT_REACHED,
    };
    if (letter->fault->kind == FAULT_UNKNOWN) {
        return map_kind(letter->map)->names_are_pairs ? MSG_GRADE_UNKNOWN_CELL : MSG_GRADE_UNKNOWN;
    }
    return letter->fault->kind == FAULT_TIE && !goes_by_f(letter) ? MSG_GRADE_NOT_LOWEST
                                                                  : messages[letter->fault->kind];
}

static void add_wrong_order(struct letter *letter) {
    const struct fault *fault = letter->fault;
    struct node_name name = {"?"};
    if (fault->kind == FAULT_UNKNOWN ||
        (fault->written.node == ASTAR_NO_NODE && fault->aspect == ASPECT_ORDER &&
         fault->kind != FAULT_MISSING)) {
        unicode_copy(name.text, sizeof name.text,
                     letter->grade->answer.steps.items[fault->step - 1].unknown_name);
    } else if (fault->written.node != ASTAR_NO_NODE) {
        name = name_of(letter, fault->written.node);
    }
    add(letter,
        SAY(letter->language, order_message(letter), {"node", name.text},
            {"set", aspect_name(letter, fault->aspect)}, {"step", number_count(fault->step).text},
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
    enum message message = fault->expected_more ? MSG_GRADE_EXPECTED_MANY : MSG_GRADE_EXPECTED_TIED;
    add(letter,
        SAY(letter->language,
            goes_by_f(letter) && !grade_early_test_is_sound(letter->setup) ? message
                                                                           : MSG_GRADE_EXPECTED_ANY,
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
    enum message message = goes_by_f(letter) && !grade_early_test_is_sound(letter->setup)
                               ? MSG_GRADE_EXPECTED
                               : MSG_GRADE_EXPECTED_FIRST;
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

static struct sentence names_of(const struct letter *letter, const struct nodes *path) {
    struct sentence names = {""};
    for (size_t i = 0; i < path->count; i++) {
        sentence_add(&names, i > 0 ? " -> " : "");
        sentence_add(&names, name_of(letter, path->items[i]).text);
    }
    return names;
}

static void add_wrong_ending(struct letter *letter) {
    const struct fault *fault = letter->fault;
    const struct replay *replay = &letter->grade->replay;
    const enum message messages[] = {
        [FAULT_NO_SUCH_MOVE] = MSG_GRADE_NO_SUCH_MOVE,
        [FAULT_PATH_ENDS] = MSG_GRADE_PATH_ENDS,
        [FAULT_OTHER_PATH] =
            letter->grade->answer.path.count > 0 ? MSG_GRADE_OTHER_PATH : MSG_GRADE_SAYS_NO_PATH,
        [FAULT_COUNT] = MSG_GRADE_COUNT,
        [FAULT_COST] = replay->path.count > 0 ? MSG_GRADE_COST : MSG_GRADE_THERE_IS_NO_PATH,
    };
    bool has_move = fault->kind == FAULT_NO_SUCH_MOVE;
    letter->decimals = clamp_int(fault->number.decimals, DECIMALS_SHOWN, DECIMALS_EXACT);
    add(letter, SAY(letter->language, messages[fault->kind],
                    {"from", has_move ? name_of(letter, fault->written.parent).text : ""},
                    {"to", has_move ? name_of(letter, fault->written.node).text : ""},
                    {"written", as_written(fault->number).text},
                    {"yours", shown(letter, fault->written.values[QUANTITY_G]).text},
                    {"cost", shown(letter, replay->cost).text})
                    .text);
    if (fault->aspect == ASPECT_PATH) {
        add(letter, SAY(letter->language,
                        replay->path.count > 0 ? MSG_GRADE_RIGHT_PATH : MSG_GRADE_THERE_IS_NO_PATH,
                        {"path", names_of(letter, &replay->path).text})
                        .text);
    }
}

static void add_wrong_final(struct letter *letter) {
    const struct fault *fault = letter->fault;
    astar_cost g = fault->expected->values[QUANTITY_G];
    enum message message =
        fault->kind == FAULT_VALUE
            ? MSG_DISTANCES_VALUE
            : (fault->kind == FAULT_PARENT ? MSG_DISTANCES_PARENT : MSG_DISTANCES_BLANK);
    letter->decimals = number_decimals_for_pair(g, fault->number.value);
    add(letter,
        SAY(letter->language, g == ASTAR_INFINITY ? MSG_DISTANCES_UNREACHED : message,
            {"line", number_count(fault->line).text},
            {"node", name_of(letter, fault->written.node).text}, {"g", shown(letter, g).text},
            {"parent", name_of(letter, fault->expected->parent).text},
            {"written", fault->kind == FAULT_PARENT ? name_of(letter, fault->written.parent).text
                                                    : as_written(fault->number).text})
            .text);
}

static void add_fault(struct letter *letter, const struct fault *fault) {
    letter->fault = fault;
    letter->decimals = number_decimals_for_pair(fault->written.values[QUANTITY_F],
                                                fault->expected[0].values[QUANTITY_F]);
    if (fault->aspect >= ASPECT_PATH && letter->grade->answer.has_no_goal) {
        add_wrong_final(letter);
    } else if (fault->kind == FAULT_BLANK) {
        add(letter,
            SAY(letter->language, fault->step > 0 ? MSG_GRADE_BLANK_AT_STEP : MSG_GRADE_BLANK,
                {"part", aspect_name(letter, fault->aspect)},
                {"step", number_count(fault->step).text})
                .text);
    } else if (fault->aspect >= ASPECT_PATH) {
        add_wrong_ending(letter);
    } else if (fault->kind == FAULT_VALUE || fault->kind == FAULT_SET_VALUE) {
        add_wrong_value(letter);
    } else if (fault->kind == FAULT_PARENT) {
        add(letter, SAY(letter->language,
                        fault->written.parent != fault->expected[0].parent &&
                                fault->expected[0].parent != ASTAR_NO_NODE
                            ? MSG_GRADE_PARENT
                            : MSG_GRADE_OTHER_ROUTE,
                        {"step", number_count(fault->step).text},
                        {"node", name_of(letter, fault->written.node).text},
                        {"from", name_of(letter, fault->written.parent).text},
                        {"parent", name_of(letter, fault->expected[0].parent).text})
                        .text);
    } else {
        add_wrong_order(letter);
    }
    if (fault->aspect == ASPECT_ORDER && fault->expected_count > 0) {
        add_expected(letter);
    }
    if (fault->kind == FAULT_NOT_LOWEST && grade_early_test_is_sound(letter->setup)) {
        add(letter, message_text(letter->language, MSG_GRADE_QUEUE_ORDER));
    } else if (fault->kind == FAULT_NOT_LOWEST && !goes_by_f(letter)) {
        struct astar_options options = astar_options_in_force(letter->map, letter->setup->options);
        add(letter, depth_order_words(letter->language, letter->map, &options,
                                      values_of_standing(fault->expected),
                                      values_of_standing(&fault->written))
                        .text);
    }
}

static void add_advice(struct letter *letter) {
    const struct grade *grade = letter->grade;
    for (enum mistake mistake = MISTAKE_WRONG_VALUE;
         mistake < MISTAKE_COUNT && grade->answer.steps.count + grade->answer.finals.count > 0;
         mistake++) {
        /* It only breaks this exercise's rule, and would be right in another. */
        bool is_sound =
            mistake == MISTAKE_EARLY_GOAL_TEST && grade_early_test_is_sound(letter->setup);
        if (!grade->fits[mistake]) {
            continue;
        }
        if (mistake != grade->mistake && !is_sound) {
            add(letter,
                SAY(letter->language,
                    grade->fits[MISTAKE_STOPPED_EARLY] ? MSG_GRADE_STOPS_THERE
                                                       : MSG_GRADE_ALSO_FITS,
                    {"summary", message_text(letter->language, mistake_info(mistake)->summary)})
                    .text);
        }
        add(letter, message_text(letter->language, is_sound ? MSG_GRADE_OTHER_GOAL_TEST
                                                            : mistake_info(mistake)->advice));
    }
}

static struct sentence parts_marked(const struct letter *letter, bool is_decided) {
    const struct replay *replay = &letter->grade->replay;
    enum language language = letter->language;
    struct sentence parts = {""};
    for (enum aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        const struct mark *mark = &replay->marks[aspect];
        bool is_absent = aspect == ASPECT_ORDER && letter->grade->answer.is_only_a_path &&
                         mark->first.kind != FAULT_NONE;
        if (mark->given > 0 && !is_absent) {
            enum message form =
                mark->first.kind == FAULT_NONE
                    ? MSG_GRADE_PART_RIGHT
                    : (aspect >= ASPECT_PATH && mark->given == 1 ? MSG_GRADE_PART_WRONG
                                                                 : MSG_GRADE_PART_SOME);
            form =
                mark->first.kind == FAULT_BLANK && mark->right == 0 ? MSG_GRADE_PART_BLANK : form;
            form = is_decided || mark->first.kind == FAULT_NONE ? form : MSG_GRADE_PART_UNSURE;
            sentence_add(&parts, parts.text[0] != '\0'
                                     ? message_text(language, MSG_GRADE_BETWEEN_NAMES)
                                     : "");
            sentence_add(&parts, SAY(language, form, {"part", aspect_name(letter, aspect)},
                                     {"right", number_count(mark->right).text},
                                     {"given", number_count(mark->given).text})
                                     .text);
        }
    }
    return parts;
}

static void add_what_was_marked(struct letter *letter, bool is_decided) {
    const struct grade *grade = letter->grade;
    const struct replay *replay = &grade->replay;
    enum language language = letter->language;
    struct sentence parts = parts_marked(letter, is_decided);
    int bare = grade->answer.steps.count > 0
                   ? grade->answer.steps.items[grade->answer.steps.count - 1].bare_count
                   : 0;
    struct sentence quantities = {""};
    for (int i = 0; i < bare; i++) {
        sentence_add(&quantities, i > 0 ? ", " : "");
        sentence_add(&quantities,
                     quantity_name(language, bare_quantity(replay->habits.bare_form, bare, i)));
    }
    const enum message notes[] = {
        parts.text[0] == '\0' ? MSG_NONE : (is_decided ? MSG_GRADE_MARKED : MSG_GRADE_CHECKED),
        bare > 0 ? MSG_GRADE_BARE_NUMBERS : MSG_NONE,
        map_kind(letter->map)->names_are_pairs
            ? (grade->answer.has_row_first ? MSG_GRADE_ROW_FIRST : MSG_GRADE_X_FIRST)
            : MSG_NONE,
        replay->stale_steps > 0 && is_decided ? MSG_GRADE_STALE : MSG_NONE,
        replay->last_step_followed > 0 ? MSG_GRADE_NOT_FOLLOWED : MSG_NONE,
    };
    for (size_t i = 0; i < COUNT_OF(notes); i++) {
        if (notes[i] != MSG_NONE) {
            add(letter,
                SAY(language, notes[i], {"parts", parts.text}, {"quantities", quantities.text},
                    {"stale", number_count(replay->stale_steps).text},
                    {"step", number_count(replay->first_stale_step).text},
                    {"last", number_count(replay->last_step_followed).text})
                    .text);
        }
    }
}

static struct letter letter_for(enum language language, const struct grader *grader,
                                const struct grade *grade, struct buffer *out) {
    return (struct letter){
        language,       grader->map, astar_get_space(grader->searches[MISTAKE_NONE][false]),
        &grader->setup, grade,       .text = out};
}

void feedback_write_fault(enum language language, const struct grader *grader,
                          const struct grade *grade, const struct fault *fault,
                          struct buffer *out) {
    struct letter letter = letter_for(language, grader, grade, out);
    add_fault(&letter, fault);
}

void feedback_write_reasons(enum language language, const struct grader *grader,
                            const struct grade *grade, struct buffer *out) {
    struct letter letter = letter_for(language, grader, grade, out);
    const struct fault *first = replay_first_fault(&grade->replay);
    if (first->kind == FAULT_NONE) {
        add(&letter, message_text(language, grade->answer.has_no_goal ? MSG_DISTANCES_RIGHT
                                                                      : MSG_GRADE_RIGHT));
    } else if (grade->answer.is_only_a_path && first->aspect == ASPECT_ORDER) {
        add(&letter, message_text(language, MSG_GRADE_NO_ORDER));
    } else {
        add_fault(&letter, first);
    }
    for (enum aspect aspect = ASPECT_PATH; aspect < ASPECT_COUNT; aspect++) {
        const struct fault *fault = &grade->replay.marks[aspect].first;
        if (fault != first && fault->kind != FAULT_NONE) {
            add_fault(&letter, fault);
        }
    }
    add_advice(&letter);
}

void feedback_write(enum language language, const struct grader *grader, const struct grade *grade,
                    bool is_decided, struct buffer *out) {
    struct letter letter = letter_for(language, grader, grade, out);
    if (is_decided) {
        feedback_write_reasons(language, grader, grade, out);
    }
    add_what_was_marked(&letter, is_decided);
}
