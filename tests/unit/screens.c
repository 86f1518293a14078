/* Requests, keys and clicks go in, and the canvas is read. There is no terminal. */
#include "../support/unit.h"

#include "tui/app.h"

#include <string.h>

/* The cheapest path costs 5, round the rough cell and the walls. */
static const char small_grid[] = "S.#.\n"
                                 ".5#.\n"
                                 "...G\n";

static struct launch launch;
static struct app app;
static struct buffer text;

static void open_problem(struct problem problem, enum study_view view) {
    launch = (struct launch){.problem = &problem, .view = view};
    app = (struct app){.launch = &launch, .canvas = {.glyphs = GLYPHS_ASCII}};
    assert_true(app_open(&app));
    app_input(&app, (struct input){.kind = INPUT_KEY}); /* clears the map's description */
}

static int close_app(void **state) {
    (void)state;
    app_close(&app);
    ARRAY_FREE(&text);
    return 0;
}

static const char *canvas_as_text(void) {
    ARRAY_FREE(&text);
    canvas_write(&app.canvas, &text);
    return buffer_text(&text);
}

static const char *frame(void) {
    canvas_reset(&app.canvas, 80, 24);
    app_draw(&app);
    return canvas_as_text();
}

static void ask(enum request_name name, int value) {
    app_request(&app, (struct request){name, value});
}

static void type(const char *keys) {
    for (; *keys != '\0'; keys++) {
        app_input(&app, (struct input){.kind = INPUT_KEY, .key = *keys});
    }
}

/* In ASCII, a byte is a column. */
static void click_on(const char *words) {
    const char *all = frame();
    assert_contains(all, words);
    struct input click = {.kind = INPUT_CLICK};
    for (const char *end = strstr(all, words); all < end; all++) {
        click.x = *all == '\n' ? 0 : click.x + 1;
        click.y += *all == '\n';
    }
    app_input(&app, click);
}

/* The first run's map alone. */
static const char *map_alone(int width, int height) {
    canvas_reset(&app.canvas, width, height);
    struct pane pane = pane_open(&app.canvas, &app.display, 0);
    draw_map_panel(&pane, canvas_area(&app.canvas));
    scene_close(&pane.scene);
    return canvas_as_text();
}

TEST(a_step_shows_the_sets_and_the_sums) {
    open_problem(must_load_builtin("romania"), VIEW_STEP);
    ask(REQUEST_STEP, 1);
    ask(REQUEST_STEP, 1);
    assert_contains(frame(), ">Rim new     220 193 413");
    assert_contains(frame(), " Fagaras new 239 176 415");
    assert_contains(frame(), "Expanded Sibiu: f = 140 + 253 = 393");
    assert_contains(frame(), "step 2 of 6");
    ask(REQUEST_STEP, -1);
    assert_contains(frame(), ">Sibiu new   140 253 393");
}

/* The text of the cells that a click on would mean this. */
static const char *text_of(enum target_kind kind, uint32_t id) {
    ARRAY_FREE(&text);
    for (int i = 0; i < app.canvas.width * app.canvas.height; i++) {
        const struct cell *cell = &app.canvas.cells[i];
        buffer_add(&text, cell->target.kind == kind && cell->target.id == id ? cell->text : "");
    }
    return buffer_text(&text);
}

TEST(romania_shows_all_23_costs_at_every_step_with_marks_or_without) {
    open_problem(must_load_builtin("romania"), VIEW_STEP);
    const astar_map *map = app.study.problem.map;
    assert_int_equal(astar_graph_edge_count(map), 23);
    for (int i = 0; i < 2 * 7; i++) {
        app.canvas.hides_marks = i % 2 == 0;
        app.canvas.glyphs = i % 2 == 0 ? GLYPHS_FULL : GLYPHS_ASCII;
        ask(REQUEST_GO, i / 2);
        frame();
        for (uint32_t edge = 0; edge < 23; edge++) {
            assert_contains(text_of(TARGET_EDGE, edge),
                            number_shown(astar_graph_edge(map, edge).cost).text);
        }
    }
}

TEST(a_comparison_ends_with_each_cost) {
    open_problem(must_load_builtin("romania"), VIEW_COMPARE);
    ask(REQUEST_DIFFERENCE, 0);
    assert_int_equal(study_step(&app.study), 2);
    assert_contains(app.status.text, "Zerind");
    type("\t\t");
    ask(REQUEST_GO, LAST_STEP);
    assert_contains(frame(), "A*          418  + cheapest");
    assert_contains(frame(), "Greedy      450  ! best is 418");
    assert_contains(frame(), "step 13 of 13");
}

TEST(a_grid_is_drawn_at_the_scale_that_fits) {
    open_problem(must_read(small_grid, NULL), VIEW_STEP);
    assert_string_equal(map_alone(4, 3), "S.#.\n.5#.\n...G\n");
    ask(REQUEST_STEP, 1);
    assert_string_equal(map_alone(4, 3), "So#.\no5#.\n...G\n");
    assert_int_equal(canvas_cell(&app.canvas, 1, 0)->role, ROLE_OPEN);
    assert_int_equal(canvas_cell(&app.canvas, 1, 2)->target.id, 9);
    assert_contains(map_alone(36, 12), "        0      1      2      3\n"
                                       "       0+5    1+4  #######\n"
                                       "   0   @ 5    o 5  #######   .\n"
                                       "        S      <   #######\n");
    ask(REQUEST_GO, LAST_STEP);
    assert_string_equal(map_alone(4, 3), "Sx#.\n*o#.\n***G\n");
    /* Here a character is two cells, one above the other, and open outranks closed. */
    assert_string_equal(map_alone(4, 2), "So#.\n***G\n");
}

TEST(zooming_stops_where_the_picture_does) {
    open_problem(must_load_builtin("maze"), VIEW_STEP);
    frame();
    assert_false(app.display.framing.is_partial);
    type("++++++++++++++++++++");
    frame();
    assert_true(app.display.framing.is_partial);
    assert_int_equal(app.study.zoom, app.display.framing.deepest_zoom);
    ask(REQUEST_BACK_OUT, 0);
    assert_int_equal(app.study.zoom, 0);
}

TEST(drawing_leaves_the_study_alone) {
    open_problem(must_load_builtin("romania"), VIEW_STEP);
    ask(REQUEST_GO, 3);
    ask(REQUEST_SCROLL_OPEN, 50);
    static unsigned char before[sizeof app.study];
    memcpy(before, &app.study, sizeof before);
    frame();
    assert_memory_equal(before, &app.study, sizeof before);
    /* Six nodes are open and five rows show, so scrolling goes on from row 1, and not from 50. */
    app_input(&app, (struct input){.kind = INPUT_KEY, .key = K_UP});
    assert_int_equal(app.study.scroll[PANEL_OPEN], 0);
}

TEST(an_edit_changes_the_search_and_can_be_undone) {
    open_problem(must_read(small_grid, NULL), VIEW_STEP);
    ask(REQUEST_EDIT, 0);
    ask(REQUEST_CURSOR, ASTAR_S);
    ask(REQUEST_TOGGLE_WALL, 0);
    assert_string_equal(map_alone(4, 3), "S.#.\n#5#.\n...G\n");
    assert_int_equal(run_cost(app.study.race.runs[0]), 9 * ASTAR_UNIT);
    ask(REQUEST_UNDO, 0);
    assert_int_equal(run_cost(app.study.race.runs[0]), 5 * ASTAR_UNIT);
    ask(REQUEST_UNDO, 0);
    assert_contains(frame(), message_text(LANGUAGE_EN, MSG_NOTHING_TO_UNDO));
}

TEST(the_key_bar_and_the_help_follow_the_screen) {
    open_problem(must_load_builtin("romania"), VIEW_STEP);
    click_on("Right step");
    assert_contains(frame(), "step 1 of 6");
    click_on("Tim new     118");
    assert_contains(frame(), "Enter jump");
    assert_int_equal(app.study.cursor, must_find(&app.study.problem, "Timisoara"));
    type("?");
    assert_contains(frame(), "u                   Move up to the parent");
    /* The arrows move the cursor here, so only the other keys are left for stepping. */
    assert_contains(frame(), " b n PgUp PgDn       Step back, step forward");
}

TEST(an_option_can_be_one_runs_own) {
    open_problem(must_load_builtin("romania"), VIEW_STEP);
    ask(REQUEST_OPTIONS, 0);
    click_on("1 A*");
    click_on("weight");
    type("\n2\n");
    assert_int_equal(run_cost(app.study.race.runs[0]), 450 * ASTAR_UNIT);
    assert_int_equal(app.study.problem.setup.options.weight, ASTAR_UNIT);
    type("\nheavy\n");
    assert_true(prompt_is_open(&app));
    assert_contains(app.status.text, "heavy");
}

TEST(a_question_hides_its_answer_and_the_order) {
    open_problem(must_load_builtin("romania"), VIEW_STEP);
    ask(REQUEST_GO, 2);
    ask(REQUEST_PREDICT, 0);
    assert_true(app.study.is_asking);
    assert_contains(frame(), "step 2 of ?");
    assert_contains(frame(), "Oradea      291");
    assert_contains(strstr(frame(), "Oradea      291"), "Timisoara   118");
    assert_contains(frame(), "Rim           ?   ?   ?");
    assert_contains(frame(), "the f of Rimnicu");
    for (int i = 0; i < app.canvas.width * app.canvas.height; i++) {
        assert_int_not_equal(app.canvas.cells[i].role, ROLE_NEW);
    }
    type("413\n");
    assert_contains(frame(), "Right.");
    assert_false(app.study.is_asking);
}

TEST(the_race_from_the_start_screen_plays_without_telling_the_winner) {
    launch = (struct launch){0};
    app = (struct app){.launch = &launch, .canvas = {.glyphs = GLYPHS_ASCII}};
    assert_true(app_open(&app));
    type("c");
    assert_true(app.playback.is_playing);
    assert_int_equal(app.study.view, VIEW_COMPARE);
    assert_contains(frame(), "step 0 of");
    assert_string_equal(app.status.text, "");
    assert_null(strstr(frame(), "cheapest"));
    ask(REQUEST_GO, LAST_STEP);
    assert_contains(frame(), "cheapest");
}

TEST(a_run_asked_for_as_ucs_is_called_uniform_cost) {
    struct problem problem = must_load_builtin("romania");
    must_set(&problem, "ucs");
    open_problem(problem, VIEW_STEP);
    assert_contains(frame(), "Uniform-cost");
    assert_null(strstr(frame(), "Dijkstra"));
}

/* Counts the presses of Enter that lead through six pages. */
static int enters_through_lesson(int width, int height, bool draws) {
    struct lesson lesson;
    struct diagnostic error;
    assert_true(lesson_load("1", NULL, LANGUAGE_EN, &lesson, &error));
    launch = (struct launch){.lesson = &lesson};
    app = (struct app){.launch = &launch};
    assert_true(app_open(&app));
    size_t pages_opened = 0;
    int count = 0;
    for (canvas_reset(&app.canvas, width, height); pages_opened < 6; count++) {
        size_t restarts = app.study.restarts;
        if (draws) {
            canvas_reset(&app.canvas, width, height);
            app_draw(&app);
        }
        type("\n");
        pages_opened += app.study.restarts != restarts;
    }
    return count;
}

TEST(enter_reads_a_page_to_its_end_with_or_without_frames) {
    int with_frames = enters_through_lesson(60, 18, true);
    app_close(&app);
    assert_true(enters_through_lesson(200, 60, true) < with_frames);
    app_close(&app);
    assert_int_equal(enters_through_lesson(60, 18, false), with_frames);
    assert_string_equal(canvas_cell(&app.canvas, 1, 0)->text, " ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_step_shows_the_sets_and_the_sums, close_app),
        cmocka_unit_test_teardown(romania_shows_all_23_costs_at_every_step_with_marks_or_without,
                                  close_app),
        cmocka_unit_test_teardown(a_comparison_ends_with_each_cost, close_app),
        cmocka_unit_test_teardown(a_grid_is_drawn_at_the_scale_that_fits, close_app),
        cmocka_unit_test_teardown(zooming_stops_where_the_picture_does, close_app),
        cmocka_unit_test_teardown(drawing_leaves_the_study_alone, close_app),
        cmocka_unit_test_teardown(an_edit_changes_the_search_and_can_be_undone, close_app),
        cmocka_unit_test_teardown(the_key_bar_and_the_help_follow_the_screen, close_app),
        cmocka_unit_test_teardown(an_option_can_be_one_runs_own, close_app),
        cmocka_unit_test_teardown(a_question_hides_its_answer_and_the_order, close_app),
        cmocka_unit_test_teardown(enter_reads_a_page_to_its_end_with_or_without_frames, close_app),
        cmocka_unit_test_teardown(the_race_from_the_start_screen_plays_without_telling_the_winner,
                                  close_app),
        cmocka_unit_test_teardown(a_run_asked_for_as_ucs_is_called_uniform_cost, close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
