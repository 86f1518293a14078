/* A lesson's prose, and a question with the answer so far or the judgment of it. */
#include "base/memory.h"
#include "base/minmax.h"
#include "draw/view/views.h"

#include <stdio.h>
#include <string.h>

enum {
    LIST_INDENT = 3,
    MARGIN = 4,
    COLUMN_GAP = 3,
    NARROWEST_COLUMN = 2
};

/* The caller frees them. */
static struct styled *style_runs(const struct text_block *block) {
    static const enum role roles[] = {[TEXT_PLAIN] = ROLE_TEXT,
                                      [TEXT_STRONG] = ROLE_STRONG,
                                      [TEXT_EMPHASIS] = ROLE_NEW,
                                      [TEXT_CODE] = ROLE_KEY};
    struct styled *runs = memory_new(block->runs.count, sizeof *runs);
    for (size_t i = 0; i < block->runs.count; i++) {
        enum role role = block->kind == BLOCK_CODE ? ROLE_NEW : roles[block->runs.items[i].style];
        role = block->kind == BLOCK_TABLE_HEAD ? ROLE_STRONG : role;
        runs[i] = (struct styled){block->runs.items[i].text, role, {0}};
    }
    return runs;
}

static void add_block(struct passage *passage, const struct text_block *block) {
    struct styled *runs = style_runs(block);
    int indent = min_int(block->depth * LIST_INDENT, passage->width / 2);
    if (block->marker[0] != '\0') {
        int width = unicode_width(block->marker) + 1;
        indent = max_int(indent, width);
        passage_label(passage, indent - width, (struct styled){block->marker, ROLE_DIM, {0}});
    }
    indent += block->kind == BLOCK_QUOTE || block->kind == BLOCK_CODE ? 2 : 0;
    passage_add_styled(passage, indent, runs, block->runs.count);
    free(runs);
}

static int cell_width(const struct text_block *row, int column) {
    int width = 0;
    for (size_t i = 0; i < row->runs.count; i++) {
        width += row->runs.items[i].column == column ? unicode_width(row->runs.items[i].text) : 0;
    }
    return width;
}

/* Each column is as wide as its widest cell, but the widest give way until the table fits. */
static void fit_table(const struct text_block *rows, size_t count, int room, int *widths) {
    int columns = (int)strlen(rows->alignments);
    int total = (columns - 1) * COLUMN_GAP;
    for (int column = 0; column < columns; column++) {
        for (size_t i = 0; i < count; i++) {
            widths[column] = max_int(widths[column], min_int(cell_width(&rows[i], column), room));
        }
        total += widths[column];
    }
    for (; total > room; total--) {
        int widest = 0;
        for (int column = 1; column < columns; column++) {
            widest = widths[column] > widths[widest] ? column : widest;
        }
        widths[widest] -= widths[widest] > NARROWEST_COLUMN;
    }
}

/* Each cell is a paragraph in a passage that ends where its column does. */
static void add_table_row(struct passage *passage, const struct text_block *row,
                          const char *alignments, const int *widths) {
    struct styled *runs = style_runs(row);
    int whole_width = passage->width;
    int top = passage->rows;
    int bottom = top + 1;
    size_t next = 0;
    for (int column = 0, x = 0; alignments[column] != '\0'; x += widths[column++] + COLUMN_GAP) {
        size_t first = next;
        while (next < row->runs.count && row->runs.items[next].column == column) {
            next++;
        }
        int spare =
            alignments[column] == 'l' ? 0 : max_int(0, widths[column] - cell_width(row, column));
        passage->rows = top;
        passage->width = x + widths[column];
        passage_add_styled(passage, x + spare / (alignments[column] == 'c' ? 2 : 1), runs + first,
                           next - first);
        bottom = max_int(bottom, passage->rows);
    }
    passage->rows = bottom;
    passage->width = whole_width;
    free(runs);
}

static void add_table_rule(struct passage *passage, const char *glyph, const int *widths,
                           size_t columns) {
    struct buffer rule = {0};
    for (size_t column = 0; column < columns; column++) {
        buffer_repeat(&rule, " ", column > 0 ? COLUMN_GAP : 0);
        buffer_repeat(&rule, glyph, widths[column]);
    }
    passage_label(passage, 0, (struct styled){buffer_text(&rule), ROLE_RULE, {0}});
    passage->rows++;
    ARRAY_FREE(&rule);
}

/* The table whose head is the first of `blocks`. */
static void add_table(struct passage *passage, const struct text_block *blocks, size_t most) {
    size_t count = 1;
    while (count < most && blocks[count].kind == BLOCK_TABLE_ROW) {
        count++;
    }
    int widths[LESSON_MAX_COLUMNS] = {0};
    fit_table(blocks, count, passage->width, widths);
    for (size_t i = 0; i < count; i++) {
        add_table_row(passage, &blocks[i], blocks->alignments, widths);
        if (i == 0) {
            add_table_rule(passage, canvas_glyph(passage->canvas, GLYPH_RULE), widths,
                           strlen(blocks->alignments));
        }
    }
}

void write_prose(const struct prose *prose, bool is_airy, struct passage *passage) {
    for (size_t i = 0; i < prose->count; i++) {
        enum block_kind kind = prose->items[i].kind;
        bool continues = kind == BLOCK_TABLE_ROW ||
                         (i > 0 && kind == BLOCK_ITEM && prose->items[i - 1].kind == BLOCK_ITEM);
        passage->rows += is_airy && passage->rows > 0 && !continues;
        if (kind == BLOCK_TABLE_HEAD) {
            add_table(passage, &prose->items[i], prose->count - i);
        } else if (kind != BLOCK_TABLE_ROW) {
            add_block(passage, &prose->items[i]);
        }
    }
}

static bool is_chosen(const struct quiz *quiz, size_t choice) {
    return (quiz->answer.choices >> choice & 1) != 0;
}

static void write_choices(const struct quiz *quiz, struct passage *passage) {
    bool has_boxes = question_wants_several(&quiz->question);
    for (size_t i = 0; i < quiz->question.choice_count; i++) {
        bool is_picked = i == quiz->choice;
        struct target target = {TARGET_ITEM, (uint32_t)i};
        struct styled text = {quiz->question.choices[i].text, is_picked ? ROLE_SELECTED : ROLE_TEXT,
                              target};
        passage_label(passage, 0,
                      (struct styled){is_picked ? canvas_glyph(passage->canvas, GLYPH_RIGHT) : " ",
                                      ROLE_KEY, target});
        passage_label(passage, 2, (struct styled){number_count(i + 1).text, ROLE_KEY, target});
        if (has_boxes) {
            passage_label(passage, 5,
                          (struct styled){is_chosen(quiz, i) ? "[x]" : "[ ]", ROLE_KEY, target});
        }
        passage_add_styled(passage, has_boxes ? 9 : 5, &text, 1);
    }
}

/* The wrong choices that were made, and then the right ones, each with its reason. */
static void write_reasons(const struct quiz *quiz, struct passage *passage) {
    bool tells_missed = question_wants_several(&quiz->question) && !quiz->is_given_up;
    for (int is_right = 0; is_right <= 1; is_right++) {
        for (size_t i = 0; i < quiz->question.choice_count; i++) {
            const struct choice *choice = &quiz->question.choices[i];
            if (choice->is_right != is_right || (!is_right && !is_chosen(quiz, i))) {
                continue;
            }
            enum role role = is_right ? ROLE_GOOD : ROLE_BAD;
            bool is_missed = tells_missed && !is_chosen(quiz, i);
            const struct styled runs[] = {
                {canvas_message(passage->canvas, is_missed ? MSG_QUIZ_MISSED : MSG_NONE),
                 ROLE_BAD,
                 {0}},
                {choice->text, role, {0}},
                {"  ", ROLE_TEXT, {0}},
                {choice->reason, ROLE_TEXT, {0}},
            };
            passage_label(
                passage, 1,
                (struct styled){
                    canvas_glyph(passage->canvas, is_right ? GLYPH_YES : GLYPH_NO), role, {0}});
            passage_add_styled(passage, MARGIN, runs, COUNT_OF(runs));
        }
    }
}

/* A sign in the margin sets a question, or the verdict on its answer, apart from the text. */
static void add_beside_sign(struct passage *passage, const char *sign, const struct styled *runs,
                            size_t count) {
    passage_label(passage, 0, (struct styled){sign, ROLE_SELECTED, {0}});
    passage_add_styled(passage, MARGIN, runs, count);
}

/* What was wrong with the first try. */
static void write_hint(const struct quiz *quiz, struct passage *passage) {
    const struct canvas *canvas = passage->canvas;
    struct sentence hint = {""};
    for (size_t i = 0; i < quiz->question.choice_count; i++) {
        const struct choice *choice = &quiz->question.choices[i];
        if ((quiz->first_choices >> i & 1) != 0 && !choice->is_right) {
            sentence_join(
                &hint, canvas->language,
                SAY(canvas->language, MSG_QUIZ_NOT_THAT, {"choice", number_count(i + 1).text})
                    .text);
            sentence_join(&hint, canvas->language, choice->reason);
        }
    }
    sentence_join(&hint, canvas->language, quiz->judgment.hint.text);
    const char *space = canvas_message(canvas, MSG_BETWEEN_SENTENCES);
    const struct styled runs[] = {
        {answer_mark_text(canvas->language, ANSWER_WRONG), ROLE_BAD, {0}},
        {space, ROLE_TEXT, {0}},
        {hint.text, ROLE_TEXT, {0}},
        {space, ROLE_TEXT, {0}},
        {canvas_message(canvas, MSG_QUIZ_TRY_AGAIN), ROLE_KEY, {0}},
    };
    passage_label(passage, 1, (struct styled){canvas_glyph(canvas, GLYPH_NO), ROLE_BAD, {0}});
    passage_add_styled(passage, MARGIN, runs, COUNT_OF(runs));
}

static void write_open(const struct quiz *quiz, const astar_map *map, struct passage *passage) {
    bool wants_number = question_wants_number(&quiz->question);
    bool has_node = quiz->answer.node != ASTAR_NO_NODE;
    struct node_name name = has_node ? node_name(map, quiz->answer.node) : (struct node_name){""};
    enum message how = wants_number ? MSG_QUIZ_TYPE : MSG_QUIZ_PICK;
    how = quiz_has_answer(quiz) ? MSG_QUIZ_SUBMIT : how;
    if (quiz->question.kind == QUESTION_CHOICE) {
        how = question_wants_several(&quiz->question) ? MSG_QUIZ_SEVERAL : MSG_NONE;
    }
    const struct styled runs[] = {
        {quiz->prompt.text, ROLE_STRONG, {0}},
        {"  ", ROLE_TEXT, {0}},
        {wants_number ? quiz->typed : name.text, ROLE_KEY, {0}},
        {wants_number ? "_  " : (has_node ? "  " : ""), ROLE_KEY, {0}},
        {canvas_message(passage->canvas, how), how == MSG_QUIZ_SEVERAL ? ROLE_KEY : ROLE_DIM, {0}},
    };
    add_beside_sign(passage, " ? ", runs, COUNT_OF(runs));
    write_choices(quiz, passage);
    if (quiz->is_second_try) {
        write_hint(quiz, passage);
    }
    if (quiz->judgment.reason.text[0] != '\0') {
        passage_add(passage, 0, ROLE_BAD, quiz->judgment.reason.text);
    }
}

void write_quiz(const struct quiz *quiz, const astar_map *map, struct passage *passage) {
    const struct canvas *canvas = passage->canvas;
    if (quiz->is_open) {
        write_open(quiz, map, passage);
        return;
    }
    static const enum role roles[] = {
        [ANSWER_RIGHT] = ROLE_GOOD, [ANSWER_TIED] = ROLE_KEY, [ANSWER_WRONG] = ROLE_BAD};
    enum answer_mark mark = quiz->judgment.mark;
    if (quiz->question.kind == QUESTION_CHOICE) {
        const struct styled runs[] = {
            {quiz->prompt.text, ROLE_STRONG, {0}},
            {"  ", ROLE_TEXT, {0}},
            {quiz->is_given_up ? "" : answer_mark_text(canvas->language, mark), roles[mark], {0}},
        };
        add_beside_sign(passage, " ? ", runs, COUNT_OF(runs));
        write_reasons(quiz, passage);
        return;
    }
    const char *glyph = mark == ANSWER_TIED
                            ? "="
                            : canvas_glyph(canvas, mark == ANSWER_WRONG ? GLYPH_NO : GLYPH_YES);
    char sign[16];
    snprintf(sign, sizeof sign, " %s ", quiz->is_given_up ? "=" : glyph);
    struct sentence shown =
        SAY(canvas->language, MSG_QUIZ_SHOWN, {"answer", quiz->shown_answer.text});
    const struct styled runs[] = {
        {quiz->is_given_up ? shown.text : answer_mark_text(canvas->language, mark),
         quiz->is_given_up ? ROLE_KEY : roles[mark],
         {0}},
        {canvas_message(canvas, MSG_BETWEEN_SENTENCES), ROLE_TEXT, {0}},
        {quiz->judgment.reason.text, ROLE_TEXT, {0}},
    };
    add_beside_sign(passage, sign, runs, COUNT_OF(runs));
}
