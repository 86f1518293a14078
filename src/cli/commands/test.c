/* astar test: a student's program, run on problems that we choose. */
#include "base/file.h"
#include "base/memory.h"
#include "cli/destination.h"
#include "cli/output.h"
#include "cli/reports/grade_report.h"
#include "cli/reports/test_report.h"
#include "formats/native/write.h"
#include "text/escape.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

enum {
    DEFAULT_COUNT = 30,
    DEFAULT_PYTHON_COUNT = 100, /* where a problem takes milliseconds */
    MOST_COUNT = 10000,
    DEFAULT_SECONDS = 5,
    DEFAULT_PYTHON_SECONDS = 2, /* of the processor, with Python already started */
    MOST_SECONDS = 3600
};

/* What --out keeps. */
enum kept_file {
    KEPT_MAP,
    KEPT_INPUT,
    KEPT_LOG,
    KEPT_COUNT
};

/* ---- Flags ---- */

/* Anything else is a command that reads problems as the manual says. */
static bool names_python(const struct invocation *invocation) {
    const char *name = invocation->operands.items[0];
    return !invocation->has_dashes && invocation->operands.count == 1 &&
           (python_is_file_name(name) || file_is_folder(name));
}

static bool read_timeout(const struct invocation *invocation, double *seconds,
                         struct diagnostic *error) {
    const char *text = flag_value(invocation, "timeout");
    astar_cost value =
        (names_python(invocation) ? DEFAULT_PYTHON_SECONDS : DEFAULT_SECONDS) * ASTAR_UNIT;
    if (text != NULL && (number_parse_cost(text, &value) != NUMBER_OK || value == 0 ||
                         value > MOST_SECONDS * ASTAR_UNIT)) {
        return FAIL(error, NOWHERE, MSG_TEST_BAD_TIMEOUT, {"value", text},
                    {"most", number_count(MOST_SECONDS).text});
    }
    *seconds = (double)value / ASTAR_UNIT;
    return true;
}

static bool read_assignment(const struct invocation *invocation, struct assignment *assignment,
                            struct diagnostic *error) {
    const char *algorithm = flag_value(invocation, "algorithm");
    bool has_moves = flag_given(invocation, "moves");
    struct setup setup = setup_default();
    uint64_t count = names_python(invocation) ? DEFAULT_PYTHON_COUNT : DEFAULT_COUNT;
    uint64_t seed = 1;
    if (!flag_count(invocation, "count", 0, MOST_COUNT, &count, error) ||
        !flag_count(invocation, "seed", 0, UINT64_MAX, &seed, error) ||
        (algorithm != NULL &&
         !option_set(&setup, NULL, OPTION_ALGORITHM, algorithm, NOWHERE, error))) {
        return false;
    }
    *assignment = (struct assignment){
        .kind = has_moves || flag_is(invocation, "kind", "grid") ? ASTAR_GRID : ASTAR_GRAPH,
        .algorithm = setup.options.algorithm,
        .moves = flag_is(invocation, "moves", "8") ? 8 : 4,
        .requires_reopening = flag_is(invocation, "require", "reopen"),
        .seed = seed,
        .random_count = count,
    };
    if (has_moves && flag_is(invocation, "kind", "graph")) {
        return FAIL(error, NOWHERE, MSG_TEST_MOVES_NEED_GRID, NO_FILLS);
    }
    bool can_reopen =
        assignment->kind == ASTAR_GRAPH && astar_formula_of(assignment->algorithm) == ASTAR_F_SUM;
    return can_reopen || !assignment->requires_reopening ||
           FAIL(error, NOWHERE, MSG_TEST_CANNOT_REOPEN, NO_FILLS);
}

/* ---- Keeping a failure ---- */

/* The names are checked before the test, so that no one waits for it only to be refused. */
static bool prepare_folder(const struct invocation *invocation, enum astar_kind kind,
                           struct folder *folder, struct diagnostic *error) {
    const char *const endings[KEPT_COUNT] = {kind == ASTAR_GRID ? ".grid" : ".graph", ".in",
                                             ".log"};
    for (enum kept_file file = 0; file < KEPT_COUNT; file++) {
        folder_add(folder, "failure", endings[file]);
    }
    return folder_prepare(invocation, folder, error);
}

static bool keep_failure(const struct trial *trial, const struct folder *folder,
                         struct diagnostic *error) {
    struct buffer contents[KEPT_COUNT] = {{0}};
    bool is_kept = problem_write(&trial->problem, &contents[KEPT_MAP], error);
    protocol_write_problem(&trial->problem, &contents[KEPT_INPUT]);
    buffer_format(&contents[KEPT_LOG], "%s%s", buffer_text(&trial->reply.takes),
                  buffer_text(&trial->reply.ending));
    for (enum kept_file file = 0; file < KEPT_COUNT; file++) {
        is_kept = is_kept && save_file(folder->items[file], &contents[file], error);
        ARRAY_FREE(&contents[file]);
    }
    return is_kept;
}

static void add_next_step(enum language language, const struct trial *trial,
                          const struct folder *folder, struct buffer *out) {
    buffer_add(out, "\n");
    if (folder->path == NULL) {
        output_paragraph(out, 0,
                         message_text(language, trial->manner.is_observed ? MSG_TEST_TRY_WATCH
                                                                          : MSG_TEST_TRY_OUT));
        return;
    }
    enum message kept = trial->reply.takes.count > 0 ? MSG_TEST_KEPT : MSG_TEST_KEPT_NO_TAKES;
    output_paragraph(out, 0, SAY(language, kept, {"input", folder->items[KEPT_INPUT]}).text);
    struct buffer command = {0};
    buffer_add(&command, "    astar ");
    escape_shell_path(&command, folder->items[KEPT_MAP]);
    buffer_add(&command, " --replay ");
    escape_shell_path(&command, folder->items[KEPT_LOG]);
    output_line(out, buffer_text(&command));
    ARRAY_FREE(&command);
}

/* ---- Testing ---- */

static const char clear_line[] = "\r\033[K";

static void show_progress(void *context, enum message message, size_t number, size_t total) {
    const enum language *language = context;
    fprintf(stderr, "%s%s", clear_line,
            SAY(*language, message, {"number", number_count(number).text},
                {"total", number_count(total).text})
                .text);
}

static bool run_tester(const struct invocation *invocation, struct tester tester,
                       struct test_result *result, struct diagnostic *error) {
    enum language language = invocation->language;
    char **command = memory_new(invocation->operands.count + 1, sizeof *command);
    for (size_t i = 0; i < invocation->operands.count; i++) {
        command[i] = (char *)invocation->operands.items[i];
    }
    tester.command = command;
    tester.tell = isatty(STDERR_FILENO) ? show_progress : NULL;
    tester.context = &language;
    bool has_run = tester_run(&tester, result, error);
    fputs(tester.tell != NULL ? clear_line : "", stderr);
    free(command);
    return has_run;
}

static bool open_hookup(const struct invocation *invocation, const char *path,
                        struct tester *tester, struct diagnostic *error) {
    if (!hookup_open(tester->hookup, path, flag_value(invocation, "function"),
                     fmax(tester->timeout, PYTHON_SECONDS), error)) {
        return false;
    }
    hookup_fit(tester->hookup, &tester->assignment);
    return true;
}

static void report_one(const struct invocation *invocation, const struct tester *tester,
                       const struct test_result *result, const struct folder *folder) {
    struct buffer out = {0};
    if (flag_is(invocation, "format", "json")) {
        test_report_json(result, tester->hookup, &out);
    } else {
        test_report_text(invocation->language, result, &out);
        if (result->smallest != NULL) {
            add_next_step(invocation->language, result->smallest, folder, &out);
        }
    }
    output_finish(&out);
}

static enum exit_status test_one(const struct invocation *invocation, struct tester tester) {
    struct hookup hookup = {0};
    struct test_result result = {0};
    struct folder folder = {.path = flag_value(invocation, "out")};
    struct diagnostic error;
    bool keeps = folder.path != NULL;
    tester.hookup = names_python(invocation) ? &hookup : NULL;
    bool is_done = tester.hookup == NULL ||
                   open_hookup(invocation, invocation->operands.items[0], &tester, &error);
    if (is_done && tester.hookup != NULL && !flag_is(invocation, "format", "json")) {
        struct buffer out = {0};
        test_report_hookup(invocation->language, &hookup, &out);
        output_finish(&out);
        fflush(stdout);
    }
    is_done = is_done &&
              (!keeps || prepare_folder(invocation, tester.assignment.kind, &folder, &error)) &&
              run_tester(invocation, tester, &result, &error) &&
              (!keeps || result.smallest == NULL || keep_failure(result.smallest, &folder, &error));
    enum exit_status status = result.failed > 0 ? EXIT_NO : EXIT_YES;
    if (is_done) {
        report_one(invocation, &tester, &result, &folder);
    } else {
        status = test_report_refusal(invocation, &hookup, &error);
    }
    test_result_free(&result);
    hookup_close(&hookup);
    folder_free(&folder);
    return status;
}

/* ---- A class ---- */

static void test_student(struct report *report, struct tester tester, const struct pairing *row) {
    struct hookup hookup = {0};
    struct test_result result = {0};
    struct diagnostic doubt;
    tester.hookup = &hookup;
    if (open_hookup(report->invocation, row->file->path, &tester, &doubt) &&
        run_tester(report->invocation, tester, &result, &doubt)) {
        struct buffer words = {0};
        struct buffer feedback = {0};
        for (size_t i = 0; i < result.diagnoses.count; i++) {
            const char *word = diagnosis_word(result.diagnoses.items[i]);
            buffer_format(&words, "%s%s", i > 0 && word != NULL ? " " : "",
                          word != NULL ? word : "");
        }
        test_report_brief(report_language(report), &result, &feedback);
        report_add_judgment(report, row, result.failed == 0, buffer_text(&words),
                            buffer_text(&feedback));
        ARRAY_FREE(&words);
        ARRAY_FREE(&feedback);
    } else {
        report_add_doubt(report, row, &doubt);
    }
    test_result_free(&result);
    hookup_close(&hookup);
}

static bool gather_programs(const char *folder, struct pile *pile, struct diagnostic *error) {
    bool is_read = pile_gather(pile, folder, error);
    size_t kept = 0;
    for (size_t i = 0; i < pile->count; i++) {
        if (python_is_file_name(pile->items[i].path)) {
            pile->items[kept++] = pile->items[i];
        } else {
            free(pile->items[i].path);
        }
    }
    pile->count = kept;
    return is_read &&
           (kept > 0 || FAIL(error, ((struct place){folder, 0}), MSG_TEST_NO_PROGRAMS, NO_FILLS));
}

static enum exit_status test_class(const struct invocation *invocation, struct tester tester) {
    const char *roster = flag_value(invocation, "roster");
    struct pile pile = {0};
    struct homework homework = {0};
    struct diagnostic error;
    bool is_ready = gather_programs(invocation->operands.items[0], &pile, &error) &&
                    (roster == NULL || roster_load(roster, flag_value(invocation, "encoding"),
                                                   &homework.roster, &error)) &&
                    report_spares_inputs(invocation, &homework, &pile, &error);
    struct report report = report_begin(invocation, &homework);
    struct pairings rows = is_ready ? pair_up(&homework, &pile) : (struct pairings){0};
    for (size_t i = 0; i < rows.count; i++) {
        const struct pairing *row = &rows.items[i];
        if (row->file == NULL) {
            report_add_missing(&report, row);
        } else if (row->is_doubtful) {
            report_add_doubt(&report, row, &row->doubt);
        } else {
            test_student(&report, tester, row);
        }
    }
    if (!is_ready) {
        output_error(invocation, &error);
    }
    ARRAY_FREE(&rows);
    pile_free(&pile);
    homework_free(&homework);
    return report_end(&report, is_ready);
}

/* ---- The command ---- */

static enum exit_status run_test(const struct invocation *invocation) {
    static const char *const for_commands[] = {"kind", "moves"};
    struct tester tester = {0};
    struct diagnostic error;
    if (!read_assignment(invocation, &tester.assignment, &error) ||
        !read_timeout(invocation, &tester.timeout, &error)) {
        return output_error(invocation, &error);
    }
    bool is_python = names_python(invocation);
    if (is_python && file_is_folder(invocation->operands.items[0])) {
        return test_class(invocation, tester);
    }
    if (flag_is(invocation, "format", "csv") || flag_given(invocation, "roster")) {
        return output_say(SAY(invocation->language, MSG_TEST_NEEDS_FOLDER, NO_FILLS));
    }
    for (size_t i = 0; i < COUNT_OF(for_commands) && is_python; i++) {
        if (flag_given(invocation, for_commands[i])) {
            output_idle_flag(invocation, for_commands[i], MSG_TEST_OWN_RULES);
        }
    }
    return test_one(invocation, tester);
}

static const char *const formats[] = {"text", "csv", "json", NULL};
static const char *const kinds[] = {"graph", "grid", NULL};
static const char *const moves[] = {"4", "8", NULL};
static const char *const requirements[] = {"reopen", NULL};
/* Beam search is left out, since it may rightly miss a path. */
static const char *const algorithms[] = {"astar", "dijkstra",      "ucs", "greedy",  "bfs",
                                         "dfs",   "hill-climbing", "ids", "idastar", NULL};

static const struct flag flags[] = {
    {"function", "NAME", MSG_TEST_FLAG_FUNCTION, NULL},
    {"kind", "KIND", MSG_TEST_FLAG_KIND, kinds},
    {"moves", "4|8", MSG_TEST_FLAG_MOVES, moves},
    {"algorithm", "NAME", MSG_TEST_FLAG_ALGORITHM, algorithms},
    {"require", "WHAT", MSG_TEST_FLAG_REQUIRE, requirements},
    {"count", "N", MSG_TEST_FLAG_COUNT, NULL},
    {"seed", "N", MSG_TEST_FLAG_SEED, NULL},
    {"timeout", "SECONDS", MSG_TEST_FLAG_TIMEOUT, NULL},
    {"format", "FORMAT", MSG_FLAG_FORMAT, formats},
    {"roster", "FILE", MSG_TEST_FLAG_ROSTER, NULL},
    {"encoding", "NAME", MSG_TEST_FLAG_ENCODING, NULL},
    {"feedback", NULL, MSG_GRADE_FLAG_FEEDBACK, NULL},
    {"out", "PATH", MSG_TEST_FLAG_OUT, NULL},
    {"force", NULL, MSG_FLAG_FORCE, NULL},
    {0},
};

const struct command test_command = {
    .name = "test",
    .operands = "PROGRAM",
    .takes_more_operands = true,
    .summary = MSG_COMMAND_TEST,
    .examples = "astar test hw.py\n"
                "astar test -- python3 search.py\n"
                "astar test handed-in --roster class.csv --out marks.csv\n"
                "astar test --kind grid --moves 8 --out failed -- ./search",
    .flags = {flags},
    .run = run_test,
};
