/* The shipped lessons: all they say holds, and every translation teaches the same. */
#include "../support/unit.h"

#include "teach/course.h"
#include "teach/lesson/verify.h"
#include "text/unicode.h"

#include <string.h>

static struct lesson must_load(const struct builtin *file) {
    struct lesson lesson;
    struct diagnostic error;
    assert_non_null(file);
    if (!lesson_load_builtin(file, &lesson, &error)) {
        fail_msg("%s/%s", file->folder, diagnostic_text(&error, LANGUAGE_EN).text);
    }
    return lesson;
}

static void assert_none(const struct builtin *file, const struct notes *notes) {
    if (notes->count > 0) {
        fail_msg("%s/%s", file->folder, diagnostic_text(notes->items, LANGUAGE_EN).text);
    }
}

TEST(every_claim_holds_and_every_number_is_claimed) {
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        size_t count = 0;
        for (const struct builtin *file = NULL; (file = lesson_builtin_next(language, file));) {
            struct lesson lesson = must_load(file);
            struct lesson_report report = lesson_verify(&lesson, NULL);
            assert_none(file, &report.faults);
            assert_none(file, &report.warnings);
            assert_true(report.claims > 0 && report.questions > 0);
            assert_int_equal(report.claims_true, report.claims);
            lesson_report_free(&report);
            lesson_free(&lesson);
            count++;
        }
        assert_true(count >= 17);
    }
}

static void add_settings(struct buffer *out, const struct settings *settings) {
    for (size_t i = 0; i < settings->count; i++) {
        buffer_format(out, " %s=%s", option_info(settings->items[i].option)->name,
                      settings->items[i].value);
    }
    buffer_add(out, "\n");
}

static void add_stage(struct buffer *out, const struct stage *stage) {
    /* An embedded map's first line is its title, which is translated. */
    const struct stage_map *map = &stage->map;
    assert_true(map->text == NULL || strncmp(map->text, "title:", strlen("title:")) == 0);
    buffer_add(out, map->text != NULL ? strchr(map->text, '\n') : map->name);
    buffer_format(out, " view %d step %zu values %d offenders %d pseudocode %d", stage->view,
                  stage->step, stage->values, stage->marks_offenders, stage->shows_pseudocode);
    buffer_format(out, " tree %d text %d hide %u mark %s", stage->shows_tree, stage->is_text_alone,
                  stage->hidden, stage->marks.nodes != NULL ? stage->marks.nodes : "");
    buffer_format(out, " heap %d", stage->shows_heap);
    add_settings(out, &stage->options);
    for (size_t i = 0; i < stage->runs.count; i++) {
        add_settings(out, &stage->runs.runs[i]);
    }
}

/* All of a page but its words. The caller frees it. */
static char *skeleton(const struct page *page) {
    struct buffer out = {0};
    add_stage(&out, &page->stage);
    const struct page_question *question = &page->question;
    buffer_format(&out, "blocks %zu %zu question %d %d %s", page->text.count, page->afterword.count,
                  question->kind, question->is_whole_search,
                  question->node != NULL ? question->node : "");
    for (size_t i = 0; i < question->choices.count; i++) {
        buffer_add(&out, question->choices.items[i].is_right ? "[x]" : "[ ]");
    }
    for (size_t i = 0; i < page->claims.count; i++) {
        const struct claim *claim = &page->claims.items[i];
        buffer_format(&out, "\n%s: %s run %s step %d %zu", claim->key, claim->value,
                      claim->run != NULL ? claim->run : "", claim->has_step, claim->step);
    }
    return buffer_release(&out);
}

static void assert_same_skeleton(const struct lesson *english, const struct lesson *other) {
    assert_int_equal(english->pages.count, other->pages.count);
    for (size_t i = 0; i < english->pages.count; i++) {
        char *expected = skeleton(&english->pages.items[i]);
        char *actual = skeleton(&other->pages.items[i]);
        assert_string_equal(expected, actual);
        free(expected);
        free(actual);
    }
}

TEST(translations_have_the_same_stages_questions_and_claims) {
    for (const struct builtin *file = NULL; (file = lesson_builtin_next(LANGUAGE_EN, file));) {
        struct lesson english = must_load(file);
        for (enum language language = LANGUAGE_EN + 1; language < LANGUAGE_COUNT; language++) {
            struct lesson other = must_load(lesson_builtin_find(language, file->name));
            assert_same_skeleton(&english, &other);
            lesson_free(&other);
        }
        lesson_free(&english);
    }
}

TEST(every_choice_has_a_reason_and_fits_on_a_line) {
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        for (const struct builtin *file = NULL; (file = lesson_builtin_next(language, file));) {
            struct lesson lesson = must_load(file);
            for (size_t page = 0; page < lesson.pages.count; page++) {
                const struct page_question *question = &lesson.pages.items[page].question;
                for (size_t i = 0; i < question->choices.count; i++) {
                    assert_string_not_equal(question->choices.items[i].reason, "");
                    assert_in_range(unicode_width(question->choices.items[i].text), 1, 72);
                }
            }
            lesson_free(&lesson);
        }
    }
}

static void assert_no_tie_is_asked(const struct lesson *lesson, const struct page *page) {
    struct problem problem;
    struct diagnostic error;
    assert_true(lesson_load_problem(lesson, page, NULL, &problem, &error));
    assert_true(settings_apply(&page->stage.runs.runs[0], problem.map, &problem.setup, &error));
    struct run *run = run_new(problem.map, &problem.setup, &error);
    run_record(run, SIZE_MAX);
    size_t end = page->question.is_whole_search ? run_recorded_steps(run) : page->stage.step + 1;
    for (size_t step = page->stage.step; step < end; step++) {
        struct snapshot now = snapshot_of_step(run, step);
        struct nodes open = {0};
        snapshot_open(now, 2, &open);
        if (open.count == 2 &&
            snapshot_inspect(now, open.items[0]).f == snapshot_inspect(now, open.items[1]).f) {
            fail_msg("%s:%zu asks about a tie", lesson->source, page->question.line);
        }
        ARRAY_FREE(&open);
    }
    run_free(run);
    problem_free(&problem);
}

TEST(no_question_turns_on_a_tie_before_ties_are_taught) {
    for (const struct builtin *file = lesson_builtin_next(LANGUAGE_EN, NULL);
         strcmp(file->name, "09-ties") != 0; file = lesson_builtin_next(LANGUAGE_EN, file)) {
        struct lesson lesson = must_load(file);
        for (size_t i = 0; i < lesson.pages.count; i++) {
            if (lesson.pages.items[i].question.kind == QUESTION_NEXT) {
                assert_no_tie_is_asked(&lesson, &lesson.pages.items[i]);
            }
        }
        lesson_free(&lesson);
    }
}

TEST(lessons_go_by_number_and_no_part_is_split) {
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        struct course course = course_load(language, NULL);
        assert_int_equal(course.items[0].number, 1);
        for (size_t i = 1; i < course.count; i++) {
            assert_string_not_equal(course.items[i].part, "");
            bool starts_part = strcmp(course.items[i].part, course.items[i - 1].part) != 0;
            for (size_t before = 0; starts_part && before < i; before++) {
                assert_string_not_equal(course.items[i].part, course.items[before].part);
            }
            assert_int_equal(course.items[i].number, i + 1);
            assert_ptr_equal(course_after(language, course.items[i - 1].file->name),
                             course.items[i].file);
        }
        assert_null(course_after(language, course.items[course.count - 1].file->name));
        course_free(&course);
    }
}

TEST(a_lesson_has_three_names) {
    const struct builtin *file = lesson_builtin_find(LANGUAGE_ZH_TW, "04-romania");
    assert_string_equal(file->folder, "lessons/zh-TW");
    assert_ptr_equal(lesson_builtin_find(LANGUAGE_ZH_TW, "Romania"), file);
    assert_ptr_equal(lesson_builtin_find(LANGUAGE_ZH_TW, "4"), file);
    assert_null(lesson_builtin_find(LANGUAGE_EN, "99"));
    assert_null(lesson_builtin_find(LANGUAGE_EN, ""));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_claim_holds_and_every_number_is_claimed),
        cmocka_unit_test(translations_have_the_same_stages_questions_and_claims),
        cmocka_unit_test(every_choice_has_a_reason_and_fits_on_a_line),
        cmocka_unit_test(no_question_turns_on_a_tie_before_ties_are_taught),
        cmocka_unit_test(lessons_go_by_number_and_no_part_is_split),
        cmocka_unit_test(a_lesson_has_three_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
