/* What astar test prints. */
#ifndef CLI_REPORTS_TEST_REPORT_H
#define CLI_REPORTS_TEST_REPORT_H

#include "cli/command.h"
#include "exercises/programs/tester.h"

void test_report_text(enum language language, const struct test_result *result, struct buffer *out);
/* One paragraph, with no maps, for a table of marks. */
void test_report_brief(enum language language, const struct test_result *result,
                       struct buffer *out);
/* `hookup` is NULL for a command. */
void test_report_json(const struct test_result *result, const struct hookup *hookup,
                      struct buffer *out);
/* What was found in a Python file. */
void test_report_hookup(enum language language, const struct hookup *hookup, struct buffer *out);
/* Prints the error, and the glue to add if that would help. Returns EXIT_TROUBLE. */
enum exit_status test_report_refusal(const struct invocation *invocation,
                                     const struct hookup *hookup, const struct diagnostic *error);

#endif
