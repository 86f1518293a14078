/* What a graph's picture says, read back from the canvas. */
#include "../support/random_graph.h"
#include "../support/unit.h"

#include "draw/graph/node_label.h"
#include "draw/graph_picture.h"

#include <string.h>

struct easel {
    struct problem problem;
    struct run *run;
    struct scene scene;
    struct canvas canvas;
    struct camera camera;
    struct buffer text;
};

static void search_to(struct easel *easel, size_t step) {
    struct diagnostic error;
    scene_close(&easel->scene);
    run_free(easel->run);
    easel->run = run_new(easel->problem.map, &easel->problem.setup, &error);
    run_record(easel->run, step);
    easel->scene = scene_open(snapshot_of_step(easel->run, step));
}

static struct easel easel_of_runs(struct problem problem, struct lineup lineup, size_t step) {
    struct easel easel = {problem, .canvas = {.has_rich_color = true, .hides_marks = true}};
    struct race race;
    struct diagnostic error;
    assert_true(race_start(&race, problem.map, &problem.setup, &lineup, &error));
    easel.camera.graph = graph_picture_new(problem.map, &problem.setup, &race);
    race_free(&race);
    lineup_free(&lineup);
    search_to(&easel, step);
    return easel;
}

static struct easel easel_new(struct problem problem, size_t step) {
    return easel_of_runs(problem, lineup_default(), step);
}

static astar_node toward(const struct easel *easel, struct graph_view view, astar_node from, int dx,
                         int dy) {
    return graph_picture_toward(
        (struct hop){easel->problem.map, easel->camera.graph, view, from, dx, dy, 1});
}

static void easel_free(struct easel *easel) {
    scene_close(&easel->scene);
    run_free(easel->run);
    graph_picture_free(easel->camera.graph);
    canvas_free(&easel->canvas);
    ARRAY_FREE(&easel->text);
    problem_free(&easel->problem);
}

/* Draws inside a border, which must come out untouched. */
static struct framing draw(struct easel *easel, int width, int height) {
    struct canvas *canvas = &easel->canvas;
    struct rect area = {2, 2, width, height};
    canvas_reset(canvas, width + 4, height + 4);
    canvas_fill(canvas, canvas_area(canvas), ROLE_WALL, "%");
    struct framing framing = graph_picture_draw(canvas, area, &easel->scene, easel->camera);
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        if (!rect_holds(area, i % canvas->width, i / canvas->width)) {
            assert_string_equal(canvas->cells[i].text, "%");
            assert_int_equal(canvas->cells[i].target.kind, TARGET_NONE);
        }
    }
    buffer_truncate(&easel->text, 0);
    canvas_write(canvas, &easel->text);
    return framing;
}

/* The text of the cells that stand for a target, in reading order. */
static const char *text_of(struct easel *easel, enum target_kind kind, uint32_t id) {
    buffer_truncate(&easel->text, 0);
    for (int i = 0; i < easel->canvas.width * easel->canvas.height; i++) {
        const struct cell *cell = &easel->canvas.cells[i];
        if (cell->target.kind == kind && cell->target.id == id) {
            buffer_add(&easel->text, cell->text);
        }
    }
    return buffer_text(&easel->text);
}

static const char *text_in_role(struct easel *easel, enum role role) {
    buffer_truncate(&easel->text, 0);
    for (int i = 0; i < easel->canvas.width * easel->canvas.height; i++) {
        if (easel->canvas.cells[i].role == role) {
            buffer_add(&easel->text, easel->canvas.cells[i].text);
        }
    }
    return buffer_text(&easel->text);
}

static const char *label_of(struct easel *easel, const char *name) {
    return text_of(easel, TARGET_NODE, must_find(&easel->problem, name));
}

/* Too many nodes to draw whole: "hub" is joined to 0, 1, 2 and so on. */
static struct problem hub(int spokes) {
    struct buffer text = {0};
    buffer_add(&text, "start: 0\ngoal: 1\n");
    for (int i = 0; i < spokes; i++) {
        buffer_format(&text, "hub -- %d\n", i);
    }
    struct problem problem = must_read(buffer_text(&text), NULL);
    ARRAY_FREE(&text);
    return problem;
}

static void assert_cost_shows(struct easel *easel, uint32_t edge) {
    assert_contains(text_of(easel, TARGET_EDGE, edge),
                    number_shown(astar_graph_edge(easel->problem.map, edge).cost).text);
}

/* Of all the edges, for ASTAR_NO_NODE. */
static void assert_costs_show_at(struct easel *easel, astar_node node) {
    for (uint32_t i = 0; i < astar_graph_edge_count(easel->problem.map); i++) {
        struct astar_edge edge = astar_graph_edge(easel->problem.map, i);
        if (node == ASTAR_NO_NODE || edge.from == node || edge.to == node) {
            assert_cost_shows(easel, i);
        }
    }
}

TEST(names_shorten_and_values_go_before_any_cost_does) {
    struct easel easel = easel_new(must_load_builtin("romania"), 4);
    assert_true(draw(&easel, 110, 32).shows_sums);
    assert_contains(label_of(&easel, "Fagaras"), "239+176=415");
    assert_contains(label_of(&easel, "Neamt"), "h=234");
    draw(&easel, 63, 17);
    assert_string_equal(label_of(&easel, "Timisoara"), "Timisoara"
                                                       "  f=447  ");
    assert_string_equal(label_of(&easel, "Neamt"), "Neamt"
                                                   "h=234");
    assert_costs_show_at(&easel, ASTAR_NO_NODE);
    assert_true(draw(&easel, 52, 14).shows_values);
    assert_string_equal(label_of(&easel, "Rimnicu Vilcea"), "Rim f=413");
    assert_string_equal(label_of(&easel, "Neamt"), "Nea h=234");
    assert_costs_show_at(&easel, ASTAR_NO_NODE);
    assert_false(draw(&easel, 50, 9).shows_values);
    assert_costs_show_at(&easel, ASTAR_NO_NODE);
    assert_false(draw(&easel, 24, 13).is_partial);
    assert_string_equal(label_of(&easel, "Arad"), "» Ara");
    assert_string_equal(label_of(&easel, "Fagaras"), "Faga");
    easel_free(&easel);
}

TEST(marks_stand_apart_from_names) {
    struct easel easel = easel_new(must_load_builtin("romania"), 4);
    easel.canvas = (struct canvas){.hides_marks = false};
    draw(&easel, 52, 15);
    assert_string_equal(label_of(&easel, "Oradea"), "o Ora"
                                                    "f=671");
    assert_string_equal(label_of(&easel, "Arad"), "x*» Ara"
                                                  " f=366 ");
    assert_string_equal(label_of(&easel, "Neamt"), "[Nea]"
                                                   "h=234");
    easel_free(&easel);
}

TEST(the_edges_at_the_current_node_and_at_a_question_always_show_their_costs) {
    static const char *const maps[] = {"romania", "taiwan"};
    for (size_t i = 0; i < 2 * COUNT_OF(maps); i++) {
        struct easel easel = easel_new(must_load_builtin(maps[i / 2]), 0);
        easel.canvas.hides_marks = i % 2 == 0;
        for (astar_node node = 0; node < astar_map_node_count(easel.problem.map); node++) {
            easel.scene.current = node;
            assert_false(draw(&easel, 24, 14).is_partial);
            assert_costs_show_at(&easel, node);
            easel.scene.current = ASTAR_NO_NODE;
            easel.scene.secret = node;
            draw(&easel, 24, 14);
            assert_costs_show_at(&easel, node);
            easel.scene.secret = ASTAR_NO_NODE;
        }
        easel_free(&easel);
    }
}

TEST(labels_hold_still_through_steps_and_algorithms) {
    struct lineup lineup = lineup_default();
    struct diagnostic error;
    assert_true(lineup_add(&lineup, "astar weight=1000", (struct place){0}, &error));
    struct easel easel = easel_of_runs(must_load_builtin("romania"), lineup, 0);
    draw(&easel, 63, 17);
    struct canvas first = easel.canvas;
    easel.canvas = (struct canvas){.hides_marks = true};
    must_set(&easel.problem, "astar weight=1000");
    search_to(&easel, 3);
    draw(&easel, 63, 17);
    for (int i = 0; i < first.width * first.height; i++) {
        struct target was = first.cells[i].target;
        struct target is = easel.canvas.cells[i].target;
        assert_int_equal(was.kind == TARGET_NODE ? was.id : ASTAR_NO_NODE,
                         is.kind == TARGET_NODE ? is.id : ASTAR_NO_NODE);
    }
    assert_contains(label_of(&easel, "Timisoara"), "329118");
    canvas_free(&first);
    easel_free(&easel);
}

TEST(a_label_grows_for_a_number_that_was_not_foreseen) {
    struct easel easel = easel_new(must_load_builtin("romania"), 1);
    must_set(&easel.problem, "astar weight=1000");
    search_to(&easel, 1);
    draw(&easel, 63, 17);
    assert_contains(label_of(&easel, "Arad"), "366000");
    assert_contains(label_of(&easel, "Timisoara"), "329118");
    easel_free(&easel);
}

TEST(an_infinite_h_has_room) {
    struct easel easel = easel_new(must_read("start: A\ngoal: C\nA -> B: 1\nA -> C: 2\n", NULL), 0);
    astar_graph_set_h(easel.problem.map, must_find(&easel.problem, "B"), ASTAR_INFINITY);
    search_to(&easel, 0);
    draw(&easel, 52, 13);
    assert_contains(label_of(&easel, "B"), "h=inf");
    search_to(&easel, 1);
    draw(&easel, 52, 13);
    assert_contains(label_of(&easel, "B"), "1+inf=inf");
    easel_free(&easel);
}

TEST(a_secret_stays_secret) {
    struct easel easel = easel_new(must_load_builtin("four-nodes"), 1);
    easel.scene.secret = must_find(&easel.problem, "B");
    for (enum overlay overlay = 0; overlay < OVERLAY_COUNT; overlay++) {
        easel.scene.overlay = overlay;
        draw(&easel, 52, 13);
        assert_null(strpbrk(label_of(&easel, "B"), "0123456789"));
    }
    assert_contains(label_of(&easel, "C"), "4+2=6");
    easel_free(&easel);
}

TEST(lines_show_their_direction_and_their_part_in_ascii) {
    struct easel easel = easel_new(must_read("start: B\ngoal: D\nA -> B: 7\nB -- C: 1\nC -- D: 9\n"
                                             "A: at=0,0\nB: at=1,0\nC: at=2,0\nD: at=3,0\n",
                                             NULL),
                                   2);
    easel.canvas = (struct canvas){.glyphs = GLYPHS_ASCII};
    draw(&easel, 80, 5);
    assert_contains(text_of(&easel, TARGET_EDGE, 0), ".>");
    assert_contains(text_of(&easel, TARGET_EDGE, 1), "=1=");
    assert_contains(text_of(&easel, TARGET_EDGE, 2), "-9-");
    assert_contains(label_of(&easel, "B"), "x*S: B");
    assert_contains(label_of(&easel, "D"), "o G: D");
    easel.scene.overlay = OVERLAY_PARENTS;
    draw(&easel, 80, 5);
    assert_contains(text_of(&easel, TARGET_EDGE, 2), "<-");
    easel_free(&easel);
}

TEST(loops_and_edges_between_the_same_nodes_keep_their_costs) {
    struct easel easel = easel_new(
        must_read(
            "start: A\ngoal: D\nA -> B: 2\nB -> A: 7\nB -> C: 4\nC -> B: 4\nC -- D: 9\nC -- D: 5\n"
            "D -> D: 3\nA: at=0,0\nB: at=1,0\nC: at=2,0\nD: at=3,0\n",
            NULL),
        0);
    draw(&easel, 80, 7);
    assert_contains(buffer_text(&easel.text), "⠒▸2 ◂7⠒");
    assert_contains(buffer_text(&easel.text), "⠒4⠒");
    assert_contains(buffer_text(&easel.text), "⠒5;9⠒");
    assert_string_equal(text_of(&easel, TARGET_EDGE, 1), "◂7");
    assert_string_equal(text_of(&easel, TARGET_EDGE, 6), "↺3");
    easel_free(&easel);
}

TEST(without_a_search_nodes_show_h_and_the_cost_under_the_cursor_always_shows) {
    struct easel easel = easel_new(must_load_builtin("romania"), 0);
    scene_close(&easel.scene);
    easel.scene = scene_without_search(easel.problem.map, &easel.problem.setup);
    for (size_t edge = 0; edge < astar_graph_edge_count(easel.problem.map); edge++) {
        easel.scene.cursor_edge = edge;
        draw(&easel, 52, 13);
        assert_string_equal(text_in_role(&easel, ROLE_CURSOR),
                            number_shown(astar_graph_edge(easel.problem.map, edge).cost).text);
    }
    assert_string_equal(label_of(&easel, "Neamt"), " Nea h=234");
    easel_free(&easel);
}

TEST(long_names_stay_distinct) {
    struct easel easel =
        easel_new(must_read("start: Warehouse north district one\ngoal: Mill\n"
                            "Warehouse north district one -- Warehouse north district two\n"
                            "Warehouse south district one -- Warehouse south district two\n"
                            "Mill -- Warehouse north district one\n",
                            NULL),
                  0);
    draw(&easel, 110, 32);
    assert_contains(label_of(&easel, "Warehouse north district two"), "north district t");
    assert_contains(label_of(&easel, "Warehouse south district two"), "south district t");
    easel_free(&easel);
}

TEST(short_names_keep_three_letters_and_stay_distinct) {
    struct easel easel =
        easel_new(must_read("start: La Paz\ngoal: Newark\nLa Paz -- Newport\nNewport -- "
                            "Newark\nNewark -- Lisbon\nLisbon -- 新竹科學園區\n",
                            NULL),
                  0);
    assert_false(draw(&easel, 14, 5).is_partial);
    assert_string_equal(label_of(&easel, "La Paz"), "» La P");
    assert_string_equal(label_of(&easel, "Newport"), "Newp");
    assert_string_equal(label_of(&easel, "Newark"), "⚑ Newa");
    assert_string_equal(label_of(&easel, "Lisbon"), "Lis");
    assert_string_equal(label_of(&easel, "新竹科學園區"), "新竹科");
    easel_free(&easel);
}

TEST(a_short_name_keeps_a_bracket_that_is_all_it_would_lose) {
    struct easel easel =
        easel_new(must_read("(2,0,0) -- (2,0,1)\n(2,0,1) -- Lisbon (old town)\n", NULL), 0);
    assert_string_equal(name_shorten(name_rule_of(easel.problem.map, 1), 1, GLYPHS_FULL).text,
                        "(2,0,1)");
    assert_string_equal(name_shorten(name_rule_of(easel.problem.map, 2), 1, GLYPHS_FULL).text,
                        "Lis");
    easel_free(&easel);
}

TEST(nothing_is_drawn_outside_an_area_of_any_size) {
    static const int sizes[] = {0, 1, 2, 3, 5, 9};
    struct easel easel = easel_new(must_load_builtin("taiwan"), 3);
    easel.scene.cursor_edge = 0;
    for (size_t i = 0; i < COUNT_OF(sizes) * COUNT_OF(sizes); i++) {
        easel.camera = (struct camera){(int)i % 3, (astar_node)i % 13, easel.camera.graph};
        assert_true(
            draw(&easel, sizes[i % COUNT_OF(sizes)], sizes[i / COUNT_OF(sizes)]).is_partial);
    }
    easel_free(&easel);
}

TEST(zooming_shows_more_of_less) {
    struct easel easel = easel_new(must_load_builtin("romania"), 4);
    easel.camera =
        (struct camera){draw(&easel, 52, 13).deepest_zoom, easel.scene.current, easel.camera.graph};
    struct framing framing = draw(&easel, 52, 13);
    assert_true(framing.is_partial && framing.shows_sums);
    assert_in_range(framing.nodes_shown, 1, 19);
    assert_contains(label_of(&easel, "Fagaras"), "239+176=415");
    easel_free(&easel);
}

TEST(a_large_graph_shows_the_part_around_the_center) {
    struct easel easel = easel_new(hub(20000), 2);
    easel.camera.center = must_find(&easel.problem, "19999");
    struct framing framing = draw(&easel, 52, 13);
    assert_true(framing.is_partial);
    assert_in_range(framing.nodes_shown, 5, 16);
    assert_contains(label_of(&easel, "19999"), "19999");
    assert_contains(label_of(&easel, "hub"), "hub+");
    easel_free(&easel);
}

/* Walks with the four arrows, drawing around each node as a screen would. */
static void assert_all_reachable(struct problem problem, astar_node from) {
    static const int moves[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    struct easel easel = easel_new(problem, 0);
    bool is_reached[UINT8_MAX] = {false};
    astar_node queue[UINT8_MAX] = {from};
    size_t count = 1;
    is_reached[from] = true;
    for (size_t next = 0; next < count; next++) {
        easel.camera.center = queue[next];
        struct graph_view view = draw(&easel, 24, 13).view;
        for (size_t i = 0; i < COUNT_OF(moves); i++) {
            astar_node node = toward(&easel, view, queue[next], moves[i][0], moves[i][1]);
            if (!is_reached[node]) {
                is_reached[node] = true;
                queue[count++] = node;
            }
        }
    }
    assert_int_equal(count, astar_map_node_count(problem.map));
    easel_free(&easel);
}

TEST(a_cursor_can_reach_every_node) {
    assert_all_reachable(must_load_builtin("romania"), 19);
    assert_all_reachable(hub(100), 50);
    for (int seed = 0; seed < 8; seed++) {
        assert_all_reachable(random_graph((uint64_t)seed, 3 + 2 * seed), (astar_node)seed);
    }
}

TEST(a_cursor_moves_the_way_it_is_sent) {
    struct easel easel = easel_new(must_load_builtin("romania"), 0);
    struct graph_view view = draw(&easel, 110, 32).view;
    astar_node arad = must_find(&easel.problem, "Arad");
    astar_node oradea = must_find(&easel.problem, "Oradea");
    assert_int_equal(toward(&easel, view, arad, 1, 0), must_find(&easel.problem, "Sibiu"));
    assert_int_equal(toward(&easel, view, arad, 0, 1), must_find(&easel.problem, "Timisoara"));
    assert_int_equal(toward(&easel, view, oradea, 0, -1), oradea);
    easel_free(&easel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_shorten_and_values_go_before_any_cost_does),
        cmocka_unit_test(marks_stand_apart_from_names),
        cmocka_unit_test(the_edges_at_the_current_node_and_at_a_question_always_show_their_costs),
        cmocka_unit_test(labels_hold_still_through_steps_and_algorithms),
        cmocka_unit_test(a_label_grows_for_a_number_that_was_not_foreseen),
        cmocka_unit_test(an_infinite_h_has_room),
        cmocka_unit_test(a_secret_stays_secret),
        cmocka_unit_test(lines_show_their_direction_and_their_part_in_ascii),
        cmocka_unit_test(loops_and_edges_between_the_same_nodes_keep_their_costs),
        cmocka_unit_test(without_a_search_nodes_show_h_and_the_cost_under_the_cursor_always_shows),
        cmocka_unit_test(long_names_stay_distinct),
        cmocka_unit_test(short_names_keep_three_letters_and_stay_distinct),
        cmocka_unit_test(a_short_name_keeps_a_bracket_that_is_all_it_would_lose),
        cmocka_unit_test(nothing_is_drawn_outside_an_area_of_any_size),
        cmocka_unit_test(zooming_shows_more_of_less),
        cmocka_unit_test(a_large_graph_shows_the_part_around_the_center),
        cmocka_unit_test(a_cursor_can_reach_every_node),
        cmocka_unit_test(a_cursor_moves_the_way_it_is_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
