/* From Markdown to pages. */
#include "../support/unit.h"

#include "teach/lesson.h"

#include <string.h>

#define BLOCK(name, lines) "```" name "\n" lines "\n```\n"
#define ROMANIA "# Title\n" BLOCK("stage", "map: romania")

static bool read_lesson(const char *text, struct lesson *lesson, struct diagnostic *error) {
    struct source source;
    assert_true(source_from_bytes("test", text, strlen(text), NULL, &source, error));
    bool is_read = lesson_read(&source, lesson, error);
    source_free(&source);
    return is_read;
}

static struct lesson must_read_lesson(const char *text) {
    struct lesson lesson;
    struct diagnostic error;
    if (!read_lesson(text, &lesson, &error)) {
        fail_msg("%s", diagnostic_text(&error, LANGUAGE_EN).text);
    }
    return lesson;
}

/* A line a block: its kind, depth and marker, then its runs, each after its style's letter. */
static void assert_prose(const struct prose *prose, const char *expected) {
    struct buffer out = {0};
    for (size_t i = 0; i < prose->count; i++) {
        const struct text_block *block = &prose->items[i];
        buffer_format(&out, "%c%d%s", "PIQCHR"[block->kind], block -> depth, block -> marker);
        for (size_t run = 0; run < block->runs.count; run++) {
            buffer_format(&out, " %c(%s)", "psec"[block->runs.items[run].style],
                          block -> runs.items[run].text);
        }
        buffer_add(&out, "\n");
    }
    assert_string_equal(buffer_text(&out), expected);
    ARRAY_FREE(&out);
}

TEST(text_becomes_blocks_of_styled_runs) {
    struct lesson lesson = must_read_lesson(
        ROMANIA "A* is **so\ngood**, *really*, `f`.\n\n開放\n列表\n\n3. one\n   - two\n4. three\n\n"
                "> said\n\n<!-- unseen -->\n\n[see](https://a.example) <b>\n\n"
                "```python\na\n  b\n```\n```question\nnext\n```\nAfter.\n");
    assert_prose(&lesson.pages.items[0].text,
                 "P0 p(A* is ) s(so good) p(, ) e(really) p(, ) c(f) p(.)\n"
                 "P0 p(開放列表)\n"
                 "I13. p(one)\nI2- p(two)\nI14. p(three)\n"
                 "Q0 p(said)\n"
                 "P0 p(see () c(https://a.example) p() <b>)\n"
                 "C0 c(a\n  b)\n");
    assert_prose(&lesson.pages.items[0].afterword, "P0 p(After.)\n");
    assert_int_equal(lesson.slips.count, 0);
    lesson_free(&lesson);
}

TEST(a_stage_is_inherited_until_the_map_changes) {
    struct lesson lesson = must_read_lesson(
        "# Title\n## Preface\nHello.\n"
        "## One\n```stage\nties: fifo\nmap: romania\nrun: greedy\nstep: 2\nvalues: h\n```\n"
        "## Two\n```stage\nstep: end\nweight: 2\n```\n"
        "## Three\n```stage\nview: compare\n```\n```map\nSG\n```\n");
    assert_string_equal(lesson.title, "Title");
    assert_int_equal(lesson.pages.count, 4);
    assert_string_equal(lesson.pages.items[0].stage.map.name, "romania");
    const struct stage *two = &lesson.pages.items[2].stage;
    assert_true(two->step == LESSON_LAST_STEP && two->values == STAGE_VALUES_H);
    assert_true(two->options.count == 2 && two->runs.count == 1);
    const struct stage *three = &lesson.pages.items[3].stage;
    assert_true(three->step == 0 && three->view == STAGE_VIEW_COMPARE);
    assert_true(three->options.count == 0 && three->runs.count == 0);
    lesson_free(&lesson);
}

TEST(text_alone_lasts_one_page_and_hiding_goes_on) {
    struct lesson lesson = must_read_lesson(ROMANIA BLOCK(
        "stage", "view: compare\nhide: tables, f") "Text.\n"
                                                   "## Two\n" BLOCK(
                                                       "stage", "view: text") "## Three\n"
                                                                              "## Four\n" BLOCK(
                                                                                  "stage",
                                                                                  "hide: nothing"));
    const struct page *pages = lesson.pages.items;
    assert_true(pages[1].stage.is_text_alone && !pages[2].stage.is_text_alone);
    assert_int_equal(pages[2].stage.view, STAGE_VIEW_COMPARE);
    assert_int_equal(pages[2].stage.hidden, PART_TABLES | PART_F);
    assert_int_equal(pages[3].stage.hidden, 0);
    lesson_free(&lesson);
}

TEST(a_table_is_cut_into_rows_and_cells) {
    struct lesson lesson =
        must_read_lesson(ROMANIA "| | A* | n |\n|:--|:-:|--:|\n| `a|b` | **x** y |\n\n"
                                 "a | b\n--- | ---\n1 | 2\n\nnot | one\n- at all\n");
    const struct prose *prose = &lesson.pages.items[0].text;
    assert_prose(prose, "H0 p(A*) p(n)\nR0 c(a|b) p() s(x) p( y)\nH0 p(a) p(b)\nR0 p(1) p(2)\n"
                        "P0 p(not | one)\nI1- p(at all)\n");
    assert_string_equal(prose->items[0].alignments, "lcr");
    assert_int_equal(prose->items[0].runs.items[0].column, 1);
    assert_int_equal(prose->items[3].runs.items[1].column, 1);
    lesson_free(&lesson);
}

TEST(a_flag_overrides_a_lesson_which_overrides_a_map) {
    struct lesson lesson = must_read_lesson("# Title\n"
                                            "```map\nties: lifo\nweight: 2\nmoves: 8\nSG\n```\n"
                                            "```stage\nties: name\nweight: 3\n```\n");
    struct settings flags = {0};
    settings_add(&flags, OPTION_TIES, "fifo", NOWHERE);
    struct problem problem;
    struct diagnostic error;
    assert_true(lesson_load_problem(&lesson, lesson.pages.items, &flags, &problem, &error));
    assert_int_equal(problem.setup.options.ties, ASTAR_TIES_FIFO);
    assert_int_equal(problem.setup.options.weight, 3 * ASTAR_UNIT);
    assert_int_equal(problem.setup.options.moves, 8);
    /* So that saving an edited map cannot replace the lesson. */
    assert_null(problem.source);
    problem_free(&problem);
    settings_free(&flags);
    lesson_free(&lesson);
}

TEST(mistakes_are_refused_with_their_line) {
    static const char *const cases[][2] = {
        {"", "test: a lesson starts with its title"},
        {"\nHello.\n# Late\n", "test:2: a lesson starts with its title"},
        {"# Title\nText.\n", "test: this lesson has no map"},
        {ROMANIA BLOCK("stage", "veiw: step"), "test:6: there is no option \"veiw\"; did you mean"},
        {ROMANIA BLOCK("stage", "color: red"), "test:6: a stage has no \"color\""},
        {ROMANIA BLOCK("stage", "step: -1"), "test:6: step cannot be \"-1\""},
        {ROMANIA BLOCK("map", "SG"), "test:5: this page gives map a second time"},
        {ROMANIA "```stage\nstep: 1\n\nSome text.\n", "test:8: cannot read \"Some text.\""},
        {ROMANIA BLOCK("claim", "cots: 1"), "test:6: there is no claim \"cots\"; did you mean"},
        {ROMANIA BLOCK("claim", "ties: fifo"), "test:6: ties is an option, not a claim"},
        {ROMANIA BLOCK("question", "Why?"), "test:5: cannot read this question"},
        {ROMANIA BLOCK("question", "Why?\n[x] a"), "test:5: multiple choice needs"},
        {ROMANIA BLOCK("question", "Why?\n- [ ] a\n- [] b"), "test:5: no choice is marked"},
        {ROMANIA BLOCK("stage", "hide: f, tabels"), "test:6: hide cannot be \"tabels\""},
        {ROMANIA BLOCK("stage", "mark: Arad"), "test:6: cannot read this mark"},
        {ROMANIA BLOCK("syllabus", "order: first"), "test:6: a syllabus has only"},
        {ROMANIA BLOCK("stage", "view: text") BLOCK("question", "next"),
         "test:8: this question is"},
        {ROMANIA BLOCK("question", "next") BLOCK("question", "next"), "test:8: this page has a"},
        {ROMANIA "##\u00a0Next\n" BLOCK("map", "SG"), "test:5: this line is read as text"},
        {ROMANIA "##Old\n## New\n" BLOCK("claim", "cots: 1"), "test:8: there is no claim"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct lesson lesson;
        struct diagnostic error;
        assert_false(read_lesson(cases[i][0], &lesson, &error));
        assert_contains(diagnostic_text(&error, LANGUAGE_EN).text, cases[i][1]);
    }
}

TEST(slips_in_markdown_are_noticed_and_what_is_meant_is_not) {
    static const struct {
        const char *text;
        enum message slip;
    } cases[] = {
        {ROMANIA "Fine.\nA*算法和A*搜索\n", MSG_LESSON_STAR_PAIRED},
        {ROMANIA "Fine.\n2*h or 3*h\n", MSG_LESSON_STAR_PAIRED},
        {ROMANIA "Fine.\n*use A* here*\n", MSG_LESSON_STAR_PAIRED},
        {ROMANIA "Fine.\n**列表（open）**是\n", MSG_LESSON_STAR_UNPAIRED},
        {ROMANIA "Fine.\nan *open one\n", MSG_LESSON_STAR_UNPAIRED},
        {ROMANIA "Fine.\n##Next\n", MSG_LESSON_HEADING},
        {ROMANIA "\n#\u3000下一頁\n", MSG_LESSON_HEADING},
        {ROMANIA "#1: A* and A*, *node A*, 2 * h, `**` and **A\\***.\n", MSG_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct lesson lesson = must_read_lesson(cases[i].text);
        assert_int_equal(lesson.slips.count, cases[i].slip != MSG_NONE);
        if (lesson.slips.count > 0) {
            assert_int_equal(lesson.slips.items[0].message, cases[i].slip);
            assert_int_equal(lesson.slips.items[0].line, 6);
        }
        lesson_free(&lesson);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_becomes_blocks_of_styled_runs),
        cmocka_unit_test(a_stage_is_inherited_until_the_map_changes),
        cmocka_unit_test(text_alone_lasts_one_page_and_hiding_goes_on),
        cmocka_unit_test(a_table_is_cut_into_rows_and_cells),
        cmocka_unit_test(a_flag_overrides_a_lesson_which_overrides_a_map),
        cmocka_unit_test(mistakes_are_refused_with_their_line),
        cmocka_unit_test(slips_in_markdown_are_noticed_and_what_is_meant_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
