/* "What is this node's g, h or f?": the facts to give, and the arithmetic on them. */
#include "base/memory.h"
#include "base/minmax.h"
#include "teach/describe.h"
#include "teach/question/kinds.h"
#include "teach/tellers.h"
#include "teach/words.h"
#include "text/number.h"
#include "text/unicode.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Two decimals would make nonsense of sums of very small costs. */
static int decimals_for(const struct workings *workings) {
    const astar_cost parts[] = {workings->parent_g, workings->move, workings->info.h};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i] > 0 && parts[i] < ASTAR_UNIT / 10) {
            return DECIMALS_EXACT;
        }
    }
    return DECIMALS_SHOWN;
}

struct workings workings_of(enum language language, const struct question *question,
                            struct snapshot now) {
    struct workings workings = {
        .language = language,
        .kind = question->kind,
        .setup = run_setup(now.run),
        .run = now.run,
        .map = run_map(now.run),
        .node = question->node,
        .info = snapshot_inspect(now, question->node),
    };
    entry_id id = snapshot_entry_for(now, question->node);
    if (workings.info.parent != ASTAR_NO_NODE) {
        workings.parent_g = run_values(now.run, run_parent(now.run, id)).g;
        workings.move = workings.info.g - workings.parent_g;
    }
    workings.is_backward = id != NO_ENTRY && run_side(now.run, id) == ASTAR_BACKWARD;
    if (workings_measure_h(&workings)) {
        int width = astar_grid_width(workings.map);
        int goal = (int)workings.setup->goals[0];
        workings.across = abs((int)workings.node % width - goal % width);
        workings.down = abs((int)workings.node / width - goal / width);
    }
    workings.decimals = decimals_for(&workings);
    return workings;
}

/* The heuristics that count cells: their arithmetic, and a hint at it. */
static const struct {
    enum message sum;
    enum message hint;
} measures[ASTAR_H_FORMULA + 1] = {
    [ASTAR_H_MANHATTAN] = {MSG_QUESTION_H_MANHATTAN, MSG_QUESTION_HINT_MANHATTAN},
    [ASTAR_H_OCTILE] = {MSG_QUESTION_H_OCTILE, MSG_QUESTION_HINT_OCTILE},
    [ASTAR_H_EUCLIDEAN] = {MSG_QUESTION_H_EUCLIDEAN, MSG_QUESTION_HINT_EUCLIDEAN},
    [ASTAR_H_CHEBYSHEV] = {MSG_QUESTION_H_CHEBYSHEV, MSG_QUESTION_HINT_CHEBYSHEV},
};

bool workings_measure_h(const struct workings *workings) {
    return map_kind(workings->map)->names_are_pairs && workings->setup->goal_count == 1 &&
           !workings->is_backward && measures[workings->setup->options.heuristic].sum != MSG_NONE;
}

enum astar_formula workings_formula(const struct workings *workings) {
    return astar_formula_of(workings->setup->options.algorithm);
}

static bool asks_f_of(const struct workings *workings, enum astar_formula formula) {
    return workings->kind == QUESTION_F && workings_formula(workings) == formula;
}

bool workings_ask_h(const struct workings *workings) {
    return workings->kind == QUESTION_H || asks_f_of(workings, ASTAR_F_H);
}

/* Whether the value asked for is built on g. */
static bool workings_need_g(const struct workings *workings) {
    return !workings_ask_h(workings) && !asks_f_of(workings, ASTAR_F_DEPTH);
}

astar_cost workings_value(const struct workings *workings) {
    if (workings->kind == QUESTION_F) {
        return workings->info.f;
    }
    return workings->kind == QUESTION_G ? workings->info.g : workings->info.h;
}

/* Appends a message, which may use any of the workings. */
static void add(struct sentence *all, const struct workings *workings, enum message message) {
    const struct astar_options *options = &workings->setup->options;
    const struct astar_info *info = &workings->info;
    int decimals = workings->decimals;
    struct astar_values values = {.g = info->g, .h = info->h, .f = info->f};
    astar_node parent = info->parent != ASTAR_NO_NODE ? info->parent : workings->node;
    uint64_t longer = (uint64_t)max_int(workings->across, workings->down);
    uint64_t shorter = (uint64_t)min_int(workings->across, workings->down);
    struct sentence sentence =
        SAY(workings->language, message, {"node", node_name(workings->map, workings->node).text},
            {"parent", node_name(workings->map, parent).text},
            {"goal", node_name(workings->map, workings->setup->goals[0]).text},
            {"g", number_cost(info->g, decimals).text}, {"h", number_cost(info->h, decimals).text},
            {"f", number_cost(info->f, decimals).text},
            {"parent_g", number_cost(workings->parent_g, decimals).text},
            {"parent_moves", number_shown(info->f >= ASTAR_UNIT ? info->f - ASTAR_UNIT : 0).text},
            {"move", number_cost(workings->move, decimals).text},
            {"weight", number_exact(options->weight).text},
            {"formula", describe_formula(workings->language, options).text},
            {"sum", f_in_words(workings->language, options, values, decimals, F_WHOLE).text},
            {"heuristic", heuristic_shown(workings->language, options).text},
            {"straight", number_exact(options->straight_cost).text},
            {"diagonal", number_exact(options->diagonal_cost).text},
            {"across", number_count((uint64_t)workings->across).text},
            {"down", number_count((uint64_t)workings->down).text},
            {"shorter", number_count(shorter).text}, {"rest", number_count(longer - shorter).text});
    sentence_join(all, workings->language, sentence.text);
}

static bool counts_tiles(const struct workings *workings) {
    return kind_teller(workings->map)->tell_h != NULL &&
           tiles_can_be_counted(workings->setup->options.heuristic);
}

/* The values of the names in a formula for h, each once. Empty if h is not worked out from any. */
static struct sentence list_terms(const struct workings *workings) {
    struct astar_term terms[ASTAR_MAX_FORMULA];
    astar_node goal = ASTAR_NO_NODE;
    size_t count = workings->is_backward
                       ? 0
                       : astar_space_terms(run_space(workings->run), workings->node, terms, &goal);
    struct sentence list = {""};
    for (size_t i = 0; i < count; i++) {
        const char *formula = workings->setup->options.formula;
        size_t first = 0;
        while (terms[first].length != terms[i].length ||
               memcmp(formula + terms[first].at, formula + terms[i].at, terms[i].length) != 0) {
            first++;
        }
        char term[64];
        snprintf(term, sizeof term, "%s%.*s = %s", i > 0 ? ", " : "", (int)terms[i].length,
                 formula + terms[i].at, number_exact(terms[i].value).text);
        sentence_add(&list, first == i ? term : "");
    }
    return list;
}

static bool works_formula(const struct workings *workings) {
    return list_terms(workings).text[0] != '\0';
}

static void add_facts_for_h(struct sentence *prompt, const struct workings *workings) {
    const struct astar_options *options = &workings->setup->options;
    if (works_formula(workings)) {
        sentence_join(prompt, workings->language,
                      SAY(workings->language, MSG_QUESTION_FACT_TERMS,
                          {"formula", options->formula},
                          {"node", node_name(workings->map, workings->node).text},
                          {"terms", list_terms(workings).text})
                          .text);
        return;
    }
    if (counts_tiles(workings)) {
        add(prompt, workings, MSG_QUESTION_FACT_TILES);
        return;
    }
    if (!workings_measure_h(workings)) {
        add(prompt, workings,
            workings->kind == QUESTION_H ? MSG_QUESTION_FACT_G_F : MSG_QUESTION_FACT_H);
        return;
    }
    add(prompt, workings, MSG_QUESTION_FACT_GOAL);
    if (options->heuristic == ASTAR_H_OCTILE) {
        add(prompt, workings, MSG_QUESTION_FACT_STEP_COSTS);
    } else if (options->straight_cost != ASTAR_UNIT) {
        add(prompt, workings, MSG_QUESTION_FACT_STRAIGHT);
    }
}

struct sentence workings_prompt(const struct workings *workings) {
    static const enum message asks[] = {[QUESTION_G] = MSG_QUESTION_ASK_G,
                                        [QUESTION_H] = MSG_QUESTION_ASK_H,
                                        [QUESTION_F] = MSG_QUESTION_ASK_F};
    struct sentence prompt = {""};
    if (workings->is_backward) {
        add(&prompt, workings, MSG_QUESTION_FACT_BACKWARD);
    }
    if (workings_ask_h(workings)) {
        add_facts_for_h(&prompt, workings);
    } else if (workings->info.parent == ASTAR_NO_NODE) {
        add(&prompt, workings,
            workings->is_backward ? MSG_QUESTION_FACT_ROOT : MSG_QUESTION_FACT_START);
    } else {
        add(&prompt, workings,
            workings_need_g(workings) ? MSG_QUESTION_FACT_ROUTE : MSG_QUESTION_FACT_MOVES);
    }
    if (asks_f_of(workings, ASTAR_F_SUM) || asks_f_of(workings, ASTAR_F_HALFWAY)) {
        bool is_weighted = workings->setup->options.weight != ASTAR_UNIT;
        add(&prompt, workings, is_weighted ? MSG_QUESTION_FACT_WEIGHT : MSG_QUESTION_FACT_ITS_H);
    }
    add(&prompt, workings, asks[workings->kind]);
    return prompt;
}

static void explain_h(struct sentence *reason, const struct workings *workings) {
    const struct astar_options *options = &workings->setup->options;
    if (counts_tiles(workings) || works_formula(workings)) {
        sentence_join(reason, workings->language,
                      explain_node_h(workings->language, workings->run, workings->node).text);
    } else if (workings_measure_h(workings)) {
        bool is_scaled =
            options->straight_cost != ASTAR_UNIT && options->heuristic != ASTAR_H_OCTILE;
        add(reason, workings, is_scaled ? MSG_QUESTION_H_SCALED : measures[options->heuristic].sum);
    } else if (workings_formula(workings) == ASTAR_F_SUM) {
        add(reason, workings,
            options->weight == ASTAR_UNIT ? MSG_QUESTION_H_FROM_F : MSG_QUESTION_H_FROM_WEIGHTED);
    } else if (workings->kind == QUESTION_H) {
        add(reason, workings, MSG_QUESTION_F_GREEDY);
    }
}

struct sentence workings_explain(const struct workings *workings) {
    const struct astar_options *options = &workings->setup->options;
    struct sentence reason = {""};
    if (workings_ask_h(workings)) {
        explain_h(&reason, workings);
    } else if (workings_need_g(workings)) {
        enum message root = workings->is_backward ? MSG_QUESTION_G_ROOT : MSG_QUESTION_G_START;
        add(&reason, workings, workings->info.parent == ASTAR_NO_NODE ? root : MSG_QUESTION_G_SUM);
    }
    if (workings->kind == QUESTION_F) {
        add(&reason, workings, algorithm_words(options->algorithm)->f_is);
    }
    return reason;
}

static enum message method_for_h(const struct workings *workings) {
    if (works_formula(workings)) {
        return MSG_QUESTION_HINT_TERMS;
    }
    if (counts_tiles(workings)) {
        return MSG_QUESTION_HINT_TILES;
    }
    if (workings_measure_h(workings)) {
        return measures[workings->setup->options.heuristic].hint;
    }
    return workings->kind == QUESTION_H ? MSG_QUESTION_HINT_FROM_F : MSG_NONE;
}

/* How to work the value out, with none of the numbers. */
static void add_method(struct sentence *hint, const struct workings *workings) {
    enum message part = MSG_NONE;
    if (workings_ask_h(workings)) {
        part = method_for_h(workings);
    } else if (workings_need_g(workings)) {
        bool is_root = workings->info.parent == ASTAR_NO_NODE;
        part = is_root ? MSG_QUESTION_HINT_ROOT : MSG_QUESTION_HINT_G;
    }
    if (workings->kind == QUESTION_F) {
        add(hint, workings, MSG_QUESTION_HINT_F);
    }
    add(hint, workings, part);
}

/* Judges a typed g, h or f, and recognizes the usual slips by the numbers they lead to. */

/*
 * Values here are doubles: they only measure how near an answer is, and a slip's value may be past
 * the range of a cost.
 */
struct slip {
    bool can_happen;
    enum message message;
    double value;
};

enum {
    HUNDREDTH = ASTAR_UNIT / 100
};

static double weight_of(const struct workings *workings) {
    return (double)workings->setup->options.weight / (double)ASTAR_UNIT;
}

/* How far a cost is from its two decimals. */
static double rounding(astar_cost cost) {
    return min_int((int)(cost % HUNDREDTH), HUNDREDTH - (int)(cost % HUNDREDTH));
}

/* How far off someone can be who works rightly from rounded numbers, and rounds the result. */
static double tolerance(const struct workings *workings) {
    if (workings->decimals == DECIMALS_EXACT) {
        return 1;
    }
    const struct astar_options *options = &workings->setup->options;
    double drift = 0;
    if (workings_need_g(workings)) {
        drift = rounding(workings->parent_g) + rounding(workings->move);
        drift +=
            workings->kind == QUESTION_F ? weight_of(workings) * rounding(workings->info.h) : 0;
    } else if (workings->kind == QUESTION_H && !workings_measure_h(workings)) {
        drift = rounding(workings->info.g) + rounding(workings->info.f);
    } else if (options->heuristic == ASTAR_H_OCTILE) {
        drift = min_int(workings->across, workings->down) * rounding(options->diagonal_cost);
    }
    return drift > 0 || rounding(workings_value(workings)) > 0 ? drift + HUNDREDTH / 2.0 : 0;
}

static enum message recognize_slip(const struct workings *workings, double given) {
    const struct astar_info *info = &workings->info;
    bool asks_f = workings->kind == QUESTION_F;
    bool adds_move = workings_need_g(workings) && info->parent != ASTAR_NO_NODE;
    bool adds_h = asks_f && workings_formula(workings) == ASTAR_F_SUM;
    double added_h = adds_h ? weight_of(workings) * (double)info->h : 0;
    double straight = (double)workings->setup->options.straight_cost;
    bool is_measured = workings_ask_h(workings) && workings_measure_h(workings);
    const struct slip slips[] = {
        {asks_f_of(workings, ASTAR_F_HALFWAY), MSG_QUESTION_SLIP_LESSER,
         (double)info->g + fmin((double)info->g, (double)info->h)},
        {adds_h, MSG_QUESTION_SLIP_H_ALONE, (double)info->h},
        {adds_h, MSG_QUESTION_SLIP_G_ALONE, (double)info->g},
        {adds_h, MSG_QUESTION_SLIP_NO_WEIGHT, (double)info->g + (double)info->h},
        {adds_move, MSG_QUESTION_SLIP_NO_PARENT, (double)workings->move + added_h},
        {adds_move, MSG_QUESTION_SLIP_NO_MOVE, (double)workings->parent_g + added_h},
        {is_measured, MSG_QUESTION_SLIP_MANHATTAN, straight * (workings->across + workings->down)},
        {!asks_f && algorithm_words(workings->setup->options.algorithm)->entries->has_f,
         MSG_QUESTION_SLIP_IS_F, (double)info->f},
        {true, MSG_QUESTION_SLIP_IS_G, (double)info->g},
        {info->h > 0, MSG_QUESTION_SLIP_IS_H, (double)info->h},
    };
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        if (slips[i].can_happen && fabs(given - slips[i].value) <= tolerance(workings)) {
            return slips[i].message;
        }
    }
    return MSG_NONE;
}

static bool read_number(const char *typed, astar_cost *value) {
    char *copy = memory_copy_text(typed);
    bool is_read = number_parse_signed(unicode_trim(copy), value) == NUMBER_OK;
    free(copy);
    return is_read;
}

struct judgment workings_judge(const struct workings *workings, const char *typed) {
    enum language language = workings->language;
    astar_cost given = 0;
    if (!read_number(typed, &given)) {
        return (struct judgment){ANSWER_UNREADABLE,
                                 .reason = SAY(language, MSG_QUESTION_TYPE, NO_FILLS)};
    }
    struct judgment judgment = {.mark = ANSWER_RIGHT};
    if (fabs((double)given - (double)workings_value(workings)) > tolerance(workings)) {
        judgment.mark = ANSWER_WRONG;
        enum message slip = recognize_slip(workings, (double)given);
        judgment.hint = judgment.reason = SAY(language, slip, {"given", number_exact(given).text});
        add_method(&judgment.hint, workings);
    }
    sentence_join(&judgment.reason, language, workings_explain(workings).text);
    return judgment;
}
