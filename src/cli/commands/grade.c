/* astar grade: answers marked against one map, or against a folder of worksheets. */
#include "base/memory.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/reports/grade_report.h"
#include "cli/runs.h"
#include "exercises/class/homework.h"

#include <string.h>

/* What --ask names takes the place of what the map asks. */
static bool apply_asks(const struct invocation *invocation, struct problem *problem,
                       struct diagnostic *error) {
    struct tasks asked = {0};
    for (size_t i = 0; i < invocation->flags.count; i++) {
        const struct given_flag *given = &invocation->flags.items[i];
        if (strcmp(given->flag->name, "ask") == 0 &&
            !tasks_add_asks(&asked, given->value, NOWHERE, error)) {
            return false;
        }
    }
    tasks_override(&problem->tasks, &asked);
    return true;
}

static bool read_answer(const struct invocation *invocation, const char *file,
                        struct source *source, struct cover *cover, struct diagnostic *error) {
    bool is_read = source_read(file, flag_value(invocation, "encoding"), source, error) &&
                   answer_fits_limit(source, error);
    *cover = is_read ? cover_read(source) : (struct cover){0};
    return is_read;
}

static void mark(struct report *report, struct sender sender, struct exam *exam,
                 const struct source *source) {
    struct paper paper;
    struct diagnostic error;
    if (exam_mark(exam, source, &paper, &error)) {
        report_add_paper(report, sender, exam, &paper);
    } else {
        report_add_unreadable(report, sender, &error);
    }
    paper_free(&paper);
}

/* ---- One map ---- */

static void mark_file(struct report *report, struct exam *exam, const char *file) {
    struct source source;
    struct cover cover;
    struct diagnostic error;
    struct sender sender = {file, 0, &cover};
    if (read_answer(report->invocation, file, &source, &cover, &error)) {
        mark(report, sender, exam, &source);
    } else {
        report_add_unreadable(report, sender, &error);
    }
    source_free(&source);
}

/* A script's map says nothing of how the script searches it. */
static void note_assumptions(const struct invocation *invocation, const struct problem *problem) {
    const struct setup *setup = &problem->setup;
    struct notes notes = {0};
    if (!problem->is_own_format && !setup->given[OPTION_ALGORITHM]) {
        NOTE(&notes, NOWHERE, MSG_GRADE_MARKED_AS, NO_FILLS);
    }
    if (!problem->is_own_format && !setup->given[OPTION_MOVES] && setup->options.moves == 4 &&
        astar_map_is_grid(problem->map)) {
        NOTE(&notes, NOWHERE, MSG_GRADE_MARKED_STRAIGHT, NO_FILLS);
    }
    output_notes(invocation, &notes);
    ARRAY_FREE(&notes);
}

/* Each of these two prints its own error. */
static bool mark_against_map(struct report *report, const struct paths *files) {
    const struct invocation *invocation = report->invocation;
    struct problem problem;
    if (!input_load(invocation, &problem)) {
        return false;
    }
    if (problem.tasks.run_count == 0) {
        note_idle_options(invocation, &problem, NULL);
        note_assumptions(invocation, &problem);
    }
    struct exam exam = {.problem = NULL};
    struct diagnostic error;
    bool is_open = apply_asks(invocation, &problem, &error) && exam_open(&exam, &problem, &error);
    for (size_t i = 0; is_open && i < files->count; i++) {
        mark_file(report, &exam, files->items[i]);
    }
    if (!is_open) {
        output_error(invocation, &error);
    }
    exam_close(&exam);
    problem_free(&problem);
    return is_open;
}

/* ---- A class ---- */

/* An answer that has been read, and is waiting for its sheet to be opened. */
struct handed_in {
    struct source source;
    struct cover cover;
    size_t sheet; /* its index; SIZE_MAX if none was found, for the reason in `error` */
    struct diagnostic error;
};

static bool mark_sheet(struct report *report, const struct homework *homework, size_t index,
                       const struct handed_in *answers, size_t count) {
    const struct numbered_sheet *sheet = &homework->items[index];
    struct load_options options = input_options(report->invocation);
    /* The encoding is the students'. The maps are as `astar worksheet` wrote them. */
    options.encoding = NULL;
    struct problem problem = problem_empty();
    struct exam exam = {.problem = NULL};
    struct diagnostic error;
    size_t before = report->count;
    bool is_open = problem_load(sheet->map, &options, &problem, &error) &&
                   apply_asks(report->invocation, &problem, &error) &&
                   exam_open(&exam, &problem, &error);
    for (size_t i = 0; is_open && i < count; i++) {
        if (answers[i].sheet == index) {
            mark(report, (struct sender){answers[i].source.name, sheet->number, &answers[i].cover},
                 &exam, &answers[i].source);
        }
    }
    if (!is_open) {
        output_error(report->invocation, &error);
    } else if (report->count == before) {
        report_add_missing(report, sheet->number);
    }
    exam_close(&exam);
    problem_free(&problem);
    return is_open;
}

static bool mark_against_folder(struct report *report, const struct paths *files) {
    const struct invocation *invocation = report->invocation;
    struct homework homework;
    struct diagnostic error;
    if (!homework_open(invocation->operands.items[0], &homework, &error)) {
        output_error(invocation, &error);
        homework_free(&homework);
        return false;
    }
    struct handed_in *answers = memory_new(files->count, sizeof *answers);
    for (size_t i = 0; i < files->count; i++) {
        struct handed_in *answer = &answers[i];
        answer->sheet = SIZE_MAX;
        if (!read_answer(invocation, files->items[i], &answer->source, &answer->cover,
                         &answer->error) ||
            !homework_find(&homework, files->items[i], &answer->cover, &answer->sheet,
                           &answer->error)) {
            source_free(&answer->source);
        }
    }
    bool is_fine = true;
    for (size_t i = 0; is_fine && i < homework.count; i++) {
        is_fine = mark_sheet(report, &homework, i, answers, files->count);
    }
    for (size_t i = 0; i < files->count; i++) {
        if (answers[i].sheet == SIZE_MAX) {
            report_add_unreadable(report, (struct sender){files->items[i], 0, &answers[i].cover},
                                  &answers[i].error);
        } else {
            source_free(&answers[i].source);
        }
    }
    free(answers);
    homework_free(&homework);
    return is_fine;
}

static enum exit_status run_grade(const struct invocation *invocation) {
    struct paths files = {0};
    struct diagnostic error;
    bool is_listed = true;
    for (size_t i = 1; is_listed && i < invocation->operands.count; i++) {
        is_listed = answers_gather(invocation->operands.items[i], &files, &error);
    }
    is_listed = is_listed &&
                (files.count > 0 || FAIL(&error, ((struct place){invocation->operands.items[1], 0}),
                                         MSG_CLASS_NO_ANSWERS, NO_FILLS));
    if (!is_listed) {
        paths_free(&files);
        return output_error(invocation, &error);
    }
    bool is_of_class = file_is_folder(invocation->operands.items[0]);
    struct report report = report_begin(invocation, is_of_class);
    bool is_marked = (is_of_class ? mark_against_folder : mark_against_map)(&report, &files);
    paths_free(&files);
    return report_end(&report, is_marked);
}

static const char *const formats[] = {"text", "csv", "json", NULL};

static const struct flag flags[] = {
    {"format", "FORMAT", MSG_FLAG_FORMAT, formats},
    {"ask", "LIST", MSG_SHEET_FLAG_ASK, NULL},
    {"feedback", NULL, MSG_GRADE_FLAG_FEEDBACK, NULL},
    {0},
};

const struct command grade_command = {
    .name = "grade",
    .operands = "MAP ANSWER...",
    .fewest_operands = 2,
    .most_operands = SIZE_MAX,
    .summary = MSG_COMMAND_GRADE,
    .examples = "echo Arad Sibiu Fagaras Bucharest | astar grade romania -\n"
                "astar grade sheet.graph answers/*.csv --format csv\n"
                "astar grade homework answers > marks.csv",
    .flags = {flags, input_flags},
    .takes_search_options = true,
    .run = run_grade,
};
