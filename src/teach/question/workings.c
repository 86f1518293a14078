/* "What is this node's g, h or f?": the facts to give, and the arithmetic on them. */
#include "base/minmax.h"
#include "teach/describe.h"
#include "teach/question/kinds.h"
#include "teach/words.h"
#include "text/number.h"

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
        .map = run_map(now.run),
        .node = question->node,
        .info = snapshot_inspect(now, question->node),
    };
    if (workings.info.parent != ASTAR_NO_NODE) {
        workings.parent_g = snapshot_parent_g(now, workings.node);
        workings.move = workings.info.g - workings.parent_g;
    }
    if (workings_measure_h(&workings)) {
        int width = astar_grid_width(workings.map);
        int goal = (int)workings.setup->goals[0];
        workings.across = abs((int)workings.node % width - goal % width);
        workings.down = abs((int)workings.node / width - goal / width);
    }
    workings.decimals = decimals_for(&workings);
    return workings;
}

/* The arithmetic of a heuristic that counts cells, or MSG_NONE for any other. */
static enum message measure_message(enum astar_heuristic heuristic) {
    switch (heuristic) {
    case ASTAR_H_MANHATTAN:
        return MSG_QUESTION_H_MANHATTAN;
    case ASTAR_H_OCTILE:
        return MSG_QUESTION_H_OCTILE;
    case ASTAR_H_EUCLIDEAN:
        return MSG_QUESTION_H_EUCLIDEAN;
    case ASTAR_H_CHEBYSHEV:
        return MSG_QUESTION_H_CHEBYSHEV;
    default:
        return MSG_NONE;
    }
}

bool workings_measure_h(const struct workings *workings) {
    return map_kind(workings->map)->names_are_pairs && workings->setup->goal_count == 1 &&
           measure_message(workings->setup->options.heuristic) != MSG_NONE;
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

bool workings_need_g(const struct workings *workings) {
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
            {"sum", f_in_words(workings->language, options, *info, decimals, F_WHOLE).text},
            {"heuristic", option_word(OPTION_HEURISTIC, options->heuristic)},
            {"straight", number_exact(options->straight_cost).text},
            {"diagonal", number_exact(options->diagonal_cost).text},
            {"across", number_count((uint64_t)workings->across).text},
            {"down", number_count((uint64_t)workings->down).text},
            {"shorter", number_count(shorter).text}, {"rest", number_count(longer - shorter).text});
    sentence_join(all, workings->language, sentence.text);
}

static void add_facts_for_h(struct sentence *prompt, const struct workings *workings) {
    const struct astar_options *options = &workings->setup->options;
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
    if (workings_ask_h(workings)) {
        add_facts_for_h(&prompt, workings);
    } else if (workings->info.parent == ASTAR_NO_NODE) {
        add(&prompt, workings, MSG_QUESTION_FACT_START);
    } else {
        add(&prompt, workings,
            workings_need_g(workings) ? MSG_QUESTION_FACT_ROUTE : MSG_QUESTION_FACT_MOVES);
    }
    if (asks_f_of(workings, ASTAR_F_SUM)) {
        bool is_weighted = workings->setup->options.weight != ASTAR_UNIT;
        add(&prompt, workings, is_weighted ? MSG_QUESTION_FACT_WEIGHT : MSG_QUESTION_FACT_ITS_H);
    }
    add(&prompt, workings, asks[workings->kind]);
    return prompt;
}

static void explain_h(struct sentence *reason, const struct workings *workings) {
    const struct astar_options *options = &workings->setup->options;
    if (workings_measure_h(workings)) {
        bool is_scaled =
            options->straight_cost != ASTAR_UNIT && options->heuristic != ASTAR_H_OCTILE;
        add(reason, workings,
            is_scaled ? MSG_QUESTION_H_SCALED : measure_message(options->heuristic));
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
        add(&reason, workings,
            workings->info.parent == ASTAR_NO_NODE ? MSG_QUESTION_G_START : MSG_QUESTION_G_SUM);
    }
    if (workings->kind == QUESTION_F) {
        add(&reason, workings, algorithm_words(options->algorithm)->f_is);
    }
    return reason;
}
