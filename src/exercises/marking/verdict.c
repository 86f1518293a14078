#include "exercises/marking/verdict.h"

#include "base/minmax.h"
#include "text/number.h"
#include "text/unicode.h"

enum {
    DOUBTS_KEPT = 8
};

/* The last unread line of a part, or 0. SIZE_MAX if any unread line may overrule all others. */
static size_t last_unread_line(const struct statements *statements, size_t part) {
    size_t line = 0;
    for (size_t i = 0; i < statements->count; i++) {
        const struct statement *at = &statements->items[i];
        /* A line with a wrong sum was read, and hides nothing. */
        if (at->kind == STATES_UNREAD && !at->is_guess && (at->may_overrule || at->part == part)) {
            line = at->may_overrule ? SIZE_MAX : max_size(line, at->line);
        }
    }
    return line;
}

/*
 * An order that was guessed at, and came out right, was read rightly. Numbers with no label that
 * are hardly ever right may be something else, such as a count; and sets that nearly always lack
 * nodes may hold only what is new.
 */
static bool is_sure(const struct grade *grade, const struct fault *fault) {
    const size_t *guesses = grade->answer.guesses;
    const struct mark *marks = grade->replay.marks;
    const struct mark *mark = &marks[fault->aspect];
    bool is_other_notation = (fault->is_bare || fault->kind == FAULT_SET_LACKS) &&
                             mark->right < 2 && 2 * mark->right < mark->given &&
                             grade->mistake <= MISTAKE_WRONG_VALUE;
    return fault->kind != FAULT_NONE && !fault->is_doubtful && !is_other_notation &&
           !grade->replay.has_untried_choices && guesses[fault->aspect] == 0 &&
           (guesses[ASPECT_ORDER] == 0 || marks[ASPECT_ORDER].first.kind == FAULT_NONE);
}

/* A path or a cost that no order could give is wrong, if it comes after all that was not read. */
static bool has_wrong_ending(struct grader *grader, struct grade *grade, size_t unread) {
    const struct answer *whole = &grade->answer;
    struct answer ending = {.has_row_first = whole->has_row_first, .leaves_order_open = true};
    ending.path.is_given = whole->guesses[ASPECT_PATH] == 0 && whole->lines[ASPECT_PATH] > unread;
    if (whole->guesses[ASPECT_COST] == 0 && whole->lines[ASPECT_COST] > unread) {
        ending.cost = whole->cost;
    }
    for (size_t i = 0; ending.path.is_given && i < whole->path.count; i++) {
        ARRAY_PUSH(&ending.path, mention_copy(&whole->path.items[i]));
    }
    struct grade other = grader_mark_answer(grader, ending);
    bool is_wrong = is_sure(&other, replay_first_fault(&other.replay));
    grade_free(is_wrong ? grade : &other);
    *grade = is_wrong ? other : *grade;
    return is_wrong;
}

static void note_why_unsure(const struct grade *grade, struct doubts *doubts) {
    const struct fault *first = replay_first_fault(&grade->replay);
    const size_t *guesses = grade->answer.guesses;
    size_t line = guesses[first->aspect] > 0 ? guesses[first->aspect] : guesses[ASPECT_ORDER];
    line = first->is_doubtful || (line == 0 && !grade->replay.has_untried_choices) ? first->line
                                                                                   : line;
    doubts_add(doubts, line,
               line > 0
                   ? MSG_DOUBT_GUESS
                   : (grade->replay.has_untried_choices ? MSG_DOUBT_CHOICES : MSG_DOUBT_BLANK));
}

void verdict_decide(struct grader *grader, const struct statements *statements, size_t part,
                    struct grade *grade, struct doubts *doubts) {
    const struct answer *answer = &grade->answer;
    size_t unread = last_unread_line(statements, part);
    size_t remark = 0;
    for (size_t i = statements->count; i-- > 0;) {
        const struct statement *at = &statements->items[i];
        remark = at->kind == STATES_REMARK && at->part == part ? at->line : remark;
    }
    bool is_empty = answer->steps.count == 0 && !answer->path.is_given && !answer->cost.is_given;
    grade->verdict = VERDICT_NEEDS_A_LOOK;
    grade->is_partly_read = unread > 0 || answer->rivals[0] > 0;
    if (answer->rivals[0] > 0 && !answer->is_from_sheet) {
        doubts_add(doubts, answer->rivals[0],
                   answer->rivals[0] == answer->rivals[1] ? MSG_DOUBT_GUESS : MSG_DOUBT_RIVAL);
        doubts_add(doubts, answer->rivals[1], MSG_DOUBT_RIVAL);
    } else if (grade_is_correct(grade)) {
        grade->verdict = unread == 0 ? VERDICT_CORRECT : VERDICT_NEEDS_A_LOOK;
    } else if (is_empty && remark > 0) {
        doubts_add(doubts, remark, MSG_DOUBT_WORDS);
    } else {
        bool is_wrong = false;
        for (enum aspect aspect = 0; unread == 0 && aspect < ASPECT_COUNT; aspect++) {
            is_wrong |= answer->is_from_sheet || is_sure(grade, &grade->replay.marks[aspect].first);
        }
        if (!is_wrong && unread == 0) {
            note_why_unsure(grade, doubts);
        }
        grade->verdict = is_wrong || has_wrong_ending(grader, grade, unread) ? VERDICT_WRONG
                                                                             : VERDICT_NEEDS_A_LOOK;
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
