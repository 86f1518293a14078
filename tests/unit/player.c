/* Lessons as a reader meets them: keys go in, and the canvas is read. */
#include "../support/unit.h"

#include "teach/course.h"
#include "teach/lesson/verify.h"
#include "tui/app.h"

#include <string.h>
#include <unistd.h>

#define BLOCK(name, lines) "```" name "\n" lines "\n```\n"
#define ROMANIA(stage) "# Title\n" BLOCK("stage", "map: romania\n" stage) "Words.\n"
#define ASKING(choices) BLOCK("question", "Well?\n" choices)

static struct launch launch;
static struct app app;
static struct buffer text;

static struct lesson must_read_lesson(const char *markdown) {
    struct source source;
    struct lesson lesson;
    struct diagnostic error;
    assert_true(source_from_bytes("test", markdown, strlen(markdown), NULL, &source, &error));
    assert_true(lesson_read(&source, &lesson, &error));
    source_free(&source);
    return lesson;
}

static void open_app(struct lesson *lesson, char *progress_path) {
    launch = (struct launch){.lesson = lesson};
    app = (struct app){.launch = &launch, .canvas = {.glyphs = GLYPHS_ASCII}};
    app.progress_path = progress_path;
    assert_true(app_open(&app));
    canvas_reset(&app.canvas, 80, 24);
}

static void play(const char *markdown) {
    struct lesson lesson = must_read_lesson(markdown);
    open_app(&lesson, NULL);
}

static int close_app(void **state) {
    (void)state;
    app_close(&app);
    ARRAY_FREE(&text);
    return 0;
}

static const char *frame(void) {
    canvas_reset(&app.canvas, 80, 24);
    app_draw(&app);
    ARRAY_FREE(&text);
    canvas_write(&app.canvas, &text);
    return buffer_text(&text);
}

static void assert_hidden(const char *words) {
    if (strstr(frame(), words) != NULL) {
        fail_msg("\"%s\" shows in:\n%s", words, frame());
    }
}

static void press(int key) {
    app_input(&app, (struct input){.kind = INPUT_KEY, .key = key});
}

static void type(const char *keys) {
    for (; *keys != '\0'; keys++) {
        press(*keys);
    }
}

static void answer_with(const char *name) {
    for (int tries = 0; tries < 20; tries++) {
        press(K_DOWN);
        if (strcmp(node_name(app.study.problem.map, app.study.cursor).text, name) == 0) {
            press(K_ENTER);
            return;
        }
    }
    fail_msg("%s is not open", name);
}

TEST(a_stage_hides_what_it_names) {
    static const char *const shown[] = {"Open", "Closed", "413", "consistent", "low-h"};
    play(ROMANIA("step: 2") "## Two\n" BLOCK("stage", "hide: tables, values, verdict, options"));
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        assert_contains(frame(), shown[i]);
    }
    press(K_PAGE_DOWN);
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        assert_hidden(shown[i]);
    }
    assert_hidden("193");
    type("v");
    assert_contains(frame(), "220");
}

TEST(a_page_of_text_has_a_table_and_no_search) {
    play(ROMANIA("view: text") "\n| Name | n |\n|---|--:|\n| A* | 5 |\n| Dijkstra | 120 |\n");
    assert_contains(frame(), " A*           5\n Dijkstra   120\n");
    assert_hidden("step");
    type("ei ");
    assert_ptr_equal(app_top(&app), &lesson_screen);
    assert_false(app.playback.is_playing);
}

TEST(a_wrong_choice_gets_its_reason_and_then_the_right_ones) {
    play(ROMANIA("") ASKING("[x] Yes.\nEnough.\n[ ] No.\nToo few.\n[ ] Maybe.\nVague."));
    type("32\n");
    assert_contains(frame(), "!  No.  Too few.\n  +  Yes.  Enough.");
    assert_hidden("Vague.");
}

TEST(all_that_apply_must_be_chosen) {
    play(ROMANIA("") ASKING("[x] One\n[ ] Two\n[x] Three"));
    assert_contains(frame(), "Choose all that apply");
    type("122\n");
    assert_contains(frame(), "Not quite.");
    assert_contains(frame(), "Missed: Three");
    press(K_PAGE_UP);
    press(K_UP);
    type(" 1\n");
    assert_contains(frame(), "Right.");
}

TEST(a_whole_search_is_worked_with_g_and_f_hidden) {
    play(ROMANIA("step: 1") BLOCK("question", "search") "Afterword.\n");
    answer_with("Sibiu");
    assert_contains(frame(), "Sibiu was right.");
    type("vfi\n"); /* nothing shows a value, and giving up takes the step */
    press(K_ESCAPE);
    assert_int_equal(study_step(&app.study), 3);
    assert_contains(frame(), "176");
    assert_hidden("239");
    assert_hidden("417");
    answer_with("Pitesti");
    assert_contains(frame(), "Fagaras has the");
    assert_hidden("450");
    assert_hidden("Afterword.");
    answer_with("Pitesti");
    answer_with("Bucharest");
    assert_contains(frame(), "score 3 of 5");
    assert_contains(frame(), "Afterword.");
    assert_contains(frame(), "317 100 417");
}

TEST(marked_nodes_are_flagged_and_named) {
    play(ROMANIA("mark: port = Giurgiu, Eforie"));
    assert_contains(frame(), "port");
    struct scene scene = scene_of_run(&app.study, 0);
    for (astar_node node = 0; node < astar_map_node_count(scene.map); node++) {
        assert_int_equal(scene_is_flagged(&scene, node),
                         strstr("Giurgiu Eforie", node_name(scene.map, node).text) != NULL);
    }
    scene_close(&scene);
}

static size_t count_notes(const char *markdown) {
    struct lesson lesson = must_read_lesson(markdown);
    struct lesson_report report = lesson_verify(&lesson, NULL);
    size_t count = report.faults.count + report.warnings.count;
    lesson_report_free(&report);
    lesson_free(&lesson);
    return count;
}

#define LONG_RIGHT "## Page\n" ASKING("[x] Longer\n[ ] Short")
#define LONG_WRONG "## Page\n" ASKING("[ ] Longer\n[x] Short")

TEST(checking_finds_long_answers_and_marks_on_nothing) {
    assert_int_equal(count_notes(ROMANIA("") LONG_RIGHT), 0);
    assert_int_equal(count_notes(ROMANIA("") LONG_RIGHT LONG_RIGHT LONG_WRONG), 1);
    assert_int_equal(count_notes(ROMANIA("") LONG_RIGHT LONG_RIGHT LONG_WRONG LONG_WRONG), 0);
    assert_int_equal(count_notes(ROMANIA("mark: port = Paris")), 1);
}

static void finish_lesson(void) {
    press(K_ENTER);
    size_t turns = 0;
    for (size_t before = 0; turns < 20 && before == 0; turns++) {
        press(K_PAGE_DOWN);
        before = strstr(frame(), "page 1 of") != NULL;
    }
    type("m");
}

TEST(the_start_screen_remembers_finished_lessons) {
    char folder[] = "/tmp/astar-test-XXXXXX";
    assert_non_null(mkdtemp(folder));
    setenv("XDG_STATE_HOME", folder, 1);
    char *path = course_progress_path();
    open_app(NULL, path);
    assert_contains(frame(), ">  1 ");
    finish_lesson();
    assert_contains(frame(), " + 1 ");
    assert_hidden(">+ 1 ");
    app_close(&app);

    course_note_finished(path, "no-such-lesson");
    course_note_finished(path, "06-seeing-the-goal");
    open_app(NULL, path);
    assert_contains(frame(), " + 6 ");
    assert_contains(frame(), ">  7 ");
    assert_contains(frame(), "2 of ");
    assert_int_equal(unlink(path), 0);
    *strrchr(path, '/') = '\0';
    assert_int_equal(rmdir(path), 0);
    app_close(&app);

    /* A folder can be neither read nor written as the file. */
    open_app(NULL, folder);
    finish_lesson();
    assert_contains(frame(), ">  1 ");
    assert_int_equal(rmdir(folder), 0);
    free(path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_stage_hides_what_it_names, close_app),
        cmocka_unit_test_teardown(a_page_of_text_has_a_table_and_no_search, close_app),
        cmocka_unit_test_teardown(a_wrong_choice_gets_its_reason_and_then_the_right_ones,
                                  close_app),
        cmocka_unit_test_teardown(all_that_apply_must_be_chosen, close_app),
        cmocka_unit_test_teardown(a_whole_search_is_worked_with_g_and_f_hidden, close_app),
        cmocka_unit_test_teardown(marked_nodes_are_flagged_and_named, close_app),
        cmocka_unit_test(checking_finds_long_answers_and_marks_on_nothing),
        cmocka_unit_test_teardown(the_start_screen_remembers_finished_lessons, close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
