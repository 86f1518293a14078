/* Editing and saving, by keys and clicks, with no terminal. Files go in a scratch folder. */
#include "../support/unit.h"

#include "base/file.h"
#include "tui/app.h"

#include <string.h>
#include <unistd.h>

static struct launch launch;
static struct app app;
static struct buffer text;

/* A file, or the start screen for NULL. */
static void open_app(const char *path, const char *encoding) {
    struct problem problem;
    launch = (struct launch){.load.encoding = encoding, .view = VIEW_STEP};
    app = (struct app){.launch = &launch, .canvas = {.glyphs = GLYPHS_ASCII}};
    if (path != NULL) {
        assert_true(problem_load(path, &launch.load, &problem, &app.error));
        launch.problem = &problem;
    }
    assert_true(app_open(&app));
    app_input(&app, (struct input){.kind = INPUT_KEY}); /* clears the map's description */
}

static int close_app(void **state) {
    (void)state;
    app_close(&app);
    ARRAY_FREE(&text);
    unlink("map");
    return 0;
}

static const char *frame(void) {
    canvas_reset(&app.canvas, 80, 24);
    app_draw(&app);
    ARRAY_FREE(&text);
    canvas_write(&app.canvas, &text);
    return buffer_text(&text);
}

static void send(enum input_kind kind, const char *keys) {
    for (; *keys != '\0'; keys += unicode_next(keys).size) {
        app_input(&app, (struct input){.kind = kind, .key = (int)unicode_next(keys).code});
    }
}

static void type(const char *keys) {
    send(INPUT_KEY, keys);
}

static void press(int key) {
    app_input(&app, (struct input){.kind = INPUT_KEY, .key = key});
}

static void put_file(const char *bytes) {
    assert_int_equal(file_write_atomic("map", bytes, strlen(bytes)), 0);
}

static void open_text(const char *bytes, const char *encoding) {
    put_file(bytes);
    open_app("map", encoding);
}

static const char *on_disk(void) {
    ARRAY_FREE(&text);
    assert_int_equal(file_read("map", 1 << 20, &text), 0);
    return buffer_text(&text);
}

static const char *saved(void) {
    type("w\ny");
    assert_contains(app.status.text, "Saved map.");
    return on_disk();
}

TEST(a_paste_answers_no_question) {
    open_text("S..G\n", NULL);
    type("e");
    press(K_RIGHT);
    type(" w");
    send(INPUT_PASTE, "map\nmy notes");
    assert_contains(frame(), "Save as: map my notes_");
    press(K_CONTROL_U);
    type("map\n");
    send(INPUT_PASTE, "y");
    assert_contains(frame(), "Replace it?");
    assert_string_equal(on_disk(), "S..G\n");
}

TEST(confirming_the_goal_prompt_keeps_every_goal) {
    struct buffer grid = {0};
    buffer_add(&grid, "S");
    buffer_repeat(&grid, "G", ASTAR_MAX_GOALS);
    open_text(grid.items, NULL);
    ARRAY_FREE(&grid);
    type("o");
    press(K_DOWN);
    type("\n");
    assert_contains(frame(), "999,0; 1000,0_");
    type("\n");
    assert_false(prompt_is_open(&app));
    assert_int_equal(app.study.problem.setup.goal_count, ASTAR_MAX_GOALS);
}

TEST(a_prompt_takes_any_length_and_erases_whole_characters) {
    open_text("S..G\n", NULL);
    type("w");
    for (int i = 0; i < 2000; i++) {
        type("台");
    }
    press(K_BACKSPACE);
    assert_int_equal(strlen(prompt_text(&app)), 1999 * strlen("台"));
}

TEST(saving_warns_of_a_change_on_disk) {
    open_text("S..G\n", NULL);
    put_file("S#.G\n");
    type("w\n");
    assert_contains(frame(), "map has changed on disk");
    type("n");
    assert_string_equal(on_disk(), "S#.G\n");
    assert_string_equal(saved(), "S..G\n");
    /* Our own saving is no change, but one made while the question stands is. */
    type("w./map\n");
    assert_contains(frame(), "map exists.");
    put_file("S9.G\n");
    type("y");
    assert_contains(frame(), "map has changed on disk");
    assert_string_equal(on_disk(), "S9.G\n");
    type("nrw\n");
    assert_contains(frame(), "map exists.");
}

TEST(comments_stay_beside_their_lines) {
    static const char *const files[] = {
        "// Homework 2\n\n// working title\ntitle: Two\nstart: A\ngoal: B\n// the airport\n"
        "goal: C\n// as in class\nties: name\n\nA -- B: 1\n// a toll road\n// (since May)\n"
        "B -> C: 2\n\nA: h=1\n// a guess\nB: h=0\nC: h=0\n// the end\n",
        "// top row\nS.#\n// a river\n55#\n..G\n// the end\n",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        open_text(files[i], NULL);
        assert_string_equal(saved(), files[i]);
        app_close(&app);
    }
    /* Where lines change places, their comments go with them. */
    open_text("// dear\nA -- B: 9\n// here\nstart: A\n// blind\nA: h=0\nB: h=0\n", NULL);
    assert_string_equal(
        saved(), "// here\nstart: A\ngoal: B\n\n// dear\nA -- B: 9\n\n// blind\nA: h=0\nB: h=0\n");
}

TEST(saving_keeps_the_encoding_and_the_line_ends) {
    static const char *const files[][2] = {
        {"title: \xa5\x78\xa5\x5f\r\n\r\nS.G\r\n", "big5"},
        {"title: caf\xe9\n\nS.G\n", "latin1"},
        {"\xef\xbb\xbfS.G\r\n", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        open_text(files[i][0], files[i][1]);
        assert_string_equal(saved(), files[i][0]);
        type("r");
        assert_contains(app.status.text, "read again");
        assert_string_equal(saved(), files[i][0]);
        app_close(&app);
    }
    static const char wide[] = "\xfe\xff\0S\0G\0\n";
    assert_int_equal(file_write_atomic("map", wide, sizeof wide - 1), 0);
    open_app("map", "utf-16");
    assert_memory_equal(saved(), wide, sizeof wide);
}

/* ---- Graphs ---- */

static const char triangle[] = "start: S\ngoal: G\n\nS -- A: 1\nA -- G: 2\nS -- G: 9\n\n"
                               "S: at=0,0\nA: at=10,10\nG: at=20,0\n";

static astar_cost cost_found(void) {
    return run_cost(app.study.race.runs[0]) / ASTAR_UNIT;
}

static size_t node_count(void) {
    return astar_map_node_count(app.study.problem.map);
}

static struct astar_point position_of(const char *name) {
    struct astar_point at;
    assert_true(
        astar_graph_position(app.study.problem.map, must_find(&app.study.problem, name), &at));
    return at;
}

/* The first cell that stands for a listed item or, on the map, for a node or an edge. */
static struct input spot_of(enum target_kind kind, uint32_t id) {
    frame();
    for (int i = 0; i < app.canvas.width * app.canvas.height; i++) {
        struct input spot = {.x = i % app.canvas.width, .y = i / app.canvas.width};
        struct target target = app.canvas.cells[i].target;
        if (target.kind == kind && target.id == id &&
            (kind == TARGET_ITEM || rect_holds(app.display.map_area, spot.x, spot.y))) {
            return spot;
        }
    }
    fail_msg("%u is not in:\n%s", id, frame());
    return (struct input){0};
}

static struct input node_spot(const char *name) {
    return spot_of(TARGET_NODE, must_find(&app.study.problem, name));
}

static struct input bottom_left(void) {
    frame();
    struct rect area = app.display.map_area;
    return (struct input){.x = area.x, .y = area.y + area.height - 1};
}

static void point(enum input_kind kind, struct input spot) {
    frame();
    spot.kind = kind;
    app_input(&app, spot);
}

static void click(struct input spot) {
    point(INPUT_CLICK, spot);
    point(INPUT_RELEASE, spot);
}

static void drag(struct input from, struct input to) {
    point(INPUT_CLICK, from);
    point(INPUT_DRAG, to);
    point(INPUT_RELEASE, to);
}

TEST(a_seven_node_graph_is_typed_in_saved_and_solved) {
    open_app(NULL, NULL);
    type("n\n\n");
    type(
        "S -- A: 2\nS -- B: 5\nA -- C: 2\nA -- D: 7\nB -- E: 1\nC -> E: 1\nD -- G: 1\nE -- G: 3\n");
    type("S: h=7\nA: h=6\nB: h=4\nC: h=4\nD: h=1\nE: h=3\nG: h=0\n");
    press(K_ESCAPE);
    assert_int_equal(node_count(), 7);
    press(K_END);
    assert_contains(frame(), "Its path costs 8");
    type("wmap\n");
    assert_contains(on_disk(), "C -> E: 1\n");
    assert_contains(on_disk(), "B: h=4\n");
    app_close(&app);

    open_app("map", NULL);
    press(K_END);
    assert_int_equal(cost_found(), 8);
    type("i/G\n");
    assert_contains(frame(), "S -> A -> C -> E -> G");
}

TEST(keys_rename_move_and_delete_and_each_is_undone) {
    open_text(triangle, NULL);
    press(K_END);
    type("e/A\nrG\n");
    assert_true(prompt_is_open(&app)); /* the name is taken */
    press(K_CONTROL_U);
    type("Inn\n");
    frame();
    type("L");
    assert_true(position_of("Inn").x > 10 * ASTAR_UNIT);
    assert_int_equal(position_of("Inn").y, 10 * ASTAR_UNIT);
    assert_contains(saved(), "S -- Inn: 1\nInn -- G: 2\n");
    type("x");
    assert_int_equal(node_count(), 2);
    assert_int_equal(cost_found(), 9);
    type("/S\nx");
    assert_int_equal(node_count(), 2); /* the start stays */
    type("u");
    assert_int_equal(cost_found(), 3);
    type("uu");
    assert_string_equal(saved(), triangle);
}

TEST(the_mouse_adds_joins_and_moves_and_each_is_undone) {
    open_text(triangle, NULL);
    press(K_END);
    type("e");
    click(node_spot("A"));
    assert_int_equal(app.study.cursor, must_find(&app.study.problem, "A"));
    assert_null(strstr(frame(), "(edited)"));

    drag(node_spot("A"), bottom_left());
    assert_true(position_of("A").x < 5 * ASTAR_UNIT);
    type("u");
    assert_int_equal(position_of("A").x, 10 * ASTAR_UNIT);

    click(bottom_left());
    type("B\n");
    assert_int_equal(node_count(), 4);
    drag(node_spot("S"), node_spot("B"));
    assert_contains(frame(), "Cost of S -- B:");
    type("1\n");
    drag(node_spot("B"), node_spot("G"));
    type("1\n");
    assert_int_equal(cost_found(), 2);

    click(spot_of(TARGET_EDGE, 3));
    press(K_ESCAPE);
    type("x");
    assert_int_equal(astar_graph_edge_count(app.study.problem.map), 4);
    assert_int_equal(cost_found(), 3);
    click(node_spot("B"));
    type("x");
    assert_int_equal(node_count(), 3);
    type("uuuuu");
    assert_string_equal(saved(), triangle);
}

/* By its place, since a wall has no name. */
static struct input cell_spot(const char *cell) {
    int width = astar_grid_width(app.study.problem.map);
    return spot_of(TARGET_NODE, (uint32_t)((cell[2] - '0') * width + cell[0] - '0'));
}

static void drag_along(const char *const *cells) {
    point(INPUT_CLICK, cell_spot(*cells));
    while (cells[1] != NULL) {
        point(INPUT_DRAG, cell_spot(*++cells));
    }
    point(INPUT_RELEASE, cell_spot(*cells));
}

#define DRAG_ALONG(...) drag_along((const char *const[]){__VA_ARGS__, NULL})

TEST(a_drag_moves_the_start_or_one_goal_and_is_undone_whole) {
    open_text("S.#..\n....G\nG....\n", NULL);
    type("e");
    DRAG_ALONG("0,0", "1,0", "2,0", "3,0");
    assert_contains(saved(), "..#S.\n....G\nG....\n");
    /* It stops short of the other marker, and of the wall. */
    DRAG_ALONG("4,1", "3,1", "3,0", "2,0");
    assert_contains(saved(), "..#S.\n...G.\nG....\n");
    click(node_spot("3,1"));
    assert_string_equal(app.status.text, "");
    type("u");
    assert_contains(saved(), "..#S.\n....G\nG....\n");
    type("u");
    assert_contains(saved(), "S.#..\n....G\nG....\n");

    DRAG_ALONG("1,1", "2,1");
    assert_contains(saved(), "S.#..\n.##.G\nG....\n");
    click(node_spot("0,0"));
    press(K_RIGHT);
    type("G");
    click(node_spot("0,2"));
    assert_contains(saved(), "SG#..\n.##.G\n.....\n");
}

TEST(the_cursor_shows_what_is_in_its_cell) {
    static const char *const said[] = {"0,0: start.", "1,0: wall.", "2,0: cost 5.", "3,0: floor.",
                                       "4,0: goal."};
    open_text("S#5.G\n.....\n", NULL);
    app.canvas.hides_marks = true;
    type("e");
    for (size_t i = 0; i < COUNT_OF(said); i++) {
        assert_contains(frame(), said[i]);
        assert_int_equal(strchr(frame(), '#') != NULL, i == 1);
        press(K_RIGHT);
    }
}

static const char *const folder_files[] = {"week/maze-a.grid", "week/maze-b.grid", "week/台北.grid",
                                           "week/台南.grid", "week/.hidden"};

static int make_folder(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(folder_files); i++) {
        file_make_folders_above(folder_files[i], 0700);
        assert_int_equal(file_write_atomic(folder_files[i], "S.G\n", 4), 0);
    }
    open_app(NULL, NULL);
    return 0;
}

static int remove_folder(void **state) {
    for (size_t i = 0; i < COUNT_OF(folder_files); i++) {
        unlink(folder_files[i]);
    }
    rmdir("week");
    return close_app(state);
}

TEST(opening_lists_the_folder_and_completes_with_tab) {
    type("o");
    assert_contains(frame(), " week/");
    press(K_TAB);
    assert_contains(frame(), "lesson: week/_");
    assert_contains(frame(), "台南.grid");
    assert_null(strstr(frame(), "hidden"));
    type("台");
    press(K_TAB); /* the two names share the next byte, but no whole character */
    assert_contains(frame(), "week/台北.grid_");
    press(K_CONTROL_U);
    type("week\nm");
    press(K_TAB);
    assert_contains(frame(), "week/maze-_");
    assert_null(strstr(frame(), "台南"));
    type("c\n");
    assert_contains(frame(), "No file here fits.");
    assert_contains(app.status.text, "week/maze-c");
    press(K_BACKSPACE);
    press(K_TAB);
    press(K_TAB);
    type("\n");
    assert_string_equal(app.study.problem.source, "week/maze-b.grid");
}

TEST(a_listed_file_is_picked_by_arrows_or_by_clicks) {
    type("onowhere/");
    press(K_TAB);
    press(K_DOWN);
    assert_contains(frame(), "does not exist");
    press(K_CONTROL_U);
    press(K_DOWN);
    type("\n");
    click(spot_of(TARGET_ITEM, 3));
    assert_contains(frame(), "week/台南.grid_");
    click(spot_of(TARGET_ITEM, 3));
    assert_string_equal(app.study.problem.source, "week/台南.grid");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_paste_answers_no_question, close_app),
        cmocka_unit_test_teardown(confirming_the_goal_prompt_keeps_every_goal, close_app),
        cmocka_unit_test_teardown(a_prompt_takes_any_length_and_erases_whole_characters, close_app),
        cmocka_unit_test_teardown(saving_warns_of_a_change_on_disk, close_app),
        cmocka_unit_test_teardown(comments_stay_beside_their_lines, close_app),
        cmocka_unit_test_teardown(saving_keeps_the_encoding_and_the_line_ends, close_app),
        cmocka_unit_test_teardown(a_seven_node_graph_is_typed_in_saved_and_solved, close_app),
        cmocka_unit_test_teardown(keys_rename_move_and_delete_and_each_is_undone, close_app),
        cmocka_unit_test_teardown(the_mouse_adds_joins_and_moves_and_each_is_undone, close_app),
        cmocka_unit_test_teardown(a_drag_moves_the_start_or_one_goal_and_is_undone_whole,
                                  close_app),
        cmocka_unit_test_teardown(the_cursor_shows_what_is_in_its_cell, close_app),
        cmocka_unit_test_setup_teardown(opening_lists_the_folder_and_completes_with_tab,
                                        make_folder, remove_folder),
        cmocka_unit_test_setup_teardown(a_listed_file_is_picked_by_arrows_or_by_clicks, make_folder,
                                        remove_folder),
    };
    char folder[] = "/tmp/astar-editing-XXXXXX";
    if (mkdtemp(folder) == NULL || chdir(folder) != 0) {
        return 1;
    }
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    rmdir(folder);
    return failures;
}
