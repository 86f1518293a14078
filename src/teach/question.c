#include "teach/question.h"

#include "teach/describe.h"
#include "teach/question/kinds.h"
#include "teach/words.h"
#include "text/number.h"

enum {
    STEPS_BETWEEN_VALUES = 3
};

bool question_wants_number(const struct question *question) {
    return question->kind == QUESTION_G || question->kind == QUESTION_H ||
           question->kind == QUESTION_F;
}

static uint64_t right_choices(const struct question *question) {
    uint64_t right = 0;
    for (size_t i = 0; i < question->choice_count; i++) {
        right |= (uint64_t)question->choices[i].is_right << i;
    }
    return right;
}

bool question_wants_several(const struct question *question) {
    uint64_t right = right_choices(question);
    return (right & (right - 1)) != 0;
}

astar_node question_secret(const struct question *question) {
    return question_wants_number(question) ? question->node : ASTAR_NO_NODE;
}

static bool has_next(struct snapshot now) {
    return snapshot_status(now) == RUN_SEARCHING && snapshot_counters(now).open > 0 &&
           now.at == run_end_of_step(now.run, snapshot_step(now));
}

static bool has_f(struct snapshot now) {
    return algorithm_words(run_setup(now.run)->options.algorithm)->entries->has_f;
}

/* Why a value cannot be worked out, or MSG_NONE. */
static enum message value_obstacle(const struct question *question, struct snapshot now) {
    struct workings workings = workings_of(LANGUAGE_EN, question, now);
    const struct astar_options *options = &workings.setup->options;
    if (options->mistake != ASTAR_NO_MISTAKE) {
        return MSG_QUESTION_MISTAKEN;
    }
    if (question->kind != QUESTION_G && !has_f(now) &&
        !(question->kind == QUESTION_H && workings_measure_h(&workings))) {
        return MSG_QUESTION_NO_F;
    }
    if (question->kind == QUESTION_H) {
        if (!astar_uses_h(options->algorithm)) {
            return MSG_QUESTION_NO_H;
        }
        if (workings_measure_h(&workings)) {
            return MSG_NONE;
        }
        /* Otherwise it is worked back from f, which a small weight blurs and a maximum hides. */
        if (options->weight < ASTAR_UNIT || workings_formula(&workings) == ASTAR_F_HALFWAY) {
            return MSG_QUESTION_H_UNKNOWABLE;
        }
    }
    if (workings.info.state == ASTAR_UNSEEN) {
        return MSG_QUESTION_NOT_SEEN;
    }
    if (workings.info.h == ASTAR_INFINITY && options->heuristic == ASTAR_H_TABLE) {
        return question->kind == QUESTION_G ? MSG_NONE : MSG_QUESTION_DEAD_END;
    }
    return workings.info.f == ASTAR_INFINITY ? MSG_OVERFLOW : MSG_NONE;
}

bool question_is_askable(const struct question *question, struct snapshot now, struct place place,
                         struct diagnostic *error) {
    struct number step = number_count(snapshot_step(now));
    if (question->kind == QUESTION_NEXT) {
        return has_next(now) || FAIL(error, place, MSG_QUESTION_NO_NEXT, {"step", step.text});
    }
    enum message obstacle =
        question_wants_number(question) ? value_obstacle(question, now) : MSG_NONE;
    return obstacle == MSG_NONE || FAIL(error, place, obstacle, {"step", step.text},
                                        {"node", node_name(run_map(now.run), question->node).text});
}

struct sentence question_prompt(enum language language, const struct question *question,
                                struct snapshot now) {
    if (question_wants_number(question)) {
        struct workings workings = workings_of(language, question, now);
        return workings_prompt(&workings);
    }
    if (question->kind == QUESTION_NEXT) {
        return SAY(language, MSG_QUESTION_NEXT,
                   {"algorithm", describe_algorithm(language, run_setup(now.run))});
    }
    struct sentence prompt = {""};
    sentence_add(&prompt, question->prompt);
    return prompt;
}

static struct judgment choice_judge(enum language language, const struct question *question,
                                    uint64_t chosen) {
    if (chosen == 0) {
        return (struct judgment){ANSWER_UNREADABLE,
                                 .reason = SAY(language, MSG_QUESTION_PICK, NO_FILLS)};
    }
    uint64_t right = right_choices(question);
    bool lacks_one = question_wants_several(question) && (right & ~chosen) != 0;
    return (struct judgment){
        chosen == right ? ANSWER_RIGHT : ANSWER_WRONG,
        .hint = SAY(language, lacks_one ? MSG_QUESTION_HINT_MORE : MSG_NONE, NO_FILLS)};
}

struct judgment question_judge(enum language language, const struct question *question,
                               struct snapshot now, struct response answer) {
    if (question_wants_number(question)) {
        struct workings workings = workings_of(language, question, now);
        return workings_judge(&workings, answer.text != NULL ? answer.text : "");
    }
    return question->kind == QUESTION_NEXT ? next_judge(language, now, answer.node)
                                           : choice_judge(language, question, answer.choices);
}

struct answer_key question_key(enum language language, const struct question *question,
                               struct snapshot now) {
    if (!question_wants_number(question)) {
        return question->kind == QUESTION_NEXT ? next_key(language, now)
                                               : (struct answer_key){.node = ASTAR_NO_NODE};
    }
    struct workings workings = workings_of(language, question, now);
    struct answer_key key = {.node = ASTAR_NO_NODE, .reason = workings_explain(&workings)};
    sentence_add(&key.text, number_cost(workings_value(&workings), workings.decimals).text);
    return key;
}

const char *answer_mark_text(enum language language, enum answer_mark mark) {
    static const enum message words[] = {MSG_QUESTION_RIGHT, MSG_QUESTION_TIED, MSG_QUESTION_WRONG};
    return mark == ANSWER_UNREADABLE ? "" : message_text(language, words[mark]);
}

/* The last node that this step put in the open set, or ASTAR_NO_NODE. */
static astar_node last_opened(struct snapshot now) {
    for (moment at = now.at; at > 0; at--) {
        struct run_event event = run_event_at(now.run, at);
        if (event.kind != ASTAR_NEIGHBOR) {
            break;
        }
        if (astar_opens(event.outcome)) {
            return event.values.node;
        }
    }
    return ASTAR_NO_NODE;
}

/* Takes turns among the values, and passes over one that the prompt would have to give away. */
static struct question value_question(struct snapshot now, astar_node node) {
    static const enum question_kind turns[] = {QUESTION_F, QUESTION_G, QUESTION_H};
    size_t turn = snapshot_step(now) / STEPS_BETWEEN_VALUES % COUNT_OF(turns);
    struct question question = {.kind = turns[turn], .node = node};
    struct workings workings = workings_of(LANGUAGE_EN, &question, now);
    if (workings.info.h == ASTAR_INFINITY || !has_f(now)) {
        question.kind = QUESTION_G;
    } else if (workings_ask_h(&workings) && !workings_measure_h(&workings)) {
        question.kind = workings_formula(&workings) == ASTAR_F_H ? QUESTION_G : QUESTION_F;
    }
    return question;
}

bool question_for_prediction(struct snapshot now, struct question *question) {
    *question = (struct question){.kind = QUESTION_NONE, .node = ASTAR_NO_NODE};
    if (!has_next(now)) {
        return false;
    }
    /* With one open node there is nothing to predict about the next. */
    bool wants_value = snapshot_counters(now).open == 1 ||
                       snapshot_step(now) % STEPS_BETWEEN_VALUES == STEPS_BETWEEN_VALUES - 1;
    astar_node node = wants_value ? last_opened(now) : ASTAR_NO_NODE;
    if (node == ASTAR_NO_NODE || run_setup(now.run)->options.mistake != ASTAR_NO_MISTAKE ||
        snapshot_inspect(now, node).state != ASTAR_OPEN) {
        question->kind = QUESTION_NEXT;
    } else {
        *question = value_question(now, node);
    }
    return true;
}
