#include "exercises/marking/grade.h"

#include "base/minmax.h"
#include "maps/problem.h"
#include "search/cost.h"

#include <math.h>

const struct mistake_info *mistake_info(enum mistake mistake) {
#define WORDS(id) MSG_GRADE_IS_##id, MSG_GRADE_##id
    static const struct mistake_info table[MISTAKE_COUNT] = {
        [MISTAKE_NONE] = {NULL, MSG_GRADE_IS_OTHER, MSG_NONE, MSG_NONE},
        [MISTAKE_WRONG_VALUE] = {"wrong-value", WORDS(WRONG_VALUE), MSG_NONE},
        [MISTAKE_WRONG_TIE] = {"wrong-tie", WORDS(WRONG_TIE), MSG_NONE},
        [MISTAKE_STOPPED_EARLY] = {"stopped-early", WORDS(STOPPED_EARLY), MSG_NONE},
        [MISTAKE_EARLY_GOAL_TEST] = {"early-goal-test", WORDS(EARLY_GOAL_TEST),
                                     MSG_LOOK_EARLY_GOAL_TEST},
        [MISTAKE_NO_REOPEN] = {"no-reopen", WORDS(NO_REOPEN), MSG_LOOK_NO_REOPEN},
        [MISTAKE_NO_UPDATE] = {"no-update", WORDS(NO_UPDATE), MSG_LOOK_NO_UPDATE},
        [MISTAKE_DIJKSTRA] = {"dijkstra", WORDS(DIJKSTRA), MSG_LOOK_DIJKSTRA},
        [MISTAKE_GREEDY] = {"greedy", WORDS(GREEDY), MSG_LOOK_GREEDY},
        [MISTAKE_PATH_ONLY] = {"path-only", WORDS(PATH_ONLY), MSG_NONE},
        [MISTAKE_LAST_EDGE_G] = {"last-edge-g", WORDS(LAST_EDGE_G), MSG_LOOK_LAST_EDGE_G},
        [MISTAKE_G_FROM_F] = {"g-from-f", WORDS(G_FROM_F), MSG_LOOK_G_FROM_F},
        [MISTAKE_OLD_PRIORITY] = {"old-priority", WORDS(OLD_PRIORITY), MSG_LOOK_OLD_PRIORITY},
    };
#undef WORDS
    return &table[mistake];
}

static bool orders_otherwise(enum mistake mistake) {
    return mistake == MISTAKE_DIJKSTRA || mistake == MISTAKE_GREEDY;
}

struct astar_options mistake_options(enum mistake mistake, struct astar_options options) {
    options.goal_test =
        mistake == MISTAKE_EARLY_GOAL_TEST ? ASTAR_TEST_ON_GENERATE : options.goal_test;
    options.reopen &= mistake != MISTAKE_NO_REOPEN;
    options.update &= mistake != MISTAKE_NO_UPDATE;
    if (orders_otherwise(mistake)) {
        options.algorithm = mistake == MISTAKE_DIJKSTRA ? ASTAR_DIJKSTRA : ASTAR_GREEDY;
    }
    if (mistake >= MISTAKE_LAST_EDGE_G) {
        options.mistake = (enum astar_mistake)(ASTAR_LAST_EDGE_G + mistake - MISTAKE_LAST_EDGE_G);
    }
    return options;
}

bool mistake_applies(enum mistake mistake, const astar_map *map, struct astar_options options) {
    struct astar_options right = astar_options_in_force(map, options);
    struct astar_options wrong = astar_options_in_force(map, mistake_options(mistake, options));
    return wrong.algorithm != right.algorithm || wrong.goal_test != right.goal_test ||
           wrong.reopen != right.reopen || wrong.update != right.update ||
           wrong.mistake != right.mistake;
}

bool grade_ties_are_free(const struct setup *setup) {
    bool goes_by_f = astar_rules_of(setup->options.algorithm)->order == ASTAR_LOWEST_F;
    /* With no goal, only Dijkstra gives the same distances whichever way its ties fall. */
    bool is_indifferent = setup->goal_count > 0 ||
                          (setup->options.algorithm == ASTAR_DIJKSTRA && setup->options.update);
    return is_indifferent && !setup->given[OPTION_TIES] && setup->course == ASTAR_NO_COURSE &&
           !(setup->given[OPTION_NEIGHBORS] && (!goes_by_f || setup->options.neighbors_by_name));
}

bool grade_early_test_is_sound(const struct setup *setup) {
    const struct astar_rules *rules = astar_rules_of(setup->options.algorithm);
    return rules->f == ASTAR_F_DEPTH && rules->order == ASTAR_LOWEST_F;
}

bool grade_goal_test_is_free(const struct setup *setup) {
    return setup->goal_count > 0 && grade_early_test_is_sound(setup) &&
           !setup->given[OPTION_GOAL_TEST];
}

bool grader_open(struct grader *grader, const astar_map *map, const struct setup *setup,
                 struct diagnostic *error) {
    *grader = (struct grader){.map = map, .setup = *setup};
    if (setup_can_be_marked(setup, error) && solution_find(map, setup, &grader->key, error)) {
        grader->searches[MISTAKE_NONE][false] = setup_start_search(setup, map, error);
    }
    return grader->searches[MISTAKE_NONE][false] != NULL;
}

void grader_close(struct grader *grader) {
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        astar_search_free(grader->searches[i][false]);
        astar_search_free(grader->searches[i][true]);
    }
    solution_free(&grader->key);
    *grader = (struct grader){.map = NULL};
}

struct rules grader_rules(struct grader *grader, enum mistake mistake, bool flips_reopening) {
    struct setup setup = grader->setup;
    astar_search **search = &grader->searches[mistake][flips_reopening];
    setup.options.reopen ^= flips_reopening;
    setup.options = mistake_options(mistake, setup.options);
    /* A mistaken search may never end, and need only go as far as an answer can. */
    if (mistake != MISTAKE_NONE) {
        setup.options.max_steps = min_size(setup.options.max_steps, STEPS_LISTED);
    }
    if (*search == NULL) {
        struct diagnostic unused;
        *search = setup_start_search(&setup, grader->map, &unused);
    }
    return (struct rules){
        .map = grader->map,
        .options = astar_options_in_force(grader->map, setup.options),
        .search = *search,
        .ties_are_free = mistake == MISTAKE_WRONG_TIE || grade_ties_are_free(&setup),
        /* Someone who orders by g or by h alone may still fill in the h and f columns as for A*. */
        .ignores_h_and_f = orders_otherwise(mistake),
    };
}

/* ---- Trying the habits that an answer may have ---- */

/* The step that an aspect first goes wrong at. More is better. */
static size_t reach_of(const struct mark *mark) {
    return mark->first.kind == FAULT_NONE
               ? SIZE_MAX
               : 2 * mark->first.step + (mark->first.kind == FAULT_MISSING);
}

static bool is_better(const struct mark *mark, const struct mark *other) {
    bool has_same_luck = (mark->first.kind == FAULT_NONE) == (other->first.kind == FAULT_NONE);
    if (mark->first.aspect != ASPECT_ORDER && has_same_luck && mark->right != other->right) {
        return mark->right > other->right;
    }
    return reach_of(mark) > reach_of(other);
}

/* Keeps the habits if they do better on one aspect. */
static void try_habits(const struct rules *rules, const struct answer *answer, struct habits habits,
                       enum aspect aspect, struct replay *best) {
    if (best->marks[aspect].first.kind == FAULT_NONE &&
        best->marks[aspect].blank.kind == FAULT_NONE) {
        return;
    }
    struct replay other = replay_answer(rules, answer, habits);
    other.has_untried_choices |= best->has_untried_choices;
    best->has_untried_choices = other.has_untried_choices;
    bool keeps_order = habits.omits_drops == best->habits.omits_drops ||
                       reach_of(&other.marks[ASPECT_ORDER]) >= reach_of(&best->marks[ASPECT_ORDER]);
    if (keeps_order && is_better(&other.marks[aspect], &best->marks[aspect])) {
        struct replay worse = *best;
        *best = other;
        other = worse;
    }
    ARRAY_FREE(&other.path);
}

static struct replay replay_with_best_habits(const struct rules *rules,
                                             const struct answer *answer) {
    struct replay best =
        replay_answer(rules, answer, (struct habits){.sets_are_late = {true, true}});
    struct habits habits = best.habits;
    habits.omits_drops = true;
    if (rules->options.repeats != ASTAR_MERGE) {
        for (enum aspect aspect = 0; aspect < ASPECT_COUNT && !best.habits.omits_drops; aspect++) {
            bool is_in_order =
                aspect == ASPECT_ORDER || best.marks[ASPECT_ORDER].first.kind == FAULT_NONE;
            try_habits(rules, answer, habits, is_in_order ? aspect : ASPECT_ORDER, &best);
        }
    }
    habits = best.habits;
    habits.labels_are_early = true;
    try_habits(rules, answer, habits, ASPECT_VALUES, &best);
    for (int form = 1; form < BARE_FORMS; form++) {
        habits = best.habits;
        habits.bare_form = form;
        try_habits(rules, answer, habits, ASPECT_VALUES, &best);
    }
    if (best.marks[ASPECT_VALUES].first.kind != FAULT_NONE && !rules->stops_at_fault) {
        habits = best.habits;
        habits.miscopies = true;
        bool has_right_order = best.marks[ASPECT_ORDER].first.kind == FAULT_NONE;
        try_habits(rules, answer, habits, has_right_order ? ASPECT_VALUES : ASPECT_ORDER, &best);
    }
    for (unsigned set = 0; set < 2; set++) {
        for (int way = 1; way < 2 * BARE_FORMS; way++) {
            habits = best.habits;
            habits.sets_are_late[set] = way % 2 == 0;
            habits.set_bare_form =
                set == 0 || best.marks[ASPECT_OPEN].given == 0 ? way / 2 : habits.set_bare_form;
            try_habits(rules, answer, habits, ASPECT_OPEN + set, &best);
        }
    }
    return best;
}

/* ---- Diagnosing ---- */

bool grader_explains(struct grader *grader, const struct answer *answer, enum mistake mistake,
                     bool flips_reopening, bool must_finish) {
    struct rules rules = grader_rules(grader, mistake, flips_reopening);
    if (rules.search == NULL) {
        return false;
    }
    rules.stops_at_fault = true;
    struct replay replay = replay_with_best_habits(&rules, answer);
    bool fits = true;
    for (enum aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        enum fault_kind kind = replay.marks[aspect].first.kind;
        fits &= kind == FAULT_NONE || (kind == FAULT_MISSING && !must_finish);
    }
    ARRAY_FREE(&replay.path);
    return fits;
}

/* Ties can lead to other paths than the key's, so any path of the same cost counts. */
static bool is_the_path(const struct grader *grader, const struct mentions *steps) {
    const astar_space *space = astar_get_space(grader->searches[MISTAKE_NONE][false]);
    if (steps->count == 0 || steps->items[0].node != grader->setup.start) {
        return false;
    }
    astar_node last = grader->setup.start;
    astar_cost cost = 0;
    for (size_t i = 1; i < steps->count; i++) {
        const struct mention *step = &steps->items[i];
        if (step->node == ASTAR_NO_NODE || astar_space_is_goal(space, last)) {
            return false;
        }
        cost = cost_add(cost, cheapest_move(space, last, step->node));
        if (!written_value_agrees(step->values[QUANTITY_G], cost)) {
            return false;
        }
        last = step->node;
    }
    astar_cost rest = astar_space_is_goal(space, last) ? 0 : ASTAR_INFINITY;
    for (size_t i = 0; rest != 0 && i < grader->setup.goal_count; i++) {
        astar_cost move = cheapest_move(space, last, grader->setup.goals[i]);
        rest = move < rest ? move : rest;
    }
    return rest != ASTAR_INFINITY && cost_add(cost, rest) == grader->key.cost;
}

/* A student may or may not reopen. But if not reopening explains all, no second mistake is needed.
 */
static bool may_flip(struct grader *grader, const struct answer *answer, enum mistake mistake) {
    return mistake != MISTAKE_NO_REOPEN &&
           !grader_explains(grader, answer, MISTAKE_NONE, true, false);
}

static void diagnose(struct grader *grader, struct grade *grade) {
    const struct mark *marks = grade->replay.marks;
    const struct answer *answer = &grade->answer;
    bool has_right_order = marks[ASPECT_ORDER].first.kind == FAULT_NONE;
    bool is_unfinished = replay_first_fault(&grade->replay)->kind == FAULT_MISSING;
    bool is_right_so_far = is_unfinished && marks[ASPECT_PATH].first.kind == FAULT_NONE &&
                           marks[ASPECT_COST].first.kind == FAULT_NONE;
    bool goes_by_f = astar_rules_of(grader->setup.options.algorithm)->order == ASTAR_LOWEST_F;
    bool fits_any = false;
    for (enum mistake mistake = MISTAKE_EARLY_GOAL_TEST; mistake < MISTAKE_COUNT; mistake++) {
        if ((has_right_order || answer->is_only_a_path || !goes_by_f) &&
            orders_otherwise(mistake)) {
            continue;
        }
        /* What is right so far fits many mistakes. Only one that ends there tells anything. */
        grade->fits[mistake] = mistake_applies(mistake, grader->map, grader->setup.options) &&
                               (grader_explains(grader, answer, mistake, false, is_right_so_far) ||
                                (may_flip(grader, answer, mistake) &&
                                 grader_explains(grader, answer, mistake, true, is_right_so_far)));
        fits_any |= grade->fits[mistake];
    }
    grade->fits[MISTAKE_PATH_ONLY] = !has_right_order && is_the_path(grader, &answer->steps);
    grade->fits[MISTAKE_WRONG_TIE] =
        !has_right_order && !grade_ties_are_free(&grader->setup) &&
        grader_explains(grader, answer, MISTAKE_WRONG_TIE, false, true);
    grade->fits[MISTAKE_STOPPED_EARLY] = is_right_so_far;
    bool has_wrong_number = marks[ASPECT_OPEN].first.kind == FAULT_SET_VALUE ||
                            marks[ASPECT_CLOSED].first.kind == FAULT_SET_VALUE ||
                            (marks[ASPECT_COST].first.kind != FAULT_NONE &&
                             marks[ASPECT_PATH].first.kind == FAULT_NONE);
    /* A mistake that a wrong number follows from says more than that it is wrong. */
    grade->fits[MISTAKE_WRONG_VALUE] =
        has_right_order && !fits_any &&
        (marks[ASPECT_VALUES].first.kind != FAULT_NONE || has_wrong_number);
    for (enum mistake mistake = MISTAKE_COUNT; mistake-- > 1;) {
        grade->mistake = grade->fits[mistake] ? mistake : grade->mistake;
    }
}

/* The manual states this rule. */
static double score_of(const struct grader *grader, const struct grade *grade) {
    const struct replay *replay = &grade->replay;
    static const double weights[ASPECT_COUNT] = {3, 2, 1, 1, 1, 1};
    const struct mark *order = &replay->marks[ASPECT_ORDER];
    /* The goal may be left off, so the key needs one step for each expansion. */
    size_t needed = order->first.kind == FAULT_NONE
                        ? order->given
                        : max_size(order->given + (order->first.kind == FAULT_MISSING),
                                   (size_t)grader->key.counters.expanded);
    double done = needed > 0 ? (double)order->given / (double)needed : 1;
    done = grade->answer.is_only_a_path && order->first.kind != FAULT_NONE ? 0 : done;
    double sum = 0;
    double whole = 0;
    for (enum aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        const struct mark *mark = &replay->marks[aspect];
        bool is_due = aspect == ASPECT_ORDER ? !grade->answer.leaves_order_open
                                             : grade->answer.needs[aspect] && order->given == 0 &&
                                                   aspect < ASPECT_PATH;
        if (mark->given > 0 || is_due) {
            double share = mark->given > 0 ? (double)mark->right / (double)mark->given : 1;
            sum += weights[aspect] * share * (aspect < ASPECT_PATH ? done : 1);
            whole += weights[aspect];
        }
    }
    const double rounding = 1e-9;
    return grade_is_correct(grade) ? 1 : fmin(floor(100 * sum / whole + rounding), 99) / 100;
}

/* ---- Marking ---- */

static struct grade replay_grade(struct grader *grader, struct answer answer) {
    struct rules rules = grader_rules(grader, MISTAKE_NONE, false);
    rules.key_path = &grader->key.path;
    struct grade grade = {.answer = answer, .replay = replay_with_best_habits(&rules, &answer)};
    if (!grade_is_correct(&grade) && grade_goal_test_is_free(&grader->setup)) {
        struct rules on_sight = grader_rules(grader, MISTAKE_EARLY_GOAL_TEST, false);
        on_sight.key_path = rules.key_path;
        struct replay other =
            replay_with_best_habits(on_sight.search != NULL ? &on_sight : &rules, &answer);
        grade.stops_on_sight = other.marks[ASPECT_ORDER].first.kind == FAULT_NONE &&
                               (grade.replay.marks[ASPECT_ORDER].first.kind != FAULT_NONE ||
                                replay_first_fault(&other)->kind == FAULT_NONE);
        ARRAY_FREE(grade.stops_on_sight ? &grade.replay.path : &other.path);
        grade.replay = grade.stops_on_sight ? other : grade.replay;
    }
    return grade;
}

static void finish(struct grader *grader, struct grade *grade) {
    if (!grade_is_correct(grade)) {
        diagnose(grader, grade);
    }
    bool is_right_so_far = grade_is_correct(grade);
    for (struct mark *mark = grade->replay.marks; mark < grade->replay.marks + ASPECT_COUNT;
         mark++) {
        mark->first = mark->first.kind == FAULT_NONE ? mark->blank : mark->first;
    }
    if (is_right_so_far && !grade_is_correct(grade)) {
        grade->mistake = MISTAKE_STOPPED_EARLY;
        grade->fits[MISTAKE_STOPPED_EARLY] = true;
    }
    grade->score = score_of(grader, grade);
}

struct grade grader_mark_answer(struct grader *grader, struct answer answer) {
    struct grade grade = replay_grade(grader, answer);
    finish(grader, &grade);
    return grade;
}

static size_t reach_of_grade(const struct grade *grade) {
    const struct fault *first = replay_first_fault(&grade->replay);
    return first->kind == FAULT_NONE
               ? SIZE_MAX
               : min_size(reach_of(&grade->replay.marks[ASPECT_ORDER]), SIZE_MAX - 2) +
                     (first->aspect >= ASPECT_PATH);
}

static bool gets_further(const struct grade *grade, const struct grade *other) {
    const struct mark *order = &grade->replay.marks[ASPECT_ORDER];
    const struct mark *other_order = &other->replay.marks[ASPECT_ORDER];
    return reach_of_grade(grade) != reach_of_grade(other)
               ? reach_of_grade(grade) > reach_of_grade(other)
               : order->given - order->right < other_order->given - other_order->right;
}

struct grade grader_mark(struct grader *grader, const struct statements *statements, size_t part,
                         const bool *asks) {
    const astar_space *space = astar_get_space(grader->searches[MISTAKE_NONE][false]);
    struct answer_request request = {part, grader->map, &grader->setup, space, asks, false};
    struct grade grade = replay_grade(grader, answer_assemble(statements, request));
    if (map_kind(grader->map)->names_are_pairs && !grade_is_correct(&grade)) {
        request.has_row_first = true;
        struct grade grades[2] = {grade,
                                  replay_grade(grader, answer_assemble(statements, request))};
        bool is_better = gets_further(&grades[1], &grades[0]);
        grade = grades[is_better];
        grade_free(&grades[!is_better]);
    }
    finish(grader, &grade);
    return grade;
}

void grade_free(struct grade *grade) {
    answer_free(&grade->answer);
    ARRAY_FREE(&grade->replay.path);
}

bool grade_is_correct(const struct grade *grade) {
    return replay_first_fault(&grade->replay)->kind == FAULT_NONE;
}
