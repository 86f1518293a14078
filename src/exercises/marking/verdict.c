#include "exercises/marking/verdict.h"

#include "text/number.h"
#include "text/unicode.h"

#include <string.h>

enum {
    DOUBTS_KEPT = 8,
    MOST_NODES_IN_COMMENT = 3,
    MOST_ASIDES = 200 /* since each takes a search to check */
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

static bool names(const struct statement *unread, astar_node node) {
    return mentions_count(&unread->nodes, unread->nodes.count, node) > 0;
}

/*
 * A wrong step stands if a later line is about other nodes. After a right order, a wrong path or
 * cost stands if an earlier line is no result.
 */
static bool stands_despite(const struct grade *grade, const struct statement *unread) {
    const struct fault *first = replay_first_fault(&grade->replay);
    if (unread->is_guess || first->line == 0 || !is_sure(grade, first)) {
        return false;
    }
    if (first->step == 0) {
        return first->line > unread->line && !unread->is_yes &&
               unread->nodes.count <= MOST_NODES_IN_COMMENT;
    }
    bool is_about_it = names(unread, first->written.node) || grade->answer.has_row_first;
    for (size_t i = 0; i < first->expected_count; i++) {
        is_about_it |= names(unread, first->expected[i].node);
    }
    return first->line < unread->line && !is_about_it &&
           (first->aspect == ASPECT_ORDER || unread->nodes.count > 0);
}

/*
 * Beside a right answer an aside must be true. Beside a wrong one it matters only if it may be a
 * step, take one back, or be a second path.
 */
static bool is_troubling(struct grader *grader, const struct grade *grade,
                         const struct statement *aside) {
    const struct fault *first = replay_first_fault(&grade->replay);
    if (first->kind != FAULT_NONE && aside->kind == STATES_DETOUR) {
        return first->step == 0 || !aside_is_true(grader, grade, aside);
    }
    return (first->kind == FAULT_NONE || aside->kind >= STATES_UNTAKEN || aside->is_yes) &&
           !aside_is_true(grader, grade, aside);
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
    bool is_empty = answer->steps.count + answer->finals.count == 0 && !answer->path.is_given &&
                    !answer->cost.is_given;
    bool is_decided = grade_is_correct(grade) || answer->is_from_sheet;
    for (enum aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        is_decided |= is_sure(grade, &grade->replay.marks[aspect].first);
    }
    if (answer->excess > 0) {
        doubts_add(doubts, answer->excess, MSG_DOUBT_EXCESS);
    }
    size_t asides = 0;
    /* A sum that does not add up hides nothing, so it only keeps an answer from being correct. */
    for (const struct statement *at = statements->items;
         at != NULL && at < statements->items + statements->count; at++) {
        if (at->part != part) {
            continue;
        }
        if (at->kind == STATES_EXCESS) {
            doubts_add(doubts, at->line, MSG_DOUBT_EXCESS);
        } else if (at->kind == STATES_BAD_SUM && grade_is_correct(grade)) {
            doubts_add(doubts, at->line, MSG_DOUBT_SUM);
        } else if (at->kind == STATES_UNREAD && !stands_despite(grade, at)) {
            doubts_add(doubts, at->line, MSG_DOUBT_UNREAD);
        } else if (at->kind >= STATES_HELD &&
                   (++asides > MOST_ASIDES || is_troubling(grader, grade, at))) {
            doubts_add(doubts, at->line, MSG_DOUBT_ASIDE);
        } else if (at->kind == STATES_REMARK && is_empty) {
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
