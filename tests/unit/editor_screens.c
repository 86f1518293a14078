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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_paste_answers_no_question, close_app),
        cmocka_unit_test_teardown(confirming_the_goal_prompt_keeps_every_goal, close_app),
        cmocka_unit_test_teardown(a_prompt_takes_any_length_and_erases_whole_characters, close_app),
        cmocka_unit_test_teardown(saving_warns_of_a_change_on_disk, close_app),
        cmocka_unit_test_teardown(comments_stay_beside_their_lines, close_app),
        cmocka_unit_test_teardown(saving_keeps_the_encoding_and_the_line_ends, close_app),
    };
    char folder[] = "/tmp/astar-editing-XXXXXX";
    if (mkdtemp(folder) == NULL || chdir(folder) != 0) {
        return 1;
    }
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    rmdir(folder);
    return failures;
}
