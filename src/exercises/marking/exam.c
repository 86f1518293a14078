#include "exercises/marking/exam.h"

#include "base/memory.h"
#include "exercises/marking/feedback.h"
#include "teach/describe.h"
#include "teach/distance_table.h"
#include "text/number.h"

#include <math.h>
#include <string.h>
#include <strings.h>

enum {
    TRACE_WEIGHT = 4 /* against 1 for a question; the manual states this */
};

bool exam_open(struct exam *exam, const struct problem *problem, struct diagnostic *error) {
    *exam = (struct exam){.problem = problem};
    bool is_open = tasks_list(&problem->tasks, problem->map, &problem->setup, problem->source,
                              &exam->tasks, error);
    exam->lexicon = lexicon_open(problem->map, &exam->tasks);
    exam->graders = memory_new(exam->tasks.count, sizeof *exam->graders);
    for (size_t i = 0; is_open && i < exam->tasks.count; i++) {
        is_open = grader_open(&exam->graders[i], problem->map, &exam->tasks.items[i].setup, error);
    }
    if (is_open && problem->setup.goal_count == 0) {
        struct distance_table table;
        is_open = distance_table_open(&table, problem->map, &exam->tasks.items->setup, error);
        distance_table_free(&table);
    }
    return is_open && (!tasks_ask_about_h(&problem->tasks) ||
                       audit_run(problem->map, task_list_h(&exam->tasks), &exam->audit, error));
}

void exam_close(struct exam *exam) {
    for (size_t i = 0; i < exam->tasks.count; i++) {
        grader_close(&exam->graders[i]);
    }
    free(exam->graders);
    lexicon_close(&exam->lexicon);
    task_list_free(&exam->tasks);
    audit_free(&exam->audit);
    *exam = (struct exam){.problem = NULL};
}

enum yes_or_no exam_verdict(const struct exam *exam, enum ask ask, enum language language,
                            struct buffer *why) {
    static const enum message verdicts[ASKS_ABOUT_H][2] = {
        {MSG_GRADE_NOT_ADMISSIBLE, MSG_GRADE_ADMISSIBLE},
        {MSG_GRADE_NOT_CONSISTENT, MSG_GRADE_CONSISTENT}};
    const struct audit *audit = &exam->audit;
    bool holds = ask == ASK_ADMISSIBLE ? audit->admissible : audit->consistent;
    /* With every edge in order, what is inconsistent is a goal's h. */
    const struct findings *findings = ask == ASK_CONSISTENT && audit->inconsistent_edges.count > 0
                                          ? &audit->inconsistent_edges
                                          : &audit->overestimates;
    if (why != NULL) {
        paragraph_join(why, language, message_text(language, verdicts[ask][holds]));
        paragraph_join(why, language,
                       holds ? "" : audit_describe_finding(language, audit, findings->worst).text);
    }
    return holds ? SAYS_YES : SAYS_NO;
}

struct sentence exam_part_name(const struct exam *exam, size_t index, enum language language) {
    const struct task *task = &exam->tasks.items[index];
    return SAY(
        language, MSG_SHEET_PART_NAMED,
        {"part", SAY(language, MSG_SHEET_PART, {"number", number_count(index + 1).text}).text},
        {"run", describe_run(language, &task->setup, &task->own).text});
}

const char *verdict_word(enum verdict verdict) {
    static const char *const words[VERDICT_COUNT] = {"correct", "wrong", "needs-a-look", "missing"};
    return words[verdict];
}

static void add_up(const struct exam *exam, struct paper *paper) {
    double sum = 0;
    double whole = 0;
    for (size_t i = 0; i < paper->count; i++) {
        sum += TRACE_WEIGHT * paper->items[i].score;
        whole += TRACE_WEIGHT;
    }
    for (enum ask ask = 0; ask < ASKS_ABOUT_H; ask++) {
        if (exam->problem->tasks.asks[ask] || paper->says[ask] != SAYS_NOTHING) {
            sum += paper->says[ask] == exam_verdict(exam, ask, LANGUAGE_EN, NULL);
            whole++;
        }
    }
    const double rounding = 1e-9;
    paper->score = floor(100 * sum / whole + rounding) / 100;
    paper->verdict = paper->doubts.count > 0 ? VERDICT_NEEDS_A_LOOK
                                             : (sum >= whole ? VERDICT_CORRECT : VERDICT_WRONG);
}

/* Notes the replies about h. False if it is all remarks. */
static bool look_over(const struct statements *statements, struct paper *paper) {
    size_t lines[ASKS_ABOUT_H] = {0};
    bool has_work = false;
    bool has_remark = false;
    for (size_t i = 0; i < statements->count; i++) {
        const struct statement *at = &statements->items[i];
        has_work |= statement_says_something(at) || at->is_headed || at->kind >= STATES_UNREAD;
        has_remark |= at->kind == STATES_REMARK;
        if (at->kind == STATES_ADMISSIBLE || at->kind == STATES_CONSISTENT) {
            size_t ask = at->kind - STATES_ADMISSIBLE;
            if (paper->says[ask] == (at->is_yes ? SAYS_NO : SAYS_YES)) {
                doubts_add(&paper->doubts, lines[ask], MSG_DOUBT_RIVAL);
                doubts_add(&paper->doubts, at->line, MSG_DOUBT_RIVAL);
            }
            lines[ask] = at->line;
            paper->says[ask] = at->is_yes ? SAYS_YES : SAYS_NO;
        }
    }
    return has_work || !has_remark;
}

bool exam_mark(struct exam *exam, const struct source *source, struct paper *paper,
               struct diagnostic *error) {
    struct place place = {source->name, 0};
    *paper = (struct paper){0};
    if (strncasecmp(source->text, "<!DOCTYPE", strlen("<!DOCTYPE")) == 0) {
        return FAIL(error, place, MSG_ANSWER_IS_PAGE, NO_FILLS);
    }
    if (!answer_fits_limit(source, error)) {
        return false;
    }
    struct statements statements =
        answer_read(&exam->lexicon, source, tasks_ask_about_h(&exam->problem->tasks));
    bool has_work =
        look_over(&statements, paper) ||
        FAIL(error, place, MSG_ANSWER_NO_TRACE,
             {"example",
              node_name_in_list(exam->problem->map, exam->tasks.items->setup.start).text});
    for (size_t i = 0; has_work && i < exam->tasks.count; i++) {
        ARRAY_PUSH(paper, grader_mark(&exam->graders[i], &statements, i,
                                      &exam->problem->tasks.asks[ASK_ORDER]));
        verdict_weigh(&exam->graders[i], &statements, i, &paper->items[i], &paper->doubts);
    }
    if (has_work) {
        doubts_quote(&paper->doubts, source);
        add_up(exam, paper);
    }
    statements_free(&statements);
    return has_work;
}

size_t paper_first_wrong(const struct paper *paper) {
    for (size_t i = 0; i < paper->count; i++) {
        if (!grade_is_correct(&paper->items[i])) {
            return i;
        }
    }
    return 0;
}

void paper_write_feedback(enum language language, const struct exam *exam,
                          const struct paper *paper, struct buffer *out) {
    doubts_write(language, &paper->doubts, out);
    bool lacks_part = false;
    for (size_t i = 0; paper->count > 1 && paper->doubts.count > 0 && i < paper->count; i++) {
        lacks_part |= paper->items[i].answer.steps.count + paper->items[i].answer.finals.count == 0;
    }
    paragraph_join(out, language, lacks_part ? message_text(language, MSG_DOUBT_PARTS) : "");
    for (size_t i = 0; i < paper->count; i++) {
        if (paper->count > 1) {
            paragraph_join(
                out, language,
                SAY(language, MSG_GRADE_OF_PART, {"part", exam_part_name(exam, i, language).text})
                    .text);
        }
        feedback_write(language, &exam->graders[i], &paper->items[i], paper->doubts.count == 0,
                       out);
    }
    for (enum ask ask = 0; ask < ASKS_ABOUT_H; ask++) {
        if (paper->says[ask] != SAYS_NOTHING ||
            (exam->problem->tasks.asks[ask] && paper->doubts.count == 0)) {
            enum yes_or_no says = paper->says[ask];
            bool is_right = says == exam_verdict(exam, ask, language, out);
            enum message if_wrong =
                says == SAYS_NOTHING ? MSG_GRADE_SAID_NOTHING : MSG_GRADE_SAID_OTHERWISE;
            paragraph_join(out, language,
                           message_text(language, is_right ? MSG_GRADE_SAID_SO : if_wrong));
        }
    }
}

void paper_free(struct paper *paper) {
    for (size_t i = 0; i < paper->count; i++) {
        grade_free(&paper->items[i]);
    }
    ARRAY_FREE(&paper->doubts);
    ARRAY_FREE(paper);
}
