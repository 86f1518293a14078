/* Judges a typed g, h or f, and recognizes the usual slips by the numbers they lead to. */
#include "base/memory.h"
#include "base/minmax.h"
#include "teach/question/kinds.h"
#include "text/number.h"
#include "text/unicode.h"

#include <math.h>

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
    bool measures = workings_ask_h(workings) && workings_measure_h(workings);
    const struct slip slips[] = {
        {adds_h, MSG_QUESTION_SLIP_H_ALONE, (double)info->h},
        {adds_h, MSG_QUESTION_SLIP_G_ALONE, (double)info->g},
        {adds_h, MSG_QUESTION_SLIP_NO_WEIGHT, (double)info->g + (double)info->h},
        {adds_move, MSG_QUESTION_SLIP_NO_PARENT, (double)workings->move + added_h},
        {adds_move, MSG_QUESTION_SLIP_NO_MOVE, (double)workings->parent_g + added_h},
        {measures, MSG_QUESTION_SLIP_MANHATTAN, straight * (workings->across + workings->down)},
        {!asks_f, MSG_QUESTION_SLIP_IS_F, (double)info->f},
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
        return (struct judgment){ANSWER_UNREADABLE, SAY(language, MSG_QUESTION_TYPE, NO_FILLS)};
    }
    struct judgment judgment = {.mark = ANSWER_RIGHT};
    if (fabs((double)given - (double)workings_value(workings)) > tolerance(workings)) {
        judgment.mark = ANSWER_WRONG;
        enum message slip = recognize_slip(workings, (double)given);
        if (slip != MSG_NONE) {
            judgment.reason = SAY(language, slip, {"given", number_exact(given).text});
        }
    }
    sentence_join(&judgment.reason, language, workings_explain(workings).text);
    return judgment;
}
