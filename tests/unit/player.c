/* Lessons as a reader meets them: keys go in, and the canvas is read. */
#include "../support/unit.h"

#include "base/file.h"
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

TEST(a_wrong_choice_gets_its_reason_and_a_second_try) {
    play(ROMANIA("") ASKING("[x] Yes.\nEnough.\n[ ] No.\nToo few.\n[ ] Maybe.\nVague.") "After.");
    type("32\n");
    assert_contains(frame(), "Not quite. Choice 2 is wrong. Too few. Try once more.");
    assert_hidden("Enough.");
    assert_hidden("Vague.");
    assert_hidden("After.");
    type("3\n");
    assert_contains(frame(), "!  Maybe.  Vague.\n  +  Yes.  Enough.");
    assert_contains(frame(), "After.");
    press(K_PAGE_UP);
    type("2\n1\n");
    assert_contains(frame(), "Right.");
    press(K_PAGE_UP);
    type("2\n\n");
    assert_contains(frame(), "+  Yes.  Enough.");
}

TEST(a_wrong_number_gets_a_hint_and_the_value_stays_hidden) {
    play(ROMANIA("step: 1") BLOCK("question", "f of Sibiu"));
    type("253\n");
    assert_contains(frame(), "253 is h alone");
    type("..\n"); /* what is no number uses up no try */
    assert_contains(frame(), "such as 7");
    assert_contains(frame(), "253 is h alone");
    assert_hidden("393");
    press(K_BACKSPACE);
    press(K_BACKSPACE);
    type("393\n");
    assert_contains(frame(), "Right.");
}

TEST(all_that_apply_must_be_chosen) {
    play(ROMANIA("") ASKING("[x] One\n[ ] Two\n[x] Three"));
    assert_contains(frame(), "Choose all that apply");
    type("122\n");
    assert_contains(frame(), "left out at least one");
    assert_hidden("Missed");
    type("\n");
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
    assert_contains(frame(), "Pitesti has f = g + h = 317 + 100 = 417, and");
    assert_hidden("415");
    answer_with("Fagaras"); /* right, but too late to score */
    assert_contains(frame(), "Fagaras was right.");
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
    struct scene scene = pane_open(&app.canvas, &app.display, 0).scene;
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

static void play_builtin(const char *name) {
    struct lesson lesson;
    struct diagnostic error;
    assert_true(lesson_load(name, NULL, LANGUAGE_EN, &lesson, &error));
    open_app(&lesson, NULL);
}

TEST(the_first_lesson_names_its_colors_and_brings_one_new_word_a_page) {
    play_builtin("1");
    assert_contains(frame(), "# wall");
    assert_hidden("x closed");
    struct lesson lesson;
    assert_true(lesson_load("1", NULL, LANGUAGE_EN, &lesson, &app.error));
    for (size_t i = 0; i < lesson.pages.count; i++) {
        const struct prose *prose = &lesson.pages.items[i].text;
        size_t words = 0;
        for (size_t block = 0; block < prose->count; block++) {
            for (size_t run = 0; run < prose->items[block].runs.count; run++) {
                words += prose->items[block].runs.items[run].style == TEXT_STRONG;
            }
        }
        assert_in_range(words, 0, 1);
    }
    lesson_free(&lesson);
}

TEST(the_queue_and_the_stack_show_their_order_once_the_question_is_answered) {
    play_builtin("14");
    assert_hidden("front first");
    answer_with("K");
    assert_contains(frame(), "front first");
    press(K_PAGE_DOWN);
    answer_with("E");
    assert_contains(frame(), "top first");
}

TEST(the_lesson_on_speed_shows_the_live_heap) {
    play_builtin("13");
    for (int turns = 0; turns < 20 && !app.study.shows_heap; turns++) {
        press(K_PAGE_DOWN);
    }
    assert_contains(frame(), "413 | 415 447 | 671 449");
    press(K_PAGE_DOWN);
    assert_contains(frame(), "415 | 449 417 | 671 526 447");
}

/* From the start screen, through every page of the lesson that is chosen there. */
static void read_lesson(bool answers) {
    press(K_ENTER);
    for (int turns = 0; turns < 20 && (turns == 0 || !strstr(frame(), "page 1 of")); turns++) {
        while (app.study.is_asking) {
            if (answers) {
                press(K_DOWN);
            }
            press(K_ENTER);
        }
        press(K_PAGE_DOWN);
    }
    type("m");
}

TEST(the_tick_is_for_a_lesson_whose_questions_were_answered) {
    char folder[] = "/tmp/astar-test-XXXXXX";
    assert_non_null(mkdtemp(folder));
    struct buffer file = {0};
    buffer_format(&file, "%s/finished", folder);
    open_app(NULL, file.items);
    read_lesson(false);
    assert_contains(frame(), ">  1 ");
    assert_false(file_exists(file.items));

    /* Lesson 12 asks on its first two pages, of four. */
    struct lesson lesson;
    assert_true(lesson_load("12", NULL, LANGUAGE_EN, &lesson, &app.error) &&
                lesson_open(&app, lesson));
    for (int i = 0; i < 3; i++) {
        press(K_PAGE_DOWN);
    }
    assert_contains(frame(), "answer pages 1, 2.");
    press(K_PAGE_UP);
    press(K_PAGE_UP);
    type("1\n\n\n\n"); /* a wrong answer is an answer */
    assert_contains(frame(), "answer page 1.");
    for (int i = 0; i < 3; i++) {
        press(K_PAGE_UP);
    }
    assert_false(file_exists(file.items));
    type("2\nm");
    assert_contains(frame(), " +12 ");
    assert_int_equal(unlink(file.items), 0);
    assert_int_equal(rmdir(folder), 0);
    ARRAY_FREE(&file);
}

TEST(the_start_screen_remembers_finished_lessons) {
    char folder[] = "/tmp/astar-test-XXXXXX";
    assert_non_null(mkdtemp(folder));
    setenv("XDG_STATE_HOME", folder, 1);
    char *path = course_progress_path();
    open_app(NULL, path);
    assert_contains(frame(), ">  1 ");
    read_lesson(true);
    assert_contains(frame(), " + 1 ");
    assert_hidden(">+ 1 ");
    app_close(&app);

    course_note_finished(path, "no-such-lesson");
    course_note_finished(path, "06-seeing-the-goal");
    open_app(NULL, path);
    assert_contains(frame(), " + 6 ");
    assert_contains(frame(), ">  7 ");
    assert_contains(frame(), "2 of ");
    app_close(&app);

    /* As release 1.1.0 wrote it, which taught the lessons in another order. */
    const char *stored = "08-reopening\n18-write-your-own\n09-ties\n";
    assert_int_equal(file_write_atomic(path, stored, strlen(stored)), 0);
    open_app(NULL, path);
    assert_contains(frame(), "3 of ");
    assert_contains(frame(), "> 10 ");
    course_note_finished(path, "10-diagonals");
    assert_true(course_has_finished(path, "18-write-your-own"));
    assert_false(course_has_finished(path, "11-weights"));
    assert_int_equal(unlink(path), 0);
    *strrchr(path, '/') = '\0';
    assert_int_equal(rmdir(path), 0);
    app_close(&app);

    /* A folder can be neither read nor written as the file. */
    open_app(NULL, folder);
    read_lesson(true);
    assert_contains(frame(), ">  1 ");
    assert_int_equal(rmdir(folder), 0);
    free(path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_stage_hides_what_it_names, close_app),
        cmocka_unit_test_teardown(a_page_of_text_has_a_table_and_no_search, close_app),
        cmocka_unit_test_teardown(a_wrong_choice_gets_its_reason_and_a_second_try, close_app),
        cmocka_unit_test_teardown(a_wrong_number_gets_a_hint_and_the_value_stays_hidden, close_app),
        cmocka_unit_test_teardown(all_that_apply_must_be_chosen, close_app),
        cmocka_unit_test_teardown(a_whole_search_is_worked_with_g_and_f_hidden, close_app),
        cmocka_unit_test_teardown(marked_nodes_are_flagged_and_named, close_app),
        cmocka_unit_test(checking_finds_long_answers_and_marks_on_nothing),
        cmocka_unit_test_teardown(the_first_lesson_names_its_colors_and_brings_one_new_word_a_page,
                                  close_app),
        cmocka_unit_test_teardown(
            the_queue_and_the_stack_show_their_order_once_the_question_is_answered, close_app),
        cmocka_unit_test_teardown(the_lesson_on_speed_shows_the_live_heap, close_app),
        cmocka_unit_test_teardown(the_tick_is_for_a_lesson_whose_questions_were_answered,
                                  close_app),
        cmocka_unit_test_teardown(the_start_screen_remembers_finished_lessons, close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
