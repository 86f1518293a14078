/* astar test: a student's program, run on problems that we choose. */
#include "base/memory.h"
#include "cli/destination.h"
#include "cli/output.h"
#include "cli/reports/test_report.h"
#include "formats/native/write.h"
#include "text/escape.h"

#include <stdio.h>
#include <unistd.h>

enum {
    DEFAULT_COUNT = 30,
    MOST_COUNT = 10000,
    DEFAULT_SECONDS = 5,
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

static bool read_timeout(const struct invocation *invocation, double *seconds,
                         struct diagnostic *error) {
    const char *text = flag_value(invocation, "timeout");
    astar_cost value = DEFAULT_SECONDS * ASTAR_UNIT;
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
    bool has_moves = flag_value(invocation, "moves") != NULL;
    struct setup setup = setup_default();
    uint64_t count = DEFAULT_COUNT;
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
        output_paragraph(out, 0, message_text(language, MSG_TEST_TRY_OUT));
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

static void show_progress(void *context, const struct diagnostic *progress) {
    const enum language *language = context;
    fprintf(stderr, "%s%s", clear_line, diagnostic_reason(progress, *language).text);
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

static void report(const struct invocation *invocation, const struct test_result *result,
                   const struct folder *folder) {
    struct buffer out = {0};
    if (flag_is(invocation, "format", "json")) {
        test_report_json(result, &out);
    } else {
        test_report_text(invocation->language, result, &out);
        if (result->smallest != NULL) {
            add_next_step(invocation->language, result->smallest, folder, &out);
        }
    }
    output_finish(&out);
}

static enum exit_status run_test(const struct invocation *invocation) {
    struct tester tester = {0};
    struct test_result result = {0};
    struct folder folder = {.path = flag_value(invocation, "out")};
    struct diagnostic error;
    bool keeps = folder.path != NULL;
    bool is_done =
        read_assignment(invocation, &tester.assignment, &error) &&
        read_timeout(invocation, &tester.timeout, &error) &&
        (!keeps || prepare_folder(invocation, tester.assignment.kind, &folder, &error)) &&
        run_tester(invocation, tester, &result, &error) &&
        (!keeps || result.smallest == NULL || keep_failure(result.smallest, &folder, &error));
    if (is_done) {
        report(invocation, &result, &folder);
    }
    enum exit_status status = result.failed > 0 ? EXIT_NO : EXIT_YES;
    test_result_free(&result);
    folder_free(&folder);
    return is_done ? status : output_error(invocation, &error);
}

static const char *const kinds[] = {"graph", "grid", NULL};
static const char *const moves[] = {"4", "8", NULL};
static const char *const requirements[] = {"reopen", NULL};
/* Beam search is left out, since it may rightly miss a path. */
static const char *const algorithms[] = {"astar", "dijkstra",      "ucs", "greedy",  "bfs",
                                         "dfs",   "hill-climbing", "ids", "idastar", NULL};

static const struct flag flags[] = {
    {"kind", "KIND", MSG_TEST_FLAG_KIND, kinds},
    {"moves", "4|8", MSG_TEST_FLAG_MOVES, moves},
    {"algorithm", "NAME", MSG_TEST_FLAG_ALGORITHM, algorithms},
    {"require", "WHAT", MSG_TEST_FLAG_REQUIRE, requirements},
    {"count", "N", MSG_TEST_FLAG_COUNT, NULL},
    {"seed", "N", MSG_TEST_FLAG_SEED, NULL},
    {"timeout", "SECONDS", MSG_TEST_FLAG_TIMEOUT, NULL},
    {"format", "FORMAT", MSG_FLAG_FORMAT, formats_text_json},
    {"out", "DIR", MSG_TEST_FLAG_OUT, NULL},
    {"force", NULL, MSG_FLAG_FORCE, NULL},
    {0},
};

const struct command test_command = {
    .name = "test",
    .operands = "-- COMMAND...",
    .fewest_operands = 1,
    .most_operands = SIZE_MAX,
    .summary = MSG_COMMAND_TEST,
    .examples = "astar test -- python3 search.py\n"
                "astar test --kind grid --moves 8 --out failed -- ./search",
    .flags = {flags},
    .run = run_test,
};
