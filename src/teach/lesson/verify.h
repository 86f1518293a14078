/* Checks all that a lesson says and refers to against real searches. */
#ifndef TEACH_LESSON_VERIFY_H
#define TEACH_LESSON_VERIFY_H

#include "teach/lesson.h"

struct lesson_report {
    struct notes faults;   /* false claims, broken references and stray asterisks, by line */
    struct notes warnings; /* numbers in the text that no claim on their page backs; maps' notes */
    size_t claims;
    size_t claims_true;
    size_t questions;
};

/* `flag_overrides` may be NULL. */
struct lesson_report lesson_verify(const struct lesson *lesson,
                                   const struct settings *flag_overrides);
void lesson_report_free(struct lesson_report *report);

/* Fails, at the claim's line, with the truth or with why the claim cannot be read. */
bool claim_verify(const struct claim *claim, struct place place, const struct setup *setup,
                  struct snapshot now, struct diagnostic *error);
/* Notes each number in a page's words that none of its claims, runs or options holds. */
void page_note_unbacked(const struct lesson *lesson, const struct page *page, struct notes *notes);
/* Notes if the right choice is the longest in most of the questions. */
void lesson_note_long_answers(const struct lesson *lesson, struct notes *notes);

#endif
