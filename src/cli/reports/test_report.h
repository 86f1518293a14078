/* What astar test prints. */
#ifndef CLI_REPORTS_TEST_REPORT_H
#define CLI_REPORTS_TEST_REPORT_H

#include "exercises/programs/tester.h"

void test_report_text(enum language language, const struct test_result *result, struct buffer *out);
void test_report_json(const struct test_result *result, struct buffer *out);

#endif
