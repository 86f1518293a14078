/* What a student must be able to read off the smallest screen, on every map and for every search.
 */
#include "../support/unit.h"

#include "formats/builtin.h"
#include "tui/app.h"

#include <string.h>

enum {
    PANES = 3
};

/* Words of which one must be in a step's reason, by algorithm and language. */
static const char *const rules[][LANGUAGE_COUNT] = {
    [ASTAR_ASTAR] = {"lowest f", "最低"},
    [ASTAR_DIJKSTRA] = {"lowest g", "g 最低"},
    [ASTAR_GREEDY] = {"lowest h", "h 最低"},
    [ASTAR_BFS] = {"front of queue", "佇列最前面"},
    [ASTAR_DFS] = {"top of stack", "堆疊頂端"},
    [ASTAR_HILL_CLIMBING] = {"deepest, lowest h", "最深且 h 最低"},
    [ASTAR_IDS] = {"top of stack", "堆疊頂端"},
    [ASTAR_IDASTAR] = {"top of stack", "堆疊頂端"},
    [ASTAR_BEAM] = {"lowest h, depth", "中 h 最低"},
    [ASTAR_BIDIRECTIONAL] = {"lowest max(g+h,2g)", "max(g+h,2g) 最低"},
    [ASTAR_JPS] = {"lowest f", "最低"},
};

static struct launch launch;
static struct lineup lineup;
static struct app app;
static struct buffer text;

static void open_runs(const char *map, enum language language) {
    struct problem problem = must_load_builtin(map);
    problem.setup.options.max_steps = 150;
    launch = (struct launch){.problem = &problem, .lineup = lineup.count > 0 ? &lineup : NULL};
    app = (struct app){.launch = &launch,
                       .language = language,
                       .canvas = {.language = language,
                                  .glyphs = language == LANGUAGE_EN ? GLYPHS_FULL : GLYPHS_NARROW,
                                  .has_rich_color = true,
                                  .hides_marks = true}};
    assert_true(app_open(&app));
    app_input(&app, (struct input){.kind = INPUT_KEY}); /* clears the map's description */
    race_finish(&app.study.race);
}

static int close_app(void **state) {
    (void)state;
    app_close(&app);
    lineup_free(&lineup);
    lineup = (struct lineup){.count = 0};
    ARRAY_FREE(&text);
    return 0;
}

static void draw_step(size_t step, int width, int height) {
    study_go(&app.study, step);
    canvas_reset(&app.canvas, width, height);
    app_draw(&app);
}

static const char *text_in(struct rect area) {
    ARRAY_FREE(&text);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            buffer_add(&text, canvas_cell(&app.canvas, x, y)->text);
        }
        buffer_add(&text, "\n");
    }
    return buffer_text(&text);
}

/* A pane, less its heading and its map. */
static struct rect under_map(size_t index) {
    struct rect pane = app.display.panes[index];
    rect_cut_top(&pane, app.display.map_area.y + app.display.map_area.height - pane.y);
    return pane;
}

static bool names_entry(struct rect area, entry_id id) {
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            if (canvas_cell(&app.canvas, x, y)->entry == id + 1) {
                return true;
            }
        }
    }
    return false;
}

static void expect(bool is_so, const char *what, size_t index) {
    if (!is_so) {
        print_error("%s, step %zu, pane %zu lacks %s:\n", app.study.problem.source,
                    study_step(&app.study), index, what);
        fail_msg("%s", text_in(under_map(index)));
    }
}

static void check_reason(size_t index) {
    struct snapshot now = study_snapshot(&app.study, index);
    struct rect rows = under_map(index);
    size_t step = snapshot_step(now);
    if (snapshot_entry_count(now) == 0) {
        return;
    }
    expect(names_entry(rect_cut_top(&rows, 1), step > 0 ? run_entry_taken_at(now.run, step) : 0),
           "what it took", index);
    const char *why = text_in(rect_cut_top(&rows, 1));
    bool had_no_choice =
        step > 0 && snapshot_counters(snapshot_of_step(now.run, step - 1)).open == 1 &&
        strstr(why, app.language == LANGUAGE_EN ? "only open node" : "唯一開放") != NULL;
    expect(had_no_choice ||
               strstr(why, rules[run_setup(now.run)->options.algorithm][app.language]) != NULL,
           "its reason", index);
}

/* Each has its title, with its size on that row, and under that its first entry. */
static void check_sets(size_t index) {
    struct snapshot now = study_snapshot(&app.study, index);
    enum set_name sets[3];
    struct rect rows = under_map(index);
    rect_cut_top(&rows, 2);
    for (size_t i = 0, count = sets_kept(now.run, sets); i < count; i++) {
        struct set_table table = set_table_of(now, sets[i]);
        const char *title = message_text(app.language, table.title);
        struct rect row = {rows.x, rows.y, rows.width, 1};
        while (rows.height > 0 && strstr(text_in(row), title) == NULL) {
            rect_cut_top(&rows, 1);
            row.y++;
        }
        expect(rows.height > 0, title, index);
        expect(strstr(text_in(row), number_count(table.total).text) != NULL, "a count", index);
        struct entry_ids first = {0};
        set_table_list(&table, 1, &first);
        expect(first.count == 0 || names_entry(rows, first.items[0]), "a set's first entry", index);
        ARRAY_FREE(&first);
    }
}

static bool suits(const char *map, enum astar_algorithm algorithm, const char *run) {
    struct problem problem = must_load_builtin(map);
    struct diagnostic unused;
    problem.setup.options.algorithm = algorithm;
    problem.setup.options.moves = strstr(run, "moves") != NULL ? 8 : problem.setup.options.moves;
    bool is_suited = setup_suits(&problem.setup, problem.map, &unused);
    problem_free(&problem);
    return is_suited;
}

/* Fills the lineup with those that suit the map, from this one on. Returns the next. */
static size_t line_up(const char *map, size_t algorithm) {
    struct diagnostic unused;
    for (; lineup.count < PANES; algorithm++) {
        enum astar_algorithm next = (enum astar_algorithm)(algorithm % COUNT_OF(rules));
        const char *run = next == ASTAR_JPS ? "jps moves=8" : option_word(OPTION_ALGORITHM, next);
        if (suits(map, next, run)) {
            assert_true(lineup_add(&lineup, run, NOWHERE, &unused));
        }
    }
    return algorithm;
}

static void check_steps(void) {
    size_t last = study_last_step(&app.study);
    const size_t steps[] = {0, 1, 3, last / 2, last - (last > 0), last};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        draw_step(steps[i], 80, 24);
        for (size_t pane = 0; pane < PANES; pane++) {
            check_reason(pane);
            check_sets(pane);
            const char *all = text_in(app.display.panes[pane]);
            bool has_count =
                strstr(all, app.language == LANGUAGE_EN ? " expanded" : "已展開") != NULL;
            expect(has_count || steps[i] == last, "its count", pane);
        }
    }
}

TEST(every_pane_has_its_reason_and_its_sets) {
    size_t seen[COUNT_OF(rules)] = {0};
    for (const struct builtin *map = NULL; (map = builtin_next(BUILTIN_MAPS, map)) != NULL;) {
        for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
            for (size_t algorithm = 0; algorithm < COUNT_OF(rules); close_app(NULL)) {
                algorithm = line_up(map->name, algorithm);
                open_runs(map->name, language);
                check_steps();
                for (size_t pane = 0; pane < PANES; pane++) {
                    seen[run_setup(app.study.race.runs[pane])->options.algorithm]++;
                }
            }
        }
    }
    for (size_t i = 0; i < COUNT_OF(seen); i++) {
        assert_true(seen[i] > 0);
    }
    open_runs("romania", LANGUAGE_EN);
}

TEST(romania_shows_the_books_third_step_whole) {
    open_runs("romania", LANGUAGE_EN);
    draw_step(3, 80, 24);
    assert_string_equal(text_in(under_map(0)), "Took Rim f=220+193=413  \n"
                                               "lowest f (vs Faga f=415)\n"
                                               "Open (6)       g   h   f\n"
                                               "▸Fagaras     239 176 415\n"
                                               " Pitesti new 317 100 417\n"
                                               " Timisoara   118 329 447\n"
                                               " Zerind       75 374 449\n"
                                               " Cra f=526 Ora f=671    \n"
                                               "Closed (3) Rim Sib Ara  \n");
    draw_step(3, 120, 40);
    assert_contains(text_in(under_map(0)), "Craiova added: g = 220 + 146 = 366");
}

TEST(a_tie_says_what_broke_it) {
    static const char *const reasons[][2] = {{"astar ties=lifo", "lowest f, then newest"},
                                             {"astar ties=high-h", "lowest f, then highest h"},
                                             {"astar ties=low-h", "lowest f, then lowest h"}};
    struct diagnostic unused;
    for (size_t i = 0; i < PANES; i++) {
        assert_true(lineup_add(&lineup, reasons[i][0], NOWHERE, &unused));
    }
    open_runs("open-field", LANGUAGE_EN);
    for (size_t i = 0; i < PANES; i++) {
        bool is_told = false;
        for (size_t step = 2; step < 12; step++) {
            draw_step(step, 80, 24);
            is_told |= strstr(text_in(under_map(i)), reasons[i][1]) != NULL;
            assert_null(strstr(text_in(under_map(i)), reasons[(i + 1) % PANES][1]));
        }
        assert_true(is_told);
    }
}

static bool has_role(struct rect area, astar_node node, enum role role) {
    for (int i = 0; i < area.width * area.height; i++) {
        const struct cell *cell =
            canvas_cell(&app.canvas, area.x + i % area.width, area.y + i / area.width);
        if (cell->target.kind == TARGET_NODE && cell->target.id == node && cell->role == role) {
            return true;
        }
    }
    return false;
}

TEST(the_path_hides_no_nodes_color_and_keeps_its_costs) {
    open_runs("romania", LANGUAGE_EN);
    draw_step(SIZE_MAX, 80, 24);
    assert_true(
        has_role(app.display.map_area, must_find(&app.study.problem, "Sibiu"), ROLE_CLOSED));
    static const char *const costs[] = {"140", "80", "97", "101"};
    for (size_t i = 0; i < COUNT_OF(costs); i++) {
        assert_contains(text_in(app.display.map_area), costs[i]);
    }
    close_app(NULL);
    open_runs("trap", LANGUAGE_EN);
    for (int has_color = 0; has_color <= 1; has_color++) {
        app.canvas.hides_marks = has_color;
        draw_step(7, 80, 24);
        astar_node cell = must_find(&app.study.problem, "3,2");
        assert_true(has_role(app.display.map_area, cell, ROLE_CLOSED));
        assert_true(has_role(app.display.map_area, cell, ROLE_PATH_MARK));
    }
}

static bool is_label(int x, int y, astar_node other_than) {
    const struct cell *cell = canvas_cell(&app.canvas, x, y);
    return rect_holds(app.display.map_area, x, y) && cell->target.kind == TARGET_NODE &&
           cell->target.id != other_than;
}

TEST(no_labels_touch_on_a_built_in_graph) {
    static const struct rect sizes[] = {{0, 0, 80, 24}, {0, 0, 120, 40}};
    for (const struct builtin *map = NULL; (map = builtin_next(BUILTIN_MAPS, map)) != NULL;
         close_app(NULL)) {
        open_runs(map->name, LANGUAGE_EN);
        for (size_t i = 0;
             astar_map_kind(app.study.problem.map) == ASTAR_GRAPH && i < 2 * COUNT_OF(sizes); i++) {
            study_set_view(&app.study, i % 2 == 0 ? VIEW_COMPARE : VIEW_STEP);
            draw_step(1, sizes[i / 2].width, sizes[i / 2].height);
            struct rect area = app.display.map_area;
            for (int at = 0; at < area.width * area.height; at++) {
                int x = area.x + at % area.width;
                int y = area.y + at / area.width;
                astar_node own = canvas_cell(&app.canvas, x, y)->target.id;
                if (is_label(x, y, ASTAR_NO_NODE) &&
                    (is_label(x + 1, y, own) || is_label(x - 1, y + 1, own) ||
                     is_label(x, y + 1, own) || is_label(x + 1, y + 1, own))) {
                    fail_msg("%s, at %d,%d:\n%s", map->name, x - area.x, y - area.y, text_in(area));
                }
            }
        }
    }
    open_runs("romania", LANGUAGE_EN);
}

TEST(every_edge_of_a_path_shows_a_cost) {
    for (const struct builtin *map = NULL; (map = builtin_next(BUILTIN_MAPS, map)) != NULL;
         close_app(NULL)) {
        open_runs(map->name, LANGUAGE_EN);
        if (astar_map_kind(app.study.problem.map) != ASTAR_GRAPH) {
            continue;
        }
        draw_step(SIZE_MAX, 80, 24);
        struct scene scene = pane_open(&app.canvas, &app.display, 0).scene;
        struct rect area = app.display.map_area;
        size_t costs = 0;
        bool was_cost = false;
        for (int at = 0; at < area.width * area.height; at++) {
            const struct cell *cell =
                canvas_cell(&app.canvas, area.x + at % area.width, area.y + at / area.width);
            bool is_cost =
                cell->role == ROLE_EDGE_PATH && strchr("0123456789.", cell->text[0]) != NULL;
            costs += is_cost && (!was_cost || at % area.width == 0);
            was_cost = is_cost;
        }
        if (costs + 1 < scene.path.count) {
            fail_msg("%s:\n%s", map->name, text_in(area));
        }
        scene_close(&scene);
    }
    open_runs("romania", LANGUAGE_EN);
}

TEST(the_tree_shortens_a_name_as_the_map_does) {
    open_runs("romania", LANGUAGE_EN);
    study_show_tree(&app.study, true);
    for (int width = 60; width <= 120; width += 4) {
        draw_step(4, width, 24);
        const char *all = text_in(canvas_area(&app.canvas));
        for (const char *name = strstr(all, "Fag"); name != NULL; name = strstr(name + 1, "Fag")) {
            assert_int_equal(name[3], 'a');
        }
        assert_contains(all, "Faga");
    }
}

/* It holds the open set, in heap order, with the entry that is taken next at its root. */
static void check_heap(struct heap *heap, struct heap *earlier, struct snapshot now) {
    heap_go(heap, earlier, now);
    assert_int_equal(heap->slots.count, snapshot_counters(now).open);
    for (size_t i = 0; i < heap->slots.count; i++) {
        assert_int_equal(snapshot_entry_state(now, heap_entry(heap, i)), ENTRY_OPEN);
        assert_false(i > 0 &&
                     astar_precedes(&heap->slots.items[i], &heap->slots.items[(i - 1) / 2]));
    }
    if (snapshot_step(now) < run_recorded_steps(now.run)) {
        assert_int_equal(heap_entry(heap, 0), run_entry_taken_at(now.run, snapshot_step(now) + 1));
    }
}

TEST(the_heap_is_the_open_set_going_forward_and_back) {
    static const char *const runs[] = {"astar", "astar repeats=skip-closed", "bidirectional"};
    static const char *const maps[] = {"romania", "reopen", "swamp", "nilsson"};
    struct diagnostic unused;
    for (size_t map = 0; map < COUNT_OF(maps); map++, close_app(NULL)) {
        for (size_t i = 0; i < COUNT_OF(runs); i++) {
            assert_true(lineup_add(&lineup, runs[i], NOWHERE, &unused));
        }
        open_runs(maps[map], LANGUAGE_EN);
        for (size_t i = 0; i < COUNT_OF(runs); i++) {
            const struct run *run = app.study.race.runs[i];
            struct heap heap = {.at = 0};
            struct heap earlier = {.at = 0};
            for (size_t step = 0; step <= run_recorded_steps(run); step++) {
                check_heap(&heap, &earlier, snapshot_of_step(run, step));
            }
            check_heap(&heap, &earlier, snapshot_of_step(run, 2));
            heap_free(&heap);
            heap_free(&earlier);
        }
    }
    open_runs("romania", LANGUAGE_EN);
    study_set_view(&app.study, VIEW_STEP);
    app_input(&app, (struct input){.kind = INPUT_KEY, .key = 'B'});
    draw_step(3, 80, 24);
    assert_contains(text_in(canvas_area(&app.canvas)), "array 415 | 449 417 | 671 526 447");
}

TEST(a_long_runs_heap_is_the_same_however_it_is_reached) {
    struct problem problem = must_load_builtin("hardest");
    struct diagnostic unused;
    must_set(&problem, "dijkstra max-steps=20000");
    struct run *run = run_new(problem.map, &problem.setup, &unused);
    run_record(run, SIZE_MAX);
    static const size_t steps[] = {19000, 18999, 18000, 9000, 15000, 14999, 3};
    struct heap heap = {.at = 0};
    struct heap earlier = {.at = 0};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        struct heap fresh = {.at = 0};
        check_heap(&heap, &earlier, snapshot_of_step(run, steps[i]));
        heap_go(&fresh, NULL, snapshot_of_step(run, steps[i]));
        assert_int_equal(heap.swaps, fresh.swaps);
        for (size_t at = 0; at < fresh.slots.count; at++) {
            assert_int_equal(heap_entry(&heap, at), heap_entry(&fresh, at));
        }
        heap_free(&fresh);
    }
    heap_free(&heap);
    heap_free(&earlier);
    run_free(run);
    problem_free(&problem);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(every_pane_has_its_reason_and_its_sets, close_app),
        cmocka_unit_test_teardown(romania_shows_the_books_third_step_whole, close_app),
        cmocka_unit_test_teardown(a_tie_says_what_broke_it, close_app),
        cmocka_unit_test_teardown(the_path_hides_no_nodes_color_and_keeps_its_costs, close_app),
        cmocka_unit_test_teardown(no_labels_touch_on_a_built_in_graph, close_app),
        cmocka_unit_test_teardown(every_edge_of_a_path_shows_a_cost, close_app),
        cmocka_unit_test_teardown(the_tree_shortens_a_name_as_the_map_does, close_app),
        cmocka_unit_test_teardown(the_heap_is_the_open_set_going_forward_and_back, close_app),
        cmocka_unit_test(a_long_runs_heap_is_the_same_however_it_is_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
