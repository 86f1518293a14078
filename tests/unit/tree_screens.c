/* The search tree on the screen: keys and clicks go in, and the canvas is read. */
#include "../support/unit.h"

#include "tui/app.h"

#include <stdio.h>
#include <string.h>

static struct launch launch;
static struct app app;
static struct buffer text;

static void press(int key) {
    app_input(&app, (struct input){.kind = INPUT_KEY, .key = key});
}

static void open_tree(const char *map, const char *run) {
    struct problem problem = must_load_builtin(map);
    must_set(&problem, run);
    launch = (struct launch){.problem = &problem, .view = VIEW_STEP};
    app = (struct app){.launch = &launch, .canvas = {.glyphs = GLYPHS_ASCII}};
    assert_true(app_open(&app));
    press('t');
}

static int close_app(void **state) {
    (void)state;
    app_close(&app);
    ARRAY_FREE(&text);
    return 0;
}

static const char *frame_at(int step, int width, int height) {
    app_request(&app, (struct request){REQUEST_GO, step});
    canvas_reset(&app.canvas, width, height);
    app_draw(&app);
    ARRAY_FREE(&text);
    canvas_write(&app.canvas, &text);
    return buffer_text(&text);
}

static struct snapshot now(void) {
    return study_snapshot(&app.study, app.study.focus);
}

/* The topmost patch of cells that show an entry. A row of the open set would come below it. */
static struct rect box_of(entry_id id) {
    struct rect box = {0};
    for (int i = 0; box.width == 0 && i < app.canvas.width * app.canvas.height; i++) {
        box = (struct rect){i % app.canvas.width, i / app.canvas.width, 0, 0};
        while (box.x + box.width < app.canvas.width &&
               app.canvas.cells[i + box.width].entry == id + 1) {
            box.width++;
        }
    }
    while (box.width > 0 && canvas_cell(&app.canvas, box.x, box.y + box.height)->entry == id + 1) {
        box.height++;
    }
    return box;
}

static enum role role_of(entry_id id) {
    struct rect box = box_of(id);
    assert_true(box.width > 0);
    return canvas_cell(&app.canvas, box.x, box.y)->role;
}

static entry_id first_entry(enum entry_state state) {
    entry_id id = 0;
    while (id < snapshot_entry_count(now()) && snapshot_entry_state(now(), id) != state) {
        id++;
    }
    assert_true(id < snapshot_entry_count(now()));
    return id;
}

TEST(t_switches_between_the_map_and_the_tree) {
    open_tree("romania", "astar");
    assert_null(strstr(frame_at(1, 80, 24), "Giu"));
    assert_contains(frame_at(1, 80, 24), "Zerind");
    press('t');
    assert_contains(frame_at(1, 80, 24), "Giu");
}

TEST(entries_keep_their_places_from_step_to_step) {
    static const int sizes[][2] = {{80, 24}, {100, 30}};
    open_tree("romania", "astar repeats=allow");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct rect last[16];
        frame_at(LAST_STEP, sizes[i][0], sizes[i][1]);
        assert_int_equal(snapshot_entry_count(now()), COUNT_OF(last));
        for (entry_id id = 0; id < COUNT_OF(last); id++) {
            last[id] = box_of(id);
            assert_true(last[id].width > 0);
        }
        for (int step = 0; step < 6; step++) {
            frame_at(step, sizes[i][0], sizes[i][1]);
            for (entry_id id = 0; id < COUNT_OF(last); id++) {
                struct rect box = box_of(id);
                if (id < snapshot_entry_count(now())) {
                    assert_memory_equal(&box, &last[id], sizeof box);
                } else {
                    assert_int_equal(box.width, 0);
                }
            }
        }
    }
}

/* A box that another had been drawn over would be smaller than the rest. */
static void assert_boxes_are_whole(const struct tree_layout *layout) {
    struct rect first = box_of(layout->items[1].entry);
    for (size_t i = 1; i < layout->count; i++) {
        if (layout->items[i].entry != NO_ENTRY && tree_spot_exists(&layout->items[i], now())) {
            struct rect box = box_of(layout->items[i].entry);
            assert_true(box.width > 0);
            assert_int_equal(box.width, first.width);
            assert_int_equal(box.height, first.height);
        }
    }
}

static size_t entries_under(entry_id top) {
    size_t count = 0;
    for (entry_id id = top; id < snapshot_entry_count(now()); id++) {
        entry_id above = id;
        while (above != NO_ENTRY && above != top) {
            above = run_parent(now().run, above);
        }
        count += above == top;
    }
    return count;
}

TEST(a_large_tree_folds_into_counts_that_add_up_and_no_boxes_overlap) {
    static const char *const runs[] = {"astar", "dfs", "bfs repeats=skip-path max-steps=60"};
    size_t folded = 0;
    for (size_t run = 0; run < COUNT_OF(runs); run++) {
        open_tree("garden", runs[run]);
        for (int step = 0; step <= 60; step++) {
            frame_at(step, 80 + step % 2 * 20, 24 + step % 2 * 6);
            const struct tree_layout *layout = &app.display.trees[app.study.focus].layout;
            size_t total = 0;
            for (size_t i = 1; i < layout->count; i++) {
                const struct tree_spot *spot = &layout->items[i];
                total += spot->folded + (spot->entry != NO_ENTRY && tree_spot_exists(spot, now()));
                folded += spot->folded;
                char count[32];
                snprintf(count, sizeof count, "+%zu", spot->folded);
                assert_contains(buffer_text(&text), spot->folded > 0 ? count : "");
            }
            assert_int_equal(total, entries_under(layout->items[1].entry));
            assert_boxes_are_whole(layout);
        }
        app_close(&app);
    }
    assert_true(folded > 0);
    ARRAY_FREE(&text);
}

TEST(replaced_stale_and_cut_off_entries_differ_and_are_in_the_legend) {
    static const struct {
        const char *map;
        const char *run;
        enum entry_state state;
        enum role role;
        const char *legend;
    } cases[] = {
        {"romania", "astar", ENTRY_REPLACED, ROLE_REPLACED, "- replaced"},
        {"romania", "dijkstra repeats=skip-closed", ENTRY_STALE, ROLE_STALE, "= stale"},
        {"romania", "beam", ENTRY_CUT_OFF, ROLE_CUT_OFF, "/ cut off"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        open_tree(cases[i].map, cases[i].run);
        assert_contains(frame_at(LAST_STEP, 120, 36), cases[i].legend);
        assert_int_equal(role_of(first_entry(cases[i].state)), cases[i].role);
        close_app(NULL);
    }
}

/* The first cell of the map that shows a node. */
static struct input on_map(astar_node node) {
    struct rect area = app.display.map_area;
    for (int i = 0; i < area.width * area.height; i++) {
        struct input spot = {INPUT_CLICK, .x = area.x + i % area.width,
                             .y = area.y + i / area.width};
        struct target target = canvas_cell(&app.canvas, spot.x, spot.y)->target;
        if (target.kind == TARGET_NODE && target.id == node) {
            return spot;
        }
    }
    fail_msg("node %u is not on the map", node);
    return (struct input){0};
}

TEST(selecting_in_the_tree_or_on_the_map_lights_the_other) {
    open_tree("romania", "astar");
    frame_at(1, 160, 48);
    struct rect box = box_of(2);
    app_input(&app, (struct input){INPUT_CLICK, .x = box.x, .y = box.y});
    frame_at(1, 160, 48);
    struct input spot = on_map(run_node(now().run, 2));
    assert_int_equal(canvas_cell(&app.canvas, spot.x, spot.y)->role, ROLE_CURSOR);

    app_input(&app, on_map(run_node(now().run, 3)));
    frame_at(1, 160, 48);
    assert_int_equal(role_of(3), ROLE_CURSOR);
    assert_int_equal(role_of(2), ROLE_OPEN);
}

TEST(in_tree_search_the_open_set_lists_paths) {
    open_tree("romania", "astar repeats=allow");
    assert_contains(frame_at(2, 120, 36), "Ara Sib Fagaras");
    assert_contains(frame_at(2, 120, 36), "Ara Sib Arad");
}

TEST(in_tree_search_the_map_shows_the_values_of_the_path_itself) {
    open_tree("romania", "astar repeats=allow");
    frame_at(2, 80, 24);
    struct scene scene = pane_open(&app.canvas, &app.display, 0).scene;
    /* Arad is open again, by way of Sibiu, with g = 280. */
    struct look arad = scene_look(&scene, must_find(&app.study.problem, "Arad"));
    scene_close(&scene);
    assert_int_equal(arad.role, ROLE_CLOSED);
    assert_true(arad.is_on_path);
    assert_int_equal(arad.info.g, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(t_switches_between_the_map_and_the_tree, close_app),
        cmocka_unit_test_teardown(entries_keep_their_places_from_step_to_step, close_app),
        cmocka_unit_test(a_large_tree_folds_into_counts_that_add_up_and_no_boxes_overlap),
        cmocka_unit_test(replaced_stale_and_cut_off_entries_differ_and_are_in_the_legend),
        cmocka_unit_test_teardown(selecting_in_the_tree_or_on_the_map_lights_the_other, close_app),
        cmocka_unit_test_teardown(in_tree_search_the_map_shows_the_values_of_the_path_itself,
                                  close_app),
        cmocka_unit_test_teardown(in_tree_search_the_open_set_lists_paths, close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
