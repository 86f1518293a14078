/* Depth-first search and its family, against short recursive versions that share no code. */
#include "../support/sample.h"
#include "../support/unit.h"

#include "runs/solution.h"
#include "teach/explain.h"
#include "teach/pseudocode.h"
#include "teach/question.h"
#include "teach/words.h"

#include <string.h>

enum {
    MOST_STEPS = 300
};

struct path {
    astar_node node;
    uint32_t depth;
    astar_cost g;
    const struct path *parent;
};

struct textbook {
    const astar_space *space;
    struct astar_options options;
    bool is_closed[SAMPLE_NODES];
    astar_cost bound;
    astar_cost next_bound;
    astar_cost cost;
    struct nodes taken;
};

static bool is_skipped(const struct textbook *book, const struct path *path, astar_node node) {
    if (book->options.repeats == ASTAR_SKIP_PARENT) {
        return path->parent != NULL && path->parent->node == node;
    }
    for (; book->options.repeats == ASTAR_SKIP_PATH && path != NULL; path = path->parent) {
        if (path->node == node) {
            return true;
        }
    }
    return false;
}

/* Inserts in order of h if `by_h`, and after all equals. */
static size_t add_children(const struct textbook *book, const struct path *path, bool by_h,
                           struct path *children, size_t count) {
    struct astar_neighbors neighbors;
    astar_space_neighbors(book->space, path->node, &neighbors);
    for (size_t i = 0; i < neighbors.count; i++) {
        struct astar_move move = neighbors.moves[i];
        if (!is_skipped(book, path, move.to)) {
            size_t at = count++;
            for (; by_h && at > 0 &&
                   astar_space_h(book->space, children[at - 1].node) >
                       astar_space_h(book->space, move.to);
                 at--) {
                children[at] = children[at - 1];
            }
            children[at] = (struct path){move.to, path->depth + 1, path->g + move.cost, path};
        }
    }
    return count;
}

/* These are true once the search is over. */
static bool take(struct textbook *book, const struct path *path, bool is_cut) {
    ARRAY_PUSH(&book->taken, path->node);
    book->cost = !is_cut && astar_space_is_goal(book->space, path->node) ? path->g : book->cost;
    return book->cost != ASTAR_INFINITY || book->taken.count == MOST_STEPS;
}

static bool descend(struct textbook *book, const struct path *path) {
    enum astar_algorithm algorithm = book->options.algorithm;
    astar_cost f = path->g + astar_space_h(book->space, path->node);
    bool is_over = algorithm == ASTAR_IDASTAR && f > book->bound;
    if (book->is_closed[path->node] || take(book, path, is_over)) {
        return !book->is_closed[path->node];
    }
    if (is_over || (algorithm == ASTAR_IDS && path->depth * ASTAR_UNIT == book->bound)) {
        f = is_over ? f : book->bound + ASTAR_UNIT;
        book->next_bound = f < book->next_bound ? f : book->next_bound;
        return false;
    }
    book->is_closed[path->node] = book->options.repeats == ASTAR_SKIP_CLOSED;
    struct path children[SAMPLE_NODES];
    size_t count = path->depth == book->options.depth_limit
                       ? 0
                       : add_children(book, path, algorithm == ASTAR_HILL_CLIMBING, children, 0);
    for (size_t i = 0; i < count; i++) {
        if (descend(book, &children[book->options.ties == ASTAR_TIES_LIFO ? count - 1 - i : i])) {
            return true;
        }
    }
    return false;
}

static bool beam(struct textbook *book, const struct path *level, size_t count) {
    struct path next[3 * SAMPLE_NODES];
    size_t next_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (take(book, &level[i], i >= book->options.beam_width)) {
            return true;
        }
        if (i < book->options.beam_width) {
            next_count = add_children(book, &level[i], true, next, next_count);
        }
    }
    return next_count > 0 && beam(book, next, next_count);
}

static void search_by_the_book(struct textbook *book, astar_node start) {
    struct path root = {.node = start};
    if (book->options.algorithm == ASTAR_BEAM) {
        beam(book, &root, 1);
        return;
    }
    book->next_bound = astar_space_h(book->space, start);
    do {
        book->bound = book->next_bound;
        book->next_bound = ASTAR_INFINITY;
    } while (!descend(book, &root) && book->next_bound != ASTAR_INFINITY);
}

static struct problem family_problem(struct random *random, int first_algorithm) {
    struct problem problem = sample_problem(random);
    struct astar_options *options = &problem.setup.options;
    options->algorithm = (enum astar_algorithm)random_between(random, first_algorithm, ASTAR_BEAM);
    options->repeats = (enum astar_repeats)random_between(random, ASTAR_SKIP_CLOSED, ASTAR_ALLOW);
    options->beam_width = (uint32_t)random_between(random, 1, 3);
    options->depth_limit = random_between(random, 0, 1) == 0
                               ? ASTAR_NO_DEPTH_LIMIT
                               : (uint32_t)random_between(random, 0, 4);
    bool is_stack = astar_rules_of(options->algorithm)->order == ASTAR_DEEPEST;
    options->ties =
        is_stack && random_between(random, 0, 1) == 0 ? ASTAR_TIES_LIFO : ASTAR_TIES_FIFO;
    options->max_steps = MOST_STEPS;
    return problem;
}

TEST(each_search_takes_what_its_recursive_version_takes) {
    struct random random = {14};
    size_t found = 0;
    for (int i = 0; i < 3000; i++) {
        struct problem problem = family_problem(&random, ASTAR_DFS);
        struct diagnostic error;
        struct solution solution;
        assert_true(solution_find(problem.map, &problem.setup, &solution, &error));
        astar_space *space = setup_make_space(&problem.setup, problem.map, &error);
        struct textbook book = {space, solution.options, .cost = ASTAR_INFINITY};
        search_by_the_book(&book, problem.setup.start);
        if (solution.status != ASTAR_STEP_LIMIT) {
            assert_int_equal(solution.taken.count, book.taken.count);
            assert_int_equal(solution.cost, book.cost);
        }
        assert_memory_equal(solution.taken.items, book.taken.items,
                            solution.taken.count * sizeof(astar_node));
        found += solution.status == ASTAR_FOUND;
        ARRAY_FREE(&book.taken);
        astar_space_free(space);
        solution_free(&solution);
        problem_free(&problem);
    }
    assert_true(found > 1000);
}

static void check_moment(struct snapshot now, astar_search *search) {
    struct astar_counters recorded = snapshot_counters(now);
    struct astar_counters live = astar_get_counters(search);
    assert_memory_equal(&recorded, &live, sizeof live);
    assert_int_equal(snapshot_status(now), astar_get_status(search));
    assert_int_equal(snapshot_most_entries(now), astar_most_entries(search));
    astar_entry entries[8];
    struct entry_ids ids = {0};
    snapshot_open_entries(now, COUNT_OF(entries), &ids);
    assert_int_equal(ids.count, astar_open_entries(search, entries, COUNT_OF(entries)));
    for (size_t i = 0; i < ids.count; i++) {
        struct astar_values logged = run_values(now.run, ids.items[i]);
        struct astar_values held = astar_inspect_entry(search, entries[i]).values;
        assert_true(logged.node == held.node && logged.depth == held.depth);
        assert_true(logged.g == held.g && logged.h == held.h && logged.f == held.f);
    }
    ARRAY_FREE(&ids);
}

TEST(going_back_shows_the_entries_that_were_first_seen) {
    struct random random = {15};
    for (int i = 0; i < 300; i++) {
        struct problem problem = family_problem(&random, ASTAR_ASTAR);
        problem.setup.options.max_steps = 60;
        problem.setup.options.goal_test = (enum astar_goal_test)random_between(&random, 0, 1);
        struct diagnostic error;
        astar_search *search = setup_start_search(&problem.setup, problem.map, &error);
        struct run *run = run_new(problem.map, &problem.setup, &error);
        run_record(run, SIZE_MAX);
        struct astar_event event;
        for (moment at = 1; astar_next_event(search, &event); at++) {
            struct run_event logged = run_event_at(run, at);
            assert_true(logged.kind == event.kind && logged.values.node == event.node);
            check_moment((struct snapshot){run, at}, search);
        }
        run_free(run);
        astar_search_free(search);
        problem_free(&problem);
    }
}

static void check_words(const struct run *run, const char *text) {
    assert_true(text[0] != '\0');
    assert_null(strchr(text, '{'));
    if (!algorithm_words(run_setup(run)->options.algorithm)->entries->has_f) {
        assert_null(strstr(text, "f = "));
    }
}

static void check_step(struct snapshot now, const struct optimum *optimum, enum language language) {
    struct explanation explanation = {0};
    explain_step(language, now, optimum, 8, &explanation);
    for (size_t i = 0; i < explanation.count; i++) {
        check_words(now.run, remark_text(&explanation.items[i], run_map(now.run), language).text);
    }
    ARRAY_FREE(&explanation);
    struct question question;
    if (question_for_prediction(now, &question)) {
        struct answer_key key = question_key(language, &question, now);
        struct response response = {key.node, key.text.text, 0};
        check_words(now.run, key.reason.text);
        assert_int_equal(question_judge(language, &question, now, response).mark, ANSWER_RIGHT);
        assert_true(key.node == ASTAR_NO_NODE ||
                    key.node == run_taken_at(now.run, snapshot_step(now) + 1));
    }
}

TEST(every_step_and_line_is_told_in_the_search_s_own_terms) {
    struct random random = {16};
    for (int i = 0; i < 200; i++) {
        struct problem problem = family_problem(&random, ASTAR_ASTAR);
        problem.setup.options.max_steps = 20;
        problem.setup.options.goal_test = (enum astar_goal_test)random_between(&random, 0, 1);
        struct diagnostic error;
        struct run *run = run_new(problem.map, &problem.setup, &error);
        run_record(run, SIZE_MAX);
        struct optimum optimum = optimum_find(problem.map, &problem.setup);
        for (size_t step = 0; step <= run_recorded_steps(run); step++) {
            check_step(snapshot_of_step(run, step), &optimum, (enum language)(i % 2));
        }
        for (struct beat beat = {0}, last = {0}; beat_forward(run, &beat); last = beat) {
            check_words(run, beat_text(run, beat, (enum language)(i % 2)).text);
            check_words(run, code_line_text(run, beat.line, (enum language)(i % 2)).text);
            struct beat back = beat;
            assert_true(beat_back(run, &back) && back.event == last.event);
        }
        optimum_free(&optimum);
        run_free(run);
        problem_free(&problem);
    }
}

static struct sentence ending_of(const char *map, const char *options) {
    struct problem problem = must_load_builtin(map);
    must_set(&problem, options);
    struct diagnostic error;
    struct run *run = run_new(problem.map, &problem.setup, &error);
    run_record(run, SIZE_MAX);
    struct optimum optimum = optimum_find(problem.map, &problem.setup);
    struct explanation explanation = {0};
    explain_ending(LANGUAGE_EN, snapshot_of_step(run, SIZE_MAX), &optimum, &explanation);
    struct sentence all = {""};
    for (size_t i = 0; i < explanation.count; i++) {
        sentence_join(&all, LANGUAGE_EN,
                      remark_text(&explanation.items[i], problem.map, LANGUAGE_EN).text);
    }
    ARRAY_FREE(&explanation);
    optimum_free(&optimum);
    run_free(run);
    problem_free(&problem);
    return all;
}

TEST(an_ending_names_its_cause) {
    static const char *const cases[][3] = {
        {"romania", "dfs", "never looks at what it costs"},
        {"romania", "idastar", "No path is cheaper."},
        {"romania", "idastar weight=2", "The weight makes h count"},
        {"romania", "astar repeats=allow goal-test=generate", "It stopped on seeing a goal"},
        {"romania", "dfs depth-limit=2", "No path was found within 2 moves"},
        {"romania", "dfs repeats=allow max-steps=9", "round forever: Arad -> Sibiu -> Arad."},
        {"reopen", "astar repeats=skip-closed", "C was closed with g = 3"},
        {"romania", "astar mistake=g-from-f", "Its path costs 450."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(ending_of(cases[i][0], cases[i][1]).text, cases[i][2]);
    }
}

TEST(idastar_holds_one_path_and_its_siblings_however_long_it_runs) {
    struct problem problem = must_load_builtin("trap");
    must_set(&problem, "idastar heuristic=zero max-steps=200000");
    struct diagnostic error;
    struct solution solution;
    assert_true(solution_find(problem.map, &problem.setup, &solution, &error));
    assert_int_equal(solution.status, ASTAR_STEP_LIMIT);
    assert_true(solution.most_entries <= 4 * solution.bounds.count + 1);
    solution_free(&solution);
    problem_free(&problem);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_search_takes_what_its_recursive_version_takes),
        cmocka_unit_test(going_back_shows_the_entries_that_were_first_seen),
        cmocka_unit_test(every_step_and_line_is_told_in_the_search_s_own_terms),
        cmocka_unit_test(an_ending_names_its_cause),
        cmocka_unit_test(idastar_holds_one_path_and_its_siblings_however_long_it_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
