/* Marks answers to all that a sheet sets: a trace of each search, and its questions about h. */
#ifndef EXERCISES_MARKING_EXAM_H
#define EXERCISES_MARKING_EXAM_H

#include "exercises/answers/cover.h"
#include "exercises/answers/read.h"
#include "exercises/marking/verdict.h"
#include "maps/problem.h"
#include "teach/audit.h"

enum yes_or_no {
    SAYS_NOTHING,
    SAYS_YES,
    SAYS_NO
};

struct exam {
    const struct problem *problem;
    struct task_list tasks;
    struct lexicon lexicon;
    struct grader *graders; /* one a task */
    struct audit audit;     /* if h is asked about */
};

/* The problem must outlive the exam, which must not be moved. Close it whether or not this
 * succeeds. */
bool exam_open(struct exam *exam, const struct problem *problem, struct diagnostic *error);
void exam_close(struct exam *exam);
/* The right answer to a question about h, and appends why. `why` may be NULL. */
enum yes_or_no exam_verdict(const struct exam *exam, enum ask ask, enum language language,
                            struct buffer *why);
/* "Part 2: DFS" */
struct sentence exam_part_name(const struct exam *exam, size_t index, enum language language);

enum verdict {
    VERDICT_CORRECT,
    VERDICT_WRONG,
    VERDICT_NEEDS_A_LOOK, /* which has no score */
    VERDICT_MISSING,      /* nothing was handed in */
    VERDICT_COUNT
};

/* As scripts read it: "needs-a-look". */
const char *verdict_word(enum verdict verdict);

/* One student's answer, marked. */
struct paper {
    ARRAY_OF(struct grade); /* one a task */
    enum yes_or_no says[ASKS_ABOUT_H];
    enum verdict verdict;
    double score;

    struct doubts doubts;
};

/* Fails if it is too large, or holds no work at all. Free the paper either way. */
bool exam_mark(struct exam *exam, const struct source *source, struct paper *paper,
               struct diagnostic *error);
/* The first task whose trace is wrong, or else the first. */
size_t paper_first_wrong(const struct paper *paper);
/* Appends one paragraph, to the student. */
void paper_write_feedback(enum language language, const struct exam *exam,
                          const struct paper *paper, struct buffer *out);
void paper_free(struct paper *paper);

#endif
