/* The report of astar grade: a row for each answer, and a count of the class's mistakes. */
#ifndef CLI_REPORTS_GRADE_REPORT_H
#define CLI_REPORTS_GRADE_REPORT_H

#include "cli/command.h"
#include "exercises/marking/exam.h"
#include "text/table.h"

enum report_format {
    REPORT_TEXT,
    REPORT_CSV,
    REPORT_JSON
};

/* Whose answer a row is. */
struct sender {
    const char *file; /* empty if the answer is missing */
    uint64_t sheet;   /* 0 unless a folder of sheets was given, and one was found for it */
    const struct cover *cover;
};

/* Rows are written as they come, so that no more than one sheet need be open at a time. */
struct report {
    const struct invocation *invocation;
    enum report_format format;
    bool is_of_class;
    struct buffer rows; /* for people, each student's feedback */
    struct table table; /* for people */
    size_t count;
    size_t verdicts[VERDICT_COUNT];
    size_t mistakes[MISTAKE_COUNT]; /* among the wrong traces */
    struct buffer missing;          /* those sheets' numbers */
};

struct report report_begin(const struct invocation *invocation, bool is_of_class);
void report_add_paper(struct report *report, struct sender sender, const struct exam *exam,
                      const struct paper *paper);
void report_add_unreadable(struct report *report, struct sender sender,
                           const struct diagnostic *error);
void report_add_missing(struct report *report, uint64_t sheet);
/* Prints the report, if asked to, and frees it. */
enum exit_status report_end(struct report *report, bool prints);

#endif
