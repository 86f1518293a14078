#include "targets.h"

#include "exercises/marking/exam.h"
#include "exercises/marking/reenact.h"
#include "formats/benchmarks.h"

#include <stdio.h>
#include <string.h>

/* Names that differ in case alone, hold a space or a comma, are numbers, or are not Latin. */
static const char fixed_graph[] = "start: S\ngoal: G\nS -> A: 1\nS -> B: 2\nA -> C: 3\nB -> C: 1\n"
                                  "C -> G: 3\nS -- a: 9\na -- New York: 1\nNew York -- 台北: 2\n"
                                  "台北 -- 1: 1\n1 -- \"x, y\": 1.5\nB: h=4\n";
static const char fixed_grid[] = "moves: 8\n\nS.#.\n.9..\n...G\n";

static bool read_text(const char *text, const struct load_options *options, struct problem *problem,
                      struct diagnostic *error) {
    struct source source;
    REQUIRE(source_from_bytes("fixed", text, strlen(text), NULL, &source, error));
    bool is_read = problem_read(&source, options, problem, error);
    source_free(&source);
    return is_read;
}

static struct problem fixed_problem(const char *text) {
    struct problem problem;
    struct diagnostic error;
    REQUIRE(read_text(text, &(struct load_options){0}, &problem, &error));
    return problem;
}

static bool judge(bool is_read, struct problem *problem, const struct diagnostic *error) {
    if (is_read) {
        require_sound(problem);
        problem_free(problem);
    } else {
        require_printable(error);
    }
    return is_read;
}

/* The length picks the flags, so that an input stays a plain file. */
static bool try_map(const struct source *source, const char *format) {
    static const char *const walls[] = {NULL, NULL, NULL, NULL, NULL, "0", "x"};
    size_t length = strlen(source->text);
    struct load_options options = {.format = format,
                                   .is_directed = length % 3 == 0,
                                   .wall = walls[length % COUNT_OF(walls)],
                                   .variable = length % 11 == 0 ? "graph,h" : NULL};
    struct problem problem;
    struct diagnostic error;
    return judge(problem_read(source, &options, &problem, &error), &problem, &error);
}

static bool try_node_file(const struct source *source, bool is_h) {
    FILE *file = tmpfile();
    REQUIRE(file != NULL && fputs(source->text, file) >= 0 && fseek(file, 0, SEEK_SET) == 0);
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));
    struct load_options options = {.h_table = is_h ? path : NULL, .positions = is_h ? NULL : path};
    struct problem problem;
    struct diagnostic error;
    bool is_read = read_text(fixed_graph, &options, &problem, &error);
    fclose(file);
    return judge(is_read, &problem, &error);
}

static bool try_puzzle_list(const struct source *source) {
    struct puzzle_list list;
    struct diagnostic error;
    bool is_recognized = puzzle_list_recognizes(source);
    bool is_read = puzzle_list_read(source, NULL, &list, &error);
    if (!is_read) {
        require_printable(&error);
    }
    REQUIRE(!is_read || (is_recognized && list.count > 0));
    for (size_t i = 0; is_read && i < list.count; i++) {
        REQUIRE(astar_map_is_passable(list.problem.map, list.items[i].start));
    }
    puzzle_list_free(&list);
    return is_read;
}

static bool try_scenario(const struct source *source) {
    struct problem problem = fixed_problem(fixed_grid);
    struct scenario scenario;
    struct diagnostic error;
    bool is_read = scenario_read(source, &scenario, &error);
    if (!is_read) {
        require_printable(&error);
    }
    for (size_t i = 0; is_read && i < scenario.queries.count; i++) {
        const struct query *query = &scenario.queries.items[i];
        astar_node start = 0;
        astar_node goal = 0;
        REQUIRE(query->map < scenario.maps.count);
        REQUIRE(scenario_matches(query, query->optimal) &&
                !scenario_matches(query, ASTAR_INFINITY));
        if (scenario_endpoints(&scenario, query, problem.map, &start, &goal, &error)) {
            REQUIRE(astar_map_is_passable(problem.map, start));
            REQUIRE(astar_map_is_passable(problem.map, goal));
        } else {
            require_printable(&error);
        }
    }
    scenario_free(&scenario);
    problem_free(&problem);
    return is_read;
}

static void try_replay(const struct problem *problem, const struct source *source) {
    struct reenactment replay;
    struct diagnostic error;
    REQUIRE(reenact(problem, source, LANGUAGE_EN, &replay, &error));
    const struct recording *recordings[] = {&replay.students, &replay.right};
    for (size_t i = 0; i < COUNT_OF(recordings); i++) {
        struct run *run = recording_play(recordings[i], problem->map, &error);
        REQUIRE(run != NULL && run_recorded_steps(run) == recordings[i]->steps);
        run_free(run);
    }
    reenactment_free(&replay);
}

struct examination {
    struct problem problem;
    struct exam exam;
};

/* A graph, a grid, a sheet that sets several searches and asks all that it can, and a graph with no
 * goal. They are opened once, since that takes far longer than to mark an answer. */
static struct examination *examination(size_t index) {
    static const char *const runs[] = {"idastar", "astar repeats=skip-closed", "beam", "bfs"};
    static struct examination all[4];
    struct examination *one = &all[index % COUNT_OF(all)];
    struct diagnostic error;
    if (one->exam.problem == NULL) {
        one->problem = fixed_problem(one == &all[1] ? fixed_grid : fixed_graph);
        for (size_t i = 0; one == &all[2] && i < COUNT_OF(runs); i++) {
            REQUIRE(tasks_add_run(&one->problem.tasks, runs[i], NOWHERE, &error));
        }
        if (one == &all[3]) {
            one->problem.setup.goal_count = 0;
            one->problem.setup.options.algorithm = ASTAR_DIJKSTRA;
        }
        memset(one->problem.tasks.asks, one == &all[2], sizeof one->problem.tasks.asks);
        REQUIRE(exam_open(&one->exam, &one->problem, &error));
    }
    return one;
}

/* The reader alone, which is many times faster than marking. */
static bool try_statements(const struct source *source) {
    struct statements statements =
        answer_read(&examination(strlen(source->text))->exam.lexicon, source, true);
    bool is_read = statements.count > 0;
    for (size_t i = 0; i < statements.count; i++) {
        const struct statement *at = &statements.items[i];
        REQUIRE(at->line > 0 && (i == 0 || at->line >= at[-1].line));
        is_read &= at->kind != STATES_UNREAD;
    }
    statements_free(&statements);
    return is_read;
}

/* The length picks the sheet, and whether to replay it too. */
static bool try_answer(const struct source *source) {
    const size_t replayed_one_in = 15;
    size_t length = strlen(source->text);
    struct examination *one = examination(length);
    struct diagnostic error;
    struct paper paper;
    bool is_read = exam_mark(&one->exam, source, &paper, &error);
    if (is_read) {
        struct buffer feedback = {0};
        paper_write_feedback(length % LANGUAGE_COUNT, &one->exam, &paper, &feedback);
        REQUIRE(feedback.count > 0);
        REQUIRE(paper.score >= 0 && paper.score <= 1);
        REQUIRE(paper.verdict == VERDICT_NEEDS_A_LOOK ||
                (paper.score < 1) == (paper.verdict == VERDICT_WRONG));
        ARRAY_FREE(&feedback);
        if (paper.verdict != VERDICT_NEEDS_A_LOOK && one->problem.setup.goal_count > 0 &&
            length % replayed_one_in == 0) {
            try_replay(&one->problem, source);
        }
    } else {
        require_printable(&error);
    }
    paper_free(&paper);
    return is_read;
}

static bool try_source(const char *target, const struct source *source) {
    if (strcmp(target, "lesson") == 0) {
        return try_lesson(source);
    }
    if (strcmp(target, "statements") == 0) {
        return try_statements(source);
    }
    if (strcmp(target, "answer") == 0) {
        return try_answer(source);
    }
    if (strcmp(target, "formula") == 0) {
        return try_formula(source);
    }
    if (strcmp(target, "roster") == 0) {
        return try_roster(source);
    }

    if (strcmp(target, "scenario") == 0) {
        return try_scenario(source);
    }
    if (strcmp(target, "puzzle-list") == 0) {
        return try_puzzle_list(source);
    }
    if (strcmp(target, "h-table") == 0 || strcmp(target, "positions") == 0) {
        return try_node_file(source, strcmp(target, "h-table") == 0);
    }
    return try_map(source, strcmp(target, "content") == 0 ? NULL : target);
}

bool fuzz_one(const char *target, const char *bytes, size_t length) {
    if (strcmp(target, "reply") == 0) {
        return try_reply(bytes, length);
    }
    const char *encoding = length >= 2 && memcmp(bytes, "\xff\xfe", 2) == 0 ? "UTF-16" : NULL;
    struct source source;
    struct diagnostic error;
    if (!source_from_bytes("input", bytes, length, encoding, &source, &error)) {
        require_printable(&error);
        return false;
    }
    bool is_read = try_source(target, &source);
    source_free(&source);
    return is_read;
}
