/* `question` blocks: "next", "search", "f of Arad", or a prompt followed by choices and their
 * reasons. */
#include "base/minmax.h"
#include "teach/lesson/reader.h"
#include "teach/lesson/verify.h"
#include "text/number.h"
#include "text/unicode.h"

#include <string.h>
#include <strings.h>

/* What follows the box that starts a choice, or NULL if the line is not one. */
static char *after_box(char *line, bool *is_ticked) {
    static const char *const boxes[] = {"[x]", "[ ]", "[]"};
    if (line[0] == '-' || line[0] == '*') {
        line += 1 + strspn(line + 1, " ");
    }
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        if (strncasecmp(line, boxes[i], strlen(boxes[i])) == 0) {
            *is_ticked = i == 0;
            return unicode_trim(line + strlen(boxes[i]));
        }
    }
    return NULL;
}

static size_t count_right(const struct page_question *question) {
    size_t right = 0;
    for (size_t i = 0; i < question->choices.count; i++) {
        right += question->choices.items[i].is_right;
    }
    return right;
}

static bool check_choices(const struct page_question *question, struct place place,
                          struct diagnostic *error) {
    bool has_blank = question->prompt[0] == '\0';
    for (size_t i = 0; i < question->choices.count; i++) {
        has_blank = has_blank || question->choices.items[i].text[0] == '\0';
    }
    if (has_blank || question->choices.count < 2) {
        return FAIL(error, place, MSG_LESSON_CHOICES_FEW, NO_FILLS);
    }
    if (question->choices.count > MOST_CHOICES) {
        return FAIL(error, place, MSG_LESSON_CHOICES_MANY,
                    {"limit", number_count(MOST_CHOICES).text});
    }
    return count_right(question) > 0 || FAIL(error, place, MSG_LESSON_CHOICES_RIGHT, NO_FILLS);
}

static bool take_search_question(struct page_question *question, struct place place,
                                 struct diagnostic *error) {
    static const char *const words[] = {
        [QUESTION_NEXT] = "next", [QUESTION_G] = "g", [QUESTION_H] = "h", [QUESTION_F] = "f"};
    question->is_whole_search = strcasecmp(question->prompt, "search") == 0;
    char *subject = block_cut_subject(question->prompt);
    const char *word = question->is_whole_search ? words[QUESTION_NEXT] : question->prompt;
    for (enum question_kind kind = QUESTION_NEXT; kind <= QUESTION_F; kind++) {
        bool needs_node = kind != QUESTION_NEXT;
        if (strcasecmp(word, words[kind]) == 0 && needs_node == (*subject != '\0')) {
            question->kind = kind;
            question->node = needs_node ? block_unquote(subject) : NULL;
            return true;
        }
    }
    return FAIL(error, place, MSG_LESSON_QUESTION, NO_FILLS);
}

bool page_question_read(struct lesson_reader *reader, struct lines *lines) {
    struct page_question *question = &reader->page.question;
    struct place place = lines->place;
    if (question->kind != QUESTION_NONE) {
        return FAIL(reader->error, place, MSG_LESSON_TWO_QUESTIONS, NO_FILLS);
    }
    question->line = place.line;
    struct buffer words = {0};
    /* The lines before the first choice are the prompt, and those after a choice are its reason. */
    char **home = &question->prompt;
    for (char *line = NULL; (line = block_next_line(lines)) != NULL;) {
        bool is_right = false;
        const char *text = after_box(line, &is_right);
        if (text == NULL) {
            buffer_add(&words, words.count > 0 && block_needs_space(words.items, words.count, line)
                                   ? " "
                                   : "");
            buffer_add(&words, line);
        } else {
            *home = reader_keep(reader, buffer_text(&words));
            buffer_truncate(&words, 0);
            ARRAY_PUSH(&question->choices,
                       (struct choice){reader_keep(reader, text), NULL, is_right});
            home = &question->choices.items[question->choices.count - 1].reason;
        }
    }
    *home = reader_keep(reader, buffer_text(&words));
    ARRAY_FREE(&words);
    if (question->choices.count == 0) {
        return take_search_question(question, place, reader->error);
    }
    question->kind = QUESTION_CHOICE;
    return check_choices(question, place, reader->error);
}

bool lesson_question(const struct lesson *lesson, const struct page *page, struct snapshot now,
                     struct question *question, struct diagnostic *error) {
    const struct page_question *written = &page->question;
    struct place place = {lesson->source, written->line};
    *question = (struct question){written->kind, ASTAR_NO_NODE, written->prompt,
                                  written->choices.items, written->choices.count};
    return (written->node == NULL ||
            node_parse(run_map(now.run), written->node, place, &question->node, error)) &&
           question_is_askable(question, now, place, error);
}

static bool is_longest_right(const struct page_question *question) {
    int widest[2] = {0, 0}; /* of the wrong choices, and of the right */
    for (size_t i = 0; i < question->choices.count; i++) {
        const struct choice *choice = &question->choices.items[i];
        widest[choice->is_right] = max_int(widest[choice->is_right], unicode_width(choice->text));
    }
    return widest[true] > widest[false];
}

void lesson_note_long_answers(const struct lesson *lesson, struct notes *notes) {
    size_t total = 0;
    size_t count = 0;
    size_t first_line = 0;
    for (size_t i = 0; i < lesson->pages.count; i++) {
        const struct page_question *question = &lesson->pages.items[i].question;
        if (count_right(question) != 1) {
            continue;
        }
        total++;
        if (is_longest_right(question) && count++ == 0) {
            first_line = question->line;
        }
    }
    /* One question makes no pattern. */
    if (count > 1 && 2 * count > total) {
        NOTE(notes, ((struct place){lesson->source, first_line}), MSG_LESSON_LONGEST,
             {"count", number_count(count).text}, {"total", number_count(total).text});
    }
}
