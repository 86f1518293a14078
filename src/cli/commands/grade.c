/* astar grade: answers marked against one map, or against a folder of worksheets. */
#include "base/file.h"
#include "base/memory.h"
#include "cli/destination.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/reports/grade_report.h"
#include "cli/runs.h"
#include "exercises/worksheets/code.h"

#include <string.h>

/* ---- The problem ---- */

/* The one problem that is open. */
struct desk {
    uint64_t sheet;
    struct problem problem;
    struct exam exam;
};

/* What --ask names takes the place of what the map asks. */
static bool apply_asks(const struct invocation *invocation, struct problem *problem,
                       struct diagnostic *error) {
    struct tasks asked = {0};
    for (size_t i = 0; i < invocation->flags.count; i++) {
        const struct given_flag *given = &invocation->flags.items[i];
        if (strcmp(given->name, "ask") == 0 &&
            !tasks_add_asks(&asked, given->value, NOWHERE, error)) {
            return false;
        }
    }
    tasks_override(&problem->tasks, &asked);
    return true;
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

static bool load_map(const struct invocation *invocation, const struct numbered_sheet *sheet,
                     struct problem *problem, struct diagnostic *error) {
    struct load_options options = input_options(invocation);
    if (sheet != NULL) {
        /* The encoding is the students'. The maps are as `astar worksheet` wrote them. */
        options.encoding = NULL;
        return problem_load(sheet->map, &options, problem, error);
    }
    if (!problem_load(invocation->operands.items[0], &options, problem, error)) {
        return false;
    }
    output_notes(invocation, &problem->notes);
    if (problem->tasks.run_count == 0) {
        note_idle_options(invocation, problem, NULL);
        note_assumptions(invocation, problem);
    }
    return true;
}

static void desk_clear(struct desk *desk) {
    exam_close(&desk->exam);
    problem_free(&desk->problem);
    *desk = (struct desk){.problem = problem_empty()};
}

/* Opens a sheet of the folder, or with NULL the one map. */
static bool desk_open(struct desk *desk, const struct invocation *invocation,
                      const struct numbered_sheet *sheet, struct diagnostic *error) {
    desk_clear(desk);
    desk->sheet = sheet != NULL ? sheet->number : 0;
    return load_map(invocation, sheet, &desk->problem, error) &&
           apply_asks(invocation, &desk->problem, error) &&
           exam_open(&desk->exam, &desk->problem, error);
}

/* ---- The answers ---- */

struct answer_text {
    struct source source;
    bool is_read;
    struct diagnostic error;
};

/* Fills in each file's cover too. */
static struct answer_text *read_answers(const struct invocation *invocation, struct pile *pile) {
    struct answer_text *texts = memory_new(pile->count, sizeof *texts);
    for (size_t i = 0; i < pile->count; i++) {
        struct answer_text *text = &texts[i];
        text->is_read = source_read(pile->items[i].path, flag_value(invocation, "encoding"),
                                    &text->source, &text->error) &&
                        answer_fits_limit(&text->source, &text->error);
        if (text->is_read) {
            pile->items[i].cover = cover_read(&text->source);
        } else {
            source_free(&text->source);
        }
    }
    return texts;
}

static void mark(struct report *report, const struct pairing *pairing, struct exam *exam,
                 const struct source *source) {
    struct paper paper = {0};
    struct diagnostic doubt;
    if (sheet_code_check(exam->problem, &exam->tasks, &pairing->file->cover, source->name,
                         &doubt) &&
        exam_mark(exam, source, &paper, &doubt)) {
        report_add_paper(report, pairing, exam, &paper);
    } else {
        report_add_doubt(report, pairing, &doubt);
    }
    paper_free(&paper);
}

static bool mark_pile(struct report *report, const struct homework *homework, struct pile *pile,
                      struct diagnostic *error) {
    const struct invocation *invocation = report->invocation;
    struct desk desk = {.problem = problem_empty()};
    if (homework->count == 0 && !desk_open(&desk, invocation, NULL, error)) {
        desk_clear(&desk);
        return false;
    }
    struct answer_text *texts = read_answers(invocation, pile);
    struct pairings rows = pair_up(homework, pile);
    bool is_fine = true;
    for (size_t i = 0; is_fine && i < rows.count; i++) {
        const struct pairing *row = &rows.items[i];
        if (row->file == NULL) {
            report_add_missing(report, row);
            continue;
        }
        const struct answer_text *text = &texts[row->file - pile->items];
        /* Of a file that cannot be read, it is no news that nothing says whose it is. */
        if (row->is_doubtful && (text->is_read || row->student != NULL)) {
            report_add_doubt(report, row, &row->doubt);
        } else if (!text->is_read) {
            report_add_doubt(report, row, &text->error);
        } else if (row->sheet == desk.sheet ||
                   desk_open(&desk, invocation, homework_sheet(homework, row->sheet), error)) {
            mark(report, row, &desk.exam, &text->source);
        } else {
            is_fine = false;
        }
    }
    for (size_t i = 0; i < pile->count; i++) {
        source_free(&texts[i].source);
    }
    free(texts);
    ARRAY_FREE(&rows);
    desk_clear(&desk);
    return is_fine;
}

/* ---- The command ---- */

static bool gather(const struct invocation *invocation, struct pile *pile,
                   struct diagnostic *error) {
    for (size_t i = 1; i < invocation->operands.count; i++) {
        if (!pile_gather(pile, invocation->operands.items[i], error)) {
            return false;
        }
    }
    return pile->count > 0 || FAIL(error, ((struct place){invocation->operands.items[1], 0}),
                                   MSG_CLASS_NO_ANSWERS, NO_FILLS);
}

static bool open_homework(const struct invocation *invocation, struct homework *homework,
                          struct diagnostic *error) {
    const char *roster = flag_value(invocation, "roster");
    const char *set = invocation->operands.items[0];
    return (roster == NULL ||
            roster_load(roster, flag_value(invocation, "encoding"), &homework->roster, error)) &&
           (!file_is_folder(set) || homework_open(set, homework, error));
}

static enum exit_status run_grade(const struct invocation *invocation) {
    struct pile pile = {0};
    struct homework homework = {0};
    struct diagnostic error;
    bool is_ready = gather(invocation, &pile, &error) &&
                    open_homework(invocation, &homework, &error) &&
                    report_spares_inputs(invocation, &homework, &pile, &error);
    struct report report = report_begin(invocation, &homework);
    bool is_marked = is_ready && mark_pile(&report, &homework, &pile, &error);
    if (!is_marked) {
        output_error(invocation, &error);
    }
    pile_free(&pile);
    homework_free(&homework);
    return report_end(&report, is_marked);
}

static const char *const formats[] = {"text", "csv", "json", NULL};

static const struct flag flags[] = {
    {"ask", "LIST", MSG_CLASS_FLAG_ASK, NULL},
    {"roster", "FILE", MSG_CLASS_FLAG_ROSTER, NULL},
    {"format", "FORMAT", MSG_FLAG_FORMAT, formats},
    {"feedback", NULL, MSG_GRADE_FLAG_FEEDBACK, NULL},
    {0},
};

const struct command grade_command = {
    .name = "grade",
    .operands = "MAP ANSWER...",
    .takes_more_operands = true,
    .summary = MSG_COMMAND_GRADE,
    .examples = "echo Arad Sibiu Fagaras Bucharest | astar grade romania -\n"
                "astar grade sheet.graph answers/*.csv --format csv\n"
                "astar grade homework answers --out marks.csv",
    .flags = {flags, destination_flags, input_flags},
    .takes_search_options = true,
    .run = run_grade,
};
