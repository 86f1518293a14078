/* A table of marks: a row for each answer or each student, and a count of the class's mistakes. */
#ifndef CLI_REPORTS_GRADE_REPORT_H
#define CLI_REPORTS_GRADE_REPORT_H

#include "cli/command.h"
#include "exercises/class/pairing.h"
#include "exercises/marking/exam.h"
#include "text/table.h"

enum report_format {
    REPORT_TEXT,
    REPORT_CSV,
    REPORT_JSON
};

/* Rows are written as they come, so that no more than one sheet need be open at a time. */
struct report {
    const struct invocation *invocation;
    enum report_format format;
    bool has_sheets;
    bool has_roster;
    struct buffer rows; /* for people, each student's feedback */
    struct table table; /* for people, or CSV */
    size_t count;
    size_t verdicts[VERDICT_COUNT];
    size_t mistakes[MISTAKE_COUNT]; /* among the wrong traces */
    struct buffer missing;          /* those students' names, or else their sheets' numbers */
};

/* Fails if --out names one of the files that are to be marked, or one that they are marked by. */
bool report_spares_inputs(const struct invocation *invocation, const struct homework *homework,
                          const struct pile *pile, struct diagnostic *error);
/* It obeys --format, --feedback, --out and --force. */
struct report report_begin(const struct invocation *invocation, const struct homework *homework);
void report_add_paper(struct report *report, const struct pairing *pairing, const struct exam *exam,
                      const struct paper *paper);
/* For work that is all right or all wrong, such as a program. `diagnoses` are split by spaces. */
void report_add_judgment(struct report *report, const struct pairing *pairing, bool is_correct,
                         const char *diagnoses, const char *feedback);
/* Prints why the file needs a look, too. */
void report_add_doubt(struct report *report, const struct pairing *pairing,
                      const struct diagnostic *doubt);
void report_add_missing(struct report *report, const struct pairing *pairing);
/* The language that feedback must be in: only a report for people is translated. */
enum language report_language(const struct report *report);
/* Prints the report, if asked to, and frees it. */
enum exit_status report_end(struct report *report, bool prints);

#endif
