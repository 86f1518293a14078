/* A lesson's prose, and a question with the answer so far or the judgment of it. */
#include "base/memory.h"
#include "base/minmax.h"
#include "draw/view/views.h"

enum {
    LIST_INDENT = 3
};

static void add_block(struct passage *passage, const struct text_block *block) {
    static const enum role roles[] = {[TEXT_PLAIN] = ROLE_TEXT,
                                      [TEXT_STRONG] = ROLE_STRONG,
                                      [TEXT_EMPHASIS] = ROLE_NEW,
                                      [TEXT_CODE] = ROLE_KEY};
    struct styled *runs = memory_new(block->runs.count, sizeof *runs);
    for (size_t i = 0; i < block->runs.count; i++) {
        enum role role = block->kind == BLOCK_CODE ? ROLE_NEW : roles[block->runs.items[i].style];
        runs[i] = (struct styled){block->runs.items[i].text, role, {0}};
    }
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

void write_prose(const struct prose *prose, bool is_airy, struct passage *passage) {
    for (size_t i = 0; i < prose->count; i++) {
        bool continues_list =
            i > 0 && prose->items[i].kind == BLOCK_ITEM && prose->items[i - 1].kind == BLOCK_ITEM;
        if (is_airy && passage->rows > 0 && !continues_list) {
            passage_skip(passage);
        }
        add_block(passage, &prose->items[i]);
    }
}

static void write_choices(const struct quiz *quiz, const struct canvas *canvas,
                          struct passage *passage) {
    for (size_t i = 0; i < quiz->question.choice_count; i++) {
        bool is_picked = i == quiz->answer.choice;
        struct target target = {TARGET_ITEM, (uint32_t)i};
        struct styled text = {quiz->question.choices[i].text, is_picked ? ROLE_SELECTED : ROLE_TEXT,
                              target};
        passage_label(
            passage, 0,
            (struct styled){is_picked ? canvas_glyph(canvas, GLYPH_RIGHT) : " ", ROLE_KEY, target});
        passage_label(passage, 2, (struct styled){number_count(i + 1).text, ROLE_KEY, target});
        passage_add_styled(passage, 5, &text, 1);
    }
}

static void write_open(const struct quiz *quiz, const struct canvas *canvas, const astar_map *map,
                       struct passage *passage) {
    bool wants_number = question_wants_number(&quiz->question);
    bool has_node = quiz->answer.node != ASTAR_NO_NODE;
    struct node_name name = has_node ? node_name(map, quiz->answer.node) : (struct node_name){""};
    enum message how = wants_number ? MSG_QUIZ_TYPE : MSG_QUIZ_PICK;
    const struct styled runs[] = {
        {quiz->prompt.text, ROLE_STRONG, {0}},
        {"  ", ROLE_TEXT, {0}},
        {wants_number ? quiz->typed : name.text, ROLE_KEY, {0}},
        {wants_number ? "_  " : (has_node ? "  " : ""), ROLE_KEY, {0}},
        {quiz->question.kind == QUESTION_CHOICE
             ? ""
             : canvas_message(canvas, quiz_has_answer(quiz) ? MSG_QUIZ_SUBMIT : how),
         ROLE_DIM,
         {0}},
    };
    passage_add_styled(passage, 0, runs, COUNT_OF(runs));
    write_choices(quiz, canvas, passage);
    if (quiz->judgment.reason.text[0] != '\0') {
        passage_add(passage, 0, ROLE_BAD, quiz->judgment.reason.text);
    }
}

void write_quiz(const struct quiz *quiz, const struct canvas *canvas, const astar_map *map,
                struct passage *passage) {
    if (quiz->is_open) {
        write_open(quiz, canvas, map, passage);
        return;
    }
    static const enum role roles[] = {
        [ANSWER_RIGHT] = ROLE_GOOD, [ANSWER_TIED] = ROLE_KEY, [ANSWER_WRONG] = ROLE_BAD};
    enum answer_mark mark = quiz->judgment.mark;
    struct sentence verdict =
        quiz->is_given_up
            ? SAY(canvas->language,
                  quiz->question.kind == QUESTION_CHOICE ? MSG_QUIZ_SHOWN_CHOICE : MSG_QUIZ_SHOWN,
                  {"answer", quiz->shown_answer.text})
            : SAY(canvas->language, MSG_QUIZ_MARK,
                  {"sign", mark == ANSWER_TIED
                               ? "="
                               : canvas_glyph(canvas, mark == ANSWER_WRONG ? GLYPH_NO : GLYPH_YES)},
                  {"mark", answer_mark_text(canvas->language, mark)});
    bool ends_sentence = !quiz->is_given_up || quiz->question.kind != QUESTION_CHOICE;
    const struct styled runs[] = {
        {verdict.text, quiz->is_given_up ? ROLE_KEY : roles[mark], {0}},
        {ends_sentence ? canvas_message(canvas, MSG_BETWEEN_SENTENCES) : "\n", ROLE_TEXT, {0}},
        {quiz->judgment.reason.text, ROLE_TEXT, {0}},
    };
    passage_add_styled(passage, 0, runs, COUNT_OF(runs));
}
