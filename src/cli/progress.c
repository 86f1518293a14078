#include "cli/progress.h"

#include "base/clock.h"
#include "text/number.h"

#include <stdio.h>
#include <unistd.h>

static const double seconds_before_first_report = 0.3;
static const double seconds_between_reports = 0.1;
static const char wipe_rest_of_line[] = "\033[K";

struct progress progress_start(enum language language) {
    return (struct progress){.language = language,
                             .counter = MSG_BENCH_PROGRESS,
                             .is_on_terminal = isatty(STDERR_FILENO),
                             .next_report = clock_now() + seconds_before_first_report};
}

static bool is_due(const struct progress *progress) {
    return progress->is_on_terminal && clock_now() >= progress->next_report;
}

static void show(struct progress *progress, const char *work) {
    struct sentence query =
        SAY(progress->language, progress->counter, {"done", number_count(progress->query).text},
            {"total", number_count(progress->queries).text});
    fprintf(stderr, "\r%s%s%s%s", progress->query > 0 ? query.text : "",
            progress->query > 0 ? "  " : "", work, wipe_rest_of_line);
    progress->is_shown = true;
    progress->next_report = clock_now() + seconds_between_reports;
}

static bool report(void *context, size_t done, size_t total) {
    struct progress *progress = context;
    if (is_due(progress)) {
        show(progress,
             SAY(progress->language, total > 0 ? MSG_PROGRESS_TABLES : MSG_PROGRESS_STEPS,
                 {"count", number_count(total > 0 ? 100 * (uint64_t)done / total : done).text})
                 .text);
    }
    return true;
}

void progress_watch(struct progress *progress, struct astar_options *options) {
    options->keep_going = report;
    options->context = progress;
}

void progress_count(struct progress *progress, size_t query, size_t queries) {
    progress->query = query;
    progress->queries = queries;
    if (is_due(progress)) {
        show(progress, "");
    }
}

void progress_end(struct progress *progress) {
    if (progress->is_shown) {
        fprintf(stderr, "\r%s", wipe_rest_of_line);
    }
    progress->is_shown = false;
}
