#include "cli/many_maps.h"

#include "base/memory.h"
#include "cli/destination.h"
#include "cli/generating.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/reports/experiment_report.h"
#include "cli/runs.h"
#include "figures/plot.h"
#include "formats/native/write.h"
#include "text/unicode.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    USUAL_COUNT = 100,
    MOST_COUNT = 1000000
};

/* Marks the depths of "12", "2:24" or "2:24:2". */
static bool mark_depths(char *range, bool *is_wanted) {
    uint64_t numbers[] = {0, 0, 1};
    size_t count = 0;
    for (char *part = range; part != NULL; count++) {
        char *colon = strchr(part, ':');
        if (colon != NULL) {
            *colon++ = '\0';
        }
        if (count == COUNT_OF(numbers) ||
            !number_parse_count(unicode_trim(part), &numbers[count]) ||
            numbers[count] > DEEPEST_PUZZLE) {
            return false;
        }
        part = colon;
    }
    uint64_t last = numbers[count > 1];
    for (uint64_t depth = numbers[0]; numbers[2] > 0 && depth <= last; depth += numbers[2]) {
        is_wanted[depth] = true;
    }
    return numbers[2] > 0 && numbers[0] <= last;
}

static bool read_groups(const char *list, struct experiment *experiment, struct diagnostic *error) {
    if (list == NULL || !experiment->generator.is_puzzle) {
        ARRAY_PUSH(&experiment->groups, (struct group){.depth = experiment->generator.depth});
        return true;
    }
    bool is_wanted[DEEPEST_PUZZLE + 1] = {false};
    char *ranges = memory_copy_text(list);
    char *rest = NULL;
    bool is_read = true;
    for (char *range = strtok_r(ranges, ",", &rest); is_read && range != NULL;
         range = strtok_r(NULL, ",", &rest)) {
        is_read = mark_depths(range, is_wanted);
    }
    free(ranges);
    for (uint32_t depth = 0; depth <= DEEPEST_PUZZLE; depth++) {
        if (is_wanted[depth]) {
            ARRAY_PUSH(&experiment->groups, (struct group){.depth = depth});
        }
    }
    return (is_read && experiment->groups.count > 0) ||
           FAIL(error, NOWHERE, MSG_EXPERIMENT_BAD_DEPTHS, {"value", list},
                {"limit", number_count(DEEPEST_PUZZLE).text});
}

static bool can_plot(const struct invocation *invocation, struct diagnostic *error) {
    const char *path = flag_value(invocation, "plot");
    if (path == NULL) {
        return true;
    }
    const char *ending = strrchr(path, '.');
    return ending != NULL && strcasecmp(ending, ".svg") == 0
               ? destination_check(invocation, path, error)
               : FAIL(error, ((struct place){path, 0}), MSG_PLOT_NOT_SVG, NO_FILLS);
}

/* All that can be found wrong before the work begins. */
static bool prepare(const struct invocation *invocation, struct progress *progress,
                    struct experiment *experiment, struct diagnostic *error) {
    struct generator *generator = &experiment->generator;
    if (!generator_from_flags(invocation, flag_value(invocation, "generate"), progress, generator,
                              error) ||
        !flag_count(invocation, "count", 1, MOST_COUNT, &experiment->count, error)) {
        return false;
    }
    experiment->seed = generator->recipe.seed;
    if (!flag_count(invocation, "seed", 0, UINT64_MAX - (experiment->count - 1), &experiment->seed,
                    error) ||
        !read_groups(flag_value(invocation, "depth"), experiment, error) ||
        !can_plot(invocation, error)) {
        return false;
    }
    /* A depth that no board has would otherwise show only when all the others were done. */
    uint64_t deepest = (experiment->groups.count - 1) * experiment->count;
    return (deepest == 0 || experiment_make_map(experiment, deepest, error)) &&
           experiment_make_map(experiment, 0, error) &&
           (generator->problem.setup.goal_count > 0 ||
            FAIL(error, NOWHERE, MSG_COMMAND_NEEDS_GOAL, {"name", "compare --generate"})) &&
           table_from_flags(invocation, &generator->problem, &experiment->lineup, error);
}

struct onlooker {
    const struct experiment *experiment;
    struct progress progress;
    struct table rows; /* if it is CSV */
    struct buffer out;
};

static bool observe(void *context, const struct attempt *attempt) {
    struct onlooker *onlooker = context;
    const struct experiment *experiment = onlooker->experiment;
    progress_count(&onlooker->progress, experiment->maps + 1,
                   experiment->count * experiment->groups.count);
    if (onlooker->rows.style == TABLE_CSV) {
        experiment_add_row(experiment, attempt, &onlooker->rows);
        table_release(&onlooker->rows, &onlooker->out);
    }
    if (onlooker->out.count < BUFSIZ) {
        return true;
    }
    progress_end(&onlooker->progress);
    return output_flush(&onlooker->out) && fflush(stdout) == 0;
}

static bool write_plot(const struct invocation *invocation, const struct experiment *experiment,
                       struct diagnostic *error) {
    struct figure figure = plot_as_figure(invocation->language, experiment);
    struct buffer svg = {0};
    svg_write(&figure, invocation->language, &svg);
    bool is_saved = save_file(flag_value(invocation, "plot"), &svg, error);
    ARRAY_FREE(&svg);
    figure_free(&figure);
    return is_saved;
}

enum exit_status compare_on_many_maps(const struct invocation *invocation) {
    struct experiment experiment = {.count = USUAL_COUNT, .observe = observe};
    struct onlooker onlooker = {
        &experiment, progress_start(invocation->language), output_table(invocation), {0}};
    experiment.context = &onlooker;
    onlooker.progress.counter = MSG_EXPERIMENT_PROGRESS;
    for (const struct flag *flag = input_flags; flag->name != NULL; flag++) {
        if (flag_given(invocation, flag->name)) {
            output_idle_flag(invocation, flag->name, MSG_IDLE_FOR_GENERATED);
        }
    }
    struct diagnostic error;
    bool is_done = prepare(invocation, &onlooker.progress, &experiment, &error) &&
                   experiment_run(&experiment, &error);
    progress_end(&onlooker.progress);
    if (is_done) {
        note_idle_options(invocation, &experiment.generator.problem, &experiment.lineup);
    }
    table_finish(&onlooker.rows, &onlooker.out);
    if (is_done && onlooker.rows.style != TABLE_CSV) {
        experiment_add_summary(invocation, &experiment, &onlooker.out);
    }
    output_finish(&onlooker.out);
    is_done =
        is_done && (!flag_given(invocation, "plot") || write_plot(invocation, &experiment, &error));
    enum exit_status status = is_done ? EXIT_YES : EXIT_TROUBLE;
    for (size_t run = 0; is_done && run < runs_judged(invocation, &experiment.lineup); run++) {
        status = experiment.tallies[run].solved < experiment.maps ? EXIT_NO : status;
    }
    if (!is_done && error.class != ERROR_CANCELED) { /* by a failed write, which main reports */
        output_error(invocation, &error);
    }
    experiment_free(&experiment);
    return status;
}
