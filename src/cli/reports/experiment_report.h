/* astar compare --generate: the runs on many maps, as tables, a chart and JSON. */
#ifndef CLI_REPORTS_EXPERIMENT_REPORT_H
#define CLI_REPORTS_EXPERIMENT_REPORT_H

#include "cli/output.h"
#include "runs/experiment.h"

/* CSV has a row for each attempt, and nothing else. */
void experiment_add_row(const struct experiment *experiment, const struct attempt *attempt,
                        struct table *table);
/* What every other format has, once the experiment is over. */
void experiment_add_summary(const struct invocation *invocation,
                            const struct experiment *experiment, struct buffer *out);

#endif
