#include "exercises/marking/verdict.h"

#include "text/number.h"
#include "text/unicode.h"

#include <string.h>

enum {
    DOUBTS_KEPT = 8
};

/*
 * An order that was guessed at, and came out right, was read rightly. Numbers with no label that
 * are hardly ever right may be something else, such as a count; lines of values in no known order
 * may be workings; and sets that nearly always lack nodes may hold only what is new.
 */
static bool is_sure(const struct grade *grade, const struct fault *fault) {
    const size_t *guesses = grade->answer.guesses;
    const struct mark *marks = grade->replay.marks;
    const struct mark *mark = &marks[fault->aspect];
    bool is_other_notation = (fault->is_bare || fault->kind == FAULT_SET_LACKS) &&
                             mark->right < 2 && 2 * mark->right < mark->given &&
                             grade->mistake <= MISTAKE_WRONG_VALUE;
    enum fault_kind in_order = marks[ASPECT_ORDER].first.kind;
    is_other_notation |= grade->answer.may_be_workings && in_order != FAULT_NONE &&
                         in_order != FAULT_MISSING && grade->mistake == MISTAKE_NONE;
    return fault->kind != FAULT_NONE && !fault->is_doubtful && !is_other_notation &&
           !grade->replay.has_untried_choices && guesses[fault->aspect] == 0 &&
           (guesses[ASPECT_ORDER] == 0 || in_order == FAULT_NONE);
}

/* A path that no order could give is wrong, however the steps are read. */
static bool has_impossible_path(struct grader *grader, const struct answer *answer) {
    if (!answer->path.is_given || answer->guesses[ASPECT_PATH] > 0) {
        return false;
    }
    struct rules rules = grader_rules(grader, MISTAKE_NONE, false);
    struct answer path = {.path = answer->path, .leaves_order_open = true};
    struct replay replay = replay_answer(&rules, &path, (struct habits){0});
    ARRAY_FREE(&replay.path);
    return replay.marks[ASPECT_PATH].right == 0 && !replay.has_untried_choices;
}

/* Whether the number is the cost, or one that the search ends up holding for one of the nodes. */
static bool is_borne_out(struct written_value number, const struct mentions *nodes,
                         const astar_search *search) {
    bool is_so = written_value_agrees(number, astar_path_cost(search));
    for (size_t i = 0; i < nodes->count; i++) {
        struct astar_info info = astar_inspect(search, nodes->items[i].node);
        is_so |= written_value_agrees(number, info.g) || written_value_agrees(number, info.h) ||
                 written_value_agrees(number, info.f);
    }
    return is_so;
}

/*
 * A comment leaves a grade as it is in two cases. The answer is whole and right, and the comment
 * has only true numbers and adds no step. Or the order is right, and a later path or cost is not.
 */
static bool changes_nothing(struct grader *grader, const struct grade *grade,
                            const struct statement *comment) {
    const struct answer *answer = &grade->answer;
    const struct fault *first = replay_first_fault(&grade->replay);
    if (first->kind != FAULT_NONE) {
        return first->step == 0 && first->line > comment->line && is_sure(grade, first);
    }
    bool is_so = !comment->is_guess && answer->steps.count > 0 &&
                 (answer->path.is_given || answer->cost.is_given) &&
                 map_kind(grader->map)->lists_names;
    for (size_t i = 0; is_so && comment->is_yes && i < comment->nodes.count; i++) {
        size_t step = 0;
        while (step < answer->steps.count &&
               answer->steps.items[step].node != comment->nodes.items[i].node) {
            step++;
        }
        is_so = step < answer->steps.count;
    }
    astar_search *search = grader->searches[MISTAKE_NONE][false];
    for (int i = 0; is_so && i < comment->nodes.items->bare_count; i++) {
        astar_run(search);
        is_so = is_borne_out(comment->nodes.items->bare[i], &comment->nodes, search);
    }
    return is_so;
}

static void note_why_unsure(const struct grade *grade, struct doubts *doubts) {
    const struct fault *first = replay_first_fault(&grade->replay);
    size_t line = first->is_doubtful ? 0 : grade->answer.guesses[ASPECT_ORDER];
    line = line > 0 ? line : first->line;
    enum message why = line > 0 ? MSG_DOUBT_GUESS : MSG_DOUBT_BLANK;
    doubts_add(doubts, line, grade->replay.has_untried_choices ? MSG_DOUBT_CHOICES : why);
}

void verdict_weigh(struct grader *grader, const struct statements *statements, size_t part,
                   const struct grade *grade, struct doubts *doubts) {
    const struct answer *answer = &grade->answer;
    bool is_empty = answer->steps.count == 0 && !answer->path.is_given && !answer->cost.is_given;
    bool is_decided = grade_is_correct(grade) || answer->is_from_sheet;
    for (enum aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        is_decided |= is_sure(grade, &grade->replay.marks[aspect].first);
    }
    /* A sum that does not add up hides nothing, so it only keeps an answer from being correct. */
    for (const struct statement *at = statements->items;
         at != NULL && at < statements->items + statements->count; at++) {
        if (at->part == part && at->kind == STATES_BAD_SUM && grade_is_correct(grade)) {
            doubts_add(doubts, at->line, MSG_DOUBT_SUM);
        } else if (at->part == part && at->kind == STATES_COMMENT &&
                   !changes_nothing(grader, grade, at)) {
            doubts_add(doubts, at->line, MSG_DOUBT_UNREAD);
        } else if (at->part == part && at->kind == STATES_REMARK && is_empty) {
            doubts_add(doubts, at->line, MSG_DOUBT_WORDS);
        }
    }
    if (answer->rivals[0] > 0 && !answer->is_from_sheet) {
        doubts_add(doubts, answer->rivals[0],
                   answer->rivals[0] == answer->rivals[1] ? MSG_DOUBT_GUESS : MSG_DOUBT_RIVAL);
        doubts_add(doubts, answer->rivals[1], MSG_DOUBT_RIVAL);
    } else if (!is_decided && doubts->count == 0 && !has_impossible_path(grader, answer)) {
        note_why_unsure(grade, doubts);
    }
}

/* ---- Doubts ---- */

void doubts_add(struct doubts *doubts, size_t line, enum message why) {
    for (size_t i = 0; i < doubts->count; i++) {
        if (doubts->items[i].line == line) {
            return;
        }
    }
    if (doubts->count < DOUBTS_KEPT) {
        ARRAY_PUSH(doubts, (struct doubt){line, why, ""});
    } else {
        doubts->more++;
    }
}

void doubts_quote(struct doubts *doubts, const struct source *source) {
    struct lines lines = lines_open(source);
    for (char *line = NULL; doubts->count > 0 && (line = lines_next_filled(&lines)) != NULL;) {
        for (char *tab = line; (tab = strchr(tab, '\t')) != NULL;) {
            *tab = ' ';
        }
        for (size_t i = 0; i < doubts->count; i++) {
            if (doubts->items[i].line == lines.place.line) {
                unicode_copy(doubts->items[i].text, sizeof doubts->items[i].text, line);
            }
        }
    }
    lines_close(&lines);
}

void doubts_write(enum language language, const struct doubts *doubts, struct buffer *out) {
    for (size_t i = 0; i < doubts->count; i++) {
        const struct doubt *doubt = &doubts->items[i];
        paragraph_join(out, language,
                       SAY(language, doubt->why, {"line", number_count(doubt->line).text},
                           {"text", doubt->text})
                           .text);
    }
    if (doubts->more > 0) {
        paragraph_join(
            out, language,
            SAY(language, MSG_DOUBT_MORE, {"count", number_count(doubts->more).text}).text);
    }
}
