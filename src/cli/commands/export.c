/* astar export: a search as a figure, as a frame for every step, or as a web page. */
#include "base/minmax.h"
#include "cli/destination.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/runs.h"
#include "figures/web_page.h"
#include "formats/native/write.h"

#include <string.h>
#include <strings.h>

enum {
    MOST_FRAMES = 2000,
    STEPS_SUGGESTED = 100 /* for a web page that could not hold them all */
};

enum format {
    FORMAT_SVG,
    FORMAT_TIKZ,
    FORMAT_HTML
};

static const char *const formats[] = {"svg", "tikz", "html", NULL};
static const char *const pictures[] = {"map", "tree", NULL};
static const char *const views[] = {"step", "compare", NULL};
/* In the order of enum figure_values. */
static const char *const values[] = {"all", "f", "g", "h", "order", "none", NULL};

static bool out_ends_with(const struct invocation *invocation, const char *extension) {
    const char *path = flag_value(invocation, "out");
    const char *dot = path != NULL ? strrchr(path, '.') : NULL;
    return dot != NULL && strcasecmp(dot, extension) == 0;
}

static enum format wanted_format(const struct invocation *invocation) {
    bool is_page = out_ends_with(invocation, ".html") || out_ends_with(invocation, ".htm");
    bool is_tex = out_ends_with(invocation, ".tex") || out_ends_with(invocation, ".tikz");
    return flag_choice(invocation, "format", formats,
                       is_page ? FORMAT_HTML : (is_tex ? FORMAT_TIKZ : FORMAT_SVG));
}

static bool wants_comparison(const struct invocation *invocation) {
    return flag_is(invocation, "view", "compare") || flag_given(invocation, "run");
}

static bool check_flags(const struct invocation *invocation, struct diagnostic *error) {
    const char *out = flag_value(invocation, "out");
    if (wants_comparison(invocation) && flag_is(invocation, "view", "step")) {
        return FAIL(error, NOWHERE, MSG_EXPORT_RUN_IN_STEP_VIEW, NO_FILLS);
    }
    bool is_page = wanted_format(invocation) == FORMAT_HTML;
    bool has_step = flag_given(invocation, "step");
    bool has_frames = flag_given(invocation, "all-steps");
    if (is_page && (has_step || has_frames)) {
        return FAIL(error, NOWHERE, MSG_EXPORT_PAGE_IS_ONE,
                    {"flag", has_step ? "step" : "all-steps"});
    }
    if (!is_page && !has_frames && flag_given(invocation, "steps")) {
        return FAIL(error, NOWHERE, MSG_EXPORT_STEPS_ALONE, NO_FILLS);
    }
    if (!has_frames) {
        bool misleads = out_ends_with(invocation, ".png") || out_ends_with(invocation, ".pdf") ||
                        out_ends_with(invocation, ".jpg");
        return !misleads || FAIL(error, ((struct place){out, 0}), MSG_EXPORT_WRONG_KIND, NO_FILLS);
    }
    if (has_step) {
        return FAIL(error, NOWHERE, MSG_EXPORT_STEP_AND_ALL, NO_FILLS);
    }
    return (out != NULL && strcmp(out, "-") != 0) ||
           FAIL(error, NOWHERE, MSG_EXPORT_NEEDS_FOLDER, NO_FILLS);
}

static void add_figure(struct buffer *out, const struct invocation *invocation,
                       const struct figure_plan *plan, size_t step) {
    struct figure figure = figure_draw(plan, step);
    if (wanted_format(invocation) == FORMAT_TIKZ) {
        buffer_format(out, "%% %s\n", message_text(invocation->language, MSG_EXPORT_TIKZ_NEEDS));
        tikz_write(&figure, out);
    } else {
        svg_write(&figure, invocation->language, out);
    }
    figure_free(&figure);
}

static enum exit_status write_one(const struct invocation *invocation,
                                  const struct figure_plan *plan) {
    uint64_t step = race_reach(plan->request.race);
    struct diagnostic error;
    if (!flag_count(invocation, "step", 0, step, &step, &error)) {
        return output_error(invocation, &error);
    }
    struct buffer out = {0};
    add_figure(&out, invocation, plan, (size_t)step);
    return destination_write(invocation, &out);
}

static enum exit_status write_page(const struct invocation *invocation,
                                   const struct figure_plan *plan, struct range steps) {
    struct buffer out = {0};
    size_t stride = web_page_write(plan, steps.first, steps.last, &out);
    enum exit_status status = destination_write(invocation, &out);
    if (status == EXIT_YES && stride > 1) {
        size_t fitting = min_size((steps.last - steps.first) / stride, STEPS_SUGGESTED);
        output_say(SAY(invocation->language, MSG_EXPORT_PAGE_SKIPS,
                       {"stride", number_count(stride).text},
                       {"first", number_count(steps.first).text},
                       {"last", number_count(steps.first + fitting).text}));
    }
    return status;
}

static enum exit_status write_frames(const struct invocation *invocation,
                                     const struct figure_plan *plan, struct range steps) {
    struct diagnostic error;
    if (steps.last - steps.first > MOST_FRAMES) {
        return output_say(SAY(invocation->language, MSG_EXPORT_TOO_MANY_FRAMES,
                              {"count", number_count(steps.last - steps.first).text},
                              {"limit", number_count(MOST_FRAMES).text}));
    }
    struct folder folder = {.path = flag_value(invocation, "out")};
    size_t step = steps.first;
    do {
        folder_add_numbered(&folder, "step", step, race_reach(plan->request.race),
                            wanted_format(invocation) == FORMAT_TIKZ ? ".tex" : ".svg");
    } while (step++ < steps.last);
    bool is_written = folder_prepare(invocation, &folder, &error);
    for (size_t i = 0; is_written && i < folder.count; i++) {
        struct buffer frame = {0};
        add_figure(&frame, invocation, plan, steps.first + i);
        is_written = save_file(folder.items[i], &frame, &error);
        ARRAY_FREE(&frame);
    }
    if (is_written) {
        output_say(SAY(invocation->language, MSG_EXPORT_WROTE,
                       {"count", number_count(folder.count).text}, {"first", folder.items[0]},
                       {"last", folder.items[folder.count - 1]}));
    }
    folder_free(&folder);
    return is_written ? EXIT_YES : output_error(invocation, &error);
}

static enum exit_status write_wanted(const struct invocation *invocation,
                                     const struct figure_plan *plan) {
    size_t last = race_reach(plan->request.race);
    struct range steps;
    struct diagnostic error;
    if (!flag_steps(invocation, &steps, &error)) {
        return output_error(invocation, &error);
    }
    if (steps.first > last) {
        return output_say(
            SAY(invocation->language, MSG_TRACE_PAST_END, {"steps", number_count(last).text}));
    }
    steps.last = min_size(steps.last, last);
    if (wanted_format(invocation) == FORMAT_HTML) {
        return write_page(invocation, plan, steps);
    }
    return flag_given(invocation, "all-steps") ? write_frames(invocation, plan, steps)
                                               : write_one(invocation, plan);
}

static bool finish(struct race *race, struct diagnostic *error) {
    race_finish(race);
    for (size_t i = 0; i < race->count; i++) {
        const struct run *run = race->runs[i];
        if (run_result(run) == RUN_OVERFLOW) {
            return search_overflowed(run_setup(run), run_map(run), run_space(run), error);
        }
        if (run_result(run) == RUN_LOG_FULL) {
            return FAIL(error, NOWHERE, MSG_EXPORT_LOG_FULL, NO_FILLS);
        }
    }
    return true;
}

static bool choose_runs(const struct invocation *invocation, const struct problem *problem,
                        struct lineup *lineup, struct diagnostic *error) {
    bool is_chosen = !wants_comparison(invocation) || lineup_from_flags(invocation, lineup, error);
    if (is_chosen && !flag_given(invocation, "run")) {
        lineup_fit(lineup, problem->map, &problem->setup);
    }
    return is_chosen;
}

static enum exit_status run_export(const struct invocation *invocation,
                                   const struct problem *problem) {
    struct lineup lineup = {.count = 1};
    struct race race = {0};
    struct diagnostic error;
    enum exit_status status = EXIT_TROUBLE;
    bool shows_tree = flag_is(invocation, "show", "tree");
    if (check_flags(invocation, &error) && (shows_tree || figure_can_show(problem->map, &error)) &&
        choose_runs(invocation, problem, &lineup, &error) &&
        race_start(&race, problem->map, &problem->setup, &lineup, &error) &&
        finish(&race, &error)) {
        note_idle_options(invocation, problem, &lineup);
        struct figure_plan plan = figure_plan_new(&(struct figure_request){
            .race = &race,
            .lineup = &lineup,
            .language = invocation->language,
            .title = problem_title(problem, invocation->language),
            .values = flag_choice(invocation, "values", values,
                                  wants_comparison(invocation) ? VALUES_F : VALUES_ALL),
            .most_tiles = wanted_format(invocation) == FORMAT_SVG ? TILES_FOR_SVG : TILES_FOR_TIKZ,
            .shows_tree = shows_tree,
            .lists_open = flag_given(invocation, "open-set"),
        });
        status = write_wanted(invocation, &plan);
        figure_plan_free(&plan);
    } else {
        output_error(invocation, &error);
    }
    race_free(&race);
    lineup_free(&lineup);
    return status;
}

static const struct flag flags[] = {
    {"format", "FORMAT", MSG_FLAG_FORMAT, formats},
    {"step", "N", MSG_EXPORT_FLAG_STEP, NULL},
    {"all-steps", NULL, MSG_EXPORT_FLAG_ALL_STEPS, NULL},
    {"steps", "A:B", MSG_EXPORT_FLAG_STEPS, NULL},
    {"open-set", NULL, MSG_EXPORT_FLAG_OPEN_SET, NULL},
    {"view", "VIEW", MSG_EXPORT_FLAG_VIEW, views},
    {"show", "WHAT", MSG_FLAG_SHOW, pictures},
    {"values", "WHICH", MSG_EXPORT_FLAG_VALUES, values},
    {0},
};

const struct command export_command = {
    .name = "export",
    .operands = "MAP",
    .summary = MSG_COMMAND_EXPORT,
    .examples = "astar export romania --step 3 --out romania.svg\n"
                "astar export trap --view compare --format tikz\n"
                "astar export reopen --all-steps --open-set --out frames\n"
                "astar export romania --show tree --repeats allow --out tree.svg\n"
                "astar export romania --out romania.html",
    .flags = {flags, run_flags, destination_flags, input_flags},
    .takes_search_options = true,
    .run_on_map = run_export,
};
